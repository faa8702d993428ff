//! Tells which languages a corpus holds, and which of them each document is in.
//!
//! whatlang is sure of a page, but not of a sentence, and is too slow to see every document. So
//! function words sort samples of the corpus into heaps, and whatlang names each heap. Function
//! words alone then choose among those few languages for each document.

use std::{cmp::Reverse, collections::BTreeMap};

use foldhash::HashSet;
use unicode_segmentation::UnicodeSegmentation;

use super::{
    Language,
    language::{is_southeast_asian, southeast_asian_code},
    segment::elision,
    stop_words::lists_with,
    tongues::{Tongue, Tongues},
};
use crate::slices::first_bytes;

const SAMPLES: usize = 1_000;
const SAMPLE_BYTES: usize = 240;
/// whatlang gains nothing from more.
const HEAP_BYTES: usize = 2_000;
/// Less of a language is a stray name or symbol, whose words are too rare to lead a topic.
const SMALLEST_SHARE: f64 = 0.003;
/// A segmenter is a large download, which fewer than one document in so many is not worth.
const RAREST_UNSPACED: usize = 200;

pub struct Detected {
    /// The commonest first. English, if there is nothing to go by.
    pub tongues: Vec<Tongue>,
    /// Whether much of the text is in a language that has no stop list.
    pub lacks_stop_list: bool,
}

/// `forced` overrules what the script says of Japanese and Chinese.
pub fn detect(documents: &[impl AsRef<str>], forced: Option<Language>) -> Detected {
    let bytes: usize = documents.iter().map(|text| text.as_ref().len()).sum();
    let mut shares = BTreeMap::<Tongue, f64>::new();
    let samples = samples(documents, bytes);
    let sampled: usize = samples.iter().map(|sample| sample.len()).sum();
    let mut heaps = BTreeMap::<_, Heap>::new();
    for sample in samples {
        let words = sample.unicode_words().filter(|word| is_spaced_word(word));
        let words: Vec<_> = words.map(|word| (word, votes_of(word))).collect();
        let voted = most_voted(Tongue::all(), words.iter().map(|&(_, lists)| lists));
        let script = words
            .first()
            .and_then(|(word, _)| whatlang::detect_script(word))
            .map(|script| script as u8);
        heaps.entry((voted, script)).or_default().words.extend(words);
    }
    let mut heaps: Vec<_> = heaps.into_iter().filter(|(_, heap)| !heap.words.is_empty()).collect();
    heaps.sort_by_key(|(_, heap)| Reverse(heap.words.len()));
    let mut unlisted = 0.0;
    for (rank, ((voted, _), heap)) in heaps.iter().enumerate() {
        let share = heap.bytes() as f64 / sampled as f64;
        match heap.tongue(*voted, rank == 0) {
            Some(tongue) => *shares.entry(tongue).or_default() += share,
            None if heap.is_foreign_prose() => unlisted += share,
            None if heap.words[0].0.is_ascii() => {
                *shares.entry(Tongue::ENGLISH).or_default() += share
            }
            None => {}
        }
    }
    shares.retain(|_, share| *share >= SMALLEST_SHARE);
    shares.extend(unspaced_shares(documents, forced, bytes));
    let mut tongues: Vec<_> = shares.keys().copied().collect();
    tongues.sort_by(|a, b| shares[b].total_cmp(&shares[a]));
    if tongues.is_empty() {
        tongues.push(Tongue::ENGLISH);
    }
    Detected { tongues, lacks_stop_list: unlisted > 0.1 }
}

/// The languages whose stop list holds `word`, and those that its spelling gives away. A short text
/// may have no other sign of them.
pub fn votes_of(word: &str) -> Tongues {
    let mut votes = lists_with(word);
    let codes = match elision(word) {
        Some((first, _)) if first.len() == 1 => &["fr", "it", "ca"][..],
        Some((first, _)) if first.ends_with('u') => &["fr"],
        Some(_) => &["it"],
        None if !word.is_ascii() && word.contains(['ı', 'İ', 'ğ', 'Ğ']) => &["tr", "az"],
        None => &[],
    };
    codes.iter().filter_map(|code| Tongue::with_code(code)).for_each(|tongue| votes.add(tongue));
    votes
}

fn is_spaced_word(word: &str) -> bool {
    // whatlang takes the signs and the wide letters of Japanese for Korean.
    let is_east_asian = |c| matches!(c, '\u{2E80}'..='\u{9FFF}' | '\u{F900}'..);
    word.starts_with(|c: char| c.is_alphabetic() && !is_east_asian(c) && !is_southeast_asian(c))
}

/// The share of the text in each language that is written without spaces.
fn unspaced_shares(
    documents: &[impl AsRef<str>],
    forced: Option<Language>,
    bytes: usize,
) -> BTreeMap<Tongue, f64> {
    let texts = documents.iter().map(AsRef::as_ref).filter(|text| !text.is_ascii());
    let (han, others): (Vec<_>, Vec<_>) =
        texts.partition(|&text| Language::of(&[text]) != Language::En);
    let usual = Language::of(&han);
    let han = han.into_iter().filter(|_| forced.is_none());
    let han = han.map(|text| (Language::of_document(text).unwrap_or(usual).code(), text));
    let others = others
        .into_iter()
        .filter_map(|text| Some((text.chars().find_map(southeast_asian_code)?, text)));
    let mut sizes = BTreeMap::<&str, (usize, usize)>::new();
    for (code, text) in han.chain(others) {
        let size = sizes.entry(code).or_default();
        *size = (size.0 + 1, size.1 + text.len());
    }
    sizes.retain(|_, &mut (count, _)| count * RAREST_UNSPACED >= documents.len());
    if let Some(language @ (Language::Ja | Language::Zh)) = forced {
        sizes.insert(language.code(), (0, usize::MAX));
    }
    let share =
        |(code, (_, size))| Some((Tongue::with_code(code)?, size as f64 / bytes.max(1) as f64));
    sizes.into_iter().filter_map(share).collect()
}

/// Short stretches at even steps through the corpus. A small corpus is taken whole.
fn samples(documents: &[impl AsRef<str>], bytes: usize) -> Vec<&str> {
    let step = bytes / SAMPLES;
    let (mut samples, mut next) = (Vec::new(), 0);
    for text in documents.iter().map(AsRef::as_ref) {
        while next < text.len() {
            let start = first_bytes(text, next.min(text.len().saturating_sub(SAMPLE_BYTES))).len();
            samples.push(first_bytes(&text[start..], SAMPLE_BYTES));
            next += step.max(SAMPLE_BYTES.min(text.len() - next));
        }
        next -= text.len();
    }
    samples
}

/// The candidate whose stop list holds the most words; of equals, the first.
fn most_voted(
    candidates: impl Iterator<Item = Tongue>,
    words: impl Iterator<Item = Tongues> + Clone,
) -> Option<Tongue> {
    let votes = |tongue: Tongue| {
        // Short English words are function words in many languages: die, war, man, hat.
        let weight = if tongue == Tongue::ENGLISH { 2 } else { 1 };
        weight * words.clone().filter(|lists| lists.has(tongue)).count()
    };
    let voted = candidates.map(|tongue| (votes(tongue), tongue)).filter(|&(votes, _)| votes > 0);
    voted.min_by_key(|&(votes, _)| Reverse(votes)).map(|(_, tongue)| tongue)
}

/// The words of the samples that voted alike, each with the stop lists that hold it.
#[derive(Default)]
struct Heap<'t> {
    words: Vec<(&'t str, Tongues)>,
}

impl Heap<'_> {
    fn bytes(&self) -> usize {
        self.words.iter().map(|(word, _)| word.len() + 1).sum()
    }

    fn text(&self) -> String {
        let words = self.words.iter().take(HEAP_BYTES / 5).map(|&(word, _)| word);
        words.collect::<Vec<_>>().join(" ")
    }

    fn tongue(&self, voted: Option<Tongue>, is_largest: bool) -> Option<Tongue> {
        // "Los Angeles" does not make a text Spanish.
        let fits = |tongue: Tongue, distinct: usize, share: f64| {
            let listed = self.words.iter().filter(|(_, lists)| lists.has(tongue));
            let spellings: HashSet<_> =
                listed.clone().map(|(word, _)| word.to_lowercase()).collect();
            spellings.len() >= distinct && listed.count() as f64 >= share * self.words.len() as f64
        };
        let guess = whatlang::detect(&self.text())?;
        let named = Tongue::called(guess.lang()).filter(|&named| {
            let is_believed = guess.is_reliable() || Some(named) == voted;
            let has_letters_of_its_own = !named.has_latin_letters() && is_believed;
            let is_doubtful = !is_largest && !guess.is_reliable();
            has_letters_of_its_own
                || is_believed
                    && (named == Tongue::ENGLISH
                        || fits(
                            named,
                            if is_largest { 2 } else { 3 },
                            if is_doubtful { 0.2 } else { 0.1 },
                        ))
        });
        named.or(voted.filter(|&voted| fits(voted, 3, 0.25) || is_largest && fits(voted, 2, 0.4)))
    }

    /// Lists of English keywords fit no stop list either, but need none.
    fn is_foreign_prose(&self) -> bool {
        let accented = self.words.iter().filter(|(word, _)| !word.is_ascii()).count();
        let guess = whatlang::detect(&self.text()).filter(whatlang::Info::is_reliable);
        let is_unlisted = guess.is_some_and(|guess| Tongue::called(guess.lang()).is_none());
        self.words.len() >= 6 && (accented * 8 > self.words.len() || is_unlisted)
    }
}

/// How the words of one document are judged.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Profile {
    in_latin_letters: Tongue,
    in_other_script: Tongue,
    pub stop_lists: Tongues,
}

impl Profile {
    /// `words` gives the stop lists that hold each of the document's words.
    pub fn new(tongues: &[Tongue], words: impl ExactSizeIterator<Item = Tongues> + Clone) -> Self {
        let in_script = |latin: bool| {
            tongues.iter().copied().filter(move |tongue| tongue.has_latin_letters() == latin)
        };
        let choose = |latin: bool| {
            let voted =
                in_script(latin).nth(1).and_then(|_| most_voted(in_script(latin), words.clone()));
            voted.or(in_script(latin).next()).unwrap_or(Tongue::ENGLISH)
        };
        let main = choose(true);
        // A document may quote another language at length, and English in passing.
        let is_quoted = |&other: &Tongue| {
            let own_words =
                || words.clone().filter(|lists| lists.has(other) && !lists.has(main)).count();
            other == main || other == Tongue::ENGLISH || own_words() >= (words.len() / 16).max(5)
        };
        let stop_lists = in_script(true).filter(is_quoted).chain(in_script(false)).collect();
        Self { in_latin_letters: main, in_other_script: choose(false), stop_lists }
    }

    pub fn tongue_of(self, word: &str) -> Tongue {
        let is_latin =
            word.starts_with(|c| matches!(c, '\0'..='\u{2AF}' | '\u{1E00}'..='\u{1EFF}'));
        if is_latin { self.in_latin_letters } else { self.in_other_script }
    }
}

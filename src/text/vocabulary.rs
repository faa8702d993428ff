//! Decides which word each token counts as: forms and variants are merged, and excluded words dropped.

use foldhash::{HashMap, HashSet, fast::RandomState};
use indexmap::IndexSet;

use super::{
    Dictionary, Filter, TextError, WordOptions,
    filters::merge_variants,
    first_rules,
    inflections::{Group, groups, stem},
    spellings::{Speller, Spellings, spell_unless_capitals},
    tokens::Tokens,
    tongues::Tongue,
};

/// Stands for a token that is not counted, since it is part of a phrase.
pub const NO_WORD: u32 = u32::MAX;

/// A word as it is labelled, and the filter that drops it, if any. The same label can be both kept
/// and dropped, as two parts of speech or in two languages.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Word {
    pub label: String,
    pub dropped_by: Option<Filter>,
    /// Whether the user named it as a phrase, a variant or a word to keep.
    pub is_asked_for: bool,
}

pub struct Vocabulary {
    pub words: Vec<Word>,
    /// Each token's index in `words`, or `NO_WORD`.
    pub of_tokens: Vec<u32>,
    /// The forms that were merged, the label first, each list with its index in `words`.
    pub spellings: Vec<(usize, Vec<String>)>,
}

/// What the tokens are.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Corpus,
    /// A corpus, as if no phrases had been asked for.
    CorpusWithoutPhrases,
    /// One text, whose words should find their columns even in forms that the corpus lacks.
    Text,
}

impl Vocabulary {
    pub fn new(
        tokens: &Tokens,
        options: &WordOptions,
        dictionary: Option<&Dictionary>,
        scope: Scope,
    ) -> Result<Self, TextError> {
        if options.has_first_rules() {
            return first_rules::vocabulary(tokens, options);
        }
        let speller = Speller::new(options, dictionary)?;
        let Spellings { usages, mut of_tokens } =
            Spellings::new(tokens, &speller, scope != Scope::CorpusWithoutPhrases);
        let groups = groups(&usages, options.merges_forms());
        let texts: Vec<_> = usages.iter().map(|(spelling, _)| spelling.text.as_str()).collect();
        let wishes =
            Wishes::new(options, &speller, &Finder::new(&groups, &texts, options, &speller));
        let given = GivenLabels::new(options, scope);

        let mut words = IndexSet::<Word, RandomState>::default();
        let mut of_spellings = vec![0; usages.len()];
        for (at, (spelling, _)) in
            usages.iter().enumerate().filter(|(_, (it, _))| it.dropped_by.is_some())
        {
            let word = Word {
                label: spelling.text.clone(),
                dropped_by: spelling.dropped_by,
                is_asked_for: false,
            };
            of_spellings[at] = words.insert_full(word).0;
        }
        let mut spellings = Vec::new();
        for (index, group) in groups.iter().enumerate() {
            let members = || group.members.iter().map(|&at| texts[at]);
            let label = members()
                .find_map(|text| given.of(text))
                .or_else(|| given.with_stem(group, texts[group.members[0]]));
            let label = label.unwrap_or(texts[group.members[0]]);
            for &at in &group.members {
                of_spellings[at] =
                    words.insert_full(wishes.word(index, given.of(texts[at]).unwrap_or(label))).0;
            }
            let distinct: IndexSet<_, RandomState> = [label].into_iter().chain(members()).collect();
            spellings.push((
                of_spellings[group.members[0]],
                distinct.into_iter().map(String::from).collect(),
            ));
        }
        for token in of_tokens.iter_mut().filter(|token| **token != NO_WORD) {
            *token = of_spellings[*token as usize] as u32;
        }
        Ok(Self { words: words.into_iter().collect(), of_tokens, spellings })
    }
}

/// Finds the group of a word that the user typed, in any of its forms.
struct Finder<'v> {
    by_text: HashMap<String, usize>,
    by_stem: HashMap<&'v (Tongue, String), usize>,
    tongues: &'v [Tongue],
}

impl<'v> Finder<'v> {
    fn new(
        groups: &'v [Group],
        texts: &[&str],
        options: &WordOptions,
        speller: &'v Speller,
    ) -> Self {
        let tongues = if options.merges_forms() { &speller.tongues[..] } else { &[] };
        let mut finder = Self { by_text: HashMap::default(), by_stem: HashMap::default(), tongues };
        let mut entries = options.words_asked_for().chain(options.excluded_words.iter().flatten());
        if entries.next().is_some() || !speller.added_stop_words.is_empty() {
            for (index, group) in groups.iter().enumerate() {
                finder.by_stem.entry(&group.stem).or_insert(index);
                finder.by_text.extend(
                    group.members.iter().map(|&at| (spell_unless_capitals(texts[at]), index)),
                );
            }
        }
        finder
    }

    fn find(&self, label: &str) -> Option<usize> {
        let key = spell_unless_capitals(label);
        let by_stem = |&tongue: &Tongue| self.by_stem.get(&(tongue, stem(&key, tongue)));
        self.by_text.get(&key).or_else(|| self.tongues.iter().find_map(by_stem)).copied()
    }
}

/// What the user's lists say of each group.
#[derive(Default)]
struct Wishes {
    asked_for: HashSet<usize>,
    dropped_by: HashMap<usize, Filter>,
    /// The label of the list of variants that a group is on.
    labels: HashMap<usize, String>,
    excluded_labels: HashSet<String>,
}

impl Wishes {
    fn new(options: &WordOptions, speller: &Speller, finder: &Finder) -> Self {
        let group = |entry: &str| finder.find(&speller.label_of(entry));
        let asked_for: HashSet<_> =
            options.words_asked_for().filter_map(|entry| group(entry)).collect();
        let stopped = speller.added_stop_words.iter().filter_map(|entry| group(entry));
        let stopped = stopped
            .filter(|group| !asked_for.contains(group))
            .map(|group| (group, Filter::StopWords));
        let excluded = options.excluded_words.iter().flatten();
        let excluded_groups =
            excluded.clone().filter_map(|entry| Some((group(entry)?, Filter::ExcludedWords)));
        let variants = merge_variants(options.variants.as_deref().unwrap_or_default(), |entry| {
            speller.label_of(entry)
        });
        let mut variants: Vec<_> = variants.into_iter().collect();
        variants.sort_unstable();
        Self {
            dropped_by: stopped.chain(excluded_groups).collect(),
            labels: variants
                .into_iter()
                .filter_map(|(variant, label)| Some((finder.find(&variant)?, label)))
                .collect(),
            excluded_labels: excluded.map(|entry| speller.label_of(entry)).collect(),
            asked_for,
        }
    }

    /// An excluded variant stays out, and an excluded label takes its whole list with it.
    fn word(&self, group: usize, own_label: &str) -> Word {
        if let Some(&filter) = self.dropped_by.get(&group) {
            return Word { label: own_label.into(), dropped_by: Some(filter), is_asked_for: false };
        }
        let label = self.labels.get(&group).map_or(own_label, String::as_str);
        let dropped_by = self.excluded_labels.contains(label).then_some(Filter::ExcludedWords);
        let is_asked_for = dropped_by.is_none() && self.asked_for.contains(&group);
        Word { label: label.into(), dropped_by, is_asked_for }
    }
}

/// The labels of the option `spellings`.
struct GivenLabels<'o> {
    of_texts: HashMap<&'o str, &'o str>,
    /// Those that an unlisted form may join.
    open: Vec<&'o str>,
}

impl<'o> GivenLabels<'o> {
    fn new(options: &'o WordOptions, scope: Scope) -> Self {
        let lists = || options.spellings.iter().flatten().filter(|list| !list.is_empty());
        let pairs =
            lists().flat_map(|list| list.iter().map(|text| (text.as_str(), list[0].as_str())));
        let is_same_word = |(text, label): &(&str, &str)| {
            options.merges_forms() || spell_unless_capitals(text) == spell_unless_capitals(label)
        };
        // Among several languages, a word would join the label of another that has its stem.
        let has_one_language = options.languages.iter().flatten().count() == 1;
        let is_open = scope == Scope::Text && options.merges_forms() && has_one_language;
        let mut open: Vec<_> = lists().filter(|_| is_open).map(|list| list[0].as_str()).collect();
        open.sort_unstable();
        Self { of_texts: pairs.filter(is_same_word).collect(), open }
    }

    fn of(&self, text: &str) -> Option<&'o str> {
        self.of_texts.get(text).copied()
    }

    /// Only labels that start as `text` does are stemmed, which spares nearly all the work.
    fn with_stem(&self, group: &Group, text: &str) -> Option<&'o str> {
        let (start, (tongue, wanted)) = (crate::slices::first_chars(text, 3), &group.stem);
        let from = self.open.partition_point(|label| *label < start);
        let mut alike = self.open[from..].iter().take_while(|label| label.starts_with(start));
        alike.find(|label| stem(&spell_unless_capitals(label), *tongue) == *wanted).copied()
    }
}

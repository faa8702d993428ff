//! Suggests phrases: words that follow each other far more often than chance would have it.

use std::cmp::Reverse;

use foldhash::HashMap;

use super::{
    WordCount,
    language::{is_southeast_asian, is_unspaced},
    normalize::lower_case,
    tokens::Tokens,
    vocabulary::{NO_WORD, Vocabulary},
};

const SUGGESTIONS: usize = 20;
/// This many tokens show the common phrases of any corpus.
const MOST_TOKENS: usize = 150_000;
const FEWEST_USES: u32 = 3;
/// Of normalised pointwise mutual information, which is 0 by chance and 1 for words never apart.
const LEAST_ASSOCIATION: f64 = 0.5;

#[derive(Default)]
struct Run {
    uses: u32,
    /// Where its first use starts.
    first: usize,
    is_in_several_documents: bool,
    first_document: usize,
}

/// The likeliest first.
pub fn suggest_phrases(tokens: &Tokens, vocabulary: &Vocabulary) -> Vec<WordCount> {
    let words = &vocabulary.of_tokens;
    let is_kept = |at: usize| {
        words[at] != NO_WORD
            && vocabulary.words[words[at] as usize].dropped_by.is_none()
            && !tokens.all[at].is_inflected()
    };
    let goes_on = |at: usize| is_kept(at) && tokens.all[at].follows_word();
    let mut uses = vec![0_u32; vocabulary.words.len()];
    let mut runs = HashMap::<[u32; 3], Run>::default();
    let step = tokens.all.len().div_ceil(MOST_TOKENS).max(1);
    for (x, document) in tokens.documents.iter().enumerate().step_by(step) {
        for at in document.clone().take(MOST_TOKENS).filter(|&at| is_kept(at)) {
            uses[words[at] as usize] += 1;
            let mut key = [words[at], NO_WORD, NO_WORD];
            for next in (at + 1..document.end).take(2).take_while(|&next| goes_on(next)) {
                key[next - at] = words[next];
                let run = runs.entry(key).or_insert(Run {
                    first: at,
                    first_document: x,
                    ..Run::default()
                });
                run.uses += 1;
                run.is_in_several_documents |= run.first_document != x;
            }
        }
    }
    runs.retain(|key, run| {
        run.uses >= FEWEST_USES && run.is_in_several_documents && key[0] != key[1]
    });

    let total = f64::from(uses.iter().sum::<u32>());
    let association = |a: u32, b: u32| {
        let together = f64::from(runs.get(&[a, b, NO_WORD]).map_or(0, |run| run.uses)) / total;
        let by_chance = f64::from(uses[a as usize]) * f64::from(uses[b as usize]) / (total * total);
        libm::log(together / by_chance) / -libm::log(together)
    };
    let mut scores: HashMap<_, _> = runs
        .keys()
        .filter(|key| key[2] == NO_WORD)
        .map(|&key| (key, association(key[0], key[1])))
        .collect();
    // Three words stand in for a pair that seldom occurs without them.
    for (&[a, b, c], run) in runs.iter().filter(|(key, _)| key[2] != NO_WORD) {
        let pairs = [[a, b, NO_WORD], [b, c, NO_WORD]];
        let is_mostly_inside =
            |pair: &[u32; 3]| runs.get(pair).is_some_and(|two| run.uses * 10 >= two.uses * 8);
        if pairs.iter().all(is_mostly_inside) {
            for pair in &pairs {
                scores.remove(pair);
            }
            scores.insert([a, b, c], association(a, b).min(association(b, c)));
        }
    }
    let mut best: Vec<_> =
        scores.into_iter().filter(|&(_, score)| score >= LEAST_ASSOCIATION).collect();
    best.sort_by_key(|(key, score)| {
        (Reverse((f64::from(runs[key].uses) * score * score * 1e6) as u64), runs[key].first)
    });
    let suggestion = |(key, _): &([u32; 3], f64)| {
        let (Run { first, uses, .. }, length) = (&runs[key], if key[2] == NO_WORD { 2 } else { 3 });
        WordCount {
            word: commonest_wording(tokens, words, &key[..length], *first),
            count: *uses * step as u32,
        }
    };
    best.iter().take(SUGGESTIONS).map(suggestion).collect()
}

/// A phrase is matched as it is written, so its words' labels will not do.
fn commonest_wording(tokens: &Tokens, words: &[u32], run: &[u32], first: usize) -> String {
    const USES_SEEN: usize = 15;
    let uses = words[first..]
        .windows(run.len())
        .enumerate()
        .filter(|(_, window)| window[0] == run[0] && window[1..] == run[1..]);
    let wording = |(at, _)| {
        let mut wording = String::new();
        for token in &tokens.all[first + at..][..run.len()] {
            let word = lower_case(&tokens.forms[token.form()].text, false);
            let has_no_spaces = |c| is_unspaced(c) || is_southeast_asian(c);
            let needs_space = !wording.is_empty()
                && !wording.ends_with(has_no_spaces)
                && !word.starts_with(has_no_spaces);
            wording.extend([if needs_space { " " } else { "" }, &word]);
        }
        wording
    };
    let wordings: Vec<_> = uses.take(USES_SEEN).map(wording).collect();
    let rank = |wording: &&String| {
        (Reverse(wordings.iter().filter(|other| other == wording).count()), wording.len())
    };
    wordings.iter().min_by_key(rank).cloned().unwrap_or_default()
}

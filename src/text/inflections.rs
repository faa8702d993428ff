//! Finds the spellings that are forms of one word.

use std::{cmp::Reverse, sync::LazyLock};

use foldhash::{HashMap, fast::RandomState};
use indexmap::IndexMap;
use snowball_stemmers_rs::Stemmer;

use super::{
    spellings::{Spelling, Usage},
    tongues::Tongue,
};

/// Each plural that Snowball misses, and its singular.
const IRREGULAR_PLURALS: &str = "men:man women:woman children:child feet:foot teeth:tooth mice:mouse \
    wives:wife knives:knife wolves:wolf shelves:shelf halves:half thieves:thief buses:bus gases:gas \
    analyses:analysis crises:crisis diagnoses:diagnosis hypotheses:hypothesis theses:thesis \
    criteria:criterion phenomena:phenomenon";
static SINGULARS: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
    IRREGULAR_PLURALS.split(' ').filter_map(|pair| pair.split_once(':')).collect()
});
/// So many uses as a name, and four for each in lower case, make a spelling a name.
const FEWEST_USES_AS_NAME: u32 = 3;

/// What the forms of a word have in common. It is never shown.
pub fn stem(key: &str, tongue: Tongue) -> String {
    // Capitals, digits and signs mark names and codes, which do not inflect.
    let is_plain = !key.contains(|c: char| c.is_ascii() && !c.is_ascii_lowercase() && c != ' ');
    let Some(algorithm) = tongue.stemmer().filter(|_| is_plain) else { return key.into() };
    if tongue != Tongue::ENGLISH {
        return Stemmer::create(algorithm).stem(key).into();
    }
    let word = SINGULARS.get(key).copied().unwrap_or(key);
    // Snowball alone would also merge universe with university, and general with generous.
    format!("{} {}", Stemmer::create(algorithm).stem(word), without_english_ending(word))
}

/// Crude, since Snowball's stem keeps apart what this would not: news and new, hopping and hoping.
fn without_english_ending(word: &str) -> &str {
    let singular = word.trim_end_matches('s');
    let base = ["ing", "ed"]
        .into_iter()
        .find_map(|ending| singular.strip_suffix(ending).filter(|base| base.len() > 1));
    let base = base.unwrap_or(singular).trim_end_matches(['e', 'i', 'y', 's']);
    match base.as_bytes() {
        [.., a, b] if a == b && a.is_ascii() => &base[..base.len() - 1],
        _ => base,
    }
}

/// The spellings of one word.
pub struct Group {
    /// Indices of spellings, the commonest first.
    pub members: Vec<usize>,
    pub stem: (Tongue, String),
}

/// Groups the spellings that no filter has dropped.
pub fn groups(usages: &[(Spelling, Usage)], merges_forms: bool) -> Vec<Group> {
    let mut kept: Vec<_> =
        (0..usages.len()).filter(|&at| usages[at].0.dropped_by.is_none()).collect();
    // Of equally common spellings the shortest leads, which is mostly the singular.
    kept.sort_by_cached_key(|&at| {
        let (Spelling { text, tongue, .. }, usage) = &usages[at];
        (Reverse(usage.all), text.chars().count(), text, *tongue)
    });
    // The same letters are one word in all languages, and inflect as in the commonest.
    let mut stems = HashMap::<&str, usize>::default();
    let mut families = IndexMap::<_, Vec<usize>, RandomState>::default();
    for at in kept {
        let Spelling { key, tongue, .. } = &usages[at].0;
        let family = *stems.entry(key).or_insert_with(|| {
            let entry = families
                .entry((*tongue, if merges_forms { stem(key, *tongue) } else { key.clone() }));
            let index = entry.index();
            entry.or_default();
            index
        });
        families[family].push(at);
    }
    let groups = families.into_iter().flat_map(|(stem, members)| {
        let parts = part_names(members, usages).into_iter().filter(|members| !members.is_empty());
        parts.map(move |members| Group { members, stem: stem.clone() })
    });
    groups.collect()
}

/// Parts United from unit, and AIDS from aid.
fn part_names(members: Vec<usize>, usages: &[(Spelling, Usage)]) -> [Vec<usize>; 2] {
    if members.len() == 1 {
        return [members, Vec::new()];
    }
    let mut cases = HashMap::<&str, (u32, u32)>::default();
    for (Spelling { key, .. }, usage) in members.iter().map(|&at| &usages[at]) {
        let (as_name, in_lower_case) = cases.entry(key).or_default();
        *as_name += usage.as_name;
        *in_lower_case += usage.in_lower_case;
    }
    let is_name = |at: usize| match cases[usages[at].0.key.as_str()] {
        (as_name, lower) if as_name >= FEWEST_USES_AS_NAME && as_name > 4 * lower => Some(true),
        (as_name, lower) if lower > as_name => Some(false),
        _ => None,
    };
    // A spelling that could be either goes with the commonest that could not.
    let usual = members.iter().find_map(|&at| is_name(at)).unwrap_or(false);
    let (names, others) = members.iter().partition(|&&at| is_name(at).unwrap_or(usual));
    [others, names]
}

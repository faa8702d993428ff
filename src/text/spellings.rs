//! Gives each token its spelling, and judges it by the filters that look at one word in one document.

use foldhash::{HashMap, HashSet, fast::RandomState};
use indexmap::{IndexMap, IndexSet};

use super::{
    Dictionary, Filter, TextError, WordOptions, capitals,
    detect::{Profile, votes_of},
    filters::Filters,
    normalize::{lower_case, lower_case_entry, single_spaced, spell},
    stop_words::{default_list, lists_with, stop_key},
    tokens::{Form, Role, Tokens},
    tongues::{Tongue, Tongues},
    vocabulary::NO_WORD,
};

/// The same letters can be two spellings: in two languages, or kept and dropped.
#[derive(PartialEq, Eq, Hash)]
pub struct Spelling {
    /// In lower case, unless only capitals part it from a stop word.
    pub text: String,
    /// Equal for spellings that are one word even if no forms are merged, as Straße and STRASSE.
    pub key: String,
    pub tongue: Tongue,
    pub dropped_by: Option<Filter>,
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub all: u32,
    pub in_lower_case: u32,
    /// With a capital that no start of a sentence explains.
    pub as_name: u32,
}

pub struct Spellings {
    pub usages: Vec<(Spelling, Usage)>,
    /// Each token's index in `usages`, or `NO_WORD`.
    pub of_tokens: Vec<u32>,
}

impl Spellings {
    /// Without `counts_phrases`, a phrase's words stand for themselves.
    pub fn new(tokens: &Tokens, speller: &Speller, counts_phrases: bool) -> Self {
        const UNSEEN: u32 = u32::MAX;
        let has_choice = speller.tongues.len() > 1;
        let lists_of =
            |form: &Form| if has_choice { votes_of(&form.text) } else { Tongues::default() };
        let lists: Vec<_> = tokens.forms.iter().map(lists_of).collect();
        let has_capital: Vec<_> =
            tokens.forms.iter().map(|form| form.text.starts_with(char::is_uppercase)).collect();
        let mut usages = IndexMap::<Spelling, Usage, RandomState>::default();
        let mut of_forms = HashMap::<Profile, Vec<u32>>::default();
        let mut of_tokens = Vec::with_capacity(tokens.all.len());
        for document in tokens.documents.iter().map(|range| &tokens.all[range.clone()]) {
            let profile =
                Profile::new(&speller.tongues, document.iter().map(|token| lists[token.form()]));
            let of_forms =
                of_forms.entry(profile).or_insert_with(|| vec![UNSEEN; tokens.forms.len()]);
            for token in document {
                let form = token.form();
                let is_left_out = if counts_phrases {
                    token.is_in_phrase()
                } else {
                    tokens.forms[form].role == Role::Phrase
                };
                if is_left_out {
                    of_tokens.push(NO_WORD);
                    continue;
                }
                if of_forms[form] == UNSEEN {
                    let entry = usages.entry(speller.spell(&tokens.forms[form], profile));
                    of_forms[form] = entry.index() as u32;
                    entry.or_default();
                }
                let usage = &mut usages[of_forms[form] as usize];
                usage.all += 1;
                usage.in_lower_case += u32::from(!has_capital[form]);
                usage.as_name += u32::from(has_capital[form] && token.follows_word());
                of_tokens.push(of_forms[form]);
            }
        }
        let mut usages: Vec<_> = usages.into_iter().collect();
        speller.drop_stressed_stop_words(&mut usages);
        Self { usages, of_tokens }
    }
}

pub struct Speller<'o> {
    filters: Filters<'o>,
    dictionary: Option<&'o Dictionary>,
    pub tongues: Vec<Tongue>,
    merges_forms: bool,
    stop_words: HashSet<String>,
    /// What the user put on the stop list.
    pub added_stop_words: Vec<&'o str>,
    /// Whether the stop list is the default one, or that with a few changes. Only then do a
    /// document's language and a word's capitals count: a list of one's own is taken as it is.
    has_default_list: bool,
    asked_for: HashSet<String>,
}

impl<'o> Speller<'o> {
    pub fn new(
        options: &'o WordOptions,
        dictionary: Option<&'o Dictionary>,
    ) -> Result<Self, TextError> {
        let tongues = options.tongues();
        let listed = options.stop_words.as_deref().unwrap_or_default();
        let defaults: IndexSet<_, RandomState> = default_list(&tongues).into_iter().collect();
        let added: Vec<_> =
            listed.iter().filter(|&word| !defaults.contains(word)).map(String::as_str).collect();
        let mut speller = Self {
            filters: Filters::new(options)?,
            dictionary,
            tongues,
            merges_forms: options.merges_forms(),
            stop_words: listed.iter().map(|word| stop_key(&single_spaced(word))).collect(),
            has_default_list: (listed.len() - added.len()) * 10 >= defaults.len() * 9,
            added_stop_words: added,
            asked_for: HashSet::default(),
        };
        speller.asked_for = options
            .words_asked_for()
            .map(|entry| spell_unless_capitals(&speller.label_of(entry)))
            .collect();
        Ok(speller)
    }

    /// A word or phrase that the user typed, as a spelling's text.
    pub fn label_of(&self, entry: &str) -> String {
        let entry = entry.trim();
        let is_short_capitals =
            entry.len() <= 3 && entry.bytes().all(|byte| byte.is_ascii_uppercase());
        let lower = lower_case_entry(entry);
        if is_short_capitals && self.has_default_list && self.stop_words.contains(&lower) {
            entry.into()
        } else {
            lower
        }
    }

    fn spell(&self, Form { text: written, role }: &Form, profile: Profile) -> Spelling {
        let tongue = profile.tongue_of(written);
        let bare = if self.merges_forms && *role != Role::Phrase {
            bare(written, tongue)
        } else {
            written.to_string()
        };
        let mut text = lower_case(&bare, matches!(tongue.code(), "tr" | "az"));
        let mut key = spell(&text);
        if let (Role::Chinese(_), Some(dictionary)) = (role, self.dictionary) {
            key = dictionary.simplify(&key).into();
        }
        let mut is_stop_word = self.is_stop_word(&key, profile)
            || bare != **written && self.is_stop_word(written, profile);
        // A dictionary's segmenter has no role for capitals.
        let may_be_name = *role == Role::Capitals
            || *role != Role::Plain
                && bare.len() > 1
                && capitals::stands_in_capitals(&bare, 0..bare.len());
        if is_stop_word && may_be_name && self.has_default_list {
            (text, key, is_stop_word) = (bare.to_uppercase(), bare.to_uppercase(), false);
        }
        let dropped_by = self.filters.by_kind(*role, &text);
        let dropped_by = dropped_by.or(is_stop_word.then_some(Filter::StopWords));
        let dropped_by = dropped_by.or_else(|| self.filters.by_pattern(&text));
        let is_asked_for =
            || *role == Role::Phrase || self.asked_for.contains(&spell_unless_capitals(&text));
        Spelling { dropped_by: dropped_by.filter(|_| !is_asked_for()), text, key, tongue }
    }

    fn is_stop_word(&self, word: &str, profile: Profile) -> bool {
        let is_of_other_documents = || {
            let (lists, corpus) =
                (lists_with(word), self.tongues.iter().copied().collect::<Tongues>());
            self.has_default_list && lists.overlaps(corpus) && !lists.overlaps(profile.stop_lists)
        };
        self.stop_words.contains(&stop_key(word)) && !is_of_other_documents()
    }

    /// A stop word in capitals was taken for a name so far. The whole corpus says whether it is.
    fn drop_stressed_stop_words(&self, usages: &mut [(Spelling, Usage)]) {
        let mut totals = HashMap::<String, u32>::default();
        for (spelling, usage) in usages.iter().filter(|(spelling, _)| spelling.text.len() <= 3) {
            *totals.entry(spelling.text.clone()).or_default() += usage.all;
        }
        for (spelling, _) in
            usages.iter_mut().filter(|(spelling, _)| is_in_capitals(&spelling.text))
        {
            let lower = spelling.text.to_ascii_lowercase();
            let total = |text| totals.get(text).copied().unwrap_or(0);
            let is_name = capitals::is_name(&spelling.text, total(&spelling.text), total(&lower));
            if !is_name && !self.asked_for.contains(&spelling.text) {
                spelling.dropped_by =
                    (!self.asked_for.contains(&lower)).then_some(Filter::StopWords);
                (spelling.text, spelling.key) = (lower.clone(), lower);
            }
        }
    }
}

fn is_in_capitals(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_uppercase())
}

/// How a spelling's text is found again, in any case or width.
pub fn spell_unless_capitals(text: &str) -> String {
    if is_in_capitals(text) { text.into() } else { spell(text) }
}

/// A word without its possessive ending, and an abbreviation without its dots.
fn bare(word: &str, tongue: Tongue) -> String {
    let is_dotted =
        word.contains('.') && word.split('.').all(|part| matches!(part.as_bytes(), [b'A'..=b'Z']));
    match word.rsplit_once(['\'', '’']) {
        _ if is_dotted => word.replace('.', ""),
        Some((owner, "s" | "S")) if !owner.is_empty() => owner.into(),
        // Turkish parts a name from all its endings in this way.
        Some((name, _)) if tongue.code() == "tr" && !name.is_empty() => name.into(),
        _ => word.into(),
    }
}

use serde::{Deserialize, Serialize};

use super::{
    ChinesePart, Language, TextError, TextNotice, detect::detect, first_rules, parts_of_speech,
    stop_words, tongues::Tongue,
};

/// How text becomes words. What is left out gets a default that suits the text.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct WordOptions {
    /// "0.1" finds the words that release 0.1.0 found.
    pub rules: Option<Rules>,
    /// Removes markup, addresses, mail headers and the like. On, unless the text is split already.
    pub clean: Option<bool>,
    /// By default, each document's script decides.
    pub language: Option<Language>,
    /// The languages that documents may be in, as codes of ISO 639-1, the commonest first. They
    /// overrule `language`. By default, those that are detected.
    pub languages: Option<Vec<String>>,
    /// Cuts at spaces only, for text that is already split into words.
    pub split_at_spaces: Option<bool>,
    pub keep_numbers: Option<bool>,
    /// For Japanese: IPADIC tags such as "名詞" or "動詞,自立". By default, content words.
    pub parts_of_speech: Option<Vec<String>>,
    /// By default nouns, names, times, verbs and adjectives; or all, if `stopWords` is empty.
    pub chinese_parts_of_speech: Option<Vec<ChinesePart>>,
    /// Counts the inflected forms of a word as one. On, unless the text is split already.
    pub merge_forms: Option<bool>,
    /// Words with all their spellings, the label first. A result lists its own, so that other text
    /// gets the same labels.
    pub spellings: Option<Vec<Vec<String>>>,
    /// No filter drops these, but `excludedWords`.
    pub kept_words: Option<Vec<String>>,
    /// Replaces the languages' stop lists.
    pub stop_words: Option<Vec<String>>,
    /// Dropped on top of the stop list.
    pub excluded_words: Option<Vec<String>>,
    /// A regular expression. A word that it matches anywhere, in either case, is dropped.
    pub stop_pattern: Option<String>,
    /// Each counts as one word.
    pub phrases: Option<Vec<String>>,
    /// Each list counts as its first word.
    pub variants: Option<Vec<Vec<String>>>,
    /// Drops words that occur fewer times in all. By default 1 to 5, by the size of the text.
    pub min_count: Option<u32>,
    /// Drops words that occur in fewer documents. The default is "auto", which is 1 to 4 by the
    /// number of documents, or 1 if `minCount` is 1.
    pub min_documents: Option<MinDocuments>,
    /// Drops words that occur in a larger share of the documents; 1 drops none. The default is
    /// "auto", or 1 if `stopWords` is given, so that a list of your own is the only stop list.
    pub max_share: Option<MaxShare>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum MaxShare {
    Share(f64),
    Automatic(Automatic),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Automatic {
    Auto,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum MinDocuments {
    Number(u32),
    Automatic(Automatic),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Rules {
    #[serde(rename = "0.1")]
    First,
    #[serde(rename = "0.2")]
    Second,
}

impl WordOptions {
    pub(super) fn has_first_rules(&self) -> bool {
        self.rules == Some(Rules::First)
    }

    pub(super) fn cleans(&self) -> bool {
        self.clean.unwrap_or(!self.has_first_rules() && self.split_at_spaces != Some(true))
    }

    pub(super) fn merges_forms(&self) -> bool {
        !self.has_first_rules() && self.merge_forms.unwrap_or(self.split_at_spaces != Some(true))
    }

    /// Phrases, variants and words to keep.
    pub(super) fn words_asked_for(&self) -> impl Iterator<Item = &String> {
        let variants = self.variants.iter().flatten();
        self.phrases.iter().chain(&self.kept_words).chain(variants).flatten()
    }

    pub(super) fn tongues(&self) -> Vec<Tongue> {
        with_latin_letters(self.listed_tongues())
    }

    fn listed_tongues(&self) -> Vec<Tongue> {
        self.languages.iter().flatten().filter_map(|code| Tongue::with_code(code)).collect()
    }

    /// Checks the options and fills in the defaults that do not need the words counted.
    pub(super) fn resolve(
        &self,
        documents: &[impl AsRef<str>],
    ) -> Result<(Self, Vec<TextNotice>), TextError> {
        self.check()?;
        let given = self.clone();
        let (language, tongues, lacks_stop_list) = self.languages_of(documents);
        let has = |code| tongues.iter().any(|tongue| tongue.code() == code);
        let lacks_stop_list = lacks_stop_list || ["lo", "km", "my"].into_iter().any(has);
        let notices = [
            (lacks_stop_list && given.stop_words.is_none()).then_some(TextNotice::NoStopList),
            (has("ko") && given.split_at_spaces != Some(true))
                .then_some(TextNotice::KoreanKeepsParticles),
        ];
        let default_share = match given.stop_words {
            Some(_) => MaxShare::Share(1.0),
            None => MaxShare::Automatic(Automatic::Auto),
        };
        let default_documents = match given.min_count {
            Some(count) if count <= 1 || self.has_first_rules() => MinDocuments::Number(1),
            _ => MinDocuments::Automatic(Automatic::Auto),
        };
        let wants_every_word =
            self.has_first_rules() || given.stop_words.as_ref().is_some_and(Vec::is_empty);
        let default_parts =
            if wants_every_word { &ChinesePart::ALL[..] } else { &ChinesePart::CONTENT };
        let default_list = || match self.has_first_rules() {
            true => first_rules::stop_list(language, documents),
            false => stop_words::default_list(&with_latin_letters(tongues.clone())),
        };
        let resolved = Self {
            rules: given.rules.or(Some(Rules::Second)),
            clean: Some(self.cleans()),
            language: Some(language),
            languages: Some(tongues.iter().map(|tongue| tongue.code().into()).collect()),
            split_at_spaces: given.split_at_spaces.or(Some(false)),
            keep_numbers: given.keep_numbers.or(Some(false)),
            parts_of_speech: Some(parts_of_speech::resolve(self.parts_of_speech.as_deref())?),
            chinese_parts_of_speech: given
                .chinese_parts_of_speech
                .or_else(|| Some(default_parts.into())),
            merge_forms: Some(self.merges_forms()),
            spellings: Some(given.spellings.unwrap_or_default()),
            kept_words: Some(given.kept_words.unwrap_or_default()),
            stop_words: Some(given.stop_words.unwrap_or_else(default_list)),
            excluded_words: Some(given.excluded_words.unwrap_or_default()),
            stop_pattern: Some(given.stop_pattern.unwrap_or_default()),
            phrases: Some(given.phrases.unwrap_or_default()),
            variants: Some(given.variants.unwrap_or_default()),
            min_count: given.min_count,
            min_documents: given.min_documents.or(Some(default_documents)),
            max_share: given.max_share.or(Some(default_share)),
        };
        Ok((resolved, notices.into_iter().flatten().collect()))
    }

    /// These resolved options, without the filters and the lists of words that a user may edit.
    pub(super) fn with_default_filters(&self) -> Result<Self, TextError> {
        let defaults = Self {
            clean: self.clean,
            language: self.language,
            languages: self.languages.clone(),
            split_at_spaces: self.split_at_spaces,
            merge_forms: self.merge_forms,
            ..Self::default()
        };
        let (resolved, _) = defaults.resolve(&[""])?;
        let Self { min_count, min_documents, max_share, .. } = *self;
        Ok(Self { min_count, min_documents, max_share, ..resolved })
    }

    fn check(&self) -> Result<(), TextError> {
        let refuse = |option: &str| Err(TextError::BadWordOption { option: option.into() });
        let is_share = |share| share > 0.0 && share <= 1.0;
        if matches!(self.max_share, Some(MaxShare::Share(share)) if !is_share(share)) {
            return refuse("maxShare");
        }
        match &self.languages {
            Some(codes) if codes.is_empty() || self.listed_tongues().len() < codes.len() => {
                refuse("languages")
            }
            _ => Ok(()),
        }
    }

    /// The main language, all of them, and whether some of the text fits none.
    fn languages_of(&self, documents: &[impl AsRef<str>]) -> (Language, Vec<Tongue>, bool) {
        if self.has_first_rules() {
            let language = self.language.unwrap_or_else(|| Language::of(documents));
            return (language, Vec::from_iter(Tongue::with_code(language.code())), false);
        }
        let (tongues, lacks_stop_list) = match self.languages {
            Some(_) => (self.listed_tongues(), false),
            None => {
                let detected = detect(documents, self.language);
                (detected.tongues, detected.lacks_stop_list)
            }
        };
        let main =
            [Language::Ja, Language::Zh].into_iter().find(|it| it.code() == tongues[0].code());
        (main.unwrap_or(Language::En), tongues, lacks_stop_list)
    }
}

/// Words in Latin letters are taken for English, unless a language of the corpus is written so.
fn with_latin_letters(mut tongues: Vec<Tongue>) -> Vec<Tongue> {
    if !tongues.iter().any(|tongue| tongue.has_latin_letters()) {
        tongues.push(Tongue::ENGLISH);
    }
    tongues
}

use serde::{Deserialize, Serialize};

use super::{Language, TextError, parts_of_speech, stop_words};

/// How text becomes words. What is left out gets a default that suits the text.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct WordOptions {
    /// By default, the language that the script suggests.
    pub language: Option<Language>,
    /// Cuts at spaces only, for text that is already split into words.
    pub split_at_spaces: Option<bool>,
    pub keep_numbers: Option<bool>,
    /// For Japanese: IPADIC tags such as "名詞" or "動詞,自立". By default, content words.
    pub parts_of_speech: Option<Vec<String>>,
    /// Replaces the language's stop list.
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
    /// Drops words that occur in fewer documents. By default 1 to 4, by the number of documents,
    /// or 1 if `minCount` is given.
    pub min_documents: Option<u32>,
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

impl WordOptions {
    /// Checks the options and fills in the defaults that do not need the words counted.
    pub(super) fn resolve(&self, documents: &[impl AsRef<str>]) -> Result<Self, TextError> {
        if matches!(self.max_share, Some(MaxShare::Share(share)) if !(share > 0.0 && share <= 1.0))
        {
            return Err(TextError::BadWordOption { option: "maxShare".into() });
        }
        let language = self.language.unwrap_or_else(|| Language::of(documents));
        let tags = parts_of_speech::resolve(self.parts_of_speech.as_deref())?;
        let default_share = match self.stop_words {
            Some(_) => MaxShare::Share(1.0),
            None => MaxShare::Automatic(Automatic::Auto),
        };
        let given = self.clone();
        Ok(Self {
            language: Some(language),
            split_at_spaces: given.split_at_spaces.or(Some(false)),
            keep_numbers: given.keep_numbers.or(Some(false)),
            parts_of_speech: Some(tags),
            stop_words: given
                .stop_words
                .or_else(|| Some(stop_words::default_list(language, documents))),
            excluded_words: Some(given.excluded_words.unwrap_or_default()),
            stop_pattern: Some(given.stop_pattern.unwrap_or_default()),
            phrases: Some(given.phrases.unwrap_or_default()),
            variants: Some(given.variants.unwrap_or_default()),
            min_count: given.min_count,
            min_documents: given.min_documents.or(given.min_count.and(Some(1))),
            max_share: given.max_share.or(Some(default_share)),
        })
    }
}

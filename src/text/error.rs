use serde::Serialize;

use super::{Filter, Language, WordOptions};

/// Why text does not make a table of counts. `line` and `column` count from 1.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum TextError {
    #[error("there are no documents")]
    NoDocuments,
    #[error("the documents hold no words")]
    NoWords,
    #[error("no word is left after the filter {filter:?}")]
    #[serde(rename_all = "camelCase")]
    NoWordsLeft {
        filter: Filter,
        /// The options with their defaults filled in, since a default may be the cause.
        word_options: Box<WordOptions>,
    },
    #[error("the text has more than {limit} documents, words or non-zero counts")]
    TooManyWords { limit: usize },
    #[error("the option {option} has a value that it cannot take")]
    BadWordOption { option: String },
    #[error("the stop pattern {pattern} is not a supported regular expression")]
    BadStopPattern { pattern: String },
    #[error("{tag} is not a part of speech on the first two levels of IPADIC")]
    UnknownPartOfSpeech { tag: String },
    #[error("the dictionary for {language:?} is missing or damaged")]
    BadDictionary { language: Language },
    #[error("Thai, Lao, Khmer and Burmese need the feature `thai`")]
    NoSegmenter,
}

/// What a user should know of how the words were found.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum TextNotice {
    /// Much of the text is in a language without a stop list.
    NoStopList,
    /// Korean is cut at its spaces only.
    KoreanKeepsParticles,
}

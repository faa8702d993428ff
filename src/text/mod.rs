//! From raw text to a table of documents by words.
//!
//! ```text
//! clean -> detect languages -> normalize -> segment -> tokens -> spellings -> vocabulary -> limits
//! ```
//!
//! ```
//! use plsa::text::{WordOptions, count_words};
//!
//! let counted = count_words(&["The cat saw a CAT.", "A dog"], &WordOptions::default(), None)?;
//! assert_eq!(counted.table.column_labels, ["cat", "dog", "saw"]);
//! assert_eq!(counted.table.counts.to_dense(), [[2.0, 0.0, 1.0], [0.0, 1.0, 0.0]]);
//! # Ok::<(), plsa::text::TextError>(())
//! ```

mod capitals;
mod clean;
pub(crate) mod corpus;
pub(crate) mod count;
mod detect;
mod error;
mod filters;
mod first_rules;
mod inflections;
mod language;
mod limits;
mod normalize;
mod options;
mod parts_of_speech;
mod phrases;
mod report;
mod segment;
mod spellings;
mod stop_words;
mod suggest;
mod tokens;
mod tongues;
mod vocabulary;
mod words;

pub use count::{CountedWords, count_words};
pub use error::{TextError, TextNotice};
pub use language::Language;
pub use options::{Automatic, MaxShare, MinDocuments, Rules, WordOptions};
pub use parts_of_speech::ChinesePart;
pub use report::{Filter, Removed, WordCount};
pub use segment::Dictionary;
#[cfg(feature = "ja")]
pub use segment::compile_japanese_dictionary;
pub use words::{FoundWord, find_words};

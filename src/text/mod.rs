//! From raw text to a table of documents by words.
//!
//! ```text
//! documents -> normalize -> segment -> phrases -> lexicon (filters on a word) -> count -> limits
//! ```
//!
//! ```
//! use plsa::text::{WordOptions, count_words, count_words_reporting};
//!
//! let counted = count_words(&["The cat saw a CAT.", "A dog"], &WordOptions::default(), None)?;
//! assert_eq!(counted.table.column_labels, ["cat", "dog", "saw"]);
//! assert_eq!(counted.table.counts.to_dense(), [[2.0, 0.0, 1.0], [0.0, 1.0, 0.0]]);
//! # Ok::<(), plsa::text::TextError>(())
//! ```

mod count;
mod error;
mod language;
mod lexicon;
mod limits;
mod normalize;
mod options;
mod parts_of_speech;
mod phrases;
mod report;
mod segment;
mod stop_words;
mod words;

pub use count::{CountedWords, count_words, count_words_reporting};
pub use error::TextError;
pub use language::Language;
pub use options::{Automatic, MaxShare, WordOptions};
pub use report::{Filter, Removed, WordCount};
pub use segment::Dictionary;
#[cfg(feature = "ja")]
pub use segment::compile_japanese_dictionary;
pub use words::{FoundWord, find_words};

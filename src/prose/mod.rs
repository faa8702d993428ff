//! The shapes in which prose is published. Both the reader of documents and the cleaning of their
//! text need to know them.

mod book;
mod mail;
mod page;
mod wrapper;

pub use book::{Passage, is_book, passages};
pub use mail::{is_message, messages};
pub use page::is_page;
pub use wrapper::{aozora_notes, unwrapped};

//! Finds the documents in pasted text and in files.
//!
//! Every guess is recorded in a [`DocumentReading`], and [`DocumentOptions`] can overrule it.
//!
//! ```
//! use plsa::read::documents::{DocumentOptions, TextSource, read_documents};
//!
//! let source = TextSource { text: "title,text\nTea,\"Hot, green\"".into(), ..TextSource::default() };
//! let documents = read_documents(&[source], &DocumentOptions::default())?;
//! assert_eq!((documents.titles[0].as_str(), documents.texts[0].as_str()), ("Tea", "Hot, green"));
//! # Ok::<(), plsa::read::documents::DocumentError>(())
//! ```

mod columns;
mod error;
mod json;
mod options;
mod plain;
mod shape;
mod table;
mod tagged;

use foldhash::HashMap;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::{OtherColumn, Separator, records};
use crate::prose;

pub use error::DocumentError;
pub use options::{DocumentFormat, DocumentOptions, DocumentReading};

/// A short line takes far more memory as a document than as text, so size alone is no limit.
const MAX_LINES: usize = 5_000_000;

/// Pasted text, which has no name, or a file, whose name may include folders.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TextSource {
    pub name: String,
    pub text: String,
    /// Whether the text is a sheet of a workbook, written out with tabs.
    pub is_sheet: bool,
}

/// Three lists of equal length. A title or a group that is unknown is empty.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Documents {
    pub texts: Vec<String>,
    pub titles: Vec<String>,
    pub groups: Vec<String>,
    /// The columns or fields beside the texts, each with a value for each document.
    pub other_columns: Vec<OtherColumn>,
    /// That of the source with the most documents.
    pub reading: DocumentReading,
}

/// What one source holds.
struct Part {
    documents: Vec<Document>,
    other_columns: Vec<OtherColumn>,
    reading: DocumentReading,
}

#[derive(Default)]
struct Document {
    text: String,
    title: String,
    group: String,
}

impl From<&str> for Document {
    fn from(text: &str) -> Self {
        Self { text: text.trim().into(), ..Self::default() }
    }
}

/// The documents of all the sources, in order. Of several files, one that holds a single document
/// gives it its name and its folder as title and group; one that holds more is their group.
pub fn read_documents(
    sources: &[TextSource],
    options: &DocumentOptions,
) -> Result<Documents, DocumentError> {
    let lines = |source: &TextSource| {
        let count = |end| memchr::memchr_iter(end, source.text.as_bytes()).count();
        count(b'\n').max(count(b'\r'))
    };
    if sources.iter().map(lines).sum::<usize>() > MAX_LINES {
        return Err(DocumentError::TooManyTextLines { limit: MAX_LINES });
    }
    let (mut texts, mut titles, mut groups) = (Vec::new(), Vec::new(), Vec::new());
    let mut largest = (0, DocumentReading::default());
    let mut others = Vec::<OtherColumn>::new();
    for source in sources {
        let Part { documents, other_columns, reading } =
            read_source(source, options, sources.len() > 1)?;
        append(&mut others, other_columns, texts.len());
        let (folder, file) = source.name.rsplit_once('/').unwrap_or(("", &source.name));
        let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
        let folder = folder.rsplit('/').next().unwrap_or_default();
        let (title, group) = if documents.len() == 1 { (stem, folder) } else { ("", stem) };
        if documents.len() > largest.0 || texts.is_empty() {
            largest = (documents.len(), reading);
        }
        let or = |own: String, fallback: &str| if own.is_empty() { fallback.into() } else { own };
        for document in documents {
            texts.push(document.text);
            titles.push(or(document.title, title));
            let group = or(document.group, if sources.len() > 1 { group } else { "" });
            // An accent can be stored in two ways, which must not make two groups.
            groups.push(group.nfc().collect::<String>());
        }
    }
    if groups.iter().all(|group| *group == groups[0]) {
        groups.fill(String::new());
    }
    number_repeats(&mut titles);
    others.iter_mut().for_each(|other| other.values.resize(texts.len(), String::new()));
    Ok(Documents { texts, titles, groups, other_columns: others, reading: largest.1 })
}

/// Adds the columns of a source whose documents follow `before` others to those of the same name.
fn append(all: &mut Vec<OtherColumn>, columns: Vec<OtherColumn>, before: usize) {
    for OtherColumn { name, values } in columns {
        let at = all.iter().position(|other| other.name == name).unwrap_or(all.len());
        if at == all.len() {
            all.push(OtherColumn { name, values: Vec::new() });
        }
        all[at].values.resize(before, String::new());
        all[at].values.extend(values);
    }
}

fn read_source(
    source: &TextSource,
    options: &DocumentOptions,
    one_of_several: bool,
) -> Result<Part, DocumentError> {
    let text = source.text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n");
    let text =
        records::without_lines(&text, if one_of_several { &[] } else { &options.skip_lines });
    let text = plain::without_fence(&text);
    let name = source.name.to_lowercase();
    let extension = name.trim_end_matches(".gz").rsplit_once('.').map_or("", |(_, end)| end);
    let format = options.format.unwrap_or_else(|| {
        guess_format(
            text,
            extension,
            source.is_sheet,
            one_of_several,
            options.detect_prose != Some(false),
        )
    });
    let file = &source.name;
    let documents = match format {
        DocumentFormat::Lines => plain::lines(text),
        DocumentFormat::Paragraphs => plain::paragraphs(text),
        DocumentFormat::Files => vec![text.into()],
        DocumentFormat::Smart | DocumentFormat::Tagged => {
            return tagged::read(text, format, file)?.into_documents(options, file);
        }
        DocumentFormat::Passages => plain::passages(text),
        DocumentFormat::Mail => prose::messages(text).into_iter().map(Document::from).collect(),
        DocumentFormat::Json => return json::read(text, file)?.into_documents(options, file),
        DocumentFormat::Table => {
            let shape = match source.is_sheet {
                true => shape::shape(text, Separator::Tab),
                false
                    if is_column(text) && !shape::is_table(text) && !extension.ends_with("sv") =>
                {
                    None
                }
                false => shape::best_shape(text),
            };
            let mallet = if shape.is_none() { table::mallet(text) } else { None };
            let records = mallet.map_or_else(|| table::read(text, shape, options, file), Ok)?;
            return records.into_documents(options, file);
        }
    };
    Ok(Part { documents, other_columns: Vec::new(), reading: format.into() })
}

/// With `all_forms` off, only the plain ones: those that work stored by release 0.1.0 was read in.
fn guess_format(
    text: &str,
    extension: &str,
    is_sheet: bool,
    one_of_several: bool,
    all_forms: bool,
) -> DocumentFormat {
    let dialect = records::dialect_of(text);
    match extension {
        _ if text.trim().is_empty() && !one_of_several => DocumentFormat::Lines,
        _ if is_sheet => DocumentFormat::Table,
        "json" | "jsonl" | "ndjson" => DocumentFormat::Json,
        _ if json::is_json(text) => DocumentFormat::Json,
        "csv" | "tsv" => DocumentFormat::Table,
        _ if all_forms && prose::is_message(text.trim_start()) => DocumentFormat::Mail,
        _ if dialect.is_some_and(|dialect| dialect.is_smart) => DocumentFormat::Smart,
        _ if all_forms && dialect.is_some() => DocumentFormat::Tagged,
        // A database exports a long list in parts, each with the header.
        _ if all_forms && one_of_several && shape::is_export(text) => DocumentFormat::Table,
        _ if one_of_several => DocumentFormat::Files,
        _ if all_forms && prose::is_page(text) => DocumentFormat::Passages,
        _ if shape::is_table(text) => DocumentFormat::Table,
        _ if !all_forms => plain::lines_or_paragraphs(text),
        _ if is_column(text) || table::mallet(text).is_some() => DocumentFormat::Table,
        _ if prose::is_book(text) => DocumentFormat::Passages,
        _ if plain::has_empty_cells(text) => DocumentFormat::Lines,
        _ => plain::lines_or_paragraphs(text),
    }
}

/// A wrapped book has quotations of several lines too.
fn is_column(text: &str) -> bool {
    shape::is_quoted_column(text) && !plain::is_wrapped(text)
}

/// Rows are told apart by their labels, so a second "Notes" becomes "Notes (2)".
fn number_repeats(titles: &mut [String]) {
    let mut seen = HashMap::<String, usize>::default();
    for title in titles.iter_mut().filter(|title| !title.is_empty()) {
        let times = seen.entry(title.clone()).or_default();
        *times += 1;
        if *times > 1 {
            *title = format!("{title} ({times})");
        }
    }
}

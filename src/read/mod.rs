//! Reads a table of counts from text, as people really have it.
//!
//! The sparse formats announce themselves and have a reader each in `formats`. All other text goes
//! through four steps, each a folder: `split` it into cells, `find` the table among titles and
//! notes, decide its `layout`, and read the numbers of its `body`. The guesses look only at the
//! first rows and the body streams, so time is linear and memory follows the non-zero cells. Both
//! ways end in a `draft`, which drops totals and merges labels. A step uses only those before it,
//! and what `cell` and `row` tell of a single cell or row.
//!
//! A silent misread is the worst outcome. So every guess is recorded in a [`Reading`] and can be
//! overridden, whatever is left out or doubtful gets a [`Notice`], and the rest is an error.
//!
//! ```
//! use plsa::read::{ReadOptions, read};
//!
//! let (table, report) = read("id;tea;cake\na;1,5;2\nb;0;3", &ReadOptions::default())?;
//! assert_eq!(table.column_labels, ["tea", "cake"]);
//! assert_eq!(table.counts.to_dense(), [[1.5, 2.0], [0.0, 3.0]]);
//! assert!(report.notices.is_empty());
//! # Ok::<(), plsa::read::ReadError>(())
//! ```

mod body;
pub(crate) mod cell;
mod count;
#[cfg(feature = "files")]
pub mod documents;
mod draft;
mod error;
mod find;
mod formats;
mod labels;
mod layout;
mod options;
mod report;
pub(crate) mod row;
mod source;
pub(crate) mod split;
mod totals;

pub use error::{Fault, Problem, ReadError};
pub use options::{Decimal, Layout, ReadOptions, Separator};
pub use report::{Notice, Reading, Remark, Report};
pub use source::Host;

use crate::counts::Table;
use draft::Draft;
use source::Source;

/// The longest text that is read, in bytes.
pub const MAX_BYTES: usize = 256 << 20;

/// Reads `text`, guessing whatever `options` leaves open.
pub fn read(text: &str, options: &ReadOptions) -> Result<(Table, Report), ReadError> {
    struct Native;
    impl Host for Native {}
    let (table, report) = read_with(text, options, &Native);
    Ok((table?, report))
}

/// As [`read`], with progress. The report comes even on failure, as a wrong guess may be the cause.
pub fn read_with(
    text: &str,
    options: &ReadOptions,
    host: &dyn Host,
) -> (Result<Table, ReadError>, Report) {
    let mut source = Source::new(text, options, host);
    let table = read_draft(&mut source).and_then(|draft| draft.finish(&mut source));
    (table, source.report)
}

fn read_draft(source: &mut Source) -> Result<Draft, ReadError> {
    if source.text.len() > MAX_BYTES {
        return Err(source.fault(Problem::TooMuchText, &source.text[..0], 0).limit(MAX_BYTES));
    }
    let text = source.text.trim_start_matches('\u{feff}');
    if let Some(draft) = formats::read(text, source) {
        return draft;
    }
    let (mut rest, separator) = split::guess::splitter(text, source)?;
    let found = find::find_table(rest.head()?, separator, source)?;
    let plan = layout::decide(&found, source)?;
    body::read(&found, &plan, rest, source)
}

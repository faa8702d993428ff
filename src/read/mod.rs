//! Reads whatever people have: a table of counts, a log, baskets or documents.
//!
//! ```text
//! text -> records -> weigh the readings -> plan -> body -> check -> table
//!                          \-> documents
//! ```
//!
//! The sparse formats announce themselves and have a reader each in `formats`. All other text is
//! split into `records`. From a sample of them, `weigh` forms the plausible readings and scores each
//! on named evidence. The winner's `plan` says what each column is for, and its `body` streams, so
//! time is linear and memory follows the non-zero cells. Last, `check` looks at the result itself.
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
mod cell;
mod check;
mod count;
#[cfg(feature = "files")]
pub mod documents;
mod draft;
mod error;
mod formats;
mod labels;
mod options;
mod pieces;
mod plan;
mod preview;
mod records;
mod report;
mod row;
mod source;
mod table;
mod weigh;

pub use error::{Fault, Problem, ReadError};
pub use options::{Decimal, Layout, ReadOptions, Separator};
#[cfg(feature = "select")]
pub(crate) use pieces::{is_missing, read_column};
pub use pieces::{read_numbers, split_records};
pub use preview::Record;
pub use report::{DataKind, Notice, OtherColumn, Reading, Remark, Report, Rival};
pub use source::Host;
pub use weigh::Reason;

use crate::counts::{CountsError, MAX_SIDE, Table};
use body::DataRows;
use draft::Draft;
use plan::{LongPlan, WidePlan};
use records::{Sample, Splitter};
use source::{Native, Source};
use table::{Found, Shape};
use weigh::Choice;

/// The longest text that is read, in bytes.
pub const MAX_BYTES: usize = 256 << 20;

/// Reads `text`, guessing whatever `options` leaves open.
pub fn read(text: &str, options: &ReadOptions) -> Result<(Table, Report), ReadError> {
    let (table, report) = read_with(text, options, &Native);
    Ok((table?, report))
}

/// As [`read`], with progress. The report comes even on failure, as a wrong guess may be the cause.
pub fn read_with(
    text: &str,
    options: &ReadOptions,
    host: &dyn Host,
) -> (Result<Table, ReadError>, Report) {
    let kept = records::without_lines(text, &options.skip_lines);
    let mut source = Source::new(&kept, options, host);
    let mut table = read_table(&mut source);
    let mut report = source.report;
    // The whole text showed a guess to be wrong that the sample had borne out.
    if let Some((options, notice)) = source.second_thought {
        let weight = report.reading.counts_from;
        (table, report) = read_with(text, &options, host);
        if let Some(notice) = notice {
            report.reading.dropped_weight = weight;
            report.notices.insert(0, notice);
        }
    } else if let Some(separator) = report.reading.separator {
        report.reading.preview = preview::first_records(text, separator);
    }
    (table, report)
}

/// Whether `text` holds counts or documents, by a sample of it. `None` if it could be either.
pub fn kind_of(text: &str) -> Option<DataKind> {
    let options = ReadOptions::default();
    let mut source = Source::new(text, &options, &Native);
    if records::dialect_of(text.trim_start_matches('\u{feff}')).is_some() {
        return Some(DataKind::Documents);
    }
    if formats::recognise(&mut source).is_some() {
        return Some(DataKind::Counts);
    }
    if let Ok((sample, shape, _)) = sample(&mut source) {
        weigh::choose(&sample, &shape, &mut source);
    }
    source.kind
}

fn read_table(source: &mut Source) -> Result<Table, ReadError> {
    if source.text.len() > MAX_BYTES {
        return Err(source.fault(Problem::TooMuchText, &source.text[..0], 0).limit(MAX_BYTES));
    }
    let mut draft = match formats::recognise(source) {
        Some(format) => formats::read(format, source)?,
        None => read_records(source)?,
    };
    check::leave_out_non_counts(&mut draft, source);
    let table = draft.finish(source)?;
    check::duplicate_rows(&table.counts, &table.row_labels, source);
    Ok(table)
}

/// The sample of the records, their shape, and the splitter of those after the sample's head.
fn sample<'a>(source: &mut Source<'a>) -> Result<(Sample<'a>, Shape, Splitter<'a>), ReadError> {
    // Prose and JSON may fail to split at all.
    source.kind = weigh::is_running_text(source.text).then_some(DataKind::Documents);
    let (mut rest, separator) = records::splitter(source)?;
    let sample = Sample::take(&mut rest, separator, source)?;
    let shape = Shape::of(sample.head(), separator);
    if shape.width > MAX_SIDE {
        return Err(CountsError::TableTooLarge { limit: MAX_SIDE }.into());
    }
    Ok((sample, shape, rest))
}

fn read_records(source: &mut Source) -> Result<Draft, ReadError> {
    let (sample, shape, rest) = sample(source)?;
    match weigh::choose(&sample, &shape, source) {
        Choice::Wide(found) => {
            found.accept(source)?;
            let plan = WidePlan::new(&found, source)?;
            let rows = DataRows::new(&found, &sample, rest, &plan.counts, Some(&plan.labels));
            body::wide::read(&plan, &found, rows, source)
        }
        Choice::Long(found) => read_log(&found, &sample, rest, source),
        Choice::Baskets(plan) => body::baskets::read(&plan, &sample, rest, source),
        Choice::Documents => Err(source.fault(Problem::NoCounts, source.line(&sample.rows[0]), 0)),
    }
}

fn read_log<'a>(
    found: &Found<'_, 'a>,
    sample: &Sample<'a>,
    rest: Splitter<'a>,
    source: &mut Source<'a>,
) -> Result<Draft, ReadError> {
    found.accept(source)?;
    let plan = LongPlan::new(found, source)?;
    let rows = DataRows::new(found, sample, rest, plan.count.as_slice(), None);
    let (draft, tallies) = body::long::read(&plan, found, rows, source)?;
    let options = source.options;
    if tallies.reopens_group && options.fill_down.is_none() {
        let options = ReadOptions { fill_down: Some(false), ..options.clone() };
        source.second_thought = Some((options, None));
    } else if plan.count.is_some()
        && let Some(item) = check::absurd_weight(&draft, &tallies.lines, source)
    {
        let notice = Notice { code: Remark::LinesCounted, text: item, line: None, count: 1 };
        source.second_thought = Some((plan.counting_lines(options), Some(notice)));
    }
    Ok(draft)
}

//! A table as it was read, and the tidying that every format shares.

use super::cell::narrow;
use super::labels::Labels;
use super::source::Source;
use super::{ReadError, Remark, totals};
use crate::counts::add_up_repeats;
use crate::counts::{Cell, Counts, CountsError, MAX_SIDE, Table};

/// Labels may still be blank or repeated, and cells may repeat or be negative.
#[derive(Default)]
pub struct Draft {
    pub row_labels: Vec<String>,
    pub column_labels: Vec<String>,
    pub cells: Vec<Cell>,
    /// How many cells there were after repeats were last added up.
    merged: usize,
}

/// Repeats are added up after this many more cells, or after half as many again as there are.
const BATCH: usize = 4_000_000;

impl Draft {
    #[inline]
    pub fn add(&mut self, row: usize, column: usize, count: f64) -> Result<(), ReadError> {
        if row.max(column) >= MAX_SIDE {
            return Err(CountsError::TableTooLarge { limit: MAX_SIDE }.into());
        }
        if count != 0.0 {
            self.cells.push(Cell { row: row as u32, column: column as u32, count });
        }
        if self.cells.len() > self.merged + BATCH.max(self.merged / 2) {
            self.merge()?;
        }
        Ok(())
    }

    /// Keeps memory in step with the non-zero cells, however many lines of a log repeat them.
    #[cold]
    fn merge(&mut self) -> Result<(), CountsError> {
        let cells = std::mem::take(&mut self.cells);
        let last = cells.iter().fold(0, |last, cell| cell.row.max(cell.column).max(last)) as usize;
        self.cells = add_up_repeats(cells, last + 1, last + 1)?;
        self.merged = self.cells.len();
        Ok(())
    }

    pub fn finish(mut self, source: &mut Source) -> Result<Table, ReadError> {
        let sides = [&self.row_labels[..], &self.column_labels[..]];
        let is_total = totals::find(sides, &self.cells, source);
        let (mut rows, row_places) = tidy(self.row_labels, &is_total[0], source);
        let (mut columns, column_places) = tidy(self.column_labels, &is_total[1], source);
        let transpose = source.options.transpose;
        self.cells.retain_mut(|cell| {
            let (x, y) = (row_places[cell.row as usize], column_places[cell.column as usize]);
            (cell.row, cell.column) = if transpose { (y, x) } else { (x, y) };
            x != LEFT_OUT && y != LEFT_OUT
        });
        if transpose {
            std::mem::swap(&mut rows, &mut columns);
        }
        if self.cells.iter().any(|cell| cell.count < 0.0) {
            self.cells = add_up_repeats(self.cells, rows.len(), columns.len())?;
            leave_out_negatives(&mut self.cells, &rows, &columns, source);
        }
        let counts = Counts::from_cells(rows.len(), columns.len(), self.cells)?;
        complete(&mut rows, "row", &counts.row_totals(), Remark::EmptyRows, source);
        complete(&mut columns, "column", &counts.column_totals(), Remark::EmptyColumns, source);
        Ok(Table { counts, row_labels: rows, column_labels: columns })
    }
}

/// More was returned than bought, since the purchase came before the log began.
fn leave_out_negatives(
    cells: &mut [Cell],
    rows: &[String],
    columns: &[String],
    source: &mut Source,
) {
    for cell in cells.iter_mut().filter(|cell| cell.count < 0.0) {
        let (x, y) = (&rows[cell.row as usize], &columns[cell.column as usize]);
        source.notice(Remark::BelowZeroLeftOut, &format!("{x}, {y}"));
        cell.count = 0.0;
    }
}

const LEFT_OUT: u32 = u32::MAX;

/// Drops the totals of one side and merges its repeated labels. Also gives each one's new place.
#[inline(never)]
fn tidy(labels: Vec<String>, is_total: &[bool], source: &mut Source) -> (Vec<String>, Vec<u32>) {
    let normalize =
        |label: &String| if label.is_ascii() { None } else { source.host.normalize(label) };
    let normal_forms: Vec<_> = labels.iter().map(normalize).collect();
    let (mut seen, mut first_places) = (Labels::default(), Vec::new());
    let (mut kept, mut places) = (Vec::new(), Vec::new());
    for ((label, normal), &is_total) in labels.iter().zip(&normal_forms).zip(is_total) {
        let mut place = kept.len() as u32;
        if is_total {
            source.notice(Remark::TotalsLeftOut, label);
            place = LEFT_OUT;
        } else if !label.is_empty() {
            match first_places.get(seen.number(normal.as_ref().unwrap_or(label))) {
                Some(&first) => {
                    source.notice(Remark::LabelsMerged, label);
                    place = first;
                }
                None => first_places.push(place),
            }
        }
        if place == kept.len() as u32 {
            kept.push(label.clone());
        }
        places.push(place);
    }
    report_similar(&kept, source);
    (kept, places)
}

/// `TEA`, `tea.` and `ｔｅａ` beside `tea` may be slips, but only the user can tell.
fn report_similar(labels: &[String], source: &mut Source) {
    let (mut folded, mut ends) = (String::new(), Vec::new());
    for label in labels {
        label
            .trim_end_matches(['.', ' ', '\0'])
            .chars()
            .for_each(|c| folded.push(narrow(c).to_ascii_lowercase()));
        ends.push(folded.len());
    }
    let (mut seen, mut start) = (Labels::default(), 0);
    for (label, &end) in labels.iter().zip(&ends) {
        if start < end && seen.len() > seen.number(&folded[start..end]) {
            source.notice(Remark::SimilarLabels, label);
        }
        start = end;
    }
}

/// Makes up the labels that one side lacks, and reports those with no counts.
#[inline(never)]
fn complete(labels: &mut [String], noun: &str, totals: &[f64], empty: Remark, source: &mut Source) {
    for (at, (label, &total)) in labels.iter_mut().zip(totals).enumerate() {
        if label.is_empty() {
            *label = format!("{noun} {}", at + 1);
        }
        if total == 0.0 {
            source.notice(empty, label);
        }
    }
}

//! A table as it was read, and the tidying that every format shares.

use super::cell::narrow;
use super::labels::Labels;
use super::source::Source;
use super::{OtherColumn, ReadError, Remark};
use crate::counts::add_up_repeats;
use crate::counts::{Cell, Counts, CountsError, MAX_SIDE, Table};

/// Labels may still be blank or repeated, and cells may repeat or be negative.
#[derive(Default)]
pub struct Draft {
    pub row_labels: Vec<String>,
    pub column_labels: Vec<String>,
    pub cells: Vec<Cell>,
    /// Each has a value for each row.
    pub other_columns: Vec<OtherColumn>,
    /// In a wide table, each column's place in the source.
    pub origins: Vec<usize>,
    /// In a wide table, the lines of the rows that the preview shows.
    pub first_lines: Vec<u32>,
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

    /// Makes the numbers of a column one of the other columns.
    pub fn keep_beside(&mut self, column: usize) {
        let mut values = vec![String::from("0"); self.row_labels.len()];
        for cell in self.cells.iter().filter(|cell| cell.column as usize == column) {
            values[cell.row as usize] = cell.count.to_string();
        }
        self.other_columns.push(OtherColumn { name: self.column_labels[column].clone(), values });
    }

    pub fn remove(&mut self, rows: &[usize], columns: &[usize]) {
        let row_places = places_without(rows, self.row_labels.len());
        let column_places = places_without(columns, self.column_labels.len());
        self.cells.retain_mut(|cell| {
            (cell.row, cell.column) =
                (row_places[cell.row as usize], column_places[cell.column as usize]);
            cell.row != LEFT_OUT && cell.column != LEFT_OUT
        });
        keep_first_of_each(&mut self.row_labels, &row_places);
        keep_first_of_each(&mut self.column_labels, &column_places);
        keep_first_of_each(&mut self.first_lines, &row_places);
        keep_first_of_each(&mut self.origins, &column_places);
        self.other_columns
            .iter_mut()
            .for_each(|other| keep_first_of_each(&mut other.values, &row_places));
    }

    pub fn finish(mut self, source: &mut Source) -> Result<Table, ReadError> {
        let (mut rows, row_places) = merge_repeats(self.row_labels, source);
        let (mut columns, column_places) = merge_repeats(self.column_labels, source);
        let transpose = source.options.transpose;
        for cell in &mut self.cells {
            let (x, y) = (row_places[cell.row as usize], column_places[cell.column as usize]);
            (cell.row, cell.column) = if transpose { (y, x) } else { (x, y) };
        }
        source.report.reading.data_lines = self.first_lines;
        source.report.reading.transpose = transpose;
        let places = &mut source.report.reading.places;
        places.fill(0);
        for (&origin, place) in self.origins.iter().zip(column_places) {
            places[origin] = place + 1;
        }
        if transpose {
            std::mem::swap(&mut rows, &mut columns);
        } else {
            self.other_columns
                .iter_mut()
                .for_each(|other| keep_first_of_each(&mut other.values, &row_places));
            source.report.other_columns = self.other_columns;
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

/// The new place of each of `size` lines, once those at `removed` are gone.
fn places_without(removed: &[usize], size: usize) -> Vec<u32> {
    let mut places = vec![0; size];
    removed.iter().for_each(|&line| places[line] = LEFT_OUT);
    let kept = places.iter_mut().filter(|place| **place != LEFT_OUT);
    (0..).zip(kept).for_each(|(new, place)| *place = new);
    places
}

/// Keeps one value for each new place.
fn keep_first_of_each<T>(values: &mut Vec<T>, places: &[u32]) {
    let (mut places, mut kept) = (places.iter(), 0);
    values.retain(|_| {
        let is_first = places.next() == Some(&kept);
        kept += u32::from(is_first);
        is_first
    });
}

/// The labels of one side, each once, and the new place of each old one.
fn merge_repeats(mut labels: Vec<String>, source: &mut Source) -> (Vec<String>, Vec<u32>) {
    let normalize =
        |label: &String| if label.is_ascii() { None } else { source.host.normalize(label) };
    let normal_forms: Vec<_> = labels.iter().map(normalize).collect();
    let (mut seen, mut first_places) = (Labels::default(), Vec::new());
    let (mut kept, mut places) = (0, Vec::new());
    for (label, normal) in labels.iter().zip(&normal_forms) {
        let mut place = kept;
        if !label.is_empty() {
            match first_places.get(seen.number(normal.as_ref().unwrap_or(label))) {
                Some(&first) => {
                    source.notice(Remark::LabelsMerged, label);
                    place = first;
                }
                None => first_places.push(place),
            }
        }
        kept += u32::from(place == kept);
        places.push(place);
    }
    keep_first_of_each(&mut labels, &places);
    report_similar(&labels, source);
    (labels, places)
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

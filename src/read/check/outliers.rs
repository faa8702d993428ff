//! Lines whose numbers are unlike counts: years, running numbers, and sizes that dwarf the rest.

use super::Axis;
use crate::counts::Counts;
use crate::read::Remark;
use crate::read::cell::cues;
use crate::read::draft::Draft;
use crate::read::labels::Seen;
use crate::read::source::Source;
use crate::read::table::YEARS;

/// A column dwarfs the rest if its typical count is this many times that of the typical column.
const DWARFING: f64 = 50.0;

/// The lines of a labelled table that hold only years, or that number the lines across them.
pub fn labels_among_counts(axis: Axis, draft: &Draft) -> Vec<usize> {
    #[derive(Clone, Default)]
    struct Line {
        years: usize,
        numbered: usize,
        largest: f64,
        last: Option<f64>,
        rises: bool,
        falls: bool,
    }
    let (size, length) = (axis.labels(draft).len(), axis.other().labels(draft).len());
    if size < 3 || length < 3 || !axis.is_labelled(draft) {
        return Vec::new();
    }
    let mut lines = vec![Line::default(); size];
    for cell in &draft.cells {
        let (line, place) = axis.places(cell);
        let line = &mut lines[line];
        line.years +=
            usize::from(cell.count.fract() == 0.0 && YEARS.contains(&(cell.count as u64)));
        line.numbered += usize::from(cell.count == place as f64 + 1.0);
        line.rises |= line.last.is_some_and(|last| cell.count > last);
        line.falls |= line.last.is_some_and(|last| cell.count < last);
        line.last = Some(cell.count);
        line.largest = line.largest.max(cell.count);
    }
    // Among counts in the thousands, any line may lie in the range of years.
    let are_small = lines.iter().all(|line| line.years == length || line.largest < 1_000.0);
    // A row of years would be a header, and so in order.
    let is_years = |line: &Line| {
        are_small && line.years == length && (axis == Axis::Columns || !(line.rises && line.falls))
    };
    let is_labels = |line: &Line| is_years(line) || line.numbered == length && length >= 6;
    let found: Vec<_> = (0..size).filter(|&line| is_labels(&lines[line])).collect();
    if found.len() * 2 < size { found } else { Vec::new() }
}

/// The few columns whose counts dwarf those of the others, if they hold most of the total.
fn dwarfing(draft: &Draft, times: &[u32]) -> Vec<usize> {
    let mut totals = vec![0.0; times.len()];
    draft.cells.iter().for_each(|cell| totals[cell.column as usize] += cell.count);
    let mean = |column: usize| totals[column] / f64::from(times[column].max(1));
    let mut means: Vec<_> = (0..totals.len()).map(mean).filter(|&mean| mean > 0.0).collect();
    if means.len() < 3 {
        return Vec::new();
    }
    let middle = (means.len() - 1) / 2;
    let typical = *means.select_nth_unstable_by(middle, f64::total_cmp).1;
    // One huge count does not make a column heavy.
    let mut large = vec![0; totals.len()];
    for cell in draft.cells.iter().filter(|cell| cell.count > DWARFING * typical) {
        large[cell.column as usize] += 1;
    }
    let is_heavy = |&at: &usize| large[at] >= 3 && large[at] * 4 >= times[at] * 3;
    let mut heavy: Vec<_> = (0..totals.len()).filter(is_heavy).collect();
    let held: f64 = heavy.iter().map(|&column| totals[column]).sum();
    let are_few = heavy.len() <= (means.len() / 50).max(3);
    heavy.retain(|_| are_few && held * 2.0 > totals.iter().sum());
    // The heaviest comes first, to be named in a notice.
    if let Some(most) =
        (0..heavy.len()).max_by(|&a, &b| totals[heavy[a]].total_cmp(&totals[heavy[b]]))
    {
        heavy.swap(0, most);
    }
    heavy
}

/// The dwarfing columns of a wide table that are named as something else than counts, such as a
/// document's length. The others get a notice.
pub fn measures(draft: &Draft, source: &mut Source) -> Vec<usize> {
    let mut times = vec![0; draft.column_labels.len()];
    draft.cells.iter().for_each(|cell| times[cell.column as usize] += 1);
    let mut heavy = dwarfing(draft, &times);
    heavy.retain(|&column| {
        let label = &draft.column_labels[column];
        let is_measure = cues::names_measure(label);
        if !is_measure && !label.is_empty() {
            source.notice(Remark::ColumnDominates, label);
        }
        is_measure
    });
    heavy
}

/// Gives a notice of the few columns that hold only fractions, where the others hold whole numbers.
pub fn fractions(draft: &Draft, source: &mut Source) {
    let mut cells = vec![[0; 2]; draft.column_labels.len()];
    for cell in &draft.cells {
        cells[cell.column as usize][usize::from(cell.count.fract() != 0.0)] += 1;
    }
    let whole = cells.iter().filter(|[_, fractions]| *fractions == 0).count();
    for ([integers, fractions], label) in cells.iter().zip(&draft.column_labels) {
        if whole * 2 > cells.len() && *fractions >= 3.max(4 * integers) && !label.is_empty() {
            source.notice(Remark::FractionsAmongCounts, label);
        }
    }
}

/// The item of a log whose weights are in another unit, as petrol is among groceries, if counting
/// the `lines` of each item would be better. Where each pair has one line, that would give only ones.
pub fn absurd_weight(draft: &Draft, lines: &[u32], source: &mut Source) -> Option<String> {
    let heaviest = *dwarfing(draft, lines).first()?;
    let label = &draft.column_labels[heaviest];
    let pairs = draft.row_labels.len() as f64 * lines.len() as f64;
    let is_full_grid = (0.8..=1.0).contains(&(lines.iter().sum::<u32>() as f64 / pairs));
    if is_full_grid
        || lines[heaviest] < 5
        || source.options.counts_from.is_some()
        || !source.options.corrects()
    {
        source.notice(Remark::ColumnDominates, label);
        return None;
    }
    Some(label.clone())
}

/// Gives a notice if over a quarter of the rows repeat an earlier one, too fully for chance.
pub fn duplicate_rows(counts: &Counts, labels: &[String], source: &mut Source) {
    let mut seen = Seen::default();
    let is_copy = |&x: &usize| {
        let row = counts.row(x);
        let bits = || row.values.iter().map(|value| value.to_bits()).collect::<Vec<_>>();
        row.columns.len() >= 4
            && row.values.iter().any(|&value| value != row.values[0])
            && !seen.is_new((row.columns, bits()))
    };
    let copies: Vec<_> = (0..counts.rows()).filter(is_copy).collect();
    if copies.len() >= 4 && copies.len() * 4 > counts.rows() {
        copies.iter().for_each(|&x| source.notice(Remark::DuplicateRows, &labels[x]));
    }
}

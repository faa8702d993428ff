use std::sync::Arc;

use super::CountsError;

/// The most rows, and the most columns, that a table may have.
pub const MAX_SIDE: usize = 10_000_000;
/// The most non-zero cells that a table may have.
pub const MAX_NON_ZEROS: usize = 20_000_000;
/// Leaves room for the log-likelihood, which is a multiple of the total, to stay finite.
const MAX_TOTAL: f64 = 1e290;

/// A table of counts in compressed sparse row form.
///
/// Every constructor ends in [`Counts::from_sparse_rows`], so other code may rely on this: a row's
/// column indices rise strictly and are below `columns()`, and every stored value is finite and
/// above zero. There is at least one. Rows and columns without counts keep their place.
///
/// Clones share their numbers, so they are cheap.
#[derive(Clone, Debug, PartialEq)]
pub struct Counts {
    columns: usize,
    row_starts: Arc<Vec<u32>>,
    column_indices: Arc<Vec<u32>>,
    values: Arc<Vec<f64>>,
    total: f64,
}

/// One count and its place, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    pub row: u32,
    pub column: u32,
    pub count: f64,
}

/// The non-zero cells of one row.
#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    pub columns: &'a [u32],
    pub values: &'a [f64],
}

impl<'a> Row<'a> {
    /// The pairs (y, n(x,y)).
    pub fn cells(self) -> impl Iterator<Item = (usize, f64)> + 'a {
        self.columns.iter().zip(self.values).map(|(&y, &count)| (y as usize, count))
    }
}

impl Counts {
    /// From rows of equal length.
    pub fn from_dense(rows: &[impl AsRef<[f64]>]) -> Result<Self, CountsError> {
        let expected = rows.first().map_or(0, |row| row.as_ref().len());
        let (mut row_starts, mut column_indices, mut values) = (vec![0], Vec::new(), Vec::new());
        for (x, row) in rows.iter().enumerate() {
            let found = row.as_ref().len();
            if found != expected {
                let column = found.min(expected) + 1;
                return Err(CountsError::UnevenRows { line: x + 1, column, expected, found });
            }
            for (y, &count) in row.as_ref().iter().enumerate().filter(|cell| *cell.1 != 0.0) {
                column_indices.push(y as u32);
                values.push(count);
            }
            check_size(rows.len(), expected, values.len())?;
            row_starts.push(values.len() as u32);
        }
        Self::from_sparse_rows(expected, row_starts, column_indices, values)
    }

    /// From cells in any order, in linear time. Repeated cells add up.
    pub fn from_cells(rows: usize, columns: usize, cells: Vec<Cell>) -> Result<Self, CountsError> {
        for cell in &cells {
            check_cell(cell.row as usize, cell.column as usize, cell.count, (rows, columns))?;
        }
        let cells = add_up_repeats(cells, rows, columns)?;
        let row_starts = bucket_starts(&cells, rows, |cell| cell.row);
        let column_indices = cells.iter().map(|cell| cell.column).collect();
        let values = cells.iter().map(|cell| cell.count).collect();
        Self::from_sparse_rows(columns, row_starts, column_indices, values)
    }

    /// From the three arrays of the compressed sparse row form, which are checked, not copied.
    pub fn from_sparse_rows(
        columns: usize,
        row_starts: Vec<u32>,
        column_indices: Vec<u32>,
        values: Vec<f64>,
    ) -> Result<Self, CountsError> {
        let well_formed = row_starts.first() == Some(&0)
            && row_starts.is_sorted()
            && row_starts.last().map(|&end| end as usize) == Some(values.len())
            && column_indices.len() == values.len();
        if !well_formed {
            return Err(CountsError::MalformedCounts);
        }
        let total = values.iter().sum();
        let (row_starts, column_indices) = (row_starts.into(), column_indices.into());
        let counts = Self { columns, row_starts, column_indices, values: values.into(), total };
        check_size(counts.rows(), columns, counts.non_zeros())?;
        for x in 0..counts.rows() {
            let row = counts.row(x);
            for (y, count) in row.cells() {
                check_cell(x, y, count, (counts.rows(), columns))?;
            }
            if !row.columns.is_sorted_by(|a, b| a < b) || row.values.contains(&0.0) {
                return Err(CountsError::MalformedCounts);
            }
        }
        match counts.non_zeros() {
            0 => Err(CountsError::AllZero),
            _ if total > MAX_TOTAL => Err(CountsError::TotalTooLarge),
            _ => Ok(counts),
        }
    }

    /// The table of the counts that `kept` gives for each cell in turn, without a list of all cells.
    pub(crate) fn thinned(&self, mut kept: impl FnMut(Cell) -> f64) -> Result<Self, CountsError> {
        let mut row_starts = vec![0];
        let mut column_indices = Vec::with_capacity(self.non_zeros());
        let mut values = Vec::with_capacity(self.non_zeros());
        for x in 0..self.rows() {
            for (y, count) in self.row(x).cells() {
                let count = kept(Cell { row: x as u32, column: y as u32, count });
                if count > 0.0 {
                    column_indices.push(y as u32);
                    values.push(count);
                }
            }
            row_starts.push(values.len() as u32);
        }
        Self::from_sparse_rows(self.columns, row_starts, column_indices, values)
    }

    pub fn rows(&self) -> usize {
        self.row_starts.len() - 1
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn non_zeros(&self) -> usize {
        self.values.len()
    }

    /// The sum of all counts.
    pub fn total(&self) -> f64 {
        self.total
    }

    /// The non-zero cells of row `x`. Panics if there is no such row.
    #[inline]
    pub fn row(&self, x: usize) -> Row<'_> {
        let cells = self.row_starts[x] as usize..self.row_starts[x + 1] as usize;
        Row { columns: &self.column_indices[cells.clone()], values: &self.values[cells] }
    }

    /// All non-zero cells, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        (0..self.rows()).flat_map(move |x| {
            self.row(x).cells().map(move |(y, count)| Cell {
                row: x as u32,
                column: y as u32,
                count,
            })
        })
    }

    /// n(x) for every row.
    pub fn row_totals(&self) -> Vec<f64> {
        (0..self.rows())
            .map(|x| self.row(x).values.iter().fold(0.0, |sum, count| sum + count))
            .collect()
    }

    /// P(x): each row's share of the total.
    pub fn row_shares(&self) -> Vec<f64> {
        let mut shares = self.row_totals();
        shares.iter_mut().for_each(|share| *share /= self.total());
        shares
    }

    /// n(y) for every column.
    pub fn column_totals(&self) -> Vec<f64> {
        let mut totals = vec![0.0; self.columns];
        for (&y, count) in self.column_indices.iter().zip(self.values.iter()) {
            totals[y as usize] += count;
        }
        totals
    }

    /// The arrays of [`Counts::from_sparse_rows`]: row starts, column indices and values.
    pub fn sparse_rows(&self) -> (&[u32], &[u32], &[f64]) {
        (&self.row_starts, &self.column_indices, &self.values)
    }

    pub fn to_dense(&self) -> Vec<Vec<f64>> {
        let mut dense = vec![vec![0.0; self.columns]; self.rows()];
        for cell in self.cells() {
            dense[cell.row as usize][cell.column as usize] = cell.count;
        }
        dense
    }
}

/// The cells in the order of the table, each place once. Only where returns cancel is one zero.
pub(crate) fn add_up_repeats(
    mut cells: Vec<Cell>,
    rows: usize,
    columns: usize,
) -> Result<Vec<Cell>, CountsError> {
    check_size(rows, columns, 0)?;
    cells.retain(|cell| cell.count != 0.0);
    if !cells.is_sorted_by_key(|cell| (cell.row, cell.column)) {
        sort_cells(&mut cells, rows, columns);
    }
    cells.dedup_by(|repeat, first| {
        let same = (repeat.row, repeat.column) == (first.row, first.column);
        if same {
            // What rounding leaves of 0.1 + 0.2 - 0.3 is no count.
            let sum = first.count + repeat.count;
            first.count = if sum.abs() < 1e-12 * repeat.count.abs() { 0.0 } else { sum };
        }
        same
    });
    check_size(rows, columns, cells.len())?;
    Ok(cells)
}

fn check_size(rows: usize, columns: usize, non_zeros: usize) -> Result<(), CountsError> {
    if rows.max(columns) > MAX_SIDE {
        Err(CountsError::TableTooLarge { limit: MAX_SIDE })
    } else if non_zeros > MAX_NON_ZEROS {
        Err(CountsError::TooManyCells { limit: MAX_NON_ZEROS })
    } else {
        Ok(())
    }
}

#[inline]
fn check_cell(x: usize, y: usize, count: f64, size: (usize, usize)) -> Result<(), CountsError> {
    let (line, column) = (x.saturating_add(1), y.saturating_add(1));
    if x >= size.0 || y >= size.1 {
        Err(CountsError::CellOutsideTable { line, column })
    } else if !count.is_finite() {
        Err(CountsError::CountNotFinite { line, column })
    } else if count < 0.0 {
        Err(CountsError::NegativeCount { line, column })
    } else {
        Ok(())
    }
}

/// Where each bucket begins once the cells are sorted by `key`, then where the last one ends.
fn bucket_starts(cells: &[Cell], buckets: usize, key: impl Fn(&Cell) -> u32) -> Vec<u32> {
    let mut starts = vec![0; buckets + 1];
    for cell in cells {
        starts[key(cell) as usize + 1] += 1;
    }
    for bucket in 0..buckets {
        starts[bucket + 1] += starts[bucket];
    }
    starts
}

/// In linear time. Rows mostly come in order, and then a few at a time need no copy of the whole.
fn sort_cells(mut cells: &mut [Cell], rows: usize, columns: usize) {
    let in_row_order = cells.is_sorted_by_key(|cell| cell.row);
    while !cells.is_empty() {
        let mut end = cells.len();
        if in_row_order {
            let last = cells[rows.max(columns).min(end) - 1].row;
            end = cells.partition_point(|cell| cell.row <= last);
        }
        let (piece, rest) = cells.split_at_mut(end);
        let mut by_column = piece.to_vec();
        bucket_sort(piece, &mut by_column, columns, |cell| cell.column);
        bucket_sort(&by_column, piece, rows, |cell| cell.row);
        cells = rest;
    }
}

/// Stable, so sorting by column and then by row sorts by both.
fn bucket_sort(cells: &[Cell], sorted: &mut [Cell], buckets: usize, key: impl Fn(&Cell) -> u32) {
    let mut next = bucket_starts(cells, buckets, &key);
    for cell in cells {
        let slot = &mut next[key(cell) as usize];
        sorted[*slot as usize] = *cell;
        *slot += 1;
    }
}

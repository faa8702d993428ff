/// A row-major table of numbers.
#[derive(Clone, Debug, PartialEq)]
pub struct Matrix {
    pub rows: usize,
    pub columns: usize,
    pub data: Vec<f64>,
}

impl Matrix {
    /// The sum of the rows, each times its weight: from P(y|z) and P(z), that is P(y).
    pub fn mixed(&self, weights: &[f64]) -> Vec<f64> {
        let mut sums = vec![0.0; self.columns];
        for (row, weight) in weights.iter().enumerate() {
            sums.iter_mut().zip(self.row(row)).for_each(|(sum, value)| *sum += weight * value);
        }
        sums
    }

    /// Panics if there is no such row.
    pub fn row(&self, index: usize) -> &[f64] {
        &self.data[index * self.columns..][..self.columns]
    }

    pub fn transposed(&self) -> Self {
        /// Rows taken at a time: few enough to stay in the cache while their columns are read.
        const BAND: usize = 16;
        let mut data = vec![0.0; self.data.len()];
        for first in (0..self.rows).step_by(BAND) {
            let height = BAND.min(self.rows - first);
            for column in 0..self.columns {
                let band = &mut data[column * self.rows + first..][..height];
                for (row, value) in (first..).zip(band) {
                    *value = self.data[row * self.columns + column];
                }
            }
        }
        Self { rows: self.columns, columns: self.rows, data }
    }

    pub(crate) fn has_shape(&self, rows: usize, columns: usize) -> bool {
        (self.rows, self.columns, self.data.len()) == (rows, columns, rows * columns)
    }

    pub(super) fn set_rows(&mut self, indices: &[u32], values: &[f64]) {
        for &index in indices {
            self.data[index as usize * self.columns..][..self.columns].copy_from_slice(values);
        }
    }
}

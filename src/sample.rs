//! Draws a table of counts from known topics: the story that PLSA tells, run forwards.
//!
//! ```
//! use plsa::sample::Source;
//!
//! let source = Source::random(30, 50, 3, 1).expect("the sizes are modest");
//! let sample = source.draw(20, 1).expect("every row is a distribution");
//! assert_eq!(sample.counts.row_totals(), [20.0; 30]);
//! ```

use rand::{
    SeedableRng,
    distr::{Distribution, weighted::WeightedIndex},
    rngs::Xoshiro256PlusPlus as Generator,
    seq::index,
};
use rand_distr::Gamma;

use crate::{
    counts::{Cell, Counts},
    model::Matrix,
};

/// The most tokens in a sample, and the most numbers in one table of a source.
pub const MAX_SIZE: usize = 10_000_000;
/// Of the Dirichlet distribution. Below 1, a row has a few topics and a topic a few columns.
const CONCENTRATION: f64 = 0.25;
/// How often a round start is drawn again because two of its topics are the same.
const REDRAWS: usize = 50;

/// The parameters that a table is drawn from.
#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    /// Rows by topics.
    pub pz_given_x: Matrix,
    /// Topics by columns.
    pub py_given_z: Matrix,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sample {
    pub counts: Counts,
    /// The column of each token, row after row.
    pub columns: Vec<u32>,
    /// The topic that each token came from, which the counts no longer tell.
    pub topics: Vec<u32>,
}

impl Source {
    /// Peaked distributions, as real topics are. Nothing for a size of 0 or past [`MAX_SIZE`].
    pub fn random(rows: usize, columns: usize, k: usize, seed: u32) -> Option<Self> {
        let gamma = Gamma::new(CONCENTRATION, 1.0).ok()?;
        Self::from_weights(rows, columns, k, &mut own_stream(seed), &|length, generator| {
            gamma.sample_iter(generator).take(length).map(|w| w + f64::MIN_POSITIVE).collect()
        })
    }

    /// For working by hand: every probability is a whole number of tenths or, among more than
    /// five, of twentieths, and none is 0. The topics all differ, where the columns allow.
    /// Nothing if a distribution would have more than twenty.
    pub fn round(rows: usize, columns: usize, k: usize, seed: u32) -> Option<Self> {
        if columns.max(k) > 20 {
            return None;
        }
        let round_weights = |length: usize, generator: &mut Generator| {
            let parts = if length <= 5 { 10 } else { 20 };
            let inner = index::sample(generator, parts - 1, length - 1);
            let mut cuts: Vec<usize> = inner.iter().map(|cut| cut + 1).chain([0, parts]).collect();
            cuts.sort_unstable();
            cuts.windows(2).map(|pair| (pair[1] - pair[0]) as f64).collect()
        };
        let mut generator = own_stream(seed);
        let mut draw = || Self::from_weights(rows, columns, k, &mut generator, &round_weights);
        (0..REDRAWS).find_map(|_| draw().filter(Self::has_distinct_topics)).or_else(draw)
    }

    fn has_distinct_topics(&self) -> bool {
        let topics = &self.py_given_z;
        (0..topics.rows).all(|z| (0..z).all(|other| topics.row(other) != topics.row(z)))
    }

    fn from_weights(
        rows: usize,
        columns: usize,
        k: usize,
        generator: &mut Generator,
        weights: &dyn Fn(usize, &mut Generator) -> Vec<f64>,
    ) -> Option<Self> {
        let mut table = |rows: usize, columns: usize| {
            let mut data = Vec::with_capacity(modest(rows, columns)?);
            for _ in 0..rows {
                let row = weights(columns, generator);
                let sum: f64 = row.iter().sum();
                data.extend(row.iter().map(|weight| weight / sum));
            }
            Some(Matrix { rows, columns, data })
        };
        Some(Self { pz_given_x: table(rows, k)?, py_given_z: table(k, columns)? })
    }

    /// `length` tokens a row. Nothing unless the two tables share their topics, every row of them
    /// holds weights, and there are from 1 to [`MAX_SIZE`] tokens.
    pub fn draw(&self, length: usize, seed: u32) -> Option<Sample> {
        let (mixtures, words) = (dice(&self.pz_given_x)?, dice(&self.py_given_z)?);
        if self.pz_given_x.columns != words.len() {
            return None;
        }
        let mut generator = Generator::seed_from_u64(seed.into());
        let mut cells = Vec::with_capacity(modest(mixtures.len(), length)?);
        let mut topics = Vec::new();
        for (row, mixture) in (0..).zip(&mixtures) {
            for _ in 0..length {
                let z = mixture.sample(&mut generator);
                let y = words[z].sample(&mut generator);
                topics.push(z as u32);
                cells.push(Cell { row, column: y as u32, count: 1.0 });
            }
        }
        let columns = cells.iter().map(|cell| cell.column).collect();
        let counts = Counts::from_cells(mixtures.len(), self.py_given_z.columns, cells).ok()?;
        Some(Sample { counts, columns, topics })
    }
}

/// So that one seed can serve for a source and for its sample.
fn own_stream(seed: u32) -> Generator {
    Generator::seed_from_u64(!u64::from(seed))
}

/// A loaded die for each row.
fn dice(table: &Matrix) -> Option<Vec<WeightedIndex<f64>>> {
    if modest(table.rows, table.columns)? != table.data.len() {
        return None;
    }
    (0..table.rows).map(|row| WeightedIndex::new(table.row(row)).ok()).collect()
}

fn modest(rows: usize, columns: usize) -> Option<usize> {
    rows.checked_mul(columns).filter(|size| (1..=MAX_SIZE).contains(size))
}

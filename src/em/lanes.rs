//! Arithmetic on two topics at a time, which is one SIMD register on every target.

use std::{cell::Cell, ops::Range};

use wide::f64x2;

/// Some of the K topics, in pairs. If K is odd, the last topic is always among them.
#[derive(Clone)]
pub(super) struct Topics<Pairs> {
    pub k: usize,
    pub pairs: Pairs,
}

impl Topics<Range<usize>> {
    pub fn all(k: usize) -> Self {
        Self { k, pairs: 0..k / 2 }
    }
}

/// Runs the body for each pair of the [`Topics`], and then for the odd one, if there is one.
macro_rules! for_topics {
    ($topics:expr, |$at:ident| $body:expr) => {
        for index in $topics.pairs.clone() {
            let $at = $crate::em::lanes::Pair(index);
            $body;
        }
        if $topics.k % 2 == 1 {
            let $at = $crate::em::lanes::Single($topics.k - 1);
            $body;
        }
    };
}
pub(super) use for_topics;

/// Topics 2i and 2i + 1.
#[derive(Clone, Copy)]
pub(super) struct Pair(pub usize);

/// One topic, with 0 in the other lane.
#[derive(Clone, Copy)]
pub(super) struct Single(pub usize);

impl Pair {
    #[inline]
    pub fn of(self, row: &[f64]) -> f64x2 {
        f64x2::from_array(row.as_chunks().0[self.0])
    }

    #[inline]
    pub fn get(self, row: &[Cell<f64>]) -> f64x2 {
        let [first, second] = &row.as_chunks().0[self.0];
        f64x2::from_array([first.get(), second.get()])
    }

    #[inline]
    pub fn set(self, row: &[Cell<f64>], value: f64x2) {
        let [first, second] = &row.as_chunks().0[self.0];
        first.set(value.to_array()[0]);
        second.set(value.to_array()[1]);
    }
}

impl Single {
    #[inline]
    pub fn of(self, row: &[f64]) -> f64x2 {
        f64x2::from_array([row[self.0], 0.0])
    }

    #[inline]
    pub fn get(self, row: &[Cell<f64>]) -> f64x2 {
        f64x2::from_array([row[self.0].get(), 0.0])
    }

    #[inline]
    pub fn set(self, row: &[Cell<f64>], value: f64x2) {
        row[self.0].set(value.to_array()[0]);
    }
}

/// Numbers that can be updated through several references at once.
pub(super) fn shared(numbers: &mut [f64]) -> &[Cell<f64>] {
    Cell::from_mut(numbers).as_slice_of_cells()
}

pub(super) fn sum(numbers: &[f64]) -> f64 {
    let mut sum = f64x2::ZERO;
    for_topics!(Topics::all(numbers.len()), |at| sum += at.of(numbers));
    sum.reduce_add()
}

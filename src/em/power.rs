//! Raising whole tables to one exponent, as a tempered E-step does before every pass.
//!
//! A general `pow` takes about as long as the rest of the pass. With the exponent e fixed, most of
//! its work can be looked up. A number is 2^n c (1 + r), where c is the middle of one of 256 slices
//! of the range from 1 to 2, and r is below 0.002. Its power is (2^n)^e c^e (1 + r)^e: two entries
//! of a table, and a short binomial series.

use std::{array::from_fn, borrow::Cow, f64::consts::LN_2, sync::Arc};

use super::Factors;
use crate::model::Smoothing;

const FRACTION_BITS: u32 = f64::MANTISSA_DIGITS - 1;
const FRACTION: u64 = (1 << FRACTION_BITS) - 1;
/// How many values of n an `f64` can store, and which of them stands for 0.
const SCALES: usize = 2048;
const SCALE_OF_ONE: f64 = 1023.0;
const SLICE_BITS: u32 = 8;
const SLICES: usize = 1 << SLICE_BITS;

/// An exponent above 0 and at most 1. That of 1 needs no tables.
#[derive(Clone, Debug)]
pub(super) struct Power(Option<Arc<Tables>>);

#[derive(Debug)]
struct Tables {
    /// (2^n)^e.
    scales: [f64; SCALES],
    /// 1 / c and c^e.
    slices: [[f64; 2]; SLICES],
    /// The coefficients of r to r^4.
    series: [f64; 4],
}

impl Power {
    pub fn new(exponent: f64) -> Self {
        Self((exponent != 1.0).then(|| Arc::new(Tables::new(exponent))))
    }

    /// Each of some finite numbers from 0 up, to 13 digits or more. A subnormal one counts as 0.
    pub fn of<'a>(&self, numbers: &'a [f64]) -> Cow<'a, [f64]> {
        match &self.0 {
            Some(tables) => numbers.iter().map(|&number| tables.raise(number)).collect(),
            None => numbers.into(),
        }
    }
}

impl Tables {
    fn new(exponent: f64) -> Self {
        let raised = |log: f64| libm::exp(exponent * log);
        let mut scales = from_fn(|stored| raised((stored as f64 - SCALE_OF_ONE) * LN_2));
        scales[0] = 0.0;
        let slices = from_fn(|slice| {
            let middle = 1.0 + (slice as f64 + 0.5) / SLICES as f64;
            [1.0 / middle, raised(libm::log(middle))]
        });
        let mut coefficient = 1.0;
        let series = from_fn(|term| {
            coefficient *= (exponent - term as f64) / (term + 1) as f64;
            coefficient
        });
        Self { scales, slices, series }
    }

    #[inline]
    fn raise(&self, number: f64) -> f64 {
        let bits = number.to_bits();
        let scale = self.scales[(bits >> FRACTION_BITS) as usize % SCALES];
        let [inverse, raised] =
            self.slices[(bits >> (FRACTION_BITS - SLICE_BITS)) as usize % SLICES];
        let r = f64::from_bits((bits & FRACTION) | 1.0_f64.to_bits()) * inverse - 1.0;
        let [a, b, c, d] = self.series;
        scale * raised * (1.0 + r * (a + r * (b + r * (c + r * d))))
    }
}

/// The powers of theta and of phi in an E-step. (theta phi)^beta = theta^beta phi^beta, so
/// tempering leaves the inner loops as they are.
#[derive(Clone, Debug)]
pub(super) struct Tempering {
    pub theta: Power,
    pub phi: Power,
}

impl Tempering {
    /// A smoothing has powers of its own, which take the place of beta.
    pub fn new(beta: f64, smoothing: Option<Smoothing>) -> Self {
        let (theta, phi) = smoothing.map_or((beta, beta), |it| (it.row_power, it.power));
        Self { theta: Power::new(theta), phi: Power::new(phi) }
    }

    /// Theta and phi as the E-step sees them.
    pub fn of<'a>(&self, factors: &'a Factors) -> [Cow<'a, [f64]>; 2] {
        [self.theta.of(&factors.theta), self.phi.of(&factors.phi)]
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::Power;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 200, ..Default::default() })]

        #[test]
        fn it_agrees_with_the_standard_power(
            exponent in 0.001..1.0,
            logs in prop::collection::vec(-230.0..0.0_f64, 100),
        ) {
            let numbers: Vec<f64> = logs.iter().map(|log| log.exp()).chain([1.0, 0.5]).collect();
            for (number, raised) in numbers.iter().zip(&*Power::new(exponent).of(&numbers)) {
                prop_assert!((raised / number.powf(exponent) - 1.0).abs() < 1e-13);
            }
        }
    }

    #[test]
    fn zero_stays_zero_and_the_first_power_changes_nothing() {
        assert_eq!(*Power::new(0.001).of(&[0.0, -0.0]), [0.0, 0.0]);
        assert_eq!(*Power::new(1.0).of(&[0.3, 1e-100]), [0.3, 1e-100]);
    }
}

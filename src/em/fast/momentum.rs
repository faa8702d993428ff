//! The fast method's acceleration: carry on in the direction that EM has been moving.

use crate::em::{
    Factors,
    factors::{normalise, normalise_topics},
    margins::Margins,
};

/// The most that is ever added to a distribution to lift it off 0.
const MAX_LIFT: f64 = 1e-3;

/// Turns `before`, EM's previous result, into a guess beyond `now`, its latest.
///
/// `streak` counts the guesses in a row that paid off, and makes the next one bolder. `gain` is the
/// last rise of the log-likelihood for each count.
pub(in crate::em) fn extrapolate(
    before: &mut Factors,
    now: &Factors,
    margins: &Margins,
    streak: usize,
    gain: f64,
) {
    let k = now.k;
    let momentum = (streak + 1) as f64 / (streak + 3) as f64;
    // EM multiplies, so it takes many passes to regrow a probability that has come close to 0.
    // The lift keeps them within reach, and fades with the gain, so the optimum is still exact.
    let lift = (0.5 * gain).min(MAX_LIFT);
    overshoot(&mut before.theta, &now.theta, momentum, lift / k as f64);
    before.theta.chunks_exact_mut(k).for_each(normalise);
    let words = before.phi.chunks_exact_mut(k).zip(now.phi.chunks_exact(k));
    for ((before, now), py) in words.zip(&margins.columns) {
        overshoot(before, now, momentum, lift * py);
    }
    normalise_topics(&mut before.phi, k);
}

/// What rose goes on by the same difference, and what fell by nearly the same ratio, so that
/// nothing crosses 0. An exact 0 stays.
pub(in crate::em) fn overshoot(before: &mut [f64], now: &[f64], momentum: f64, lift: f64) {
    for (value, &now) in before.iter_mut().zip(now) {
        let step = momentum * (now - *value);
        let guess = if step > 0.0 { now + step } else { now * now / (now - step) };
        *value = if now > 0.0 { guess + lift } else { 0.0 };
    }
}

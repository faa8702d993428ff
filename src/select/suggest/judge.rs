//! Which K to try next, and which to suggest. `tried` is by rising K, from 1, and `rows` are
//! those of the whole table.

use super::{Basis, evidence::Evidence};

const LADDER: [usize; 19] =
    [1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24, 32, 48, 64, 96, 128, 192, 256];
/// The ladder ends this many rungs after its best.
const RUNGS_PAST_BEST: usize = 3;
/// Few people read more topics. The ladder goes on only while each doubling of K still gains
/// [`STILL_STEEP`] of what the average one did.
const READABLE: usize = 32;
const STILL_STEEP: f64 = 0.6;
/// Standard errors by which a K must beat K = 1, and by which it may fall short of the best.
const CLEARLY_BETTER: f64 = 3.0;
const NO_WORSE: f64 = 2.0;
/// The stability from which the topics are the same from fit to fit.
const STABLE: f64 = 0.9;
/// What each factor of e in K costs, as a share of the best lead over K = 1.
const COST_OF_TOPICS: f64 = 0.36;
/// More rows hold more themes, so from the first of these numbers to the second that cost falls,
const MANY_ROWS: [f64; 2] = [1_000.0, 10_000.0];
/// as the rows to this power.
const DISCOUNT: f64 = -0.2;
/// Added to K, since going from two topics to four is less to read than from ten to twenty.
const FREE_TOPICS: usize = 2;
const WORTH_OF_STABILITY: f64 = 0.25;
const WORTH_OF_COHERENCE: f64 = 0.1;
/// The other candidates differ from the best by at least this factor, where they can.
const DISTINCT: f64 = 1.5;
const FARTHEST: f64 = 4.0;

pub(super) fn next_k(tried: &[Evidence], rows: usize, largest: usize) -> Option<usize> {
    let Some(last) = tried.last() else { return Some(1) };
    let top = top(tried)?;
    let rung = LADDER.into_iter().find(|&k| k > last.k).map(|k| k.min(largest));
    let past_best = tried.len() - 1 - top;
    let goes_on = match tried {
        // Once past a large best K, one rung shows it.
        [.., before, last] if last.k >= READABLE => {
            let slope = |from: &Evidence| last.gain_over(from).0 / (ln(last.k) - ln(from.k));
            past_best == 0 && slope(before) >= STILL_STEEP * slope(&tried[0])
        }
        _ => past_best < RUNGS_PAST_BEST,
    };
    rung.filter(|&k| goes_on && k > last.k).or_else(|| k_in_gap(tried, rows))
}

/// Where the table may have one right K, the gaps in the ladder around it are halved until none is left.
fn k_in_gap(tried: &[Evidence], rows: usize) -> Option<usize> {
    let peak = peak(tried)?;
    let (chosen, basis) = choose(tried, rows)?;
    if basis == Basis::NoStructure || chosen.k != tried[peak].k {
        return None;
    }
    let middle = |above: usize| {
        let (low, high) = (tried.get(above.checked_sub(1)?)?.k, tried.get(above)?.k);
        (high - low > 1).then_some(low.midpoint(high))
    };
    middle(peak).or_else(|| middle(peak + 1))
}

/// The place of the K that predicts best; of equals, the smallest.
fn top(tried: &[Evidence]) -> Option<usize> {
    let lead = |&place: &usize| tried[place].gain_over(&tried[0]).0;
    (0..tried.len()).rev().max_by(|a, b| lead(a).total_cmp(&lead(b)))
}

/// Among the K that predict within noise of the best: the place of the most stable if that is
/// stable, and otherwise of the smallest.
fn peak(tried: &[Evidence]) -> Option<usize> {
    let top = &tried[top(tried)?];
    let is_level = |&place: &usize| {
        let (gain, error) = top.gain_over(&tried[place]);
        gain <= NO_WORSE * error
    };
    let level = || (0..tried.len()).filter(is_level);
    let stability = |&place: &usize| tried[place].stability;
    let steadiest = level().rev().max_by(|a, b| stability(a).total_cmp(&stability(b)));
    steadiest.filter(|place| stability(place) >= STABLE).or(level().next())
}

pub(super) fn choose(tried: &[Evidence], rows: usize) -> Option<(&Evidence, Basis)> {
    let (one, place) = (tried.first()?, peak(tried)?);
    let beats_one = |it: &Evidence| it.clearness_over(one) > CLEARLY_BETTER;
    Some(if place == 0 || !tried.iter().any(beats_one) {
        (one, Basis::NoStructure)
    } else if tried[place].stability >= STABLE {
        (&tried[place], Basis::Clear)
    } else {
        (most_useful(tried, rows, |k| k <= tried[place].k)?, Basis::Balance)
    })
}

/// `best`, a coarser K and a finer one.
pub(super) fn candidates(tried: &[Evidence], rows: usize, best: usize) -> Vec<usize> {
    let ratio = |a: usize, b: usize| a as f64 / b as f64;
    let coarser = most_useful(tried, rows, |k| (DISTINCT..=FARTHEST).contains(&ratio(best, k)));
    let mut chosen: Vec<usize> = coarser.map(|it| it.k).into_iter().chain([best]).collect();
    while chosen.len() < 3 {
        let finer = most_useful(tried, rows, |k| ratio(k, chosen[chosen.len() - 1]) >= DISTINCT);
        let is_new = |k| !chosen.contains(&k) && ratio(best, k) <= FARTHEST;
        let Some(next) = finer.or_else(|| most_useful(tried, rows, is_new)) else {
            break;
        };
        chosen.push(next.k);
        chosen.sort_unstable();
    }
    chosen
}

/// Among the K above 1 that are `allowed`.
fn most_useful(
    tried: &[Evidence],
    rows: usize,
    allowed: impl Fn(usize) -> bool,
) -> Option<&Evidence> {
    let lead = |it: &Evidence| it.gain_over(&tried[0]).0;
    let best_lead = lead(&tried[top(tried)?]);
    let [few, many] = MANY_ROWS;
    let cost = COST_OF_TOPICS * libm::pow((rows as f64).clamp(few, many) / few, DISCOUNT);
    let merit = |it: &Evidence| {
        let share = if best_lead > 0.0 { lead(it) / best_lead } else { 0.0 };
        share - cost * ln(it.k + FREE_TOPICS)
            + WORTH_OF_STABILITY * it.stability
            + WORTH_OF_COHERENCE * it.coherence
    };
    tried.iter().filter(|it| it.k > 1 && allowed(it.k)).max_by(|a, b| merit(a).total_cmp(&merit(b)))
}

fn ln(k: usize) -> f64 {
    libm::log(k as f64)
}

#[cfg(test)]
mod tests {
    use super::{Evidence, choose};

    #[test]
    fn a_slow_gain_is_worth_its_topics_only_with_many_rows() {
        let best = |leads: [f64; 5], rows| {
            let tried = [1, 2, 4, 8, 16].into_iter().zip(leads);
            let tried: Vec<_> = tried.map(|(k, lead)| Evidence::with_lead(k, lead)).collect();
            choose(&tried, rows).unwrap().0.k
        };
        let (slow, elbow) = ([0.0, 0.4, 0.68, 0.84, 1.0], [0.0, 0.4, 0.9, 0.95, 1.0]);
        assert_eq!([100, 1_000, 10_000].map(|rows| best(slow, rows)), [4, 4, 16]);
        assert_eq!([100, 10_000, 1_000_000].map(|rows| best(elbow, rows)), [4; 3]);
    }
}

//! The fast method's start: a few epochs of online EM.
//!
//! A textbook pass learns nothing about the topics until it has seen every row. An epoch visits the
//! rows in random order and adds each one's expected counts to the topics at once, so the next row
//! already meets better topics. An epoch is not certain to raise the likelihood, which is why the
//! epochs only choose where the run begins.

use rand::{RngExt, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use crate::counts::Counts;
use crate::em::{
    Factors,
    factors::{TINY, add_scaled, multiply, normalise, normalise_topics, topic_sums},
    groups::{Groups, Points},
    kernel::Kernel,
    lanes::{self, Topics},
    margins::Margins,
    start::generator,
};

/// Each topic begins as the column frequencies plus this much of one row's.
const SEED_ROW_WEIGHT: f64 = 0.4;
/// What those first topics count for, as a share of the table.
const SEED_WEIGHT: f64 = 0.05;
/// In non-zero cells times topics. A smaller start is instant however thorough it is.
const LARGE: usize = 200_000;

struct Schedule {
    epochs: usize,
    /// How many epochs are followed by [`soften`].
    softened: usize,
    /// An epoch's last row counts e to the power of its forgetting times its first, so that what
    /// was learnt from poor topics fades. This is the last epoch's; earlier ones forget faster.
    last_forgetting: f64,
    /// In the first epoch and in the last: the share of each row that is handed back to all topics
    /// alike, so that it can still change its mind.
    doubt: [f64; 2],
    /// A topic with less than this part of a row's largest share is passed over when the row is counted.
    slight: f64,
}

const THOROUGH: Schedule =
    Schedule { epochs: 8, softened: 5, last_forgetting: 1.2, doubt: [0.1, 0.01], slight: 0.0 };
const QUICK: Schedule =
    Schedule { epochs: 6, softened: 3, last_forgetting: 1.0, doubt: [0.15, 0.01], slight: 0.012 };
/// Where topics were passed over, this share of each row is spread over all at the end, since EM
/// never revives a 0.
const LAST_LIFT: f64 = 0.02;

/// Where start `number` of a fast fit begins. `report` hears what share of the epochs is done.
pub(in crate::em) fn start(
    counts: &Counts,
    margins: &Margins,
    k: usize,
    seed: u32,
    number: usize,
    report: &dyn Fn(f64),
) -> Factors {
    let mut generator = generator(seed, number);
    let mut order: Vec<u32> = (0..counts.rows() as u32).collect();
    order.retain(|&x| margins.rows[x as usize] > 0.0);
    order.shuffle(&mut generator);
    // Until the end, phi holds the running counts n(y,z), as shares of the table's total.
    // Groups come out much the same every time, so later starts take their chances with rows.
    let mut factors = if number == 0 && (2..=order.len() / 2).contains(&k) {
        seeded_by_groups(counts, margins, k, &mut generator)
    } else {
        seeded_by_rows(counts, margins, k, &order, &mut generator)
    };
    // The more rows a topic has to learn from, the sooner it can do without the early ones.
    let first_forgetting = (0.8 * (order.len() as f64 / k as f64).sqrt()).clamp(6.0, 20.0);
    let is_large = counts.non_zeros().saturating_mul(k) >= LARGE;
    let schedule = if is_large { QUICK } else { THOROUGH };
    for index in 0..schedule.epochs {
        report(index as f64 / schedule.epochs as f64);
        let stage = index as f64 / (schedule.epochs - 1) as f64;
        let [forgetting, doubt] = [[first_forgetting, schedule.last_forgetting], schedule.doubt]
            .map(|[first, last]| first * libm::exp(stage * libm::log(last / first)));
        if (1..=schedule.softened).contains(&index) {
            soften(&mut factors.phi);
        }
        let weight = if index > 0 { 1.0 / forgetting } else { SEED_WEIGHT };
        rescale_words(&mut factors.phi, &margins.columns, weight);
        order.shuffle(&mut generator);
        epoch(counts, margins, &order, [forgetting, doubt, schedule.slight], &mut factors);
    }
    // Later rows counted for more, which has skewed how common each word seems.
    rescale_words(&mut factors.phi, &margins.columns, 1.0);
    normalise_topics(&mut factors.phi, k);
    for theta in factors.theta.chunks_exact_mut(k).filter(|_| is_large) {
        theta.iter_mut().for_each(|share| *share += LAST_LIFT / k as f64);
        normalise(theta);
    }
    factors
}

/// Topics that each lean towards a group of rows, however small or large, and so do its rows.
fn seeded_by_groups(
    counts: &Counts,
    margins: &Margins,
    k: usize,
    generator: &mut Xoshiro256PlusPlus,
) -> Factors {
    let groups = Groups::by_angle(&Points::directions(counts), k, k, generator);
    let mut phi = groups.column_counts(counts);
    let totals = topic_sums(&phi, k);
    for (word, py) in phi.chunks_exact_mut(k).zip(&margins.columns) {
        for (weight, total) in word.iter_mut().zip(&totals) {
            let lift = if *weight > 0.0 { *weight / total / py } else { 0.0 };
            *weight = 1.0 + lift;
        }
    }
    let mut theta = vec![0.0; counts.rows() * k];
    for (x, theta) in theta.chunks_exact_mut(k).enumerate() {
        theta.fill_with(|| (0.9 + 0.2 * generator.random::<f64>()) / k as f64);
        groups.of(x).into_iter().for_each(|z| theta[z] += 1.0);
        normalise(theta);
    }
    Factors { k, theta, phi }
}

/// Topics that each lean towards one of `rows`, and rows that lean towards no topic.
fn seeded_by_rows(
    counts: &Counts,
    margins: &Margins,
    k: usize,
    rows: &[u32],
    generator: &mut Xoshiro256PlusPlus,
) -> Factors {
    let mut factors = Factors::filled(counts, k, 0.0, 1.0);
    // A fuller row says more about its topic, so where there is a choice, take the fullest of a few.
    let choice = (rows.len() / (2 * k)).clamp(1, 3);
    for (z, few) in (0..k).zip(rows.chunks(choice).cycle()) {
        let few = few.iter().map(|&x| counts.row(x as usize));
        let row = few.max_by_key(|row| row.values.len()).expect("a chunk is never empty");
        let total = lanes::sum(row.values);
        for (y, count) in row.cells() {
            factors.phi[y * k + z] += SEED_ROW_WEIGHT * (count / total) / margins.columns[y];
        }
    }
    // A little noise parts topics whose rows are alike.
    factors.theta.fill_with(|| (0.9 + 0.2 * generator.random::<f64>()) / k as f64);
    factors
}

fn epoch(
    counts: &Counts,
    margins: &Margins,
    order: &[u32],
    [forgetting, doubt, slight]: [f64; 3],
    Factors { k, theta, phi }: &mut Factors,
) {
    let k = *k;
    let mut kernel = Kernel::new(counts.total());
    let mut topic_totals = topic_sums(phi, k);
    let (mut weights, mut pull) = (vec![0.0; k], vec![0.0; k]);
    let (mut seen, mut pairs) = (0.0, Vec::new());
    for x in order.iter().map(|&x| x as usize) {
        let theta = &mut theta[x * k..][..k];
        kernel.load(counts.row(x));

        // First the row's own shares move. EM multiplies each by a factor: this takes four such steps.
        weigh(theta, doubt, &topic_totals, &mut weights);
        kernel.gather(Topics::all(k), &weights, phi, &mut pull);
        for z in 0..k {
            let factor = pull[z] / (topic_totals[z] * margins.rows[x]);
            theta[z] = pull[z] * weights[z] * (factor * factor * factor);
        }
        normalise(theta);

        // Then the row is counted, for the topics that it has much of.
        let least = slight * theta.iter().fold(0.0, |a: f64, &b| if b > a { b } else { a });
        pairs.clear();
        pairs.extend((0..k / 2).filter(|pair| theta[2 * pair] + theta[2 * pair + 1] >= least));
        let topics = Topics { k, pairs: pairs.iter().copied() };
        weigh(theta, doubt, &topic_totals, &mut weights);
        kernel.gather(topics.clone(), &weights, phi, theta);
        multiply(theta, &weights);
        let emphasis = libm::exp(forgetting * seen);
        add_scaled(&mut topic_totals, emphasis, theta);
        weights.iter_mut().for_each(|weight| *weight *= emphasis);
        kernel.scatter(topics, &weights, phi, |count, term| count + count * term);
        normalise(theta);
        seen += margins.rows[x];
    }
}

/// Dividing theta by n(z) has the effect of dividing every n(y,z) by it.
fn weigh(theta: &[f64], doubt: f64, topic_totals: &[f64], weights: &mut [f64]) {
    let doubt = doubt / theta.len() as f64;
    for ((weight, share), total) in weights.iter_mut().zip(theta).zip(topic_totals) {
        *weight = (share + doubt) / total;
    }
}

/// Takes the square root of the counts. A rare word otherwise stays with the topic that its row had
/// first, and holds the row there.
fn soften(counts: &mut [f64]) {
    counts.iter_mut().for_each(|count| *count = count.sqrt());
}

/// Keeps each word's split among the topics, and makes its total `weight` times P(y).
fn rescale_words(counts: &mut [f64], py: &[f64], weight: f64) {
    for (word, py) in counts.chunks_exact_mut(counts.len() / py.len()).zip(py) {
        let scale = weight * py / (lanes::sum(word) + TINY * TINY);
        word.iter_mut().for_each(|count| *count *= scale);
    }
}

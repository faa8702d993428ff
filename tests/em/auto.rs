use plsa::{
    counts::{Cell, Counts},
    em::{Method, Options},
    model::{Approach, FitNotice, Model, Smoothing, ranking::strongest},
};
use proptest::prelude::*;
use rand::{
    RngExt, SeedableRng,
    distr::{Distribution, weighted::WeightedIndex},
    rngs::Xoshiro256PlusPlus,
};

use crate::{
    oracle::{Table, Textbook, normalised, table},
    support::*,
};

/// `length` tokens a row, drawn from known topics.
fn drawn(truth: &Textbook, length: usize, seed: u32) -> Table {
    let mut generator = Xoshiro256PlusPlus::seed_from_u64(seed.into());
    let words: Vec<_> = truth.phi.iter().map(|topic| WeightedIndex::new(topic).unwrap()).collect();
    let row = |theta: &Vec<f64>| {
        let (topics, mut row) = (WeightedIndex::new(theta).unwrap(), vec![0.0; truth.phi[0].len()]);
        for _ in 0..length {
            row[words[topics.sample(&mut generator)].sample(&mut generator)] += 1.0;
        }
        row
    };
    truth.theta.iter().map(row).collect()
}

fn known(rows: usize, columns: usize, k: usize, peakedness: i32, seed: u32) -> Textbook {
    Textbook {
        theta: random_rows(rows, k, peakedness, seed),
        phi: random_rows(k, columns, 12, !seed),
    }
}

fn smoothing(model: &Model) -> Smoothing {
    let Some(Approach::Smoothed(smoothing)) = model.summary.approach else {
        panic!("not smoothed")
    };
    smoothing
}

/// The smoothed objective, and one smoothed iteration, straight from their formulas.
fn smoothed_oracle(n: &Table, at: &Textbook, by: Smoothing) -> (f64, Textbook) {
    let (rows, columns, k) = (n.len(), n[0].len(), at.phi.len());
    let total: f64 = n.iter().flatten().sum();
    let is_used = |y: usize| n.iter().any(|row| row[y] > 0.0);
    let mut in_row = table(rows, k, |_, _| by.row_prior);
    let mut in_topic = table(k, columns, |_, y| if is_used(y) { by.column_prior } else { 0.0 });
    let logs =
        |table: &Table| table.iter().flatten().filter(|p| **p > 0.0).map(|p| p.ln()).sum::<f64>();
    let mut objective =
        by.row_power * by.row_prior * logs(&at.theta) + by.power * by.column_prior * logs(&at.phi);
    for (x, row) in n.iter().enumerate() {
        for (y, count) in row.iter().enumerate().filter(|cell| *cell.1 > 0.0) {
            let joint = |z: usize| at.theta[x][z].powf(by.row_power) * at.phi[z][y].powf(by.power);
            let sum: f64 = (0..k).map(joint).sum();
            objective += count * (sum * row.iter().sum::<f64>() / total).ln();
            for (z, in_topic) in in_topic.iter_mut().enumerate() {
                in_row[x][z] += count * joint(z) / sum;
                in_topic[y] += count * joint(z) / sum;
            }
        }
    }
    (objective, Textbook { theta: normalised(in_row), phi: normalised(in_topic) })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, ..seeded() })]

    #[test]
    fn a_smoothed_fit_climbs_its_objective_to_a_fixed_point(k in 2..7_usize, length in 3..30_usize, seed: u32) {
        let n = drawn(&known(40, 90, 3, 12, seed), length, seed);
        let model = fit(&n, Options::new(k).seed(seed).max_iterations(1_500).tolerance(0.0));
        assert_sound(&model);
        assert!(model.summary.objectives.is_sorted());
        let end = textbook(&model);
        let (objective, next) = smoothed_oracle(&n, &end, smoothing(&model));
        let scores = [model.summary.objective, model.summary.log_likelihood];
        assert_close(&scores, &[objective, end.objective(&n, 1.0)], 1e-7);
        assert_close(&end.theta.concat(), &next.theta.concat(), 1e-5);
        assert_close(&end.phi.concat(), &next.phi.concat(), 1e-5);
    }

    #[test]
    fn awkward_scarce_tables_give_a_sound_model(
        cells in prop::collection::vec((0..60_u32, 0..70_u32), 80..200), k in 2..80_usize, seed: u32,
        restarts in 1..4_usize,
    ) {
        let cells = cells.into_iter().map(|(row, column)| Cell { row, column, count: 1.0 });
        let counts = Counts::from_cells(61, 71, cells.collect()).unwrap();
        let options = Options::new(k).seed(seed).restarts(restarts);
        let model = options.fit(&counts).unwrap();
        assert_sound(&model);
        assert_eq!(model.pz_given_x.row(60), model.pz);
        assert!((0..k).all(|z| model.py_given_z.row(z)[70] == 0.0));
    }
}

#[test]
fn where_nothing_calls_for_smoothing_it_is_the_fast_method() {
    let truth = known(40, 60, 3, 6, 1);
    let scarce = drawn(&truth, 20, 1);
    let halves = table(40, 60, |x, y| scarce[x][y] / 2.0);
    let cases = [
        (drawn(&known(12, 15, 3, 6, 1), 5, 1), Options::new(3), Some(Approach::SmallTable)),
        (drawn(&truth, 400, 1), Options::new(3), Some(Approach::PlentifulCounts)),
        (halves, Options::new(3), Some(Approach::Weights)),
        (scarce.clone(), Options::new(1), None),
        (scarce.clone(), Options::new(3).beta(1.0), None),
        (scarce.clone(), Options::new(3).beta(0.8), None),
        (scarce.clone(), Options::new(3).start(start(&scarce, &truth)), None),
    ];
    for (n, options, approach) in cases {
        let mut fast = fit(&n, options.clone().method(Method::Fast));
        fast.summary.approach = approach;
        assert_eq!(fit(&n, options), fast);
    }
}

/// Groups of these sizes with no column in common, and each row's group.
fn separate_groups(sizes: &[usize], width: usize, length: usize) -> (Counts, Vec<usize>) {
    let groups: Vec<usize> = (0..sizes.len()).flat_map(|group| vec![group; sizes[group]]).collect();
    let mut generator = Xoshiro256PlusPlus::seed_from_u64(1);
    let token = |token: usize| {
        let column = groups[token / length] * width + generator.random_range(0..width);
        Cell { row: (token / length) as u32, column: column as u32, count: 1.0 }
    };
    let cells = (0..groups.len() * length).map(token).collect();
    (Counts::from_cells(groups.len(), sizes.len() * width, cells).unwrap(), groups)
}

#[test]
fn separate_groups_are_found_whatever_their_sizes() {
    let zipf: Vec<usize> = (1..=12).map(|rank| 240 / rank).collect();
    for sizes in [&[28, 4, 4, 4][..], &[1400, 200, 200, 200], &zipf, &[12; 30]] {
        let (counts, groups) = separate_groups(sizes, 10, 12);
        for (seed, method) in (1..=4).flat_map(|seed| [(seed, Method::Auto), (seed, Method::Fast)])
        {
            let options = Options::new(sizes.len()).seed(seed).method(method);
            let model = options.fit(&counts).unwrap();
            let mut topics: Vec<_> = groups
                .iter()
                .enumerate()
                .map(|(x, group)| (strongest(model.pz_given_x.row(x)).0, group))
                .collect();
            topics.sort_unstable();
            topics.dedup();
            assert!(
                topics.iter().map(|pair| pair.0).eq(0..sizes.len()),
                "{sizes:?} {seed} {method:?}"
            );
        }
    }
}

#[test]
fn real_mixtures_are_recovered_as_well_as_by_maximum_likelihood_from_the_truth() {
    for (peakedness, length) in [(2, 100), (5, 40), (12, 100)] {
        let truth = known(200, 300, 4, peakedness, 3);
        let n = drawn(&truth, length, 3);
        let error = |model: Model| -> f64 {
            let distance = |z: usize, other: usize| -> f64 {
                (0..200).map(|x| (truth.theta[x][z] - model.pz_given_x.row(x)[other]).abs()).sum()
            };
            (0..4).map(|z| (0..4).map(|other| distance(z, other)).fold(f64::MAX, f64::min)).sum()
        };
        let plain = error(fit(&n, Options::new(4).start(start(&n, &truth))));
        let automatic = error(fit(&n, Options::new(4)));
        assert!(automatic < 1.1 * plain, "{automatic} against {plain}");
    }
}

#[test]
fn short_rows_are_predicted_better_than_without_topics_where_plain_em_does_worse() {
    let truth = known(600, 400, 5, 12, 5);
    let (n, unseen) = (drawn(&truth, 6, 1), drawn(&truth, 20, 2));
    let is_seen: Vec<bool> = (0..400).map(|y| n.iter().any(|row| row[y] > 0.0)).collect();
    let unseen = table(600, 400, |x, y| if is_seen[y] { unseen[x][y] } else { 0.0 });
    let score = |options| textbook(&fit(&n, options)).objective(&unseen, 1.0);
    let plain = score(Options::new(5).method(Method::Fast));
    let (one, automatic) = (score(Options::new(1)), score(Options::new(5)));
    assert!(plain < one && one < automatic, "{plain}, {one}, {automatic}");
}

#[test]
fn the_starts_tell_real_topics_from_spare_ones() {
    let n = drawn(&known(200, 300, 3, 30, 1), 40, 1);
    let returns = |k| {
        let settings = Options::new(k).check(&counts(&n)).unwrap();
        let starts = settings.restarts();
        fit(&n, Options::new(k)).returns.unwrap().iter().filter(|&&it| it == starts).count()
    };
    assert_eq!(returns(3), 3);
    let noise = drawn(&known(200, 300, 1, 1, 1), 40, 1);
    assert!(fit(&noise, Options::new(4)).returns.unwrap().iter().all(|&count| count <= 2));
}

#[test]
fn equally_good_fits_that_differ_get_a_notice() {
    let rows = [[300., 200., 100.], [100., 200., 300.], [200., 200., 200.], [250., 200., 150.]];
    for seed in 1..=10 {
        let model = fit(&rows.map(Vec::from).into(), Options::new(2).seed(seed));
        let [FitNotice::ManyMaxima { line, topic, low, high }] = model.notices[..] else {
            panic!()
        };
        assert!(
            high - low > 0.05 && (low..=high).contains(&model.pz_given_x.row(line - 1)[topic - 1])
        );
        let blocks = [[6., 2., 0., 0.], [3., 1., 0., 0.], [0., 0., 2., 2.], [0., 0., 5., 5.]];
        assert_eq!(fit(&blocks.map(Vec::from).into(), Options::new(2).seed(seed)).notices, []);
    }
}

#[test]
fn noise_is_not_sorted_into_sharp_groups() {
    for seed in 1..=3 {
        let noise = drawn(&known(100, 200, 1, 1, seed), 60, seed);
        let model = fit(&noise, Options::new(4).seed(seed));
        let sharpness: f64 = (0..100).map(|x| strongest(model.pz_given_x.row(x)).1 / 100.0).sum();
        assert!(sharpness < 0.4, "{sharpness}");
    }
}

#[test]
fn long_rows_of_ratings_keep_their_mixtures_whatever_the_stars() {
    let seen = drawn(&known(250, 300, 6, 3, 1), 70, 1);
    for stars in [[1.0; 3], [3.0, 4.0, 5.0]] {
        let n = table(250, 300, |x, y| if seen[x][y] > 0.0 { stars[(x + y * y) % 3] } else { 0.0 });
        let model = fit(&n, Options::new(20));
        let by = smoothing(&model);
        assert!(by.row_power < 1.0, "{by:?}");
        let (objective, _) = smoothed_oracle(&n, &textbook(&model), by);
        assert_close(&[model.summary.objective], &[objective], 1e-6);
        assert!(model.summary.objectives.is_sorted());
    }
}

use plsa::model::ranking::{grouped_by_topic, top, top_columns};
use proptest::prelude::*;

use crate::support::*;

fn sorted_by_falling(count: usize, score: impl Fn(usize) -> f64) -> Vec<u32> {
    let mut order: Vec<u32> = (0..count as u32).collect();
    order.sort_by(|&a, &b| score(b as usize).total_cmp(&score(a as usize)));
    order
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn top_is_the_head_of_a_stable_sort(
        scores in prop::collection::vec((-9..9).prop_map(f64::from), 0..80), limit in 0..50_usize,
    ) {
        let mut wanted = sorted_by_falling(scores.len(), |index| scores[index]);
        wanted.truncate(limit);
        assert_eq!(top(&mut (0..).zip(scores), limit), wanted);
    }

    #[test]
    fn top_columns_follow_relevance(seed: u32, lambda in prop_oneof![Just(1.0), 0.0..1.0]) {
        let (pz, phi) = ([0.5, 0.3, 0.2], random_rows(3, 40, 1, seed));
        let py = |y: usize| (0..3).map(|z| pz[z] * phi[z][y]).sum::<f64>();
        for (found, p) in top_columns(&pz, &matrix(&phi), lambda, 7).iter().zip(&phi) {
            let relevance = |y: usize| lambda * p[y].ln() + (1.0 - lambda) * (p[y] / py(y)).ln();
            assert_eq!(found[..], sorted_by_falling(40, relevance)[..7]);
        }
    }
}

#[test]
fn a_topic_lists_no_column_that_it_does_not_use() {
    let phi = vec![vec![0.25, 0.75, 1e-30, 0.0], vec![0.0, 0.0, 1.0, 0.0]];
    for lambda in [0.5, 1.0] {
        assert_eq!(top_columns(&[0.5, 0.5], &matrix(&phi), lambda, 9), [vec![1, 0], vec![2]]);
    }
}

#[test]
fn rows_group_by_their_strongest_topic_with_empty_ones_last() {
    let shares = [0.9, 0.2, 0.6, 0.5, 0.1, 0.8, 0.2].map(|share| vec![share, 1.0 - share]);
    assert_eq!(grouped_by_topic(&matrix(&shares.into()), &[0]), [5, 2, 3, 4, 1, 6, 0]);
}

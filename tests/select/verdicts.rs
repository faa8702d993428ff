use plsa::{
    counts::Counts,
    select::{self, Verdict},
};

use super::{FIVE_BY_FOUR, planted, sweep};

fn verdict(counts: &Counts, ks: &[usize], seed: u32) -> Verdict {
    let enough = select::plan(counts, None).unwrap().enough;
    select::recommend(&sweep(counts, ks, seed), enough).unwrap().verdict
}

#[test]
fn planted_topics_are_counted() {
    for seed in 1..=2 {
        assert_eq!(verdict(&planted(1, seed), &[1, 2, 3], seed as u32), Verdict::NoStructure);
        for k in 2..=4 {
            let found = verdict(&planted(k, seed), &[k - 1, k, k + 1], seed as u32);
            assert_eq!(found, Verdict::BestK { k });
        }
    }
}

#[test]
fn a_range_that_misses_the_answer_says_so() {
    let counts = planted(4, 1);
    assert_eq!(verdict(&counts, &[1, 2, 3], 1), Verdict::StillFalling { k: 3 });
    assert_eq!(verdict(&counts, &[5, 6], 1), Verdict::AlreadyLevel { k: 5 });
    assert_eq!(verdict(&counts, &[2], 1), Verdict::OnlyOneK { k: 2 });
}

#[test]
fn a_score_that_creeps_down_to_the_end_says_so() {
    let mut scores = sweep(&planted(2, 1), &[1, 2, 3], 1);
    scores[2].sample = scores[0].sample.clone();
    scores[2].held_out_perplexity = 0.995 * scores[1].held_out_perplexity;
    let found = select::recommend(&scores, 50).unwrap().verdict;
    assert_eq!(found, Verdict::SlowlyFalling { k: 2, last: 3 });
}

#[test]
fn the_largest_k_that_a_table_can_use_is_not_still_falling() {
    let counts = Counts::from_dense(&[[50.0, 5.0], [5.0, 50.0]]).unwrap();
    assert_eq!(verdict(&counts, &[1, 2], 1), Verdict::BestK { k: 2 });
}

#[test]
fn a_few_tokens_decide_nothing() {
    let flat = Counts::from_dense(&[[3.0, 2.0], [3.0, 2.0]]).unwrap();
    assert_eq!(verdict(&flat, &[1, 2], 1), Verdict::TooLittleData { tokens: 10.0 });
    let leaning = Counts::from_dense(&[[8.0, 2.0], [2.0, 8.0]]).unwrap();
    assert_eq!(verdict(&leaning, &[1, 2], 1), Verdict::CannotDecide { k: 1, lowest: 2 });
}

#[test]
fn a_faint_structure_in_many_tokens_is_found() {
    let counts = Counts::from_dense(&[[1_030_000.0, 1e6], [1e6, 1_030_000.0]]).unwrap();
    assert_eq!(verdict(&counts, &[1, 2], 1), Verdict::BestK { k: 2 });
}

#[test]
fn default_values_of_k_suit_the_table() {
    let ks = |counts: &Counts| select::plan(counts, None).unwrap().ks;
    assert_eq!(ks(&Counts::from_dense(&FIVE_BY_FOUR).unwrap()), [1, 2, 3, 4]);
    assert_eq!(ks(&planted(2, 1)), [1, 2, 3, 4, 5, 6, 8, 10]);
    assert_eq!(select::ks_in_gap(&[10, 12, 16, 20], 16), [13, 14, 15]);
    assert!(select::ks_in_gap(&[1, 32, 48], 48).is_empty());
}

use plsa::{
    Matrix,
    counts::{Cell, Counts},
    select::{self, Basis, Suggesting, Suggestion, Task, Verdict},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{FIVE_BY_FOUR, planted, sweep};

fn suggest(counts: &Counts, seed: u32) -> Suggestion {
    Suggesting::new(counts, seed).complete()
}

fn weighted(counts: &Counts, mut weight: impl FnMut() -> f64) -> Counts {
    let cells = counts.cells().map(|cell| Cell { count: cell.count * weight(), ..cell });
    Counts::from_cells(counts.rows(), counts.columns(), cells.collect()).unwrap()
}

#[test]
fn planted_topics_are_counted_in_any_unit() {
    for k in 2..=5 {
        for unit in [1.0, 5.0, 0.37] {
            let found = suggest(&weighted(&planted(k, 1), || unit), 1);
            assert_eq!((found.best, found.basis), (k, Basis::Clear));
            assert!(found.candidates.len() == 3 && found.candidates.is_sorted());
            assert!(found.candidates.contains(&k));
        }
    }
}

#[test]
fn many_separate_groups_are_counted_exactly() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let token = |token: u32| {
        let row = token / 15;
        Cell { row, column: row % 27 * 8 + random.random_range(0..8), count: 1.0 }
    };
    let counts = Counts::from_cells(540, 27 * 8, (0..540 * 15).map(token).collect()).unwrap();
    assert_eq!(suggest(&counts, 1).best, 27);
}

#[test]
fn lumps_are_not_taken_for_structure() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for seed in 1..=3 {
        let flat = planted(1, seed.into());
        let uneven = weighted(&flat, || (1.0 / random.random_range(0.02..1.0_f64)).floor());
        assert!(!suggest(&flat, seed).lumpy);
        for counts in [weighted(&flat, || 5.0), uneven] {
            let found = suggest(&counts, seed);
            assert_eq!((found.best, found.basis, found.lumpy), (1, Basis::NoStructure, true));
            let fooled = select::recommend(&sweep(&counts, &[1, 4], seed), 50).unwrap();
            let verdict = fooled.without_lumps(&[1, 4], &found).verdict;
            assert_eq!(verdict, Verdict::Lumps { k: 1, favoured: 4 });
        }
    }
}

#[test]
fn tiny_tables_get_an_answer_too() {
    let best = |rows: &[&[f64]]| suggest(&Counts::from_dense(rows).unwrap(), 1).best;
    assert_eq!(suggest(&Counts::from_dense(&FIVE_BY_FOUR).unwrap(), 1).candidates, [1, 2, 3]);
    assert_eq!(best(&FIVE_BY_FOUR.each_ref().map(|row| &row[..])), 2);
    assert_eq!(best(&[&[1200.0, 800.0], &[900.0, 1100.0]]), 1);
    assert_eq!([best(&[&[7.0]]), best(&[&[0.5, 2.0]]), best(&[&[1.0, 0.0], &[0.0, 1.0]])], [1; 3]);
}

#[test]
fn a_few_long_rows_are_enough() {
    let share = |x: usize, y: usize| if y / 10 == x % 3 { 20.0 } else { 2.0 };
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut count =
        |mean: f64| (0..400).filter(|_| random.random_bool(mean / 400.0)).count() as f64;
    let rows: Vec<Vec<f64>> =
        (0..6).map(|x| (0..30).map(|y| count(share(x, y))).collect()).collect();
    assert_eq!(suggest(&Counts::from_dense(&rows).unwrap(), 1).best, 3);
}

#[test]
fn flows_share_out_the_counts_between_two_fits() {
    let coarse = Matrix { rows: 2, columns: 1, data: vec![1.0, 1.0] };
    let fine = Matrix { rows: 2, columns: 2, data: vec![1.0, 0.0, 0.5, 0.5] };
    assert_eq!(select::topic_flows(&[0.25, 0.75], &coarse, &fine).data, [0.625, 0.375]);
}

//! Sizes at which the reader changes its ways, or refuses.

use plsa::counts::{Cell, Counts, CountsError, MAX_SIDE};
use plsa::read::{ReadError, ReadOptions, read};

#[test]
fn a_log_of_millions_of_lines_adds_up() {
    let text = format!("user,item\n{}", "b,y\na,x\nb,x\nb,y\n".repeat(1_100_000));
    let (table, _) = read(&text, &ReadOptions::default()).unwrap();
    assert_eq!(table.counts.to_dense(), [[2.2e6, 1.1e6], [0.0, 1.1e6]]);
}

#[test]
fn a_return_finds_its_purchase_millions_of_lines_away() {
    let text = format!("user,item,qty\nb,y,-2\n{}a,x,-7\nb,y,5\n", "a,x,1\n".repeat(4_100_000));
    let options = ReadOptions { subtract_negatives: true, ..ReadOptions::default() };
    let (table, _) = read(&text, &options).unwrap();
    assert_eq!(table.counts.to_dense(), [[3.0, 0.0], [0.0, 4_099_993.0]]);
}

#[test]
fn too_many_rows_are_refused() {
    let text = format!("{}1 0:1\n", "0\n".repeat(MAX_SIDE));
    let too_large = CountsError::TableTooLarge { limit: MAX_SIDE };
    assert_eq!(read(&text, &ReadOptions::default()), Err(ReadError::Counts(too_large.clone())));
    let cell = Cell { row: 0, column: 0, count: 1.0 };
    assert_eq!(Counts::from_cells(usize::MAX, 1, vec![cell]), Err(too_large));
}

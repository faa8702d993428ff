#![cfg(feature = "select")]

use plsa::{
    counts::Counts,
    inspect::{likeliest_topic, rows_with_column, top_rows, unseen::likeliest_unseen},
    model::Matrix,
};

#[test]
fn rows_that_belong_alike_are_ordered_by_how_much_of_the_topic_they_hold() {
    let pz_given_x = [1.0, 0.999, 0.6, 0.7, 0.001];
    let px_given_z = [0.1, 0.2, 0.69, 0.0, 0.01];
    assert_eq!(top_rows(&pz_given_x, &px_given_z, 9), [1, 0, 2]);
}

#[test]
fn a_column_lists_only_the_rows_that_have_it() {
    let counts = Counts::from_dense(&[[1.0, 2.0], [4.0, 0.0], [0.0, 5.0], [0.0, 2.0]]).unwrap();
    assert_eq!(rows_with_column(&counts, 1, 9), [(2, 5.0), (0, 2.0), (3, 2.0)]);
    assert_eq!(rows_with_column(&counts, 7, 9), []);
}

#[test]
fn one_word_changes_topic_with_its_row() {
    let bank = [0.25, 0.125];
    assert_eq!(likeliest_topic(&[0.6, 0.4], &bank), Some((0, 0.15 / 0.2)));
    assert_eq!(likeliest_topic(&[0.125, 0.875], &bank), Some((1, 7.0 / 9.0)));
    assert_eq!(likeliest_topic(&[1.0, 0.0], &[0.0, 0.5]), None);
}

#[test]
fn the_likeliest_unseen_columns_come_with_their_probability_and_topic() {
    let data = vec![0.5, 0.25, 0.25, 0.0, 0.0, 0.0, 0.25, 0.75, 0.0, 0.0];
    let py_given_z = Matrix { rows: 2, columns: 5, data };
    let found = likeliest_unseen(&[0.75, 0.25], &py_given_z, [0].into_iter(), 9);
    let found: Vec<_> = found.iter().map(|it| (it.column, it.probability, it.topic)).collect();
    assert_eq!(found, [(2, 0.375, 0), (1, 0.25, 0)]);
    assert_eq!(likeliest_unseen(&[0.25, 0.75], &py_given_z, [].into_iter(), 1)[0].topic, 1);
}

#![cfg(feature = "select")]

use plsa::{
    counts::Counts,
    inspect::{group_means, likeliest_topic, rows_with_column, top_rows},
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
fn group_means_leave_out_rows_without_a_group() {
    let data = vec![1.0, 0.0, 0.5, 0.5, 0.0, 1.0, 0.25, 0.75];
    let means = group_means(&Matrix { rows: 4, columns: 2, data }, &[0, 0, u32::MAX, 1], 2);
    assert_eq!(means.data, [0.75, 0.25, 0.25, 0.75]);
}

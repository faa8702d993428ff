#![cfg(feature = "select")]

use plsa::{
    inspect::groups::{Breakdown, DateOrder, Scale, Share, break_down},
    model::Matrix,
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use rand_distr::{Beta, Distribution};

/// Row x has the share x / rows of the one topic that matters.
fn by(values: &[&str], order: Option<DateOrder>) -> Breakdown {
    let rows = values.len();
    let data = (0..rows).map(|x| x as f64 / rows as f64).collect();
    let values: Vec<String> = values.iter().map(|&value| value.into()).collect();
    break_down(&Matrix { rows, columns: 1, data }, &values, &[], order)
}

fn sizes(breakdown: &Breakdown) -> Vec<(&str, usize)> {
    breakdown.groups.iter().map(|group| (group.label.as_str(), group.size)).collect()
}

#[test]
fn categories_have_their_means_and_leave_out_blanks() {
    let found = by(&["left", "right", "", " left "], None);
    assert_eq!((found.scale, found.left_out), (Scale::Categories, 1));
    assert_eq!(sizes(&found), [("left", 2), ("right", 1)]);
    assert_eq!(found.groups[0].shares[0].mean, 0.375);
    assert_eq!(by(&["1", "0", "1"], None).scale, Scale::Categories);
}

#[test]
fn bands_stand_in_the_order_of_their_numbers() {
    let found = by(&["100-124K", "15-24K", "250K+", "Under 15K", "15-24K"], None);
    assert_eq!(sizes(&found), [("Under 15K", 1), ("15-24K", 2), ("100-124K", 1), ("250K+", 1)]);
    let found = by(&["$100,000 or more", "$25,000 to $99,999"], None);
    assert_eq!(found.groups[0].label, "$25,000 to $99,999");
}

#[test]
fn every_usual_spelling_gives_the_same_months() {
    let spellings = [
        ["2008-09-15", "2008-12-01"],
        ["2008/9/15 10:30", "2008/12/1 09:00"],
        ["2008-09-15T10:30:00Z", "2008-12-01T09:00:00Z"],
        ["20080915", "20081201"],
        ["15/09/2008", "01/12/2008"],
        ["9/15/08", "12/1/08"],
        ["15.09.2008", "1.12.2008"],
        ["15 September 2008", "1 Dec 2008"],
        ["15-Sep-08", "1-Dec-08"],
        ["Sep 15, 2008", "December 1, 2008"],
        ["Mon, 15 Sep 2008 10:30:00 +0200", "Mon, 1 Dec 2008 09:00:00 GMT"],
        ["Mon Sep 15 10:30:00 +0000 2008", "Mon Dec 01 09:00:00 +0000 2008"],
        ["2008年9月15日", "2008年12月1日"],
        ["2008-09", "2008-12"],
        ["Sep 2008", "December 2008"],
    ];
    for spelling in spellings {
        let found = by(&spelling, None);
        let ends = [found.groups.first(), found.groups.last()].map(|it| &it.unwrap().label[..7]);
        assert_eq!(ends, ["2008-09", "2008-12"], "{spelling:?}");
    }
}

#[test]
fn an_ambiguous_day_and_month_is_asked_about() {
    let values = ["01/01/2024", "03/04/2024"];
    let open = by(&values, None);
    assert_eq!((open.ambiguous.as_deref(), open.groups.len()), (Some("03/04/2024"), 0));
    let last = |order| by(&values, Some(order)).groups.pop().unwrap().label;
    assert_eq!(last(DateOrder::DayFirst), "2024-04");
    assert_eq!(last(DateOrder::MonthFirst), "2024-03-04");
}

#[test]
fn spans_of_time_suit_the_range_and_keep_their_gaps() {
    let years = by(&["1990", "1993", "1990"], None);
    assert_eq!(sizes(&years), [("1990", 2), ("1991", 0), ("1992", 0), ("1993", 1)]);
    let century: Vec<String> = (1900..2000).map(|year| year.to_string()).collect();
    let decades = by(&century.iter().map(String::as_str).collect::<Vec<_>>(), None);
    assert_eq!((decades.groups.len(), sizes(&decades)[0]), (20, ("1900–1904", 5)));
}

#[test]
fn numbers_fall_into_ranges_of_equal_size_in_their_own_order() {
    let numbers: Vec<String> = (1..=200).rev().map(|number| format!("{number},5")).collect();
    let found = by(&numbers.iter().map(String::as_str).collect::<Vec<_>>(), None);
    assert_eq!((found.scale, sizes(&found)[0]), (Scale::Numbers, ("1,5–10,5", 10)));
    let amounts = by(&["900", "1,200", "30", "12,000"], None);
    assert_eq!(sizes(&amounts), [("30", 1), ("900", 1), ("1,200", 1), ("12,000", 1)]);
}

#[test]
fn the_interval_covers_the_true_mean_about_95_times_in_100() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    // From a rare topic that few rows have much of, to an even mixture.
    for (a, b) in [(0.02, 0.98), (0.1, 1.9), (0.2, 0.2), (1.0, 4.0), (5.0, 5.0)] {
        let shares = Beta::new(a, b).unwrap();
        for rows in [3, 10, 30, 300] {
            let covers = |_: &u32| {
                let sample: Vec<f64> = shares.sample_iter(&mut random).take(rows).collect();
                let Share { low, high, .. } = Share::of(&sample).unwrap();
                (low..=high).contains(&(a / (a + b)))
            };
            let coverage = (0..2000).filter(covers).count() as f64 / 2000.0;
            println!("Beta({a}, {b}), {rows} rows: {coverage}");
            assert!(
                coverage > 0.93 && (rows < 300 || coverage < 0.98),
                "{a} {b} {rows} {coverage}"
            );
        }
    }
}

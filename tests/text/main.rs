#![cfg(feature = "text")]

mod cleaning;
mod counting;
mod forms;
mod languages;
mod places;
mod wishes;

use plsa::text::{CountedWords, WordOptions, count_words, find_words};
use serde_json::Value;

/// Options as JavaScript would give them.
fn options(json: serde_json::Value) -> WordOptions {
    serde_json::from_value(json).unwrap()
}

fn words(text: &str, json: Value) -> Vec<String> {
    find_words(text, &options(json), None).unwrap().into_iter().map(|found| found.word).collect()
}

/// Also checks that the resolved options give the same table again.
fn count(documents: &[impl AsRef<str>], json: Value) -> CountedWords {
    let counted = count_words(documents, &options(json), None).unwrap();
    assert_eq!(count_words(documents, &counted.options, None).unwrap().table, counted.table);
    counted
}

/// The columns in order, as "cat:2 dog:1".
fn totals(documents: &[impl AsRef<str>], json: Value) -> String {
    let table = count(documents, json).table;
    let columns = table.column_labels.iter().zip(table.counts.column_totals());
    columns.map(|(word, total)| format!("{word}:{total}")).collect::<Vec<_>>().join(" ")
}

fn seeded() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

//! Every file in `fixtures/tables` reads as `fixtures/tables.json` says.
#![cfg(feature = "files")]

use plsa::files::{FileOptions, decode};
use plsa::read::{ReadOptions, read};
use serde_json::{Value, json};

#[test]
fn fixtures_read_as_described() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");
    let cases: Value = serde_json::from_str(include_str!("fixtures/tables.json")).unwrap();
    for (name, case) in cases.as_object().unwrap() {
        let bytes = std::fs::read(format!("{folder}/tables/{name}")).unwrap();
        let text = decode(bytes, &FileOptions::default()).unwrap().text;
        let result = read(&text, &ReadOptions::default());
        if let Some(place) = case["error"].as_object() {
            let error = json!(result.expect_err(name));
            place.iter().for_each(|(key, value)| assert_eq!(&error[key], value, "{name}"));
            continue;
        }
        let (table, report) = result.unwrap_or_else(|error| panic!("{name}: {error}"));
        let counts: Vec<Vec<f64>> = serde_json::from_value(case["counts"].clone()).unwrap();
        assert_eq!(table.counts.to_dense(), counts, "{name}");
        for (side, labels) in [("rows", table.row_labels), ("columns", table.column_labels)] {
            assert!(case[side].is_null() || case[side] == json!(labels), "{name}: {labels:?}");
        }
        let codes: Vec<Value> = report.notices.iter().map(|notice| json!(notice.code)).collect();
        assert!(case["notice"].is_null() || codes.contains(&case["notice"]), "{name}: {codes:?}");
    }
}

#![cfg(feature = "text")]

mod counting;
mod places;

use plsa::text::WordOptions;

/// Options as JavaScript would give them.
fn options(json: serde_json::Value) -> WordOptions {
    serde_json::from_value(json).unwrap()
}

fn seeded() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

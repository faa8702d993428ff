use plsa::em::Options;
use serde_json::{Map, Value, from_value};

use crate::{oracle::Table, support::*};

#[test]
fn the_defaults_reach_every_known_fit_from_any_seed() {
    let cases: Map<String, Value> =
        serde_json::from_str(include_str!("../fixtures/fits.json")).unwrap();
    let seeds = std::env::var("PLSA_SEEDS").map_or(60, |seeds| seeds.parse().unwrap());
    for case in cases.values() {
        let known = |name: &str| from_value::<Table>(case[name].clone()).ok();
        let (n, k) = (known("counts").unwrap(), case["k"].as_u64().unwrap() as usize);
        for (seed, method) in (0..seeds).flat_map(|seed| METHODS.map(|method| (seed, method))) {
            let model = fit(&n, Options::new(k).seed(seed).method(method));
            let log_likelihood = case["logLikelihood"].as_f64().unwrap();
            assert_close(&[model.summary.log_likelihood], &[log_likelihood], 1e-3);
            assert!(model.summary.converged());
            let Ok(pz) = from_value::<Vec<f64>>(case["pz"].clone()) else { continue };
            assert_close(&model.pz, &pz, 1e-3);
            assert_close(&model.px_given_z.data, &known("pxGivenZ").unwrap().concat(), 1e-3);
            assert_close(&model.py_given_z.data, &known("pyGivenZ").unwrap().concat(), 1e-3);
            assert_close(&model.pz_given_x.data, &known("pzGivenX").unwrap().concat(), 1e-3);
            assert_close(&model.pz_given_y.data, &known("pzGivenY").unwrap().concat(), 1e-3);
        }
    }
}

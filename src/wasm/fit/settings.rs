use js_sys::{Array, Object};
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::from_value;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    counts::Counts,
    em::{Factors, FitError, MAX_ITERATIONS, MAX_K, MAX_RESTARTS, Options, Settings},
    wasm::convert::{MatrixData, from_js, thrown},
};

#[wasm_bindgen(typescript_custom_section)]
const FIT_SETTINGS: &str = "export interface FitSettings extends Options {}";

/// The start as tables. In TypeScript this merges with the line above, to hold every option.
#[derive(Deserialize, Tsify)]
pub struct FitSettings {
    #[tsify(optional)]
    start: Option<StartData>,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StartData {
    pz_given_x: MatrixData,
    py_given_z: MatrixData,
}

pub fn draw_seed() -> Result<u32, JsValue> {
    getrandom::u32().map_err(|error| JsError::new(&error.to_string()).into())
}

pub fn checked_settings(settings: &Ts<FitSettings>, counts: &Counts) -> Result<Settings, JsValue> {
    let mut options = options_from_js(settings)?;
    if let Some(StartData { pz_given_x, py_given_z }) = from_js(settings)?.start {
        let start = Factors::from_tables(counts, options.k, &pz_given_x.into(), &py_given_z.into());
        options.start = Some(start.map_err(thrown)?);
    }
    options.check(counts).map_err(thrown)
}

/// Null and undefined mean the default, which for the seed is a fresh one.
pub fn options_from_js(settings: &Ts<FitSettings>) -> Result<Options, JsValue> {
    let entries = Array::of1(&Array::of2(&"seed".into(), &draw_seed()?.into()));
    for entry in Object::entries(&settings.js_value().into()) {
        let [name, value] = [0, 1].map(|index| entry.unchecked_ref::<Array>().get(index));
        if value.is_null_or_undefined() {
            continue;
        }
        // Each by itself first, so that a value of the wrong type gets its setting's own error.
        if let Err(error) = read_entries(&Array::of1(&entry)) {
            let own = name.as_string().and_then(|name| refusal_of(&name));
            return Err(own.unwrap_or(error));
        }
        entries.push(&entry);
    }
    read_entries(&entries)
}

fn read_entries(entries: &Array) -> Result<Options, JsValue> {
    Ok(from_value(Object::from_entries(entries)?.into())?)
}

/// What Rust's types rule out, and JavaScript can still ask for.
#[derive(Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum SettingError {
    BadSeed { limit: u32 },
    BadMethod,
}

/// The error for a setting whose value is not even of its type.
fn refusal_of(name: &str) -> Option<JsValue> {
    Some(thrown(match name {
        "seed" => return Some(thrown(SettingError::BadSeed { limit: u32::MAX })),
        "method" => return Some(thrown(SettingError::BadMethod)),
        "k" => FitError::BadK { limit: MAX_K },
        "restarts" => FitError::BadRestarts { limit: MAX_RESTARTS },
        "maxIterations" => FitError::BadMaxIterations { limit: MAX_ITERATIONS },
        "tolerance" => FitError::BadTolerance,
        "absoluteTolerance" => FitError::BadAbsoluteTolerance,
        "beta" => FitError::BadBeta,
        "background" => FitError::BadBackground,
        "seedColumns" => FitError::BadSeedColumns,
        _ => return None,
    }))
}

use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::{
    counts::Counts,
    em::{Factors, FitError, Method, Options, Settings},
    wasm::convert::{FromJs, MatrixData, field, matrix_field},
};

/// The fields stay JavaScript values until they are checked, so that any mistake gets a code.
#[derive(Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct FitSettings {
    #[tsify(type = "number")]
    k: JsValue,
    #[tsify(type = "number")]
    seed: JsValue,
    #[tsify(type = "Method")]
    method: JsValue,
    #[tsify(type = "number")]
    restarts: JsValue,
    #[tsify(type = "number")]
    max_iterations: JsValue,
    #[tsify(type = "number")]
    tolerance: JsValue,
    #[tsify(type = "number")]
    absolute_tolerance: JsValue,
    #[tsify(type = "number")]
    beta: JsValue,
    start: Option<StartData>,
}

#[derive(Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StartData {
    pz_given_x: MatrixData,
    py_given_z: MatrixData,
}

impl FromJs for FitSettings {
    fn read(value: JsValue) -> Result<Self, JsValue> {
        let start = &field(&value, "start");
        let tables = || -> Result<_, JsValue> {
            Ok(StartData {
                pz_given_x: matrix_field(start, "pzGivenX")?,
                py_given_z: matrix_field(start, "pyGivenZ")?,
            })
        };
        Ok(Self {
            k: field(&value, "k"),
            seed: field(&value, "seed"),
            method: field(&value, "method"),
            restarts: field(&value, "restarts"),
            max_iterations: field(&value, "maxIterations"),
            tolerance: field(&value, "tolerance"),
            absolute_tolerance: field(&value, "absoluteTolerance"),
            beta: field(&value, "beta"),
            start: (!start.is_null_or_undefined()).then(tables).transpose()?,
        })
    }
}

/// `None` if the value was left out. What is not a number becomes NaN, which no setting allows.
pub fn number(value: &JsValue) -> Option<f64> {
    (!value.is_null_or_undefined()).then(|| value.as_f64().unwrap_or(f64::NAN))
}

fn exactly_u32(number: f64) -> Option<u32> {
    Some(number as u32).filter(|&whole| f64::from(whole) == number)
}

/// What is not a whole number becomes one above every limit.
pub fn whole(value: &JsValue) -> Option<usize> {
    number(value).map(|number| exactly_u32(number).unwrap_or(u32::MAX) as usize)
}

/// The seed given, or else a fresh one.
pub fn seed(value: &JsValue) -> Result<u32, FitError> {
    let seed = number(value).map_or_else(|| getrandom::u32().ok(), exactly_u32);
    seed.ok_or(FitError::BadSeed { limit: u32::MAX })
}

impl FitSettings {
    pub fn check(self, counts: &Counts) -> Result<Settings, FitError> {
        let k = whole(&self.k).unwrap_or(0);
        let method = match self.method.as_string().as_deref() {
            Some("fast") => Method::Fast,
            Some("em") => Method::Em,
            _ if self.method.is_null_or_undefined() => Method::default(),
            _ => return Err(FitError::BadMethod),
        };
        let start = self.start.map(|start| {
            Factors::from_tables(counts, k, &start.pz_given_x.into(), &start.py_given_z.into())
        });
        let options = Options {
            k,
            seed: seed(&self.seed)?,
            method,
            restarts: whole(&self.restarts),
            max_iterations: whole(&self.max_iterations),
            tolerance: number(&self.tolerance),
            absolute_tolerance: number(&self.absolute_tolerance),
            beta: number(&self.beta).unwrap_or(1.0),
            start: start.transpose()?,
            trace: true,
        };
        options.check(counts)
    }
}

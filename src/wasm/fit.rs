//! Binds `fit`.

use js_sys::Uint32Array;
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{MatrixData, SparseCounts, counts_from_js, from_js, thrown, to_js};
use crate::{
    counts::Counts,
    em::{self, Factors, FitError, FitNotice, Method, Options, Search, Settings, Stop},
    model::{Matrix, Model, ranking},
};

const TOP_COLUMNS: usize = 50;
/// In non-zero cells times topics.
const WORK_AT_A_TIME: usize = 500_000;

/// The fields stay JavaScript values until they are checked, so that any mistake gets a code.
#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct FitSettings {
    #[serde(with = "preserve")]
    #[tsify(type = "number")]
    k: JsValue,
    #[serde(with = "preserve")]
    #[tsify(type = "number")]
    seed: JsValue,
    #[serde(with = "preserve")]
    #[tsify(type = "Method")]
    method: JsValue,
    #[serde(with = "preserve")]
    #[tsify(type = "number")]
    restarts: JsValue,
    #[serde(with = "preserve")]
    #[tsify(type = "number")]
    max_iterations: JsValue,
    #[serde(with = "preserve")]
    #[tsify(type = "number")]
    tolerance: JsValue,
    #[serde(with = "preserve")]
    #[tsify(type = "number")]
    absolute_tolerance: JsValue,
    #[serde(with = "preserve")]
    #[tsify(type = "number")]
    beta: JsValue,
    start: Option<StartData>,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StartData {
    pz_given_x: MatrixData,
    py_given_z: MatrixData,
}

/// `None` if the value was left out. What is not a number becomes NaN, which no setting allows.
fn number(value: &JsValue) -> Option<f64> {
    (!value.is_null_or_undefined()).then(|| value.as_f64().unwrap_or(f64::NAN))
}

fn exactly_u32(number: f64) -> Option<u32> {
    Some(number as u32).filter(|&whole| f64::from(whole) == number)
}

/// What is not a whole number becomes one above every limit.
fn whole(value: &JsValue) -> Option<usize> {
    number(value).map(|number| exactly_u32(number).unwrap_or(u32::MAX) as usize)
}

impl FitSettings {
    pub fn check(self, counts: &Counts) -> Result<Settings, FitError> {
        let k = whole(&self.k).unwrap_or(0);
        let seed = match number(&self.seed) {
            Some(seed) => exactly_u32(seed),
            None => draw_seed(),
        };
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
            seed: seed.ok_or(FitError::BadSeed { limit: u32::MAX })?,
            method,
            restarts: whole(&self.restarts),
            max_iterations: whole(&self.max_iterations),
            tolerance: number(&self.tolerance),
            absolute_tolerance: number(&self.absolute_tolerance),
            beta: number(&self.beta).unwrap_or(1.0),
            start: start.transpose()?,
        };
        options.check(counts)
    }
}

/// A fitted model, with the orders that views show it in.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ModelData {
    pz: Vec<f64>,
    px_given_z: MatrixData,
    py_given_z: MatrixData,
    pz_given_x: MatrixData,
    pz_given_y: MatrixData,
    log_likelihood: f64,
    perplexity: f64,
    /// What the fit maximised: the log-likelihood, or its tempered form when beta is below 1.
    objective: f64,
    iterations: usize,
    converged: bool,
    stop: Stop,
    /// From iteration 0.
    log_likelihoods: Vec<f64>,
    k: usize,
    seed: u32,
    method: Method,
    beta: f64,
    restarts: usize,
    /// Rises with every change to the numbers that a seed gives.
    revision: u32,
    notices: Vec<FitNotice>,
    empty_rows: Vec<u32>,
    empty_columns: Vec<u32>,
    /// Grouped by strongest topic, then by its falling share; empty ones last.
    #[serde(with = "preserve")]
    row_order: Uint32Array,
    #[serde(with = "preserve")]
    column_order: Uint32Array,
    /// For each topic, up to 50 columns by falling P(y|z).
    top_columns: Vec<Vec<u32>>,
}

impl ModelData {
    pub fn new(model: Model, settings: &Settings) -> Self {
        let grouped = |shares, empty| ranking::grouped_by_topic(shares, empty)[..].into();
        Self {
            row_order: grouped(&model.pz_given_x, &model.empty_rows),
            column_order: grouped(&model.pz_given_y, &model.empty_columns),
            top_columns: ranking::top_columns(&model.pz, &model.py_given_z, 1.0, TOP_COLUMNS),
            pz: model.pz,
            px_given_z: model.px_given_z.into(),
            py_given_z: model.py_given_z.into(),
            pz_given_x: model.pz_given_x.into(),
            pz_given_y: model.pz_given_y.into(),
            log_likelihood: model.summary.log_likelihood,
            perplexity: model.summary.perplexity,
            objective: model.summary.objective,
            iterations: model.summary.iterations,
            converged: model.summary.converged(),
            stop: model.summary.stop,
            log_likelihoods: model.summary.log_likelihoods,
            k: settings.k(),
            seed: settings.seed(),
            method: settings.method(),
            beta: settings.beta(),
            restarts: settings.restarts(),
            revision: em::REVISION,
            notices: model.notices,
            empty_rows: model.empty_rows,
            empty_columns: model.empty_columns,
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FitProgress {
    iteration: usize,
    log_likelihood: f64,
    /// Counted from 1.
    start: usize,
    starts: usize,
}

/// A fit in progress, which JavaScript advances so that it can report and be cancelled.
#[wasm_bindgen]
pub struct Fitting {
    counts: Counts,
    search: Search,
}

#[wasm_bindgen]
impl Fitting {
    /// Takes on part number `part` of the starts, split evenly into `parts`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        counts: &Ts<SparseCounts>,
        settings: &Ts<FitSettings>,
        part: usize,
        parts: usize,
    ) -> Result<Fitting, JsValue> {
        let counts = counts_from_js(counts)?;
        let settings = from_js(settings)?.check(&counts).map_err(thrown)?;
        let first = |part| part * settings.restarts() / parts.max(1);
        let search = Search::over(&counts, &settings, first(part)..first(part + 1));
        Ok(Self { counts, search })
    }

    /// Works for a millisecond or so, and at least one iteration. Returns nothing once finished.
    pub fn advance(&mut self) -> Result<Option<Ts<FitProgress>>, JsValue> {
        let work = self.counts.non_zeros().saturating_mul(self.search.run().settings().k());
        if !(0..=WORK_AT_A_TIME / work.max(1_000)).all(|_| self.search.step(&self.counts)) {
            return Ok(None);
        }
        let run = self.search.run();
        let progress = FitProgress {
            iteration: run.iteration(),
            log_likelihood: run.log_likelihood(),
            start: run.start() + 1,
            starts: run.settings().restarts(),
        };
        to_js(&progress).map(Some)
    }

    pub fn finish(self) -> Result<Ts<ModelData>, JsValue> {
        let run = self.search.into_best();
        let settings = run.settings().clone();
        to_js(&ModelData::new(run.into_model(&self.counts), &settings))
    }
}

/// A fresh seed from the system's source of randomness.
#[wasm_bindgen(js_name = drawSeed)]
pub fn draw_seed() -> Option<u32> {
    getrandom::u32().ok()
}

impl From<Matrix> for MatrixData {
    fn from(Matrix { rows, columns, data }: Matrix) -> Self {
        Self { rows, columns, data: data[..].into() }
    }
}

impl From<MatrixData> for Matrix {
    fn from(MatrixData { rows, columns, data }: MatrixData) -> Self {
        Self { rows, columns, data: data.to_vec() }
    }
}

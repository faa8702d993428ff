//! Binds `fit`.

use js_sys::{Function, Uint32Array};
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{MatrixData, SparseCounts, counts_from_js, from_js, thrown, to_js};
use crate::{
    counts::Counts,
    em::{self, Factors, FitError, FitNotice, Method, Options, Run, Settings, Stop},
    model::{Matrix, Model, ranking},
};

const TOP_COLUMNS: usize = 50;

/// The fields stay JavaScript values until they are checked, so that any mistake gets a code.
#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct FitSettings {
    #[serde(with = "preserve")]
    #[tsify(type = "number | undefined")]
    k: JsValue,
    #[serde(with = "preserve")]
    #[tsify(type = "number | undefined")]
    seed: JsValue,
    #[serde(with = "preserve")]
    #[tsify(type = "Method | undefined")]
    method: JsValue,
    #[serde(with = "preserve")]
    #[tsify(type = "number | undefined")]
    restarts: JsValue,
    #[serde(with = "preserve")]
    #[tsify(type = "number | undefined")]
    max_iterations: JsValue,
    #[serde(with = "preserve")]
    #[tsify(type = "number | undefined")]
    tolerance: JsValue,
    #[serde(with = "preserve")]
    #[tsify(type = "number | undefined")]
    absolute_tolerance: JsValue,
    #[serde(with = "preserve")]
    #[tsify(type = "number | undefined")]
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
            None => getrandom::u32().ok(),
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

/// Fits a model, and calls `report` after every iteration.
#[wasm_bindgen]
pub fn fit(
    counts: &Ts<SparseCounts>,
    settings: &Ts<FitSettings>,
    #[wasm_bindgen(unchecked_param_type = "(progress: FitProgress) => void")] report: &Function,
) -> Result<Ts<ModelData>, JsValue> {
    let counts = counts_from_js(counts)?;
    let settings = from_js(settings)?.check(&counts).map_err(thrown)?;
    let starts = settings.restarts();
    let mut watch = |run: &Run| {
        let (iteration, log_likelihood) = (run.iteration(), run.log_likelihood());
        let progress = FitProgress { iteration, log_likelihood, start: run.start() + 1, starts };
        // Progress is a courtesy: a failure to report it must not lose the fit.
        let _ = to_js(&progress).and_then(|it| report.call1(&JsValue::NULL, &it.js_value()));
    };
    let model = em::best_run(&counts, &settings, 0..starts, &mut watch).into_model(&counts);
    to_js(&ModelData::new(model, &settings))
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

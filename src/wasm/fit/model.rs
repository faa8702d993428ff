use js_sys::Uint32Array;
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::Tsify;

use crate::{
    em::{self, Method, Options, Settings},
    model::{Approach, FitNotice, Matrix, Model, Stop, ranking},
    wasm::convert::MatrixData,
};

const TOP_COLUMNS: usize = 50;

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
    /// What the fit maximised: the log-likelihood, or its tempered or smoothed form.
    objective: f64,
    iterations: usize,
    converged: bool,
    stop: Stop,
    /// From iteration 0.
    log_likelihoods: Vec<f64>,
    /// Likewise. They never fall.
    objectives: Vec<f64>,
    /// What the automatic method chose, and why. `explain` words it.
    #[serde(skip_serializing_if = "Option::is_none")]
    approach: Option<Approach>,
    /// For each topic, how many of the `restarts` found it too, where they were compared.
    #[serde(skip_serializing_if = "Option::is_none")]
    returns: Option<Vec<usize>>,
    /// The lambda at which to rank columns by relevance for reading.
    relevance: f64,
    settings: Options,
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
    /// Likewise by relevance, at the lambda `relevance`: the order for reading.
    relevant_columns: Vec<Vec<u32>>,
}

impl ModelData {
    pub fn new(model: Model, settings: &Settings) -> Self {
        let counts = settings.counts();
        let grouped = |shares, empty| ranking::grouped_by_topic(shares, empty)[..].into();
        let row_length = counts.total() / (counts.rows() - model.empty_rows.len()) as f64;
        let relevance =
            if settings.is_smoothed() { ranking::suitable_lambda(row_length) } else { 1.0 };
        let ranked =
            |lambda| ranking::top_columns(&model.pz, &model.py_given_z, lambda, TOP_COLUMNS);
        let top_columns = ranked(1.0);
        Self {
            relevance,
            row_order: grouped(&model.pz_given_x, &model.empty_rows),
            column_order: grouped(&model.pz_given_y, &model.empty_columns),
            relevant_columns: if relevance < 1.0 { ranked(relevance) } else { top_columns.clone() },
            top_columns,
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
            objectives: model.summary.objectives,
            approach: model.summary.approach,
            returns: model.returns,
            settings: settings.options().clone(),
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

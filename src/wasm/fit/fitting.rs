use js_sys::Function;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{FitSettings, ModelData, checked_settings, settings};
use crate::{
    counts::Counts,
    em::Search,
    wasm::convert::{SparseCounts, counts_from_js, report_fraction, to_js},
};

/// In non-zero cells times topics.
const WORK_AT_A_TIME: usize = 500_000;
/// Likewise. A smaller start is over before its progress could be shown.
const LONG_START: usize = 10_000_000;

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
    report_start: Box<dyn Fn(f64)>,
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
        on_starting: Function,
    ) -> Result<Fitting, JsValue> {
        let counts = counts_from_js(counts)?;
        let settings = checked_settings(settings, &counts)?;
        let is_long = counts.non_zeros().saturating_mul(settings.k()) >= LONG_START;
        let report_start = Box::new(move |fraction: f64| {
            if is_long {
                report_fraction(&on_starting, fraction);
            }
        });
        let starts = settings.share_of_starts(part, parts);
        let search = Search::over(&counts, &settings, starts, &report_start);
        Ok(Self { counts, search, report_start })
    }

    /// Works for a millisecond or so, and at least one iteration. Returns nothing once finished.
    pub fn advance(&mut self) -> Result<Option<Ts<FitProgress>>, JsValue> {
        let work = self.counts.non_zeros().saturating_mul(self.search.run().settings().k());
        let step = |_| self.search.step_reporting(&self.counts, &self.report_start);
        if !(0..=WORK_AT_A_TIME / work.max(1_000)).all(step) {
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
pub fn draw_seed() -> Result<u32, JsValue> {
    settings::draw_seed()
}

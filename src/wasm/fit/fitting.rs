use js_sys::Function;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{FitSettings, ModelData, checked_settings, settings};
use crate::{
    em::{self, Progress, Settings},
    wasm::convert::{SparseCounts, counts_from_js, report_fraction, to_js},
};

/// In non-zero cells times topics.
const WORK_AT_A_TIME: usize = 500_000;
/// Likewise. A smaller start is over before its progress could be shown.
const LONG_START: usize = 10_000_000;
/// Likewise. Smaller starts are over before another worker is ready.
const WORTH_SHARING: usize = 1_000_000;
/// In parameters. A draft takes several copies of them.
const LARGEST_DRAFT: usize = 10_000_000;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FitProgress {
    iteration: usize,
    log_likelihood: f64,
    /// Counted from 1.
    start: usize,
    starts: usize,
}

/// A fraction is the share of the start that is done.
#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum Advance {
    Starting(f64),
    Iterating(FitProgress),
}

/// A fit in progress, which JavaScript advances so that it can report and be cancelled.
#[wasm_bindgen]
pub struct Fitting {
    fitting: em::Fitting,
    report_start: Box<dyn Fn(f64)>,
}

#[wasm_bindgen]
impl Fitting {
    /// Takes on part number `part` of the starts, split into `parts`. Nothing if it has none.
    pub fn begin(
        counts: &Ts<SparseCounts>,
        settings: &Ts<FitSettings>,
        part: usize,
        parts: usize,
        on_starting: Function,
    ) -> Result<Option<Fitting>, JsValue> {
        let settings = checked_settings(settings, &counts_from_js(counts)?)?;
        let is_long = work(&settings) >= LONG_START;
        let report_start = Box::new(move |fraction: f64| {
            if is_long {
                report_fraction(&on_starting, fraction);
            }
        });
        let fitting = em::Fitting::part(&settings, part, parts, &report_start);
        Ok(fitting.map(|fitting| Self { fitting, report_start }))
    }

    /// The number of starts, while other workers could make some and that would pay; else 0.
    #[wasm_bindgen(js_name = sharedStarts)]
    pub fn shared_starts(&self) -> usize {
        let settings = self.fitting.settings();
        let pays = self.fitting.lacks_groups() && work(settings) >= WORTH_SHARING;
        if pays { settings.restarts() } else { 0 }
    }

    pub fn seed(&self) -> u32 {
        self.fitting.settings().seed()
    }

    #[wasm_bindgen(js_name = groupRows)]
    pub fn group_rows(&self, start: usize) -> Vec<u32> {
        self.fitting.group_rows(start).unwrap_or_default()
    }

    #[wasm_bindgen(js_name = takeGroups)]
    pub fn take_groups(&mut self, start: usize, groups: &[u32]) {
        self.fitting.take_groups(start, groups);
    }

    /// Works for a millisecond or so, and at least one step. Returns nothing once finished.
    pub fn advance(&mut self) -> Result<Option<Ts<Advance>>, JsValue> {
        let steps = WORK_AT_A_TIME / work(self.fitting.settings()).max(1_000);
        if !(0..=steps).all(|_| self.fitting.step_reporting(&self.report_start)) {
            return Ok(None);
        }
        let advance = match self.fitting.progress() {
            Progress::Preparing(fraction) => Advance::Starting(fraction),
            Progress::Iterating(run) => Advance::Iterating(FitProgress {
                iteration: run.iteration(),
                log_likelihood: run.log_likelihood(),
                start: run.start() + 1,
                starts: run.settings().restarts(),
            }),
        };
        to_js(&advance).map(Some)
    }

    /// A first answer, if there is one yet, the fit is long, and there is memory to spare.
    pub fn draft(&self) -> Result<Option<Ts<ModelData>>, JsValue> {
        let (counts, settings) = (self.fitting.settings().counts(), self.fitting.settings());
        let parameters = (counts.rows() + counts.columns()) * settings.k();
        let is_wanted = work(settings) >= LONG_START && parameters <= LARGEST_DRAFT;
        let draft = is_wanted.then(|| self.fitting.draft()).flatten();
        draft.map(|model| to_js(&ModelData::new(model, settings))).transpose()
    }

    pub fn finish(self) -> Result<Ts<ModelData>, JsValue> {
        let settings = self.fitting.settings().clone();
        to_js(&ModelData::new(self.fitting.finish(), &settings))
    }
}

fn work(settings: &Settings) -> usize {
    settings.counts().non_zeros().saturating_mul(settings.k())
}

/// A fresh seed from the system's source of randomness.
#[wasm_bindgen(js_name = drawSeed)]
pub fn draw_seed() -> Result<u32, JsValue> {
    settings::draw_seed()
}

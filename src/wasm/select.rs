//! Binds choosing K and beta, matching topics and folding in.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{
    convert::{MatrixData, SparseCounts, counts_from_js, from_js, report_fraction, thrown, to_js},
    fit::{self, FitSettings},
};
use crate::{
    counts::Counts,
    em::{self, Settings},
    select::{
        self, BestBeta, BetaSearch, Choice, ClassicScore, ClassicScoring, Curves, HeldOutScore,
        HeldOutScoring, Plan, Reliability, SelectError, SimilarRow, Task, TopicMatch, Tracing,
    },
};

fn checked(
    counts: &Ts<SparseCounts>,
    settings: &Ts<FitSettings>,
) -> Result<(Counts, Settings), JsValue> {
    let counts = counts_from_js(counts)?;
    let settings = from_js(settings)?.check(&counts).map_err(thrown)?;
    Ok((counts, settings))
}

/// The given seed once it is checked, or else a new one.
#[wasm_bindgen(js_name = settleSeed)]
pub fn settle_seed(seed: &JsValue) -> Result<u32, JsValue> {
    fit::seed(seed).map_err(thrown)
}

#[wasm_bindgen(js_name = planSweep)]
pub fn plan_sweep(
    counts: &Ts<SparseCounts>,
    ks: Option<Vec<JsValue>>,
) -> Result<Ts<Plan>, JsValue> {
    let ks = ks.map(|ks| ks.iter().map(|k| fit::whole(k).unwrap_or(0)).collect());
    to_js(&select::plan(&counts_from_js(counts)?, ks).map_err(thrown)?)
}

/// A class through which JavaScript steps a [`Task`], so that it can be cancelled.
macro_rules! bind_task {
    ($class:ident, $task:ty, $output:ty) => {
        #[wasm_bindgen]
        pub struct $class($task);

        #[wasm_bindgen]
        impl $class {
            #[wasm_bindgen(constructor)]
            pub fn new(
                counts: &Ts<SparseCounts>,
                settings: &Ts<FitSettings>,
            ) -> Result<$class, JsValue> {
                let (counts, settings) = checked(counts, settings)?;
                <$task>::new(&counts, &settings).map(Self).map_err(thrown)
            }

            pub fn step(&mut self) -> bool {
                self.0.step()
            }

            pub fn complete(self) -> Result<Ts<$output>, JsValue> {
                to_js(&self.0.complete())
            }
        }
    };
}

bind_task!(HeldOutTask, HeldOutScoring, HeldOutScore);
bind_task!(ClassicTask, ClassicScoring, ClassicScore);
bind_task!(BetaTask, BetaSearch, BestBeta);
bind_task!(CurvesTask, Tracing, Curves);

#[wasm_bindgen]
impl CurvesTask {
    pub fn curves(&self) -> Result<Ts<Curves>, JsValue> {
        to_js(self.0.curves())
    }
}

/// The scores of a sweep in one of its modes, by rising K.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SweepScores {
    held_out: Vec<HeldOutScore>,
    classic: Vec<ClassicScore>,
    enough: usize,
    whole: bool,
}

#[derive(Serialize, Tsify)]
pub struct Recommendation {
    choice: Option<Choice>,
    /// Untried values just below the choice.
    gap: Vec<usize>,
}

#[wasm_bindgen]
pub fn recommend(scores: &Ts<SweepScores>) -> Result<Ts<Recommendation>, JsValue> {
    let SweepScores { held_out, classic, enough, whole } = from_js(scores)?;
    let choice =
        select::recommend(&held_out, enough).or_else(|| select::recommend_classic(&classic, whole));
    let recipes = held_out.iter().map(|it| it.recipe).chain(classic.iter().map(|it| it.recipe));
    let tried: Vec<usize> = recipes.map(|recipe| recipe.k).collect();
    let gap = choice.as_ref().map_or(Vec::new(), |it| select::ks_in_gap(&tried, it.best));
    to_js(&Recommendation { choice, gap })
}

#[wasm_bindgen(js_name = matchTopics)]
pub fn match_topics(
    pz: &[f64],
    first: &Ts<MatrixData>,
    second: &Ts<MatrixData>,
) -> Result<Ts<TopicMatch>, JsValue> {
    let (first, second) = (from_js(first)?.into(), from_js(second)?.into());
    to_js(&select::match_topics(pz, &first, &second).map_err(thrown)?)
}

#[wasm_bindgen]
pub fn reliability(similarities: &[f64]) -> Result<Ts<Reliability>, JsValue> {
    to_js(&select::reliability(similarities))
}

#[wasm_bindgen(js_name = sameTopicThreshold)]
pub fn same_topic_threshold() -> f64 {
    select::SAME_TOPIC
}

/// `phi` holds P(y|z) for each column of `counts`, with the topics side by side.
#[wasm_bindgen(js_name = foldIn)]
pub fn fold_in(
    counts: &Ts<SparseCounts>,
    phi: &[f64],
    pz: &[f64],
    beta: f64,
    on_progress: &js_sys::Function,
) -> Result<Vec<f64>, JsValue> {
    let counts = counts_from_js(counts)?;
    if pz.is_empty() || phi.len() != counts.columns() * pz.len() {
        return Err(thrown(SelectError::MismatchedTopics));
    }
    let report = |fraction| report_fraction(on_progress, fraction);
    Ok(em::fold_in_reporting(&counts, phi, pz, beta, &report).data)
}

#[derive(Serialize, Tsify)]
pub struct SimilarRows(Vec<SimilarRow>);

#[wasm_bindgen(js_name = similarRows)]
pub fn similar_rows(
    pz_given_x: &Ts<MatrixData>,
    mixture: &[f64],
    skipped: &[u32],
    limit: usize,
) -> Result<Ts<SimilarRows>, JsValue> {
    let rows = select::similar_rows(&from_js(pz_given_x)?.into(), mixture, skipped, limit);
    to_js(&SimilarRows(rows.map_err(thrown)?))
}

//! Binds choosing K and beta and matching topics.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{
    convert::{MatrixData, SparseCounts, counts_from_js, from_js, thrown, to_js},
    fit::{FitSettings, checked_settings, options_from_js},
};
use crate::{
    model::Matrix,
    select::{
        self, BestBeta, BetaSearch, Choice, ClassicScore, ClassicScoring, Curves, HeldOutScore,
        HeldOutScoring, Plan, SelectError, SimilarRow, Stability, Suggesting, Suggestion, Task,
        TopicMatch, Tracing,
    },
};

/// The given seed once it is checked, or else a new one.
#[wasm_bindgen(js_name = settleSeed)]
pub fn settle_seed(settings: &Ts<FitSettings>) -> Result<u32, JsValue> {
    Ok(options_from_js(settings)?.seed)
}

/// No setting allows 0, so a value of the wrong type gets that setting's own error.
fn whole_or_zero(value: JsValue) -> usize {
    serde_wasm_bindgen::from_value(value).unwrap_or(0)
}

#[wasm_bindgen(js_name = planSweep)]
pub fn plan_sweep(
    counts: &Ts<SparseCounts>,
    ks: Option<Vec<JsValue>>,
) -> Result<Ts<Plan>, JsValue> {
    let ks = ks.map(|ks| ks.into_iter().map(whole_or_zero).collect());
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
                let settings = checked_settings(settings, &counts_from_js(counts)?)?;
                <$task>::new(&settings).map(Self).map_err(thrown)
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
pub struct SuggestTask(Suggesting);

#[wasm_bindgen]
impl SuggestTask {
    /// Of the settings, only the seed matters.
    #[wasm_bindgen(constructor)]
    pub fn new(counts: &Ts<SparseCounts>, settings: &Ts<FitSettings>) -> Result<Self, JsValue> {
        Ok(Self(Suggesting::new(&counts_from_js(counts)?, options_from_js(settings)?.seed)))
    }

    pub fn step(&mut self) -> bool {
        self.0.step()
    }

    pub fn complete(self) -> Result<Ts<Suggestion>, JsValue> {
        to_js(&self.0.complete())
    }
}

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
    /// For the same table, as a check on lumps.
    #[tsify(optional)]
    suggestion: Option<Suggestion>,
}

#[derive(Serialize, Tsify)]
pub struct Recommendation {
    choice: Option<Choice>,
    /// Untried values just below the choice.
    gap: Vec<usize>,
}

#[wasm_bindgen]
pub fn recommend(scores: &Ts<SweepScores>) -> Result<Ts<Recommendation>, JsValue> {
    let SweepScores { held_out, classic, enough, whole, suggestion } = from_js(scores)?;
    let choice =
        select::recommend(&held_out, enough).or_else(|| select::recommend_classic(&classic, whole));
    let recipes = held_out.iter().map(|it| it.recipe).chain(classic.iter().map(|it| it.recipe));
    let tried: Vec<usize> = recipes.map(|recipe| recipe.k).collect();
    let choice = choice.map(|choice| match &suggestion {
        Some(suggestion) => choice.without_lumps(&tried, suggestion),
        None => choice,
    });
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

#[wasm_bindgen(js_name = topicFlows)]
pub fn topic_flows(
    counts: &Ts<SparseCounts>,
    first: &Ts<MatrixData>,
    second: &Ts<MatrixData>,
) -> Result<Ts<MatrixData>, JsValue> {
    let px = counts_from_js(counts)?.row_shares();
    let tables: [Matrix; 2] = [from_js(first)?.into(), from_js(second)?.into()];
    if !tables.iter().all(|it| it.columns > 0 && it.has_shape(px.len(), it.columns)) {
        return Err(thrown(SelectError::MismatchedTopics));
    }
    to_js(&select::topic_flows(&px, &tables[0], &tables[1]).into())
}

#[wasm_bindgen(js_name = otherSeeds)]
pub fn other_seeds(seed: u32, runs: JsValue) -> Result<Vec<u32>, JsValue> {
    select::other_seeds(seed, whole_or_zero(runs)).map_err(thrown)
}

#[derive(Deserialize, Tsify)]
pub struct TopicMatches(Vec<TopicMatch>);

#[wasm_bindgen]
pub fn stability(runs: &Ts<TopicMatches>) -> Result<Ts<Stability>, JsValue> {
    to_js(&select::stability(&from_js(runs)?.0))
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

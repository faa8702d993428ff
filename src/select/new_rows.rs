//! Placing new rows among a model's topics, whatever order their columns come in.

use foldhash::{HashMap, HashSet};

use crate::{
    counts::Counts,
    em,
    model::{Matrix, Smoothing},
};

/// P(z|x) of new rows, and what of them the model could not use.
#[derive(Clone, Debug, PartialEq)]
pub struct Placed {
    pub pz_given_x: Matrix,
    /// The new columns that have counts, but had none when the model was fitted.
    pub unknown_columns: Vec<usize>,
    /// The rows without a count in any known column. Their mixture is P(z).
    pub empty_rows: Vec<usize>,
}

/// For each of `labels`, the model's column, unless it has none or that one is among the `empty`.
/// A label that the model has more than once is matched by its place.
pub fn match_columns(model: &[String], empty: &[usize], labels: &[String]) -> Vec<Option<usize>> {
    let by_label: HashMap<&String, usize> = model.iter().zip(0..).collect();
    let empty: HashSet<&usize> = empty.iter().collect();
    let column = |(place, label)| {
        let in_place = model.get(place) == Some(label);
        if in_place { Some(place) } else { by_label.get(label).copied() }
    };
    labels.iter().enumerate().map(column).map(|y| y.filter(|y| !empty.contains(y))).collect()
}

/// Folds in the rows of `counts`, whose columns are the `matched` ones of P(y|z), K by Y.
pub fn place_rows(
    counts: &Counts,
    matched: &[Option<usize>],
    py_given_z: &Matrix,
    pz: &[f64],
    beta: f64,
    smoothing: Option<Smoothing>,
    report: &dyn Fn(f64),
) -> Placed {
    let word = |y: &Option<usize>| {
        let y = *y;
        (0..pz.len()).map(move |z| y.map_or(0.0, |y| py_given_z.row(z)[y]))
    };
    let phi: Vec<f64> = matched.iter().flat_map(word).collect();
    let totals = counts.column_totals();
    let is_unknown = |y: usize| matched[y].is_none();
    let is_empty = |&x: &usize| counts.row(x).cells().all(|(y, _)| is_unknown(y));
    Placed {
        pz_given_x: em::fold_in_reporting(counts, &phi, pz, beta, smoothing, report),
        unknown_columns: (0..totals.len()).filter(|&y| totals[y] > 0.0 && is_unknown(y)).collect(),
        empty_rows: (0..counts.rows()).filter(is_empty).collect(),
    }
}

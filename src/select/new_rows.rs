//! Matching the columns of new rows with a model's, whatever order they come in.

use foldhash::{HashMap, HashSet};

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

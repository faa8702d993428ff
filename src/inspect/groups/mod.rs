//! Topic shares by another column of the input: by category, over time, or along a number.

mod bins;
mod dates;
mod interval;

use serde::{Deserialize, Serialize};

use crate::model::Matrix;
pub use interval::Share;

/// Which comes first in a date such as 03/04/2024.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
}

/// What the groups are. All but categories come in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Scale {
    Categories,
    Numbers,
    Days,
    Weeks,
    Months,
    Quarters,
    Years,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Group {
    pub label: String,
    /// How many rows it has. A span of time may have none, and then has no shares.
    pub size: usize,
    /// For each topic.
    pub shares: Vec<Share>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Breakdown {
    pub scale: Scale,
    pub groups: Vec<Group>,
    /// Rows with counts that are in no group: their value is blank, unreadable, or too rare.
    pub left_out: usize,
    /// A date that can be read two ways, if all can. Without a `DateOrder` there are no groups.
    pub ambiguous: Option<String>,
}

/// The mean P(z|x) of each group, in which every row weighs the same. `values` has one for each
/// row. The `skipped` rows, which have no counts, are in no group.
pub fn break_down(
    pz_given_x: &Matrix,
    values: &[String],
    skipped: &[u32],
    order: Option<DateOrder>,
) -> Breakdown {
    let mut values: Vec<&str> = values.iter().take(pz_given_x.rows).map(|it| it.trim()).collect();
    values.resize(pz_given_x.rows, "");
    for &row in skipped {
        values[row as usize] = "";
    }
    let bins = bins::of(&values, order);
    let mut rows = vec![Vec::new(); bins.labels.len()];
    for (x, bin) in bins.of_row.iter().enumerate() {
        if let Some(bin) = bin {
            rows[*bin].push(x);
        }
    }
    let grouped: usize = rows.iter().map(Vec::len).sum();
    let group = |(label, rows): (String, Vec<usize>)| {
        let share = |z| Share::of(&rows.iter().map(|&x| pz_given_x.row(x)[z]).collect::<Vec<_>>());
        Group {
            label,
            size: rows.len(),
            shares: (0..pz_given_x.columns).filter_map(share).collect(),
        }
    };
    Breakdown {
        scale: bins.scale,
        groups: bins.labels.into_iter().zip(rows).map(group).collect(),
        left_out: pz_given_x.rows - skipped.len() - grouped,
        ambiguous: bins.ambiguous,
    }
}

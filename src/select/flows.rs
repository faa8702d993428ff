//! How the topics of one fit divide among those of another fit of the same table.

use crate::model::Matrix;

/// The share of all counts that lies in topic a of the first fit and topic b of the second, at row
/// a and column b. Both tables are P(z|x), and `px` is P(x).
///
/// Within a row the two fits are taken as independent, so a row that is a mixture in both adds a
/// little to every pair of its topics.
pub fn topic_flows(px: &[f64], first: &Matrix, second: &Matrix) -> Matrix {
    let mut data = vec![0.0; first.columns * second.columns];
    for (x, px) in px.iter().enumerate() {
        for (flows, share) in data.chunks_exact_mut(second.columns).zip(first.row(x)) {
            flows.iter_mut().zip(second.row(x)).for_each(|(flow, to)| *flow += px * share * to);
        }
    }
    Matrix { rows: first.columns, columns: second.columns, data }
}

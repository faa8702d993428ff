//! The inner loops, over the K topics.

use wide::f64x2;

pub(super) fn dot(a: &[f64], b: &[f64]) -> f64 {
    let ((a_pairs, a_rest), (b_pairs, b_rest)) = (a.as_chunks::<2>(), b.as_chunks::<2>());
    let products =
        a_pairs.iter().zip(b_pairs).map(|(&a, &b)| f64x2::from_array(a) * f64x2::from_array(b));
    let sum = products.fold(f64x2::ZERO, |sum, product| sum + product).reduce_add();
    a_rest.iter().zip(b_rest).fold(sum, |sum, (a, b)| sum + a * b)
}

pub(super) fn add_scaled(sums: &mut [f64], scale: f64, terms: &[f64]) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += scale * term);
}

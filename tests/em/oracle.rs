//! PLSA as the textbook writes it: dense, with every responsibility stored.

pub type Table = Vec<Vec<f64>>;

/// `theta[x][z]` is P(z|x) and `phi[z][y]` is P(y|z).
#[derive(Clone, Debug)]
pub struct Textbook {
    pub theta: Table,
    pub phi: Table,
}

pub fn table(rows: usize, columns: usize, cell: impl Fn(usize, usize) -> f64) -> Table {
    (0..rows).map(|row| (0..columns).map(|column| cell(row, column)).collect()).collect()
}

pub fn normalised(weights: Table) -> Table {
    let scale = |row: Vec<f64>| row.iter().map(|weight| weight / row.iter().sum::<f64>()).collect();
    weights.into_iter().map(scale).collect()
}

impl Textbook {
    pub fn step(&self, n: &Table, beta: f64) -> Self {
        let (rows, columns, k) = (n.len(), n[0].len(), self.phi.len());
        let joint = |x: usize, y: usize, z: usize| (self.theta[x][z] * self.phi[z][y]).powf(beta);
        let e_step: Vec<Table> =
            (0..rows).map(|x| normalised(table(columns, k, |y, z| joint(x, y, z)))).collect();
        let part = |x: usize, y: usize, z: usize| {
            if n[x][y] > 0.0 { n[x][y] * e_step[x][y][z] } else { 0.0 }
        };
        Self {
            theta: normalised(table(rows, k, |x, z| (0..columns).map(|y| part(x, y, z)).sum())),
            phi: normalised(table(k, columns, |z, y| (0..rows).map(|x| part(x, y, z)).sum())),
        }
    }

    /// The log-likelihood at beta 1, and below that its tempered form.
    pub fn objective(&self, n: &Table, beta: f64) -> f64 {
        let total: f64 = n.iter().flatten().sum();
        let mut sum = 0.0;
        for (row, theta) in n.iter().zip(&self.theta) {
            let px = row.iter().sum::<f64>() / total;
            for (y, count) in row.iter().enumerate().filter(|cell| *cell.1 > 0.0) {
                let p: f64 =
                    theta.iter().zip(&self.phi).map(|(t, phi)| (t * phi[y]).powf(beta)).sum();
                sum += count * (px.ln() + p.ln() / beta);
            }
        }
        sum
    }
}

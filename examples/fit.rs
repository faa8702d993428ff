//! Fits a table from a text file and prints each topic's leading columns.
//!
//!     cargo run --release --example fit -- counts.csv 3

use std::{env, error::Error, fs, time::Instant};

use plsa::{Options, ReadOptions, read};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, path, k] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: fit FILE K".into());
    };
    let (table, _) = read(&fs::read_to_string(path)?, &ReadOptions::default())?;

    let begun = Instant::now();
    let model = Options::new(k.parse()?).fit(&table.counts)?;
    let (perplexity, iterations) = (model.summary.perplexity, model.summary.iterations);
    println!(
        "Perplexity {perplexity:.2} after {iterations} iterations, in {:.1?}",
        begun.elapsed()
    );

    for (share, columns) in model.pz.iter().zip(model.top_columns(8)) {
        let labels: Vec<&str> =
            columns.iter().map(|&y| &*table.column_labels[y as usize]).collect();
        println!("{share:.3}  {}", labels.join(" "));
    }
    Ok(())
}

//! The reader's first steps on their own, for what is read beside a table: label lists and new rows.

use super::cell::{Kind, kind, unquote};
use super::count::CountReader;
use super::records::splitter;
use super::row::Row;
use super::source::{Native, Source};
use super::{ReadError, ReadOptions, Separator};

/// The cells of each line, and the separator: that of `options`, or else the guess.
pub fn split_records(
    text: &str,
    options: &ReadOptions,
) -> Result<(Vec<Vec<String>>, Separator), ReadError> {
    let (mut splitter, separator) = splitter(&mut Source::new(text, options, &Native))?;
    let (mut records, mut row) = (Vec::new(), Row::new());
    while splitter.next_row(&mut row)? {
        records.push(row.iter().map(|cell| unquote(cell)).collect());
    }
    Ok((records, separator))
}

/// The counts in `cells`, read as those of a table with these options. Each that is no count is `None`.
pub fn read_numbers(cells: &[String], options: &ReadOptions) -> Vec<Option<f64>> {
    let read = |cell: &String| {
        let mut source = Source::new(cell, options, &Native);
        // A table of whole numbers says nothing of the decimal mark, so `1,5` may overrule it.
        let mut numbers = CountReader::preferring(options.decimal);
        (kind(cell) != Kind::Word).then(|| numbers.read(cell, 0, &mut source).ok())?
    };
    cells.iter().map(read).collect()
}

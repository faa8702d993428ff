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

/// The numbers in a column that is not counted, with the decimal mark that most of them need.
#[cfg(feature = "select")]
pub(crate) fn read_column(cells: &[&str]) -> Vec<Option<f64>> {
    use super::{Decimal, cell::parse};
    let read = |decimal| -> Vec<_> {
        let number = |cell| parse(cell, decimal).filter(|number| number.value.is_finite());
        let signed = |cell| number(cell).map(|it| if it.negative { -it.value } else { it.value });
        cells.iter().copied().map(signed).collect()
    };
    let [point, comma] = [Decimal::Point, Decimal::Comma].map(read);
    if comma.iter().flatten().count() > point.iter().flatten().count() { comma } else { point }
}

#[cfg(feature = "select")]
pub(crate) fn is_missing(cell: &str) -> bool {
    kind(cell) == Kind::Missing || super::cell::null_marker(cell).is_some()
}

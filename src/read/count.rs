//! Decides the decimal mark, and turns cells into counts with it.

use super::cell::{Kind, bare, cues, kind, parse, plain_integer};
use super::row::Row;
use super::source::Source;
use super::{Decimal, Problem, ReadError, Remark, Separator};

pub struct CountReader {
    decimal: Decimal,
    /// Whether the options or some number, such as `1,5`, rule out the other mark.
    settled: bool,
    /// Whether a number has been read that the other mark would have read differently.
    relied_on: bool,
}

impl CountReader {
    /// From the cells of `rows` in the columns that hold counts.
    pub fn guess(rows: &[Row], columns: &[usize], source: &mut Source) -> Self {
        let (mut points, mut commas, mut integers, mut round_thousands) = (0, 0, false, false);
        for row in rows {
            for cell in columns.iter().filter_map(|&index| row.get(index)) {
                if is_typed(cell, source) {
                    continue;
                }
                if let Some(value) = plain_integer(cell) {
                    integers |= value > 0;
                    continue;
                }
                match (parse(cell, Decimal::Point), parse(cell, Decimal::Comma)) {
                    (Some(_), None) => points += 1,
                    (None, Some(_)) => commas += 1,
                    (Some(point), _) if point.ambiguous && !point.grouped => {
                        round_thousands |= bare(cell).ends_with('0');
                    }
                    _ => {}
                }
            }
        }
        // Semicolons are what spreadsheets write where the comma is taken. And a spreadsheet that
        // shows `40` would show one and a quarter as `1.25`, not as `1.250`.
        let custom = match source.report.reading.separator {
            Some(Separator::Semicolon) => true,
            Some(Separator::Tab) => integers && round_thousands,
            _ => false,
        };
        let comma = commas > points || commas + points == 0 && custom;
        let guess = if comma { Decimal::Comma } else { Decimal::Point };
        let decimal = source.options.decimal.unwrap_or(guess);
        source.report.reading.decimal = Some(decimal);
        let settled = source.options.decimal.is_some() || commas + points > 0;
        Self { decimal, settled, relied_on: false }
    }

    /// For the formats that programs write.
    pub fn with_point() -> Self {
        Self { decimal: Decimal::Point, settled: true, relied_on: false }
    }

    /// For a cell on its own. A number that needs the other mark still gets it.
    pub fn preferring(decimal: Option<Decimal>) -> Self {
        Self { decimal: decimal.unwrap_or(Decimal::Point), settled: false, relied_on: false }
    }

    /// The count in `cell`, which stands at `index` of its row. It is negative only if it is to be
    /// subtracted.
    #[inline]
    pub fn read(
        &mut self,
        cell: &str,
        index: usize,
        source: &mut Source,
    ) -> Result<f64, ReadError> {
        match plain_integer(cell) {
            Some(count) => Ok(count as f64),
            None if cell.is_empty() => Ok(0.0),
            None => self
                .read_written(cell, source)
                .map_err(|problem| source.fault(problem, cell, index)),
        }
    }

    fn read_written(&mut self, cell: &str, source: &mut Source) -> Result<f64, Problem> {
        let is_typed = is_typed(cell, source);
        let decimal = if is_typed { Decimal::Point } else { self.decimal };
        let Some(number) = parse(cell, decimal) else { return self.read_other(cell, source) };
        let mut count = number.value;
        if !count.is_finite() {
            return Err(Problem::NumberNotFinite);
        }
        if number.negative && count > 0.0 {
            if !source.options.subtract_negatives {
                source.options.skip_negatives.then_some(()).ok_or(Problem::NegativeNumber)?;
                source.notice(Remark::NegativesLeftOut, cell);
                return Ok(0.0);
            }
            source.notice(Remark::ReturnsSubtracted, cell);
            count = -count;
        }
        if number.has_unit {
            source.notice(Remark::UnitsIgnored, cell);
        }
        let is_guess = !self.settled && !is_typed;
        if is_guess && number.ambiguous {
            let remark =
                if number.grouped { Remark::ReadAsThousands } else { Remark::ReadAsDecimal };
            source.notice(remark, bare(cell));
        }
        self.relied_on |= is_guess && cell.contains(['.', ',']);
        Ok(count)
    }

    fn read_other(&mut self, cell: &str, source: &mut Source) -> Result<f64, Problem> {
        let text = bare(cell).trim();
        match kind(cell) {
            Kind::Blank => Ok(0.0),
            Kind::Missing => {
                source.notice(Remark::MissingAsZero, cell);
                Ok(0.0)
            }
            Kind::Number if self.settled || self.relied_on => Err(Problem::OtherDecimalMark),
            // The first fraction of a long file may come after the rows that the guess saw.
            Kind::Number => {
                self.decimal =
                    if self.decimal == Decimal::Point { Decimal::Comma } else { Decimal::Point };
                self.settled = true;
                source.report.reading.decimal = Some(self.decimal);
                self.read_written(cell, source)
            }
            _ if cues::is_infinite(text) => Err(Problem::NumberNotFinite),
            _ if cues::is_ellipsis(text) => Err(Problem::ElidedPrintout),
            _ => Err(Problem::NotANumber),
        }
    }
}

/// Whether a workbook stored the cell as a number, which no decimal mark can change.
fn is_typed(cell: &str, source: &Source) -> bool {
    source.options.is_sheet && !cell.starts_with('"')
}

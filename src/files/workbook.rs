//! Writes a sheet of a workbook as tab-separated text, so that one reader serves both.

use std::io::Cursor;

use calamine::{Data, DataRef, Reader, SheetVisible, Sheets, open_workbook_auto_from_rs};

use super::{Decoded, FileError, FileOptions, FileReading, TOO_LARGE, hidden};
use crate::read::MAX_BYTES;

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

/// Unless one is named, the first visible sheet that looks like a table rather than a cover, or the
/// one with by far the most text.
pub fn sheet_as_text(bytes: &[u8], options: &FileOptions) -> Result<Decoded, FileError> {
    let name = options.sheet.as_deref();
    if unzipped_size(bytes) > MAX_BYTES as u64 {
        return Err(TOO_LARGE);
    }
    let mut workbook = open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(unreadable)?;
    let all = workbook.sheets_metadata().iter();
    let shown = all.filter(|sheet| {
        sheet.visible == SheetVisible::Visible || Some(sheet.name.as_str()) == name
    });
    let sheets: Vec<_> = shown.map(|sheet| sheet.name.clone()).collect();
    let mut best: Option<(&String, Grid)> = None;
    for sheet in sheets.iter().filter(|sheet| name.is_none_or(|name| name == *sheet)) {
        let grid = match Grid::read(&mut workbook, sheet) {
            Err(_) if options.wants_texts && best.is_some() => continue,
            grid => grid?,
        };
        let is_table = grid.content() == Content::Table;
        let is_better = |best: &Grid| match options.wants_texts {
            true => grid.letters > 2 * best.letters,
            false => grid.content() > best.content(),
        };
        if best.as_ref().is_none_or(|(_, best)| is_better(best)) {
            best = Some((sheet, grid));
        }
        if is_table && !options.wants_texts {
            break;
        }
    }
    let missing = || {
        name.map_or(FileError::NotAWorkbook, |name| FileError::NoSuchSheet { sheet: name.into() })
    };
    let (sheet, grid) = best.ok_or_else(missing)?;
    let reading = FileReading {
        hidden: hidden::rows_and_columns(bytes, sheet),
        // Some libraries that write workbooks give every formula the value 0.
        uncalculated: if grid.has_result { grid.formulas.empty } else { grid.formulas.all },
        sheet: Some(sheet.clone()),
        sheets,
        ..FileReading::default()
    };
    Ok(Decoded { text: grid.into_text(), reading })
}

/// As the archive declares it. An old `.xls` file is no archive.
fn unzipped_size(bytes: &[u8]) -> u64 {
    let Ok(mut archive) = zip::ZipArchive::new(Cursor::new(bytes)) else { return 0 };
    let sizes = (0..archive.len()).map(|at| archive.by_index_raw(at).map_or(0, |part| part.size()));
    sizes.fold(0, u64::saturating_add)
}

fn unreadable<Error>(_: Error) -> FileError {
    FileError::NotAWorkbook
}

#[derive(PartialEq, PartialOrd)]
enum Content {
    Nothing,
    Notes,
    FewCells,
    Table,
}

/// Cells keep their place, so that an error's line and column are those of the sheet.
#[derive(Default)]
struct Grid {
    /// Each line's text, and how many tabs are in it.
    lines: Vec<(String, usize)>,
    most_tabs: usize,
    bytes: usize,
    cells: usize,
    numbers: usize,
    letters: usize,
    formulas: Formulas,
    /// Whether some formula has a value other than 0.
    has_result: bool,
}

#[derive(Default)]
struct Formulas {
    all: usize,
    empty: usize,
}

impl Grid {
    fn read(workbook: &mut Workbook, sheet: &str) -> Result<Self, FileError> {
        let mut grid = Self::default();
        if let Sheets::Xlsx(workbook) = workbook {
            // Cell by cell, since a whole range with one far cell would take gigabytes.
            let Ok(mut cells) = workbook.worksheet_cells_reader(sheet) else { return Ok(grid) };
            while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(unreadable)? {
                if cell.formula.is_some() {
                    grid.formulas.all += 1;
                    grid.formulas.empty += usize::from(cell.value == DataRef::Empty);
                    grid.has_result |= !matches!(cell.value, DataRef::Empty | DataRef::Float(0.0));
                }
                grid.add(cell.pos.0 as usize, cell.pos.1 as usize, &cell.value.into())?;
            }
        } else {
            let range = workbook.worksheet_range(sheet).map_err(unreadable)?;
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, value) in range.used_cells() {
                grid.add(top as usize + row, left as usize + column, value)?;
            }
        }
        Ok(grid)
    }

    fn add(&mut self, row: usize, column: usize, value: &Data) -> Result<(), FileError> {
        let text = as_text(value);
        if text.is_empty() {
            return Ok(());
        }
        let height = self.lines.len().max(row.saturating_add(1));
        self.most_tabs = self.most_tabs.max(column);
        self.bytes += text.len();
        // A line costs memory even if it is empty.
        if height.saturating_mul(self.most_tabs.saturating_add(16)).saturating_add(self.bytes)
            > MAX_BYTES
        {
            return Err(TOO_LARGE);
        }
        self.lines.resize(height, Default::default());
        let (line, tabs) = &mut self.lines[row];
        if column <= *tabs && !line.is_empty() {
            return Err(FileError::NotAWorkbook);
        }
        line.extend(std::iter::repeat_n('\t', column - *tabs));
        line.push_str(&text);
        *tabs = column;
        self.cells += 1;
        self.letters += text.chars().filter(|c| c.is_alphabetic()).count();
        self.numbers += usize::from(matches!(value, Data::Int(_) | Data::Float(_)));
        Ok(())
    }

    fn content(&self) -> Content {
        match self.cells {
            0 => Content::Nothing,
            _ if self.most_tabs == 0 || self.lines.len() < 2 => Content::Notes,
            cells if self.numbers < 4 && cells < 40 => Content::FewCells,
            _ => Content::Table,
        }
    }

    fn into_text(self) -> String {
        let mut text = String::new();
        for (line, tabs) in self.lines {
            text.push_str(&line);
            text.extend(std::iter::repeat_n(
                '\t',
                if line.is_empty() { 0 } else { self.most_tabs - tabs },
            ));
            text.push('\n');
        }
        text
    }
}

/// Text that could pass for a number is quoted, so that the reader can tell it from a stored number.
fn as_text(value: &Data) -> String {
    let could_be_number = |text: &str| {
        text.contains(['.', ',']) && text.len() < 30 && text.contains(char::is_numeric)
    };
    match value {
        Data::String(text) if text.contains(['"', '\t', '\n', '\r']) || could_be_number(text) => {
            format!("\"{}\"", text.replace('"', "\"\""))
        }
        Data::DateTime(moment) if moment.is_datetime() => {
            let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
            let date = format!("{year}-{month:02}-{day:02}");
            if (hour, minute, second) == (0, 0, 0) {
                date
            } else {
                format!("{date} {hour:02}:{minute:02}:{second:02}")
            }
        }
        value => value.to_string(),
    }
}

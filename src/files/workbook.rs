//! Writes a sheet of a workbook as tab-separated text, so that one reader serves both.

use std::io::Cursor;

use calamine::{Data, Reader, SheetVisible, Sheets, open_workbook_auto_from_rs};

use super::{Decoded, FileError, FileReading, TOO_LARGE};
use crate::read::MAX_BYTES;

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

/// Without a `name`, the first visible sheet that looks like a table rather than a cover.
pub fn sheet_as_text(bytes: &[u8], name: Option<&str>) -> Result<Decoded, FileError> {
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
        let grid = Grid::read(&mut workbook, sheet)?;
        let is_table = grid.content() == Content::Table;
        if best.as_ref().is_none_or(|(_, best)| grid.content() > best.content()) {
            best = Some((sheet, grid));
        }
        if is_table {
            break;
        }
    }
    let missing = || {
        name.map_or(FileError::NotAWorkbook, |name| FileError::NoSuchSheet { sheet: name.into() })
    };
    let (sheet, grid) = best.ok_or_else(missing)?;
    let reading = FileReading { sheet: Some(sheet.clone()), sheets, ..FileReading::default() };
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
}

impl Grid {
    fn read(workbook: &mut Workbook, sheet: &str) -> Result<Self, FileError> {
        let mut grid = Self::default();
        if let Sheets::Xlsx(workbook) = workbook {
            // Cell by cell, since a whole range with one far cell would take gigabytes.
            let Ok(mut cells) = workbook.worksheet_cells_reader(sheet) else { return Ok(grid) };
            while let Some(cell) = cells.next_cell().map_err(unreadable)? {
                let (row, column) = cell.get_position();
                grid.add(row as usize, column as usize, &cell.get_value().clone().into())?;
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

fn as_text(value: &Data) -> String {
    match value {
        Data::String(text) if text.contains(['"', '\t', '\n', '\r']) => {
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

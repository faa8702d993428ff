//! Writes a sheet of a workbook as tab-separated text, so that one reader serves both.

use std::io::Cursor;

use calamine::{Data, Range, Reader, SheetVisible, open_workbook_auto_from_rs};

use super::{Decoded, FileError, FileReading, TOO_LARGE};
use crate::counts::read::MAX_BYTES;

/// Without a `name`, the first visible sheet that looks like a table rather than a cover.
pub fn sheet_as_text(bytes: &[u8], name: Option<&str>) -> Result<Decoded, FileError> {
    let mut workbook =
        open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(|_| FileError::NotAWorkbook)?;
    let visible = workbook.sheets_metadata().iter().filter(|sheet| {
        sheet.visible == SheetVisible::Visible || Some(sheet.name.as_str()) == name
    });
    let sheets: Vec<_> = visible.map(|sheet| sheet.name.clone()).collect();
    let mut best: Option<(u8, &String, Range<Data>)> = None;
    for sheet in sheets.iter().filter(|sheet| name.is_none_or(|name| name == *sheet)) {
        let cells = workbook.worksheet_range(sheet).map_err(|_| FileError::NotAWorkbook)?;
        let merit = merit(&cells);
        if best.as_ref().is_none_or(|best| merit > best.0) {
            best = Some((merit, sheet, cells));
        }
        if merit == TABLE {
            break;
        }
    }
    let Some((_, sheet, cells)) = best else {
        return Err(name.map_or(FileError::NotAWorkbook, |name| FileError::NoSuchSheet {
            sheet: name.into(),
        }));
    };
    let text = write_cells(&cells)?;
    Ok(Decoded {
        text,
        reading: FileReading { sheet: Some(sheet.clone()), sheets, ..FileReading::default() },
    })
}

const TABLE: u8 = 3;

fn merit(cells: &Range<Data>) -> u8 {
    let numbers = cells.used_cells().filter(|cell| matches!(cell.2, Data::Int(_) | Data::Float(_)));
    match cells.get_size() {
        (2.., 2..) if numbers.take(4).count() == 4 || cells.height() > 20 => TABLE,
        (2.., 2..) => 2,
        _ => u8::from(!cells.is_empty()),
    }
}

/// Keeps each cell's place, so that an error's line and column are those of the sheet.
fn write_cells(cells: &Range<Data>) -> Result<String, FileError> {
    let (top, left) = cells.start().unwrap_or_default();
    let mut text = "\n".repeat(top as usize);
    for row in cells.rows() {
        text.push_str(&"\t".repeat(left as usize));
        for (at, cell) in row.iter().enumerate() {
            text.push_str(if at == 0 { "" } else { "\t" });
            write_cell(cell, &mut text);
        }
        text.push('\n');
        if text.len() > MAX_BYTES {
            return Err(TOO_LARGE);
        }
    }
    Ok(text)
}

fn write_cell(cell: &Data, text: &mut String) {
    text.push_str(&match cell {
        Data::String(value) if value.contains(['"', '\t', '\n', '\r']) => {
            format!("\"{}\"", value.replace('"', "\"\""))
        }
        Data::DateTime(moment) if moment.is_datetime() => match moment.to_ymd_hms_milli() {
            (year, month, day, 0, 0, 0, _) => format!("{year}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, second, _) => {
                format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
            }
        },
        cell => cell.to_string(),
    });
}

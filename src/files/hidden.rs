//! Counts the hidden rows and columns of a sheet, of which `calamine` does not tell.

use std::io::{BufReader, Cursor};

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// Zero for the binary formats, `.xls` and `.xlsb`.
pub fn rows_and_columns(bytes: &[u8], sheet: &str) -> usize {
    let Ok(archive) = &mut ZipArchive::new(Cursor::new(bytes)) else { return 0 };
    in_xlsx(archive, sheet).unwrap_or_else(|| in_ods(archive, sheet))
}

fn in_xlsx(archive: &mut Archive, sheet: &str) -> Option<usize> {
    let id = look_up(archive, "xl/workbook.xml", ("name", sheet), "id")?;
    let target = look_up(archive, "xl/_rels/workbook.xml.rels", ("Id", &id), "Target")?;
    let part = target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), String::from);
    let mut hidden = 0;
    each_element(archive, &part, |name, element| {
        let is_hidden = || attribute(element, "hidden").is_some_and(|on| on == "1" || on == "true");
        hidden += usize::from(matches!(name, "row" | "col") && is_hidden());
    });
    Some(hidden)
}

fn in_ods(archive: &mut Archive, sheet: &str) -> usize {
    let (mut hidden, mut is_in_sheet) = (0, false);
    each_element(archive, "content.xml", |name, element| match name {
        "table" => is_in_sheet = attribute(element, "name").is_some_and(|name| name == sheet),
        "table-row" | "table-column" if is_in_sheet => {
            hidden +=
                usize::from(attribute(element, "visibility").is_some_and(|is| is != "visible"));
        }
        _ => {}
    });
    hidden
}

/// The attribute `wanted` of the first element that has the attribute `key` with this value.
fn look_up(archive: &mut Archive, part: &str, key: (&str, &str), wanted: &str) -> Option<String> {
    let mut found = None;
    each_element(archive, part, |_, element| {
        if found.is_none() && attribute(element, key.0).is_some_and(|value| value == key.1) {
            found = attribute(element, wanted);
        }
    });
    found
}

fn each_element(archive: &mut Archive, part: &str, mut visit: impl FnMut(&str, &BytesStart)) {
    let Ok(file) = archive.by_name(part) else { return };
    let (mut reader, mut buffer) = (Reader::from_reader(BufReader::new(file)), Vec::new());
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer) {
            Ok(Event::Start(element) | Event::Empty(element)) => {
                visit(element.local_name().as_ref(), &element)
            }
            Ok(Event::Eof) | Err(_) => return,
            Ok(_) => {}
        }
    }
}

fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let found = element.attributes().flatten().find(|one| one.key.local_name().as_ref() == name)?;
    quick_xml::escape::unescape(&found.value).ok().map(Into::into)
}

//! JSON Lines, and JSON arrays, of objects or of strings.

use serde_json::{Deserializer, Value};

use super::{DocumentError, DocumentFormat, columns::Records};
use crate::slices::line_at;

/// Prose may open with a bracket too, but not with a bracket and then a quotation mark or a brace.
pub fn is_json(text: &str) -> bool {
    let mut marks = text.chars().filter(|c| !c.is_whitespace());
    matches!((marks.next(), marks.next()), (Some('{' | '['), Some('"')) | (Some('['), Some('{')))
}

pub fn read(text: &str, file: &str) -> Result<Records, DocumentError> {
    let mut records = Records::new(DocumentFormat::Json);
    let mut values = Deserializer::from_str(text).into_iter::<Value>();
    let mut is_first = true;
    while let Some(value) = values.next() {
        let value = value.map_err(|error| bad_json(text, values.byte_offset(), &error, file))?;
        let is_whole = is_first && text[values.byte_offset()..].trim().is_empty();
        is_first = false;
        for record in if is_whole { list_in(value) } else { vec![value] } {
            records.rows.push(Vec::new());
            add_fields(&mut records, "", record);
        }
    }
    Ok(records)
}

fn bad_json(text: &str, start: usize, error: &serde_json::Error, file: &str) -> DocumentError {
    let first_line = line_at(text, &text[start..]);
    let line_of = |number: usize| text.lines().nth(number - 1).unwrap_or_default();
    let (mut line, mut bytes) = (error.line().max(1), error.column());
    // A record that is cut short is only noticed on the next line, but its own is the one to mend.
    if line > first_line && line_of(first_line).trim_start().starts_with("{\"") {
        (line, bytes) = (first_line, usize::MAX);
    }
    let column = line_of(line).char_indices().take_while(|&(at, _)| at < bytes).count().max(1);
    DocumentError::BadJson { file: file.into(), line, column }
}

/// The records of a file that is one value: an array, or an object around one, as APIs give.
fn list_in(value: Value) -> Vec<Value> {
    match value {
        Value::Array(list) => list,
        Value::Object(ref fields) => {
            let lists = fields.values().filter_map(Value::as_array);
            let of_records = lists.filter(|list| list.first().is_some_and(Value::is_object));
            let longest = of_records.max_by_key(|list| list.len()).cloned();
            longest.filter(|_| !fields.contains_key("text")).unwrap_or_else(|| vec![value])
        }
        _ => vec![value],
    }
}

/// A nested field is named by its path, as in `author.name`. A list of strings is one text.
fn add_fields(records: &mut Records, path: &str, value: Value) {
    let cell = match value {
        Value::Null => return,
        Value::Object(fields) => {
            let dot = if path.is_empty() { "" } else { "." };
            for (key, field) in fields {
                add_fields(records, &format!("{path}{dot}{key}"), field);
            }
            return;
        }
        Value::String(text) => text,
        Value::Array(list) => list.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(" "),
        Value::Bool(_) | Value::Number(_) => value.to_string(),
    };
    let column = records.columns.insert_full(if path.is_empty() { "text" } else { path }.into()).0;
    if let Some(row) = records.rows.last_mut() {
        row.push((column, cell));
    }
}

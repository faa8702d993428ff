//! Turns tagged records into rows of named cells.

use super::columns::Records;
use super::{DocumentError, DocumentFormat};
use crate::read::records::dialect_of;

/// Each tag is a column. So are `text`, `title` and `year`, whichever tags the dialect has for them.
pub fn read(text: &str, format: DocumentFormat, file: &str) -> Result<Records, DocumentError> {
    let dialect =
        dialect_of(text).ok_or_else(|| DocumentError::NoTextColumn { file: file.into() })?;
    let mut records = Records::new(format);
    let mut all = Vec::<Vec<(&str, String)>>::new();
    for line in text.lines() {
        let tagged = (dialect.split)(line);
        if tagged.is_some_and(|(tag, _)| tag == dialect.opening) {
            all.push(Vec::new());
        }
        match (tagged, all.last_mut()) {
            (Some((tag, value)), Some(fields)) => fields.push((tag, value.trim().into())),
            (None, Some(fields)) => fields.last_mut().into_iter().for_each(|field| {
                field.1.push('\n');
                field.1.push_str(line.trim());
            }),
            (_, None) => {}
        }
    }
    for mut fields in all {
        let of = |tag: &&str| {
            let values = fields.iter().filter(|field| field.0 == *tag).map(|field| field.1.trim());
            Some(values.collect::<Vec<_>>().join("\n")).filter(|value| !value.is_empty())
        };
        let title = dialect.title.iter().find_map(of);
        let year = dialect.year.iter().find_map(of).map(|date| date.chars().take(4).collect());
        let text = match dialect.is_smart {
            true => dialect.text.iter().filter_map(of).reduce(|a, b| a + "\n" + &b),
            false => dialect.text.iter().find_map(of).or(title.clone()),
        };
        let known = [("text", text), ("title", title), ("year", year)];
        let known = known.into_iter().filter_map(|(name, value)| Some((name, value?)));
        let used = [dialect.text, dialect.title, dialect.year].concat();
        fields.retain(|(tag, value)| !used.contains(tag) && !value.trim().is_empty());
        // A tag comes once for each author or keyword.
        fields.sort_by_key(|field| field.0);
        fields.dedup_by(|next, first| {
            let is_same = next.0 == first.0;
            if is_same {
                first.1.extend(["; ", &next.1]);
            }
            is_same
        });
        let cell =
            |(name, value): (&str, String)| (records.columns.insert_full(name.into()).0, value);
        let row = known.chain(fields).map(cell).collect();
        records.rows.push(row);
    }
    records.text = records.columns.get_index_of("text");
    Ok(records)
}

//! The quotation marks around a cell.

/// A cell without the quotation marks around it.
#[inline]
pub fn bare(cell: &str) -> &str {
    match cell.as_bytes() {
        [b'"', .., b'"'] => &cell[1..cell.len() - 1],
        _ => cell,
    }
}

/// The value of a cell: without the quotation marks around it, and with doubled ones made single.
pub fn unquote(cell: &str) -> String {
    let inner = bare(cell);
    if inner.len() == cell.len() { cell.into() } else { undouble(inner) }
}

/// Makes doubled quotation marks single.
pub fn undouble(quoted: &str) -> String {
    let (mut value, mut doubled) = (String::from(quoted), false);
    value.retain(|c| {
        doubled = c == '"' && !doubled;
        c != '"' || doubled
    });
    value
}

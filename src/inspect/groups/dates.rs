//! Reading a column as dates. One spelling has to fit the whole column.

use chrono::{Datelike, NaiveDate};

use super::{DateOrder, Scale, bins::mostly};

/// With "-" for any mark between numbers. A time of day may follow.
const SPELLINGS: [&str; 10] = [
    "%Y-%m-%d",
    "%Y%m%d",
    "%d-%B-%y",
    "%d-%B-%Y",
    "%B-%d-%Y",
    "%a-%d-%B-%Y",
    "%a-%B-%d-%Y",
    "%a-%B-%d-%H:%M:%S-+0000-%Y",
    "%Y-%B-%d",
    "%a-%B-%d-%H:%M:%S-%Y",
];
const DAY_FIRST: [&str; 2] = ["%d-%m-%y", "%d-%m-%Y"];
const MONTH_FIRST: [&str; 2] = ["%m-%d-%y", "%m-%d-%Y"];
/// These lack a day, or a month too, which is put in front.
const COARSE: [(&str, &str, Scale); 5] = [
    ("1|", "%d|%Y-%m", Scale::Months),
    ("1|", "%d|%B-%Y", Scale::Months),
    ("1|", "%d|%B-%y", Scale::Months),
    ("1|", "%d|%m-%Y", Scale::Months),
    ("1|1|", "%d|%m|%Y", Scale::Years),
];
/// Other numbers of four or eight digits are more likely amounts or ids.
const YEARS: std::ops::RangeInclusive<i32> = 1500..=2100;
/// The values that a spelling is tried on before it is tried on all.
const SAMPLE: usize = 200;

pub struct Dates {
    pub of_row: Vec<Option<NaiveDate>>,
    /// The shortest span that the values tell apart.
    pub precision: Scale,
    pub ambiguous: Option<String>,
}

pub fn read(values: &[&str], order: Option<DateOrder>) -> Option<Dates> {
    let spelled = |formats: &[&str]| formats.iter().find_map(|format| column(values, "", format));
    let days = |of_row, ambiguous| Some(Dates { of_row, precision: Scale::Days, ambiguous });
    if let Some(of_row) = spelled(&SPELLINGS) {
        return days(of_row, None);
    }
    let read = |dates: &[Option<NaiveDate>]| dates.iter().flatten().count();
    match (spelled(&DAY_FIRST), spelled(&MONTH_FIRST)) {
        (Some(one), Some(other)) if read(&one) == read(&other) => {
            // Nobody puts the month first between full stops.
            let is_open = |&x: &usize| one[x] != other[x] && !values[x].contains('.');
            let ambiguous = (0..values.len()).find(is_open).map(|x| values[x].to_owned());
            let is_month_first = ambiguous.is_some() && order == Some(DateOrder::MonthFirst);
            days(if is_month_first { other } else { one }, ambiguous)
        }
        (Some(one), Some(other)) => days(if read(&one) > read(&other) { one } else { other }, None),
        (Some(of_row), None) | (None, Some(of_row)) => days(of_row, None),
        (None, None) => COARSE.iter().find_map(|&(prefix, format, precision)| {
            Some(Dates { of_row: column(values, prefix, format)?, precision, ambiguous: None })
        }),
    }
}

fn column(values: &[&str], prefix: &str, format: &str) -> Option<Vec<Option<NaiveDate>>> {
    let all = |values: &[&str]| {
        mostly(values, values.iter().map(|value| date(value, prefix, format)).collect())
    };
    let filled = values.iter().copied().filter(|value| !value.is_empty());
    all(&filled.step_by(values.len().div_ceil(SAMPLE).max(1)).collect::<Vec<_>>())?;
    all(values)
}

fn date(value: &str, prefix: &str, format: &str) -> Option<NaiveDate> {
    // With one full stop, it is a number such as 2021.5.
    if value.contains('.') && value.parse::<f64>().is_ok() {
        return None;
    }
    let parts: Vec<&str> =
        value.split(|mark| "-/., 年月日".contains(mark)).filter(|part| !part.is_empty()).collect();
    let plain = prefix.to_owned() + &parts.join("-");
    let (date, rest) = NaiveDate::parse_and_remainder(&plain, format).ok()?;
    let is_whole = rest.is_empty() || (prefix.is_empty() && rest.starts_with(['-', 'T']));
    let lacks_digits = format == "%Y%m%d" && parts[0].len() < 8;
    (is_whole && !lacks_digits && YEARS.contains(&date.year())).then_some(date)
}

//! Puts rows into groups by their values, as many as a figure can show.

use chrono::{Datelike, NaiveDate};
use indexmap::IndexMap;

use super::{DateOrder, Scale, dates};
use crate::{model::ranking, read};

const MOST_CATEGORIES: usize = 30;
const MOST_SPANS: usize = 40;
const MOST_RANGES: usize = 20;
/// Fewer numbers than this, such as 0 and 1, are codes and not a scale.
const FEWEST_ON_A_SCALE: usize = 4;
/// The rows that a group should have on average, for its mean to say something.
const ROWS_A_GROUP: usize = 5;

pub struct Bins {
    pub scale: Scale,
    pub labels: Vec<String>,
    pub of_row: Vec<Option<usize>>,
    pub ambiguous: Option<String>,
}

pub fn of(values: &[&str], order: Option<DateOrder>) -> Bins {
    let known: Vec<&str> =
        values.iter().map(|&it| if read::is_missing(it) { "" } else { it }).collect();
    if let Some(dates) = dates::read(&known, order) {
        let mut bins = spans(&dates.of_row, dates.precision);
        if dates.ambiguous.is_some() && order.is_none() {
            (bins.labels, bins.of_row) = (Vec::new(), Vec::new());
        }
        return Bins { ambiguous: dates.ambiguous, ..bins };
    }
    let numbers = mostly(&known, read::read_column(&known));
    numbers.map_or_else(|| categories(values), |numbers| ranges(&numbers, &known))
}

/// What was `read` of the values, if that is at least 19 in 20 of those that are not blank.
pub fn mostly<T>(values: &[&str], read: Vec<Option<T>>) -> Option<Vec<Option<T>>> {
    let filled = values.iter().filter(|value| !value.is_empty()).count();
    (filled > 0 && 20 * read.iter().flatten().count() >= 19 * filled).then_some(read)
}

/// Where a band such as "15-24K" stands: by its first number, with "Under 15K" before it.
fn place_of_band(label: &str) -> Option<(u64, bool)> {
    let start = label.find(|letter: char| letter.is_ascii_digit())?;
    let number = label[start..].chars().take_while(|letter| matches!(letter, '0'..='9' | ','));
    let digits: String = number.filter(char::is_ascii_digit).collect();
    Some((digits.parse().ok()?, !label[..start].contains([' ', '<'])))
}

/// The largest, in their order of first appearance, or of their numbers if all are bands.
fn categories(values: &[&str]) -> Bins {
    let mut sizes: IndexMap<&str, f64, foldhash::fast::RandomState> = IndexMap::default();
    for value in values.iter().filter(|value| !value.is_empty()) {
        *sizes.entry(value).or_default() += 1.0;
    }
    let mut kept = ranking::top((0..).zip(sizes.values().copied()), MOST_CATEGORIES);
    kept.sort_unstable();
    let mut labels: Vec<&str> = kept.iter().map(|&index| sizes.keys()[index as usize]).collect();
    if labels.iter().all(|label| place_of_band(label).is_some()) {
        labels.sort_by_key(|label| place_of_band(label));
    }
    let bin = |value: &&str| labels.iter().position(|label| label == value);
    Bins {
        scale: Scale::Categories,
        labels: labels.iter().map(|&label| label.to_owned()).collect(),
        of_row: values.iter().map(bin).collect(),
        ambiguous: None,
    }
}

/// Each number alone if they are few, or else ranges with about as many rows each.
fn ranges(numbers: &[Option<f64>], spelled: &[&str]) -> Bins {
    let mut sorted: Vec<(f64, usize)> =
        (0..numbers.len()).filter_map(|x| Some((numbers[x]?, x))).collect();
    sorted.sort_by(|a, b| a.0.total_cmp(&b.0));
    let ties: Vec<&[(f64, usize)]> = sorted.chunk_by(|a, b| a.0 == b.0).collect();
    let most = (sorted.len() / ROWS_A_GROUP).clamp(FEWEST_ON_A_SCALE, MOST_RANGES);
    let (mut ends, mut of_row) = (Vec::<[&str; 2]>::new(), vec![None; numbers.len()]);
    let (mut done, mut last_place) = (0, None);
    for (index, tie) in ties.iter().enumerate() {
        let place = Some(if ties.len() <= most { index } else { done * most / sorted.len() });
        let value = spelled[tie[0].1];
        match ends.last_mut() {
            Some(range) if place == last_place => range[1] = value,
            _ => ends.push([value, value]),
        }
        for &(_, x) in *tie {
            of_row[x] = Some(ends.len() - 1);
        }
        (done, last_place) = (done + tie.len(), place);
    }
    let label =
        |[from, to]: [&str; 2]| if from == to { from.to_owned() } else { format!("{from}–{to}") };
    let scale = if ties.len() < FEWEST_ON_A_SCALE { Scale::Categories } else { Scale::Numbers };
    Bins { scale, labels: ends.into_iter().map(label).collect(), of_row, ambiguous: None }
}

/// A span of the calendar: so many of a unit.
#[derive(Clone, Copy)]
struct Span(Scale, i32);

const SPANS: [Span; 9] = [
    Span(Scale::Days, 1),
    Span(Scale::Weeks, 7),
    Span(Scale::Months, 1),
    Span(Scale::Quarters, 3),
    Span(Scale::Years, 1),
    Span(Scale::Years, 2),
    Span(Scale::Years, 5),
    Span(Scale::Years, 10),
    Span(Scale::Years, 50),
];

impl Span {
    /// Counted from year 1, whose first day is a Monday.
    fn number(self, date: NaiveDate) -> i32 {
        match self.0 {
            Scale::Days | Scale::Weeks => (date.num_days_from_ce() - 1) / self.1,
            Scale::Months | Scale::Quarters => (12 * date.year() + date.month0() as i32) / self.1,
            _ => date.year() / self.1,
        }
    }

    fn label(self, number: i32) -> String {
        let first = number * self.1;
        match self.0 {
            Scale::Days | Scale::Weeks => {
                NaiveDate::from_num_days_from_ce_opt(first + 1).unwrap_or_default().to_string()
            }
            Scale::Months => format!("{}-{:02}", first / 12, first % 12 + 1),
            Scale::Quarters => format!("{} Q{}", first / 12, number % 4 + 1),
            _ if self.1 == 1 => first.to_string(),
            _ => format!("{first}–{}", first + self.1 - 1),
        }
    }
}

/// The shortest spans of which there are not too many. Those without rows keep their place.
fn spans(dates: &[Option<NaiveDate>], precision: Scale) -> Bins {
    let known = || dates.iter().flatten().copied();
    let (first, last) = (known().min().unwrap_or_default(), known().max().unwrap_or_default());
    let most = (known().count() / ROWS_A_GROUP).clamp(12, MOST_SPANS);
    let is_few = |span: &Span| ((span.number(last) - span.number(first)) as usize) < most;
    let span = SPANS
        .into_iter()
        .skip_while(|span| span.0 != precision)
        .find(is_few)
        .unwrap_or(SPANS[SPANS.len() - 1]);
    let start = span.number(first);
    Bins {
        scale: span.0,
        labels: (start..=span.number(last)).map(|number| span.label(number)).collect(),
        of_row: dates.iter().map(|date| Some((span.number((*date)?) - start) as usize)).collect(),
        ambiguous: None,
    }
}

//! Forms the plausible readings of the records, and takes the one with the best evidence.
//!
//! A reading is a place where the table begins, and a layout. `header`, `layout` and `lists` only
//! observe, and `reason` alone says what each observation is worth. No reading is ruled out by one
//! line that does not fit it, so that line is reported as a typo and does not change the guess.

mod header;
mod layout;
mod lists;
mod reason;

pub use lists::is_running_text;
pub use reason::Reason;

use super::plan::BasketPlan;
use super::records::Sample;
use super::source::Source;
use super::table::{Found, Shape};
use super::{DataKind, Layout, Remark, Rival};
use header::Top;
use layout::Census;
use reason::{CLOSE, Evidence};

/// The reading that won.
pub enum Choice<'s, 'a> {
    Wide(Found<'s, 'a>),
    Long(Found<'s, 'a>),
    Baskets(BasketPlan),
    Documents,
}

struct Candidate {
    /// Its place among the tops.
    top: usize,
    layout: Layout,
    evidence: Evidence,
    baskets: Option<BasketPlan>,
}

pub fn choose<'s, 'a>(
    sample: &'s Sample<'a>,
    shape: &'s Shape,
    source: &mut Source<'a>,
) -> Choice<'s, 'a> {
    let tops = close_tops(sample, shape, source);
    let mut tables: Vec<_> =
        tops.iter().map(|top| Found::new(sample, shape, top.at, top.is_header)).collect();
    let baskets = lists::as_baskets(sample.head(), shape, source.text);
    let mut candidates = Vec::new();
    for (top, found) in tables.iter().enumerate() {
        candidates.extend(layouts(top, found, baskets.clone(), source));
    }
    let score = |one: &&Candidate| tops[one.top].evidence.score() + one.evidence.score();
    // Of equal ones the first, which `max_by_key` would not give.
    let best_of = |test: &dyn Fn(&Candidate) -> bool| {
        candidates.iter().filter(|one| test(one)).min_by_key(|one| -score(one))
    };
    let Some(mut best) = best_of(&|_| true) else { return Choice::Documents };
    let is_solid = |one: &Candidate| {
        let census = Census::of(&tables[one.top]);
        one.evidence.has(Reason::NamesBothSides)
            || one.layout == Layout::Wide && census.has_counts()
    };
    source.kind = match best.layout {
        Layout::Documents => Some(DataKind::Documents),
        _ => (is_solid(best) || Census::of(&tables[best.top]).has_no_text())
            .then_some(DataKind::Counts),
    };
    // Whoever asks for counts gets them, if the table has some beside its texts.
    if best.layout == Layout::Documents && !best.evidence.has(Reason::RunningText) {
        let counts = best_of(&|one| one.layout != Layout::Documents);
        let is_log = |one: &Candidate| {
            let has_keys = Census::of(&tables[one.top]).has_plain_keys();
            one.layout == Layout::Long && (has_keys || one.evidence.has(Reason::EndsInCount))
        };
        best = counts.filter(|one| is_solid(one) || is_log(one)).unwrap_or(best);
    }

    let top = &tops[best.top];
    let other_layout = best_of(&|one| one.top == best.top && one.layout != best.layout)
        .filter(|other| score(other) + CLOSE >= score(&best));
    let other_top = best_of(&|one| differ_in_data(top, &tops[one.top]));
    let line_of = |top: &Top| source.line(&sample.rows[top.at]);
    let describe = |one: &Candidate| Rival {
        layout: one.layout,
        header_line: Some(&tops[one.top])
            .filter(|top| top.is_header)
            .map_or(0, |top| source.line_number(line_of(top))),
        reasons: tops[one.top].evidence.in_favour().chain(one.evidence.in_favour()).collect(),
    };
    let has_columns = matches!(best.layout, Layout::Wide | Layout::Long);
    let other_top = other_top.filter(|_| has_columns);
    let doubt = other_top.map(|other| match &tops[other.top] {
        other if other.is_header && other.at >= top.at => (Remark::FirstLineAsData, line_of(other)),
        _ => (Remark::FirstLineAsHeader, line_of(top)),
    });
    let (reasons, rival) = (describe(best).reasons, other_layout.or(other_top).map(describe));
    let reading = &mut source.report.reading;
    (reading.layout, reading.reasons, reading.rival) = (best.layout, reasons, rival);
    if let Some((remark, line)) = doubt {
        source.notice(remark, line);
    }
    if let Some(remark) = other_layout.and_then(|other| remark_on(best.layout, other.layout)) {
        source.notice(
            remark,
            source.line(&sample.rows[tables[best.top].start.min(sample.rows.len() - 1)]),
        );
    }
    match best.layout {
        Layout::Wide => Choice::Wide(tables.swap_remove(best.top)),
        Layout::Long => Choice::Long(tables.swap_remove(best.top)),
        Layout::Baskets => Choice::Baskets(best.baskets.unwrap_or_default()),
        _ => Choice::Documents,
    }
}

/// The best way for the table to begin and those close to it, among those that the options allow.
fn close_tops(sample: &Sample, shape: &Shape, source: &Source) -> Vec<Top> {
    let mut tops = header::tops(sample.head(), shape, source.text);
    if let Some(line) = source.options.header_line.filter(|&line| line > 0) {
        let at = sample.head().partition_point(|row| source.line_number(row[0]) < line);
        let at = at.min(sample.head().len() - 1);
        return vec![Top { at, is_header: true, evidence: Evidence::default() }];
    }
    if let Some(wanted) = source.options.header_line.map(|_| false).or(source.options.header) {
        tops.retain(|top| top.is_header == wanted);
    }
    let best = tops.iter().map(|top| top.evidence.score()).max().unwrap_or(0);
    tops.retain(|top| top.evidence.score() + CLOSE >= best);
    tops
}

/// The layouts that a table could have, among those that the options allow.
fn layouts(
    top: usize,
    found: &Found,
    baskets: Option<(BasketPlan, Evidence)>,
    source: &Source,
) -> Vec<Candidate> {
    let options = source.options;
    let census = Census::of(found);
    // Tags beside documents, counts or a log only describe their rows.
    let is_all_there_is = |(plan, _): &(BasketPlan, Evidence)| {
        let is_no_log = match census.names_both_sides() {
            true => plan.has_labels && found.columns.len() == 2,
            false => plan.has_labels || plan.has_header,
        };
        is_no_log && !census.has_counts() && census.as_documents().is_none()
    };
    let is_asked_for = options.layout == Some(Layout::Baskets);
    let in_column =
        || lists::as_column_of_lists(found).filter(|it| is_asked_for || is_all_there_is(it));
    let in_lines = baskets.filter(|_| is_asked_for || !census.names_both_sides());
    let (baskets, as_baskets) = in_lines.or_else(in_column).unzip();
    let candidate = |layout, evidence| Candidate { top, layout, evidence, baskets };
    let picks_columns = options.columns_from.or(options.counts_from).is_some();
    if let Some(layout) = options.layout.or(picks_columns.then_some(Layout::Long)) {
        return vec![candidate(layout, Evidence::default())];
    }
    if found.columns.is_empty() {
        return vec![candidate(Layout::Wide, Evidence::default())];
    }
    let is_free = options.rows_from.is_none();
    // Spaces part the words of sentences too, but unevenly or into many columns of words.
    let has_no_columns =
        !found.is_even() || found.columns.len() == 1 || found.shape.spaced && census.is_all_words();
    let documents = match has_no_columns && !census.has_counts() && is_running_text(source.text) {
        true => Some(Evidence(vec![Reason::RunningText])),
        false => census.as_documents(),
    };
    [
        (Layout::Wide, census.as_wide()),
        (Layout::Long, census.as_long()),
        (Layout::Baskets, as_baskets.filter(|_| is_free)),
        (Layout::Documents, documents.filter(|_| is_free)),
    ]
    .into_iter()
    .filter_map(|(layout, evidence)| Some(candidate(layout, evidence?)))
    .collect()
}

/// Whether a line is the header in one of two tops, and data in the other. Two lines of names are
/// no such doubt, since neither is counted.
fn differ_in_data(one: &Top, other: &Top) -> bool {
    let is_data_in = |header: &Top, rest: &Top| {
        let could_be_data = !header.evidence.has(Reason::KnownNames)
            && (!header.evidence.has(Reason::WordsOverNumbers) || !rest.is_header);
        header.is_header && could_be_data && rest.at + usize::from(rest.is_header) <= header.at
    };
    is_data_in(one, other) || is_data_in(other, one)
}

fn remark_on(taken: Layout, rival: Layout) -> Option<Remark> {
    match (taken, rival) {
        (Layout::Long, Layout::Wide) => Some(Remark::ReadAsLong),
        (Layout::Wide, Layout::Long) => Some(Remark::CouldBeLong),
        (_, Layout::Documents) => Some(Remark::CouldBeDocuments),
        _ => None,
    }
}

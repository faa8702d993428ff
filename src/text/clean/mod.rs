//! Takes out of a document what is not its prose: wrappers, mail headers, markup and addresses.
//!
//! Each step only names the stretches to cut. They are applied here, which keeps a record of every
//! change, so that a word can be traced back to its place in the original.

mod addresses;
mod html;
mod light_markup;
mod line_breaks;
mod message;
mod replies;

use std::{borrow::Cow, ops::Range};

use super::{Filter, normalize::Edit};
use crate::{prose::unwrapped, slices::offset};

/// A stretch of text, and what takes its place.
struct Cut {
    place: Range<usize>,
    replacement: Cow<'static, str>,
}

impl Cut {
    fn new(place: Range<usize>, replacement: impl Into<Cow<'static, str>>) -> Self {
        Self { place, replacement: replacement.into() }
    }
}

/// Where `part`, a slice of `text`, stands in it.
fn place_of(text: &str, part: &str) -> Range<usize> {
    offset(text, part)..offset(text, part) + part.len()
}

/// What one step did to `text`.
pub struct Step<'t> {
    pub filter: Filter,
    pub text: &'t str,
    pub edits: Vec<Edit>,
}

/// The prose of `original`. `on_step` hears of each step that changed something, in order.
pub fn clean(original: &str, mut on_step: impl FnMut(Step)) -> Cow<'_, str> {
    let mut text = Cow::Borrowed(original);
    let mut apply = |filter, find_cuts: &dyn Fn(&str) -> Vec<Cut>| {
        let cuts = find_cuts(&text);
        if cuts.is_empty() {
            return false;
        }
        let (shorter, edits) = without(&text, cuts);
        on_step(Step { filter, text: &text, edits });
        text = shorter.into();
        true
    };
    apply(Filter::Wrappers, &wrapper_cuts);
    let is_mail = apply(Filter::Mail, &message::cuts);
    apply(Filter::Markup, &html::tag_cuts);
    // Feeds and exports escape text that was HTML already.
    if apply(Filter::Entities, &html::entity_cuts) {
        apply(Filter::Markup, &html::tag_cuts);
        apply(Filter::Entities, &html::entity_cuts);
    }
    apply(Filter::Mail, &|text| replies::cuts(text, is_mail));
    apply(Filter::Markup, &light_markup::cuts);
    apply(Filter::Addresses, &addresses::cuts);
    apply(Filter::LineBreaks, &line_breaks::cuts);
    text
}

fn wrapper_cuts(text: &str) -> Vec<Cut> {
    let Range { start, end } = place_of(text, unwrapped(text));
    let around = [0..start, end..text.len()].into_iter().filter(|place| !place.is_empty());
    around.map(|place| Cut::new(place, "")).collect()
}

/// Of two cuts that overlap, the one that starts first is made.
fn without(text: &str, mut cuts: Vec<Cut>) -> (String, Vec<Edit>) {
    cuts.sort_by_key(|cut| cut.place.start);
    let (mut rest, mut edits, mut copied) = (String::with_capacity(text.len()), Vec::new(), 0);
    for Cut { place, replacement } in cuts {
        if place.start < copied {
            continue;
        }
        rest.push_str(&text[copied..place.start]);
        copied = place.end;
        let start = rest.len();
        rest.push_str(&replacement);
        edits.push(Edit { original: place, changed: start..rest.len() });
    }
    (rest + &text[copied..], edits)
}

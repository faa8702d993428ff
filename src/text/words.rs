//! Reads the words of a text, in order.

use std::{collections::VecDeque, ops::Range};

use serde::Serialize;

use super::{
    Dictionary, TextError, WordOptions,
    lexicon::{Lexicon, Role},
    normalize::{Edit, normalize},
    phrases::Phrases,
    segment::{Segmenter, Token},
};

pub(super) struct WordReader<'d> {
    segmenter: Segmenter<'d>,
    phrases: Phrases,
    pub lexicon: Lexicon,
}

impl<'d> WordReader<'d> {
    pub fn new(
        options: &WordOptions,
        dictionary: Option<&'d Dictionary>,
    ) -> Result<Self, TextError> {
        Ok(Self {
            lexicon: Lexicon::new(options)?,
            phrases: Phrases::new(options),
            segmenter: Segmenter::new(options, dictionary)?,
        })
    }

    /// Tells `on_word` the lexicon index and the place of each word of normalised `text`.
    pub fn read(&mut self, text: &str, mut on_word: impl FnMut(u32, Range<usize>)) {
        let mut tokens = self.segmenter.tokens(text);
        let mut ahead = VecDeque::<Token>::new();
        while let Some(token) = ahead.pop_front().or_else(|| tokens.next()) {
            let Range { start, end } = token.place;
            // The longest phrase wins, unless it stops in the middle of a word.
            let phrase = self.phrases.starting(&text[start..]).into_iter().rfind(|(length, _)| {
                let stop = start + length;
                while ahead.back().is_none_or(|last| last.place.end < stop) {
                    let Some(next) = tokens.next() else { break };
                    ahead.push_back(next);
                }
                let cut = |next: &Token| next.place.start < stop && stop < next.place.end;
                stop >= end && !ahead.iter().any(cut)
            });
            if let Some((length, label)) = phrase {
                ahead.retain(|next| next.place.start >= start + length);
                on_word(self.lexicon.index_of(label, Role::Phrase), start..start + length);
            } else {
                let form = token.base_form.unwrap_or(&text[start..end]);
                let role = self.lexicon.role(token.part_of_speech);
                on_word(self.lexicon.index_of(form, role), start..end);
            }
        }
    }
}

/// A word as its column is labelled, and its place in the original text in UTF-16 code units.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct FoundWord {
    pub word: String,
    pub from: usize,
    pub to: usize,
}

/// The words of one text that pass every filter but those that need the whole corpus.
/// Their places never overlap.
pub fn find_words(
    text: &str,
    options: &WordOptions,
    dictionary: Option<&Dictionary>,
) -> Result<Vec<FoundWord>, TextError> {
    let mut reader = WordReader::new(&options.resolve(&[text])?, dictionary)?;
    let (mut edits, mut places) = (Vec::new(), Vec::new());
    let normalized = normalize(text, |edit| edits.push(edit));
    reader.read(&normalized, |index, place| places.push((index, place)));

    let (mut bytes, mut units) = (0, 0);
    let mut advance_to = |offset: usize| {
        if offset > bytes {
            units += text[bytes..offset].encode_utf16().count();
            bytes = offset;
        }
        units
    };
    let found = places.into_iter().filter_map(|(index, place)| {
        let word = &reader.lexicon.words()[index as usize];
        word.dropped_by.is_none().then(|| {
            let Range { start, end } = original_place(&edits, place);
            FoundWord { word: word.label.clone(), from: advance_to(start), to: advance_to(end) }
        })
    });
    Ok(found.collect())
}

/// Where a stretch of normalised text came from, widened to whole edits.
fn original_place(edits: &[Edit], Range { start, end }: Range<usize>) -> Range<usize> {
    let last_edit_before = |offset| {
        edits[..edits.partition_point(|edit: &Edit| edit.normalized.start < offset)].last()
    };
    let after =
        |edit: &Edit, offset: usize| edit.original.end + offset.saturating_sub(edit.normalized.end);
    let from = match last_edit_before(start + 1) {
        Some(edit) if start < edit.normalized.end => edit.original.start,
        Some(edit) => after(edit, start),
        None => start,
    };
    from..last_edit_before(end).map_or(end, |edit| after(edit, end))
}

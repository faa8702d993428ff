//! Finds the words of one text, and their places.

use std::ops::Range;

use serde::Serialize;

use super::{
    Dictionary, TextError, WordOptions,
    clean::clean,
    normalize::{normalize, original_place},
    tokens::TokenReader,
    vocabulary::{Scope, Vocabulary},
};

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
    let (mut steps, mut edits, mut places) = (Vec::new(), Vec::new(), Vec::new());
    let prose =
        if options.cleans() { clean(text, |step| steps.push(step.edits)) } else { text.into() };
    let (options, _) = options.resolve(&[&prose])?;
    let mut reader = TokenReader::new(&options, dictionary)?;
    reader.read(&normalize(&prose, |edit| edits.push(edit)), |place| places.push(place));
    steps.push(edits);
    let Vocabulary { words, of_tokens, .. } =
        Vocabulary::new(&reader.tokens, &options, dictionary, Scope::Text)?;

    let (mut bytes, mut units) = (0, 0);
    let mut advance_to = |offset: usize| {
        if offset > bytes {
            units += text[bytes..offset].encode_utf16().count();
            bytes = offset;
        }
        units
    };
    let found = of_tokens.into_iter().zip(places).filter_map(|(index, place)| {
        let word = words.get(index as usize).filter(|word| word.dropped_by.is_none())?;
        let Range { start, end } =
            steps.iter().rfold(place, |place, edits| original_place(edits, place));
        Some(FoundWord { word: word.label.clone(), from: advance_to(start), to: advance_to(end) })
    });
    Ok(found.collect())
}

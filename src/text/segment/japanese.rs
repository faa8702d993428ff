//! Japanese by morphological analysis: vibrato with IPADIC, set to behave as MeCab does.

use vibrato::{SystemDictionaryBuilder, Tokenizer};

use super::{Segment, SegmentPiece, is_word, unspaced_piece_end};
use crate::text::{Language, TextError, tokens::Role};

/// MeCab's default for the longest unknown word.
const MAX_GROUPING_LENGTH: usize = 24;

/// Compiles the source files of a MeCab dictionary with IPADIC's columns.
///
/// Of each entry's features only two levels of part of speech and the base form are kept, as
/// `動詞,自立;走る`, which halves the download.
pub fn compile_japanese_dictionary(
    lexicon_csv: &str,
    matrix_def: &str,
    char_def: &str,
    unk_def: &str,
) -> Result<Vec<u8>, TextError> {
    let compile = || {
        let dictionary = SystemDictionaryBuilder::from_readers(
            trim_features(lexicon_csv)?.as_bytes(),
            matrix_def.as_bytes(),
            char_def.as_bytes(),
            trim_features(unk_def)?.as_bytes(),
        );
        let mut bytes = Vec::new();
        dictionary.ok()?.write(&mut bytes).ok()?;
        Some(bytes)
    };
    compile().ok_or(TextError::BadDictionary { language: Language::Ja })
}

fn trim_features(entries: &str) -> Option<String> {
    let trim = |entry: &str| {
        let cells: Vec<_> = entry.split(',').collect();
        let base_form = *cells.get(10)?;
        let base_form = if base_form == "*" || base_form == cells[0] { "" } else { base_form };
        Some(format!("{};{base_form}\n", cells[..6].join(",")))
    };
    // Of two entries at equal cost MeCab takes the first, and vibrato the last.
    entries.lines().rev().filter(|entry| !entry.is_empty()).map(trim).collect()
}

pub fn read(bytes: &[u8]) -> Option<Tokenizer> {
    let tokenizer = Tokenizer::new(vibrato::Dictionary::read(bytes).ok()?);
    Some(tokenizer.ignore_space(true).ok()?.max_grouping_len(MAX_GROUPING_LENGTH))
}

pub fn segmenter(tokenizer: &Tokenizer) -> Box<SegmentPiece<'_>> {
    let mut worker = tokenizer.new_worker();
    Box::new(move |text, start, tokens| {
        let end = unspaced_piece_end(text, start);
        // A piece cut from a long line starts with the full stop before it, so that its first word
        // is analysed in the context that it has in the whole line.
        let start = text[..start].strip_suffix('。').map_or(start, str::len);
        worker.reset_sentence(text[start..end].trim_end_matches(['\n', '\r', '\0']));
        worker.tokenize();
        for token in worker.token_iter().filter(|token| is_word(token.surface())) {
            let (tag, base_form) = token.feature().split_once(';').unwrap_or_default();
            tokens.push(Segment {
                base_form: Some(base_form).filter(|form| !form.is_empty()),
                role: Role::Japanese(tag),
                ..Segment::at(start + token.range_byte().start, token.surface())
            });
        }
        end
    })
}

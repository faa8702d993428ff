//! Cleaned documents, in pieces that can be cut into words in any order and anywhere.

use std::borrow::Cow;

use super::{
    Dictionary, TextError, TextNotice, WordOptions, clean::clean, normalize::normalize,
    report::Cuttings, tokens::TokenReader,
};

/// A piece has at least this many bytes, and there are at most this many.
const PIECE_BYTES: usize = 300_000;
const MOST_PIECES: usize = 32;

pub(crate) struct Corpus<'t> {
    pub documents: Vec<Cow<'t, str>>,
    /// With the languages filled in, for which all the documents are needed.
    pub options: WordOptions,
    pub(super) notices: Vec<TextNotice>,
    pub(super) cuttings: Cuttings,
    /// The first document of each piece, and then the number of documents.
    pub bounds: Vec<usize>,
}

impl<'t> Corpus<'t> {
    pub fn new(documents: Vec<Cow<'t, str>>, options: &WordOptions) -> Result<Self, TextError> {
        if documents.is_empty() {
            return Err(TextError::NoDocuments);
        }
        let mut cuttings = Cuttings::default();
        let documents = cleaned(documents, options, &mut cuttings);
        let (options, notices) = options.resolve(&documents)?;
        let bytes: usize = documents.iter().map(|text| text.len()).sum();
        let (mut bounds, mut filled) = (vec![0], 0);
        for (at, text) in documents.iter().enumerate() {
            if filled >= PIECE_BYTES.max(bytes / MOST_PIECES) {
                bounds.push(at);
                filled = 0;
            }
            filled += text.len();
        }
        bounds.push(documents.len());
        Ok(Self { documents, options, notices, cuttings, bounds })
    }

    pub fn read_piece(
        &self,
        piece: usize,
        dictionary: Option<&Dictionary>,
    ) -> Result<Vec<u8>, TextError> {
        read(&self.documents[self.bounds[piece]..self.bounds[piece + 1]], &self.options, dictionary)
    }
}

/// As [`Corpus::read_piece`], given only that piece's documents as they came, and the corpus's options.
#[cfg(feature = "wasm")]
pub(crate) fn read_piece_alone(
    documents: Vec<Cow<str>>,
    options: &WordOptions,
    dictionary: Option<&Dictionary>,
) -> Result<Vec<u8>, TextError> {
    read(&cleaned(documents, options, &mut Cuttings::default()), options, dictionary)
}

fn cleaned<'t>(
    mut documents: Vec<Cow<'t, str>>,
    options: &WordOptions,
    cuttings: &mut Cuttings,
) -> Vec<Cow<'t, str>> {
    for text in documents.iter_mut().filter(|_| options.cleans()) {
        let prose = clean(text, |step| cuttings.add(step));
        if prose != *text {
            *text = prose.into_owned().into();
        }
    }
    documents
}

fn read(
    documents: &[Cow<str>],
    options: &WordOptions,
    dictionary: Option<&Dictionary>,
) -> Result<Vec<u8>, TextError> {
    let mut reader = TokenReader::new(options, dictionary)?;
    documents.iter().for_each(|text| reader.read(&normalize(text, drop), drop));
    Ok(reader.tokens.to_bytes())
}

//! Reads documents into one long list of tokens, each a number for a word as it is written.
//!
//! What a token counts as is decided later, once for each distinct form, and with the whole corpus
//! in view.

use std::{collections::VecDeque, ops::Range};

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use super::{
    ChinesePart, Dictionary, TextError, WordOptions,
    capitals::stands_in_capitals,
    phrases::Phrases,
    segment::{Segment, Segmenter},
};

/// What a word's place in the text says of it, before its spelling is looked at.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Role<'d> {
    Plain,
    /// Short and in capitals, among words that are not.
    Capitals,
    Phrase,
    /// With its part of speech.
    Japanese(&'d str),
    Chinese(ChinesePart),
}

#[derive(Serialize, Deserialize)]
pub struct Form<'d> {
    pub text: Box<str>,
    #[serde(borrow)]
    pub role: Role<'d>,
}

/// A form's index, and three facts of its place.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Token(u32);

impl Token {
    const FOLLOWS_WORD: u32 = 1;
    const IN_PHRASE: u32 = 2;
    const INFLECTED: u32 = 4;
    const FACTS: u32 = 7;

    pub fn form(self) -> usize {
        (self.0 >> 3) as usize
    }

    /// Whether at most a space parts it from the word before.
    pub fn follows_word(self) -> bool {
        self.0 & Self::FOLLOWS_WORD != 0
    }

    /// A phrase has a token of its own, and those of its words follow it.
    pub fn is_in_phrase(self) -> bool {
        self.0 & Self::IN_PHRASE != 0
    }

    /// Whether its form is a dictionary's, and not the text's.
    pub fn is_inflected(self) -> bool {
        self.0 & Self::INFLECTED != 0
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Tokens<'d> {
    #[serde(borrow)]
    pub forms: Vec<Form<'d>>,
    pub all: Vec<Token>,
    /// The tokens of each document.
    pub documents: Vec<Range<usize>>,
    #[serde(skip)]
    plain_forms: HashMap<Box<str>, u32>,
    #[serde(skip)]
    other_forms: HashMap<Role<'d>, HashMap<Box<str>, u32>>,
}

impl<'d> Tokens<'d> {
    /// In a form that can pass between workers, and needs no dictionary.
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("every part has a known length")
    }

    /// Adds the documents of [`Tokens::to_bytes`], just as if they had been read next.
    pub fn append(&mut self, bytes: &'d [u8]) {
        let more: Self = postcard::from_bytes(bytes).expect("they are our own bytes");
        let forms: Vec<u32> = more.forms.iter().map(|it| self.number(&it.text, it.role)).collect();
        let before = self.all.len();
        self.all
            .extend(more.all.iter().map(|it| Token(forms[it.form()] << 3 | it.0 & Token::FACTS)));
        self.documents.extend(more.documents.iter().map(|it| it.start + before..it.end + before));
    }

    #[inline]
    fn push(&mut self, text: &str, role: Role<'d>, facts: u32) {
        let form = self.number(text, role);
        self.all.push(Token(form << 3 | facts));
    }

    #[inline]
    fn number(&mut self, text: &str, role: Role<'d>) -> u32 {
        let known = match role {
            Role::Plain => &mut self.plain_forms,
            _ => self.other_forms.entry(role).or_default(),
        };
        known.get(text).copied().unwrap_or_else(|| {
            known.insert(text.into(), self.forms.len() as u32);
            self.forms.push(Form { text: text.into(), role });
            self.forms.len() as u32 - 1
        })
    }
}

pub struct TokenReader<'d> {
    segmenter: Segmenter<'d>,
    phrases: Phrases,
    /// What may follow a phrase within its last word.
    endings: &'static [&'static str],
    pub tokens: Tokens<'d>,
}

impl<'d> TokenReader<'d> {
    pub fn new(
        options: &WordOptions,
        dictionary: Option<&'d Dictionary>,
    ) -> Result<Self, TextError> {
        Ok(Self {
            phrases: Phrases::new(options),
            segmenter: Segmenter::new(options, dictionary)?,
            endings: if options.merges_forms() { &["s", "es", "'s", "’s"] } else { &[] },
            tokens: Tokens::default(),
        })
    }

    /// Adds a normalised document, and tells `on_token` the place of each of its tokens.
    pub fn read(&mut self, text: &str, mut on_token: impl FnMut(Range<usize>)) {
        let first = self.tokens.all.len();
        let mut segments = self.segmenter.segments(text);
        let mut ahead = VecDeque::<Segment>::new();
        let (mut last_end, mut phrase_end) = (None, 0);
        while let Some(segment) = ahead.pop_front().or_else(|| segments.next()) {
            let Range { start, end } = segment.place;
            let follows_word =
                last_end.is_some_and(|last| matches!(&text.as_bytes()[last..start], b"" | b" "));
            let mut facts = u32::from(follows_word) * Token::FOLLOWS_WORD;
            last_end = Some(end);

            let candidates =
                if start < phrase_end { Vec::new() } else { self.phrases.starting(&text[start..]) };
            // The longest phrase wins, unless it stops in the middle of a word.
            let phrase = candidates.into_iter().rev().find_map(|(length, label)| {
                let stop = start + length;
                while ahead.back().is_none_or(|last| last.place.end < stop) {
                    let Some(next) = segments.next() else { break };
                    ahead.push_back(next);
                }
                let cut =
                    ahead.iter().find(|next| next.place.start < stop && stop < next.place.end);
                let is_ending =
                    |word: &&Segment| self.endings.contains(&&text[stop..word.place.end]);
                let stop = if cut.is_some() { cut.filter(is_ending)?.place.end } else { stop };
                (stop >= end).then_some((stop, label))
            });
            if let Some((stop, label)) = phrase {
                self.tokens.push(label, Role::Phrase, facts);
                on_token(start..stop);
                phrase_end = stop;
            }

            facts |= u32::from(start < phrase_end) * Token::IN_PHRASE;
            facts |= u32::from(segment.base_form.is_some()) * Token::INFLECTED;
            let role = match segment.role {
                Role::Plain if stands_in_capitals(text, start..end) => Role::Capitals,
                role => role,
            };
            self.tokens.push(segment.base_form.unwrap_or(&text[start..end]), role, facts);
            on_token(start..end);
        }
        self.tokens.documents.push(first..self.tokens.all.len());
    }
}

use serde::{Deserialize, Serialize};

/// Decides how text is cut into words, and the default stop list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Language {
    /// English, and any other language that puts spaces between words.
    En,
    Ja,
    Zh,
}

impl Language {
    /// The language that the script suggests.
    pub fn of(documents: &[impl AsRef<str>]) -> Self {
        let (mut kana, mut han, mut others) = (0_u64, 0_u64, 0_u64);
        for c in documents.iter().flat_map(|document| document.as_ref().chars()) {
            match c {
                _ if c.is_ascii() => others += u64::from(c.is_ascii_alphabetic()),
                _ if is_kana(c) => kana += 1,
                _ if is_han(c) => han += 1,
                _ => others += u64::from(c.is_alphabetic()),
            }
        }
        // The bar is low because a dictionary copes with Latin words, while Unicode's word
        // boundaries cut Japanese and Chinese into single characters.
        if (kana + han) * 9 <= others {
            Self::En
        } else if kana * 19 >= han {
            Self::Ja
        } else {
            Self::Zh
        }
    }
}

/// Hiragana or katakana of either width, less the middle dot, which Chinese uses too.
pub(super) fn is_kana(c: char) -> bool {
    matches!(c, '\u{3041}'..='\u{3096}' | '\u{30A1}'..='\u{30FA}' | 'ー' | '\u{FF66}'..='\u{FF9D}')
}

pub(super) fn is_han(c: char) -> bool {
    matches!(c, '\u{3400}'..='\u{4DBF}' | '\u{4E00}'..='\u{9FFF}' | '\u{F900}'..='\u{FAFF}' | '\u{20000}'..='\u{3FFFF}')
}

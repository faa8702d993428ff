use serde::{Deserialize, Serialize};

/// Decides which dictionary, if any, cuts text into words.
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

    /// Japanese or Chinese, where one document is enough to tell. A few Han characters are not.
    pub(super) fn of_document(text: &str) -> Option<Self> {
        let count = |test: fn(char) -> bool| text.chars().filter(|&c| test(c)).count();
        let (kana, han) = (count(is_kana), count(is_han));
        let has_chinese_particles = text.contains(['们', '們', '这', '這', '很', '吗', '嗎', '说']);
        if kana * 4 > han {
            Some(Self::Ja)
        } else {
            (kana * 19 < han && (han >= 25 || has_chinese_particles)).then_some(Self::Zh)
        }
    }

    pub(super) fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Ja => "ja",
            Self::Zh => "zh",
        }
    }
}

pub(super) fn is_unspaced(c: char) -> bool {
    is_han(c) || is_kana(c)
}

/// Thai, Lao, Burmese and Khmer, which have no spaces either, but letters that spell.
pub(super) fn southeast_asian_code(c: char) -> Option<&'static str> {
    match c {
        '\u{E01}'..='\u{E3A}' | '\u{E40}'..='\u{E4E}' => Some("th"),
        '\u{E81}'..='\u{ECE}' => Some("lo"),
        '\u{1000}'..='\u{103F}' => Some("my"),
        '\u{1780}'..='\u{17D3}' => Some("km"),
        _ => None,
    }
}

pub(super) fn is_southeast_asian(c: char) -> bool {
    southeast_asian_code(c).is_some()
}

/// Hiragana or katakana of either width, less the middle dot, which Chinese uses too.
pub(super) fn is_kana(c: char) -> bool {
    matches!(c, '\u{3041}'..='\u{3096}' | '\u{30A1}'..='\u{30FA}' | 'ー' | '\u{FF66}'..='\u{FF9D}')
}

pub(super) fn is_han(c: char) -> bool {
    matches!(c, '\u{3400}'..='\u{4DBF}' | '\u{4E00}'..='\u{9FFF}' | '\u{F900}'..='\u{FAFF}' | '\u{20000}'..='\u{3FFFF}')
}

//! Parts of speech: IPADIC's on the first two levels, and jieba's in a few classes.

use serde::{Deserialize, Serialize};

use super::TextError;

/// Each first level with its second levels, from IPADIC's pos-id.def.
const TAGS: [(&str, &str); 13] = [
    (
        "名詞",
        "一般 固有名詞 サ変接続 形容動詞語幹 ナイ形容詞語幹 副詞可能 数 代名詞 非自立 接尾 接続詞的 動詞非自立的 特殊 引用文字列",
    ),
    ("動詞", "自立 非自立 接尾"),
    ("形容詞", "自立 非自立 接尾"),
    ("副詞", "一般 助詞類接続"),
    ("接頭詞", "名詞接続 動詞接続 形容詞接続 数接続"),
    (
        "助詞",
        "格助詞 係助詞 終助詞 接続助詞 特殊 副詞化 副助詞 副助詞／並立助詞／終助詞 並立助詞 連体化",
    ),
    ("記号", "一般 アルファベット 括弧開 括弧閉 句点 読点 空白"),
    ("その他", "間投"),
    ("助動詞", ""),
    ("連体詞", ""),
    ("接続詞", ""),
    ("感動詞", ""),
    ("フィラー", ""),
];

/// Numerals are among them so that `keep_numbers` alone decides on those.
const CONTENT_WORDS: [&str; 8] = [
    "名詞,一般",
    "名詞,固有名詞",
    "名詞,サ変接続",
    "名詞,形容動詞語幹",
    "名詞,ナイ形容詞語幹",
    NUMERAL,
    "動詞,自立",
    "形容詞,自立",
];

pub const NUMERAL: &str = "名詞,数";

/// The tags in IPADIC's own spelling, or by default those of content words.
pub fn resolve(tags: Option<&[String]>) -> Result<Vec<String>, TextError> {
    let Some(tags) = tags else { return Ok(CONTENT_WORDS.map(String::from).into()) };
    let check = |tag: &String| {
        let levels = tag.split([',', '，', '、', '-']).map(str::trim);
        let levels: Vec<_> = levels.filter(|level| !matches!(*level, "" | "*")).collect();
        let known = TAGS.iter().any(|&(first, seconds)| match levels[..] {
            [only] => only == first,
            [upper, lower] => upper == first && seconds.split(' ').any(|second| second == lower),
            _ => false,
        });
        known.then(|| levels.join(",")).ok_or(TextError::UnknownPartOfSpeech { tag: tag.clone() })
    };
    tags.iter().map(check).collect()
}

/// Whether a word's two-level `tag` falls under `chosen`, which has one level or two.
pub fn falls_under(tag: &str, chosen: &str) -> bool {
    tag.strip_prefix(chosen).is_some_and(|rest| rest.is_empty() || rest.starts_with(','))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum ChinesePart {
    /// With idioms, abbreviations, and words that the dictionary lacks.
    Noun,
    Name,
    Time,
    Verb,
    Adjective,
    /// Verbs, adjectives and names of one character, most of which are light or miscut: 任, 大, 阿.
    OneCharacter,
    Adverb,
    /// With measure words.
    Numeral,
    FunctionWord,
}

impl ChinesePart {
    pub const CONTENT: [Self; 5] =
        [Self::Noun, Self::Name, Self::Time, Self::Verb, Self::Adjective];
    pub const ALL: [Self; 9] = [
        Self::Noun,
        Self::Name,
        Self::Time,
        Self::Verb,
        Self::Adjective,
        Self::OneCharacter,
        Self::Adverb,
        Self::Numeral,
        Self::FunctionWord,
    ];

    /// The class of `word`, which has this tag in jieba's dictionary.
    pub fn of(word: &str, tag: &str) -> Self {
        match tag.as_bytes() {
            b"eng" | b"x" | b"n" | b"s" | b"i" | b"l" => Self::Noun,
            [b'n' | b'j' | b'v' | b'a' | b'b' | b'z' | b't', ..] if word.chars().count() == 1 => {
                Self::OneCharacter
            }
            b"j" => Self::Noun,
            [b'n', ..] => Self::Name,
            b"vn" | b"an" => Self::Noun,
            [b't', ..] => Self::Time,
            [b'v', ..] => Self::Verb,
            [b'a' | b'b' | b'z', ..] => Self::Adjective,
            [b'd', ..] => Self::Adverb,
            [b'm' | b'q', ..] => Self::Numeral,
            _ => Self::FunctionWord,
        }
    }
}

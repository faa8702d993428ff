//! Records whose lines open with a tag: the exports of bibliographies, and the SMART collections.

/// How one program writes its records. Each list of tags is in order of preference.
#[cfg_attr(not(feature = "files"), expect(dead_code, reason = "only documents use every field"))]
pub struct Dialect {
    /// SMART has no titles, and joins its tags of text.
    pub is_smart: bool,
    /// The tag that opens a record.
    pub opening: &'static str,
    /// The tag and the value of a line that has a tag.
    pub split: fn(&str) -> Option<(&str, &str)>,
    pub text: &'static [&'static str],
    pub title: &'static [&'static str],
    pub year: &'static [&'static str],
}

const BIBLIOGRAPHY: Dialect = Dialect {
    is_smart: false,
    opening: "",
    split: two_letters,
    text: &["AB", "N2", "%X"],
    title: &["TI", "T1", "%T"],
    year: &["PY", "YR", "DP", "Y1", "%D"],
};

const DIALECTS: [Dialect; 6] = [
    // RIS, PubMed, Web of Science, RefWorks and EndNote.
    Dialect { opening: "TY", split: before_dash, ..BIBLIOGRAPHY },
    Dialect { opening: "PMID", split: before_dash, ..BIBLIOGRAPHY },
    Dialect { opening: "PT", ..BIBLIOGRAPHY },
    Dialect { opening: "RT", ..BIBLIOGRAPHY },
    Dialect { opening: "%0", split: |line| marked(line, '%'), ..BIBLIOGRAPHY },
    Dialect {
        is_smart: true,
        opening: ".I",
        split: smart_marker,
        text: &[".T", ".W"],
        title: &[],
        year: &[],
    },
];
/// An export may open with a few lines about itself.
const PREAMBLE: usize = 8;

fn is_tag(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_uppercase())
        && word.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit())
}

/// `TI  - A title`
fn before_dash(line: &str) -> Option<(&str, &str)> {
    let (tag, value) = line.split_once('-')?;
    ((3..=4).contains(&tag.len()) && is_tag(tag.trim_end())).then_some((tag.trim_end(), value))
}

/// `TI A title`
fn two_letters(line: &str) -> Option<(&str, &str)> {
    let (tag, value) = line.split_once(' ').unwrap_or((line, ""));
    (tag.len() == 2 && is_tag(tag)).then_some((tag, value))
}

/// `%T A title`
fn marked(line: &str, mark: char) -> Option<(&str, &str)> {
    let (tag, value) = line.split_once(' ').unwrap_or((line, ""));
    (tag.len() == 2 && tag.starts_with(mark)).then_some((tag, value))
}

/// `.I 12`, or `.W` above its text.
fn smart_marker(line: &str) -> Option<(&str, &str)> {
    marked(line, '.')
        .filter(|(tag, value)| is_tag(&tag[1..]) && (*tag == ".I" || value.trim().is_empty()))
}

/// The dialect whose opening tag comes at the top, and is followed by a title or a text.
pub fn dialect_of(text: &str) -> Option<&'static Dialect> {
    DIALECTS.iter().find(|dialect| {
        let lines = || text.lines().filter(|line| !line.trim().is_empty());
        let tags = |count| lines().take(count).filter_map(dialect.split).map(|(tag, _)| tag);
        tags(PREAMBLE).any(|tag| tag == dialect.opening)
            && tags(2_000).any(|tag| dialect.text.contains(&tag) || dialect.title.contains(&tag))
    })
}

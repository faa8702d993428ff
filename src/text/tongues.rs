//! The languages that have a stop list, a stemmer or a segmenter.

use snowball_stemmers_rs::Algorithm as Snowball;
use whatlang::Lang;

/// A language that a document is written in. `Language` only says which dictionary cuts it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Tongue(u8);

/// A set of tongues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tongues(u64);

/// The code in ISO 639-1, whatlang's name, and the stemmer.
type Row = (&'static str, Option<Lang>, Option<Snowball>);

const IN_LATIN_LETTERS: [Row; 32] = [
    ("en", Some(Lang::Eng), Some(Snowball::English)),
    ("de", Some(Lang::Deu), Some(Snowball::German)),
    ("fr", Some(Lang::Fra), Some(Snowball::French)),
    ("es", Some(Lang::Spa), Some(Snowball::Spanish)),
    ("it", Some(Lang::Ita), Some(Snowball::Italian)),
    ("pt", Some(Lang::Por), Some(Snowball::Portuguese)),
    ("nl", Some(Lang::Nld), Some(Snowball::Dutch)),
    ("sv", Some(Lang::Swe), Some(Snowball::Swedish)),
    ("da", Some(Lang::Dan), Some(Snowball::Danish)),
    ("no", Some(Lang::Nob), Some(Snowball::Norwegian)),
    ("fi", Some(Lang::Fin), Some(Snowball::Finnish)),
    ("pl", Some(Lang::Pol), Some(Snowball::Polish)),
    ("tr", Some(Lang::Tur), Some(Snowball::Turkish)),
    ("id", Some(Lang::Ind), Some(Snowball::Indonesian)),
    ("cs", Some(Lang::Ces), Some(Snowball::Czech)),
    ("ro", Some(Lang::Ron), Some(Snowball::Romanian)),
    ("hu", Some(Lang::Hun), Some(Snowball::Hungarian)),
    ("ca", Some(Lang::Cat), Some(Snowball::Catalan)),
    ("hr", Some(Lang::Hrv), Some(Snowball::Serbian)),
    ("lt", Some(Lang::Lit), Some(Snowball::Lithuanian)),
    ("et", Some(Lang::Est), Some(Snowball::Estonian)),
    ("vi", Some(Lang::Vie), None),
    ("sk", Some(Lang::Slk), None),
    ("sl", Some(Lang::Slv), None),
    ("lv", Some(Lang::Lav), None),
    ("tl", Some(Lang::Tgl), None),
    ("af", Some(Lang::Afr), None),
    ("az", Some(Lang::Aze), None),
    ("eu", None, Some(Snowball::Basque)),
    ("ga", None, Some(Snowball::Irish)),
    ("sq", None, None),
    ("sw", None, None),
];

const IN_OTHER_SCRIPTS: [Row; 25] = [
    ("ru", Some(Lang::Rus), Some(Snowball::Russian)),
    ("uk", Some(Lang::Ukr), Some(Snowball::Ukrainian)),
    ("bg", Some(Lang::Bul), None),
    ("sr", Some(Lang::Srp), Some(Snowball::Serbian)),
    ("be", Some(Lang::Bel), None),
    ("kk", None, None),
    ("el", Some(Lang::Ell), Some(Snowball::Greek)),
    ("hy", Some(Lang::Hye), Some(Snowball::Armenian)),
    ("ar", Some(Lang::Ara), Some(Snowball::Arabic)),
    ("fa", Some(Lang::Pes), Some(Snowball::Persian)),
    ("ur", Some(Lang::Urd), None),
    ("he", Some(Lang::Heb), None),
    ("hi", Some(Lang::Hin), Some(Snowball::Hindi)),
    ("ne", Some(Lang::Nep), Some(Snowball::Nepali)),
    ("mr", Some(Lang::Mar), None),
    ("bn", Some(Lang::Ben), None),
    ("gu", Some(Lang::Guj), None),
    ("ta", Some(Lang::Tam), Some(Snowball::Tamil)),
    ("ko", Some(Lang::Kor), None),
    ("ja", None, None),
    ("zh", None, None),
    ("th", None, None),
    ("lo", None, None),
    ("km", None, None),
    ("my", None, None),
];

impl Tongue {
    pub const ENGLISH: Self = Self(0);

    /// The commoner ones first, which settles ties.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..(IN_LATIN_LETTERS.len() + IN_OTHER_SCRIPTS.len()) as u8).map(Self)
    }

    pub fn with_code(code: &str) -> Option<Self> {
        Self::all().find(|tongue| tongue.code() == code)
    }

    pub fn called(name: Lang) -> Option<Self> {
        Self::all().find(|tongue| tongue.row().1 == Some(name))
    }

    pub fn code(self) -> &'static str {
        self.row().0
    }

    pub fn stemmer(self) -> Option<Snowball> {
        self.row().2
    }

    pub fn has_latin_letters(self) -> bool {
        usize::from(self.0) < IN_LATIN_LETTERS.len()
    }

    fn row(self) -> &'static Row {
        let index = usize::from(self.0);
        IN_LATIN_LETTERS
            .get(index)
            .unwrap_or_else(|| &IN_OTHER_SCRIPTS[index - IN_LATIN_LETTERS.len()])
    }
}

impl Tongues {
    pub fn add(&mut self, tongue: Tongue) {
        self.0 |= 1 << tongue.0;
    }

    pub fn has(self, tongue: Tongue) -> bool {
        self.0 & (1 << tongue.0) != 0
    }

    pub fn has_code(self, code: &str) -> bool {
        Tongue::with_code(code).is_some_and(|tongue| self.has(tongue))
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl FromIterator<Tongue> for Tongues {
    fn from_iter<I: IntoIterator<Item = Tongue>>(tongues: I) -> Self {
        Self(tongues.into_iter().fold(0, |set, tongue| set | (1 << tongue.0)))
    }
}

//! All the evidence that the reader weighs, and what each piece is worth.

use serde::Serialize;

/// A reading that scores at most this much below the best one is its rival, and the user is told.
pub const CLOSE: i32 = 4;

/// Something in the text that speaks for a reading or against it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    // Of a line of words as the header.
    WordsOverNumbers,
    /// Several cells are usual names of columns, such as `customer`.
    KnownNames,
    KnownName,
    /// No cell comes again in its column.
    WordsOnce,
    WordsRecur,
    WordsWithDigits,
    /// Every name starts with a digit, as a mistyped count does.
    NamesLikeSlips,
    /// The corner is empty, or names the row labels.
    FittingCorner,
    BlankName,
    FewNames,
    /// The lines below are lined up in columns, and this one is not.
    OutOfLine,
    RepeatedNames,
    /// Only the first column of counts is named, as in the top line of a pivot table.
    Caption,

    // Of a line of numbers as the header.
    Numbers,
    Years,
    Rising,
    /// Counted once for four numbers in order, and once more for six.
    LongRun,
    EvenSteps,
    /// The numbers are far larger or smaller than those below.
    UnlikeCounts,
    /// A word at the end of a scale, such as `5+`, which would be an error among counts.
    WordEndsScale,
    TotalAmongNumbers,
    EmptyCorner,
    NamedCorner,
    /// Only the corner is blank, or a word stands over rows that are numbered.
    OddCorner,
    /// The corner is built like the labels below it, as `shop 1` is like `shop 2`.
    CornerLikeLabels,
    /// 0, 1, 2, 3, as pandas names columns.
    CountsFromZero,
    /// The line above names groups of columns, and not each one.
    BelowGroups,

    // Of no header.
    WordsAmongCounts,

    // Of a wide table.
    MostUsual,
    LabelsOnce,
    LabelsThenCounts,
    MostlyNumbers,

    // Of a log.
    TwoKeys,
    /// There are numbers for which a log has no use.
    ColumnsOfNumbers,
    /// The items would be sentences.
    SentencesAsItems,
    NamesBothSides,
    NamedWeight,
    EndsInCount,
    /// A customer, an item and a quantity, all by name.
    NamedAsSales,
    KeysRepeat,
    BehaveAsIds,
    /// Only ratings are written with `::`.
    RatingsFormat,

    // Of baskets.
    /// The same items stand at different places of their lines.
    ItemsMove,
    LinesOfAnyLength,
    ListsInCells,

    // Of documents.
    ProseColumn,
    LongProse,
    NamedText,
    NothingToCount,
    RunningText,
}

impl Reason {
    fn points(self) -> i32 {
        use Reason::*;
        match self {
            RunningText => 30,
            MostlyNumbers | ItemsMove | ListsInCells => 20,
            NamedText | LinesOfAnyLength => 18,
            ProseColumn => 14,
            WordsOverNumbers | KnownNames | LabelsOnce => 12,
            TwoKeys | NamesBothSides | NamedWeight | NamedAsSales | RatingsFormat => 12,
            EmptyCorner | LabelsThenCounts => 10,
            Years | TotalAmongNumbers | EndsInCount | LongProse => 8,
            KnownName | NamedCorner | OddCorner | CountsFromZero | BelowGroups => 6,
            MostUsual | NothingToCount => 6,
            KeysRepeat | BehaveAsIds => 4,
            WordsOnce | Rising | LongRun | EvenSteps | UnlikeCounts | WordEndsScale => 2,
            FittingCorner => 1,
            BlankName => -1,
            WordsWithDigits => -2,
            CornerLikeLabels => -4,
            Numbers | RepeatedNames => -5,
            WordsRecur | FewNames | OutOfLine => -6,
            NamesLikeSlips => -9,
            Caption | WordsAmongCounts | ColumnsOfNumbers | SentencesAsItems => -12,
        }
    }
}

/// The reasons that hold for one reading.
#[derive(Clone, Default)]
pub struct Evidence(pub Vec<Reason>);

impl Evidence {
    pub fn of(observations: &[(Reason, bool)]) -> Self {
        Self(observations.iter().filter(|(_, holds)| *holds).map(|(reason, _)| *reason).collect())
    }

    pub fn has(&self, reason: Reason) -> bool {
        self.0.contains(&reason)
    }

    pub fn score(&self) -> i32 {
        self.0.iter().map(|reason| reason.points()).sum()
    }

    /// Only what speaks for the reading.
    pub fn in_favour(&self) -> impl Iterator<Item = Reason> {
        self.0.iter().copied().filter(|reason| reason.points() > 0)
    }
}

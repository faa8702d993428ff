//! The evidence that a table is wide, a log, or a list of documents.

use super::reason::{Evidence, Reason::*};
use crate::read::Separator;
use crate::read::cell::cues::{self, Role};
use crate::read::table::{Column, Found};

/// How many columns there are of each kind.
pub struct Census<'f, 'a> {
    found: &'f Found<'f, 'a>,
    columns: &'f [Column<'a>],
    /// Those whose values name things, and those of them that are not numbers.
    keys: usize,
    texts: usize,
    weights: usize,
    /// Numbers that a log would have no use for.
    others: usize,
}

impl<'f, 'a> Census<'f, 'a> {
    pub fn of(found: &'f Found<'f, 'a>) -> Self {
        let columns = found.without_index();
        let count = |test: fn(&Column) -> bool| columns.iter().filter(|one| test(one)).count();
        Self {
            found,
            columns,
            keys: count(|column| column.is_key()),
            texts: count(|column| !column.is_numeric()),
            weights: count(|column| column.is_weight()),
            others: count(|one| !one.is_key() && !one.is_weight() && one.role != Role::Price),
        }
    }

    fn has(&self, role: Role) -> bool {
        self.columns.iter().any(|column| column.role == role && column.is_key() == role.is_key())
    }

    /// Whether one column is named like a customer, and one like an item.
    pub fn names_both_sides(&self) -> bool {
        self.has(Role::Row) && self.has(Role::Column)
    }

    /// Whether several columns hold numbers that are neither ids nor times.
    pub fn has_counts(&self) -> bool {
        let is_id = |column: &Column| {
            cues::names_id(column.name) || column.is_time() || column.is_key() && column.consecutive
        };
        let is_counts =
            |column: &&Column| column.is_numeric() && column.numbers > 0 && !is_id(column);
        self.columns.iter().filter(is_counts).count() > 1
    }

    /// Whether most columns hold numbers, and the others single words, so that none could be a text.
    pub fn has_no_text(&self) -> bool {
        self.columns.iter().filter(|it| it.is_numeric() && it.numbers > 0).count() * 2
            > self.columns.len()
            && self.columns.iter().all(|it| it.mean_words() < 2)
    }

    pub fn is_all_words(&self) -> bool {
        self.texts > 3 && self.texts * 4 >= self.columns.len() * 3
    }

    /// `None` if there is no column of numbers.
    pub fn as_wide(&self) -> Option<Evidence> {
        let (first, width) = (&self.columns[0], self.columns.len());
        let last = &self.columns[width - 1];
        let ends_like_log = match width {
            2 => last.role != Role::Time,
            3 => last.is_weight(),
            _ => false,
        };
        let has_labels = self.texts == 1 && !first.is_numeric() && !first.is_time();
        let labels_once = has_labels && !first.repeats() && !ends_like_log;
        let evidence = Evidence::of(&[
            (MostUsual, true),
            // Whatever its words are: a corpus may well have `user`, `item` and `count`.
            (LabelsOnce, labels_once),
            (LabelsThenCounts, labels_once && self.has_counts()),
            (MostlyNumbers, width > 5 && self.others > 2 * (width - self.others)),
        ]);
        (self.texts < width || width == 1).then_some(evidence)
    }

    pub fn as_long(&self) -> Option<Evidence> {
        let [first, second, rest @ ..] = self.columns else { return None };
        if self.columns.len() > Column::EXAMINED {
            return None;
        }
        let has_keys = self.keys > 1;
        let is_one_label_a_line = self.texts < 2 && first.distinct == first.filled;
        let names_both_sides = has_keys
            && self.names_both_sides()
            && self.others <= self.keys
            && !(is_one_label_a_line && (rest.len() == 1 || !first.is_numeric()));
        let is_id = |column: &Column| {
            (column.could_be_key() || column.repeats())
                && !column.is_weight()
                && column.role != Role::Price
        };
        // `x, y, count`, though not `visits, clicks, purchases` or `shop, staff, sales`.
        let ends_in_count = matches!(rest, [last] if last.is_weight()
            && is_id(first)
            && is_id(second)
            && !self.found.is_unnamed(first)
            && (last.role == Role::Count || first.repeats() || second.role.is_key() || second.is_key()));
        let (repeat, are_ids) = self.behaviour();
        let has_few_zeros = first.zeros + second.zeros < first.rows / 3;
        let has_weight = has_keys && rest.len() > 1 && self.weights > 0 && self.others < self.keys;
        let are_labels_once = self.texts == 1 && !first.is_numeric() && !first.repeats();
        let could_be_weight =
            self.texts > 1 && (rest.len() < 2 || self.found.ends_in_only_numbers());
        let has_spare_numbers = self.others > 0 && !could_be_weight;
        Some(Evidence::of(&[
            (TwoKeys, has_keys || ends_in_count && second.is_key()),
            (ColumnsOfNumbers, has_keys && has_spare_numbers),
            (SentencesAsItems, self.prose().is_some() && !self.has_plain_keys()),
            (NamesBothSides, names_both_sides),
            (NamedAsSales, names_both_sides && self.has(Role::Count)),
            (NamedWeight, has_weight && (!are_labels_once || first.is_time())),
            (EndsInCount, ends_in_count),
            (
                KeysRepeat,
                are_ids
                    || repeat && has_few_zeros
                    || ends_in_count && first.repeats() && second.repeats(),
            ),
            (BehaveAsIds, are_ids),
            (RatingsFormat, self.found.shape.separator == Separator::Colons),
        ]))
    }

    /// Whether the first two columns repeat, and whether they do so in the way of ids.
    fn behaviour(&self) -> (bool, bool) {
        let (first, second, count) = match self.columns {
            [first, second] if self.found.columns.len() == 2 => (first, second, None),
            [first, second, count] => (first, second, Some(count)),
            [first, second, count, time] if time.is_time() => (first, second, Some(count)),
            _ => return (false, false),
        };
        let is_array = self.found.shape.literal && first.is_numeric();
        if !first.could_be_key() || !second.could_be_key() || second.is_weight() || is_array {
            return (false, false);
        }
        // A sorted file may be all about a few documents.
        let rows = first.rows;
        let repeat =
            rows >= 6 && first.repeats() && second.repeats() || rows >= 50 && first.runs * 4 < rows;
        let are_ids = match count {
            _ if first.is_key() && second.is_key() && first.repeats() => true,
            Some(count) => repeat && (self.columns.len() == 4 || self.are_cells(count)),
            // As a wide table, one column of labels and one of numbers would have nothing to fit.
            None => repeat && (are_events(first, second) || self.texts == 1 && !first.is_weight()),
        };
        (repeat, are_ids)
    }

    /// Small counts repeat too. Ids also lie far above the counts, have many more values, or make
    /// each pair once where chance would repeat some.
    fn are_cells(&self, count: &Column) -> bool {
        let (first, second) = (&self.columns[0], &self.columns[1]);
        let rows = first.rows;
        let repeated = rows.saturating_sub(self.found.distinct_pairs(first, second));
        let by_chance = rows * rows / (2 * first.distinct * second.distinct).max(1);
        let pairs_once = repeated * 10 <= rows && (is_grouped(first) || is_grouped(second))
            || repeated == 0 && by_chance >= 10;
        let far_above = is_large(first) && is_large(second) && count.greatest < second.least;
        let more_values =
            count.zeros == 0 && count.distinct * 4 <= first.distinct.min(second.distinct);
        count.is_numeric() && (pairs_once || far_above || more_values)
    }

    /// Whether there are two keys that are neither times nor sentences, as a log needs.
    pub fn has_plain_keys(&self) -> bool {
        let is_plain =
            |key: &&Column| key.is_key() && !key.is_time() && key.mean_words() < 5 && key.repeats();
        self.names_both_sides() || self.columns.iter().filter(is_plain).count() > 1
    }

    /// The column with the longest sentences, if any has sentences that differ.
    fn prose(&self) -> Option<&Column<'a>> {
        let is_prose = |column: &&Column| {
            let varies = column.distinct * 5 >= column.filled * 3;
            column.mean_words() >= if names_text(column) { 3 } else { 5 }
                && (varies || names_text(column) && !self.names_both_sides())
        };
        self.columns.iter().filter(is_prose).max_by_key(|column| column.mean_words())
    }

    pub fn as_documents(&self) -> Option<Evidence> {
        let text = self.prose()?;
        Some(Evidence::of(&[
            (ProseColumn, true),
            (NamedText, names_text(text)),
            (LongProse, text.mean_words() >= 12),
            (NothingToCount, !self.has_counts()),
        ]))
    }
}

/// By a word such as `text`, or by the question that it answers.
fn names_text(column: &Column) -> bool {
    column.role == Role::Text || column.has_name && column.name.ends_with(['?', '？'])
}

fn is_large(column: &Column) -> bool {
    !column.is_numeric() || column.least >= 100
}

/// Whether equal values stand together, in enough rows for that not to be chance.
fn is_grouped(column: &Column) -> bool {
    let enough = match (column.is_numeric(), column.rises) {
        (false, _) => 6,
        (true, true) => 8,
        (true, false) => 16,
    };
    column.rows >= enough
        && column.runs == column.distinct
        && column.runs > 1
        && column.runs * 3 <= column.rows * 2
}

fn are_events(first: &Column, second: &Column) -> bool {
    let recurs = |column: &Column| is_large(column) && column.distinct * 2 <= column.rows;
    recurs(first) && recurs(second) || is_grouped(first) && first.rows >= 20
}

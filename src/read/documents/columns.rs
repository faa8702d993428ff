//! Chooses the text, title and group among the columns of a table or the fields of JSON.

use std::iter::once;

use foldhash::HashSet;
use foldhash::fast::RandomState;
use indexmap::IndexSet;
use unicode_normalization::UnicodeNormalization;

use super::{Document, DocumentError, DocumentFormat, DocumentOptions, DocumentReading, Part};
use crate::read::OtherColumn;
use crate::read::cell::{cues, is_digits};

// Each list is in order of preference.
const TITLE_NAMES: &str = "title ti headline subject name file filename \
    タイトル 題名 件名 見出し 标题 標題 题目 名称 id doc_id";
const GROUP_NAMES: &str = "group category label class genre section topic party author speaker \
    source year py グループ カテゴリ カテゴリー 分類 ジャンル 著者 分组 类别 分类 類別 作者";
/// How many times more letters a column needs to be taken for the text over one that is named so.
const NAMED_TEXT_WEIGHT: f64 = 20.0;
/// Of each cell. It keeps the guess quick on long documents.
const WORDS_COMPARED: usize = 200;
const LEAST_NOVELTY: f64 = 0.05;

/// Rows of named cells. Each row lists only the cells that it has, since JSON records may differ.
pub struct Records {
    pub columns: IndexSet<String, RandomState>,
    pub rows: Vec<Vec<(usize, String)>>,
    /// The column of the texts, where the format says which it is.
    pub text: Option<usize>,
    pub reading: DocumentReading,
}

fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn rank(names: &str, column: &str) -> Option<usize> {
    let column = single_spaced(&column.nfkc().collect::<String>().to_lowercase());
    names.split_whitespace().position(|name| name == column)
}

/// The share of a cell's pairs of words that its column has not had before.
fn novelty<'a>(cell: &'a str, column: usize, seen: &mut HashSet<(usize, [&'a str; 2])>) -> f64 {
    let words: Vec<_> = once("").chain(cell.split_whitespace()).take(WORDS_COMPARED).collect();
    let is_code = words.len() <= 2 && cell.is_ascii();
    let new = words.windows(2).filter(|pair| seen.insert((column, [pair[0], pair[1]]))).count();
    if is_code { 0.0 } else { new as f64 / (words.len() - 1).max(1) as f64 }
}

pub fn is_text_name(cell: &str) -> bool {
    rank(cues::TEXT, cell).is_some()
}

pub fn is_known_name(cell: &str) -> bool {
    [cues::TEXT, TITLE_NAMES, GROUP_NAMES].iter().any(|names| rank(names, cell).is_some())
}

impl Records {
    pub fn new(format: DocumentFormat) -> Self {
        Self { columns: IndexSet::default(), rows: Vec::new(), text: None, reading: format.into() }
    }

    /// A column by its name, or else by its number from 1.
    fn column(&self, name: &str) -> Option<usize> {
        let by_number =
            || name.parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < self.columns.len());
        self.columns.get_index_of(name).or_else(by_number)
    }

    /// The column that the options name, or else the one with the most letters. Set answers,
    /// standard replies, addresses and codes count for little.
    pub fn text_column(&self, options: &DocumentOptions) -> Option<usize> {
        let (mut letters, mut seen) = (vec![0.0; self.columns.len()], HashSet::default());
        for (column, cell) in self.rows.iter().step_by(self.rows.len() / 1_000 + 1).flatten() {
            let own = cell.chars().filter(|c| c.is_alphabetic()).count() as f64;
            let is_plain = options.detect_prose == Some(false);
            let novelty = if is_plain { 1.0 } else { novelty(cell, *column, &mut seen) };
            letters[*column] += own * novelty.max(LEAST_NOVELTY);
        }
        let weight = |column: usize| {
            if is_text_name(&self.columns[column]) { NAMED_TEXT_WEIGHT } else { 1.0 }
        };
        let score = |column: usize| letters[column] * weight(column);
        let with_letters = (0..letters.len()).filter(|&column| letters[column] > 0.0);
        let chosen = options.text_column.as_ref().and_then(|name| self.column(name));
        chosen.or(self.text).or_else(|| with_letters.max_by(|&a, &b| score(a).total_cmp(&score(b))))
    }

    fn values(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| {
            // In a table a cell is at its column's place.
            let cell = row.get(column).filter(|cell| cell.0 == column);
            cell.or_else(|| row.iter().find(|cell| cell.0 == column))
                .map_or("", |cell| cell.1.trim())
        })
    }

    /// In a table with no header, as MALLET reads: a first column of names, and then one of labels.
    fn unnamed(&self, text: Option<usize>) -> [Option<usize>; 2] {
        if self.reading.format != DocumentFormat::Table || self.reading.header {
            return [None; 2];
        }
        let distinct = |column| self.values(column).collect::<HashSet<_>>().len();
        let mut before_text = 0..text.unwrap_or(0).min(3);
        let is_names = |&column: &usize| {
            distinct(column) == self.rows.len() && !self.values(column).all(is_digits)
        };
        let title = before_text.clone().find(is_names);
        [title, before_text.find(|&column| distinct(column) * 3 <= self.rows.len() * 2)]
    }

    /// The columns but the text, without those of JSON that hardly any record has.
    fn other_columns(&self, text: Option<usize>) -> Vec<OtherColumn> {
        let mut filled = vec![0; self.columns.len()];
        self.rows
            .iter()
            .flatten()
            .for_each(|cell| filled[cell.0] += usize::from(!cell.1.is_empty()));
        let is_kept =
            |&column: &usize| Some(column) != text && filled[column] * 20 > self.rows.len();
        let column = |column: usize| OtherColumn {
            name: self.columns[column].clone(),
            values: self.values(column).map(String::from).collect(),
        };
        (0..self.columns.len()).filter(is_kept).map(column).collect()
    }

    pub fn into_documents(
        self,
        options: &DocumentOptions,
        file: &str,
    ) -> Result<Part, DocumentError> {
        let text = self.text_column(options);
        if text.is_none() && !self.rows.is_empty() {
            return Err(DocumentError::NoTextColumn { file: file.into() });
        }
        let choose =
            |chosen: &Option<String>, names, unnamed: Option<usize>| match chosen.as_deref() {
                Some("") => None,
                Some(name) if self.column(name).is_some() => self.column(name),
                _ => (0..self.columns.len())
                    .filter(|&column| Some(column) != text)
                    .filter_map(|column| Some((rank(names, &self.columns[column])?, column)))
                    .min()
                    .map(|(_, column)| column)
                    .or(unnamed),
            };
        let [title, group] = self.unnamed(text);
        let other_columns = self.other_columns(text);
        let chosen = [
            text,
            choose(&options.title_column, TITLE_NAMES, title),
            choose(&options.group_column, GROUP_NAMES, group),
        ];
        let documents = self.rows.iter().map(|row| {
            let [text, title, group] = chosen.map(|column| {
                let cell = row.iter().find(|cell| Some(cell.0) == column);
                cell.map_or("", |cell| cell.1.trim())
            });
            Document { text: text.into(), title: single_spaced(title), group: single_spaced(group) }
        });
        let [text_column, title_column, group_column] = chosen
            .map(|column| column.map(|column| self.columns[column].clone()).unwrap_or_default());
        let columns = self.columns.iter().cloned().collect();
        let reading =
            DocumentReading { columns, text_column, title_column, group_column, ..self.reading };
        Ok(Part { documents: documents.collect(), other_columns, reading })
    }
}

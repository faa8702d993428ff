//! Chooses the text, title and group among the columns of a table or the fields of JSON.

use foldhash::fast::RandomState;
use indexmap::IndexSet;
use unicode_normalization::UnicodeNormalization;

use super::{Document, DocumentError, DocumentFormat, DocumentOptions, DocumentReading};

// Each list is in order of preference.
const TEXT_NAMES: &str = "text body content contents abstract review comment comments message \
    description article response answer tweet sentence paragraph \
    本文 テキスト 内容 文章 コメント 回答 正文 文本 评论 摘要";
const TITLE_NAMES: &str = "title headline subject name file filename \
    タイトル 題名 件名 見出し 标题 標題 题目 名称 id doc_id";
const GROUP_NAMES: &str = "group category label class genre section topic party author speaker \
    source year グループ カテゴリ カテゴリー 分類 ジャンル 著者 分组 类别 分类 類別 作者";
/// How many times more letters a column needs to be taken for the text over one that is named so.
const NAMED_TEXT_WEIGHT: usize = 20;

/// Rows of named cells. Each row lists only the cells that it has, since JSON records may differ.
pub struct Records {
    pub columns: IndexSet<String, RandomState>,
    pub rows: Vec<Vec<(usize, String)>>,
    pub reading: DocumentReading,
}

fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn rank(names: &str, column: &str) -> Option<usize> {
    let column = single_spaced(&column.nfkc().collect::<String>().to_lowercase());
    names.split_whitespace().position(|name| name == column)
}

pub fn is_text_name(cell: &str) -> bool {
    rank(TEXT_NAMES, cell).is_some()
}

pub fn is_known_name(cell: &str) -> bool {
    [TEXT_NAMES, TITLE_NAMES, GROUP_NAMES].iter().any(|names| rank(names, cell).is_some())
}

impl Records {
    pub fn new(format: DocumentFormat) -> Self {
        Self { columns: IndexSet::default(), rows: Vec::new(), reading: format.into() }
    }

    /// The column that the options name, or else the one with the most letters.
    pub fn text_column(&self, options: &DocumentOptions) -> Option<usize> {
        let mut letters = vec![0; self.columns.len()];
        for (column, cell) in self.rows.iter().take(1_000).flatten() {
            letters[*column] += cell.chars().filter(|c| c.is_alphabetic()).count();
        }
        let weight =
            |column: usize| if is_text_name(&self.columns[column]) { NAMED_TEXT_WEIGHT } else { 1 };
        let with_letters = (0..letters.len()).filter(|&column| letters[column] > 0);
        let chosen = options.text_column.as_ref().and_then(|name| self.columns.get_index_of(name));
        chosen.or_else(|| with_letters.max_by_key(|&column| letters[column] * weight(column)))
    }

    pub fn into_documents(
        self,
        options: &DocumentOptions,
        file: &str,
    ) -> Result<(Vec<Document>, DocumentReading), DocumentError> {
        let text = self.text_column(options);
        if text.is_none() && !self.rows.is_empty() {
            return Err(DocumentError::NoTextColumn { file: file.into() });
        }
        let choose = |chosen: &Option<String>, names| match chosen.as_deref() {
            Some("") => None,
            Some(name) if self.columns.contains(name) => self.columns.get_index_of(name),
            _ => (0..self.columns.len())
                .filter(|&column| Some(column) != text)
                .filter_map(|column| Some((rank(names, &self.columns[column])?, column)))
                .min()
                .map(|(_, column)| column),
        };
        let chosen = [
            text,
            choose(&options.title_column, TITLE_NAMES),
            choose(&options.group_column, GROUP_NAMES),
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
        Ok((documents.collect(), reading))
    }
}

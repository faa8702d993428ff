//! The words that hint at what a row, column or cell is. Lists are lower case, parted by spaces.

use super::quotes::bare;

const TOTAL: &str = "total totals subtotal subtotals grandtotal sum sums all overall margin \
    rowsum rowsums colsum colsums σ ∑ totale totali totales totaux totais totaal eindtotaal totalt \
    somme somma suma soma som summa summe gesamt insgesamt gesamtergebnis gesamtsumme ergebnis \
    zwischensumme ensemble yhteensä razem ogółem celkem spolu összesen végösszeg toplam ukupno \
    jumlah tổng alt итого итог всего сумма разом всього σύνολο المجموع الإجمالي סה कुल รวม \
    합계 총계 소계 총합계 계 合計 総計 小計 集計 総数 全体 合计 总计 小计 总和 总数 汇总 總計 總和 計";
const MEAN: &str =
    "mean average avg mittelwert durchschnitt moyenne media promedio média среднее 平均";
const SHARE: &str = "percent percentage pct share proportion anteil prozent pourcentage porcentaje \
    percentuale доля 割合 構成比 比率 占比 百分比";
const STATISTIC: &str = "median min max minimum maximum sd std stdev stddev deviation variance \
    count n rank 中央値 最大 最小 標準偏差 中位数 标准差";
/// How many people were asked, in a survey or an election.
const BASE: &str = "base basis respondents electorate electors voters registered ballots cast \
    turnout wahlberechtigte wähler inscrits votants 回答者数 有権者数 投票者数";
/// What describes a row, and is no part of its counts.
const MEASURE: &str = "length len size nchar chars characters tokens words wordcount population \
    area income lat latitude lon lng longitude elevation altitude depth ph temperature \
    länge longueur 長さ 文字数 人口 长度 字数";
/// In order of preference.
pub const TEXT: &str = "text body content contents abstract ab review comment comments message \
    description article response answer tweet sentence paragraph \
    本文 テキスト 内容 文章 コメント 回答 正文 文本 评论 摘要";
/// What gives a name to the code beside it.
const NAME: &str = "name description desc title label bezeichnung beschreibung libellé désignation \
    nom nombre descripción descrizione 商品名 品名 名称 名前";
/// What the rows of a long table tend to be.
const ROW: &str = "row rows x i doc docs document documents customer client user member buyer \
    shopper person respondent student author visitor origin from source store shop kunde cliente \
    account household email kunden utilisateur usuario filiale 顧客 客户 用户 ユーザー 会員 会员 文書 文档 店舗 门店 고객";
const COLUMN: &str = "column col y j word term token item product sku article stock movie song \
    artist track book page tag destination dest to target produkt artikel produit producto wort \
    mot palabra 商品 品目 产品 単語 词 词语 상품";
const ID: &str = "id ids no nr code key index idx label labels name unnamed rank zip isbn # № \
    nummer numéro código codigo codice номер код 番号 コード 编号 序号 代码 번호 名前 名称";
/// Other things that label rows.
const GROUP: &str = "order invoice transaction basket session receipt ticket beleg 取引 伝票 订单 \
    country city region state category group class type age site plot station transect sample \
    subject question var1 var2";
const TIME: &str = "year yr month week day date time timestamp datetime hour quarter period jahr \
    monat datum année annee mois año ano mes fecha anno jaar år rok год дата 年 年度 月 日付 日時 年份 日期 时间 연도";
const COUNT: &str = "count counts cnt n nb freq frequency quantity qty units occurrences times \
    tf pcs anzahl menge stück häufigkeit quantité qté nombre unidades qtd \
    cantidad frecuencia quantidade quantità aantal antal количество 数量 個数 回数 件数 頻度 度数 次数 频数 频次 수량";
/// Weights too, unless a column is named like a count.
const AMOUNT: &str = "value val weight amount sales revenue number num plays \
    clicks views visits purchases trips flights votes sessions abundance individuals \
    stimmen voix 得票数 wert betrag umsatz valeur montant valor importe 値 金額 売上 金额";
/// Often meant as weights, though they count nothing.
const GRADE: &str = "rating score";
const PRICE: &str = "price cost discount tax preis einzelpreis prix precio 単価 価格 单价 价格";
const MISSING: &str =
    "na n/a n.a. nan <na> \\n null (null) none nil missing - -- – — − － ー . · ⋅";

/// What the name of a column says about it.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Role {
    Time,
    Price,
    Count,
    Amount,
    Grade,
    Row,
    Column,
    Id,
    Text,
    #[default]
    Unknown,
}

impl Role {
    /// Whether the column's values name things, even if they are numbers.
    pub fn is_key(self) -> bool {
        matches!(self, Self::Time | Self::Row | Self::Column | Self::Id)
    }

    /// Whether the column says how many or how much.
    pub fn is_quantity(self) -> bool {
        matches!(self, Self::Count | Self::Amount)
    }
}

/// The last word decides what a name is: `item_count` is a count, `countId` an id, `item_price` a
/// price, as is any rate such as `views per user`. Before `id` or `name`, the first word tells
/// whose it is.
pub fn role(name: &str) -> Role {
    let words = words(name);
    let role_of = |word: &str| {
        let lists = [
            (TIME, Role::Time),
            (PRICE, Role::Price),
            (COUNT, Role::Count),
            (AMOUNT, Role::Amount),
            (GRADE, Role::Grade),
            (ROW, Role::Row),
            (COLUMN, Role::Column),
            (ID, Role::Id),
            (GROUP, Role::Id),
            (TEXT, Role::Text),
        ];
        lists.iter().find(|(list, _)| has(list, word)).map_or(Role::Unknown, |found| found.1)
    };
    let (Some(first), Some(last)) = (words.first(), words.last()) else { return Role::Unknown };
    // Run together, as in `userid` and `Kundennr`.
    let stem = ["id", "nr", "nummer"].iter().find_map(|ending| last.strip_suffix(ending));
    let owner = stem.map_or(Role::Unknown, role_of);
    match (role_of(first), role_of(last)) {
        _ if words.len() > 2 && words.iter().any(|word| word == "per") => Role::Price,
        _ if owner.is_key() => owner,
        (owner @ (Role::Row | Role::Column), Role::Id) => owner,
        (owner, Role::Amount) if owner.is_key() && has("number num", last) => owner,
        (Role::Count, role) if role != Role::Price => Role::Count,
        (Role::Id, Role::Unknown) if has("id unnamed", first) => Role::Id,
        // The letter in `Vitamin n` or `Brand X` means nothing.
        _ if last.len() == 1 && last != "#" && words.len() > 1 => Role::Unknown,
        (_, role) => role,
    }
}

/// A single letter does not count, since `x` and `y` may be any variables.
pub fn names_key(name: &str) -> bool {
    name.len() > 1 && role(name).is_key()
}

pub fn names_total(label: &str) -> bool {
    label.len() < 80
        && label.split(' ').count() < 7
        && words(label).iter().any(|word| has(TOTAL, word))
}

pub fn names_mean_or_share(label: &str) -> bool {
    label.len() < 60 && (names_share(label) || words(label).iter().any(|word| has(MEAN, word)))
}

pub fn names_statistic(label: &str) -> bool {
    matches!(&words(label)[..], [word] | [word, _] if has(STATISTIC, word))
}

pub fn names_base(label: &str) -> bool {
    let words = words(label);
    words.len() <= 3 && words.last().is_some_and(|word| has(BASE, word))
}

pub fn names_measure(name: &str) -> bool {
    let is_listed =
        |word: &String| [MEASURE, TOTAL, TIME, PRICE].iter().any(|list| has(list, word));
    let is_code =
        ["nr", "nummer", "code"].iter().any(|ending| name.to_ascii_lowercase().ends_with(ending));
    names_id(name) || is_code || words(name).iter().any(is_listed)
}

pub fn names_part_of_date(name: &str) -> bool {
    matches!(&words(name)[..], [word] if has("month day monat mois mes 月 日", word))
}

pub fn names_a_name(name: &str) -> bool {
    words(name).last().is_some_and(|word| has(NAME, word))
}

/// Stricter than [`Role::Id`], since `No` and `Mail order` may well head counts.
pub fn names_id(name: &str) -> bool {
    words(name).last().is_some_and(|word| has("id zip isbn 番号 コード 编号", word))
}

pub fn names_share(name: &str) -> bool {
    name.contains('%') || words(name).iter().any(|word| has(SHARE, word))
}

pub fn is_missing(cell: &str) -> bool {
    cell.len() < 8 && MISSING.split(' ').any(|word| word.eq_ignore_ascii_case(cell))
}

pub fn is_infinite(cell: &str) -> bool {
    words(cell).first().is_some_and(|word| has("inf infinity ∞", word))
}

/// What printouts put in the place of hidden rows and columns.
pub fn is_ellipsis(cell: &str) -> bool {
    has(".. ... … ⋮ ⋯ ⋱", cell)
}

/// The line of units or types under a header: `<dbl>`, `(kg)`, `Int64`.
pub fn is_unit(cell: &str) -> bool {
    cell.starts_with(['<', '(', '[']) && cell.ends_with(['>', ')', ']']) && !cell.starts_with("[,")
        || has("i32 i64 u32 f32 f64 Int32 Int64 Float64 int64 double", cell)
}

/// Chinese and Japanese put no space before a word, so theirs also match as an ending.
fn has(list: &str, word: &str) -> bool {
    list.as_bytes().split(|&byte| byte == b' ').any(|entry| {
        let unspaced = entry.len() > 3 && (0xe3..=0xe9).contains(&entry[0]);
        if unspaced { word.as_bytes().ends_with(entry) } else { word.as_bytes() == entry }
    })
}

/// The words of a name in lower case, parted at punctuation and at the humps of `camelCase`.
fn words(name: &str) -> Vec<String> {
    let (mut words, mut word, mut previous) = (Vec::new(), String::new(), ' ');
    for c in bare(name).chars().take(80).chain([' ']) {
        let parts = c.is_ascii() && !c.is_ascii_alphanumeric() && c != '#'
            || matches!(c, '\u{a0}' | '\u{3000}' | '（' | '）' | '：');
        if !word.is_empty() && (parts || c.is_ascii_uppercase() && previous.is_ascii_lowercase()) {
            words.push(std::mem::take(&mut word));
        }
        if !parts {
            word.extend(c.to_lowercase());
        }
        previous = c;
    }
    words
}

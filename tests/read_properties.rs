//! Any table, written in any supported form, reads back equal; and no text makes the reader panic.

use plsa::read::{Layout, ReadError, ReadOptions, Remark, Separator, read};
use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[derive(Clone, Debug)]
struct Sample {
    rows: Vec<String>,
    columns: Vec<String>,
    counts: Vec<Vec<f64>>,
}

const WORD: &str = "[qzé茶][a-z0-9_ü東]{2,6}";
const ANY_LABEL: &str = "[qzé茶][a-z0-9 ,;|\t\n\"'#:=()<&😀]{0,8}[qz\")]";

/// The first row and column are full, so that a long table meets the labels in the same order.
fn samples(label: &'static str) -> impl Strategy<Value = Sample> {
    let count = prop_oneof![
        4 => Just(0.0),
        4 => (1..9_u32).prop_map(f64::from),
        1 => (1..3_000_000_u32).prop_map(f64::from),
        1 => (1..400_u32).prop_map(|quarters| f64::from(quarters) / 4.0),
    ];
    let labels = move || btree_set(label, 2..9).prop_map(Vec::from_iter).prop_shuffle();
    (labels(), labels(), vec(count, 64)).prop_map(|(rows, columns, pool)| {
        let count = |x: usize, y: usize| pool[x * 8 + y] + f64::from(x * y == 0);
        let counts = (0..rows.len()).map(|x| (0..columns.len()).map(|y| count(x, y)).collect());
        Sample { counts: counts.collect(), rows, columns }
    })
}

impl Sample {
    /// A header and a line for each row, as cells.
    fn grid(&self, corner: &str, number: impl Fn(f64) -> String) -> Vec<Vec<String>> {
        let line = |label: &str, cells: Vec<String>| [vec![label.into()], cells].concat();
        let rows = self.rows.iter().zip(&self.counts);
        let rows = rows.map(|(label, row)| line(label, row.iter().map(|&n| number(n)).collect()));
        [line(corner, self.columns.clone())].into_iter().chain(rows).collect()
    }

    fn cells(&self) -> Vec<(usize, usize, f64)> {
        let all = (0..self.rows.len()).flat_map(|x| (0..self.columns.len()).map(move |y| (x, y)));
        all.map(|(x, y)| (x, y, self.counts[x][y])).filter(|cell| cell.2 > 0.0).collect()
    }

    fn lines(&self, between: &str) -> Vec<String> {
        self.grid("", |n| n.to_string())[1..].iter().map(|row| row[1..].join(between)).collect()
    }

    fn check(&self, text: &str, labelled: bool) -> Result<(), TestCaseError> {
        let (table, report) = read(text, &ReadOptions::default())
            .map_err(|error| TestCaseError::fail(format!("{error} in\n{text}")))?;
        // Now and then chance gives one item all the huge counts.
        prop_assume!(report.notices.iter().all(|notice| notice.code != Remark::LinesCounted));
        prop_assert_eq!(&table.counts.to_dense(), &self.counts, "in\n{}", text);
        if labelled {
            prop_assert_eq!((&table.row_labels, &table.column_labels), (&self.rows, &self.columns));
        }
        Ok(())
    }
}

fn delimited(grid: &[Vec<String>], delimiter: u8, crlf: bool, quote_all: bool) -> String {
    let mut writer = csv::WriterBuilder::new()
        .delimiter(delimiter)
        .terminator(if crlf { csv::Terminator::CRLF } else { csv::Terminator::Any(b'\n') })
        .quote_style(if quote_all { csv::QuoteStyle::Always } else { csv::QuoteStyle::Necessary })
        .from_writer(Vec::new());
    grid.iter().for_each(|row| writer.write_record(row).unwrap());
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

fn delimiters() -> impl Strategy<Value = u8> {
    prop::sample::select(&b",;\t"[..])
}

/// Pieces that mean something to some step of the reader.
const PIECES: &[&str] = &[
    "\n",
    "\n",
    "\r",
    ",",
    ";",
    "\t",
    " ",
    "  ",
    "|",
    "\"",
    "'",
    "[",
    "]",
    "(",
    ")",
    "{",
    "&",
    "\\\\",
    "0",
    "1",
    "2",
    "12",
    "2024",
    "1,250",
    "1.5",
    "1e999",
    "-",
    "NA",
    "%",
    "#",
    ":",
    "=",
    "...",
    "a",
    "id",
    "item",
    "count",
    "Total",
    "é",
    "東",
    "６",
    "\u{a0}",
    "\u{feff}",
    "│",
    "，",
    "sep=",
    "\\begin{",
    "Columns 1 through 2",
    "%%MatrixMarket matrix ",
    "array ",
    "symmetric",
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn wide_tables(sample in samples(ANY_LABEL), delimiter in delimiters(), habits: [bool; 6]) {
        let [crlf, quote_all, named, blanks, comma, title] = habits;
        let number = |n: f64| match n.to_string() {
            _ if n == 0.0 && blanks => String::new(),
            text if comma => text.replace('.', ","),
            text => text,
        };
        let table = delimited(&sample.grid(if named { "id" } else { "" }, number), delimiter, crlf, quote_all);
        sample.check(&format!("{}{table}", if title { "Our sales\n\n" } else { "" }), true)?;
    }

    #[test]
    fn long_tables(sample in samples(ANY_LABEL), delimiter in delimiters(), habits: [bool; 4]) {
        let [crlf, quote_all, header, halves] = habits;
        let mut grid = vec![["customer", "item", "quantity"].map(String::from).to_vec(); usize::from(header)];
        let parts = 1 + usize::from(halves);
        for (x, y, n) in sample.cells().repeat(parts) {
            // Two decimals more, since a number with exactly three can be read two ways.
            let count = format!("{:.5}", n / parts as f64);
            grid.push(vec![sample.rows[x].clone(), sample.columns[y].clone(), count]);
        }
        sample.check(&delimited(&grid, delimiter, crlf, quote_all), true)?;
    }

    #[test]
    fn event_logs(mut sample in samples(ANY_LABEL), delimiter in delimiters()) {
        sample.counts.iter_mut().flatten().for_each(|n| *n = n.ceil().min(3.0));
        let mut grid = vec![vec!["customer".into(), "item".into()]];
        for (x, y, n) in sample.cells() {
            grid.extend(vec![vec![sample.rows[x].clone(), sample.columns[y].clone()]; n as usize]);
        }
        sample.check(&delimited(&grid, delimiter, false, false), true)?;
    }

    #[test]
    fn returns_are_netted(lines in vec((0..3_usize, 0..3_usize, -4..6_i32), 0..30)) {
        let lines = [vec![(0, 0, 200), (1, 1, 0), (2, 2, 0)], lines].concat();
        let (mut text, mut net) = (String::from("customer,item,quantity\n"), [[0.0; 3]; 3]);
        for &(x, y, n) in &lines {
            text += &format!("c{x},i{y},{n}\n");
            net[x][y] += f64::from(n);
        }
        let options = ReadOptions { subtract_negatives: true, ..ReadOptions::default() };
        let (table, report) = read(&text, &options).unwrap();
        let cases = |code| report.notices.iter().find(|notice| notice.code == code).map_or(0, |notice| notice.count);
        prop_assert_eq!(table.counts.to_dense(), net.map(|row| row.map(|n| n.max(0.0))));
        prop_assert_eq!(cases(Remark::ReturnsSubtracted), lines.iter().filter(|line| line.2 < 0).count());
        prop_assert_eq!(cases(Remark::BelowZeroLeftOut), net.as_flattened().iter().filter(|&&n| n < 0.0).count());
    }

    #[test]
    fn printouts(sample in samples(WORD)) {
        let grid = sample.grid("", |n| n.to_string());
        let write = |line: &dyn Fn(&Vec<String>) -> String| grid.iter().map(line).collect::<String>();
        let aligned = |row: &Vec<String>| row.iter().map(|cell| format!("{cell:>10}")).collect::<String>();
        sample.check(&write(&|row| aligned(row) + "\n"), true)?;
        sample.check(&write(&|row| format!("| {} |\n", row.join(" | "))), true)?;
        sample.check(&write(&|row| format!("{} \\\\\n", row.join(" & "))), true)?;
    }

    /// Bare numbers can look like ids or names by chance, and then the reader must say so.
    #[test]
    fn bare_numbers_and_arrays(sample in samples(WORD)) {
        for text in [
            sample.lines(" ").join("\n"),
            sample.lines(",").join("\n"),
            format!("[[{}]]", sample.lines(" ").join("]\n [")),
            format!("N = np.array([[{}]])", sample.lines(", ").join("], [")),
            format!("N = [{}];", sample.lines(" ").join("; ")),
        ] {
            if !read(&text, &ReadOptions::default()).is_ok_and(|read| !read.1.notices.is_empty()) {
                sample.check(&text, false)?;
            }
        }
    }

    #[test]
    fn sparse_formats(sample in samples(WORD)) {
        let (cells, rows, columns) = (sample.cells(), sample.rows.len(), sample.columns.len());
        let entries: String = cells.iter().map(|(x, y, n)| format!("{} {} {n:e}\n", x + 1, y + 1)).collect();
        let banner = "%%MatrixMarket matrix coordinate real general";
        sample.check(&format!("{banner}\n{rows} {columns} {}\n{entries}", cells.len()), false)?;
        sample.check(&format!("{rows}\n{columns}\n{}\n{entries}", cells.len()), false)?;
        let document = |row| {
            let pairs: Vec<_> = cells.iter().filter(|cell| cell.0 == row).map(|(_, y, n)| format!(" {y}:{n}")).collect();
            format!("{}{}\n", pairs.len(), pairs.concat())
        };
        sample.check(&(0..rows).map(document).collect::<String>(), false)?;
    }

    #[test]
    fn decimals_give_the_nearest_double(digits in "[1-9][0-9]{0,18}", exponent in -40..30_i32) {
        let text = format!("{digits}e{exponent}");
        let (table, _) = read(&text, &ReadOptions::default()).unwrap();
        prop_assert_eq!(table.counts.total(), text.parse::<f64>().unwrap());
    }

    #[test]
    fn a_slip_is_reported_at_its_place(sample in samples(WORD), x in 0..8_usize, y in 0..8_usize, delimiter in delimiters()) {
        let (line, column) = (x % sample.rows.len() + 2, y % sample.columns.len() + 2);
        let mut grid = sample.grid("id", |n| n.to_string());
        grid[line - 1][column - 1] = "1o".into();
        let text = delimited(&grid, delimiter, true, false);
        let Err(ReadError::Text(fault)) = read(&text, &ReadOptions::default()) else { panic!("{text}") };
        let units: Vec<_> = text.encode_utf16().collect();
        let selected = String::from_utf16(&units[fault.span.0..fault.span.1]).unwrap();
        prop_assert_eq!((fault.line, fault.column, selected.as_str()), (line, column, "1o"));
    }

    #[test]
    fn any_text_gives_a_table_or_an_error(pieces in vec(prop::sample::select(PIECES), 0..40), header: Option<bool>) {
        let text = pieces.concat();
        let layouts = [None, Some(Layout::Long), Some(Layout::MatrixMarket), Some(Layout::Uci), Some(Layout::LdaC)];
        for layout in layouts {
            for separator in [None, Some(Separator::Comma), Some(Separator::Aligned), Some(Separator::Brackets), Some(Separator::Ampersand)] {
                match read(&text, &ReadOptions { layout, separator, header, ..ReadOptions::default() }) {
                    Ok((table, _)) => prop_assert_eq!(table.row_labels.len(), table.counts.rows()),
                    Err(ReadError::Text(fault)) => prop_assert!(fault.span.1 <= text.encode_utf16().count()),
                    Err(_) => {}
                }
            }
        }
    }
}

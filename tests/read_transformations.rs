//! What people do to a table around its counts changes none of them, and one typo is found on its line.

use plsa::read::{ReadError, ReadOptions, read};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

const SHOPS: &[&str] =
    &["cafe", "bakery", "garage", "shipyard", "workshop", "kiosk", "depot", "inn"];
const GOODS: &[&str] = &["tea", "cake", "bolt", "nut", "jam", "rope"];

#[derive(Clone, Debug)]
struct Sheet {
    rows: Vec<&'static str>,
    columns: Vec<String>,
    counts: Vec<Vec<u32>>,
    corner: &'static str,
    /// A space stands for columns that are lined up.
    separator: char,
}

fn sheets() -> impl Strategy<Value = Sheet> {
    let rows = subsequence(SHOPS, 4..=8).prop_shuffle();
    let look = (select(&["", "Shop", "Filiale"][..]), select(&[',', ';', '\t', ' '][..]));
    (rows, 3..=6_usize, vec(0..90_u32, 48), look).prop_map(
        |(rows, width, pool, (corner, separator))| {
            let counts = pool.chunks(6).take(rows.len()).map(|row| row[..width].to_vec()).collect();
            let columns = GOODS[..width].iter().map(|&name| name.into()).collect();
            Sheet { rows, columns, counts, corner, separator }
        },
    )
}

impl Sheet {
    fn grid(&self) -> Vec<Vec<String>> {
        let header = [vec![self.corner.into()], self.columns.clone()].concat();
        let line = |(label, counts): (&&str, &Vec<u32>)| {
            [label.to_string()].into_iter().chain(counts.iter().map(u32::to_string)).collect()
        };
        [header].into_iter().chain(self.rows.iter().zip(&self.counts).map(line)).collect()
    }

    fn write(&self, grid: &[Vec<String>]) -> Vec<String> {
        let lined_up = |row: &[String]| {
            format!("{:<9}", row[0])
                + &row[1..].iter().map(|cell| format!("{cell:>9}")).collect::<String>()
        };
        let line = |row: &Vec<String>| match self.separator {
            ' ' => lined_up(row),
            separator => row.join(&separator.to_string()),
        };
        grid.iter().map(line).collect()
    }
}

/// Adds a last line, worked out from the cells of the first `size` rows under the header.
fn add_row(grid: &mut Vec<Vec<String>>, size: usize, label: &str, of_sum: impl Fn(f64) -> String) {
    let sum = |y: usize| grid[1..=size].iter().map(|row| row[y].parse::<f64>().unwrap()).sum();
    let row =
        [label.into()].into_iter().chain((1..grid[0].len()).map(|y| of_sum(sum(y)))).collect();
    grid.push(row);
}

fn turned(grid: &[Vec<String>]) -> Vec<Vec<String>> {
    (0..grid[0].len()).map(|y| grid.iter().map(|row| row[y].clone()).collect()).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2_000,
        // Shrunk to zeros, any table fails.
        max_shrink_iters: 0,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn what_stands_around_the_counts_changes_none(
        mut sheet in sheets(),
        [years, title, indent, footnote]: [bool; 4],
        summaries: [[bool; 2]; 2],
        names in select(&[["Total", "Average"], ["Kokku", "Keskmine"]][..]),
    ) {
        if years {
            sheet.columns = (2019..).take(sheet.columns.len()).map(|year| year.to_string()).collect();
        }
        let mut grid = sheet.grid();
        for (size, [total, mean]) in [sheet.rows.len(), sheet.columns.len()].into_iter().zip(summaries) {
            if total {
                add_row(&mut grid, size, names[0], |sum| format!("{}", (sum * 100.0).round() / 100.0));
            }
            if mean {
                add_row(&mut grid, size, names[1], |sum| format!("{:.2}", sum / size as f64));
            }
            grid = turned(&grid);
        }
        let mut lines = sheet.write(&grid);
        if title {
            lines.insert(0, "Sales by shop".into());
        }
        if footnote {
            lines.push("Source: our own tills".into());
        }
        let text: String = lines.iter().map(|line| format!("{}{line}\n", if indent { "  " } else { "" })).collect();
        let (table, _) = read(&text, &ReadOptions::default()).map_err(|error| TestCaseError::fail(format!("{error} in\n{text}")))?;
        let counts: Vec<Vec<_>> = sheet.counts.iter().map(|row| row.iter().map(|&n| f64::from(n)).collect()).collect();
        prop_assert_eq!(table.counts.to_dense(), counts, "in\n{}", text);
        prop_assert_eq!((table.row_labels, table.column_labels), (sheet.rows.iter().map(|&row| row.into()).collect(), sheet.columns));
    }

    #[test]
    fn one_typo_is_reported_on_its_line(sheet in sheets(), has_header: bool, x in 0..8_usize, y in 0..6_usize, typo in 0..6) {
        let mut grid = sheet.grid()[usize::from(!has_header)..].to_vec();
        let (at, y) = (x % sheet.rows.len() + usize::from(has_header), y % sheet.columns.len() + 1);
        let other = if sheet.separator == ' ' { "," } else { " " };
        match typo {
            0 => grid[at][y] = "1o".into(),
            1 => grid[at][y] = "l2".into(),
            2 => grid[at].insert(y, "7".into()),
            _ if typo != 3 => {}
            _ => _ = grid[at].remove(y),
        }
        let mut lines = sheet.write(&grid);
        match typo {
            4 => lines[at] = grid[at].join(other),
            5 => lines[at] = grid[at][..grid[at].len() - 1].join(&sheet.separator.to_string()),
            _ => {}
        }
        let text = lines.join("\n");
        match read(&text, &ReadOptions::default()) {
            Err(ReadError::Text(fault)) => prop_assert_eq!(fault.line, at + 1, "in\n{}", text),
            // Spaces may stand for tabs, and then nothing is wrong.
            Ok((table, _)) if typo == 4 && sheet.separator == '\t' => {
                prop_assert_eq!(table.counts.total(), f64::from(sheet.counts.concat().iter().sum::<u32>()), "in\n{}", text);
            }
            other => prop_assert!(false, "{other:?} in\n{text}"),
        }
    }
}

#[test]
fn guests_are_not_given_the_customer_above() {
    // No customer comes twice until far into the file, or at all.
    for customers in [60_000, 200_000] {
        let is_guest = |line: usize| (line * line + line / 7) % 20 < 7 && line > 0;
        let line = |at: usize| match is_guest(at) {
            true => format!(",item{},1\n", at * 31 % 97),
            false => format!("c{},item{},1\n", at % customers, at * 31 % 97),
        };
        let text =
            format!("customer,item,quantity\n{}", (0..110_000).map(line).collect::<String>());
        let (table, report) = read(&text, &ReadOptions::default()).unwrap();
        assert_eq!(table.counts.total(), (0..110_000).filter(|&at| !is_guest(at)).count() as f64);
        assert_eq!(report.reading.fill_down, Some(false));
    }
}

#[test]
fn a_label_that_comes_again_at_the_very_end_undoes_the_filling() {
    let groups: String = (0..20_000).map(|at| format!("c{at},bolt,1\n,cake,1\n,tea,1\n")).collect();
    let total = |end| {
        read(&format!("customer,item,n\n{groups}{end}"), &ReadOptions::default())
            .unwrap()
            .0
            .counts
            .total()
    };
    assert_eq!((total(""), total("c7,tea,1")), (60_000.0, 20_001.0));
}

#[test]
fn a_stray_tab_is_blamed_on_its_own_line() {
    let mut lines: Vec<_> =
        (0..40).map(|at| format!("shop {at}\t{}\t\t{}", at % 7, at % 5)).collect();
    lines.insert(0, "id\ttea\tcake\tnut".into());
    lines[22] = lines[22].replacen('\t', "\t\t", 1);
    let Err(ReadError::Text(fault)) = read(&lines.join("\n"), &ReadOptions::default()) else {
        panic!()
    };
    assert_eq!(fault.line, 23);
}

#[test]
fn unused_columns_stay_beside_their_rows() {
    let others = |text| {
        let (_, report) = read(text, &ReadOptions::default()).unwrap();
        report
            .other_columns
            .iter()
            .map(|one| format!("{}: {}", one.name, one.values.join(" ")))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        others("id,region,tea,cake\na,N,6,2\nb,S,3,1\nc,N,1,1\nTotal,,10,4"),
        ["region: N S N"]
    );
    let log =
        "date,customer,item,country\n2024-01-01,a,tea,FR\n2024-01-02,b,tea,DE\n2024-01-03,a,jam,FR";
    assert_eq!(others(log), ["country: FR DE"]);
    assert_eq!(
        others("garden rose:2 soil:1\ngarden soil:1\nbikes tyre:1"),
        ["label: garden garden bikes"]
    );
}

//! Tables as people type, print and export them. The cases are in `fixtures/tables-typed/`.
//!
//! A case is `=== what it is`, the text, and `--> outcome`. The outcome is `error CODE LINE COLUMN`
//! or `ROWS | COLUMNS | COUNTS`, then after ` ! ` every notice. `clean` and `bare` are the table of
//! `fixtures/tables/clean.csv` with and without labels. In the text `→` is a tab, `␣` a space that
//! will not break, and `␍` a carriage return.

use plsa::read::{ReadOptions, read};
use serde_json::json;

const COUNTS: &str = "6 2 0 0; 3 1 0 0; 0 0 2 2; 0 0 5 5";

fn outcome(text: &str, options: &ReadOptions) -> String {
    let (table, report) = match read(text, options) {
        Ok(read) => read,
        Err(error) => {
            let error = json!(error);
            let code = error["code"].as_str().unwrap();
            return format!("error {code} {} {}", error["line"], error["column"]);
        }
    };
    let labels = |labels: &[String], made_up| match labels[0] == made_up {
        true => "-".into(),
        false => labels.join(",").replace('\n', "\\n"),
    };
    let numbers = |row: &Vec<f64>| row.iter().map(f64::to_string).collect::<Vec<_>>().join(" ");
    let counts = table.counts.to_dense().iter().map(numbers).collect::<Vec<_>>().join("; ");
    let (rows, columns) =
        (labels(&table.row_labels, "row 1"), labels(&table.column_labels, "column 1"));
    let mut notices: Vec<_> =
        report.notices.iter().map(|notice| json!(notice.code).to_string()).collect();
    notices.sort();
    format!("{rows} | {columns} | {counts} ! {}", notices.join(" ").replace('"', ""))
        .replace(&format!("a,b,c,d | tea,cake,bolt,nut | {COUNTS}"), "clean")
        .replace(&format!("- | - | {COUNTS}"), "bare")
        .replace(COUNTS, "same")
        .trim_end_matches(" ! ")
        .into()
}

#[test]
fn a_visit_takes_in_the_lines_below_it_that_leave_its_field_blank() {
    let log = "customer,item,city\nann,tea,York\nann,bun,\nbob,tea,\nann,jam,Hull\nann,tea,";
    let options = serde_json::from_value(json!({ "splitRowsBy": 3 })).unwrap();
    let (table, report) = read(log, &options).unwrap();
    assert_eq!(table.counts.to_dense(), [[1.0, 1.0, 0.0], [1.0, 0.0, 0.0], [1.0, 0.0, 1.0]]);
    assert_eq!(report.other_columns[1].values, ["York", "", "Hull"]);
}

#[test]
fn typed_tables_read_as_described() {
    let (mut failures, mut cases) = (Vec::new(), 0);
    for file in
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/tables-typed"))
            .unwrap()
    {
        let file = std::fs::read_to_string(file.unwrap().path()).unwrap();
        for case in format!("\n{file}").split("\n=== ").skip(1) {
            let (title, rest) = case.split_once('\n').unwrap();
            let (text, expected) = rest.rsplit_once("\n--> ").unwrap();
            let options = title.find('{').map(|at| serde_json::from_str(&title[at..]).unwrap());
            let options = options.unwrap_or_default();
            let text = text.replace('→', "\t").replace('␣', "\u{a0}").replace('␍', "\r");
            // Line ends, a byte order mark and a last line break must make no difference.
            let windows = format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"));
            for text in [text.replace('\n', "\r"), windows, text] {
                let found = outcome(&text, &options).replace("\r\\n", "\\n").replace('\r', "\\n");
                if found != expected.trim() {
                    failures.push(format!(
                        "{title}\n  expected {}\n  found    {found}",
                        expected.trim()
                    ));
                    break;
                }
            }
            cases += 1;
        }
    }
    assert!(cases > 100 && failures.is_empty(), "\n{}", failures.join("\n"));
}

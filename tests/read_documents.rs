#![cfg(feature = "files")]

use plsa::read::documents::{
    DocumentError, DocumentFormat as Format, Documents, TextSource, read_documents,
};
use proptest::prelude::*;
use serde_json::{Value, json};

const TEA: &str = "Green tea is picked in spring, and steamed.";
const BOLT: &str = "A bolt holds the plates; a nut holds the bolt.";

fn read_files(files: &[(&str, &str)], options: Value) -> Result<Documents, DocumentError> {
    let source = |&(name, text): &(&str, &str)| TextSource {
        name: name.into(),
        text: text.into(),
        is_sheet: false,
    };
    read_documents(
        &files.iter().map(source).collect::<Vec<_>>(),
        &serde_json::from_value(options).unwrap(),
    )
}

fn paste(text: &str) -> Documents {
    read_files(&[("", text)], json!({})).unwrap()
}

#[test]
fn the_text_is_what_people_wrote_and_not_a_longer_reply_or_address() {
    let remarks = [
        "soup came cold",
        "lovely view of the bay",
        "too loud to talk",
        "staff were kind",
        "waited an hour",
        "best bread in town",
        "no vegan dish",
        "chairs are hard",
    ];
    let line = |(at, remark)| {
        let reply = "Thank you for your words and we hope to see you again soon";
        format!("{remark},{reply},https://example.org/guests/opinions/from/{at}\n")
    };
    let table =
        format!("said,replied,link\n{}", remarks.iter().enumerate().map(line).collect::<String>());
    assert_eq!(read_files(&[("a.csv", &table)], json!({})).unwrap().texts, remarks);
    let as_stored = read_files(&[("a.csv", &table)], json!({ "detectProse": false })).unwrap();
    assert_eq!(as_stored.reading.text_column, "replied");
}

#[test]
fn every_form_gives_the_same_two_documents() {
    for (form, format) in [
        ("TEA\nBOLT", Format::Lines),
        ("\u{FEFF}\n\n\tTEA\r\tBOLT \r\r", Format::Lines),
        ("TEA\r\n \r\n\r\nBOLT\r\n", Format::Paragraphs),
        ("{\"text\":\"TEA\"}\n\n{\"id\":2,\"text\":\"BOLT\"}", Format::Json),
        ("[\n \"TEA\",\n \"BOLT\"\n]", Format::Json),
        (
            "{\"data\":[{\"post\":{\"words\":\"TEA\"}},{\"post\":{\"words\":\"BOLT\"}}]}",
            Format::Json,
        ),
        ("id,Text\n1,\"TEA\"\n,\n2,\"BOLT\"", Format::Table),
        ("id,text\n1,TEA\nid,text\n2,BOLT", Format::Table),
        ("Survey of 2020\n\nno;text\n1;\"TEA\";\n2;\"BOLT\";", Format::Table),
        ("who,remarks\nAl,\"TEA\"\nBo,\"BOLT\"", Format::Table),
        ("```csv\nid,text\n1,TEA\n2,BOLT\n```\n", Format::Table),
        ("1\tTEA\n2\tBOLT", Format::Table),
        ("| id | text |\n|---|---|\n| 1 | TEA |\n| 2 | BOLT |", Format::Table),
        (".I 1\n.A\nSmith\n.W\nTEA\n.I 2\n.W\nBOLT\n.X\n1 5 1", Format::Smart),
    ] {
        let documents = paste(&form.replace("TEA", TEA).replace("BOLT", BOLT));
        assert_eq!(
            (documents.texts, documents.reading.format),
            (vec![TEA.into(), BOLT.into()], format),
            "{form}"
        );
    }
}

#[test]
fn prose_is_not_taken_for_a_table_or_json() {
    for text in [
        "Well, the tea was picked in spring\nYes, a bolt holds the two plates\nNo, it does not rain in summer",
        "apple,pear,plum\ncar,bus,train\ncat,dog,hen",
        "[1] The first note\n[2] The second\n{three} The third",
        "Title, text, and more are words\nof this line\nand of this",
        "\"Unclosed, he said\nand left\nfor good",
    ] {
        assert_eq!(paste(text).texts, text.lines().collect::<Vec<_>>());
    }
}

#[test]
fn a_stray_blank_line_does_not_join_a_long_list() {
    let half = format!("{TEA}\n").repeat(30);
    assert_eq!(paste(&format!("{half}\n{half}")).texts.len(), 60);
    assert_eq!(paste("a\nb\n\nc\nd").texts, ["a\nb", "c\nd"]);
    let forced = read_files(&[("", "a\nb\n\nc")], json!({ "format": "lines" })).unwrap();
    assert_eq!(forced.texts, ["a", "b", "c"]);
}

#[test]
fn columns_are_guessed_by_name_and_can_be_chosen() {
    let table = "id,タイトル,Category,本文,note\n1,Tea,drink,\"two\nlines\",x\n2,Tea,tool,,y";
    let guessed = paste(table);
    assert_eq!(guessed.texts, ["two\nlines", ""]);
    assert_eq!(guessed.titles, ["Tea", "Tea (2)"]);
    assert_eq!(guessed.groups, ["drink", "tool"]);
    let options = json!({ "textColumn": "note", "titleColumn": "", "groupColumn": "id" });
    let chosen = read_files(&[("", table)], options).unwrap();
    assert_eq!([chosen.texts, chosen.titles, chosen.groups], [["x", "y"], ["", ""], ["1", "2"]]);
    let headless =
        read_files(&[("", table)], json!({ "header": false, "textColumn": "5" })).unwrap();
    assert_eq!(headless.texts, ["note", "x", "y"]);
}

#[test]
fn a_table_of_one_column_keeps_its_commas() {
    for text in [format!("text\n{TEA}\n{BOLT}"), format!("\"{TEA}\"\n{BOLT}")] {
        assert_eq!(read_files(&[("a.CSV", &text)], json!({})).unwrap().texts, [TEA, BOLT]);
    }
}

#[test]
fn files_give_titles_and_folders_give_groups() {
    let files = [
        ("news/food/tea.txt", "one\n\ntwo"),
        ("news/tools/bolt.md", ""),
        ("more.jsonl", "\"a\"\n\"b\""),
    ];
    let documents = read_files(&files, json!({})).unwrap();
    assert_eq!(documents.texts, ["one\n\ntwo", "", "a", "b"]);
    assert_eq!(documents.titles, ["tea", "bolt", "", ""]);
    assert_eq!(documents.groups, ["food", "tools", "more", "more"]);
}

#[test]
fn damage_is_reported_with_its_place() {
    let refusal = |name, text| read_files(&[(name, text)], json!({})).unwrap_err();
    let bad_json = |line, column| DocumentError::BadJson { file: "a.jsonl".into(), line, column };
    assert_eq!(refusal("a.jsonl", "{\"text\":\"a\"}\n{\"text\":\"猫\" x}"), bad_json(2, 13));
    assert_eq!(
        refusal("a.jsonl", "{\"text\":\"a\"}\n{\"text\":\"b\"\n{\"text\":\"c\"}"),
        bad_json(2, 11)
    );
    let file = String::from("a.csv");
    let unclosed = DocumentError::UnclosedTextQuote { file: file.clone(), line: 3 };
    assert_eq!(refusal("a.csv", "id,text\n1,a\n2,\"b\n3,c"), unclosed);
    let extra =
        DocumentError::ExtraTextCells { file: file.clone(), line: 3, expected: 2, found: 3 };
    assert_eq!(refusal("a.csv", "text,id\na,1\nb, c,2"), extra);
    assert_eq!(refusal("a.csv", "a,b\n1,2\n3,4"), DocumentError::NoTextColumn { file });
}

#[test]
fn too_many_lines_are_refused() {
    let refusal = read_files(&[("", &"a\n".repeat(5_000_001))], json!({})).unwrap_err();
    assert_eq!(refusal, DocumentError::TooManyTextLines { limit: 5_000_000 });
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_written_table_reads_back(
        texts in prop::collection::vec("[a猫][a猫 ,;\t\"\n|]{0,20}z", 1..8),
        delimiter in prop::sample::select(&b",;\t"[..]),
    ) {
        let mut writer = csv::WriterBuilder::new().delimiter(delimiter).from_writer(Vec::new());
        writer.write_record(["text", "id"]).unwrap();
        for (index, text) in texts.iter().enumerate() {
            writer.write_record([text, &index.to_string()]).unwrap();
        }
        let written = String::from_utf8(writer.into_inner().unwrap()).unwrap();
        prop_assert_eq!(paste(&written).texts, texts);
    }

    #[test]
    fn nothing_panics(
        text in "(text|id|\\.I 1|\\.W|[a猫1 ,;|\t\"\n\r{}:\\[\\]-]){0,40}",
        format in prop::sample::select(&[None, Some("table"), Some("json"), Some("smart")][..]),
    ) {
        if let Ok(documents) = read_files(&[("", &text)], json!({ "format": format })) {
            prop_assert_eq!(documents.texts.len(), documents.titles.len());
        }
    }
}

#[test]
fn a_group_is_one_however_its_accents_are_stored() {
    let documents = paste("group,text\ncaf\u{e9},tea\ncafe\u{301},cake\nshop,bolt");
    assert_eq!(documents.groups, ["caf\u{e9}", "caf\u{e9}", "shop"]);
}

#[test]
fn exports_of_surveys_and_bibliographies_give_only_their_texts() {
    for form in [
        "StartDate,Progress,Q1\nStart Date,Progress,What could be better?\n\"{\"\"ImportId\"\":1}\",\"{\"\"ImportId\"\":2}\",\"{\"\"ImportId\"\":3}\"\n2024-03-01,100,\"TEA\"\n2024-03-02,100,\"BOLT\"",
        "V1,V2,Q1\nRespondent,Ended,Tell us more\n17,2024-03-01,\"TEA\"\n18,2024-03-02,\"BOLT\"",
        "Respondent ID,What could be better?\n,Open-Ended Response\n17,\"TEA\"\n18,\"BOLT\"",
        "Timestamp,\"If you could change one thing next year, what would it be\"\n3/1/2024 9:00:00,\"TEA\"\n3/2/2024 9:00:00,\"BOLT\"",
        "Which faculty are you in?\tWhat is the one thing that we could do better next year?\nArts\tTEA\nLaw\tBOLT",
        "PT\tTI\tAB\tCR\nJ\tTea\tTEA\tBOLT BOLT BOLT\nJ\tBolts\tBOLT\tTEA TEA TEA",
        "FN Export\nVR 1.0\nPT J\nTI Tea\nAB TEA\nCR One\n   Two\nER\n\nPT J\nTI BOLT\nER\nEF",
        "TY  - JOUR\nT1  - Tea\nN2  - TEA\nER  - \n\nTY  - JOUR\nAB  - BOLT\nKW  - a\nKW  - b\nER  -",
        "PMID- 1\nTI  - Tea\nAB  - TEA\nFAU - Al\n\nPMID- 2\nAB  - BOLT\nDP  - 2020 May",
        "RT Journal Article\nT1 Tea\nAB TEA\n\nRT Book\nYR 2020\nAB BOLT",
        "%0 Journal Article\n%T Tea\n%X TEA\n\n%0 Book\n%X BOLT",
    ] {
        assert_eq!(
            paste(&form.replace("TEA", TEA).replace("BOLT", BOLT)).texts,
            [TEA, BOLT],
            "{form}"
        );
    }
}

#[test]
fn a_tagged_record_keeps_its_other_fields() {
    let documents = paste(
        "TY  - JOUR\nTI  - Tea\n      leaves\nAU  - Al\nAU  - Bo\nPY  - 2020/05\nER  -\nTY  - JOUR\nTI  - Nuts\nPY  - 2021",
    );
    assert_eq!([documents.titles, documents.groups], [["Tea leaves", "Nuts"], ["2020", "2021"]]);
    let authors = documents.other_columns.iter().find(|column| column.name == "AU").unwrap();
    assert_eq!(authors.values, ["Al; Bo", ""]);
}

#[test]
fn a_pasted_column_may_have_empty_cells_and_cells_of_several_lines() {
    let answers = [
        "Too slow",
        "",
        "Fine",
        "More soup",
        "Warm rooms",
        "",
        "",
        "No",
        "",
        "Cheap",
        "Loud",
        "Far",
        "Dark",
        "",
        "Good",
        "Kind",
    ];
    assert_eq!(
        paste(&answers.join("\n")).texts,
        answers.iter().filter(|one| !one.is_empty()).copied().collect::<Vec<_>>()
    );
    assert_eq!(
        paste("Slow, sadly\n\"Two things:\n\nsoup, and \"\"tea\"\"\"\n\nFine, thanks").texts,
        ["Slow, sadly", "Two things:\n\nsoup, and \"tea\"", "Fine, thanks"]
    );
}

#[test]
fn stray_quotation_marks_between_tabs_lose_no_row() {
    let documents = paste(
        "a\t1990\t\"We must mend the roads.\nb\t1990\tThe port is deep.\nc\t1991\tHe said no.\"\nd\t1991\t\"Why",
    );
    assert_eq!(documents.titles, ["a", "b", "c", "d"]);
}

#[test]
fn mallet_lines_give_titles_and_groups() {
    for between in ["\t", " "] {
        let lines = [
            "q1 garden Water the roses",
            "q2 garden Dig deep",
            "q3 bikes Oil the chain",
            "q4 bikes Pump it",
        ];
        let documents = paste(&lines.map(|line| line.replacen(' ', between, 2)).join("\n"));
        assert_eq!(
            [documents.titles, documents.groups],
            [["q1", "q2", "q3", "q4"], ["garden", "garden", "bikes", "bikes"]]
        );
    }
}

#[test]
fn a_csv_file_needs_neither_its_name_nor_a_header() {
    let text = format!("Our export,\n,\na-1,\"{TEA}\"\na-2,\"{BOLT}\"\na-3,Fine");
    assert_eq!(paste(&text).texts, [TEA, BOLT, "Fine"]);
}

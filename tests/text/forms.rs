use serde_json::json;

use crate::{count, totals, words};

#[test]
fn forms_are_one_column_under_the_commonest_spelling() {
    for (text, expected) in [
        ("awards award awards taxes tax", "awards:3 tax:2"),
        ("The teacher’s desk and the teachers' cities, a city", "city:2 teacher:2 desk:1"),
        ("stopped stop stopping, studies studied study, child children", "stop:3 study:3 child:2"),
        ("Die Häuser und das Haus sind in der Straße, die STRASSE ist am Haus.", "haus:3 straße:2"),
    ] {
        assert_eq!(totals(&[text], json!({})), expected);
    }
    assert_eq!(totals(&["award awards"], json!({ "mergeForms": false })), "award:1 awards:1");
}

#[test]
fn words_that_only_look_related_stay_apart() {
    for text in [
        "universe university",
        "general generous",
        "new news",
        "hoping hopping",
        "organ organization",
    ] {
        assert_eq!(words(text, json!({})).join(" "), text);
    }
    let text = "with United, for United, by United, a unit, the units";
    assert_eq!(totals(&[text], json!({})), "united:3 unit:2");
}

#[test]
fn names_in_capitals_survive_the_stop_list() {
    for (text, expected) in [
        ("Who told us that the US, the U.S. and the WHO run IT?", "told US US WHO run IT"),
        ("She takes vitamin C and vitamin A daily", "takes vitamin C vitamin A daily"),
        ("Then K. went home", "K went home"),
        ("A man met John F. Kennedy, and I left :D", "man met john kennedy left"),
        ("F R E E ;M(#P B", ""),
        ("TELL US ABOUT IT, it is NOT fair", "tell fair"),
    ] {
        assert_eq!(words(text, json!({})).join(" "), expected);
    }
    assert_eq!(totals(&["so so so so so cold, SO cold, with ALL"], json!({})), "cold:2 ALL:1");
    assert_eq!(words("the US won", json!({ "stopWords": ["us"] })), ["the", "won"]);
}

#[test]
fn new_text_gets_the_labels_of_the_corpus() {
    let used = count(&["printers printers printer", "paper"], json!({})).options;
    assert_eq!(
        words("printer papers ink", serde_json::to_value(used).unwrap()),
        ["printers", "paper", "ink"]
    );
}

#[test]
fn a_word_joins_no_label_of_another_language() {
    let json = json!({ "languages": ["en", "de"], "spellings": [["best"]] });
    assert_eq!(words("Das sind die besten, und es ist so", json), ["besten"]);
}

#[test]
fn the_first_rules_keep_their_words() {
    let text = "The US awards<br>award l'eau Straße teacher's";
    let expected = ["awards", "br", "award", "l'eau", "strasse", "teacher's"];
    assert_eq!(words(text, json!({ "rules": "0.1" })), expected);
}

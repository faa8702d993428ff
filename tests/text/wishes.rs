//! What a user asks for happens, and nothing else moves.

use serde_json::{Value, json};

use crate::{count, totals};

/// Just large enough for an automatic minimum count of 2, and of 2 documents.
fn corpus() -> Vec<String> {
    let words = |x: usize| (0..20).map(move |y| format!("w{} ", (x * 20 + y) % 300));
    let mut documents: Vec<String> = (0..100).map(|x| words(x).collect()).collect();
    documents[0] += "lung cancer";
    documents
}

fn has(json: Value, word: &str) -> bool {
    count(&corpus(), json).table.column_labels.iter().any(|label| label == word)
}

#[test]
fn no_limit_drops_what_was_asked_for() {
    assert!(!has(json!({}), "lung"));
    assert!(has(json!({ "phrases": ["lung cancer"] }), "lung cancer"));
    assert!(has(json!({ "variants": [["tumour", "cancers"]] }), "tumour"));
    assert!(has(json!({ "keptWords": ["lung"], "minCount": 9 }), "lung"));
}

#[test]
fn a_kept_word_passes_every_filter_but_exclusion() {
    let json = json!({ "keptWords": ["the", "1984", "fox", "hen"], "stopPattern": "^fo", "excludedWords": ["hen"] });
    assert_eq!(totals(&["the 1984 fox and 7 fog hen"], json), "1984:1 fox:1 the:1");
}

#[test]
fn automatic_limits_do_not_move_with_the_filters() {
    let limits = |json| {
        let used = count(&corpus(), json).options;
        (used.min_count, used.min_documents, used.max_share)
    };
    let untouched = limits(json!({}));
    assert_eq!(untouched.0, Some(2));
    for json in [
        json!({ "excludedWords": ["w1", "w2"] }),
        json!({ "stopPattern": "^w1" }),
        json!({ "phrases": ["w1 w2"] }),
        json!({ "stopWords": ["w1"], "maxShare": "auto" }),
    ] {
        assert_eq!(limits(json), untouched);
    }
    assert_eq!(limits(json!({ "minCount": 3 })).1, untouched.1);
}

#[test]
fn an_excluded_word_stays_out_in_every_form_and_every_merge() {
    let documents = ["colour color colors tea"];
    let excluding = |word| {
        totals(&documents, json!({ "variants": [["colour", "color"]], "excludedWords": [word] }))
    };
    assert_eq!(excluding("tea"), "colour:3");
    assert_eq!(excluding("color"), "colour:1 tea:1");
    assert_eq!(excluding("colour"), "tea:1");
}

#[test]
fn phrases_are_suggested_and_take_their_plurals() {
    let documents = [
        "The prime minister opened a bridge in New York City",
        "Rain delayed the prime minister near New York City",
        "Two prime ministers ate soup, and New York City slept",
    ];
    let suggested = count(&documents, json!({})).suggested_phrases;
    let phrases: Vec<_> = suggested.iter().map(|phrase| &phrase.word).collect();
    assert_eq!(phrases, ["prime minister", "new york city"]);
    assert!(
        totals(&documents, json!({ "phrases": phrases }))
            .starts_with("new york city:3 prime minister:3 ")
    );
}

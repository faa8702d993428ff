use std::collections::BTreeMap;

use plsa::text::{Filter, Language, MaxShare, MinDocuments, TextError, count_words};
use proptest::prelude::*;
use serde_json::{Value, json};
use unicode_segmentation::UnicodeSegmentation;

use crate::{options, seeded, words};

fn refusal(documents: &[&str], json: Value) -> TextError {
    count_words(documents, &options(json), None).unwrap_err()
}

#[test]
fn spellings_that_look_alike_are_one_word() {
    for (text, word) in [
        ("café cafe\u{301} CAFÉ ｃａｆé", "café"),
        ("o'clock o’clock Oʼclock o´clock o＇clock", "o'clock"),
        ("office oﬃce of\u{AD}fice \u{FEFF}office Office™", "office"),
        ("Straße STRASSE", "straße"),
        ("λόγος ΛΌΓΟΣ", "λόγος"),
        ("한글 \u{1112}\u{1161}\u{11AB}\u{1100}\u{1173}\u{11AF}", "한글"),
    ] {
        assert_eq!(words(text, json!({})), vec![word; text.split(' ').count()]);
    }
}

#[test]
fn numbers_are_dropped_unless_asked_for() {
    let text = "12 cats 3.5 1,000 ４２ B12 4th";
    assert_eq!(words(text, json!({})), ["cats", "b12", "4th"]);
    let all = ["12", "cats", "3.5", "1,000", "42", "b12", "4th"];
    assert_eq!(words(text, json!({ "keepNumbers": true })), all);
}

#[test]
fn split_text_is_taken_as_it_is() {
    let split = json!({ "splitAtSpaces": true });
    assert_eq!(words("C++ new_york e-mail .", split.clone()), ["c++", "new_york", "e-mail"]);
    assert_eq!(words("猫 は　機械学習 を する 。", split), ["猫", "機械学習"]);
}

#[test]
fn a_stop_list_replaces_the_default_and_exclusions_add_to_it() {
    assert_eq!(words("The Cat sat", json!({ "stopWords": ["ＣＡＴ "] })), ["the", "sat"]);
    assert_eq!(words("The Cat sat", json!({ "excludedWords": ["cat"] })), ["sat"]);
}

#[test]
fn other_spaced_languages_get_their_own_stop_list() {
    for (text, expected) in [
        ("Le chat est sur la table, et il ne dort pas.", ["chat", "table", "dort"]),
        ("Die Katze ist auf dem Tisch, und sie schläft nicht.", ["katze", "tisch", "schläft"]),
        ("El gato está en la mesa y no duerme.", ["gato", "mesa", "duerme"]),
        ("Кот уже на столе, но он ещё не спит.", ["кот", "столе", "спит"]),
        ("Die in the war, man", ["die", "war", "man"]),
    ] {
        assert_eq!(words(text, json!({})), expected);
    }
}

#[test]
fn the_stop_pattern_matches_anywhere_in_any_case_or_width() {
    assert_eq!(words("running Rings cat", json!({ "stopPattern": "ing" })), ["cat"]);
    assert_eq!(words("running Rings cat", json!({ "stopPattern": "^Ｒi" })), ["running", "cat"]);
    assert_eq!(words("cat", json!({ "stopPattern": "" })), ["cat"]);
}

#[test]
fn the_longest_phrase_wins_and_respects_word_boundaries() {
    let phrases = json!({ "phrases": ["New York", "new york times", "C++", "bank of America"] });
    assert_eq!(
        words("NEW  YORK Times, New-York; new Yorker. New. York", phrases.clone()),
        ["new york times", "new york", "new", "yorker", "new", "york"]
    );
    assert_eq!(words("c++ at Bank of\nAmerica", phrases.clone()), ["c++", "bank of america"]);
    // Far enough in for some of them to straddle two pieces.
    assert_eq!(words(&"new york ".repeat(3_000), phrases), vec!["new york"; 3_000]);
}

#[test]
fn variants_count_as_the_first_of_their_list() {
    let variants = [vec!["USA", "United States"], vec!["colour", "color"], vec!["U.S.", "usa"]];
    let found = words("The United States, the U.S. and color", json!({ "variants": variants }));
    assert_eq!(found, ["usa", "usa", "colour"]);
}

#[test]
fn the_report_accounts_for_every_word() {
    let documents = ["the cat cat 7 dog fox", "a cat owl owl yak", "cat foxes hen", "the"];
    let json =
        json!({ "stopPattern": "^fox", "excludedWords": ["hen"], "minCount": 2, "maxShare": 0.5 });
    let counted = count_words(&documents, &options(json), None).unwrap();
    assert_eq!(counted.table.column_labels, ["owl"]);
    assert_eq!(counted.table.counts.to_dense(), [[0.0], [2.0], [0.0], [0.0]]);
    let report: Vec<_> = counted
        .removed
        .iter()
        .map(|by| (by.filter, by.words, by.occurrences, by.commonest[0].word.as_str()))
        .collect();
    assert_eq!(
        report,
        [
            (Filter::Numbers, 1, 1, "7"),
            (Filter::StopWords, 2, 3, "the"),
            (Filter::StopPattern, 2, 2, "fox"),
            (Filter::ExcludedWords, 1, 1, "hen"),
            (Filter::MaxShare, 1, 4, "cat"),
            (Filter::MinCount, 2, 2, "dog"),
        ]
    );
    assert_eq!(count_words(&documents, &counted.options, None).unwrap(), counted);
}

#[test]
fn the_filter_that_took_the_last_word_is_named() {
    for (text, json, filter) in [
        ("1 2", json!({}), Filter::Numbers),
        ("1 the", json!({}), Filter::StopWords),
        ("the cat", json!({ "stopPattern": "." }), Filter::StopPattern),
        ("the cat", json!({ "excludedWords": ["cat"] }), Filter::ExcludedWords),
        ("the cat", json!({ "maxShare": 0.9 }), Filter::MaxShare),
        ("the cat", json!({ "minCount": 2 }), Filter::MinCount),
        ("cat cat", json!({ "minDocuments": 2 }), Filter::MinDocuments),
    ] {
        let TextError::NoWordsLeft { filter: named, .. } = refusal(&[text], json) else { panic!() };
        assert_eq!(named, filter);
    }
    assert_eq!(refusal(&[], json!({})), TextError::NoDocuments);
    assert_eq!(refusal(&["", " ?! "], json!({})), TextError::NoWords);
}

#[test]
fn bad_options_are_refused() {
    let refuse = |json| refusal(&["cat"], json);
    assert_eq!(
        refuse(json!({ "stopPattern": "(" })),
        TextError::BadStopPattern { pattern: "(".into() }
    );
    assert_eq!(
        refuse(json!({ "maxShare": 0 })),
        TextError::BadWordOption { option: "maxShare".into() }
    );
    for tag in ["noun", "名詞,自立", "名詞,固有名詞,人名"] {
        let error = TextError::UnknownPartOfSpeech { tag: tag.into() };
        assert_eq!(refuse(json!({ "partsOfSpeech": [tag] })), error);
    }
    assert_eq!(
        refuse(json!({ "language": "ja" })),
        TextError::BadDictionary { language: Language::Ja }
    );
}

#[test]
fn automatic_limits_grow_with_the_corpus_and_only_trim() {
    let limits = |documents: Vec<String>, json| {
        let used = count_words(&documents, &options(json), None).unwrap().options;
        let Some(MinDocuments::Number(min_documents)) = used.min_documents else { panic!() };
        (used.min_count.unwrap(), min_documents, used.max_share.unwrap())
    };
    let (off, on) = (MaxShare::Share(1.0), MaxShare::Share(0.7));
    let corpus = |documents: usize| -> Vec<String> {
        let words = |x| (0..20).map(move |y| format!("w{} ", (x * 20 + y) % 300));
        (0..documents)
            .map(|x| words(x).collect::<String>() + &format!("boilerplate rare{x}"))
            .collect()
    };
    assert_eq!(limits(corpus(6), json!({})), (1, 1, off));
    assert_eq!(limits(corpus(200), json!({})), (2, 4, on));
    assert_eq!(limits(corpus(200), json!({ "stopWords": [], "minCount": 1 })), (1, 1, off));
    assert_eq!(limits(corpus(200), json!({ "minCount": 5 })), (5, 4, on));
    assert_eq!(limits(corpus(200), json!({ "stopWords": [], "maxShare": "auto" })), (2, 4, on));
    assert_eq!(limits(corpus(10_000), json!({})), (5, 4, on));
    assert_eq!(limits(vec!["tea cake".into(); 5_000], json!({})), (2, 4, off));
    assert_eq!(limits((0..5_000).map(|x| format!("name{x}")).collect(), json!({})), (1, 1, on));
}

#[test]
fn the_language_follows_the_script() {
    for (text, language) in [
        ("Tokyo (東京) is the capital of Japan and its largest city", Language::En),
        ("Привет, мир", Language::En),
        ("", Language::En),
        ("東京都知事選挙の結果", Language::Ja),
        ("ﾃﾞｰﾀ", Language::Ja),
        ("WebAssemblyとJavaScriptで書く", Language::Ja),
        ("列夫・托尔斯泰是作家", Language::Zh),
        (
            "《海街diary》是日本导演是枝裕和执导的电影，改编自吉田秋生的漫画，讲述四姐妹の故事",
            Language::Zh,
        ),
    ] {
        assert_eq!(Language::of(&[text]), language, "{text}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn counts_equal_a_plain_tally_of_unicode_words(
        documents in prop::collection::vec("[abÉéЖж1 ,.'_\n-]{0,30} a", 1..6),
        repeats in prop_oneof![9 => Just(1_usize), 1 => Just(400)],
    ) {
        let documents: Vec<_> = documents.iter().map(|text| text.repeat(repeats)).collect();
        let json = json!({ "rules": "0.1", "stopWords": [], "keepNumbers": true, "minCount": 1 });
        let table = count_words(&documents, &options(json), None).unwrap().table;
        for (x, document) in documents.iter().enumerate() {
            let mut expected = BTreeMap::new();
            for word in document.unicode_words() {
                *expected.entry(word.to_lowercase()).or_insert(0.0) += 1.0;
            }
            let found = table.counts.row(x).cells().map(|(y, n)| (table.column_labels[y].clone(), n));
            prop_assert_eq!(found.collect::<BTreeMap<_, _>>(), expected);
        }
    }
}

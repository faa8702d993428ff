use plsa::text::find_words;
use proptest::prelude::*;
use serde_json::json;

use crate::{options, seeded};

fn slice(text: &str, from: usize, to: usize) -> String {
    String::from_utf16(&text.encode_utf16().collect::<Vec<_>>()[from..to]).unwrap()
}

#[test]
fn places_are_utf16_offsets_in_the_original_text() {
    let text = "\u{FEFF}😀 ＣＡＴ　the oﬃce, cafe\u{301}… 𝐝𝐨𝐠 New  York!";
    let found = find_words(text, &options(json!({ "phrases": ["new york"] })), None).unwrap();
    let pairs: Vec<_> =
        found.iter().map(|at| (at.word.as_str(), slice(text, at.from, at.to))).collect();
    let expected = [
        ("cat", "ＣＡＴ"),
        ("office", "oﬃce"),
        ("café", "cafe\u{301}"),
        ("dog", "𝐝𝐨𝐠"),
        ("new york", "New  York"),
    ];
    assert_eq!(pairs, expected.map(|(word, original)| (word, original.to_owned())));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn each_place_holds_its_word(text in "[abＡ𝐝ﬁé\u{301}\u{AD}’ 　.…😀]{0,40}") {
        let options = options(json!({ "language": "en", "stopWords": [] }));
        for found in find_words(&text, &options, None).unwrap() {
            let again = find_words(&slice(&text, found.from, found.to), &options, None).unwrap();
            prop_assert_eq!(again.iter().map(|at| &at.word).collect::<Vec<_>>(), [&found.word]);
        }
    }

    #[test]
    fn places_in_any_text_are_in_order(text in "([a ½㍿ﷺ-]|.){0,30}", phrase in "[a -]{0,4}|.{0,3}") {
        let options = options(json!({ "language": "en", "keepNumbers": true, "phrases": [phrase] }));
        let found = find_words(&text, &options, None).unwrap();
        let offsets = found.iter().flat_map(|at| [at.from, at.to]);
        prop_assert!(offsets.chain([text.encode_utf16().count()]).is_sorted());
    }
}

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

#[test]
fn places_reach_through_cleaning() {
    let text = "From: a@example.org\nSubject: Re: Tea\nContent-Transfer-Encoding: quoted-printable\n\n\
                <p>caf=C3=A9 &amp; cr&egrave;me, govern-\nment http://example.org l'eau</p>";
    let found = find_words(text, &options(json!({ "languages": ["fr"] })), None).unwrap();
    let originals: Vec<_> = found.iter().map(|at| slice(text, at.from, at.to)).collect();
    assert_eq!(originals, ["Tea", "caf=C3=A9", "cr&egrave;me", "govern-\nment", "eau"]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn each_place_holds_its_word(text in "[abＡ𝐝ﬁé\u{301}\u{AD}’ 　.…😀]{0,40}") {
        let options = options(json!({ "languages": ["en"], "stopWords": [], "mergeForms": false }));
        for found in find_words(&text, &options, None).unwrap() {
            let again = find_words(&slice(&text, found.from, found.to), &options, None).unwrap();
            prop_assert_eq!(again.iter().map(|at| &at.word).collect::<Vec<_>>(), [&found.word]);
        }
    }

    #[test]
    fn cleaning_keeps_places_in_order(
        head in "|From: a@b\\.org\nSubject: (Re: |=\\?utf-8\\?q\\?)?é\n(Content-Transfer-Encoding: (base64|quoted-printable)\n)?\n",
        body in "(<b>|</b>|<script>|</script>|<!--|-->|<\\?|&amp;|&lt;|&#233|\\[|\\]\\(|```|---|=C3|=|《あ》|［＃|］|http://|@| wrote:|\r|[\n\n  <>)'._\\\\$-]|cat|é|猫|l|A){0,40}",
    ) {
        let text = head + &body;
        let found = find_words(&text, &options(json!({ "languages": ["fr"] })), None).unwrap();
        let offsets = found.iter().flat_map(|at| [at.from, at.to]);
        prop_assert!(offsets.chain([text.encode_utf16().count()]).is_sorted());
    }

    #[test]
    fn places_in_any_text_are_in_order(text in "([a ½㍿ﷺ-]|.){0,30}", phrase in "[a -]{0,4}|.{0,3}") {
        let options = options(json!({ "languages": ["en"], "keepNumbers": true, "phrases": [phrase] }));
        let found = find_words(&text, &options, None).unwrap();
        let offsets = found.iter().flat_map(|at| [at.from, at.to]);
        prop_assert!(offsets.chain([text.encode_utf16().count()]).is_sorted());
    }
}

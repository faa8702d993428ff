use plsa::text::TextNotice;
use serde_json::json;

use crate::{count, totals, words};

#[test]
fn each_language_gets_its_stop_list() {
    for (code, text, expected) in [
        (
            "sv",
            "Det är svårt att hitta en bostad och att betala hyran.",
            "svårt hitta bostad betala hyran",
        ),
        ("pl", "To jest dom, w którym nie ma okien, ale jest ogród.", "dom okien ogród"),
        ("el", "Η θάλασσα είναι από την πλευρά της πόλης.", "θάλασσα πλευρά πόλης"),
        (
            "fi",
            "Juna on myöhässä ja se ei ole hyvä, mutta odotamme.",
            "juna myöhässä hyvä odotamme",
        ),
        ("ar", "الطالب إلى المدرسة في الصباح", "الطالب المدرسة الصباح"),
        ("hi", "यह किताब मेज पर है और वह कलम है", "किताब मेज कलम"),
    ] {
        assert_eq!(count(&[text], json!({})).options.languages.unwrap()[0], code);
        assert_eq!(words(text, json!({})).join(" "), expected);
    }
}

#[test]
fn a_stop_word_of_one_language_is_a_word_in_anothers_documents() {
    let documents =
        ["The man in the hat will die in the war.", "Die Suppe war kalt, und man hat sie nicht."];
    let counted = count(&documents, json!({}));
    let again = |text| words(text, serde_json::to_value(&counted.options).unwrap());
    assert_eq!(again(documents[0]), ["man", "hat", "die", "war"]);
    assert_eq!(again(documents[1]), ["suppe", "kalt"]);
    assert_eq!(again(&documents.join(" ")), ["suppe", "kalt"]);
}

#[test]
fn a_foreign_name_makes_no_language() {
    let documents = ["los angeles lakers", "die hard film review", "cheap flights hotels travel"];
    assert_eq!(count(&documents, json!({})).options.languages.unwrap(), ["en"]);
}

#[test]
fn elision_capitals_and_vowel_marks_do_not_part_a_word() {
    for (text, expected) in [
        ("L’école est là et il n’y a pas d’école, mais une école.", "école:3"),
        ("L'acqua è nell'acqua e non è un'acqua che ho.", "acqua:3"),
        ("L'acqua dell'acqua", "acqua:2"),
        ("Isı ısı Irmak ırmak", "ırmak:2 ısı:2"),
        ("Bu İlaç ve bir ilaç için IŞIK ile ışık", "ilaç:2 ışık:2"),
        ("كِتَاب كتاب كتـــاب", "كتاب:3"),
    ] {
        assert_eq!(totals(&[text], json!({})), expected);
    }
}

#[test]
fn what_cannot_be_done_is_said() {
    let notices = |text| count(&[text], json!({})).notices;
    assert_eq!(notices("학교가 멀다 학교는 크다"), [TextNotice::KoreanKeepsParticles]);
    assert_eq!(notices("ეს არის ჩემი სახლი და ეს არის შენი ბაღი"), [TextNotice::NoStopList]);
    assert_eq!(notices("tea cake bolt nut hammer wrench kettle"), []);
}

#[test]
fn a_script_that_is_not_cut_gives_no_single_letters() {
    assert_eq!(
        words("Tokyo (東京) is the largest of all the cities there are", json!({})),
        ["tokyo", "東京", "largest", "cities"]
    );
}

#[cfg(feature = "thai")]
#[test]
fn thai_is_cut_into_words() {
    assert_eq!(
        words("ฉันชอบอาหารทะเลและน้ำ", json!({ "stopWords": [] })).join(" "),
        "ฉัน ชอบ อาหาร ทะเล และ น้ำ"
    );
}

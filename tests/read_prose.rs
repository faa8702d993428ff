#![cfg(feature = "files")]

use plsa::read::documents::{
    DocumentFormat, DocumentOptions, Documents, TextSource, read_documents,
};

fn read(text: &str, options: &DocumentOptions) -> Documents {
    read_documents(
        &[TextSource { name: String::new(), text: text.into(), ..Default::default() }],
        options,
    )
    .unwrap()
}

fn guessed(text: &str) -> Documents {
    read(text, &DocumentOptions::default())
}

fn sentences(count: usize) -> String {
    (0..count).map(|n| format!("The heron number {n} watched the fox cross the river. ")).collect()
}

fn words(text: &str) -> Vec<&str> {
    text.split_whitespace().collect()
}

#[test]
fn a_books_headings_are_groups_and_no_word_is_lost() {
    let chapter = format!("{}\n\n", sentences(4)).repeat(60);
    for headings in [
        ["CHAPTER I. Up", "CHAPTER II. Down", "CHAPTER III"],
        ["# Up", "## Down", "# Out"],
        ["I.", "II.", "III."],
    ] {
        let book: String =
            headings.iter().map(|heading| format!("{heading}\n\n{chapter}")).collect();
        let Documents { texts, mut groups, .. } = guessed(&book);
        assert_eq!(words(&texts.join(" ")), words(&chapter.repeat(3)));
        assert!(texts.iter().all(|text| (100..250).contains(&words(text).len())));
        groups.dedup();
        assert_eq!(groups, headings.map(|heading| heading.trim_start_matches(['#', ' '])));
        let as_before = DocumentOptions { detect_prose: Some(false), ..Default::default() };
        assert_eq!(read(&book, &as_before).reading.format, DocumentFormat::Paragraphs);
    }
}

#[test]
fn text_without_paragraphs_is_cut_after_sentences() {
    let line = sentences(900);
    let wrapped =
        words(&line).chunks(13).map(|words| words.join(" ")).collect::<Vec<_>>().join("\n");
    for text in [&line, &wrapped] {
        let texts = guessed(text).texts;
        assert!(texts.len() > 30 && texts.iter().all(|text| text.ends_with('.')));
        assert_eq!(words(&texts.join(" ")), words(&line));
    }
}

#[test]
fn a_long_list_of_documents_is_no_book() {
    for separator in ["\n", "\n\n"] {
        assert_eq!(guessed(&vec![sentences(1); 900].join(separator)).texts.len(), 900);
    }
}

#[test]
fn a_librarys_wrapper_is_left_out() {
    let gutenberg = "Head\n\n*** START OF THIS PROJECT GUTENBERG EBOOK X ***\n\nThe fox ran.\n\nIt hid.\n\n\
                     End of Project Gutenberg's X\n\n*** END OF THIS PROJECT GUTENBERG EBOOK X ***\n\nLicence";
    assert_eq!(guessed(gutenberg).texts, ["The fox ran.", "It hid."]);
    let aozora = "題\n-------\n【テキスト中に現れる記号について】\n《》：ルビ\n-------\n\n\
                  ［＃３字下げ］一［＃「一」は中見出し］\n　狐が走った。\n［＃３字下げ］二［＃「二」は中見出し］\n　鷺が見た。\n\n底本：「本」\n";
    let documents = guessed(aozora);
    assert_eq!(documents.texts, ["狐が走った。", "鷺が見た。"]);
    assert_eq!(documents.groups, ["一", "二"]);
}

#[test]
fn a_web_page_is_cut_between_its_blocks() {
    let page = "<!DOCTYPE html>\n<html><head><style>\np {}\n</style></head><body>\n\
                <h1>Tea <i>time</i></h1><p>Green</p><script>'<h2>'</script><h2>Cake</h2><p>Lemon</p></body></html>";
    let documents = guessed(page);
    assert_eq!(
        documents.texts,
        ["<p>Green</p><script>'<h2>'</script>", "<p>Lemon</p></body></html>"]
    );
    assert_eq!(documents.groups, ["Tea time", "Cake"]);
}

#[test]
fn a_mailbox_has_a_document_a_message() {
    let message = "From ann@example.org Mon Mar 4 2024\nFrom: ann@example.org\nSubject: Tea\n\nGreen.\n\nFrom here on, black.";
    assert_eq!(guessed(&[message; 3].join("\n\n")).texts, [message; 3]);
}

use plsa::text::Filter;
use serde_json::json;

use crate::{count, words};

fn assert_words(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert_eq!(words(text, json!({ "mergeForms": false })).join(" "), *expected, "{text}");
    }
}

#[test]
fn markup_is_no_word() {
    assert_words(&[
        ("slow<br /><br />film", "slow film"),
        ("<p class=lead>A <span>loud</span> <b>f</b>ilm</p><!-- draft -->", "loud film"),
        ("<!DOCTYPE html><style>p { color: red }</style><script>if (a<b) go()</script>tea", "tea"),
        ("<?xml version=\"1.0\"?><entry><body>tea</body></entry>", "tea"),
        ("tea &amp; cake &lt;5 caf&eacute;&nbsp;na&#239;ve", "tea cake café naïve"),
        ("tea&lt;br&gt;cake &amp;quot;bun&amp;quot;", "tea cake bun"),
        (
            "---\nlayout: post\n---\n[Tea](docs/brew.md) ![pot](img/a.png)\n\n```rust\nfn main\n```\n_hot_",
            "tea pot hot",
        ),
        ("[quote=ann]tea[/quote] [b]cake[/b]", "tea cake"),
        (r"the \emph{prime} case $\alpha$\nNext", "prime case next"),
    ]);
}

#[test]
fn text_that_only_looks_like_markup_stays() {
    assert_words(&[
        ("if low<b and mid>high", "low mid high"),
        ("List<String> holds text", "list string holds text"),
        ("cost<price always", "cost price"),
        ("tea&notes", "tea notes"),
        ("node.js and ASP.NET", "node.js asp.net"),
        ("Then Ann wrote:\nDear Tom", "ann wrote dear tom"),
        ("a well-\nknown pre-\nand post-war", "known pre post war"),
    ]);
}

#[test]
fn addresses_are_no_words() {
    assert_words(&[
        ("bread https://t.co/Ab3xQ9, (www.example.de) bit.ly/abc cake", "bread cake"),
        ("ask sales-desk@example.org or mailto:desk@example.org", "ask"),
        ("RT @some_one: #bread from relay.example.net", "bread"),
    ]);
}

#[test]
fn a_message_keeps_its_subject_and_its_text() {
    assert_words(&[
        (
            "Path: a!b\nFrom: Ann <ann@example.org>\nSubject: Re: [list] Rockets\nX-Mailer: Pigeon\n\n\
             In article <1@example.org>,\nBob Stone writes:\n> BS> launch slipped\n\nPity\n-- \nAnn, Hill Street",
            "rockets launch slipped pity",
        ),
        (
            "From: a@example.org\nSubject: =?utf-8?q?Caf=C3=A9?=\nContent-Type: multipart/mixed; boundary=cut\n\n\
             --cut\nContent-Transfer-Encoding: base64\n\nZ3JlZW4gdGVh\n\
             --cut\nContent-Type: image/png\nContent-Transfer-Encoding: base64\n\nbm90IHRleHQ=\n--cut--\n",
            "café green tea",
        ),
        (
            "Fine\n\nOn Mon, 4 Mar 2024, Ann Lee <ann@example.org>\nwrote:\n> lunch\n\n\
             -----Original Message-----\nFrom: Bob\nSent: Monday\nSubject: RE: soup\n\nSent from my phone",
            "fine lunch soup",
        ),
        ("Fine. On Tue, Jan 3, 2023 at 4:05 PM Ann Lee wrote: > lunch", "fine lunch"),
    ]);
}

#[test]
fn a_books_wrapper_and_its_line_breaks_are_no_words() {
    assert_words(&[
        (
            "Licence\n*** START OF THE PROJECT GUTENBERG EBOOK X ***\nfox\n\
             *** END OF THE PROJECT GUTENBERG EBOOK X ***\nFoundation",
            "fox",
        ),
        ("govern-\r\n  ment", "government"),
    ]);
}

#[test]
fn cleaning_is_reported_and_can_be_turned_off() {
    let documents = ["tea<br>cake<br>&amp; @ann"];
    let removed = count(&documents, json!({})).removed;
    let report: Vec<_> =
        removed.iter().map(|by| (by.filter, by.occurrences, &*by.commonest[0].word)).collect();
    assert_eq!(
        report,
        [
            (Filter::Markup, 2, "<br>"),
            (Filter::Entities, 1, "&amp;"),
            (Filter::Addresses, 1, "@ann")
        ]
    );
    assert_eq!(
        words(documents[0], json!({ "clean": false })),
        ["tea", "br", "cake", "br", "amp", "ann"]
    );
}

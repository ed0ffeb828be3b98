use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use super::agreement::assert_parsers_agree;
use super::{parse, read};
use crate::document::to_yaml;

/// Pieces that mean something to YAML, so that strings made of them look like structure.
const PIECES: &[&str] = &[
    " ",
    " ",
    "  ",
    "\n",
    "\n\n",
    "- ",
    "? ",
    ": ",
    ":",
    "#",
    " #",
    "'",
    "\"",
    "\\",
    "|",
    ">",
    "[",
    "]",
    "{}",
    "&",
    "*",
    "---",
    "...",
    "1",
    "0x1F",
    "e3",
    "yes",
    "null",
    "é",
    "😀",
    "\t",
    "\u{1b}",
    "word",
    "key: value",
    "a few words that push the line along ",
    "and some more that take it past the fold ",
];

fn string() -> impl Strategy<Value = String> {
    prop::collection::vec(select(PIECES), 0..9).prop_map(|pieces| pieces.concat())
}

fn value(key: BoxedStrategy<String>) -> impl Strategy<Value = Value> {
    let scalar = prop_oneof![
        6 => string().prop_map(Value::from),
        1 => any::<i64>().prop_map(Value::from),
        1 => select(vec![json!(null), json!(true), json!(1.5), json!(-2.5e-7), json!(u64::MAX)]),
    ];
    let tree = scalar.prop_recursive(5, 40, 4, move |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
            prop::collection::vec((key.clone(), inner), 0..4).prop_map(Value::from_iter),
        ]
    });
    tree.prop_map(|tree| json!({"root": tree, "next": 1}))
}

fn with_simple_keys() -> impl Strategy<Value = Value> {
    value(
        select(vec!["a", "b c", "f:spec", "k:{\"type\":\"A\"}", ".", "y", "", "-x"])
            .prop_map(String::from)
            .boxed(),
    )
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(600) })]

    #[test]
    fn the_fast_scanner_takes_what_oc_writes(value in with_simple_keys()) {
        let text = to_yaml(&value);
        let document = parse(&text);
        prop_assert!(!document.is_decoded(), "{text}");
        prop_assert_eq!(document.root().to_json(), value);
        assert_parsers_agree(&text);
    }

    #[test]
    fn what_we_write_reads_back_here_and_elsewhere(value in value(string().boxed())) {
        let text = to_yaml(&value);
        prop_assert_eq!(&parse(&text).root().to_json(), &value);
        prop_assert_eq!(yaml_serde::from_str::<Value>(&text).unwrap(), value);
    }

    #[test]
    fn the_parsers_agree_on_damaged_text(value in with_simple_keys(), at: Index, piece in select(PIECES), lost in 0..3_usize) {
        let mut characters: Vec<char> = to_yaml(&value).chars().collect();
        let at = at.index(characters.len());
        characters.splice(at..characters.len().min(at + lost), piece.chars());
        assert_parsers_agree(&String::from_iter(characters));
    }

    #[test]
    fn a_streamed_list_gives_its_items(items in prop::collection::vec(value(string().boxed()), 0..3)) {
        let list = json!({"apiVersion": "v1", "items": items, "kind": "List"});
        for text in [to_yaml(&list), list.to_string(), format!("{list:#}")] {
            let (read, listing) = read(&text);
            prop_assert_eq!(&read.iter().map(|item| item.root().to_json()).collect::<Vec<_>>(), &items);
            prop_assert!(listing.is_list && !listing.cut && listing.error.is_none());
        }
    }
}

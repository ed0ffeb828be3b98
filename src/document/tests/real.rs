//! Every YAML file of three real must-gathers.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use serde_json::Value;

use super::agreement::assert_parsers_agree;
use super::{parse, read_in_pieces};
use crate::document::{DocumentLimits, to_yaml};

fn check_bundle(name: &str) {
    let path =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../shared/bundles/{name}.tar.xz"));
    let archive = File::open(path).unwrap();
    let (mut files, mut fast, mut rewritten) = (0, 0, 0);
    for entry in tar::Archive::new(liblzma::read::XzDecoder::new(archive)).entries().unwrap() {
        let (mut entry, mut text) = (entry.unwrap(), String::new());
        let path = entry.path().unwrap().display().to_string();
        if !path.ends_with(".yaml") || entry.read_to_string(&mut text).unwrap() == 0 {
            continue;
        }
        assert_parsers_agree(&text);
        let document = parse(&text);
        let value = document.root().to_json();
        assert!(value == yaml_serde::from_str::<Value>(&text).unwrap(), "{path}");

        let (items, listing) = read_in_pieces(text.as_bytes(), 8192, &DocumentLimits::default());
        let expected = if listing.is_list {
            document.root().get("items").items().collect()
        } else {
            vec![document.root()]
        };
        let streamed = items.iter().map(|item| (item.root().line(), item.root().to_json()));
        assert!(streamed.eq(expected.iter().map(|item| (item.line(), item.to_json()))), "{path}");
        assert!(!listing.cut && listing.error.is_none(), "{path}");

        files += 1;
        fast += usize::from(!document.is_decoded());
        rewritten += usize::from(to_yaml(&value) == text.trim_start_matches("---\n"));
    }
    println!(
        "{name}: {files} files, {fast} by the fast scanner, {rewritten} rewritten byte for byte"
    );
    assert!(files > 1000 && fast * 100 >= files * 99 && rewritten * 100 >= files * 95);
}

#[test]
#[ignore = "needs ../shared"]
fn azure() {
    check_bundle("azure-4.8-failed-install");
}

#[test]
#[ignore = "needs ../shared"]
fn aws() {
    check_bundle("aws-4.8-healthy");
}

#[test]
#[ignore = "needs ../shared"]
fn gcp() {
    check_bundle("gcp-4.18-mid-rollout");
}

//! The command under each finding of the terminal report.

use itertools::Itertools;

use super::Desk;
use crate::support::sample;

#[test]
fn each_look_command_shows_its_findings_evidence() {
    let desk = Desk::with(None);
    let mut looks = 0;
    for name in ["catalog-crash", "cr-breaks-schema", "expired-kubelet-certs", "skiprange-miss"] {
        let report = desk.out(&format!("'{}' --all", sample(name).display()));
        let parts = report.split("Look      mgtriage ");
        for (finding, rest) in parts.tuple_windows() {
            let command = rest.lines().next().unwrap();
            let quote = finding.split_once("│ ").unwrap().1.lines().next().unwrap();
            // A field's value is shown without its key, and a long line in full.
            let words = quote.split_once(": ").map_or(quote, |(_, value)| value);
            let words = words.split('…').next().unwrap().trim_matches([' ', '"']);
            let shown = desk.out(command).split_whitespace().join(" ");
            assert!(shown.contains(words), "`{command}` does not show {words:?}");
            looks += 1;
        }
    }
    assert!(looks >= 4);
}

//! The log line reader: bounded lines, true numbers, and the same result however the bytes arrive.

use std::io::BufReader;

use crate::layout::LogSource;
use crate::logs::{LineReader, Pattern, ScanPlan, Scope};

pub fn check(input: &[u8]) {
    let Some((&limit, log)) = input.split_first() else { return };
    let limit = usize::from(limit) + 1;
    let lines = read(log, limit, 1 << 16);
    assert_eq!(lines, read(log, limit, 3));
    assert!(lines.is_sorted_by(|a, b| a.0 < b.0));

    let written: Vec<&[u8]> = log.split_inclusive(|&byte| byte == b'\n').collect();
    let has_fragments = log.windows(3).any(|window| window == b"out" || window == b"err");
    assert!(has_fragments || lines.len() == written.len(), "a line was lost");
    for (number, line) in &lines {
        assert!(line.len() <= limit && !line.contains(&b'\n'));
        assert!(
            has_fragments || written[*number as usize - 1].starts_with(line),
            "line {number} is not the file's"
        );
    }

    let source = LogSource::Host { unit: "kubelet".into(), node: None };
    let scanned = PLAN.scan(&"file".into(), source, 1, &mut &*log, limit);
    assert!(scanned.error.is_none());
}

static PLAN: std::sync::LazyLock<ScanPlan> = std::sync::LazyLock::new(|| {
    ScanPlan::new(
        vec![Pattern {
            regex: r"failed (?<what>\S+)".into(),
            scope: Scope::Host { unit: "kubelet".into() },
        }],
        Vec::new(),
    )
});

/// Each line with its number, having asked it everything that a line can be asked.
fn read(log: &[u8], limit: usize, piece: usize) -> Vec<(u64, Vec<u8>)> {
    let mut lines = Vec::new();
    let now = jiff::Timestamp::constant(1_700_000_000, 0);
    let outcome = LineReader::new(&mut BufReader::with_capacity(piece, log), limit).for_each(
        |number, line| {
            assert!(line.raw().ends_with(line.text()) && line.text().ends_with(line.message()));
            std::hint::black_box((line.host(), line.level(), line.time(now)));
            lines.push((number, line.raw().to_vec()));
            Ok(())
        },
    );
    outcome.unwrap();
    lines
}

use jiff::SignedDuration;

use super::*;

#[test]
fn a_pattern_needs_a_literal_somewhere() {
    for regex in [
        r"^\S+ \d+ took too long",
        r"(?<a>\w+) (refused|timed out)",
        "(?i)no space",
        "[Ff]ailed",
        r"(x509: \w+)+",
    ] {
        assert_eq!(ScanPlan::check(regex), Ok(()), "{regex}");
    }
    for regex in [r"\d+", "failed|.", "(failed)?", "unclosed(", ""] {
        assert!(ScanPlan::check(regex).is_err(), "{regex}");
    }
}

#[test]
fn patterns_apply_only_in_their_scope() {
    let in_namespace = |namespace: &str| Scope::Container {
        namespace: namespace.into(),
        pod: "*".into(),
        container: "etc?".into(),
    };
    let scopes =
        [in_namespace("openshift-*"), in_namespace("other"), Scope::Host { unit: "crio".into() }];
    let hit = |source| {
        let patterns = scopes
            .iter()
            .map(|scope| Pattern { regex: "failed".into(), scope: scope.clone() })
            .collect();
        let digest = scan_in_chunks(patterns, source, b"failed", 64).digests.remove(0);
        [0, 1, 2].map(|id| digest.hits(PatternId(id)).len())
    };
    let host = |unit: &str| LogSource::Host { unit: unit.into(), node: None };
    assert_eq!(
        [container(), host("crio"), host("journal"), host("kubelet")].map(hit),
        [[1, 0, 0], [0, 0, 1], [0, 0, 1], [0, 0, 0]]
    );
}

/// Megabytes of lines, so that blocks end and the window slides in every kind of place.
fn random_log(seed: u64) -> Vec<u8> {
    let words: [&[u8]; 9] = [
        b"refused ",
        b"Timed Out ",
        b"id=7 ",
        b"id=12 ",
        b"\xff\xfe",
        b"slow ",
        b"\r",
        b"peer ",
        &[b'.'; 700],
    ];
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut log = Vec::new();
    while log.len() < 4 << 20 {
        (0..rng.usize(..8)).for_each(|_| log.extend(words[rng.usize(..words.len())]));
        log.extend(format!("line at {}\n", log.len()).as_bytes());
        if rng.usize(..2000) == 0 {
            log.extend(format!("rare {}\n", log.len()).as_bytes());
        }
    }
    log
}

#[test]
fn a_scan_agrees_with_a_regex_on_every_line_however_the_input_is_chunked() {
    let regexes = [
        "refused|slow",
        r"(?i)timed out .*peer",
        r"^id=\d+ ",
        r"rare (?<n>\d+)",
        "refused slow|id=12 ",
        "slow Timed Out peer",
    ];
    let log = random_log(3);
    let scan =
        |chunk| scan_in_chunks(regexes.map(anywhere).into(), container(), &log, chunk).digests;
    let digests = scan(1 << 20);
    assert_eq!(digests, scan(61));

    let lines: Vec<_> = log.split(|&byte| byte == b'\n').collect();
    for (id, regex) in regexes.iter().enumerate() {
        let regex = regex::bytes::RegexBuilder::new(regex).unicode(false).build().expect("a regex");
        let numbers: Vec<u64> = (1..)
            .zip(&lines)
            .filter(|(_, line)| regex.is_match(line))
            .map(|(number, _)| number)
            .collect();
        let tallies = digests[0].hits(PatternId(id));
        assert_eq!(tallies.iter().map(|tally| tally.count).sum::<u64>(), numbers.len() as u64);
        assert_eq!(tallies.iter().map(|tally| tally.first.number).min(), numbers.first().copied());
        assert_eq!(Some(&tallies[0].last.number), numbers.last());
    }
    for line in digests[0].hits(PatternId(3)).iter().map(|tally| &tally.last) {
        assert_eq!(line.text.as_bytes(), lines[line.number as usize - 1]);
        assert_eq!((line.before.lines().len(), line.after.lines().len()), (3, 3));
    }
}

#[test]
fn captures_split_a_tally_and_totals_survive_the_cap() {
    let log: String = (0..100).map(|n| format!("missing crd-{n}\nmissing common\n")).collect();
    let digest = digest(r"missing (?<crd>\S+)", log);
    let tallies = digest.hits(FIRST);
    assert_eq!((tallies.len(), tallies.iter().map(|tally| tally.count).sum::<u64>()), (32, 200));
    assert_eq!(
        (tallies[0].count, &tallies[0].captures),
        (100, &vec![("crd".to_owned(), "common".to_owned())])
    );
}

#[test]
fn recent_counts_are_close_after_a_week_of_hits() {
    let start = at("2024-10-17T00:00:00Z");
    let time = |step: i64| start + SignedDuration::from_secs(step * 30);
    let digest = digest(
        "slow",
        (0..20_000).map(|step| format!("{} slow\n", time(step))).collect::<String>(),
    );
    for expected in [1, 10, 30, 120, 2880, 20_000] {
        let counted = digest.hits(FIRST)[0].count_since(time(20_000 - expected));
        assert!(
            counted.abs_diff(expected as u64) <= expected as u64 / 100,
            "{counted} for {expected}"
        );
    }
    assert_eq!(digest.hits(FIRST)[0].count_since(time(20_000)), 0);
}

#[test]
fn a_line_is_redacted_before_it_is_shortened_around_its_hit() {
    let secret: String = std::iter::repeat_with(fastrand::alphanumeric).take(3000).collect();
    let digest = digest(
        r"password=(?<given>\S+) was refused",
        format!("token={secret}\n{} password={secret} was refused {0}", "é ".repeat(3000)),
    );
    let tally = &digest.hits(FIRST)[0];
    assert!(
        tally.last.text.starts_with('…')
            && tally.last.text.ends_with('…')
            && tally.last.text.len() < 2100
    );
    assert!(tally.last.text.contains("password=[redacted] was refused"));
    assert!(!format!("{digest:?}").contains(&secret[..20]));
}

#[test]
fn a_merged_journal_is_told_apart_by_node_across_new_year() {
    let mut log =
        "-- Logs begin --\nDec 31 23:50:00.0 dead kubelet[1]: PLEG is not healthy\n".to_owned();
    log += "Dec 31 23:59:00.0 live kubelet[1]: PLEG is not healthy\n";
    log += &format!("Jan 01 00:01:00.0 live kubelet[1]: {}\n", "fine ".repeat(200)).repeat(2000);
    log += "Jan 01 00:05:00.0 live kubelet[1]: PLEG is not healthy\n";
    let pattern = Pattern { regex: "PLEG".into(), scope: Scope::Host { unit: "kubelet".into() } };
    let source = |node: Option<&str>| LogSource::Host {
        unit: "kubelet".into(),
        node: node.map(str::to_owned),
    };
    let mut digests = scan_in_chunks(vec![pattern], source(None), log.as_bytes(), 4096).digests;
    digests.iter_mut().for_each(|digest| digest.anchor(at("2025-01-01T00:10:00Z")));

    let [dead, live] = &digests[..] else { panic!("two nodes, not {}", digests.len()) };
    assert_eq!(
        (&dead.source, dead.last_time),
        (&source(Some("dead")), Some(at("2024-12-31T23:50:00Z")))
    );
    assert_eq!(dead.hits(FIRST)[0].last.after.lines().len(), 0);
    let tally = &live.hits(FIRST)[0];
    assert_eq!(
        (tally.count, tally.last.number, tally.count_since(at("2025-01-01T00:00:00Z"))),
        (2, 2004, 1)
    );
}

#[test]
fn a_literal_of_any_length_is_found_at_any_offset() {
    for length in 3..20 {
        let literal = &"the quick brown foxes"[..length];
        for offset in 0..9 {
            let digest = digest(literal, format!("{}{literal}", "-".repeat(offset)));
            assert_eq!(digest.hits(FIRST).len(), 1, "{literal:?} at {offset}");
        }
    }
}

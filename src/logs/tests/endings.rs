use super::*;

fn last_words(log: &str) -> Option<String> {
    digest("unused", log).last_words().map(|line| line.text.to_string())
}

#[test]
fn last_words_are_the_headline_of_a_crash() {
    let goroutines = "\ngoroutine 7 [select]:\nmain.(*T).run(0xc000, {0x1, 0x2})\n\t/src/a.go:7 +0x1\ncreated by main.go\n".repeat(2000);
    let usage = "  --flag string   what it does\nmore help\n".repeat(60);
    for (before, headline, after) in [
        ("E0101 00:00:00.0 1 a.go:1] earlier\n", "panic: nil map", goroutines.as_str()),
        (
            "",
            "F0101 00:00:00.0 1 a.go:1] no config",
            "\nE0101 00:00:01.0 1 a.go:1] while closing\n",
        ),
        ("Traceback (most recent call last):\n  File \"a.py\", line 1\n", "KeyError: 'HOME'", "\n"),
        (
            "",
            "Exception in thread \"main\" java.io.IOException: closed",
            "\n\tat a.B.c(B.java:1)\n",
        ),
        ("", "Error: unknown flag: --old", &format!("\nUsage:\n{usage}")),
        ("starting\n", "level=error msg=\"cannot bind\"", "\nlevel=info msg=bye\n"),
    ] {
        assert_eq!(last_words(&[before, headline, after].concat()).as_deref(), Some(headline));
    }
}

#[test]
fn last_words_are_the_innermost_cause() {
    for (before, cause, after) in [
        (
            "Exception in thread \"main\" a.BException: no start\n\tat a.B.c(B.java:1)\nCaused by: a.CException: no store\n",
            "Caused by: java.net.UnknownHostException: db",
            "\n\t... 12 more\nERROR Application run failed\n",
        ),
        (
            "Traceback (most recent call last):\n  File \"a.py\", line 1\n",
            "KeyError: 'DB_URL'",
            "\n\nDuring handling of the above exception, another exception occurred:\n\nTraceback (most recent call last):\n  File \"a.py\", line 3\nRuntimeError: bad settings\n",
        ),
        (
            "TypeError: fetch failed\n    at main (a.js:1:1) {\n",
            "  [cause]: Error: connect ECONNREFUSED 10.0.0.1:80",
            "\n}\n",
        ),
        (
            "terminate called after throwing an instance of 'std::runtime_error'\n",
            "  what():  no config",
            "\n",
        ),
        (
            "level=info msg=start\n",
            "level=error msg=\"the key is too short\"",
            "\nlevel=fatal msg=exiting\n",
        ),
        (
            "",
            "ERROR: the module is not signed",
            "\nERROR: cannot load it\nERROR: Installation has failed.\n",
        ),
        (
            "",
            "init store: x509: certificate signed by unknown authority",
            "\nerror initialising module\n",
        ),
        ("starting\n", "mkdir: can't create directory '/data': Permission denied", "\n"),
    ] {
        assert_eq!(last_words(&[before, cause, after].concat()).as_deref(), Some(cause));
    }
}

#[test]
fn failures_are_told_apart_by_their_address_and_need_no_level() {
    let line =
        |n: usize| format!("request {n}: dial tcp 10.0.0.{}:80: connection refused\n", n % 2);
    let digest = digest("unused", (0..5).map(line).collect::<String>());
    assert_eq!(digest.failures().iter().map(|tally| tally.count).collect::<Vec<_>>(), [3, 2]);
}

#[test]
fn a_program_that_went_on_has_no_last_words() {
    assert_eq!(
        last_words(&format!("panic: recovered\n{}", "level=info msg=fine\n".repeat(100))),
        None
    );
    assert_eq!(last_words(""), None);
}

#[test]
fn the_last_line_comes_with_those_before_it() {
    let digest = digest("unused", "2024-01-01T00:00:00Z one\n2024-01-01T00:00:05Z two\n\n");
    let line = digest.last_line().expect("a last line");
    assert_eq!(
        (line.number, line.text.as_str(), line.before.lines().collect()),
        (2, "two", vec!["one".to_owned()])
    );
    assert_eq!(digest.last_time, Some(at("2024-01-01T00:00:05Z")));
}

#[test]
fn errors_are_grouped_by_template() {
    let mut log = "level=error msg=\"disk is full\"\n".to_owned();
    log.extend((0..20).map(|n| {
        format!(
            "E0101 00:00:{n:02}.0 1 a.go:1] dial 10.0.0.{n}:443: refused\nlevel=info msg=error\n"
        )
    }));
    let counts: Vec<_> = digest("unused", log)
        .errors()
        .iter()
        .map(|tally| (tally.count, tally.first.number, tally.last.number))
        .collect();
    assert_eq!(counts, [(20, 2, 40), (1, 1, 1)]);
}

#[test]
fn every_line_of_an_ending_is_redacted_however_long() {
    let secret = "k3Zp9Qw7Lm2Xv8Rt";
    for padding in [0, 200, 560, 2010, 4060, 9000] {
        let line = format!(
            "level=error {} password={secret} {}\n",
            "é".repeat(padding / 2),
            "x ".repeat(9)
        );
        let digest = digest("nothing", line.repeat(5));
        let errors = &digest.errors()[0];
        for line in
            [digest.last_words().unwrap(), digest.last_line().unwrap(), &errors.first, &errors.last]
        {
            assert!(!format!("{line:?}").contains(&secret[..4]), "{line:?}");
            assert!(line.text.len() < 2100 && line.before.lines().all(|line| line.len() < 250));
            assert!(line.text.contains("[redacted]") || line.text.ends_with('…'), "{line:?}");
        }
    }
}

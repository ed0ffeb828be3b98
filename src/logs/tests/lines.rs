use std::io::{self, Read};

use super::*;

fn read(log: &[u8], limit: usize) -> Vec<(u64, String)> {
    let mut lines = Vec::new();
    let visit = |number, line: Line| {
        lines.push((number, String::from_utf8_lossy(line.text()).into_owned()));
        Ok(())
    };
    LineReader::new(&mut &*log, limit).for_each(visit).expect("memory can be read");
    lines
}

#[test]
fn each_format_gives_its_level_and_time() {
    let now = at("2024-10-24T14:00:00Z");
    let time = Some(at("2024-10-24T13:07:39Z"));
    for (raw, level, time) in [
        (
            "2024-10-24T13:07:39.000000000Z E0101 00:00:00.000000 1 a.go:6] x",
            Some(Level::Error),
            time,
        ),
        ("2024-10-24T15:07:39+02:00 stderr F panic: boom", Some(Level::Fatal), time),
        ("W1024 13:07:39.000000       1 a.go:66] ERROR in text", Some(Level::Warning), time),
        (
            "Oct 24 13:07:39.000000 node-1 kubenswrapper[2397]: F1024 13:07:39.0 1 a.go:1] x",
            Some(Level::Fatal),
            time,
        ),
        (r#"time="2024-10-24 13:07:39Z" level=info msg="error""#, Some(Level::Info), time),
        (r#"{"level":"warn","ts":"2024-10-24T13:07:39Z","msg":"x"}"#, Some(Level::Warning), time),
        (r#"{"ts":1729775259.0,"level":"error"}"#, Some(Level::Error), time),
        ("2024-10-24T13:07:39Z\tERROR\tsetup\tx", Some(Level::Error), time),
        ("2024-10-24T13:07:39Z|00001|bridge|WARN|x", Some(Level::Warning), time),
        ("2024-10-24 13:07:39.000000 E | etcdserver: x", Some(Level::Error), time),
        ("2024/10/24 13:07:39 [error] 7#7: x", Some(Level::Error), time),
        ("2024/10/24 13:07:39 no error here", None, time),
        ("Error: unknown command", Some(Level::Error), None),
        ("+ echo ERROR", None, None),
        ("2024-13-45T99:00:00Z x", None, None),
    ] {
        let line = Line::new(raw.as_bytes());
        assert_eq!((line.level(), line.time(now)), (level, time), "{raw}");
    }
}

#[test]
fn a_date_that_lies_ahead_is_last_years() {
    let time = Line::new(b"Dec 31 23:59:00 node-1 crio[1]: x").time(at("2025-01-01T00:10:00Z"));
    assert_eq!(time, Some(at("2024-12-31T23:59:00Z")));
}

#[test]
fn split_lines_are_joined_and_numbered_as_in_the_file() {
    let log = "T stdout P no spa\r\nT stdout P ce le\r\nT stdout F ft\r\nT stderr F next\r\nT stdout P cut".replace('T', "2023-11-02T06:12:07.6+00:00");
    assert_eq!(
        read(log.as_bytes(), 1000),
        [(1, "no space left".into()), (4, "next".into()), (5, "cut".into())]
    );
    assert_eq!(digest("next", &log).hits(FIRST)[0].last.number, 4);
    assert_eq!(digest("no space left$", &log).hits(FIRST)[0].count, 1);
}

#[test]
fn long_lines_are_cut_and_the_rest_is_read() {
    assert_eq!(
        read(b"12345\n123456\n\n\xff", 5),
        [(1, "12345".into()), (2, "12345".into()), (3, "".into()), (4, "\u{fffd}".into())]
    );

    let mut log = io::BufReader::new(io::repeat(0).take(20 << 20).chain(&b"\nit failed\n"[..]));
    let scanned = ScanPlan::new(vec![anywhere("failed")], Vec::new()).scan(
        &"a".into(),
        container(),
        10,
        &mut log,
        LINE_LIMIT,
    );
    assert_eq!((scanned.long_lines, scanned.digests[0].bytes), (1, (20 << 20) + 11));
    assert_eq!(scanned.digests[0].hits(FIRST)[0].last.number, 11);
}

#[test]
fn what_came_before_a_read_error_is_kept() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::UnexpectedEof.into())
        }
    }
    let mut log = io::BufReader::new(b"it failed\nit failed aga".chain(Broken));
    let scanned = ScanPlan::new(vec![anywhere("failed")], Vec::new()).scan(
        &"a".into(),
        container(),
        1,
        &mut log,
        LINE_LIMIT,
    );
    assert_eq!(scanned.error.map(|error| error.kind()), Some(io::ErrorKind::UnexpectedEof));
    assert_eq!(scanned.digests[0].hits(FIRST)[0].count, 2);
}

#[test]
fn templates_mask_what_varies() {
    for (message, expected) in [
        ("dial tcp 10.0.3.17:2379: i/o timeout after 1.5s", "dial tcp #: i/o timeout after #"),
        (
            "pod router-5d9c7b8f6d-xbkzp uid 3f2a9c1e-abcd-4b1f-9c3d-aa11bb22cc33",
            "pod router-# uid #",
        ),
        ("E1024 13:07:39.944000       1 a.go:66] x509: v1beta1 für", "# a.go:#] x509: v1beta1 für"),
    ] {
        assert_eq!(template(message), expected);
    }
}

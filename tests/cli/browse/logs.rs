use super::Desk;

/// The last word of each line.
fn endings(desk: &Desk, line: &str) -> String {
    desk.out(line).lines().filter_map(|line| line.rsplit(' ').next()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_log_comes_after_its_rotated_files_and_is_not_redacted() {
    let desk = Desk::shop();
    assert_eq!(endings(&desk, "logs web-9 -n shop"), "joined password=hunter2hunter2 refused");
    assert!(
        desk.run("logs web-9 -n shop")
            .err
            .contains("Defaulted container \"app\" out of: app, proxy")
    );
    assert_eq!(endings(&desk, "logs web-9 -c app -p -n shop"), "refused database");
    assert_eq!(endings(&desk, "logs deploy/web proxy -n shop"), "listening");
}

#[test]
fn lines_can_be_narrowed() {
    let desk = Desk::shop();
    for flags in [
        "--tail 1",
        "--since 90s",
        "--since-time 2024-06-01T11:58:30Z",
        "--log-level error",
        "-l error,fatal",
        "-g dial",
    ] {
        assert_eq!(endings(&desk, &format!("logs web-9 -n shop {flags}")), "refused", "{flags}");
    }
    assert_eq!(endings(&desk, "logs web-9 -n shop --until 130s --tail=-1"), "joined");
}

#[test]
fn several_logs_are_told_apart() {
    let rows = Desk::shop().rows("logs -l rank=9 --all-containers --tail 1 -n shop");
    assert!(
        rows.len() == 2
            && rows[0].starts_with("[pod/web-9/app] ")
            && rows[1].starts_with("[pod/web-9/proxy] "),
        "{rows:?}"
    );
}

#[test]
fn a_log_that_is_not_there_says_why() {
    let desk = Desk::shop();
    desk.assert_remarks("logs web-9 -c proxy -p -n shop", "it has not restarted");
    desk.assert_refuses("logs db -n shop", "the current log of db/db was not collected");
    desk.assert_refuses("logs web-9 -c proxi -n shop", "did you mean `proxy`?");
    desk.assert_refuses("logs web-9", "try -n shop");
}

#[test]
fn journals_are_picked_by_node_or_unit() {
    let desk = Desk::shop();
    assert_eq!(desk.rows("node-logs"), ["UNIT NODES", "kubelet <merged>"]);
    assert_eq!(endings(&desk, "node-logs kubelet"), "first second third");
    assert_eq!(endings(&desk, "node-logs master-0 -u kubelet.service"), "first third");
    assert_eq!(endings(&desk, "node-logs --role master --since 45m"), "third");
    desk.assert_refuses(
        "node-logs -u crio",
        "the journal of `crio` was not collected, only kubelet",
    );
}

#[test]
fn grep_searches_logs_events_and_objects() {
    let desk = Desk::shop();
    assert_eq!(
        desk.rows("grep -i back-?off"),
        [
            "events/shop: 2024-06-01T11:58:00Z Pod/web-9 BackOff: Back-off restarting failed container",
            "Pod shop/web-9: .status.containerStatuses[0].state.waiting.reason: CrashLoopBackOff",
        ]
    );
    assert_eq!(
        desk.rows("grep -H -F 'panic: no'"),
        [
            "namespaces/shop/pods/web-9/app/app/logs/previous.log:2: 2024-06-01T11:57:30.000000000Z panic: no database"
        ]
    );
    assert_eq!(desk.rows("grep 'refused|third' --since 90s").len(), 2);
    assert_eq!(desk.rows("grep 'refused|third' --since 90s -n shop").len(), 1);
    desk.assert_remarks("grep refused --in events,objects", "No match in what was collected.");
}

#[test]
fn grep_counts_by_template() {
    let rows = Desk::shop().rows("grep refused --group");
    assert!(
        rows.len() == 2
            && rows[1]
                .starts_with("2 2024-06-01T11:57:00Z 2024-06-01T11:59:00Z shop/web-9/app (+1) "),
        "{rows:?}"
    );
}

#[test]
fn grep_reads_compressed_logs() {
    let desk = Desk::shop();
    let file = std::fs::File::create(
        desk.home()
            .join("shop/namespaces/shop/pods/web-9/app/app/logs/rotated/7.log.20240601-110000.gz"),
    )
    .unwrap();
    let mut gzip = flate2::write::GzEncoder::new(file, flate2::Compression::fast());
    std::io::Write::write_all(
        &mut gzip,
        b"2024-06-01T10:59:00.000000000+00:00 stdout F squeezed\n",
    )
    .unwrap();
    gzip.finish().unwrap();
    assert_eq!(endings(&desk, "grep squeezed"), "squeezed");
    assert!(endings(&desk, "logs web-9 -n shop").starts_with("squeezed joined"));
}

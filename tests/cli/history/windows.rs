//! Times as people type them, and what the sources of a window cover.

use serde_json::json;

use super::{Gather, at};

fn gather() -> Gather {
    let mut gather = Gather::new();
    gather.application("shop/web").log("shop/web-a1-x/app/previous", 5..6, "before").log(
        "shop/web-a1-x/app/current",
        30..31,
        "after",
    );
    gather.event("14:20-14:25 x3", "Warning Unhealthy Pod shop/web-a1-x", "Readiness probe failed");
    gather
}

#[test]
fn a_time_is_read_as_it_is_typed() {
    let gather = gather();
    let window = |since, until| gather.json(&["--since", since, "--until", until])["window"].take();
    let spellings = [
        "13:10",
        "1:10pm",
        "2025-03-04 13:10",
        "2025-03-04T15:10:00+02:00",
        "Mar 4 13:10 UTC",
        "1h50m",
        "110 minutes ago",
    ];
    for typed in spellings {
        assert_eq!(window(typed, "14:00")["since"], at("13:10"), "{typed}");
    }
    let night = window("23:50", "0:10");
    assert_eq!(
        [&night["since"], &night["until"]],
        [&json!("2025-03-03T23:50:00Z"), &json!(at("00:10"))]
    );
    assert_eq!(window("14:00", "15:30")["until"], at("15:30"));
    assert!(
        gather.run(&["timeline", "--since", "5m", "--until", "1h"]).1.contains("is after --until")
    );
    assert!(gather.run(&["timeline", "--since", "25:00"]).1.contains("expected a time"));
}

#[test]
fn a_source_that_begins_after_the_window_says_so() {
    let gather = gather();
    let notes = |command: &[&str]| {
        gather.run(&[command, &["-n", "shop", "--since", "14:00", "--until", "14:10"]].concat()).1
    };
    let of_log = notes(&["logs", "web-a1-x"]);
    assert!(of_log.contains("begins at 2025-03-04 14:30:00, after the window"), "{of_log}");
    assert!(of_log.contains("The previous log has 3 matching lines"), "{of_log}");
    for command in ["events", "timeline"] {
        assert!(
            notes(&[command]).contains("The record of events begins at 2025-03-04 14:25:00"),
            "{command}"
        );
    }
}

#[test]
fn events_show_clock_times_and_the_timeline_groups_repeats() {
    let mut gather = gather();
    let (events, _) = gather.run(&["events", "-n", "shop", "--timestamps"]);
    assert!(events.contains(&format!("{} (x3 since {})", at("14:25"), at("14:20"))), "{events}");
    gather.event("14:21", "Warning Unhealthy Pod shop/web-a1-y", "Readiness probe failed");
    let (grouped, _) = gather.run(&["timeline", "--types", "warning"]);
    assert!(
        grouped.lines().count() == 2
            && grouped.contains("and 1 more")
            && grouped.contains("(x4 over 5m)"),
        "{grouped}"
    );
    assert_eq!(gather.run(&["timeline", "--types", "warning", "--all"]).0.lines().count(), 3);
}

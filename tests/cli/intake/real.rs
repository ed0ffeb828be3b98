//! Real bundles of the other layouts open whole.

use super::*;
use crate::support::shared;

#[test]
#[ignore = "needs ../shared"]
fn insights_troubleshoot_and_loose_bundles_open_with_all_they_hold() {
    for (name, version, objects, log_bytes) in [
        ("insights-4.17", Some("4.17.0-rc.0"), 227, 43_636),
        ("troubleshoot-1.23-crash-loop", None, 278, 296),
        ("loose-4.14-paused-pool", Some("4.14.1"), 60, 0),
        ("loose-4.14-stalled-update", Some("4.14.1"), 34, 0),
    ] {
        let bundle = shared(&format!("bundles/{name}.tar.gz"));
        let report = report(&mut analyze(&bundle));
        assert_eq!(report["cluster"]["version"].as_str(), version, "{name}");
        assert_eq!(
            (&report["read"]["objects"], &report["read"]["log_bytes"]),
            (&objects.into(), &log_bytes.into()),
            "{name}"
        );
        assert_eq!(warnings(&report), [""; 0], "{name}");
    }
}

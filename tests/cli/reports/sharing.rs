//! What must not be in a report, in any format.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use tempfile::tempdir;

use super::{FORMATS, Fixture, report};

#[test]
fn no_format_shows_a_credential() {
    let mut rng = fastrand::Rng::with_seed(11);
    let mut canary = |length| (0..length).map(|_| rng.alphanumeric()).collect::<String>();
    let (password, token, long) = (canary(20), canary(43), canary(6000));
    let pull_secret =
        STANDARD.encode(format!(r#"{{"auths":{{"quay.io":{{"auth":"{}"}}}}}}"#, canary(60)));
    let digest = "0123456789abcdef".repeat(4);
    // The last is so long that shortening first would cut off the `@` that gives it away.
    let fault = format!(
        "sentinel quay.io/a@sha256:{digest} via http://svc:{password}@proxy:3128 as sha256~{token} with {pull_secret} at https://u:{long}@host"
    );
    let folder = tempdir().unwrap();
    let bundle = Fixture::saying(&fault).write(folder.path());
    for format in FORMATS {
        let report = report(&bundle, format, &["--all"]).replace([' ', '\n'], "");
        assert!(
            report.contains("sentinel")
                && report.contains(&digest)
                && report.contains("[redacted]"),
            "{report}"
        );
        for secret in [&password, &token, &long, &pull_secret[40..]] {
            assert!(!report.contains(&secret[..12]), "{format} shows {}", &secret[..12]);
        }
    }
}

#[test]
fn anonymizing_leaves_no_name_in_any_format() {
    let fault = format!(
        "sentinel {} (10.42.7.19, fd42:7::19) of {} cannot reach https://api-int.prod.acme-bank.com:6443 or vault.partner.net",
        Fixture::NODE,
        Fixture::CLUSTER_ID
    );
    let folder = tempdir().unwrap();
    let bundle = Fixture::saying(&fault).write(&folder.path().join("acme-bank"));
    for format in FORMATS {
        let [plain, anonymous] =
            [&["--all"][..], &["--all", "--anonymize"]].map(|flags| report(&bundle, format, flags));
        for name in ["acme", "rack4", "10.42.7.19", "fd42:7", "partner", &Fixture::CLUSTER_ID[..8]]
        {
            assert!(
                plain.contains(name) && !anonymous.contains(name),
                "{name} in {format}:\n{anonymous}"
            );
        }
        assert!(anonymous.contains("sentinel") && anonymous.contains("anon-ip-1"), "{anonymous}");
    }
}

#[test]
fn anonymizing_leaves_no_stump_wherever_a_text_is_cut() {
    for padding in (0..60).step_by(3).flat_map(|shift| [180 + shift, 260 + shift]) {
        let names = "*.apps.prod.acme-bank.com,10.77.31.42,".repeat(60);
        let fault = format!("sentinel {} valid for {names}", "/".repeat(padding));
        let folder = tempdir().unwrap();
        let page = report(&Fixture::saying(&fault).write(folder.path()), "html", &["--anonymize"]);
        assert!(page.contains("sentinel") && page.contains('…'));
        for stump in ["acme", "bank", "prod.", "10.77", "31.42"] {
            assert!(!page.contains(stump), "{stump} after {padding} bytes");
        }
    }
}

#[test]
fn a_host_is_known_by_where_the_bundle_uses_it() {
    let folder = tempdir().unwrap();
    let fault = "sentinel filer.zorblat.bank and git.quux.holdings refuse, see status.conditions";
    let bundle = Fixture::saying(fault).write(folder.path());
    let spec = serde_json::json!({"nfs": {"server": "filer.zorblat.bank"}, "help": "https://wiki.quux.holdings/nfs"});
    super::add(&bundle, "PersistentVolume", "data", serde_json::json!({"spec": spec}));
    for format in FORMATS {
        let report = report(&bundle, format, &["--all", "--anonymize"]);
        assert!(report.contains("status.conditions"), "{report}");
        assert!(!report.contains("zorblat") && !report.contains("quux"), "{report}");
    }
}

#[test]
fn a_name_never_becomes_a_flag() {
    let folder = tempdir().unwrap();
    let bundle = Fixture::HEALTHY.write(folder.path());
    let ready = serde_json::json!({"type": "Ready", "status": "Unknown", "message": "Kubelet stopped posting node status.", "lastTransitionTime": "2024-05-02T08:00:00Z"});
    super::add(&bundle, "Node", "--all", serde_json::json!({"status": {"conditions": [ready]}}));
    let text = report(&bundle, "text", &["--all", "--coverage"]);
    let commands: Vec<_> = text.lines().filter(|line| line.contains(" oc ")).collect();
    assert!(commands.iter().any(|command| command.contains("INVALID-NAME")), "{text}");
    assert!(
        !commands.iter().any(|command| command.split(' ').any(|word| word == "--all")),
        "{text}"
    );
}

#[test]
fn the_flags_of_a_rule_stay() {
    let text = report(&crate::support::sample("catalog-crash"), "text", &["--all"]);
    assert!(text.contains("-operators -n openshift-marketplace") && !text.contains("INVALID-NAME"));
}

#[test]
fn no_format_passes_on_a_control_character() {
    let folder = tempdir().unwrap();
    let bundle =
        Fixture::saying("sentinel \u{1b}[2J\u{1b}]0;title\u{7} \u{202e}evil").write(folder.path());
    for format in FORMATS {
        let report = report(&bundle, format, &["--all"]);
        assert!(
            report.contains("sentinel") && !report.contains(['\u{1b}', '\u{7}', '\u{202e}']),
            "{report}"
        );
    }
}

//! Credentials stay out of every format, and the errors around them stay in. All are made up here.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use itertools::Itertools;
use serde_json::json;
use tempfile::{TempDir, tempdir};

use super::{FORMATS, Fixture, add, report};

/// A bundle with one degraded operator for each message.
fn operators_saying(messages: &[String]) -> TempDir {
    let operator = |(number, message)| {
        let condition = json!({"type": "Degraded", "status": "True", "message": message, "lastTransitionTime": "2024-05-02T08:00:00Z"});
        json!({
            "apiVersion": "config.openshift.io/v1", "kind": "ClusterOperator",
            "metadata": {"name": format!("co{number}"), "uid": format!("{number}")},
            "status": {"conditions": [condition]},
        })
    };
    let folder = tempdir().unwrap();
    let items = messages.iter().enumerate().map(operator).collect_vec();
    let list = json!({"apiVersion": "v1", "kind": "List", "items": items});
    std::fs::write(Fixture::HEALTHY.write(folder.path()).join("more.json"), format!("{list:#}"))
        .unwrap();
    folder
}

fn every_format(bundle: &TempDir) -> String {
    FORMATS.map(|format| report(bundle.path(), format, &["--all"])).concat()
}

/// Too short and too regular to be taken for a random token, so only its place gives it away.
fn password(number: usize) -> String {
    format!("Winter{}x", 2000 + number)
}

#[test]
fn a_password_is_known_by_its_place() {
    let forms = include_str!("credentials.txt").lines().skip(1).collect_vec();
    let fill = |(number, form): (usize, &&str)| form.replace('¤', &password(number));
    let reports =
        every_format(&operators_saying(&forms.iter().enumerate().map(fill).collect_vec()));
    assert!(reports.contains(&format!("co{}", forms.len() - 1)));
    let leaked =
        forms.iter().enumerate().filter(|(number, _)| reports.contains(&password(*number)));
    assert_eq!(leaked.collect_vec(), []);
}

#[test]
fn a_dump_of_bytes_is_hidden() {
    let [go, java] = [" ", ", "].map(|between| password(0).bytes().join(between));
    let hex = password(0).bytes().map(|byte| format!("{byte:#x}")).join(", ");
    let reports = every_format(&operators_saying(&[
        format!("failed: Data:map[anything:[{go}]]"),
        format!("failed: Login(bytes=[{java}])"),
        format!(r#"failed: map[string][]uint8{{"password":[]uint8{{{hex}}}}}"#),
        "failed: cpus [32 33 34 35 36 37 38 39]".into(),
    ]));
    assert!([go, java, hex].iter().all(|dump| !reports.contains(&dump[..14])), "{reports}");
    assert!(reports.contains("[32 33 34 35 36 37 38 39]"));
}

#[test]
fn the_error_after_a_telling_name_stays() {
    let messages = [
        "failed to refresh token: AADSTS7000215 Invalid client secret provided",
        r#"error getting token: "connection refused""#,
        "failed to load token: x509.UnknownAuthorityError",
        r#"failed to read tls.key: "no such file or directory""#,
        r#"error syncing "shop/db-password": "AccessDeniedException""#,
        r#"unable to get token: "the server is shutting down""#,
        r#"parse "http://proxy:80a": invalid port ":80a" after host"#,
        r#"spec.replicas: Invalid value: "three": must be a number"#,
        "rendered-worker-5f1d2c3b4a59687766554433221100ff is gone",
        "kubepods-burstable-pod5f1d2c3b4a59687766554433221100ff.slice is full",
        "open --tls-key /srv/certs/tls.key: no such file",
        "request id: 5f1d2c3b4a59687766554433221100ff was throttled",
        "AWSEBSCSIDriverOperatorCRDegraded OVNKubernetesIPsecV4ToV6Migration",
        "pod 7d1e4c90-5b2a-4f3e-8a6d-0c9b8e7f6a52 of console-5d8f7b9c6d-x7k2p",
    ];
    let bundle = operators_saying(&messages.map(String::from));
    let report = report(bundle.path(), "json", &[]);
    let is_lost = |message: &&&str| !report.contains(json!(message).to_string().trim_matches('"'));
    assert_eq!(messages.iter().filter(is_lost).collect_vec(), Vec::<&&str>::new());
}

#[test]
fn a_random_token_is_hidden_unless_it_is_a_name() {
    let mut rng = fastrand::Rng::with_seed(3);
    let mut token = |length| (0..length).map(|_| rng.alphanumeric()).collect::<String>();
    let (name, tokens) = (token(38), (0..30).map(|extra| token(28 + extra)).collect_vec());
    let messages = tokens.iter().chain([&name]).map(|token| format!("the peer sent {token} back"));
    let bundle = operators_saying(&messages.collect_vec());
    add(bundle.path(), "ConfigMap", &format!("operator-{name}"), json!({}));
    let reports = every_format(&bundle);
    assert!(reports.contains(&name));
    assert_eq!(tokens.iter().find(|token| reports.contains(&token[8..20])), None);
}

#[test]
fn what_the_bundle_holds_as_a_secret_is_hidden_everywhere() {
    let secrets = [
        "sunflower",
        "p@ss w/rd",
        "marigold77",
        "hyacinth88",
        "lavender99",
        "primrose55",
        "foxglove66",
        "larkspur44",
    ];
    let said = format!("orders-app was refused: {} p%40ss%20w%2Frd", secrets.join(" and "));
    let folder = tempdir().unwrap();
    let bundle = Fixture::saying(&said).write(folder.path());
    let data = json!({"username": STANDARD.encode("orders-app"), "x": STANDARD.encode(secrets[0])});
    add(&bundle, "Secret", "db", json!({"data": data, "stringData": {"y": secrets[1]}}));
    let container = json!({"name": "c", "env": [{"name": "DB_PASSWORD", "value": secrets[2]}], "args": ["--password", secrets[3]]});
    add(&bundle, "Pod", "web", json!({"spec": {"containers": [container]}}));
    let url = format!("postgres://app:{}@db/shop", secrets[4]);
    let file = format!(
        "a: b\nluksKey={}\nc: d\nenv:\n- name: DB_PASSWORD\n  value: {}\n",
        secrets[5], secrets[6]
    );
    let xml = format!("<password>\n\n  {}\n</password>\n", secrets[7]);
    add(&bundle, "ConfigMap", "server", json!({"data": {"server.xml": xml}}));
    add(&bundle, "ConfigMap", "settings", json!({"data": {"url": url, "app.yaml": file}}));

    let reports = every_format(&folder);
    assert!(reports.contains("orders-app was refused"));
    for secret in secrets.into_iter().chain(["p%40ss"]) {
        assert!(!reports.contains(secret), "{secret}");
    }
}

#[test]
fn a_file_of_settings_gives_its_secrets_however_it_is_laid_out() {
    let long = "# a remark\n".repeat(2000);
    let files = [
        ("buttercup", "db:\n  auth: kerberos\n  password:\n\n    @@\n".to_owned()),
        ("snowdrop11", "- name: DB_PASSWORD\n  type: text\n  value: @@\n".to_owned()),
        ("harebell22", "a: b\n---\napiKey: # rotated\n  @@\n".to_owned()),
        ("cowslip33", format!("{long}password: @@\n")),
        ("bluebell44", format!("{long}url=postgres://app:@@@db/shop\n")),
    ];
    let said = files.iter().map(|(secret, _)| secret).join(" and ");
    for (kind, key) in [("ConfigMap", "data"), ("Secret", "stringData")] {
        let folder = tempdir().unwrap();
        let bundle = Fixture::saying(&format!("kerberos refused: {said}")).write(folder.path());
        for (index, (secret, file)) in files.iter().enumerate() {
            let content = json!({key: {"app.conf": file.replacen("@@", secret, 1)}});
            add(&bundle, kind, &format!("settings-{index}"), content);
        }
        let reports = every_format(&folder);
        assert!(reports.contains(" refused: [redacted] and"));
        assert!(kind == "Secret" || reports.contains("kerberos refused"));
        for (secret, _) in &files {
            assert!(!reports.contains(secret), "{secret} of a {kind}");
        }
    }
}

/// Messages and log lines are cut at many lengths, and half a credential has no shape.
#[test]
fn no_canary_survives_at_any_offset_of_a_long_message() {
    let mut rng = fastrand::Rng::with_seed(17);
    for round in 0..12 {
        let mut word = |length| (0..length).map(|_| rng.lowercase()).collect::<String>();
        let (held, shaped) = ([word(9), word(9), word(9)].join(" "), word(14));
        let random: String = (0..40).map(|_| rng.alphanumeric()).collect();
        let planted = [held.clone(), format!("http://u:{shaped}@proxy"), random.clone()];
        let filler = ["and then ", "{\"a\":1},", "é "][round % 3];
        let stretch = |_| filler.repeat(rng.usize(..25)) + rng.choice(&planted).unwrap() + " ";
        let said = format!("sentinel {}", (0..40).map(stretch).join(""));

        let folder = tempdir().unwrap();
        let bundle = Fixture::saying(&said).write(folder.path());
        add(&bundle, "Secret", "db", json!({"stringData": {"password": held}}));
        let reports = every_format(&folder);
        assert!(reports.contains("sentinel") && reports.contains('…'));
        for canary in held.split(' ').chain([&*shaped, &*random]) {
            for piece in [&canary[..6], &canary[canary.len() - 6..]] {
                assert!(!reports.contains(piece), "round {round} shows {piece} of {canary}");
            }
        }
    }
}

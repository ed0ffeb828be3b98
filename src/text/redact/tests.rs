use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::*;

/// Credentials are made while the test runs, so that the repository holds none.
struct Canaries(fastrand::Rng);

impl Canaries {
    fn text(&mut self, length: usize) -> String {
        (0..length).map(|_| self.0.alphanumeric()).collect()
    }

    fn hex(&mut self, length: usize) -> String {
        (0..length).map(|_| self.0.digit(16)).collect()
    }

    /// Pairs of a text and the part of it that must not survive.
    fn all(&mut self) -> Vec<(String, String)> {
        let forms = [
            "proxy http://svc:@@@proxy.example.com:3128 refused",
            "https://me@corp.example:@@@git.example.com/a.git",
            "postgres://app:x/@@@db:5432/app",
            "httpsProxy: http://svc:p%40@@@proxy.example.com:3128",
            "HTTPS_PROXY=svc:@@@proxy.example.com:3128",
            "Authorization: Bearer @@",
            r#"headers map[Authorization:[Basic @@]]"#,
            "sent Bearer @@ to the server",
            "oc login --token=sha256~@@",
            "the token sha256~@@ has expired",
            "mysql --password @@ --host db",
            "level=error password=@@ user=admin",
            "login failed, password: @@, retrying",
            "  bindPassword: @@\n",
            r#"{"clientSecret":"@@","clientID":"web"}"#,
            r#"msg="body {\"access_token\":\"@@\"}""#,
            r#"msg="bad request: secret=a&client_secret=@@&x=1""#,
            "aws_secret_access_key = @@",
            "AccountName=a;AccountKey=@@==;EndpointSuffix=core.windows.net",
            "https://a.blob.core.windows.net/c?sv=2020&sig=@@",
            "client-key-data: @@",
            "internalRegistryPullSecret: @@",
            ".dockerconfigjson: @@",
            "- name: DB_PASSWORD\n  value: @@\n",
            r#"{"name":"API_TOKEN","value":"@@"}"#,
            "EnvVar{Name:DB_PASSWORD,Value:@@,ValueFrom:nil}",
            "-----BEGIN RSA PRIVATE KEY-----\n@@\nabc\n-----END RSA PRIVATE KEY-----",
            "cut short: -----BEGIN PRIVATE KEY-----\\n@@",
            "id eyJhbGciOiJSUzI1NiJ9.eyJzdWIiOiJhIn0.@@ rejected",
            "key AIza@@ denied",
            "cloning with ghp_@@",
            "Authorization: token @@",
            "headers map[X-Auth-Token:[@@]]",
            r#"{"X-Api-Key":["@@"]}"#,
            r#"args ["--password","@@"]"#,
            "args:\n- --password\n- @@\n",
            r"https://a.example.com/c?a=1\u0026sig=@@",
            "password: |\n  @@\nhost: db",
            "user: a\npassword: two @@\n",
            "aws_secret_access_key  =  @@",
            "password:\t@@",
            "password=&@@",
            "password={@@}",
            "http://svc:12a@@/x@proxy:3128",
            "<password>@@</password>",
            "'password' => '@@'",
            "{'password': b'@@'}",
            r#"{"value":"@@","name":"DB_PASSWORD"}"#,
            "oc login -u kubeadmin -p @@ https://api:6443",
            "curl -k -u admin:@@ https://a.example.com",
            "skopeo copy --src-creds robot:@@ docker://a",
            "https://@@@git.example.com/a.git",
            "dial app:@@@tcp(db:3306)/shop",
            "Server=db;Uid=sa;Pwd=@@;",
            "MYSQL_PWD=@@",
            r#""dbPass":"@@""#,
            "PASSWORD_DB=@@",
            "SECRET_KEY_BASE=@@",
            "  name: HOST\n  value: db\n  name: DB_PASSWORD\n- value: old\n+ value: @@\n",
            "sharedKey=@@",
            "hmacKey: @@",
            "é sessionKey=@@",
            "POST https://hooks.slack.com/services/T0/B0/@@",
        ];
        let mut pairs: Vec<_> = forms
            .iter()
            .map(|form| (*form, self.text(40)))
            .map(|(form, secret)| (form.replacen("@@", &secret, 1), secret))
            .collect();
        let key_id = format!("AKIA{}", self.text(16).to_uppercase());
        pairs.push((format!("the key {key_id} is unknown"), key_id));
        let ceph_key = format!("AQ{}==", self.text(36));
        pairs.push((format!("ceph --key={ceph_key}"), ceph_key));
        let hex = self.hex(32);
        pairs.push((format!("bad token: {hex}"), hex));
        let pem_line = format!("MII{}", self.text(61));
        pairs.push((pem_line.clone(), pem_line));

        let auth = STANDARD.encode(format!("robot:{}", self.text(30)));
        let pull_secret =
            format!(r#"{{"auths":{{"quay.io":{{"auth":"{auth}","email":"a@example.com"}}}}}}"#);
        let url_encoded = utf8_percent_encode(&pull_secret, NON_ALPHANUMERIC).to_string();
        let base64 = STANDARD.encode(&pull_secret);
        let twice = STANDARD.encode(format!("source: data:;base64,{base64}"));
        pairs.push((format!("content mismatch: {pull_secret}"), auth.clone()));
        pairs.push((format!("source: data:,{url_encoded}"), auth[..30].to_owned()));
        pairs.push((format!("source: data:text/plain;base64,{base64}"), base64[40..70].to_owned()));
        pairs.push((format!("got {twice} instead"), twice[80..110].to_owned()));
        pairs
    }
}

#[test]
fn no_canary_survives() {
    for seed in 0..50 {
        for (text, secret) in Canaries(fastrand::Rng::with_seed(seed)).all() {
            let clean = redact(&text);
            assert!(
                !clean.contains(&secret[..12]) && clean.contains(REDACTED),
                "{text} became {clean}"
            );
            assert_eq!(redact(&clean), clean, "a second pass changes nothing");
        }
    }
}

#[test]
fn the_words_around_a_credential_stay() {
    for (text, expected) in [
        (
            "dial http://svc:hunter2@proxy:3128: timeout",
            "dial http://svc:[redacted]@proxy:3128: timeout",
        ),
        (r#"user="a" password="two words" failed"#, r#"user="a" password="[redacted]" failed"#),
        ("password: hunter", "password: [redacted]"),
        ("PGPASSWORD=plain psql", "PGPASSWORD=[redacted] psql"),
    ] {
        assert_eq!(redact(text), expected);
    }
}

#[test]
fn ordinary_text_is_left_alone() {
    let digest = Canaries(fastrand::Rng::with_seed(1)).hex(64);
    for text in [
        &format!("quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:{digest}"),
        &format!("docker://registry.example.com:5000/ocp/release@sha256:{digest}"),
        &format!("docker://ubi:8@sha256:{digest}"),
        &digest,
        "unable to retrieve auth token: invalid username/password: unauthorized: Please login",
        r#"secret "x" not found"#,
        r#"failed to get secret: secrets "router-certs" not found"#,
        r#"failed to fetch token: Post "https://api-int:6443/api": EOF"#,
        "failed to fetch token: x509: certificate signed by unknown authority",
        "Requesting bearer token: invalid status code from registry 403 (Forbidden)",
        "invalid bearer token, square/go-jose: error in cryptographic primitive",
        r#""Syncing" secret="openshift-etcd/etcd-serving-ip-10-0-1-2.ec2.internal""#,
        r#"Post "https://sso.example.com/token": tls: failed to verify certificate"#,
        r#"configmaps "service-account-private-key": the object has been modified"#,
        "-tls-key=/etc/tls/private/tls.key",
        "pullSecret: builder-dockercfg-x7k2p",
        "secretName: default-token-9f8zq",
        "automountServiceAccountToken: true",
        "--token-file=/var/run/secrets/kubernetes.io/serviceaccount/token",
        "key: node-role.kubernetes.io/master",
        "basic authentication is not supported",
        "https://[fd00::1]:6443/apis?user=a@example.com",
        "PWD=/home/core PASSWORD_FILE=db.txt",
        "GET /login?password=&user=admin",
        "headers map[X-Auth-Token:[]]",
        "failed to get token: [connection refused, timeout]",
        "authorization: forbidden system:serviceaccount:a:b",
        "oc login --server=https://api:6443 --insecure-skip-tls-verify",
        r#"["--token","--verbose"]"#,
        "PodDisruptionBudgetAtLimit",
        "KubeAPIServerStaticPodsDegraded",
        "rendered-worker-5f1d2c3b4a59687766554433221100ff",
    ] {
        assert_eq!(redact(text), text);
    }
}

#[test]
fn fields_are_known_by_their_names() {
    for key in [
        "password",
        "bindPassword",
        "httpSecret",
        "token",
        ".dockerconfigjson",
        "internalRegistryPullSecret",
        "tls.key",
        "AWS_SECRET_ACCESS_KEY",
    ] {
        assert!(is_secret_key(key), "{key}");
    }
    for key in
        ["secretName", "key", "message", "tokenConfig", "automountServiceAccountToken", "bypass"]
    {
        assert!(!is_secret_key(key), "{key}");
    }
}

#[test]
fn control_characters_are_spelt_out_and_colours_dropped() {
    assert_eq!(neutralise("\x1b[1;31mred\x1b[0m\r\n\tnext"), "red\n\tnext");
    assert_eq!(neutralise("\x1b]0;title\x07\x1b[2J\rover"), r"\x1b]0;title\x07\x1b[2J\x0dover");
    assert_eq!(neutralise("a\u{202e}b\u{9b}é"), r"a\u{202e}b\u{9b}é");
}

#[test]
fn a_colour_does_not_hide_a_credential() {
    assert_eq!(safe("\x1b[36mpassword\x1b[0m=hunter2"), "password=[redacted]");
}

#[test]
fn any_text_is_redacted_without_a_panic() {
    let pieces = [
        "é",
        "password",
        "=",
        ": ",
        "\"",
        "\\",
        "://",
        "@",
        "%22",
        "eyJ",
        "\n",
        "token",
        "Bearer ",
        "a1B2c3D4e5F6",
        "-----BEGIN PRIVATE KEY-----",
        "'",
    ];
    let mut rng = fastrand::Rng::with_seed(7);
    for _ in 0..3000 {
        let text: String =
            (0..rng.usize(..14)).map(|_| pieces[rng.usize(..pieces.len())]).collect();
        let clean = redact(&text);
        assert!(clean == text || clean.contains(REDACTED), "{text:?}");
    }
}

use super::{Failure, Target};

/// The kind and the target, as one line.
fn read(text: &str) -> String {
    let Some(failure) = Failure::read(text) else { return "nothing".to_owned() };
    let target = match failure.target {
        Some(Target::Address(address)) => address.to_string(),
        Some(Target::Path(path)) => path,
        Some(Target::Port(port)) => port.to_string(),
        Some(Target::Object(object)) => format!("{}/{}", object.resource, object.name),
        Some(Target::Access(access)) => format!("{} {}", access.verb, access.resource),
        None => "-".to_owned(),
    };
    format!("{} {target}", <&str>::from(failure.kind))
}

#[test]
fn a_message_gives_its_kind_and_target() {
    let cases = [
        (
            "refused db:80",
            r#"main.go:88: Get "http://db/x": dial tcp 10.0.0.1:80: connect: connection refused"#,
        ),
        (
            "refused 10.0.0.2:3128",
            r#"Get "https://a.example/": proxyconnect tcp: dial tcp 10.0.0.2:3128: connect: connection refused"#,
        ),
        (
            "refused 10.0.0.1:7070",
            r#"{"error":"code = Unavailable desc = \"Error while dialing: dial tcp 10.0.0.1:7070: connect: connection refused\""}"#,
        ),
        ("name-not-found db", "dial tcp: lookup db on 10.96.0.10:53: no such host"),
        (
            "no-name-server db",
            "dial tcp: lookup db on 10.96.0.10:53: read udp 10.1.0.4:4711->10.96.0.10:53: i/o timeout",
        ),
        ("name-not-found db.shop.svc", "Caused by: java.net.UnknownHostException: db.shop.svc"),
        (
            "refused cache:6379",
            "AnnotatedConnectException: Connection refused: cache/10.0.0.3:6379",
        ),
        (
            "refused api:8080",
            "ConnectionError: HTTPConnectionPool(host='api', port=8080): Max retries exceeded (Caused by [Errno 111] Connection refused)",
        ),
        ("name-not-found queue", "Error: getaddrinfo ENOTFOUND queue"),
        (
            "refused users:9090",
            "TSocket::open() connect() <Host: users Port: 9090>: Connection refused",
        ),
        (
            "refused pg:5432",
            r#"connection to server at "pg" (10.0.0.5), port 5432 failed: Connection refused"#,
        ),
        ("name-not-found api", "curl: (6) Could not resolve host: api"),
        ("unreachable -", "CommunicationsException: Communications link failure"),
        ("login-refused -", r#"FATAL: password authentication failed for user "shop""#),
        ("port-in-use 8080", "listen tcp :8080: bind: address already in use"),
        ("permission /data/db", "mkdir: cannot create directory '/data/db': Permission denied"),
        (
            "missing-file /etc/a.yaml",
            "FileNotFoundError: [Errno 2] No such file or directory: '/etc/a.yaml'",
        ),
        ("missing-object secrets/tls", r#"cannot start: secrets "tls" not found"#),
        (
            "forbidden list pods",
            r#"pods is forbidden: User \"a\" cannot list resource \"pods\" in API group \"\" at the cluster scope"#,
        ),
        (
            "refused users:9090",
            r#"[lua] a.lua:7: Could not connect to users:9090 (connection refused), client: 10.0.0.8, host: "localhost:8080""#,
        ),
        ("refused -", "dial unix:///csi/csi.sock: connection refused"),
        (
            "refused 10.0.0.1:50051",
            "last error: UNKNOWN: ipv4:10.0.0.1:50051: Failed to connect to remote host: Connection refused",
        ),
        ("nothing", "panic: assignment to entry in nil map"),
    ];
    for (expected, text) in cases {
        assert_eq!(read(text), expected, "{text}");
    }
}

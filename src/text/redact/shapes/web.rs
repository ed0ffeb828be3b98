//! Credentials in addresses and in HTTP headers.

use super::{Found, Shape};
use crate::text::redact::fields::looks_random;
use crate::text::redact::prose::is_unlike_prose;

pub(super) static SHAPES: [Shape; 15] = [
    Shape::new(
        &["bearer ", "basic "],
        r#"(?i)(?<header>authorization[\\"':= \[]+)?(?:bearer|basic) +([\w.~+/=-]{6,})"#,
    )
    .when(|found| !found.group("header").is_empty() || is_token(found)),
    Shape::new(&["authorization"], r#"(?i)authorization[\\"']*[:=][\\"' \[]*\w+ +([\w.~+/=-]{12,})"#)
        .when(is_token),
    Shape::new(
        &["cookie"],
        r#"(?i:cookies?)[\\"']*[:=][\\"' \[]*[\w.-]+=\\?"?([^\s;"\\]+(?:\\?"?; ?[\w.-]+=[^\s;"\\]+)*)"#,
    ),
    Shape::new(
        &["sess", "_oauth"],
        r#"(?i)(?:sess(?:ion)?[_-]?id|[_-]session|_oauth2?_proxy\w*)=\\?"?([\w%+/=|.:-]{8,})"#,
    ),
    // A port and a path also lie between a colon and an `@`, and so does the tag in `name:tag@sha256:…`.
    Shape::new(
        &["@"],
        r#"(?:://|(?i:proxy)[\\"']*[=:][ \\"']*)[^\s/:"\[]*:(?:([^\s"/]+)|((?:[^\s"/@\d]|\d+[A-Za-z])[^\s"@]*))@"#,
    )
    .when(|found| !found.after().starts_with("@sha256:")),
    // With a host and a port after the `@`, the address needs no scheme, and any password will do.
    Shape::new(&["@"], r#"(?:://|^|[\s"'=])[\w.%-]+:([^\s"/][^\s"]*)@[\w.-]+:\d{2,5}\b"#)
        .when(|found| !found.after().starts_with("@sha256:") && !found.value().contains(":/")),
    // With neither, `User:alice2@example.com` has the same form, so the password must look like one.
    Shape::new(&["@"], r#"(?:^|[\s"'=])[\w.-]+:([^\s"/:@]+)@\w"#).when(|found| {
        let value = found.value();
        let has_variety = value.contains(char::is_uppercase) || value.contains(['!', '#', '$', '%']);
        has_variety && is_unlike_prose(value) && !found.after().starts_with("@sha256:")
    }),
    Shape::new(&["/hooks/", "GenieKey "], r"(?:https://[\w.:-]+/hooks/|GenieKey )([\w-]{8,})")
        .when(|found| found.value().contains(char::is_numeric)),
    // Go quotes an address that it cannot parse, often because of a character in the password.
    Shape::new(&["parse \"", "parse \\"], r#"parse \\*"(?:\w+://)?[^\s/:"]+:([^"/][^"\n]*)@"#)
        .when(|found| !found.after().starts_with("@sha256:")),
    // It first drops all after a `#`, so the start of such a password is taken for a port.
    Shape::new(&["invalid port"], r#"parse \\*"\w+://[^\s/:"]+:([^"\\\n@]+)\\*": invalid port"#)
        .when(is_no_port),
    Shape::new(&["invalid port"], r#"invalid port \\*":([^"\\\n]+)\\*" after host"#)
        .when(is_no_port),
    Shape::new(
        &["@"],
        r"https?://([\w-]{20,})@|\w:([^\s:]+)@(?:tcp|unix)\(|jdbc:oracle:\w+:\w+/([^\s@]+)@",
    ),
    Shape::new(
        &["sig=", "signature=", "key=", "code="],
        r"(?:[?&;]|\\u0026)(?:(?i:sig|[a-z-]*signature|code)=([\w%+/=-]{16,})|key=([\w-]*\d[\w-]*))",
    ),
    // Whoever has the address of a webhook can post to it.
    Shape::new(
        &["hooks.", "webhookb2/", "IncomingWebhook/", "/api/webhooks/", "/bot", "/integration/"],
        concat!(
            r"(?:hooks\.[\w.]+/(?:services|workflows|triggers|hooks)/|/webhookb2/|IncomingWebhook/",
            r"|/api/webhooks/|telegram\.org/bot|pagerduty\.com/integration/)([\w%+/=@:-]{8,})"
        ),
    ),
    Shape::new(&["/webhooks/"], r"/webhooks/([\w%-]+)/(?:generic|github|gitlab|bitbucket)\b"),
];

fn is_token(found: &Found) -> bool {
    let value = found.value();
    looks_random(value) || value.len() >= 16 && value.contains(char::is_numeric)
}

/// A mistyped port such as `80a`, or a variable that nobody replaced, is the diagnosis and stays.
fn is_no_port(found: &Found) -> bool {
    let value = found.value().split('/').next().unwrap_or_default();
    let is_mistyped = value.len() <= 6 && value.starts_with(char::is_numeric);
    !is_mistyped && !value.starts_with(['$', '<', '{']) && !value.eq_ignore_ascii_case("port")
}

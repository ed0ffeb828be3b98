//! One line of an audit log.

use std::borrow::Cow;

use jiff::Timestamp;
use memchr::{memchr, memmem};
use serde::Deserialize;

use super::Stage;

/// The fields of an `audit.k8s.io` Event that questions are about. Bodies are skipped.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Request<'a> {
    #[serde(rename = "requestReceivedTimestamp")]
    pub time: Timestamp,
    pub stage: Stage,
    #[serde(borrow)]
    pub verb: Cow<'a, str>,
    #[serde(borrow, default, rename = "requestURI")]
    pub uri: Cow<'a, str>,
    #[serde(borrow, default)]
    pub user_agent: Cow<'a, str>,
    #[serde(borrow, default, rename = "sourceIPs")]
    source_ips: Vec<Text<'a>>,
    #[serde(borrow, default, rename = "objectRef")]
    pub object: Target<'a>,
    #[serde(borrow, default)]
    user: User<'a>,
    #[serde(borrow, default)]
    impersonated_user: User<'a>,
    #[serde(default)]
    response_status: Response,
    #[serde(borrow, default)]
    annotations: Login<'a>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Target<'a> {
    #[serde(borrow)]
    pub api_group: Cow<'a, str>,
    #[serde(borrow)]
    pub resource: Cow<'a, str>,
    #[serde(borrow)]
    pub subresource: Cow<'a, str>,
    #[serde(borrow)]
    namespace: Cow<'a, str>,
    #[serde(borrow)]
    pub name: Cow<'a, str>,
}

/// serde borrows a `Cow` only where it is a field.
#[derive(Deserialize)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

#[derive(Default, Deserialize)]
struct User<'a> {
    #[serde(borrow, default)]
    username: Cow<'a, str>,
}

#[derive(Default, Deserialize)]
struct Response {
    code: Option<u16>,
}

/// The OAuth server logs every request as anonymous, and notes here who tried to log in.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Login<'a> {
    #[serde(borrow, rename = "authentication.openshift.io/username")]
    username: Cow<'a, str>,
    #[serde(borrow, rename = "authentication.openshift.io/decision")]
    decision: Cow<'a, str>,
}

impl<'a> Request<'a> {
    pub(super) fn parse(json: &'a str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }

    /// Whoever proved their identity, and then the user that they acted as, if any.
    pub(crate) fn users(&self) -> impl Iterator<Item = &str> {
        let login = &self.annotations.username;
        let own = if login.is_empty() { &self.user.username } else { login };
        [&**own, &*self.impersonated_user.username].into_iter().filter(|name| !name.is_empty())
    }

    /// `alice`, or `alice as system:admin`.
    pub(crate) fn user(&self) -> Cow<'_, str> {
        let mut users = self.users();
        match (users.next().unwrap_or_default(), users.next()) {
            (own, None) => own.into(),
            (own, Some(other)) => format!("{own} as {other}").into(),
        }
    }

    pub(crate) fn status(&self) -> Option<u16> {
        self.response_status.code
    }

    /// `allow` or `deny`, for a login.
    pub(crate) fn login_decision(&self) -> &str {
        &self.annotations.decision
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.status() >= Some(400) || self.login_decision() == "deny"
    }

    pub(crate) fn source_ip(&self) -> &str {
        self.source_ips.first().map_or("", |Text(address)| address)
    }

    /// The request's path without its query, which may hold a token.
    pub(crate) fn path(&self) -> &str {
        self.uri.split('?').next().unwrap_or_default()
    }
}

impl Target<'_> {
    /// The server files a request for a Namespace under that same namespace.
    pub(crate) fn is_namespace(&self) -> bool {
        matches!(&*self.resource, "namespaces" | "projects")
    }

    pub(crate) fn namespace(&self) -> &str {
        &self.namespace
    }

    /// As `oc` takes it, with any subresource: `pods/exec`, `deployments.apps`.
    pub(crate) fn resource_name(&self) -> String {
        let mut name = self.resource.to_string();
        for (mark, part) in [('.', &self.api_group), ('/', &self.subresource)] {
            if !part.is_empty() {
                name.push(mark);
                name.push_str(part);
            }
        }
        name
    }
}

/// A line's time, without parsing the rest. It is near the end, after any bodies.
pub(crate) fn time_of(line: &[u8]) -> Option<Timestamp> {
    const KEY: &[u8] = b"\"requestReceivedTimestamp\":";
    let value =
        line[memmem::rfind(line, KEY)? + KEY.len()..].trim_ascii_start().strip_prefix(b"\"")?;
    str::from_utf8(&value[..memchr(b'"', value)?]).ok()?.parse().ok()
}

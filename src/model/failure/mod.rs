//! Takes an error message apart: what kind of failure it reports, and what it failed on.
//!
//! [`Failure::read`] needs nothing but the text. [`Model::resolve_target`](super::Model::resolve_target)
//! then finds the object that the failure names, as seen from the pod that reported it.

mod access;
mod address;
mod protocol;
mod resolve;
mod target;

use std::sync::LazyLock;

use regex::bytes::{Captures, Regex, RegexBuilder};

pub(crate) use access::Access;
pub(crate) use address::Address;
pub(crate) use protocol::Protocol;
pub(crate) use resolve::volume_at;
pub(crate) use target::{NamedObject, Target};

pub(crate) use crate::logs::FailureKind;
use crate::logs::{Signature, template};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Failure {
    pub kind: FailureKind,
    /// The words of the message that show the kind, such as `connection refused`.
    pub words: String,
    pub target: Option<Target>,
    /// What the client speaks, where the message shows it.
    pub protocol: Option<&'static Protocol>,
}

impl Failure {
    /// The innermost concrete failure in a log line or a message.
    pub(crate) fn read(text: &str) -> Option<Failure> {
        // Structured logs quote the error, and gRPC quotes it once more.
        let plain =
            text.replace("\\u003e", ">").replace("\\n", " ").replace('\\', "").replace("ipv4:", "");
        let Signature { kind, span, .. } = Signature::find(plain.as_bytes())?;
        let words = plain.get(span.clone())?.trim_matches(['"', '\'', ':', ' ']).to_owned();
        let kind = match kind {
            // `lookup db on 10.96.0.10:53: read udp …: i/o timeout` is a failure of the name server.
            FailureKind::Refused | FailureKind::TimedOut | FailureKind::NoRoute
                if address::is_lookup(&plain) =>
            {
                FailureKind::NoNameServer
            }
            kind => kind,
        };
        let target = Target::read(kind, &plain, &span);
        Some(Failure { kind, words, target, protocol: Protocol::named_in(text) })
    }

    /// For a line that is an error by its level alone.
    pub(crate) fn without_signature(text: &str) -> Failure {
        let protocol = Protocol::named_in(text);
        Failure { kind: FailureKind::Other, words: "an error".to_owned(), target: None, protocol }
    }

    /// Whether something else was called, and did not answer or said no.
    pub(crate) fn is_failed_call(&self) -> bool {
        use FailureKind::{Certificate, Forbidden, LoginRefused, WrongProtocol};
        self.is_unanswered()
            || matches!(self.kind, Certificate | WrongProtocol | Forbidden | LoginRefused)
    }

    /// Whether a call did not reach a server that could take it.
    pub(crate) fn is_unanswered(&self) -> bool {
        use FailureKind::{NoRoute, Refused, Reset, TimedOut, Unavailable, Unreachable};
        self.is_lookup()
            || matches!(self.kind, Refused | NoRoute | TimedOut | Reset | Unavailable | Unreachable)
    }

    pub(crate) fn is_lookup(&self) -> bool {
        matches!(self.kind, FailureKind::NameNotFound | FailureKind::NoNameServer)
    }

    /// Whether a node's disk, kernel or runtime may have done it.
    pub(crate) fn is_host_fault(&self) -> bool {
        use FailureKind::{
            CannotExecute, DiskError, Exhausted, Full, MissingFile, Permission, ReadOnly,
        };
        matches!(
            self.kind,
            Full | ReadOnly | DiskError | Exhausted | CannotExecute | MissingFile | Permission
        )
    }

    /// Whether a program is short of something of its own, so that it cannot do its clients' work.
    pub(crate) fn is_own_trouble(&self) -> bool {
        use FailureKind::{Alarm, DiskError, Exhausted, Full, OutOfMemory, Permission, ReadOnly};
        matches!(
            self.kind,
            Full | ReadOnly | DiskError | Exhausted | OutOfMemory | Permission | Alarm
        )
    }

    /// Whether two messages report one failure. Without a target, "connection refused" could be any two.
    pub(crate) fn is_same_as(&self, other: &Failure) -> bool {
        let same_target = match (&self.target, &other.target) {
            (Some(Target::Address(one)), Some(Target::Address(other))) => one.is_same_as(other),
            (Some(Target::Path(one)), Some(Target::Path(other))) => {
                template(one) == template(other)
            }
            (Some(one), Some(other)) => one == other,
            _ => false,
        };
        self.kind == other.kind && same_target
    }

    pub(crate) fn address(&self) -> Option<&Address> {
        match &self.target {
            Some(Target::Address(address)) => Some(address),
            _ => None,
        }
    }
}

/// A regex over ASCII, compiled when it is first used.
type Pattern = LazyLock<Regex>;

fn compile(pattern: &str) -> Regex {
    RegexBuilder::new(pattern)
        .unicode(false)
        .build()
        .expect("the patterns of this module are valid")
}

/// The first group that took part, of those whose name is `name` and a digit or nothing.
fn group(regex: &Regex, found: &Captures, name: &str) -> Option<String> {
    let is_named = |known: &str| known.trim_end_matches(|c: char| c.is_ascii_digit()) == name;
    let mut groups = found.iter().zip(regex.capture_names());
    let text = groups.find_map(|(text, known)| text.filter(|_| known.is_some_and(is_named)))?;
    Some(String::from_utf8_lossy(text.as_bytes()).into_owned())
}

#[cfg(test)]
mod tests;

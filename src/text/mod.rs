//! Text on its way to a reader: redacted, anonymized, shortened and quoted.
//!
//! Credentials are taken out in two steps. [`safe`] and [`one_line`] know them by their shape, and
//! run as soon as a text is copied out of the bundle, before it is cut. A [`Redactor`] knows the
//! whole bundle, with its secrets and its names, and runs last. It alone makes a [`Safe`] value,
//! which is all that a report accepts. Between the two steps, [`shorten`] and [`clip`] cut only
//! between words, so that the second step still finds every name whole.

mod affix;
mod anonymize;
mod control;
mod cuts;
mod excerpt;
mod program;
mod redact;
mod redactor;
mod safe;
mod shell;
mod table;
mod words;

pub(crate) use affix::{ends, starts};
pub(crate) use anonymize::{Anonymizer, Identity, hosts_in};
pub(crate) use control::{flattened, neutralise};
pub(crate) use cuts::between;
pub(crate) use excerpt::{clip, one_line, shorten, shortened};
pub(crate) use program::{PROGRAM, as_called};
pub(crate) use redact::{
    REDACTED, Secrets, credentials_in, is_credential, is_secret_flag, is_secret_key,
    may_be_telling, redact, safe,
};
pub(crate) use redactor::{Names, Redactor};
pub(crate) use safe::{Safe, Texts, texts_of};
pub(crate) use shell::{operand, shell_word};
pub(crate) use table::{Table, wrapped};
pub(crate) use words::{counted, listed, nearest, suggestion};

/// `String::from_utf8_lossy` for bytes that we own. Valid text, which is nearly all, is not copied.
pub(crate) fn from_bytes(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes)
        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into())
}

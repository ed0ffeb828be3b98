//! Text on its way to a reader: redacted, shortened and quoted.

mod control;
mod excerpt;
mod redact;
mod shell;
mod words;

pub(crate) use control::neutralise;
pub(crate) use excerpt::{one_line, shorten};
pub(crate) use redact::{REDACTED, is_secret_key, redact, safe};
pub(crate) use shell::shell_word;
pub(crate) use words::{counted, listed};

//! Words for a command that the reader will paste into a shell.

use std::borrow::Cow;

/// One literal word, in quotes only if it needs them. `shlex` would also quote `app=web,tier=db`.
pub(crate) fn shell_word(word: &str) -> Cow<'_, str> {
    let plain = |c: char| c.is_ascii_alphanumeric() || "-_./:=@,+".contains(c);
    if !word.is_empty() && word.chars().all(plain) {
        word.into()
    } else {
        format!("'{}'", word.replace('\'', r"'\''")).into()
    }
}

/// A name from the bundle, for a place in a command where a flag could stand too.
///
/// Quotes do not stop `oc` from reading a node named `--all` as a flag. Kubernetes allows no such
/// name, so only a hand-made file can hold one, and a command that fails is the right result.
pub(crate) fn operand(name: &str) -> &str {
    let is_flag = name.starts_with('-') && name.parse::<i64>().is_err();
    if is_flag { "INVALID-NAME" } else { name }
}

//! The name that the program was called by.

use std::fmt;
use std::path::PathBuf;

/// Prints as `oc triage` or `kubectl triage` where it runs as that plugin, so that a printed command can be typed as it stands.
pub(crate) const PROGRAM: Program = Program;

pub(crate) struct Program;

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = PathBuf::from(std::env::args_os().next().unwrap_or_default());
        f.write_str(match path.file_stem().and_then(|stem| stem.to_str()) {
            Some("oc-triage") => "oc triage",
            Some("kubectl-triage") => "kubectl triage",
            _ => "mgtriage",
        })
    }
}

/// A hint of ours, such as "run `mgtriage use`", with that name in it.
pub(crate) fn as_called(hint: &str) -> String {
    hint.replace("`mgtriage ", &format!("`{PROGRAM} "))
}

//! Names inside archives, which can be anything, to paths that are safe to show and to write.

use crate::text::{between, ends, starts};

/// An entry's name, made relative.
pub(super) struct Name {
    pub path: String,
    /// As written, it led outside the archive.
    pub escaped: bool,
}

impl Name {
    /// `folder` is the path of the archive itself, empty for the outermost.
    pub(super) fn new(folder: &str, written: &str) -> Self {
        let mut path = String::with_capacity(folder.len() + 1 + written.len());
        path.push_str(folder);
        let mut escaped = written.starts_with(['/', '\\']);
        let slashes = memchr::memchr2_iter(b'/', b'\\', written.as_bytes());
        for (position, part) in between(written, slashes).enumerate() {
            match part.as_bytes() {
                b"" | b"." => {}
                b".." => escaped = true,
                [b'A'..=b'Z' | b'a'..=b'z', b':'] if position == 0 => escaped = true,
                _ => {
                    if !path.is_empty() {
                        path.push('/');
                    }
                    path.push_str(part);
                }
            }
        }
        Self { path, escaped }
    }
}

/// Where a symbolic link leads, unless that is outside the archive at `folder`.
pub(super) fn link_target(folder: &str, link: &str, target: &str) -> Option<String> {
    if target.starts_with('/') {
        return None;
    }
    let mut parts: Vec<&str> =
        link.strip_prefix(folder)?.split('/').filter(|part| !part.is_empty()).collect();
    parts.pop();
    for part in target.split('/') {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            _ => parts.push(part),
        }
    }
    Some(Name::new(folder, &parts.join("/")).path)
}

/// What operating systems and archivers leave among a user's files.
pub(super) fn is_litter(path: &str) -> bool {
    path.split('/').any(|part| {
        matches!(
            part,
            "__MACOSX"
                | ".DS_Store"
                | "Thumbs.db"
                | "desktop.ini"
                | "@LongLink"
                | "pax_global_header"
                | ".git"
        ) || starts(part, "._")
            || starts(part, "PaxHeader")
            || ends(part, "Zone.Identifier")
    })
}

/// Decides only whether a file that is no archive deserves a complaint.
pub(crate) fn promises_archive(path: &str) -> bool {
    const SUFFIXES: [&str; 10] = [
        ".tar", ".tar.gz", ".tgz", ".tar.xz", ".txz", ".tar.bz2", ".tar.zst", ".zip", ".7z", ".rar",
    ];
    let path = path.to_ascii_lowercase();
    SUFFIXES.iter().any(|suffix| path.ends_with(suffix))
}

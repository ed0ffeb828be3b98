//! What could not be read, in words that name the cause and the next step.

use std::io::{self, ErrorKind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Damage {
    pub file: String,
    pub fault: Fault,
}

/// Each message goes on from the name of the file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    #[error(
        "is cut short after {files} files, and whatever followed counts as not collected; ask for it again"
    )]
    Cut { files: u64 },
    #[error(
        "lacks its part {part}, so all after the first {files} files counts as not collected; put that part beside it"
    )]
    MissingPart { part: String, files: u64 },
    #[error(
        "is corrupt after {files} files ({cause}), and whatever followed counts as not collected; ask for it again"
    )]
    Corrupt { files: u64, cause: String },
    #[error(
        "fails its checksum: every file was read, but some may have been altered; ask for it again"
    )]
    Checksum,
    #[error("could not be read whole ({0}), so it counts as not collected")]
    Unreadable(String),
    #[error("is empty (0 bytes), so the upload or download failed; ask for it again")]
    Empty,
    #[error(
        "is a web page, probably a login or error page saved in place of the file; sign in and download it again"
    )]
    WebPage,
    #[error(
        "is neither an archive nor text; if it is a later part of a split archive, put the first part beside it"
    )]
    Unrecognised,
    #[error(
        "is a {0} archive, which mgtriage does not open; unpack it with another tool and give the folder"
    )]
    Foreign(&'static str),
    #[error("is an encrypted zip; unpack it with its password and give the folder")]
    Encrypted,
    #[error("is packed more than {0} layers deep; if that is genuine, raise --max-nesting")]
    TooDeep(usize),
    #[error("was skipped: its name points outside the archive")]
    Escapes,
    #[error("was skipped: it is a link to {0}, which is no file of this input")]
    BrokenLink(String),
    #[error(
        "was skipped: it is a link to an earlier file, and a pipe cannot be read twice; give the archive as a file"
    )]
    LinkInPipe,
    #[error("was written only as far as it could be read")]
    Partial,
    #[error("was left out: another file has the same name")]
    NameTaken,
    #[error("was left out: this file system does not take its name ({0})")]
    NameRefused(String),
}

impl Fault {
    /// How reading an archive failed, after so many of its files.
    pub(super) fn of(error: &io::Error, files: u64) -> Self {
        match error.kind() {
            ErrorKind::UnexpectedEof => Self::Cut { files },
            _ => Self::Corrupt { files, cause: error.to_string() },
        }
    }

    /// Files may be missing of which we know not even the name.
    pub(crate) fn hides_files(&self) -> bool {
        matches!(
            self,
            Self::Cut { .. }
                | Self::MissingPart { .. }
                | Self::Corrupt { .. }
                | Self::Unreadable(_)
                | Self::Encrypted
                | Self::LinkInPipe
                | Self::NameRefused(_)
        )
    }
}

//! Where answers go.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::sync::Arc;

use super::time::stamp;
use crate::cluster::{Cluster, Warning};
use crate::text::{Redactor, as_called, neutralise};

/// A screen that captures stops a command when it has this much.
const MOST_CAPTURED: usize = 1 << 20;

pub(crate) struct Screen {
    out: Out,
    has_warned: bool,
}

enum Out {
    /// A pipe gets the bundle's bytes as they are; a terminal is kept from obeying them.
    Standard { writer: BufWriter<Stdout>, is_terminal: bool },
    /// The answer and the remarks on it, for a caller that will put them through the redactor.
    Captured { bytes: Vec<u8>, is_full: bool, redactor: Arc<Redactor> },
}

impl Screen {
    pub(crate) fn new() -> Self {
        let writer = BufWriter::with_capacity(64 << 10, io::stdout());
        Self {
            out: Out::Standard { writer, is_terminal: io::stdout().is_terminal() },
            has_warned: false,
        }
    }

    pub(crate) fn capturing(redactor: Arc<Redactor>) -> Self {
        Self {
            out: Out::Captured { bytes: Vec::new(), is_full: false, redactor },
            has_warned: false,
        }
    }

    /// What was captured, and whether there was more.
    pub(crate) fn captured(self) -> (String, bool) {
        match self.out {
            Out::Standard { .. } => (String::new(), false),
            Out::Captured { bytes, is_full, .. } => {
                (String::from_utf8_lossy(&bytes).into_owned(), is_full)
            }
        }
    }

    /// For a command that searches, or takes text out of its context, before it prints.
    pub(super) fn redactor(&self) -> Option<Arc<Redactor>> {
        match &self.out {
            Out::Standard { .. } => None,
            Out::Captured { redactor, .. } => Some(Arc::clone(redactor)),
        }
    }

    pub(crate) fn print(&mut self, text: impl Display) -> io::Result<()> {
        self.bytes(text.to_string().as_bytes())
    }

    pub(super) fn line(&mut self, prefix: &str, line: &[u8]) -> io::Result<()> {
        [prefix.as_bytes(), line, b"\n"].into_iter().try_for_each(|part| self.bytes(part))
    }

    pub(crate) fn bytes(&mut self, bytes: &[u8]) -> io::Result<()> {
        match &mut self.out {
            Out::Standard { writer, is_terminal: true } => {
                writer.write_all(neutralise(&String::from_utf8_lossy(bytes)).as_bytes())
            }
            Out::Standard { writer, .. } => writer.write_all(bytes),
            Out::Captured { is_full: true, .. } => Err(io::ErrorKind::StorageFull.into()),
            Out::Captured { bytes: kept, is_full, .. } => {
                kept.extend(bytes);
                if kept.len() > MOST_CAPTURED {
                    // At the end of a line, so as to leave no half of a credential.
                    kept.truncate(memchr::memrchr(b'\n', &kept[..MOST_CAPTURED]).unwrap_or(0));
                    *is_full = true;
                }
                Ok(())
            }
        }
    }

    /// A remark on the answer, to standard error and after what has been printed so far.
    pub(crate) fn note(&mut self, text: impl Display) -> io::Result<()> {
        if let Out::Captured { .. } = self.out {
            return self.print(format_args!("{text}\n"));
        }
        self.flush()?;
        writeln!(io::stderr(), "{}", neutralise(&as_called(&text.to_string())))
    }

    /// For an answer that shows ages.
    pub(super) fn note_inferred_clock(&mut self, cluster: &Cluster) -> io::Result<()> {
        match cluster.now().filter(|_| cluster.now_is_inferred).map(stamp) {
            Some(now) => self.note(format_args!(
                "The bundle has no timestamp, so ages count from its newest time, {now}."
            )),
            None => Ok(()),
        }
    }

    /// Names the first few pieces of damage. A second reading of the bundle meets the same again, and is silent.
    pub(crate) fn warn(&mut self, damage: &[Warning]) -> io::Result<()> {
        const SHOWN: usize = 3;
        if damage.is_empty() || std::mem::replace(&mut self.has_warned, true) {
            return Ok(());
        }
        damage
            .iter()
            .take(SHOWN)
            .try_for_each(|warning| self.note(format_args!("warning: {warning}")))?;
        match damage.len().saturating_sub(SHOWN) {
            0 => Ok(()),
            more => {
                self.note(format_args!("warning: and {more} more, which `mgtriage analyze` lists"))
            }
        }
    }

    pub(crate) fn flush(&mut self) -> io::Result<()> {
        match &mut self.out {
            Out::Standard { writer, .. } => writer.flush(),
            Out::Captured { .. } => Ok(()),
        }
    }
}

//! Where answers go.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};

use super::time::stamp;
use crate::cluster::{Cluster, Warning};
use crate::text::{as_called, neutralise};

/// Standard output. A pipe gets the bundle's bytes as they are; a terminal is kept from obeying them.
pub(crate) struct Screen {
    out: BufWriter<Stdout>,
    is_terminal: bool,
    has_warned: bool,
}

impl Screen {
    pub(crate) fn new() -> Self {
        Self {
            out: BufWriter::with_capacity(64 << 10, io::stdout()),
            is_terminal: io::stdout().is_terminal(),
            has_warned: false,
        }
    }

    pub(crate) fn print(&mut self, text: impl Display) -> io::Result<()> {
        self.bytes(text.to_string().as_bytes())
    }

    pub(super) fn line(&mut self, prefix: &str, line: &[u8]) -> io::Result<()> {
        [prefix.as_bytes(), line, b"\n"].into_iter().try_for_each(|part| self.bytes(part))
    }

    pub(crate) fn bytes(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.is_terminal {
            self.out.write_all(neutralise(&String::from_utf8_lossy(bytes)).as_bytes())
        } else {
            self.out.write_all(bytes)
        }
    }

    /// A remark on the answer, to standard error and after what has been printed so far.
    pub(crate) fn note(&mut self, text: impl Display) -> io::Result<()> {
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
        self.out.flush()
    }
}

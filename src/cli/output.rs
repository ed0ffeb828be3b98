//! Standard output and error, as a terminal or a pipe wants them.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::text::{PROGRAM, as_called, neutralise};

/// A closed pipe is no error: the reader has all that it wanted.
pub(super) fn print(text: &str) -> io::Result<()> {
    let mut out = anstream::AutoStream::always(io::stdout().lock());
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

pub(super) fn warn(message: &str) {
    // There is nowhere left to report a failure to write here.
    let _ = writeln!(io::stderr(), "{PROGRAM}: {}", neutralise(&as_called(message)));
}

/// Only on a terminal, and never under `NO_COLOR`.
pub(super) fn wants_colour() -> bool {
    anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
}

pub(super) fn width() -> Option<usize> {
    terminal_size::terminal_size_of(io::stdout()).map(|(columns, _)| usize::from(columns.0))
}

/// A bar on standard error that appears only once a read has proved long.
pub(super) struct ReadProgress(ProgressBar);

impl ReadProgress {
    const PATIENCE: Duration = Duration::from_millis(500);

    pub(super) fn new() -> Self {
        let style = ProgressStyle::with_template(
            "reading {wide_bar} {binary_bytes}/{binary_total_bytes}, {eta} left",
        );
        Self(
            ProgressBar::hidden()
                .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar())),
        )
    }

    pub(super) fn report(&self, done: u64, total: Option<u64>) {
        if self.0.elapsed() < Self::PATIENCE {
            return;
        }
        if self.0.is_hidden() && io::stderr().is_terminal() {
            self.0.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.0.set_length(total.unwrap_or(done));
        self.0.set_position(done);
    }
}

impl Drop for ReadProgress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}

//! Picks the lines that match, and those around them.

use std::collections::VecDeque;
use std::io;

use regex::bytes::Regex;

use super::printer::Printer;
use super::{Line, Options, Show};
use crate::browse::Screen;

pub(super) struct Matcher<'a> {
    pattern: &'a Regex,
    options: Options,
    printer: Printer<'a>,
    total: u64,
    /// The rest is about the log, object or file that is being read.
    taken: u64,
    before: VecDeque<Line>,
    after: usize,
    /// A line was left out since the last that was shown.
    has_gap: bool,
}

impl<'a> Matcher<'a> {
    pub(super) fn new(pattern: &'a Regex, mut options: Options, screen: &'a mut Screen) -> Self {
        if options.show != Show::Lines {
            (options.before, options.after) = (0, 0);
        }
        let printer = Printer::new(options, screen);
        Self {
            pattern,
            options,
            printer,
            total: 0,
            taken: 0,
            before: VecDeque::new(),
            after: 0,
            has_gap: false,
        }
    }

    /// Begins another log, object or file.
    pub(super) fn begin(&mut self) {
        (self.taken, self.after, self.has_gap) = (0, 0, true);
        self.before.clear();
    }

    pub(super) fn selects(&self, searched: &[u8]) -> bool {
        self.options.most.is_none_or(|most| self.taken < most)
            && self.pattern.is_match(searched) != self.options.invert
    }

    /// Nearly every line is passed over, so `describe` is called only for one that may be shown. It may still decline.
    pub(super) fn feed(
        &mut self,
        searched: &[u8],
        describe: impl FnOnce() -> Option<Line>,
    ) -> io::Result<()> {
        let is_match = self.selects(searched);
        let is_wanted = is_match || self.after > 0 || self.options.before > 0;
        let Some(line) = is_wanted.then(describe).flatten() else {
            self.has_gap = true;
            return Ok(());
        };
        if is_match {
            return self.take(searched, line);
        }
        if self.after > 0 {
            self.after -= 1;
            return self.printer.context(&line);
        }
        self.before.push_back(line);
        if self.before.len() > self.options.before {
            self.before.pop_front();
            self.has_gap = true;
        }
        Ok(())
    }

    /// Returns the number of matches.
    pub(super) fn finish(self) -> io::Result<u64> {
        self.printer.finish().map(|()| self.total)
    }

    fn take(&mut self, searched: &[u8], mut line: Line) -> io::Result<()> {
        let has_context = self.options.before > 0 || self.options.after > 0;
        if std::mem::take(&mut self.has_gap) && has_context && self.total > 0 {
            self.printer.separator()?;
        }
        (self.total, self.taken, self.after) = (self.total + 1, self.taken + 1, self.options.after);
        self.before.drain(..).try_for_each(|earlier| self.printer.context(&earlier))?;
        if self.options.show != Show::MatchedText {
            return self.printer.matched(&line);
        }
        for hit in self.pattern.find_iter(searched).filter(|hit| !hit.is_empty()) {
            line.text = hit.as_bytes().to_vec();
            self.printer.matched(&line)?;
        }
        Ok(())
    }
}

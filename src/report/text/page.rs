//! Labelled, wrapped and coloured lines.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};

use crate::rules::Severity;
use crate::text::wrapped;

pub(super) const BOLD: Style = Style::new().bold();
pub(super) const DIM: Style = Style::new().dimmed();
pub(super) const COMMAND: Style = AnsiColor::Cyan.on_default();
pub(super) const GOOD: Style = AnsiColor::Green.on_default();

pub(super) fn style_of(severity: Severity) -> Style {
    match severity {
        Severity::Critical => AnsiColor::BrightWhite.on(AnsiColor::Red).bold(),
        Severity::Error => AnsiColor::Red.on_default().bold(),
        Severity::Warning => AnsiColor::Yellow.on_default().bold(),
        Severity::Info => AnsiColor::Blue.on_default(),
    }
}

/// Labels are this wide, so that what follows them lines up.
const GUTTER: usize = 13;

pub(super) struct Page {
    text: String,
    colour: bool,
    pub width: usize,
    /// Printed beside the next line only.
    label: String,
}

impl Page {
    pub(super) fn new(colour: bool, width: Option<usize>) -> Self {
        Self {
            text: String::new(),
            colour,
            width: width.unwrap_or(120).clamp(50, 140),
            label: String::new(),
        }
    }

    pub(super) fn styled(&self, style: Style, text: impl Display) -> String {
        if self.colour { format!("{style}{text}{style:#}") } else { text.to_string() }
    }

    pub(super) fn label(&mut self, label: &str) -> &mut Self {
        label.clone_into(&mut self.label);
        self
    }

    /// Prose in the column beside the labels.
    pub(super) fn prose(&mut self, text: &str) -> &mut Self {
        self.hanging("", "", text)
    }

    /// Prose with one lead before its first line and another before the rest.
    pub(super) fn hanging(&mut self, first: &str, rest: &str, text: &str) -> &mut Self {
        for line in wrapped(text, self.width - GUTTER, first, rest) {
            self.verbatim(&line);
        }
        self
    }

    /// A command, path or link in that column, left whole so that it can be copied.
    pub(super) fn verbatim(&mut self, text: &str) -> &mut Self {
        let label = format!("{:GUTTER$}", std::mem::take(&mut self.label));
        let label = if label.trim().is_empty() { label } else { self.styled(DIM, label) };
        self.line(&format!("{label}{text}"))
    }

    /// Prose across the page.
    pub(super) fn paragraph(&mut self, first: &str, rest: &str, text: &str) -> &mut Self {
        for line in wrapped(text, self.width, first, rest) {
            self.line(&line);
        }
        self
    }

    pub(super) fn line(&mut self, line: &str) -> &mut Self {
        self.text += line.trim_end();
        self.text.push('\n');
        self
    }

    pub(super) fn finish(self) -> String {
        self.text.trim_end().to_owned() + "\n"
    }
}

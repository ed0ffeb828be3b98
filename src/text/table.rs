//! Columns as kubectl lays them out, so that `awk` and `cut` habits carry over.

use std::fmt;

use super::flattened;

const GUTTER: usize = 3;
const NARROWEST: usize = 6;
const NARROWEST_WRAPPED: usize = 30;

/// Rows of cells. Every cell is one line of harmless text, whatever it was given.
#[derive(Default)]
pub(crate) struct Table {
    rows: Vec<Vec<String>>,
    has_header: bool,
}

impl Table {
    pub(crate) fn new<T: AsRef<str>>(header: impl IntoIterator<Item = T>) -> Self {
        let mut table = Self { rows: Vec::new(), has_header: true };
        table.row(header);
        table
    }

    pub(crate) fn row<T: AsRef<str>>(&mut self, cells: impl IntoIterator<Item = T>) {
        self.rows.push(cells.into_iter().map(|cell| flattened(cell.as_ref())).collect());
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.rows.len() == usize::from(self.has_header)
    }

    /// Wraps one column, so that the table is no wider than `width` if the others leave room.
    pub(crate) fn wrap(mut self, column: usize, width: usize) -> Self {
        let widths = self.widths();
        let others = widths.iter().sum::<usize>() - widths.get(column).unwrap_or(&0);
        let room = width.saturating_sub(others + GUTTER).max(NARROWEST_WRAPPED);
        for mut row in std::mem::take(&mut self.rows) {
            let text = row.get(column).cloned().unwrap_or_default();
            for line in wrapped(&text, room, "", "") {
                row.resize(row.len().max(column + 1), String::new());
                row[column] = line;
                self.rows.push(std::mem::take(&mut row));
            }
        }
        self
    }

    fn widths(&self) -> Vec<usize> {
        let mut widths = vec![NARROWEST; self.rows.iter().map(Vec::len).max().unwrap_or(0)];
        for row in &self.rows {
            for (width, cell) in widths.iter_mut().zip(row) {
                *width = (cell.chars().count() + GUTTER).max(*width);
            }
        }
        widths
    }
}

/// Breaks at spaces only, since names and addresses are full of dashes and slashes.
pub(crate) fn wrapped(text: &str, width: usize, first: &str, rest: &str) -> Vec<String> {
    let options = textwrap::Options::new(width)
        .initial_indent(first)
        .subsequent_indent(rest)
        .break_words(false)
        .word_separator(textwrap::WordSeparator::AsciiSpace)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(Into::into).collect()
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let widths = self.widths();
        for row in &self.rows {
            let mut padding = 0;
            for (cell, width) in row.iter().zip(&widths) {
                if !cell.is_empty() {
                    write!(f, "{}{cell}", " ".repeat(std::mem::take(&mut padding)))?;
                }
                padding += width - cell.chars().count();
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

//! Columns as kubectl lays them out, so that `awk` and `cut` habits carry over.

use std::fmt;

use crate::text::{neutralise, shorten};

const GUTTER: usize = 3;
const NARROWEST: usize = 6;

/// Rows of cells. Every cell is one line of harmless text, whatever it was given.
#[derive(Default)]
pub(super) struct Table {
    rows: Vec<Vec<String>>,
    has_header: bool,
}

impl Table {
    pub(super) fn new<T: AsRef<str>>(header: impl IntoIterator<Item = T>) -> Self {
        let mut table = Self { rows: Vec::new(), has_header: true };
        table.row(header);
        table
    }

    pub(super) fn row<T: AsRef<str>>(&mut self, cells: impl IntoIterator<Item = T>) {
        self.rows.push(cells.into_iter().map(|cell| one_line(cell.as_ref())).collect());
    }

    pub(super) fn is_empty(&self) -> bool {
        self.rows.len() == usize::from(self.has_header)
    }
}

pub(super) fn one_line(text: &str) -> String {
    neutralise(text.trim_end()).replace(['\n', '\t'], " ")
}

/// `text` on one line of about `most` bytes, with its start and its end.
pub(super) fn shortened(text: &str, most: usize) -> String {
    shorten(&one_line(text), None, most).0
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut widths = vec![NARROWEST; self.rows.iter().map(Vec::len).max().unwrap_or(0)];
        for row in &self.rows {
            for (width, cell) in widths.iter_mut().zip(row) {
                *width = (cell.chars().count() + GUTTER).max(*width);
            }
        }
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

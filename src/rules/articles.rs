//! A site's table of articles, as a spreadsheet saves it: an error's words, a title and a link in each row.

use csv::StringRecord;
use itertools::Itertools;

use super::RuleError;
use super::rule::Origin;

/// A spreadsheet's choice depends on the language of its user.
const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];
/// How far down the header may stand, below a title or notes.
const HEADER_WITHIN: usize = 20;

pub(crate) struct Article {
    /// The stretches of the error, each as [`plain_words`] gives it, which must stand in this order.
    phrases: Vec<String>,
    pub title: String,
    pub url: String,
    pub internal: bool,
}

/// Why a row is left out.
#[derive(Debug, thiserror::Error)]
enum Unusable {
    #[error("it has no words to look for")]
    NoWords,
    #[error("its link is {0:?}; write the whole address, starting with https://")]
    Link(String),
    #[error("`internal` is {0:?}; write yes or no")]
    Internal(String),
    #[error("its format is {0}, and this release reads format 1 only; update mgtriage")]
    Format(String),
    #[error("it holds the rows below it; close the quote")]
    OpenQuote,
}

/// The position of each column.
struct Header {
    words: usize,
    link: usize,
    title: Option<usize>,
    internal: Option<usize>,
    format: Option<usize>,
}

/// The articles of a table, and a note for each row that is left out. `None` if it has no header that fits.
pub(super) fn read(origin: &Origin) -> Option<(Vec<Article>, Vec<RuleError>)> {
    let (header, rows) = SEPARATORS.into_iter().find_map(|separator| {
        let mut format = csv::ReaderBuilder::new();
        format.delimiter(separator).has_headers(false).flexible(true).trim(csv::Trim::All);
        let mut rows = format.from_reader(origin.text.as_bytes()).into_records().flatten();
        let header = rows.by_ref().take(HEADER_WITHIN).find_map(|row| Header::of(&row))?;
        Some((header, rows))
    })?;
    let is_data =
        |row: &StringRecord| row.iter().any(|cell| !cell.is_empty()) && Header::of(row).is_none();
    let article = |row: StringRecord| {
        header.article(&row).map_err(|why| RuleError {
            file: origin.file.clone(),
            line: row.position().map_or(1, |position| position.line() as usize),
            message: format!("the row is left out: {why}"),
        })
    };
    Some(rows.filter(is_data).map(article).partition_result())
}

impl Header {
    fn of(row: &StringRecord) -> Option<Self> {
        let column = |names: &[&str]| {
            names
                .iter()
                .find_map(|name| row.iter().position(|cell| plain_words(cell).trim() == *name))
        };
        Some(Self {
            words: column(&[
                "words",
                "error words",
                "error",
                "error text",
                "error message",
                "message",
            ])?,
            link: column(&["link", "url"])?,
            title: column(&["title"]),
            internal: column(&["internal"]),
            format: column(&["format"]),
        })
    }

    fn article(&self, row: &StringRecord) -> Result<Article, Unusable> {
        let cell =
            |column: Option<usize>| column.and_then(|column| row.get(column)).unwrap_or_default();
        let (words, url, title) = (cell(Some(self.words)), cell(Some(self.link)), cell(self.title));
        if !["", "1"].contains(&cell(self.format)) {
            return Err(Unusable::Format(cell(self.format).to_owned()));
        }
        if row.iter().any(|cell| cell.contains('\n') && cell.contains("://")) && url.is_empty() {
            return Err(Unusable::OpenQuote);
        }
        let stretches = words.replace("...", "*");
        let phrases = stretches.split(['*', '…']).map(plain_words);
        let phrases = phrases.filter(|phrase| !phrase.trim().is_empty()).collect_vec();
        if phrases.is_empty() {
            return Err(Unusable::NoWords);
        }
        if !url.starts_with("https://") && !url.starts_with("http://") {
            return Err(Unusable::Link(url.to_owned()));
        }
        let internal = match cell(self.internal).to_lowercase().as_str() {
            "yes" | "y" | "true" | "1" | "x" | "internal" => true,
            "no" | "n" | "false" | "0" | "" | "public" => false,
            other => return Err(Unusable::Internal(other.to_owned())),
        };
        let title = if title.is_empty() { url } else { title };
        Ok(Article { phrases, title: title.to_owned(), url: url.replace(' ', "%20"), internal })
    }
}

impl Article {
    /// `text` is one piece of evidence, as [`plain_words`] gives it.
    pub(super) fn fits(&self, text: &str) -> bool {
        // Two phrases share the space between them.
        let rest = self.phrases.iter().try_fold(text, |rest, phrase| {
            rest.find(phrase).map(|start| &rest[start + phrase.len() - 1..])
        });
        rest.is_some()
    }
}

/// In lower case, without punctuation, and with a space on each side of each word. A spreadsheet changes quotes and
/// spaces as they are typed, and those must not stop a row from matching.
pub(super) fn plain_words(text: &str) -> String {
    let mut words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    format!(" {} ", words.join(" ").to_lowercase())
}

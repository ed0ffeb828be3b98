//! The cluster's text as Markdown that means nothing but itself.
//!
//! Backslashes and entities would spoil a comment that is read unrendered, so whatever could be
//! taken for markup is set as code instead.

use itertools::Itertools;

use crate::report::prose::{Span, spans};

/// Text on one line. Words that the author put in backticks stay code.
pub(crate) fn inline(text: &str) -> String {
    let text = text.split_whitespace().join(" ");
    let mut words = Vec::new();
    let mut word = Word::default();
    for Span { text, is_code } in spans(&text) {
        if is_code {
            word.push_code(text);
            continue;
        }
        for (index, part) in text.split(' ').enumerate() {
            if index > 0 {
                words.push(std::mem::take(&mut word));
            }
            word.push_plain(part);
        }
    }
    words.push(word);
    words.iter().enumerate().map(|(index, word)| word.written(index == 0)).join(" ")
}

/// What stands between two spaces that are outside code.
#[derive(Default)]
struct Word {
    /// Without the author's backticks, and with them.
    bare: String,
    marked: String,
    /// The parts that are not code.
    plain: String,
}

impl Word {
    fn push_plain(&mut self, text: &str) {
        self.bare.push_str(text);
        self.marked.push_str(text);
        self.plain.push_str(text);
    }

    fn push_code(&mut self, text: &str) {
        self.bare.push_str(text);
        self.marked.push_str(&code(text));
        self.plain.push(' ');
    }

    fn written(&self, starts_line: bool) -> String {
        let would_render = is_markup(&self.plain) || (starts_line && starts_block(&self.plain));
        if !would_render {
            return self.marked.clone();
        }
        let core = self.bare.trim_end_matches(['.', ',', ';', ':']);
        if core.is_empty() { code(&self.bare) } else { code(core) + &self.bare[core.len()..] }
    }
}

fn is_markup(word: &str) -> bool {
    let has_loose_underscore = word.split('_').tuple_windows().any(|(before, after)| {
        !before.ends_with(char::is_alphanumeric) || !after.starts_with(char::is_alphanumeric)
    });
    // A lone `<` is a comparison; an address would become a link, and `@name` a mention.
    word.contains(['[', ']', '*', '`', '|', '~', '\\', '@', '$'])
        || word.contains('<') && !matches!(word, "<" | "<=")
        || word.contains('&') && word.contains(';')
        || word.contains("://")
        || word.contains("www.")
        || word.starts_with('#')
        || has_loose_underscore
}

fn starts_block(word: &str) -> bool {
    word.starts_with(['>', '-', '+', '='])
        || word.strip_suffix(['.', ')']).is_some_and(|number| number.parse::<u64>().is_ok())
}

/// A code span, which must be on one line.
pub(crate) fn code(text: &str) -> String {
    let fence = fence(text, 1);
    let pad = if text.contains('`') { " " } else { "" };
    format!("{fence}{pad}{}{pad}{fence}", text.replace('\n', " "))
}

/// A fenced block that the text cannot close, each line indented as its list requires.
pub(crate) fn block(text: &str, indent: usize) -> String {
    let fence = fence(text, 3);
    let lines = std::iter::once(fence.as_str()).chain(text.lines()).chain([fence.as_str()]);
    lines.map(|line| format!("{:indent$}{line}", "")).join("\n")
}

fn fence(text: &str, shortest: usize) -> String {
    let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(shortest.max(longest_run + 1))
}

#[cfg(test)]
mod tests {
    use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

    use super::*;

    fn hostile_texts() -> impl Iterator<Item = String> {
        let pieces = [
            "`", "```", "\n", " ", "<b>", "<!--", "[a](b)", "![", "*", "_", "a", "|", "~~", "\\",
            "&amp;", "#", "- ", "1. ", "> ", "=", "é", ".", "http://a",
        ];
        let mut rng = fastrand::Rng::with_seed(5);
        (0..5000)
            .map(move |_| (0..rng.usize(1..9)).map(|_| pieces[rng.usize(..pieces.len())]).collect())
    }

    fn shown(markdown: &str) -> String {
        let text = |event| match event {
            Event::Text(text) | Event::Code(text) => text.to_string(),
            Event::Start(Tag::Paragraph | Tag::CodeBlock(_))
            | Event::End(TagEnd::Paragraph | TagEnd::CodeBlock) => String::new(),
            other => panic!("{markdown:?} holds {other:?}"),
        };
        Parser::new_ext(markdown, Options::all() - Options::ENABLE_SMART_PUNCTUATION)
            .map(text)
            .collect()
    }

    #[test]
    fn no_text_becomes_markup() {
        for text in hostile_texts() {
            let letters = |text: &str| text.replace(['`', ' ', '\n'], "");
            assert_eq!(letters(&shown(&inline(&text))), letters(&text), "{text:?}");
            assert_eq!(shown(&block(&text, 0)).trim(), text.trim(), "{text:?}");
        }
    }

    #[test]
    fn plain_words_get_no_escapes() {
        assert_eq!(
            inline("Run `oc get co`, as max_pods is < 5 in <pool>."),
            "Run `oc get co`, as max_pods is < 5 in `<pool>`."
        );
    }
}

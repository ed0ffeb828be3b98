//! Writes YAML as `oc` does, so that what we print can be compared with what it printed.

use std::fmt::Write;

use serde_json::Value;

use super::plain::{self, Plain};

/// Past this column, the next single space in a scalar becomes a line break.
const WIDTH: usize = 80;
const LONGEST_SIMPLE_KEY: usize = 128;

pub(crate) fn to_yaml(value: &Value) -> String {
    let mut emitter = Emitter::default();
    emitter.node(value, 0);
    emitter.end_line();
    emitter.out
}

#[derive(Default)]
struct Emitter {
    out: String,
    column: usize,
}

impl Emitter {
    fn put(&mut self, text: &str) {
        self.out.push_str(text);
        self.column += text.chars().count();
    }

    fn end_line(&mut self) {
        if std::mem::take(&mut self.column) > 0 {
            self.out.push('\n');
        }
    }

    fn new_line(&mut self, indent: usize) {
        self.end_line();
        self.out.extend(std::iter::repeat_n(' ', indent));
        self.column = indent;
    }

    /// Writes `value` from the cursor on. Its further lines start in column `indent`.
    fn node(&mut self, value: &Value, indent: usize) {
        match value {
            Value::Object(map) if !map.is_empty() => {
                for (position, (key, value)) in map.iter().enumerate() {
                    if position > 0 {
                        self.new_line(indent);
                    }
                    self.entry(key, value, indent);
                }
            }
            Value::Array(items) if !items.is_empty() => {
                for (position, item) in items.iter().enumerate() {
                    if position > 0 {
                        self.new_line(indent);
                    }
                    self.put("- ");
                    self.node(item, indent + 2);
                }
            }
            Value::String(text) => self.string(text, Some(indent.max(2))),
            other => self.put(&other.to_string()),
        }
    }

    fn entry(&mut self, key: &str, value: &Value, indent: usize) {
        if key.len() > LONGEST_SIMPLE_KEY || key.contains('\n') {
            self.put("? ");
            self.string(key, Some(indent + 2));
            self.new_line(indent);
            self.put(": ");
            return self.node(value, indent + 2);
        }
        self.string(key, None);
        self.put(":");
        let inner = if value.as_array().is_some_and(|items| !items.is_empty()) {
            indent
        } else {
            indent + 2
        };
        if inner == indent || value.as_object().is_some_and(|map| !map.is_empty()) {
            self.new_line(inner);
        } else {
            self.put(" ");
        }
        self.node(value, inner);
    }

    /// A key has no `indent`, as it may not be folded.
    fn string(&mut self, text: &str, indent: Option<usize>) {
        let is_multiline = text.contains('\n');
        if text.chars().any(needs_escape)
            || reads_as_another_type(text)
            || (is_multiline && (text.ends_with(' ') || text.contains(" \n")))
        {
            self.folded(&escaped(text), "\"", indent);
        } else if is_multiline {
            self.literal(text, indent.unwrap_or(2));
        } else if is_unsafe_as_plain(text) {
            self.folded(&text.replace('\'', "''"), "'", indent);
        } else {
            self.folded(text, "", indent);
        }
    }

    fn folded(&mut self, text: &str, quote: &str, indent: Option<usize>) {
        self.put(quote);
        let mut words = text.split(' ').peekable();
        let mut previous = words.next().unwrap_or_default();
        self.put(previous);
        while let Some(word) = words.next() {
            // An empty word lies between two spaces, or at an end. Only an escape keeps a space after a break.
            let may_break = !previous.is_empty()
                && (!word.is_empty() || (quote == "\"" && words.peek().is_some()));
            match indent.filter(|_| may_break && self.column > WIDTH) {
                Some(indent) => {
                    self.new_line(indent);
                    self.put(if word.is_empty() { "\\" } else { "" });
                }
                None => self.put(" "),
            }
            self.put(word);
            previous = word;
        }
        self.put(quote);
    }

    fn literal(&mut self, text: &str, indent: usize) {
        self.put(if text.starts_with([' ', '\n']) { "|2" } else { "|" });
        self.put(match text.strip_suffix('\n') {
            None => "-",
            Some(rest) if rest.is_empty() || rest.ends_with('\n') => "+",
            Some(_) => "",
        });
        self.end_line();
        for line in text.split_terminator('\n') {
            if !line.is_empty() {
                self.new_line(indent);
                self.put(line);
            }
            self.out.push('\n');
            self.column = 0;
        }
    }
}

fn needs_escape(character: char) -> bool {
    character != '\n'
        && (character.is_control()
            || matches!(character, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}'..))
}

fn escaped(text: &str) -> String {
    const NAMED: &str = "\0\x07\x08\t\n\x0b\x0c\r\x1b\"\\\u{85}\u{2028}\u{2029}";
    const NAMES: &str = "0abtnvfre\"\\NLP";
    let mut out = String::with_capacity(text.len());
    for character in text.chars() {
        let name = NAMED.chars().zip(NAMES.chars()).find(|&(named, _)| named == character);
        // Writing to a string cannot fail.
        let _ = match (name, u32::from(character)) {
            (Some((_, name)), _) => write!(out, "\\{name}"),
            _ if !needs_escape(character) => out.write_char(character),
            (_, code @ ..0x100) => write!(out, "\\x{code:02X}"),
            (_, code @ ..0x10000) => write!(out, "\\u{code:04X}"),
            (_, code) => write!(out, "\\U{code:08X}"),
        };
    }
    out
}

/// To us, or to a YAML 1.1 reader that also knows infinities, dates and base 60.
fn reads_as_another_type(text: &str) -> bool {
    let is_number = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let is_base_60 = text.split_once(':').is_some_and(|(first, rest)| {
        is_number(first)
            && rest.split(':').all(|part| {
                is_number(part) && (part.len() == 1 || (part.len() == 2 && part < "60"))
            })
    });
    let is_date = text.as_bytes().get(4) == Some(&b'-')
        && (text.parse::<jiff::Timestamp>().is_ok()
            || (text.len() == 10 && text.parse::<jiff::civil::Date>().is_ok()));
    let is_special = [".inf", ".nan"]
        .iter()
        .any(|name| text.trim_start_matches(['+', '-']).eq_ignore_ascii_case(name));
    plain::resolve(text) != Plain::String || is_base_60 || is_date || is_special
}

fn is_unsafe_as_plain(text: &str) -> bool {
    text.starts_with(|first| " #,[]{}&*!|>'\"%@`".contains(first))
        || ["- ", "? ", "---", "..."].iter().any(|start| text.starts_with(start))
        || matches!(text, "-" | "?")
        || text.ends_with([' ', ':'])
        || text.contains(": ")
        || text.contains(" #")
}

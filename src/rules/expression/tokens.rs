//! An expression's text to tokens, with CEL's literals.

use std::str::Chars;

use crate::rules::Mistake;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token<'s> {
    /// A keyword too.
    Name(&'s str),
    Symbol(&'static str),
    /// Without a sign, so that the lowest integer can be written.
    Int(u64),
    Float(f64),
    Text(String),
    End,
}

/// Each stands before those that it starts with.
const SYMBOLS: &[&str] = &[
    "&&", "||", "==", "!=", "<=", ">=", "<", ">", "!", "+", "-", "*", "/", "%", "?", ":", ",", ".",
    "(", ")", "[", "]", "{", "}",
];
const QUOTES: [&str; 4] = ["'''", "\"\"\"", "'", "\""];

/// A token and its length, or what is wrong with it.
type Read<'s> = Result<(Token<'s>, usize), &'static str>;

/// Each with its offset. The last is [`Token::End`].
pub(super) fn tokens(source: &str) -> Result<Vec<(Token<'_>, usize)>, Mistake> {
    let (mut tokens, mut rest) = (Vec::new(), skip_blanks(source));
    while !rest.is_empty() {
        let offset = source.len() - rest.len();
        let (token, length) = token(rest).map_err(|message| mistake(source, offset, message))?;
        tokens.push((token, offset));
        rest = skip_blanks(&rest[length..]);
    }
    tokens.push((Token::End, source.trim_end().len()));
    Ok(tokens)
}

pub(super) fn mistake(source: &str, offset: usize, message: &str) -> Mistake {
    let line = source[..offset].rsplit('\n').next().unwrap_or_default();
    Mistake::Syntax { message: message.to_owned(), column: line.chars().count() + 1 }
}

fn skip_blanks(mut text: &str) -> &str {
    while let Some(comment) = text.trim_start().strip_prefix("//") {
        text = comment.split_once('\n').map_or("", |(_, rest)| rest);
    }
    text.trim_start()
}

fn token(text: &str) -> Read<'_> {
    let (word, rest) = text.split_at(count(text, is_in_name));
    let is_quoted = rest.starts_with(['\'', '"']);
    if text.strip_prefix('.').unwrap_or(text).starts_with(|c: char| c.is_ascii_digit()) {
        return number(text);
    }
    match word {
        "" | "r" | "R" if is_quoted => string(text, word.len()),
        "b" | "B" if is_quoted => Err("bytes are not supported"),
        "" => match SYMBOLS.iter().find(|symbol| text.starts_with(**symbol)) {
            Some(symbol) => Ok((Token::Symbol(symbol), symbol.len())),
            None if text.starts_with('=') => Err("write == to compare"),
            None => Err("this character has no meaning outside quotes"),
        },
        _ => Ok((Token::Name(word), word.len())),
    }
}

fn is_in_name(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || *byte == b'_'
}

fn count(text: &str, is_wanted: fn(&u8) -> bool) -> usize {
    text.bytes().take_while(is_wanted).count()
}

fn number(text: &str) -> Read<'_> {
    let word_end = |from: usize| from + count(&text[from..], is_in_name);
    let mut end = word_end(0);
    if let Some(digits) = text[..end].strip_prefix("0x").or(text[..end].strip_prefix("0X")) {
        let number = u64::from_str_radix(digits, 16).map_err(|_| "this is no number")?;
        return Ok((Token::Int(number), end));
    }
    // The dot of `1.string()` begins a call.
    if let [b'.', b'0'..=b'9', ..] = text.as_bytes()[end..] {
        end = word_end(end + 1);
    }
    if text[..end].ends_with(['e', 'E']) && text[end..].starts_with(['+', '-']) {
        end = word_end(end + 1);
    }
    let written = &text[..end];
    let token = match written.contains(['.', 'e', 'E']) {
        true => written.parse().ok().filter(|number: &f64| number.is_finite()).map(Token::Float),
        false => written.parse().ok().map(Token::Int),
    };
    Ok((token.ok_or("this is no number; a duration or a quantity goes in quotes")?, end))
}

/// A `prefix` makes it raw.
fn string(text: &str, prefix: usize) -> Read<'_> {
    let quote = QUOTES.into_iter().find(|quote| text[prefix..].starts_with(quote)).unwrap_or("'");
    let (mut value, mut rest) = (String::new(), text[prefix + quote.len()..].chars());
    while !rest.as_str().starts_with(quote) {
        match rest.next().ok_or("this quote is never closed")? {
            '\\' if prefix == 0 => value.push(
                escape(&mut rest).ok_or(r"unknown escape; write a regular expression as r'\d'")?,
            ),
            '\r' if rest.as_str().starts_with('\n') => {}
            '\r' => value.push('\n'),
            other => value.push(other),
        }
    }
    Ok((Token::Text(value), text.len() - rest.as_str().len() + quote.len()))
}

/// Reads what follows a backslash.
fn escape(rest: &mut Chars) -> Option<char> {
    let first = rest.next()?;
    let mut code = |start: u32, digits: usize, radix: u32| {
        let more = |code: u32, _| Some(code * radix + rest.next()?.to_digit(radix)?);
        char::from_u32((0..digits).try_fold(start, more)?)
    };
    match first {
        'a' => Some('\x07'),
        'b' => Some('\x08'),
        'f' => Some('\x0c'),
        'n' => Some('\n'),
        'r' => Some('\r'),
        't' => Some('\t'),
        'v' => Some('\x0b'),
        '\\' | '\'' | '"' | '`' | '?' => Some(first),
        'x' | 'X' => code(0, 2, 16),
        'u' => code(0, 4, 16),
        'U' => code(0, 8, 16),
        '0'..='3' => code(first.to_digit(8)?, 2, 8),
        _ => None,
    }
}

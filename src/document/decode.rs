//! From a scalar as written to its value. The scanners have already checked the syntax.

use super::tape::Form;

/// The character that an escape stands for, and its length. `bytes` follow the backslash.
pub(super) fn escape(bytes: &[u8]) -> Option<(char, usize)> {
    let hex = |from: usize, len: usize| {
        let digits = bytes.get(from..from + len)?;
        digits
            .iter()
            .try_fold(0, |code: u32, &digit| Some(code << 4 | char::from(digit).to_digit(16)?))
    };
    let simple = match *bytes.first()? {
        b'x' => return Some((char::from_u32(hex(1, 2)?)?, 3)),
        b'U' => return Some((char::from_u32(hex(1, 8)?)?, 9)),
        b'u' => {
            // JSON writes a character above U+FFFF as two escapes.
            let first = hex(1, 4)? as u16;
            let second =
                bytes[5..].starts_with(b"\\u").then(|| hex(7, 4)).flatten().unwrap_or(0) as u16;
            let character =
                char::decode_utf16([first, second]).next()?.unwrap_or(char::REPLACEMENT_CHARACTER);
            return Some((character, if character.len_utf16() == 2 { 11 } else { 5 }));
        }
        b'0' => '\0',
        b'a' => '\x07',
        b'b' => '\x08',
        b't' => '\t',
        b'n' => '\n',
        b'v' => '\x0b',
        b'f' => '\x0c',
        b'r' => '\r',
        b'e' => '\x1b',
        b'N' => '\u{85}',
        b'_' => '\u{a0}',
        b'L' => '\u{2028}',
        b'P' => '\u{2029}',
        same @ (b' ' | b'"' | b'/' | b'\\') => same.into(),
        _ => return None,
    };
    Some((simple, 1))
}

/// Decodes a plain or quoted scalar, given without its quotes.
pub(super) fn flow(mut rest: &str, form: Form) -> String {
    let marker = match form {
        Form::DoubleQuoted => b'\\',
        Form::SingleQuoted => b'\'',
        _ => b'\n',
    };
    let mut value = String::with_capacity(rest.len());
    while let Some(at) = memchr::memchr2(b'\n', marker, rest.as_bytes()) {
        let (before, marked) = rest.split_at(at);
        if marked.starts_with('\n') {
            rest = marked.trim_start_matches([' ', '\n']);
            value.push_str(before.trim_end_matches(' '));
            match marked[..marked.len() - rest.len()].matches('\n').count() {
                1 => value.push(' '),
                breaks => value.extend(std::iter::repeat_n('\n', breaks - 1)),
            }
        } else {
            let decoded = if marker == b'\\' { escape(&marked.as_bytes()[1..]) } else { None };
            let (character, len) = decoded.unwrap_or((marker.into(), 1));
            value.push_str(before);
            value.push(character);
            rest = marked.get(1 + len..).unwrap_or_default();
        }
    }
    value + rest
}

/// Decodes a `|` block, given with its header.
pub(super) fn literal(block: &str, indent: usize) -> String {
    let (header, body) = block.split_once('\n').unwrap_or_default();
    let mut value = String::with_capacity(body.len());
    let mut start = 0;
    for end in memchr::memchr_iter(b'\n', body.as_bytes()) {
        value.push_str(body.get(start + indent..end).unwrap_or_default());
        value.push('\n');
        start = end + 1;
    }
    if !header.ends_with('+') {
        let content = value.trim_end_matches('\n').len();
        value.truncate(content + usize::from(content > 0 && !header.ends_with('-')));
    }
    value
}

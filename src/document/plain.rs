//! What an unquoted scalar means to Kubernetes, which reads YAML 1.1: `yes` is a boolean and
//! `0644` is octal. What JSON cannot hold (`.inf`, `1e999`) stays a string.

#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) enum Plain {
    Null,
    Bool(bool),
    /// Wide enough for both `i64` and etcd's `u64` ids.
    Int(i128),
    Float(f64),
    String,
}

pub(super) fn is_null(text: &str) -> bool {
    matches!(text, "" | "~" | "null" | "Null" | "NULL")
}

pub(super) fn resolve(text: &str) -> Plain {
    if let Some(b'0'..=b'9' | b'+' | b'-' | b'.') = text.as_bytes().first() {
        let number = if text.contains('_') { number(&text.replace('_', "")) } else { number(text) };
        return number.unwrap_or(Plain::String);
    }
    match text {
        "true" | "True" | "TRUE" | "y" | "Y" | "yes" | "Yes" | "YES" | "on" | "On" | "ON" => {
            Plain::Bool(true)
        }
        "false" | "False" | "FALSE" | "n" | "N" | "no" | "No" | "NO" | "off" | "Off" | "OFF" => {
            Plain::Bool(false)
        }
        _ if is_null(text) => Plain::Null,
        _ => Plain::String,
    }
}

fn number(text: &str) -> Option<Plain> {
    let float = || text.parse().ok().filter(|float: &f64| float.is_finite()).map(Plain::Float);
    integer(text).map(Plain::Int).or_else(float)
}

fn integer(text: &str) -> Option<i128> {
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let (radix, digits) = match unsigned.as_bytes() {
        [b'0', b'x' | b'X', ..] => (16, &unsigned[2..]),
        [b'0', b'o' | b'O', ..] => (8, &unsigned[2..]),
        [b'0', b'b' | b'B', ..] => (2, &unsigned[2..]),
        [b'0', ..] => (8, unsigned),
        _ => (10, unsigned),
    };
    let magnitude =
        i128::from(u64::from_str_radix(digits, radix).ok().filter(|_| !digits.starts_with('+'))?);
    let value = if text.starts_with('-') { -magnitude } else { magnitude };
    (value >= i64::MIN.into()).then_some(value)
}

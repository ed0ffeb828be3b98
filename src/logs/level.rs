//! How grave a program says that its own message is.

use std::sync::LazyLock;

use memchr::memmem::Finder;

use crate::text::{ends, starts};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Level {
    /// Debug and trace messages too.
    Info,
    Warning,
    Error,
    /// The program is ending: a fatal message, a panic or an uncaught exception.
    Fatal,
}

/// How runtimes begin their report of a crash.
const CRASHES: &[&str] = &[
    "panic: ",
    "fatal error: ",
    "Exception in thread ",
    "terminate called ",
    "SIGSEGV: ",
    "Unhandled exception",
];
/// A level that is named later than this is part of the message.
const HEADER_BYTES: usize = 160;
const HEADER_WORDS: usize = 12;

impl Level {
    /// Reads klog, logfmt, JSON, zap's console form, OVS, and a level in capitals or brackets.
    pub(super) fn of(message: &[u8]) -> Option<Level> {
        match message {
            [letter, b'0' | b'1', b'0'..=b'9', b'0'..=b'3', b'0'..=b'9', b' ', ..] => {
                Self::lettered(*letter)
            }
            // A shell's trace and a stack's frames mention errors without being any.
            [] | [b'+' | b'\t', ..] => None,
            _ if is_crash(message) => Some(Level::Fatal),
            _ => Self::keyed(message)
                .or_else(|| Self::worded(&message[..message.len().min(HEADER_BYTES)])),
        }
    }

    fn lettered(letter: u8) -> Option<Level> {
        match letter {
            b'I' | b'D' | b'N' => Some(Level::Info),
            b'W' => Some(Level::Warning),
            b'E' => Some(Level::Error),
            b'F' | b'C' => Some(Level::Fatal),
            _ => None,
        }
    }

    /// `level=error` or `"level":"error"`.
    fn keyed(message: &[u8]) -> Option<Level> {
        static LEVEL: LazyLock<Finder> = LazyLock::new(|| Finder::new("level"));
        static SEVERITY: LazyLock<Finder> = LazyLock::new(|| Finder::new("\"severity"));
        let value_after = |key: &Finder, text: &[u8]| {
            let rest = &text[key.find(text)? + key.needle().len()..];
            let value =
                rest.strip_prefix(b"=").or_else(|| rest.strip_prefix(b"\":"))?.trim_ascii_start();
            let value = value.strip_prefix(b"\"").unwrap_or(value);
            Self::named(value.split(|byte| !byte.is_ascii_alphabetic()).next()?)
        };
        match message {
            // MongoDB's `"s":"I"` also marks its clients' failed logins, so only its errors get a level.
            [b'{', b'"', b't', b'"', ..] => {
                let at = memchr::memmem::find(message, b",\"s\":\"")?;
                Self::lettered(*message.get(at + 6)?).filter(|&level| level >= Level::Error)
            }
            [b'{', ..] => value_after(&LEVEL, message).or_else(|| value_after(&SEVERITY, message)),
            _ => value_after(&LEVEL, &message[..message.len().min(HEADER_BYTES)]),
        }
    }

    fn worded(header: &[u8]) -> Option<Level> {
        let mut start = 0;
        let words =
            header.split(|byte| matches!(byte, b' ' | b'\t' | b'|' | b'[' | b']' | b'\x1b'));
        words.take(HEADER_WORDS).find_map(|word| {
            let (before, after) = (&header[..start], &header[start + word.len()..]);
            start += word.len() + 1;
            // What is left of a colour escape, as in `31mERROR`.
            let word = match word {
                [b'0'..=b'9', b'0'..=b'9', b'm', coloured @ ..] => coloured,
                _ => word,
            };
            if let ([letter], [b' ', b'|', ..]) = (word, after) {
                return Self::lettered(*letter);
            }
            // Boost writes `<error>:`, and Python by default `ERROR:root:message`.
            if let [b'<', name @ .., b'>', b':'] | [b'<', name @ .., b'>'] = word {
                return Self::named(name);
            }
            if before.is_empty()
                && let Some(colon) = memchr::memchr(b':', word)
                && word[..colon].iter().all(u8::is_ascii_uppercase)
            {
                return Self::named(&word[..colon]);
            }
            let is_set_off = before.is_empty()
                || matches!((before, after), ([.., b'['], [b']', ..]) | ([.., b'\t'], [b'\t', ..]))
                || ends(word, ":") && !before.iter().any(u8::is_ascii_lowercase);
            let is_capitals = word.get(1).is_some_and(u8::is_ascii_uppercase);
            (is_set_off || is_capitals)
                .then(|| Self::named(word.strip_suffix(b":").unwrap_or(word)))?
        })
    }

    fn named(word: &[u8]) -> Option<Level> {
        let mut lower = [0; 8];
        let lower = lower.get_mut(..word.len())?;
        lower.copy_from_slice(word);
        lower.make_ascii_lowercase();
        match &*lower {
            b"info" | b"inf" | b"debug" | b"dbg" | b"trace" | b"notice" => Some(Level::Info),
            b"warn" | b"wrn" | b"warning" => Some(Level::Warning),
            b"error" | b"err" | b"erro" | b"severe" | b"dpanic" | b"crit" | b"critical" => {
                Some(Level::Error)
            }
            b"fatal" | b"fata" | b"ftl" | b"panic" | b"emer" | b"emerg" => Some(Level::Fatal),
            _ => None,
        }
    }
}

fn is_crash(message: &[u8]) -> bool {
    CRASHES.iter().any(|start| starts(message, start))
        || starts(message, "thread '") && memchr::memmem::find(message, b" panicked at ").is_some()
}

/// `KeyError: 'x'` or `java.io.IOException: closed`, with which a stack trace begins or ends.
pub(super) fn is_exception(message: &[u8]) -> bool {
    let length = message
        .iter()
        .take_while(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'_'))
        .count();
    let (name, rest) = message.split_at(length);
    (ends(name, "Error") || ends(name, "Exception"))
        && matches!(rest, [] | [b':', ..] | [b' ', b'[', b'A'..=b'Z', ..])
}

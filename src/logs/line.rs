//! The layers of one log line: the kubelet's or the journal's header, then the program's words.

use jiff::Timestamp;
use memchr::{memchr, memmem};

use super::level::Level;
use super::time;

/// A line as the file has it. Making one is nearly free; each question parses only what it needs.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line<'a> {
    raw: &'a [u8],
    text_start: usize,
}

impl<'a> Line<'a> {
    /// `raw` has no newline.
    #[inline]
    pub(crate) fn new(raw: &'a [u8]) -> Self {
        let raw = raw.strip_suffix(b"\r").unwrap_or(raw);
        let text_start = match after_stamp(raw) {
            Some(at) if RuntimeHeader::parse(&raw[at..]).is_some() => {
                (at + RuntimeHeader::LENGTH).min(raw.len())
            }
            Some(at) => at,
            None => 0,
        };
        Line { raw, text_start }
    }

    /// The whole line, without a carriage return.
    pub(crate) fn raw(self) -> &'a [u8] {
        self.raw
    }

    /// The line without the time that the kubelet or the runtime put before it.
    pub(crate) fn text(self) -> &'a [u8] {
        &self.raw[self.text_start..]
    }

    /// What the program wrote: the text without a journal's time, host and tag.
    #[inline]
    pub(crate) fn message(self) -> &'a [u8] {
        let Some((_, header)) = time::journal(self.text()) else { return self.text() };
        memmem::find(header, b": ").map_or(header, |colon| &header[colon + 2..])
    }

    /// The node that wrote a journal's line.
    pub(crate) fn host(self) -> Option<&'a [u8]> {
        let [b'A'..=b'S', _, _, b' ', _, _, b' ', _, _, b':', _, _, b':', rest @ ..] = self.raw
        else {
            return None;
        };
        let rest = &rest[rest.iter().take(13).position(|&byte| byte == b' ')? + 1..];
        Some(&rest[..memchr(b' ', rest).filter(|length| (1..=253).contains(length))?])
    }

    pub(crate) fn level(self) -> Option<Level> {
        Level::of(self.message())
    }

    /// When the line was written. A time without a year gets the latest that is not after `now`.
    pub(crate) fn time(self, now: Timestamp) -> Option<Timestamp> {
        self.written_time().map(|written| time::anchored(written, now))
    }

    /// The time of the prefix, else the program's own; its year may be missing.
    pub(super) fn written_time(self) -> Option<Timestamp> {
        let text = self.text();
        time::dated(self.raw)
            .or_else(|| time::journal(text).map(|(time, _)| time))
            .or_else(|| time::klog(text))
            .or_else(|| {
                let head = &text[..text.len().min(120)];
                ["\"ts\":", "\"time\":", "\"timestamp\":", "time=", "ts="].iter().find_map(|key| {
                    let value = &text[memmem::find(head, key.as_bytes())? + key.len()..];
                    time::dated(value.strip_prefix(b"\"").unwrap_or(value))
                        .or_else(|| time::epoch(value))
                })
            })
            .or_else(|| time::near_the_start(text))
    }

    #[inline]
    pub(super) fn is_blank(self) -> bool {
        self.text().trim_ascii_start().is_empty()
    }
}

/// Where the text starts after `2024-10-24T13:07:39.944000123Z `.
fn after_stamp(raw: &[u8]) -> Option<usize> {
    let [
        b'1' | b'2',
        _,
        _,
        _,
        b'-',
        _,
        _,
        b'-',
        _,
        _,
        b'T',
        _,
        _,
        b':',
        _,
        _,
        b':',
        _,
        _,
        rest @ ..,
    ] = raw
    else {
        return None;
    };
    let length = rest
        .iter()
        .take(17)
        .take_while(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'Z' | b'+' | b'-' | b':'))
        .count();
    let end = raw.len() - rest.len() + length;
    match raw.get(end) {
        Some(b' ') => Some(end + 1),
        None => Some(end),
        Some(_) => None,
    }
}

/// The `stderr F ` that follows the time in a file written by the container runtime.
pub(super) struct RuntimeHeader {
    pub(super) is_stderr: bool,
    /// The line goes on in the stream's next one.
    pub(super) is_partial: bool,
}

impl RuntimeHeader {
    const LENGTH: usize = "stderr F ".len();

    pub(super) fn of(raw: &[u8]) -> Option<Self> {
        Self::parse(&raw[after_stamp(raw)?..])
    }

    fn parse(text: &[u8]) -> Option<Self> {
        let (stream @ (b"stderr " | b"stdout "), rest) = text.split_first_chunk()? else {
            return None;
        };
        let ([tag @ (b'F' | b'P')] | [tag @ (b'F' | b'P'), b' ' | b'\r', ..]) = rest else {
            return None;
        };
        Some(RuntimeHeader { is_stderr: stream == b"stderr ", is_partial: *tag == b'P' })
    }
}

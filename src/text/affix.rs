//! `starts_with` and `ends_with` for hot paths, where most texts differ: one letter spares the call.

#[inline(always)]
pub(crate) fn starts(text: &(impl AsRef<[u8]> + ?Sized), start: &str) -> bool {
    let (text, start) = (text.as_ref(), start.as_bytes());
    start.first().is_none_or(|first| text.first() == Some(first)) && text.starts_with(start)
}

#[inline(always)]
pub(crate) fn ends(text: &(impl AsRef<[u8]> + ?Sized), end: &str) -> bool {
    let (text, end) = (text.as_ref(), end.as_bytes());
    end.last().is_none_or(|last| text.last() == Some(last)) && text.ends_with(end)
}

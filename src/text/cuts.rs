//! Splitting at separators that `memchr` has found.

/// The text between one-byte separators at these offsets. It is several times faster than `split`, which
/// shows in a bundle of many small files.
pub(crate) fn between(text: &str, cuts: impl Iterator<Item = usize>) -> impl Iterator<Item = &str> {
    let mut start = 0;
    cuts.chain([text.len()]).map(move |end| &text[std::mem::replace(&mut start, end + 1)..end])
}

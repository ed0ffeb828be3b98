//! Byte searches for the scanners. Most tokens are shorter than a call to `memchr` pays for, so
//! these look at eight bytes at once, inline.

const ONES: u64 = u64::from_ne_bytes([1; 8]);

fn word_at(bytes: &[u8], at: usize) -> Option<u64> {
    Some(u64::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}

/// The offset of the first of `needles` at or after `at`, or else the end.
#[inline(always)]
pub(super) fn find<const N: usize>(bytes: &[u8], mut at: usize, needles: [u8; N]) -> usize {
    while let Some(word) = word_at(bytes, at) {
        let mut hits = 0;
        for needle in needles {
            // Exact for the lowest byte that matches, and no other is used.
            let difference = word ^ (ONES * u64::from(needle));
            hits |= difference.wrapping_sub(ONES) & !difference;
        }
        hits &= ONES << 7;
        if hits != 0 {
            return at + hits.trailing_zeros() as usize / 8;
        }
        at += 8;
    }
    (at..bytes.len()).find(|&at| needles.contains(&bytes[at])).unwrap_or(bytes.len())
}

/// The offset of the first byte at or after `at` that is not a space, or else the end.
#[inline(always)]
pub(super) fn skip_spaces(bytes: &[u8], mut at: usize) -> usize {
    while let Some(word) = word_at(bytes, at) {
        let others = word ^ (ONES * u64::from(b' '));
        if others != 0 {
            return at + others.trailing_zeros() as usize / 8;
        }
        at += 8;
    }
    (at..bytes.len()).find(|&at| bytes[at] != b' ').unwrap_or(bytes.len())
}

/// For texts of one length. Most keys are covered by a word from each end.
#[inline(always)]
pub(super) fn is_same(one: &[u8], other: &[u8]) -> bool {
    fn ends<const N: usize>(text: &[u8]) -> (Option<&[u8; N]>, Option<&[u8; N]>) {
        (text.first_chunk(), text.last_chunk())
    }
    match one.len() {
        4..=8 => ends::<4>(one) == ends(other),
        9..=16 => ends::<8>(one) == ends(other),
        _ => one == other,
    }
}

/// Whether there is a control character other than a newline.
pub(super) fn has_controls(bytes: &[u8]) -> bool {
    // No early exit within a chunk, so that the loop is vectorised.
    bytes.chunks(1024).any(|chunk| {
        chunk.iter().fold(false, |found, &byte| found | ((byte < b' ') & (byte != b'\n')))
    })
}

/// The offset of the first newline that is followed by something other than a space.
pub(super) fn find_unindented(bytes: &[u8]) -> Option<usize> {
    const STEP: usize = 64;
    let is_hit = |bytes: &[u8], at: usize| (bytes[at] == b'\n') & (bytes[at + 1] != b' ');
    let mut at = 0;
    while let Some(chunk) = bytes[at..].first_chunk::<{ STEP + 1 }>() {
        if (0..STEP).fold(false, |found, at| found | is_hit(chunk, at)) {
            break;
        }
        at += STEP;
    }
    (at..bytes.len().saturating_sub(1)).find(|&at| is_hit(bytes, at))
}

//! A message without the parts that change from one occurrence to the next.

const MASK: u8 = b'#';

/// The message with each time, number, address, id and generated name suffix replaced by `#`.
pub(crate) fn template(message: &str) -> String {
    let mut masked = Vec::with_capacity(message.len());
    mask(message.as_bytes(), usize::MAX, &mut masked);
    String::from_utf8_lossy(&masked).into_owned()
}

/// Writes the template's first `most` bytes, or a word more.
pub(super) fn mask(message: &[u8], most: usize, masked: &mut Vec<u8>) {
    for run in
        message.chunk_by(|one, next| one.is_ascii_alphanumeric() && next.is_ascii_alphanumeric())
    {
        if masked.len() >= most {
            break;
        }
        match (run, masked.as_slice()) {
            // klog pads its thread id.
            ([b' '], [.., b' ']) => {}
            ([first, ..], _) if !first.is_ascii_alphanumeric() => masked.push(*first),
            _ if !varies(run, masked) => masked.extend_from_slice(run),
            // An address, a time or a UUID is one value.
            (_, [.., MASK, b':', b':']) => masked.truncate(masked.len() - 2),
            (_, [.., MASK, b'.' | b':' | b'-' | b'/' | b'+' | b',' | b' ']) => {
                masked.truncate(masked.len() - 1)
            }
            _ => masked.push(MASK),
        }
    }
}

fn varies(word: &[u8], before: &[u8]) -> bool {
    let digits = word.iter().filter(|byte| byte.is_ascii_digit()).count();
    let is_hex = || word.iter().all(u8::is_ascii_hexdigit);
    // Kubernetes draws a generated name's suffix from an alphabet without vowels.
    let is_generated = || {
        matches!(word.len(), 5 | 8..=10)
            && !word.iter().any(|byte| b"aeiouy".contains(byte) || byte.is_ascii_uppercase())
    };
    match before {
        [.., b'-'] if word != b"https" && is_generated() => true,
        [.., MASK, b'-' | b':'] if word.len() >= 4 && is_hex() => true,
        // Names such as x509, k8s, ipv4 and v1beta1 stay.
        _ => digits > 0 && (word[0].is_ascii_digit() || digits > 3 || is_hex()),
    }
}

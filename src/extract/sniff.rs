//! What a file is, by its first bytes.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    Compressed(Compression),
    Tar,
    Zip,
    /// An archive that we can name but not open.
    Foreign(&'static str),
    Empty,
    WebPage,
    Binary,
    Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Compression {
    Gzip,
    Xz,
    Bzip2,
    Zstd,
}

pub(super) const TAR_BLOCK: usize = 512;

impl Compression {
    pub(super) fn of(head: &[u8]) -> Option<Self> {
        match head {
            [0x1f, 0x8b, ..] => Some(Self::Gzip),
            [0xfd, b'7', b'z', b'X', b'Z', 0, ..] => Some(Self::Xz),
            [b'B', b'Z', b'h', b'1'..=b'9', 0x31 | 0x17, 0x41 | 0x72, ..] => Some(Self::Bzip2),
            // The second form is a skippable frame, which parallel compressors put first.
            [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => Some(Self::Zstd),
            _ => None,
        }
    }
}

impl Format {
    pub(super) fn of(head: &[u8]) -> Self {
        let head = &head[..head.len().min(TAR_BLOCK)];
        if is_tar_header(head) {
            return Self::Tar;
        }
        if let Some(compression) = Compression::of(head) {
            return Self::Compressed(compression);
        }
        match head {
            [] => Self::Empty,
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Self::Zip,
            [b'P', b'K', 7, 8, ..] => Self::Foreign("spanned zip"),
            [b'7', b'z', 0xbc, 0xaf, 0x27, 0x1c, ..] => Self::Foreign("7z"),
            [b'R', b'a', b'r', b'!', 0x1a, 7, ..] => Self::Foreign("rar"),
            [4, 0x22, 0x4d, 0x18, ..] => Self::Foreign("lz4"),
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => Self::Text,
            // A tar with no entries is only its end marker.
            _ if head == [0; TAR_BLOCK] => Self::Tar,
            _ if is_web_page(head) => Self::WebPage,
            _ if head.iter().any(|byte| matches!(byte, 0..=6)) => Self::Binary,
            _ => Self::Text,
        }
    }

    pub(super) fn is_packaging(self) -> bool {
        matches!(self, Self::Compressed(_) | Self::Tar | Self::Zip | Self::Foreign(_))
    }
}

/// Goes by the checksum, since the oldest form of tar has no magic.
fn is_tar_header(head: &[u8]) -> bool {
    const CHECKSUM: std::ops::Range<usize> = 148..156;
    let sum = || {
        head.iter()
            .enumerate()
            .map(|(at, &byte)| u32::from(if CHECKSUM.contains(&at) { b' ' } else { byte }))
    };
    head.len() == TAR_BLOCK
        && tar::Header::from_byte_slice(head)
            .cksum()
            .is_ok_and(|stated| stated == sum().sum::<u32>())
}

fn is_web_page(head: &[u8]) -> bool {
    let text = String::from_utf8_lossy(head).to_ascii_lowercase();
    text.trim_start_matches('\u{feff}').trim_start().starts_with('<')
        && (text.contains("<html") || text.contains("<!doctype html"))
}

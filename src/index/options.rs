//! The flags of every command that reads a bundle.

use std::num::NonZeroUsize;

use crate::document::DocumentLimits;
use crate::extract::Limits;

const DEFAULT_LINE: u64 = 1 << 20;

#[derive(Clone, Debug, Default, clap::Args)]
#[command(next_help_heading = "Reading")]
pub(crate) struct ReadOptions {
    /// Which cluster to read when the input holds several: its id or the start of it, or `management` in a hypershift dump
    #[arg(long, value_name = "ID")]
    pub cluster: Option<String>,

    /// Threads that read the bundle [default: one for each core]
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZeroUsize>,

    #[command(flatten)]
    pub packaging: PackagingOptions,

    /// Longest log line; the rest of a longer one is not searched [default: 1M]
    #[arg(long, value_name = "SIZE", value_parser = parse_size, hide_short_help = true)]
    pub max_line: Option<u64>,

    /// Largest object; a list can be any size [default: 256M]
    #[arg(long, value_name = "SIZE", value_parser = parse_size, hide_short_help = true)]
    pub max_document: Option<u64>,

    /// Deepest nesting in an object, up to 500 [default: 200]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=DocumentLimits::MAX_DEPTH as i64), hide_short_help = true)]
    pub max_depth: Option<u16>,

    /// Most values that YAML aliases may add to an object [default: 1000000]
    #[arg(long, value_name = "N", hide_short_help = true)]
    pub max_alias_nodes: Option<usize>,
}

/// The limits that apply to unpacking alone.
#[derive(Clone, Debug, Default, clap::Args)]
pub(crate) struct PackagingOptions {
    /// Most layers of archive and compression around a file, up to 100; a tar.gz is two [default: 10]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=100), hide_short_help = true)]
    pub max_nesting: Option<u8>,

    /// Most bytes that the input may expand to [default: 1000 times its size, and at least 4G]
    #[arg(long, value_name = "SIZE", value_parser = parse_size, hide_short_help = true)]
    pub max_expansion: Option<u64>,
}

impl PackagingOptions {
    pub(super) fn limits(&self) -> Limits {
        Limits {
            nesting: self.max_nesting.map_or(Limits::default().nesting, usize::from),
            expansion: self.max_expansion,
        }
    }
}

impl ReadOptions {
    pub(crate) fn line_limit(&self) -> usize {
        usize::try_from(self.max_line.unwrap_or(DEFAULT_LINE)).unwrap_or(usize::MAX)
    }

    pub(super) fn threads(&self) -> usize {
        self.threads
            .or_else(|| std::thread::available_parallelism().ok())
            .map_or(1, NonZeroUsize::get)
    }

    pub(super) fn packaging_limits(&self) -> Limits {
        self.packaging.limits()
    }

    pub(super) fn document_limits(&self) -> DocumentLimits {
        let default = DocumentLimits::default();
        DocumentLimits {
            size: self.max_document.unwrap_or(default.size),
            depth: self.max_depth.map_or(default.depth, usize::from),
            alias_nodes: self.max_alias_nodes.unwrap_or(default.alias_nodes),
        }
    }
}

/// `4096`, `64K`, `2GiB`. Every unit is a power of 1024.
fn parse_size(text: &str) -> Result<u64, &'static str> {
    let (digits, unit) =
        text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    let unit = unit.trim().to_ascii_lowercase();
    let power = ["", "k", "m", "g", "t"]
        .iter()
        .position(|known| *known == unit.trim_end_matches('b').trim_end_matches('i'));
    let size = digits
        .parse::<u64>()
        .ok()
        .zip(power)
        .and_then(|(number, power)| number.checked_mul(1 << (10 * power)));
    size.filter(|&size| size > 0)
        .ok_or("expected a whole number above zero and a unit, such as 512K, 64M or 2G")
}

#[cfg(test)]
mod tests {
    use super::parse_size;

    #[test]
    fn sizes_take_binary_units() {
        for (text, bytes) in [
            ("4096", 4096),
            ("64k", 64 << 10),
            ("3MB", 3 << 20),
            ("2 GiB", 2 << 30),
            ("1Ti", 1 << 40),
        ] {
            assert_eq!(parse_size(text), Ok(bytes));
        }
        for text in ["", "0", "M", "1.5G", "-1", "7 lines", "99999999999T"] {
            assert!(parse_size(text).is_err(), "{text:?}");
        }
    }
}

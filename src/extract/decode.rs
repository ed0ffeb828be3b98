//! Compressed or oddly encoded bytes to plain ones.

use std::io::{self, BufRead, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::bufread::GzDecoder;

use super::blocks::{Blocks, skip_zeros};
use super::sniff::Compression;
use super::{Fault, Meter};

type Reader<'a> = Box<dyn BufRead + 'a>;

/// A file's text as UTF-8, whatever compression or byte order mark it came with.
pub(crate) fn text<'a>(mut reader: Reader<'a>, meter: &'a Meter<'_>) -> io::Result<Reader<'a>> {
    let mut layers = 0;
    while let Some(compression) = Compression::of(reader.fill_buf()?) {
        layers += 1;
        if layers > meter.limits().nesting {
            return Err(io::Error::other(Fault::TooDeep(meter.limits().nesting).to_string()));
        }
        reader = decompress(compression, reader, meter)?;
    }
    // Nearly all text has no mark, and is passed on without a copy.
    if encoding_rs::Encoding::for_bom(reader.fill_buf()?).is_some() {
        reader =
            Box::new(Blocks::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(reader)));
    }
    Ok(reader)
}

pub(super) fn decompress<'a>(
    compression: Compression,
    reader: Reader<'a>,
    meter: &'a Meter<'_>,
) -> io::Result<Reader<'a>> {
    let decoder: Box<dyn Read + 'a> = match compression {
        Compression::Gzip => Box::new(GzipMembers(Some(GzDecoder::new(reader)))),
        Compression::Xz => Box::new(liblzma::bufread::XzDecoder::new_multi_decoder(reader)),
        Compression::Bzip2 => Box::new(bzip2::bufread::MultiBzDecoder::new(reader)),
        Compression::Zstd => {
            let mut decoder = zstd::Decoder::with_buffer(reader)?;
            // `zstd --long=31` is a popular way to shrink a large bundle.
            decoder.window_log_max(if cfg!(target_pointer_width = "64") { 31 } else { 30 })?;
            Box::new(decoder)
        }
    };
    Ok(Box::new(Blocks::new(meter.output(decoder))))
}

/// Reads member after member. Unlike `MultiGzDecoder`, and like gzip, it accepts padding after the last.
struct GzipMembers<'a>(Option<GzDecoder<Reader<'a>>>);

impl Read for GzipMembers<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = &mut self.0 {
            let count = member.read(buffer)?;
            if count > 0 || buffer.is_empty() {
                return Ok(count);
            }
            skip_zeros(member.get_mut())?;
            let more = member.get_mut().fill_buf()?.starts_with(&[0x1f]);
            self.0 = self.0.take().filter(|_| more).map(|ended| GzDecoder::new(ended.into_inner()));
        }
        Ok(0)
    }
}

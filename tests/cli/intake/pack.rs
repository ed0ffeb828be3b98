//! One sample's files, and the ways to pack them.

use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;

use crate::support::sample;

pub type Files = Vec<(String, Vec<u8>)>;

/// A bundle whose diagnosis needs both its objects and its logs.
pub fn files() -> Files {
    let file = std::fs::File::open(sample("catalog-crash")).unwrap();
    let mut archive = tar::Archive::new(flate2::read::GzDecoder::new(file));
    let entries = archive
        .entries()
        .unwrap()
        .map(Result::unwrap)
        .filter(|entry| entry.header().entry_type().is_file());
    entries
        .map(|mut entry| {
            let mut bytes = Vec::new();
            entry.read_to_end(&mut bytes).unwrap();
            (entry.path().unwrap().to_str().unwrap().to_owned(), bytes)
        })
        .collect()
}

pub fn one(name: &str, bytes: Vec<u8>) -> Files {
    vec![(name.to_owned(), bytes)]
}

pub fn header(kind: tar::EntryType, size: usize) -> tar::Header {
    let mut header = tar::Header::new_gnu();
    header.set_entry_type(kind);
    header.set_size(size as u64);
    header
}

pub fn builder(files: &Files) -> tar::Builder<Vec<u8>> {
    let mut builder = tar::Builder::new(Vec::new());
    for (path, bytes) in files {
        builder
            .append_data(&mut header(tar::EntryType::Regular, bytes.len()), path, &bytes[..])
            .unwrap();
    }
    builder
}

pub fn tar(files: &Files) -> Vec<u8> {
    builder(files).into_inner().unwrap()
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

pub fn tgz(files: &Files) -> Vec<u8> {
    gzip(&tar(files))
}

pub fn zip(files: &Files, options: SimpleFileOptions) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        writer.start_file(path, options).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// With each entry's size after its data, as macOS writes a zip.
pub fn streamed_zip(files: &Files) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut writer = zip::ZipWriter::new_stream(&mut bytes);
    for (path, bytes) in files {
        writer.start_file(path, SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap();
    bytes
}

/// Every file lies in a store that no layout knows, and a link stands in its place.
pub fn linked(files: &Files, kind: tar::EntryType) -> Vec<u8> {
    let stored = |index: usize| format!("audit_logs/store/{index}");
    let mut builder = builder(
        &files
            .iter()
            .enumerate()
            .map(|(index, (_, bytes))| (stored(index), bytes.clone()))
            .collect(),
    );
    for (index, (path, _)) in files.iter().enumerate() {
        let up =
            if kind.is_symlink() { "../".repeat(path.matches('/').count()) } else { String::new() };
        builder.append_link(&mut header(kind, 0), path, up + &stored(index)).unwrap();
    }
    builder.into_inner().unwrap()
}

pub fn renamed(files: &Files, name: impl Fn(&str) -> String) -> Files {
    files.iter().map(|(path, bytes)| (name(path), bytes.clone())).collect()
}

pub fn recoded(files: &Files, encode: impl Fn(&str) -> Vec<u8>) -> Files {
    files
        .iter()
        .map(|(path, bytes)| (path.clone(), encode(str::from_utf8(bytes).unwrap())))
        .collect()
}

pub fn thirds(bytes: &[u8]) -> Vec<&[u8]> {
    bytes.chunks(bytes.len().div_ceil(3)).collect()
}

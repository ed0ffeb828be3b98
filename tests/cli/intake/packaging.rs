//! However it is packed, a bundle gives the same diagnosis.

use std::io::Read;
use std::sync::LazyLock;

use serde_json::json;
use tar::EntryType;
use zip::write::SimpleFileOptions;

use super::pack::*;
use super::*;
use crate::support::sample;

/// All that must not depend on packaging, which is all but the paths and the count of files.
fn essence(mut report: Value) -> Value {
    fn forget_paths(value: &mut Value) {
        match value {
            Value::Object(fields) => {
                fields.shift_remove("file");
                fields.values_mut().for_each(forget_paths);
            }
            Value::Array(items) => items.iter_mut().for_each(forget_paths),
            _ => {}
        }
    }
    forget_paths(&mut report);
    json!([
        report["cluster"],
        report["read"]["objects"],
        report["findings"],
        report["unchecked"],
        report["warnings"]
    ])
}

#[track_caller]
fn assert_same(form: &str, command: &mut assert_cmd::Command) {
    static CLEAN: LazyLock<Value> = LazyLock::new(|| {
        let clean = report(&mut analyze(&sample("catalog-crash")));
        assert!(clean["findings"][0].is_object() && warnings(&clean).is_empty());
        essence(clean)
    });
    assert_eq!(essence(report(command)), *CLEAN, "{form}");
}

fn assert_all_same<const N: usize>(forms: [(&str, Vec<u8>); N]) {
    let desk = Desk::new();
    for (form, bytes) in forms {
        assert_same(form, &mut analyze(&desk.put("attachment.txt", &bytes)));
    }
}

#[test]
fn any_compression_under_any_name() {
    let tar = tar(&files());
    let mut bzip2 = Vec::new();
    bzip2::read::BzEncoder::new(&tar[..], bzip2::Compression::fast())
        .read_to_end(&mut bzip2)
        .unwrap();
    assert_all_same([
        ("xz", liblzma::encode_all(&tar[..], 0).unwrap()),
        ("zstd", zstd::encode_all(&tar[..], 1).unwrap()),
        ("bzip2", bzip2),
        ("gzipped twice", gzip(&gzip(&tar))),
        ("three gzip members", thirds(&tar).into_iter().flat_map(gzip).collect()),
        ("padded", [gzip(&tar), vec![0; 10_240]].concat()),
        ("plain", tar),
    ]);
}

#[test]
fn any_zip() {
    let (files, options) = (files(), SimpleFileOptions::default());
    let stored = options.compression_method(zip::CompressionMethod::Stored);
    assert_all_same([
        ("zip", zip(&files, options)),
        ("Zip64", zip(&files, options.large_file(true))),
        ("streamed", streamed_zip(&files)),
        ("backslashes", zip(&renamed(&files, |path| path.replace('/', "\\")), options)),
        ("tar.gz in a zip", zip(&one("mg.tar.gz", tgz(&files)), options)),
        ("zip stored in a zip", zip(&one("mg.zip", zip(&files, options)), stored)),
        ("zip in a tar.gz", tgz(&one("mg", zip(&files, options)))),
    ]);
}

#[test]
fn any_order_litter_and_links() {
    let files = files();
    let mut shuffled = files.clone();
    fastrand::Rng::with_seed(1).shuffle(&mut shuffled);
    let apple_doubles = renamed(&recoded(&files, |_| b"\0\x05\x16\x07".to_vec()), |path| {
        path.rsplit_once('/')
            .map_or(format!("._{path}"), |(folder, name)| format!("{folder}/._{name}"))
    });
    let (first, second) = files.split_at(files.len() / 2);
    assert_all_same([
        ("shuffled", tar(&shuffled)),
        ("macOS", tar(&[files.clone(), apple_doubles].concat())),
        ("two tars joined", [tgz(&first.to_vec()), tgz(&second.to_vec())].concat()),
        (
            "twice",
            tar(&[
                renamed(&files, |path| format!("a/{path}")),
                renamed(&files, |path| format!("b/{path}")),
            ]
            .concat()),
        ),
        ("hard links", linked(&files, EntryType::Link)),
        ("symbolic links", linked(&files, EntryType::Symlink)),
        ("links in a wrapped archive", tar(&one("inner.tar", linked(&files, EntryType::Link)))),
    ]);
}

#[test]
fn any_encoding() {
    let files = files();
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    assert_all_same([
        ("BOM and CRLF", tar(&recoded(&files, |text| windows(text).into()))),
        (
            "UTF-16LE",
            tar(&recoded(&files, |text| {
                windows(text).encode_utf16().flat_map(u16::to_le_bytes).collect()
            })),
        ),
        (
            "UTF-16BE",
            tar(&recoded(&files, |text| {
                windows(text).encode_utf16().flat_map(u16::to_be_bytes).collect()
            })),
        ),
        (
            "every file gzipped",
            tar(&renamed(&recoded(&files, |text| gzip(text.as_bytes())), |path| {
                format!("{path}.gz")
            })),
        ),
    ]);
}

#[test]
fn split_parts_by_any_of_their_names() {
    let bytes = tgz(&files());
    for names in [
        ["mg.tgz.aa", "mg.tgz.ab", "mg.tgz.ac"],
        ["mg.001", "mg.002", "mg.003"],
        ["mg.part-00", "mg.part-01", "mg.part-02"],
        ["xaa", "xab", "xac"],
    ] {
        let desk = Desk::new();
        let parts: Vec<_> =
            names.iter().zip(thirds(&bytes)).map(|(name, part)| desk.put(name, part)).collect();
        assert_same(names[1], &mut analyze(&parts[1]));
        assert_same("all the parts", analyze(&parts[0]).args(&parts[1..]));
        assert_same("their folder", &mut analyze(&desk.path("")));
    }
}

#[test]
fn numbered_archives_are_not_parts() {
    let desk = Desk::new();
    desk.put("mg-02", &tgz(&one("namespaces/a/core/pods.yaml", b"broken: [".to_vec())));
    assert_same("the first alone", &mut analyze(&desk.put("mg-01", &tgz(&files()))));
}

#[test]
fn a_folder_or_a_pipe_on_any_number_of_threads() {
    let (desk, files) = (Desk::new(), files());
    let folder = desk.put_folder("bundle", &files);
    for threads in ["1", "7"] {
        assert_same("folder", analyze(&folder).args(["--threads", threads]));
    }
    assert_same("piped tar.gz", analyze("-".as_ref()).write_stdin(tgz(&files)));
    assert_same("piped zip", analyze("-".as_ref()).write_stdin(streamed_zip(&files)));
}

#[test]
fn a_file_larger_than_the_queue_streams_through() {
    let line =
        "2024-01-02T03:04:05.000000000Z I0102 03:04:05.000000 1 main.go:1] served a request\n";
    let log = line.repeat(120_000).into_bytes();
    let size = log.len() as u64;
    let desk = Desk::new();
    let logged = |files: &Files| {
        report(analyze(&desk.put("mg.tar", &tar(files))).args(["--threads", "1"]))["read"]["log_bytes"].as_u64().unwrap()
    };
    assert_eq!(
        logged(&[one("namespaces/a/pods/b/c/c/logs/current.log", log), files()].concat()),
        logged(&files()) + size
    );
}

//! `mgtriage extract`

use itertools::Itertools;
use tar::EntryType;

use super::pack::*;
use super::*;

fn extract(input: &Path, folder: &Path) -> assert_cmd::Command {
    let mut command = mgtriage();
    command.arg("extract").arg(input).arg(folder);
    command
}

/// Everything below a folder, none of which may be a link.
fn on_disk(folder: &Path) -> Files {
    let entries = walkdir::WalkDir::new(folder)
        .into_iter()
        .map(Result::unwrap)
        .filter(|entry| !entry.file_type().is_dir());
    let file = |entry: walkdir::DirEntry| {
        assert!(entry.file_type().is_file(), "{entry:?}");
        let path = entry.path().strip_prefix(folder).unwrap().to_str().unwrap().replace('\\', "/");
        (path, std::fs::read(entry.path()).unwrap())
    };
    entries.map(file).sorted().collect()
}

#[test]
fn wrappers_become_folders_and_payload_stays_as_it_is() {
    let desk = Desk::new();
    let payload = [
        one("nodes/a/sysinfo.tgz", tgz(&one("x", vec![1]))),
        one("nodes/a/a_logs_kubelet.gz", gzip(b"line\n")),
    ];
    let files = [files(), payload.concat()].concat();
    let input = desk.put("case.zip", &streamed_zip(&one("mg.tgz", tgz(&files))));
    extract(&input, &desk.path("new/out")).assert().success();
    assert!(on_disk(&desk.path("new/out/mg.tgz")) == files.into_iter().sorted().collect_vec());
    assert_eq!(
        report(&mut analyze(&desk.path("new/out")))["findings"],
        report(&mut analyze(&input))["findings"]
    );
}

#[test]
fn nothing_is_written_outside() {
    let desk = Desk::new();
    let mut builder = builder(&one("kept", b"kept".to_vec()));
    for name in ["../escaped", desk.path("escaped").to_str().unwrap(), "a/../../escaped"] {
        let mut header = header(EntryType::Regular, 1);
        header.as_old_mut().name[..name.len()].copy_from_slice(name.as_bytes());
        header.set_cksum();
        builder.append(&header, &b"x"[..]).unwrap();
    }
    builder.append_link(&mut header(EntryType::Symlink, 0), "up", "..").unwrap();
    builder.append_data(&mut header(EntryType::Regular, 1), "up/through", &b"x"[..]).unwrap();
    builder.append_link(&mut header(EntryType::Link, 0), "copy", "kept").unwrap();
    builder.append_data(&mut header(EntryType::Regular, 5), "kept", &b"later"[..]).unwrap();
    let run = extract("-".as_ref(), &desk.path("piped"))
        .write_stdin(tar(&one("a", vec![b'a'])))
        .assert()
        .success();
    run.stderr(predicates::str::contains("unpacked 1 file "));

    let input = desk.put("in.tar", &builder.into_inner().unwrap());
    let said = String::from_utf8(
        extract(&input, &desk.path("out")).assert().success().get_output().stderr.clone(),
    )
    .unwrap();
    assert_eq!(said.matches("warning:").count(), 5, "{said}");
    let written = on_disk(&desk.path(""));
    assert_eq!(
        written.iter().map(|(path, _)| path).collect_vec(),
        ["in.tar", "out/copy", "out/kept", "out/up/through", "piped/a"]
    );
    assert_eq!((&written[1].1[..], &written[2].1[..]), (&b"kept"[..], &b"kept"[..]));
}

#[test]
fn nothing_is_overwritten() {
    let desk = Desk::new();
    let input = desk.put("in/mg.tar", &tar(&one("a", b"new".to_vec())));
    desk.put("taken/a", b"old");
    assert!(refusal(&mut extract(&input, &desk.path("taken"))).contains("not an empty folder"));
    assert!(
        refusal(&mut extract(&desk.path("in"), &desk.path("in/out"))).contains("inside the input")
    );
    assert_eq!(on_disk(&desk.path("taken")), one("a", b"old".to_vec()));

    std::fs::create_dir(desk.path("empty")).unwrap();
    extract(&input, &desk.path("empty")).assert().success();
    assert_eq!(on_disk(&desk.path("empty")), one("a", b"new".to_vec()));
}

#[test]
fn a_failure_leaves_nothing() {
    let desk = Desk::new();
    let bomb = tgz(&[files(), one("zeros", vec![0; 4 << 20])].concat());
    refusal(
        extract("-".as_ref(), &desk.path("out")).args(["--max-expansion", "2M"]).write_stdin(bomb),
    );
    refusal(extract("-".as_ref(), &desk.path("out")).write_stdin("<html>Log in</html>"));
    assert_eq!(desk.path("").read_dir().unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
fn an_interruption_leaves_nothing_that_looks_whole() {
    for signal in ["INT", "TERM"] {
        assert_eq!(interrupted_by(signal).path("").read_dir().unwrap().count(), 0, "{signal}");
    }
    let left = on_disk(&interrupted_by("KILL").path(""));
    assert!(left.iter().any(|(path, _)| path.ends_with("mgtriage-incomplete.txt")));
}

#[cfg(unix)]
fn interrupted_by(signal: &str) -> Desk {
    use std::io::Write;
    use std::process::{Command, Stdio};

    let desk = Desk::new();
    let mut command = Command::new(env!("CARGO_BIN_EXE_mgtriage"));
    let mut child = command
        .args(["extract", "-"])
        .arg(desk.path("out"))
        .stdin(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let archive = tar(&one("big", vec![b'x'; 4 << 20]));
    let (start, rest) = archive.split_at(2 << 20);
    // No pipe holds this much, so once it is written the unpacking is under way.
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(start).unwrap();
    assert!(
        Command::new("sh")
            .arg("-c")
            .arg(format!("kill -{signal} {}", child.id()))
            .status()
            .unwrap()
            .success()
    );
    // The handler runs on a thread of its own, so the input trickles on until it has been heard.
    for piece in rest.chunks(8 << 10) {
        if stdin.write_all(piece).is_err() {
            break;
        }
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    drop(stdin);
    assert!(!child.wait().unwrap().success());
    desk
}

#[cfg(unix)]
#[test]
fn a_disk_that_takes_no_more_leaves_nothing() {
    let desk = Desk::new();
    let archive = tgz(&[files(), one("big", vec![b'x'; 4 << 20])].concat());
    // A limit on the size of files fails a write as a full disk does, and needs no privilege.
    let mut limited = assert_cmd::Command::new("sh");
    limited.args(["-c", r#"trap '' XFSZ; ulimit -f 2048; exec "$0" extract - "$1""#]);
    limited.arg(env!("CARGO_BIN_EXE_mgtriage")).arg(desk.path("out")).write_stdin(archive);
    assert!(refusal(&mut limited).contains("make room"));
    assert_eq!(desk.path("").read_dir().unwrap().count(), 0);
}

#[test]
fn what_is_salvaged_from_a_damaged_archive_does_not_pass_for_whole() {
    let whole = tgz(&files());
    let mut altered = whole.clone();
    altered[whole.len() - 8] ^= 0xff;
    for (bytes, cause) in
        [(&whole[..whole.len() / 2], "is cut short"), (&altered, "fails its checksum")]
    {
        let desk = Desk::new();
        extract(&desk.put("mg.tgz", bytes), &desk.path("out")).assert().success();
        let said = warnings(&report(&mut analyze(&desk.path("out"))));
        assert!(said[0].contains(&format!("from a damaged input: mg.tgz {cause}")), "{said:?}");
    }
}

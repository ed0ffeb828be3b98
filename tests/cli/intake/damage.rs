//! Damage is named and the rest is read. What is unusable is turned down with its cause.

use zip::write::SimpleFileOptions;

use super::pack::*;
use super::*;

fn objects(report: &Value) -> u64 {
    report["read"]["objects"].as_u64().unwrap()
}

#[test]
fn a_cut_archive_gives_what_came_before_and_no_finding_about_the_rest() {
    let file = std::fs::File::open(crate::support::sample("healthy")).unwrap();
    let mut healthy = Vec::new();
    std::io::copy(&mut flate2::read::GzDecoder::new(file), &mut healthy).unwrap();
    let desk = Desk::new();
    let whole = objects(&report(&mut analyze(&desk.put("whole", &healthy))));
    for tenths in 2..9 {
        let report =
            report(&mut analyze(&desk.put("cut.tar", &healthy[..healthy.len() * tenths / 10])));
        assert!(
            warnings(&report)[0].starts_with("cut.tar is cut short after"),
            "{:?}",
            warnings(&report)
        );
        assert!((1..whole).contains(&objects(&report)));
        assert!(
            report["findings"]
                .as_array()
                .unwrap()
                .iter()
                .all(|finding| finding["severity"] == "info"),
            "{report:#}"
        );
    }
}

#[test]
fn each_kind_of_damage_is_named_first() {
    let (desk, files) = (Desk::new(), files());
    let (tar, tgz) = (tar(&files), tgz(&files));
    let most = |bytes: &[u8]| bytes[..bytes.len() * 2 / 3].to_vec();
    let mut bad_checksum = tgz.clone();
    bad_checksum[tgz.len() - 8] ^= 0xff;
    let last_entry =
        tar.len() - 1024 - super::pack::tar(&files[files.len() - 1..].to_vec()).len() + 1024;
    let mut overwritten = tar.clone();
    overwritten[last_entry..last_entry + 512].fill(b'x');
    for (name, bytes, cause) in [
        ("a.tar.gz", most(&tgz), "is cut short"),
        ("a.tar.xz", most(&liblzma::encode_all(&tar[..], 0).unwrap()), "is cut short"),
        ("a.zip", most(&zip(&files, SimpleFileOptions::default())), "is cut short"),
        ("macos.zip", most(&streamed_zip(&files)), "is cut short"),
        ("between-entries.tar", tar[..last_entry].to_vec(), "is cut short"),
        ("overwritten.tar", overwritten, "is corrupt"),
        ("checksum.tar.gz", bad_checksum, "fails its checksum"),
        ("mg.tar.gz.001", most(&tgz), "lacks its part mg.tar.gz.002"),
    ] {
        let report = report(&mut analyze(&desk.put(name, &bytes)));
        assert!(
            warnings(&report)[0].starts_with(&format!("{name} {cause}")),
            "{:?}",
            warnings(&report)
        );
        assert!(objects(&report) > 10, "{name}");
    }
}

#[test]
fn a_garbled_item_is_named_in_a_list_that_was_added_to_a_gather() {
    let (desk, files) = (Desk::new(), files());
    let root = files.iter().find_map(|(path, _)| Some(path.split_once("/namespaces/")?.0)).unwrap();
    let list = "apiVersion: v1\nitems:\n- {apiVersion: v1, kind: Pod, metadata: {name: a, uid: a}}\n- xxxx\nkind: List\n";
    let added = one(&format!("{root}/added.yaml"), list.into());
    let said = warnings(&report(&mut analyze(&desk.put("mg.tar", &tar(&[files, added].concat())))));
    assert!(matches!(&said[..], [only] if only.contains("added.yaml lists something")), "{said:?}");
}

#[test]
fn links_cannot_be_followed_in_a_pipe() {
    let piped = [
        tar(&files()),
        linked(&one("namespaces/a/core/pods.yaml", Vec::new()), tar::EntryType::Link),
    ]
    .concat();
    assert!(
        warnings(&report(analyze("-".as_ref()).write_stdin(piped)))[0]
            .contains("give the archive as a file")
    );
}

#[cfg(unix)]
#[test]
fn a_link_does_not_lead_out_of_a_folder() {
    let desk = Desk::new();
    let folder = desk.put_folder("bundle", &files());
    let clean = objects(&report(&mut analyze(&folder)));
    let private = desk
        .put("private.yaml", b"apiVersion: v1\nkind: Secret\nmetadata:\n  name: mine\n  uid: a\n");
    std::os::unix::fs::symlink(private, folder.join("link.yaml")).unwrap();
    std::os::unix::fs::symlink(".", folder.join("loop")).unwrap();
    let report = report(&mut analyze(&folder));
    assert_eq!(objects(&report), clean);
    assert!(matches!(&warnings(&report)[..], [only] if only.starts_with("link.yaml was skipped")));
}

#[test]
fn a_refusal_names_the_cause() {
    let desk = Desk::new();
    let mut encrypted = zip(&one("a.yaml", b"a".to_vec()), SimpleFileOptions::default());
    let index = encrypted.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    (encrypted[6], encrypted[index + 8]) = (1, 1);
    for (bytes, cause) in [
        (Vec::new(), "is empty"),
        (gzip(&[0; 1024]), "holds no files"),
        (b"<!DOCTYPE html>\n<title>Log in</title>".to_vec(), "sign in"),
        (b"<Error><Code>AccessDenied</Code></Error>".to_vec(), "download it again"),
        (br#"{"message": "Unauthorized"}"#.to_vec(), "download it again"),
        (b"7z\xbc\xaf\x27\x1c\0\x04".to_vec(), "7z archive"),
        (tgz(&one("mg.rar", b"Rar!\x1a\x07\x01\0".to_vec())), "rar archive"),
        (encrypted, "encrypted zip"),
        (tgz(&files())[999..].to_vec(), "later part of a split archive"),
        (tgz(&one("sosreport-a/sos_commands/x/y", b"y".to_vec())), "sosreport"),
        (tgz(&one("notes.txt", b"hello".to_vec())), "no cluster data"),
        (b"Error from server (Forbidden): no\n".to_vec(), "Forbidden"),
    ] {
        let said = refusal(&mut analyze(&desk.put("mg.tar.gz", &bytes)));
        assert!(said.contains(cause), "{said}");
    }
    assert!(refusal(&mut analyze(&desk.path("nowhere"))).contains("does not exist"));
}

#[test]
fn packaging_limits_name_their_flag_and_yield_to_it() {
    let desk = Desk::new();
    let nested =
        desk.put("nested", &(0..5).fold(tgz(&files()), |inner, _| tgz(&one("inner", inner))));
    assert!(refusal(&mut analyze(&nested)).contains("--max-nesting"));
    assert_eq!(warnings(&report(analyze(&nested).args(["--max-nesting", "12"]))), [""; 0]);

    let log =
        one("namespaces/a/pods/b/c/c/logs/current.log.gz", gzip(&[b'\n'; 1 << 16]).repeat(64));
    let bomb = desk.put("bomb", &tar(&[files(), log].concat()));
    assert!(refusal(analyze(&bomb).args(["--max-expansion", "1M"])).contains("--max-expansion"));
}

#[test]
fn content_limits_name_their_flag_and_cost_one_file() {
    let desk = Desk::new();
    let object =
        |spec: &str| format!("apiVersion: v1\nkind: Pod\nmetadata:\n  name: b\nspec: {spec}\n");
    let (pod, log) = ("namespaces/a/core/pods/b.yaml", "namespaces/a/pods/b/c/c/logs/current.log");
    for (path, text, flag, low) in [
        (log, "x".repeat(70_000), "--max-line", "64K"),
        (pod, object(&"x".repeat(600_000)), "--max-document", "512K"),
        (pod, object(&format!("{}{}", "[".repeat(70), "]".repeat(70))), "--max-depth", "60"),
        (pod, object("{a: &a [1, 2, 3], b: [*a, *a, *a]}"), "--max-alias-nodes", "5"),
    ] {
        let bundle = desk.put("mg.tar", &tar(&[files(), one(path, text.into())].concat()));
        assert_eq!(warnings(&report(&mut analyze(&bundle))), [""; 0]);
        let said = warnings(&report(analyze(&bundle).args([flag, low])));
        assert!(
            matches!(&said[..], [only] if only.starts_with(path) && only.contains(flag)),
            "{said:?}"
        );
    }
}

#[test]
fn no_corruption_makes_it_crash() {
    let (desk, mut random) = (Desk::new(), fastrand::Rng::with_seed(7));
    let few = files()[..12].to_vec();
    for archive in [linked(&few, tar::EntryType::Symlink), tgz(&few), streamed_zip(&few)] {
        for _ in 0..12 {
            let mut bytes = archive.clone();
            (0..4).for_each(|_| bytes[random.usize(..archive.len())] = random.u8(..));
            let output = mgtriage()
                .arg("extract")
                .arg(desk.put("mg", &bytes))
                .arg(Desk::new().path("out"))
                .output()
                .unwrap();
            assert!(matches!(output.status.code(), Some(0 | 2)), "{output:?}");
        }
    }
}

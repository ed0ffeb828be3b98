use std::io::Read;

use super::report;
use crate::support::sample;

fn entries(name: &str) -> Vec<(std::path::PathBuf, Vec<u8>)> {
    let file = std::fs::File::open(sample(name)).unwrap();
    let mut archive = tar::Archive::new(flate2::read::GzDecoder::new(file));
    let entries = archive.entries().unwrap().map(Result::unwrap);
    entries
        .filter(|entry| entry.header().entry_type().is_file())
        .map(|mut entry| {
            let mut bytes = Vec::new();
            entry.read_to_end(&mut bytes).unwrap();
            (entry.path().unwrap().into_owned(), bytes)
        })
        .collect()
}

#[test]
fn entry_order_and_thread_count_change_nothing() {
    let desk = tempfile::tempdir().unwrap();
    for name in ["expired-kubelet-certs", "cr-breaks-schema", "catalog-crash"] {
        let (expected, mut entries) = (report(&[&sample(name)], &[]), entries(name));
        for seed in 0..4 {
            let mut random = fastrand::Rng::with_seed(seed);
            random.shuffle(&mut entries);
            let mut builder = tar::Builder::new(Vec::new());
            for (path, bytes) in &entries {
                let mut header = tar::Header::new_gnu();
                header.set_size(bytes.len() as u64);
                builder.append_data(&mut header, path, &bytes[..]).unwrap();
            }
            let shuffled = desk.path().join("shuffled.tar");
            std::fs::write(&shuffled, builder.into_inner().unwrap()).unwrap();
            let threads = random.usize(1..=8).to_string();
            let actual = report(&[&shuffled], &["--threads", &threads]);
            assert_eq!(actual, expected, "{name}, seed {seed}, {threads} threads");
        }
    }
}

use std::io::Read;

use mgtriage::{Format, Triage};
use rayon::prelude::*;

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

/// Callers that fill a pool leave none of its threads to read their files.
#[test]
fn a_program_may_diagnose_on_every_thread_of_its_pool() {
    let (triage, inputs) = (Triage::new().unwrap(), [sample("catalog-crash")]);
    let diagnose = |_| triage.diagnose(&inputs).unwrap().render(Format::Json).unwrap();
    let expected = vec![diagnose(0); 4];
    let all_at_once = || (0..4).into_par_iter().map(diagnose).collect::<Vec<_>>();
    assert_eq!(all_at_once(), expected, "the global pool");
    for threads in [1, 2] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        assert_eq!(pool.install(all_at_once), expected, "{threads} threads");
    }
}

//! Times the whole diagnosis against simpler jobs on the same input, and prints the ratios.
//!
//! `cargo bench --bench speed` runs every `Part`, and `cargo bench --bench speed -- big` runs one. A `race` runs its
//! `Contender`s in turn, round after round, so that a noisy moment falls on all alike. `cluster` makes the inputs.

mod archive;
mod audit;
mod cluster;
mod growth;
mod logs;
mod race;
mod rivals;
mod templates;

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{Parser, ValueEnum};
use indicatif::HumanBytes;

use cluster::Size;
use race::{Contender, race};

const MGTRIAGE: &str = env!("CARGO_BIN_EXE_mgtriage");
const REPOSITORY: &str = env!("CARGO_MANIFEST_DIR");

#[derive(Parser)]
struct Arguments {
    /// The parts to run [default: all]
    parts: Vec<Part>,
    /// A must-gather to use for `bundle`, `folder` and `rivals` [default: the real 4.18 one if present, else a generated one]
    #[arg(long, value_name = "ARCHIVE")]
    bundle: Option<PathBuf>,
    /// Nodes in the big cluster, with which its pods, events and copied CSVs scale
    #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u16).range(3..))]
    nodes: u16,
    /// GiB of logs in the big cluster
    #[arg(long, default_value_t = 10.0)]
    log_gib: f64,
    /// GiB of audit logs, before compression
    #[arg(long, default_value_t = 2.0)]
    audit_gib: f64,
    /// Objects of a kind, before they grow tenfold
    #[arg(long, default_value_t = 1000)]
    objects: u64,
    /// Only write the big cluster to this file, for profiling
    #[arg(long, value_name = "FILE")]
    write_big: Option<PathBuf>,
    /// The binary to time [default: this checkout's]
    #[arg(long, value_name = "FILE", default_value = MGTRIAGE, hide_default_value = true)]
    binary: PathBuf,
    /// This program is also the bare inflate that it compares with.
    #[arg(long, hide = true)]
    inflate: Option<PathBuf>,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    /// Start to exit on a sample, with all rules loaded
    Sample,
    /// A tar.gz, against gzip -t, tar -xzf and a bare inflate
    Bundle,
    /// The same bundle as a folder, on one thread and on all
    Folder,
    /// The same folder, against o-must-gather and camgi
    Rivals,
    /// 500 nodes, 30,000 pods, 200,000 events, 20,000 copied CSVs and 10 GiB of logs
    Big,
    /// `audit` on 2 GiB of audit logs, against zcat | jq
    Audit,
    /// Each kind of object grown tenfold, healthy and failing
    Growth,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    if let Some(file) = &arguments.inflate {
        return Ok(inflate(file)?);
    }
    let big = Size::big(arguments.nodes.into(), (arguments.log_gib * f64::from(1 << 30)) as u64);
    if let Some(file) = &arguments.write_big {
        return cluster::write(file, big).map(drop);
    }
    let scratch = tempfile::tempdir()?;
    let bench = Bench { arguments: &arguments, scratch: scratch.path() };
    let parts = if arguments.parts.is_empty() { Part::value_variants() } else { &arguments.parts };
    println!(
        "{} cores. Each figure is the best of alternating runs.",
        std::thread::available_parallelism()?
    );
    parts.iter().try_for_each(|part| match part {
        Part::Sample => bench.sample(),
        Part::Bundle => bench.bundle(),
        Part::Folder => bench.folder(),
        Part::Rivals => bench.rivals(),
        Part::Big => bench.big(big),
        Part::Audit => bench.audit(),
        Part::Growth => growth::measure(&arguments.binary, bench.scratch, arguments.objects),
    })
}

struct Bench<'a> {
    arguments: &'a Arguments,
    scratch: &'a Path,
}

impl Bench<'_> {
    fn sample(&self) -> Result<()> {
        println!("\nA sample");
        race(
            20,
            &[self
                .analyze("mgtriage", &Path::new(REPOSITORY).join("samples/catalog-crash.tar.gz"))],
        )
    }

    fn bundle(&self) -> Result<()> {
        let (archive, _) = self.ordinary_bundle()?;
        let unpacked = self.scratch.join("unpacked");
        println!("\nThe bundle as a tar.gz of {}", HumanBytes(archive.metadata()?.len()));
        let untar = Contender::new("tar -xzf", "tar")
            .arg("-xzf")
            .arg(&archive)
            .arg("-C")
            .arg(&unpacked)
            .emptying(&unpacked);
        race(
            7,
            &[gzip_test(&archive), self.analyze("mgtriage", &archive), bare_inflate(&archive)?],
        )?;
        // Apart, since the kernel's work on what tar wrote would slow the next in turn.
        race(7, &[gzip_test(&archive), untar])
    }

    fn folder(&self) -> Result<()> {
        let (_, folder) = self.ordinary_bundle()?;
        println!("\nThe bundle as a folder");
        race(
            7,
            &[
                self.analyze("mgtriage --threads 1", &folder).arg("--threads=1"),
                self.analyze("mgtriage", &folder),
            ],
        )
    }

    fn rivals(&self) -> Result<()> {
        let (_, folder) = self.ordinary_bundle()?;
        let rivals = rivals::installed(&folder, self.scratch);
        println!("\nThe bundle as a folder, which is all that the others read");
        let get_pods = Contender::new("mgtriage get pods -A", &self.arguments.binary)
            .arg("get")
            .arg("pods")
            .arg("-A")
            .arg("--bundle")
            .arg(&folder);
        race(
            3,
            &[self.analyze("mgtriage", &folder), get_pods]
                .into_iter()
                .chain(rivals)
                .collect::<Vec<_>>(),
        )
    }

    fn big(&self, size: Size) -> Result<()> {
        let archive = self.scratch.join("big.tar.gz");
        let tar_bytes = cluster::write(&archive, size)?;
        println!(
            "\nThe big cluster: {} as a tar.gz of {}",
            HumanBytes(tar_bytes),
            HumanBytes(archive.metadata()?.len())
        );
        let report = self.scratch.join("report.txt");
        let analyze = Contender::new("mgtriage", &self.arguments.binary)
            .arg("analyze")
            .arg(&archive)
            .arg("-o")
            .arg(&report);
        race(2, &[gzip_test(&archive), analyze, bare_inflate(&archive)?])?;
        println!("Its report has {} lines.", std::fs::read_to_string(report)?.lines().count());
        Ok(std::fs::remove_file(archive)?)
    }

    fn audit(&self) -> Result<()> {
        let (folder, bytes) =
            (self.scratch.join("audit"), (self.arguments.audit_gib * f64::from(1 << 30)) as u64);
        audit::write(&folder, bytes)?;
        println!("\n{} of audit logs", HumanBytes(bytes));
        let ours = |name, words: [&str; 2]| {
            let audit = Contender::new(name, &self.arguments.binary).arg("audit");
            audit.arg(words[0]).arg(words[1]).arg("--bundle").arg(&folder)
        };
        let script = r#"zcat "$0"/audit_logs/*/*.gz | jq -c 'select(.verb == "delete" and .objectRef.resource == "secrets")'"#;
        race(
            1,
            &[
                Contender::new("zcat | jq: deleted secrets", "sh")
                    .arg("-c")
                    .arg(script)
                    .arg(&folder),
                ours("audit: deleted secrets", ["secrets", "--verb=delete"]),
                ours("audit --top user", ["--top", "user"]),
                ours("audit: list every request", ["-o", "wide"]),
            ],
        )?;
        Ok(std::fs::remove_dir_all(folder)?)
    }

    fn analyze(&self, name: &str, input: &Path) -> Contender {
        Contender::new(name, &self.arguments.binary).arg("analyze").arg(input).arg("--format=json")
    }

    /// One bundle as a tar.gz and as a folder, made on first use.
    fn ordinary_bundle(&self) -> Result<(PathBuf, PathBuf)> {
        let (archive, folder) = (self.scratch.join("bundle.tar.gz"), self.scratch.join("bundle"));
        if !folder.exists() {
            let real = Path::new(REPOSITORY).join("../shared/bundles/gcp-4.18-mid-rollout.tar.xz");
            let source = match self.arguments.bundle.clone().or(real.exists().then_some(real)) {
                Some(source) => source,
                None => cluster::write(&archive, Size::SMALL).map(|_| archive.clone())?,
            };
            let name = if source == archive {
                "generated".into()
            } else {
                source.file_name().unwrap_or_default().to_string_lossy()
            };
            println!("\nThe bundle is {name}.");
            Contender::new("extract", &self.arguments.binary)
                .arg("extract")
                .arg(&source)
                .arg(&folder)
                .run()?;
            // As a customer would pack it, whatever it came as.
            Contender::new("tar", "tar")
                .arg("-czf")
                .arg(&archive)
                .arg("-C")
                .arg(&folder)
                .arg(".")
                .run()?;
        }
        Ok((archive, folder))
    }
}

fn gzip_test(archive: &Path) -> Contender {
    Contender::new("gzip -t", "gzip").arg("-t").arg(archive)
}

fn bare_inflate(archive: &Path) -> Result<Contender> {
    let this = std::env::current_exe().context("cannot find this program")?;
    Ok(Contender::new("bare inflate", this).arg("--inflate").arg(archive))
}

/// The floor for any reader of a tar.gz.
fn inflate(file: &Path) -> io::Result<()> {
    let mut block = vec![0; 256 << 10];
    let mut decoder = flate2::bufread::MultiGzDecoder::new(BufReader::with_capacity(
        block.len(),
        File::open(file)?,
    ));
    while decoder.read(&mut block)? > 0 {}
    Ok(())
}

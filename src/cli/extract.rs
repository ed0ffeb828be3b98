//! `mgtriage extract`

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};

use indicatif::{HumanBytes, HumanCount};

use super::output::{self, ReadProgress};
use crate::index::{self, PackagingOptions};

#[derive(clap::Args)]
pub(super) struct Args {
    /// An archive, the first of its parts, a folder that holds one, or - for standard input
    bundle: PathBuf,
    /// A new or empty folder
    dir: PathBuf,
    #[command(flatten)]
    packaging: PackagingOptions,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let unpacked = {
        let (bar, cancelled) = (ReadProgress::new(), cancelled_by_ctrl_c()?);
        let progress = |done, total| bar.report(done, total);
        index::unpack(&args.bundle, &args.dir, &args.packaging, Some(&progress), cancelled)?
    };
    for warning in &unpacked.warnings {
        output::warn(&format!("warning: {warning}"));
    }
    let files = if unpacked.files == 1 { "file" } else { "files" };
    output::warn(&format!(
        "unpacked {} {files} ({}) into {}",
        HumanCount(unpacked.files),
        HumanBytes(unpacked.bytes),
        args.dir.display()
    ));
    Ok(ExitCode::SUCCESS)
}

pub(super) fn cancelled_by_ctrl_c() -> anyhow::Result<&'static AtomicBool> {
    static CANCELLED: AtomicBool = AtomicBool::new(false);
    // The first Ctrl-C lets the unfinished folder be removed. A second is for a read that never returns.
    ctrlc::set_handler(|| {
        if CANCELLED.swap(true, Ordering::Relaxed) {
            std::process::exit(130);
        }
    })?;
    Ok(&CANCELLED)
}

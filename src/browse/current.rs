//! `use` and `project`: choosing the bundle and the namespace.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, ensure};
use itertools::Itertools;

use super::lookup::check_namespace;
use super::time::stamp;
use super::{Bundle, Screen, Settings};
use crate::cluster::Kind;
use crate::index::{OpenError, ReadOptions};
use crate::triage::cache;

/// The cache only saves time, so a part that cannot go into it is no failure.
pub(crate) fn unpack(
    parts: &[PathBuf],
    options: &ReadOptions,
    cancelled: &AtomicBool,
    screen: &mut Screen,
) -> Result<()> {
    for part in parts {
        let outcome = cache::add(part, &options.packaging, cancelled);
        ensure!(!cancelled.load(Ordering::Relaxed), "interrupted, so nothing was kept");
        match outcome {
            // Reading the input gives the same refusal.
            Err(error) if matches!(error.downcast_ref(), Some(OpenError::Unusable(_))) => {}
            Err(error) => {
                screen.note(format_args!("{} is not cached: {error:#}", part.display()))?
            }
            Ok(()) => {}
        }
    }
    Ok(())
}

pub(crate) fn choose(parts: &[PathBuf], options: &ReadOptions, screen: &mut Screen) -> Result<()> {
    ensure!(
        !parts.iter().any(|part| part == Path::new("-")),
        "standard input can be read only once; save it to a file"
    );
    let cluster = Bundle::new(parts, options)?.read_kinds(&[Kind::INFRASTRUCTURE], None)?;
    screen.warn(&cluster.warnings)?;
    let mut settings = Settings::load()?;
    settings.bundle = parts.iter().map(std::path::absolute).try_collect()?;
    settings.cluster = options.cluster.clone();
    settings.save()?;

    let version = cluster.version().map(|version| format!("OpenShift {version}"));
    let gathered = cluster.now().map(|now| format!("gathered {}", stamp(now)));
    let facts = [Some(names(parts)), version, cluster.platform(), gathered]
        .into_iter()
        .flatten()
        .join(" · ");
    screen.print(format_args!("Using {facts}\n"))?;
    if override_path().is_some() {
        screen.note("In this terminal, MGTRIAGE_BUNDLE is set and overrides it.")?;
    }
    Ok(())
}

pub(crate) fn show(screen: &mut Screen) -> Result<()> {
    let settings = Settings::load()?;
    let parts = override_path().map_or_else(|| settings.bundle.clone(), |path| vec![path.into()]);
    ensure!(!parts.is_empty(), "no bundle is in use; run `mgtriage use BUNDLE`");
    Ok(screen.print(format_args!(
        "Using {}, project \"{}\"\n",
        names(&parts),
        settings.project(&parts)
    ))?)
}

fn override_path() -> Option<OsString> {
    std::env::var_os("MGTRIAGE_BUNDLE").filter(|path| !path.is_empty())
}

fn names(parts: &[PathBuf]) -> String {
    parts.iter().map(|part| part.display()).join(" + ")
}

pub(crate) fn choose_project(bundle: &Bundle, parts: &[PathBuf], namespace: &str) -> Result<()> {
    check_namespace(&*bundle.read_kinds(&[], Some(namespace))?, namespace)
        .or_else(|_| check_namespace(&*bundle.read_objects()?, namespace))?;
    let mut settings = Settings::load()?;
    settings.set_project(parts, namespace);
    settings.save()
}

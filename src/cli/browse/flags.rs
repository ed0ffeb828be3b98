//! Flags that several commands have.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantNames;

use crate::browse::get::Output;
use crate::browse::logs::Lines;
use crate::browse::{Bundle, Settings};
use crate::cli::paths;
use crate::index::ReadOptions;
use crate::logs::Level;
use crate::model::history::{Times, When};

#[derive(clap::Args)]
pub(crate) struct BundleFlags {
    /// The bundle to look at, instead of the one in use; repeat it for several parts of one cluster
    #[arg(long, env = "MGTRIAGE_BUNDLE", value_name = "BUNDLE", help_heading = "Reading")]
    pub bundle: Vec<OsString>,
    #[command(flatten)]
    pub options: ReadOptions,
}

impl BundleFlags {
    pub(crate) fn parts(&self) -> Result<Vec<PathBuf>> {
        let given = paths(&self.bundle);
        let parts = if given.is_empty() { Settings::load()?.bundle } else { given };
        ensure!(
            !parts.is_empty(),
            "no bundle is in use; run `mgtriage use BUNDLE`, or give --bundle"
        );
        Ok(parts)
    }

    /// With the cluster that `use` chose, if the bundle is the one in use.
    pub(crate) fn read_options(&self) -> Result<ReadOptions> {
        let mut options = self.options.clone();
        if paths(&self.bundle).is_empty() && options.cluster.is_none() {
            options.cluster = Settings::load()?.cluster;
        }
        Ok(options)
    }

    pub(super) fn open(&self) -> Result<Bundle> {
        Bundle::new(&self.parts()?, &self.read_options()?)
    }

    /// The namespace that was given, or else the bundle's default.
    pub(super) fn namespace(&self, given: Option<String>) -> Result<String> {
        given.map_or_else(|| Ok(Settings::load()?.project(&self.parts()?).to_owned()), Ok)
    }
}

/// For the commands that look in one namespace unless told otherwise, as `oc` does.
#[derive(clap::Args)]
pub(super) struct OneNamespace {
    /// The namespace [default: the one chosen with `project`]
    #[arg(short, long)]
    namespace: Option<String>,
    /// Look in every namespace
    #[arg(short = 'A', long)]
    all_namespaces: bool,
}

impl OneNamespace {
    pub(super) fn resolve(self, bundle: &BundleFlags) -> Result<Option<String>> {
        (!self.all_namespaces).then(|| bundle.namespace(self.namespace)).transpose()
    }
}

/// For the commands that look everywhere unless told otherwise.
#[derive(clap::Args)]
pub(super) struct AnyNamespace {
    /// Only this namespace [default: all]
    #[arg(short, long)]
    namespace: Option<String>,
    #[arg(short = 'A', long, hide = true)]
    all_namespaces: bool,
}

impl AnyNamespace {
    pub(super) fn get(&self) -> Option<&str> {
        self.namespace.as_deref().filter(|_| !self.all_namespaces)
    }
}

#[derive(clap::Args)]
pub(crate) struct TimeFlags {
    /// From this time in UTC (13:10, "2024-10-24 13:10"), or this long before the gather (15m, 2h)
    #[arg(long, alias = "since-time", value_name = "WHEN")]
    since: Option<When>,
    /// Up to this time, or up to this long before the gather
    #[arg(long, value_name = "WHEN")]
    until: Option<When>,
}

impl TimeFlags {
    pub(crate) fn get(&self) -> Times {
        Times { since: self.since, until: self.until }
    }
}

/// `-o` for the commands whose rows are not objects.
#[derive(clap::Args)]
pub(super) struct OutputFlag {
    /// wide, yaml, json or jsonpath=TEMPLATE
    #[arg(short, long, value_name = "FORMAT", value_parser = Output::parse)]
    output: Option<Output>,
}

impl OutputFlag {
    pub(super) fn get(self) -> Output {
        self.output.unwrap_or_default()
    }
}

#[derive(clap::Args)]
pub(super) struct LineFlags {
    /// Only the last N lines
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    tail: Option<i64>,
    #[command(flatten)]
    times: TimeFlags,
    /// Only lines of these levels: info, warning, error, fatal
    #[arg(long, value_name = "LEVELS", value_delimiter = ',', value_parser = level)]
    pub log_level: Vec<Level>,
    /// Only lines that match this regular expression
    #[arg(short, long, value_name = "PATTERN")]
    grep: Option<regex::bytes::Regex>,
}

impl LineFlags {
    pub(super) fn get(self) -> Lines {
        let tail = self.tail.and_then(|lines| lines.try_into().ok());
        Lines { times: self.times.get(), levels: self.log_level, pattern: self.grep, tail }
    }
}

pub(super) fn level(name: &str) -> Result<Level, &'static str> {
    match name {
        "info" => Ok(Level::Info),
        "warning" | "warn" => Ok(Level::Warning),
        "error" => Ok(Level::Error),
        "fatal" => Ok(Level::Fatal),
        _ => Err("the levels are info, warning, error and fatal"),
    }
}

/// For an enum of the library, which knows nothing of clap.
pub(super) fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantNames + std::str::FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.parse())
}

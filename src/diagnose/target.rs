//! The release that `--update-to` means, where it names only a minor version.

use semver::Version;

use crate::cluster::{Cluster, table};

const RELEASES: &str = include_str!("../../knowledge/data/releases.tsv");

pub(super) struct Target {
    pub version: String,
    /// Which release was assumed, and why.
    pub assumption: Option<String>,
}

impl Target {
    /// For `4.19`, the newest 4.19 that the cluster is offered, or else the newest that the tables know.
    pub(super) fn resolve(asked: &str, cluster: &Cluster) -> Self {
        let Ok(first) = Version::parse(&format!("{asked}.0")) else {
            return Self { version: asked.to_owned(), assumption: None };
        };
        let of_minor = |text: &str| {
            Version::parse(text)
                .ok()
                .filter(|version| (version.major, version.minor) == (first.major, first.minor))
        };
        let current = cluster.version().and_then(|version| of_minor(&version));
        let listed = |list: &str, field: &str| {
            let updates = cluster.cluster_version()?.get("status").get(list).items();
            updates.filter_map(|update| of_minor(&update.at(field).text())).max()
        };
        let known = table::rows(RELEASES).find_map(|[_, _, newest]| of_minor(newest));
        let next = current
            .as_ref()
            .map(|now| Version::new(now.major, now.minor, now.patch.saturating_add(1)));
        let candidates = [
            (listed("availableUpdates", "version"), "the newest that the cluster is offered"),
            (
                listed("conditionalUpdates", "release.version"),
                "the newest that the cluster is offered with known risks",
            ),
            (known, "the newest that mgtriage knows of"),
            (next, "the next after the present one"),
        ];
        let (version, reason) = candidates
            .into_iter()
            .find_map(|(version, reason)| {
                Some((version.filter(|to| Some(to) > current.as_ref())?, reason))
            })
            .unwrap_or((first, "as mgtriage knows of no later one"));
        let assumption = format!(
            "{asked} was taken to mean {version}, {reason}. Risks differ between releases, so check again with the one \
             that you will install."
        );
        Self { version: version.to_string(), assumption: Some(assumption) }
    }
}

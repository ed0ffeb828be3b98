//! A container's probes, held against those that a manifest, a CSV or a release asks for.

use itertools::Itertools;
use serde_json::json;

use super::Model;
use super::version::{Range, parse_tolerant};
use crate::cluster::{Object, table};
use crate::document::Node;

const RELEASE_PROBES: &str = include_str!("../../knowledge/data/release-probes.tsv");
const PROBES: [&str; 3] = ["livenessProbe", "readinessProbe", "startupProbe"];
/// With what the API server puts in where a field is absent or zero.
const TIMINGS: [(&str, i64); 5] = [
    ("initialDelaySeconds", 0),
    ("periodSeconds", 10),
    ("timeoutSeconds", 1),
    ("successThreshold", 1),
    ("failureThreshold", 3),
];

pub(crate) struct WantedProbe<'a> {
    name: &'static str,
    /// In the order of [`TIMINGS`].
    timings: [i64; 5],
    /// Missing for a probe from the table, which holds no handlers.
    source: Node<'a>,
}

pub(crate) struct ProbeDifference<'a> {
    pub probe: &'static str,
    pub change: ProbeChange,
    /// The nearest fields that exist on each side.
    pub live: Node<'a>,
    pub wanted: Node<'a>,
}

pub(crate) enum ProbeChange {
    Missing,
    Timing { field: &'static str, live: i64, wanted: i64 },
    Handler { field: &'static str, live: String, wanted: String },
}

/// The probes of a container in a manifest or a CSV.
pub(crate) fn probes_of(container: Node<'_>) -> Vec<WantedProbe<'_>> {
    let probes = PROBES.into_iter().map(|name| (name, container.get(name)));
    probes
        .filter(|(_, source)| source.exists())
        .map(|(name, source)| WantedProbe { name, timings: timings(source), source })
        .collect()
}

impl Model<'_> {
    /// The probes that the cluster's release is known to give this container.
    pub(crate) fn release_probes(
        &self,
        workload: &Object,
        container: &str,
    ) -> Vec<WantedProbe<'static>> {
        let rows = table::rows::<11>(RELEASE_PROBES)
            .filter(|row| row[2..5] == [workload.namespace(), workload.name(), container]);
        rows.filter_map(|[releases, built_from, _, _, _, probe, timings @ ..]| {
            let version = self.version()?;
            let applies = Range::parse(releases)?.contains(&parse_tolerant(&version)?)
                && (built_from.is_empty() || build_date(&version)? >= built_from);
            applies.then_some(WantedProbe {
                name: PROBES.into_iter().find(|name| *name == probe)?,
                timings: timings.map(|cell| cell.parse().unwrap_or_default()),
                source: Node::MISSING,
            })
        })
        .collect()
    }
}

/// The `2020-06-16` of a development build such as `4.6.0-0.ci-2020-06-16-010101`.
fn build_date(version: &str) -> Option<&str> {
    version.get(version.find("-20")? + 1..)?.get(..10)
}

/// A probe that only the live container has is no difference: nothing asks for its absence.
pub(crate) fn probe_differences<'a>(
    container: Node<'a>,
    wanted: &[WantedProbe<'a>],
) -> Vec<ProbeDifference<'a>> {
    let mut differences = Vec::new();
    for probe in wanted {
        let (live, source) = (container.get(probe.name), probe.source);
        let mut add = |change, live, wanted| {
            differences.push(ProbeDifference { probe: probe.name, change, live, wanted })
        };
        if !live.exists() {
            add(ProbeChange::Missing, live, source);
            continue;
        }
        for (((field, _), has), wants) in TIMINGS.into_iter().zip(timings(live)).zip(probe.timings)
        {
            if has != wants {
                let nearest = |probe: Node<'a>| {
                    if probe.get(field).exists() { probe.get(field) } else { probe }
                };
                add(
                    ProbeChange::Timing { field, live: has, wanted: wants },
                    nearest(live),
                    nearest(source),
                );
            }
        }
        for ((field, has), (_, wants)) in handler(live).into_iter().zip(handler(source)) {
            if source.exists() && has != wants {
                add(ProbeChange::Handler { field, live: has, wanted: wants }, live, source);
            }
        }
    }
    differences
}

/// The strategic merge patch that gives a workload's container the wanted timings.
pub(crate) fn timing_patch(container: &str, differences: &[ProbeDifference]) -> Option<String> {
    let mut patch = serde_json::Map::new();
    for difference in differences {
        if let ProbeChange::Timing { field, wanted, .. } = difference.change {
            patch.entry(difference.probe).or_insert(json!({}))[field] = wanted.into();
        }
    }
    (!patch.is_empty()).then(|| {
        patch.insert("name".into(), container.into());
        json!({"spec": {"template": {"spec": {"containers": [patch]}}}}).to_string()
    })
}

fn timings(probe: Node) -> [i64; 5] {
    TIMINGS.map(|(field, default)| {
        probe.get(field).as_i64().filter(|&value| value > 0).unwrap_or(default)
    })
}

fn handler(probe: Node) -> [(&'static str, String); 4] {
    let text = |paths: &[&str], default: &str| {
        let set = paths.iter().map(|path| probe.at(path).text()).find(|text| !text.is_empty());
        set.map_or(default.to_owned(), Into::into)
    };
    let command = probe.at("exec.command").items().map(Node::text).join(" ");
    [
        ("path", text(&["httpGet.path"], "/")),
        ("scheme", text(&["httpGet.scheme"], "HTTP")),
        ("port", text(&["httpGet.port", "tcpSocket.port", "grpc.port"], "none")),
        ("command", if command.is_empty() { "none".to_owned() } else { command }),
    ]
}

impl std::fmt::Display for ProbeDifference<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let probe = self.probe;
        match &self.change {
            ProbeChange::Missing => write!(f, "{probe} is missing"),
            ProbeChange::Timing { field, live, wanted } => {
                write!(f, "{probe}.{field} is {live}, not {wanted}")
            }
            ProbeChange::Handler { field, live, wanted } => {
                write!(f, "{probe}.{field} is {live}, not {wanted}")
            }
        }
    }
}

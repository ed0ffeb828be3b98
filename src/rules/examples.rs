//! A rule's tests, and the small bundle that each stands for.

use std::collections::BTreeMap;

use jiff::{SignedDuration, Timestamp};
use json_patch::merge;
use regex::bytes::Captures;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::{Class, Confidence, Mistake, Severity, Verdict, functions};
use crate::cluster::{Cluster, Coverage, Kind, parse_duration};
use crate::index::{Indexer, OpenError, ReadOptions, Selection};
use crate::logs::ScanPlan;

/// The end of every test's gather.
const NOW: Timestamp = Timestamp::constant(1_748_779_200, 0);

/// Why a test could not be made into a cluster.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ExampleError {
    #[error("name {key} as `{form}`")]
    Key { key: String, form: &'static str },
    #[error("{file}: {message}")]
    Damaged { file: String, message: String },
    #[error(transparent)]
    Mistake(#[from] Mistake),
    #[error(transparent)]
    Yaml(#[from] yaml_serde::Error),
    #[error(transparent)]
    Open(#[from] OpenError),
}

/// Small bundles, each read by the real loader.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Examples {
    /// What every test starts from.
    #[serde(default)]
    pub base: Example,
    /// Bundles on which the rule must fire.
    #[serde(default)]
    pub fires: Vec<Example>,
    /// Look-alikes on which it must not.
    #[serde(default)]
    pub silent: Vec<Example>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct Example {
    /// What the test shows.
    pub name: String,
    /// By `Kind namespace/name`. Each is a merge patch on the base's object; null removes it.
    objects: Map<String, Value>,
    /// By `namespace/pod/container`, with `/previous` for the run before.
    logs: BTreeMap<String, String>,
    /// By `node/unit`.
    journals: BTreeMap<String, String>,
    /// Each firing alert's labels, and optionally its `description` and `activeAt`.
    alerts: Option<Vec<Map<String, Value>>>,
    /// Any other file, by its path in the bundle.
    files: BTreeMap<String, String>,
    /// Count only what the test holds as collected, instead of everything.
    pub partial: bool,
    /// The version, for a rule with a verdict.
    pub update_to: Option<String>,

    /// Words that the finding's summary, evidence, remedy or links must hold.
    pub says: Vec<String>,
    /// The main subject, as `Kind namespace/name`.
    pub subject: Option<String>,
    pub severity: Option<Severity>,
    pub confidence: Option<Confidence>,
    pub verdict: Option<Verdict>,
    /// The finding's class, for a rule with `classify`.
    #[serde(rename = "is")]
    pub class: Option<Class>,
    /// What must be among the finding's effects when all rules run: rule ids, or subjects as `Kind namespace/name`.
    pub explains: Vec<String>,
    /// For a look-alike that shows another fault, the ids of the rules that find that one.
    pub instead: Vec<String>,
}

impl Example {
    /// The base with this test's changes, in which everything counts as collected unless the test is `partial`.
    pub(crate) fn cluster(&self, base: &Self, plan: &ScanPlan) -> Result<Cluster, ExampleError> {
        let mut cluster = self.fragment(base, plan)?;
        if !self.partial {
            cluster.coverage = Coverage::everything();
        }
        Ok(cluster)
    }

    /// The same, in which only what it holds counts as collected.
    pub(crate) fn fragment(&self, base: &Self, plan: &ScanPlan) -> Result<Cluster, ExampleError> {
        let indexer = Indexer {
            plan: Some(plan),
            selection: Selection::default(),
            options: &ReadOptions::default(),
            progress: None,
        };
        let cluster = indexer.read_files(self.bundle(base)?)?;
        match cluster.warnings.first() {
            Some(warning) => Err(ExampleError::Damaged {
                file: warning.file.to_string(),
                message: warning.message.to_string(),
            }),
            None => Ok(cluster),
        }
    }

    pub(crate) fn target<'e>(&'e self, base: &'e Self) -> Option<&'e str> {
        self.update_to.as_deref().or(base.update_to.as_deref())
    }

    /// The files of a must-gather that holds the base with this test's changes.
    fn bundle(&self, base: &Self) -> Result<Vec<(String, Vec<u8>)>, ExampleError> {
        let mut objects = Value::Object(base.objects.clone());
        merge(&mut objects, &Value::Object(self.objects.clone()));
        let mut files = BTreeMap::from([(
            "timestamp".to_owned(),
            NOW.strftime("%Y-%m-%d %H:%M:%S +0000 UTC\n").to_string().repeat(2),
        )]);
        // A loader refuses a bundle with no object at all.
        let default = ("Namespace default".to_owned(), json!({}));
        for (key, fields) in
            [(&default.0, &default.1)].into_iter().chain(objects.as_object().into_iter().flatten())
        {
            let (path, object) = object_file(key, fields)?;
            files.insert(path, yaml_serde::to_string(&object)?);
        }
        for (key, text) in base.logs.iter().chain(&self.logs) {
            files.insert(
                log_path(key)?,
                stamped(text, |time| time.strftime("%Y-%m-%dT%H:%M:%S.000000000Z").to_string()),
            );
        }
        for (key, text) in base.journals.iter().chain(&self.journals).collect::<BTreeMap<_, _>>() {
            let (node, unit) = key.split_once('/').ok_or_else(|| misnamed(key, "node/unit"))?;
            let lines = stamped(text, |time| {
                format!("{} {node} {unit}[1]:", time.strftime("%b %d %H:%M:%S.000000"))
            });
            match unit {
                "kubelet" => drop(files.insert(format!("nodes/{node}/{node}_logs_kubelet"), lines)),
                "dmesg" => drop(files.insert(format!("nodes/{node}/dmesg"), lines)),
                _ => {
                    let shared = format!("host_service_logs/masters/{unit}_service.log");
                    files.entry(shared).or_default().push_str(&lines);
                }
            }
        }
        if let Some(alerts) = self.alerts.as_ref().or(base.alerts.as_ref()) {
            files.insert("monitoring/prometheus/rules.json".to_owned(), alerts_file(alerts));
        }
        files.extend(
            base.files.iter().chain(&self.files).map(|(path, text)| (path.clone(), text.clone())),
        );
        files.into_iter().map(|(path, text)| Ok((path, with_times(&text)?))).collect()
    }
}

fn misnamed(key: &str, form: &'static str) -> ExampleError {
    ExampleError::Key { key: key.to_owned(), form }
}

fn object_file(key: &str, fields: &Value) -> Result<(String, Value), ExampleError> {
    let (kind, name) = key.split_once(' ').ok_or_else(|| misnamed(key, "Kind namespace/name"))?;
    let Kind { name: kind, group } = functions::kind(kind)?;
    let (namespace, name) =
        name.split_once('/').map_or((None, name), |(namespace, name)| (Some(namespace), name));
    let mut object = json!({
        "apiVersion": if group.is_empty() { "v1".to_owned() } else { format!("{group}/v1") },
        "kind": kind,
        "metadata": {"name": name, "creationTimestamp": "now-30d", "resourceVersion": "1"},
    });
    merge(&mut object, &json!({"metadata": {"namespace": namespace}}));
    merge(&mut object, fields);
    let folder = namespace.map_or("cluster-scoped-resources".to_owned(), |namespace| {
        format!("namespaces/{namespace}")
    });
    let group = if group.is_empty() { "core" } else { group };
    Ok((format!("{folder}/{group}/{}s/{name}.yaml", kind.to_lowercase()), object))
}

fn log_path(key: &str) -> Result<String, ExampleError> {
    let (log, run) =
        key.strip_suffix("/previous").map_or((key, "current"), |log| (log, "previous"));
    match log.split('/').collect::<Vec<_>>()[..] {
        [namespace, pod, container] => {
            Ok(format!("namespaces/{namespace}/pods/{pod}/{container}/{container}/logs/{run}.log"))
        }
        _ => Err(misnamed(key, "namespace/pod/container")),
    }
}

/// Gives each line its time: a minute before the gather, or what a leading `now-2h` says. A leading `20x` repeats it.
fn stamped(text: &str, prefix: impl Fn(Timestamp) -> String) -> String {
    const MOST_REPEATS: usize = 10_000;
    let stamp = |line: &str| {
        let (time, line) = line
            .split_once(' ')
            .and_then(|(word, rest)| Some((relative(word)?, rest)))
            .unwrap_or((NOW - SignedDuration::from_mins(1), line));
        let repeated = line
            .split_once("x ")
            .and_then(|(count, rest)| Some((count.parse::<usize>().ok()?, rest)));
        let (count, line) = repeated.unwrap_or((1, line));
        format!("{} {line}\n", prefix(time)).repeat(count.min(MOST_REPEATS))
    };
    text.lines().map(stamp).collect()
}

fn alerts_file(alerts: &[Map<String, Value>]) -> String {
    let rule = |fields: &Map<String, Value>| {
        let mut labels = fields.clone();
        let description =
            labels.shift_remove("description").unwrap_or(json!("The alert is firing."));
        let since = labels.shift_remove("activeAt").unwrap_or(json!("now-1h"));
        let state = labels.shift_remove("state").unwrap_or(json!("firing"));
        let alert = json!({"labels": labels, "annotations": {"description": description}, "state": state, "activeAt": since});
        json!({"type": "alerting", "name": labels.get("alertname"), "state": state, "health": "ok", "alerts": [alert]})
    };
    json!({"status": "success", "data": {"groups": [{"name": "test", "rules": alerts.iter().map(rule).collect::<Vec<_>>()}]}}).to_string()
}

/// Replaces each `now-20m` and `now+3d` with that time.
fn with_times(text: &str) -> Result<Vec<u8>, ExampleError> {
    let time =
        |found: &Captures| relative(&String::from_utf8_lossy(&found[0])).unwrap_or(NOW).to_string();
    Ok(functions::regex(r"\bnow[-+](\d+[smhd])+\b")?
        .replace_all(text.as_bytes(), time)
        .into_owned())
}

fn relative(word: &str) -> Option<Timestamp> {
    let (sign, length) = word.strip_prefix("now")?.split_at_checked(1)?;
    let length = SignedDuration::from_secs(parse_duration(length)? as i64);
    if sign == "-" { NOW.checked_sub(length).ok() } else { NOW.checked_add(length).ok() }
}

//! The loader on small made-up bundles. Packaging is tested through the binary.

mod clusters;
mod coverage;
mod layouts;
mod objects;

use itertools::Itertools;

use super::{Indexer, OpenError, ReadOptions, Selection};
use crate::cluster::{Cluster, Object};
use crate::logs::ScanPlan;

type Files = Vec<(String, Vec<u8>)>;

/// `files!["path" => content, ...]`, where the content is anything that is bytes.
macro_rules! files {
    ($($path:expr => $content:expr),* $(,)?) => {
        vec![$(($path.to_string(), Vec::<u8>::from($content))),*]
    };
}
use files;

const DEFAULT_IMAGE: &str = "openshift/must-gather\n4.0\n";

fn read_with(
    selection: Selection,
    options: &ReadOptions,
    files: Files,
) -> Result<Cluster, OpenError> {
    Indexer {
        plan: Some(&ScanPlan::new(Vec::new(), Vec::new())),
        selection,
        options,
        progress: None,
    }
    .read_files(files)
}

fn read(files: Files) -> Cluster {
    read_with(Selection::default(), &ReadOptions::default(), files).unwrap()
}

fn read_cleanly(files: Files) -> Cluster {
    let cluster = read(files);
    assert_eq!(cluster.warnings, []);
    cluster
}

fn refusal(files: Files) -> String {
    read_with(Selection::default(), &ReadOptions::default(), files).err().unwrap().to_string()
}

/// A live object as `oc` writes it. `name` is `namespace/name` for a namespaced one.
fn yaml(api_version: &str, kind: &str, name: &str) -> String {
    let name = name
        .split_once('/')
        .map_or(name.to_owned(), |(namespace, name)| format!("{name}\n  namespace: {namespace}"));
    format!(
        "apiVersion: {api_version}\nkind: {kind}\nmetadata:\n  name: {name}\n  resourceVersion: \"7\"\n"
    )
}

fn pod(name: &str) -> String {
    yaml("v1", "Pod", name)
}

fn node(name: &str) -> String {
    yaml("v1", "Node", name)
}

fn cluster_version(id: &str) -> String {
    yaml("config.openshift.io/v1", "ClusterVersion", "version")
        + &format!("spec:\n  clusterID: {id}\n")
}

fn list(kind: &str, items: &[String]) -> String {
    let items =
        items.iter().map(|item| format!("\n- {}", item.trim_end().replace('\n', "\n  "))).join("");
    format!(
        "apiVersion: v1\nitems:{}\nkind: {kind}\n",
        if items.is_empty() { " []" } else { &items }
    )
}

fn names(objects: &[Object]) -> Vec<String> {
    objects.iter().map(|object| object.reference().to_string()).collect()
}

/// Each log's last line.
fn log_endings(cluster: &Cluster) -> Vec<&str> {
    cluster.logs().iter().map(|log| log.last_line().unwrap().text.as_str()).collect()
}

fn warnings(cluster: &Cluster) -> String {
    cluster.warnings.iter().join("\n")
}

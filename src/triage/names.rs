//! The names and ids of a bundle, which may look as random as a secret and must stay.

use std::sync::{Arc, OnceLock};

use itertools::Itertools;
use memchr::memmem;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::secrets::is_original;
use crate::cluster::{Cluster, Object};
use crate::text::Names;

/// The endings of the keys under which an object has a name or an id.
const NAME_KEYS: &[&str] = &[
    "name",
    "names",
    "namespace",
    "id",
    "ids",
    "handle",
    "image",
    "version",
    "revision",
    "hash",
    "path",
    "config",
    "ref",
    "reason",
    "type",
    "kind",
    "host",
    "hostname",
    "address",
    "serial",
];

/// The names are gathered on the first question, since most reports have no random token.
pub(super) fn names(cluster: Arc<Cluster>) -> Names {
    let all = OnceLock::new();
    Arc::new(move |word| {
        let names: &String = all.get_or_init(|| long_names(&cluster));
        memmem::find(names.as_bytes(), word.as_bytes()).is_some()
    })
}

/// Each name, id and path that is long enough to have a token in it, on a line of its own.
fn long_names(cluster: &Cluster) -> String {
    const SHORTEST: usize = 20;
    let of_object = |object: &Object| {
        let labels = object.get("metadata.labels").entries().map(|(_, value)| value.text());
        let mut names = labels.chain([object.document().file().to_string().into()]).collect_vec();
        object.each_field(&mut |field| {
            let ends_with = |end: &&str| {
                let start = field.name.len().saturating_sub(end.len());
                field.name.as_bytes()[start..].eq_ignore_ascii_case(end.as_bytes())
            };
            let text = field.node.text();
            if text.len() >= SHORTEST && NAME_KEYS.iter().any(ends_with) && !field.is_secret() {
                names.push(text);
            }
        });
        names.into_iter().filter(|name| name.len() >= SHORTEST).map(String::from).collect_vec()
    };
    let objects = cluster.objects().par_iter().chain(cluster.records()).filter(is_original);
    let names: FxHashSet<String> = objects.flat_map_iter(of_object).collect();
    let files = cluster.logs().iter().map(|log| log.file.to_string());
    let unread = cluster.warnings.iter().map(|warning| warning.file.clone());
    names.into_iter().chain(files).chain(unread).join("\n")
}

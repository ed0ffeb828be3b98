//! Links that the words show: a message names an object, repeats another's error, or is one that a rule foresaw.

use std::sync::LazyLock;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Link, Tie, link};
use crate::cluster::{Cluster, Kind, Object, ObjectRef, table};
use crate::diagnose::draft::Draft;
use crate::rules::regex;

/// A shorter ending, such as `connect: connection refused`, is shared by unrelated faults.
const SHORTEST_ERROR: usize = 48;

static STOCK_MESSAGES: LazyLock<Vec<&str>> = LazyLock::new(|| {
    table::rows(include_str!("../../../knowledge/data/stock-messages.tsv"))
        .map(|[words]| words)
        .collect()
});

pub(super) fn links(drafts: &[Draft]) -> Vec<Link> {
    let mut links = echoes(drafts);
    links.extend(shared_errors(drafts));
    links
}

fn echoes(drafts: &[Draft]) -> Vec<Link> {
    let patterns = drafts
        .iter()
        .enumerate()
        .flat_map(|(cause, draft)| draft.echoes.iter().map(move |echo| (echo, cause)));
    let mut links = Vec::new();
    for (pattern, causes) in patterns.into_group_map() {
        let Ok(pattern) = regex(pattern) else { continue };
        let repeats = |draft: &&Draft| {
            // An alert's name is in no text of its own, but the summary gives it.
            let name = draft.rule.class.is_signal().then_some(&draft.finding.summary);
            draft.words.iter().chain(name).any(|words| pattern.is_match(words.as_bytes()))
        };
        for effect in drafts.iter().positions(|draft| repeats(&draft)) {
            links.extend(
                causes.iter().filter_map(|&cause| link(drafts, cause, effect, Tie::Echo)).take(2),
            );
        }
    }
    links
}

/// Of the findings that end in one error, the most upstream explains the rest.
fn shared_errors(drafts: &[Draft]) -> Vec<Link> {
    let errors = drafts.iter().enumerate().flat_map(|(position, draft)| {
        draft
            .words
            .iter()
            .filter_map(|words| innermost_error(words))
            .unique()
            .map(move |error| (error, position))
    });
    let mut links = Vec::new();
    for (error, sharers) in errors.into_group_map().into_iter().filter(|(_, all)| all.len() > 1) {
        let upstream = |&&position: &&usize| {
            let draft = &drafts[position];
            (
                draft.is_info(),
                draft.class,
                draft.is_confined,
                draft.finding.since,
                &draft.finding.id,
            )
        };
        let Some(&cause) = sharers.iter().min_by_key(upstream) else { continue };
        let effects =
            sharers.iter().filter(|&&effect| passes_on(&drafts[cause], &drafts[effect], error));
        links.extend(effects.filter_map(|&effect| link(drafts, cause, effect, Tie::SameError)));
    }
    links
}

/// An application explains nothing of the platform, and another application only if the error is the chief evidence of both.
fn passes_on(cause: &Draft, effect: &Draft, error: &str) -> bool {
    let leads = |draft: &Draft| draft.words.first().is_some_and(|words| words.contains(error));
    let are_neighbours = cause.chief().namespace() == effect.chief().namespace();
    !cause.is_confined || effect.is_confined && (are_neighbours || leads(cause) && leads(effect))
}

/// Go wraps errors as `outer: inner`, so a relayed error keeps its ending.
pub(in crate::diagnose) fn innermost_error(words: &str) -> Option<&str> {
    let words = words.trim_end_matches(['"', '\\', '}', ')', ']', '.', ' ']);
    let starts = words.rmatch_indices(": ").map(|(position, _)| position + 2);
    let error =
        starts.map(|start| &words[start..]).find(|ending| ending.len() >= SHORTEST_ERROR)?;
    let is_sentence = error.split(' ').count() >= 5 && !error.contains(", ");
    (is_sentence && !STOCK_MESSAGES.iter().any(|stock| error.contains(stock))).then_some(error)
}

/// Whether the evidence tells of a call to something else that failed.
pub(super) fn blames_a_peer(draft: &Draft) -> bool {
    const FAILED_CALL: &str = "(?i)dial (tcp|udp)|connection (refused|reset)|time(d )?out|deadline exceeded\
        |no such host|no route to host|x509|tls:|\\bEOF\\b|unauthorized|unavailable|etcdserver|leader ?election\
        |probe failed|unable to handle the request|https?://";
    says(draft, FAILED_CALL)
}

/// Whether the evidence tells of something that a node's disk, kernel or runtime may have done.
pub(super) fn blames_its_host(draft: &Draft) -> bool {
    const FAILED_HOST: &str = "(?i)no space left|input/output error|read-only file system|too many open files\
        |cannot allocate|resource temporarily|exec format|no such file|shared librar|too short\
        |permission denied|not permitted|segmentation|OOMKilled|exitCode: 1[23]\\d";
    says(draft, FAILED_HOST)
}

fn says(draft: &Draft, pattern: &str) -> bool {
    regex(pattern)
        .is_ok_and(|pattern| draft.words.iter().any(|words| pattern.is_match(words.as_bytes())))
}

/// The objects that a message might name: those at fault, and those that lead to them.
pub(super) struct Names(FxHashMap<String, Vec<ObjectRef>>);

impl Names {
    pub(super) fn new(drafts: &[Draft], cluster: &Cluster) -> Self {
        let subjects: FxHashSet<&ObjectRef> = drafts.iter().flat_map(Draft::subjects).collect();
        let namespaces: FxHashSet<&str> =
            subjects.iter().map(|subject| subject.namespace()).collect();
        let services = namespaces
            .into_iter()
            .flat_map(|namespace| cluster.in_namespace(Kind::SERVICE, namespace));
        let waypoints = services
            .chain(cluster.of_kind(Kind::CLUSTER_OPERATOR))
            .chain(cluster.of_kind(Kind::POOL));
        let objects =
            subjects.into_iter().cloned().chain(waypoints.map(Object::reference)).sorted().dedup();
        Self(
            objects
                .map(|object| (object.name.clone(), object))
                .into_group_map()
                .into_iter()
                .collect(),
        )
    }

    pub(super) fn mentioned_by(&self, draft: &Draft) -> Vec<ObjectRef> {
        let mut mentioned = Vec::new();
        for words in &draft.words {
            let tokens = words
                .split(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '-' | '.'))
                .map(|token| token.trim_end_matches('.'));
            // `name.namespace.svc` names a Service.
            let names = tokens
                .flat_map(|token| [Some(token), token.split_once('.').map(|(name, _)| name)])
                .flatten();
            let known = names.unique().filter_map(|name| self.0.get(name)).flatten();
            mentioned
                .extend(known.filter(|object| is_meant(object, words, draft.chief())).cloned());
        }
        mentioned.retain(|object| !draft.subjects().contains(object));
        mentioned
    }
}

/// Whether a name in a message means this object, and is not a common word or a namesake elsewhere.
fn is_meant(object: &ObjectRef, words: &str, speaker: &ObjectRef) -> bool {
    let (name, namespace) = (&object.name, object.namespace());
    let is_distinctive = name.len() >= 6 && name.contains(['-', '.']);
    match &*object.kind {
        "ClusterOperator" => speaker.kind == "ClusterVersion",
        "MachineConfigPool" => {
            ["pool ", "Pool "].iter().any(|word| words.contains(&format!("{word}{name}")))
        }
        "Namespace" | "ClusterVersion" => false,
        _ if namespace.is_empty() => is_distinctive,
        _ if is_distinctive => {
            namespace == speaker.namespace() || words.contains(namespace) || name.len() >= 24
        }
        _ => [format!("{namespace}/{name}"), format!("{name}.{namespace}")]
            .iter()
            .any(|full| words.contains(full)),
    }
}

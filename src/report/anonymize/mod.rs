//! Replaces what says whose cluster this is: addresses, host names, domains and the cluster's id.
//!
//! An [`Anonymizer`] learns the names of one cluster, and gives each the same alias wherever it
//! occurs. It works on a report's text before layout, so that a name is never split by wrapping.

mod hosts;
mod walk;

use std::cell::RefCell;
use std::net::{Ipv4Addr, Ipv6Addr};
use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, MatchKind};
use regex::{Captures, Regex};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::cluster::{Cluster, Kind, Object};
use crate::layout::LogSource;

const CLUSTER_ID: &str = "00000000-0000-0000-0000-000000000000";

pub(super) struct Anonymizer {
    machines: Dictionary,
    cluster_names: Dictionary,
    /// The cluster's domain and its parent, each with its alias.
    domains: Vec<(String, &'static str)>,
    /// These are written like host names, but say nothing of the cluster's owner.
    api_groups: FxHashSet<String>,
    /// For each sort of name, the number that each name was given.
    numbers: RefCell<FxHashMap<&'static str, FxHashMap<String, usize>>>,
}

impl Anonymizer {
    pub(super) fn new(cluster: &Cluster) -> anyhow::Result<Self> {
        let domains = hosts::domains(cluster);
        let infrastructures = cluster.of_kind(Kind::INFRASTRUCTURE).iter();
        let infrastructure = infrastructures.map(|object| {
            (object.get("status.infrastructureName").text().into_owned(), "anon-cluster")
        });
        let cluster_names = domains
            .iter()
            .cloned()
            .chain(infrastructure)
            .chain(cluster.id().map(|id| (id, CLUSTER_ID)));
        let defined =
            cluster.of_kind(Kind::CRD).iter().map(|crd| crd.get("spec.group").text().into_owned());
        let groups: FxHashSet<_> = cluster.objects().iter().map(Object::group).collect();
        Ok(Anonymizer {
            machines: Dictionary::new(machine_names(cluster))?,
            cluster_names: Dictionary::new(
                cluster_names.map(|(name, alias)| (name, alias.to_owned())).collect(),
            )?,
            domains,
            api_groups: groups.into_iter().map(str::to_owned).chain(defined).collect(),
            numbers: RefCell::default(),
        })
    }

    pub(super) fn text(&self, text: &str) -> String {
        let text = self.hosts(&self.machines.apply(text));
        self.addresses(&self.cluster_names.apply(&text))
    }

    fn alias(&self, sort: &'static str, name: &str) -> String {
        let mut numbers = self.numbers.borrow_mut();
        let numbers = numbers.entry(sort).or_default();
        let next = numbers.len() + 1;
        format!("anon-{sort}-{}", numbers.entry(name.to_owned()).or_insert(next))
    }

    fn addresses(&self, text: &str) -> String {
        static V6: LazyLock<Regex> =
            LazyLock::new(|| compiled(r"[0-9A-Za-z]*(?::[0-9A-Fa-f]*){2,}"));
        static V4: LazyLock<Regex> =
            LazyLock::new(|| compiled(r"ip(?:-[0-9]{1,3}){4}|v?[0-9]+(?:\.[0-9]+){3,}"));
        // Kubernetes names a pod in DNS by its address.
        static DASHED: LazyLock<Regex> = LazyLock::new(|| {
            compiled(r"\b([0-9]+)-([0-9]+)-([0-9]+)-([0-9]+)((?:\.[0-9a-z-]+){1,2}\.(?:pod|svc))")
        });
        let text = DASHED.replace_all(text, "$1.$2.$3.$4$5");
        let text = V4.replace_all(&text, |found: &Captures| {
            let written = &found[0];
            let dotted = written.trim_start_matches("ip-").replace('-', ".");
            // A packet capture writes the port as a fifth part.
            let end = dotted.match_indices('.').nth(3).map_or(dotted.len(), |(at, _)| at);
            match dotted[..end].parse::<Ipv4Addr>() {
                Ok(address) if !address.is_loopback() && !address.is_unspecified() => {
                    self.alias("ip", &dotted[..end]) + &dotted[end..]
                }
                _ => written.to_owned(),
            }
        });
        let replace_v6 = |found: &Captures| {
            let written = &found[0];
            // A label may lead the address, and a colon or a port may follow it.
            let starts = [Some(0), written.find(':').map(|colon| colon + 1)];
            let ends = [Some(written.len()), written.rfind(':')];
            let address = itertools::iproduct!(starts, ends).find_map(|(start, end)| {
                let address: Ipv6Addr = written.get(start?..end?)?.parse().ok()?;
                (address.segments()[0] > 0xff).then_some((start?, end?, address))
            });
            address.map_or(written.to_owned(), |(start, end, address)| {
                [&written[..start], &self.alias("ip", &address.to_string()), &written[end..]]
                    .concat()
            })
        };
        V6.replace_all(&text, replace_v6).into_owned()
    }
}

fn compiled(regex: &str) -> Regex {
    Regex::new(regex).expect("the tests use every regex of this module")
}

/// Each name that a node or a machine goes by, with an alias that keeps its role.
fn machine_names(cluster: &Cluster) -> Vec<(String, String)> {
    let mut names = Vec::new();
    let mut known = FxHashSet::default();
    let mut counts = FxHashMap::<&str, usize>::default();
    let mut learn = |role: &'static str, mut own: Vec<String>| {
        own.extend(own.clone().iter().filter_map(|name| Some(name.split_once('.')?.0.to_owned())));
        // A node may be called by its address, or by a word that means something else too.
        own.retain(|name| {
            name.contains(char::is_alphabetic)
                && !["master", "worker", "node", "localhost"].contains(&name.as_str())
        });
        own.retain(|name| known.insert(name.clone()));
        if !own.is_empty() {
            let number = *counts.entry(role).and_modify(|count| *count += 1).or_insert(1);
            names.extend(own.into_iter().map(|name| (name, format!("anon-{role}-{number}"))));
        }
    };
    for object in cluster.of_kind(Kind::NODE).iter().chain(cluster.of_kind(Kind::MACHINE)) {
        let addresses = object
            .get("status.addresses")
            .items()
            .filter(|address| !address.get("type").text().ends_with("IP"));
        let own = addresses
            .map(|address| address.get("address").text().into_owned())
            .chain([object.name().to_owned()]);
        let role = ["master", "worker"].into_iter().find(|role| object.has_role(role));
        learn(role.unwrap_or("machine"), own.collect());
    }
    // Where Nodes were not collected, pods and journals still name them.
    for pod in cluster.of_kind(Kind::POD) {
        learn("node", vec![pod.get("spec.nodeName").text().into_owned()]);
    }
    for log in cluster.logs() {
        if let LogSource::Host { node: Some(node), .. } = &log.source {
            learn("node", vec![node.clone()]);
        }
    }
    names
}

/// Names that are replaced wherever they are not part of a longer word.
struct Dictionary {
    names: AhoCorasick,
    aliases: Vec<String>,
}

impl Dictionary {
    fn new(entries: Vec<(String, String)>) -> anyhow::Result<Self> {
        let (names, aliases): (Vec<_>, _) =
            entries.into_iter().filter(|(name, _)| !name.is_empty()).unzip();
        let names = AhoCorasick::builder()
            .match_kind(MatchKind::LeftmostLongest)
            .ascii_case_insensitive(true)
            .build(names)?;
        Ok(Dictionary { names, aliases })
    }

    fn apply(&self, text: &str) -> String {
        let mut replaced = String::with_capacity(text.len());
        self.names.replace_all_with(text, &mut replaced, |found, name, replaced| {
            let is_whole = starts_word(&text[..found.start()])
                && !text[found.end()..].starts_with(|c: char| c.is_ascii_alphanumeric());
            replaced.push_str(if is_whole { &self.aliases[found.pattern()] } else { name });
            true
        });
        replaced
    }
}

/// Whether a word may begin after this text, which may end in an escape such as `\n` or `%2F`.
fn starts_word(before: &str) -> bool {
    !matches!(before.as_bytes(), [.., last] if last.is_ascii_alphanumeric())
        || matches!(before.as_bytes(), [.., b'\\', _] | [.., b'%', _, _])
}

#[cfg(test)]
mod tests;

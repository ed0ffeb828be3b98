//! Replaces what says whose cluster this is: addresses, host names, domains and the cluster's id.
//!
//! An [`Anonymizer`] learns the names of one cluster, and gives each the same alias wherever it
//! occurs. It works on a report's text before layout, so that a name is never split by wrapping.

mod hosts;

use std::net::{Ipv4Addr, Ipv6Addr};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use aho_corasick::{AhoCorasick, BuildError, MatchKind};
use regex::{Captures, Regex};
use rustc_hash::{FxHashMap, FxHashSet};

pub(crate) use self::hosts::hosts_in;

const CLUSTER_ID: &str = "00000000-0000-0000-0000-000000000000";

/// What a bundle says of whose cluster it is.
#[derive(Default)]
pub(crate) struct Identity {
    pub cluster_id: Option<String>,
    pub infrastructure_name: Option<String>,
    /// Such as `prod.example.com`, below which the API and the routes are.
    pub domain: Option<String>,
    /// Each name of a node or a machine, with its alias.
    pub machines: Vec<(String, String)>,
    /// What the bundle uses as a host anywhere, in lower case.
    pub hosts: FxHashSet<String>,
    pub api_groups: FxHashSet<String>,
}

pub(crate) struct Anonymizer {
    machines: Dictionary,
    cluster_names: Dictionary,
    /// The cluster's domain and its parent, each with its alias.
    domains: Vec<(String, &'static str)>,
    /// These are written like host names, but say nothing of the cluster's owner.
    api_groups: FxHashSet<String>,
    seen: Mutex<Seen>,
}

#[derive(Default)]
struct Seen {
    hosts: FxHashSet<String>,
    /// The organisations' domains above those hosts, such as `bank.office` for `nas.bank.office`.
    parents: FxHashSet<String>,
    /// For each sort of name, the number that each name was given.
    numbers: FxHashMap<&'static str, FxHashMap<String, usize>>,
    /// For each alias, the names that it stands for, the main one first.
    originals: FxHashMap<String, Vec<String>>,
}

impl Anonymizer {
    pub(crate) fn new(identity: Identity) -> Result<Self, BuildError> {
        let base = identity.domain.as_ref().and_then(|domain| domain.split_once('.'));
        let base = base.map(|(_, base)| base.to_owned()).filter(|base| base.contains('.'));
        let domains: Vec<_> =
            [(identity.domain, "anon-cluster.example"), (base, "anon-domain.example")]
                .into_iter()
                .filter_map(|(domain, alias)| Some((domain?.to_ascii_lowercase(), alias)))
                .collect();
        let cluster_names = domains
            .iter()
            .cloned()
            .chain(identity.infrastructure_name.map(|name| (name, "anon-cluster")))
            .chain(identity.cluster_id.map(|id| (id, CLUSTER_ID)))
            .map(|(name, alias)| (name, alias.to_owned()));
        let cluster_names: Vec<_> = cluster_names.collect();
        let mut seen = Seen::default();
        for (name, alias) in identity.machines.iter().chain(&cluster_names) {
            seen.originals.entry(alias.clone()).or_default().push(name.clone());
        }
        let anonymizer = Anonymizer {
            machines: Dictionary::new(identity.machines)?,
            cluster_names: Dictionary::new(cluster_names)?,
            domains,
            api_groups: identity.api_groups,
            seen: Mutex::new(seen),
        };
        identity.hosts.into_iter().for_each(|host| anonymizer.remember(host));
        Ok(anonymizer)
    }

    /// Notes the hosts that a text uses, so that they are known where they stand bare.
    pub(in crate::text) fn learn(&self, text: &str) {
        hosts_in(text).for_each(|host| self.remember(host));
    }

    pub(in crate::text) fn restore(
        &self,
        text: &str,
        write: impl Fn(&[String]) -> String,
    ) -> String {
        // A host's number says all, whatever domain follows it. In a pattern the dots may be escaped.
        static ALIAS: LazyLock<Regex> = LazyLock::new(|| {
            compiled(concat!(
                r"(anon-host-\d+)(?:\\?\.(?:apps|anon-cluster|anon-domain|example))*",
                r"|(anon-(?:cluster|domain)(?:\\?\.example)?|anon-[a-z]+-\d+)"
            ))
        });
        let seen = self.seen();
        let original = |found: &Captures| {
            let alias = found.iter().flatten().last().map_or("", |alias| alias.as_str());
            let names = seen.originals.get(&alias.replace('\\', ""));
            names.map_or_else(|| found[0].to_owned(), |names| write(names))
        };
        ALIAS.replace_all(text, original).into_owned()
    }

    fn seen(&self) -> MutexGuard<'_, Seen> {
        self.seen.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(in crate::text) fn text(&self, text: &str) -> String {
        let text = self.hosts(&self.machines.apply(text));
        self.addresses(&self.cluster_names.apply(&text))
    }

    fn alias(&self, sort: &'static str, name: &str) -> String {
        let mut seen = self.seen();
        let numbers = seen.numbers.entry(sort).or_default();
        let next = numbers.len() + 1;
        let alias = format!("anon-{sort}-{}", numbers.entry(name.to_owned()).or_insert(next));
        seen.originals.entry(alias.clone()).or_insert_with(|| vec![name.to_owned()]);
        alias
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

/// Names that are replaced wherever they are not part of a longer word.
struct Dictionary {
    names: AhoCorasick,
    aliases: Vec<String>,
}

impl Dictionary {
    fn new(entries: Vec<(String, String)>) -> Result<Self, BuildError> {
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

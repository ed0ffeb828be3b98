//! Telling a host's name from an API group, a file's name and a field's path.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::{Anonymizer, compiled};

fn public_domains() -> impl Iterator<Item = &'static str> {
    let lines = include_str!("../../../knowledge/data/public-domains.txt").lines();
    lines.filter(|line| !line.starts_with('#'))
}

/// A name that the bundle never uses as a host is still taken for one if it has such an ending.
const TOP_LEVELS: &[&str] = &[
    "com",
    "net",
    "org",
    "io",
    "edu",
    "gov",
    "mil",
    "biz",
    "cloud",
    "internal",
    "local",
    "localdomain",
    "corp",
    "lan",
    "intra",
    "intranet",
    "lab",
    "example",
    "test",
];
const FILE_ENDINGS: &[&str] = &[
    "go", "py", "sh", "js", "rs", "cc", "rb", "so", "gz", "xz", "md", "db", "id", "ip", "java",
    "yaml", "json", "log",
];
/// Every cluster has these under its own domain.
const STANDARD_HOSTS: &[&str] = &[
    "",
    "api.",
    "api-int.",
    "apps.",
    "oauth-openshift.apps.",
    "console-openshift-console.apps.",
    "canary-openshift-ingress-canary.apps.",
    "downloads-openshift-console.apps.",
];

/// The dotted names that a text uses as hosts: in a URL or a look-up, before a port, as an image's
/// registry, or among a certificate's names.
pub(crate) fn hosts_in(text: &str) -> impl Iterator<Item = String> {
    static USE: LazyLock<Regex> = LazyLock::new(|| {
        let name = r"(?:[0-9a-z-]+\.)+[a-z][0-9a-z-]*";
        compiled(&format!(
            r#"(?i-u)(?:://(?:[\w%:.\[\]-]*@)?|lookup |resolve host:? |dial tcp |DNS:|CN ?= ?|UnknownHostException: |(?:host|hostname|server|image)[\\"]*[=: ] ?[\\"']*)({name})|({name}):[0-9]{{2,5}}\b|valid for ((?:[*0-9a-z.:-]+,? )+?not {name})"#
        ))
    });
    let lists = USE.captures_iter(text).filter_map(|found| found.iter().flatten().last());
    let names = lists.flat_map(|list| list.as_str().split([',', ' ']));
    names.map(|name| name.trim_start_matches("*.").to_ascii_lowercase()).filter(|name| {
        let ending = name.rsplit_once('.').map_or("", |(_, ending)| ending);
        ending.starts_with(char::is_alphabetic) && !FILE_ENDINGS.contains(&ending)
    })
}

/// A name, and each domain above it that has a dot.
fn with_parents(name: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(name), |name| Some(name.split_once('.')?.1))
        .filter(|name| name.contains('.'))
}

impl Anonymizer {
    pub(super) fn remember(&self, host: String) {
        let mut seen = self.seen();
        seen.parents.extend(with_parents(&host).skip(1).map(str::to_owned));
        seen.hosts.insert(host);
    }

    fn is_used_as_host(&self, name: &str) -> bool {
        let seen = self.seen();
        with_parents(name).any(|name| seen.hosts.contains(name) || seen.parents.contains(name))
    }

    pub(super) fn hosts(&self, text: &str) -> String {
        static DOTTED: LazyLock<Regex> = LazyLock::new(|| {
            compiled(
                r"(?<lead>://(?:[^\s/@]*@)?|lookup |\\[nt]|%[0-9A-F]{2})?(?<name>(?:[0-9A-Za-z-]+\.)*[0-9A-Za-z-]+)(?<port>:[0-9]{2,5})?",
            )
        });
        let replace = |found: &Captures| {
            let group = |name| found.name(name).map_or("", |group| group.as_str());
            let (lead, name, port) = (group("lead"), group("name"), group("port"));
            let is_addressed = lead.starts_with([':', 'l']);
            // Go's resolver says `lookup NAME on SERVER`, which marks a name as surely as a port.
            let is_asked_for =
                lead == "lookup " && text[found.get_match().end()..].starts_with(" on ");
            let alias = self.host(
                &name.to_ascii_lowercase(),
                is_addressed,
                is_asked_for || !port.is_empty(),
            );
            [lead, alias.as_deref().unwrap_or(name), port].concat()
        };
        static DIRECTORY: LazyLock<Regex> =
            LazyLock::new(|| compiled(r"(?i)\bdc=[\w-]+(?:, ?dc=[\w-]+)+"));
        let text = DOTTED.replace_all(text, replace);
        DIRECTORY.replace_all(&text, "dc=anon-domain,dc=example").into_owned()
    }

    /// The alias of a word, if it names a host. `is_addressed` means that it stood in a URL or a look-up.
    fn host(&self, name: &str, is_addressed: bool, has_port: bool) -> Option<String> {
        if name.contains("anon-") && name.ends_with(".example") {
            return None;
        }
        let under = |domain: &str| {
            name.strip_suffix(domain).filter(|rest| rest.is_empty() || rest.ends_with('.'))
        };
        if let Some((host, alias)) =
            self.domains.iter().find_map(|(domain, alias)| Some((under(domain)?, alias)))
        {
            return Some(match host {
                _ if STANDARD_HOSTS.contains(&host) || host.starts_with("anon-") => {
                    format!("{host}{alias}")
                }
                _ if host.ends_with(".apps.") => {
                    format!("{}.apps.{alias}", self.alias("host", name))
                }
                _ => format!("{}.{alias}", self.alias("host", name)),
            });
        }
        // The gather names a folder after its image, and so after a private registry.
        if name.contains("-sha256-")
            && !name.starts_with("quay-io-")
            && !name.starts_with("registry-redhat-io-")
        {
            return Some(self.alias("image", name));
        }
        let Some((_, ending)) = name.rsplit_once('.') else {
            let is_bare_host = self.seen().hosts.contains(name)
                || is_addressed && has_port && name != "localhost" && !name.starts_with("anon-");
            return is_bare_host.then(|| self.alias("host", name));
        };
        let is_group = with_parents(name).any(|suffix| self.api_groups.contains(suffix));
        let is_public = public_domains().any(|domain| under(domain).is_some())
            || is_group && !is_addressed && !has_port;
        let could_be_host = ending.bytes().all(|byte| byte.is_ascii_alphabetic())
            && (is_addressed || !FILE_ENDINGS.contains(&ending));
        let is_in_a_country = ending.len() == 2 && name.matches('.').count() > 1;
        let is_host = self.is_used_as_host(name)
            || could_be_host
                && (is_addressed || has_port || is_in_a_country || TOP_LEVELS.contains(&ending));
        (is_host && !is_public).then(|| format!("{}.example", self.alias("host", name)))
    }
}

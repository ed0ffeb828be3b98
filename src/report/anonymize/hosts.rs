//! Telling a host's name from an API group, a file's name and a field's path.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::{Anonymizer, compiled};
use crate::cluster::{Cluster, Kind};

/// Names under these are the same for every customer, and an error makes no sense without them.
const PUBLIC: &[&str] = &[
    "redhat.com",
    "redhat.io",
    "openshift.com",
    "openshift.io",
    "openshift.org",
    "coreos.com",
    "k8s.io",
    "x-k8s.io",
    "kubernetes.io",
    "quay.io",
    "docker.io",
    "gcr.io",
    "ghcr.io",
    "github.com",
    "golang.org",
    "etcd.io",
    "ovn.org",
    "cncf.io",
    "kubevirt.io",
    "metal3.io",
    "rook.io",
    "operatorframework.io",
    "svc",
    "cluster.local",
];
/// A dotted name with one of these endings is a host's wherever it stands.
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

/// The cluster's domain and the base domain above it, with their aliases.
pub(super) fn domains(cluster: &Cluster) -> Vec<(String, &'static str)> {
    let field = |kind, path| {
        cluster
            .of_kind(Kind::new("config.openshift.io", kind))
            .first()
            .map(|object| object.get(path).text())
    };
    let of_api = field("Infrastructure", "status.apiServerURL")
        .and_then(|url| Some(url.split_once("://api.")?.1.split([':', '/']).next()?.to_owned()));
    let of_ingress = field("Ingress", "spec.domain")
        .and_then(|domain| domain.strip_prefix("apps.").map(str::to_owned));
    let candidates = [field("DNS", "spec.baseDomain").map(String::from), of_api, of_ingress];
    let Some(domain) = candidates.into_iter().flatten().find(|domain| domain.contains('.')) else {
        return Vec::new();
    };
    let base =
        domain.split_once('.').map(|(_, base)| base.to_owned()).filter(|base| base.contains('.'));
    std::iter::once((domain, "anon-cluster.example"))
        .chain(base.map(|base| (base, "anon-domain.example")))
        .collect()
}

impl Anonymizer {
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
            let is_bare_host =
                is_addressed && has_port && name != "localhost" && !name.starts_with("anon-");
            return is_bare_host.then(|| self.alias("host", name));
        };
        let is_group = std::iter::successors(Some(name), |name| Some(name.split_once('.')?.1))
            .any(|suffix| suffix.contains('.') && self.api_groups.contains(suffix));
        let is_public = PUBLIC.iter().any(|domain| under(domain).is_some())
            || is_group && !is_addressed && !has_port;
        let could_be_host = ending.bytes().all(|byte| byte.is_ascii_alphabetic())
            && (is_addressed || !FILE_ENDINGS.contains(&ending));
        let is_in_a_country = ending.len() == 2 && name.matches('.').count() > 1;
        let is_host = could_be_host
            && (is_addressed || has_port || is_in_a_country || TOP_LEVELS.contains(&ending));
        (is_host && !is_public).then(|| format!("{}.example", self.alias("host", name)))
    }
}

//! From what the user typed (`po`, `Deployment.apps`, `machinesets.v1beta1.machine.openshift.io`) to a kind.

use anyhow::{Result, bail};
use itertools::Itertools;

use crate::cluster::{Cluster, KNOWN_KINDS, Kind, Object};
use crate::text::suggestion;

/// A kind, with the names that it goes by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Resource {
    kind: String,
    group: String,
    plural: String,
    other_names: Vec<String>,
    /// Names for several kinds at once, such as `all`.
    categories: Vec<String>,
    pub is_namespaced: bool,
}

impl Resource {
    fn built_in() -> impl Iterator<Item = Self> {
        KNOWN_KINDS.iter().filter(|known| known.scope != "record").map(|known| Self {
            kind: known.kind.name.into(),
            group: known.kind.group.into(),
            plural: known.plural.into(),
            other_names: known.short_names.split_whitespace().map(String::from).collect(),
            categories: Vec::from_iter((known.scope == "all").then(|| known.scope.into())),
            is_namespaced: known.scope != "cluster",
        })
    }

    fn defined_by(crd: &Object) -> Self {
        let names = crd.get("spec.names");
        let list = |key| names.get(key).items().map(|name| name.text().into_owned());
        Self {
            kind: names.get("kind").text().into(),
            group: crd.get("spec.group").text().into(),
            plural: names.get("plural").text().into(),
            other_names: list("shortNames").chain([names.get("singular").text().into()]).collect(),
            categories: list("categories").collect(),
            is_namespaced: crd.get("spec.scope").is("Namespaced"),
        }
    }

    /// For a kind that nothing defines, the plural is a guess.
    fn seen_as(object: &Object) -> Self {
        let singular = object.kind().to_lowercase();
        let plural =
            match singular.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o', 'u'])) {
                Some(stem) => format!("{stem}ies"),
                None if singular.ends_with(['s', 'x'])
                    || singular.ends_with("ch")
                    || singular.ends_with("sh") =>
                {
                    format!("{singular}es")
                }
                None => format!("{singular}s"),
            };
        Self {
            kind: object.kind().into(),
            group: object.group().into(),
            plural,
            other_names: Vec::new(),
            categories: Vec::new(),
            is_namespaced: !object.namespace().is_empty(),
        }
    }

    /// Every kind that is built in, defined by a CRD, or seen in the bundle.
    pub(super) fn all(cluster: &Cluster) -> Vec<Self> {
        let one_of_each = cluster
            .objects()
            .iter()
            .dedup_by(|a, b| (a.kind(), a.group()) == (b.kind(), b.group()));
        Self::built_in()
            .chain(cluster.of_kind(Kind::CRD).iter().map(Self::defined_by))
            .chain(one_of_each.map(Self::seen_as))
            .unique_by(|resource| resource.kind().to_string())
            .collect()
    }

    /// What `typed` means if that is known before a bundle is read.
    pub(crate) fn well_known(typed: &str) -> Option<Self> {
        Self::built_in().find(|resource| resource.answers_to(typed))
    }

    /// The kind that `typed` means, or the kinds of a category.
    pub(crate) fn resolve(typed: &str, cluster: &Cluster) -> Result<Vec<Self>> {
        if let Some(known) = Self::well_known(typed) {
            return Ok(vec![known]);
        }
        let all = Self::all(cluster);
        let mut named: Vec<&Self> =
            all.iter().filter(|resource| resource.answers_to(typed)).collect();
        if named.iter().any(|resource| !cluster.of_kind(resource.kind()).is_empty()) {
            named.retain(|resource| !cluster.of_kind(resource.kind()).is_empty());
        }
        let category = all
            .iter()
            .filter(|resource| resource.categories.iter().any(|category| category == typed));
        match named[..] {
            [only] => Ok(vec![only.clone()]),
            [_, _, ..] => bail!(
                "`{typed}` could be {}; give the group too",
                named.iter().map(|resource| resource.name()).join(" or ")
            ),
            [] if category.clone().next().is_some() => Ok(category.cloned().collect()),
            [] => {
                let qualified = all.iter().map(Self::name);
                let names =
                    all.iter().flat_map(Self::names).map(str::to_lowercase).chain(qualified);
                bail!(
                    "the bundle has no kind called `{typed}`{}",
                    suggestion(&typed.to_lowercase(), names)
                )
            }
        }
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        [&self.plural, &self.kind].into_iter().chain(&self.other_names).map(String::as_str)
    }

    pub(super) fn short_names(&self) -> impl Iterator<Item = &String> {
        self.other_names.iter().filter(|name| !name.eq_ignore_ascii_case(&self.kind))
    }

    /// A version may come between name and group, and the group may be cut short at a dot.
    fn answers_to(&self, typed: &str) -> bool {
        let (name, qualifier) = typed.split_once('.').unwrap_or((typed, ""));
        let is_group = |typed: &str| {
            let group = if self.group.is_empty() { "core" } else { &self.group };
            typed.is_empty()
                || group
                    .strip_prefix(&typed.to_lowercase())
                    .is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
        };
        let (first, rest) = qualifier.split_once('.').unwrap_or((qualifier, ""));
        let is_version = matches!(first.as_bytes(), [b'v', b'0'..=b'9', ..]);
        self.names().any(|own| own.eq_ignore_ascii_case(name))
            && (is_group(qualifier) || (is_version && is_group(rest)))
    }

    pub(crate) fn kind(&self) -> Kind<'_> {
        Kind::new(&self.group, &self.kind)
    }

    /// As `oc` takes it: `pods`, `deployments.apps`.
    pub(super) fn name(&self) -> String {
        format!("{}.{}", self.plural, self.group).trim_end_matches('.').to_owned()
    }
}

/// As `-o name` prints it: `deployment.apps/console`.
pub(super) fn qualified_name(object: &Object) -> String {
    format!(
        "{}/{}",
        Kind::new(object.group(), object.kind()).to_string().to_lowercase(),
        object.name()
    )
}

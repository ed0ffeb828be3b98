//! Finding what the user named, and saying why not: "none" and "not collected" are different answers.

use anyhow::{Context, Result, anyhow, bail, ensure};
use itertools::Itertools;

use super::resource::{Resource, qualified_name};
use crate::cluster::{Cluster, Kind, Object};
use crate::text::suggestion;

/// A kind as typed, and the name of one object if only that is wanted.
#[derive(Clone, Copy)]
pub(super) struct Target<'a> {
    pub kind: &'a str,
    pub name: Option<&'a str>,
}

impl<'a> Target<'a> {
    /// Reads `TYPE[,TYPE] [NAME]...` or `TYPE/NAME...`.
    pub(super) fn parse_all(words: &'a [String]) -> Result<Vec<Self>> {
        let (kinds, names) = words.split_first().context("name a kind, such as `pods`")?;
        if kinds.contains('/') {
            return words.iter().map(|word| Self::parse(word)).collect();
        }
        ensure!(
            !names.iter().any(|name| name.contains('/')),
            "give either TYPE NAME or TYPE/NAME, not both"
        );
        let names = if names.is_empty() {
            vec![None]
        } else {
            names.iter().map(|name| Some(&**name)).collect()
        };
        Ok(kinds
            .split(',')
            .cartesian_product(names)
            .map(|(kind, name)| Self { kind, name })
            .collect())
    }

    /// Reads `TYPE/NAME`.
    pub(super) fn parse(word: &'a str) -> Result<Self> {
        let (kind, name) =
            word.split_once('/').with_context(|| format!("`{word}` is not TYPE/NAME"))?;
        Ok(Self { kind, name: Some(name) })
    }

    /// Where to look: one place, or several for a category such as `all`.
    pub(super) fn places<'c>(
        self,
        cluster: &'c Cluster,
        namespace: Option<&'c str>,
    ) -> Result<Vec<Place<'c>>> {
        let resources = Resource::resolve(self.kind, cluster)?;
        Ok(resources.into_iter().map(|resource| Place::new(cluster, resource, namespace)).collect())
    }

    /// The objects that it names. Finding none is an error.
    pub(super) fn objects<'c>(
        self,
        cluster: &'c Cluster,
        namespace: Option<&'c str>,
    ) -> Result<Vec<&'c Object>> {
        let places = self.places(cluster, namespace)?;
        let objects: Vec<_> =
            places.iter().map(|place| place.objects(self.name)).flatten_ok().try_collect()?;
        match places.first().filter(|_| objects.is_empty()) {
            Some(place) if place.is_complete() => {
                bail!("there are no {}{}", place.resource.name(), place.within())
            }
            Some(place) => Err(place.not_collected()),
            None => Ok(objects),
        }
    }
}

/// A resource within one namespace, or across the cluster.
pub(super) struct Place<'a> {
    pub resource: Resource,
    namespace: Option<&'a str>,
    cluster: &'a Cluster,
}

impl<'a> Place<'a> {
    pub(super) fn new(
        cluster: &'a Cluster,
        resource: Resource,
        namespace: Option<&'a str>,
    ) -> Self {
        Self { namespace: namespace.filter(|_| resource.is_namespaced), resource, cluster }
    }

    /// The objects with this name, or all. A name that finds nothing is an error.
    pub(super) fn objects(&self, name: Option<&str>) -> Result<Vec<&'a Object>> {
        let all = in_scope(self.cluster, self.resource.kind(), self.namespace);
        let found =
            all.iter().filter(|object| name.is_none_or(|name| object.name() == name)).collect_vec();
        match name {
            Some(name) if found.is_empty() => Err(self.absent(name)),
            _ => Ok(found),
        }
    }

    /// Whether what the bundle lacks here, the cluster lacked too.
    pub(super) fn is_complete(&self) -> bool {
        let kind = self.resource.kind();
        self.cluster.coverage.lists(kind.group, kind.name, self.namespace)
    }

    /// Whether it spans namespaces, and the kind was listed in some of them.
    pub(super) fn is_partly_listed(&self) -> bool {
        let kind = self.resource.kind();
        self.namespace.is_none() && self.cluster.coverage.knows(kind.group, kind.name)
    }

    pub(super) fn within(&self) -> String {
        self.namespace.map(|namespace| format!(" in namespace {namespace}")).unwrap_or_default()
    }

    fn how_to_collect(&self) -> String {
        // Nobody should be asked for Secrets as such. A namespace's come with it, without their private values.
        if self.resource.kind().name == "Secret" {
            return self.namespace.map_or("oc adm must-gather".to_owned(), |namespace| {
                format!("oc adm inspect ns/{}", crate::text::shell_word(namespace))
            });
        }
        let scope = match self.namespace {
            Some(namespace) => format!(" -n {}", shlex::try_quote(namespace).unwrap_or_default()),
            None if self.resource.is_namespaced => " -A".into(),
            None => String::new(),
        };
        format!(
            "oc adm inspect {}{scope}",
            shlex::try_quote(&self.resource.name()).unwrap_or_default()
        )
    }

    pub(super) fn not_collected(&self) -> anyhow::Error {
        let (resource, within, command) =
            (self.resource.name(), self.within(), self.how_to_collect());
        match self.namespace.map(|namespace| check_namespace(self.cluster, namespace)) {
            Some(Err(unknown)) => anyhow!("{resource} were not collected: {unknown}"),
            _ => anyhow!(
                "{resource} were not collected{within}, so there may be some; ask for `{command}`"
            ),
        }
    }

    /// An object of a kind that has the same name in another group.
    fn namesake(&self, name: &str) -> Option<String> {
        let is_twin =
            |object: &&Object| object.kind() == self.resource.kind().name && object.name() == name;
        self.cluster.objects().iter().find(is_twin).map(qualified_name)
    }

    fn absent(&self, name: &str) -> anyhow::Error {
        let (kind, within) = (self.resource.kind(), self.within());
        let elsewhere = self.cluster.of_kind(kind).iter().find(|object| object.name() == name);
        let hint = match elsewhere {
            Some(object) => format!("; there is one in {0}, so try -n {0}", object.namespace()),
            None if let Some(twin) = self.namesake(name) => format!("; did you mean `{twin}`?"),
            None => suggestion(
                name,
                in_scope(self.cluster, kind, self.namespace).iter().map(Object::name),
            ),
        };
        if self.is_complete() {
            return anyhow!("there is no {} `{name}`{within}{hint}", kind.name);
        }
        let next =
            if hint.is_empty() { format!("; ask for `{}`", self.how_to_collect()) } else { hint };
        anyhow!("{} `{name}` was not collected{within}, so it may exist{next}", kind.name)
    }
}

pub(super) fn in_scope<'a>(
    cluster: &'a Cluster,
    kind: Kind,
    namespace: Option<&str>,
) -> &'a [Object] {
    namespace
        .map_or_else(|| cluster.of_kind(kind), |namespace| cluster.in_namespace(kind, namespace))
}

/// Fails if nothing that was read lies in this namespace.
pub(super) fn check_namespace(cluster: &Cluster, namespace: &str) -> Result<()> {
    let named = cluster.of_kind(Kind::NAMESPACE).iter().map(Object::name);
    let known = cluster
        .objects()
        .iter()
        .map(Object::namespace)
        .chain(named)
        .filter(|name| !name.is_empty());
    if known.clone().any(|name| name == namespace) {
        return Ok(());
    }
    let next = match suggestion(namespace, known.dedup()) {
        hint if hint.is_empty() => format!("; ask for `oc adm inspect ns/{namespace}`"),
        hint => hint,
    };
    bail!("the bundle has nothing from namespace `{namespace}`{next}")
}

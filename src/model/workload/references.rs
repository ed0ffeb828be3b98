//! What a pod mounts or reads into its environment, against the ConfigMaps, Secrets and keys that exist.

use itertools::Itertools;

use super::Container;
use crate::cluster::{Kind, Object, ObjectRef};
use crate::document::Node;
use crate::model::network::{is_similar, most_similar};
use crate::model::{Field, Mismatch, Model, Resolution};
use crate::order::Ordered;
use crate::text::listed;

/// A Secret or ConfigMap that a pod cannot start without.
pub(in crate::model) struct Reference<'a> {
    pub kind: Kind<'static>,
    pub name: Node<'a>,
    keys: Vec<Node<'a>>,
}

pub(in crate::model) fn references(pod: &Object) -> Vec<Reference<'_>> {
    let mut sources = Vec::new();
    for volume in pod.get("spec.volumes").items() {
        for holder in std::iter::once(volume).chain(volume.at("projected.sources").items()) {
            sources.push([holder.get("secret"), holder.get("configMap")]);
        }
    }
    for container in pod.containers() {
        for all in container.get("envFrom").items() {
            sources.push([all.get("secretRef"), all.get("configMapRef")]);
        }
        for one in container.get("env").items().map(|variable| variable.get("valueFrom")) {
            sources.push([one.get("secretKeyRef"), one.get("configMapKeyRef")]);
        }
    }
    let kinds =
        sources.into_iter().flat_map(|pair| pair.into_iter().zip([Kind::SECRET, Kind::CONFIG_MAP]));
    let required =
        kinds.filter(|(source, _)| source.exists() && !source.get("optional").is("true"));
    required
        .map(|(source, kind)| {
            let keys = source.get("items").items().chain([source]).map(|item| item.get("key"));
            let name =
                source.get(if source.get("secretName").exists() { "secretName" } else { "name" });
            Reference { kind, name, keys: keys.filter(|key| key.exists()).collect() }
        })
        .collect()
}

impl Model<'_> {
    /// Kinds: `object` and `key`. The first of `others` is the Secret or ConfigMap, and its makers follow.
    pub(crate) fn why_not_configured<'a>(&'a self, pod: &'a Object) -> Option<Mismatch<'a>> {
        let waiting = Container::all_of(pod)
            .map(|container| container.status.at("state.waiting"))
            .collect_vec();
        let waits_for = |reason: &str| waiting.iter().any(|state| state.get("reason").is(reason));
        let is_mounting = !waiting.is_empty()
            && waiting.iter().all(|state| {
                matches!(&*state.get("reason").text(), "ContainerCreating" | "PodInitializing")
            });
        if !is_mounting && !waits_for("CreateContainerConfigError") || pod.is_deleting() {
            return None;
        }
        let mounts =
            self.warnings_of(pod).filter(|event| is_mounting && event.reason() == "FailedMount");
        let reports = waiting
            .iter()
            .map(|state| Field::new(pod, state.get("message")))
            .chain(mounts.map(Field::from));
        let reports = reports.filter(|report| report.node.exists()).collect_vec();
        let found = references(pod)
            .into_iter()
            .filter_map(|reference| self.unmet(pod, &reference, &reports));
        let mut mismatch = found.min_by_key(|mismatch| mismatch.reports.is_empty())?;
        let makers = self.makers_of(mismatch.others.first()?);
        // What a controller makes may be a little late. What nobody makes stays missing.
        mismatch.is_lasting =
            makers.is_empty() && !mismatch.reports.is_empty() && !self.is_managed(&pod.reference());
        if let Some(maker) = makers.first() {
            mismatch.change = format!(
                "{} should make it, so find out why that has not happened.",
                maker.object.reference()
            );
        }
        mismatch.others.extend(makers.iter().map(|maker| maker.object.reference()));
        Some(mismatch)
    }

    fn unmet<'a>(
        &'a self,
        pod: &'a Object,
        reference: &Reference<'a>,
        reports: &[Field<'a>],
    ) -> Option<Mismatch<'a>> {
        let name = ObjectRef::new(reference.kind, pod.namespace(), &reference.name.text());
        let saying =
            |words: &str| reports.iter().copied().find(|report| report.node.text().contains(words));
        let resolution = self.resolution(&name);
        let not_found =
            saying(&format!("{} \"{}\" not found", name.kind.to_lowercase(), name.name));
        // A gather may leave Secrets out of a list, so absence counts only with the kubelet's word for it.
        if let Some(report) = not_found.filter(|_| resolution.object().is_none()) {
            let similar =
                most_similar(self.in_namespace(reference.kind, pod.namespace()), &name.name);
            let hint = similar
                .map(|similar| format!(", though {} does", similar.name()))
                .unwrap_or_default();
            return Some(Mismatch {
                kind: "object",
                reason: format!("it needs {name}, which does not exist{hint}"),
                change: format!("Create {name}, or correct the name in the pod's template."),
                reports: vec![report],
                wanted: vec![Field::new(pod, reference.name)],
                offered: similar
                    .map(|similar| Field::at(similar, "metadata.name"))
                    .into_iter()
                    .collect(),
                is_proven: matches!(resolution, Resolution::Dangling),
                others: vec![name],
                ..Mismatch::default()
            });
        }

        let held = resolution
            .object()
            .into_iter()
            .flat_map(|object| ["data", "binaryData"].map(|map| object.get(map)));
        let held = held.flat_map(Node::entries).map(|(key, _)| key).collect_vec();
        let (key, report) =
            reference.keys.iter().filter(|key| !held.contains(&key.text())).find_map(|&key| {
                let in_environment = saying(&format!("find key {} in {name}", key.text()));
                let in_volume = || {
                    reports.iter().copied().find(|report| {
                        report.node.text().ends_with(&format!(" key: {}", key.text()))
                    })
                };
                Some((key, in_environment.or_else(in_volume)?))
            })?;
        let wanted = key.text();
        let nearest_first = held.iter().ordered_by_key(|other| !is_similar(other, &wanted));
        let has = listed(nearest_first).map(|keys| format!(", which has only {keys}"));
        Some(Mismatch {
            kind: "key",
            reason: format!(
                "it needs the key {wanted} of {name}{}",
                has.unwrap_or(", which lacks it".into())
            ),
            change: format!("Add that key to {name}, or correct the key in the pod's template."),
            reports: vec![report],
            wanted: vec![Field::new(pod, key)],
            is_proven: resolution.object().is_some(),
            others: vec![name],
            ..Mismatch::default()
        })
    }
}

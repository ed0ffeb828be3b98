//! What of a gather is worth comparing. Status, times and resource versions are no part of it.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;

use crate::browse::Bundle;
use crate::browse::get::columns::columns_of;
use crate::cluster::{Cluster, Extent, Kind, Missing, Object, ObjectRef};
use crate::diagnose::{Diagnosis, Finding};
use crate::document::{Node, Shape};
use crate::order::Ordered;
use crate::rules::RuleSet;
use crate::text::{REDACTED, Redactor, Safe, flattened, is_secret_key, redact, shorten};
use crate::triage::Report;

/// Every kind of these groups is configuration.
const CONFIGURING_GROUPS: [&str; 5] = [
    "config.openshift.io",
    "operator.openshift.io",
    "imageregistry.operator.openshift.io",
    "machineconfiguration.openshift.io",
    "admissionregistration.k8s.io",
];
const CONFIGURING_KINDS: [&str; 6] = [
    "CatalogSource",
    "MachineHealthCheck",
    "MachineSet",
    "OperatorGroup",
    "StorageClass",
    "Subscription",
];
const CONFIGURING_MAPS: [&str; 2] =
    ["cluster-monitoring-config", "user-workload-monitoring-config"];
/// What operators derive from the configuration, and would only repeat it.
const DERIVED_KINDS: [&str; 3] = ["ClusterOperator", "ControllerConfig", "MachineConfigNode"];
const DERIVED_FIELDS: [&str; 6] =
    ["apiVersion", "kind", "metadata", "status", "spec.observedConfig", "spec.configuration"];
const LONGEST_VALUE: usize = 80;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Topic {
    Versions,
    Nodes,
    Configuration,
}

/// A value, compared whole and shown redacted and shortened.
#[derive(PartialEq)]
pub(super) struct Fact {
    text: String,
    is_secret: bool,
}

impl Fact {
    /// A long value is shown around where it parts from the `other`. Either gather may be the one
    /// that holds it as a secret.
    pub(super) fn shown(&self, other: Option<&Self>, redactors: [&Redactor; 2]) -> String {
        if self.is_secret {
            return REDACTED.into();
        }
        let safe = |fact: &Self| flattened(&redactors[0].text(&redactors[1].text(&fact.text)));
        let (own, other) = (safe(self), other.map(safe).unwrap_or_default());
        let common = own.bytes().zip(other.bytes()).take_while(|(own, other)| own == other).count();
        shorten(&own, Some(common..common), LONGEST_VALUE).0
    }
}

type Fields = BTreeMap<String, Fact>;

pub(super) struct Snapshot {
    pub diagnosis: Safe<Diagnosis>,
    pub redactor: Arc<Redactor>,
    pub facts: BTreeMap<(Topic, ObjectRef), Fields>,
    extent: Extent,
    cluster: Arc<Cluster>,
}

impl Snapshot {
    pub(super) fn take(bundle: &Bundle, rules: &RuleSet) -> Result<Self> {
        let Report { cluster, diagnosis, redactor } = bundle.diagnose(rules)?;
        let mut facts = BTreeMap::new();
        for object in cluster.objects() {
            if let Some((subject, version)) = version(object) {
                // During an upgrade an operator has two CSVs.
                let fields: &mut Fields = facts.entry((Topic::Versions, subject)).or_default();
                let both = fields
                    .remove("version")
                    .map(|fact| fact.text)
                    .into_iter()
                    .chain([version])
                    .join(", ");
                fields.insert("version".into(), Fact { text: both, is_secret: false });
            }
            if object.is(Kind::NODE) {
                facts.insert((Topic::Nodes, object.reference()), node(object, &cluster)?);
            }
            if is_configuration(object) {
                let mut fields = Fields::new();
                flatten(object.root(), "", false, &mut fields);
                facts.insert((Topic::Configuration, object.reference()), fields);
            }
        }
        let extent = Extent::of(&cluster);
        Ok(Self { diagnosis, redactor, facts, extent, cluster })
    }

    pub(super) fn finding(&self, id: &str) -> Option<&Finding> {
        self.diagnosis.findings.iter().flat_map(Finding::tree).find(|finding| finding.id == id)
    }

    /// Whether the object would be in this bundle if it were in the cluster.
    pub(super) fn lists(&self, object: &ObjectRef) -> bool {
        self.cluster.coverage.lists(&object.group, &object.kind, object.namespace.as_deref())
    }

    /// Whether this gather saw enough to have made a finding of the `other` one too.
    pub(super) fn would_show(&self, finding: &Finding, other: &Self) -> bool {
        let mut gaps = self.diagnosis.unchecked.iter().filter(|gap| gap.rule == finding.rule);
        let has_own_gap = gaps.any(|gap| !other.diagnosis.unchecked.contains(gap));
        let is_damaged =
            |file: &str| self.diagnosis.warnings.iter().any(|damage| damage.file == file);
        !has_own_gap
            && !finding.evidence.iter().any(|evidence| is_damaged(&evidence.file))
            && finding
                .subjects
                .first()
                .is_none_or(|subject| self.extent.covers(subject) && other.holds_whole(subject))
    }

    /// Whether the object is here whole, so that a field that it lacks is really unset.
    pub(super) fn holds_whole(&self, object: &ObjectRef) -> bool {
        let is_cut = |missing: &Missing| {
            missing.kind == object.qualified_kind() && missing.name.as_ref() == Some(&object.name)
        };
        !self.cluster.coverage.missing.iter().any(is_cut)
    }
}

/// An operator's CSV changes its name with each version, so it goes by the start of that.
fn version(object: &Object) -> Option<(ObjectRef, String)> {
    if object.is(Kind::CSV) && !object.is_copied_csv() {
        let name = object.name().split('.').next()?;
        return Some((
            ObjectRef::new(Kind::CSV, object.namespace(), name),
            object.get("spec.version").text().into(),
        ));
    }
    let latest =
        Some(object.get("status.history").item(0)).filter(|_| object.is(Kind::CLUSTER_VERSION))?;
    let unfinished = if latest.get("state").is("Partial") { " (partial)" } else { "" };
    Some((object.reference(), format!("{}{unfinished}", latest.get("version").text())))
}

fn node(node: &Object, cluster: &Cluster) -> Result<Fields> {
    let columns =
        columns_of(node, cluster, true)?.into_iter().filter(|column| column.header != "AGE");
    let taints = node
        .get("spec.taints")
        .items()
        .map(|taint| format!("{}:{}", taint.get("key").text(), taint.get("effect").text()));
    let others = [
        ("boot-id", node.get("status.nodeInfo.bootID").text().into()),
        (
            "machine-config",
            node.annotation("machineconfiguration.openshift.io/currentConfig").text().into(),
        ),
        ("cpu", node.get("status.capacity.cpu").text().into()),
        ("taints", taints.ordered().join(",")),
    ];
    let fields = columns.map(|column| (column.header.to_lowercase(), column.cell(node, cluster)));
    let fields = fields
        .chain(others.map(|(field, text)| (field.to_owned(), text)))
        .filter(|(_, text)| !text.is_empty());
    Ok(fields.map(|(field, text)| (field, Fact { text, is_secret: false })).collect())
}

fn is_configuration(object: &Object) -> bool {
    let is_generated = object.kind() == "MachineConfig"
        && object
            .annotation("machineconfiguration.openshift.io/generated-by-controller-version")
            .exists();
    (CONFIGURING_GROUPS.contains(&object.group())
        && !DERIVED_KINDS.contains(&object.kind())
        && !is_generated)
        || CONFIGURING_KINDS.contains(&object.kind())
        || (object.kind() == "ConfigMap" && CONFIGURING_MAPS.contains(&object.name()))
}

/// Every scalar by its path. An item goes by its name if it has one, so that an insertion is one change.
fn flatten(node: Node, path: &str, is_secret: bool, fields: &mut Fields) {
    if DERIVED_FIELDS.contains(&path) || path.ends_with(".caBundle") {
        return;
    }
    let add = |fields: &mut Fields, text| {
        fields.insert(flattened(&redact(path)), Fact { text, is_secret })
    };
    let is_scalar = |node: Node| !matches!(node.shape(), Shape::Map | Shape::List);
    if node.exists() && is_scalar(node) {
        add(fields, node.text().into());
    } else if node.len() > 0 && node.shape() == Shape::List && node.items().all(is_scalar) {
        add(fields, node.items().map(Node::text).join(", "));
    } else {
        // `name: PASSWORD` makes the `value` beside it a secret; a MachineConfig's files may hold anything.
        let holds_secret = |key: &str| {
            is_secret_key(key)
                || key == "contents"
                || (key == "value" && is_secret_key(&node.get("name").text()))
        };
        for (key, value) in node.entries() {
            flatten(
                value,
                format!("{path}.{key}").trim_start_matches('.'),
                is_secret || holds_secret(&key),
                fields,
            );
        }
        let label = |item: Node| {
            ["name", "path", "source"]
                .map(|key| item.get(key).text().into_owned())
                .into_iter()
                .find(|name| !name.is_empty())
        };
        let are_named =
            node.items().all(|item| label(item).is_some()) && node.items().map(label).all_unique();
        for (position, item) in node.items().enumerate() {
            let label = label(item).filter(|_| are_named).unwrap_or_else(|| position.to_string());
            flatten(item, &format!("{path}[{label}]"), is_secret, fields);
        }
    }
}

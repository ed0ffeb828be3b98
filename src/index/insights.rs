//! What an Insights archive keeps in forms of its own, put in the forms that rules know. Nothing is added but names.

use std::sync::Arc;

use itertools::Itertools;
use serde_json::{Value, json};

use super::file::File;
use super::part::{Fact, ObjectCopy};
use crate::cluster::{Object, Record, group_of};
use crate::document::{Document, Node};
use crate::order::Ordered;

/// One key of a ConfigMap, each of which has a file to itself.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ConfigMapKey {
    namespace: String,
    name: String,
    key: String,
    value: String,
    file: Arc<str>,
}

impl File<'_> {
    /// These events do not say which object they are about, and the result does not either.
    pub(super) fn insights_events<'n>(&mut self, events: impl Iterator<Item = Node<'n>>) {
        for (position, event) in events.enumerate() {
            let namespace = event.get("namespace").text();
            let name = json!({"metadata": {"name": format!("{namespace}.{position:04}"), "namespace": namespace}});
            self.rebuilt("v1", "Event", extended(event, name));
        }
    }

    /// The archive names an operator but not its CSV, so it can become only an `Operator`.
    pub(super) fn insights_operator(&mut self, operator: Node<'_>) {
        let name = json!({"metadata": {"name": operator.get("name").text()}});
        self.rebuilt("operators.coreos.com/v1", "Operator", extended(operator, name));
    }

    pub(super) fn insights_resource(&mut self, resource: Node<'_>, namespace: &str) {
        let mut name = json!({"metadata": {"name": resource.get("name").text()}});
        if !namespace.is_empty() {
            name["metadata"]["namespace"] = namespace.into();
        }
        self.rebuilt(
            &resource.get("apiVersion").text(),
            &resource.get("kind").text(),
            extended(resource, name),
        );
    }

    /// Alertmanager is told only of alerts that fire, and has its own word for when they began.
    pub(super) fn alertmanager_alert(&mut self, alert: Node<'_>) {
        if let Some(document) =
            extended(alert, json!({"state": "firing", "activeAt": alert.get("startsAt").to_json()}))
        {
            self.labelled(
                Record::Alert,
                &alert.at("labels.alertname").text(),
                alert.get("labels"),
                document,
            );
        }
    }

    pub(super) fn config_map_key(&mut self, namespace: &str, name: &str, key: &str, value: &str) {
        let [namespace, name, key, value] = [namespace, name, key, value].map(str::to_owned);
        self.facts.push(Fact::Kind(String::new(), "ConfigMap".to_owned()));
        self.facts.push(Fact::ConfigMapKey(ConfigMapKey {
            namespace,
            name,
            key,
            value,
            file: self.origin.path.clone(),
        }));
    }

    fn rebuilt(&mut self, api_version: &str, kind: &str, document: Option<Document>) {
        let object = document.map(|document| Object::new(api_version, kind, document));
        self.facts.push(Fact::Kind(group_of(api_version).to_owned(), kind.to_owned()));
        let selected = object.filter(|object| self.selection.includes(object));
        self.facts.extend(
            [Fact::ClusterData]
                .into_iter()
                .chain(selected.map(|object| Fact::Object(ObjectCopy::of(object)))),
        );
    }
}

/// A map with the fields that it lacks added, citing the line where it stands.
fn extended(node: Node<'_>, additions: Value) -> Option<Document> {
    let (Value::Object(mut fields), Value::Object(additions)) = (node.to_json(), additions) else {
        return None;
    };
    for (key, value) in additions {
        fields.entry(key).or_insert(value);
    }
    Document::parse_at(
        node.document()?.file().clone(),
        node.line(),
        &Value::Object(fields).to_string(),
    )
    .ok()
}

/// Each ConfigMap cites the file of its first key.
pub(super) fn config_maps(keys: Vec<ConfigMapKey>) -> Vec<Object> {
    let keys = keys.into_iter().ordered().collect_vec();
    let config_map = |keys: &[ConfigMapKey]| {
        let ConfigMapKey { namespace, name, file, .. } = keys.first()?;
        let data: serde_json::Map<_, _> =
            keys.iter().map(|key| (key.key.clone(), key.value.as_str().into())).collect();
        let text =
            json!({"metadata": {"name": name, "namespace": namespace}, "data": data}).to_string();
        Some(Object::new("v1", "ConfigMap", Document::parse(file.clone(), &text).ok()?))
    };
    keys.chunk_by(|one, next| (&one.namespace, &one.name) == (&next.namespace, &next.name))
        .filter_map(config_map)
        .collect()
}

//! Alerts, etcd's status and Ceph's: JSON that is no Kubernetes object, but is selected and cited like one.

use itertools::Itertools;

use super::file::{EMPTY, File};
use super::loose::Head;
use super::part::{Fact, ObjectCopy, Scope};
use crate::cluster::{Object, Record};
use crate::document::{Document, Node, Shape};
use crate::layout::Data;
use crate::order::Ordered;

impl File<'_> {
    pub(super) fn records(&mut self, data: Data<'_>, text: &str) {
        let head = Head::of(text.as_bytes());
        // A script leaves its file empty when its command fails, as it will on a sick cluster.
        if matches!(head, Head::Empty) {
            if let Some(kind) = main_record(data) {
                self.lose(Scope::new(Record::GROUP, kind.name(), ""), EMPTY);
            }
            return;
        }
        let listed = match (head.complaint(), Document::parse(self.origin.path.clone(), text)) {
            (Some(complaint), _) => Err(complaint),
            (_, Err(error)) => Err(format!("does not parse at {error}")),
            (_, Ok(document)) => self
                .split(data, document.root())
                .ok_or_else(|| "does not have the form that its name implies".to_owned()),
        };
        match listed {
            Ok(kinds) => self.facts.extend(
                kinds.iter().map(|kind| Fact::Listed(Scope::new(Record::GROUP, kind.name(), ""))),
            ),
            Err(complaint) => self.warn(format_args!("{complaint}, so it counts as not collected")),
        }
    }

    /// Returns the kinds of which the file has every record.
    fn split(&mut self, data: Data<'_>, root: Node<'_>) -> Option<&'static [Record]> {
        let map = |node: Node<'_>| (node.shape() == Shape::Map).then_some(());
        Some(match data {
            Data::PrometheusRules => {
                list(root.at("data.groups"))?.for_each(|group| self.rule_group(group));
                &[Record::Alert, Record::AlertRule]
            }
            Data::PrometheusAlerts => {
                list(root.at("data.alerts"))?.for_each(|alert| self.alert(alert));
                &[Record::Alert]
            }
            Data::ScrapeTargets => {
                for target in list(root.at("data.activeTargets"))?
                    .filter(|target| target.get("health").is("down"))
                {
                    self.labelled(
                        Record::ScrapeTarget,
                        &target.at("labels.job").text(),
                        target.get("labels"),
                        target.detach(),
                    );
                }
                &[Record::ScrapeTarget]
            }
            Data::EtcdMembers => self.each(
                Record::EtcdMember,
                list(root.get("members"))?,
                "name",
                "ID",
                &[Record::EtcdMember],
            ),
            Data::EtcdStatus => {
                self.each(Record::EtcdStatus, list(root)?, "Endpoint", "", &[Record::EtcdStatus])
            }
            Data::EtcdHealth => {
                self.each(Record::EtcdHealth, list(root)?, "endpoint", "", &[Record::EtcdHealth])
            }
            Data::EtcdAlarms => map(root).map(|()| {
                self.each(
                    Record::EtcdAlarm,
                    root.get("alarms").items(),
                    "memberID",
                    "alarm",
                    &[Record::EtcdAlarm],
                )
            })?,
            Data::EtcdObjectCounts => {
                self.record(
                    Record::EtcdObjectCounts,
                    "",
                    "etcd",
                    "",
                    map(root).map(|()| root.detach())?,
                );
                &[Record::EtcdObjectCounts]
            }
            Data::CephHealth => {
                self.record(Record::CephStatus, "", "ceph", "", map(root).map(|()| root.detach())?);
                &[Record::CephStatus]
            }
            Data::AlertmanagerAlerts => {
                list(root)?.for_each(|alert| self.alertmanager_alert(alert));
                &[Record::Alert]
            }
            Data::InsightsEvents => {
                self.insights_events(list(root.get("items"))?);
                &[]
            }
            Data::InsightsResource { namespace } => {
                self.insights_resource(map(root).map(|()| root)?, namespace);
                &[]
            }
            Data::InsightsOperators => {
                root.items().for_each(|operator| self.insights_operator(operator));
                &[]
            }
            Data::Timestamp
            | Data::ImageVersion
            | Data::GatherLog
            | Data::Incomplete
            | Data::ClusterId
            | Data::ConfigMapKey { .. } => &[],
        })
    }

    fn alert(&mut self, alert: Node<'_>) {
        let labels = alert.get("labels");
        self.labelled(Record::Alert, &labels.get("alertname").text(), labels, alert.detach());
    }

    fn rule_group(&mut self, group: Node<'_>) {
        for (position, rule) in group.get("rules").items().enumerate() {
            rule.get("alerts").items().for_each(|alert| self.alert(alert));
            if !rule.get("type").is("recording") || rule.get("health").is("err") {
                let variant = format!(
                    "{} {} {position:05}",
                    group.get("file").text(),
                    group.get("name").text()
                );
                self.record(
                    Record::AlertRule,
                    &rule.at("labels.namespace").text(),
                    &rule.get("name").text(),
                    &variant,
                    rule.detach(),
                );
            }
        }
    }

    fn each<'n>(
        &mut self,
        kind: Record,
        items: impl Iterator<Item = Node<'n>>,
        name: &str,
        variant: &str,
        listed: &'static [Record],
    ) -> &'static [Record] {
        for item in items {
            self.record(kind, "", &item.get(name).text(), &item.get(variant).text(), item.detach());
        }
        listed
    }

    /// A record that Prometheus identifies by its labels.
    pub(super) fn labelled(
        &mut self,
        kind: Record,
        name: &str,
        labels: Node<'_>,
        document: Document,
    ) {
        let variant = labels
            .entries()
            .map(|(key, value)| format!("{key}={}", value.text()))
            .ordered()
            .join(",");
        self.record(kind, &labels.get("namespace").text(), name, &variant, document);
    }

    pub(super) fn record(
        &mut self,
        kind: Record,
        namespace: &str,
        name: &str,
        variant: &str,
        document: Document,
    ) {
        let object = Object::record(kind, namespace, name, document);
        if !matches!(self.facts.last(), Some(Fact::Object(last)) if last.object.is(kind.kind())) {
            self.facts.push(Fact::Kind(Record::GROUP.to_owned(), kind.name().to_owned()));
        }
        if self.selection.includes(&object) {
            self.facts.push(Fact::Object(ObjectCopy::of_variant(object, variant)));
        }
    }
}

fn main_record(data: Data<'_>) -> Option<Record> {
    Some(match data {
        Data::PrometheusRules | Data::AlertmanagerAlerts => Record::Alert,
        Data::EtcdMembers => Record::EtcdMember,
        Data::EtcdStatus => Record::EtcdStatus,
        Data::EtcdHealth => Record::EtcdHealth,
        Data::EtcdAlarms => Record::EtcdAlarm,
        _ => return None,
    })
}

/// Which of Prometheus's replies a file starts as, whatever its name.
pub(super) fn prometheus_reply(head: &[u8]) -> Option<Data<'static>> {
    let start = head.iter().take(128).filter(|byte| !byte.is_ascii_whitespace());
    let start: String = start.map(|&byte| char::from(byte)).collect();
    let data = start.strip_prefix('{')?.trim_start_matches(r#""status":"success","#);
    match data.strip_prefix(r#""data":{""#)?.split('"').next()? {
        "alerts" => Some(Data::PrometheusAlerts),
        "groups" => Some(Data::PrometheusRules),
        _ => None,
    }
}

fn list(node: Node<'_>) -> Option<impl Iterator<Item = Node<'_>>> {
    (node.shape() == Shape::List).then(|| node.items())
}

//! A refused pod against the quota that refused it.

use itertools::Itertools;
use serde_json::{Map, Value, json};

use super::{between, words_of};
use crate::cluster::{Kind, Object, ObjectRef};
use crate::document::Node;
use crate::model::mismatch::pointer_step;
use crate::model::{Field, Mismatch, Model, Patch, Quantity};
use crate::text::listed;

const QUOTA: Kind = Kind::new("", "ResourceQuota");
const CLUSTER_QUOTA: Kind = Kind::new("quota.openshift.io", "ClusterResourceQuota");

/// A quota that need not have been collected: `oc adm inspect` leaves quotas out.
struct Quota<'a> {
    name: ObjectRef,
    object: Option<&'a Object>,
}

impl<'a> Quota<'a> {
    fn is_for_cluster(&self) -> bool {
        self.name.qualified_kind() == CLUSTER_QUOTA
    }

    fn hard(&self, resource: &str) -> Option<Field<'a>> {
        let hard =
            self.object?.get(if self.is_for_cluster() { "spec.quota.hard" } else { "spec.hard" });
        Some(Field::new(self.object?, hard.get(resource)))
    }

    fn used(&self, resource: &str) -> Option<Field<'a>> {
        let used = self.object?.get(if self.is_for_cluster() {
            "status.total.used"
        } else {
            "status.used"
        });
        Some(Field::new(self.object?, used.get(resource)))
    }

    fn raised(&self, resource: &str, to: Quantity) -> Patch {
        let hard = if self.is_for_cluster() { "/spec/quota/hard" } else { "/spec/hard" };
        Patch::set(
            self.name.clone(),
            &format!("{hard}/{}", pointer_step(resource)),
            to.written(resource),
        )
    }
}

/// One resource that a quota is short of.
struct Shortfall<'t> {
    resource: &'t str,
    requested: Quantity,
    used: Quantity,
    hard: Quantity,
}

impl Model<'_> {
    /// Kinds: `exceeded`, `unstated`, and `has-room` for a quota that was raised or freed since.
    pub(crate) fn why_over_quota<'a>(&'a self, workload: &'a Object) -> Option<Mismatch<'a>> {
        let refusal = self.refusal(workload)?;
        let message = words_of(refusal);
        let (name, is_exceeded) = match between(&message, "exceeded quota: ", ",") {
            Some(name) => (name, true),
            None => (between(&message, "failed quota: ", ":")?, false),
        };
        let own = ObjectRef::new(QUOTA, workload.namespace(), name);
        let object = self.find(&own).or_else(|| self.get(CLUSTER_QUOTA, "", name));
        let quota = Quota { name: object.map_or(own, Object::reference), object };
        let mut mismatch = if is_exceeded {
            self.exceeded(workload, &quota, &message)
        } else {
            self.unstated(workload, &quota, message.split_once("must specify ")?.1)
        };
        mismatch.reports = vec![refusal];
        mismatch.others = vec![quota.name];
        Some(mismatch)
    }

    fn exceeded<'a>(
        &'a self,
        workload: &'a Object,
        quota: &Quota<'a>,
        message: &str,
    ) -> Mismatch<'a> {
        let figures = |label: &str| {
            let pairs = between(message, label, " ").unwrap_or_default().split(',');
            pairs.filter_map(|pair| pair.split_once('=')).collect_vec()
        };
        let (used, limited) = (figures("used: "), figures("limited: "));
        // The quota's own figures are newer than the message's.
        let latest = |field: Option<Field>, reported: &[(&str, &str)], resource| {
            let reported = reported.iter().find(|(name, _)| *name == resource);
            field
                .and_then(|field| Quantity::of(field.node))
                .or_else(|| Quantity::parse(reported?.1))
        };
        let all = figures("requested: ").into_iter().filter_map(|(resource, requested)| {
            Some(Shortfall {
                resource,
                requested: Quantity::parse(requested)?,
                used: latest(quota.used(resource), &used, resource)?,
                hard: latest(quota.hard(resource), &limited, resource)?,
            })
        });
        let (short, met): (Vec<_>, Vec<_>) =
            all.partition(|one| one.used + one.requested > one.hard);
        if short.is_empty() && !met.is_empty() {
            return Mismatch {
                kind: "has-room",
                reason: "it has room now, and the controller has not yet tried again".into(),
                change: "Wait, or restart the rollout.".into(),
                ..Mismatch::default()
            };
        }

        let whole = self.workload_of(workload);
        let pods = pods_to_come(whole);
        let needed = |one: &Shortfall| one.used + one.requested * pods;
        let clause = |one: &Shortfall| {
            let [requested, used, hard] =
                [one.requested, one.used, one.hard].map(|amount| amount.written(one.resource));
            format!(
                "it allows {}={hard}, {used} is in use, and one more pod needs {requested}",
                one.resource
            )
        };
        let raised = listed(
            short
                .iter()
                .map(|one| format!("{} to {}", one.resource, needed(one).written(one.resource))),
        );
        let sides = |one: &Shortfall| [quota.hard(one.resource), quota.used(one.resource)];
        Mismatch {
            kind: "exceeded",
            reason: if short.is_empty() {
                "it is used up".into()
            } else {
                short.iter().map(clause).join("; ")
            },
            change: format!(
                "Raise {}, which leaves room for a rollout. Or free some of the quota, or lower what the pods ask for.",
                raised.unwrap_or("the quota".into())
            ),
            patch: Patch::joined(short.iter().map(|one| quota.raised(one.resource, needed(one)))),
            wanted: short.iter().filter_map(|one| asked_for(workload, one.resource)).collect(),
            offered: short.iter().flat_map(sides).flatten().collect(),
            is_lasting: !self.is_replacing_pods(whole) && !whole.is(Kind::JOB),
            is_proven: true,
            ..Mismatch::default()
        }
    }

    /// `wanted` reads `limits.cpu for: web; limits.memory for: web`, or in older releases `limits.cpu,limits.memory`.
    fn unstated<'a>(
        &'a self,
        workload: &'a Object,
        quota: &Quota<'a>,
        wanted: &str,
    ) -> Mismatch<'a> {
        let names = wanted
            .split("; ")
            .flat_map(|part| part.split(" for: ").next().unwrap_or_default().split(','));
        let names = names.map(str::trim).collect_vec();
        let patches = self.editable_template(workload).into_iter().flat_map(|template| {
            let names = &names;
            template.containers().map(move |(container, pointer)| {
                template.set(
                    &format!("{pointer}/resources"),
                    completed(container.get("resources"), names),
                )
            })
        });
        Mismatch {
            kind: "unstated",
            reason: format!(
                "it counts {}, which they do not set",
                listed(&names).unwrap_or_default()
            ),
            change: "Set those on every container, or add a LimitRange that supplies defaults."
                .into(),
            patch: Patch::joined(patches),
            offered: names.iter().filter_map(|name| quota.hard(name)).collect(),
            is_lasting: true,
            is_proven: true,
            ..Mismatch::default()
        }
    }
}

/// The pods that are missing, and the extra ones that a rolling update starts before it stops any.
fn pods_to_come(workload: &Object) -> i64 {
    let wanted = workload.replicas().map_or(1, |(_, wanted)| wanted);
    let existing = workload.get("status.replicas").as_i64().unwrap_or(0);
    let surge = if workload.is(Kind::DEPLOYMENT) { wanted.saturating_add(3) / 4 } else { 0 };
    wanted.saturating_sub(existing).max(0).saturating_add(surge).max(1)
}

/// A quota's `limits.cpu` is a container's limit; its `cpu` and `requests.cpu` are both the request.
fn side_and_resource(counted: &str) -> (&str, &str) {
    match counted.split_once('.') {
        Some((side @ ("limits" | "requests"), resource)) => (side, resource),
        _ => ("requests", counted),
    }
}

fn asked_for<'a>(workload: &'a Object, counted: &str) -> Option<Field<'a>> {
    let (side, resource) = side_and_resource(counted);
    let containers = workload.get("spec.template.spec.containers").items();
    let amounts = containers.map(|container| container.get("resources").get(side).get(resource));
    Some(Field::new(workload, amounts.max_by_key(|&amount| Quantity::of(amount))?))
}

/// A container's resources, with a starting value for each that the quota counts and it lacks.
fn completed(resources: Node, counted: &[&str]) -> Value {
    let side = |name: &str| -> Map<String, Value> {
        resources
            .get(name)
            .entries()
            .map(|(key, value)| (key.into(), json!(value.text())))
            .collect()
    };
    let (mut requests, mut limits) = (side("requests"), side("limits"));
    for (side, resource) in counted.iter().map(|name| side_and_resource(name)) {
        let (request, limit) =
            if resource == "cpu" { ("100m", "500m") } else { ("128Mi", "512Mi") };
        if side == "limits" {
            let doubled =
                Quantity::of(resources.get("requests").get(resource)).map(|request| request * 2);
            let limit = doubled.max(Quantity::parse(limit)).unwrap_or_default();
            limits.entry(resource).or_insert(json!(limit.written(resource)));
        } else if !resources.get("limits").get(resource).exists() {
            requests.entry(resource).or_insert(json!(request));
        }
    }
    json!({"requests": requests, "limits": limits})
}

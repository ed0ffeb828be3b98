//! A refused pod against the bounds of its namespace's LimitRanges.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use super::words_of;
use crate::cluster::{Kind, Object};
use crate::model::mismatch::{Template, pointer_step};
use crate::model::{Field, Mismatch, Model, Patch, Quantity};

const LIMIT_RANGE: Kind = Kind::new("", "LimitRange");

/// `maximum memory usage per Container is 512Mi, but limit is 2Gi`, or
/// `cpu max limit to request ratio per Pod is 2, but provided ratio is 4.000000`.
static BREACH: LazyLock<Regex> = LazyLock::new(|| {
    let bound = r"(?:(min|max)imum ([^ ]+) usage|([^ \[]+) max limit to request ratio)";
    let pattern = format!(r"{bound} per (Container|Pod) is ([0-9.]*[0-9][A-Za-z]*)");
    Regex::new(&pattern).expect("the pattern is valid")
});

struct Breach<'t> {
    /// The LimitRange's field: `min`, `max` or `maxLimitRequestRatio`.
    field: &'t str,
    resource: &'t str,
    scope: &'t str,
    bound: &'t str,
}

impl Model<'_> {
    /// Kinds: `min`, `max`, `ratio`, and `default` for a request above the limit that the range supplies.
    pub(crate) fn why_out_of_range<'a>(&'a self, workload: &'a Object) -> Option<Mismatch<'a>> {
        let refusal = self.refusal(workload)?;
        let message = words_of(refusal);
        let breaches = BREACH.captures_iter(&message).filter_map(|found| {
            let group = |number| found.get(number).map(|text| text.as_str());
            let field = group(1).unwrap_or("maxLimitRequestRatio");
            Some(Breach {
                field,
                resource: group(2).or(group(3))?,
                scope: group(4)?,
                bound: group(5)?,
            })
        });
        let breaches = breaches.unique_by(|breach| (breach.field, breach.resource)).collect_vec();
        let ranges = self.in_namespace(LIMIT_RANGE, workload.namespace());
        let mut mismatch = match breaches.first() {
            Some(first) => Mismatch {
                kind: match first.field {
                    "min" => "min",
                    "max" => "max",
                    _ => "ratio",
                },
                reason: breaches.iter().map(|breach| clause(workload, breach)).join("; "),
                change: "Bring the containers within the range, or widen the range.".into(),
                patch: self.editable_template(workload).and_then(|template| {
                    Patch::joined(breaches.iter().flat_map(|breach| clamped(template, breach)))
                }),
                wanted: breaches.iter().filter_map(|breach| furthest(workload, breach)).collect(),
                offered: breaches
                    .iter()
                    .flat_map(|breach| bounds(ranges, breach.field, breach.resource))
                    .collect(),
                ..Mismatch::default()
            },
            None => self.above_default(workload, ranges, &message)?,
        };
        mismatch.reports = vec![refusal];
        mismatch.others = ranges.iter().map(Object::reference).collect();
        (mismatch.is_lasting, mismatch.is_proven) = (true, true);
        Some(mismatch)
    }

    /// The API server accepted the template, so a limit that the pod's request exceeds was added later.
    fn above_default<'a>(
        &'a self,
        workload: &'a Object,
        ranges: &'a [Object],
        message: &str,
    ) -> Option<Mismatch<'a>> {
        let resource = super::between(message, "must be less than or equal to ", " limit")?;
        let containers = workload.get("spec.template.spec.containers").items();
        let unlimited =
            containers.filter(|container| !container.at("resources.limits").get(resource).exists());
        let request = unlimited
            .map(|container| container.at("resources.requests").get(resource))
            .max_by_key(|&request| Quantity::of(request))?;
        Some(Mismatch {
            kind: "default",
            reason: format!(
                "a container requests {} of {resource} and sets no limit, and the default limit is lower",
                request.text()
            ),
            change: format!(
                "Give the container a {resource} limit of its own, no lower than its request."
            ),
            wanted: vec![Field::new(workload, request)],
            offered: bounds(ranges, "default", resource).collect(),
            ..Mismatch::default()
        })
    }
}

fn bounds<'a>(
    ranges: &'a [Object],
    field: &str,
    resource: &str,
) -> impl Iterator<Item = Field<'a>> {
    ranges.iter().flat_map(move |range| {
        range
            .get("spec.limits")
            .items()
            .map(move |item| Field::new(range, item.get(field).get(resource)))
    })
}

/// The request or limit that lies furthest outside a bound.
fn furthest<'a>(workload: &'a Object, breach: &Breach) -> Option<Field<'a>> {
    let containers = workload.get("spec.template.spec.containers").items();
    let amounts = containers
        .flat_map(|container| {
            ["requests", "limits"]
                .map(|side| container.get("resources").get(side).get(breach.resource))
        })
        .filter(|amount| amount.exists());
    let (least, most) = amounts.minmax_by_key(|&amount| Quantity::of(amount)).into_option()?;
    Some(Field::new(workload, if breach.field == "min" { least } else { most }))
}

fn clause(workload: &Object, breach: &Breach) -> String {
    let Breach { field, resource, bound, .. } = breach;
    let scope = breach.scope.to_lowercase();
    let own = furthest(workload, breach).filter(|_| scope == "container");
    let own =
        own.map(|amount| format!(", and they set {}", amount.node.text())).unwrap_or_default();
    match *field {
        "min" => format!("a {scope} must have at least {bound} of {resource}{own}"),
        "max" => format!("a {scope} may have at most {bound} of {resource}{own}"),
        _ => format!("a {scope}'s {resource} limit may be at most {bound} times its request"),
    }
}

/// A bound on the whole pod can be met in many ways, so only those on each container give a patch.
fn clamped(template: Template, breach: &Breach) -> Vec<Patch> {
    let Some(bound) = Quantity::parse(breach.bound).filter(|_| breach.scope == "Container") else {
        return Vec::new();
    };
    let mut patches = Vec::new();
    for ((container, pointer), side) in
        template.containers().collect_vec().into_iter().cartesian_product(["requests", "limits"])
    {
        let amount = |side| container.get("resources").get(side).get(breach.resource);
        let value = match (breach.field, Quantity::of(amount(side))) {
            ("min", Some(own)) if own < bound => breach.bound.into(),
            ("max", Some(own)) if own > bound => breach.bound.into(),
            ("maxLimitRequestRatio", Some(_))
                if side == "requests" && amount("limits").exists() =>
            {
                amount("limits").text()
            }
            _ => continue,
        };
        patches.push(
            template.set(
                &format!("{pointer}/resources/{side}/{}", pointer_step(breach.resource)),
                value,
            ),
        );
    }
    patches
}

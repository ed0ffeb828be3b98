//! Everything that one object needs, and all that those need in turn.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::cluster::{Kind, Object, ObjectRef};
use crate::document::Node;
use crate::model::network::{Check, CheckOutcome};
use crate::model::{Comparison, EdgeKind, Model, Resolution, State};
use crate::order::Order;

const FARTHEST: usize = 10;
const MOST_VISITS: usize = 400;
/// Of the many pods of one workload, the worst few stand for the rest.
const ALIKE: usize = 4;

pub(super) struct Visit<'a> {
    pub name: ObjectRef,
    pub resolution: Resolution<'a>,
    /// The position of the visit that led here, and why it needs this object.
    pub from: Option<(usize, String)>,
    /// The fields that make the edge, or that disagree.
    pub fields: Vec<(&'a Object, Node<'a>)>,
    /// It was reached by a comparison that failed.
    pub is_culprit: bool,
    pub depth: usize,
}

pub(super) struct Walk<'a> {
    /// Nearest first.
    pub visits: Vec<Visit<'a>>,
    pub checks: Vec<Check>,
    /// What was compared for an object that is ready, and holds.
    pub passed: Vec<(&'a Object, &'static str)>,
}

impl<'a> Walk<'a> {
    pub(super) fn from(model: &'a Model, start: &'a Object) -> Self {
        let resolution = Resolution::Resolved(start);
        let first = Visit {
            name: start.reference(),
            resolution,
            from: None,
            fields: Vec::new(),
            is_culprit: false,
            depth: 0,
        };
        let mut seen = FxHashSet::from_iter([(start.reference(), false)]);
        let mut walk = Self { visits: vec![first], checks: Vec::new(), passed: Vec::new() };
        let mut position = 0;
        while let Some(visit) =
            walk.visits.get(position).filter(|_| walk.visits.len() < MOST_VISITS)
        {
            if let Some(object) =
                visit.resolution.object().filter(|_| visit.depth < FARTHEST && !visit.is_culprit)
            {
                let depth = visit.depth + 1;
                let checks = model.traffic_checks(object);
                let comparisons = model.comparisons(object);
                let passed =
                    comparisons.iter().filter(|(_, found)| found.is_none() && object.is_ready());
                walk.passed.extend(passed.map(|&(claim, _)| (object, claim)));
                let next = culprits(model, &checks, position, depth)
                    .chain(mismatched(object, comparisons, position, depth))
                    .chain(needs(model, object, position, depth));
                walk.visits.extend(
                    next.filter(|visit| seen.insert((visit.name.clone(), visit.is_culprit))),
                );
                walk.checks.extend(checks);
            }
            position += 1;
        }
        walk
    }

    /// From the first object to this one.
    pub(super) fn path_to(&self, position: usize) -> Vec<&Visit<'a>> {
        let earlier = |visit: &&Visit| visit.from.as_ref().map(|(from, _)| &self.visits[*from]);
        let mut path = std::iter::successors(self.visits.get(position), earlier).collect_vec();
        path.reverse();
        path
    }
}

fn culprits<'a>(
    model: &'a Model,
    checks: &[Check],
    from: usize,
    depth: usize,
) -> impl Iterator<Item = Visit<'a>> {
    checks.iter().filter_map(move |check| {
        let CheckOutcome::Broken(fault) = &check.outcome else { return None };
        let fields = fault.wanted.iter().chain(fault.offered.iter().take(2));
        Some(Visit {
            name: fault.culprit.clone(),
            resolution: model.resolution(&fault.culprit),
            from: Some((from, format!("fails the check that {}", check.claim))),
            fields: fields.filter_map(|&field| model.field(field)).collect(),
            is_culprit: true,
            depth,
        })
    })
}

fn mismatched<'a>(
    object: &'a Object,
    comparisons: Vec<Comparison<'a>>,
    from: usize,
    depth: usize,
) -> impl Iterator<Item = Visit<'a>> {
    comparisons.into_iter().filter_map(move |(claim, found)| {
        let found = found.filter(|found| found.is_lasting)?;
        let fields = found.wanted.iter().take(2).chain(found.offered.iter().take(2));
        Some(Visit {
            name: object.reference(),
            resolution: Resolution::Resolved(object),
            from: Some((from, format!("fails the check that {claim} ({})", found.reason))),
            fields: fields
                .filter(|field| field.node.exists())
                .map(|field| (field.object, field.node))
                .collect(),
            is_culprit: true,
            depth,
        })
    })
}

fn needs<'a>(
    model: &'a Model,
    object: &'a Object,
    from: usize,
    depth: usize,
) -> impl Iterator<Item = Visit<'a>> {
    let mut edges = model.needs(object);
    let is_well = model.state(object) == State::Well;
    // A well node or operator is looked at, but not into. Nor is an earlier revision with no pods.
    if depth > 1
        && is_well
        && [Kind::NODE, Kind::CLUSTER_OPERATOR, Kind::CSV].iter().any(|&kind| object.is(kind))
    {
        edges.clear();
    }
    edges.retain(|edge| {
        let state = edge.resolution.object().map(|next| model.state(next));
        let is_retired = edge.kind == EdgeKind::RollsUp
            && state == Some(State::Idle)
            && [Kind::REPLICA_SET, Kind::JOB, Kind::POD].contains(&edge.to.qualified_kind());
        let is_bystander = edge.kind == EdgeKind::ConfiguredBy
            && !edge.field.exists()
            && state == Some(State::Unknown);
        !is_retired && !is_bystander
    });
    edges.order_by_cached_key(|edge| {
        (edge.kind, edge.to.kind.clone(), edge.resolution.object().map(|next| model.state(next)))
    });
    let mut counts = rustc_hash::FxHashMap::default();
    edges.retain(|edge| {
        let count = counts.entry((edge.kind, edge.to.kind.clone())).or_insert(0);
        *count += 1;
        *count <= ALIKE || edge.to.qualified_kind() != Kind::POD && *count <= 10 * ALIKE
    });
    edges.into_iter().map(move |edge| Visit {
        name: edge.to,
        resolution: edge.resolution,
        from: Some((from, edge.kind.to_string())),
        fields: Vec::from_iter(edge.field.exists().then_some((object, edge.field))),
        is_culprit: false,
        depth,
    })
}

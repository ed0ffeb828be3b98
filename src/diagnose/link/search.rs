//! From each finding, along what it needs, to the findings that may explain it.

use std::collections::VecDeque;
use std::sync::Arc;

use itertools::Itertools;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Basis, Link, Refusal, judge};
use crate::cluster::{Kind, Object, ObjectRef};
use crate::diagnose::{Draft, Fault};
use crate::model::{Capabilities, EdgeKind, Model, Operator, State};
use crate::order::{Order, Ordered};
use crate::rules::{Severity, Sort, regex};

/// From an operator to its Deployment, ReplicaSet, pod, claim and volume, or on to a node and its Machine.
pub(super) const FARTHEST: u8 = 7;
/// Of a thousand failing pods behind one Service, or findings on one object, so many stand for the rest.
const WIDEST: usize = 32;
const MOST_VISITS: usize = 256;

type Positions<'d> = FxHashMap<&'d ObjectRef, Vec<usize>>;

/// Those of an object's edges that may lead to a fault.
type Leads = Arc<[(EdgeKind, ObjectRef)]>;

struct Search<'d> {
    drafts: &'d [Draft],
    model: &'d Model<'d>,
    by_broken: Positions<'d>,
    by_affected: Positions<'d>,
    /// By operator, the findings that break a service which it gives to others.
    outages: FxHashMap<&'static str, Vec<usize>>,
    /// By an object's position.
    leads: FxHashMap<usize, Leads>,
    links: Vec<Link>,
}

/// An object that the search has reached, and how.
struct Visit {
    object: ObjectRef,
    lacks: Capabilities,
    steps: u8,
    is_by_node: bool,
}

/// Each is judged, but none is yet weighed against the others.
pub(super) fn candidates(drafts: &[Draft], model: &Model) -> Vec<Link> {
    let by_broken = positions(drafts, |fault| &fault.broken);
    // Every search starts at these, so their edges are found on all cores.
    let starts = drafts.iter().flat_map(|draft| draft.fault.broken.iter().take(WIDEST));
    let starts = starts.unique().filter_map(|name| model.find(name)).collect_vec();
    let of_start = |object: &&Object| (object.position(), leads(model, &by_broken, object));
    let mut search = Search {
        leads: starts.par_iter().map(of_start).collect(),
        drafts,
        model,
        by_broken,
        by_affected: positions(drafts, |fault| &fault.affects),
        outages: outages(drafts, model),
        links: Vec::new(),
    };
    for (effect, draft) in drafts.iter().enumerate() {
        search.affecting(effect);
        search.along_needs(effect, &draft.fault);
        search.among_services(effect, &draft.fault);
    }
    search.by_signature();
    search.links
}

impl Search<'_> {
    fn affecting(&mut self, effect: usize) {
        let fault = &self.drafts[effect].fault;
        let namespace = ObjectRef::new(Kind::NAMESPACE, "", fault.subject().namespace());
        let named = fault.broken.iter().map(|object| (object, 0));
        for (object, steps) in named.chain([(&namespace, 1)]) {
            for cause in self.by_affected.get(object).cloned().unwrap_or_default() {
                self.propose(Link { steps, ..link(cause, effect, Basis::Affected, lacks(fault)) });
            }
        }
    }

    fn along_needs(&mut self, effect: usize, fault: &Fault) {
        let model = self.model;
        let start = |object: &ObjectRef, lacks| Visit {
            object: object.clone(),
            lacks,
            steps: 0,
            is_by_node: false,
        };
        let own = fault.broken.iter().take(WIDEST).map(|object| start(object, lacks(fault)));
        let needed =
            fault.needed.iter().map(|object| Visit { steps: 1, ..start(object, lacks(fault)) });
        self.walk(effect, Basis::Needs, own.chain(needed).collect());

        // A program that fails on something lacks whatever that thing has lost.
        let targets = fault.observations.iter().filter_map(|seen| {
            let speaker = seen.speaker.and_then(|position| model.at(position));
            model.resolve_target(
                speaker.or_else(|| model.find(fault.subject()))?,
                seen.failure.as_ref()?,
            )
        });
        let targets = targets
            .filter(|target| target.qualified_kind() != Kind::NODE || fault.sort != Sort::Fault);
        let targets = targets.ordered().map(|target| start(&target, Capabilities::all()));
        let mentions =
            fault.messages().flat_map(|message| model.mentions(&message.text, fault.subject()));
        let mentions = mentions.ordered().map(|object| start(&object, fault.lacks | lacks(fault)));
        let named = targets.chain(mentions).filter(|visit| !fault.broken.contains(&visit.object));
        self.walk(effect, Basis::Named, named.collect());
    }

    /// Goes outwards, and stops on each path at the first object whose fault explains this one.
    fn walk(&mut self, effect: usize, basis: Basis, mut queue: VecDeque<Visit>) {
        let mut seen = FxHashSet::default();
        queue.retain(|visit| seen.insert(visit.object.clone()));
        while let Some(Visit { object, lacks, steps, is_by_node }) = queue.pop_front() {
            let is_own = basis == Basis::Needs && steps == 0;
            let mut is_explained = false;
            for cause in self.by_broken.get(&object).cloned().unwrap_or_default() {
                let basis = if is_own { Basis::SameObject } else { basis };
                let lacks = lacks | self.lacked_by_summary(cause, effect, is_own);
                let holds =
                    self.propose(Link { steps, is_by_node, ..link(cause, effect, basis, lacks) });
                is_explained |= holds && !is_own && !self.drafts[cause].is_info();
            }
            let Some(object) = self.model.find(&object) else { continue };
            if is_explained || steps >= FARTHEST || !is_own && !passes_faults_on(self.model, object)
            {
                continue;
            }
            for (kind, next) in self.leads_from(object).iter() {
                let lacks = lacks & kind.carries();
                if !lacks.is_empty() && seen.len() < MOST_VISITS && seen.insert(next.clone()) {
                    let is_by_node = is_by_node || *kind == EdgeKind::RunsOn;
                    queue.push_back(Visit {
                        object: next.clone(),
                        lacks,
                        steps: steps + 1,
                        is_by_node,
                    });
                }
            }
        }
    }

    /// A summary that states its own cause is still explained by a fault of its own object, or by one that fails in the same way.
    fn lacked_by_summary(&self, cause: usize, effect: usize, is_own: bool) -> Capabilities {
        let (cause, effect) = (&self.drafts[cause].fault, &self.drafts[effect].fault);
        let fails_alike =
            || cause.failures().any(|one| effect.failures().any(|other| one.is_same_as(other)));
        if is_own || effect.sort != Sort::Fault && fails_alike() {
            effect.lacks
        } else {
            Capabilities::empty()
        }
    }

    fn leads_from(&mut self, object: &Object) -> Leads {
        let find = || leads(self.model, &self.by_broken, object);
        self.leads.entry(object.position()).or_insert_with(find).clone()
    }

    /// Calls that fail may be to a service that the caller's operator needs. Everything needs the
    /// foundations, but feels only their outage: one slow etcd member explains no application's timeout.
    fn among_services(&mut self, effect: usize, fault: &Fault) {
        if !fault.failures().any(|failure| failure.is_failed_call() && !failure.is_own_cause()) {
            return;
        }
        let operator = Operator::answering_for(fault.subject());
        let needed =
            operator.into_iter().flat_map(Operator::needs).map(|needed| (needed, Severity::Error));
        for (needed, at_least) in
            needed.chain(Operator::foundations().map(|each| (each, Severity::Critical)))
        {
            for cause in self.outages.get(needed.name).cloned().unwrap_or_default() {
                if self.drafts[cause].finding.severity >= at_least {
                    let lacks = Capabilities::shared() | Capabilities::HEALTH;
                    self.propose(link(cause, effect, Basis::Service, lacks));
                }
            }
        }
    }

    fn by_signature(&mut self) {
        let drafts = self.drafts;
        let all = drafts.iter().enumerate().flat_map(|(cause, draft)| {
            draft.fault.signatures.iter().map(move |signature| (signature, cause))
        });
        let by_signature = all.into_group_map().into_iter().ordered_by_key(|(_, causes)| causes[0]);
        let texts = drafts.iter().map(|draft| {
            let seen = draft.fault.observations.iter().flat_map(|seen| [&seen.label, &seen.text]);
            seen.map(|text| text.replace('\n', " ")).join("\n")
        });
        let texts = texts.collect_vec();
        for (signature, causes) in by_signature.take(MOST_VISITS) {
            let Ok(pattern) = regex(&signature.pattern) else { continue };
            for effect in texts.iter().positions(|text| pattern.is_match(text.as_bytes())) {
                let fault = &drafts[effect].fault;
                for &cause in causes.iter().filter(|&&cause| cause != effect).take(4) {
                    let candidate = link(cause, effect, Basis::Signature, lacks(fault));
                    if signature.is_specific || self.reaches(&drafts[cause].fault, fault) {
                        self.propose(candidate);
                    } else {
                        self.links.push(Link { refusal: Some(Refusal::OutOfReach), ..candidate });
                    }
                }
            }
        }
    }

    /// Whether the victim of an error that many faults could cause is exposed to this one. An
    /// application's fault reaches its own namespace, and a node's reaches no pod of another node.
    fn reaches(&self, cause: &Fault, effect: &Fault) -> bool {
        if cause.is_application {
            return cause.subject().namespace() == effect.subject().namespace();
        }
        let pods = effect
            .broken
            .iter()
            .filter_map(|name| self.model.find(name))
            .filter(|pod| pod.is(Kind::POD));
        let mut nodes =
            pods.filter_map(|pod| self.model.node_of(pod)).map(Object::reference).peekable();
        cause.subject().qualified_kind() != Kind::NODE
            || effect.sort != Sort::Fault
            || nodes.peek().is_none()
            || nodes.any(|node| cause.broken.contains(&node))
    }

    /// Judges a candidate and keeps it. True if it holds.
    fn propose(&mut self, link: Link) -> bool {
        if link.cause == link.effect {
            return false;
        }
        let refusal = judge::refusal(&link, &self.drafts[link.cause], &self.drafts[link.effect]);
        self.links.push(Link { refusal, ..link });
        refusal.is_none()
    }
}

fn leads(model: &Model, by_broken: &Positions, object: &Object) -> Leads {
    let mut edges = model.needs(object);
    edges.retain(|edge| {
        let passes_on =
            || edge.resolution.object().is_some_and(|next| passes_faults_on(model, next));
        edge.kind != EdgeKind::UsesService && (by_broken.contains_key(&edge.to) || passes_on())
    });
    edges.order_by_cached_key(|edge| {
        (!by_broken.contains_key(&edge.to), edge.resolution.object().map(|next| model.state(next)))
    });
    edges.into_iter().take(WIDEST).map(|edge| (edge.kind, edge.to)).collect()
}

fn link(cause: usize, effect: usize, basis: Basis, lacks: Capabilities) -> Link {
    Link { cause, effect, basis, lacks, steps: 0, is_by_node: false, refusal: None }
}

/// What its class lacks, and what its errors show that it lacks. An operator that is degraded by an
/// unknown field in its ConfigMap has said why, so a crashing pod in its namespace is another problem.
fn lacks(fault: &Fault) -> Capabilities {
    let mut failures = fault.failures().peekable();
    let states_its_cause =
        failures.peek().is_some() && failures.all(|failure| failure.is_own_cause());
    let by_class = if fault.sort == Sort::Summary && states_its_cause {
        Capabilities::CONFIG
    } else {
        fault.lacks
    };
    fault.failures().fold(by_class, |all, failure| all | failure.lacks())
}

/// A well pod passes no fault on, whatever is wrong with its node or volumes.
fn passes_faults_on(model: &Model, object: &Object) -> bool {
    object.is_conduit() || model.state(object) != State::Well
}

fn positions<'d>(drafts: &'d [Draft], objects: fn(&Fault) -> &Vec<ObjectRef>) -> Positions<'d> {
    let mut index = Positions::default();
    for (position, draft) in drafts.iter().enumerate().ordered_by_key(|(_, draft)| draft.is_info())
    {
        // An alert that names nothing but a namespace shares no object with the others there.
        let is_placeless = |object: &ObjectRef| {
            draft.fault.sort == Sort::Signal && object.qualified_kind() == Kind::NAMESPACE
        };
        for object in objects(&draft.fault).iter().filter(|object| !is_placeless(object)) {
            let positions = index.entry(object).or_default();
            if positions.len() < WIDEST {
                positions.push(position);
            }
        }
    }
    index
}

fn outages(drafts: &[Draft], model: &Model) -> FxHashMap<&'static str, Vec<usize>> {
    let is_unavailable = |name: &ObjectRef| {
        model.find(name).is_some_and(|object| {
            object.is(Kind::CLUSTER_OPERATOR) && object.has_condition("Available", "False")
        })
    };
    let mut outages = FxHashMap::<_, Vec<usize>>::default();
    for (position, Draft { fault, .. }) in drafts.iter().enumerate() {
        let stops_pods = fault.breaks.contains(Capabilities::PODS);
        if fault.breaks.intersects(Capabilities::shared()) && !stops_pods
            || is_unavailable(fault.subject())
        {
            for name in fault
                .broken
                .iter()
                .filter_map(Operator::answering_for)
                .map(|operator| operator.name)
                .unique()
            {
                outages.entry(name).or_default().push(position);
            }
        }
    }
    outages.values_mut().for_each(|positions| positions.truncate(WIDEST));
    outages
}

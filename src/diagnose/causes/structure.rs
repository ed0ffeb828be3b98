//! Links along the relations between objects, and between operators.

use std::collections::VecDeque;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::claim::only_share_a_node;
use super::messages::Names;
use super::{Link, Tie, link};
use crate::cluster::{Kind, ObjectRef};
use crate::diagnose::draft::Draft;
use crate::diagnose::supersede::by_subject;
use crate::model::{EdgeKind, Model, Operator};
use crate::rules::Severity;

/// From a webhook to its Service, Deployment, ReplicaSet, pod, claim and volume.
const FARTHEST: u8 = 6;
/// Of the many findings that may share a namespace or an operator, only the likeliest causes are tried.
const MOST_NEIGHBOURS: usize = 64;

struct Graph<'d> {
    drafts: &'d [Draft<'d>],
    cluster: &'d Model<'d>,
    by_subject: FxHashMap<&'d ObjectRef, Vec<usize>>,
    by_affected: FxHashMap<&'d ObjectRef, Vec<usize>>,
    by_operator: FxHashMap<&'static str, Vec<usize>>,
    by_namespace: FxHashMap<&'d str, Vec<usize>>,
    names: Names,
}

pub(super) fn links(drafts: &[Draft], cluster: &Model) -> Vec<Link> {
    let graph = Graph::new(drafts, cluster);
    (0..drafts.len()).into_par_iter().flat_map_iter(|effect| graph.causes_of(effect)).collect()
}

impl<'d> Graph<'d> {
    fn new(drafts: &'d [Draft<'d>], cluster: &'d Model<'d>) -> Self {
        let mut graph = Self {
            drafts,
            cluster,
            by_subject: by_subject(drafts),
            by_affected: FxHashMap::default(),
            by_operator: FxHashMap::default(),
            by_namespace: FxHashMap::default(),
            names: Names::new(drafts, cluster),
        };
        for (position, draft) in drafts.iter().enumerate() {
            for affected in &draft.affects {
                graph.by_affected.entry(affected).or_default().push(position);
            }
            let operators: FxHashSet<_> = draft
                .subjects()
                .filter_map(Operator::answering_for)
                .map(|operator| operator.name)
                .collect();
            for operator in operators {
                graph.by_operator.entry(operator).or_default().push(position);
            }
            graph.by_namespace.entry(namespace_of(draft.chief())).or_default().push(position);
        }
        for neighbours in graph.by_operator.values_mut().chain(graph.by_namespace.values_mut()) {
            neighbours
                .sort_by_key(|&position| (drafts[position].is_info(), drafts[position].class));
            neighbours.truncate(MOST_NEIGHBOURS);
        }
        graph
    }

    fn causes_of(&self, effect: usize) -> Vec<Link> {
        let draft = &self.drafts[effect];
        let mut links = Vec::new();
        for subject in draft.subjects() {
            links.extend(self.explaining(self.by_affected.get(subject), effect, Tie::Affected));
        }
        let namespace = ObjectRef::new(Kind::NAMESPACE, "", draft.chief().namespace());
        let whole_namespace =
            self.explaining(self.by_affected.get(&namespace), effect, Tie::SameOperator);
        links.extend(whole_namespace);

        let own = |steps| if steps == 0 { Tie::SameObject } else { Tie::DependsOn(steps) };
        self.walk(draft.subjects().cloned().collect(), effect, own, &mut links);
        self.walk(self.names.mentioned_by(draft), effect, Tie::Names, &mut links);
        links.extend(self.through_operators(effect));
        links.extend(self.within_namespace(effect));
        links
    }

    /// Follows dependencies outwards, and stops on each path at the first object whose fault explains this one.
    fn walk(
        &self,
        start: Vec<ObjectRef>,
        effect: usize,
        tie: impl Fn(u8) -> Tie,
        links: &mut Vec<Link>,
    ) {
        let mut seen: FxHashSet<ObjectRef> = start.iter().cloned().collect();
        let mut queue: VecDeque<_> = start.into_iter().map(|object| (object, 0)).collect();
        while let Some((object, steps)) = queue.pop_front() {
            let mut found = self.explaining(self.by_subject.get(&object), effect, tie(steps));
            if steps > 0 && object.qualified_kind() == Kind::NODE {
                found.retain(|link| {
                    !only_share_a_node(&self.drafts[link.cause], &self.drafts[effect])
                });
            }
            let is_explained =
                steps > 0 && found.iter().any(|link| !self.drafts[link.cause].is_info());
            links.extend(found);
            if object.qualified_kind() == Kind::CLUSTER_OPERATOR
                && self.drafts[effect].chief().kind == "ClusterVersion"
            {
                links.extend(self.explaining(
                    self.by_operator.get(&*object.name),
                    effect,
                    Tie::SameOperator,
                ));
            }
            let Some(object) =
                self.cluster.find(&object).filter(|_| !is_explained && steps < FARTHEST)
            else {
                continue;
            };
            let unseen = self
                .cluster
                .needs(object)
                .into_iter()
                .filter(|edge| {
                    edge.kind != EdgeKind::UsesService
                        && !edge.resolution.object().is_some_and(|pod| {
                            pod.is(Kind::POD)
                                && pod.is_ready()
                                && self.cluster.node_of(pod).is_none_or(|node| node.is_ready())
                        })
                })
                .filter(|_| {
                    Operator::speaking_through(object).is_none()
                        && !object.is(Kind::CLUSTER_VERSION)
                })
                .map(|edge| edge.to)
                .filter(|next| seen.insert(next.clone()));
            queue.extend(unseen.map(|next| (next, steps + 1)));
        }
    }

    /// An operator feels the faults of what it runs, and the outages of the operators that it needs.
    fn through_operators(&self, effect: usize) -> Vec<Link> {
        let chief = self.drafts[effect].chief();
        let Some(operator) = Operator::answering_for(chief) else { return Vec::new() };
        let within = |operator: &Operator, tie| {
            self.explaining(self.by_operator.get(operator.name), effect, tie)
        };
        let spreads = |link: &Link, at_least| {
            let cause = &self.drafts[link.cause];
            let is_down = || {
                self.cluster.find(cause.chief()).is_some_and(|object| {
                    object.is(Kind::CLUSTER_OPERATOR)
                        && object.condition("Available").get("status").is("False")
                })
            };
            cause.finding.severity >= at_least && (cause.class.is_service() || is_down())
        };
        let speaks_for_all = !chief.qualified_kind().is_built_in()
            && chief.group.ends_with("openshift.io")
            && chief.group != Kind::MACHINE.group
            && chief.qualified_kind() != Kind::POOL;

        // Operators that share a namespace share what is found in it.
        let home = operator.namespaces().next().and_then(|first| {
            Operator::answering_for(&ObjectRef::new(Kind::NAMESPACE, "", &first))
        });
        let mut links = within(home.unwrap_or(operator), Tie::SameOperator);
        links.retain(|link| {
            let cause = &self.drafts[link.cause];
            let is_other_operator = cause.chief().qualified_kind() == Kind::CLUSTER_OPERATOR
                && cause.chief().name != operator.name;
            // An operator does not wait for its periodic Jobs, short of one that has failed.
            let is_chore = cause.chief().kind == "Job" && cause.class.is_of_pods();
            !(is_other_operator || is_chore)
                && (speaks_for_all || spreads(link, Severity::Error) && cause.class.is_service())
        });
        let needed = operator.needs().map(|needed| (needed, Severity::Error));
        for (needed, at_least) in
            needed.chain(Operator::foundations().map(|foundation| (foundation, Severity::Critical)))
        {
            links.extend(
                within(needed, Tie::NeededOperator)
                    .into_iter()
                    .filter(|link| spreads(link, at_least)),
            );
        }
        links
    }

    /// Unrelated applications share a namespace freely, so only one of the platform or an operator is a tie.
    fn within_namespace(&self, effect: usize) -> Vec<Link> {
        let draft = &self.drafts[effect];
        let namespace = namespace_of(draft.chief());
        let is_managed = !namespace.is_empty() && self.cluster.is_managed(draft.chief());
        if !is_managed || !draft.rule.class.is_signal() {
            return Vec::new();
        }
        let mut links =
            self.explaining(self.by_namespace.get(namespace), effect, Tie::SameNamespace);
        // A critical alert is as likely the cause of a pod's trouble next to it as its effect.
        links.retain(|link| {
            draft.class.explains_nothing() || !self.drafts[link.cause].class.is_of_workloads()
        });
        links
    }

    fn explaining(&self, candidates: Option<&Vec<usize>>, effect: usize, tie: Tie) -> Vec<Link> {
        let candidates = candidates.into_iter().flatten();
        candidates
            .filter_map(|&cause| link(self.drafts, cause, effect, tie))
            .take(MOST_NEIGHBOURS)
            .collect()
    }
}

fn namespace_of(object: &ObjectRef) -> &str {
    if object.qualified_kind() == Kind::NAMESPACE { &object.name } else { object.namespace() }
}

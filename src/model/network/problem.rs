//! Joins each fault with all that uses the broken path, and keeps those that somebody has reason to care about.

use indexmap::IndexMap;
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::backends::is_live;
use super::policy::Peer;
use super::{Check, FailedCall, Fault, FaultKind, Persistence, Setting};
use crate::cluster::{Kind, Object, ObjectRef};
use crate::model::Model;
use crate::order::{Order, Ordered};

#[derive(Debug)]
pub(crate) struct Problem {
    pub fault: Fault,
    /// The calls that fail on it, the worst first.
    pub calls: Vec<FailedCall>,
    /// The Routes, Ingresses and Gateway routes that lead to it.
    pub entries: Vec<ObjectRef>,
    /// The settings that point at it.
    pub settings: Vec<Setting>,
    /// Workloads whose calls to the callers fail in turn.
    pub further: Vec<ObjectRef>,
}

impl Problem {
    /// Whether a call that matters keeps failing on it.
    pub(crate) fn has_victim(&self) -> bool {
        self.calls.iter().any(|it| it.persistence > Persistence::Occasional && !it.is_telemetry)
    }

    /// Whether a variable or an argument points at it, and not just a file that many programs may share.
    pub(crate) fn is_configured(&self) -> bool {
        self.settings.iter().any(|setting| !setting.is_in_a_file && !setting.is_telemetry())
    }
}

/// By the kind, the culprit, the port, and for faults with no object to blame, the host.
#[derive(Default)]
struct Problems(IndexMap<(FaultKind, ObjectRef, Option<u16>, Option<String>), Problem>);

impl Problems {
    fn of(&mut self, fault: &Fault, host: Option<&str>) -> &mut Problem {
        let host = host.filter(|_| fault.kind == FaultKind::Outside).map(str::to_owned);
        // Many clients of one host outside the cluster are one problem.
        let culprit = if host.is_some() {
            ObjectRef::new(Kind::SERVICE, "", "")
        } else {
            fault.culprit.clone()
        };
        self.0.entry((fault.kind, culprit, fault.port, host)).or_insert_with(|| Problem {
            fault: fault.clone(),
            calls: Vec::new(),
            entries: Vec::new(),
            settings: Vec::new(),
            further: Vec::new(),
        })
    }
}

impl Model<'_> {
    pub(crate) fn network_problems(&self) -> &[Problem] {
        self.indexes.network.problems.get_or_init(|| {
            let mut problems = Problems::default();
            self.add_failed_calls(&mut problems);
            self.add_entries(&mut problems);
            self.add_applications(&mut problems);
            let mut problems = problems.0.into_values().filter(|it| self.matters(it)).collect_vec();
            self.fold_chains(&mut problems);
            problems.retain(|problem| !self.is_only_mentioned(problem));
            problems
        })
    }

    fn add_failed_calls(&self, problems: &mut Problems) {
        for pod in self.of_kind(Kind::POD) {
            for call in self.failed_calls(pod) {
                let Some(fault) = self.trace(pod, call) else { continue };
                if fault.kind == FaultKind::Unexplained && !self.stands_alone(call) {
                    continue;
                }
                let problem = problems.of(&fault, call.address.as_ref().map(|it| &*it.host));
                let leads_there = |it: &&Setting| {
                    call.address.as_ref().is_some_and(|own| own.is_same_as(it.address()))
                };
                problem.settings.extend(self.settings_of(pod).iter().find(leads_there).cloned());
                // A server's own report may have come first, and it does not know the client's Secret.
                if problem.fault.wanted.is_none() && fault.wanted.is_some() {
                    problem.fault = fault;
                }
                problem.calls.push(call.clone());
            }
        }
        for problem in problems.0.values_mut() {
            problem
                .calls
                .order_by_key(|it| std::cmp::Reverse((!it.is_telemetry, it.persistence, it.count)));
        }
    }

    fn add_entries(&self, problems: &mut Problems) {
        for entry in self.entries().filter(|it| !it.is_deleting()) {
            for fault in self.entry_checks(entry).iter().filter_map(Check::fault) {
                problems.of(fault, None).entries.push(entry.reference());
            }
        }
    }

    /// Faults that no log shows. The platform's own Services are left out: its operators report on them.
    fn add_applications(&self, problems: &mut Problems) {
        let is_application = |object: &&Object| !self.is_managed(&object.reference());
        for service in self.of_kind(Kind::SERVICE).iter().filter(is_application) {
            let open = service
                .get("spec.ports")
                .items()
                .map(|port| self.service_policy_check(Peer::Anyone, service, port));
            let open = open.collect_vec();
            let is_shut =
                open.iter().all(|check| check.as_ref().is_some_and(|it| it.fault().is_some()));
            let shut = open.into_iter().flatten().take(usize::from(is_shut));
            let checks = self.service_checks(service).into_iter().chain(shut).collect_vec();
            for fault in checks.iter().filter_map(Check::fault) {
                problems.of(fault, None);
            }
        }
        let pods = self.of_kind(Kind::POD).iter().filter(is_application).filter(|pod| is_live(pod));
        let mut traced = FxHashMap::default();
        for pod in pods.unique_by(|pod| self.workload_of(pod).position()) {
            traced.clear();
            for setting in self.settings_of(pod) {
                let checks = traced
                    .entry(setting.address())
                    .or_insert_with(|| self.address_checks(pod, setting.address()));
                // A broker's own address among its settings is one that it advertises.
                let is_own = |fault: &&Fault| {
                    fault
                        .service
                        .as_ref()
                        .and_then(|it| self.find(it))
                        .is_some_and(|it| self.serves(it, pod))
                };
                let faults = checks.iter().filter_map(Check::fault).filter(|fault| !is_own(fault));
                if let Some(fault) = faults.min_by_key(|fault| fault.is_suspicion) {
                    problems.of(fault, None).settings.push(setting.clone());
                }
            }
        }
    }

    /// A server that looks well and fails its callers is no problem of its own if its own calls fail further on.
    fn fold_chains(&self, problems: &mut Vec<Problem>) {
        let callers = |problem: &Problem| {
            let pods =
                problem.calls.iter().filter(|it| !it.is_telemetry).filter_map(|it| self.at(it.pod));
            pods.map(|pod| self.workload_of(pod).reference()).unique().collect_vec()
        };
        let is_vague =
            |it: &Problem| matches!(it.fault.kind, FaultKind::Unanswered | FaultKind::Unexplained);
        let mut suffers_from = FxHashMap::default();
        for (at, problem) in
            problems.iter().enumerate().ordered_by_key(|(_, it)| (is_vague(it), it.fault.kind))
        {
            // What an impaired server logs is this same problem.
            let server =
                (problem.fault.kind == FaultKind::Impaired).then(|| problem.fault.culprit.clone());
            for caller in callers(problem).into_iter().chain(server) {
                suffers_from.entry(caller).or_insert(at);
            }
        }
        let next = |at: usize| {
            suffers_from
                .get(&problems[at].fault.culprit)
                .copied()
                .filter(|&to| to != at && is_vague(&problems[at]))
        };
        // Two servers that fail on each other lead nowhere, and both stay.
        let end_of = |at| {
            std::iter::successors(Some(at), |&at| next(at)).take(16).find(|&at| next(at).is_none())
        };
        let moves = (0..problems.len())
            .filter_map(|at| Some((at, end_of(at).filter(|&end| end != at)?)))
            .collect_vec();
        for &(from, to) in &moves {
            let mut moved = callers(&problems[from]);
            moved.retain(|caller| *caller != problems[to].fault.culprit);
            problems[to].further.extend(moved);
        }
        let folded: FxHashSet<usize> = moves.into_iter().map(|(from, _)| from).collect();
        let mut positions = 0..;
        problems.retain(|_| positions.next().is_some_and(|at| !folded.contains(&at)));
    }
}

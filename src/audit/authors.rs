//! Who made each change. An object keeps only the name of the program that wrote it last, and a deleted one nothing.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::{Filter, Found, Request, Status};
use crate::cluster::{KNOWN_KINDS, Kind, ObjectRef};
use crate::layout::PathHint;
use crate::model::history::{Actor, ChangeKind, ChangeRecord, Period};
use crate::order::Order;
use crate::text::one_line;

/// `managedFields` keeps whole seconds, and a request takes a moment to be stored.
const SAME_WRITE: i64 = 2;
/// A controller acts on an edit within this many seconds.
const REACTION: i64 = 60;
const MOST_FURTHER: usize = 10_000;

/// Listens to the writes of a scan.
pub(crate) struct Authors<'a> {
    changes: &'a mut [ChangeRecord],
    /// Positions in `changes`, by their object's name.
    by_name: FxHashMap<String, Vec<usize>>,
    /// For each change, the seconds between it and the closest write so far.
    distances: Vec<i64>,
    further: Vec<ChangeRecord>,
    left_out: usize,
}

impl<'a> Authors<'a> {
    pub(crate) fn new(changes: &'a mut [ChangeRecord]) -> Self {
        let mut by_name = FxHashMap::<_, Vec<_>>::default();
        for (position, change) in changes.iter().enumerate() {
            by_name.entry(change.object.name.clone()).or_default().push(position);
        }
        let distances = vec![i64::MAX; changes.len()];
        Self { changes, by_name, distances, further: Vec::new(), left_out: 0 }
    }

    /// The requests that it needs to hear of.
    pub(crate) fn filter(period: Period) -> Filter {
        let verbs = Filter::WRITES.map(str::to_owned).into();
        Filter { verbs, statuses: vec![Status::SUCCESS], period, ..Filter::default() }
    }

    /// Sets the `user` of the changes that this request made.
    pub(crate) fn note(&mut self, found: &Found) {
        let request = found.request;
        if !changes_something(request) {
            return;
        }
        let (actor, mut is_known) = (actor(request), false);
        for &position in self.by_name.get(&*request.object.name).into_iter().flatten() {
            let change = &mut self.changes[position];
            let lead = change.time.as_second() - request.time.as_second();
            // A rollout or an update follows the edit that set it off, among many writes by its controller.
            let is_cause = match change.kind {
                ChangeKind::Edit => lead.abs() <= SAME_WRITE,
                _ => actor != Actor::Platform && (-SAME_WRITE..=REACTION).contains(&lead),
            };
            if !is_cause || !is_about(request, &change.object) || !is_by(request, change) {
                continue;
            }
            is_known = true;
            if lead.abs() < self.distances[position] {
                self.distances[position] = lead.abs();
                change.user = Some(one_line(&request.user()));
                change.actor = change.actor.min(actor);
            }
        }
        // Add-on operators count as tools, and update their objects all the time.
        let is_telling =
            actor == Actor::Person || actor == Actor::Tool && request.verb.starts_with("delete");
        if is_telling && !is_known {
            self.further.push(record(found, actor));
            if self.further.len() >= 2 * MOST_FURTHER {
                self.keep_latest();
            }
        }
    }

    /// The latest changes by people and tools that no object shows any more, and how many earlier ones there were.
    pub(crate) fn into_further(mut self) -> (Vec<ChangeRecord>, usize) {
        self.keep_latest();
        (self.further, self.left_out)
    }

    fn keep_latest(&mut self) {
        self.further.order_by_key(|change| Reverse(change.time));
        self.left_out += self.further.len().saturating_sub(MOST_FURTHER);
        self.further.truncate(MOST_FURTHER);
    }
}

/// Reviews, logins and dry runs are creations that store nothing of interest. A status is no one's intent.
fn changes_something(request: &Request) -> bool {
    let object = &request.object;
    matches!(&*object.subresource, "" | "scale" | "eviction" | "approval")
        && !matches!(&*object.resource, "" | "events" | "leases")
        && !object.resource.ends_with("reviews")
        && !object.resource.ends_with("tokens")
        && !request.uri.contains("dryRun=")
}

fn is_about(request: &Request, object: &ObjectRef) -> bool {
    let target = &request.object;
    !request.verb.starts_with("delete")
        && target.api_group == object.group
        && (target.is_namespace() || target.namespace() == object.namespace())
        && PathHint::names(&target.resource, &object.kind)
}

/// A controller often writes an object in the same second as the person whose edit it reacts to.
fn is_by(request: &Request, change: &ChangeRecord) -> bool {
    change.actor != Actor::Person || actor(request) != Actor::Platform || is_command_line(request)
}

fn is_command_line(request: &Request) -> bool {
    ["oc/", "kubectl/"].iter().any(|program| request.user_agent.starts_with(program))
}

fn actor(request: &Request) -> Actor {
    let user = request.users().next().unwrap_or_default();
    match user.strip_prefix("system:serviceaccount:") {
        Some(account) if account.starts_with("openshift-gitops") => Actor::Tool,
        Some(account) if account.starts_with("openshift-") || account.starts_with("kube-") => {
            Actor::Platform
        }
        Some(_) => Actor::Tool,
        // The installer's controllers share this user with the administrator's first kubeconfig.
        None if user == "system:admin" && is_command_line(request) => Actor::Person,
        None if user.starts_with("system:") => Actor::Platform,
        None => Actor::Person,
    }
}

fn record(found: &Found, actor: Actor) -> ChangeRecord {
    let (request, target) = (found.request, &found.request.object);
    let known = KNOWN_KINDS
        .iter()
        .find(|known| known.plural == target.resource && known.kind.group == target.api_group);
    let (group, resource) = (one_line(&target.api_group), one_line(&target.resource));
    let kind = known.map_or(Kind::new(&group, &resource), |known| known.kind);
    let namespace = if target.is_namespace() { "" } else { target.namespace() };
    let what = match (&*request.verb, &*target.subresource) {
        (_, "scale") => "was scaled",
        (_, "eviction") => "was evicted",
        (_, "approval") => "was approved or denied",
        ("create", _) => "was created",
        ("delete", _) => "was deleted",
        ("deletecollection", _) => "were deleted together",
        _ => "was written",
    };
    let name = if target.name.is_empty() { "*" } else { &target.name };
    ChangeRecord {
        time: request.time,
        kind: ChangeKind::Edit,
        object: ObjectRef::new(kind, &one_line(namespace), &one_line(name)),
        actor,
        by: request.user_agent.split('/').next().filter(|name| !name.is_empty()).map(one_line),
        user: Some(one_line(&request.user())),
        what: what.to_owned(),
        differences: Vec::new(),
        file: one_line(found.file),
        line: found.line,
    }
}

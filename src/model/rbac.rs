//! What roles allow a service account, as the API server's RBAC authorizer decides it.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::Model;
use super::failure::Access;
use super::network::{Check, Fault, FaultKind, FieldId};
use crate::cluster::{Kind, Object, ObjectRef};
use crate::document::Node;

const RBAC: &str = "rbac.authorization.k8s.io";
const ROLE_BINDING: Kind = Kind::new(RBAC, "RoleBinding");
const CLUSTER_ROLE_BINDING: Kind = Kind::new(RBAC, "ClusterRoleBinding");

/// The positions of the bindings of each user and group.
pub(super) type Index = OnceLock<FxHashMap<Subject, Vec<usize>>>;

/// A service account is a user. A group may have the same name as a user, and is not that user.
#[derive(PartialEq, Eq, Hash)]
pub(super) enum Subject {
    User(String),
    Group(String),
}

impl Model<'_> {
    /// The role and its rule that allow a request, among those that were collected.
    pub(crate) fn grant_of(&self, access: &Access) -> Option<(&Object, Node<'_>)> {
        let in_force = self.bindings_of(access).filter(|binding| applies(binding, access));
        let mut rules = in_force.flat_map(|binding| self.rules_of(binding));
        rules.find(|(_, rule)| covers_resource(*rule, access) && covers_request(*rule, access))
    }

    /// `None` if the request was not the pod's own, as when a server logs its clients' refusals.
    pub(super) fn access_check(&self, pod: &Object, access: &Access) -> Option<Check> {
        const CLAIM: &str = "its roles allow the request";
        let (namespace, name) = access.service_account()?;
        let own = pod.get("spec.serviceAccountName");
        if namespace != pod.namespace() || own.exists() && !own.is(name) {
            return None;
        }
        if let Some((role, rule)) = self.grant_of(access) {
            return Some(Check::well(CLAIM, pod, FieldId::of(role, rule)));
        }
        let account = ObjectRef::new(Kind::SERVICE_ACCOUNT, namespace, name);
        let mut fault =
            Fault { wanted: FieldId::of(pod, own), ..Fault::new(FaultKind::Forbidden, account) };
        if let Some((nearest, object, field)) = self.nearest_grant(access) {
            fault.peer = Some(nearest);
            fault.offered.extend(FieldId::of(object, field));
        }
        Some(Check::broken(CLAIM, pod, fault))
    }

    /// What comes closest to allowing a request, with the field that falls short: a binding for another
    /// scope, a rule that lacks the verb, a role that does not exist, or else any role of the account's own.
    fn nearest_grant(&self, access: &Access) -> Option<(ObjectRef, &Object, Node<'_>)> {
        let bindings: Vec<&Object> =
            self.bindings_for(&Subject::User(access.user.clone())).collect();
        let in_force = || bindings.iter().copied().filter(|binding| applies(binding, access));
        let allows = |binding: &&&Object| {
            self.rules_of(binding)
                .any(|(_, rule)| covers_resource(rule, access) && covers_request(rule, access))
        };
        let elsewhere =
            bindings.iter().find(allows).map(|it| (it.reference(), *it, it.get("roleRef")));
        let mut rules = in_force().flat_map(|binding| self.rules_of(binding));
        let short = rules.find(|(_, rule)| covers_resource(*rule, access));
        let dangling = in_force().find(|binding| {
            let role = role_of(binding);
            self.find(&role).is_none() && self.is_collected(role.qualified_kind(), role.namespace())
        });
        let any = in_force().find_map(|binding| self.find(&role_of(binding)));
        (short.map(|(role, rule)| (role.reference(), role, rule)))
            .or(elsewhere)
            .or(dangling.map(|it| (it.reference(), it, it.get("roleRef"))))
            .or(any.map(|role| (role.reference(), role, role.get("rules"))))
    }

    fn bindings_of<'a>(&'a self, access: &Access) -> impl Iterator<Item = &'a Object> + use<'a> {
        let mut groups = vec!["system:authenticated".to_owned()];
        if let Some((namespace, _)) = access.service_account() {
            groups.extend([
                "system:serviceaccounts".to_owned(),
                format!("system:serviceaccounts:{namespace}"),
            ]);
        }
        let user = Subject::User(access.user.clone());
        let subjects = [user].into_iter().chain(groups.into_iter().map(Subject::Group));
        subjects.flat_map(|subject| self.bindings_for(&subject))
    }

    fn bindings_for<'a>(&'a self, subject: &Subject) -> impl Iterator<Item = &'a Object> + use<'a> {
        let index = self.indexes.bindings.get_or_init(|| {
            let mut index = FxHashMap::<_, Vec<_>>::default();
            for binding in
                self.of_kind(ROLE_BINDING).iter().chain(self.of_kind(CLUSTER_ROLE_BINDING))
            {
                for subject in binding.get("subjects").items() {
                    index.entry(subject_of(binding, subject)).or_default().push(binding.position());
                }
            }
            index
        });
        index.get(subject).into_iter().flatten().filter_map(|&position| self.at(position))
    }

    fn rules_of<'a>(
        &'a self,
        binding: &Object,
    ) -> impl Iterator<Item = (&'a Object, Node<'a>)> + use<'a> {
        let role = self.find(&role_of(binding));
        role.into_iter().flat_map(|role| role.get("rules").items().map(move |rule| (role, rule)))
    }
}

fn subject_of(binding: &Object, subject: Node) -> Subject {
    let (name, own) = (subject.get("name").text(), subject.get("namespace").text());
    let namespace = if own.is_empty() { binding.namespace() } else { &own };
    match &*subject.get("kind").text() {
        "ServiceAccount" => Subject::User(format!("system:serviceaccount:{namespace}:{name}")),
        "Group" => Subject::Group(name.into_owned()),
        _ => Subject::User(name.into_owned()),
    }
}

fn role_of(binding: &Object) -> ObjectRef {
    let (kind, name) = (binding.get("roleRef.kind").text(), binding.get("roleRef.name").text());
    let namespace = if kind == "Role" { binding.namespace() } else { "" };
    ObjectRef::new(Kind::new(RBAC, &kind), namespace, &name)
}

fn applies(binding: &Object, access: &Access) -> bool {
    binding.is(CLUSTER_ROLE_BINDING) || binding.namespace() == access.namespace
}

fn lists(rule: Node, key: &str, value: &str) -> bool {
    rule.get(key).items().any(|item| item.is("*") || item.is(value))
}

fn covers_resource(rule: Node, access: &Access) -> bool {
    let of_any = access.resource.split_once('/').map(|(_, part)| format!("*/{part}"));
    let is_listed = lists(rule, "resources", &access.resource)
        || of_any.is_some_and(|it| lists(rule, "resources", &it));
    is_listed && lists(rule, "apiGroups", &access.group)
}

fn covers_request(rule: Node, access: &Access) -> bool {
    let names = rule.get("resourceNames");
    lists(rule, "verbs", &access.verb)
        && (names.len() == 0 || names.items().any(|name| name.is(&access.name)))
}

//! What "No problem found" covers. A must-gather holds the platform's namespaces, and seldom an application's.

use std::collections::BTreeSet;

use itertools::Itertools;
use serde::Serialize;

use crate::cluster::{Kind, Object, ObjectRef};
use crate::model::Model;
use crate::text::{counted, one_line};

const MOST_NAMED: usize = 3;

/// The namespaces whose pods were all gathered.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Covered {
    pub platform_namespaces: usize,
    pub application_namespaces: usize,
    /// The bundle shows that there are no others.
    pub all_namespaces: bool,
    /// The first few applications.
    #[serde(skip)]
    pub named: Vec<String>,
}

impl Covered {
    pub(super) fn of(cluster: &Model) -> Self {
        let lists =
            |kind: Kind, namespace| cluster.coverage.lists(kind.group, kind.name, namespace);
        let known: BTreeSet<&str> = (cluster.of_kind(Kind::NAMESPACE).iter().map(Object::name))
            .chain(cluster.of_kind(Kind::POD).iter().map(Object::namespace))
            .filter(|name| !is_temporary(name))
            .collect();
        let gathered =
            known.iter().copied().filter(|name| lists(Kind::POD, Some(name))).collect_vec();
        // Every must-gather takes `default`, which is an application's only if something runs there.
        let is_application = |name: &&str| {
            !cluster.is_managed(&ObjectRef::new(Kind::NAMESPACE, "", name))
                && (*name != "default" || !cluster.in_namespace(Kind::POD, name).is_empty())
        };
        let applications = gathered.iter().copied().filter(is_application).collect_vec();
        Self {
            platform_namespaces: gathered.len() - applications.len(),
            application_namespaces: applications.len(),
            all_namespaces: lists(Kind::POD, None)
                || lists(Kind::NAMESPACE, None) && gathered.len() == known.len(),
            named: applications.into_iter().take(MOST_NAMED).map(one_line).collect(),
        }
    }

    /// The first line of a report that has no problem and no reservation.
    pub(super) fn no_problem(&self) -> String {
        let Self { platform_namespaces: platform, application_namespaces: applications, .. } =
            *self;
        if self.all_namespaces {
            return format!(
                "No problem found in the cluster ({}).",
                counted(platform + applications, "namespace")
            );
        }
        let platform = match platform {
            0 => "the platform's status, without its pods".to_owned(),
            count => format!("the platform ({})", counted(count, "namespace")),
        };
        let names = match applications {
            0 => {
                return format!(
                    "No problem found in {platform}. The applications' namespaces were not gathered."
                );
            }
            count if count > self.named.len() => format!("{count} applications' namespaces"),
            _ => self.named.join(", "),
        };
        format!(
            "No problem found in {platform}, or in {names}. Other namespaces were not gathered."
        )
    }
}

/// `oc adm must-gather` and `oc debug` make a namespace for their own pods, which show nothing of the cluster.
pub(super) fn is_temporary(namespace: &str) -> bool {
    ["openshift-must-gather-", "openshift-debug-"].iter().any(|start| namespace.starts_with(start))
}

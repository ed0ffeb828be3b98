//! The credentials behind a refused login.

use super::{Fault, FaultKind, FieldId, ports};
use crate::cluster::{Kind, Object, ObjectRef};
use crate::document::Node;
use crate::model::Model;
use crate::model::failure::{Failure, Protocol};

/// Parts of the names of variables that hold a login, the most telling first.
const LOGIN_WORDS: &[&str] =
    &["PASS", "PWD", "SECRET", "TOKEN", "CREDENTIAL", "AUTH", "KEY", "DSN", "USER"];

impl Model<'_> {
    /// The culprit is the server where that is known, so that its clients make one problem.
    pub(super) fn login_fault(
        &self,
        client: &Object,
        server: Option<&Object>,
        service: Option<&Object>,
    ) -> Fault {
        let own = credential(client);
        let secret = own.map(|(_, secret)| secret).filter(|name| name.exists());
        let theirs = server.and_then(|server| FieldId::of(server, credential(server)?.0));
        Fault {
            peer: secret.map(|name| ObjectRef::new(Kind::SECRET, client.namespace(), &name.text())),
            service: service.map(Object::reference),
            wanted: own.and_then(|(field, _)| FieldId::of(client, field)),
            offered: theirs.into_iter().collect(),
            ..Fault::new(FaultKind::Login, self.workload_of(server.unwrap_or(client)).reference())
        }
    }
}

/// Whether the pod is a database or broker that reports its clients' failures, and not a client itself.
pub(super) fn is_server(pod: &Object, failure: &Failure) -> bool {
    let numbers = ports::declared(pod).filter_map(|port| ports::number(port.get("containerPort")));
    let mut served =
        numbers.filter_map(Protocol::on_port).filter(|protocol| !protocol.is_telemetry);
    served.any(|own| failure.protocol.is_none_or(|spoken| spoken == own))
}

/// The field that gives a pod its password, never the value itself, and the name of the Secret if it is from one.
fn credential(pod: &Object) -> Option<(Node<'_>, Node<'_>)> {
    let variables = pod.containers().flat_map(|container| container.get("env").items());
    let ranked = variables.filter_map(|variable| {
        let (name, secret) = (variable.get("name"), variable.at("valueFrom.secretKeyRef.name"));
        let upper = name.text().to_ascii_uppercase();
        let rank = LOGIN_WORDS.iter().position(|word| upper.contains(word));
        let rank = rank.or(secret.exists().then_some(LOGIN_WORDS.len()))?;
        Some((rank, if secret.exists() { variable } else { name }, secret))
    });
    let named = ranked.min_by_key(|(rank, _, secret)| (*rank, !secret.exists()));
    let sources = pod.containers().flat_map(|container| container.get("envFrom").items());
    let whole = sources.map(|source| source.get("secretRef")).find(|source| source.exists());
    named
        .map(|(_, field, secret)| (field, secret))
        .or(whole.map(|source| (source, source.get("name"))))
}

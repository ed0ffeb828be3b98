//! The object that a failure names, as seen from the object that reports it.

use super::{Failure, NamedObject, Target};
use crate::cluster::{Kind, Object, ObjectRef};
use crate::document::Node;
use crate::model::Model;
use crate::model::network::Destination;

/// The kinds that errors name by their plural, as in `secrets "tls" not found`.
const NAMED_KINDS: [Kind; 9] = [
    Kind::SECRET,
    Kind::CONFIG_MAP,
    Kind::SERVICE,
    Kind::SERVICE_ACCOUNT,
    Kind::CLAIM,
    Kind::POD,
    Kind::DEPLOYMENT,
    Kind::NODE,
    Kind::NAMESPACE,
];

impl Model<'_> {
    /// It need not exist. `None` for a target outside the cluster, or one that cannot be placed.
    pub(crate) fn resolve_target(&self, reporter: &Object, failure: &Failure) -> Option<ObjectRef> {
        match failure.target.as_ref()? {
            Target::Address(address) => match self.destination(reporter.namespace(), address) {
                Destination::Service(object)
                | Destination::Pod(object)
                | Destination::Node(object)
                | Destination::Entry(object) => Some(object.reference()),
                Destination::NoService(name) | Destination::NotCollected(name) => Some(name),
                Destination::Loopback | Destination::Outside | Destination::Unknown => None,
            },
            Target::Path(path) => source_of(reporter, volume_at(reporter, path)?),
            Target::Object(named) => object_named(reporter, named),
            Target::Access(access) => {
                let (namespace, name) = access.service_account()?;
                Some(ObjectRef::new(Kind::SERVICE_ACCOUNT, namespace, name))
            }
            Target::Port(_) => None,
        }
    }
}

/// The item of a pod's `volumes` that holds a path.
pub(crate) fn volume_at<'a>(pod: &'a Object, path: &str) -> Option<Node<'a>> {
    let mounts = pod.containers().flat_map(|container| container.get("volumeMounts").items());
    let holds =
        |mount: &Node| std::path::Path::new(path).starts_with(&*mount.get("mountPath").text());
    let mount = mounts.filter(holds).max_by_key(|mount| mount.get("mountPath").text().len())?;
    pod.get("spec.volumes").items().find(|volume| volume.get("name").is(&mount.get("name").text()))
}

fn source_of(pod: &Object, volume: Node) -> Option<ObjectRef> {
    let sources = [
        (Kind::CLAIM, volume.at("persistentVolumeClaim.claimName")),
        (Kind::SECRET, volume.at("secret.secretName")),
        (Kind::CONFIG_MAP, volume.at("configMap.name")),
    ];
    match sources.into_iter().find(|(_, name)| name.exists()) {
        Some((kind, name)) => Some(ObjectRef::new(kind, pod.namespace(), &name.text())),
        None if volume.get("hostPath").exists() => {
            Some(ObjectRef::new(Kind::NODE, "", &pod.get("spec.nodeName").text()))
        }
        None => None,
    }
}

fn object_named(reporter: &Object, named: &NamedObject) -> Option<ObjectRef> {
    let word = named.resource.split('.').next()?.trim_end_matches('s');
    let kind = NAMED_KINDS.into_iter().find(|kind| kind.name.eq_ignore_ascii_case(word))?;
    let namespace = match kind {
        Kind::NODE | Kind::NAMESPACE => "",
        _ => named.namespace.as_deref().unwrap_or(reporter.namespace()),
    };
    Some(ObjectRef::new(kind, namespace, &named.name))
}

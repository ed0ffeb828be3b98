//! An image that cannot be pulled, against the images that run and the pull secrets that exist.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde_json::json;

use super::{Container, between};
use crate::cluster::{Kind, Object, ObjectRef};
use crate::model::{Field, Mismatch, Model};

/// The positions of ready pods, by the last part of the repository of each of their images.
pub(super) type Running = FxHashMap<String, Vec<usize>>;

const REFUSED: [&str; 7] = [
    "unauthorized",
    "denied",
    "authentication required",
    "authorization failed",
    "failed to authorize",
    "no basic auth",
    "403 forbidden",
];
const ABSENT: [&str; 4] = ["not found", "manifest unknown", "name unknown", "does not exist"];

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Image<'t> {
    registry: &'t str,
    repository: &'t str,
    /// The tag or digest, with its `:` or `@`.
    version: &'t str,
}

impl<'t> Image<'t> {
    pub(super) fn parse(text: &'t str) -> Self {
        let is_host = |first: &str| first.contains(['.', ':']) || first == "localhost";
        let (registry, rest) =
            text.split_once('/').filter(|(first, _)| is_host(first)).unwrap_or(("docker.io", text));
        let (repository, version) = rest.split_at(rest.find([':', '@']).unwrap_or(rest.len()));
        Self { registry, repository: repository.trim_start_matches("library/"), version }
    }

    pub(super) fn base_name(self) -> &'t str {
        self.repository.rsplit('/').next().unwrap_or_default()
    }
}

impl Model<'_> {
    /// Kinds: `pull-secret-missing`, `no-pull-secret`, `tag`, `repository`, `registry` and `pull-policy`.
    /// `None` where nothing in the bundle shows what the pod should have had instead.
    pub(crate) fn why_not_pulled<'a>(&'a self, pod: &'a Object) -> Option<Mismatch<'a>> {
        let waits = |container: &Container| {
            let reason = container.status.at("state.waiting.reason").text();
            matches!(
                &*reason,
                "ErrImagePull" | "ImagePullBackOff" | "ErrImageNeverPull" | "InvalidImageName"
            )
        };
        let container = Container::all_of(pod).find(waits).filter(|_| !pod.is_deleting())?;
        let image = container.spec.get("image").text();
        let is_attempt = |message: &str| {
            message.starts_with("Failed to pull image") && message.contains(&*image)
        };
        let attempt = self.warnings_of(pod).find(|event| is_attempt(&event.message().text()));
        let waiting = container.status.at("state.waiting");
        let reports = attempt.map(Field::from).into_iter().chain(
            [waiting.get("message"), waiting.get("reason")].map(|node| container.field(node)),
        );
        let reports = reports.collect_vec();
        let error = reports.iter().map(|report| report.node.text().to_lowercase()).join(" ");
        let says = |words: &[&str]| words.iter().any(|word| error.contains(word));
        // A mirror's failure, a rate limit and a certificate are not the fault of the pod's spec.
        if says(&["mirrors also failed", "toomanyrequests", "x509:"]) {
            return None;
        }
        let (is_refused, is_absent) = (says(&REFUSED), says(&ABSENT));
        let mut mismatch = (self.never_pulled(container))
            .or_else(|| self.changed_image(container))
            .or_else(|| self.lacking_login(container).filter(|_| is_refused))
            .or_else(|| {
                self.running_elsewhere(container, is_absent && !is_refused, says(&["no such host"]))
            })?;
        mismatch
            .reports
            .splice(0..0, reports.into_iter().filter(|report| report.node.exists()).take(2));
        mismatch.is_lasting = !self.is_being_assembled(pod);
        mismatch.is_proven &= is_absent || is_refused || says(&["no such host", "never"]);
        Some(mismatch)
    }

    fn never_pulled<'a>(&'a self, container: Container<'a>) -> Option<Mismatch<'a>> {
        container.status.at("state.waiting.reason").is("ErrImageNeverPull").then(|| Mismatch {
            kind: "pull-policy",
            reason: format!(
                "its imagePullPolicy is Never, and its node does not hold {}",
                container.spec.get("image").text()
            ),
            change: "Set the policy to IfNotPresent, or load the image on the node.".into(),
            patch: self.container_patch(container, "/imagePullPolicy", "IfNotPresent"),
            wanted: vec![container.field(container.spec.get("imagePullPolicy"))],
            is_proven: true,
            ..Mismatch::default()
        })
    }

    fn changed_image<'a>(&'a self, container: Container<'a>) -> Option<Mismatch<'a>> {
        let before = self.container_before(container.pod, &container.name())?;
        let before = Field::new(before.object, before.node.get("image"));
        let mismatch = other_image(container, before, "the revision before it ran")?;
        Some(Mismatch {
            patch: self.container_patch(container, "/image", before.node.text()),
            is_proven: true,
            ..mismatch
        })
    }

    /// Another tag of an image that is absent, or the same image from a registry that resolves.
    fn running_elsewhere<'a>(
        &'a self,
        container: Container<'a>,
        is_absent: bool,
        is_unresolved: bool,
    ) -> Option<Mismatch<'a>> {
        let text = container.spec.get("image").text();
        let wanted = Image::parse(&text);
        let candidates = self.running_images(wanted.base_name()).collect_vec();
        let explains = |other: &Field| {
            let text = other.node.text();
            let other = Image::parse(&text);
            let is_same_registry = other.registry == wanted.registry;
            other.repository == wanted.repository
                && if is_same_registry { is_absent } else { is_unresolved }
        };
        let runs_as_it_is = candidates.iter().any(|other| other.node.is(&text));
        let other = candidates.into_iter().find(explains).filter(|_| !runs_as_it_is)?;
        let mismatch = other_image(container, other, &format!("pod {} runs", other.object.name()))?;
        Some(Mismatch { is_proven: is_absent, ..mismatch })
    }

    fn lacking_login<'a>(&'a self, container: Container<'a>) -> Option<Mismatch<'a>> {
        let pod = container.pod;
        let image = container.spec.get("image").text();
        let registry = Image::parse(&image).registry;
        let warning =
            self.warnings_of(pod).find(|event| event.reason() == "FailedToRetrieveImagePullSecret");
        let named = warning.map(|event| event.message().text()).unwrap_or_default();
        let unread = between(&named, "(", ")").unwrap_or_default().split(", ").collect_vec();
        let secrets =
            pod.get("spec.imagePullSecrets").items().map(|secret| secret.get("name")).collect_vec();
        let is_missing = |name: &str| {
            unread.contains(&name) && self.get(Kind::SECRET, pod.namespace(), name).is_none()
        };
        if let Some(&name) = secrets.iter().find(|name| is_missing(&name.text())) {
            let secret = ObjectRef::new(Kind::SECRET, pod.namespace(), &name.text());
            return Some(Mismatch {
                kind: "pull-secret-missing",
                reason: format!(
                    "{registry} wants a login for {image}, and its pull secret, {secret}, does not exist"
                ),
                change: "Create that Secret in the pod's namespace, or correct its name.".into(),
                reports: warning.map(Field::from).into_iter().collect(),
                wanted: vec![Field::new(pod, name)],
                others: vec![secret],
                is_proven: true,
                ..Mismatch::default()
            });
        }
        // OpenShift gives every pod a secret for the internal registry.
        let is_chosen = |name: &str| !name.is_empty() && !name.contains("-dockercfg-");
        if secrets.iter().any(|name| is_chosen(&name.text())) || self.is_managed(&pod.reference()) {
            return None;
        }
        let uses_registry = |other: &&Object| {
            other.is_ready()
                && other
                    .containers()
                    .any(|spec| Image::parse(&spec.get("image").text()).registry == registry)
        };
        let of_neighbours =
            (self.in_namespace(Kind::POD, pod.namespace()).iter().filter(uses_registry)).flat_map(
                |other| {
                    other
                        .get("spec.imagePullSecrets")
                        .items()
                        .map(move |secret| Field::new(other, secret.get("name")))
                },
            );
        let unused = (self.in_namespace(Kind::SECRET, pod.namespace()).iter())
            .filter(|secret| secret.get("type").is("kubernetes.io/dockerconfigjson"))
            .map(|secret| Field::at(secret, "metadata.name"));
        let offered = of_neighbours.chain(unused).find(|name| is_chosen(&name.node.text()))?;
        let name = offered.node.text();
        Some(Mismatch {
            kind: "no-pull-secret",
            reason: format!(
                "{registry} wants a login for {image}, and the pod names no pull secret, though its namespace has {name}"
            ),
            change:
                "Add that Secret to the pod's imagePullSecrets, or to those of its service account."
                    .into(),
            patch: self
                .editable_template(pod)
                .map(|template| template.set("/imagePullSecrets", json!([{"name": name}]))),
            wanted: vec![container.field(container.spec.get("image"))],
            offered: vec![offered],
            ..Mismatch::default()
        })
    }

    fn running_images<'a>(&'a self, base_name: &str) -> impl Iterator<Item = Field<'a>> {
        let index = self.indexes.workload.images.get_or_init(|| {
            let mut index = Running::default();
            for pod in self.of_kind(Kind::POD).iter().filter(|pod| pod.is_ready()) {
                for spec in pod.containers() {
                    let image = spec.get("image").text();
                    index
                        .entry(Image::parse(&image).base_name().into())
                        .or_default()
                        .push(pod.position());
                }
            }
            index
        });
        let pods =
            index.get(base_name).into_iter().flatten().filter_map(|&position| self.at(position));
        pods.flat_map(|pod| pod.containers().map(move |spec| Field::new(pod, spec.get("image"))))
    }

    pub(super) fn container_patch(
        &self,
        container: Container,
        pointer: &str,
        value: impl Into<serde_json::Value>,
    ) -> Option<crate::model::Patch> {
        let template = self.editable_template(container.pod)?;
        let (_, own) = template.container(&container.name())?;
        Some(template.set(&format!("{own}{pointer}"), value))
    }
}

/// `None` if they are the same image.
fn other_image<'a>(
    container: Container<'a>,
    offered: Field<'a>,
    who_runs: &str,
) -> Option<Mismatch<'a>> {
    let (own, other) = (container.spec.get("image").text(), offered.node.text());
    let kind = match (Image::parse(&own), Image::parse(&other)) {
        (own, other) if own.registry != other.registry => "registry",
        (own, other) if own.repository != other.repository => "repository",
        (own, other) if own.version != other.version => "tag",
        _ => return None,
    };
    Some(Mismatch {
        kind,
        reason: format!(
            "{own} cannot be pulled, while {who_runs} {other}, which differs in its {kind}"
        ),
        change: format!("Correct the image's {kind}, or make that image available."),
        wanted: vec![container.field(container.spec.get("image"))],
        offered: vec![offered],
        ..Mismatch::default()
    })
}

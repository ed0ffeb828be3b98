//! The addresses that a pod is told to call: in its environment, its arguments and its ConfigMaps.

use std::borrow::Cow;
use std::sync::Arc;

use super::{Destination, FieldId};
use crate::cluster::{Kind, Object};
use crate::document::Node;
use crate::model::Model;
use crate::model::failure::{Address, Protocol};

/// A variable whose name ends so holds an address, even without a port or a scheme.
const ADDRESS_WORDS: &[&str] =
    &["HOST", "HOSTNAME", "ADDR", "ADDRESS", "SERVER", "ENDPOINT", "URL", "URI", "BROKER"];
/// Larger values are certificates, dashboards and the like.
const LARGEST_VALUE: usize = 32 * 1024;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Setting {
    /// The position of the pod.
    pub pod: usize,
    pub field: FieldId,
    /// The variable, flag or key.
    pub name: Box<str>,
    pub callee: Arc<Callee>,
    /// Many programs may share one file, so an address in it need not be one that this pod calls.
    pub is_in_a_file: bool,
}

/// An address as seen from a namespace. The replicas of a workload share theirs.
#[derive(Debug, PartialEq)]
pub(crate) struct Callee {
    address: Address,
    /// The position of the Service that it leads to.
    pub(super) service: Option<usize>,
    /// It can only be a Service's, and that is known not to exist.
    pub(super) is_gone: bool,
}

impl Setting {
    pub(crate) fn address(&self) -> &Address {
        &self.callee.address
    }

    pub(super) fn is_telemetry(&self) -> bool {
        let protocol = Protocol::of(&self.address().host, self.address().port);
        protocol.or_else(|| Protocol::named_in(&self.name)).is_some_and(|it| it.is_telemetry)
    }
}

/// An environment variable, with the field that gives its value.
struct Variable<'a> {
    name: Cow<'a, str>,
    value: Cow<'a, str>,
    field: Option<FieldId>,
}

impl Model<'_> {
    pub(crate) fn settings_of(&self, pod: &Object) -> &[Setting] {
        let read = || self.read_settings(pod).into();
        self.indexes.network.settings.get(self.of_kind(Kind::POD), pod, read).map_or(&[], |it| it)
    }

    fn read_settings(&self, pod: &Object) -> Vec<Setting> {
        let mut settings = Vec::new();
        let mut add = |field: Option<FieldId>, name: &str, found: &[Arc<Callee>], is_in_a_file| {
            settings.extend(found.iter().cloned().filter_map(|callee| {
                let (pod, name) = (pod.position(), name.into());
                Some(Setting { pod, field: field?, name, callee, is_in_a_file })
            }));
        };
        for container in pod.containers() {
            let variables = self.variables(pod, container);
            for variable in &variables {
                let found = self.callees_of_variable(pod, variable, &variables);
                add(variable.field, &variable.name, &found, false);
            }
            for word in container.get("command").items().chain(container.get("args").items()) {
                let text = word.text();
                let flag = text.split_once('=').filter(|_| text.starts_with('-'));
                let (name, value) = flag.unwrap_or(("its command line", &text));
                let found = self.callees_in(pod, &expand(value, &variables));
                add(FieldId::of(pod, word), name, &found, false);
            }
        }
        for volume in pod.get("spec.volumes").items() {
            let Some(map) = self.config_map(pod, volume.get("configMap")) else { continue };
            for (key, file) in map.get("data").entries() {
                let text = file.text();
                if text.len() <= LARGEST_VALUE {
                    add(FieldId::of(map, file), &key, &self.callees_in(pod, &text), true);
                }
            }
        }
        settings
    }

    fn callees_of_variable(
        &self,
        pod: &Object,
        variable: &Variable,
        all: &[Variable],
    ) -> Arc<[Arc<Callee>]> {
        let name = variable.name.to_ascii_uppercase();
        if name == "NO_PROXY" || name.contains("IMAGE") {
            return Arc::default();
        }
        let value = expand(&variable.value, all);
        let is_bare =
            value.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'-'));
        let Some(stem) =
            ADDRESS_WORDS.iter().find_map(|word| name.strip_suffix(word)).filter(|_| is_bare)
        else {
            return self.callees_in(pod, &value);
        };
        // `DB_HOST` goes with `DB_PORT`.
        let port = all.iter().find(|other| other.name.eq_ignore_ascii_case(&format!("{stem}PORT")));
        let is_switch = matches!(&*value.to_ascii_lowercase(), "true" | "false" | "none");
        let address = Address::new(&value, port.and_then(|port| port.value.parse().ok()));
        address
            .filter(|_| !is_switch)
            .into_iter()
            .map(|address| self.callee(pod, address))
            .collect()
    }

    fn callees_in(&self, pod: &Object, text: &str) -> Arc<[Arc<Callee>]> {
        if !text.contains(':') {
            return Arc::default();
        }
        let read = || Address::all_in(text).into_iter().map(|it| self.callee(pod, it)).collect();
        self.indexes.network.callees.get(&[pod.namespace(), text].join(" "), read)
    }

    fn callee(&self, pod: &Object, address: Address) -> Arc<Callee> {
        let (service, is_gone) = match self.destination(pod.namespace(), &address) {
            Destination::Service(service) => (Some(service.position()), false),
            other => (None, matches!(other, Destination::NoService(_))),
        };
        Arc::new(Callee { address, service, is_gone })
    }

    fn variables<'a>(&'a self, pod: &'a Object, container: Node<'a>) -> Vec<Variable<'a>> {
        let mut variables = Vec::new();
        for source in container.get("envFrom").items() {
            let Some(map) = self.config_map(pod, source.get("configMapRef")) else { continue };
            variables.extend(map.get("data").entries().map(|(key, value)| Variable {
                name: source.get("prefix").text() + key,
                value: value.text(),
                field: FieldId::of(map, value),
            }));
        }
        let shared = variables.len();
        for entry in container.get("env").items() {
            let reference = entry.at("valueFrom.configMapKeyRef");
            let (value, field) = match self.config_map(pod, reference) {
                Some(map) => {
                    let value = map.get("data").get(&reference.get("key").text());
                    (value, FieldId::of(map, value))
                }
                None => (entry.get("value"), FieldId::of(pod, entry)),
            };
            let name = entry.get("name").text();
            if let Some(overridden) = variables[..shared].iter_mut().find(|it| it.name == name) {
                overridden.value = "".into();
            }
            variables.push(Variable { name, value: value.text(), field });
        }
        variables.retain(|variable| (1..=LARGEST_VALUE).contains(&variable.value.len()));
        variables
    }

    fn config_map(&self, pod: &Object, reference: Node) -> Option<&Object> {
        let name = reference.get("name");
        name.exists().then(|| self.get(Kind::CONFIG_MAP, pod.namespace(), &name.text()))?
    }
}

/// Fills in `$(NAME)` as the kubelet does. A value that keeps one is dropped, since its host is not known.
fn expand<'a>(value: &'a str, variables: &[Variable]) -> Cow<'a, str> {
    let mut parts = value.split("$(");
    let start = Cow::Borrowed(parts.next().unwrap_or_default());
    let filled = parts.try_fold(start, |text, part| {
        let (name, rest) = part.split_once(')')?;
        let known = variables.iter().rfind(|variable| variable.name == name);
        // A user or password from a Secret leaves the host after the `@` intact.
        let value = known.map(|variable| &*variable.value).or(value.contains('@').then_some(""))?;
        (text.len() <= LARGEST_VALUE).then(|| Cow::Owned(format!("{text}{value}{rest}")))
    });
    filled.unwrap_or_default()
}

//! MachineConfigs: which one a node or pool is at, what is in it, and where that came from.

mod settings;

pub(crate) use settings::{Part, Setting, SettingChange, setting_changes, settings};

use super::Model;
use crate::cluster::{Kind, Object};
use crate::document::Node;

const GROUP: &str = "machineconfiguration.openshift.io";
pub(crate) const MACHINE_CONFIG: Kind = Kind::new(GROUP, "MachineConfig");

/// The fields that name the rendered config that a node or pool is at, and the one that it is to have.
pub(crate) fn current_and_desired(object: &Object) -> (Node<'_>, Node<'_>) {
    if object.is(Kind::POOL) {
        return (object.get("status.configuration.name"), object.get("spec.configuration.name"));
    }
    let annotation = |name| object.annotation(&format!("{GROUP}/{name}"));
    (annotation("currentConfig"), annotation("desiredConfig"))
}

/// Whether one of the operator's controllers wrote it, from its templates or from another object.
pub(crate) fn is_generated(config: &Object) -> bool {
    config.annotation(&format!("{GROUP}/generated-by-controller-version")).exists()
}

pub(crate) fn is_rendered(config: &Object) -> bool {
    config.name().starts_with("rendered-")
}

impl Model<'_> {
    pub(crate) fn machine_config(&self, name: &str) -> Option<&Object> {
        self.get(MACHINE_CONFIG, "", name)
    }

    /// The pool that a config was rendered for.
    pub(crate) fn pool_rendering(&self, rendered: &Object) -> Option<&Object> {
        let (pool, _hash) = rendered.name().strip_prefix("rendered-")?.rsplit_once('-')?;
        self.get(Kind::POOL, "", pool)
    }

    /// The config that its pool had rendered before this one.
    pub(crate) fn rendered_before(&self, rendered: &Object) -> Option<&Object> {
        let created = |config: &Object| config.get("metadata.creationTimestamp").as_time();
        let (prefix, _hash) = rendered.name().rsplit_once('-')?;
        let earlier = self.of_kind(MACHINE_CONFIG).iter().filter(|other| {
            other.name().rsplit_once('-').is_some_and(|(start, _)| start == prefix)
                && created(other) < created(rendered)
        });
        earlier.max_by_key(|other| created(other))
    }

    /// The same setting in the MachineConfig that brought it into a rendered one. They are merged in
    /// the order of their names, so of two that hold it the later one counts.
    pub(crate) fn source_of(&self, rendered: &Setting) -> Option<Setting<'_>> {
        let pool = self.pool_rendering(rendered.config);
        let belongs = |config: &&Object| {
            let role = config.label(&format!("{GROUP}/role"));
            // A custom pool takes the workers' configs too.
            pool.is_none_or(|pool| {
                !role.exists()
                    || role.is(pool.name())
                    || (role.is("worker") && pool.name() != "master")
            })
        };
        let sources = self.of_kind(MACHINE_CONFIG).iter().filter(|config| !is_rendered(config));
        let mut candidates = sources.filter(belongs).rev().flat_map(settings);
        candidates.find(|source| source.is_named_like(rendered) && source.has_value_of(rendered))
    }

    /// What a user edits to change this MachineConfig: the KubeletConfig, ContainerRuntimeConfig or
    /// PerformanceProfile that it was generated from, else the MachineConfig itself.
    pub(crate) fn origin_of<'a>(&'a self, config: &'a Object) -> &'a Object {
        let is_input =
            |owner: &&Object| !owner.is(Kind::POOL) && owner.kind() != "ControllerConfig";
        let chain =
            std::iter::successors(Some(config), |object| self.owners_of(object).find(is_input));
        chain.take(3).last().unwrap_or(config)
    }
}

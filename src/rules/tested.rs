//! Which rules' fixes the lab runs. `build.rs` reads that from the scenarios, so no rule can claim it for itself.

use super::Rule;

/// Each rule's id, and the control plane on which its printed commands ran.
const TESTED: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/tested.rs"));

impl Rule {
    /// Such as `Kubernetes 1.34.3`. A site's rule with the same id has other steps, which nobody ran.
    pub(crate) fn tested_on(&self) -> Option<&'static str> {
        let found = TESTED.iter().find(|(id, _)| self.origin.is_built_in && *id == self.id);
        found.map(|(_, platform)| *platform)
    }
}

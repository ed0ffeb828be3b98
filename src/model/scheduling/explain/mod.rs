//! The deciding constraint with both of its sides, and the smallest change that would lift it.

mod node;
mod others;
mod room;

use super::{Constraint, NodeFit, Obstacle};
use crate::cluster::Object;
use crate::model::mismatch::Template;
use crate::model::{Mismatch, Model, Patch};
use crate::text::listed;

/// Nodes beyond these add nothing to a finding's subjects.
const MOST_NODES: usize = 3;

/// A pod, the nodes that come closest to taking it, and what stops the first of them.
struct Refusal<'a, 'fit> {
    model: &'a Model<'a>,
    pod: &'a Object,
    closest: &'fit [&'fit NodeFit<'a>],
    all: &'fit [NodeFit<'a>],
    obstacle: &'fit Obstacle<'a>,
    template: Option<Template<'a>>,
}

impl Model<'_> {
    pub(super) fn explain<'a>(
        &'a self,
        pod: &'a Object,
        constraint: Constraint,
        closest: &[&NodeFit<'a>],
        all: &[NodeFit<'a>],
    ) -> Option<Mismatch<'a>> {
        let obstacle = closest.first()?.obstacle(constraint)?;
        let template = self.editable_template(pod);
        let refusal = Refusal { model: self, pod, closest, all, obstacle, template };
        let mut mismatch = match constraint {
            Constraint::NodeName | Constraint::Selector => refusal.selector(),
            Constraint::Cordon | Constraint::NodeState => refusal.node_state(),
            Constraint::Taint => refusal.taint(),
            Constraint::Resources => refusal.resources()?,
            Constraint::SpreadLabel | Constraint::Spread => refusal.spread(),
            Constraint::Affinity => refusal.affinity(),
            Constraint::HostPort
            | Constraint::ClaimInUse
            | Constraint::AntiAffinity
            | Constraint::OthersAntiAffinity => refusal.neighbour(),
            Constraint::VolumeLimit
            | Constraint::VolumeAffinity
            | Constraint::NoVolume
            | Constraint::VolumeZone => refusal.volume(),
        };
        mismatch.kind = constraint.into();
        let further = closest[0].obstacles.iter().find(|other| other.constraint != constraint);
        if let Some(further) = further {
            mismatch.change += &format!(
                " That alone is not enough: the scheduler would then say of {} \"{}\".",
                closest[0].node.name(),
                further.words()
            );
        }
        Some(mismatch)
    }
}

impl<'a> Refusal<'a, '_> {
    fn mismatch(&self, reason: String, change: impl Into<String>) -> Mismatch<'a> {
        Mismatch {
            reason,
            change: change.into(),
            wanted: vec![self.obstacle.wanted],
            offered: vec![self.obstacle.offered],
            is_lasting: true,
            ..Mismatch::default()
        }
    }

    /// The closest nodes that have the very same obstacle, such as the same taint.
    fn nodes(&self) -> impl Iterator<Item = &'a Object> {
        let key = self.obstacle.offered.node.get("key").text();
        let shares = move |fit: &&&NodeFit| {
            fit.obstacle(self.obstacle.constraint)
                .is_some_and(|own| own.offered.node.get("key").is(&key))
        };
        self.closest.iter().filter(shares).map(|fit| fit.node)
    }

    fn node_names(&self) -> String {
        listed(self.nodes().map(Object::name)).unwrap_or_default()
    }

    fn naming_nodes(&self, mismatch: Mismatch<'a>) -> Mismatch<'a> {
        let others = self.nodes().take(MOST_NODES).map(Object::reference).collect();
        Mismatch { others, ..mismatch }
    }

    /// Removes a list of terms from the template, if the one at fault is all that it holds.
    fn without(&self, dotted: &str) -> Option<Patch> {
        let path = dotted.strip_prefix("spec.")?;
        let template = self.template.filter(|template| template.spec.at(path).len() == 1)?;
        Some(template.remove(&format!("/{}", path.replace('.', "/"))))
    }
}

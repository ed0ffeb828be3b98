//! Whether one finding can be the cause of another to which it is tied.

use jiff::SignedDuration;

use super::Tie;
use super::messages::{blames_a_peer, blames_its_host};
use crate::diagnose::draft::Draft;
use crate::rules::Confidence;

/// Conditions are reported late and by different clocks, so a cause may seem this much younger than its effect.
const LAG: SignedDuration = SignedDuration::from_mins(30);

pub(super) struct Claim<'d> {
    pub cause: &'d Draft<'d>,
    pub effect: &'d Draft<'d>,
    pub tie: Tie,
}

impl Claim<'_> {
    pub(super) fn holds(&self) -> bool {
        self.can_produce()
            && !self.is_outranked()
            && !self.began_later()
            && !self.is_only_a_note()
            && !self.takes_in_a_bystander()
    }

    fn can_produce(&self) -> bool {
        let (cause, effect) = (self.cause.class, self.effect.class);
        self.cause.can_cause(self.effect)
            || match self.tie {
                // The cause's rule foresaw it.
                Tie::Affected | Tie::Echo => effect > cause || self.effect.rule.is_generic(),
                Tie::SameError => effect >= cause,
                // A fault is passed on from a part to its owner, and from operator to operator.
                Tie::DependsOn(_) | Tie::NeededOperator => {
                    effect == cause && cause.is_relay() && !cause.is_signal()
                }
                _ => false,
            }
    }

    /// A symptom of unknown cause does not explain a fault whose cause is shown.
    fn is_outranked(&self) -> bool {
        let shown =
            if self.tie == Tie::SameObject { Confidence::Likely } else { Confidence::Proven };
        self.cause.finding.confidence == Confidence::Possible
            && self.effect.finding.confidence >= shown
            && !self.effect_relays()
    }

    /// A condition keeps its time while its message changes, so a relay that is closely tied may be the older.
    fn began_later(&self) -> bool {
        let is_beyond_doubt =
            self.tie <= if self.effect_relays() { Tie::Names(0) } else { Tie::Affected };
        let onsets = self.cause.onset.zip(self.effect.onset);
        !is_beyond_doubt && onsets.is_some_and(|(cause, effect)| cause.duration_since(effect) > LAG)
    }

    /// A note explains no problem, but a node that has only just gone is gone all the same.
    fn is_only_a_note(&self) -> bool {
        let is_young_loss = self.cause.class.is_node_down() && self.tie <= Tie::Names(0);
        self.cause.is_info() && !self.effect.is_info() && !is_young_loss
    }

    /// Sharing an operator does not make an effect of what has mended, or of a container that died by itself.
    fn takes_in_a_bystander(&self) -> bool {
        let has_mended = self.effect.is_info() && !self.effect_relays();
        let died_alone = || self.effect.class.is_crash() && !blames_a_peer(self.effect);
        (self.tie >= Tie::SameOperator && has_mended)
            || (self.tie == Tie::NeededOperator && died_alone())
    }

    fn effect_relays(&self) -> bool {
        self.effect.rule.class.is_relay()
    }
}

/// For a tie that leads through a node, which all its pods have in common whatever ails them.
pub(super) fn only_share_a_node(cause: &Draft, effect: &Draft) -> bool {
    let died_alone =
        || effect.class.is_exit() && !blames_a_peer(effect) && !blames_its_host(effect);
    // A pod that has a node was scheduled.
    cause.class.is_unschedulable()
        || (effect.is_confined && (cause.class.is_configuration() || died_alone()))
}

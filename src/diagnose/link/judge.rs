//! Whether a candidate link holds.

use jiff::SignedDuration;

use super::{Basis, Link};
use crate::diagnose::present::Tense;
use crate::diagnose::{Draft, Fault};
use crate::model::Capabilities;
use crate::rules::{Confidence, Sort};

/// A kubelet is missed after minutes and an operator waits before it degrades, so a cause may be dated this much after its effect.
const LAG: SignedDuration = SignedDuration::from_mins(15);
/// Clients retry, so an effect may begin this long after its cause has ended.
const AFTERMATH: SignedDuration = SignedDuration::from_mins(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub(crate) enum Refusal {
    #[strum(to_string = "it breaks nothing that the effect lacks")]
    NothingLacked,
    #[strum(to_string = "it had ended")]
    Ended,
    #[strum(to_string = "it began later")]
    BeganLater,
    #[strum(to_string = "it is only a note")]
    OnlyANote,
    #[strum(to_string = "its own cause is unknown, while the effect's is shown")]
    LessSure,
    #[strum(to_string = "the same error could come from elsewhere")]
    OutOfReach,
    #[strum(to_string = "the effect explains it better")]
    OtherWayRound,
    #[strum(to_string = "another cause is closer")]
    BetterCause,
    #[strum(to_string = "it would close a circle")]
    Circular,
}

pub(super) fn refusal(link: &Link, cause: &Draft, effect: &Draft) -> Option<Refusal> {
    let tests = [
        (!meets_a_need(link, cause, effect), Refusal::NothingLacked),
        (had_ended(&cause.fault, &effect.fault), Refusal::Ended),
        (began_later(link, &cause.fault, &effect.fault), Refusal::BeganLater),
        (is_only_a_note(link, cause, effect), Refusal::OnlyANote),
        (is_less_sure(link, cause, effect), Refusal::LessSure),
    ];
    tests.into_iter().find(|&(applies, _)| applies).map(|(_, refusal)| refusal)
}

/// A rule that names its victim, or knows its victim's error, has stated the need itself. That
/// stands unless the victim has a proven cause of its own.
fn meets_a_need(link: &Link, cause: &Draft, effect: &Draft) -> bool {
    let is_stated = matches!(link.basis, Basis::Affected | Basis::Signature) && link.steps == 0;
    let is_open =
        effect.finding.confidence < Confidence::Proven || effect.fault.sort != Sort::Fault;
    let is_foreseen = cause.fault.causes.contains(&effect.fault.class) && !link.is_by_node;
    cause.fault.breaks.intersects(link.lacks) || is_foreseen || is_stated && is_open
}

fn had_ended(cause: &Fault, effect: &Fault) -> bool {
    let gap = cause.ended.zip(effect.seen_by).map(|(end, start)| start.duration_since(end));
    cause.tense == Tense::Over
        && (effect.tense != Tense::Over || gap.is_some_and(|gap| gap > AFTERMATH))
}

/// A condition keeps its time while its message changes. An operator that has been degraded since
/// Monday, and now names a node that went down today, reports that node's fault all the same.
fn began_later(link: &Link, cause: &Fault, effect: &Fault) -> bool {
    let is_in_its_words = match link.basis {
        Basis::SameObject | Basis::Affected => true,
        Basis::Named | Basis::Signature => effect.sort == Sort::Summary,
        Basis::Needs | Basis::Service => false,
    };
    let delay = cause.began.zip(effect.seen_by).map(|(cause, effect)| cause.duration_since(effect));
    let lag = if effect.tense == Tense::Over { AFTERMATH } else { LAG };
    // Of two faults that are both over, both starts are known.
    (!is_in_its_words || cause.ended.and(effect.ended).is_some() && effect.began.is_some())
        && delay.is_some_and(|delay| delay > lag)
}

/// What is normal, such as a pod that waits in a rollout, explains no problem. A node that is
/// rebooting is normal too, but its pods are down for that reason all the same.
fn is_only_a_note(link: &Link, cause: &Draft, effect: &Draft) -> bool {
    let is_reboot = cause.fault.breaks.contains(Capabilities::NODE) && link.basis != Basis::Service;
    cause.is_info() && !effect.is_info() && !is_reboot
}

fn is_less_sure(link: &Link, cause: &Draft, effect: &Draft) -> bool {
    let shown =
        if link.basis == Basis::SameObject { Confidence::Likely } else { Confidence::Proven };
    cause.finding.confidence == Confidence::Possible
        && effect.finding.confidence >= shown
        && effect.fault.sort == Sort::Fault
}

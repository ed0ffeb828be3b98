//! What one condition says, whatever its object's kind.

use super::State;
use super::words::{self, Meaning};
use crate::cluster::Object;
use crate::document::Node;

/// `Unknown` for a condition that says nothing of health, such as `Progressing=True`.
pub(super) fn read(condition: Node) -> State {
    let (name, status) = (condition.get("type").text(), condition.get("status").text());
    let (is_true, is_false) =
        (status.eq_ignore_ascii_case("true"), status.eq_ignore_ascii_case("false"));
    let reason = condition.get("reason").text();
    let blames = || words::of_text(&reason) == Some(Meaning::Fault);
    let state = match words::of_type(&name) {
        Some(Meaning::Fault) if is_true => State::Failing,
        Some(Meaning::Goal) if is_true => State::Well,
        Some(Meaning::Goal) if is_false || name == "Ready" && status == "Unknown" => {
            // `Ready=False` is how most controllers say "not yet", too.
            let is_busy = words::of_text(&reason) == Some(Meaning::Busy)
                && words::of_text(&condition.get("message").text()) != Some(Meaning::Fault);
            if is_busy { State::UnderWay } else { State::Failing }
        }
        // The type does not tell which way is good, but the reason does: `Advertised=False`, `AdvertiseError`.
        None if is_false && blames() => State::Failing,
        None if is_true && name.ends_with("Paused") => State::Idle,
        _ => State::Unknown,
    };
    let is_short = matches!(state, State::Failing | State::UnderWay);
    if is_short && words::is_wanted(&reason) { State::Idle } else { state }
}

/// Whether a condition reports a fault, or a goal that is not met, by its type alone.
pub(crate) fn is_failing(condition: Node) -> bool {
    matches!(read(condition), State::Failing | State::UnderWay)
        && words::of_type(&condition.get("type").text()).is_some()
}

/// The latest of each type in a list of conditions: some kinds append to theirs as a history.
pub(super) fn latest(list: Node<'_>) -> Vec<Node<'_>> {
    let mut types = rustc_hash::FxHashSet::default();
    let mut conditions: Vec<Node> = list.items().collect();
    conditions.reverse();
    conditions.retain(|condition| types.insert(condition.get("type").text()));
    conditions.reverse();
    conditions
}

impl Object {
    /// Its own conditions that report a fault now.
    pub(crate) fn failing_conditions(&self) -> Vec<Node<'_>> {
        let list = self.get("status.conditions");
        if !list.items().any(is_failing) {
            return Vec::new();
        }
        latest(list).into_iter().filter(|&condition| is_failing(condition)).collect()
    }

    /// Whether its condition of that type has that status.
    pub(crate) fn has_condition(&self, name: &str, status: &str) -> bool {
        self.condition(name).get("status").is(status)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::document::Document;

    fn failing(name: &str, status: &str, reason: &str) -> bool {
        let text = format!("type: {name}\nstatus: \"{status}\"\nreason: {reason}\n");
        is_failing(Document::parse("test.yaml".into(), &text).unwrap().root())
    }

    #[test]
    fn polarity_follows_the_type() {
        assert!(failing("NodeDegraded", "True", "X") && !failing("NodeDegraded", "False", "X"));
        assert!(
            failing("APIServicesAvailable", "False", "X")
                && !failing("APIServicesAvailable", "True", "X")
        );
        assert!(
            failing("NetworkUnavailable", "True", "X")
                && !failing("NetworkUnavailable", "False", "X")
        );
        assert!(!failing("NoErrors", "True", "X") && !failing("UpdateAvailable", "False", "X"));
        assert!(!failing("Progressing", "True", "X") && !failing("Progressing", "False", "X"));
        assert!(!failing("Ready", "False", "PodCompleted"));
    }
}

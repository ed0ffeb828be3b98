//! The kinds of moment and the signs by which they are known, from `knowledge/data/`.

use std::sync::{LazyLock, OnceLock};

use regex::bytes::{Regex, RegexBuilder};

use crate::cluster::table;
use crate::logs::{Pattern, Scope};

/// The sort of thing that happened, as `timeline` shows it.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    serde::Serialize,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub(crate) enum Lane {
    Update,
    Change,
    Revision,
    Condition,
    Reboot,
    Shutdown,
    Restart,
    Election,
    Lease,
    Alert,
    Warning,
    Error,
}

/// Which moments of a kind belong to one incident.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Per {
    Workload,
    Node,
    /// What the pattern captured, such as a registry or a Secret.
    Name,
    Cluster,
}

/// A row of `moment-kinds.tsv`, which explains the fields.
#[derive(Debug)]
pub(crate) struct MomentKind {
    pub name: &'static str,
    pub lane: Lane,
    pub class: &'static str,
    pub severity: &'static str,
    pub per: Per,
    /// Seconds and count. `None` for what counts only by the harm that it did.
    pub least: Option<(i64, u64)>,
    pub suspects: &'static str,
    /// It does not explain itself.
    pub is_symptom: bool,
    pub title: &'static str,
    pub summary: &'static str,
    pub remedy: &'static str,
}

static KINDS: LazyLock<Vec<MomentKind>> = LazyLock::new(|| {
    let rows = table::rows(include_str!("../../../../knowledge/data/moment-kinds.tsv"));
    let kind = |row: [&'static str; 11]| {
        let [name, lane, class, severity, per, least, suspects, shows, title, summary, remedy] =
            row;
        let least = least
            .split_once(' ')
            .and_then(|(seconds, count)| Some((seconds.parse().ok()?, count.parse().ok()?)));
        let (lane, per) = (lane.parse().ok()?, per.parse().unwrap_or(Per::Workload));
        Some(MomentKind {
            name,
            lane,
            class,
            severity,
            per,
            least,
            suspects,
            is_symptom: shows == "symptom",
            title,
            summary,
            remedy,
        })
    };
    rows.filter_map(kind).collect()
});

impl MomentKind {
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        KINDS.iter().find(|kind| kind.name == name)
    }

    /// Of several kinds of one class in an incident, the earliest in the table says most.
    pub(crate) fn row(&self) -> usize {
        KINDS.element_offset(self).unwrap_or_default()
    }

    pub(crate) fn suspects(&self, object_kind: &str) -> bool {
        self.suspects == "*" || self.suspects.split(' ').any(|kind| kind == object_kind)
    }
}

/// A row of `moment-signs.tsv`.
pub(super) struct Sign {
    /// `None` for an event that is dropped.
    pub kind: Option<&'static MomentKind>,
    from: &'static str,
    place: &'static str,
    pattern: &'static str,
    regex: OnceLock<Option<Regex>>,
}

static SIGNS: LazyLock<Vec<Sign>> = LazyLock::new(|| {
    let rows = table::rows(include_str!("../../../../knowledge/data/moment-signs.tsv"));
    rows.map(|[kind, from, place, pattern]| Sign {
        kind: MomentKind::named(kind),
        from,
        place,
        pattern,
        regex: OnceLock::new(),
    })
    .collect()
});

impl Sign {
    /// Those that an event with this reason may be, in the table's order.
    pub(super) fn of_event(reason: &str, is_warning: bool) -> Vec<&'static Self> {
        let fits = |sign: &&Self| sign.has_reason(reason) || (is_warning && sign.place == "*");
        SIGNS.iter().filter(|sign| sign.from == "event").filter(fits).collect()
    }

    /// The kinds whose trouble an event with this reason ends.
    pub(super) fn ended_by(reason: &str) -> Vec<&'static MomentKind> {
        let ends = SIGNS.iter().filter(|sign| sign.from == "end" && sign.has_reason(reason));
        ends.filter_map(|sign| sign.kind).collect()
    }

    /// In the order of [`log_patterns`].
    pub(super) fn of_logs() -> impl Iterator<Item = &'static Self> {
        SIGNS.iter().filter(|sign| matches!(sign.from, "log" | "journal"))
    }

    fn has_reason(&self, reason: &str) -> bool {
        self.place.split(' ').any(|own| own == reason)
    }

    /// The named groups that took part, if the message fits.
    pub(super) fn read(&self, message: &str) -> Option<Vec<(String, String)>> {
        if self.pattern.is_empty() {
            return Some(Vec::new());
        }
        let compile = || RegexBuilder::new(self.pattern).unicode(false).build().ok();
        let regex = self.regex.get_or_init(compile).as_ref()?;
        let found = regex.captures(message.as_bytes())?;
        let group = |name: &str| {
            Some((
                name.to_owned(),
                String::from_utf8_lossy(found.name(name)?.as_bytes()).into_owned(),
            ))
        };
        Some(regex.capture_names().flatten().filter_map(group).collect())
    }
}

/// What a scan must look for, so that logs give their moments.
pub(crate) fn log_patterns() -> Vec<Pattern> {
    let pattern = |sign: &Sign| {
        let scope = match sign.place.split('/').collect::<Vec<_>>()[..] {
            [namespace, pod, container] => {
                let [namespace, pod, container] = [namespace, pod, container].map(str::to_owned);
                Scope::Container { namespace, pod, container }
            }
            _ => Scope::Host { unit: sign.place.to_owned() },
        };
        Pattern { regex: sign.pattern.to_owned(), scope }
    };
    Sign::of_logs().map(pattern).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logs::ScanPlan;

    #[test]
    fn every_row_of_the_tables_is_usable() {
        let kinds = table::rows::<1>(include_str!("../../../../knowledge/data/moment-kinds.tsv"));
        assert_eq!(kinds.count(), KINDS.len());
        for [kind] in table::rows(include_str!("../../../../knowledge/data/moment-signs.tsv")) {
            assert!(kind == "-" || MomentKind::named(kind).is_some(), "{kind}");
        }
        for sign in SIGNS.iter() {
            assert!(Regex::new(sign.pattern).is_ok(), "{}", sign.pattern);
        }
        for pattern in log_patterns() {
            assert!(ScanPlan::check(&pattern.regex).is_ok(), "{}", pattern.regex);
        }
    }
}

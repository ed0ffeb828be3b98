//! The reasons for which the scheduler refuses a node.

use strum::IntoEnumIterator;

/// In the order of the scheduler's filters, which stop at the first that fails.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::EnumIter, strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Constraint {
    /// The node affinity names other nodes, as that of a DaemonSet's pod does.
    NodeName,
    Cordon,
    /// A taint that reports the node's state, such as `node.kubernetes.io/not-ready`.
    NodeState,
    Taint,
    Selector,
    HostPort,
    Resources,
    ClaimInUse,
    VolumeLimit,
    VolumeAffinity,
    NoVolume,
    VolumeZone,
    SpreadLabel,
    Spread,
    Affinity,
    AntiAffinity,
    OthersAntiAffinity,
}

impl Constraint {
    /// The scheduler's words for it, then those of earlier releases.
    fn wordings(self) -> &'static [&'static str] {
        match self {
            Self::NodeName => &["node(s) didn't satisfy plugin(s) [NodeAffinity]"],
            Self::Cordon => &["node(s) were unschedulable"],
            Self::NodeState => &["node(s) had untolerated taint(s)", "taint {node.kubernetes.io/"],
            Self::Taint => &["node(s) had untolerated taint(s)", "untolerated taint", "had taint"],
            Self::Selector => &[
                "node(s) didn't match Pod's node affinity/selector",
                "didn't match Pod's node affinity",
                "didn't match node selector",
            ],
            Self::HostPort => &["node(s) didn't have free ports for the requested pod ports"],
            Self::Resources => &["Insufficient", "Too many pods"],
            Self::ClaimInUse => &[
                "node(s) unavailable due to PersistentVolumeClaim with ReadWriteOncePod access mode already in-use by another pod",
                "ReadWriteOncePod",
            ],
            Self::VolumeLimit => &["node(s) exceed max volume count"],
            Self::VolumeAffinity => &[
                "node(s) didn't match PersistentVolume's node affinity",
                "volume node affinity conflict",
            ],
            Self::NoVolume => &["node(s) didn't find available persistent volumes to bind"],
            Self::VolumeZone => &["node(s) had no available volume zone"],
            Self::SpreadLabel => {
                &["node(s) didn't match pod topology spread constraints (missing required label)"]
            }
            Self::Spread => &["node(s) didn't match pod topology spread constraints"],
            Self::Affinity => &["node(s) didn't match pod affinity rules"],
            Self::AntiAffinity => &["node(s) didn't match pod anti-affinity rules"],
            Self::OthersAntiAffinity => {
                &["node(s) didn't satisfy existing pods anti-affinity rules"]
            }
        }
    }

    pub(super) fn words(self) -> &'static str {
        self.wordings()[0]
    }

    /// Those that a message of the scheduler gives, in its filters' order.
    pub(super) fn named_in(message: &str) -> Vec<Self> {
        // What follows is about evicting other pods, and repeats some of the same words.
        let verdict = message.split("preemption:").next().unwrap_or_default();
        let is_named = |constraint: &Self| match constraint {
            // Without the taint's key, nothing says that it reports a state.
            Self::NodeState => verdict.contains(constraint.wordings()[1]),
            Self::Spread => verdict.split(", ").any(|clause| {
                clause.contains(Self::Spread.words()) && !clause.contains(Self::SpreadLabel.words())
            }),
            _ => constraint.wordings().iter().any(|words| verdict.contains(words)),
        };
        Self::iter().filter(is_named).collect()
    }

    /// Whether one filter reports both, so that a node counts for each.
    pub(super) fn is_reported_with(self, first: Self) -> bool {
        matches!(
            (first, self),
            (Self::Resources, Self::Resources) | (Self::VolumeAffinity, Self::NoVolume)
        )
    }

    /// Whether it sends the pod towards some nodes, so that the others were never meant.
    pub(super) fn attracts(self) -> bool {
        matches!(self, Self::VolumeAffinity | Self::NoVolume | Self::VolumeZone | Self::Affinity)
    }

    /// Whether it is the node's own state, which the pod's author could not have foreseen.
    pub(super) fn is_node_state(self) -> bool {
        matches!(self, Self::Cordon | Self::NodeState)
    }
}

//! What an object does for others, and what it needs of them. `knowledge/data/classes.tsv` explains each.

use bitflags::bitflags;

use super::EdgeKind;
use super::failure::{Failure, FailureKind};

bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Capabilities: u32 {
        const CONFIG = 1;
        const TIME = 1 << 1;
        const TRUST = 1 << 2;
        const NAMES = 1 << 3;
        const NETWORK = 1 << 4;
        const API = 1 << 5;
        const MACHINE = 1 << 6;
        const NODE = 1 << 7;
        const HOST = 1 << 8;
        const CAPACITY = 1 << 9;
        const STORAGE = 1 << 10;
        const ADMISSION = 1 << 11;
        const START = 1 << 12;
        const PODS = 1 << 13;
        const SERVICE = 1 << 14;
        const CATALOG = 1 << 15;
        const INSTALL = 1 << 16;
        const OPERATOR = 1 << 17;
        const REMOVAL = 1 << 18;
        const ROLLOUT = 1 << 19;
        const UPDATE = 1 << 20;
        const HEALTH = 1 << 21;
    }
}

impl Capabilities {
    /// Reads lower-case names between spaces, or `all`. `None` if one is not known.
    pub(crate) fn parse(names: &str) -> Option<Self> {
        if names == "all" {
            return Some(Self::all());
        }
        names.split_whitespace().map(|name| Self::from_name(&name.to_uppercase())).collect()
    }

    /// Those that the platform gives to everything in the cluster.
    pub(crate) fn shared() -> Self {
        Self::API | Self::NAMES | Self::NETWORK | Self::SERVICE | Self::STORAGE | Self::TRUST
    }

    pub(crate) fn names(self) -> impl Iterator<Item = String> {
        self.iter_names().map(|(name, _)| name.to_lowercase())
    }
}

impl EdgeKind {
    /// What an object gets along such an edge. A pod gets its disk and network from its node, for
    /// example, but not its settings, so a node's wrong setting explains no application's crash.
    pub(crate) fn carries(self) -> Capabilities {
        use Capabilities as C;
        match self {
            Self::RunsOn => C::NODE | C::HOST | C::NETWORK | C::NAMES | C::STORAGE | C::TIME,
            Self::CouldRunOn => C::NODE | C::CAPACITY | C::MACHINE,
            Self::ReconciledBy => C::PODS | C::OPERATOR | C::INSTALL,
            Self::UsesService => C::shared(),
            Self::Watches => C::empty(),
            _ => C::all(),
        }
    }
}

impl Failure {
    /// What a program that fails so may lack, besides the target that it names.
    pub(crate) fn lacks(&self) -> Capabilities {
        use {Capabilities as C, FailureKind as K};
        match self.kind {
            K::NameNotFound | K::NoNameServer => C::NAMES | C::NETWORK,
            K::NoRoute | K::TimedOut => C::NETWORK,
            K::Certificate => C::TRUST | C::TIME,
            K::LoginRefused => C::TRUST,
            K::Full | K::ReadOnly | K::DiskError => C::HOST | C::STORAGE,
            K::Exhausted | K::CannotExecute => C::HOST,
            _ => C::empty(),
        }
    }

    /// Whether it is a cause in itself, such as an unknown field, and no sign that something else is down.
    pub(crate) fn is_own_cause(&self) -> bool {
        use FailureKind as K;
        matches!(self.kind, K::BadSetting | K::MissingObject | K::Forbidden | K::LoginRefused)
    }
}

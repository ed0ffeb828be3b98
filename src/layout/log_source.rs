//! Whose log a file is.

/// The writer of a log. Two files with equal sources are copies of one log.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum LogSource {
    Container {
        namespace: String,
        pod: String,
        container: String,
        /// The run before the container's last restart.
        previous: bool,
        /// The name of a rotated file, which holds lines older than the current log's.
        rotated: Option<String>,
    },
    /// A systemd unit's journal (`kubelet`, `crio`), `dmesg`, or `journal` for all units together.
    Host {
        unit: String,
        /// `None` where one file merges several nodes, until the scan has told them apart.
        node: Option<String>,
    },
}

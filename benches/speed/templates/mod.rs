//! Objects as `oc` writes them, at about the size that real ones have.

mod workload;

use fastrand::Rng;
use jiff::Timestamp;

pub use workload::{Health, Workload};

/// 2025-03-12T10:00:00Z
pub const NOW: Timestamp = Timestamp::constant(1_741_773_600, 0);
const INSTALLED: &str = "\"2024-11-04T08:00:00Z\"";

fn hex(random: &mut Rng, digits: usize) -> String {
    std::iter::repeat_with(|| random.digit(16)).take(digits).collect()
}

pub fn uid(random: &mut Rng) -> String {
    format!(
        "a{}-{}-4{}-{}-{}",
        hex(random, 7),
        hex(random, 4),
        hex(random, 3),
        hex(random, 4),
        hex(random, 12)
    )
}

fn indented(text: &str, by: usize) -> String {
    text.trim_end().replace('\n', &format!("\n{:by$}", ""))
}

fn repeated(count: usize, mut piece: impl FnMut(usize) -> String) -> String {
    (0..count).map(&mut piece).collect()
}

pub fn list(api_version: &str, kind: &str, items: &[String]) -> String {
    let mut text = format!(
        "---\napiVersion: {api_version}\nitems:{}\n",
        if items.is_empty() { " []" } else { "" }
    );
    text.extend(items.iter().map(|item| format!("- {}\n", indented(item, 2))));
    text + &format!("kind: {kind}List\nmetadata:\n  resourceVersion: \"90000000\"\n")
}

/// `more` is further lines of metadata.
fn head(random: &mut Rng, api_version: &str, kind: &str, name: &str, more: &str) -> String {
    let (version, uid) = (random.u32(1..90_000_000), uid(random));
    format!(
        "apiVersion: {api_version}\nkind: {kind}\nmetadata:\n  creationTimestamp: {INSTALLED}\n{more}  name: {name}\n  resourceVersion: \"{version}\"\n  uid: {uid}\n"
    )
}

fn conditions(states: &[(&str, bool)], since: &str) -> String {
    repeated(states.len(), |at| {
        let (name, status) = (states[at].0, if states[at].1 { "True" } else { "False" });
        format!("  - lastTransitionTime: {since}\n    status: \"{status}\"\n    type: {name}\n")
    })
}

pub fn namespace(random: &mut Rng, name: &str) -> String {
    head(random, "v1", "Namespace", name, "") + "status:\n  phase: Active\n"
}

pub fn cluster_version(random: &mut Rng) -> String {
    let conditions =
        conditions(&[("Available", true), ("Failing", false), ("Progressing", false)], INSTALLED);
    head(random, "config.openshift.io/v1", "ClusterVersion", "version", "")
        + &format!(
            "spec:\n  channel: stable-4.18\n  clusterID: {}\nstatus:\n  conditions:\n{conditions}  desired:\n    version: 4.18.3\n  history:\n  - completionTime: {INSTALLED}\n    startedTime: {INSTALLED}\n    state: Completed\n    version: 4.18.3\n",
            uid(random)
        )
}

pub fn cluster_operator(random: &mut Rng, name: &str) -> String {
    let conditions =
        conditions(&[("Available", true), ("Degraded", false), ("Progressing", false)], INSTALLED);
    head(random, "config.openshift.io/v1", "ClusterOperator", name, "")
        + &format!(
            "spec: {{}}\nstatus:\n  conditions:\n{conditions}  versions:\n  - name: operator\n    version: 4.18.3\n"
        )
}

pub fn node(random: &mut Rng, name: &str) -> String {
    let role = name.split('-').next().unwrap_or_default();
    let labels = format!(
        "  labels:\n    kubernetes.io/hostname: {name}\n    node-role.kubernetes.io/{role}: \"\"\n"
    );
    let conditions = conditions(
        &[("MemoryPressure", false), ("DiskPressure", false), ("Ready", true)],
        INSTALLED,
    );
    let images = repeated(50, |_| {
        format!(
            "  - names:\n    - registry.example.com/release@sha256:{}\n    sizeBytes: 471859200\n",
            hex(random, 64)
        )
    });
    head(random, "v1", "Node", name, &labels)
        + &format!(
            "spec: {{}}\nstatus:\n  allocatable:\n    cpu: 31500m\n    memory: 128Gi\n    pods: \"250\"\n  conditions:\n{conditions}  images:\n{images}  nodeInfo:\n    kubeletVersion: v1.31.6\n"
        )
}

/// The status comes before the spec, unlike in `oc`'s output, so that all that differs between copies is in the head.
pub fn csv_head(random: &mut Rng, namespace: &str, name: &str) -> String {
    let is_copy = namespace != "openshift-operators";
    let (labels, reason) = if is_copy {
        ("  labels:\n    olm.copiedFrom: openshift-operators\n", "Copied")
    } else {
        ("", "InstallSucceeded")
    };
    let more = format!(
        "  annotations:\n    olm.operatorGroup: global-operators\n    olm.operatorNamespace: openshift-operators\n{labels}  namespace: {namespace}\n"
    );
    head(random, "operators.coreos.com/v1alpha1", "ClusterServiceVersion", name, &more)
        + &format!("status:\n  phase: Succeeded\n  reason: {reason}\n")
}

pub fn csv_body(random: &mut Rng) -> String {
    let description = repeated(60, |step| {
        format!("    Step {step} sets up storage, networking and upgrades for the operand.\n")
    });
    let icon: String = std::iter::repeat_with(|| random.alphanumeric()).take(4000).collect();
    let rule = |number| {
        format!(
            "        - apiGroups:\n          - group{number}.example.com\n          resources:\n          - things\n          verbs:\n          - get\n          - list\n          - watch\n"
        )
    };
    format!(
        "spec:\n  description: |\n{description}  displayName: Example Operator\n  icon:\n  - base64data: a{icon}\n    mediatype: image/png\n  install:\n    spec:\n      clusterPermissions:\n      - rules:\n{}        serviceAccountName: operator\n    strategy: deployment\n  version: 1.4.2\n",
        repeated(200, rule)
    )
}

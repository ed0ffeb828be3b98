//! A Deployment with its ReplicaSet, Service, pods and events.

use fastrand::Rng;

use super::{INSTALLED, conditions, head, hex, indented, repeated, uid};

const BROKE: &str = "\"2025-03-12T07:12:00Z\"";
const LATELY: &str = "\"2025-03-12T09:58:30Z\"";
const NO_ROOM: &str = "'0/500 nodes are available: 497 Insufficient memory, 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }.'";

#[derive(Clone, Copy, PartialEq)]
pub enum Health {
    Ready,
    Crashing,
    NoImage,
    OutOfMemory,
    Unschedulable,
    NotReady,
}

pub struct Workload {
    namespace: String,
    name: String,
    hash: String,
    image: String,
    replicas: usize,
    health: Health,
    deployment_head: String,
    replica_set_head: String,
    spec: String,
}

/// The reference to the object that has this head.
fn owner(kind: &str, name: &str, head: &str) -> String {
    let uid = head.trim_end().rsplit(' ').next().unwrap_or_default();
    format!(
        "  ownerReferences:\n  - apiVersion: apps/v1\n    controller: true\n    kind: {kind}\n    name: {name}\n    uid: {uid}\n"
    )
}

impl Workload {
    pub fn new(
        random: &mut Rng,
        namespace: &str,
        number: usize,
        replicas: usize,
        health: Health,
    ) -> Self {
        let (name, hash) = (format!("app-{number}"), format!("c{}d", hex(random, 8)));
        let image = format!("registry.example.com/{namespace}/{name}@sha256:{}", hex(random, 64));
        let place =
            format!("  generation: 1\n  labels:\n    app: {name}\n  namespace: {namespace}\n");
        let deployment_head = head(random, "apps/v1", "Deployment", &name, &place);
        let replica_set_head = head(
            random,
            "apps/v1",
            "ReplicaSet",
            &format!("{name}-{hash}"),
            &(place + &owner("Deployment", &name, &deployment_head)),
        );
        let environment = repeated(40, |number| {
            format!(
                "  - name: SETTING_{number}\n    value: https://service-{number}.{namespace}.svc:8443\n"
            )
        });
        let spec = format!(
            "containers:\n- env:\n{environment}  image: {image}\n  name: server\n  ports:\n  - containerPort: 8443\n    protocol: TCP\n  readinessProbe:\n    httpGet:\n      path: /healthz\n      port: 8443\n    periodSeconds: 10\n  resources:\n    limits:\n      memory: 512Mi\n    requests:\n      cpu: 100m\n      memory: 512Mi\nrestartPolicy: Always\nserviceAccountName: default\n"
        );
        Self {
            namespace: namespace.to_owned(),
            name,
            hash,
            image,
            replicas,
            health,
            deployment_head,
            replica_set_head,
            spec,
        }
    }

    pub fn deployment(&self) -> String {
        let (ready, since) =
            if self.health == Health::Ready { (true, INSTALLED) } else { (false, BROKE) };
        let conditions = conditions(&[("Available", ready), ("Progressing", true)], since);
        format!(
            "{}{}  conditions:\n{conditions}  updatedReplicas: {}\n",
            self.deployment_head,
            self.scaled(),
            self.replicas
        )
    }

    pub fn replica_set(&self) -> String {
        format!("{}{}", self.replica_set_head, self.scaled())
    }

    fn scaled(&self) -> String {
        let Self { name, replicas, .. } = self;
        let (ready, spec) =
            (if self.health == Health::Ready { *replicas } else { 0 }, indented(&self.spec, 6));
        format!(
            "spec:\n  replicas: {replicas}\n  selector:\n    matchLabels:\n      app: {name}\n  template:\n    metadata:\n      labels:\n        app: {name}\n    spec:\n      {spec}\nstatus:\n  availableReplicas: {ready}\n  observedGeneration: 1\n  readyReplicas: {ready}\n  replicas: {replicas}\n"
        )
    }

    pub fn service(&self, random: &mut Rng) -> String {
        let Self { name, namespace, .. } = self;
        head(random, "v1", "Service", name, &format!("  namespace: {namespace}\n"))
            + &format!(
                "spec:\n  ports:\n  - port: 8443\n    targetPort: 8443\n  selector:\n    app: {name}\n  type: ClusterIP\n"
            )
    }

    pub fn pod_name(&self, random: &mut Rng) -> String {
        format!(
            "{}-{}-{}",
            self.name,
            self.hash,
            std::iter::repeat_with(|| random.lowercase()).take(5).collect::<String>()
        )
    }

    pub fn pod(&self, random: &mut Rng, name: &str, node: &str) -> String {
        let Self { name: app, hash, namespace, .. } = self;
        let field = |number| {
            format!(
                "              k:{{\"name\":\"SETTING_{number}\"}}:\n                .: {{}}\n                f:name: {{}}\n                f:value: {{}}\n"
            )
        };
        let metadata = format!(
            "  labels:\n    app: {app}\n    pod-template-hash: {hash}\n  managedFields:\n  - apiVersion: v1\n    fieldsType: FieldsV1\n    fieldsV1:\n      f:spec:\n        f:containers:\n          k:{{\"name\":\"server\"}}:\n            f:env:\n{}    manager: kube-controller-manager\n    operation: Update\n    time: {INSTALLED}\n  namespace: {namespace}\n{}",
            repeated(60, field),
            owner("ReplicaSet", &format!("{app}-{hash}"), &self.replica_set_head)
        );
        let placement = if self.health == Health::Unschedulable {
            String::new()
        } else {
            format!("  nodeName: {node}\n")
        };
        format!(
            "{}spec:\n  {}\n{placement}status:\n{}",
            head(random, "v1", "Pod", name, &metadata),
            indented(&self.spec, 2),
            self.pod_status(random, name)
        )
    }

    fn pod_status(&self, random: &mut Rng, pod: &str) -> String {
        let running = format!(
            "    lastState: {{}}\n    restartCount: 0\n    state:\n      running:\n        startedAt: {INSTALLED}\n"
        );
        let died = |code: u8, reason: &str| {
            format!(
                "    lastState:\n      terminated:\n        exitCode: {code}\n        finishedAt: {LATELY}\n        reason: {reason}\n        startedAt: {LATELY}\n    restartCount: 37\n    state:\n      waiting:\n        message: back-off 5m0s restarting failed container=server pod={pod}\n        reason: CrashLoopBackOff\n"
            )
        };
        let (phase, state) = match self.health {
            Health::Ready | Health::NotReady => ("Running", running),
            Health::Crashing => ("Running", died(2, "Error")),
            Health::OutOfMemory => ("Running", died(137, "OOMKilled")),
            Health::NoImage => (
                "Pending",
                format!(
                    "    restartCount: 0\n    state:\n      waiting:\n        message: Back-off pulling image \"{}\"\n        reason: ImagePullBackOff\n",
                    self.image
                ),
            ),
            Health::Unschedulable => {
                let condition = conditions(&[("PodScheduled", false)], BROKE);
                return format!(
                    "  conditions:\n{condition}    message: {NO_ROOM}\n    reason: Unschedulable\n  phase: Pending\n"
                );
            }
        };
        let ready = self.health == Health::Ready;
        let states = [
            ("Initialized", true),
            ("Ready", ready),
            ("ContainersReady", ready),
            ("PodScheduled", true),
        ];
        format!(
            "  conditions:\n{}  containerStatuses:\n  - containerID: cri-o://{}\n    image: {}\n    name: server\n    ready: {ready}\n{state}  phase: {phase}\n  podIP: 10.128.{}.{}\n  startTime: {INSTALLED}\n",
            conditions(&states, if ready { INSTALLED } else { BROKE }),
            hex(random, 64),
            self.image,
            random.u8(..),
            random.u8(..)
        )
    }

    /// Every other event of an unhealthy pod is a warning.
    pub fn event(&self, random: &mut Rng, pod: &str, node: &str, number: usize) -> String {
        let Self { namespace, image, .. } = self;
        let health = if number.is_multiple_of(2) { self.health } else { Health::Ready };
        let (reason, message) = match health {
            Health::Ready => ("Pulling", format!("Pulling image \"{image}\"")),
            Health::Crashing | Health::OutOfMemory => (
                "BackOff",
                format!(
                    "Back-off restarting failed container server in pod {pod}_{namespace}({})",
                    uid(random)
                ),
            ),
            Health::NoImage => {
                ("Failed", format!("'Failed to pull image \"{image}\": manifest unknown'"))
            }
            Health::Unschedulable => ("FailedScheduling", NO_ROOM.to_owned()),
            Health::NotReady => (
                "Unhealthy",
                "'Readiness probe failed: HTTP probe failed with statuscode: 503'".to_owned(),
            ),
        };
        let (kind, name) = (
            if health == Health::Ready { "Normal" } else { "Warning" },
            format!("{pod}.{}", hex(random, 16)),
        );
        let fields = repeated(8, |number| format!("      f:field{number}: {{}}\n"));
        let metadata = format!(
            "  managedFields:\n  - apiVersion: v1\n    fieldsV1:\n{fields}    manager: kubelet\n    operation: Update\n  namespace: {namespace}\n"
        );
        head(random, "v1", "Event", &name, &metadata)
            + &format!(
                "count: {}\nfirstTimestamp: {BROKE}\ninvolvedObject:\n  apiVersion: v1\n  kind: Pod\n  name: {pod}\n  namespace: {namespace}\nlastTimestamp: {LATELY}\nmessage: {message}\nreason: {reason}\nsource:\n  component: kubelet\n  host: {node}\ntype: {kind}\n",
                random.u16(1..300)
            )
    }
}

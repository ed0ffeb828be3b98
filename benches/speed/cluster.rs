//! A made-up must-gather of any size, the same on every run. Half of its workloads are unhealthy, in five ways.

use std::path::Path;

use anyhow::Result;
use fastrand::Rng;

use crate::archive::{Archive, Canned};
use crate::logs::{Format, log};
use crate::templates::{self, Health, Workload, list};

#[derive(Clone, Copy)]
pub struct Size {
    /// Also the number of namespaces.
    pub nodes: usize,
    /// Each is copied into every namespace.
    pub operators: usize,
    pub log_bytes: u64,
}

impl Size {
    pub const SMALL: Size = Size { nodes: 24, operators: 4, log_bytes: 100 << 20 };

    /// 60 pods, 400 events and 40 copied CSVs for each node.
    pub fn big(nodes: usize, log_bytes: u64) -> Size {
        Size { nodes, operators: 40, log_bytes }
    }
}

const WORKLOADS: usize = 6;
const REPLICAS: usize = 10;
const EVENTS: usize = 400;
/// Where the kubelet rotates a log.
const LARGEST_LOG: u64 = 50 << 20;
const FAULTS: [Health; 5] = [
    Health::Crashing,
    Health::NoImage,
    Health::OutOfMemory,
    Health::Unschedulable,
    Health::NotReady,
];
const CONTAINER_FORMATS: [Format; 4] = [Format::Klog, Format::Klog, Format::Logrus, Format::Json];

/// Returns the length of the tar inside.
pub fn write(path: &Path, size: Size) -> Result<u64> {
    let mut random = Rng::with_seed(1);
    let logs = Logs::new(&mut random, size)?;
    let csv_body = Canned::new([templates::csv_body(&mut random)])?;
    let mut writer =
        Writer { archive: Archive::create(path)?, random, size, logs, csv_body, pods: 0 };
    writer.platform()?;
    (0..size.nodes).try_for_each(|team| writer.namespace(team))?;
    Ok(writer.archive.finish()?)
}

/// As in real bundles, most logs are small and most bytes are in a few large ones.
struct Logs {
    small: Vec<Canned>,
    large: Vec<Canned>,
    panic: Canned,
    /// Bytes that are still to be written.
    left: u64,
}

impl Logs {
    fn new(random: &mut Rng, size: Size) -> Result<Self> {
        let small = size.log_bytes / 5 / (size.nodes * WORKLOADS * REPLICAS) as u64;
        let large = LARGEST_LOG.min(size.log_bytes / 50);
        let mut each_format = |bytes| {
            CONTAINER_FORMATS
                .iter()
                .map(|&format| log(random, format, bytes, false))
                .collect::<Result<_, _>>()
        };
        Ok(Self {
            small: each_format(small)?,
            large: each_format(large)?,
            panic: log(random, Format::Klog, 4 << 10, true)?,
            left: size.log_bytes,
        })
    }

    /// Large whenever the bytes left are ahead of the pods left.
    fn next(&mut self, pod: usize, pods_left: usize, size: Size) -> &Canned {
        let share = size.log_bytes / (size.nodes * WORKLOADS * REPLICAS) as u64;
        let logs = if self.left > share * pods_left as u64 { &self.large } else { &self.small };
        let log = &logs[pod % logs.len()];
        self.left = self.left.saturating_sub(log.length);
        log
    }
}

struct Writer {
    archive: Archive,
    random: Rng,
    size: Size,
    logs: Logs,
    csv_body: Canned,
    pods: usize,
}

impl Writer {
    fn platform(&mut self) -> Result<()> {
        const CONFIG: &str = "cluster-scoped-resources/config.openshift.io";
        let Self { archive, random, size, .. } = self;
        archive.add("version", "openshift/must-gather\n4.18.0\n")?;
        archive.add(
            "timestamp",
            &format!("{}\n", templates::NOW.strftime("%Y-%m-%d %H:%M:%S +0000 UTC")).repeat(2),
        )?;
        archive.add(
            &format!("{CONFIG}/clusterversions/version.yaml"),
            &templates::cluster_version(random),
        )?;
        for name in [
            "authentication",
            "dns",
            "etcd",
            "ingress",
            "kube-apiserver",
            "machine-config",
            "monitoring",
            "network",
        ] {
            archive.add(
                &format!("{CONFIG}/clusteroperators/{name}.yaml"),
                &templates::cluster_operator(random, name),
            )?;
        }
        for name in (0..size.nodes).map(node_name) {
            archive.add(
                &format!("cluster-scoped-resources/core/nodes/{name}.yaml"),
                &templates::node(random, &name),
            )?;
        }
        let journal = log(random, Format::Journal, LARGEST_LOG.min(size.log_bytes / 50), false)?;
        archive.add_with("host_service_logs/masters/kubelet_service.log", "", Some(&journal))?;
        self.csvs("openshift-operators")
    }

    fn csvs(&mut self, namespace: &str) -> Result<()> {
        for operator in 0..self.size.operators {
            let name = format!("operator-{operator}.v1.4.2");
            let path = format!(
                "namespaces/{namespace}/operators.coreos.com/clusterserviceversions/{name}.yaml"
            );
            self.archive.add_with(
                &path,
                &templates::csv_head(&mut self.random, namespace, &name),
                Some(&self.csv_body),
            )?;
        }
        Ok(())
    }

    fn namespace(&mut self, team: usize) -> Result<()> {
        let namespace = format!("team-{team:03}");
        let [mut pods, mut events, mut deployments, mut replica_sets, mut services] =
            [const { Vec::new() }; 5];
        for app in 0..WORKLOADS {
            let health =
                if app % 2 == 0 { Health::Ready } else { FAULTS[(team + app) % FAULTS.len()] };
            let workload = Workload::new(&mut self.random, &namespace, app, REPLICAS, health);
            deployments.push(workload.deployment());
            replica_sets.push(workload.replica_set());
            services.push(workload.service(&mut self.random));
            for _ in 0..REPLICAS {
                let (name, node) =
                    (workload.pod_name(&mut self.random), node_name(self.pods % self.size.nodes));
                let pod = workload.pod(&mut self.random, &name, &node);
                self.pod_folder(
                    &format!("namespaces/{namespace}/pods/{name}"),
                    &name,
                    &pod,
                    health,
                )?;
                pods.push(pod);
                while events.len() < pods.len() * EVENTS / (WORKLOADS * REPLICAS) {
                    events.push(workload.event(&mut self.random, &name, &node, events.len()));
                }
            }
        }
        self.archive.add(
            &format!("namespaces/{namespace}/{namespace}.yaml"),
            &templates::namespace(&mut self.random, &namespace),
        )?;
        for (file, api_version, kind, items) in [
            ("core/pods", "v1", "Pod", pods),
            ("core/events", "v1", "Event", events),
            ("core/services", "v1", "Service", services),
            ("core/replicationcontrollers", "v1", "ReplicationController", Vec::new()),
            ("apps/deployments", "apps/v1", "Deployment", deployments),
            ("apps/replicasets", "apps/v1", "ReplicaSet", replica_sets),
        ] {
            self.archive.add(
                &format!("namespaces/{namespace}/{file}.yaml"),
                &list(api_version, kind, &items),
            )?;
        }
        self.csvs(&namespace)
    }

    fn pod_folder(&mut self, folder: &str, name: &str, pod: &str, health: Health) -> Result<()> {
        self.pods += 1;
        let (pods_left, logs) = (
            self.size.nodes * WORKLOADS * REPLICAS - self.pods,
            format!("{folder}/server/server/logs"),
        );
        self.archive.add(&format!("{folder}/{name}.yaml"), pod)?;
        self.archive.add_with(
            &format!("{logs}/previous.log"),
            "",
            (health == Health::Crashing).then_some(&self.logs.panic),
        )?;
        let current = match health {
            Health::NoImage | Health::Unschedulable => None,
            Health::Crashing => Some(&self.logs.panic),
            _ => Some(self.logs.next(self.pods, pods_left, self.size)),
        };
        Ok(self.archive.add_with(&format!("{logs}/current.log"), "", current)?)
    }
}

fn node_name(number: usize) -> String {
    if number < 3 { format!("master-{number}") } else { format!("worker-{number}") }
}

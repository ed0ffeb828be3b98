//! `top nodes`: what the pods on each node ask for, against what the node offers.

use std::cmp::Reverse;
use std::fmt;

use anyhow::Result;
use itertools::Itertools;
use serde::Serialize;

use super::get::Output;
use super::lookup::Target;
use super::{Bundle, Screen, Selector};
use crate::cluster::{Kind, Object};
use crate::model::{Amounts, Model, Quantity};
use crate::order::Order;
use crate::text::Table;

const LARGEST_SHOWN: usize = 5;
const LOWER_BOUNDS: &str =
    "These are lower bounds: pods in namespaces that were not gathered are not counted.";

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum SortBy {
    Cpu,
    Memory,
}

pub(crate) struct Request<'a> {
    /// None means all.
    pub names: &'a [String],
    pub selector: Selector,
    pub sort_by: Option<SortBy>,
    pub output: &'a Output,
}

/// In JSON, CPU is in millicores and everything else in whole units, such as bytes.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) struct NodeLoad {
    node: String,
    pods: usize,
    max_pods: Option<i64>,
    is_lower_bound: bool,
    /// CPU, memory, and then whatever else a pod there requests.
    resources: Vec<Share>,
    /// The largest by CPU and by memory, in the order of their memory requests.
    largest_pods: Vec<PodLoad>,
}

#[derive(Serialize)]
struct Share {
    resource: String,
    allocatable: Option<Amount>,
    requests: Amount,
    requests_percent: Option<i64>,
    limits: Amount,
    limits_percent: Option<i64>,
}

#[derive(Serialize)]
struct PodLoad {
    namespace: String,
    name: String,
    cpu_requests: Amount,
    cpu_limits: Amount,
    memory_requests: Amount,
    memory_limits: Amount,
}

#[derive(Serialize)]
#[serde(transparent)]
struct Amount {
    number: i64,
    #[serde(skip)]
    text: String,
}

impl Amount {
    fn new(amount: Quantity, resource: &str) -> Self {
        match resource {
            "cpu" => Self { number: amount.millis(), text: format!("{}m", amount.millis()) },
            _ => Self { number: amount.units(), text: amount.written(resource) },
        }
    }

    fn with(&self, percent: Option<i64>) -> String {
        percent.map_or(self.text.clone(), |percent| format!("{} ({percent}%)", self.text))
    }
}

pub(crate) fn run(bundle: &Bundle, request: &Request, screen: &mut Screen) -> Result<()> {
    let cluster = bundle.read_kinds(&[Kind::NODE, Kind::POD], None)?;
    screen.warn(&cluster.warnings)?;
    let model = Model::new(&cluster);
    let words =
        std::iter::once("nodes".to_owned()).chain(request.names.iter().cloned()).collect_vec();
    let found = Target::parse_all(&words)?.into_iter().map(|target| target.objects(&cluster, None));
    let nodes: Vec<&Object> =
        found.flatten_ok().filter_ok(|node| request.selector.takes(node)).try_collect()?;
    let mut loads = nodes.iter().map(|node| NodeLoad::of(node, &model)).collect_vec();
    if let Some(sort_by) = request.sort_by {
        loads.order_by_key(|load| Reverse(load.resources[sort_by as usize].requests_percent));
    }

    if let Some(text) = request.output.data(|| serde_json::json!(loads))? {
        screen.print(text)?;
    } else if loads.is_empty() {
        return Ok(screen.note("No resources found.")?);
    } else {
        screen.print(overview(&loads, request.output.is_wide()?))?;
        for load in loads.iter().filter(|load| !request.names.is_empty() && load.pods > 0) {
            screen.print(format_args!(
                "\nThe largest pods on {}:\n{}",
                load.node,
                load.pod_table()
            ))?;
        }
    }
    screen.note("A bundle holds what pods request, not what they use.")?;
    if loads.iter().any(|load| load.is_lower_bound) {
        screen.note(LOWER_BOUNDS)?;
    }
    Ok(())
}

fn overview(loads: &[NodeLoad], is_wide: bool) -> Table {
    let mut header = vec![
        "NAME",
        "PODS",
        "CPU REQUESTS",
        "CPU LIMITS",
        "MEMORY REQUESTS",
        "MEMORY LIMITS",
        "LARGEST POD",
    ];
    if is_wide {
        header.extend(["CPU ALLOCATABLE", "MEMORY ALLOCATABLE"]);
    }
    let mut table = Table::new(header);
    for load in loads {
        let main = &load.resources[..2];
        let pods =
            load.max_pods.map_or(load.pods.to_string(), |most| format!("{}/{most}", load.pods));
        let largest =
            load.largest_pods.first().map(|pod| format!("{}/{}", pod.namespace, pod.name));
        let cells = [load.node.clone(), pods].into_iter().chain(main.iter().flat_map(Share::cells));
        let wide = main.iter().filter(|_| is_wide).map(Share::allocatable_cell);
        table.row(cells.chain([largest.unwrap_or("<none>".into())]).chain(wide));
    }
    table
}

impl NodeLoad {
    pub(super) fn of(node: &Object, model: &Model) -> Self {
        let (allocation, allocatable) = (model.allocation(node), node.get("status.allocatable"));
        let requested = allocation.requests.iter().map(|(resource, _)| resource);
        let share = |resource: &str| {
            let offered = Quantity::of(allocatable.get(resource));
            let (requests, limits) =
                (allocation.requests.get(resource), allocation.limits.get(resource));
            Share {
                resource: resource.to_owned(),
                allocatable: offered.map(|offered| Amount::new(offered, resource)),
                requests: Amount::new(requests, resource),
                requests_percent: offered.and_then(|offered| requests.percent_of(offered)),
                limits: Amount::new(limits, resource),
                limits_percent: offered.and_then(|offered| limits.percent_of(offered)),
            }
        };
        let mut pods = model.pods_holding(node).into_iter().map(PodLoad::of).collect_vec();
        pods.order_by_key(|pod| Reverse(pod.cpu_requests.number));
        let mut others = pods.split_off(pods.len().min(LARGEST_SHOWN));
        others.order_by_key(|pod| Reverse(pod.memory_requests.number));
        pods.extend(others.into_iter().take(LARGEST_SHOWN));
        pods.order_by_key(|pod| Reverse(pod.memory_requests.number));
        Self {
            node: node.name().to_owned(),
            pods: allocation.pods,
            max_pods: Quantity::of(allocatable.get("pods")).map(Quantity::units),
            is_lower_bound: !model.is_collected(Kind::POD, ""),
            resources: ["cpu", "memory"].into_iter().chain(requested).unique().map(share).collect(),
            largest_pods: pods,
        }
    }

    fn pod_table(&self) -> Table {
        let mut table = Table::new([
            "NAMESPACE",
            "NAME",
            "CPU REQUESTS",
            "CPU LIMITS",
            "MEMORY REQUESTS",
            "MEMORY LIMITS",
        ]);
        for pod in &self.largest_pods {
            let amounts =
                [&pod.cpu_requests, &pod.cpu_limits, &pod.memory_requests, &pod.memory_limits];
            table.row(
                [&pod.namespace, &pod.name].into_iter().chain(amounts.map(|amount| &amount.text)),
            );
        }
        table
    }
}

/// The section of `describe node`.
impl fmt::Display for NodeLoad {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut table = Table::new(["RESOURCE", "REQUESTS", "LIMITS", "ALLOCATABLE"]);
        for share in &self.resources {
            let [requests, limits] = share.cells();
            table.row([share.resource.clone(), requests, limits, share.allocatable_cell()]);
        }
        let most = self.max_pods.map(|most| most.to_string()).unwrap_or_default();
        table.row(["pods".to_owned(), self.pods.to_string(), String::new(), most]);
        write!(f, "{table}")?;
        if self.pods > 0 {
            write!(f, "\n{}", self.pod_table())?;
        }
        if self.is_lower_bound {
            writeln!(f, "{LOWER_BOUNDS}")?;
        }
        Ok(())
    }
}

impl Share {
    fn cells(&self) -> [String; 2] {
        [self.requests.with(self.requests_percent), self.limits.with(self.limits_percent)]
    }

    fn allocatable_cell(&self) -> String {
        self.allocatable.as_ref().map_or("<unknown>".into(), |amount| amount.text.clone())
    }
}

impl PodLoad {
    fn of(pod: &Object) -> Self {
        let (requests, limits) =
            (Amounts::requested_by(pod.get("spec")), Amounts::limits_of(pod.get("spec")));
        let amount = |amounts: &Amounts, resource| Amount::new(amounts.get(resource), resource);
        Self {
            namespace: pod.namespace().to_owned(),
            name: pod.name().to_owned(),
            cpu_requests: amount(&requests, "cpu"),
            cpu_limits: amount(&limits, "cpu"),
            memory_requests: amount(&requests, "memory"),
            memory_limits: amount(&limits, "memory"),
        }
    }
}

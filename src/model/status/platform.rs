//! The status of operators, nodes, pools and OLM's objects.

use super::State::{Failing, Idle, UnderWay, Unknown, Well};
use super::Status;
use crate::cluster::Object;
use crate::model::Model;

pub(super) fn cluster_operator(operator: &Object) -> Status<'_> {
    let states = [
        ("Available", "False", Failing, "Unavailable"),
        ("Degraded", "True", Failing, "Degraded"),
        ("Progressing", "True", UnderWay, "Progressing"),
        ("Available", "True", Well, "Available"),
    ];
    let status = Status::first_that_holds(operator, &states).unwrap_or(Status::UNKNOWN);
    if status.state != Well {
        return status;
    }
    let recovered = operator.condition("Degraded").get("lastTransitionTime").as_time();
    let held =
        Status::first_that_holds(operator, &[("Upgradeable", "False", Well, "Not upgradeable")]);
    Status { since: status.since.max(recovered), ..held.unwrap_or(status) }
}

pub(super) fn cluster_version(version: &Object) -> Status<'_> {
    let states = [
        ("Failing", "True", Failing, "Failing"),
        ("Progressing", "True", UnderWay, "Progressing"),
        ("Available", "True", Well, "Available"),
    ];
    Status::first_that_holds(version, &states).unwrap_or(Status::UNKNOWN)
}

pub(super) fn node(node: &Object) -> Status<'_> {
    let faults = [
        ("Ready", "False", Failing, "Not ready"),
        ("Ready", "Unknown", Failing, "Not ready"),
        ("DiskPressure", "True", Failing, "Disk pressure"),
        ("MemoryPressure", "True", Failing, "Memory pressure"),
        ("PIDPressure", "True", Failing, "PID pressure"),
        ("NetworkUnavailable", "True", Failing, "No network"),
    ];
    let config = |name| node.annotation(&format!("machineconfiguration.openshift.io/{name}"));
    let cordon = node.get("spec.unschedulable");
    Status::first_that_holds(node, &faults).unwrap_or_else(|| match &*config("state").text() {
        "Degraded" | "Unreconcilable" => Status::new(Failing, "Config degraded", config("reason")),
        "Working" => Status::new(UnderWay, "Updating", config("state")),
        _ if cordon.is("true") => Status::new(Idle, "Cordoned", cordon),
        _ => Status::first_that_holds(node, &[("Ready", "True", Well, "Ready")])
            .unwrap_or(Status::UNKNOWN),
    })
}

pub(super) fn pool(pool: &Object) -> Status<'_> {
    let faults = ["NodeDegraded", "RenderDegraded", "Degraded"]
        .map(|name| (name, "True", Failing, "Degraded"));
    let pause = pool.get("spec.paused");
    let others = [("Updating", "True", UnderWay, "Updating"), ("Updated", "True", Well, "Updated")];
    Status::first_that_holds(pool, &faults)
        .or_else(|| pause.is("true").then(|| Status::new(Idle, "Paused", pause)))
        .or_else(|| Status::first_that_holds(pool, &others))
        .unwrap_or(Status::UNKNOWN)
}

pub(super) fn csv(csv: &Object) -> Status<'_> {
    let phase = csv.get("status.phase");
    let (state, reason) = match &*phase.text() {
        "Succeeded" => (Well, "Succeeded"),
        "Failed" => (Failing, "Failed"),
        "Pending" => (UnderWay, "Pending"),
        "InstallReady" | "Installing" => (UnderWay, "Installing"),
        "Replacing" | "Deleting" => (UnderWay, "Being replaced"),
        _ => return Status::UNKNOWN,
    };
    let message = Some(csv.get("status.message")).filter(|message| message.exists());
    let since = csv.get("status.lastTransitionTime").as_time();
    Status { since, ..Status::new(state, reason, message.unwrap_or(phase)) }
}

pub(super) fn install_plan(plan: &Object) -> Status<'_> {
    let phase = plan.get("status.phase");
    match &*phase.text() {
        "Complete" => Status::new(Well, "Complete", phase),
        "Failed" => {
            Status::first_that_holds(plan, &[("Installed", "False", Failing, "Plan failed")])
                .unwrap_or(Status::new(Failing, "Plan failed", phase))
        }
        "RequiresApproval" => Status::new(Idle, "Needs approval", phase),
        "" => Status::UNKNOWN,
        _ => Status::of_field(UnderWay, phase),
    }
}

pub(super) fn catalog(catalog: &Object) -> Status<'_> {
    let connection = catalog.get("status.connectionState.lastObservedState");
    match &*connection.text() {
        "READY" => Status::of_field(Well, connection),
        "CONNECTING" | "IDLE" => Status::of_field(UnderWay, connection),
        "" => Status::UNKNOWN,
        _ => Status::of_field(Failing, connection),
    }
}

impl Model<'_> {
    /// A Subscription is as well as its plan and its CSV. Its own state stays `AtLatestKnown` through a failure.
    pub(super) fn subscription_status<'a>(&'a self, subscription: &'a Object) -> Status<'a> {
        let faults = [
            ("ResolutionFailed", "True", Failing, "Resolution failed"),
            ("InstallPlanFailed", "True", Failing, "Plan failed"),
            ("BundleUnpackFailed", "True", Failing, "Unpack failed"),
        ];
        let plan = self.plan_of(subscription).map(install_plan);
        let csv = self.subscribed_csv(subscription).map(csv);
        // The plan says why it failed, where the Subscription often only says that it did.
        (plan.clone().filter(|plan| plan.state == Failing))
            .or_else(|| Status::first_that_holds(subscription, &faults))
            .or_else(|| csv.clone().filter(|csv| csv.state != Well))
            .or_else(|| plan.filter(|plan| plan.state == Idle))
            .or(csv)
            .unwrap_or(Status::new(Unknown, "No CSV seen", subscription.get("status.state")))
    }
}

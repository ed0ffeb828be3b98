//! The commands for looking through a bundle, and the flags that they share.

mod alerts;
mod api_resources;
mod audit;
mod cache;
mod certs;
mod changes;
mod completions;
mod describe;
mod diff;
mod etcd;
mod events;
mod flags;
mod get;
mod grep;
mod habits;
mod logs;
mod machine_config;
mod man;
mod node_logs;
mod olm;
mod project;
mod timeline;
mod top;
mod r#use;
mod why;

use std::process::ExitCode;

pub(super) use self::flags::{BundleFlags, TimeFlags};
pub(super) use self::habits::respell;
use crate::browse::Screen;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Compare two gathers: findings, versions, nodes and configuration
    Diff(diff::Args),
    /// Choose the bundle that the commands below look at
    Use(r#use::Args),
    /// Choose their default namespace
    Project(project::Args),
    /// List objects of any kind, as `oc get` does
    Get(get::Args),
    /// List the kinds that the bundle holds
    ApiResources(api_resources::Args),
    /// Show an object with its conditions, relations, events and findings
    Describe(describe::Args),
    /// Follow what one object needs to the cause of its trouble
    Why(why::Args),
    /// Print a container's log
    Logs(logs::Args),
    /// Print the journals of nodes
    NodeLogs(node_logs::Args),
    /// List events, oldest first
    Events(events::Args),
    /// Search everything in the bundle that is text
    Grep(grep::Args),
    /// List what happened, oldest first: changes, conditions, reboots, restarts, elections and errors
    Timeline(timeline::Args),
    /// List what changed, when, and by whom
    Changes(changes::Args),
    /// Search the API servers' audit logs: who changed what, and who calls most
    Audit(audit::Args),
    /// Compare MachineConfigs, or print their files
    #[command(subcommand, aliases = ["machine-config", "machineconfig"])]
    Mc(machine_config::Command),
    /// Show what pods request of each node
    #[command(subcommand)]
    Top(top::Top),
    /// Show etcd's status, health, members or alarms, or how slow it has been
    Etcd(etcd::Args),
    /// List the alerts that were firing or pending
    #[command(alias = "alert")]
    Alerts(alerts::Args),
    /// List Prometheus's alert rules, alerts or failing targets
    #[command(subcommand, alias = "prom")]
    Prometheus(alerts::Prometheus),
    /// List certificates, the first to expire first
    Certs(certs::Args),
    /// List operators, each from its catalog to its Deployments
    Olm(olm::Args),
    /// List or clear the archives that `use` has unpacked
    Cache(cache::Args),
    /// Print a completion script for a shell
    Completions(completions::Args),
    /// Print the man page, or write one for each command
    Man(man::Args),
}

pub(super) fn run(command: Command) -> anyhow::Result<ExitCode> {
    let screen = &mut Screen::new();
    match command {
        Command::Diff(args) => diff::run(args, screen),
        Command::Use(args) => r#use::run(args, screen),
        Command::Project(args) => project::run(args, screen),
        Command::Get(args) => get::run(args, screen),
        Command::ApiResources(args) => api_resources::run(args, screen),
        Command::Describe(args) => describe::run(args, screen),
        Command::Why(args) => why::run(args, screen),
        Command::Logs(args) => logs::run(args, screen),
        Command::NodeLogs(args) => node_logs::run(args, screen),
        Command::Events(args) => events::run(args, screen),
        Command::Grep(args) => grep::run(args, screen),
        Command::Changes(args) => changes::run(args, screen),
        Command::Timeline(args) => timeline::run(args, screen),
        Command::Audit(args) => audit::run(args, screen),
        Command::Mc(command) => machine_config::run(command, screen),
        Command::Top(command) => top::run(command, screen),
        Command::Etcd(args) => etcd::run(args, screen),
        Command::Alerts(args) => alerts::run(alerts::Prometheus::Alerts(args), screen),
        Command::Prometheus(command) => alerts::run(command, screen),
        Command::Certs(args) => certs::run(args, screen),
        Command::Olm(args) => olm::run(args, screen),
        Command::Cache(args) => cache::run(args, screen),
        Command::Completions(args) => completions::run(args, screen),
        Command::Man(args) => man::run(args, screen),
    }?;
    screen.flush()?;
    Ok(ExitCode::SUCCESS)
}

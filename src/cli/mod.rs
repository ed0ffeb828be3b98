//! Arguments to calls, a file per command.

mod browse;
mod bulk;
mod extract;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(name = "mgtriage", version, about)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Triage a queue of attachments, one row for each
    Bulk(bulk::Args),
    /// Unpack any attachment into a folder
    Extract(extract::Args),
    #[command(flatten)]
    Browse(browse::Command),
}

/// Runs the command line of this process.
pub fn run() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Bulk(args) => bulk::run(args),
        Command::Extract(args) => extract::run(args),
        Command::Browse(command) => browse::run(command),
    };
    outcome.unwrap_or_else(|error| {
        eprintln!("mgtriage: {error:#}");
        ExitCode::from(2)
    })
}

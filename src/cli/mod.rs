//! Arguments to calls, a file per command.

mod analyze;
mod browse;
mod bulk;
mod extract;
mod mcp;
mod output;
mod report_file;
mod rule_options;
mod rules;
mod values;
mod verbose;

use std::error::Error;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};
use clap::{CommandFactory, Parser, Subcommand};

use crate::text::{PROGRAM, nearest};

#[derive(Parser)]
#[command(name = "mgtriage", version, about, arg_required_else_help = true)]
#[command(bin_name = PROGRAM.to_string())]
#[command(override_usage = format!("{PROGRAM} [analyze] <BUNDLE>... [OPTIONS]\n       {PROGRAM} <COMMAND>"))]
#[command(
    after_help = "Exit status: 0 a report was made, 1 --fail-on was reached, 2 the input or the call is unusable."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Diagnose a bundle (the default command)
    Analyze(analyze::Args),
    /// List, read, test and write rules
    #[command(subcommand)]
    Rules(rules::Command),
    /// Triage a queue of attachments, one row for each
    Bulk(bulk::Args),
    /// Unpack any attachment into a folder
    Extract(extract::Args),
    /// Serve the diagnosis to an assistant over the Model Context Protocol, redacted
    Mcp(mcp::Args),
    #[command(flatten)]
    Browse(browse::Command),
}

/// Runs the command line of this process.
pub fn run() -> ExitCode {
    let outcome =
        with_command(browse::respell(std::env::args_os().collect())).and_then(|arguments| {
            match Cli::try_parse_from(arguments)
                .unwrap_or_else(|error| without_escape_tip(error).exit())
                .command
            {
                Command::Analyze(args) => analyze::run(args),
                Command::Rules(command) => rules::run(command),
                Command::Bulk(args) => bulk::run(args),
                Command::Extract(args) => extract::run(args),
                Command::Mcp(args) => mcp::run(args),
                Command::Browse(command) => browse::run(command),
            }
        });
    outcome.unwrap_or_else(|error| {
        let is_closed_pipe = |cause: &(dyn Error + 'static)| {
            cause
                .downcast_ref::<io::Error>()
                .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
        };
        if error.chain().any(is_closed_pipe) {
            return ExitCode::SUCCESS;
        }
        output::warn(&format!("{error:#}"));
        ExitCode::from(2)
    })
}

/// A flag that we lack is a habit from another tool, and was not meant as a value.
fn without_escape_tip(mut error: clap::Error) -> clap::Error {
    if error.kind() == ErrorKind::UnknownArgument {
        error.remove(ContextKind::Suggested);
    }
    error
}

/// The values of a flag that a variable can set too, where an empty one counts as unset.
fn paths(values: &[OsString]) -> Vec<PathBuf> {
    values.iter().filter(|value| !value.is_empty()).map(PathBuf::from).collect()
}

/// Puts in `analyze` where no command is named. A word that is no path but nearly a command is a typing mistake.
fn with_command(mut arguments: Vec<OsString>) -> anyhow::Result<Vec<OsString>> {
    let Some(first) = arguments.get(1).map(|first| first.to_string_lossy()) else {
        return Ok(arguments);
    };
    let cli = Cli::command();
    if cli.find_subcommand(&*first).is_some()
        || ["help", "-h", "--help", "-V", "--version"].contains(&&*first)
    {
        return Ok(arguments);
    }
    let nearest = nearest(&first, cli.get_subcommands().map(clap::Command::get_name));
    let is_word = first.starts_with(char::is_alphabetic) && !first.contains(['.', '/', '\\']);
    if (is_word || nearest.is_some()) && !Path::new(&*first).exists() {
        let hint = nearest.map_or("`mgtriage help` lists them".to_owned(), |nearest| {
            format!("did you mean `{nearest}`?")
        });
        anyhow::bail!("{first} is neither a file nor a command; {hint}");
    }
    arguments.insert(1, "analyze".into());
    Ok(arguments)
}

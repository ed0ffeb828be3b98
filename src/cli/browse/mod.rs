#[derive(clap::Subcommand)]
pub(super) enum Command {}

pub(super) fn run(command: Command) -> anyhow::Result<std::process::ExitCode> {
    match command {}
}

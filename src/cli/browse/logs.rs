//! `mgtriage logs`

use itertools::Itertools;

use super::flags::{BundleFlags, LineFlags, level};
use crate::browse::logs::{self, Request};
use crate::browse::{Screen, Selector};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// POD, or TYPE/NAME for one of its pods, an unready one if there is any
    #[arg(value_name = "POD", required_unless_present = "selector")]
    target: Option<String>,
    #[arg(hide = true, conflicts_with = "container")]
    container_word: Option<String>,
    /// The namespace [default: the one chosen with `project`]
    #[arg(short, long)]
    namespace: Option<String>,
    /// The container [default: the pod's default, or its first]
    #[arg(short, long)]
    container: Option<String>,
    /// Every container, each line led by its name
    #[arg(long, conflicts_with = "container")]
    all_containers: bool,
    /// The run before the last restart
    #[arg(short, long)]
    previous: bool,
    /// Every pod with these labels, instead of POD
    #[arg(short = 'l', long)]
    selector: Option<String>,
    #[command(flatten)]
    lines: LineFlags,
    /// What these ask of `oc` or omc is always done.
    #[arg(short = 'r', short_alias = 'f', long, aliases = ["insecure", "timestamps", "follow"])]
    #[arg(hide = true, action = clap::ArgAction::Count)]
    rotated: u8,
    #[command(flatten)]
    bundle: BundleFlags,
}

pub(super) fn run(mut args: Args, screen: &mut Screen) -> anyhow::Result<()> {
    // Beside a pod's name, `-l` can only have the meaning that omc gives it.
    if let Some(levels) = args.selector.take_if(|_| args.target.is_some()) {
        let hint = |_| anyhow::anyhow!("give POD or -l SELECTOR, not both");
        args.lines.log_level = levels.split(',').map(level).try_collect().map_err(hint)?;
    }
    let request = Request {
        target: args.target.as_deref(),
        selector: Selector::labels(&args.selector.unwrap_or_default())?,
        namespace: &args.bundle.namespace(args.namespace)?,
        container: args.container.as_deref().or(args.container_word.as_deref()),
        all_containers: args.all_containers,
        previous: args.previous,
        lines: args.lines.get(),
    };
    logs::run(&args.bundle.open()?, &request, screen)
}

//! `mgtriage audit`

use anyhow::Context;
use wildmatch::WildMatch;

use super::flags::{BundleFlags, TimeFlags, one_of};
use crate::audit::{Filter, Stage, Status};
use crate::browse::Screen;
use crate::browse::audit::{self, Format, Key, Request, resource_name};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Show who created, changed or deleted this object, or any object of this type
    #[arg(value_name = "TYPE[/NAME]")]
    object: Option<String>,
    #[arg(hide = true)]
    object_name: Option<String>,
    /// Only these users, or those who acted as them; * matches anything
    #[arg(short, long, value_delimiter = ',')]
    user: Vec<String>,
    /// Only these verbs: get, list, watch, create, update, patch, delete, deletecollection
    #[arg(long, value_delimiter = ',')]
    verb: Vec<String>,
    /// Only these resources, such as secrets, deploy or pods/exec
    #[arg(long, value_delimiter = ',', conflicts_with = "object")]
    resource: Vec<String>,
    /// Only objects of these names; * matches anything
    #[arg(long, value_delimiter = ',')]
    name: Vec<String>,
    /// Only these namespaces; * matches anything [default: all]
    #[arg(short, long, value_delimiter = ',')]
    namespace: Vec<String>,
    #[arg(short = 'A', long, hide = true)]
    all_namespaces: bool,
    /// Only these HTTP statuses, such as 403 or 5xx
    #[arg(long, alias = "code", value_delimiter = ',')]
    status: Vec<Status>,
    /// Only these servers: kube-apiserver, openshift-apiserver, oauth-apiserver, oauth-server
    #[arg(long, value_delimiter = ',')]
    server: Vec<String>,
    /// Only these stages [default: each request once, when it has ended]
    #[arg(long, value_delimiter = ',', value_parser = one_of::<Stage>())]
    stage: Vec<Stage>,
    #[command(flatten)]
    times: TimeFlags,
    /// Count the requests by these fields, instead of listing them
    #[arg(long, value_name = "FIELDS", value_delimiter = ',', value_parser = one_of::<Key>())]
    #[arg(num_args = 0..=1, default_missing_value = "user")]
    top: Vec<Key>,
    /// Only the last N requests, or with --top the N largest counts [default with --top: 20]
    #[arg(long, alias = "tail", value_name = "N")]
    limit: Option<usize>,
    #[arg(short, long, value_name = "FORMAT", value_parser = one_of::<Format>())]
    output: Option<Format>,
    #[command(flatten)]
    bundle: BundleFlags,
}

pub(super) fn run(mut args: Args, screen: &mut Screen) -> anyhow::Result<()> {
    if let Some(object) = &args.object {
        let (kind, name) =
            object.split_once('/').map_or((&**object, None), |(kind, name)| (kind, Some(name)));
        args.resource.push(
            Some(kind)
                .filter(|kind| !kind.is_empty())
                .context("expected TYPE or TYPE/NAME")?
                .to_owned(),
        );
        args.name.extend(name.map(str::to_owned).or(args.object_name));
        if args.verb.is_empty() {
            args.verb = Filter::WRITES.map(str::to_owned).into();
        }
    }
    let times = args.times.get();
    let lists = [&args.user, &args.verb, &args.resource, &args.name, &args.namespace];
    let has_question = lists.iter().any(|list| !list.is_empty())
        || !args.status.is_empty()
        || !args.stage.is_empty()
        || !args.server.is_empty()
        || times.since.or(times.until).is_some();
    // Nobody reads millions of rows, so the bare command gives the top callers.
    if !has_question && args.top.is_empty() && args.limit.is_none() && args.output.is_none() {
        args.top.push(Key::User);
    }
    let globs = |globs: &[String]| globs.iter().map(|glob| WildMatch::new(glob)).collect();
    let filter = Filter {
        users: globs(&args.user),
        verbs: args.verb.iter().map(|verb| verb.to_lowercase()).collect(),
        resources: args.resource.iter().map(|typed| resource_name(typed)).collect(),
        namespaces: if args.all_namespaces { Vec::new() } else { globs(&args.namespace) },
        names: globs(&args.name),
        statuses: args.status,
        servers: args.server,
        stages: args.stage,
        ..Filter::default()
    };
    let format = args.output.unwrap_or(Format::Table);
    audit::run(
        &args.bundle.open()?,
        Request { filter, times, top: args.top, limit: args.limit, format },
        screen,
    )
}

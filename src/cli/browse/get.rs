//! `mgtriage get`

use super::flags::{BundleFlags, OneNamespace};
use crate::browse::get::{self, Output, Request, Style};
use crate::browse::{JsonPath, Screen, Selector};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// TYPE[,TYPE] [NAME]... or TYPE/NAME...; a type is a kind, plural or short name, with its group if need be
    #[arg(required = true, value_name = "WHAT")]
    words: Vec<String>,
    #[command(flatten)]
    namespace: OneNamespace,
    /// Only objects with these labels, such as `app=web,tier in (a,b),!old`
    #[arg(short = 'l', long, value_parser = Selector::labels)]
    selector: Option<Selector>,
    /// Only objects with these fields, such as `status.phase!=Running`
    #[arg(long, value_name = "SELECTOR", value_parser = Selector::fields)]
    field_selector: Option<Selector>,
    /// Sort by a JSONPath, such as `.metadata.creationTimestamp`
    #[arg(long, value_name = "PATH", value_parser = JsonPath::relaxed)]
    sort_by: Option<JsonPath>,
    /// wide, name, yaml, json, jsonpath=TEMPLATE or custom-columns=HEADER:PATH,...
    #[arg(short, long, value_name = "FORMAT", value_parser = Output::parse)]
    output: Option<Output>,
    /// Leave out the header line
    #[arg(long)]
    no_headers: bool,
    /// Add a column of all labels
    #[arg(long)]
    show_labels: bool,
    /// Add a column for each of these labels
    #[arg(short = 'L', long, value_name = "LABELS", value_delimiter = ',')]
    label_columns: Vec<String>,
    /// Put the kind before each name
    #[arg(long)]
    show_kind: bool,
    /// Pass over a name that the cluster did not have
    #[arg(long)]
    ignore_not_found: bool,
    /// Keep `managedFields` in YAML and JSON
    #[arg(long)]
    show_managed_fields: bool,
    #[command(flatten)]
    bundle: BundleFlags,
}

pub(super) fn run(args: Args, screen: &mut Screen) -> anyhow::Result<()> {
    let Args { no_headers, show_labels, label_columns, show_managed_fields, .. } = args;
    let namespace = args.namespace.resolve(&args.bundle)?;
    let request = Request {
        words: &args.words,
        namespace: namespace.as_deref(),
        selectors: args.selector.into_iter().chain(args.field_selector).collect(),
        sort_by: args.sort_by,
        show_kind: args.show_kind,
        ignore_not_found: args.ignore_not_found,
        with_files: false,
        style: Style {
            output: args.output.unwrap_or_default(),
            no_headers,
            show_labels,
            label_columns,
            show_managed_fields,
            redactor: None,
        },
    };
    get::run(&args.bundle.open()?, &request, screen)
}

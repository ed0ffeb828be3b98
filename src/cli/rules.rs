//! `mgtriage rules`

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, ensure};
use itertools::Itertools;
use serde_json::json;

use super::rule_options::RuleOptions;
use super::{analyze, output};
use crate::authoring::{Checks, printed_by, stopped_by, test_rules, values_for, with_world};
use crate::index::ReadOptions;
use crate::report::article;
use crate::rules::{Library, Origin, Rule, RuleSet, rule_schema};
use crate::text::PROGRAM;
use crate::text::Table;

const SKELETON: &str = include_str!("../rules/skeleton.yaml");

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// List the rules
    List {
        #[arg(long, default_value = "text")]
        format: ListFormat,
        #[command(flatten)]
        rules: RuleOptions,
    },
    /// Print a rule's article
    Show {
        id: String,
        /// Print the rule's file instead, to read or to start a site's own from
        #[arg(long)]
        source: bool,
        #[command(flatten)]
        rules: RuleOptions,
    },
    /// Run the tests of the rules in --rules, or else of the built-in ones
    Test {
        /// Test only the rules with these ids or tags
        #[arg(value_name = "ID|TAG")]
        names: Vec<String>,
        /// Switch off each clause in turn, name those that no test misses, and fail if they are 10% or more
        #[arg(long)]
        mutate: bool,
        /// Also run each rule on the healthy examples of all others
        #[arg(long)]
        cross: bool,
        /// Leave out the notes on paths that no test reaches
        #[arg(short, long)]
        quiet: bool,
        #[command(flatten)]
        rules: RuleOptions,
    },
    /// Print the commands that the rules' firing tests produce, as JSON
    Commands {
        /// Only those of the rules with these ids or tags
        #[arg(value_name = "ID|TAG")]
        names: Vec<String>,
        #[command(flatten)]
        rules: RuleOptions,
    },
    /// Write a working rule to start from, and the schema for editors beside it
    New {
        /// Such as site.quota-exceeded
        id: String,
        /// The folder to write it in
        #[arg(long = "rules", value_name = "DIR", env = "MGTRIAGE_RULES", default_value = ".")]
        folder: PathBuf,
    },
    /// Print the JSON Schema of a rule file
    Schema,
    /// Show which clause stopped a rule on a bundle, and the values in it
    Why {
        id: String,
        #[arg(value_name = "BUNDLE", required = true)]
        bundles: Vec<PathBuf>,
        /// Also print each `let` and clause for the object of this name
        #[arg(long, value_name = "NAME")]
        object: Option<String>,
        /// The version, for a rule that judges an update
        #[arg(long, value_name = "VERSION")]
        update_to: Option<String>,
        #[command(flatten)]
        rules: RuleOptions,
        #[command(flatten)]
        read: ReadOptions,
    },
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum ListFormat {
    Text,
    Json,
}

pub(super) fn run(command: Command) -> anyhow::Result<ExitCode> {
    let text = match command {
        Command::List { format: ListFormat::Text, rules } => table(rules.load()?.all()),
        Command::List { format: ListFormat::Json, rules } => {
            format!("{:#}\n", rules.load()?.all().iter().map(row).collect::<serde_json::Value>())
        }
        Command::Show { id, source: true, rules } => {
            rules.load()?.get(&id)?.origin.text.to_string()
        }
        Command::Show { id, rules, .. } => {
            let rules = rules.load()?;
            article::render(
                rules.get(&id)?,
                rules.library(),
                output::width().unwrap_or(100).min(100),
            )
        }
        Command::Test { names, mutate, cross, quiet, rules } => {
            return test(&rules, &names, Checks { paths: !quiet, mutants: mutate, cross });
        }
        Command::Commands { names, rules } => commands(&rules.load()?, &names)?,
        Command::Schema => rule_schema(),
        Command::New { id, folder } => new(&id, &folder)?,
        Command::Why { id, bundles, object, update_to, rules, read } => {
            let rules = rules.load()?;
            let rule = rules.get(&id)?;
            let cluster = analyze::open(&bundles, &read).read_for(&rules, &rules.scan_plan())?;
            let lines =
                with_world(&cluster, &rules, update_to.as_deref(), |world| match &object {
                    Some(name) => values_for(world, rule, name)
                        .with_context(|| format!("{id} looks at no object named {name}")),
                    None => Ok(stopped_by(world, rule)),
                })?;
            crate::triage::redactor(&cluster, false)?.text(&lines.join("\n")) + "\n"
        }
    };
    output::print(&text)?;
    Ok(ExitCode::SUCCESS)
}

fn table(rules: &[Rule]) -> String {
    let mut table = Table::new(["ID", "SEVERITY", "TITLE"]);
    for rule in rules {
        table.row([&rule.id, &rule.severity.to_string(), &rule.title]);
    }
    table.wrap(2, output::width().unwrap_or(usize::MAX)).to_string()
}

fn row(rule: &Rule) -> serde_json::Value {
    let fixed = rule
        .site
        .links
        .iter()
        .chain(&rule.references)
        .filter(|link| !link.url.source().contains("{{"));
    json!({
        "id": rule.id,
        "title": rule.title,
        "severity": rule.severity,
        "tags": rule.tags().collect_vec(),
        "references": fixed.map(|link| json!({"title": link.title.outline(), "url": link.url.source(), "internal": link.internal})).collect_vec(),
    })
}

fn test(options: &RuleOptions, names: &[String], checks: Checks) -> anyhow::Result<ExitCode> {
    // `explains` and `--cross` need every rule, whichever are being tested.
    let (narrowed, all) = (options.load()?, RuleSet::load(&options.folders())?);
    names.iter().try_for_each(|name| all.require(name))?;
    // A site that only changes the library wants to know what that does to the built-in rules.
    let is_own = |origin: &Origin| !origin.is_built_in;
    let tests_built_in = options.folders().is_empty()
        || all.library().files().iter().any(is_own)
            && !all.all().iter().any(|rule| is_own(&rule.origin));
    let is_chosen = |rule: &&Rule| match names {
        [] => rule.origin.is_built_in == tests_built_in,
        _ => names.iter().any(|name| rule.answers_to(name)),
    };
    let report = test_rules(&narrowed.all().iter().filter(is_chosen).collect_vec(), &all, checks);
    output::print(&report.to_string())?;
    Ok(ExitCode::from(u8::from(!report.is_success())))
}

fn commands(rules: &RuleSet, names: &[String]) -> anyhow::Result<String> {
    names.iter().try_for_each(|name| rules.require(name))?;
    let is_chosen =
        |rule: &&Rule| names.is_empty() || names.iter().any(|name| rule.answers_to(name));
    let tests = printed_by(&rules.all().iter().filter(is_chosen).collect_vec(), rules)?;
    Ok(format!("{:#}\n", json!({"format": 1, "tests": tests})))
}

fn new(id: &str, folder: &Path) -> anyhow::Result<String> {
    let text = SKELETON.replace("site.example", id);
    let is_valid =
        Rule::parse(Origin { text: text.clone().into(), ..Origin::default() }, &Library::default())
            .is_ok_and(|rule| rule.id == id);
    ensure!(
        is_valid,
        "an id is area.fault, in lower case with dashes, such as site.quota-exceeded"
    );
    let file = folder.join(format!("{id}.yaml"));
    let write = || {
        std::fs::create_dir_all(folder)?;
        std::fs::File::create_new(&file)?.write_all(text.as_bytes())?;
        std::fs::write(folder.join("rule.schema.json"), rule_schema())
    };
    write().with_context(|| format!("cannot write {}", file.display()))?;
    Ok(format!(
        "Wrote {}. Edit it, then run: {PROGRAM} rules test --rules {}\n",
        file.display(),
        folder.display()
    ))
}

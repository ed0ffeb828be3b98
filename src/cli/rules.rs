//! `mgtriage rules`

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, ensure};
use comfy_table::{ContentArrangement, Table, presets};
use itertools::Itertools;
use rayon::prelude::*;
use serde_json::json;

use super::rule_options::RuleOptions;
use super::{analyze, output};
use crate::diagnose::{stopped_by, try_rule, values_for};
use crate::index::ReadOptions;
use crate::report::article;
use crate::rules::{Origin, Rule, World};
use crate::text::counted;

const SKELETON: &str = include_str!("../rules/skeleton.yaml");
const SCHEMA: &str = include_str!("../../docs/rule.schema.json");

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
    /// Show which clause stopped a rule on a bundle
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
            article::render(rules.load()?.get(&id)?, output::width().unwrap_or(100).min(100))
        }
        Command::Test { rules } => return test(&rules),
        Command::New { id, folder } => new(&id, &folder)?,
        Command::Why { id, bundles, object, update_to, rules, read } => {
            let rules = rules.load()?;
            let rule = rules.get(&id)?;
            let cluster = analyze::read(&bundles, &rules, &read)?;
            let model = crate::model::Model::new(&cluster);
            let world = World { model: &model, rules: &rules, target: update_to.as_deref() };
            let lines = match object {
                Some(name) => values_for(world, rule, &name)
                    .with_context(|| format!("{id} looks at no object named {name}"))?,
                None => stopped_by(world, rule),
            };
            lines.join("\n") + "\n"
        }
    };
    output::print(&text)?;
    Ok(ExitCode::SUCCESS)
}

fn table(rules: &[Rule]) -> String {
    let mut table = Table::new();
    table
        .load_style(presets::NOTHING)
        .set_content_arrangement(ContentArrangement::Dynamic)
        .set_header(["ID", "SEVERITY", "TITLE"]);
    table.add_rows(
        rules.iter().map(|rule| [rule.id.clone(), rule.severity.to_string(), rule.title.clone()]),
    );
    table
        .lines()
        .map(|line| line.strip_prefix(' ').unwrap_or(&line).trim_end().to_owned() + "\n")
        .collect()
}

fn row(rule: &Rule) -> serde_json::Value {
    let fixed = rule.references.iter().filter(|link| !link.url.source().contains("{{"));
    json!({
        "id": rule.id,
        "title": rule.title,
        "severity": rule.severity,
        "tags": rule.tags().collect_vec(),
        "references": fixed.map(|link| json!({"title": link.title.outline(), "url": link.url.source()})).collect_vec(),
    })
}

fn test(options: &RuleOptions) -> anyhow::Result<ExitCode> {
    let rules = options.load()?;
    let chosen = rules
        .all()
        .iter()
        .filter(|rule| rule.origin.is_built_in == options.folders().is_empty())
        .collect_vec();
    let results: Vec<_> = chosen.par_iter().map(|rule| try_rule(&rule.origin)).collect();
    let failures = results.iter().flat_map(|(_, failures)| failures).collect_vec();
    let passed = results.iter().map(|(tests, _)| tests).sum::<usize>() - failures.len();
    let lines = failures.iter().map(|failure| format!("{failure}\n")).join("");
    output::print(&format!(
        "{lines}{}: {passed} passed, {} failed\n",
        counted(chosen.len(), "rule"),
        failures.len()
    ))?;
    Ok(ExitCode::from(u8::from(!failures.is_empty())))
}

fn new(id: &str, folder: &Path) -> anyhow::Result<String> {
    let text = SKELETON.replace("site.example", id);
    let is_valid = Rule::parse(Origin { text: text.clone().into(), ..Origin::default() })
        .is_ok_and(|rule| rule.id == id);
    ensure!(
        is_valid,
        "an id is area.fault, in lower case with dashes, such as site.quota-exceeded"
    );
    let file = folder.join(format!("{id}.yaml"));
    let write = || {
        std::fs::create_dir_all(folder)?;
        std::fs::File::create_new(&file)?.write_all(text.as_bytes())?;
        std::fs::write(folder.join("rule.schema.json"), SCHEMA)
    };
    write().with_context(|| format!("cannot write {}", file.display()))?;
    Ok(format!(
        "Wrote {}. Edit it, then run: mgtriage rules test --rules {}\n",
        file.display(),
        folder.display()
    ))
}

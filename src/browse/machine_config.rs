//! `mc cat` and `mc diff`: MachineConfigs with their files and units decoded.

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use serde::Serialize;
use serde_json::json;
use similar::TextDiff;

use super::get::Output;
use super::lookup::Target;
use super::{Bundle, Screen};
use crate::cluster::{Cluster, Kind, Object};
use crate::model::Model;
use crate::model::mco::{
    MACHINE_CONFIG, Part, Setting, SettingChange, current_and_desired, setting_changes, settings,
};
use crate::text::{Table, suggestion};

const KINDS: [Kind; 3] = [MACHINE_CONFIG, Kind::POOL, Kind::NODE];

/// A setting as JSON has it.
#[derive(Serialize)]
struct Decoded {
    #[serde(rename = "type")]
    part: String,
    name: String,
    attributes: Vec<String>,
    /// `None` where it is fetched from elsewhere, or is not text.
    contents: Option<String>,
    /// The MachineConfig that brought it into a rendered one.
    from: Option<String>,
}

impl Decoded {
    fn of(setting: &Setting, model: &Model) -> Self {
        Self {
            part: setting.part.to_string(),
            name: setting.name.to_string(),
            attributes: setting.attributes(),
            contents: setting.contents().and_then(|bytes| String::from_utf8(bytes).ok()),
            from: model.source_of(setting).map(|source| source.config.name().to_owned()),
        }
    }
}

/// Prints one file or unit. Without a path, lists them all.
pub(crate) fn cat(
    bundle: &Bundle,
    name: &str,
    path: Option<&str>,
    output: &Output,
    screen: &mut Screen,
) -> Result<()> {
    let cluster = bundle.read_kinds(&KINDS, None)?;
    screen.warn(&cluster.warnings)?;
    let model = Model::new(&cluster);
    let config = current(&cluster, find(&cluster, name)?)?;
    let all = settings(config);
    let Some(path) = path else {
        let decoded = all.iter().map(|setting| Decoded::of(setting, &model)).collect_vec();
        if let Some(text) = output.data(|| json!(decoded))? {
            return Ok(screen.print(text)?);
        }
        output.is_wide()?;
        let mut table = Table::new(["TYPE", "NAME", "ATTRIBUTES", "FROM"]);
        for Decoded { part, name, attributes, from, .. } in decoded {
            table.row([part, name, attributes.join(", "), from.unwrap_or_default()]);
        }
        return Ok(screen.print(table)?);
    };
    let setting = setting_at(&all, path, config)?;
    if let Some(text) = output.data(|| json!(Decoded::of(setting, &model)))? {
        return Ok(screen.print(text)?);
    }
    let contents = setting
        .contents()
        .with_context(|| format!("{path} is fetched from elsewhere, or cannot be decoded"))?;
    Ok(screen.bytes(&contents)?)
}

/// With one name, a node's or pool's current config against its desired one, or a rendered one against the one before.
pub(crate) fn diff(
    bundle: &Bundle,
    old: &str,
    new: Option<&str>,
    output: &Output,
    screen: &mut Screen,
) -> Result<()> {
    let cluster = bundle.read_kinds(&KINDS, None)?;
    screen.warn(&cluster.warnings)?;
    let (model, named) = (Model::new(&cluster), find(&cluster, old)?);
    let (old, new) = match new {
        Some(new) => (current(&cluster, named)?, current(&cluster, find(&cluster, new)?)?),
        None if named.is(MACHINE_CONFIG) => (
            model.rendered_before(named).with_context(|| {
                format!("no config was rendered before {old}; name a second one")
            })?,
            named,
        ),
        None => (
            current(&cluster, named)?,
            config(&cluster, named, &current_and_desired(named).1.text())?,
        ),
    };
    let changes = setting_changes(old, new);
    let as_json = |change: &SettingChange| {
        let [before, after] = [change.before(), change.after()]
            .map(|side| side.map(|side| Decoded::of(side, &model)));
        let Setting { part, name, .. } = change.setting();
        json!({"type": part.to_string(), "name": name, "change": verb(change), "before": before, "after": after, "diff": unified(change)})
    };
    let data = || json!({"old": old.name(), "new": new.name(), "changes": changes.iter().map(as_json).collect_vec()});
    if let Some(text) = output.data(data)? {
        return Ok(screen.print(text)?);
    }
    output.is_wide()?;
    if old.name() == new.name() {
        let hint = model.rendered_before(new).map(|_| {
            format!(" `mgtriage mc diff {}` compares it with the one before.", new.name())
        });
        return Ok(screen.note(format_args!(
            "Both are {}.{}",
            new.name(),
            hint.unwrap_or_default()
        ))?);
    }
    if changes.is_empty() {
        return Ok(screen.note(format_args!(
            "{} and {} have the same settings.",
            old.name(),
            new.name()
        ))?);
    }
    screen.print(format_args!("--- {}\n+++ {}\n", old.name(), new.name()))?;
    for change in &changes {
        let Setting { part, name, .. } = change.setting();
        let from = model
            .source_of(change.setting())
            .map(|source| format!(" (from {})", source.config.name()));
        screen.print(format_args!(
            "\n{} {part} {name}{}\n{}",
            verb(change),
            from.unwrap_or_default(),
            unified(change)
        ))?;
    }
    Ok(())
}

fn verb(change: &SettingChange) -> &'static str {
    match change {
        SettingChange::Added(_) => "added",
        SettingChange::Removed(_) => "removed",
        SettingChange::Changed { .. } => "changed",
    }
}

/// The attributes that differ, then the contents as `diff -u` shows them.
fn unified(change: &SettingChange) -> String {
    if matches!(change.setting().part, Part::KernelArgument | Part::Extension) {
        return String::new();
    }
    let sides = [change.before(), change.after()];
    let [old, new] = sides.map(|side| side.map(Setting::attributes).unwrap_or_default());
    let removed = old.iter().filter(|line| !new.contains(line)).map(|line| format!("-({line})\n"));
    let added = new.iter().filter(|line| !old.contains(line)).map(|line| format!("+({line})\n"));
    let attributes: String = removed.chain(added).collect();
    let [old, new] = sides.map(|side| side.map_or(Some(String::new()), text_of));
    let (Some(old), Some(new)) = (old, new) else {
        return attributes + "(its contents are not text, or are fetched from elsewhere)\n";
    };
    // The best diff of two long and very different files takes quadratic time.
    let diff =
        TextDiff::configure().timeout(std::time::Duration::from_secs(2)).diff_lines(&old, &new);
    attributes + &diff.unified_diff().missing_newline_hint(false).to_string()
}

fn text_of(setting: &Setting) -> Option<String> {
    String::from_utf8(setting.contents()?).ok()
}

/// `TYPE/NAME`, or the bare name of a MachineConfig, pool or node.
fn find<'a>(cluster: &'a Cluster, word: &str) -> Result<&'a Object> {
    if word.contains('/') {
        let object = Target::parse(word)?.objects(cluster, None)?.into_iter().next();
        let object = object.filter(|object| KINDS.iter().any(|kind| object.is(*kind)));
        return object.with_context(|| format!("{word} is not a MachineConfig, a pool or a node"));
    }
    ensure!(
        !cluster.of_kind(MACHINE_CONFIG).is_empty(),
        "no MachineConfig was collected; ask for `oc adm inspect machineconfigs`"
    );
    KINDS.into_iter().find_map(|kind| cluster.get(kind, "", word)).with_context(|| {
        let names = KINDS.into_iter().flat_map(|kind| cluster.of_kind(kind)).map(Object::name);
        format!(
            "the bundle has no MachineConfig, pool or node called `{word}`{}",
            suggestion(word, names)
        )
    })
}

/// A MachineConfig itself, or the one that a node or pool is at.
fn current<'a>(cluster: &'a Cluster, object: &'a Object) -> Result<&'a Object> {
    if object.is(MACHINE_CONFIG) {
        Ok(object)
    } else {
        config(cluster, object, &current_and_desired(object).0.text())
    }
}

fn config<'a>(cluster: &'a Cluster, user: &Object, name: &str) -> Result<&'a Object> {
    ensure!(!name.is_empty(), "{} names no MachineConfig", user.reference());
    cluster.get(MACHINE_CONFIG, "", name).with_context(|| {
        format!("{} names {name}, which is not in the bundle; ask for `oc adm inspect machineconfig/{name}`", user.reference())
    })
}

/// By its whole name, by a unit's path on the node, or by the end of its path if only one has that.
fn setting_at<'s, 'a>(
    all: &'s [Setting<'a>],
    path: &str,
    config: &Object,
) -> Result<&'s Setting<'a>> {
    let unit = path.strip_prefix("/etc/systemd/system/");
    if let Some(exact) =
        all.iter().find(|setting| setting.name == path || Some(&*setting.name) == unit)
    {
        return Ok(exact);
    }
    let ending = format!("/{path}");
    match all.iter().filter(|setting| setting.name.ends_with(&ending)).collect_vec()[..] {
        [only] => Ok(only),
        [] => {
            let names = all.iter().map(|setting| &*setting.name);
            bail!("{} has no file or unit {path}{}", config.name(), suggestion(path, names))
        }
        ref several => {
            bail!("{path} could be {}", several.iter().map(|setting| &setting.name).join(" or "))
        }
    }
}

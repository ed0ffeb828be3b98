//! `node-logs`: the journals of the nodes.

use std::collections::{BTreeSet, HashSet};

use anyhow::{Result, bail, ensure};
use itertools::Itertools;

use super::log_files::LogFiles;
use super::logs::Lines;
use super::span::note_shortfalls;
use super::{Bundle, Screen};
use crate::cluster::{Cluster, Kind, Object, host_name};
use crate::layout::LogSource;
use crate::logs::Line;
use crate::text::{Table, suggestion};

/// The unit of a file that holds all of them.
const WHOLE_JOURNAL: &str = "journal";

/// Units, each with its node unless the file merges several.
type Journals = BTreeSet<(String, Option<String>)>;

pub(crate) struct Request<'a> {
    /// Nodes or units: `oc` takes a node here, and omc a unit.
    pub words: &'a [String],
    pub units: &'a [String],
    pub role: Option<&'a str>,
    pub lines: Lines,
}

pub(crate) fn run(bundle: &Bundle, request: &Request, screen: &mut Screen) -> Result<()> {
    let of_host = |source| {
        if let LogSource::Host { unit, node } = source { Some((unit, node)) } else { None }
    };
    let journals: Journals = LogFiles::list(bundle)?.into_iter().filter_map(of_host).collect();
    ensure!(
        !journals.is_empty(),
        "no node's journal was collected; ask for `oc adm node-logs NODE -u kubelet`"
    );
    let cluster = bundle.read_kinds(&[Kind::NODE], None)?;
    let (units, nodes) = units_and_nodes(request, &journals, &cluster)?;
    if units.is_empty() && nodes.is_empty() {
        let mut table = Table::new(["UNIT", "NODES"]);
        for (unit, files) in &journals.iter().chunk_by(|(unit, _)| unit) {
            table.row([
                unit,
                &files.map(|(_, node)| node.as_deref().unwrap_or("<merged>")).join(","),
            ]);
        }
        return Ok(screen.print(table)?);
    }

    let is_node = |name: &str| {
        nodes.is_empty() || nodes.iter().any(|node| host_name(node) == host_name(name))
    };
    let is_unit = |name: &str| units.is_empty() || units.contains(&name);
    let mut logs = LogFiles::read(
        bundle,
        &|source| {
            let LogSource::Host { unit, node } = source else { return false };
            (is_unit(unit) || unit == WHOLE_JOURNAL) && node.as_deref().is_none_or(is_node)
        },
        screen,
    )?;
    // A merged file reaches further back than a node's own, and comes first: its nodes are not shown twice.
    let mut merged = HashSet::new();
    let mut is_collected = false;
    let mut keep = |source: &LogSource, line: Line| {
        let LogSource::Host { unit, node } = source else { return false };
        let is_wanted = match (node, line.host().map(String::from_utf8_lossy)) {
            (Some(node), _) => !merged.contains(&(unit.clone(), host_name(node).to_owned())),
            (None, Some(host)) => {
                merged.insert((unit.clone(), host_name(&host).to_owned()));
                is_node(&host)
            }
            (None, None) => nodes.is_empty(),
        };
        is_collected |= is_wanted;
        is_wanted && (is_unit(unit) || units.iter().any(|unit| is_tagged(line, unit)))
    };
    let filter = request.lines.filter(&cluster)?;
    let printed = logs.print(&logs.sources(), &filter, &mut keep, "", screen)?;
    if let Some(node) = nodes.first().filter(|_| !is_collected) {
        let unit = units.first().unwrap_or(&"kubelet");
        bail!(
            "that journal of {node} was not collected; ask for `oc adm node-logs {node} -u {unit}`"
        );
    }
    if note_shortfalls(&printed.spans, filter.period, screen)? {
        screen.note("The node may hold more: ask for `oc adm node-logs NODE --since TIME`.")?;
    }
    if printed.count == 0 {
        screen.note(
            "No collected line matches. A must-gather has most journals of the masters only.",
        )?;
    }
    Ok(())
}

fn units_and_nodes<'a>(
    request: &Request<'a>,
    journals: &Journals,
    cluster: &'a Cluster,
) -> Result<(Vec<&'a str>, Vec<&'a str>)> {
    let known_units = journals.iter().map(|(unit, _)| unit.as_str()).dedup().collect_vec();
    let all_nodes = cluster.of_kind(Kind::NODE);
    let known_nodes = all_nodes
        .iter()
        .map(Object::name)
        .chain(journals.iter().filter_map(|(_, node)| node.as_deref()))
        .collect_vec();
    let bare = |unit: &'a str| unit.strip_suffix(".service").unwrap_or(unit);
    let mut units = request.units.iter().map(|unit| bare(unit)).collect_vec();
    let mut nodes = Vec::new();
    for word in request.words {
        if known_units.contains(&bare(word)) {
            units.push(bare(word));
        } else if known_nodes.is_empty()
            || known_nodes.iter().any(|node| host_name(node) == host_name(word))
        {
            nodes.push(word.as_str());
        } else {
            bail!(
                "the bundle has no node or unit called `{word}`{}",
                suggestion(word, known_units.iter().chain(&known_nodes))
            );
        }
    }
    if let Some(unit) = units
        .iter()
        .find(|unit| !known_units.contains(unit) && !known_units.contains(&WHOLE_JOURNAL))
    {
        bail!(
            "the journal of `{unit}` was not collected, only {}{}",
            known_units.join(", "),
            suggestion(unit, &known_units)
        );
    }
    if let Some(role) = request.role {
        ensure!(
            all_nodes.iter().any(|node| node.has_role(role)),
            "no node in the bundle has the role `{role}`"
        );
        nodes.extend(all_nodes.iter().filter(|node| node.has_role(role)).map(Object::name));
    }
    Ok((units, nodes))
}

/// Whether a line of the whole journal comes from this unit. The kubelet's tag is that of its wrapper.
fn is_tagged(line: Line, unit: &str) -> bool {
    let header = String::from_utf8_lossy(&line.text()[..line.text().len() - line.message().len()]);
    let tag = header
        .split_whitespace()
        .next_back()
        .and_then(|tag| tag.split(['[', ':']).next())
        .unwrap_or_default();
    tag == unit || (unit == "kubelet" && matches!(tag, "hyperkube" | "kubenswrapper"))
}

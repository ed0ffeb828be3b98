//! The risks that Red Hat declares for an update, answered from the bundle.
//!
//! Each answer is yes, no or unknown (`None`). A risk has a row in `known-risks.tsv` for each set of
//! updates that it concerns, and the cluster is exposed if all the conditions of one row hold.

use itertools::Itertools;
use regex::Regex;
use semver::Version;

use crate::cluster::{Kind, Object, table};
use crate::document::Node;
use crate::model::Model;
use crate::model::version::{Range, parse_tolerant, stream};
use crate::order::Ordered;

const RISKS: &str = include_str!("../../../knowledge/data/known-risks.tsv");

pub(crate) struct Risk<'a> {
    pub name: &'static str,
    pub url: &'static str,
    /// The first release of the target's minor version, after the target, that has the fix.
    pub fixed_in: Option<&'static str>,
    pub conditions: Vec<Condition<'a>>,
}

pub(crate) struct Condition<'a> {
    /// Such as "a proxy is set".
    pub meaning: String,
    pub holds: Option<bool>,
    /// The field that decides it.
    pub field: Option<(&'a Object, Node<'a>)>,
}

impl Risk<'_> {
    /// One condition that fails clears the cluster, however many others are unknown.
    pub(crate) fn is_exposed(&self) -> Option<bool> {
        if self.conditions.iter().any(|condition| condition.holds == Some(false)) {
            return Some(false);
        }
        self.conditions.iter().all(|condition| condition.holds.is_some()).then_some(true)
    }
}

impl Model<'_> {
    /// The risks of the update to `target` that the cluster has not weighed itself, each by its worst row.
    pub(crate) fn declared_risks(&self, target: &str) -> Vec<Risk<'_>> {
        let (Some(to), Some(from)) = (parse_tolerant(target), self.completed_version()) else {
            return Vec::new();
        };
        let from = format!("{from}+{}", self.architecture());
        let weighed = self.risks_weighed_for(target);
        let rows = table::rows(RISKS).filter(|[name, _, targets, sources, ..]: &[&str; 10]| {
            Range::parse(targets).is_some_and(|targets| targets.contains(&to))
                && Regex::new(sources).is_ok_and(|sources| sources.is_match(&from))
                && !weighed.iter().any(|risk| risk.is(name))
        });
        let worst_first = |risk: &Risk| match risk.is_exposed() {
            Some(true) => 0,
            None => 1,
            Some(false) => 2,
        };
        rows.map(|row| self.risk(row, &to))
            .ordered_by_key(|risk| (risk.name, worst_first(risk)))
            .unique_by(|risk| risk.name)
            .collect()
    }

    fn risk(&self, row: [&'static str; 10], target: &Version) -> Risk<'_> {
        let [name, url, _, _, fixes, platforms, operator, installed, traits, also] = row;
        let filled = |cell: &'static str| (!cell.is_empty()).then_some(cell);
        let undecided =
            |meaning: &str| Condition { meaning: meaning.into(), holds: None, field: None };
        let conditions =
            (filled(platforms).map(|platforms| self.runs_on_one_of(platforms)).into_iter())
                .chain(filled(operator).map(|pattern| self.has_operator(pattern)))
                .chain(filled(installed).map(|range| self.was_installed_in(range)))
                .chain(traits.split_whitespace().map(|name| self.has_trait(name)))
                .chain(filled(also).map(undecided));
        let fixed_in = fixes.split_whitespace().find(|fix| {
            parse_tolerant(fix).is_some_and(|fix| stream(&fix) == stream(target) && fix > *target)
        });
        Risk { name, url, fixed_in, conditions: conditions.collect() }
    }

    fn risks_weighed_for(&self, target: &str) -> Vec<Node<'_>> {
        (self.cluster_version().into_iter())
            .flat_map(|cluster| cluster.get("status.conditionalUpdates").items())
            .filter(|update| update.at("release.version").is(target))
            .flat_map(|update| update.get("risks").items())
            .map(|risk| risk.get("name"))
            .collect()
    }

    /// As the update graph spells it. The release's own, such as `multi`, comes before a node's.
    fn architecture(&self) -> String {
        let of_release = self.cluster_version().and_then(|cluster| {
            let message = cluster.condition("ReleaseAccepted").get("message").text();
            Some(message.split_once("architecture=\"")?.1.split_once('"')?.0.to_lowercase())
        });
        let of_node = || {
            let node = self.of_kind(Kind::NODE).first()?;
            Some(node.get("status.nodeInfo.architecture").text().into_owned())
        };
        of_release.or_else(of_node).filter(|name| !name.is_empty()).unwrap_or("amd64".into())
    }

    fn runs_on_one_of(&self, platforms: &str) -> Condition<'_> {
        let field = self.get(Kind::INFRASTRUCTURE, "", "cluster").and_then(|infrastructure| {
            let fields = ["status.platformStatus.type", "status.platform"];
            let field = fields.iter().map(|path| infrastructure.get(path)).find(|f| f.exists())?;
            Some((infrastructure, field))
        });
        Condition {
            meaning: format!("the platform is {}", platforms.split(' ').join(" or ")),
            holds: field.map(|(_, field)| platforms.split(' ').any(|platform| field.is(platform))),
            field,
        }
    }

    /// `pattern` matches the start of a CSV's name, as in `gpu-operator-certified[.].*`.
    fn has_operator(&self, pattern: &str) -> Condition<'_> {
        let names = Regex::new(&format!("^(?:{pattern})")).ok();
        let csv =
            names.and_then(|names| self.original_csvs().find(|csv| names.is_match(csv.name())));
        let package = pattern.split_once("[.]").map(|(package, _)| package);
        let package =
            package.filter(|name| name.chars().all(|c| c.is_ascii_lowercase() || c == '-'));
        Condition {
            meaning: format!("{} is installed", package.unwrap_or("an operator that it concerns")),
            holds: (csv.is_some() || self.is_collected(Kind::CSV, "")).then_some(csv.is_some()),
            field: csv.map(|csv| (csv, csv.get("metadata.name"))),
        }
    }

    /// `range` has the form `<4.13.0-0`.
    fn was_installed_in(&self, range: &str) -> Condition<'_> {
        let field = self.cluster_version().and_then(|cluster| {
            Some((cluster, cluster.get("status.history").items().last()?.get("version")))
        });
        let original = field.and_then(|(_, field)| parse_tolerant(&field.text()));
        let limit = range.trim_start_matches('<').trim_end_matches("-0");
        Condition {
            meaning: format!("it was installed before {limit}"),
            holds: Range::parse(range)
                .zip(original)
                .map(|(range, original)| range.contains(&original)),
            field,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_can_be_read() {
        for [name, _, to, from, _, _, operator, installed, traits, _] in table::rows(RISKS) {
            assert!(Range::parse(to).is_some(), "{name}");
            assert!(Regex::new(from).is_ok() && Regex::new(operator).is_ok(), "{name}");
            assert!(
                installed.is_empty() || installed.starts_with('<') && !installed.contains(' '),
                "{name}"
            );
            for used in traits.split_whitespace() {
                assert!(
                    table::rows(super::super::traits::TRAITS).any(|[known]| known == used),
                    "{used}"
                );
            }
        }
    }
}

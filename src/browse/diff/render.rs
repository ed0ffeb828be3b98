//! A difference as text, Markdown or JSON.

use anyhow::Result;
use itertools::Itertools;

use super::{Change, Difference, FindingChange, Trend};
use crate::diagnose::ClusterFacts;
use crate::report::markdown::escape::{code, inline};
use crate::report::prose::minute;
use crate::text::{Table, flattened};

impl Difference {
    pub(crate) fn json(&self) -> Result<String> {
        Ok(serde_json::to_string_pretty(self)? + "\n")
    }

    pub(crate) fn text(&self) -> String {
        let mut text = self.opening().iter().map(|line| flattened(line) + "\n").collect::<String>();
        for (title, rows) in self.sections(&|text| text.to_owned(), &|text| text.to_owned()) {
            let mut table = Table::default();
            rows.iter().for_each(|row| table.row(row));
            text += &format!("\n{title}\n{}", textwrap::indent(&table.to_string(), "  "));
        }
        text
    }

    pub(crate) fn markdown(&self) -> String {
        let mut text = self.opening().iter().map(|line| inline(&flattened(line)) + "\n").join("\n");
        for (title, rows) in self.sections(&inline, &|text| code(&flattened(text))) {
            let items = rows.iter().map(|row| {
                format!("- {}\n", row.iter().filter(|cell| !cell.is_empty()).join(" · "))
            });
            text += &format!("\n## {title}\n\n{}", items.collect::<String>());
        }
        text
    }

    fn opening(&self) -> Vec<String> {
        let side = |cluster: &ClusterFacts| {
            let version = cluster.version.as_deref().unwrap_or("unknown version");
            format!("{version} ({})", cluster.gathered_at.map_or("unknown time".into(), minute))
        };
        let is_same = self.findings.iter().all(|finding| finding.change == Trend::Unchanged)
            && self.changes().iter().all(|(_, changes)| changes.is_empty());
        let heading = format!("From {} to {}", side(&self.old), side(&self.new));
        let warnings = self.warnings.iter().map(|warning| format!("Warning: {warning}"));
        [heading]
            .into_iter()
            .chain(warnings)
            .chain(is_same.then(|| "Nothing changed in what both bundles hold.".into()))
            .collect()
    }

    fn changes(&self) -> [(&'static str, &[Change]); 3] {
        [
            ("Versions", &self.versions),
            ("Nodes", &self.nodes),
            ("Configuration", &self.configuration),
        ]
    }

    /// The sections that have rows. Sentences go through `prose`, and the cluster's names and values through `literal`.
    fn sections(
        &self,
        prose: &dyn Fn(&str) -> String,
        literal: &dyn Fn(&str) -> String,
    ) -> Vec<(&'static str, Vec<Vec<String>>)> {
        let finding = |finding: &FindingChange| {
            let severity = match finding.old_severity.filter(|&old| old != finding.severity) {
                Some(old) => format!("{old} → {}", finding.severity),
                None => finding.severity.to_string(),
            };
            let others = if finding.subjects_total > 1 {
                format!(" and {} more", finding.subjects_total - 1)
            } else {
                String::new()
            };
            let subject =
                finding.subjects.first().map(|subject| literal(&subject.to_string()) + &others);
            vec![
                finding.change.name().into(),
                severity,
                prose(&finding.title),
                subject.unwrap_or_default(),
            ]
        };
        let change = |change: &Change| {
            let [old, new] = [&change.old, &change.new]
                .map(|value| value.as_deref().map_or("(none)".into(), literal));
            let what = match &change.field {
                Some(field) => format!("{}: {old} → {new}", literal(field)),
                None => if change.old.is_some() { "removed" } else { "added" }.into(),
            };
            // Several groups have a Config, a Network and a DNS, all called `cluster`.
            let name = &change.object.name;
            let object = if name == "cluster" {
                format!("{} {name}", change.object.qualified_kind())
            } else {
                change.object.to_string()
            };
            vec![literal(&object), what]
        };
        let others = self
            .changes()
            .map(|(title, changes)| (title, changes.iter().map(change).collect_vec()));
        let all = [("Findings", self.findings.iter().map(finding).collect_vec())]
            .into_iter()
            .chain(others);
        all.filter(|(_, rows)| !rows.is_empty()).collect()
    }
}

impl Trend {
    fn name(self) -> &'static str {
        match self {
            Self::New => "new",
            Self::Found => "not checked before",
            Self::Worse => "worse",
            Self::Unchanged => "unchanged",
            Self::Better => "better",
            Self::Unchecked => "not checked again",
            Self::Fixed => "fixed",
        }
    }
}

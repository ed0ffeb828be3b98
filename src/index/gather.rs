//! What a gather says of itself: when it ran, with which image, and whether it finished.

use std::collections::BTreeMap;
use std::io::{self, BufRead};
use std::sync::LazyLock;

use itertools::Itertools;
use jiff::Timestamp;
use regex::Regex;

use super::file::File;
use super::part::{Fact, Part, Root, Scope};
use crate::cluster::Warning;
use crate::layout::{self, Layout};
use crate::logs::LineReader;

/// What `oc` logs, and what it means. The many other errors in these logs also occur in healthy gathers.
const FAILURES: [(&str, &str); 5] = [
    (
        "gather did not start",
        "could not start; fix what it names, or use `oc adm inspect`, which needs no pod",
    ),
    (
        "gather never finished",
        "timed out or died; run it again with a longer --timeout, or shorten it with --since",
    ),
    ("gather output not downloaded", "could not be downloaded; run it again"),
    (
        "Disk usage exceeds the volume percentage",
        "was stopped when its volume filled; run it again with a higher --volume-percentage",
    ),
    (
        "Falling back to `oc adm inspect",
        "failed, and oc collected only the basics instead; run it again",
    ),
];

/// A request for all objects of a kind that timed out or was refused: `(get nodes)`, `cannot list resource "nodes"`.
static FAILED_LIST: LazyLock<Option<Regex>> = LazyLock::new(|| {
    let timed_out = r"\(get ([a-z0-9]+)\.?([a-z0-9.-]*)\)";
    let refused = r#"cannot list resource "([a-z0-9]+)" in API group "([a-z0-9.-]*)""#;
    Regex::new(&format!("{timed_out}|{refused}")).ok()
});

impl File<'_> {
    pub(super) fn timestamp(&mut self, text: &str) {
        let times = text.lines().filter_map(go_time).collect_vec();
        self.facts.extend((times.len() == 1).then_some(Fact::NoEndTime));
        self.facts.extend(times.into_iter().max().map(Fact::Time));
    }

    pub(super) fn incomplete(&mut self, note: &str) {
        let message = format!(
            "says that this folder was unpacked from a damaged input: {}",
            note.lines().next().unwrap_or_default()
        );
        self.facts.push(Fact::GatherFailed(Warning::new(&self.origin.path, message)));
    }

    pub(super) fn image_version(&mut self, text: &str) {
        let layout = text.lines().next().and_then(|product| Layout::of_product(product.trim()));
        self.facts.extend(layout.map(Fact::Layout));
        self.facts.extend((layout == Some(&layout::MUST_GATHER)).then_some(Fact::DefaultImage));
    }

    pub(super) fn cluster_id(&mut self, id: &str, fact: fn(String) -> Fact) {
        if !id.is_empty() {
            self.facts.push(fact(id.to_owned()));
        }
    }

    pub(super) fn gather_log(&mut self, text: &mut dyn BufRead) -> io::Result<()> {
        let mut failure = None;
        LineReader::new(text, self.line_limit).for_each(|number, line| {
            let line = String::from_utf8_lossy(line.raw());
            failure = failure.or_else(|| {
                FAILURES.iter().find(|(sign, _)| line.contains(sign)).map(|found| (number, found))
            });
            self.note_failed_lists(&line);
            Ok(())
        })?;
        if let Some((number, (sign, meaning))) = failure {
            let message = format!("says \"{sign}\" at line {number}: the gather {meaning}");
            self.facts.push(Fact::GatherFailed(Warning::new(&self.origin.path, message)));
        }
        Ok(())
    }

    fn note_failed_lists(&mut self, line: &str) {
        // oc also prints the cluster operators' conditions, whose errors are not the gather's.
        let is_own_error = (line.contains("Error from server")
            || line.contains("skipping gathering"))
            && !line.contains("clusteroperator/");
        if !is_own_error {
            return;
        }
        for found in FAILED_LIST.iter().flat_map(|regex| regex.captures_iter(line)) {
            let (_, [resource, group]) = found.extract();
            self.lose(Scope::new(group, resource, ""), "says that the request for it failed");
        }
    }
}

/// Before 4.16 `oc` kept no log, but the shape of its outer folder shows some failures too.
pub(super) fn note_unfinished(parts: &mut BTreeMap<Root, Part>) {
    let is_outer = |(_, part): &(&Root, &Part)| {
        part.time.is_some() && !part.has_cluster_data && part.gather_failures.is_empty()
    };
    let failure = |(outer, part): (&Root, &Part)| {
        let below = parts.range(outer..).take_while(|(root, _)| {
            root.input == outer.input && root.path.starts_with(&outer.path)
        });
        let roots = below
            .filter(|(root, part)| part.has_cluster_data && root.path.ends_with('/'))
            .map(|(root, _)| &root.path)
            .collect_vec();
        let warning = match roots.first()? {
            first
                if roots
                    .iter()
                    .all(|root| root[outer.path.len()..].starts_with("inspect.local.")) =>
            {
                Warning::new(
                    first.trim_end_matches('/'),
                    "is all there is, so the gather failed and oc collected only the basics instead; run it again",
                )
            }
            _ if part.lacks_end_time => Warning::new(
                &format!("{}timestamp", outer.path),
                "has a start but no end, so the gather was probably interrupted and may lack files; run it again",
            ),
            _ => return None,
        };
        Some((outer.clone(), warning))
    };
    for (outer, warning) in parts.iter().filter(is_outer).filter_map(failure).collect_vec() {
        parts.entry(outer).or_default().add(Fact::GatherFailed(warning));
    }
}

/// `2021-08-03 12:11:56.91501602 +0200 CEST m=+1.65`, of which the zone's name and the monotonic reading are no use.
fn go_time(line: &str) -> Option<Timestamp> {
    Timestamp::strptime("%Y-%m-%d %H:%M:%S%.f %z", line.split_whitespace().take(3).join(" ")).ok()
}

#[cfg(test)]
mod tests {
    use super::go_time;

    #[test]
    fn times_are_read_by_their_offset() {
        let utc = |line| go_time(line).map(|time| time.to_string());
        assert_eq!(
            utc("2021-08-03 12:11:56.91501602 +0200 CEST m=+1.651641915").unwrap(),
            "2021-08-03T10:11:56.91501602Z"
        );
        assert_eq!(utc("2021-08-03 12:11:56 -0300 -03").unwrap(), "2021-08-03T15:11:56Z");
        assert_eq!(utc("1700000000"), None);
    }
}

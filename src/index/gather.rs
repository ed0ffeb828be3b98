//! What a gather says of itself: when it ran, with which image, and whether it finished.

use std::io::{self, BufRead};

use itertools::Itertools;
use jiff::Timestamp;

use super::file::File;
use super::part::Fact;
use crate::cluster::Warning;
use crate::layout::Layout;
use crate::logs::LineReader;

/// What `oc` logs, and what it means. The many other errors in these logs also occur in healthy gathers.
const FAILURES: [(&str, &str); 5] = [
    (
        "gather did not start",
        "could not start; mend what it names, or use `oc adm inspect`, which needs no pod",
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

impl File<'_> {
    pub(super) fn timestamp(&mut self, text: &str) {
        self.facts.extend(text.lines().filter_map(go_time).max().map(Fact::Time));
    }

    pub(super) fn image_version(&mut self, text: &str) {
        self.facts.extend(
            text.lines()
                .next()
                .and_then(|product| Layout::of_product(product.trim()))
                .map(Fact::Layout),
        );
    }

    pub(super) fn cluster_id(&mut self, id: &str) {
        if !id.is_empty() {
            self.facts.push(Fact::ClusterId(id.to_owned()));
        }
    }

    pub(super) fn gather_log(&mut self, text: &mut dyn BufRead) -> io::Result<()> {
        let mut failure = None;
        LineReader::new(text, self.line_limit).for_each(|number, line| {
            let line = String::from_utf8_lossy(line.raw());
            failure = failure.or_else(|| {
                FAILURES.iter().find(|(sign, _)| line.contains(sign)).map(|found| (number, found))
            });
            Ok(())
        })?;
        if let Some((number, (sign, meaning))) = failure {
            let message = format!("says \"{sign}\" at line {number}: the gather {meaning}");
            self.facts.push(Fact::GatherFailed(Warning::new(&self.origin.path, message)));
        }
        Ok(())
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

//! What the comment asks the customer to collect: only data that could change its answer, and why.

use itertools::Itertools;

use super::Comment;
use super::escape::{block, inline};
use crate::diagnose::Finding;
use crate::rules::{Confidence, Verdict};

impl Comment<'_> {
    pub(super) fn requests(&mut self, problems: &[&Finding]) {
        let reasons = self.diagnosis.update.iter().flat_map(|update| &update.reasons);
        let objections =
            reasons.filter(|reason| reason.verdict != Verdict::Go).map(|reason| &reason.finding);
        // Once a cause is proven, more data would only cost the customer time.
        let unproven =
            problems.iter().copied().filter(|finding| finding.confidence != Confidence::Proven);
        let commands =
            unproven.chain(objections).flat_map(|finding| &finding.collect).unique().join("\n");
        let gather =
            self.reason_for_a_gather(problems).filter(|_| !commands.contains("oc adm must-gather"));
        if commands.is_empty() && gather.is_none() {
            return;
        }

        self.say("## What else to collect");
        if let Some(reason) = gather {
            self.say(format!(
                "{reason} Please run the following, and attach the folder that it writes:"
            ));
            self.say(block("oc adm must-gather", 0));
        }
        if !commands.is_empty() {
            self.say("The following would let us confirm the cause. Please run it, and attach what it writes:");
            self.say(block(&commands, 0));
        }
    }

    fn reason_for_a_gather(&self, problems: &[&Finding]) -> Option<String> {
        let diagnosis = self.diagnosis;
        let covered = &diagnosis.covered;
        if problems.first().is_some_and(|first| first.confidence == Confidence::Proven) {
            None
        } else if !diagnosis.warnings.is_empty() {
            Some("What could not be read may hold the cause.".to_owned())
        } else if covered.platform_namespaces + covered.application_namespaces == 0
            && diagnosis.read.log_bytes == 0
        {
            Some(
                "The data that we have holds no pods' logs, and they often show the cause."
                    .to_owned(),
            )
        } else {
            let doubt = diagnosis
                .reservation
                .as_ref()
                .filter(|_| problems.is_empty() && diagnosis.rules_left_out == 0);
            doubt.map(|doubt| {
                format!("We cannot yet say that the cluster is healthy, as {}.", inline(doubt))
            })
        }
    }
}

//! Every text of a diagnosis that can hold the cluster's names. The patterns list each field, so
//! that a new one does not compile until it has been thought of here.

use super::Anonymizer;
use crate::diagnose::{ClusterFacts, Diagnosis, Evidence, Finding, Remedy, Step, Verify};

impl Anonymizer {
    pub(in crate::report) fn diagnosis(&self, diagnosis: &Diagnosis) -> Diagnosis {
        let mut diagnosis = diagnosis.clone();
        let Diagnosis {
            cluster,
            findings,
            first_because,
            fine,
            set_aside,
            unchecked,
            warnings,
            update,
            read,
            covered,
            reservation,
            rules_left_out: _,
            checks: _,
            links: _,
        } = &mut diagnosis;
        let ClusterFacts {
            id,
            activity,
            version: _,
            platform: _,
            gathered_at: _,
            gathered_at_inferred: _,
            nodes: _,
        } = cluster;
        self.each(
            covered.named.iter_mut().chain(read.unread.iter_mut().map(|unread| &mut unread.folder)),
        );
        self.each(update.iter_mut().flat_map(|update| &mut update.doubt));
        let reasons = update
            .iter_mut()
            .flat_map(|update| &mut update.reasons)
            .map(|reason| &mut reason.finding);
        findings.iter_mut().chain(reasons).for_each(|finding| self.finding(finding));
        self.each(id.iter_mut().chain(activity).chain(first_because).chain(fine).chain(set_aside));
        self.each(reservation.iter_mut());
        self.each(
            unchecked.iter_mut().flat_map(|entry| [&mut entry.needs, &mut entry.collect_with]),
        );
        self.each(warnings.iter_mut().flat_map(|damage| [&mut damage.file, &mut damage.message]));
        diagnosis
    }

    fn finding(&self, finding: &mut Finding) {
        let Finding {
            id,
            title,
            summary,
            subjects,
            evidence,
            remedy: Remedy { text, steps, warning, verify },
            collect,
            effects,
            inspect,
            rule: _,
            severity: _,
            confidence: _,
            since: _,
            subjects_total: _,
            references: _,
            link: _,
            tense: _,
            related,
        } = finding;
        self.each(related.iter_mut().flat_map(|other| [&mut other.title, &mut other.subject]));
        self.each(
            [id, title, summary, text].into_iter().chain(warning).chain(collect).chain(inspect),
        );
        self.each(
            subjects
                .iter_mut()
                .flat_map(|subject| subject.namespace.iter_mut().chain([&mut subject.name])),
        );
        for Step { command, note, fill, destructive: _ } in steps {
            self.each(
                [command].into_iter().chain(note).chain(fill.as_mut().map(|fill| &mut fill.with)),
            );
        }
        if let Some(Verify { command, expect, within_seconds: _ }) = verify {
            self.each(command.iter_mut().chain([expect]));
        }
        evidence.iter_mut().for_each(|evidence| self.evidence(evidence));
        effects.iter_mut().for_each(|effect| self.finding(effect));
    }

    fn evidence(&self, evidence: &mut Evidence) {
        let Evidence { file, excerpt, about, mark, before, after, line: _ } = evidence;
        let marked = mark.take().and_then(|mark| excerpt.get(mark)).map(|marked| self.text(marked));
        self.each([file, &mut *excerpt, about].into_iter().chain(before).chain(after));
        *mark = marked
            .and_then(|marked| excerpt.find(&marked).map(|start| start..start + marked.len()));
    }

    fn each<'a>(&self, texts: impl Iterator<Item = &'a mut String>) {
        texts.for_each(|text| *text = self.text(text));
    }
}

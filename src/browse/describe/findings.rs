//! The findings that bear on each object.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::cluster::Object;
use crate::diagnose::{Diagnosis, Evidence, Finding};
use crate::text::flattened;

/// By an object's kind and name, each finding that names or quotes it, after its root.
pub(super) struct Findings<'a>(FxHashMap<String, Vec<(&'a Finding, &'a Finding)>>);

impl<'a> Findings<'a> {
    pub(super) fn new(diagnosis: &'a Diagnosis) -> Self {
        let mut index = FxHashMap::<_, Vec<_>>::default();
        for root in &diagnosis.findings {
            for finding in root.tree() {
                let subjects = finding.subjects.iter().map(ToString::to_string);
                for name in subjects.chain(finding.evidence.iter().map(source)).unique() {
                    index.entry(name).or_default().push((root, finding));
                }
            }
        }
        Self(index)
    }

    fn about(&self, object: &Object) -> &[(&'a Finding, &'a Finding)] {
        self.0.get(&object.reference().to_string()).map_or(&[], Vec::as_slice)
    }

    pub(super) fn with_subject(&self, object: &Object) -> Vec<&'a Finding> {
        let findings = self.about(object).iter().map(|&(_, finding)| finding);
        findings.filter(|finding| finding.subjects.contains(&object.reference())).collect()
    }

    pub(super) fn section(&self, object: &Object) -> String {
        let headline =
            |finding: &Finding| format!("{} ({})", flattened(&finding.title), finding.rule);
        let mut text = String::new();
        for (root, finding) in self.about(object) {
            let summary = flattened(&finding.summary);
            text += &format!("{}: {}\n  {summary}\n", finding.severity, headline(finding));
            for Evidence { about, excerpt, .. } in &finding.evidence {
                text += &format!("  {about}\n    {excerpt}\n");
            }
            if finding.id != root.id {
                text += &format!("  Root cause: {}\n", headline(root));
            }
        }
        if text.is_empty() { "<none>\n".into() } else { text }
    }
}

/// `Pod shop/web`, for a quote from `Pod shop/web, Ready=False for 3m`.
fn source(evidence: &Evidence) -> String {
    evidence.about.split([' ', ',']).take(2).join(" ")
}

//! Findings as other programs read them. All their text is redacted.

use std::time::SystemTime;

use crate::diagnose;
use crate::rules::{Confidence, Severity};

/// A fault, with its proof and what follows from it.
#[derive(Clone, Copy, Debug)]
pub struct Finding<'a>(pub(super) &'a diagnose::Finding);

/// An object that a finding is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Subject<'a> {
    /// Empty for the core group.
    pub group: &'a str,
    pub kind: &'a str,
    pub namespace: Option<&'a str>,
    pub name: &'a str,
}

/// The cluster's own words, and where they stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Evidence<'a> {
    /// The path inside the bundle.
    pub file: &'a str,
    pub line: u64,
    pub excerpt: &'a str,
    /// Whose words these are.
    pub about: &'a str,
}

impl<'a> Finding<'a> {
    /// The same for the same fault in a later gather.
    pub fn id(self) -> &'a str {
        &self.0.id
    }

    /// The id of the rule that found it.
    pub fn rule(self) -> &'a str {
        &self.0.rule
    }

    /// The kind of fault.
    pub fn title(self) -> &'a str {
        &self.0.title
    }

    /// What has the fault, and how.
    pub fn summary(self) -> &'a str {
        &self.0.summary
    }

    /// For a root cause, the worst of it and all that it explains.
    pub fn severity(self) -> Severity {
        self.0.severity
    }

    pub fn confidence(self) -> Confidence {
        self.0.confidence
    }

    /// When it began, if the bundle shows that.
    pub fn since(self) -> Option<SystemTime> {
        self.0.since?.try_into().ok()
    }

    /// The first few objects at fault, the main one first.
    pub fn subjects(self) -> impl Iterator<Item = Subject<'a>> {
        self.0.subjects.iter().map(|subject| Subject {
            group: &subject.group,
            kind: &subject.kind,
            namespace: subject.namespace.as_deref(),
            name: &subject.name,
        })
    }

    pub fn evidence(self) -> impl Iterator<Item = Evidence<'a>> {
        self.0.evidence.iter().map(|evidence| Evidence {
            file: &evidence.file,
            line: evidence.line,
            excerpt: &evidence.excerpt,
            about: &evidence.about,
        })
    }

    /// What to do, in words.
    pub fn remedy(self) -> &'a str {
        &self.0.remedy.text
    }

    /// What the remedy destroys or interrupts.
    pub fn warning(self) -> Option<&'a str> {
        self.0.remedy.warning.as_deref()
    }

    /// The title and the address of each article to read.
    pub fn references(self) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.0.references.iter().map(|reference| (&*reference.title, &*reference.url))
    }

    /// The findings that this one explains.
    pub fn effects(self) -> impl Iterator<Item = Finding<'a>> {
        self.0.effects.iter().map(Finding)
    }
}

//! Files that no layout claims, judged by their content.

use std::io::{self, BufRead};

use memchr::memmem;

use super::file::File;
use super::part::Fact;
use super::{records, sections, transcript};
use crate::cluster::{Object, Warning};
use crate::document::Node;
use crate::extract;
use crate::layout::{self, PathHint};

/// A ConfigMap or a list of them says `apiVersion` at once, and JSON with unsorted keys soon after.
const HEAD: usize = 4096;
const LONGEST_QUOTE: usize = 160;
pub(super) const TABLE: &str =
    "is a table or a description, which lacks most fields (ask for `oc get -o yaml`)";

/// What the start of a file looks like.
pub(super) enum Head {
    Empty,
    Objects,
    /// `oc get` found no such object or no such kind.
    NothingFound,
    Error(String),
    /// `oc get` without `-o`.
    Table,
    Binary,
    Other,
}

impl Head {
    pub(super) fn of(buffer: &[u8]) -> Self {
        const NOTHING: [&str; 2] =
            ["No resources found", "error: the server doesn't have a resource type"];
        const ERRORS: [&str; 5] = [
            "Error from server",
            "error:",
            "Error:",
            "Unable to connect",
            "The connection to the server",
        ];
        let head = buffer[..buffer.len().min(HEAD)].trim_ascii_start();
        let starts_with =
            |starts: &[&str]| starts.iter().any(|start| head.starts_with(start.as_bytes()));
        let has = |text: &str| memmem::find(head, text.as_bytes()).is_some();
        match head {
            [] if buffer.len() <= HEAD => Self::Empty,
            _ if starts_with(&[
                "apiVersion:",
                "---\napiVersion:",
                "- apiVersion:",
                "schema: olm.",
            ]) =>
            {
                Self::Objects
            }
            _ if head.iter().any(|byte| matches!(byte, 0..=6)) => Self::Binary,
            _ if has("\napiVersion:") || has("\n- apiVersion:") || has("\nschema: olm.") => {
                Self::Objects
            }
            _ if has("\"apiVersion\":")
                && (starts_with(&["{", "["]) || has("\n{\n") || has("\n{\r\n")) =>
            {
                Self::Objects
            }
            [b'{', ..] if has("\"schema\":") && has("\"olm.") => Self::Objects,
            _ if starts_with(&NOTHING) => Self::NothingFound,
            _ if starts_with(&ERRORS) || has("potentially sensitive information") => {
                let text = String::from_utf8_lossy(head);
                let line = crate::text::redact(text.lines().next().unwrap_or_default());
                Self::Error(line.chars().take(LONGEST_QUOTE).collect())
            }
            _ if starts_with(&["NAME ", "NAMESPACE ", "LAST SEEN ", "Name: "]) => Self::Table,
            _ => Self::Other,
        }
    }

    /// What the file holds instead of objects, going on from its name.
    pub(super) fn complaint(&self) -> Option<String> {
        match self {
            Self::Error(line) => Some(format!("holds an error instead of its data (\"{line}\")")),
            Self::Binary => Some("holds binary data instead of text".to_owned()),
            Self::Table => Some(TABLE.to_owned()),
            _ => None,
        }
    }
}

const STRAY_LOG: &str = "was not read: nothing says which pod wrote it (`oc adm inspect` collects logs with their pods)";

impl File<'_> {
    /// What a gather script saved of `oc get`. An error in place of objects is routine.
    pub(super) fn command_output(&mut self, text: &mut dyn BufRead) -> io::Result<()> {
        match Head::of(text.fill_buf()?) {
            Head::Objects => self.unexpected_objects(text, false, true),
            _ => Ok(()),
        }
    }

    pub(super) fn loose(&mut self, text: &mut dyn BufRead) -> io::Result<()> {
        if layout::is_audit_log(text.fill_buf()?) {
            self.facts.push(Fact::AuditLog);
            return Ok(());
        }
        if let Some(data) = records::prometheus_reply(text.fill_buf()?) {
            return self.whole_text(text).map(|text| self.records(data, &text));
        }
        let name = layout::without_compression(&self.origin.path);
        let is_expected = self.origin.alone || layout::document_stem(name).is_some();
        let head = Head::of(text.fill_buf()?);
        match (&head, head.complaint()) {
            _ if sections::may_follow(text.fill_buf()?) => return self.dump(text),
            (Head::Objects, _) if transcript::begins(text.fill_buf()?) => {
                let pasted = transcript::without_framing(&self.whole_text(text)?);
                return self.unexpected_objects(&mut pasted.as_bytes(), true, true);
            }
            (Head::Objects, _) => return self.unexpected_objects(text, true, true),
            (Head::Empty | Head::NothingFound, _) if !self.origin.alone => {}
            (_, Some(complaint)) if is_expected || matches!(head, Head::Table) => {
                self.doubt(&complaint)
            }
            _ if name.ends_with(".log") => self.doubt(STRAY_LOG),
            _ if is_expected => return self.unexpected_objects(text, true, false),
            _ => {}
        }
        Ok(())
    }

    pub(super) fn unexpected_objects(
        &mut self,
        text: &mut dyn BufRead,
        is_loose: bool,
        shows_objects: bool,
    ) -> io::Result<()> {
        let outcome = self.objects(&PathHint::default(), is_loose, text)?;
        match outcome.damage() {
            Some(damage) if shows_objects || outcome.objects > 0 => self.warn(damage),
            None if outcome.objects > 0 && outcome.others > 0 && outcome.is_list() => {
                self.warn("lists something with no kind or no name, which counts as not collected")
            }
            None if outcome.objects > 0 && outcome.others > 0 => {
                self.doubt("also holds text that is no Kubernetes object, which was skipped")
            }
            None if outcome.objects > 0
                || (shows_objects && outcome.is_list() && outcome.others == 0) =>
            {
                self.note_loose_list(outcome)
            }
            _ if extract::promises_archive(&self.origin.path) => self.doubt(
                "is text and no archive, probably an error saved in place of the file; sign in and download it again",
            ),
            _ => self.doubt(
                "holds no Kubernetes object; give a must-gather, or what `oc get -o yaml` prints",
            ),
        }
        Ok(())
    }

    fn doubt(&mut self, message: &str) {
        self.facts.push(Fact::Doubt(Warning::new(&self.origin.path, message)));
    }
}

/// Whether a loose object is desired state, which no API server has stored.
pub(super) fn is_manifest(object: &Object) -> bool {
    let was_stored = ["uid", "resourceVersion", "creationTimestamp"]
        .into_iter()
        .any(|key| object.get("metadata").get(key).exists());
    // A release ships its ClusterOperators and some CRDs with a placeholder status.
    let is_from_release = || {
        let name = object.document().file().rsplit('/').next().unwrap_or_default();
        name.starts_with("0000_")
            || object
                .get("metadata.annotations")
                .entries()
                .any(|(key, _)| key.starts_with("include.release.openshift.io/"))
    };
    !was_stored && (Node::len(object.get("status")) == 0 || is_from_release())
}

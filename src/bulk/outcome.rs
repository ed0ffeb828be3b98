//! The little that is remembered of one attachment once its reports are written.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::cluster::{Cluster, Extent, Kind, ObjectRef};
use crate::diagnose::{Diagnosis, Finding};
use crate::logs::template;
use crate::rules::{Confidence, Severity};
use crate::text::{Safe, shorten};

/// Enough to compare clusters by, and few enough that a long queue's outcomes fit in memory.
const MOST_CAUSES: usize = 50;
const TEXT_BYTES: usize = 300;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Outcome {
    Analyzed(Box<Analysis>),
    Unusable { reason: String },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Analysis {
    /// Equal for the same data in any packaging.
    pub content: String,
    pub cluster_id: Option<String>,
    pub version: Option<String>,
    pub platform: Option<String>,
    pub gathered_at: Option<Timestamp>,
    /// The leading findings, in rank order.
    pub causes: Vec<Cause>,
    pub problems: usize,
    /// The first damage that was met.
    pub damage: Option<String>,
    /// Why finding no problem would not show that the cluster is healthy.
    pub doubt: Option<String>,
    #[serde(default)]
    pub extent: Extent,
    /// It holds no pod and no log, only what the platform says of itself.
    #[serde(default)]
    pub is_status_only: bool,
    /// A hash of the attachment's first bytes, which a copy that was cut short shares with the whole.
    pub head: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Cause {
    pub id: String,
    pub rule: String,
    pub title: String,
    /// The main one.
    pub subject: Option<String>,
    /// The same, as data. The first release did not store it.
    pub object: Option<ObjectRef>,
    pub severity: Severity,
    pub confidence: Confidence,
    /// For a rule that knows no particular fault, a hash of the error that it quotes, without ids and numbers.
    pub error: Option<String>,
    /// How many other findings it explains.
    #[serde(default)]
    pub explains: usize,
}

impl Analysis {
    pub(super) fn of(diagnosis: &Safe<Diagnosis>, cluster: &Cluster, attachment: &Path) -> Self {
        let facts = diagnosis.cluster.clone();
        Analysis {
            content: content_hash(cluster),
            extent: Extent::of(cluster),
            is_status_only: cluster.of_kind(Kind::POD).is_empty() && cluster.log_bytes == 0,
            head: head_hash(attachment),
            cluster_id: facts.id,
            version: facts.version,
            platform: facts.platform,
            gathered_at: facts.gathered_at,
            causes: diagnosis.findings.iter().take(MOST_CAUSES).map(Cause::of).collect(),
            problems: diagnosis.problems().count(),
            damage: diagnosis.warnings.first().map(|damage| {
                shorten(format!("{} {}", damage.file, damage.message).trim(), None, TEXT_BYTES).0
            }),
            doubt: diagnosis
                .reservation
                .as_ref()
                .map(|doubt| format!("No problem found, but {doubt}")),
        }
    }

    pub(super) fn problems(&self) -> impl Iterator<Item = &Cause> {
        self.causes.iter().filter(|cause| cause.severity > Severity::Info)
    }
}

impl Cause {
    /// A symptom's title fits half the queue, so it goes with what has the symptom.
    pub(super) fn caption(&self) -> String {
        match self.subject.as_ref().filter(|_| self.confidence == Confidence::Possible) {
            Some(subject) => format!("{}: {subject}", self.title),
            None => self.title.clone(),
        }
    }

    fn of(finding: &Finding) -> Self {
        let Finding { id, rule, title, severity, confidence, subjects, .. } = finding;
        Cause {
            id: id.clone(),
            rule: rule.clone(),
            title: title.clone(),
            subject: subjects.first().map(ToString::to_string),
            object: subjects.first().cloned(),
            severity: *severity,
            confidence: *confidence,
            error: finding.evidence.first().filter(|_| finding.is_generic).map(|evidence| {
                blake3::hash(template(&evidence.excerpt).as_bytes()).to_hex()[..16].to_owned()
            }),
            explains: finding.tree().len() - 1,
        }
    }
}

/// `None` for a folder.
fn head_hash(attachment: &Path) -> Option<String> {
    let mut head = [0; 4_096];
    File::open(attachment).and_then(|mut file| file.read_exact(&mut head)).ok()?;
    Some(blake3::hash(&head).to_hex()[..32].to_owned())
}

/// Of what was read rather than of the file, as a customer who is asked again often zips the same
/// gather anew. A log counts by its size and its end, since its text is gone by now.
fn content_hash(cluster: &Cluster) -> String {
    let mut hasher = blake3::Hasher::new();
    hasher.update(format!("{:?} {}", cluster.now(), cluster.warnings.len()).as_bytes());
    for object in cluster.objects().iter().chain(cluster.records()).chain(&cluster.manifests) {
        hasher.update(object.document().text().as_bytes());
    }
    for log in cluster.logs() {
        hasher.update(
            format!("{:?} {} {:?} {:?}", log.source, log.bytes, log.last_line(), log.errors())
                .as_bytes(),
        );
    }
    hasher.finalize().to_hex()[..32].to_owned()
}

//! What was changed, when, and by whom.

use itertools::Itertools;
use jiff::Timestamp;
use serde::Serialize;

use super::revisions::{revision_number, template_of};
use super::{Actor, Difference, Source, Writer, differences};
use crate::cluster::{Event, Kind, Object, ObjectRef};
use crate::document::Node;
use crate::model::Model;
use crate::model::mco::{MACHINE_CONFIG, is_rendered, setting_changes};
use crate::order::Order;
use crate::text::{neutralise, one_line, shorten};

/// Kinds that the platform writes all the time, and whose writes say nothing about anyone's intent.
const BOOKKEEPING: &str = "APIRequestCount CertificateSigningRequest ControllerRevision EndpointSlice \
    Endpoints Event Lease PackageManifest PodNetworkConnectivityCheck ReplicaSet VolumeAttachment";

/// A controller acts on an edit within this many seconds.
const REACTION: i64 = 60;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    strum::Display,
    strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ChangeKind {
    /// An object was created or written.
    Edit,
    /// The cluster's install or update.
    Update,
    /// An operator's install or upgrade.
    Operator,
    Rollout,
    /// A new revision of a control-plane component.
    Revision,
    /// A newly rendered MachineConfig.
    MachineConfig,
    /// An operator noticed a new value in the cluster's configuration.
    Setting,
}

#[derive(Clone)]
pub(crate) struct Change<'a> {
    pub time: Timestamp,
    pub kind: ChangeKind,
    pub object: &'a Object,
    pub actor: Actor,
    /// The client that made it, or that made the edit which set it off.
    pub writer: Option<Writer<'a>>,
    /// Words that go on from the object's name, such as `wrote spec.replicas`. They are not redacted.
    pub what: String,
    pub source: Source<'a>,
    /// The objects that hold the state before and after it, where both were gathered.
    pub versions: Option<(&'a Object, &'a Object)>,
}

/// A change as reports show it. All of its text is redacted.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct ChangeRecord {
    pub time: Timestamp,
    #[serde(rename = "type")]
    pub kind: ChangeKind,
    pub object: ObjectRef,
    pub actor: Actor,
    /// The field manager, which names a program and not a user.
    pub by: Option<String>,
    /// The user, where the bundle has audit logs.
    pub user: Option<String>,
    pub what: String,
    pub differences: Vec<String>,
    pub file: String,
    pub line: u64,
}

impl<'a> Change<'a> {
    /// By the platform, at the time that stands in `when`.
    pub(super) fn at(
        kind: ChangeKind,
        object: &'a Object,
        when: (&'a Object, Node<'a>),
        what: String,
    ) -> Option<Self> {
        let time = when.1.as_time().filter(|time| time.as_second() > 0)?;
        let (source, actor) = (Source::Field(when.0, when.1), Actor::Platform);
        Some(Self { time, kind, object, actor, writer: None, what, source, versions: None })
    }

    pub(super) fn created(
        kind: ChangeKind,
        object: &'a Object,
        new: &'a Object,
        what: String,
    ) -> Option<Self> {
        Self::at(kind, object, (new, new.get("metadata.creationTimestamp")), what)
    }

    /// Credits it to whoever edited one of these objects just before.
    pub(super) fn set_off_by(mut self, edited: impl IntoIterator<Item = &'a Object>) -> Self {
        let is_just_before = |writer: &Writer| {
            let lead = writer.time().map(|time| self.time.as_second() - time.as_second());
            lead.is_some_and(|lead| (-2..=REACTION).contains(&lead))
        };
        let writers = edited.into_iter().flat_map(Object::writers);
        let mut outside = writers.filter(|w| w.sets_content() && w.actor() != Actor::Platform);
        self.writer = outside.find(is_just_before);
        self.actor = self.writer.map_or(self.actor, Writer::actor);
        self
    }

    /// The fields in which a rollout's or an operator's two versions differ.
    pub(crate) fn changed_fields(&self) -> Vec<Difference<'a>> {
        let Some((before, after)) = self.versions else { return Vec::new() };
        let mut found = match self.kind {
            ChangeKind::Rollout => differences(template_of(before), template_of(after)),
            ChangeKind::Operator => {
                differences(before.get("spec.install.spec"), after.get("spec.install.spec"))
            }
            _ => Vec::new(),
        };
        found.retain(|difference| !difference.path.ends_with("pod-template-hash"));
        found
    }
}

impl Model<'_> {
    /// Every change that the bundle still shows, the oldest first.
    pub(crate) fn changes(&self) -> Vec<Change<'_>> {
        let of_objects = self.objects().iter().flat_map(|object| self.changes_of(object));
        let mut changes =
            of_objects.chain(self.events().filter_map(|event| self.setting(event))).collect_vec();
        changes.order_by_key(|change| (change.time, change.kind));
        changes
    }

    pub(crate) fn changes_of<'a>(&'a self, object: &'a Object) -> Vec<Change<'a>> {
        if object.is_copied_csv() || BOOKKEEPING.split(' ').any(|kind| kind == object.kind()) {
            return Vec::new();
        }
        let mut changes = match object.kind() {
            "ClusterVersion" => updates(object),
            "ClusterServiceVersion" => Vec::from_iter(self.operator_upgrade(object)),
            "Deployment" | "DaemonSet" | "StatefulSet" => self.rollouts(object),
            "ConfigMap" => Vec::from_iter(self.new_revision(object)),
            "MachineConfigPool" => self.rendered_configs(object),
            _ => Vec::new(),
        };
        // An edit that set off a rollout is told once, as the rollout, which has the difference.
        let told = changes.iter().filter_map(|change| change.writer?.time()).collect_vec();
        changes.extend(self.edits(object).into_iter().filter(|edit| !told.contains(&edit.time)));
        changes
    }

    /// The platform's own edits, and all that came with the install, which nobody asks about.
    pub(crate) fn is_routine(&self, change: &Change) -> bool {
        match (change.kind, change.actor) {
            (ChangeKind::Update, _) | (_, Actor::Person | Actor::Tool) => false,
            (ChangeKind::Edit, Actor::Platform) => true,
            _ => self.is_during_install(change.time),
        }
    }

    pub(crate) fn is_during_install(&self, time: Timestamp) -> bool {
        self.install_end().is_some_and(|end| time.as_second() <= end)
    }

    /// In seconds since the epoch. An install that never completes is no excuse after its first hour.
    pub(super) fn install_end(&self) -> Option<i64> {
        let unfinished = || Some(self.install()?.started?.as_second() + 3_600);
        self.installed_at().map(Timestamp::as_second).or_else(unfinished)
    }

    pub(crate) fn record(&self, change: &Change) -> ChangeRecord {
        let (file, line) = change.source.place();
        ChangeRecord {
            time: change.time,
            kind: change.kind,
            object: change.object.reference(),
            actor: change.actor,
            by: change.writer.map(|writer| one_line(&writer.manager())),
            user: None,
            what: shorten(&one_line(&change.what), None, 400).0,
            differences: self.differences_of(change),
            file: neutralise(file).replace('\n', " "),
            line,
        }
    }

    /// A redacted phrase for each thing that differs.
    pub(crate) fn differences_of(&self, change: &Change) -> Vec<String> {
        let Some((before, after)) = change.versions else { return Vec::new() };
        match change.kind {
            ChangeKind::MachineConfig => {
                let described = |change: crate::model::mco::SettingChange| match change
                    .after()
                    .and_then(|setting| self.source_of(setting))
                {
                    Some(source) => {
                        format!("{change}, from {}", self.origin_of(source.config).reference())
                    }
                    None => change.to_string(),
                };
                setting_changes(before, after).into_iter().map(described).collect()
            }
            ChangeKind::Revision => {
                let numbers = revision_number(before).zip(revision_number(after));
                let found =
                    numbers.map(|(from, to)| self.revision_changes(after.namespace(), from, to));
                found.into_iter().flatten().map(|change| change.what).collect()
            }
            _ => change.changed_fields().iter().flat_map(Difference::details).collect(),
        }
    }

    fn edits<'a>(&'a self, object: &'a Object) -> Vec<Change<'a>> {
        let (writers, created) = (object.writers(), object.get("metadata.creationTimestamp"));
        let is_made_by_owner = object.get("metadata.ownerReferences").len() > 0;
        if writers.is_empty() {
            let is_platforms = is_made_by_owner
                || object
                    .annotation("machineconfiguration.openshift.io/generated-by-controller-version")
                    .exists()
                || (!object.namespace().is_empty() && self.is_managed(&object.reference()));
            let actor = if is_platforms { Actor::Platform } else { Actor::Unknown };
            let change = Change::created(ChangeKind::Edit, object, object, "was created".into());
            return Vec::from_iter(change.map(|change| Change { actor, ..change }));
        }
        let edit = |writer: Writer<'a>| {
            let what = if writer.time() == created.as_time() {
                "was created".to_owned()
            } else {
                format!("was written: {}", writer.fields().join(", "))
            };
            let change =
                Change::at(ChangeKind::Edit, object, (object, writer.entry.get("time")), what)?;
            // Whoever writes an object that has an owner, under a name that we do not know, is that owner's controller.
            let actor = match writer.actor() {
                Actor::Tool if is_made_by_owner && !object.group().ends_with("openshift.io") => {
                    Actor::Platform
                }
                Actor::Tool if self.get(Kind::NODE, "", &writer.manager()).is_some() => {
                    Actor::Platform
                }
                actor => actor,
            };
            let source = Source::Field(object, writer.entry.get("manager"));
            Some(Change { actor, writer: Some(writer), source, ..change })
        };
        writers.into_iter().filter(|writer| !writer.is_status()).filter_map(edit).collect()
    }

    fn operator_upgrade<'a>(&'a self, csv: &'a Object) -> Option<Change<'a>> {
        let replaces = csv.get("spec.replaces").text();
        let what = match &*replaces {
            "" => "was installed".to_owned(),
            old => format!("was installed, as the version after {old}"),
        };
        let versions = self.get(Kind::CSV, csv.namespace(), &replaces).map(|old| (old, csv));
        let subscriptions = self.subscriptions_of(csv);
        let plans = self.plans_installing(csv);
        let change = Change::created(ChangeKind::Operator, csv, csv, what)?;
        Some(Change { versions, ..change.set_off_by(subscriptions.into_iter().chain(plans)) })
    }

    fn rendered_configs<'a>(&'a self, pool: &'a Object) -> Vec<Change<'a>> {
        let (rendered, sources): (Vec<_>, Vec<_>) =
            self.of_kind(MACHINE_CONFIG).iter().partition(|config| is_rendered(config));
        let change = |config: &'a Object| {
            self.pool_rendering(config).filter(|own| own.name() == pool.name())?;
            let what = format!("got the new config {}", config.name());
            let change = Change::created(ChangeKind::MachineConfig, pool, config, what)?;
            let change = change.set_off_by(sources.iter().map(|source| self.origin_of(source)));
            Some(Change {
                versions: self.rendered_before(config).map(|old| (old, config)),
                ..change
            })
        };
        rendered.into_iter().filter_map(change).collect()
    }

    /// A manager keeps only its last time, so these events are often the only date of an earlier edit.
    fn setting<'a>(&'a self, event: Event<'a>) -> Option<Change<'a>> {
        let reason = event.reason();
        let tells_of_setting = (reason.starts_with("Observe") && !reason.starts_with("Observed"))
            || reason == "EncryptionKeyCreated";
        if !tells_of_setting || event.is_warning() {
            return None;
        }
        Some(Change {
            time: event.last_seen()?,
            kind: ChangeKind::Setting,
            object: self.resolve(event.regarding(), event.0.namespace())?,
            actor: Actor::Platform,
            writer: None,
            what: format!("reported: {}", event.message().text()),
            source: Source::Field(event.0, event.message()),
            versions: None,
        })
    }
}

fn updates(version: &Object) -> Vec<Change<'_>> {
    let history = version.get("status.history");
    let mut changes = Vec::new();
    for (index, entry) in history.items().enumerate() {
        let what = if index + 1 == history.len() { "install of" } else { "update to" };
        let end =
            if entry.get("state").is("Completed") { "completed" } else { "was left unfinished" };
        for (field, verb) in [("startedTime", "began"), ("completionTime", end)] {
            let what = format!("{what} {} {verb}", entry.get("version").text());
            let change = Change::at(ChangeKind::Update, version, (version, entry.get(field)), what);
            changes.extend(change.map(|change| change.set_off_by([version])));
        }
    }
    changes
}

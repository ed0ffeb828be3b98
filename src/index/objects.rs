//! Files of Kubernetes objects.

use std::collections::BTreeSet;
use std::io::{self, BufRead};

use itertools::Itertools;

use super::file::{DAMAGED, EMPTY, File};
use super::loose::{Head, is_manifest};
use super::part::{Fact, ObjectCopy, Scope};
use crate::cluster::{Kind, Object, Record, group_of};
use crate::document::{Cause, Document, Listing, ManagedFields, read_items};
use crate::layout::PathHint;

/// What a file of objects turned out to hold.
pub(super) struct Outcome {
    listing: Listing,
    /// Each kind and namespace that has a live object here.
    seen: BTreeSet<Scope>,
    pub objects: usize,
    /// Documents that are no objects.
    pub others: usize,
}

impl Outcome {
    /// Why the file is not whole, going on from its name.
    pub(super) fn damage(&self) -> Option<String> {
        let kept = match self.objects {
            0 => "it counts as not collected".to_owned(),
            1 => "1 object was read, and any others count as not collected".to_owned(),
            count => format!("{count} objects were read, and any others count as not collected"),
        };
        match &self.listing.error {
            Some(error) => {
                Some(format!("does not parse at {error}{}; {kept}", remedy(&error.cause)))
            }
            None if self.listing.cut => Some(format!("is cut short; {kept}")),
            None => None,
        }
    }

    pub(super) fn is_list(&self) -> bool {
        self.listing.is_list
    }

    /// The group and kind that a list such as `PodList` declares.
    fn declared(&self) -> Option<(&str, &str)> {
        Some((
            self.listing.list_api_version.as_deref()?,
            item_kind(self.listing.list_kind.as_deref()?)?,
        ))
    }
}

fn item_kind(list_kind: &str) -> Option<&str> {
    list_kind.strip_suffix("List").filter(|kind| !kind.is_empty())
}

/// The flag that raises a limit.
fn remedy(cause: &Cause) -> &'static str {
    match cause {
        Cause::Syntax(_) => "",
        Cause::TooLarge(_) => " (see --max-document)",
        Cause::TooDeep(_) => " (see --max-depth)",
        Cause::TooManyAliases(_) => " (see --max-alias-nodes)",
    }
}

impl File<'_> {
    /// A file whose path promises objects.
    pub(super) fn expected_objects(
        &mut self,
        hint: &PathHint<'_>,
        text: &mut dyn BufRead,
    ) -> io::Result<()> {
        let head = Head::of(text.fill_buf()?);
        // `oc` creates a file before it renders the content, so one that is empty is no damage to the bundle.
        if matches!(head, Head::Empty | Head::NothingFound) {
            self.lose(Scope::of(hint), EMPTY);
            return Ok(());
        }
        let outcome = self.objects(hint, false, text)?;
        let damage = match head.complaint() {
            Some(complaint) if outcome.objects == 0 => Some(format!("{complaint}, so it counts as not collected")),
            _ if outcome.damage().is_some() => outcome.damage(),
            _ if outcome.others > 0 && !hint.resource.is_empty() => {
                Some("holds something with no kind or no name, so it may be cut short, and counts as not collected".to_owned())
            }
            _ => None,
        };
        if let Some(damage) = damage {
            self.warn(damage);
            self.lose(Scope::of(hint), DAMAGED);
        } else if hint.is_list && outcome.is_list() {
            let stated = outcome
                .declared()
                .or(hint.implied.map(|implied| (implied.api_version, implied.kind)));
            let stated = stated.map(|(api_version, kind)| (group_of(api_version), kind));
            let kinds = outcome
                .seen
                .iter()
                .map(|seen| (seen.group.as_str(), seen.kind.as_str()))
                .chain(stated);
            self.facts.extend(
                kinds.map(|(group, kind)| Fact::Listed(Scope::new(group, kind, hint.namespace))),
            );
        } else if outcome.objects == 0 && !outcome.is_list() {
            // All that is left of the file is its opening `---`.
            self.lose(Scope::of(hint), DAMAGED);
        } else {
            self.note_loose_list(outcome);
        }
        Ok(())
    }

    /// A list from `oc get` covers its kinds in the namespaces that it shows.
    pub(super) fn note_loose_list(&mut self, outcome: Outcome) {
        if outcome.is_list() {
            let declared =
                outcome.declared().map(|(api_version, kind)| (group_of(api_version), kind));
            let kinds: BTreeSet<_> = outcome
                .seen
                .iter()
                .map(|seen| (seen.group.as_str(), seen.kind.as_str()))
                .chain(declared)
                .collect();
            self.facts.extend(
                kinds
                    .into_iter()
                    .map(|(group, kind)| Fact::LooseList(group.to_owned(), kind.to_owned())),
            );
            self.facts.extend(outcome.seen.into_iter().map(Fact::Listed));
        }
    }

    pub(super) fn objects(
        &mut self,
        hint: &PathHint<'_>,
        is_loose: bool,
        text: &mut dyn BufRead,
    ) -> io::Result<Outcome> {
        let mut outcome =
            Outcome { listing: Listing::default(), seen: BTreeSet::new(), objects: 0, others: 0 };
        let (first_fact, origin, limits) = (self.facts.len(), self.origin, self.limits);
        // A list's own kind may come after its items.
        let (mut kindless, mut position) = (Vec::new(), 0);
        let managed_fields = match hint.resource {
            "events" if !self.selection.whole_objects => ManagedFields::Nothing,
            "pods" | "replicasets" if !self.selection.whole_objects => ManagedFields::Outline,
            _ => ManagedFields::Whole,
        };
        let listing = read_items(&origin.path, text, &limits, managed_fields, &mut |document| {
            let root = document.root();
            let (api_version, kind) =
                (root.get("apiVersion").text().into_owned(), root.get("kind").text().into_owned());
            if !root.at("metadata.name").exists() {
                self.nameless(document, &mut outcome);
            } else if api_version.is_empty() || kind.is_empty() {
                kindless.push((position, document));
            } else {
                self.keep(Object::new(&api_version, &kind, document), is_loose, &mut outcome);
            }
            position += 1;
        });
        // After a failed read, what came before it is still kept.
        outcome.listing = listing.as_ref().map_or_else(|_| Listing::default(), Listing::clone);

        let lists = std::mem::take(&mut outcome.listing.lists);
        for (position, document) in kindless {
            let list = lists.get(lists.partition_point(|list| list.items <= position));
            let declared =
                list.and_then(|list| Some((list.api_version.as_str(), item_kind(&list.kind)?)));
            match declared.or(hint.implied.map(|implied| (implied.api_version, implied.kind))) {
                Some((api_version, kind)) => {
                    self.keep(Object::new(api_version, kind, document), is_loose, &mut outcome)
                }
                None => outcome.others += 1,
            }
        }
        for fact in &mut self.facts[first_fact..] {
            if let Fact::Object(copy) = fact {
                copy.from_list = outcome.is_list();
            }
        }
        let kinds = outcome.seen.iter().map(|seen| (&seen.group, &seen.kind)).dedup();
        self.facts.extend(kinds.map(|(group, kind)| Fact::Kind(group.clone(), kind.clone())));
        if !outcome.seen.is_empty() {
            self.facts.push(Fact::ClusterData);
        }
        listing.map(|_| outcome)
    }

    /// `opm render` prints a catalog as blobs that have a schema instead of a kind.
    fn nameless(&mut self, document: Document, outcome: &mut Outcome) {
        let field = |key| document.root().get(key).text().into_owned();
        let (schema, package, name) = (field("schema"), field("package"), field("name"));
        if !schema.starts_with("olm.") {
            outcome.others += 1;
            return;
        }
        if outcome.objects == 0 {
            self.facts.push(Fact::Listed(Scope::new(
                Record::GROUP,
                Record::CatalogEntry.name(),
                "",
            )));
        }
        outcome.objects += 1;
        self.record(
            Record::CatalogEntry,
            "",
            &name,
            &format!("{schema} {package} {}", self.origin.path),
            document,
        );
    }

    pub(super) fn keep(&mut self, object: Object, is_loose: bool, outcome: &mut Outcome) {
        outcome.objects += 1;
        if is_loose && is_manifest(&object) {
            return self.facts.push(Fact::Manifest(object));
        }
        let is_last = |seen: &Scope| {
            (&*seen.kind, &*seen.namespace, &*seen.group)
                == (object.kind(), object.namespace(), object.group())
        };
        if !outcome.seen.last().is_some_and(is_last) {
            outcome.seen.insert(Scope::new(object.group(), object.kind(), object.namespace()));
        }
        self.note_identity(&object);
        if self.selection.includes(&object) {
            let object = if object.is_copied_csv() && !self.selection.whole_objects {
                stub(&object)
            } else {
                object
            };
            self.facts.push(Fact::Object(ObjectCopy::of(object)));
        }
    }

    /// What an object says of which cluster it is from.
    fn note_identity(&mut self, object: &Object) {
        let uid = || object.get("metadata.uid").text().into_owned();
        if object.is(Kind::CLUSTER_VERSION) {
            self.cluster_id(&object.get("spec.clusterID").text(), Fact::ClusterId);
        } else if object.is(Kind::NODE) {
            let is_master = object.has_role("master");
            self.facts.push(Fact::Node { name: object.name().to_owned(), uid: uid(), is_master });
        } else if object.is(Kind::NAMESPACE) && object.name() == "kube-system" {
            self.cluster_id(&uid(), Fact::SystemUid);
        } else if object.is(Kind::NAMESPACE) || object.is(Kind::CLUSTER_OPERATOR) {
            self.facts.push(Fact::Lasting(object.reference().to_string(), uid()));
        }
    }
}

/// OLM copies a CSV into every namespace, at some 100 KB each. What makes it a copy, and of what, is enough.
fn stub(csv: &Object) -> Object {
    let is_kept = |path: &[&str]| match *path {
        ["metadata", "managedFields", ..] => false,
        ["metadata", "annotations", key] => key.starts_with("olm."),
        ["apiVersion" | "kind" | "spec" | "status"] | ["metadata", ..] => true,
        ["spec", "version" | "displayName" | "replaces"]
        | ["status", "phase" | "reason" | "message"] => true,
        _ => false,
    };
    Object::new(csv.api_version(), csv.kind(), csv.root().detach_where(&is_kept))
}

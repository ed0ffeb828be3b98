//! Every text of a diagnosis that can hold the cluster's words, for the redactor to visit.

use super::inventory::{Inventory, Row};
use super::remedy::{Advice, Placeholder, Step, Verify};
use super::scope::Covered;
use super::timeline::Row as Moment;
use super::{
    ClusterFacts, Damage, Diagnosis, Episode, Evidence, Finding, ReadFacts, Reference, Related,
    Remedy, Unchecked, UpdateAdvice, UpdateReason, Window,
};
use crate::cluster::{ObjectRef, Unread};
use crate::model::history::ChangeRecord;
use crate::text::{Texts, texts_of};

texts_of!(Diagnosis {
    findings,
    earlier,
    window,
    update,
    cluster,
    first_because,
    set_aside,
    reservation,
    unchecked,
    warnings,
    covered,
    read,
} except { fine, rules_left_out, checks, links });
texts_of!(ClusterFacts { id, activity, version, platform } except { gathered_at, gathered_at_inferred, nodes });
texts_of!(Finding {
    title,
    summary,
    remedy,
    collect,
    inspect,
    subjects,
    evidence,
    changes,
    references,
    effects,
    related,
} except { id, rule, severity, confidence, since, until, subjects_total, link, is_felt, is_generic, tense });
texts_of!(Episode { finding } except { during_install });
texts_of!(Window { notes } except { period });
texts_of!(ChangeRecord { object, by, user, what, differences, file } except { time, kind, actor, line });
texts_of!(Remedy { text, steps, warning, verify, site_advice } except { tested_on });
texts_of!(Advice { text } except { internal });
texts_of!(Step { command, note, fill } except { destructive });
texts_of!(Placeholder { with } except { word });
texts_of!(Verify { command, expect } except { within_seconds });
texts_of!(Related { title, subject } except { id, because });
texts_of!(Reference { title, url } except { internal, search });
texts_of!(ObjectRef { namespace, name } except { group, kind });
texts_of!(Unchecked { needs, collect_with } except { rule });
texts_of!(ReadFacts { unread } except { files, objects, log_bytes, layouts });
texts_of!(Unread { folder } except { files });
texts_of!(Covered { named } except { platform_namespaces, application_namespaces, all_namespaces });
texts_of!(Damage { file, message });
texts_of!(UpdateAdvice { reasons, doubt, notes } except { to, verdict });
texts_of!(UpdateReason { finding } except { verdict });
texts_of!(Inventory { rows } except { title, columns, is_collected });
texts_of!(Row { state, cells, message } except { health });
texts_of!(Moment { namespace, subject, text, file, others } except { time, until, count, lane, is_trouble, line, likeness });

impl Texts for Evidence {
    fn each_text(&mut self, visit: &mut dyn FnMut(&mut String)) {
        let Evidence { file, excerpt, about, mark, before, after, line: _, is_only_a_name: _ } =
            self;
        let unchanged = excerpt.clone();
        [file, &mut *excerpt, about].into_iter().chain(before).chain(after).for_each(&mut *visit);
        if *excerpt == unchanged {
            return;
        }
        // The deciding words have moved, and may have changed too.
        let mut marked = mark.take().and_then(|mark| unchanged.get(mark)).map(str::to_owned);
        marked.each_text(visit);
        *mark = marked
            .and_then(|marked| excerpt.find(&marked).map(|start| start..start + marked.len()));
    }
}

//! Runs rules over a cluster.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::expression::{Expression, Halt, Memo, Scope, Value, World};
use super::{Gap, Mistake, Rule};
use crate::cluster::{Cluster, Kind, Object};

/// What `for` takes besides kinds: the cluster once, every object, or every object that a CRD defines.
pub(super) const SELECTIONS: [&str; 3] = ["cluster", "any", "custom"];

#[derive(Default)]
pub(crate) struct Run<'a> {
    pub matches: Vec<Scope<'a>>,
    /// How many objects were looked at.
    pub examined: usize,
    pub gaps: BTreeSet<Gap>,
    /// The first mistake met, with the object that showed it.
    pub error: Option<Mistake>,
}

/// How the rule's clauses ended for one candidate.
pub(crate) enum Ending<'a> {
    Fires,
    /// A `when` clause was false, or an `unless` clause true.
    Stopped(&'a Expression),
    /// The `each` list was empty.
    Empty,
    Halted(Halt),
}

impl Rule {
    pub(crate) fn run<'a>(&'a self, world: World<'a>) -> Run<'a> {
        self.run_with(world, &Rc::default())
    }

    pub(crate) fn run_with<'a>(&'a self, world: World<'a>, memo: &Rc<Memo<'a>>) -> Run<'a> {
        let mut run = self.start(world.model);
        self.advance(&mut run, world, &self.candidates(world.model), memo);
        run
    }

    /// Runs rules that have the same `for`. They take turns at a few objects, which so stay in the processor's cache.
    pub(crate) fn run_together<'a>(rules: &[&'a Self], world: World<'a>) -> Vec<Run<'a>> {
        const OBJECTS_AT_A_TIME: usize = 32;
        let mut runs: Vec<_> =
            rules.iter().map(|rule| (rule.start(world.model), Rc::default())).collect();
        let candidates = rules.first().map(|rule| rule.candidates(world.model)).unwrap_or_default();
        for objects in candidates.chunks(OBJECTS_AT_A_TIME) {
            for (rule, (run, memo)) in rules.iter().zip(&mut runs) {
                rule.advance(run, world, objects, memo);
            }
        }
        runs.into_iter().map(|(run, _)| run).collect()
    }

    fn start<'a>(&self, cluster: &Cluster) -> Run<'a> {
        Run { gaps: self.uncollected_kinds(cluster).collect(), ..Run::default() }
    }

    fn advance<'a>(
        &'a self,
        run: &mut Run<'a>,
        world: World<'a>,
        objects: &[Value<'a>],
        memo: &Rc<Memo<'a>>,
    ) {
        for object in objects {
            run.examined += 1;
            self.examine(world, object, memo, |ending, scope| match ending {
                Ending::Fires => run.matches.push(scope),
                Ending::Stopped(_) | Ending::Empty => {}
                Ending::Halted(Halt::Gap(gap)) if run.gaps.contains(&*gap) => {}
                Ending::Halted(Halt::Gap(gap)) => drop(run.gaps.insert((*gap).clone())),
                Ending::Halted(Halt::Error(mistake)) => {
                    run.error.get_or_insert_with(|| mistake.on(object));
                }
            });
        }
    }

    pub(crate) fn candidates<'a>(&self, cluster: &'a Cluster) -> Vec<Value<'a>> {
        let is_wanted = |object: &&Object| !object.is_copied_csv();
        let select = |selection: &String| -> Vec<Value> {
            match selection.as_str() {
                "cluster" => vec![Value::Missing],
                "any" => cluster.all_but_events().filter(is_wanted).map(Value::Object).collect(),
                "custom" => {
                    cluster.custom_resources().filter(is_wanted).map(Value::Object).collect()
                }
                "Event" => cluster.events().map(Value::from).collect(),
                kind => Kind::parse(kind)
                    .iter()
                    .flat_map(|&kind| cluster.of_kind(kind))
                    .filter(is_wanted)
                    .map(Value::Object)
                    .collect(),
            }
        };
        self.kinds.iter().flat_map(select).collect()
    }

    /// Tests one object, or each item of its `each` list.
    pub(crate) fn examine<'a>(
        &'a self,
        world: World<'a>,
        object: &Value<'a>,
        memo: &Rc<Memo<'a>>,
        mut report: impl FnMut(Ending<'a>, Scope<'a>),
    ) {
        let scope = |item| Scope::new(world, self, object.clone(), item, memo.clone());
        let outer = scope(Value::Missing);
        let Some(each) = &self.each else { return report(self.decide(&outer), outer) };
        match each.evaluate(&outer).and_then(|list| Ok(list.checked_items()?)) {
            Ok(items) if items.is_empty() => report(Ending::Empty, outer),
            Ok(items) => {
                items
                    .iter()
                    .cloned()
                    .map(scope)
                    .for_each(|scope| report(self.decide(&scope), scope));
            }
            Err(halt) => report(Ending::Halted(halt), outer),
        }
    }

    fn decide<'a>(&'a self, scope: &Scope<'a>) -> Ending<'a> {
        let mut gap = None;
        for clause in &self.when {
            match clause.holds(scope) {
                Ok(true) => {}
                Ok(false) => return Ending::Stopped(clause),
                // A later clause may still clear the rule.
                Err(halt @ Halt::Gap(_)) => gap = gap.or(Some(halt)),
                Err(error) => return Ending::Halted(error),
            }
        }
        for exception in &self.unless {
            match exception.holds(scope) {
                Ok(true) => return Ending::Stopped(exception),
                Ok(false) | Err(Halt::Gap(_)) => {}
                Err(error) => return Ending::Halted(error),
            }
        }
        gap.map_or(Ending::Fires, Ending::Halted)
    }

    /// The kinds of `for` that the cluster may have but the bundle does not show.
    pub(crate) fn uncollected_kinds(&self, cluster: &Cluster) -> impl Iterator<Item = Gap> {
        let kinds = self.kinds.iter().filter_map(|kind| Kind::parse(kind));
        kinds
            .filter(|&kind| {
                cluster.of_kind(kind).is_empty()
                    && !cluster.coverage.knows(kind.group, kind.name)
                    && cluster.may_serve(kind)
            })
            .map(|kind| Gap::objects(cluster, kind, ""))
    }
}

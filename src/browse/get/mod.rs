//! `get`, for any kind.
//!
//! A [`Request`] names kinds and objects, narrows them by selectors, and says in which [`Output`]
//! to print them. The tables take their columns from `columns`.

pub(super) mod columns;
mod output;

use std::cmp::Ordering;

use anyhow::{Error, Result};
use itertools::Itertools;

use super::lookup::{Place, Target};
use super::query::{Path, Selector, Tree};
use super::resource::Resource;
use super::{Bundle, Screen};
use crate::cluster::{Cluster, Event, Kind, Object};
use crate::model::Quantity;
use crate::order::Order;
pub(super) use output::Shape;
pub(crate) use output::{Output, Style};

pub(crate) struct Request<'a> {
    /// `TYPE[,TYPE] [NAME]...` or `TYPE/NAME...`.
    pub words: &'a [String],
    /// `None` for all.
    pub namespace: Option<&'a str>,
    pub selectors: Vec<Selector>,
    pub sort_by: Option<Path>,
    pub show_kind: bool,
    /// What was not collected is an error even so.
    pub ignore_not_found: bool,
    /// Say where the objects stand in the bundle.
    pub with_files: bool,
    pub style: Style,
}

pub(crate) fn run(bundle: &Bundle, request: &Request, screen: &mut Screen) -> Result<()> {
    let targets = Target::parse_all(request.words)?;
    let known: Option<Vec<Resource>> =
        targets.iter().map(|target| Resource::well_known(target.kind)).collect();
    let cluster = match &known {
        Some(resources) => {
            let mut kinds = resources.iter().map(Resource::kind).collect_vec();
            if request.style.is_table() && !kinds.iter().all(|&kind| columns::are_built_in(kind)) {
                kinds.push(Kind::CRD);
            }
            bundle.read_kinds(&kinds, request.namespace)?
        }
        None => bundle.read_objects()?,
    };
    screen.warn(&cluster.warnings)?;
    let mut found = find(&cluster, &targets, request).map_err(|error| {
        // Only the whole bundle can tell what was meant instead.
        let hinted = known.is_some().then(|| bundle.read_objects().ok()).flatten();
        hinted.and_then(|whole| find(&whole, &targets, request).err()).unwrap_or(error)
    })?;
    let is_one = matches!(targets[..], [Target { name: Some(_), .. }]) && found.objects.len() == 1;
    let shape = Shape {
        is_one,
        with_namespace: request.namespace.is_none(),
        with_kind: request.show_kind || found.kinds > 1,
    };
    if !(request.ignore_not_found && found.objects.is_empty()) {
        screen.print(request.style.render(&found.objects, shape, &cluster)?)?;
    }
    if request.style.is_table() && !found.objects.is_empty() {
        screen.note_inferred_clock(&cluster)?;
    }
    if request.with_files {
        sources(&found.objects).iter().try_for_each(|source| screen.note(source))?;
    }
    found.remarks.iter().try_for_each(|remark| screen.note(remark))?;
    let last = found.missing.pop();
    found.missing.iter().try_for_each(|error| screen.note(format_args!("mgtriage: {error}")))?;
    last.map_or(Ok(()), Err)
}

fn sources(objects: &[&Object]) -> Vec<String> {
    const SHOWN: usize = 5;
    let source = |object: &&Object| {
        format!(
            "{} is at {}:{}",
            object.reference(),
            object.document().file(),
            object.root().line()
        )
    };
    let more =
        (objects.len() > SHOWN).then(|| "Get any other by its name to see its file.".to_owned());
    objects.iter().take(SHOWN).map(source).chain(more).collect()
}

struct Found<'a> {
    objects: Vec<&'a Object>,
    /// How many kinds were asked for.
    kinds: usize,
    remarks: Vec<String>,
    /// Names that found nothing, among others that did.
    missing: Vec<Error>,
}

fn find<'a>(cluster: &'a Cluster, targets: &[Target], request: &Request<'a>) -> Result<Found<'a>> {
    let (mut objects, mut kinds, mut listed) = (Vec::new(), Vec::new(), Vec::new());
    let (mut doubts, mut missing) = (Vec::new(), Vec::new());
    for target in targets {
        for place in target.places(cluster, request.namespace)? {
            let mut found = place.objects(target.name).unwrap_or_else(|error| {
                let is_ignored = request.ignore_not_found && place.is_complete();
                missing.extend((!is_ignored).then_some(error));
                Vec::new()
            });
            let is_absent = found.is_empty() && !place.is_complete() && !place.is_partly_listed();
            doubts.extend(request.selectors.iter().filter_map(|selector| selector.doubt(&found)));
            found.retain(|object| request.selectors.iter().all(|selector| selector.takes(object)));
            sort(&mut found, request.sort_by.as_ref());
            doubts.extend(request.sort_by.as_ref().and_then(|path| unsorted_remark(&found, path)));
            objects.append(&mut found);
            kinds.push(place.resource.name());
            listed.extend(target.name.is_none().then_some((place, is_absent)));
        }
    }
    if objects.is_empty() && !missing.is_empty() {
        return Err(missing.swap_remove(0));
    }
    if let Some((place, _)) =
        listed.first().filter(|_| listed.iter().all(|&(_, is_absent)| is_absent))
    {
        return Err(place.not_collected());
    }
    let partial =
        listed.iter().map(|(place, _)| place).filter(|place| !place.is_complete()).collect_vec();
    let is_remarked = objects.is_empty() && !request.ignore_not_found;
    let remarks = [is_remarked.then(|| none_found(&listed)), partial_remark(&partial)];
    Ok(Found {
        objects,
        kinds: kinds.iter().unique().count(),
        remarks: remarks.into_iter().flatten().chain(doubts).collect(),
        missing,
    })
}

fn none_found(listed: &[(Place, bool)]) -> String {
    format!(
        "No resources found{}.",
        listed.first().map(|(place, _)| place.within()).unwrap_or_default()
    )
}

fn unsorted_remark(objects: &[&Object], path: &Path) -> Option<String> {
    let has_it = |object: &&Object| path.find(object.root()).iter().any(|value| value.exists());
    let first = objects.first().filter(|_| !objects.iter().any(has_it))?;
    Some(format!("Not sorted: no {} has the field that --sort-by names.", first.kind()))
}

fn partial_remark(partial: &[&Place]) -> Option<String> {
    let names = partial.iter().map(|place| place.resource.name()).collect_vec();
    let names = if names.len() > 3 {
        format!("{} and {} other kinds", names[0], names.len() - 1)
    } else {
        names.join(", ")
    };
    Some(format!(
        "The cluster may have more: {names} were not collected in full{}.",
        partial.first()?.within()
    ))
}

/// Events come oldest first unless told otherwise; all else stays by namespace and name.
fn sort(objects: &mut [&Object], by: Option<&Path>) {
    let Some(path) = by else {
        return objects.order_by_cached_key(|object| Event::of(object).and_then(Event::last_seen));
    };
    let key = |object: &Object| {
        let value = path.find(object.root()).into_iter().find(|value| value.exists());
        value.map(|value| {
            (
                value.as_f64().or_else(|| Quantity::parse(&value.text()).map(Quantity::as_f64)),
                value.printed(),
            )
        })
    };
    let mut keyed = objects.iter().map(|&object| (key(object), object)).collect_vec();
    let all_numbers =
        keyed.iter().filter_map(|(key, _)| key.as_ref()).all(|(number, _)| number.is_some());
    keyed.order_by(|(a, _), (b, _)| match (a, b) {
        (Some((Some(a), _)), Some((Some(b), _))) if all_numbers => a.total_cmp(b),
        (Some((_, a)), Some((_, b))) => natural_order(a, b),
        _ => a.is_some().cmp(&b.is_some()),
    });
    objects.iter_mut().zip(keyed).for_each(|(place, (_, object))| *place = object);
}

/// Runs of digits compare as numbers, so `installer-9` comes before `installer-10`.
fn natural_order(a: &str, b: &str) -> Ordering {
    fn runs(text: &str) -> impl Iterator<Item = (u8, usize, &[u8])> {
        let runs = text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
        runs.map(|run| (if run[0].is_ascii_digit() { b'0' } else { run[0] }, run.len(), run))
    }
    runs(a).cmp(runs(b))
}

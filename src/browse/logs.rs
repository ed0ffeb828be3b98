//! `logs`: a container's log, its rotated files joined.

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use regex::bytes::Regex;

use super::log_files::{Filter, LogFiles};
use super::lookup::Target;
use super::{Bundle, Screen, Selector};
use crate::cluster::{Cluster, Kind, Object};
use crate::layout::LogSource;
use crate::logs::Level;
use crate::model::Model;
use crate::model::history::{Period, Times};
use crate::order::Ordered;
use crate::text::{counted, suggestion};

/// Which lines to show, as the user put it.
pub(crate) struct Lines {
    pub times: Times,
    pub levels: Vec<Level>,
    pub pattern: Option<Regex>,
    pub tail: Option<usize>,
}

impl Lines {
    pub(super) fn filter(&self, cluster: &Cluster) -> Result<Filter<'_>> {
        let period = Period::new(self.times, cluster.now())?;
        Ok(Filter { period, levels: &self.levels, pattern: self.pattern.as_ref(), tail: self.tail })
    }
}

pub(crate) struct Request<'a> {
    /// `POD` or `TYPE/NAME`; without it, every pod that `selector` takes.
    pub target: Option<&'a str>,
    pub selector: Selector,
    pub namespace: &'a str,
    pub container: Option<&'a str>,
    pub all_containers: bool,
    pub previous: bool,
    pub lines: Lines,
}

pub(crate) fn run(bundle: &Bundle, request: &Request, screen: &mut Screen) -> Result<()> {
    let cluster = match request.target {
        Some(target) if target.contains('/') => bundle.read_objects()?,
        _ => bundle.read_kinds(&[Kind::POD], Some(request.namespace))?,
    };
    let pods = pod_names(&cluster, request, screen)?;
    let mut logs = LogFiles::read(
        bundle,
        &|source| matches!(source, LogSource::Container { namespace, pod, .. } if namespace == request.namespace && pods.contains(&&**pod)),
        screen,
    )?;
    let filter = request.lines.filter(&cluster)?;
    let several = pods.len() > 1 || request.all_containers;
    for name in pods {
        let pod = cluster.get(Kind::POD, request.namespace, name);
        let files = logs
            .sources()
            .into_iter()
            .filter(|source| parts(source).is_some_and(|(pod, _)| pod == name))
            .collect_vec();
        if pod.is_none() && files.is_empty() {
            Target { kind: "pods", name: Some(name) }
                .objects(&*bundle.read_objects()?, Some(request.namespace))?;
        }
        for container in containers(pod, &files, request, screen)? {
            let run = files_of_run(&files, pod, &container, request.previous);
            let which = format!(
                "{} log of {name}/{container}",
                if request.previous { "previous" } else { "current" }
            );
            let is_empty = run.iter().all(|source| logs.is_empty(source));
            let prefix = if several { format!("[pod/{name}/{container}] ") } else { String::new() };
            if is_empty && request.previous && restarts(pod, &container) == Some(0) {
                screen.note(format_args!("There is no {which}: it has not restarted."))?;
            } else if run.is_empty() {
                let remark = format!(
                    "the {which} was not collected; ask for `oc adm inspect ns/{}`",
                    request.namespace
                );
                ensure!(several, remark);
                screen.note(format_args!("warning: {remark}"))?;
            } else if is_empty {
                screen.note(format_args!("The {which} is empty."))?;
            } else {
                let printed = logs.print(&run, &filter, &mut |_, _| true, &prefix, screen)?;
                if printed.count == 0 {
                    screen.note(format_args!("No line of the {which} matches."))?;
                }
                let span = printed.spans.values().find_map(|span| span.shortfall(filter.period));
                let Some(shortfall) = span else { continue };
                let other_run = files_of_run(&files, pod, &container, !request.previous);
                let elsewhere = elsewhere(logs.count(&other_run, &filter)?, request.previous);
                screen.note(format_args!("The {which} {shortfall}. {elsewhere}"))?;
            }
        }
    }
    Ok(())
}

/// Where else to look, given how many lines of the container's other log match.
fn elsewhere(matches: usize, shows_previous: bool) -> String {
    match (counted(matches, "matching line"), shows_previous) {
        _ if matches == 0 => {
            "`mgtriage timeline` shows what other sources have for that time.".into()
        }
        (lines, true) => format!("The current log has {lines}: leave out --previous."),
        (lines, false) => format!("The previous log has {lines}: add --previous."),
    }
}

fn pod_names<'a>(
    cluster: &'a Cluster,
    request: &Request<'a>,
    screen: &mut Screen,
) -> Result<Vec<&'a str>> {
    let Some(word) = request.target else {
        let pods = Target { kind: "pods", name: None }.objects(cluster, Some(request.namespace))?;
        let names = pods
            .into_iter()
            .filter(|pod| request.selector.takes(pod))
            .map(Object::name)
            .collect_vec();
        ensure!(!names.is_empty(), "no pod in namespace {} has those labels", request.namespace);
        return Ok(names);
    };
    // A pod's log can be in a bundle that lacks the pod.
    let Ok(target) = Target::parse(word) else { return Ok(vec![word]) };
    let owners = target.objects(cluster, Some(request.namespace))?;
    let model = Model::new(cluster);
    let pods = owners.into_iter().flat_map(|owner| model.pods_of(owner));
    let pods = pods.filter_map(|pod| cluster.at(pod.position())).collect_vec();
    let chosen = pods.iter().min_by_key(|pod| (pod.is_finished(), pod.is_ready()));
    let chosen = chosen.with_context(|| format!("the bundle has no pod of {word}"))?.name();
    if pods.len() > 1 {
        screen.note(format_args!("Found {} pods, using pod/{chosen}", pods.len()))?;
    }
    Ok(vec![chosen])
}

/// The pod and the container.
fn parts(source: &LogSource) -> Option<(&str, &str)> {
    if let LogSource::Container { pod, container, .. } = source {
        Some((pod, container))
    } else {
        None
    }
}

fn containers(
    pod: Option<&Object>,
    files: &[LogSource],
    request: &Request,
    screen: &mut Screen,
) -> Result<Vec<String>> {
    let declared = |list: &'static str| {
        pod.into_iter()
            .flat_map(move |pod| pod.get(list).items())
            .map(|container| container.get("name").text().into_owned())
    };
    let logged = files.iter().filter_map(parts).map(|(_, container)| container.to_owned());
    let all = declared("spec.initContainers")
        .chain(declared("spec.containers"))
        .chain(logged)
        .unique()
        .collect_vec();
    if let Some(wanted) = request.container {
        ensure!(
            all.iter().any(|name| name == wanted),
            "the pod has no container `{wanted}`, only {}{}",
            all.join(", "),
            suggestion(wanted, &all)
        );
        return Ok(vec![wanted.to_owned()]);
    }
    if request.all_containers || all.len() == 1 {
        return Ok(all);
    }
    let preferred = pod
        .map(|pod| pod.annotation("kubectl.kubernetes.io/default-container").text().into_owned());
    let chosen = preferred
        .filter(|name| all.contains(name))
        .or_else(|| declared("spec.containers").chain(all.clone()).next());
    let chosen = chosen.context("the pod has no containers")?;
    screen.note(format_args!("Defaulted container \"{chosen}\" out of: {}", all.join(", ")))?;
    Ok(vec![chosen])
}

fn restarts(pod: Option<&Object>, container: &str) -> Option<i64> {
    let mut statuses = pod?
        .get("status.containerStatuses")
        .items()
        .chain(pod?.get("status.initContainerStatuses").items());
    statuses.find(|status| status.get("name").is(container))?.get("restartCount").as_i64()
}

/// The files of a container's current run, or of those before it, oldest first.
fn files_of_run(
    files: &[LogSource],
    pod: Option<&Object>,
    wanted: &str,
    wants_previous: bool,
) -> Vec<LogSource> {
    let keyed = files.iter().filter_map(|source| {
        let LogSource::Container { container, previous, rotated, .. } = source else { return None };
        // A rotated file is named `<restart count>.log.<time>`.
        let run = rotated.as_ref().and_then(|name| name.split('.').next()?.parse::<i64>().ok());
        let is_previous =
            run.zip(restarts(pod, wanted)).map_or(*previous, |(run, restarts)| run < restarts);
        (container == wanted && is_previous == wants_previous)
            .then_some(((rotated.is_none(), run, rotated), source))
    });
    keyed.ordered().map(|(_, source)| source.clone()).collect()
}

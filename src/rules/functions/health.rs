//! Conditions, readiness, events and alerts.

use super::{Call, Function, function};
use crate::cluster::{Event, Kind, Object, Record};
use crate::model::Model;
use crate::order::Order;
use crate::rules::expression::{Outcome, Value};

pub(super) const FUNCTIONS: &[Function] = &[
    function("condition(object, type)", |call| {
        call.of_object(|object| Value::node(object, object.condition(&call.text(1))))
    }),
    function("isTrue(object, type)", |call| Ok(has_status(call, "True").into())),
    function("isFalse(object, type)", |call| Ok(has_status(call, "False").into())),
    function("failing(object)", |call| {
        call.of_object(|object| {
            object
                .failing_conditions()
                .into_iter()
                .map(|node| Value::Node(object, node))
                .collect::<Value>()
        })
    }),
    function("ready(object)", |call| {
        Ok(call.value(0).object().is_some_and(Object::is_ready).into())
    }),
    function("finished(pod)", |call| {
        Ok(call.value(0).object().is_some_and(Object::is_finished).into())
    }),
    function("replicas(workload)", |call| {
        call.of_object(|object| {
            object.replicas().map(|(ready, wanted)| {
                Value::map([("ready", ready.into()), ("wanted", wanted.into())])
            })
        })
    }),
    function("containers(pod)", |call| {
        call.of_object(|pod| {
            let statuses = pod.container_statuses();
            statuses.map(|status| Value::Node(pod, status)).collect::<Value>()
        })
    }),
    function("events(objects, duration?)", |call| {
        events(call, |object| call.model().events_of(object))
    }),
    function("warnings(objects, duration?)", |call| {
        events(call, |object| call.model().warnings_of(object))
    }),
    function("recentWarnings(duration)", recent_warnings),
    function("alerts(names?)", alerts),
    function("about(signal)", |call| call.of_object(|signal| about(call.model(), signal))),
    function("repeats(event)", |call| call.of_object(|event| Event::of(event).map(Event::count))),
];

fn has_status(call: &Call, status: &str) -> bool {
    call.value(0)
        .object()
        .is_some_and(|object| object.condition(&call.text(1)).get("status").is(status))
}

fn events<'a, I: Iterator<Item = Event<'a>>>(
    call: &Call<'a, '_>,
    about: impl Fn(&'a Object) -> I,
) -> Outcome<'a> {
    let objects = call.objects(0);
    let mut found = Vec::new();
    for event in objects.iter().copied().flat_map(about) {
        if call.is_recent(1, event.last_seen())? {
            found.push(event);
        }
    }
    found.order_by_cached_key(|event| std::cmp::Reverse(event.last_seen()));
    match objects.first().map(|object| object.namespace()) {
        None => Ok(Value::Missing),
        // Events about cluster-scoped objects land in `default`.
        Some("") => call.found(found.into_iter().collect(), Kind::EVENT, "default"),
        Some(namespace) => call.found(found.into_iter().collect(), Kind::EVENT, namespace),
    }
}

fn recent_warnings<'a>(call: &Call<'a, '_>) -> Outcome<'a> {
    let (model, seconds) = (call.model(), call.seconds(0)?);
    if model.events().next().is_none() {
        return call.found(Value::Missing, Kind::EVENT, "");
    }
    let is_recent =
        |time: Option<_>| time.and_then(|time| model.age(time)).is_some_and(|age| age <= seconds);
    Ok(model
        .warning_events()
        .take_while(|&(time, _)| is_recent(time))
        .map(|(_, event)| event)
        .collect())
}

fn alerts<'a>(call: &Call<'a, '_>) -> Outcome<'a> {
    let names: Vec<_> = call.value(0).flattened().iter().filter_map(Value::text).collect();
    let wanted = |alert: &&Object| {
        (call.count == 0 || names.iter().any(|name| name == alert.name()))
            && alert.get("state").is("firing")
    };
    let kind = Record::Alert.kind();
    call.found(call.model().of_kind(kind).iter().filter(wanted).collect(), kind, "")
}

/// The object that an event is about, or that an alert's labels name.
fn about<'a>(model: &'a Model<'a>, signal: &'a Object) -> Option<&'a Object> {
    // `pod` and `service` come last, because they often name only the exporter that was scraped.
    const LABELS: [(&str, &str); 18] = [
        ("deployment", "Deployment"),
        ("daemonset", "DaemonSet"),
        ("statefulset", "StatefulSet"),
        ("job_name", "Job"),
        ("persistentvolumeclaim", "PersistentVolumeClaim"),
        ("poddisruptionbudget", "PodDisruptionBudget"),
        ("horizontalpodautoscaler", "HorizontalPodAutoscaler"),
        ("name", "ClusterServiceVersion"),
        ("name", "CatalogSource"),
        ("name", "Machine"),
        ("name", "APIService"),
        ("name", "ClusterOperator"),
        ("name", "IngressController"),
        ("exported_node", "Node"),
        ("node", "Node"),
        ("instance", "Node"),
        ("pod", "Pod"),
        ("service", "Service"),
    ];
    if let Some(event) = Event::of(signal) {
        return model.resolve(event.regarding(), signal.namespace());
    }
    let labels = signal.get("labels");
    let namespaces =
        [labels.get("exported_namespace").text(), labels.get("namespace").text(), "".into()];
    LABELS.iter().find_map(|&(label, kind)| {
        let (kind, name) = (Kind::parse(kind)?, labels.get(label).text());
        namespaces.iter().find_map(|namespace| model.get(kind, namespace, &name))
    })
}

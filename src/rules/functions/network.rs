//! Failures, calls and the way that traffic takes.

use itertools::Itertools;

use super::{Call, Function, function};
use crate::cluster::{Object, ObjectRef};
use crate::model::Model;
use crate::model::failure::{Access, Failure, Target, volume_at};
use crate::model::network::{
    Check, CheckOutcome, FailedCall, Fault, FaultKind, FieldId, Persistence, Problem, Setting,
};
use crate::order::Ordered;
use crate::rules::Mistake;
use crate::rules::expression::{Halt, Line, Outcome, Value};

pub(super) const FUNCTIONS: &[Function] = &[
    function("failure(text)", |call| {
        call.of_text(|text| Failure::read(text).as_ref().map(failure))
    }),
    function("failedCalls(pod)", |call| {
        let model = call.model();
        call.of_object(|pod| {
            model.failed_calls(pod).iter().map(|it| failed_call(model, it)).collect::<Value>()
        })
    }),
    function("networkProblems(faults)", problems),
    function("trafficChecks(object)", |call| {
        let model = call.model();
        call.of_object(|object| {
            model.traffic_checks(object).iter().map(|it| check(model, it)).collect::<Value>()
        })
    }),
    function("endpointsOf(service)", |call| {
        let endpoint = |(pod, ports): (_, Vec<u16>)| {
            Value::map([
                ("pod", Value::Object(pod)),
                ("ports", ports.into_iter().map(i64::from).collect()),
            ])
        };
        call.of_object(|service| {
            call.model().endpoints_of(service).into_iter().map(endpoint).collect::<Value>()
        })
    }),
    function("grantOf(text)", |call| {
        let access = Access::read(&call.text(0));
        let grant = access.and_then(|access| call.model().grant_of(&access));
        Ok(grant.map(|(role, rule)| Value::node(role, rule)).into())
    }),
    function("volumeAt(pod, path)", |call| {
        call.of_object(|pod| volume_at(pod, &call.text(1)).map(|volume| Value::node(pod, volume)))
    }),
];

fn problems<'a>(call: &Call<'a, '_>) -> Outcome<'a> {
    let kind = |name: &Value| {
        let name = name.to_string();
        name.parse::<FaultKind>().map_err(|_| Halt::Error(Mistake::UnknownFault(name)))
    };
    let kinds: Vec<FaultKind> = call.value(0).flattened().iter().map(kind).try_collect()?;
    let model = call.model();
    let wanted = model.network_problems().iter().filter(|it| kinds.contains(&it.fault.kind));
    Ok(wanted.map(|it| problem(model, it)).collect())
}

fn failure<'a>(failure: &Failure) -> Value<'a> {
    Value::map(failure_fields(failure))
}

fn failure_fields<'a>(failure: &Failure) -> Vec<(&'a str, Value<'a>)> {
    let mut fields = vec![
        ("kind", <&str>::from(failure.kind).into()),
        ("words", failure.words.clone().into()),
        ("isFailedCall", failure.is_failed_call().into()),
        ("isOwnTrouble", failure.is_own_trouble().into()),
        ("isHostFault", failure.is_host_fault().into()),
    ];
    match failure.target.clone() {
        Some(Target::Address(address)) => {
            fields.extend([("host", address.host.into()), ("port", port(address.port))]);
        }
        Some(Target::Path(path)) => fields.push(("path", path.into())),
        Some(Target::Port(own)) => fields.push(("port", port(Some(own)))),
        Some(Target::Object(object)) => {
            fields.extend([("resource", object.resource.into()), ("name", object.name.into())]);
        }
        Some(Target::Access(Access { user, verb, resource, group, namespace, name })) => {
            let keys = ["user", "verb", "resource", "group", "namespace", "name"];
            fields.extend(
                keys.into_iter()
                    .zip([user, verb, resource, group, namespace, name].map(Value::from)),
            );
        }
        None => {}
    }
    fields
}

fn failed_call<'a>(model: &'a Model, call: &FailedCall) -> Value<'a> {
    let pod = model.at(call.pod);
    let line = model.line_of(call).map(|(log, line, tally)| Line {
        log,
        line,
        tally,
        pattern: None,
        writer: pod,
    });
    let target = pod.and_then(|pod| model.resolve_target(pod, &call.failure));
    // These come first, so that an implied address is found before the failure's own missing one.
    let own = [
        ("line", line.into()),
        ("pod", pod.into()),
        ("address", call.address.as_ref().map(ToString::to_string).into()),
        ("target", named(model, target.as_ref())),
        ("isFatal", (call.persistence == Persistence::Fatal).into()),
        ("isOngoing", (call.persistence == Persistence::Ongoing).into()),
    ];
    let host = call.address.as_ref().map(|address| ("host", address.host.clone().into()));
    Value::map(
        own.into_iter().chain(host).chain(failure_fields(&call.failure)).unique_by(|(key, _)| *key),
    )
}

fn problem<'a>(model: &'a Model, problem: &Problem) -> Value<'a> {
    let workloads = |pods: &mut dyn Iterator<Item = usize>| {
        let workloads = pods.filter_map(|pod| model.at(pod)).map(|pod| model.workload_of(pod));
        workloads.unique_by(|workload| workload.position()).collect::<Value>()
    };
    let names = |names: &[ObjectRef]| {
        names.iter().unique().map(|it| named(model, Some(it))).collect::<Value>()
    };
    let service = problem.fault.service.as_ref().and_then(|name| model.find(name));
    let backends = service.map(|service| model.pods_of(service)).unwrap_or_default();
    let calls = problem.calls.iter().unique_by(|call| (call.pod, call.failure.kind));
    let settings = problem
        .settings
        .iter()
        .ordered_by_key(|it| it.is_in_a_file)
        .unique_by(|it| it.field)
        .collect_vec();
    let own = [
        ("calls", calls.map(|call| failed_call(model, call)).collect()),
        ("callers", workloads(&mut problem.calls.iter().map(|call| call.pod))),
        ("further", names(&problem.further)),
        ("entries", names(&problem.entries)),
        ("settings", settings.iter().map(|it| setting(model, it)).collect()),
        ("users", workloads(&mut settings.iter().map(|setting| setting.pod))),
        ("backends", workloads(&mut backends.into_iter().map(Object::position))),
        ("isConfigured", problem.is_configured().into()),
        ("hasVictim", problem.has_victim().into()),
    ];
    Value::map(fault_fields(model, &problem.fault).into_iter().chain(own))
}

fn setting<'a>(model: &'a Model, setting: &Setting) -> Value<'a> {
    let holder = model.field(setting.field).map(|(holder, _)| model.workload_of(holder));
    Value::map([
        ("field", field(model, Some(setting.field))),
        ("name", setting.name.to_string().into()),
        ("holder", holder.into()),
        ("address", setting.address().to_string().into()),
        ("host", setting.address().host.clone().into()),
    ])
}

fn fault_fields<'a>(model: &'a Model, fault: &Fault) -> [(&'a str, Value<'a>); 10] {
    [
        ("fault", <&str>::from(fault.kind).into()),
        ("culprit", named(model, Some(&fault.culprit))),
        ("peer", named(model, fault.peer.as_ref())),
        ("service", named(model, fault.service.as_ref())),
        ("port", port(fault.port)),
        ("wanted", field(model, fault.wanted)),
        ("offered", fault.offered.iter().map(|it| field(model, Some(*it))).collect()),
        ("suggestion", fault.suggestion.clone().into()),
        ("patch", fault.patch.as_ref().map(ToString::to_string).into()),
        ("isSuspicion", fault.is_suspicion.into()),
    ]
}

fn check<'a>(model: &'a Model, check: &Check) -> Value<'a> {
    let mut fields =
        vec![("claim", check.claim.into()), ("subject", named(model, Some(&check.subject)))];
    match &check.outcome {
        CheckOutcome::Well(shown_by) => {
            fields.extend([("outcome", "well".into()), ("field", field(model, *shown_by))])
        }
        CheckOutcome::NotCollected(_) => fields.push(("outcome", "not collected".into())),
        CheckOutcome::Broken(fault) => {
            fields.push(("outcome", "broken".into()));
            fields.extend(fault_fields(model, fault));
        }
    }
    Value::map(fields)
}

fn named<'a>(model: &'a Model, name: Option<&ObjectRef>) -> Value<'a> {
    let value = |name: &ObjectRef| {
        model.find(name).map_or_else(|| Value::Reference(name.clone().into()), Value::Object)
    };
    name.map(value).into()
}

fn field<'a>(model: &'a Model, field: Option<FieldId>) -> Value<'a> {
    field
        .and_then(|field| model.field(field))
        .map(|(object, node)| Value::node(object, node))
        .into()
}

fn port<'a>(number: Option<u16>) -> Value<'a> {
    number.map(i64::from).into()
}

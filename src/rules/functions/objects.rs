//! Looking objects up, and naming them.

use std::rc::Rc;

use super::{Call, Function, function, kind};
use crate::cluster::{Kind, Object, ObjectRef, certificate};
use crate::rules::Gap;
use crate::rules::expression::{Halt, Outcome, Value};

pub(super) const FUNCTIONS: &[Function] = &[
    function("list(kind, ns?)", list),
    function("get(kind, ns?, name)", |call| {
        let Some(wanted) = reference(call)? else { return Ok(Value::Missing) };
        call.found(call.model().find(&wanted).into(), wanted.qualified_kind(), wanted.namespace())
    }),
    function("ref(kind, ns?, name)", |call| {
        let named = |wanted| {
            call.model()
                .find(&wanted)
                .map_or_else(|| Value::Reference(Rc::new(wanted)), Value::Object)
        };
        Ok(reference(call)?.map(named).into())
    }),
    function("resolve(reference)", |call| {
        let Value::Node(holder, reference) = call.value(0) else { return Ok(Value::Missing) };
        Ok(call.model().resolve(*reference, holder.namespace()).into())
    }),
    function("collected(kind, ns?)", |call| {
        Ok(call
            .model()
            .is_collected(kind(&call.text(0)).map_err(Halt::Error)?, &call.text(1))
            .into())
    }),
    function("name(object)", |call| Ok(call.value(0).name().into())),
    function("ns(object)", |call| Ok(call.value(0).namespace().into())),
    function("apiGroup(object)", |call| call.of_object(Object::group)),
    function("label(object, key)", |call| {
        call.of_object(|object| Value::node(object, object.label(&call.text(1))))
    }),
    function("annotation(object, key)", |call| {
        call.of_object(|object| Value::node(object, object.annotation(&call.text(1))))
    }),
    function("cli(object)", |call| {
        Ok(call.value(0).reference().map(|object| Value::from_iter(object.oc_arguments())).into())
    }),
    function("isManaged(object)", |call| {
        Ok(call.value(0).reference().is_some_and(|object| call.model().is_managed(&object)).into())
    }),
    function("platform()", |call| Ok(call.model().platform().into())),
    function("manifest(object)", manifest),
    function("certificates(text)", |call| {
        call.of_text(|text| {
            call.model().certificates_in(text).iter().cloned().map(described).collect::<Value>()
        })
    }),
];

fn list<'a>(call: &Call<'a, '_>) -> Outcome<'a> {
    let (name, namespace) = (call.text(0), call.text(1));
    let kind = kind(&name).map_err(Halt::Error)?;
    let objects = match call.count {
        1 if kind == Kind::CSV => {
            return call.found(call.model().original_csvs().collect(), kind, "");
        }
        1 => call.model().of_kind(kind),
        _ if namespace.is_empty() => return Ok(Value::Missing),
        _ => call.model().in_namespace(kind, &namespace),
    };
    call.found(objects.iter().filter(|object| !object.is_copied_csv()).collect(), kind, &namespace)
}

fn reference(call: &Call) -> Result<Option<ObjectRef>, Halt> {
    let (kind_name, name) = (call.text(0), call.text(call.count - 1));
    let namespace = if call.count == 3 { call.text(1) } else { "".into() };
    let kind = kind(&kind_name).map_err(Halt::Error)?;
    Ok((!name.is_empty()).then(|| ObjectRef::new(kind, &namespace, &name)))
}

fn manifest<'a>(call: &Call<'a, '_>) -> Outcome<'a> {
    let manifests = &call.model().manifests;
    if manifests.is_empty() {
        return Err(Gap::release_manifests().into());
    }
    call.of_object(|live| {
        let same = |manifest: &&Object| {
            (manifest.name(), manifest.namespace(), manifest.kind())
                == (live.name(), live.namespace(), live.kind())
        };
        // A release ships a variant for each profile.
        let is_for_others = |manifest: &&Object| {
            !manifest
                .annotation("include.release.openshift.io/self-managed-high-availability")
                .is("true")
        };
        manifests.iter().filter(same).min_by_key(is_for_others)
    })
}

fn described<'a>(certificate: certificate::Certificate) -> Value<'a> {
    Value::map([
        ("subject", certificate.subject.into()),
        ("issuer", certificate.issuer.into()),
        ("notBefore", certificate.not_before.into()),
        ("notAfter", certificate.not_after.into()),
        ("dnsNames", certificate.dns_names.into_iter().collect()),
        ("isCA", certificate.is_ca.into()),
    ])
}

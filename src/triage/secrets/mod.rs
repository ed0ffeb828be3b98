//! The values that a bundle holds as secrets.

mod settings;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use itertools::Itertools;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use self::settings::{has_address_with_user, is_certificates, secret_fields, written_in};
use crate::cluster::{Cluster, Event, Field, Kind, Object};
use crate::document::Node;
use crate::text::{REDACTED, credentials_in, is_credential, is_secret_key};

/// A Secret often holds the whole connection. What is under a key with such an ending is what an
/// error is about, and no credential.
const PUBLIC_KEYS: &[&str] = &[
    "user",
    "username",
    "name",
    "namespace",
    "host",
    "hostname",
    "server",
    "port",
    "endpoint",
    "database",
    "db",
    "bucket",
    "region",
    "type",
    "mode",
    "email",
    "crt",
    "cert",
    "pub",
    "version",
    "resourcegroup",
    "prefix",
    "provider",
    "scheme",
];
/// Hiding one of these everywhere would take ordinary words out of every error, and so give it away.
const COMMON_WORDS: &[&str] = &[
    "password", "secret", "token", "admin", "default", "false", "required", "optional", "enabled",
    "disabled",
];

pub(super) fn secret_values(cluster: &Cluster) -> Vec<String> {
    // A ConfigMap can take a thousand times as long as an event, so the work is shared out in small parts.
    let objects =
        cluster.objects().par_iter().chain(&cluster.manifests).with_max_len(64).filter(is_original);
    let (held, texts): (Vec<_>, Vec<_>) = objects.map(held_by).unzip();
    // Every revision of a ConfigMap, and every pod of a workload, repeats the same few texts.
    let texts = texts.into_iter().flatten().map(|text| (text.written(), text)).collect_vec();
    // Its size is then known, and no text is hashed again as the map grows.
    let texts = FxHashMap::from_iter(texts);
    let mut values: FxHashSet<String> =
        texts.par_iter().flat_map_iter(|(_, text)| written_in(&text.text())).collect();
    values.extend(held.into_iter().flatten());
    values.retain(|value| !is_placeholder(value));
    // The default password of many a database is the name of its pod.
    let namespaces = cluster.all_but_events().map(Object::namespace).dedup();
    for name in cluster.all_but_events().map(Object::name).chain(namespaces) {
        values.remove(name);
        name.split('-').for_each(|word| _ = values.remove(word));
    }
    values.into_iter().collect()
}

/// Schemas, copies and the API server's statistics are most of a bundle's fields, and only describe or
/// repeat what other objects hold.
pub(super) fn is_original(object: &&Object) -> bool {
    !object.is(Kind::CRD) && !object.is_copied_csv() && object.kind() != "APIRequestCount"
}

/// The object's credentials, and its texts that may have more in them.
fn held_by<'a>(object: &'a Object) -> (Vec<String>, Vec<Node<'a>>) {
    let (mut values, mut texts) = (Vec::new(), Vec::new());
    if object.is(Kind::SECRET) {
        for (key, value) in object.get("data").entries() {
            let written = value.text();
            of_secret(&key, &decoded(&written).unwrap_or_else(|| written.to_string()), &mut values);
        }
        for (key, value) in object.get("stringData").entries() {
            of_secret(&key, &value.text(), &mut values);
        }
    }
    let is_configuration = object.is(Kind::CONFIG_MAP);
    let may_name_a_user = !is_configuration && has_address_with_user(object.document().text());
    let mut examine = |field: Field<'a>| {
        if field.is_secret() {
            whole(&field.node.text(), &mut values);
        } else if is_configuration
            || matches!(&*field.name, "args" | "command")
            || may_name_a_user && has_address_with_user(field.node.written())
        {
            texts.push(field.node);
        }
    };
    // Events outnumber all other objects, and only their message is free text.
    match Event::of(object) {
        Some(_) if !may_name_a_user => {}
        Some(event) => examine(Field { name: "message".into(), node: event.message() }),
        None if is_configuration || may_name_a_user => object.each_field(&mut examine),
        None => object.each_field_that_may_be_secret(&mut examine),
    }
    (values, texts)
}

fn of_secret(key: &str, value: &str, values: &mut Vec<String>) {
    let (lower, value) = (key.to_lowercase(), value.trim());
    let is_public = !is_secret_key(key) && PUBLIC_KEYS.iter().any(|end| lower.ends_with(end));
    let is_address = value.contains("://") && !value.contains(char::is_whitespace);
    let is_document = value.contains('\n') || value.starts_with('{');
    if is_certificates(value) {
        return;
    }
    for credential in credentials_in(value) {
        whole(credential, values);
    }
    if is_address {
        // The host is what an error is about. The end of the path may be a webhook's key.
        let key = value.splitn(4, '/').nth(3).and_then(|path| path.rsplit('/').next());
        values.extend(key.filter(|key| is_unlike_a_word(key)).map(str::to_owned));
    } else if is_document {
        values.extend(secret_fields(value));
    } else if !is_public {
        whole(value, values);
    }
}

/// A credential, each line of it, and the password in it if it is a registry's `user:password`.
fn whole(value: &str, values: &mut Vec<String>) {
    let lines = value.lines().map(str::trim).filter(|line| !line.starts_with("-----"));
    for line in lines.filter(|line| *line == value.trim() || !line.contains(' ')) {
        let login = decoded(line).filter(|login| login.bytes().all(|byte| byte.is_ascii_graphic()));
        let parts = login.as_ref().and_then(|login| login.split(':').collect_tuple());
        values.extend(parts.map(|(_user, password)| password.to_owned()));
        values.push(line.to_owned());
    }
}

fn decoded(text: &str) -> Option<String> {
    String::from_utf8(STANDARD.decode(text.trim()).ok()?).ok()
}

fn is_unlike_a_word(value: &str) -> bool {
    value.len() >= 8
        && !value.starts_with(['$', '%', '<', '{', '(', '`'])
        && (value.contains(char::is_numeric) || value.contains(['!', '#', '@']))
}

/// `oc adm inspect` writes `25 bytes long` in a value's place.
fn is_placeholder(value: &str) -> bool {
    let lower = value.to_lowercase();
    lower.ends_with(" bytes long")
        || REDACTED.contains(lower.trim_matches(['<', '>']))
        || COMMON_WORDS.contains(&lower.as_str())
        || value.chars().all_equal()
        || !is_credential("password", value)
}

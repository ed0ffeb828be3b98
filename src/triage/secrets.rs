//! The values that a bundle holds as secrets, and the names that only look like one.

use std::sync::{Arc, LazyLock, OnceLock};

use aho_corasick::AhoCorasick;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use itertools::Itertools;
use memchr::{memchr_iter, memmem, memrchr};
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::cluster::{Cluster, Event, Field, Kind, Object};
use crate::document::{DocumentLimits, ManagedFields, Node, read_items};
use crate::text::{Names, REDACTED, credentials_in, is_credential, is_secret_key};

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
/// The endings of the keys under which an object has a name or an id.
const NAME_KEYS: &[&str] = &[
    "name",
    "names",
    "namespace",
    "id",
    "ids",
    "handle",
    "image",
    "version",
    "revision",
    "hash",
    "path",
    "config",
    "ref",
    "reason",
    "type",
    "kind",
    "host",
    "hostname",
    "address",
    "serial",
];
/// A longer text is mostly a dashboard or a script, and only its fields and addresses are read.
const LONGEST_SEARCHED: usize = 16 << 10;

pub(super) fn secret_values(cluster: &Cluster) -> Vec<String> {
    // A ConfigMap can take a thousand times as long as an event, so the work is shared out in small parts.
    let objects =
        cluster.objects().par_iter().chain(&cluster.manifests).with_max_len(64).filter(is_original);
    let (held, texts): (Vec<_>, Vec<_>) = objects.map(held_by).unzip();
    // Every revision of a ConfigMap, and every pod of a workload, repeats the same few texts.
    let texts: FxHashMap<_, _> =
        texts.into_iter().flatten().map(|text| (text.written(), text)).collect();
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
fn is_original(object: &&Object) -> bool {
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
    let may_name_a_user = has_address_with_user(object.document().text());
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

/// As in `postgres://app:password@db`. Most `@`s are those of images' digests.
fn has_address_with_user(text: &str) -> bool {
    /// The password may be a token of some kilobytes.
    const REACH: usize = 8 << 10;
    let text = text.as_bytes();
    memchr_iter(b'@', text).filter(|&at| !text[at..].starts_with(b"@sha256:")).any(|at| {
        let before = &text[at.saturating_sub(REACH)..at];
        let line = &before[memrchr(b'\n', before).unwrap_or(0)..];
        // JSON may write a slash as `\/`.
        memmem::find(line, b"://").or_else(|| memmem::find(line, br":\/\/")).is_some()
    })
}

/// The credentials in a file of settings, a script or a command's argument.
fn written_in(text: &str) -> Vec<String> {
    let mut values = Vec::new();
    if is_certificates(text) || !may_have_login(text) && !has_address_with_user(text) {
        return values;
    }
    // A shape can be wrong, as with `token=$1` in a script, so plain words are not taken.
    let mut search = |text: &str| {
        values.extend(credentials_in(text).filter(|it| is_unlike_a_word(it)).map(String::from));
    };
    if text.len() <= LONGEST_SEARCHED {
        search(text);
    } else {
        text.lines().filter(|line| has_address_with_user(line)).for_each(search);
    }
    values.extend(secret_fields(text));
    values
}

/// YAML and JSON may put any lines between a name and its value, so they are read as an object is.
fn secret_fields(text: &str) -> Vec<String> {
    let mut values = Vec::new();
    let mut examine = |field: Field| {
        if field.is_secret() {
            whole(&field.node.text(), &mut values);
        }
    };
    // Whatever is no document gives no items, and a text in memory cannot fail to be read.
    _ = read_items(
        &"".into(),
        &mut text.as_bytes(),
        &DocumentLimits::default(),
        ManagedFields::Whole,
        &mut |document| Field::each_below(document.root(), &mut examine),
    );
    values
}

/// Their lines look like those of a key, and hold names that errors quote.
fn is_certificates(text: &str) -> bool {
    text.starts_with("-----BEGIN CERTIFICATE") && !text.contains("PRIVATE KEY")
}

/// Shapes are slow to try, and this runs for every report, so a text must first have a word that suggests a
/// login. The value may stand any number of lines below that word.
fn may_have_login(text: &str) -> bool {
    static HINTS: LazyLock<AhoCorasick> = LazyLock::new(|| {
        let hints = [
            "pass",
            "pwd",
            "secret",
            "token",
            "key",
            "bindpw",
            "psk",
            "credentials",
            "auth",
            " -p",
            " -u ",
        ];
        AhoCorasick::builder().ascii_case_insensitive(true).build(hints).expect("they are few")
    });
    HINTS.is_match(text)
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

/// The names are gathered on the first question, since most reports have no random token.
pub(super) fn names(cluster: Arc<Cluster>) -> Names {
    let all = OnceLock::new();
    Arc::new(move |word| {
        let names: &String = all.get_or_init(|| long_names(&cluster));
        memmem::find(names.as_bytes(), word.as_bytes()).is_some()
    })
}

/// Each name, id and path that is long enough to have a token in it, on a line of its own.
fn long_names(cluster: &Cluster) -> String {
    const SHORTEST: usize = 20;
    let of_object = |object: &Object| {
        let labels = object.get("metadata.labels").entries().map(|(_, value)| value.text());
        let mut names = labels.chain([object.document().file().to_string().into()]).collect_vec();
        object.each_field(&mut |field| {
            let ends_with = |end: &&str| {
                let start = field.name.len().saturating_sub(end.len());
                field.name.as_bytes()[start..].eq_ignore_ascii_case(end.as_bytes())
            };
            let text = field.node.text();
            if text.len() >= SHORTEST && NAME_KEYS.iter().any(ends_with) && !field.is_secret() {
                names.push(text);
            }
        });
        names.into_iter().filter(|name| name.len() >= SHORTEST).map(String::from).collect_vec()
    };
    let objects = cluster.objects().par_iter().chain(cluster.records()).filter(is_original);
    let names: FxHashSet<String> = objects.flat_map_iter(of_object).collect();
    let files = cluster.logs().iter().map(|log| log.file.to_string());
    let unread = cluster.warnings.iter().map(|warning| warning.file.clone());
    names.into_iter().chain(files).chain(unread).join("\n")
}

//! `certs`: each distinct certificate once, the first to expire first.

use std::collections::{BTreeMap, HashMap};

use anyhow::{Result, ensure};
use itertools::Itertools;
use serde_json::json;

use super::get::Output;
use super::lookup::{Target, in_scope};
use super::time::{duration, stamp};
use super::{Bundle, Screen};
use crate::cluster::certificate::{self, Certificate};
use crate::cluster::{Kind, Object};
use crate::text::{Table, shortened};

/// Secrets come first, so that a certificate is shown where it is kept, not where it is trusted.
const HOLDERS: [Kind; 3] = [
    Kind::new("", "Secret"),
    Kind::new("", "ConfigMap"),
    Kind::new("certificates.k8s.io", "CertificateSigningRequest"),
];

/// `words` name objects as for `get`; none means every one that can hold a certificate.
pub(crate) fn run(
    bundle: &Bundle,
    words: &[String],
    namespace: Option<&str>,
    output: &Output,
    screen: &mut Screen,
) -> Result<()> {
    let cluster = if words.is_empty() {
        bundle.read_kinds(&HOLDERS, namespace)?
    } else {
        bundle.read_objects()?
    };
    screen.warn(&cluster.warnings)?;
    let holders: Vec<&Object> = if words.is_empty() {
        HOLDERS.iter().flat_map(|&kind| in_scope(&cluster, kind, namespace)).collect()
    } else {
        Target::parse_all(words)?
            .into_iter()
            .map(|target| target.objects(&cluster, namespace))
            .flatten_ok()
            .try_collect()?
    };
    ensure!(
        !holders.is_empty(),
        "no Secret or ConfigMap was collected there; ask for `oc adm inspect ns/{}`",
        namespace.unwrap_or("NAMESPACE")
    );

    let (mut found, unreadable) = certificates(&holders);
    if let Some(first) = unreadable.first() {
        let count = unreadable.len();
        screen.note(format_args!("Unreadable, perhaps anonymized: {count}, such as {first}."))?;
    }
    if words.is_empty() && !holders.iter().any(|holder| holder.kind() == "Secret") {
        screen.note("No Secret was collected there, so the cluster may have more.")?;
    }
    // The public roots include some long expired, which would head the list of every healthy cluster.
    let public =
        found.extract_if(.., |found| words.is_empty() && found.is_only_in_trust_stores).count();
    let as_data = |Found { certificate, places, .. }: &Found| {
        json!({
            "subject": certificate.subject, "issuer": certificate.issuer, "is_ca": certificate.is_ca,
            "not_before": certificate.not_before, "not_after": certificate.not_after,
            "dns_names": certificate.dns_names, "found_in": places,
        })
    };
    if public > 0 {
        screen.note(format_args!("Left out: {public} that are only in stores of public roots. Name such a ConfigMap to see them."))?;
    }
    if let Some(text) = output.data(|| found.iter().map(as_data).collect())? {
        return Ok(screen.print(text)?);
    }
    let (columns, width) = if output.is_wide()? { (7, usize::MAX) } else { (4, 60) };
    let mut table = Table::new(
        &["NOT AFTER", "LEFT", "SUBJECT", "FOUND IN", "NOT BEFORE", "ISSUER", "DNS NAMES"]
            [..columns],
    );
    for Found { certificate, places, .. } in &found {
        let left = cluster
            .age(certificate.not_after)
            .map(|age| if age > 0 { "expired".into() } else { duration(-age) });
        let others =
            if places.len() > 1 { format!(" (+{})", places.len() - 1) } else { String::new() };
        let cells = [
            stamp(certificate.not_after),
            left.unwrap_or_default(),
            shortened(&certificate.subject, width),
            format!("{}{others}", places[0]),
            stamp(certificate.not_before),
            certificate.issuer.clone(),
            certificate.dns_names.join(","),
        ];
        table.row(&cells[..columns]);
    }
    Ok(if table.is_empty() { screen.note("No certificates found.") } else { screen.print(table) }?)
}

struct Found {
    certificate: Certificate,
    places: Vec<String>,
    is_only_in_trust_stores: bool,
}

/// Also the places that should hold one, but cannot be read.
fn certificates(holders: &[&Object]) -> (Vec<Found>, Vec<String>) {
    /// No bundle of a cluster's own signers is this long.
    const TRUST_STORE: usize = 100;
    /// `-----BEGIN` in base64.
    const ENCODED_PEM: &str = "LS0tLS1CRUdJTi";
    // A trust bundle of hundreds is copied into dozens of namespaces.
    let mut parsed = HashMap::new();
    let (mut found, mut unreadable) = (BTreeMap::new(), Vec::new());
    for holder in holders {
        let issued = ("certificate".into(), holder.get("status.certificate"));
        for (key, value) in holder.get("data").entries().chain([issued]) {
            let text = value.text();
            if !text.starts_with(ENCODED_PEM) && !text.contains("-----BEGIN CERTIFICATE") {
                continue;
            }
            let is_plain = !text.starts_with(ENCODED_PEM);
            let place = format!("{} {key}", holder.reference());
            let all = &*parsed.entry(text).or_insert_with_key(|text| certificate::parse(text));
            unreadable.extend((all.is_empty() && is_plain).then(|| place.clone()));
            for one in all {
                let identity =
                    (one.not_after, one.subject.clone(), one.issuer.clone(), one.not_before);
                let fresh = || Found {
                    certificate: one.clone(),
                    places: Vec::new(),
                    is_only_in_trust_stores: true,
                };
                let entry = found.entry(identity).or_insert_with(fresh);
                entry.places.push(place.clone());
                entry.is_only_in_trust_stores &= all.len() >= TRUST_STORE;
            }
        }
    }
    (found.into_values().collect(), unreadable)
}

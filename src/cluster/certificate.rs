//! The dates and names of X.509 certificates, as Secrets and ConfigMaps hold them.

use base64::prelude::{BASE64_STANDARD, Engine};
use jiff::Timestamp;
use x509_parser::extensions::GeneralName;
use x509_parser::pem::Pem;

#[derive(Clone, Debug)]
pub(crate) struct Certificate {
    pub subject: String,
    pub issuer: String,
    pub not_before: Timestamp,
    pub not_after: Timestamp,
    pub dns_names: Vec<String>,
    pub is_ca: bool,
}

/// Every certificate in PEM text or in its base64, in order: a chain has its leaf first.
pub(crate) fn parse(text: &str) -> Vec<Certificate> {
    let decoded = BASE64_STANDARD.decode(text.trim()).ok();
    let pem = decoded.as_deref().unwrap_or(text.as_bytes());
    Pem::iter_from_buffer(pem).map_while(Result::ok).filter_map(|block| read(&block)).collect()
}

fn read(block: &Pem) -> Option<Certificate> {
    let certificate = block.parse_x509().ok()?;
    let alternatives = certificate.subject_alternative_name().ok().flatten();
    let dns_names = alternatives.iter().flat_map(|extension| &extension.value.general_names);
    Some(Certificate {
        subject: certificate.subject().to_string(),
        issuer: certificate.issuer().to_string(),
        not_before: Timestamp::from_second(certificate.validity().not_before.timestamp()).ok()?,
        not_after: Timestamp::from_second(certificate.validity().not_after.timestamp())
            .unwrap_or(Timestamp::MAX),
        dns_names: dns_names
            .filter_map(|name| {
                if let GeneralName::DNSName(name) = name { Some((*name).to_owned()) } else { None }
            })
            .collect(),
        is_ca: certificate.is_ca(),
    })
}

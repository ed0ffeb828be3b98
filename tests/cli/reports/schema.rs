use serde_json::{Value, json};

use crate::support::sample;

/// The published schema allows new fields. Here it must not, so that each one gets documented.
fn close(schema: &mut Value) {
    let is_extension = schema.get("$ref").is_some();
    if let Some(fields) = schema.as_object_mut() {
        fields.values_mut().for_each(close);
        let is_extended =
            fields.get("properties").is_some_and(|properties| properties.get("effects").is_some());
        if (fields.contains_key("required") || is_extension) && !is_extended {
            fields.insert("unevaluatedProperties".into(), json!(false));
        }
    }
}

#[test]
fn the_json_report_follows_its_published_schema() {
    let mut schema: Value =
        serde_json::from_str(include_str!("../../../docs/report.schema.json")).unwrap();
    close(&mut schema);
    let (mut schemas, mut compiler) = (boon::Schemas::new(), boon::Compiler::new());
    compiler.enable_format_assertions();
    compiler.add_resource("urn:report", schema).unwrap();
    let index = compiler.compile("urn:report", &mut schemas).unwrap();

    let folder = tempfile::tempdir().unwrap();
    let (whole, cut) =
        (std::fs::read(sample("expired-kubelet-certs")).unwrap(), folder.path().join("cut.tar.gz"));
    std::fs::write(&cut, &whole[..whole.len() * 2 / 3]).unwrap();
    let mut reports = ["healthy", "catalog-crash", "expired-kubelet-certs"]
        .map(|name| super::json(&sample(name), &[]))
        .to_vec();
    reports.extend([
        super::json(&cut, &["--anonymize"]),
        super::json(&sample("stored-version"), &["--update-to", "4.18.1"]),
    ]);
    for report in &reports {
        schemas.validate(report, index).unwrap_or_else(|error| panic!("{error:#}"));
    }

    reports[1]["findings"][0]["undocumented"] = json!(1);
    assert!(schemas.validate(&reports[1], index).is_err());
}

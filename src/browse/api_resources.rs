//! `api-resources`: the kinds that a bundle holds, and what to call them.

use anyhow::Result;
use itertools::Itertools;

use super::resource::Resource;
use super::{Bundle, Screen};
use crate::order::Ordered;
use crate::text::Table;

pub(crate) fn run(bundle: &Bundle, screen: &mut Screen) -> Result<()> {
    let cluster = bundle.read_objects()?;
    screen.warn(&cluster.warnings)?;
    let mut table = Table::new(["NAME", "SHORTNAMES", "NAMESPACED", "KIND", "OBJECTS"]);
    for resource in Resource::all(&cluster).iter().ordered_by_key(|resource| resource.name()) {
        let count = cluster.of_kind(resource.kind()).len();
        if count > 0 {
            table.row([
                resource.name(),
                resource.short_names().join(","),
                resource.is_namespaced.to_string(),
                resource.kind().name.into(),
                count.to_string(),
            ]);
        }
    }
    Ok(screen.print(table)?)
}

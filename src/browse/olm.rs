//! `olm`: a row for each operator, from its catalog to its Deployments.

use anyhow::{Result, ensure};
use itertools::Itertools;

use super::{Bundle, Screen};
use crate::cluster::{Kind, Object, ObjectRef};
use crate::document::Node;
use crate::model::olm::{Installation, plan_name};
use crate::model::{Model, Resolution};
use crate::order::Ordered;
use crate::text::Table;

const KINDS: [Kind; 5] =
    [Kind::CATALOG_SOURCE, Kind::SUBSCRIPTION, Kind::INSTALL_PLAN, Kind::CSV, Kind::DEPLOYMENT];
const NOTHING: &str = "<none>";

pub(crate) fn run(bundle: &Bundle, namespace: Option<&str>, screen: &mut Screen) -> Result<()> {
    let cluster = bundle.read_kinds(&KINDS, None)?;
    screen.warn(&cluster.warnings)?;
    let mut table = Table::new([
        "NAMESPACE",
        "OPERATOR",
        "CATALOG",
        "CHANNEL",
        "SUBSCRIPTION",
        "INSTALLPLAN",
        "CSV",
        "DEPLOYMENTS",
        "COPIES",
    ]);
    let model = Model::new(&cluster);
    let rows = model
        .installations()
        .into_iter()
        .filter(|operator| namespace.is_none_or(|wanted| operator.namespace == wanted));
    rows.map(|operator| row(&operator, &model)).ordered().for_each(|row| table.row(row));
    if !table.is_empty() {
        screen.print(table)?;
        // It has no row if nothing subscribes to it, yet can hold up every Subscription.
        for catalog in
            cluster.of_kind(Kind::CATALOG_SOURCE).iter().filter(|catalog| !catalog.is_ready())
        {
            screen.note(format_args!("{} is not ready.", catalog.reference()))?;
        }
        return Ok(());
    }
    let is_collected = cluster.coverage.knows(Kind::CSV.group, Kind::CSV.name)
        || !cluster.of_kind(Kind::CSV).is_empty();
    ensure!(
        is_collected,
        "OLM's objects were not collected; ask for `oc adm inspect csv,sub,ip,catsrc -A`"
    );
    Ok(screen.note("No operators found.")?)
}

fn row(operator: &Installation, model: &Model) -> [String; 9] {
    let namespace = &*operator.namespace;
    let filled = |field: Node| Some(field.text().into_owned()).filter(|text| !text.is_empty());
    let field = |dotted| filled(operator.subscription?.get(dotted));
    let state =
        |kind, namespace: &str, name: &str, dotted| match look_up(model, kind, namespace, name)
            .map(|object| filled(object.get(dotted)))
        {
            Ok(Some(state)) => format!("{name} ({state})"),
            Ok(None) => name.to_owned(),
            Err(absence) => format!("{name} ({absence})"),
        };
    let catalog = field("spec.source").map(|name| {
        let namespace = field("spec.sourceNamespace").unwrap_or_default();
        state(Kind::CATALOG_SOURCE, &namespace, &name, "status.connectionState.lastObservedState")
    });
    let plan = operator.subscription.map(plan_name).and_then(filled);
    let csv = operator.csv.map(|csv| csv.name().to_owned()).or_else(|| field("status.currentCSV"));
    let package = field("spec.name").or_else(|| csv.as_deref()?.split('.').next().map(Into::into));
    let replicas =
        |spec: Node| match look_up(model, Kind::DEPLOYMENT, namespace, &spec.get("name").text()) {
            Ok(deployment) => {
                let (ready, wanted) = deployment.replicas().unwrap_or_default();
                format!("{ready}/{wanted}")
            }
            Err(absence) => absence.to_owned(),
        };
    [
        Some(namespace.to_owned()),
        package,
        catalog,
        field("spec.channel"),
        operator.subscription.map(subscription_state),
        plan.map(|name| state(Kind::INSTALL_PLAN, namespace, &name, "status.phase")),
        csv.map(|name| state(Kind::CSV, namespace, &name, "status.phase")),
        operator
            .csv
            .map(|csv| csv.get("spec.install.spec.deployments").items().map(replicas).join(",")),
        Some(operator.copies.to_string()),
    ]
    .map(|cell| cell.filter(|text| !text.is_empty()).unwrap_or(NOTHING.into()))
}

/// A failure says more than the state, which stays `AtLatestKnown` through one.
fn subscription_state(subscription: &Object) -> String {
    let failures =
        ["ResolutionFailed", "InstallPlanFailed", "BundleUnpackFailed", "InstallPlanMissing"];
    let failure =
        failures.into_iter().find(|name| subscription.condition(name).get("status").is("True"));
    failure.map_or_else(|| subscription.get("status.state").text().into(), String::from)
}

/// The object, or the words for its absence.
fn look_up<'a>(
    model: &'a Model,
    kind: Kind,
    namespace: &str,
    name: &str,
) -> Result<&'a Object, &'static str> {
    match model.resolution(&ObjectRef::new(kind, namespace, name)) {
        Resolution::Resolved(object) => Ok(object),
        Resolution::Dangling => Err("missing"),
        Resolution::NotCollected => Err("not collected"),
    }
}

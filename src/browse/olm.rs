//! `olm`: a row for each operator, from its catalog to its Deployments.

use anyhow::{Result, ensure};
use itertools::Itertools;

use super::table::Table;
use super::{Bundle, Screen};
use crate::cluster::{Cluster, Kind, Object};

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
    let rows = operators(&cluster)
        .into_iter()
        .filter(|operator| namespace.is_none_or(|wanted| operator.namespace == wanted));
    rows.map(|operator| operator.row(&cluster)).sorted().for_each(|row| table.row(row));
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

struct Operator<'a> {
    namespace: String,
    subscription: Option<&'a Object>,
    /// The original, or else a copy that stands for it.
    csv: Option<&'a Object>,
}

/// Every Subscription, then every CSV that none of them accounts for.
fn operators(cluster: &Cluster) -> Vec<Operator<'_>> {
    let originals_first =
        cluster.of_kind(Kind::CSV).iter().sorted_by_key(|csv| csv.is_copied_csv());
    let mut csvs = originals_first.unique_by(|csv| (home(csv), csv.name())).collect_vec();
    let mut operators = Vec::new();
    for subscription in cluster.of_kind(Kind::SUBSCRIPTION) {
        let position = ["status.currentCSV", "status.installedCSV"].iter().find_map(|field| {
            csvs.iter().position(|csv| {
                home(csv) == subscription.namespace() && subscription.get(field).is(csv.name())
            })
        });
        let csv = position.map(|position| csvs.remove(position));
        operators.push(Operator {
            namespace: subscription.namespace().into(),
            subscription: Some(subscription),
            csv,
        });
    }
    operators.extend(csvs.into_iter().map(|csv| Operator {
        namespace: home(csv),
        subscription: None,
        csv: Some(csv),
    }));
    operators
}

/// The namespace that a CSV was installed in, or copied from.
fn home(csv: &Object) -> String {
    let marks = [csv.label("olm.copiedFrom"), csv.annotation("olm.operatorNamespace")];
    marks
        .iter()
        .find(|mark| mark.exists())
        .map_or(csv.namespace().into(), |mark| mark.text().into())
}

impl Operator<'_> {
    fn row(&self, cluster: &Cluster) -> [String; 9] {
        let field = |dotted| {
            self.subscription
                .map(|subscription| subscription.get(dotted).text())
                .filter(|text| !text.is_empty())
        };
        let state =
            |kind, namespace: &str, name: &str, dotted| match cluster.get(kind, namespace, name) {
                Some(object) if object.get(dotted).exists() => {
                    format!("{name} ({})", object.get(dotted).text())
                }
                Some(_) => name.to_owned(),
                None => format!("{name} ({})", absence(cluster, kind, namespace)),
            };
        let catalog = field("spec.source").map(|name| {
            let namespace = field("spec.sourceNamespace").unwrap_or_default();
            state(
                Kind::CATALOG_SOURCE,
                &namespace,
                &name,
                "status.connectionState.lastObservedState",
            )
        });
        let plan = field("status.installPlanRef.name")
            .map(|name| state(Kind::INSTALL_PLAN, &self.namespace, &name, "status.phase"));
        let csv_name = self.csv.map(|csv| csv.name().into()).or_else(|| field("status.currentCSV"));
        let csv =
            csv_name.as_ref().map(|name| state(Kind::CSV, &self.namespace, name, "status.phase"));
        let package =
            field("spec.name").or_else(|| csv_name.as_deref()?.split('.').next().map(Into::into));
        let is_copy = |csv: &&Object| {
            csv.is_copied_csv()
                && csv_name.as_deref() == Some(csv.name())
                && home(csv) == self.namespace
        };
        [
            Some(self.namespace.clone()),
            package.map(Into::into),
            catalog,
            field("spec.channel").map(Into::into),
            self.subscription.map(subscription_state),
            plan,
            csv,
            self.deployments(cluster),
            Some(cluster.of_kind(Kind::CSV).iter().filter(is_copy).count().to_string()),
        ]
        .map(|cell| cell.filter(|text| !text.is_empty()).unwrap_or(NOTHING.into()))
    }

    /// Ready and wanted pods of each.
    fn deployments(&self, cluster: &Cluster) -> Option<String> {
        let specs = self.csv?.get("spec.install.spec.deployments").items();
        let states = specs.map(|spec| {
            match cluster
                .get(Kind::DEPLOYMENT, &self.namespace, &spec.get("name").text())
                .and_then(Object::replicas)
            {
                Some((ready, wanted)) => format!("{ready}/{wanted}"),
                None => absence(cluster, Kind::DEPLOYMENT, &self.namespace).into(),
            }
        });
        Some(states.collect_vec().join(","))
    }
}

/// A failure says more than the state, which stays `AtLatestKnown` through one.
fn subscription_state(subscription: &Object) -> String {
    let failures =
        ["ResolutionFailed", "InstallPlanFailed", "BundleUnpackFailed", "InstallPlanMissing"];
    let failure =
        failures.into_iter().find(|name| subscription.condition(name).get("status").is("True"));
    failure.map_or_else(|| subscription.get("status.state").text().into(), String::from)
}

fn absence(cluster: &Cluster, kind: Kind, namespace: &str) -> &'static str {
    if cluster.coverage.lists(kind.group, kind.name, Some(namespace)) {
        "missing"
    } else {
        "not collected"
    }
}

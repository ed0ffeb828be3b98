//! Who should have made a Secret or ConfigMap, and where that has stopped.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use wildmatch::WildMatch;

use super::created;
use crate::cluster::{Kind, Object, ObjectRef, table};
use crate::document::Node;
use crate::model::{Field, Mismatch, Model, State};

/// The positions of makers, by what they make.
pub(super) type Makers = FxHashMap<ObjectRef, Vec<usize>>;

const SERVING_CERTIFICATE: &str = "service.beta.openshift.io/serving-cert-secret-name";

/// A Certificate leads to a request, an order and a challenge. No real chain is longer than this.
const LONGEST_CHAIN: usize = 6;

struct Row {
    maker: Kind<'static>,
    product: Kind<'static>,
    name: &'static str,
    source: &'static str,
    controller: &'static str,
}

static ROWS: LazyLock<Vec<Row>> = LazyLock::new(|| {
    let rows = table::rows(include_str!("../../../knowledge/data/makers.tsv"));
    let row = |[maker, product, name, source, controller]: [&'static str; 5]| {
        Some(Row {
            maker: Kind::parse(maker)?,
            product: Kind::parse(product)?,
            name,
            source,
            controller,
        })
    };
    rows.filter_map(row).collect()
});

fn row_of(maker: &Object) -> Option<&'static Row> {
    ROWS.iter().find(|row| maker.is(row.maker))
}

/// What an object makes, and the field that names it.
fn product_of(maker: &Object) -> Option<(ObjectRef, Node<'_>)> {
    if maker.is(Kind::SERVICE) {
        let name = Some(maker.annotation(SERVING_CERTIFICATE)).filter(|name| name.exists())?;
        return Some((ObjectRef::new(Kind::SECRET, maker.namespace(), &name.text()), name));
    }
    let row = row_of(maker)?;
    let name =
        [maker.get(row.name), maker.get("metadata.name")].into_iter().find(|name| name.exists())?;
    let beside = name.parent().get("namespace").text();
    let namespace = if beside.is_empty() { maker.namespace() } else { &beside };
    Some((ObjectRef::new(row.product, namespace, &name.text()), name))
}

impl Model<'_> {
    /// The fields by which objects promise to make this one, which need not exist.
    pub(crate) fn makers_of(&self, product: &ObjectRef) -> Vec<Field<'_>> {
        let makers = self.indexes.workload.makers.get_or_init(|| {
            let mut makers = Makers::default();
            for maker in ROWS
                .iter()
                .map(|row| row.maker)
                .chain([Kind::SERVICE])
                .flat_map(|kind| self.of_kind(kind))
            {
                if let Some((product, _)) = product_of(maker) {
                    makers.entry(product).or_default().push(maker.position());
                }
            }
            makers
        });
        let found =
            makers.get(product).into_iter().flatten().filter_map(|&position| self.at(position));
        found.filter_map(|maker| Some(Field::new(maker, product_of(maker)?.1))).collect()
    }

    /// The issuer or store that a maker draws on, and the field that names it.
    pub(in crate::model) fn source_of_maker<'a>(
        &self,
        maker: &'a Object,
    ) -> Option<(ObjectRef, Node<'a>)> {
        let (field, default) = row_of(maker)?.source.split_once('=')?;
        let reference = Some(maker.get(field)).filter(|reference| reference.exists())?;
        let given = |key, default: &str| {
            Some(reference.get(key).text().into_owned())
                .filter(|text| !text.is_empty())
                .unwrap_or(default.into())
        };
        let (kind, group) = (given("kind", default), given("group", maker.group()));
        let namespace = if kind.contains("Cluster") { "" } else { maker.namespace() };
        Some((
            ObjectRef::new(Kind::new(&group, &kind), namespace, &reference.get("name").text()),
            reference,
        ))
    }

    /// Kinds: `controller`, `source` and `step`. `others` are where it has stopped, then the maker and
    /// its product, then all else that the controller's log may name.
    pub(crate) fn why_not_made<'a>(&'a self, maker: &'a Object) -> Option<Mismatch<'a>> {
        let (product, promise) = product_of(maker)?;
        let status = self.status(maker);
        let is_ignored = !maker.get("status").exists() && self.find(&product).is_none();
        if !matches!(status.state, State::Failing | State::UnderWay) && !is_ignored {
            return None;
        }
        let newest_unfinished = |owner: &&'a Object| {
            let steps = self.owned_by(owner).filter(|step| !step.qualified_kind().is_built_in());
            steps.max_by_key(|step| created(step)).filter(|step| self.state(step) != State::Well)
        };
        let chain: Vec<_> =
            std::iter::successors(Some(maker), newest_unfinished).take(LONGEST_CHAIN).collect();
        let last = *chain.last()?;
        let source = self.source_of_maker(maker);
        let (kind, culprit, state, report) =
            if let Some(controller) = self.stopped_controller(maker) {
                let state = format!("its controller, {}, has no ready pod", controller.reference());
                ("controller", controller.reference(), state, self.complaint(controller))
            } else if let Some((source, state, report)) =
                source.and_then(|(name, field)| self.broken_source(name, Field::new(maker, field)))
            {
                ("source", source, state, report)
            } else if is_ignored {
                return None;
            } else {
                let place = if chain.len() > 1 {
                    format!("it has stopped at {}", last.reference())
                } else {
                    "its own attempts fail".into()
                };
                ("step", last.reference(), place, self.complaint(last))
            };
        let steps = chain.iter().map(|step| step.reference());
        Some(Mismatch {
            kind,
            reason: format!("{} does not deliver {product}: {state}", maker.reference()),
            change: format!(
                "Act on what {culprit} reports. The {} is then made without further help.",
                product.kind
            ),
            reports: vec![report, Field::new(maker, status.field)],
            wanted: vec![Field::new(maker, promise)],
            others: [culprit, maker.reference(), product].into_iter().chain(steps).collect(),
            is_lasting: kind != "step" || status.state == State::Failing,
            ..Mismatch::default()
        })
    }

    fn stopped_controller(&self, maker: &Object) -> Option<&Object> {
        let names = WildMatch::new(row_of(maker)?.controller);
        let controllers: Vec<_> =
            self.of_kind(Kind::DEPLOYMENT).iter().filter(|one| names.matches(one.name())).collect();
        let is_stopped = |one: &&Object| {
            one.replicas().is_some_and(|(ready, _)| ready == 0)
                && self.state(one) != State::UnderWay
        };
        controllers.first().copied().filter(|_| controllers.iter().all(is_stopped))
    }

    fn broken_source<'a>(
        &'a self,
        name: ObjectRef,
        field: Field<'a>,
    ) -> Option<(ObjectRef, String, Field<'a>)> {
        let (state, report) = match self.find(&name) {
            Some(source) if self.state(source) == State::Failing => {
                (format!("{name} is failing"), self.complaint(source))
            }
            None if self.coverage.lists(&name.group, &name.kind, name.namespace.as_deref()) => {
                (format!("{name} does not exist"), field)
            }
            _ => return None,
        };
        Some((name, state, report))
    }

    /// The field that says the most: a bare `state: pending` often has its reason beside it.
    fn complaint<'a>(&'a self, object: &'a Object) -> Field<'a> {
        let said =
            [object.get("status.reason"), object.get("status.message"), self.status(object).field];
        Field::new(object, said.into_iter().find(|field| field.exists()).unwrap_or(Node::MISSING))
    }
}

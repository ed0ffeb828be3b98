//! OLM's chain, from a catalog through a Subscription and its InstallPlan to a CSV.

use super::{Call, Function, function};
use crate::cluster::{Kind, Object};
use crate::rules::expression::{Outcome, Value};

pub(super) const FUNCTIONS: &[Function] = &[
    function("planOf(subscription)", |call| {
        call.of_object(|subscription| call.model().plan_of(subscription))
    }),
    function("plansOf(csv)", |call| related(call, |csv| call.model().plans_installing(csv))),
    function("csvsOf(plan)", |call| related(call, |plan| call.model().csvs_installed_by(plan))),
    function("successorOf(csv)", |call| {
        let csv = call.value(0).reference();
        Ok(csv.and_then(|csv| call.model().successor_of(csv.namespace(), &csv.name)).into())
    }),
    function("subscriptionsOf(object)", |call| {
        related(call, |object| call.model().subscriptions_of(object))
    }),
    function("releasesOf(subscription)", |call| {
        related(call, |subscription| call.model().releases_of(subscription))
    }),
    function("catalogOf(object)", |call| call.of_object(|object| call.model().catalog_of(object))),
    function("isCurrentPlan(plan)", |call| {
        let Some(plan) = call.value(0).object() else { return Ok(false.into()) };
        let is_current = call.model().is_current_plan(plan).then_some(true);
        Ok(call.found(is_current.into(), Kind::SUBSCRIPTION, plan.namespace())?.exists().into())
    }),
    function("resolutionFailure(subscription)", |call| {
        call.of_object(|subscription| {
            let model = call.model();
            let condition = subscription.condition("ResolutionFailed");
            if condition.get("status").is("True") {
                return Value::node(subscription, condition);
            }
            model.resolution_event(subscription.namespace()).into()
        })
    }),
];

fn related<'a>(
    call: &Call<'a, '_>,
    find: impl FnOnce(&'a Object) -> Vec<&'a Object>,
) -> Outcome<'a> {
    Ok(call.value(0).object().map(find).unwrap_or_default().into_iter().collect())
}

//! Time, counted back from the end of the gather.

use super::{Call, Function, function};
use crate::cluster::{brief_duration, parse_duration};

pub(super) const FUNCTIONS: &[Function] = &[
    function("now()", |call| Ok(call.model().now().into())),
    function("time(moment)", |call| Ok(call.value(0).time().into())),
    function("age(moment)", |call| Ok(age(call).into())),
    function("ago(moment)", |call| Ok(age(call).map(brief_duration).into())),
    function("within(moment, duration)", |call| {
        Ok(call.is_recent(1, call.value(0).time())?.into())
    }),
    function("olderThan(moment, duration)", |call| {
        let Some(age) = age(call) else { return Ok(false.into()) };
        Ok((age > call.seconds(1)?).into())
    }),
    function("seconds(text)", |call| call.of_text(parse_duration)),
    function("installedAt()", |call| Ok(call.model().installed_at().into())),
    function("installing()", |call| Ok(call.model().install().is_some().into())),
    function("updating()", |call| {
        Ok(call.model().rollout().is_some_and(|rollout| rollout.from.is_some()).into())
    }),
];

fn age(call: &Call) -> Option<i64> {
    call.model().age(call.value(0).time()?)
}

//! What `--verbose` adds on standard error: how the report came about.

use std::time::Duration;

use indicatif::DecimalBytes;

use super::output::warn;
use crate::diagnose::{Diagnosis, Outcome};
use crate::text::{Safe, counted};

pub(super) fn explain(diagnosis: &Safe<Diagnosis>, took: Duration) {
    let read = &diagnosis.read;
    warn(&format!(
        "read and diagnosed {}, {} and {} of logs in {took:.2?}, as: {}",
        counted(read.files as usize, "file"),
        counted(read.objects as usize, "object"),
        DecimalBytes(read.log_bytes),
        read.layouts.join(", ")
    ));
    for check in diagnosis.checks.iter().filter(|check| check.outcome == Outcome::Fired) {
        warn(&format!("rule {} fired", check.rule));
    }
    let unchecked = diagnosis.checks.iter().filter(|check| check.outcome == Outcome::Unchecked);
    warn(&format!(
        "{} lacked their data, which --coverage lists",
        counted(unchecked.count(), "rule")
    ));
    for link in &diagnosis.links {
        let (cause, effect, basis) = (&link.cause, &link.effect, link.basis);
        warn(&match link.refused_because {
            Some(reason) => format!("{cause} does not explain {effect} ({basis}): {reason}"),
            None if link.lacks.is_empty() => format!("{cause} explains {effect} ({basis})"),
            None => format!(
                "{cause} explains {effect} ({basis}), which lacks: {}",
                link.lacks.join(", ")
            ),
        });
    }
}

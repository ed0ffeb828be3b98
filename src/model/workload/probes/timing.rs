//! A probe that asks for the right thing, but too early, too late or too impatiently.

use super::{Failing, Probe};
use crate::model::{Field, Mismatch, Patch};

/// Few programs need longer to start.
const GENEROUS_SECONDS: i64 = 300;

impl<'a> Failing<'a> {
    pub(super) fn wrong_timing(&self) -> Option<Mismatch<'a>> {
        let mut mismatch = self.delay().or_else(|| self.timeout()).or_else(|| self.start_time())?;
        let timing = |probe: Probe| (probe.allowance(), probe.seconds("timeoutSeconds", 1));
        if let Some((holder, before)) =
            self.before().filter(|&(_, before)| timing(before) != timing(self.probe))
        {
            mismatch.reason += "; the revision before had other times";
            mismatch.offered.push(Field::new(holder, before.spec));
            mismatch.patch = self.patch("", serde_json::to_value(before.spec).ok()?);
            (mismatch.is_lasting, mismatch.is_proven) = (true, true);
        }
        mismatch.wanted = vec![self.container.field(self.probe.spec)];
        mismatch.offered.push(self.container.field(self.container.spec.at("resources.limits.cpu")));
        Some(mismatch)
    }

    fn cpu_limit(&self) -> String {
        let limit = self.container.spec.at("resources.limits.cpu");
        if limit.exists() {
            format!(", under a CPU limit of {}", limit.text())
        } else {
            String::new()
        }
    }

    /// A container is not ready before its first readiness probe, however long that is put off.
    fn delay(&self) -> Option<Mismatch<'a>> {
        let delay = self.probe.seconds("initialDelaySeconds", 0);
        let is_waiting = self.probe.kind == "readiness"
            && delay >= GENEROUS_SECONDS
            && self.model.is_within(self.container.started(), delay);
        is_waiting.then(|| Mismatch {
            kind: "delay",
            reason: format!("{} is first tried {delay}s after the start, and the pod gets no traffic until then", self.subject()),
            change: "Lower initialDelaySeconds. A readiness probe that fails early does no harm.".into(),
            patch: self.patch("/initialDelaySeconds", 5),
            is_lasting: delay > 2 * GENEROUS_SECONDS,
            is_proven: true,
            ..Mismatch::default()
        })
    }

    fn timeout(&self) -> Option<Mismatch<'a>> {
        let seconds = self.probe.seconds("timeoutSeconds", 1);
        // Without a connection it is the network or the listener, and more time would not help.
        let is_slow =
            self.says(&[
                "deadline exceeded",
                "Client.Timeout",
                "timed out",
                "did not complete within",
            ]) && !self.says(&["dial tcp", "waiting for connection", "failed to connect"]);
        is_slow.then(|| Mismatch {
            kind: "timeout",
            reason: format!("{} gets no answer within its timeout of {seconds}s{}", self.subject(), self.cpu_limit()),
            change: "Find what slows the container, such as its CPU limit or a call that the check makes, or raise timeoutSeconds.".into(),
            patch: self.patch("/timeoutSeconds", (seconds * 2).max(5)),
            is_lasting: self.is_repeated(),
            ..Mismatch::default()
        })
    }

    fn start_time(&self) -> Option<Mismatch<'a>> {
        let allowance = self.probe.allowance();
        let ending = self.container.ending();
        let [started, ended] = ["startedAt", "finishedAt"].map(|field| ending.get(field).as_time());
        let grace =
            self.container.pod.get("spec.terminationGracePeriodSeconds").as_i64().unwrap_or(30);
        // A run that lasted much longer than the allowance passed the probe at first.
        let has_passed = ended.zip(started).is_some_and(|(end, start)| {
            end.duration_since(start).as_secs()
                > (allowance + self.probe.seconds("periodSeconds", 10) + 5).saturating_add(grace)
        });
        let is_shielded =
            self.probe.kind == "liveness" && Probe::of(self.container.spec, "startup").is_some();
        if self.probe.kind == "readiness"
            || self.container.restarts() == 0
            || has_passed
            || is_shielded
        {
            return None;
        }
        Some(Mismatch {
            kind: "start-time",
            reason: format!("{} allows it {allowance}s to start, and it is killed before it answers{}", self.subject(), self.cpu_limit()),
            change: "Allow for the slowest start with a startup probe. If it never answers, its log says what it waits for.".into(),
            patch: self.generous_start(),
            is_lasting: self.is_repeated(),
            ..Mismatch::default()
        })
    }

    fn is_repeated(&self) -> bool {
        match self.probe.kind {
            "readiness" => {
                self.has_had_time() && self.failure.is_some_and(|event| event.count() >= 6)
            }
            _ => self.container.restarts() >= if self.container.is_ready() { 3 } else { 2 },
        }
    }

    fn generous_start(&self) -> Option<Patch> {
        let mut probe = serde_json::json!({"periodSeconds": 10, "failureThreshold": (self.probe.allowance() * 2).max(GENEROUS_SECONDS) / 10});
        probe[&*self.probe.handler_name()] = serde_json::to_value(self.probe.handler()).ok()?;
        self.model.container_patch(self.container, "/startupProbe", probe)
    }
}

//! A probe that asks for the wrong port, scheme, protocol, path or command.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{Failing, Probe};
use crate::document::Node;
use crate::model::{Field, Mismatch};
use crate::text::listed;

/// The port that a probe asks, and the field that says so. `None` in place of the number for a name
/// that no port has.
fn port_of<'a>(probe: Probe<'a>, container: Node) -> Option<(Option<i64>, Node<'a>)> {
    if probe.handler_name() == "exec" {
        // Such as `grpc_health_probe -addr=:8080` or `curl localhost:8080/ready`.
        return probe.handler().get("command").items().find_map(|word| {
            let text = word.text();
            let rest = ["=:", "localhost:", "127.0.0.1:"]
                .iter()
                .find_map(|host| Some(text.split_once(host)?.1))?;
            Some((Some(rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?), word))
        });
    }
    let port = Some(probe.handler().get("port")).filter(|port| port.exists())?;
    let by_name = || {
        let mut declared = container.get("ports").items();
        declared.find(|one| one.get("name").is(&port.text()))?.get("containerPort").as_i64()
    };
    Some((port.text().parse().ok().or_else(by_name), port))
}

impl<'a> Failing<'a> {
    pub(super) fn wrong_handler(&self) -> Option<Mismatch<'a>> {
        let mut mismatch = (self.scheme().or_else(|| self.protocol()))
            .or_else(|| self.path())
            .or_else(|| self.command())
            .or_else(|| self.port())
            .filter(|_| !self.passes_elsewhere())?;
        // What ran before is a better answer than any guess.
        if let Some((holder, before)) =
            self.before().filter(|(_, before)| !before.asks_the_same_as(self.probe))
        {
            mismatch.offered.push(Field::new(holder, before.handler()));
            mismatch.patch = self.patch("", serde_json::to_value(before.spec).ok()?);
            mismatch.is_proven = self.failure.is_some();
            mismatch.is_lasting = true;
        }
        Some(mismatch)
    }

    fn mismatch(
        &self,
        kind: &'static str,
        wanted: Node<'a>,
        problem: String,
        change: &str,
    ) -> Mismatch<'a> {
        Mismatch {
            kind,
            reason: format!("{} {problem}", self.subject()),
            change: change.into(),
            wanted: vec![self.container.field(wanted)],
            is_lasting: true,
            is_proven: true,
            ..Mismatch::default()
        }
    }

    fn port_text(&self) -> std::borrow::Cow<'a, str> {
        self.probe.handler().get("port").text()
    }

    fn scheme(&self) -> Option<Mismatch<'a>> {
        let handler = Some(self.probe.spec.get("httpGet")).filter(|handler| handler.exists())?;
        let port = self.port_text();
        let (asked, served) = if handler.get("scheme").is("HTTPS") {
            self.says(&["HTTP response to HTTPS client", "does not look like a TLS handshake"])
                .then_some(("HTTPS", "HTTP"))?
        } else {
            // 0x15 begins a TLS alert. Go and nginx answer plain HTTP on a TLS port with a 400.
            let is_for_tls = port.ends_with("443") || port.contains("https");
            let is_tls = self.says(&[r#"response "\x15\x03"#, "to an HTTPS server"])
                || is_for_tls && self.says(&["statuscode: 400"]);
            is_tls.then_some(("HTTP", "HTTPS"))?
        };
        let problem = format!("uses {asked}, and port {port} answers without it");
        let problem = if asked == "HTTP" {
            format!("uses HTTP, and port {port} answers with TLS")
        } else {
            problem
        };
        let mismatch = self.mismatch(
            "scheme",
            handler,
            problem,
            &format!("Set the probe's scheme to {served}."),
        );
        Some(Mismatch { patch: self.patch("/httpGet/scheme", served), ..mismatch })
    }

    fn protocol(&self) -> Option<Mismatch<'a>> {
        let own_port = port_of(self.probe, self.container.spec)?.0;
        let on_same_port = |other: &Probe| {
            port_of(*other, self.container.spec).is_some_and(|(port, _)| port == own_port)
        };
        let unlike = |other: &Probe| {
            other.handler_name() != self.probe.handler_name() && on_same_port(other)
        };
        let model = self.passing_sibling().filter(unlike);
        let has_model = model.is_some() || self.before().is_some_and(|(_, before)| unlike(&before));
        let is_named_grpc = (self.container.spec.get("ports").items()).any(|port| {
            port.get("containerPort").as_i64() == own_port
                && port.get("name").text().contains("grpc")
        });
        // A server that hangs up may only be overloaded, unless something else shows that it speaks another protocol.
        let hangs_up = self.says(&[": EOF", "connection reset by peer"]);
        let (asked, is_wrong) = match &*self.probe.handler_name() {
            "httpGet" => {
                ("HTTP", self.says(&["malformed HTTP"]) || hangs_up && (has_model || is_named_grpc))
            }
            "grpc" => {
                let is_other =
                    self.says(&["server preface", "frame too large", "does not implement"]);
                ("gRPC", is_other || self.says(&["failed to connect service"]) && has_model)
            }
            _ => return None,
        };
        let problem =
            format!("speaks {asked}, and port {} answers in another protocol", self.port_text());
        let change =
            "Use the kind of probe that the server understands. A tcpSocket probe suits any.";
        let mut replacement = serde_json::to_value(self.probe.spec).ok()?;
        let fields = replacement.as_object_mut()?;
        fields.remove(&*self.probe.handler_name());
        match model {
            Some(model) => fields
                .insert(model.handler_name().into(), serde_json::to_value(model.handler()).ok()?),
            None => fields.insert("tcpSocket".into(), json!({"port": own_port})),
        };
        is_wrong.then(|| Mismatch {
            patch: self.patch("", replacement),
            offered: model.map(|model| self.container.field(model.handler())).into_iter().collect(),
            ..self.mismatch("protocol", self.probe.handler(), problem, change)
        })
    }

    fn path(&self) -> Option<Mismatch<'a>> {
        let status = ["404", "401", "403", "405"]
            .into_iter()
            .find(|status| self.says(&[&format!("statuscode: {status}")]))?;
        let path = self.probe.spec.at("httpGet.path");
        let model = self
            .passing_sibling()
            .map(|other| other.spec.at("httpGet.path"))
            .filter(|other| other.exists() && !other.is(&path.text()));
        let hint = model
            .map(|other| format!(", while its other probe passes on {}", other.text()))
            .unwrap_or_default();
        let problem =
            format!("asks for {}, which the server answers with {status}{hint}", path.text());
        Some(Mismatch {
            patch: model.and_then(|other| self.patch("/httpGet/path", other.text())),
            offered: model.map(|other| self.container.field(other)).into_iter().collect(),
            // Some servers answer 404 until their application is deployed.
            is_proven: model.is_some(),
            is_lasting: model.is_some() || self.has_had_time(),
            ..self.mismatch(
                "path",
                self.probe.handler(),
                problem,
                "Give the probe a path that the server answers without a login.",
            )
        })
    }

    fn command(&self) -> Option<Mismatch<'a>> {
        let command = self.probe.spec.at("exec.command");
        let is_absent = self.says(&["executable file", "command not found"])
            || self.says(&["exec: ", "exec failed"]) && self.says(&["no such file"]);
        let problem = format!(
            "runs {}, and the image lacks a program that this needs",
            command.item(0).text()
        );
        (command.exists() && is_absent).then(|| {
            self.mismatch(
                "command",
                command,
                problem,
                "Correct the probe's command, or add the program to the image.",
            )
        })
    }

    fn port(&self) -> Option<Mismatch<'a>> {
        let spec = self.container.spec;
        let (asked, field) = port_of(self.probe, spec)?;
        let declared =
            spec.get("ports").items().map(|port| port.get("containerPort")).collect_vec();
        // The containers of a pod share its ports, and a mesh points probes at its sidecar.
        let ports =
            self.container.pod.containers().flat_map(|container| container.get("ports").items());
        let is_declared = asked.is_some()
            && ports.into_iter().any(|port| port.get("containerPort").as_i64() == asked);
        let other_port = |probe: Probe<'a>| {
            port_of(probe, spec).and_then(|(port, _)| port).filter(|&port| Some(port) != asked)
        };
        let passing = self.passing_sibling().and_then(other_port);
        let earlier = self.before().and_then(|(_, before)| other_port(before));
        let is_unanswered = self.failure.is_none()
            || asked.is_none()
            || self.says(&["refused", "failed to connect", "Failed to connect"]);
        if !is_unanswered
            || is_declared && earlier.is_none()
            || self.probe.handler().get("host").exists()
        {
            return None;
        }
        let right = earlier.or(passing).or_else(|| declared.first()?.as_i64())?;
        let facts = [
            listed(declared.iter().map(|port| port.text()))
                .map(|ports| format!("the container declares {ports}")),
            passing.map(|port| format!("its other probe passes on {port}")),
            earlier.map(|port| format!("the revision before asked {port}")),
        ];
        let asked_text = asked.map_or_else(|| field.text().into_owned(), |port| port.to_string());
        let problem =
            format!("asks port {asked_text}, while {}", facts.into_iter().flatten().join(", and "));
        let value: Value = right.into();
        let pointer = format!("/{}/port", self.probe.handler_name());
        Some(Mismatch {
            patch: self.patch(&pointer, value).filter(|_| self.probe.handler_name() != "exec"),
            offered: declared.into_iter().map(|port| self.container.field(port)).collect(),
            // A program may serve its health on a port that it does not declare, once it has started.
            is_proven: asked.is_none() || passing.is_some() && self.failure.is_some(),
            is_lasting: asked.is_none()
                || passing.is_some()
                || self.failure.is_some() && self.has_had_time(),
            ..self.mismatch(
                "port",
                field,
                problem,
                &format!(
                    "Point the probe at port {right}, or make the program listen on {asked_text}."
                ),
            )
        })
    }

    /// Whether a slow start has stopped being a likely reason.
    pub(super) fn has_had_time(&self) -> bool {
        let has_run_a_minute = !self
            .model
            .is_within(self.container.started(), self.probe.seconds("initialDelaySeconds", 0) + 60);
        match self.probe.kind {
            "readiness" => {
                has_run_a_minute
                    || self.model.now_is_inferred
                        && self.failure.is_some_and(|event| event.count() >= 6)
            }
            _ => self.container.restarts() > 0,
        }
    }
}

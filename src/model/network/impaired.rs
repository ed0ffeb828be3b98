//! A server that answers but refuses work, and says why only in its own log.
//!
//! A database on a full disk stays ready. Its clients crash or go unready with errors in the database's
//! own words, which no table of signatures can list. So the client's error only has to show which
//! server it is about, and the server's log gives the reason.

use itertools::Itertools;

use super::{Destination, FailedCall, Fault, FaultKind, Persistence};
use crate::cluster::Object;
use crate::logs::{LogDigest, LogLine};
use crate::model::Model;
use crate::model::failure::{Address, Protocol};

/// The replicas of a server fail alike, so a few of them show it.
const REPLICAS_TO_READ: usize = 3;

impl Model<'_> {
    /// The server behind a client's error, if it keeps complaining of its own disk, memory or limits.
    pub(super) fn impaired_server(&self, pod: &Object, call: &FailedCall) -> Option<Fault> {
        let is_waiting = !pod.is_ready() && call.persistence != Persistence::Fatal;
        let addresses = match &call.address {
            Some(address) => vec![address],
            None => self.dependencies(pod).into_iter().map(|(address, _)| address).collect(),
        };
        addresses.iter().find_map(|address| {
            let Destination::Service(service) = self.destination(pod.namespace(), address) else {
                return None;
            };
            // An error that names no server must repeat this one's, unless the pod only waits.
            let explains = |own: &FailedCall| {
                own.failure.is_own_trouble()
                    && own.persistence == Persistence::Ongoing
                    && (call.address.is_some()
                        || is_waiting
                        || own.failure.kind == call.failure.kind)
            };
            if self.serves(service, pod) {
                return None;
            }
            let server = self
                .backends_of(service)
                .take(REPLICAS_TO_READ)
                .find(|it| self.failed_calls(it).iter().any(explains))?;
            Some(Fault {
                peer: Some(server.reference()),
                service: Some(service.reference()),
                ..Fault::new(FaultKind::Impaired, self.workload_of(server).reference())
            })
        })
    }

    /// The one server in a pod's settings that an error mentions, by its name or by its protocol, else a
    /// Service whose address the error gives.
    pub(super) fn dependency_mentioned(
        &self,
        pod: &Object,
        log: &LogDigest,
        line: &LogLine,
    ) -> Option<Address> {
        // Clients often log what they were doing as one error, and what went wrong as another.
        let companions = log
            .errors()
            .iter()
            .map(|tally| &tally.last)
            .filter(|it| it.number.abs_diff(line.number) <= 2);
        let lines = [line]
            .into_iter()
            .chain(companions)
            .map(|it| it.text.to_string())
            .chain(line.after.lines());
        let text = lines.map(|text| text.to_ascii_lowercase()).join(" ");
        let spoken = Protocol::named_in(&text);
        let is_mentioned = |(address, service): &(&Address, &Object)| {
            let mut words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
            words.any(|word| word == service.name())
                || spoken.is_some() && spoken == Protocol::of(service.name(), address.port)
        };
        let mentioned = self.dependencies(pod).into_iter().filter(is_mentioned);
        let is_anothers = |address: &Address| matches!(self.destination(pod.namespace(), address), Destination::Service(it) if !self.serves(it, pod));
        let stated =
            || Address::all_in(&line.text).into_iter().filter(is_anothers).exactly_one().ok();
        mentioned.exactly_one().ok().map(|(address, _)| address.clone()).or_else(stated)
    }

    /// The Services that a pod's settings name, other than its own and those for telemetry.
    pub(super) fn dependencies(&self, pod: &Object) -> Vec<(&Address, &Object)> {
        let called = self.settings_of(pod).iter().filter_map(|setting| {
            let service = self.at(setting.callee.service?)?;
            (!setting.is_telemetry() && !self.serves(service, pod))
                .then(|| (setting.address(), service))
        });
        called.unique_by(|(_, service)| service.position()).collect()
    }
}

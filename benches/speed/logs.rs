//! Logs with the formats, the variety and the share of errors that real ones have.

use std::io;

use fastrand::Rng;
use jiff::{SignedDuration, Timestamp};

use crate::archive::Canned;
use crate::templates::{NOW, uid};

#[derive(Clone, Copy)]
pub enum Format {
    Klog,
    Logrus,
    Json,
    Journal,
}

const PANIC: [&str; 5] = [
    "panic: failed to migrate the schema: dial tcp 172.30.4.17:5432: connect: connection refused",
    "",
    "goroutine 1 [running]:",
    "main.main()",
    "\t/src/cmd/server/main.go:88 +0x1c5",
];

/// About `bytes` of lines that end at the gather, or in a panic.
pub fn log(random: &mut Rng, format: Format, bytes: u64, panics: bool) -> io::Result<Canned> {
    /// Lines come a tenth of a second apart.
    const BYTES_A_SECOND: f64 = 2500.0;
    let mut left = bytes;
    let lines = std::iter::from_fn(|| {
        let time = NOW - SignedDuration::from_secs_f64(1.0 + left as f64 / BYTES_A_SECOND);
        let time = time + SignedDuration::from_nanos(random.i64(0..10_000_000));
        let line = (left > 0).then(|| line(random, format, time))?;
        left = left.saturating_sub(line.len() as u64);
        Some(line)
    });
    Canned::new(
        lines.chain(PANIC.iter().filter(|_| panics).map(|line| format!("{NOW:.9} {line}\n"))),
    )
}

fn line(random: &mut Rng, format: Format, time: Timestamp) -> String {
    let (level, letter) = match random.u8(..100) {
        0..4 => ("error", 'E'),
        4..10 => ("warning", 'W'),
        _ => ("info", 'I'),
    };
    let message = message(random, letter == 'I');
    let source = ["controller.go:329", "reflector.go:147", "httplog.go:132", "sync_worker.go:987"]
        [random.usize(..4)];
    let klog =
        || format!("{letter}{}       1 {source}] {message}", time.strftime("%m%d %H:%M:%S%.6f"));
    match format {
        Format::Klog => format!("{time:.9} {}\n", klog()),
        Format::Logrus => format!(
            "{time:.9} time=\"{time:.0}\" level={level} msg={message:?} source=\"{source}\"\n"
        ),
        Format::Json => format!(
            "{time:.9} {{\"level\":\"{level}\",\"ts\":\"{time:.6}\",\"caller\":\"{source}\",\"msg\":{message:?}}}\n"
        ),
        Format::Journal => format!(
            "{} master-{} kubenswrapper[2397]: {}\n",
            time.strftime("%b %d %H:%M:%S%.6f"),
            random.u8(..3),
            klog()
        ),
    }
}

fn message(random: &mut Rng, is_routine: bool) -> String {
    let object = format!("team-{:03}/app-{}", random.u8(..20), random.u8(..6));
    let address = format!("10.128.{}.{}", random.u8(..4), random.u8(..16));
    let count = random.u16(..900);
    match (is_routine, random.u8(..8)) {
        (true, 0) => format!(
            "\"HTTP\" verb=\"GET\" URI=\"/api/v1/namespaces/{object}\" latency=\"{count}ms\" audit-ID=\"{}\" srcIP=\"{address}\" resp=200",
            uid(random)
        ),
        (true, 1 | 2) => format!(
            "Running sync for deployment \"{object}\" ({count} of 903), no changes were needed"
        ),
        (true, 3 | 4) => format!(
            "\"Reconciling\" controller=\"workload\" controllerGroup=\"apps\" controllerKind=\"Deployment\" object=\"{object}\""
        ),
        (true, 5) => format!(
            "k8s.io/client-go/informers/factory.go:160: Watch close - *v1.ConfigMap total {count} items received"
        ),
        (true, _) => format!(
            "Waited for {count}ms due to client-side throttling, not priority and fairness, request: GET:https://172.30.0.1:443/apis/apps/v1/namespaces/{object}"
        ),
        (false, 0..3) => format!(
            "Operation cannot be fulfilled on deployments.apps \"{object}\": the object has been modified; please apply your changes to the latest version and try again"
        ),
        (false, 3..6) => format!(
            "request failed: Get \"https://{address}:8443/healthz\": dial tcp {address}:8443: connect: connection refused"
        ),
        (false, _) => format!("failed to sync {object} after {count}ms: context deadline exceeded"),
    }
}

//! The host and port that a failed call was for, or that a setting points at.

use std::fmt;
use std::net::IpAddr;
use std::ops::Range;

use itertools::Itertools;

use super::{Pattern, compile, group};

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Address {
    /// The name where the text gives one, else the IP address.
    pub host: String,
    pub ip: Option<IpAddr>,
    pub port: Option<u16>,
}

/// Forms that can only be the other side of a call.
static STATED: Pattern = Pattern::new(|| {
    compile(concat!(
        // Go
        r"lookup (?<host1>[\w.-]+)(?: on \S+)?: ",
        r"|(?:dial (?:tcp|udp)[46]? |->)(?<host2>[\w.-]+|\[[\da-f:]+\]):(?<port2>\d+)",
        // Python's urllib3, Thrift, libpq and MySQL
        r"|[Hh]ost(?:='|: )(?<host3>[\w.-]+)'?,? [Pp]ort(?:=|: )(?<port3>\d+)",
        r#"|(?:server at|server on|server host|on host|host name|resolve|bad address|in upstream) ["'](?<host4>[\w.-]+)(?:"(?: \([^)]*\))?, port (?<port4>\d+)|:(?<port5>\d+))?"#,
        // Java, Node, curl, gRPC and nginx
        r"|(?:UnknownHostException:|ENOTFOUND|EAI_AGAIN|resolve host:|resolution failed for(?: target)?) (?:dns:/*)?(?<host6>[\w.-]+)(?::(?<port6>\d+))?(?:$|[^\w .-]| [^a-z]| at )",
        r"|can't find (?<host11>[\w.-]+):|connect to (?<host7>[\w.-]+) (?:\([^)]*\) )?port (?<port7>\d+)",
        r"|(?<host8>[\w.-]+) could not be resolved",
        r#"|upstream: "\w+://(?<host9>[\w.-]+):(?<port9>\d+)"#,
        r"|\('(?<host10>[\w.-]+)', (?<port10>\d+)\)",
    ))
});

static URL: Pattern = Pattern::new(|| {
    compile(
        r"(?:dns:///|(?<scheme>[a-z][a-z\d]*)://)(?:[^/@\s]*@)?(?<host>[\w.-]+|\[[\da-f:]+\])(?::(?<port>\d+))?",
    )
});

/// `db:5432`, or as Java prints it, `db/10.0.0.1:5432`.
static HOST_AND_PORT: Pattern = Pattern::new(|| {
    compile(
        r"(?<host>[\w.-]+|\[[\da-f:]+\])(?:/(?<ip>[\d.]{7,15}|<unresolved>))?:(?<port>\d{2,5})\b",
    )
});

/// `server.go:88` is a place in the source.
const SOURCE_FILES: &[&str] = &[
    "go", "java", "py", "js", "mjs", "ts", "rb", "rs", "c", "cc", "cpp", "h", "cs", "kt", "scala",
    "lua", "php",
];
/// After these comes a path, a bucket or a registry's key, and no host.
const NOT_NETWORK: &[&str] = &[
    "unix",
    "file",
    "s3",
    "s3a",
    "gs",
    "azure",
    "swift",
    "lb",
    "xds",
    "k8s",
    "kubernetes",
    "secret",
    "vault",
];
/// Words that stand before a number in structured logs, as in `status:503`.
const NOT_HOSTS: &[&str] =
    &["status", "code", "line", "port", "pid", "errno", "timeout", "attempt", "id"];

impl Address {
    pub(crate) fn new(host: &str, port: Option<u16>) -> Option<Address> {
        let host = host.trim_matches(['[', ']', '.']).to_ascii_lowercase();
        let ip = host.parse().ok();
        let ending = host.rsplit_once('.').map_or("", |(_, ending)| ending);
        let is_name = host.starts_with(|c: char| c.is_ascii_alphabetic())
            && !SOURCE_FILES.contains(&ending)
            && !NOT_HOSTS.contains(&&*host);
        (ip.is_some() || is_name).then_some(Address { host, ip, port })
    }

    /// The other side of the call that a message reports.
    pub(super) fn read(text: &str, signature: &Range<usize>) -> Option<Address> {
        // nginx ends each error with the client's address and the request's host, so the nearest counts.
        let nearest = |pattern| {
            let distance = |span: &Range<usize>| {
                signature
                    .start
                    .saturating_sub(span.end)
                    .max(span.start.saturating_sub(signature.end))
            };
            all(pattern, text).min_by_key(|(span, _)| distance(span)).map(|(_, address)| address)
        };
        // After `lookup db on 10.96.0.10:53` come the name server's addresses, so there the first counts.
        let looked_up = is_lookup(text).then(|| all(&STATED, text).next()).flatten();
        let stated = looked_up.map(|(_, address)| address).or_else(|| nearest(&STATED));
        let url = nearest(&URL);
        let Some(address) = stated.or_else(|| nearest(&HOST_AND_PORT)) else { return url };
        // In `Get "http://db:80/": dial tcp 10.0.0.1:80` the URL gives the name, unless a proxy was dialled.
        let is_direct = |url: &Address| match address.ip {
            Some(_) => url.ip.is_none() && address.port.is_some_and(|port| url.takes(port)),
            None => url.host == address.host,
        };
        Some(match url.filter(is_direct) {
            Some(url) => Address { host: url.host, port: address.port.or(url.port), ..address },
            None => address,
        })
    }

    /// Every URL and `host:port` in a setting's value.
    pub(crate) fn all_in(text: &str) -> Vec<Address> {
        if !text.contains(':') {
            return Vec::new();
        }
        // What stands before an `@` is a user and a password.
        let places = text.split_whitespace().filter_map(|word| word.rsplit('@').next());
        let found = all(&URL, text).chain(places.flat_map(|place| all(&HOST_AND_PORT, place)));
        found.map(|(_, address)| address).unique().collect()
    }

    pub(crate) fn is_same_as(&self, other: &Address) -> bool {
        let same_host = self.host == other.host || self.ip.is_some() && self.ip == other.ip;
        same_host && self.port.zip(other.port).is_none_or(|(one, other)| one == other)
    }

    pub(crate) fn is_loopback(&self) -> bool {
        self.host == "localhost"
            || self.ip.is_some_and(|ip| ip.is_loopback() || ip.is_unspecified())
    }

    /// The host, unless it is an IP address.
    pub(crate) fn name(&self) -> Option<&str> {
        self.host.parse::<IpAddr>().is_err().then_some(&self.host)
    }

    fn takes(&self, port: u16) -> bool {
        self.port.map_or(matches!(port, 80 | 443), |own| own == port)
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.port {
            Some(port) if self.host.contains(':') => write!(f, "[{}]:{port}", self.host),
            Some(port) => write!(f, "{}:{port}", self.host),
            None => f.write_str(&self.host),
        }
    }
}

/// Whether it is Go's report of a name look-up.
pub(super) fn is_lookup(text: &str) -> bool {
    text.contains("lookup ") && (text.contains(":53: ") || text.contains("dial tcp: lookup "))
}

fn all<'a>(
    pattern: &'static Pattern,
    text: &'a str,
) -> impl Iterator<Item = (Range<usize>, Address)> + 'a {
    pattern.captures_iter(text.as_bytes()).filter_map(|found| {
        if group(pattern, &found, "scheme").is_some_and(|scheme| NOT_NETWORK.contains(&&*scheme)) {
            return None;
        }
        let port = group(pattern, &found, "port").and_then(|port| port.parse().ok());
        let address = Address::new(&group(pattern, &found, "host")?, port)?;
        let ip = group(pattern, &found, "ip").and_then(|ip| ip.parse().ok());
        Some((found.get(0)?.range(), Address { ip: address.ip.or(ip), ..address }))
    })
}

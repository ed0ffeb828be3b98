//! What a client speaks, from `knowledge/data/protocols.tsv`.

use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, AhoCorasickKind};

use crate::cluster::table;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Protocol {
    pub name: &'static str,
    /// Traces and metrics, without which a program still does its work.
    pub is_telemetry: bool,
    ports: Vec<u16>,
    words: &'static str,
}

static PROTOCOLS: LazyLock<Vec<Protocol>> = LazyLock::new(|| {
    table::rows(include_str!("../../../knowledge/data/protocols.tsv"))
        .map(|[name, role, ports, words]| Protocol {
            name,
            is_telemetry: role == "telemetry",
            ports: ports.split(' ').flat_map(str::parse).collect(),
            words,
        })
        .collect()
});

impl Protocol {
    pub(crate) fn named_in(text: &str) -> Option<&'static Protocol> {
        static WORDS: LazyLock<(AhoCorasick, Vec<usize>)> = LazyLock::new(|| {
            let rows = PROTOCOLS.iter().enumerate();
            let words =
                rows.flat_map(|(row, it)| it.words.split(", ").map(move |word| (word, row)));
            let (words, rows): (Vec<_>, _) = words.unzip();
            (
                AhoCorasick::builder()
                    .kind(Some(AhoCorasickKind::DFA))
                    .ascii_case_insensitive(true)
                    .build(words)
                    .expect("they are few and short"),
                rows,
            )
        });
        let (words, rows) = &*WORDS;
        PROTOCOLS.get(words.find_overlapping_iter(text).map(|found| rows[found.pattern()]).min()?)
    }

    pub(crate) fn on_port(port: u16) -> Option<&'static Protocol> {
        PROTOCOLS.iter().find(|protocol| protocol.ports.contains(&port))
    }

    /// That of an address, by its port, else by its name.
    pub(crate) fn of(host: &str, port: Option<u16>) -> Option<&'static Protocol> {
        port.and_then(Self::on_port).or_else(|| Self::named_in(host))
    }
}

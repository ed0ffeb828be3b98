//! What a client speaks, from `knowledge/data/protocols.tsv`.

use std::sync::LazyLock;

use aho_corasick::AhoCorasick;

use crate::cluster::table;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Protocol {
    pub name: &'static str,
    /// Traces and metrics, without which a program still does its work.
    pub is_telemetry: bool,
    ports: &'static str,
    words: &'static str,
}

static PROTOCOLS: LazyLock<Vec<Protocol>> = LazyLock::new(|| {
    table::rows(include_str!("../../../knowledge/data/protocols.tsv"))
        .map(|[name, role, ports, words]| Protocol {
            name,
            is_telemetry: role == "telemetry",
            ports,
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
            (AhoCorasick::new(words).expect("they are few and short"), rows)
        });
        let ((words, rows), lower) = (&*WORDS, text.to_ascii_lowercase());
        PROTOCOLS.get(words.find_overlapping_iter(&lower).map(|found| rows[found.pattern()]).min()?)
    }

    pub(crate) fn on_port(port: u16) -> Option<&'static Protocol> {
        PROTOCOLS
            .iter()
            .find(|protocol| protocol.ports.split(' ').any(|own| own.parse() == Ok(port)))
    }

    /// That of an address, by its port, else by its name.
    pub(crate) fn of(host: &str, port: Option<u16>) -> Option<&'static Protocol> {
        port.and_then(Self::on_port).or_else(|| Self::named_in(host))
    }
}

//! `hypershift dump cluster`: the inspect tree, with all the logs of a namespace in one folder.

use super::{Layout, Role};

pub(crate) static LAYOUT: Layout = Layout { name: "hypershift dump", role, ..Layout::BASE };

/// The root of a dump's guest, which is known by its folder and not by any file.
pub(crate) static GUEST: Layout = Layout { name: "hosted cluster", ..Layout::BASE };

fn role<'a>(path: &[&'a str]) -> Option<Role<'a>> {
    match *path {
        ["namespaces", namespace, "core", "pods", "logs", name] => {
            let (pod, log) = name.split_at(end_of_pod_name(name)?);
            Role::marked_log(namespace, pod, &log[1..], "-previous")
        }
        ["worker.nodes.log"] => Some(Role::host_log("journal", None)),
        _ => None,
    }
}

/// A file is named `<pod>-<container>.log`, and both names may hold dashes. A pod's name ends in a random suffix
/// (`oauth-7c9d8b6f5-x2k4j`) or in a number (`etcd-0`). Otherwise the last dash is as good a guess as any.
fn end_of_pod_name(name: &str) -> Option<usize> {
    let is_suffix = |word: &str| {
        word.len() == 5 && word.chars().all(|letter| "bcdfghjklmnpqrstvwxz2456789".contains(letter))
    };
    let is_number = |word: &str| word.parse::<u32>().is_ok();
    let name = name.strip_suffix("-previous.log").unwrap_or(name);
    let dashes = || name.match_indices('-').map(|(dash, _)| dash);
    let word_before = |dash: usize| name[..dash].rsplit('-').next().unwrap_or_default();
    (dashes().find(|&dash| is_suffix(word_before(dash))))
        .or_else(|| dashes().find(|&dash| is_number(word_before(dash))))
        .or_else(|| name.rfind('-'))
}

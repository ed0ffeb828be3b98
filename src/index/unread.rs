//! Counts, by folder, the files from which nothing was taken.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::part::{Part, Root};
use crate::cluster::Unread;
use crate::order::Ordered;

/// Each file counts under its first folder below the nearest bundle's root.
pub(super) fn by_folder(files: &[Root], parts: &BTreeMap<Root, Part>) -> Vec<Unread> {
    let folder = |file: &Root| {
        let root = file.and_above().skip(1).find(|above| parts.contains_key(above));
        let below = &file.path[root.map_or(0, |root| root.path.len())..];
        match below.split('/').collect_vec()[..] {
            ["namespaces", _, folder, _, ..] => format!("namespaces/*/{folder}/"),
            [folder, _, ..] => format!("{folder}/"),
            _ => "./".to_owned(),
        }
    };
    let counts = files.iter().counts_by(folder).into_iter().ordered();
    counts.map(|(folder, files)| Unread { folder: crate::text::one_line(&folder), files }).collect()
}

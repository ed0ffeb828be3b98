//! What a path in a bundle is.
//!
//! Each kind of bundle has a file here with a [`Layout`], which knows paths from its root down. A root can be at any
//! depth and files arrive in any order, so [`place`] tries every layout on every tail of a path, longest first. The
//! answer is a [`Place`]: the root, and the file's [`Role`] below it. A file that no layout claims is loose, and is
//! judged by its content.

mod acm;
mod cleaned;
mod cluster_info;
mod cnv;
mod gather_extra;
mod hypershift;
mod insights;
mod inspect;
mod log_source;
mod logging;
mod must_gather;
mod odf;
mod role;
mod sosreport;
mod troubleshoot;
mod unpacked;

pub(crate) use log_source::LogSource;
pub(crate) use role::{Data, PathHint, Role, Whole};

pub(crate) use cleaned::LAYOUT as CLEANED;
pub(crate) use hypershift::{GUEST as HOSTED_CLUSTER, LAYOUT as HYPERSHIFT};
pub(crate) use insights::LAYOUT as INSIGHTS;
pub(crate) use inspect::{LAYOUT as INSPECT, NAMESPACE_KINDS};
pub(crate) use must_gather::LAYOUT as MUST_GATHER;
pub(crate) use sosreport::LAYOUT as SOSREPORT;

/// Where two claim the same tail, the earlier wins. Product images come before the plain tree that they extend.
static LAYOUTS: [&Layout; 14] = [
    &SOSREPORT,
    &INSIGHTS,
    &troubleshoot::LAYOUT,
    &cnv::LAYOUT,
    &odf::LAYOUT,
    &HYPERSHIFT,
    &logging::LAYOUT,
    &acm::LAYOUT,
    &CLEANED,
    &gather_extra::LAYOUT,
    &MUST_GATHER,
    &INSPECT,
    &cluster_info::LAYOUT,
    &unpacked::LAYOUT,
];

/// One kind of bundle. Paths are given as their parts, from the root down.
pub(crate) struct Layout {
    pub name: &'static str,
    role: for<'a> fn(&[&'a str]) -> Option<Role<'a>>,
    /// Whether a path that it claims proves the layout, rather than being a name that anyone might use.
    proves: fn(&[&str]) -> bool,
    /// The first line of the `version` file, for a must-gather image.
    product: Option<&'static str>,
    /// The namespace (empty: all) that a list covers, for a layout whose lists are read as loose files.
    list_scope: for<'a> fn(&[&'a str]) -> Option<&'a str>,
    /// Kinds that it collects a file per object, yet completely.
    pub whole: &'static [Whole],
}

impl Layout {
    const BASE: Layout = Layout {
        name: "",
        role: |_| None,
        proves: |_| true,
        product: None,
        list_scope: |_| None,
        whole: &[],
    };

    /// The must-gather image that wrote this first line of a `version` file.
    pub(crate) fn of_product(product: &str) -> Option<&'static Layout> {
        LAYOUTS.into_iter().find(|layout| layout.product == Some(product))
    }

    pub(crate) fn list_scope<'a>(&self, below_root: &'a str) -> Option<&'a str> {
        (self.list_scope)(&below_root.split('/').collect::<Vec<_>>())
    }
}

impl PartialEq for Layout {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

pub(crate) struct Place<'a> {
    /// The start of the path, with its final `/`. A loose file is its own root.
    pub root: &'a str,
    pub role: Role<'a>,
    /// The layout that this file proves its root to have.
    pub proves: Option<&'static Layout>,
}

pub(crate) fn place(path: &str) -> Place<'_> {
    let mut parts = Vec::with_capacity(16);
    parts.extend(crate::text::between(path, memchr::memchr_iter(b'/', path.as_bytes())));
    if let Some(name) = parts.last_mut() {
        *name = cleaned::original_name(without_compression(name));
    }
    let mut root = 0;
    for start in 0..parts.len() {
        let tail = &parts[start..];
        if let Some((layout, role)) =
            LAYOUTS.into_iter().find_map(|layout| Some((layout, (layout.role)(tail)?)))
        {
            return Place {
                root: &path[..root],
                role,
                proves: (layout.proves)(tail).then_some(layout),
            };
        }
        root += tail[0].len() + 1;
    }
    Place { root: path, role: Role::Loose, proves: None }
}

/// Whether a loose file starts as an audit log does, with or without a node's name before each line.
pub(crate) fn is_audit_log(head: &[u8]) -> bool {
    let first_line =
        head[..head.len().min(256)].split(|&byte| byte == b'\n').next().unwrap_or_default();
    let has = |text: &str| memchr::memmem::find(first_line, text.as_bytes()).is_some();
    has("\"audit.k8s.io/") && has("\"auditID\"")
}

/// Any file can come compressed, and is the same file.
pub(crate) fn without_compression(name: &str) -> &str {
    match name.rsplit_once('.') {
        Some((stem, "gz" | "xz" | "bz2" | "zst")) => stem,
        _ => name,
    }
}

/// The name without its extension, if that is one of YAML's or JSON's.
pub(crate) fn document_stem(name: &str) -> Option<&str> {
    let (stem, extension) = name.rsplit_once('.')?;
    ["yaml", "json", "yml"]
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known))
        .then_some(stem)
}

#[cfg(test)]
mod tests;

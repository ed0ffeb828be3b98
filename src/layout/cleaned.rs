//! The output of must-gather-clean: the same tree with names and addresses replaced, and whole files dropped.

use super::{Layout, Role};

pub(crate) static LAYOUT: Layout = Layout {
    name: "must-gather-clean",
    role: |path| (path == ["watermark.txt"]).then_some(Role::Unused),
    ..Layout::BASE
};

/// Files whose names collide after replacement get a number: `<name>.yaml.1`.
pub(super) fn original_name(name: &str) -> &str {
    match name.rsplit_once('.') {
        Some((original, number))
            if original.ends_with(".yaml") && number.parse::<u32>().is_ok() =>
        {
            original
        }
        _ => name,
    }
}

//! What `mgtriage extract` leaves of a damaged input: its files, and a note that some were lost.

use super::{Data, Layout, Role};
use crate::extract::INCOMPLETE;

pub(super) static LAYOUT: Layout = Layout {
    name: "unpacked",
    role: |path| (path == [INCOMPLETE]).then_some(Role::Data(Data::Incomplete)),
    proves: |_| false,
    ..Layout::BASE
};

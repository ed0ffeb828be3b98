//! The browse room.

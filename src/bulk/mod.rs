//! The bulk room.

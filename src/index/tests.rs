//! Through the real loader, on files in memory.

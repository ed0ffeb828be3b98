//! One of several disjoint shares of a queue.

use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shard {
    index: u64,
    count: u64,
}

impl Shard {
    pub(crate) const WHOLE: Shard = Shard { index: 0, count: 1 };

    /// Goes by the name alone, so that an attachment which arrives mid-run moves no other.
    pub(crate) fn holds(self, name: &str) -> bool {
        let hash = blake3::hash(name.as_bytes());
        hash.as_bytes()
            .first_chunk()
            .is_some_and(|&start| u64::from_le_bytes(start) % self.count == self.index)
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    /// Kubernetes counts from 0 and GNU parallel from 1, so `N/N` is another name for `0/N`.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = text
            .split_once('/')
            .and_then(|(index, count)| Some((index.parse::<u64>().ok()?, count.parse().ok()?)));
        match numbers {
            Some((index, count)) if count > 0 && index <= count => {
                Ok(Shard { index: index % count, count })
            }
            _ => Err("expected I/N, with I from 1 to N or from 0 to N-1"),
        }
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-of-{}", self.index, self.count)
    }
}

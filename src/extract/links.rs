//! Links in an archive. Their content passes under another name, so it is fetched in a second pass.

use std::collections::BTreeMap;

use super::Interest;

/// As many as Linux follows.
const HOPS: usize = 40;

#[derive(Default)]
pub(super) struct Links {
    targets: BTreeMap<String, (String, Interest)>,
}

/// The links that are still to be delivered, by the file that they lead to.
pub(super) struct Aliases(BTreeMap<String, Vec<(String, Interest)>>);

impl Links {
    pub(super) fn add(&mut self, link: String, target: String, interest: Interest) {
        self.targets.insert(link, (target, interest));
    }

    pub(super) fn into_aliases(self) -> Aliases {
        let mut aliases = BTreeMap::<_, Vec<_>>::new();
        for (link, (target, interest)) in
            self.targets.iter().filter(|(_, (_, interest))| *interest != Interest::None)
        {
            let chain = std::iter::successors(Some(target), |at| {
                self.targets.get(*at).map(|(next, _)| next)
            });
            let end = chain.take(HOPS).last().unwrap_or(target);
            aliases.entry(end.clone()).or_default().push((link.clone(), *interest));
        }
        Aliases(aliases)
    }
}

impl Aliases {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn take(&mut self, target: &str) -> Option<Vec<(String, Interest)>> {
        self.0.remove(target)
    }

    /// Whether a target lies in the wrapped archive at this path.
    pub(super) fn lead_into(&self, archive: &str) -> bool {
        let folder = format!("{archive}/");
        self.0.range(folder.clone()..).next().is_some_and(|(target, _)| target.starts_with(&folder))
    }

    /// Each link with its target.
    pub(super) fn into_remaining(self) -> impl Iterator<Item = (String, String)> {
        self.0.into_iter().flat_map(|(target, links)| {
            links.into_iter().map(move |(link, _)| (link, target.clone()))
        })
    }
}

//! Where to read more about a finding: a site's articles, the rule's links, runbooks, and a search.

mod manual;
mod search;

use itertools::Itertools;
use serde::Serialize;

use super::evidence::Citation;
use crate::cluster::ObjectRef;
use crate::rules::{Link, Mistake, Scope, runbook};
use crate::text::one_line;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Reference {
    pub title: String,
    pub url: String,
    /// For the site's own staff. A comment for the customer leaves it out.
    pub internal: bool,
    /// A search of the knowledge base, given because no article is known.
    pub search: bool,
}

impl Reference {
    fn new(title: &str, url: &str, internal: bool) -> Self {
        Self { title: one_line(title), url: one_line(url), internal, search: false }
    }

    fn is_address(&self) -> bool {
        (self.url.starts_with("https://") || self.url.starts_with("http://"))
            && !self.url.contains(char::is_whitespace)
    }

    fn is_knowledge_base(&self) -> bool {
        let path = self.url.strip_prefix("https://access.redhat.com/").unwrap_or_default();
        path.starts_with("solutions/") || path.starts_with("articles/")
    }
}

/// The site's own come first.
pub(super) fn references(
    scope: &Scope,
    subjects: &[ObjectRef],
    citations: &[Citation],
) -> Result<Vec<Reference>, Mistake> {
    let (rule, rules) = (scope.rule, scope.world.rules);
    let articles = rules.articles_for(citations.iter().map(|citation| &*citation.words));
    let articles = articles.map(|row| Reference::new(&row.title, &row.url, row.internal));

    let mut own = linked(&rule.references, scope)?;
    if let Some(version) = scope.world.model.version().filter(|_| rule.origin.is_built_in) {
        for link in &mut own {
            link.url = manual::of_version(&link.url, &version).unwrap_or_else(|| link.url.clone());
        }
    }
    let all = articles.chain(linked(&rule.site.links, scope)?).chain(own).chain(runbooks(scope)?);
    let mut all =
        all.filter(Reference::is_address).unique_by(|link| link.url.clone()).collect_vec();
    if !all.iter().any(|link| link.is_knowledge_base() && !link.internal) {
        all.push(search::search(scope, subjects, citations));
    }
    Ok(all)
}

fn linked<'a>(links: &'a [Link], scope: &Scope<'a>) -> Result<Vec<Reference>, Mistake> {
    let mut found = Vec::new();
    for link in links {
        if link.when.as_ref().map_or(Ok(true), |when| when.is_true(scope))? {
            let (title, url) = (link.title.sentence(scope)?, link.url.sentence(scope)?);
            found.extend(
                url.hole.is_none().then(|| Reference::new(&title.text, &url.text, link.internal)),
            );
        }
    }
    Ok(found)
}

/// The runbook of each alert that the rule cites.
fn runbooks(scope: &Scope) -> Result<Vec<Reference>, Mistake> {
    let cited: Vec<_> =
        scope.rule.cite.iter().map(|cited| cited.or_missing(scope)).try_collect()?;
    let objects =
        cited.iter().flat_map(|value| value.flattened()).filter_map(|value| value.object());
    let alerts = objects.filter(|alert| alert.is_record() && alert.kind() == "Alert");
    let links = alerts.unique_by(|alert| alert.name()).filter_map(|alert| {
        Some(Reference::new(&format!("Runbook for {}", alert.name()), &runbook(alert)?, false))
    });
    Ok(links.collect())
}

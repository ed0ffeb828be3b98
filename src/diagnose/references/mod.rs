//! Where to read more about a finding: a site's articles, the rule's links, runbooks, and a search.

mod manual;
mod search;

use itertools::Itertools;
use serde::Serialize;

use self::search::{Topic, search};
use super::Finding;
use super::evidence::Citation;
use crate::cluster::{Object, ObjectRef};
use crate::rules::{Link, Mistake, Scope, World, runbook};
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

    /// Whether it is in Red Hat's knowledge base, and a customer may be sent to it.
    fn is_public_article(&self) -> bool {
        let path = self.url.strip_prefix("https://access.redhat.com/").unwrap_or_default();
        !self.internal && (path.starts_with("solutions/") || path.starts_with("articles/"))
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
    if !all.iter().any(Reference::is_public_article) {
        let topic = Topic {
            title: &rule.title,
            alert: scope.object.object().filter(|object| is_alert(object)).map(Object::name),
            is_generic: rule.is_generic(),
            subjects,
            evidence: citations.iter().map(|citation| &citation.evidence).collect(),
        };
        all.push(search(&topic, scope.world.model));
    }
    Ok(all)
}

/// An episode comes from no rule, so it and its effects get only the site's articles and a search.
pub(super) fn add_to_episode(finding: &mut Finding, world: World) {
    let articles =
        world.rules.articles_for(finding.evidence.iter().map(|evidence| &*evidence.excerpt));
    let articles = articles.map(|row| Reference::new(&row.title, &row.url, row.internal));
    let mut all = articles.unique_by(|link| link.url.clone()).collect_vec();
    if !all.iter().any(Reference::is_public_article) {
        let topic = Topic {
            title: &finding.title,
            alert: None,
            is_generic: true,
            subjects: &finding.subjects,
            evidence: finding.evidence.iter().collect(),
        };
        all.push(search(&topic, world.model));
    }
    finding.references = all;
    finding.effects.iter_mut().for_each(|effect| add_to_episode(effect, world));
}

fn is_alert(object: &Object) -> bool {
    object.is_record() && object.kind() == "Alert"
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
    let alerts = objects.filter(|object| is_alert(object));
    let links = alerts.unique_by(|alert| alert.name()).filter_map(|alert| {
        Some(Reference::new(&format!("Runbook for {}", alert.name()), &runbook(alert)?, false))
    });
    Ok(links.collect())
}

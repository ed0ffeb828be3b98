//! Which requests a question is about.

use std::str::FromStr;

use memchr::memmem::Finder;
use serde::Deserialize;
use wildmatch::WildMatch;

use super::Request;
use crate::layout::PathHint;
use crate::model::history::Period;

/// A request must pass every field. It passes a list by matching one item, or if the list is empty.
#[derive(Default)]
pub(crate) struct Filter {
    pub servers: Vec<String>,
    pub users: Vec<WildMatch>,
    pub verbs: Vec<String>,
    pub resources: Vec<ResourceName>,
    pub namespaces: Vec<WildMatch>,
    pub names: Vec<WildMatch>,
    pub statuses: Vec<Status>,
    /// A request is logged at several stages. With none given, it counts once, when it has ended.
    pub stages: Vec<Stage>,
    pub period: Period,
}

#[derive(Clone, Copy, PartialEq, Deserialize, strum::EnumString, strum::VariantNames)]
pub(crate) enum Stage {
    RequestReceived,
    ResponseStarted,
    ResponseComplete,
    Panic,
}

/// `pods`, `certificate.cert-manager.io` or `pods/exec`.
#[derive(Clone)]
pub(crate) struct ResourceName {
    /// Singular or plural, in lower case.
    name: String,
    group: Option<String>,
    subresource: Option<String>,
}

/// `403`, or a class such as `5xx`.
#[derive(Clone)]
pub(crate) struct Status(std::ops::RangeInclusive<u16>);

#[derive(Debug, thiserror::Error)]
#[error("expected a status such as 403, or a class such as 5xx")]
pub(crate) struct StatusError;

impl Filter {
    pub(crate) const WRITES: [&str; 5] =
        ["create", "update", "patch", "delete", "deletecollection"];

    pub(super) fn takes(&self, request: &Request) -> bool {
        let object = &request.object;
        let has_ended = matches!(request.stage, Stage::ResponseComplete | Stage::Panic);
        // A request for a whole collection deletes the named object too, without naming it.
        let is_named =
            |name: &WildMatch| name.matches(&object.name) || request.verb == "deletecollection";
        (if self.stages.is_empty() { has_ended } else { self.stages.contains(&request.stage) })
            && self.period.contains(Some(request.time))
            && any(&self.users, |user| request.users().any(|name| user.matches(name)))
            && any(&self.verbs, |verb| *verb == request.verb)
            && any(&self.resources, |resource| resource.takes(request))
            && any(&self.namespaces, |namespace| namespace.matches(object.namespace()))
            && any(&self.names, is_named)
            && any(&self.statuses, |Status(codes)| {
                request.status().is_some_and(|code| codes.contains(&code))
            })
    }

    /// Words that a line must hold, one of each list, to be worth parsing.
    pub(super) fn literals(&self) -> Vec<Vec<Finder<'static>>> {
        let globs =
            |globs: &[WildMatch]| globs.iter().map(WildMatch::to_string).collect::<Vec<_>>();
        let mut names = globs(&self.names);
        names.extend((!names.is_empty()).then(|| "deletecollection".to_owned()));
        let resources =
            self.resources.iter().map(|resource| resource.name.trim_end_matches('y').to_owned());
        let verbs = self.verbs.iter().map(|verb| format!("\"{verb}\""));
        let lists = [names, globs(&self.users), globs(&self.namespaces), resources.collect()];
        let lists = lists
            .into_iter()
            .map(|list| list.iter().map(|word| plain_part(word).to_owned()).collect());
        (lists.chain([verbs.collect::<Vec<_>>()]))
            .filter(|list| !list.is_empty())
            .map(|list| list.iter().map(|word| Finder::new(word).into_owned()).collect())
            .collect()
    }
}

fn any<T>(wanted: &[T], matches: impl Fn(&T) -> bool) -> bool {
    wanted.is_empty() || wanted.iter().any(matches)
}

/// The longest stretch of a glob that has no wildcard, and nothing that JSON may escape.
fn plain_part(glob: &str) -> &str {
    let parts =
        glob.split(|letter: char| !letter.is_ascii_alphanumeric() && !":-_.@".contains(letter));
    parts.max_by_key(|part| part.len()).unwrap_or_default()
}

impl ResourceName {
    pub(crate) fn new(typed: &str) -> Self {
        let typed = typed.to_lowercase();
        let split = |text: &str, mark| match text.split_once(mark) {
            Some((start, rest)) => (start.to_owned(), Some(rest.to_owned())),
            None => (text.to_owned(), None),
        };
        let (qualified, subresource) = split(&typed, '/');
        let (name, group) = split(&qualified, '.');
        Self { name, group, subresource }
    }

    fn takes(&self, request: &Request) -> bool {
        let object = &request.object;
        PathHint::names(&object.resource, &self.name)
            && self.group.as_ref().is_none_or(|group| object.api_group.starts_with(group))
            && self.subresource.as_ref().is_none_or(|wanted| *wanted == object.subresource)
    }
}

impl Status {
    pub(crate) const SUCCESS: Self = Self(200..=299);
}

impl FromStr for Status {
    type Err = StatusError;

    fn from_str(text: &str) -> Result<Self, StatusError> {
        let filled = |digit| text.to_lowercase().replace('x', digit).parse::<u16>().ok();
        let codes = filled("0").zip(filled("9")).filter(|_| text.len() == 3);
        codes.map(|(least, most)| Self(least..=most)).ok_or(StatusError)
    }
}

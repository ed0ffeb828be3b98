//! The last step before a text is shown, which uses what the whole bundle knows.

use std::sync::Arc;

use super::redact::{hide, random_tokens};
use super::{Anonymizer, Safe, Secrets, Texts, neutralise, redact};

/// Tells whether a word is part of a name or an id in the bundle.
pub(crate) type Names = Arc<dyn Fn(&str) -> bool + Send + Sync>;

pub(crate) struct Redactor {
    secrets: Secrets,
    is_name: Names,
    anonymizer: Option<Anonymizer>,
}

impl Redactor {
    pub(crate) fn new(secrets: Secrets, is_name: Names, anonymizer: Option<Anonymizer>) -> Self {
        Self { secrets, is_name, anonymizer }
    }

    pub(crate) fn anonymizes(&self) -> bool {
        self.anonymizer.is_some()
    }

    pub(crate) fn clean<T: Texts>(&self, mut value: T) -> Safe<T> {
        value.each_text(&mut |text| *text = self.without_credentials(text));
        if let Some(anonymizer) = &self.anonymizer {
            // One text may show that a word is a host, as in a URL, while an earlier one has it bare.
            value.each_text(&mut |text| anonymizer.learn(text));
            value.each_text(&mut |text| *text = anonymizer.text(text));
        }
        Safe(value)
    }

    pub(crate) fn text(&self, text: &str) -> String {
        self.clean(text.to_owned()).0
    }

    /// A reader's text with each alias put back, as `write` spells the names that it stands for.
    pub(crate) fn restore(&self, text: &str, write: impl Fn(&[String]) -> String) -> String {
        self.anonymizer
            .as_ref()
            .map_or(text.to_owned(), |anonymizer| anonymizer.restore(text, write))
    }

    pub(crate) fn without_credentials(&self, text: &str) -> String {
        let text = neutralise(text);
        let text = redact(&text);
        let mut spans = self.secrets.find(&text);
        spans.extend(random_tokens(&text).filter(|span| !(self.is_name)(&text[span.clone()])));
        hide(&text, spans).into_owned()
    }
}

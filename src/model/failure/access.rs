//! A request that the Kubernetes API refused.

use super::{Pattern, compile, group};

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Access {
    pub user: String,
    pub verb: String,
    /// With its subresource, as in `pods/log`.
    pub resource: String,
    /// Empty for the core group.
    pub group: String,
    /// Empty at the cluster scope.
    pub namespace: String,
    /// Empty where the request is for no single object.
    pub name: String,
}

static REFUSAL: Pattern = Pattern::new(|| {
    compile(concat!(
        r#"(?:"(?<name>[^" ]+)" is )?forbidden: User "(?<user>[^"]+)" cannot (?<verb>\w+) "#,
        r#"resource "(?<resource>[^"]+)" in API group "(?<group>[^"]*)""#,
        r#"(?: in the namespace "(?<namespace>[^"]+)"| at the cluster scope)"#,
    ))
});

impl Access {
    pub(crate) fn read(text: &str) -> Option<Access> {
        let unquoted = text.replace('\\', "");
        let found = REFUSAL.captures(unquoted.as_bytes())?;
        let [user, verb, resource, group, namespace, name] =
            ["user", "verb", "resource", "group", "namespace", "name"]
                .map(|name| group(&REFUSAL, &found, name).unwrap_or_default());
        Some(Access { user, verb, resource, group, namespace, name })
    }

    /// The namespace and name of the user, if it is a service account.
    pub(crate) fn service_account(&self) -> Option<(&str, &str)> {
        self.user.strip_prefix("system:serviceaccount:")?.split_once(':')
    }
}

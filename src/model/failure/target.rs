//! What a failure names.

use std::ops::Range;

use super::{Access, Address, FailureKind, Pattern, compile, group};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Address(Address),
    Path(String),
    /// A port of the program's own, which it could not listen on.
    Port(u16),
    Object(NamedObject),
    Access(Access),
}

/// An object as an API error names it: `secrets "tls" not found`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct NamedObject {
    /// A kind or its plural, in any case, perhaps with its group.
    pub resource: String,
    pub namespace: Option<String>,
    pub name: String,
}

static PATH: Pattern = Pattern::new(|| compile(r#"(?:^|[\s'"`(=])(?<path>/[\w.@+-][\w./@+-]*)"#));
static PORT: Pattern = Pattern::new(|| {
    compile(r"(?:[\d\]: ]:|[Pp]ort[ =:]+|', )(?<port>\d{2,5})(?:: bind|\)? failed|\)|,| |$)")
});
static OBJECT: Pattern = Pattern::new(|| {
    compile(
        r#"(?<resource>[A-Za-z][\w.]*) "(?:(?<namespace>[\w-]+)/)?(?<name>[\w.:-]+)" not found"#,
    )
});

impl Target {
    pub(super) fn read(kind: FailureKind, text: &str, signature: &Range<usize>) -> Option<Target> {
        use FailureKind as Kind;
        let last = |pattern: &'static Pattern| pattern.captures_iter(text.as_bytes()).last();
        match kind {
            Kind::Forbidden => Access::read(text).map(Target::Access),
            Kind::PortInUse => group(&PORT, &last(&PORT)?, "port")?.parse().ok().map(Target::Port),
            Kind::MissingObject => {
                let found = last(&OBJECT)?;
                Some(Target::Object(NamedObject {
                    resource: group(&OBJECT, &found, "resource")?,
                    namespace: group(&OBJECT, &found, "namespace"),
                    name: group(&OBJECT, &found, "name")?,
                }))
            }
            Kind::Permission
            | Kind::Full
            | Kind::ReadOnly
            | Kind::DiskError
            | Kind::CannotExecute
            | Kind::MissingFile => group(&PATH, &last(&PATH)?, "path").map(Target::Path),
            Kind::Alarm
            | Kind::AlarmCleared
            | Kind::Exhausted
            | Kind::OutOfMemory
            | Kind::BadSetting
            | Kind::Other => None,
            _ => Address::read(text, signature).map(Target::Address),
        }
    }
}

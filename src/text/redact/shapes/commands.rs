//! Credentials on a command line, where only the program says what a flag such as `-p` means.

use super::{Found, Shape};
use crate::text::redact::fields::is_credential;
use crate::text::redact::prose::is_unlike_prose;

/// A program, any other arguments, and a flag whose value is the credential. Between the two stands
/// a space or the punctuation of a list, unless the shape says otherwise.
macro_rules! argument {
    ($programs:literal, $flags:literal) => {
        argument!($programs, $flags, r#"\\?["']?, ?| +|="#)
    };
    ($programs:literal, $flags:literal, $between:literal) => {
        concat!(
            r"\b(?:",
            $programs,
            r#")\b[^\n|;&]*?[ ,\["'](?:"#,
            $flags,
            ")(?:",
            $between,
            r#")(?:\\?"([^"\\\n]+)|'([^'\n]+)|([^\s"'\\]+))"#
        )
    };
}

pub(super) static SHAPES: [Shape; 13] = [
    Shape::new(
        &["curl", "creds", "--user"],
        concat!(
            r#"(?:curl\b[^\n]*?[ "']-[uU]|--(?:proxy-)?user|--[a-z-]*creds)(?:\\?["']?, ?|[ =])?"#,
            r#"\\?["']?[^\s:"']+:([^\s"'\\]+)"#
        ),
    )
    .when(|found| found.value().parse::<u16>().is_err()),
    Shape::new(
        &["login ", "sshpass", "mongo", "cqlsh", "amq"],
        argument!(r"[\w-]+ login|sshpass|mongo(?:sh|dump|restore|export)?|cqlsh", "-p"),
    )
    .when(is_value),
    // These take the password in the same word, and ask for it if a space follows.
    Shape::new(
        &["mysql", "mariadb", "sshpass", "login "],
        argument!(r"(?:mysql|mariadb)[a-z-]*|sshpass|(?:oc|podman|docker) login", "-p", ""),
    )
    .when(|found| is_value(found) && !found.value().starts_with(',')),
    Shape::new(&["-cli"], argument!("(?:redis|valkey)-cli", "-a|AUTH|auth")).when(is_value),
    Shape::new(
        &["ipmi", "sqlcmd", "mosquitto_"],
        argument!("ipmitool|sqlcmd|mosquitto_[ps]ub", "-P"),
    )
    .when(is_value),
    Shape::new(
        &["ldap"],
        argument!("ldap(?:search|add|modify|delete|whoami|passwd|compare)", "-w"),
    )
    .when(is_value),
    Shape::new(&["iscsiadm"], argument!(r"auth\.password(?:_in)?", "-v|--value")).when(is_value),
    Shape::new(&["htpasswd -"], r"htpasswd(?: -\w+)* -\w*b\w*(?: -\w+)*(?: \S+){1,2} (\S+)"),
    // keytool and openssl.
    Shape::new(
        &["storepass", "keypass", " pass:"],
        r#"(?: -(?:src|dest)?(?:store|key)pass +| -pass\w* pass:)["']?([^\s"']+)"#,
    )
    .when(is_value),
    Shape::new(
        &["smbclient", "sqlplus", "rman "],
        r"(?:smbclient [^\n]*?-U ?[^\s%]+%|(?:sqlplus|rman target)(?: -\w+)* \w+/)([^\s@]+)",
    ),
    Shape::new(&["snmp"], argument!(r"snmp(?:walk|get|set|bulkwalk|trap)", "-c|-A|-X"))
        .when(is_value),
    Shape::new(
        &["rabbitmqctl ", "vault login ", "--from-literal"],
        concat!(
            r"(?:rabbitmqctl (?:add_user|change_password) \S+ |vault login ",
            r#"|create secret [^\n]*?--from-literal[= ][\w.-]+=)["']?([^\s"']+)"#
        ),
    )
    .when(|found| is_value(found) && is_unlike_prose(found.value())),
    Shape::new(&["chpasswd"], r#"echo ["']?[\w-]+:([^\s"']+)["']? *\| *(?:sudo )?chpasswd"#),
];

fn is_value(found: &Found) -> bool {
    !found.value().starts_with('-') && is_credential("password", found.value())
}

//! Credentials known only by the name they stand under.

use super::random::change_rate;

/// Endings of a field's name, in lower case and without punctuation.
const SECRET_ENDINGS: &[&str] = &[
    "password",
    "passwd",
    "passphrase",
    "token",
    "apikey",
    "accesskey",
    "accountkey",
    "secretkey",
    "secretkeybase",
    "privatekey",
    "encryptionkey",
    "routingkey",
    "servicekey",
    "signingkey",
    "masterkey",
    "licensekey",
    "sharedkey",
    "hmackey",
    "sessionkey",
    "storepass",
    "keypass",
    "webhooksecret",
    "sharedsecret",
    "keydata",
    "clientcertificatedata",
    "clientsecret",
    "cookiesecret",
    "httpsecret",
    "sessionsecret",
    "dockerconfigjson",
    "dockercfg",
    "internalregistrypullsecret",
    "passwordhash",
    "tokensecretvalue",
];
const SECRET_NAMES: &[&str] =
    &["auth", "authorization", "tlskey", "cakey", "pass", "bindpw", "userkey", "requirepass"];
/// Too short to stand for a credential unless they are the name's last word, as they are not in `bypass`.
const LAST_WORDS: &[&str] = &["_PASS", "_pass", "Pass", "_PWD", "_pwd", "Pwd"];
/// Endings of variables that are about a password, and hold none.
const ABOUT_PASSWORDS: &[&str] = &["_FILE", "_PATH", "_NAME", "_KEY", "_LENGTH", "_POLICY"];
/// Switches and cursors whose names end like a credential's.
const HARMLESS_ENDINGS: &[&str] = &["automountserviceaccounttoken", "continuetoken", "pagetoken"];

/// How a value begins that only says where the credential is.
const REFERENCES: &[&str] = &["${", "$(", "/etc/", "/var/", "/run/"];

/// Whether a field's whole value is a credential.
pub(crate) fn is_secret_key(key: &str) -> bool {
    // This is asked of every field of a bundle, and few of them end as a credential's name does.
    const LAST_LETTERS: &[&str] =
        &["rd", "wd", "se", "en", "ey", "ta", "et", "on", "fg", "sh", "th", "ss", "pw", "ue"];
    let tail =
        key.as_bytes().last_chunk::<2>().map(|tail| tail.map(|byte| byte.to_ascii_lowercase()));
    let may_be =
        tail.is_some_and(|tail| LAST_LETTERS.iter().any(|letters| letters.as_bytes() == tail));
    if !may_be && !key.contains("PASSWORD_") {
        return false;
    }
    let name = squeeze(key);
    let ends_with = |endings: &[&str]| endings.iter().any(|ending| name.ends_with(ending));
    let last_word_is = |words: &[&str]| words.iter().any(|word| key.ends_with(word));
    let is_telling = SECRET_NAMES.contains(&name.as_str())
        || ends_with(SECRET_ENDINGS)
        || last_word_is(LAST_WORDS)
        || key.contains("PASSWORD_") && !last_word_is(ABOUT_PASSWORDS);
    is_telling && !ends_with(HARMLESS_ENDINGS)
}

fn squeeze(key: &str) -> String {
    key.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect()
}

/// Whether the argument after this one is a credential.
pub(crate) fn is_secret_flag(argument: &str) -> bool {
    argument.starts_with('-') && !argument.contains(['=', ' ']) && is_secret_key(argument)
}

/// Whether the value of a field of this name is a credential, and not a switch or a reference.
pub(crate) fn is_credential(key: &str, value: &str) -> bool {
    if matches!(value, "true" | "false" | "null" | "nil" | "<nil>" | "|" | "|-" | ">" | ">-")
        || value.bytes().all(|byte| byte == b'*')
        || REFERENCES.iter().any(|start| value.starts_with(start))
    {
        return false;
    }
    if is_secret_key(key) {
        return true;
    }
    // `secret="ns/name"` is far more often an object's name than its content.
    let name = squeeze(key);
    (name.ends_with("secret") || name.ends_with("credentials"))
        && (looks_random(value) || !key.contains(char::is_lowercase) && !is_object_name(value))
}

fn is_object_name(value: &str) -> bool {
    value.contains(['-', '/']) && !value.contains(char::is_uppercase)
}

/// Generated text changes between digits, capitals and small letters far more often than a name.
pub(super) fn looks_random(value: &str) -> bool {
    let longest_word = value.split(['-', '.', '/', '_', ':']).map(str::len).max().unwrap_or(0);
    let has_capitals = value.contains(|c: char| c.is_ascii_uppercase());
    value.len() >= 12 && (has_capitals || longest_word >= 16) && change_rate(value) > 0.2
}

//! Credentials known only by the name they stand under, and the prose that resembles them.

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
const SECRET_NAMES: &[&str] = &["auth", "authorization", "tlskey", "cakey", "pass", "bindpw"];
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

/// Whether `value` is a credential. In `prose`, such as `bad token: expired`, words are not.
pub(super) fn is_credential(key: &str, value: &str, prose: bool) -> bool {
    if matches!(value, "true" | "false" | "null" | "nil" | "<nil>" | "|" | "|-" | ">" | ">-")
        || value.bytes().all(|byte| byte == b'*')
        || REFERENCES.iter().any(|start| value.starts_with(start))
    {
        return false;
    }
    if is_secret_key(key) {
        return !(prose && reads_as_prose(value));
    }
    // `secret="ns/name"` is far more often an object's name than its content.
    let name = squeeze(key);
    (name.ends_with("secret") || name.ends_with("credentials"))
        && (looks_random(value) || !key.contains(char::is_lowercase) && !is_object_name(value))
}

fn is_object_name(value: &str) -> bool {
    value.contains(['-', '/']) && !value.contains(char::is_uppercase)
}

fn reads_as_prose(value: &str) -> bool {
    let word = value.trim_end_matches(['.', ',', ')']);
    let is_word = word.chars().all(|c| c.is_alphabetic() || matches!(c, '-' | '\'' | '/' | '_'));
    let is_status_code = word.len() <= 3;
    (is_word
        || is_status_code
        || word.ends_with(':')
        || word.starts_with(['/', '('])
        || word.contains("://"))
        && !looks_random(word)
}

/// Generated text changes between digits, capitals and small letters far more often than a name.
pub(super) fn looks_random(value: &str) -> bool {
    let longest_word = value.split(['-', '.', '/', '_', ':']).map(str::len).max().unwrap_or(0);
    let has_capitals = value.contains(|c: char| c.is_ascii_uppercase());
    if value.len() < 12 || !has_capitals && longest_word < 16 {
        return false;
    }
    let class = |byte: u8| (byte.is_ascii_digit(), byte.is_ascii_uppercase());
    let starts_word = |pair: &[u8]| pair[0].is_ascii_uppercase() && pair[1].is_ascii_lowercase();
    let changes = value
        .as_bytes()
        .windows(2)
        .filter(|pair| class(pair[0]) != class(pair[1]) && !starts_word(pair));
    changes.count() * 5 > value.len()
}

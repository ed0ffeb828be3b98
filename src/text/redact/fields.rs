//! Credentials known only by the name they stand under.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use super::random::change_rate;
use crate::text::ends;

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
    "lukskey",
    "sharedkey",
    "hmackey",
    "sessionkey",
    "storepass",
    "passcode",
    "subscriptionkey",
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
const SECRET_NAMES: &[&str] = &[
    "auth",
    "authorization",
    "tlskey",
    "cakey",
    "pass",
    "bindpw",
    "userkey",
    "psk",
    "requirepass",
];
/// Too short to stand for a credential unless they are the name's last word, as they are not in `bypass`.
const LAST_WORDS: &[&str] =
    &["SECRET_ID", "secret_id", "_PASS", "_pass", "Pass", "_PWD", "_pwd", "Pwd"];
/// Endings of variables that are about a password, and hold none.
const ABOUT_PASSWORDS: &[&str] = &["_FILE", "_PATH", "_NAME", "_KEY", "_LENGTH", "_POLICY"];
/// `secret="ns/name"` is far more often an object's name than its content, so the value decides.
const DOUBTFUL_ENDINGS: &[&str] = &["secret", "credentials"];
/// Switches and cursors whose names end like a credential's.
const HARMLESS_ENDINGS: &[&str] = &["automountserviceaccounttoken", "continuetoken", "pagetoken"];

/// How a value begins that only says where the credential is.
const REFERENCES: &[&str] = &["${", "$(", "/etc/", "/var/", "/run/"];

/// Whether a field's whole value is a credential.
pub(crate) fn is_secret_key(key: &str) -> bool {
    if !may_be_telling(key) {
        return false;
    }
    let name = squeeze(key);
    let ends_with = |endings: &[&str]| endings.iter().any(|ending| ends(&name, ending));
    let last_word_is = |words: &[&str]| words.iter().any(|word| ends(key, word));
    let is_telling = SECRET_NAMES.contains(&name.as_str())
        || ends_with(SECRET_ENDINGS)
        || last_word_is(LAST_WORDS)
        || key.contains("PASSWORD_") && !last_word_is(ABOUT_PASSWORDS);
    is_telling && !ends_with(HARMLESS_ENDINGS)
}

/// A quick first test by the last letters, since every field of a bundle is asked about.
pub(crate) fn may_be_telling(key: &str) -> bool {
    static TAILS: LazyLock<Tails> = LazyLock::new(Tails::new);
    let key = key.as_bytes();
    key.last().is_some_and(u8::is_ascii_alphanumeric) && TAILS.has_that_of(key)
        || key.array_windows().any(|word| word == b"PASSWORD_")
}

/// How the telling names end.
struct Tails {
    tails: FxHashSet<u32>,
    /// By their last two letters, which rule out nearly every other name.
    pairs: [bool; 1 << 10],
}

impl Tails {
    fn new() -> Self {
        let names = [SECRET_ENDINGS, SECRET_NAMES, LAST_WORDS, DOUBTFUL_ENDINGS].concat();
        let tails: FxHashSet<_> = names.iter().map(|name| tail(name.as_bytes())).collect();
        let mut pairs = [false; _];
        tails.iter().for_each(|&tail| pairs[last_pair(tail)] = true);
        Self { tails, pairs }
    }

    fn has_that_of(&self, name: &[u8]) -> bool {
        let four = tail(name);
        let three = four & !0xff;
        self.pairs[last_pair(four)] && (self.tails.contains(&four) || self.tails.contains(&three))
    }
}

/// Up to four letters or digits, packed, with the last in the highest byte.
fn tail(name: &[u8]) -> u32 {
    if let Some(&last @ [b'a'..=b'z', b'a'..=b'z', b'a'..=b'z', b'a'..=b'z']) = name.last_chunk() {
        return u32::from_le_bytes(last);
    }
    let letters = name.iter().rev().filter(|byte| byte.is_ascii_alphanumeric());
    let packed = letters.zip([24, 16, 8, 0]);
    packed.fold(0, |tail, (byte, shift)| tail | u32::from(byte.to_ascii_lowercase()) << shift)
}

fn last_pair(tail: u32) -> usize {
    let [.., one, other] = tail.to_le_bytes();
    usize::from(one % 32) * 32 + usize::from(other % 32)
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
    if !may_be_telling(key)
        || matches!(value, "true" | "false" | "null" | "nil" | "<nil>" | "|" | "|-" | ">" | ">-")
        || value.bytes().all(|byte| byte == b'*')
        || is_file(value)
        || REFERENCES.iter().any(|start| value.starts_with(start))
    {
        return false;
    }
    if is_secret_key(key) {
        return true;
    }
    let name = squeeze(key);
    DOUBTFUL_ENDINGS.iter().any(|ending| name.ends_with(ending))
        && (looks_random(value) || !key.contains(char::is_lowercase) && !is_object_name(value))
}

/// As in `--tls-key /srv/certs/tls.key`. Base64 has slashes too, but no dots.
fn is_file(value: &str) -> bool {
    let name = value.strip_prefix('/').and_then(|path| path.rsplit_once('/'));
    name.is_some_and(|(_, name)| name.contains('.') && !name.contains(char::is_uppercase))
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

//! What a MachineConfig puts on a node, decoded, and how two of them differ.

use std::borrow::Cow;
use std::fmt;
use std::io::Read;

use indexmap::IndexMap;
use itertools::Itertools;

use crate::cluster::Object;
use crate::document::Node;
use crate::model::history::changed_lines;
use crate::order::Order;
use crate::text::one_line;

/// A file is compressed by whoever wrote the MachineConfig, so its size is not ours to trust.
const LARGEST_FILE: u64 = 16 << 20;

/// The sort of thing that a setting is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
pub(crate) enum Part {
    #[strum(to_string = "kernel argument")]
    KernelArgument,
    #[strum(to_string = "file")]
    File,
    #[strum(to_string = "unit")]
    Unit,
    /// Named `crio.service.d/10-proxy.conf`.
    #[strum(to_string = "drop-in")]
    DropIn,
    #[strum(to_string = "extension")]
    Extension,
    /// A user's SSH keys and password.
    #[strum(to_string = "user")]
    User,
    /// `kernelType`, `fips`, `osImageURL` and their kin, named by their field.
    #[strum(to_string = "field")]
    Field,
}

#[derive(Clone)]
pub(crate) struct Setting<'a> {
    pub config: &'a Object,
    pub part: Part,
    /// A file's path, a unit's name, or the argument itself.
    pub name: Cow<'a, str>,
    /// Its whole entry in the MachineConfig.
    pub entry: Node<'a>,
}

/// Every setting of a MachineConfig.
pub(crate) fn settings(config: &Object) -> Vec<Setting<'_>> {
    const FIELDS: [&str; 4] =
        ["kernelType", "fips", "osImageURL", "baseOSExtensionsContainerImage"];
    let spec = config.get("spec");
    let mut all = Vec::new();
    let mut add = |part, name, entry| all.push(Setting { config, part, name, entry });
    for argument in spec.get("kernelArguments").items() {
        add(Part::KernelArgument, argument.text(), argument);
    }
    for file in spec.at("config.storage.files").items() {
        add(Part::File, file.get("path").text(), file);
    }
    for unit in spec.at("config.systemd.units").items() {
        let name = unit.get("name").text();
        for drop_in in unit.get("dropins").items() {
            add(Part::DropIn, format!("{name}.d/{}", drop_in.get("name").text()).into(), drop_in);
        }
        if ["contents", "enabled", "mask"].iter().any(|field| unit.get(field).exists()) {
            add(Part::Unit, name, unit);
        }
    }
    for extension in spec.get("extensions").items() {
        add(Part::Extension, extension.text(), extension);
    }
    for user in spec.at("config.passwd.users").items() {
        add(Part::User, user.get("name").text(), user);
    }
    for field in FIELDS.into_iter().filter(|field| !spec.get(field).text().is_empty()) {
        add(Part::Field, field.into(), spec.get(field));
    }
    all
}

impl<'a> Setting<'a> {
    /// A file's or unit's bytes, a user's keys, or a field's value. They are not redacted.
    /// `None` for a file that is fetched from elsewhere or cannot be decoded.
    pub(crate) fn contents(&self) -> Option<Vec<u8>> {
        let text = match self.part {
            Part::File => return file_contents(self.entry.get("contents")),
            Part::Unit | Part::DropIn => self.entry.get("contents").text(),
            Part::User => {
                self.entry.get("sshAuthorizedKeys").items().map(Node::text).join("\n").into()
            }
            Part::KernelArgument | Part::Extension | Part::Field => self.entry.text(),
        };
        Some(text.into_owned().into_bytes())
    }

    /// What it sets besides its contents, such as `mode 0644` or `enabled: true`.
    pub(crate) fn attributes(&self) -> Vec<String> {
        let mode = self.entry.get("mode").as_i64().map(|mode| format!("mode {mode:04o}"));
        let flags = ["enabled", "mask"].into_iter().filter_map(|flag| {
            self.entry.get(flag).as_bool().map(|value| format!("{flag}: {value}"))
        });
        mode.into_iter().chain(flags).collect()
    }

    /// The short field that names it.
    pub(crate) fn citation(&self) -> Node<'a> {
        match self.part {
            Part::File => self.entry.get("path"),
            Part::Unit | Part::DropIn | Part::User => self.entry.get("name"),
            Part::KernelArgument | Part::Extension | Part::Field => self.entry,
        }
    }

    pub(super) fn is_named_like(&self, other: &Setting) -> bool {
        (self.part, &self.name) == (other.part, &other.name)
    }

    /// The controller encodes a file anew when it renders it, so equal files may be spelled differently.
    pub(super) fn has_value_of(&self, other: &Setting) -> bool {
        let is_spelled_alike = |field| self.entry.at(field).is(&other.entry.at(field).text());
        let has_same_contents = (self.part == Part::File && is_spelled_alike("contents.source"))
            || self.contents().is_some_and(|contents| Some(contents) == other.contents());
        has_same_contents && is_spelled_alike("passwordHash")
    }

    /// A file that only root may read, or that is named like a credential, is never quoted.
    fn is_private(&self) -> bool {
        const WORDS: [&str; 8] =
            ["secret", "passw", "key", "token", "auth", "shadow", "cred", "config.json"];
        let is_unreadable = self.entry.get("mode").as_i64().is_some_and(|mode| mode & 0o004 == 0);
        self.part == Part::User
            || is_unreadable
            || WORDS.iter().any(|word| self.name.to_lowercase().contains(word))
    }
}

fn file_contents(contents: Node) -> Option<Vec<u8>> {
    let source = contents.get("source").text();
    if source.is_empty() {
        return Some(Vec::new());
    }
    let (bytes, _) = data_url::DataUrl::process(&source).ok()?.decode_to_vec().ok()?;
    if !contents.get("compression").is("gzip") {
        return Some(bytes);
    }
    let mut inflated = Vec::new();
    flate2::read::GzDecoder::new(&*bytes).take(LARGEST_FILE).read_to_end(&mut inflated).ok()?;
    Some(inflated)
}

/// A setting that one of two MachineConfigs lacks, or has otherwise.
#[derive(Clone)]
pub(crate) enum SettingChange<'a> {
    Added(Setting<'a>),
    Removed(Setting<'a>),
    Changed { before: Setting<'a>, after: Setting<'a> },
}

pub(crate) fn setting_changes<'a>(before: &'a Object, after: &'a Object) -> Vec<SettingChange<'a>> {
    let by_name = |config| -> IndexMap<_, _> {
        let named = |setting: Setting<'a>| ((setting.part, setting.name.clone()), setting);
        settings(config).into_iter().map(named).collect()
    };
    let mut old = by_name(before);
    let mut changes = Vec::new();
    for (name, after) in by_name(after) {
        match old.swap_remove(&name) {
            None => changes.push(SettingChange::Added(after)),
            Some(before)
                if before.has_value_of(&after) && before.attributes() == after.attributes() => {}
            Some(before) => changes.push(SettingChange::Changed { before, after }),
        }
    }
    changes.extend(old.into_values().map(SettingChange::Removed));
    changes.order_by_key(|change| (change.setting().part, change.setting().name.clone()));
    changes
}

impl<'a> SettingChange<'a> {
    pub(crate) fn before(&self) -> Option<&Setting<'a>> {
        match self {
            Self::Removed(before) | Self::Changed { before, .. } => Some(before),
            Self::Added(_) => None,
        }
    }

    pub(crate) fn after(&self) -> Option<&Setting<'a>> {
        match self {
            Self::Added(after) | Self::Changed { after, .. } => Some(after),
            Self::Removed(_) => None,
        }
    }

    /// The new one, unless it was removed.
    pub(crate) fn setting(&self) -> &Setting<'a> {
        match self {
            Self::Added(setting) | Self::Removed(setting) => setting,
            Self::Changed { after, .. } => after,
        }
    }

    /// The lines of a file or unit that differ, without comments, fit for a report.
    fn lines(&self) -> Vec<String> {
        let sides = [self.before(), self.after()];
        let has_lines = matches!(self.setting().part, Part::File | Part::Unit | Part::DropIn);
        if !has_lines || self.after().is_none() || sides.iter().flatten().any(|s| s.is_private()) {
            return Vec::new();
        }
        let [before, after] = sides.map(|side| {
            let bytes = side.and_then(Setting::contents).unwrap_or_default();
            let attributes = side.filter(|side| side.part == Part::Unit || self.before().is_some());
            let attributes = attributes.map(Setting::attributes).unwrap_or_default().join("\n");
            format!("{attributes}\n{}", String::from_utf8(bytes).unwrap_or_default())
        });
        let mut lines = changed_lines(&before, &after);
        lines.retain(|line| !line[2..].starts_with(['#', '[']));
        lines
    }
}

/// Such as `adds file /etc/chrony.conf (+ server ntp.example.com)`. It is redacted.
impl fmt::Display for SettingChange<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 4;
        let Setting { part, name, entry, .. } = self.setting();
        let verb = match self {
            Self::Added(_) => "adds",
            Self::Removed(_) => "removes",
            Self::Changed { .. } => "changes",
        };
        if *part == Part::Field && self.after().is_some() {
            return write!(f, "sets {name} to {}", one_line(&entry.text()));
        }
        write!(f, "{verb} {part} {}", one_line(name))?;
        match &self.lines()[..] {
            [] => Ok(()),
            lines if lines.len() <= SHOWN => write!(f, " ({})", lines.join("; ")),
            lines => {
                write!(f, " ({}; {} more lines)", lines[..SHOWN].join("; "), lines.len() - SHOWN)
            }
        }
    }
}

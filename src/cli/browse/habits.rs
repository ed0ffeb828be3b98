//! Ways of typing a command that `oc`, omc and `etcdctl` take, rewritten into ours before parsing.

use std::ffi::OsString;

use clap::{ArgAction, Subcommand};

/// Opening words, and what they stand for. Each is tried on the result of those before it.
const PHRASES: [(&str, &str); 11] = [
    ("alert rule", "prometheus rules"),
    ("alert rules", "prometheus rules"),
    ("adm node-logs", "node-logs"),
    ("adm top", "top"),
    ("projects", "get projects"),
    ("certs inspect", "certs"),
    ("etcdctl", "etcd"),
    ("etcd endpoint", "etcd"),
    ("etcd member list", "etcd members"),
    ("etcd members list", "etcd members"),
    ("etcd alarm list", "etcd alarm"),
];

/// `arguments` start with the program's name. Those of any other command come back as they are.
pub(in crate::cli) fn respell(arguments: Vec<OsString>) -> Vec<OsString> {
    let Some((program, typed)) = arguments.split_first() else { return arguments };
    let (flags, words) = typed.split_at(leading_flags(typed));
    let mut words = words.to_vec();
    for (phrase, ours) in PHRASES {
        let length = phrase.split(' ').count();
        if words.iter().take(length).eq(phrase.split(' ')) {
            words.splice(..length, ours.split(' ').map(OsString::from));
        }
    }
    let commands = super::Command::augment_subcommands(clap::Command::default());
    let Some(command) = words.first().and_then(|name| commands.find_subcommand(name)) else {
        return arguments;
    };
    let end = words.iter().position(|word| word == "--").unwrap_or(words.len());
    let (options, rest) = words.split_at(end);
    let options = options.iter().chain(flags).filter_map(|word| without_truth(word, command));
    [program.clone()].into_iter().chain(options).chain(rest.iter().cloned()).collect()
}

/// How many words come before the command, as in `oc -n shop get pods`.
fn leading_flags(words: &[OsString]) -> usize {
    let mut count = 0;
    while let Some(word) = words.get(count).and_then(|word| word.to_str()) {
        count += match word {
            "-n" | "--namespace" | "--bundle" => 2,
            "-A" | "--all-namespaces" => 1,
            _ if ["-n", "--namespace=", "--bundle="].iter().any(|own| word.starts_with(own)) => 1,
            _ => break,
        };
    }
    count.min(words.len())
}

/// A switch given as `--name=true` is `--name`, and as `--name=false` nothing.
fn without_truth(word: &OsString, command: &clap::Command) -> Option<OsString> {
    let is_switch = |flag: &str| {
        command.get_arguments().any(|own| {
            own.get_long().is_some_and(|long| flag.strip_prefix("--") == Some(long))
                && matches!(own.get_action(), ArgAction::SetTrue)
        })
    };
    match word.to_str().and_then(|word| word.split_once('=')) {
        Some((flag, "true")) if is_switch(flag) => Some(flag.into()),
        Some((flag, "false")) if is_switch(flag) => None,
        _ => Some(word.clone()),
    }
}

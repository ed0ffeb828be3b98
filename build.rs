//! Compiles `knowledge/` into the binary.
//!
//! Rules become JSON, with their tests set apart, because every run loads them all and JSON parses some
//! twenty times faster than YAML. Their files are embedded too, for `rules test` and `rules show`.
//! The words of all that knowledge are listed as well: a search link may hold only those.
//! The lab's scenarios say which fixes have been run on a real control plane.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=knowledge");
    let (root, out) = (env::var("CARGO_MANIFEST_DIR")?, env::var("OUT_DIR")?);
    let (mut rules, mut library, mut tables) = (String::new(), String::new(), String::new());
    let mut vocabulary = BTreeSet::new();

    for entry in walkdir::WalkDir::new(Path::new(&root).join("knowledge")).sort_by_file_name() {
        let path = entry?.into_path();
        let name = path.strip_prefix(&root)?;
        match path.extension().and_then(|extension| extension.to_str()) {
            Some("yaml") => {
                let mut rule: serde_json::Map<_, _> =
                    yaml_serde::from_str(&fs::read_to_string(&path)?)
                        .map_err(|error| format!("{}: {error}", name.display()))?;
                rule.shift_remove("tests");
                let json = serde_json::to_string(&rule)?;
                vocabulary.extend(words(&json.replace("\\n", " ")));
                let list =
                    if name.starts_with("knowledge/lib") { &mut library } else { &mut rules };
                writeln!(
                    list,
                    "BuiltIn {{ file: {name:?}, json: {json:?}, yaml: include_str!({path:?}) }},"
                )?;
            }
            Some("tsv") => {
                let stem = path.file_stem().unwrap_or_default();
                writeln!(tables, "({stem:?}, include_str!({path:?})),")?;
                vocabulary.extend(words(&fs::read_to_string(&path)?));
            }
            _ => {}
        }
    }
    fs::write(Path::new(&out).join("rules.rs"), format!("&[{rules}]"))?;
    fs::write(Path::new(&out).join("library.rs"), format!("&[{library}]"))?;
    fs::write(Path::new(&out).join("tables.rs"), format!("&[{tables}]"))?;
    fs::write(Path::new(&out).join("tested.rs"), tested_fixes(&Path::new(&root).join("lab"))?)?;
    let vocabulary = Vec::from_iter(vocabulary);
    fs::write(Path::new(&out).join("vocabulary.rs"), format!("&{vocabulary:?}"))?;
    Ok(())
}

/// Words such as `refused`, `x509` and `can't`, in lower case, and `anti-affinity` both whole and in its parts.
/// Numbers and single letters are none.
fn words(text: &str) -> Vec<String> {
    let words = text
        .split(|c: char| !c.is_ascii_alphanumeric() && !"'-".contains(c))
        .map(|word| word.trim_matches(['\'', '-']))
        .flat_map(|word| word.split('-').chain([word]));
    let is_word =
        |word: &&str| word.len() > 1 && word.starts_with(|c: char| c.is_ascii_alphabetic());
    words.filter(is_word).map(str::to_lowercase).collect()
}

/// The rules whose printed commands a scenario runs to recover, each with the lab's version of Kubernetes.
fn tested_fixes(lab: &Path) -> Result<String, Box<dyn Error>> {
    println!("cargo::rerun-if-changed=lab/environment.yml");
    println!("cargo::rerun-if-changed=lab/scenarios");
    let environment = read_yaml(&lab.join("environment.yml"))?;
    let mut pins = environment["dependencies"].as_array().into_iter().flatten();
    let version = pins
        .find_map(|pin| pin.as_str()?.strip_prefix("kubernetes-server="))
        .ok_or("lab/environment.yml does not pin kubernetes-server")?;

    let mut rules = BTreeSet::new();
    for entry in fs::read_dir(lab.join("scenarios"))? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "yaml") {
            let scenario = read_yaml(&path)?;
            if let Some(rule) = scenario["cause"]["rule"].as_str()
                && scenario["fix"][0].is_string()
            {
                rules.insert(rule.to_owned());
            }
        }
    }
    let platform = format!("Kubernetes {version}");
    Ok(format!("&{:?}", rules.iter().map(|rule| (rule, &platform)).collect::<Vec<_>>()))
}

fn read_yaml(path: &Path) -> Result<serde_json::Value, Box<dyn Error>> {
    let text = fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
    Ok(yaml_serde::from_str(&text).map_err(|error| format!("{}: {error}", path.display()))?)
}

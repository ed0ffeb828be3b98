//! The commands for looking through a bundle, mostly on the small one in `shop.txt`.

mod audit;
mod columns;
mod diff;
mod etcd;
mod get;
mod grep;
mod habits;
mod kubectl;
mod logs;
mod look;
mod machine_config;
mod real;
mod session;
mod top;
mod views;
mod why;

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::mgtriage;

const SHOP: &str = include_str!("shop.txt");

/// A user with a home of their own, and a bundle named by `MGTRIAGE_BUNDLE`.
struct Desk {
    home: tempfile::TempDir,
    bundle: Option<PathBuf>,
}

struct Answer {
    code: i32,
    out: String,
    err: String,
}

impl Desk {
    fn with(bundle: Option<PathBuf>) -> Self {
        Self { home: tempfile::tempdir().unwrap(), bundle }
    }

    fn shop() -> Self {
        let mut desk = Self::with(None);
        desk.bundle = Some(desk.write("shop", SHOP));
        desk
    }

    /// Writes a folder from text in the form of `shop.txt`.
    fn write(&self, name: &str, files: &str) -> PathBuf {
        let root = self.home.path().join(name);
        for file in files.trim_end().split("\n== ").skip(1) {
            let (path, text) = file
                .split_once('\n')
                .map_or((file, String::new()), |(path, text)| (path, format!("{text}\n")));
            fs::create_dir_all(root.join(path).parent().unwrap()).unwrap();
            fs::write(root.join(path), text).unwrap();
        }
        root
    }

    fn home(&self) -> &Path {
        self.home.path()
    }

    fn run(&self, line: &str) -> Answer {
        let mut command = mgtriage();
        command
            .current_dir(self.home())
            .env("HOME", self.home())
            .env_remove("XDG_CONFIG_HOME")
            .env_remove("XDG_CACHE_HOME");
        let output = command
            .envs(self.bundle.iter().map(|bundle| ("MGTRIAGE_BUNDLE", bundle)))
            .args(shlex::split(line).unwrap())
            .output()
            .unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Answer { code: output.status.code().unwrap(), out, err }
    }

    /// The output of a command that must succeed.
    #[track_caller]
    fn out(&self, line: &str) -> String {
        let answer = self.run(line);
        assert_eq!(answer.code, 0, "{line}: {}", answer.err);
        answer.out
    }

    #[track_caller]
    fn json(&self, line: &str) -> serde_json::Value {
        serde_json::from_str(&self.out(line)).unwrap()
    }

    /// Adds a file to the bundle.
    fn add(&self, path: &str, bytes: impl AsRef<[u8]>) {
        let path = self.bundle.as_ref().unwrap().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    /// Its lines, with each gap between columns made one space.
    #[track_caller]
    fn rows(&self, line: &str) -> Vec<String> {
        self.out(line)
            .lines()
            .map(|row| row.split_whitespace().collect::<Vec<_>>().join(" "))
            .collect()
    }

    #[track_caller]
    fn assert_refuses(&self, line: &str, words: &str) {
        let answer = self.run(line);
        assert!(
            answer.code == 2 && answer.out.is_empty() && answer.err.contains(words),
            "{line}: {}{}",
            answer.out,
            answer.err
        );
    }

    /// For an answer that is empty, and no failure.
    #[track_caller]
    fn assert_remarks(&self, line: &str, words: &str) {
        let answer = self.run(line);
        assert!(
            answer.code == 0 && answer.out.is_empty() && answer.err.contains(words),
            "{line}: {}{}",
            answer.out,
            answer.err
        );
    }
}

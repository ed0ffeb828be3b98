//! Runs commands in turn and prints the best of each.

use std::ffi::OsString;
use std::io::Seek;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

pub struct Contender {
    name: String,
    program: OsString,
    arguments: Vec<OsString>,
    home: Option<PathBuf>,
    output_folder: Option<PathBuf>,
}

#[derive(Clone, Copy)]
pub struct Run {
    wall: Duration,
    pub processor: Duration,
    peak_bytes: u64,
}

impl Contender {
    pub fn new(name: &str, program: impl Into<OsString>) -> Self {
        Self {
            name: name.to_owned(),
            program: program.into(),
            arguments: Vec::new(),
            home: None,
            output_folder: None,
        }
    }

    pub fn arg(mut self, argument: impl Into<OsString>) -> Self {
        self.arguments.push(argument.into());
        self
    }

    /// For a tool that keeps its settings in the home folder.
    pub fn at_home(self, home: &Path) -> Self {
        Self { home: Some(home.to_owned()), ..self }
    }

    /// The folder is made empty before each run, off the clock.
    pub fn emptying(self, folder: &Path) -> Self {
        Self { output_folder: Some(folder.to_owned()), ..self }
    }

    pub fn run(&self) -> Result<Run> {
        if let Some(folder) = &self.output_folder {
            if folder.exists() {
                std::fs::remove_dir_all(folder)?;
            }
            std::fs::create_dir(folder)?;
        }
        let mut errors = tempfile::tempfile()?;
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).envs(self.home.iter().map(|home| ("HOME", home)));
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(errors.try_clone()?);
        let start = Instant::now();
        let ended =
            command.spawn().with_context(|| format!("cannot start {}", self.name))?.wait4()?;
        let wall = start.elapsed();
        errors.rewind()?;
        ensure!(
            ended.status.success(),
            "{} failed: {}",
            self.name,
            std::io::read_to_string(errors)?.trim()
        );
        Ok(Run {
            wall,
            processor: ended.rusage.utime + ended.rusage.stime,
            peak_bytes: ended.rusage.maxrss,
        })
    }
}

/// Each contender's runs, made in turn so that a noisy moment falls on all alike.
pub fn run_in_turn(rounds: usize, contenders: &[Contender]) -> Result<Vec<Vec<Run>>> {
    let mut runs = vec![Vec::new(); contenders.len()];
    for _ in 0..rounds {
        for (contender, runs) in contenders.iter().zip(&mut runs) {
            runs.push(contender.run()?);
        }
    }
    Ok(runs)
}

/// The quickest, with the highest peak of any.
fn best_of(runs: &[Run]) -> Option<Run> {
    let peak_bytes = runs.iter().map(|run| run.peak_bytes).max()?;
    Some(Run { peak_bytes, ..*runs.iter().min_by_key(|run| run.wall)? })
}

/// Ratios are of wall time, to the first contender's.
pub fn race(rounds: usize, contenders: &[Contender]) -> Result<()> {
    let runs = run_in_turn(rounds, contenders)?;
    let best: Vec<_> = runs.iter().filter_map(|runs| best_of(runs)).collect();
    println!("  {:<28}{:>10}{:>10}{:>8}{:>10}", "", "wall s", "CPU s", "ratio", "peak MB");
    for (contender, run) in contenders.iter().zip(&best) {
        let (wall, processor) = (run.wall.as_secs_f64(), run.processor.as_secs_f64());
        let ratio = run.wall.div_duration_f64(best[0].wall);
        println!(
            "  {:<28}{wall:>10.3}{processor:>10.3}{ratio:>8.2}{:>10}",
            contender.name,
            run.peak_bytes >> 20
        );
    }
    Ok(())
}

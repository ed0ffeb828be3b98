//! `mgtriage grep`

use anyhow::{Result, bail};
use itertools::Itertools;
use regex::bytes::{Regex, RegexBuilder};

use super::flags::{BundleFlags, TimeFlags, one_of};
use crate::browse::Screen;
use crate::browse::grep::{self, Options, Place, Request, Show};

#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("show")))]
pub(crate) struct Args {
    /// A regular expression
    #[arg(value_name = "PATTERN")]
    words: Vec<String>,
    /// A pattern, which may start with a dash; repeat it to match any of several
    #[arg(short = 'e', long = "regexp", value_name = "PATTERN", allow_hyphen_values = true)]
    patterns: Vec<String>,
    /// Match in any case
    #[arg(short, long)]
    ignore_case: bool,
    /// Take PATTERN as plain text
    #[arg(short = 'F', long)]
    fixed_strings: bool,
    /// Match whole words only
    #[arg(short, long)]
    word_regexp: bool,
    /// Take the lines that do not match
    #[arg(short = 'v', long)]
    invert_match: bool,
    /// Also show N lines after each match
    #[arg(short = 'A', long, value_name = "N", num_args = 0..=1)]
    after_context: Option<String>,
    /// Also show N lines before each match
    #[arg(short = 'B', long, value_name = "N")]
    before_context: Option<usize>,
    /// Also show N lines before and after each match
    #[arg(short = 'C', long, value_name = "N")]
    context: Option<usize>,
    /// Stop after N matches in each log, object or file
    #[arg(short, long, value_name = "N")]
    max_count: Option<u64>,
    /// Show only the text that matches
    #[arg(short, long)]
    only_matching: bool,
    /// Count the matching lines of each log, object or file
    #[arg(short, long, group = "show")]
    count: bool,
    /// List the files that have a match
    #[arg(short = 'l', long, group = "show")]
    files_with_matches: bool,
    /// Count the matches by message, with ids, numbers and addresses masked
    #[arg(long, group = "show")]
    group: bool,
    /// Lead each match with its file and line, instead of who wrote it
    #[arg(short = 'H', long, conflicts_with = "group")]
    with_filename: bool,
    /// Print JSON; `-o json` does too
    #[arg(long, value_name = "FORMAT", value_parser = ["json"])]
    output: Option<String>,
    /// Only this namespace [default: all]
    #[arg(short, long)]
    namespace: Option<String>,
    #[arg(long, hide = true)]
    all_namespaces: bool,
    #[command(flatten)]
    times: TimeFlags,
    /// Where to search; --since and --until leave out objects and files, which have no one time
    #[arg(long = "in", value_delimiter = ',', value_parser = one_of::<Place>())]
    #[arg(default_value = "logs,events,objects,audit,files")]
    places: Vec<Place>,
    /// What these ask of grep is always done.
    #[arg(short = 'E', short_aliases = ['P', 'r', 'R', 'a', 'I'], long, hide = true, action = clap::ArgAction::Count)]
    extended_regexp: u8,
    #[command(flatten)]
    bundle: BundleFlags,
}

pub(super) fn run(mut args: Args, screen: &mut Screen) -> Result<()> {
    let after = args.lines_after();
    let json = args.output.is_some() || args.takes_o_json();
    let shows = [
        (args.count, Show::Counts),
        (args.files_with_matches, Show::Files),
        (args.group, Show::Groups),
        (args.only_matching, Show::MatchedText),
    ];
    let options = Options {
        show: shows
            .into_iter()
            .find_map(|(is_set, show)| is_set.then_some(show))
            .unwrap_or_default(),
        invert: args.invert_match,
        before: args.before_context.or(args.context).unwrap_or(0),
        after: after.or(args.context).unwrap_or(0),
        most: args.max_count,
        with_files: args.with_filename,
        json,
    };
    let request = Request {
        pattern: args.pattern()?,
        namespace: args.namespace.as_deref().filter(|_| !args.all_namespaces),
        times: args.times.get(),
        places: &args.places,
        options,
    };
    grep::run(&args.bundle.open()?, &request, screen)
}

impl Args {
    /// `-A` is grep's with a number, and otherwise `oc`'s "all namespaces". Then the word after it is the pattern.
    fn lines_after(&mut self) -> Option<usize> {
        let word = self.after_context.take()?;
        let has_pattern = !self.words.is_empty() || !self.patterns.is_empty();
        let lines = word.parse().ok().filter(|_| has_pattern);
        if lines.is_none() {
            self.all_namespaces = true;
            self.words.push(word);
        }
        lines
    }

    /// `-o` is grep's too, unless the word `json` stands beside the pattern.
    fn takes_o_json(&mut self) -> bool {
        let has_spare_word = self.words.len() > usize::from(self.patterns.is_empty());
        let json = self
            .words
            .iter()
            .position(|word| word == "json")
            .filter(|_| self.only_matching && has_spare_word);
        self.only_matching &= json.is_none();
        json.map(|position| self.words.remove(position)).is_some()
    }

    fn pattern(&self) -> Result<Regex> {
        let patterns = match (&self.patterns[..], &self.words[..]) {
            ([], []) => {
                bail!("give a PATTERN; here -n takes a namespace, and -H shows line numbers")
            }
            ([], [_]) => &self.words,
            (_, []) => &self.patterns,
            _ => bail!("give one PATTERN, or several with -e; the bundle is chosen with --bundle"),
        };
        let literal = |pattern: &String| {
            if self.fixed_strings { regex::escape(pattern) } else { pattern.clone() }
        };
        let mut any = match &patterns[..] {
            [only] => literal(only),
            several => several.iter().map(|pattern| format!("(?:{})", literal(pattern))).join("|"),
        };
        if self.word_regexp {
            any = format!(r"(?-u:\b{{start-half}})(?:{any})(?-u:\b{{end-half}})");
        }
        Ok(RegexBuilder::new(&any).case_insensitive(self.ignore_case).build()?)
    }
}

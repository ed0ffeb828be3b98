//! `--since` and `--until`: times as people type them. All are UTC unless they carry an offset.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use jiff::civil::{Date, Time};
use jiff::tz::Offset;
use jiff::{SignedDuration, Span, SpanRelativeTo, Timestamp};
use regex::Regex;

const DAY: SignedDuration = SignedDuration::from_hours(24);

/// A time as the user gives it, before it is known when the gather was.
#[derive(Clone, Copy, Debug)]
pub(crate) enum When {
    BeforeGather(SignedDuration),
    On { day: Day, time: Time, offset: Offset },
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Day {
    /// Only a time of day was given.
    Unsaid,
    BeforeGather(i32),
    /// As journals write it: `Oct 24`.
    Yearless {
        month: i8,
        day: i8,
    },
    Date(Date),
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum TimeError {
    #[error(
        "expected a time (13:10), a date and time (2024-10-24 13:10, Oct 24 13:10), or a time before the gather (15m, 2h)"
    )]
    Unreadable,
    #[error(
        "the bundle does not say when it was gathered; give a date too, as in 2024-10-24 13:10"
    )]
    NoClock,
    #[error("--since ({}) is after --until ({})", stamp(*.0), stamp(*.1))]
    Reversed(Timestamp, Timestamp),
}

impl FromStr for When {
    type Err = TimeError;

    fn from_str(text: &str) -> Result<Self, TimeError> {
        let text = text.trim();
        duration(text).or_else(|| date_and_time(text)).ok_or(TimeError::Unreadable)
    }
}

/// `15m`, `1h30m`, `2 hours ago`.
fn duration(text: &str) -> Option<When> {
    // jiff would read `13:10:00` as thirteen hours.
    let span: Span = Some(text).filter(|text| !text.contains(':'))?.parse().ok()?;
    let length = span.to_duration(SpanRelativeTo::days_are_24_hours()).ok()?;
    Some(When::BeforeGather(length.abs()))
}

fn date_and_time(text: &str) -> Option<When> {
    static CLOCK: LazyLock<Option<Regex>> = LazyLock::new(|| {
        let clock = r"(?<hour>\d\d?):(?<rest>\d\d(:\d\d(\.\d+)?)?) ?(?<half>[ap]m)?";
        let zone = r"(z|utc|gmt)?((?<hours>[+-]\d\d?):?(?<minutes>\d\d)?)?";
        Regex::new(&format!("(?i-u)(^|[ t_]){clock} ?{zone}$")).ok()
    });
    let Some(clock) = CLOCK.as_ref()?.captures(text) else {
        let day = day(text).filter(|_| !text.is_empty())?;
        return Some(When::On { day, time: Time::midnight(), offset: Offset::UTC });
    };
    let part = |name| clock.name(name).map_or("", |part| part.as_str());
    let hour: u8 = part("hour").parse().ok()?;
    let hour = match &*part("half").to_lowercase() {
        "am" => hour % 12,
        "pm" => hour % 12 + 12,
        _ => hour,
    };
    let number = |name| part(name).parse::<i32>().unwrap_or(0);
    let sign = if part("hours").starts_with('-') { -1 } else { 1 };
    Some(When::On {
        day: day(text[..clock.get(0)?.start()].trim_end_matches([' ', ',']))?,
        time: format!("{hour:02}:{}", part("rest")).parse().ok()?,
        offset: Offset::from_seconds(number("hours") * 3_600 + sign * number("minutes") * 60)
            .ok()?,
    })
}

fn day(text: &str) -> Option<Day> {
    const NAMED_MONTHS: [&str; 4] = ["%b %d %Y", "%d %b %Y", "%B %d %Y", "%d %B %Y"];
    let text = text.replace(',', "").to_lowercase();
    let read = |text: &str| {
        let mut forms = ["%Y-%m-%d", "%Y/%m/%d", "%d.%m.%Y"].iter().chain(&NAMED_MONTHS);
        forms.find_map(|form| Date::strptime(form, text).ok())
    };
    match &*text {
        "" => Some(Day::Unsaid),
        "today" => Some(Day::BeforeGather(0)),
        "yesterday" => Some(Day::BeforeGather(1)),
        // Any leap year will do to check a day and a month.
        _ => read(&text).map(Day::Date).or_else(|| {
            let date = read(&format!("{text} 2000"))?;
            Some(Day::Yearless { month: date.month(), day: date.day() })
        }),
    }
}

impl When {
    /// What leaves out its day or year means the last such time up to `latest`.
    fn resolve(self, now: Option<Timestamp>, latest: Option<Timestamp>) -> Option<Timestamp> {
        let (day, time, offset) = match self {
            Self::BeforeGather(length) => {
                return Some(now?.checked_sub(length).unwrap_or(Timestamp::MIN));
            }
            Self::On { day, time, offset } => (day, time, offset),
        };
        let on = |date: Date| offset.to_timestamp(date.to_datetime(time)).ok();
        let date_of = |time: Timestamp| offset.to_datetime(time).date();
        match day {
            Day::Date(date) => on(date),
            Day::BeforeGather(days) => on(date_of(now?.checked_sub(DAY * days).ok()?)),
            Day::Unsaid => {
                let (latest, same_day) = (latest?, on(date_of(latest?))?);
                if same_day <= latest { Some(same_day) } else { same_day.checked_sub(DAY).ok() }
            }
            Day::Yearless { month, day } => (0..=8)
                .filter_map(|back| on(Date::new(date_of(latest?).year() - back, month, day).ok()?))
                .find(|&time| Some(time) <= latest),
        }
    }
}

/// The ends of a period as they were given.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Times {
    pub since: Option<When>,
    pub until: Option<When>,
}

/// A stretch of time, open at either end.
#[derive(Clone, Copy, Debug, Default, serde::Serialize)]
pub(crate) struct Period {
    pub since: Option<Timestamp>,
    pub until: Option<Timestamp>,
    /// What gives a log's yearless times their year.
    #[serde(skip)]
    pub now: Timestamp,
}

impl Period {
    /// `now` is the end of the gather.
    pub(crate) fn new(times: Times, now: Option<Timestamp>) -> Result<Self, TimeError> {
        let resolve = |when: Option<When>, latest| {
            when.map(|when| when.resolve(now, latest).ok_or(TimeError::NoClock)).transpose()
        };
        let after = |time: Timestamp, length| time.checked_add(length).ok();
        // In `--since 23:50 --until 00:10` the end is on the day after the start, and in
        // `--since 14:00 --until 15:00` it may lie after the gather.
        let dated_end = resolve(times.until, None).ok().flatten();
        let since = resolve(times.since, dated_end.or(now))?;
        let is_only_a_time = matches!(times.until, Some(When::On { day: Day::Unsaid, .. }));
        let day_after = since
            .filter(|_| is_only_a_time)
            .and_then(|since| after(since, DAY - SignedDuration::from_nanos(1)));
        let until = resolve(times.until, day_after.or(now))?;
        if let Some((since, until)) = since.zip(until).filter(|(since, until)| since > until) {
            return Err(TimeError::Reversed(since, until));
        }
        let now = now.or(until).or(since.and_then(|since| after(since, DAY * 363)));
        Ok(Self { since, until, now: now.unwrap_or_default() })
    }

    pub(crate) fn is_bounded(self) -> bool {
        self.since.is_some() || self.until.is_some()
    }

    /// Whether anything from `first` to `last` falls within it. What has no time is not ruled out.
    pub(crate) fn overlaps(self, first: Option<Timestamp>, last: Option<Timestamp>) -> bool {
        let ordered = |earlier: Option<Timestamp>, later| {
            earlier.zip(later).is_none_or(|(earlier, later)| earlier <= later)
        };
        ordered(self.since, last) && ordered(first, self.until)
    }

    pub(crate) fn contains(self, time: Option<Timestamp>) -> bool {
        self.overlaps(time, time)
    }

    /// How a source that runs from `first` to `last` falls short of it, as words that go on from
    /// the source's name: "begins at 2024-10-24 13:34:43, after the window".
    pub(crate) fn shortfall(self, first: Timestamp, last: Timestamp) -> Option<String> {
        let (begins, ends) = (stamp(first), stamp(last));
        let begins_late = self.since.is_some_and(|since| first > since);
        let ends_early = self.until.is_some_and(|until| last < until.min(self.now));
        if self.until.is_some_and(|until| first > until) {
            return Some(format!("begins at {begins}, after the window"));
        }
        if self.since.is_some_and(|since| last < since) {
            return Some(format!("ends at {ends}, before the window"));
        }
        match (begins_late, ends_early) {
            (true, true) => Some(format!("covers only {begins} to {ends}")),
            (true, false) => Some(format!("begins at {begins}, inside the window")),
            (false, true) => Some(format!("ends at {ends}, inside the window")),
            (false, false) => None,
        }
    }
}

/// Such as `from 2024-10-24 13:10:00 to 2024-10-24 13:25:00 UTC`.
impl fmt::Display for Period {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.since.map(stamp), self.until.map(stamp)) {
            (Some(since), Some(until)) => write!(f, "from {since} to {until} UTC"),
            (Some(since), None) => write!(f, "since {since} UTC"),
            (None, Some(until)) => write!(f, "until {until} UTC"),
            (None, None) => f.write_str("at any time"),
        }
    }
}

fn stamp(time: Timestamp) -> String {
    time.strftime("%Y-%m-%d %H:%M:%S").to_string()
}

//! The ways that logs write a time. One without a zone is UTC, as on every cluster node.

use jiff::civil::{DateTime, Time};
use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp};

/// Holds a time whose year the log left out, until the gather's time is known. It is a leap
/// year, so that every date fits, and so early that no real time is near it.
const NO_YEAR: i16 = 8;
const HALF_A_YEAR: SignedDuration = SignedDuration::from_hours(183 * 24);
const MONTHS: [&[u8; 3]; 12] = [
    b"Jan", b"Feb", b"Mar", b"Apr", b"May", b"Jun", b"Jul", b"Aug", b"Sep", b"Oct", b"Nov", b"Dec",
];

/// `2024-10-24T13:07:39.944Z`, also with slashes, a space for the `T`, an offset or no zone.
pub(super) fn dated(text: &[u8]) -> Option<Timestamp> {
    let [_, _, _, _, b'-' | b'/', _, _, b'-' | b'/', _, _, b'T' | b' ', rest @ ..] = text else {
        return None;
    };
    let (time, zone) = time_of_day(rest)?;
    let offset = match zone {
        [sign @ (b'+' | b'-'), h1, h2, b':', m1, m2, ..]
        | [sign @ (b'+' | b'-'), h1, h2, m1, m2, ..] => {
            let seconds = number(&[*h1, *h2])? * 3600 + number(&[*m1, *m2])? * 60;
            Offset::from_seconds(if *sign == b'-' { -seconds } else { seconds }).ok()?
        }
        _ => Offset::UTC,
    };
    let year = i16::try_from(number(&text[..4])?).ok().filter(|&year| year >= 1970)?;
    offset.to_timestamp(on(year, number(&text[5..7])?, number(&text[8..10])?, time)?).ok()
}

/// `Oct 24 13:00:12.445959`, and what follows it.
pub(super) fn journal(text: &[u8]) -> Option<(Timestamp, &[u8])> {
    let [_, _, _, b' ', _, _, b' ', rest @ ..] = text else { return None };
    let (time, rest) = time_of_day(rest)?;
    Some((yearless(month(text)?, number(text[4..6].trim_ascii_start())?, time)?, rest))
}

/// A time after a bracket, a colour or a short tag: `[2024-10-24 13:07:39]`, Boost's `[2024-Oct-24 13:07:39]`,
/// MongoDB's `{"t":{"$date":"2024-10-24T13:07:39Z"}`, and C's `Thu Oct 24 13:07:39 2024`.
pub(super) fn near_the_start(text: &[u8]) -> Option<Timestamp> {
    const LATEST_START: usize = 16;
    let starts = 0..text.len().min(LATEST_START + 1);
    starts.map(|start| &text[start..]).find_map(|rest| match rest {
        [b'2', _, _, _, b'-', b'A'..=b'S', _, _, b'-', _, _, b' ', clock @ ..] => {
            let year = i16::try_from(number(&rest[..4])?).ok()?;
            Offset::UTC
                .to_timestamp(on(
                    year,
                    month(&rest[5..])?,
                    number(&rest[9..11])?,
                    time_of_day(clock)?.0,
                )?)
                .ok()
        }
        [b'2', ..] => dated(rest),
        [b'A'..=b'S', ..] => journal(rest).map(|(time, _)| time),
        _ => None,
    })
}

/// `E1024 13:07:39.944000`
pub(super) fn klog(text: &[u8]) -> Option<Timestamp> {
    let [b'I' | b'W' | b'E' | b'F', _, _, _, _, b' ', rest @ ..] = text else { return None };
    yearless(number(&text[1..3])?, number(&text[3..5])?, time_of_day(rest)?.0)
}

/// `1729775259.944`, as zap writes it.
pub(super) fn epoch(text: &[u8]) -> Option<Timestamp> {
    let length = text.iter().take_while(|byte| b"0123456789.e+".contains(byte)).count();
    let seconds: f64 = str::from_utf8(&text[..length]).ok()?.parse().ok()?;
    (1e9..4e9)
        .contains(&seconds)
        .then(|| Timestamp::from_millisecond((seconds * 1e3).round() as i64).ok())?
}

/// Gives a yearless time the latest year that does not put it after `now`. Others stay.
pub(super) fn anchored(time: Timestamp, now: Timestamp) -> Timestamp {
    if !is_yearless(time) {
        return time;
    }
    // A node's clock may run ahead, or in another zone.
    let latest = now.checked_add(SignedDuration::from_hours(48)).unwrap_or(now);
    let this_year = Offset::UTC.to_datetime(latest).year();
    let mut candidates = (0..=8).filter_map(|back| in_year(time, this_year - back));
    candidates.find(|&candidate| candidate <= latest).unwrap_or(time)
}

/// Keeps the yearless times of one log in order across New Year.
#[derive(Default)]
pub(super) struct Calendar {
    first: Option<Timestamp>,
}

impl Calendar {
    pub(super) fn place(&mut self, time: Timestamp) -> Timestamp {
        if !is_yearless(time) {
            return time;
        }
        match time.duration_since(*self.first.get_or_insert(time)) {
            gap if gap > HALF_A_YEAR => in_year(time, NO_YEAR - 1).unwrap_or(time),
            gap if gap < -HALF_A_YEAR => in_year(time, NO_YEAR + 1).unwrap_or(time),
            _ => time,
        }
    }
}

fn is_yearless(time: Timestamp) -> bool {
    time < Timestamp::constant(-50_000_000_000, 0)
}

fn in_year(time: Timestamp, year: i16) -> Option<Timestamp> {
    Offset::UTC.to_timestamp(Offset::UTC.to_datetime(time).with().year(year).build().ok()?).ok()
}

fn yearless(month: i32, day: i32, time: Time) -> Option<Timestamp> {
    Offset::UTC.to_timestamp(on(NO_YEAR, month, day, time)?).ok()
}

fn on(year: i16, month: i32, day: i32, time: Time) -> Option<DateTime> {
    Some(jiff::civil::Date::new(year, month as i8, day as i8).ok()?.to_datetime(time))
}

fn time_of_day(text: &[u8]) -> Option<(Time, &[u8])> {
    let [_, _, b':', _, _, b':', _, _, rest @ ..] = text else { return None };
    let (nanoseconds, rest) = match rest {
        [b'.' | b',', rest @ ..] => {
            let (digits, rest) =
                rest.split_at(rest.iter().take_while(|byte| byte.is_ascii_digit()).count());
            let digits = &digits[..digits.len().min(9)];
            (number(digits)? * 10_i32.pow(9 - digits.len() as u32), rest)
        }
        _ => (0, rest),
    };
    let part = |at: usize| number(&text[at..at + 2]).map(|part| part as i8);
    Some((Time::new(part(0)?, part(3)?, part(6)?, nanoseconds).ok()?, rest))
}

fn month(text: &[u8]) -> Option<i32> {
    let name = text.first_chunk()?;
    MONTHS.iter().position(|&month| month == name).map(|index| index as i32 + 1)
}

/// Up to nine digits.
fn number(digits: &[u8]) -> Option<i32> {
    digits.iter().try_fold(0, |sum, digit| {
        digit.is_ascii_digit().then(|| sum * 10 + i32::from(digit - b'0'))
    })
}

//! Kubernetes quantities, such as `250m`, `16Gi` and `1e3`.

use std::iter::Sum;
use std::ops::{Add, Mul, Sub};

use crate::document::Node;

const BILLION: i128 = 1_000_000_000;
const DECIMAL: [&str; 10] = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"];
const BINARY: [&str; 7] = ["", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];

/// An exact amount in billionths, the API server's finest unit. Sums of `100m` must fill a node of
/// `1` exactly, which floating point does not do. Arithmetic saturates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Quantity(i128);

impl Quantity {
    pub(crate) const ZERO: Self = Self(0);

    pub(crate) fn whole(count: usize) -> Self {
        Self(count as i128 * BILLION)
    }

    pub(crate) fn of(field: Node) -> Option<Self> {
        Self::parse(&field.text())
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        let end = text.find(|c: char| !c.is_ascii_digit() && !"+-.".contains(c));
        let (number, suffix) = text.split_at(end.unwrap_or(text.len()));
        let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
        let digits: i128 = format!("{whole}{fraction}").parse().ok()?;
        let place = |units: &[&str]| units.iter().position(|&unit| unit == suffix);
        let (factor, exponent) = match (place(&DECIMAL), place(&BINARY)) {
            (Some(place), _) => (1, 3 * place as i64),
            (_, Some(place)) => (1 << (10 * place), 9),
            _ => (1, 9 + i64::from(suffix.strip_prefix(['e', 'E'])?.parse::<i32>().ok()?)),
        };
        let exponent = exponent - fraction.len() as i64;
        let power = 10_i128.checked_pow(exponent.unsigned_abs().try_into().ok()?)?;
        let amount = digits.checked_mul(factor)?;
        Some(Self(if exponent < 0 { amount / power } else { amount.checked_mul(power)? }))
    }

    pub(crate) fn as_f64(self) -> f64 {
        (self.0 / BILLION) as f64 + (self.0 % BILLION) as f64 / BILLION as f64
    }

    /// In thousandths, rounded up as the scheduler rounds CPU.
    pub(crate) fn millis(self) -> i64 {
        self.rounded_up(BILLION / 1_000)
    }

    /// In whole units, rounded up as the scheduler rounds memory.
    pub(crate) fn units(self) -> i64 {
        self.rounded_up(BILLION)
    }

    fn rounded_up(self, unit: i128) -> i64 {
        (self.0.saturating_add(unit - 1) / unit).try_into().unwrap_or(i64::MAX)
    }

    /// Rounded down. `None` where the whole is nothing.
    pub(crate) fn percent_of(self, whole: Self) -> Option<i64> {
        self.0.saturating_mul(100).checked_div(whole.0)?.try_into().ok()
    }

    pub(crate) fn half(self) -> Self {
        Self(self.0 / 2)
    }

    /// As a manifest would have it. Sizes are rounded down to whole MiB, since a node's free memory
    /// is an odd number of bytes that nobody can compare with a request.
    pub(crate) fn written(self, resource: &str) -> String {
        let is_size = ["memory", "storage", "hugepages"].iter().any(|word| resource.contains(word))
            && !resource.ends_with("persistentvolumeclaims");
        let units = self.0 / BILLION;
        if is_size && units >= 1 << 20 {
            let divides = |place: &usize| (units >> 20) % (1 << (10 * (place - 2))) == 0;
            let place = (2..BINARY.len()).rfind(divides).unwrap_or(2);
            format!("{}{}", units >> (10 * place), BINARY[place])
        } else if self.0 % BILLION == 0 {
            units.to_string()
        } else {
            format!("{}m", self.millis())
        }
    }
}

impl Add for Quantity {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Quantity {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Mul<i64> for Quantity {
    type Output = Self;

    fn mul(self, times: i64) -> Self {
        Self(self.0.saturating_mul(times.into()))
    }
}

impl Sum for Quantity {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}

#[cfg(test)]
mod tests {
    use super::Quantity;

    fn quantity(text: &str) -> Quantity {
        Quantity::parse(text).unwrap()
    }

    #[test]
    fn every_spelling_of_an_amount_is_equal() {
        for (a, b) in [
            ("1.5Gi", "1610612736"),
            ("1e3", "1k"),
            ("2E", "2e18"),
            (".5", "500m"),
            ("1u", "1000n"),
        ] {
            assert_eq!(quantity(a), quantity(b), "{a}");
        }
        assert_eq!(quantity("100m") * 10, quantity("1"));
    }

    #[test]
    fn other_text_is_no_quantity() {
        for text in ["", "Gi", "1 Gi", "1GB", "1.2.3", "1e", "1e999", "é"] {
            assert_eq!(Quantity::parse(text), None, "{text:?}");
        }
    }

    #[test]
    fn amounts_are_written_in_the_unit_of_their_resource() {
        assert_eq!(quantity("2048Mi").written("limits.memory"), "2Gi");
        assert_eq!(quantity("15234567Ki").written("memory"), "14877Mi");
        assert_eq!(quantity("3.5").written("cpu"), "3500m");
        assert_eq!(quantity("12000m").written("cpu"), "12");
    }
}

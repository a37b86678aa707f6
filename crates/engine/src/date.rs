//! Days of the calendar. Hosts read the clock and hand one in.

use std::fmt;
use std::str::FromStr;

use crate::text::sanitized;

/// A day in UTC, written `2027-01-31`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(into = "String", try_from = "String")]
pub struct Date(::time::Date);

impl Date {
    /// 1970-01-01.
    pub const EPOCH: Self = Self(::time::OffsetDateTime::UNIX_EPOCH.date());

    /// The date so many days later, or earlier if negative. It stops at the calendar's ends.
    pub fn plus_days(self, days: i32) -> Self {
        Self(self.0.saturating_add(::time::Duration::days(days.into())))
    }

    /// The days from `earlier` to this date.
    pub fn days_since(self, earlier: Self) -> i32 {
        self.0.to_julian_day() - earlier.0.to_julian_day()
    }

    /// This day's index, from 0, in a cycle of `length` days that began at [`Self::EPOCH`].
    ///
    /// # Panics
    ///
    /// If `length` is 0.
    pub fn index_in_cycle(self, length: usize) -> usize {
        self.days_since(Self::EPOCH).rem_euclid(length as i32) as usize
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Date {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let read = || {
            let (year, rest) = text.trim().split_once('-').filter(|(year, _)| year.len() == 4)?;
            let (month, day) = rest.split_once('-')?;
            let month = month.parse::<u8>().ok()?.try_into().ok()?;
            ::time::Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()
        };
        read()
            .map(Self)
            .ok_or_else(|| format!("'{}' is not a date: use YYYY-MM-DD", sanitized(text)))
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}

impl TryFrom<String> for Date {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cycle_runs_unbroken_through_the_epoch() {
        let indices = [-2, -1, 0, 1, 2, 3].map(|day| Date::EPOCH.plus_days(day).index_in_cycle(3));
        assert_eq!(indices, [1, 2, 0, 1, 2, 0]);
    }

    #[test]
    fn dates_are_read_counted_and_written() {
        let leap_day: Date = "2028-2-29".parse().unwrap();
        assert_eq!(leap_day.plus_days(1).to_string(), "2028-03-01");
        assert_eq!(leap_day.days_since(Date::EPOCH), 21_243);
        for text in ["2027-02-29", "27-01-04", "2027-13-01", "2027/01/04", "today", ""] {
            assert!(text.parse::<Date>().unwrap_err().contains("YYYY-MM-DD"), "{text}");
        }
    }
}

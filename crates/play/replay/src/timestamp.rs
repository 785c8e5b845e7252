use chainfall_platform::clock;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

/// Seconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Timestamp(pub u64);

impl Timestamp {
    /// The present, by the system's clock.
    pub fn now() -> Self {
        Self(clock::since_1970().as_secs())
    }

    /// For a file's name, as `2026-03-01_18-05-09`. It is in UTC, so names stay in order when clocks change.
    pub fn file_stem(self) -> String {
        self.written(TimeZone::UTC, "%Y-%m-%d_%H-%M-%S")
    }

    /// In the player's time zone, as `2026-03-01`.
    pub fn local_date(self) -> String {
        self.written(TimeZone::system(), "%Y-%m-%d")
    }

    /// In the player's time zone, as `2026-03-01 18:05`.
    pub fn local_date_and_time(self) -> String {
        self.written(TimeZone::system(), "%Y-%m-%d %H:%M")
    }

    fn written(self, zone: TimeZone, format: &str) -> String {
        let moment =
            i64::try_from(self.0).ok().and_then(|seconds| jiff::Timestamp::from_second(seconds).ok());
        zone.to_datetime(moment.unwrap_or(jiff::Timestamp::MAX)).strftime(format).to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_number_of_seconds_has_a_date() {
        assert_eq!(Timestamp(0).file_stem(), "1970-01-01_00-00-00");
        assert_eq!(Timestamp(951_868_799).file_stem(), "2000-02-29_23-59-59");
        assert_eq!(Timestamp(u64::MAX).written(TimeZone::fixed(jiff::tz::offset(14)), "%Y"), "9999");
    }
}

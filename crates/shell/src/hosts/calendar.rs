//! Today's date, which decides the daily challenge and dates each score.

use std::env;
use std::sync::LazyLock;
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Result, anyhow};
use tuicade_engine::Date;

/// A date to take for today's. It is not `SOURCE_DATE_EPOCH`, which every Nix shell sets to 1980.
const TODAY: &str = "TUICADE_TODAY";
const DAY_SECS: u64 = 24 * 60 * 60;

/// The date in UTC, unless the environment names another.
pub fn today() -> Date {
    // Every frame asks, and the environment does not change.
    static NAMED: LazyLock<Option<Date>> = LazyLock::new(|| named_date().ok().flatten());
    NAMED.unwrap_or_else(|| {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        Date::EPOCH.plus_days((now.as_secs() / DAY_SECS) as i32)
    })
}

/// The date that the environment names, if it names one.
pub fn named_date() -> Result<Option<Date>> {
    let text = env::var_os(TODAY).filter(|text| !text.is_empty());
    let date = text.map(|text| text.to_string_lossy().parse());
    date.transpose().map_err(|cause| anyhow!("{TODAY}: {cause}"))
}

//! The list of who is on.

use anyhow::Result;
use serde::Serialize;
use tuicade_engine::time::clock;
use unicode_width::UnicodeWidthStr;

use crate::app::lobby::Activity;
use crate::hosts::ssh::roster::Usage;
use crate::hosts::ssh::state::ServerState;

#[derive(Serialize)]
struct Line {
    name: String,
    key: Option<String>,
    address: String,
    activity: String,
    seconds: u64,
    #[serde(flatten)]
    usage: Usage,
}

pub fn list(state: &ServerState, as_json: bool) -> Result<String> {
    let view = state.lobby.lock().view();
    let lines = state.roster.logins().into_iter().filter_map(|(member, login)| {
        let activity = match view.members.get(&member)?.activity {
            Activity::Browsing => "in the menus".into(),
            Activity::Waiting(table) => {
                format!("at a {} table", view.tables.get(&table)?.entry.info.name)
            }
            Activity::Playing(entry, None) => format!("playing {}", entry.info.name),
            Activity::Playing(entry, Some(_)) => format!("playing {} with others", entry.info.name),
        };
        let (key, address) = (
            login.who.key.map(|key| key.to_string()),
            login.who.address.ip().to_canonical().to_string(),
        );
        Some(Line {
            name: login.who.name,
            key,
            address,
            activity,
            seconds: login.since.elapsed().as_secs(),
            usage: login.usage,
        })
    });
    let lines: Vec<_> = lines.collect();
    Ok(if as_json { serde_json::to_string(&lines)? + "\n" } else { table(lines) })
}

fn table(lines: Vec<Line>) -> String {
    if lines.is_empty() {
        return "Nobody is on.\n".into();
    }
    let cells = |Line { name, key, address, activity, seconds, usage }| {
        let link = format!(
            "{:.1} kB/s, {} fps",
            usage.bytes_per_second as f32 / 1000.0,
            usage.frames_per_second
        );
        [
            name,
            address,
            activity,
            clock(seconds as u32),
            link,
            format!("{:.1}%", usage.load_percent),
            key.unwrap_or("none".into()),
        ]
    };
    let headings =
        ["NAME", "ADDRESS", "ACTIVITY", "ON FOR", "LINK", "LOAD", "KEY"].map(String::from);
    let rows: Vec<_> = [headings].into_iter().chain(lines.into_iter().map(cells)).collect();
    let widest = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: Vec<_> = (0..rows[0].len()).map(widest).collect();
    let line = |row: &[String; 7]| {
        let padded = row
            .iter()
            .zip(&widths)
            .map(|(cell, width)| cell.clone() + &" ".repeat(width - cell.width()));
        padded.collect::<Vec<_>>().join("  ").trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

//! High-score tables, one for each way of playing that makes scores comparable.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use tuicade_engine::text::{capitalised, sanitized};
use tuicade_engine::{Date, GameInfo, Levels, MapFile, Mode, Scoring, Seat, Seating, Setup};
use unicode_width::UnicodeWidthStr;

use super::{DAYS_KEPT, Profile};
use crate::app::lobby::PlayerId;

/// The entries that a table keeps.
const TABLE_LENGTH: usize = 100;

/// Which table a score belongs in. It describes itself, so it outlives its game's maps and rules.
#[derive(Clone, Debug, Eq, Serialize, Deserialize)]
pub struct TableKey {
    pub game: String,
    /// The map's title, or none for a campaign.
    pub map: Option<String>,
    /// A fingerprint of the map, or of all of a campaign's.
    pub content: String,
    /// The fingerprint that release 0.1 gave the same maps, if it differs. A table stored under it
    /// stands in for this one, and becomes this one when a score is entered.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub legacy_content: Option<String>,
    pub difficulty: String,
    /// The starting level, in a game that has levels.
    pub level: Option<u32>,
    /// The seat's name, in a game whose sides differ.
    pub side: Option<String>,
    pub scoring: Scoring,
    /// The way of playing, unless it is classic.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mode: Option<String>,
    /// The day whose challenge it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Date>,
}

/// A map is known by its content, whatever it is called.
impl PartialEq for TableKey {
    fn eq(&self, other: &Self) -> bool {
        (&self.game, &self.content, &self.difficulty, self.level, &self.side)
            == (&other.game, &other.content, &other.difficulty, other.level, &other.side)
            && (&self.mode, self.daily) == (&other.mode, other.daily)
    }
}

impl TableKey {
    pub fn of(info: &GameInfo, setup: &Setup, seat: Seat) -> Self {
        let is_campaign = info.levels != Levels::Single;
        let map = setup.map.as_deref().or(info.maps.first().filter(|_| !is_campaign));
        let maps = map.map_or(info.maps, std::slice::from_ref);
        // These may change the course itself, so its ghost must not be theirs.
        let lesson = (setup.mode == Mode::Lesson).then(|| "-lesson".to_owned());
        let variant = setup.daily.map(|date| format!("-{date}")).or(lesson).unwrap_or_default();
        let [content, legacy] = [MapFile::fingerprint(maps), MapFile::legacy_fingerprint(maps)]
            .map(|hash| format!("{hash:016x}{variant}"));
        Self {
            game: info.name.to_owned(),
            map: map.map(MapFile::title),
            legacy_content: (legacy != content).then_some(legacy),
            content,
            difficulty: setup.difficulty.to_string(),
            level: (is_campaign && setup.mode == Mode::Classic).then_some(setup.level),
            side: (info.seating == Seating::AnySide).then(|| info.seats[seat.index()].into()),
            scoring: info.scoring,
            mode: (setup.mode != Mode::Classic).then(|| setup.mode.to_string()),
            daily: setup.daily,
        }
    }

    /// What sets this table apart from the game's others: `Lagoon, normal`.
    pub fn caption(&self) -> String {
        if let Some(date) = self.daily {
            return format!("daily {date}");
        }
        let level = self.level.map(|level| format!("from level {level}"));
        let parts = [
            self.map.clone(),
            self.mode.clone(),
            self.side.clone(),
            Some(self.difficulty.clone()),
            level,
        ];
        sanitized(&parts.into_iter().flatten().collect::<Vec<_>>().join(", "))
    }

    /// The entry at `index` as a line of text. All of a table's lines are the same width.
    pub fn line(&self, index: usize, high_score: &HighScore) -> String {
        let name = sanitized(&high_score.name);
        let padding = " ".repeat((Profile::NAME_COLUMNS + 2).saturating_sub(name.width()));
        let score = self.scoring.format(high_score.score);
        let level =
            self.level.map(|_| format!("  level {:<2}", high_score.level)).unwrap_or_default();
        let date = high_score.date.map(String::from).unwrap_or_default();
        format!("{:>3}. {name}{padding}{score:>8}{level}  {date:<10}", index + 1)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HighScore {
    /// Tells this run from all others, so that saving it again does not list it twice.
    pub run: String,
    pub name: String,
    pub score: u32,
    /// The level reached.
    pub level: u32,
    /// On a server, whose it is, whatever they are called later.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player: Option<PlayerId>,
    /// When it was made. Release 0.1 did not say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<Date>,
}

impl HighScore {
    pub fn new(run: String, name: &str, score: u32, level: u32) -> Self {
        Self { run, name: name.to_owned(), score, level, player: None, date: None }
    }

    /// Whether it is a player's. One that does not say whose it is goes by `name`.
    pub fn belongs_to(&self, player: Option<&PlayerId>, name: &str) -> bool {
        self.player.as_ref().map_or(self.name == name, |owner| Some(owner) == player)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScoreTable {
    #[serde(flatten)]
    pub table_key: TableKey,
    /// Best first. Of equal scores, the earlier comes first.
    pub entries: Vec<HighScore>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scoreboard {
    pub tables: Vec<ScoreTable>,
}

impl Scoreboard {
    pub fn entries(&self, table_key: &TableKey) -> &[HighScore] {
        self.position(table_key).map_or(&[], |index| &self.tables[index].entries)
    }

    fn position(&self, table_key: &TableKey) -> Option<usize> {
        let find = |key: &TableKey| self.tables.iter().position(|table| table.table_key == *key);
        find(table_key).or_else(|| {
            find(&TableKey { content: table_key.legacy_content.clone()?, ..table_key.clone() })
        })
    }

    /// The game and the caption of a table. An edited map starts a new table under the same
    /// caption, so those are numbered.
    pub fn heading(&self, table_key: &TableKey) -> String {
        let (game, caption) = (capitalised(&sanitized(&table_key.game)), table_key.caption());
        let earlier = self
            .tables
            .iter()
            .take(self.position(table_key).unwrap_or(usize::MAX))
            .map(|table| &table.table_key);
        match earlier.filter(|it| it.game == table_key.game && it.caption() == caption).count() {
            0 => format!("{game}: {caption}"),
            namesakes => format!("{game}: {caption} (version {})", namesakes + 1),
        }
    }

    /// Takes out the scores that [belong to](HighScore::belongs_to) a player.
    pub fn extract(&mut self, player: Option<&PlayerId>, name: &str) -> Self {
        let is_theirs = |score: &mut HighScore| score.belongs_to(player, name);
        let mut tables = Vec::new();
        for ScoreTable { table_key, entries } in &mut self.tables {
            let entries: Vec<_> = entries.extract_if(.., is_theirs).collect();
            tables.extend(
                (!entries.is_empty()).then(|| ScoreTable { table_key: table_key.clone(), entries }),
            );
        }
        self.tables.retain(|table| !table.entries.is_empty());
        Self { tables }
    }

    pub fn merge(&mut self, other: Self) {
        for ScoreTable { table_key, entries } in other.tables {
            for high_score in entries {
                self.enter(&table_key, high_score);
            }
        }
    }

    pub fn enter(&mut self, table_key: &TableKey, high_score: HighScore) {
        let index = self.position(table_key).unwrap_or_else(|| {
            self.tables.push(ScoreTable { table_key: table_key.clone(), entries: Vec::new() });
            self.tables.len() - 1
        });
        let ScoreTable { table_key: filed, entries } = &mut self.tables[index];
        filed.clone_from(table_key);
        match entries.iter_mut().find(|old| old.run == high_score.run) {
            Some(old) => *old = high_score,
            None => entries.push(high_score),
        }
        entries.sort_by(|a, b| match table_key.scoring {
            Scoring::Points => b.score.cmp(&a.score),
            Scoring::Time => a.score.cmp(&b.score),
        });
        entries.truncate(TABLE_LENGTH);
        if let Some(date) = table_key.daily {
            self.drop_old_days(date);
        }
    }

    /// Keeps the tables of the latest daily challenges, and of `current` whatever its date.
    fn drop_old_days(&mut self, current: Date) {
        let days: BTreeSet<_> = self.tables.iter().filter_map(|it| it.table_key.daily).collect();
        let Some(&oldest) = days.iter().nth_back(DAYS_KEPT - 1) else { return };
        self.tables
            .retain(|it| it.table_key.daily.is_none_or(|day| day >= oldest || day == current));
    }
}

#[cfg(test)]
mod tests {
    use tuicade::GAMES;
    use tuicade_engine::MapChoice;

    use super::*;

    #[test]
    fn modes_and_days_have_their_own_tables_and_only_the_latest_days_are_kept() {
        let (info, mut scores) = (GAMES.first().info, Scoreboard::default());
        let modes = [Mode::Classic, Mode::Trial].map(|mode| Setup { mode, ..Setup::new(info) });
        let days = (0..100).map(|day| Some(Date::EPOCH.plus_days(day)));
        for setup in modes.into_iter().chain(days.map(|daily| Setup { daily, ..Setup::new(info) }))
        {
            let table_key = TableKey::of(info, &setup, Seat::FIRST);
            scores.enter(&table_key, HighScore::new("run".into(), "Ada", 1, 1));
        }
        let captions: Vec<_> = scores.tables.iter().map(|it| it.table_key.caption()).collect();
        assert_eq!(
            captions[..3],
            ["Palm Lagoon, normal", "Palm Lagoon, trial, normal", "daily 1970-03-12"]
        );
        assert_eq!(captions.len(), 2 + DAYS_KEPT);
    }

    #[test]
    fn the_tables_of_an_edited_map_can_be_told_apart() {
        let (info, mut scores) = (GAMES.first().info, Scoreboard::default());
        let table_keys = ["laps: 1", "laps: 2"].map(|text| {
            let map = Some(MapChoice::own("Mine.txt".into(), text.into()));
            let table_key = TableKey::of(info, &Setup { map, ..Setup::new(info) }, Seat::FIRST);
            scores.enter(&table_key, HighScore::new("run".into(), "Ada", 1, 1));
            table_key
        });
        let headings = table_keys.map(|table_key| scores.heading(&table_key));
        assert_eq!(headings, ["Race: Mine, normal", "Race: Mine, normal (version 2)"]);
    }
}

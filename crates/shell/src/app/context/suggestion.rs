//! What to try next: one lesson, medal or challenge, chosen from what the player has done.

use tuicade_engine::{GameEntry, Goal, Medal, Mode};

use super::Context;
use crate::app::MatchConfig;
use crate::app::medal_text::{next_medal, requirement};

/// With this many medals, a player is ready to hear of the daily challenge.
const MEDALS_BEFORE_DAILY: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Suggestion {
    Lesson(&'static GameEntry),
    Medal(&'static GameEntry, &'static Goal, Medal),
    Daily(&'static GameEntry),
}

impl Suggestion {
    pub fn entry(self) -> &'static GameEntry {
        let (Self::Lesson(entry) | Self::Medal(entry, ..) | Self::Daily(entry)) = self;
        entry
    }

    /// A few words, for a menu's row.
    pub fn label(self) -> String {
        match self {
            Self::Lesson(entry) => format!("{} lesson", entry.info.name),
            Self::Medal(entry, _, medal) => format!("{} {medal}", entry.info.name),
            Self::Daily(entry) => format!("{} daily", entry.info.name),
        }
    }

    /// A line that says it all, for someone who knows which game it is.
    pub fn caption(self) -> String {
        match self {
            Self::Lesson(_) => "the lesson, which takes about a minute".into(),
            Self::Medal(entry, goal, medal) => {
                format!("{}, {medal} for {}", goal.title, requirement(entry.info, goal, medal))
            }
            Self::Daily(_) => "today's challenge".into(),
        }
    }

    pub fn match_config(self, context: &Context) -> MatchConfig {
        let mut config = context.selection.fresh(self.entry());
        match self {
            Self::Lesson(_) => {
                config.setup.mode = Mode::Lesson;
                config
            }
            Self::Medal(_, goal, medal) => config.for_medal(goal, medal),
            Self::Daily(_) => config.daily(context.host.today),
        }
    }
}

impl Context {
    /// For the menu: the day's first challenge, or else the least tried corner of the arcade.
    pub fn suggestion(&self) -> Suggestion {
        let (progress, today) = (self.player.progress(), self.host.today);
        let medals = self.games.iter().flat_map(|entry| progress.medals(entry.info)).flatten();
        let is_regular =
            progress.dailies.streak(today) > 0 || medals.count() >= MEDALS_BEFORE_DAILY;
        let is_daily_due = is_regular && progress.dailies.played_on(today) == 0;
        let easiest =
            self.games.iter().flat_map(|entry| self.open_goals(entry)).min_by_key(|it| it.0);
        match easiest {
            Some((_, goal)) if !is_daily_due && progress.is_due_a_lesson(goal.entry().info) => {
                Suggestion::Lesson(goal.entry())
            }
            Some((_, goal)) if !is_daily_due => goal,
            _ => self.open_daily().unwrap_or(Suggestion::Daily(self.games.first())),
        }
    }

    /// For the results: what follows on from the run that has just ended.
    pub fn next_after_run(&self) -> Option<Suggestion> {
        let run = self.run.as_ref().filter(|run| run.table.is_none())?;
        let (config, progress) = (&run.match_config, self.player.progress());
        if config.autopilot || config.setup.people().count() > 1 {
            return None;
        }
        let info = config.entry.info;
        let is_struggling = !run.is_won()
            && config.setup.mode != Mode::Lesson
            && info.modes.iter().any(|&(mode, _)| mode == Mode::Lesson)
            && !progress.has_done_lesson(info)
            && progress.medals(info).iter().all(Option::is_none);
        let is_new = |(_, it): &(_, Suggestion)| !matches!(*it, Suggestion::Medal(_, goal, _) if Some(goal) == run.goal() && !goal.is_a_level(info));
        let goal =
            || self.open_goals(config.entry).filter(is_new).min_by_key(|it| it.0).map(|it| it.1);
        let daily = self
            .open_daily()
            .filter(|it| config.setup.daily.is_some() && it.entry() != config.entry);
        is_struggling.then_some(Suggestion::Lesson(config.entry)).or(daily).or_else(goal)
    }

    /// The next medal of each of a game's goals, each with a rank that is least for the easiest.
    fn open_goals(
        &self,
        entry: &'static GameEntry,
    ) -> impl Iterator<Item = ((Medal, usize), Suggestion)> {
        entry.info.goals.iter().enumerate().filter_map(move |(index, goal)| {
            let medal = next_medal(self.player.progress().medal(entry.info, goal))?;
            Some(((medal, index), Suggestion::Medal(entry, goal, medal)))
        })
    }

    /// The first of today's challenges that has not been played out.
    fn open_daily(&self) -> Option<Suggestion> {
        let dailies = &self.player.progress().dailies;
        let is_open =
            |entry: &&GameEntry| dailies.result(entry.info.name, self.host.today).is_none();
        self.games.iter().find(is_open).map(Suggestion::Daily)
    }
}

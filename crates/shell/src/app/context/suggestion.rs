//! What to try next: one lesson, medal, cup or challenge, chosen from what the player has done.

use tuicade_engine::{Cup, GameEntry, Goal, Medal, Mode};

use super::Context;
use crate::app::MatchConfig;
use crate::app::medal_text::{next_medal, requirement};

/// With this many medals, a player is ready to hear of the daily challenge.
const MEDALS_BEFORE_DAILY: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Suggestion {
    Lesson(&'static GameEntry),
    Medal(&'static GameEntry, &'static Goal, Medal),
    Cup(&'static GameEntry, &'static Cup),
    Daily(&'static GameEntry),
}

impl Suggestion {
    pub fn entry(self) -> &'static GameEntry {
        let (Self::Lesson(entry)
        | Self::Medal(entry, ..)
        | Self::Cup(entry, _)
        | Self::Daily(entry)) = self;
        entry
    }

    /// A few words, for a menu's row.
    pub fn label(self) -> String {
        match self {
            Self::Lesson(entry) => format!("{} lesson", entry.info.name),
            Self::Medal(entry, _, medal) => format!("{} {medal}", entry.info.name),
            Self::Cup(_, cup) => format!("{} cup", cup.name),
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
            Self::Cup(_, cup) => format!("the {}, over {} rounds", cup.title, cup.maps.len()),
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
            Self::Cup(_, cup) => {
                config.setup.difficulty = context.selection.difficulty;
                config.set_round(cup, 0);
                config
            }
            Self::Daily(_) => config.daily(context.host.today),
        }
    }
}

/// How hard a goal's next medal is: by the medal, and then by the goal's place in its game.
type Hardness = (Medal, usize);

fn easiest(goals: impl Iterator<Item = (Hardness, Suggestion)>) -> Option<Suggestion> {
    goals.min_by_key(|&(hardness, _)| hardness).map(|(_, goal)| goal)
}

impl Context {
    /// For the menu: something left half done, or else the least tried corner of the arcade.
    pub fn suggestion(&self) -> Suggestion {
        let (progress, today) = (self.player.progress(), self.host.today);
        let medals = self.games.iter().flat_map(|entry| progress.medals(entry.info)).flatten();
        let is_regular =
            progress.dailies.streak(today) > 0 || medals.count() >= MEDALS_BEFORE_DAILY;
        let is_daily_due = is_regular && progress.dailies.played_on(today) == 0;
        let goal = easiest(self.games.iter().flat_map(|entry| self.open_goals(entry)));
        let lesson = goal.map(Suggestion::entry).filter(|it| progress.is_due_a_lesson(it.info));
        let choices = [
            self.open_daily().filter(|_| is_daily_due),
            self.games.iter().find_map(|entry| self.unfinished_cup(entry)),
            lesson.map(Suggestion::Lesson),
            goal,
            self.open_daily(),
        ];
        choices.into_iter().flatten().next().unwrap_or(Suggestion::Daily(self.games.first()))
    }

    /// For the results: what follows on from the run that has just ended.
    pub fn next_after_run(&self) -> Option<Suggestion> {
        let run = self.run.as_ref().filter(|run| run.table.is_none() && !self.is_cup_round())?;
        let (MatchConfig { entry, setup, autopilot, .. }, progress) =
            (&run.match_config, self.player.progress());
        if *autopilot || setup.people().count() > 1 {
            return None;
        }
        let info = entry.info;
        let is_struggling = !run.is_won()
            && setup.mode != Mode::Lesson
            && info.has_lesson()
            && !progress.has_done_lesson(info)
            && progress.medals(info).iter().all(Option::is_none);
        // Play again already offers the goal that the match began with.
        let again = Goal::find(info, setup, run.seat, setup.level);
        let is_new = |&(_, it): &(Hardness, _)| !matches!(it, Suggestion::Medal(_, goal, _) if Some(goal) == again);
        let other = easiest(self.open_goals(entry).filter(is_new));
        let harder = easiest(self.open_goals(entry)).filter(|_| run.is_won());
        let choices = [
            is_struggling.then_some(Suggestion::Lesson(entry)),
            self.open_daily().filter(|it| setup.daily.is_some() && it.entry() != *entry),
            self.open_cup(entry),
            other,
            harder,
        ];
        choices.into_iter().flatten().next()
    }

    /// The next medal of each of a game's goals.
    fn open_goals(
        &self,
        entry: &'static GameEntry,
    ) -> impl Iterator<Item = (Hardness, Suggestion)> {
        entry.info.goals.iter().enumerate().filter_map(move |(index, goal)| {
            let medal = next_medal(self.player.progress().medal(entry.info, goal))?;
            Some(((medal, index), Suggestion::Medal(entry, goal, medal)))
        })
    }

    /// A cup that was left half way, or else one with no trophy whose every course has a medal.
    fn open_cup(&self, entry: &'static GameEntry) -> Option<Suggestion> {
        let (info, progress) = (entry.info, self.player.progress());
        let has_medal = |&map: &&str| {
            info.goals
                .iter()
                .any(|goal| goal.map == Some(map) && progress.medal(info, goal).is_some())
        };
        let is_ready = |cup: &&Cup| {
            progress.cups.trophy(info.name, cup.name).is_none() && cup.maps.iter().all(has_medal)
        };
        let ready = info.cups.iter().find(is_ready).map(|cup| Suggestion::Cup(entry, cup));
        self.unfinished_cup(entry).or(ready)
    }

    fn unfinished_cup(&self, entry: &'static GameEntry) -> Option<Suggestion> {
        let cups = &self.player.progress().cups;
        let cup =
            entry.info.cups.iter().find(|cup| cups.unfinished(entry.info.name, cup.name).is_some());
        cup.map(|cup| Suggestion::Cup(entry, cup))
    }

    /// The first of today's challenges that has not been played out.
    fn open_daily(&self) -> Option<Suggestion> {
        let dailies = &self.player.progress().dailies;
        let is_open =
            |entry: &&GameEntry| dailies.result(entry.info.name, self.host.today).is_none();
        self.games.iter().find(is_open).map(Suggestion::Daily)
    }
}

//! Turns what happens in a run into progress: medals, lessons and daily results.

use tuicade_engine::text::capitalised;
use tuicade_engine::{Attempt, GameInfo, Mode, Phase};

use super::Context;
use crate::app::UiSound;
use crate::app::run::FinishedGoal;
use crate::app::saved::{DailyResult, HighScore, LessonState, Milestone};

impl Context {
    pub fn note(&mut self, milestone: Milestone) {
        self.player.note(milestone, &mut self.outbox);
    }

    /// Stops offering a game's lesson, now that the player has taken it up or passed it by.
    pub fn note_lesson_offered(&mut self, info: &GameInfo) {
        if self.player.progress().is_due_a_lesson(info) {
            self.note(Milestone::Lesson { game: info.name, state: LessonState::Offered });
        }
    }

    /// Awards whatever the run's last tick has earned.
    pub fn follow_run(&mut self) {
        let Some(run) = &mut self.run else { return };
        let (status, config) = (run.status(), &run.match_config);
        let (info, has_goal) = (config.entry.info, run.goal().is_some());
        let is_over = matches!(status.phase, Phase::Over(_));
        if let Some(attempt) = run.tracker.follow(info, &config.setup, status).filter(|_| has_goal)
        {
            self.finish_goal(attempt, is_over);
        }
        if is_over {
            self.finish_run();
        }
    }

    fn finish_goal(&mut self, attempt: Attempt, is_over: bool) {
        let Some(run) = &mut self.run else { return };
        let (info, goal) = (run.match_config.entry.info, attempt.goal);
        let held = self.player.progress().medal(info, goal);
        let new_medal = attempt.medal.filter(|_| run.unranked.is_none() && attempt.medal > held);
        run.finished_goals.push(FinishedGoal { attempt, new_medal });
        let Some(medal) = new_medal else { return };
        self.note(Milestone::Medal { game: info.name, goal: goal.name, medal });
        if !is_over {
            self.outbox.play_sound(UiSound::Choose);
            self.outbox.notify(&capitalised(&format!("{medal} medal: {}", goal.title)));
        }
    }

    fn finish_run(&mut self) {
        let Some(run) = &self.run else { return };
        let (config, is_won) = (&run.match_config, run.is_won());
        let GameInfo { name: game, scoring, .. } = *config.entry.info;
        if let Some(date) = config.setup.daily.filter(|_| run.unranked.is_none()) {
            let result = DailyResult { is_won, score: run.status().score, scoring };
            self.last_daily = Some(date);
            self.note(Milestone::Daily { game, date, result });
        } else if config.setup.mode == Mode::Lesson && is_won && !config.autopilot {
            self.note(Milestone::Lesson { game, state: LessonState::Done });
        }
    }

    /// Awards the medals that the player's scores from release 0.1 are worth.
    pub fn count_old_scores(&mut self) {
        let (player, name) = (self.player.id().cloned(), self.player.name());
        let is_local = self.player.member.is_none();
        // A server of that release knew whose a score was only by its name.
        let is_own = |score: &HighScore| {
            is_local || player.is_some() && score.belongs_to(player.as_ref(), &name)
        };
        for info in self.games.iter().map(|entry| entry.info) {
            for goal in info.goals {
                let earned = self.player.scores.lock().old_medal(info, goal, is_own);
                if let Some(medal) = earned {
                    self.note(Milestone::Medal { game: info.name, goal: goal.name, medal });
                }
            }
        }
    }

    /// One line of plain text on the day's challenges, if any was played out in this session.
    pub fn share_line(&self) -> Option<String> {
        let (date, dailies) = (self.last_daily?, &self.player.progress().dailies);
        let results = self.games.iter().filter_map(|entry| {
            let result = dailies.result(entry.info.name, date)?;
            Some(format!("{} {}", entry.info.title, result.caption()))
        });
        let results = results.collect::<Vec<_>>().join(", ");
        Some(format!("tuicade daily {date}: {results}. Streak {}.", dailies.streak(date)))
    }
}

//! Carries out a script's steps on a headless arcade.

use std::ops::ControlFlow;

use ratatui::layout::{Position, Rect};
use tuicade_engine::parse::unknown_name;
use tuicade_engine::{GameInfo, Seat, Ticks, repeats_after};

use super::{Headless, LONGEST_RUN, screen_text};
use crate::app::recording::RELEASE;
use crate::app::run::Run;
use crate::app::script::{Click, Expectation, Script, SeatCommand, Step, TAP, TOO_LONG};
use crate::app::{InputEvent, Key, match_config};

/// What can be waited for in every game, besides its own events: the end of the match.
pub const OVER: &str = "over";
/// Every tick of a wait for text is drawn, and a menu's demo never ends, so this is soon given up.
const LONGEST_WAIT_FOR_TEXT: Ticks = Ticks::secs(10 * 60);

/// The points in a script at which its [`Watcher`] is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment<'a> {
    BeforeTick,
    Checkpoint(&'a str),
    Camera(bool),
}

/// A callback that may read the arcade, stop the script there, or fail.
pub type Watcher<'a> = dyn FnMut(&mut Headless, Moment) -> anyhow::Result<ControlFlow<()>> + 'a;

enum Halt {
    Stopped,
    StepFailed(String),
    WatcherFailed(anyhow::Error),
}

impl From<String> for Halt {
    fn from(cause: String) -> Self {
        Self::StepFailed(cause)
    }
}

struct Playback<'a, 'w> {
    headless: &'a mut Headless,
    watcher: &'a mut Watcher<'w>,
    script: &'a Script,
}

impl Playback<'_, '_> {
    fn step(&mut self, step: &Step) -> Result<(), Halt> {
        match step {
            Step::Wait(time) => self.wait(*time)?,
            Step::Until(event) => self.wait_for_event(event)?,
            Step::UntilText(words) => self.wait_for_text(words)?,
            Step::Keys(keys) => keys.iter().try_for_each(|&key| self.hold(key, TAP))?,
            Step::Hold(key, time) => self.hold(*key, *time)?,
            Step::Click(click) => self.click(click)?,
            Step::Seat(seat, command) => self.command_seat(*seat, *command)?,
            Step::Player(name) => self.headless.switch_player(name),
            Step::Resize(size) => self.headless.resize(size.width, size.height),
            Step::Checkpoint(name) => self.call_watcher(Moment::Checkpoint(name))?,
            Step::Camera(is_on) => self.call_watcher(Moment::Camera(*is_on))?,
            Step::Expect(expectation) => self.expect(*expectation)?,
            Step::ExpectText(words) => drop(self.place_of(words)?),
            Step::ExpectNoText(words) => self.expect_no_text(words)?,
        }
        Ok(())
    }

    fn call_watcher(&mut self, moment: Moment) -> Result<(), Halt> {
        let flow = (self.watcher)(self.headless, moment).map_err(Halt::WatcherFailed)?;
        flow.continue_value().ok_or(Halt::Stopped)
    }

    fn wait(&mut self, time: Ticks) -> Result<(), Halt> {
        self.check_room_for(time)?;
        (0..time.0)
            .try_for_each(|_| self.call_watcher(Moment::BeforeTick).map(|()| self.headless.tick()))
    }

    fn check_room_for(&self, time: Ticks) -> Result<(), String> {
        (self.headless.now + time <= LONGEST_RUN).then_some(()).ok_or_else(|| TOO_LONG.to_owned())
    }

    fn wait_for_event(&mut self, event: &str) -> Result<(), Halt> {
        self.headless.events.clear();
        while !self.headless.has_reached(event) {
            self.headless.may_reach(event)?;
            self.wait(Ticks::ONE)?;
        }
        Ok(())
    }

    fn wait_for_text(&mut self, words: &str) -> Result<(), Halt> {
        let deadline = self.headless.now + LONGEST_WAIT_FOR_TEXT;
        while self.find(words).is_none() {
            let now = self.headless.now;
            let reason = if !self.headless.is_moving() {
                "the screen was still"
            } else if now >= deadline {
                "ten minutes had passed"
            } else {
                self.wait(Ticks::ONE)?;
                continue;
            };
            return Err(format!("the text '{words}' never came: {reason} at tick {}", now.0).into());
        }
        Ok(())
    }

    fn hold(&mut self, key: Key, time: Ticks) -> Result<(), Halt> {
        self.check_room_for(time)?;
        self.headless.press(key);
        (0..time.0).try_for_each(|held| {
            if repeats_after(Ticks(held)) {
                self.headless.press(key);
            }
            self.wait(Ticks::ONE)
        })
    }

    fn click(&mut self, click: &Click) -> Result<(), Halt> {
        let place = match click {
            Click::Text(words) => self.place_of(words)?,
            Click::Cell(place) => *place,
        };
        let window: Rect = self.headless.buffer().area;
        if !window.contains(place) {
            return Err(format!("that is outside the window of {}", window.as_size()).into());
        }
        self.headless.handle(InputEvent::Clicked(place));
        self.wait(TAP)
    }

    fn find(&mut self, words: &str) -> Option<Position> {
        screen_text::find(self.headless.buffer(), words)
    }

    fn place_of(&mut self, words: &str) -> Result<Position, String> {
        self.find(words).ok_or_else(|| format!("the text '{words}' is not on the screen"))
    }

    fn expect_no_text(&mut self, words: &str) -> Result<(), String> {
        self.find(words).map_or(Ok(()), |Position { x, y }| {
            Err(format!("the text '{words}' is on the screen, at row {}, column {}", y + 1, x + 1))
        })
    }

    fn command_seat(&self, seat: Seat, command: SeatCommand) -> Result<(), String> {
        let run = self.headless.run()?;
        match_config::seat(run.match_config.entry.info, &seat.0.to_string())?;
        run.live_match.lock().seat_command(seat, command);
        Ok(())
    }

    fn expect(&self, expected: Expectation) -> Result<(), String> {
        let run = self.headless.run()?;
        let found = expected.found_in(run.live_match.lock().game(), run.seat);
        if found == expected {
            return Ok(());
        }
        let why = match &self.script.made_by {
            Some(other) if other != RELEASE => {
                format!(": {other} recorded this, and the rules of {RELEASE} give another result")
            }
            Some(_) => ": the script or the rules have changed since it was recorded".to_owned(),
            None => String::new(),
        };
        Err(format!("expected {expected}, found {found}{why}"))
    }
}

impl Headless {
    /// Carries out a script to its end, or until the watcher stops it.
    pub(crate) fn perform(&mut self, script: &Script, watcher: &mut Watcher) -> anyhow::Result<()> {
        let mut playback = Playback { headless: self, watcher, script };
        for (line, step) in &script.steps {
            match playback.step(step) {
                Ok(()) => {}
                Err(Halt::Stopped) => break,
                Err(Halt::StepFailed(cause)) => return Err(script.error(*line, cause).into()),
                Err(Halt::WatcherFailed(error)) => return Err(error),
            }
        }
        Ok(())
    }
}

impl<L> Headless<L> {
    pub(crate) fn run(&self) -> Result<&Run, String> {
        self.app.run().ok_or_else(|| "no match has been started".to_owned())
    }

    /// Whether the last tick brought this event.
    pub(crate) fn has_reached(&self, event: &str) -> bool {
        let is_over = || self.run().is_ok_and(|run| run.live_match.lock().game().is_over());
        self.events.iter().any(|seen| seen.name == event) || event == OVER && is_over()
    }

    /// Says why, if waiting for this event is no use.
    pub(crate) fn may_reach(&self, event: &str) -> Result<(), String> {
        let info = self.run()?.match_config.entry.info;
        if !event_names(info).any(|known| known == event) {
            return Err(unknown_name("event", event, event_names(info)));
        }
        let reason = if self.has_reached(OVER) {
            "the match was over"
        } else if !self.app.is_moving() {
            "the match was not running"
        } else if self.now >= LONGEST_RUN {
            "four hours had passed"
        } else {
            return Ok(());
        };
        Err(format!("'{event}' never came: {reason} at tick {}", self.now.0))
    }
}

/// Everything that can be waited for in a game.
pub fn event_names(info: &GameInfo) -> impl Iterator<Item = &'static str> + use<> {
    info.events.iter().copied().chain([OVER])
}

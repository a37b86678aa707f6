//! Carries out a script's steps on a headless arcade.

use std::ops::ControlFlow;

use tuicade_engine::parse::unknown_name;
use tuicade_engine::{GameInfo, Seat, Ticks, repeats_after};

use super::{Headless, LONGEST_RUN};
use crate::app::recording::RELEASE;
use crate::app::run::Run;
use crate::app::script::{Expectation, Script, ScriptError, SeatCommand, Step, TAP};
use crate::app::{Key, match_options};

/// What can be waited for in every game, besides its own events: the end of the match.
pub const OVER: &str = "over";

/// When the one who is watching a script gets to look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment<'a> {
    BeforeTick,
    Checkpoint(&'a str),
    Camera(bool),
}

/// Looks at the arcade, and may stop the script there.
pub type Watcher<'a> = dyn FnMut(&mut Headless, Moment) -> ControlFlow<()> + 'a;

enum Halt {
    Stopped,
    Failed(String),
}

impl From<String> for Halt {
    fn from(cause: String) -> Self {
        Self::Failed(cause)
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
            Step::Until(event) => {
                self.headless.events.clear();
                while !self.headless.has_reached(event) {
                    self.headless.may_reach(event)?;
                    self.wait(Ticks::ONE)?;
                }
            }
            Step::Keys(keys) => keys.iter().try_for_each(|&key| self.hold(key, TAP))?,
            Step::Hold(key, time) => self.hold(*key, *time)?,
            Step::Seat(seat, seat_command) => self.seat_command(*seat, *seat_command)?,
            Step::Resize(size) => self.headless.resize(size.width, size.height),
            Step::Checkpoint(name) => self.show(Moment::Checkpoint(name))?,
            Step::Camera(is_on) => self.show(Moment::Camera(*is_on))?,
            Step::Expect(expectation) => self.expect(*expectation)?,
        }
        Ok(())
    }

    fn show(&mut self, moment: Moment) -> Result<(), Halt> {
        (self.watcher)(self.headless, moment).continue_value().ok_or(Halt::Stopped)
    }

    fn wait(&mut self, time: Ticks) -> Result<(), Halt> {
        self.check_room_for(time)?;
        (0..time.0).try_for_each(|_| self.show(Moment::BeforeTick).map(|()| self.headless.tick()))
    }

    fn check_room_for(&self, time: Ticks) -> Result<(), String> {
        let fits = self.headless.now + time <= LONGEST_RUN;
        fits.then_some(()).ok_or_else(|| "a script may last four hours at most".to_owned())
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

    fn seat_command(&self, seat: Seat, seat_command: SeatCommand) -> Result<(), String> {
        let run = self.headless.run()?;
        match_options::seat(run.launch.entry.info, &seat.0.to_string())?;
        run.live_match.lock().seat_command(seat, seat_command);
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
    pub(crate) fn perform(
        &mut self,
        script: &Script,
        watcher: &mut Watcher,
    ) -> Result<(), ScriptError> {
        let mut playback = Playback { headless: self, watcher, script };
        for (line, step) in &script.steps {
            match playback.step(step) {
                Ok(()) => {}
                Err(Halt::Stopped) => break,
                Err(Halt::Failed(cause)) => return Err(script.error(*line, cause)),
            }
        }
        Ok(())
    }
}

impl<L> Headless<L> {
    fn run(&self) -> Result<&Run, String> {
        self.app.run().ok_or_else(|| "no match has been started".to_owned())
    }

    /// Whether the last tick brought this event.
    pub(crate) fn has_reached(&self, event: &str) -> bool {
        let is_over = || self.run().is_ok_and(|run| run.live_match.lock().game().is_over());
        self.events.contains(&event) || event == OVER && is_over()
    }

    /// Says why, if waiting for this event is no use.
    pub(crate) fn may_reach(&self, event: &str) -> Result<(), String> {
        let info = self.run()?.launch.entry.info;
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

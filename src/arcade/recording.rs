//! A match that has been played, as all that is needed to play it again, and as a script.

use std::fmt;
use std::path::Path;

use super::Launch;
use super::run::Run;
use super::script::{self, Expectation, Order, Script, Step};
use super::tape::Tape;
use crate::games::{Feed, Match};
use crate::sim::text::plain;
use crate::sim::{Input, MapChoice, MapError, Seat, Ticks};

pub const RELEASE: &str = concat!("tuicade ", env!("CARGO_PKG_VERSION"));

#[derive(Clone, Debug)]
pub struct Recording {
    pub launch: Launch,
    pub seat: Seat,
    tape: Tape,
    result: [Expectation; 3],
}

impl Recording {
    /// The run as far as it has got.
    pub fn of(run: &Run) -> Self {
        let sitting = run.sitting.lock();
        let game = sitting.game();
        Self {
            launch: Launch { setup: game.setup().clone(), ..run.launch.clone() },
            seat: run.seat,
            tape: sitting.tape().clone(),
            result: Expectation::all(game, run.seat),
        }
    }

    pub fn length(&self) -> Ticks {
        self.tape.length()
    }

    /// Advances a fresh start of the match as it went the first time.
    pub fn step(&self, game: &mut Match) {
        let now = game.now();
        game.step(|seat| self.tape.feed(now, seat));
    }

    /// The same match, with what the autopilot did for the viewer written down as inputs. Such a
    /// recording outlasts changes to the autopilot.
    pub fn spelled_out(self) -> Result<Self, MapError> {
        let (mut game, mut tape) = (self.launch.start()?, Tape::default());
        for now in (0..self.length().0).map(Ticks) {
            self.step(&mut game);
            for seat in Seat::all(Seat::MOST) {
                let given = Feed::Given(game.input(seat));
                tape.note(
                    now,
                    seat,
                    if seat == self.seat { given } else { self.tape.feed(now, seat) },
                );
            }
        }
        Ok(Self { tape, ..self })
    }

    pub fn script(&self) -> Script {
        let steps = (1..).zip(self.steps()).collect();
        Script { launch: Some(self.launch.clone()), steps, ..Script::default() }
    }

    fn steps(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        let mut written_to = Ticks::ZERO;
        for now in (0..self.length().0).map(Ticks) {
            for seat in Seat::all(self.launch.setup.seats.len()) {
                let Some(order) = self.order(now, seat) else { continue };
                steps.extend((now > written_to).then_some(Step::Wait(now - written_to)));
                steps.push(Step::Seat(seat, order));
                written_to = now;
            }
        }
        steps.push(Step::Wait(self.length() - written_to));
        steps.extend(self.result.map(Step::Expect));
        steps
    }

    /// What a seat must be told at a tick. Told nothing, it stays idle or with the autopilot.
    fn order(&self, now: Ticks, seat: Seat) -> Option<Order> {
        let before = (now > Ticks::ZERO).then(|| self.tape.feed(now - Ticks::ONE, seat));
        match (before, self.tape.feed(now, seat)) {
            (Some(Feed::Autopilot), Feed::Autopilot)
            | (Some(Feed::Given(_)), Feed::Given(Input::Idle)) => None,
            (_, Feed::Autopilot) => Some(Order::Autopilot),
            (_, Feed::Given(input)) => Some(Order::Input(input)),
        }
    }
}

/// The text of the script.
impl fmt::Display for Recording {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "version: {}\nmade-by: {RELEASE}", script::VERSION)?;
        writeln!(f, "game: {}", self.launch.cabinet.about.name)?;
        for (option, value) in self.launch.options() {
            // A recording gets passed around, so it does not say where the player keeps files.
            let value = Path::new(&value).file_name().unwrap_or_default().to_string_lossy();
            writeln!(f, "{option}: {}", plain(&value))?;
        }
        writeln!(f)?;
        self.steps().iter().try_for_each(|step| writeln!(f, "{step}"))?;
        match &self.launch.setup.map {
            Some(MapChoice::Own(map)) => {
                write!(f, "{}\n{}", script::MAP_RULE, map.text().trim_start_matches('\u{feff}'))
            }
            _ => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};
    use strum::VariantArray;

    use super::*;
    use crate::arcade::Stroke;
    use crate::arcade::projector::Projector;
    use crate::games::CABINETS;
    use crate::sim::{Button, Random};

    /// Twenty seconds of random keys in every seat, with the autopilot standing in now and then.
    fn played(mut launch: Launch, random: &mut Random) -> Run {
        let seats: Vec<_> = Seat::all(launch.setup.seats.len()).collect();
        launch.setup.seat_people(&seats);
        launch.setup.seed = random.random();
        let run = Run::start(launch).unwrap();
        for _ in 0..Ticks::secs(20).0 {
            let (mut sitting, seat) = (run.sitting.lock(), *seats.choose(random).unwrap());
            let stroke = [Stroke::Typed, Stroke::Pressed, Stroke::Released].choose(random).unwrap();
            match random.random_range(0..100) {
                0 => sitting.order(seat, Order::Autopilot),
                1 => sitting.sit(seat),
                2..20 => sitting.stroke(seat, *Button::VARIANTS.choose(random).unwrap(), *stroke),
                _ => {}
            }
            if !sitting.game().is_over() {
                sitting.step();
            }
        }
        run
    }

    #[test]
    fn any_play_written_down_and_read_back_ends_the_same() {
        let mut random = Random::seed_from_u64(6);
        for cabinet in CABINETS {
            let run = played(Launch::of(cabinet), &mut random);
            let script = Script::read("a.script", &Recording::of(&run).to_string()).unwrap();
            let again = Run::start(script.launch.unwrap()).unwrap();
            let mut sitting = again.sitting.lock();
            for (_, step) in script.steps {
                match step {
                    Step::Seat(seat, order) => sitting.order(seat, order),
                    Step::Wait(time) => (0..time.0).for_each(|_| sitting.step()),
                    _ => {}
                }
            }
            assert_eq!(
                sitting.game().checksum(),
                run.sitting.lock().game().checksum(),
                "{cabinet:?}"
            );
        }
    }

    #[test]
    fn a_recording_takes_in_a_tick_that_was_begun_and_never_finished() {
        let run = Run::start(Launch::of(&CABINETS[0])).unwrap();
        let mut recording = Recording::of(&run);
        recording.tape.note(Ticks::ZERO, Seat::FIRST, Feed::Given(Input::Press(Button::Up)));
        let script = recording.to_string();
        assert!(script.contains("seat 0 press up\n") && script.contains("wait 1\n"), "{script}");
    }

    #[test]
    fn seeking_to_and_fro_does_not_change_the_end() {
        let mut random = Random::seed_from_u64(6);
        for cabinet in CABINETS {
            let run = played(Launch::of(cabinet), &mut random);
            let recording = Recording::of(&run);
            let length = recording.length();
            let mut projector = Projector::new(recording).unwrap();
            for target in (0..20).map(|_| Ticks(random.random_range(0..length.0))).chain([length]) {
                projector.seek(target);
                assert_eq!(projector.game().now(), target);
            }
            assert_eq!(
                projector.game().checksum(),
                run.sitting.lock().game().checksum(),
                "{cabinet:?}"
            );
        }
    }
}

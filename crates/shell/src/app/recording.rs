//! A match that has been played, as all that is needed to play it again, and as a script.

use std::fmt;
use std::path::Path;

use tuicade_engine::text::sanitized;
use tuicade_engine::{Feed, Games, Input, MapChoice, MapError, Match, Seat, Ticks};

use super::MatchConfig;
use super::input_log::InputLog;
use super::live_match::LiveMatch;
use super::run::Run;
use super::script::{self, Expectation, Script, SeatCommand, Step};

pub const RELEASE: &str = concat!("tuicade ", env!("CARGO_PKG_VERSION"));

#[derive(Clone, Debug)]
pub struct Recording {
    pub match_config: MatchConfig,
    pub seat: Seat,
    input_log: InputLog,
    result: [Expectation; 3],
}

impl Recording {
    /// The run as far as it has got.
    pub fn of(run: &Run) -> Self {
        let live_match = run.live_match.lock();
        Self::new(&run.match_config, run.seat, live_match.game(), live_match.input_log())
    }

    pub fn new(match_config: &MatchConfig, seat: Seat, game: &Match, input_log: &InputLog) -> Self {
        let match_config = MatchConfig { setup: game.setup().clone(), ..match_config.clone() };
        // A script checks its first seat's result, whoever recorded it.
        let result = Expectation::all(game, match_config.seat());
        Self { match_config, seat, input_log: input_log.clone(), result }
    }

    /// Reads a recording that this release can still play to the same result, or says why not.
    pub fn read(games: Games, text: &str) -> Result<Self, String> {
        let script = Script::read(games, "the recording", text).map_err(|it| it.to_string())?;
        let match_config = script.match_config.ok_or("it names no match")?;
        let (seat, game) =
            (match_config.seat(), match_config.start().map_err(|it| it.to_string())?);
        let mut live_match = LiveMatch::new(game);
        for (_, step) in script.steps {
            match step {
                Step::Seat(seat, command) => live_match.seat_command(seat, command),
                Step::Wait(time) => (0..time.0).for_each(|_| live_match.step()),
                Step::Expect(result) if result != result.found_in(live_match.game(), seat) => {
                    return Err("the rules have changed since".into());
                }
                _ => {}
            }
        }
        Ok(Self::new(&match_config, seat, live_match.game(), live_match.input_log()))
    }

    pub fn length(&self) -> Ticks {
        self.input_log.length()
    }

    /// Advances a fresh start of the match as it went the first time.
    pub fn step(&self, game: &mut Match) {
        let now = game.now();
        game.step(|seat| self.input_log.feed(now, seat));
    }

    /// Takes a fresh start of the match as far as this got, for the viewer to go on from there.
    pub fn play_into(&self, live_match: &mut LiveMatch) {
        for now in (0..self.length().0).map(Ticks) {
            if let Some(command) = self.seat_command(now, self.seat) {
                live_match.seat_command(self.seat, command);
            }
            live_match.step();
        }
    }

    /// The same match, with what the autopilot did for the viewer written down as inputs. Such a
    /// recording outlasts changes to the autopilot.
    pub fn spelled_out(self) -> Result<Self, MapError> {
        let (mut game, mut input_log) = (self.match_config.start()?, InputLog::default());
        for now in (0..self.length().0).map(Ticks) {
            self.step(&mut game);
            for seat in Seat::all(Seat::MOST) {
                let given = Feed::Given(game.input(seat));
                input_log.note(
                    now,
                    seat,
                    if seat == self.seat { given } else { self.input_log.feed(now, seat) },
                );
            }
        }
        Ok(Self { input_log, ..self })
    }

    pub fn script(&self, games: Games) -> Script {
        let steps = (1..).zip(self.steps()).collect();
        Script { match_config: Some(self.match_config.clone()), steps, ..Script::empty(games) }
    }

    fn steps(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        let mut written_to = Ticks::ZERO;
        for now in (0..self.length().0).map(Ticks) {
            for seat in Seat::all(self.match_config.setup.seats.len()) {
                let Some(seat_command) = self.seat_command(now, seat) else { continue };
                steps.extend((now > written_to).then_some(Step::Wait(now - written_to)));
                steps.push(Step::Seat(seat, seat_command));
                written_to = now;
            }
        }
        steps.push(Step::Wait(self.length() - written_to));
        steps.extend(self.result.map(Step::Expect));
        steps
    }

    /// What a seat must be told at a tick. Told nothing, it stays idle or with the autopilot.
    fn seat_command(&self, now: Ticks, seat: Seat) -> Option<SeatCommand> {
        let before = (now > Ticks::ZERO).then(|| self.input_log.feed(now - Ticks::ONE, seat));
        match (before, self.input_log.feed(now, seat)) {
            (Some(Feed::Autopilot), Feed::Autopilot)
            | (Some(Feed::Given(_)), Feed::Given(Input::Idle)) => None,
            (_, Feed::Autopilot) => Some(SeatCommand::Autopilot),
            (_, Feed::Given(input)) => Some(SeatCommand::Input(input)),
        }
    }
}

/// The text of the script.
impl fmt::Display for Recording {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "version: {}\nmade-by: {RELEASE}", script::VERSION)?;
        writeln!(f, "game: {}", self.match_config.entry.info.name)?;
        for (option, value) in self.match_config.options() {
            // A recording gets passed around, so it does not say where the player keeps files.
            let value = Path::new(&value).file_name().unwrap_or_default().to_string_lossy();
            writeln!(f, "{option}: {}", sanitized(&value))?;
        }
        writeln!(f)?;
        self.steps().iter().try_for_each(|step| writeln!(f, "{step}"))?;
        match &self.match_config.setup.map {
            // A challenge's map is made again from its date.
            Some(MapChoice::Own(map)) if self.match_config.setup.daily.is_none() => {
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
    use tuicade::GAMES;
    use tuicade_engine::{Button, KeyAction, Random};

    use super::*;
    use crate::app::replay_player::ReplayPlayer;

    /// Twenty seconds of random keys in every seat, with the autopilot standing in now and then.
    fn played(mut match_config: MatchConfig, random: &mut Random) -> Run {
        let seats: Vec<_> = Seat::all(match_config.setup.seats.len()).collect();
        match_config.setup.seat_people(&seats);
        match_config.setup.seed = random.random();
        let run = Run::start(match_config, None).unwrap();
        for _ in 0..Ticks::secs(20).0 {
            let (mut live_match, seat) = (run.live_match.lock(), *seats.choose(random).unwrap());
            let action =
                [KeyAction::Typed, KeyAction::Pressed, KeyAction::Released].choose(random).unwrap();
            match random.random_range(0..100) {
                0 => live_match.seat_command(seat, SeatCommand::Autopilot),
                1 => live_match.sit(seat),
                2..20 => live_match.handle_key(
                    seat,
                    *Button::VARIANTS.choose(random).unwrap(),
                    *action,
                    "",
                ),
                _ => {}
            }
            if !live_match.game().is_over() {
                live_match.step();
            }
        }
        run
    }

    #[test]
    fn any_play_written_down_and_read_back_ends_the_same() {
        let mut random = Random::seed_from_u64(6);
        for entry in GAMES.iter() {
            let run = played(MatchConfig::of(entry), &mut random);
            let recording = Recording::of(&run);
            let again = Recording::read(GAMES, &recording.to_string()).unwrap();
            assert_eq!(again.result, recording.result, "{entry:?}");
        }
    }

    #[test]
    fn a_recording_takes_in_a_tick_that_was_begun_and_never_finished() {
        let run = Run::start(MatchConfig::of(GAMES.first()), None).unwrap();
        let mut recording = Recording::of(&run);
        recording.input_log.note(Ticks::ZERO, Seat::FIRST, Feed::Given(Input::Press(Button::Up)));
        let script = recording.to_string();
        assert!(script.contains("seat 0 press up\n") && script.contains("wait 1\n"), "{script}");
    }

    #[test]
    fn seeking_to_and_fro_does_not_change_the_end() {
        let mut random = Random::seed_from_u64(6);
        for entry in GAMES.iter() {
            let run = played(MatchConfig::of(entry), &mut random);
            let recording = Recording::of(&run);
            let length = recording.length();
            let mut replay_player = ReplayPlayer::new(recording).unwrap();
            for target in (0..20).map(|_| Ticks(random.random_range(0..length.0))).chain([length]) {
                replay_player.seek(target);
                assert_eq!(replay_player.game().now(), target);
            }
            assert_eq!(
                replay_player.game().checksum(),
                run.live_match.lock().game().checksum(),
                "{entry:?}"
            );
        }
    }
}

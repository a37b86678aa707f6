//! How hard the game is, for the autopilot and for simulated people. `TUICADE_SEEDS` widens the
//! sweeps, and `--nocapture` shows the figures.

use tuicade_engine::Difficulty::{Easy, Hard, Normal};
use tuicade_engine::testing::late_player::{self, LATE, LATE_ON_A_SLOW_LINK};
use tuicade_engine::testing::{Finger, LatePlayer, seeds};
use tuicade_engine::{Button, Length, Match, Outcome, Phase, Seat, autopilot_wins};

use super::*;
use crate::games::pyramid::ai::route::Router;
use crate::games::pyramid::rules::hero::HeroState;
use crate::games::pyramid::{ENTRY, Pyramid};

/// How long to wait for a tap to show, before taking it as lost.
const PATIENCE: Ticks = Ticks::millis(700);

/// Taps a key, waits to see it take effect, and only then thinks about the next.
struct Tapper {
    /// It gives up after this level.
    last_level: u32,
    router: Router,
    /// What the hero was last seen doing, and when.
    seen: (HeroState, Ticks),
    /// The same, as it was at a tap that has yet to show.
    awaited: Option<(HeroState, Ticks)>,
}

impl Tapper {
    fn new(seed: u64, last_level: u32) -> Self {
        let router = Router::new(Stream::Autopilot(Seat::FIRST).seeded(seed));
        Self { last_level, router, seen: (HeroState::Standing, Ticks::ZERO), awaited: None }
    }
}

impl LatePlayer<Pyramid> for Tapper {
    fn react(&mut self, seen: &Pyramid) -> Finger {
        let (level, state, now) = (&seen.level, seen.level.hero.state, seen.campaign.now());
        self.seen = (state, now);
        self.awaited.take_if(|&mut (before, tapped)| {
            ![HeroState::Standing, before].contains(&state) || now - tapped > PATIENCE
        });
        if !seen.campaign.is_playing()
            || level.plan.number > self.last_level
            || self.awaited.is_some()
            || level.camera.is_swinging()
        {
            return Finger::Lifted;
        }
        if level.has_rock() && level.target().is_some() {
            return Finger::Tap(Button::Action);
        }
        let way = self.router.choose(level);
        way.map_or(Finger::Lifted, |way| Finger::Tap(level.camera.arrow_for(way).into()))
    }

    fn pressed(&mut self, _: Button) {
        self.awaited = Some(self.seen);
    }
}

/// The share of seeds, in percent, on which a level is cleared.
fn clears(who: &str, level: u32, difficulty: Difficulty, wins: impl Fn(&Setup) -> bool) -> u64 {
    let seeds = seeds(40);
    let won = seeds.clone().filter(|&seed| wins(&Setup { difficulty, ..setup(level, seed) }));
    let percent = won.count() as u64 * 100 / seeds.end;
    println!("{who} clears level {level} on {difficulty} on {percent}% of {} seeds", seeds.end);
    percent
}

fn is_won(game: &Match) -> bool {
    game.status(Seat::FIRST).phase == Phase::Over(Outcome::Won)
}

pub fn played_clumsily(setup: Setup) -> Match {
    let player = &mut Tapper::new(setup.seed, setup.level.max(2));
    late_player::play_clumsily(&ENTRY, setup, player)
}

/// On one set of lives.
fn clumsy_clears(levels: u32, difficulty: Difficulty) -> u64 {
    clears("a clumsy player, from level 1,", levels, difficulty, |setup| {
        let setup = Setup { level: 1, length: Length::WholeGame, ..setup.clone() };
        played_clumsily(setup).status(Seat::FIRST).level > levels
    })
}

#[test]
fn a_clumsy_player_clears_the_first_two_levels_on_easy_but_seldom_on_hard() {
    assert!(clumsy_clears(2, Easy) >= 90);
    assert!(clumsy_clears(1, Hard) <= 40);
    assert!(clumsy_clears(2, Hard) <= 10);
}

#[test]
fn a_practised_player_clears_the_first_level_on_easy_even_on_a_slow_link() {
    for late in [LATE, LATE_ON_A_SLOW_LINK] {
        let percent = clears("a late player", 1, Easy, |setup| {
            is_won(&late_player::play(&ENTRY, setup.clone(), late, &mut Tapper::new(setup.seed, 1)))
        });
        assert!(percent >= 90, "{percent}% at {late:?}");
    }
}

#[test]
fn the_levels_climb_beyond_the_autopilot() {
    let clears =
        |level, difficulty| clears("the autopilot", level, difficulty, autopilot_wins::<Pyramid>);
    assert!(clears(1, Normal) >= 95);
    assert!((20..=80).contains(&clears(24, Normal)));
    assert!(clears(48, Hard) <= 50);
}

//! A newcomer, who does what the tag and the bottom row say, late and with slips.

use tuicade_engine::testing::late_player::play_clumsily;
use tuicade_engine::testing::{Finger, LatePlayer, seeds};
use tuicade_engine::{Button, Difficulty, MapChoice, MapFile, Match, Outcome, Phase, Setup, Ticks};

use crate::games::burrow::controls::Camera;
use crate::games::burrow::rules::body::Gait;
use crate::games::burrow::rules::tutor::Task;
use crate::games::burrow::rules::{Burrow, Kind};
use crate::games::burrow::{ENTRY, INFO, MAPS};

const USUAL_SEEDS: u64 = 11;
/// How long it waits to see what a key did before it presses another.
const PATIENCE: Ticks = Ticks::millis(500);

struct Newcomer {
    kind: Kind,
    camera: &'static str,
    seen_at: Ticks,
    pressed_at: Ticks,
}

impl LatePlayer<Burrow> for Newcomer {
    fn react(&mut self, seen: &Burrow) -> Finger {
        self.seen_at = seen.common.now;
        if self.seen_at - self.pressed_at < PATIENCE {
            return Finger::Lifted;
        }
        if seen.task() == Some(Task::Bomb) {
            return Finger::Tap(Button::Action);
        }
        let player = seen.player(self.kind);
        let body = player.animal.body;
        let cue = seen.guides[self.kind as usize].as_ref().and_then(|guide| guide.cue(player));
        // At a run, it has learnt to press one plot early.
        let is_running = body.stride.is_some_and(|stride| stride.gait == Gait::Walk);
        match cue.filter(|cue| cue.after <= usize::from(is_running)) {
            Some(cue) => Finger::Tap(Camera::named(self.camera).key_for(cue.way, body.facing)),
            None if player.can_mine_pursuer(self.seen_at) => Finger::Tap(Button::Action),
            None => Finger::Lifted,
        }
    }

    fn pressed(&mut self, _meant: Button) {
        self.pressed_at = self.seen_at;
    }

    fn camera(&self) -> &'static str {
        self.camera
    }
}

pub fn played_clumsily(setup: Setup, camera: &'static str) -> Match {
    let kind = Kind::of(setup.people().next().unwrap());
    let mut player = Newcomer { kind, camera, seen_at: Ticks::ZERO, pressed_at: Ticks::ZERO };
    play_clumsily::<Burrow>(&ENTRY, setup, &mut player)
}

/// The share of matches that it wins, in percent.
fn wins(map: &'static MapFile, kind: Kind, camera: &'static str, difficulty: Difficulty) -> u64 {
    let wins = |&seed: &u64| {
        let map = Some(MapChoice::BuiltIn(map));
        let mut setup = Setup { seed, map, difficulty, ..Setup::new(&INFO) };
        setup.seat_people(&[kind.seat()]);
        played_clumsily(setup, camera).status(kind.seat()).phase == Phase::Over(Outcome::Won)
    };
    let seeds = seeds(USUAL_SEEDS);
    let percent = 100 * seeds.clone().filter(wins).count() as u64 / seeds.end;
    println!("{}, {difficulty}, {camera}: the {kind:?} wins {percent}%", map.name());
    percent
}

#[test]
fn a_newcomer_wins_more_often_than_not_on_easy_as_either_animal_in_both_views() {
    let is_sweep = seeds(USUAL_SEEDS).end > USUAL_SEEDS;
    for map in if is_sweep { &MAPS[..] } else { &MAPS[..1] } {
        for (kind, (camera, _)) in
            Kind::BOTH.into_iter().flat_map(|it| Camera::ALL.map(|c| (it, c)))
        {
            assert!(wins(map, kind, camera, Difficulty::Easy) > 50);
        }
    }
}

#[test]
fn a_newcomer_has_a_chance_on_normal() {
    let [mouse, hunter] = Kind::BOTH.map(|kind| wins(&MAPS[0], kind, "tunnel", Difficulty::Normal));
    assert!(mouse + hunter > 0);
}

#[test]
fn a_newcomer_seldom_wins_on_hard() {
    for kind in Kind::BOTH {
        assert!(wins(&MAPS[0], kind, "tunnel", Difficulty::Hard) < 35);
    }
}

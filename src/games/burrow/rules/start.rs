//! The first tick of a match.

use tuicade_engine::{Occupant, Setup, Ticks};

use super::animal::Animal;
use super::broadcast::{Broadcast, Journey};
use super::common::Common;
use super::guide::Guide;
use super::kind::Kind;
use super::layout::Layout;
use super::player::{Player, Sign};
use super::state::Burrow;
use crate::games::burrow::map::Preset;

/// The computer's share of its animal's speed, by side and difficulty.
const COMPUTER_SPEED_PERCENT: [[i32; 3]; 2] = [[82, 100, 106], [68, 100, 106]];

impl Burrow {
    pub fn new(preset: Preset, setup: &Setup) -> Self {
        Self::laid_out(preset, Layout::new(&preset, setup.seed), setup)
    }

    pub(super) fn laid_out(preset: Preset, layout: Layout, setup: &Setup) -> Self {
        let Layout { earth, chambers } = layout;
        let is_person = |kind: Kind| setup.seat(kind.seat()).occupant == Occupant::Person;
        let players = Kind::BOTH.map(|kind| {
            let speed = if is_person(kind) {
                100
            } else {
                setup.difficulty.pick(COMPUTER_SPEED_PERCENT[kind as usize])
            };
            Player::new(Animal::new(kind, chambers[kind as usize], speed), earth.geology())
        });
        let known = &chambers[..Kind::BOTH.len() + preset.cheese];
        let cheese = known[Kind::BOTH.len()..].to_vec();
        let bodies = players.each_ref().map(|player| player.animal.body);
        let mut people = setup.people().map(Kind::of);
        let mut burrow = Self {
            common: Common::new(preset, cheese),
            players,
            guides: Kind::BOTH.map(|kind| is_person(kind).then(Guide::default)),
            broadcast: Broadcast::new(earth.geology(), known, bodies),
            lone_person: people.next().filter(|_| people.next().is_none()),
            earth,
            tutor: None,
            chambers,
            journey: Journey::new(),
            guarded_for: Ticks::ZERO,
            last_encounter: None,
            squeaked_at: Ticks::ZERO,
            salt: setup.seed as i32,
        };
        for kind in Kind::BOTH {
            burrow.overhear(kind, Sign::Home, 0);
        }
        burrow.look(&mut Vec::new());
        burrow.face_first_goals();
        burrow.update_guides();
        burrow
    }

    /// Turns each animal towards its first goal, so that the first key in the tunnel view is Up.
    fn face_first_goals(&mut self) {
        for player in &mut self.players {
            let mut guide = Guide::default();
            guide.update(&self.common, player);
            let first = guide.route.moves().find_map(|(_, way, _)| way.direction());
            player.animal.body.facing = first.unwrap_or(player.animal.body.facing);
        }
    }
}

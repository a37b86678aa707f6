//! Everything about a match.

use tuicade_engine::Ticks;

use super::body::Body;
use super::broadcast::{Broadcast, Journey};
use super::common::Common;
use super::earth::{Earth, Spot};
use super::guide::Guide;
use super::kind::Kind;
use super::player::Player;
use super::tutor::Tutor;

#[derive(Clone, Debug, Hash)]
pub struct Burrow {
    pub common: Common,
    pub players: [Player; 2],
    /// One for each side that has a person in it.
    pub guides: [Option<Guide>; 2],
    pub broadcast: Broadcast,
    /// The only side with a person in it, if there is just one. A spectator can tell that person
    /// nothing new by seeing what they see.
    pub lone_person: Option<Kind>,
    pub earth: Earth,
    pub tutor: Option<Tutor>,
    /// The middles of the chambers, where the portal may open.
    pub(super) chambers: Vec<Spot>,
    /// The mouse's moves since it last ate.
    pub(super) journey: Journey,
    /// How long the hunter has spent near the portal since it last opened.
    pub(super) guarded_for: Ticks,
    /// When the animals last saw each other.
    pub(super) last_encounter: Option<Ticks>,
    pub(super) squeaked_at: Ticks,
    /// Makes the errors of hearing differ from seed to seed.
    pub(super) salt: i32,
}

impl Burrow {
    pub fn player(&self, kind: Kind) -> &Player {
        &self.players[kind as usize]
    }

    pub fn body(&self, kind: Kind) -> Body {
        self.player(kind).animal.body
    }

    pub(super) fn update_guides(&mut self) {
        for (guide, player) in self.guides.iter_mut().zip(&self.players) {
            if let Some(guide) = guide {
                guide.update(&self.common, player);
            }
        }
    }
}

//! What a bot may know: one side's own chart and senses, and what everyone is told.

pub use glam::IVec3;
use tuicade_engine::{Button, Direction, Ticks};

use super::rules::Burrow;
pub use super::rules::Kind;
use super::rules::body::{Body, Stride};
pub use super::rules::earth::{Bomb, Ground};
use super::rules::earth::{STRATA, Way};
pub use super::rules::player::{Clue, Sign};

/// One side's knowledge of a match of Burrow. A place is a column, a row and a stratum, from 0.
///
/// A bot's arrows mean what they do in the view from above: `Up` goes toward row 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Observation {
    /// The columns, rows and strata of the earth.
    pub size: IVec3,
    /// Each plot as this side last saw it, by stratum, row and column. Rock is known from the
    /// start, and anything else is soil until it has been in the light.
    pub plots: Vec<Plot>,
    /// This side's animal.
    pub own: Animal,
    /// The bombs that it carries.
    pub bombs: usize,
    /// Whether it is eating, which it does only while it keeps still.
    pub is_eating: bool,
    /// The other animal, while it is in sight.
    pub other: Option<Animal>,
    /// The latest sign of the other animal.
    pub clue: Option<Clue>,
    /// The cheese that is left.
    pub cheese: Vec<IVec3>,
    /// The pieces that the mouse must still eat to open the portal.
    pub cheese_needed: usize,
    /// The portal, once it is open.
    pub portal: Option<IVec3>,
    /// What is left on the clock.
    pub time_left: Ticks,
    /// The key that the screen tells a person in this seat to press now.
    pub advice: Option<Button>,
}

/// One plot of earth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plot {
    /// What it is made of.
    pub ground: Ground,
    /// Whether it is open to the next plot, in the order of [`Direction::ALL`].
    pub exits: [bool; 4],
    /// Whether a shaft leads up from it.
    pub opens_up: bool,
    /// Whether a shaft leads down from it.
    pub opens_down: bool,
    /// Any bomb that this side has noticed in it.
    pub bomb: Option<Bomb>,
}

/// What shows of an animal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Animal {
    /// Which it is.
    pub kind: Kind,
    /// The plot that it stands in, or last stood in.
    pub at: IVec3,
    /// The plot where a turn that is pressed now would be taken.
    pub turns_at: IVec3,
    /// The way that it faces.
    pub facing: Direction,
    /// The key for the way that it is going, if it is moving.
    pub going: Option<Button>,
    /// How much longer it cannot move, being stunned or roaring.
    pub held_for: Ticks,
}

impl Observation {
    pub(super) fn of(game: &Burrow, kind: Kind) -> Self {
        let (common, player) = (&game.common, game.player(kind));
        let animal = |body: Body| Animal {
            kind: body.kind,
            at: body.at,
            turns_at: body.turning_point(),
            facing: body.facing,
            going: body.stride.map(Stride::heading).map(Way::button),
            held_for: body.stunned_until.max(body.roaring_until) - common.now,
        };
        let plots = player.chart.spots().map(|spot| {
            let plot = player.chart.plot(spot);
            Plot {
                ground: plot.ground,
                exits: Direction::ALL.map(|toward| plot.opens(Way::Flat(toward))),
                opens_up: plot.opens(Way::Raise),
                opens_down: plot.opens(Way::Lower),
                bomb: plot.bomb,
            }
        });
        let cue = game.guides[kind as usize].as_ref().and_then(|guide| guide.cue(player));
        Self {
            size: player.chart.size().extend(STRATA),
            plots: plots.collect(),
            own: animal(player.animal.body),
            bombs: player.animal.bombs,
            is_eating: player.animal.meal > Ticks::ZERO,
            other: player.glimpse.map(animal),
            clue: player.clue,
            cheese: common.cheese.clone(),
            cheese_needed: common.preset.needed - common.eaten.len(),
            portal: common.portal.map(|portal| portal.spot),
            time_left: common.time_left(),
            advice: cue.filter(|cue| cue.after == 0).map(|cue| cue.way.button()),
        }
    }

    /// The plot at a place, unless that is outside the earth.
    pub fn plot(&self, place: IVec3) -> Option<&Plot> {
        let is_inside = place.cmpge(IVec3::ZERO).all() && place.cmplt(self.size).all();
        let index = || (place.z * self.size.y + place.y) * self.size.x + place.x;
        is_inside.then(|| &self.plots[index() as usize])
    }
}

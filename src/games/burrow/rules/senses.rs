//! Sight and hearing: the only ways by which one side learns of the other.

use glam::IVec3;
use tuicade_engine::{Direction, Event, Ticks, noise};

use super::body::{Body, PLOT};
use super::common::Common;
use super::earth::{Bomb, Earth, Ground, Spot, around, heard_at, paces};
use super::kind::Kind;
use super::player::{Clue, Sign};
use super::state::Burrow;
use crate::games::burrow::events::EventKind;

/// How far the light reaches all round, in steps. The other animal shows within it.
pub const SIGHT: i32 = PLOT * 11 / 4;
/// Once they have seen each other, they keep sight this far, in steps.
const CHASE_SIGHT: i32 = PLOT * 5;
/// How many plots the light reaches down a straight, open tunnel.
pub const BEAM: usize = 6;
/// Plots are charted as soon as the light touches their edge.
const SURVEY: i32 = SIGHT + PLOT * 2 / 3;
/// The other side's armed bombs show only this close.
const BOMB_SIGHT: i32 = PLOT * 7 / 4;
/// Two sightings closer together than this are one encounter.
const SAME_ENCOUNTER: Ticks = Ticks::secs(3);
/// How long the mouse bolts for when an encounter begins.
const FRIGHT: Ticks = Ticks::millis(3500);
/// How long the hunter roars for then: about twice a person's reaction time.
pub const ROAR: Ticks = Ticks::millis(800);

const RUMBLE_EVERY: Ticks = Ticks::millis(1500);
/// In paces. The hunter is big and loud.
const MOUSE_EARSHOT: i32 = 14;
/// In paces, when the clock starts and when it ends.
const HUNTER_EARSHOT: (i32, i32) = (10, 30);
/// A sound is misplaced by up to a plot, and by one more for each of this many paces.
const PACES_PER_BLUR: i32 = 9;

const QUICKEST_SQUEAK: Ticks = Ticks::secs(2);
/// The wait for the next squeak grows by the time left divided by this.
const SQUEAK_SLOWING: u32 = 8;
/// A squeak is misplaced by a plot for each this much of the time left.
const TIME_PER_BLUR: Ticks = Ticks::secs(12);

impl Common {
    fn earshot(&self, listener: Kind) -> i32 {
        let (first, last) = HUNTER_EARSHOT;
        let grown = (last - first) * self.elapsed().0 as i32 / self.preset.clock.0 as i32;
        if listener == Kind::Mouse { MOUSE_EARSHOT } else { first + grown }
    }
}

/// Whether the middle of `spot` is within `reach` steps of an animal.
fn lights(body: &Body, reach: i32, spot: Spot) -> bool {
    body.is_within(reach, spot.truncate() * PLOT, spot.z)
}

fn surveyed_by(body: Body) -> impl Iterator<Item = Spot> {
    around(body.nearest_spot(), SURVEY / PLOT).filter(move |&spot| lights(&body, SURVEY, spot))
}

/// The plots that an animal's light reaches down straight tunnels.
pub fn beams(earth: &Earth, body: &Body) -> impl Iterator<Item = Spot> {
    let spot = body.open_spot(earth);
    Direction::ALL.into_iter().flat_map(move |toward| earth.straight_on(spot, toward).take(BEAM))
}

/// Whether `spot` is in an animal's light.
pub fn is_lit(earth: &Earth, body: &Body, spot: Spot) -> bool {
    lights(body, SIGHT, spot) || beams(earth, body).any(|lit| lit == spot)
}

fn see_each_other(earth: &Earth, mouse: &Body, hunter: &Body, reach: i32) -> bool {
    // An animal on its way through a shaft shows at both ends, so none pounces unseen.
    let strata =
        [hunter.at.z, hunter.next_stop().z, hunter.at.z + mouse.at.z - mouse.next_stop().z];
    strata.into_iter().any(|z| mouse.is_within(reach, hunter.place(), z))
        || beams(earth, mouse).any(|spot| spot == hunter.open_spot(earth))
}

impl Burrow {
    /// Charts what is in each light, and begins an encounter if the two have come into sight.
    pub(super) fn look(&mut self, events: &mut Vec<Event>) {
        let bodies @ [mouse, hunter] = Kind::BOTH.map(|kind| self.body(kind));
        let reach = if self.broadcast.encounter.is_some() { CHASE_SIGHT } else { SIGHT };
        let in_sight = see_each_other(&self.earth, &mouse, &hunter, reach);
        let now = self.common.now;
        for kind in Kind::BOTH {
            self.survey(kind);
            let (player, other) = (&mut self.players[kind as usize], bodies[kind.other() as usize]);
            player.glimpse = in_sight.then_some(other);
            if in_sight {
                player.clue = Some(Clue { sign: Sign::Sight, spot: other.next_stop(), when: now });
            }
        }
        self.broadcast.encounter = in_sight.then_some(bodies);
        if in_sight {
            if self.last_encounter.is_none_or(|then| now - then > SAME_ENCOUNTER) {
                self.players[Kind::Mouse as usize].animal.rush(now + FRIGHT);
                self.players[Kind::Hunter as usize].animal.body.roaring_until = now + ROAR;
                events.push(Event::new(EventKind::Spotted).key_moment());
            }
            self.last_encounter = Some(now);
            self.broadcast.show_encounter(bodies, now);
            self.share_light(mouse, hunter);
        }
    }

    /// Copies the plots in an animal's light to its chart.
    fn survey(&mut self, kind: Kind) {
        let (body, hidden) = (self.body(kind), Some(Bomb::Armed { by: kind.other() }));
        let chart = &mut self.players[kind as usize].chart;
        surveyed_by(body).chain(beams(&self.earth, &body)).for_each(|spot| {
            chart.change(spot, |known| {
                let was_noticed = known.bomb == hidden;
                *known = self.earth.plot(spot);
                if known.bomb == hidden && !was_noticed && !lights(&body, BOMB_SIGHT, spot) {
                    known.bomb = None;
                }
            });
        });
    }

    /// Copies the plots that are in both lights to the spectators' chart.
    fn share_light(&mut self, mouse: Body, hunter: Body) {
        for spot in surveyed_by(mouse).filter(|&spot| lights(&hunter, SURVEY, spot)) {
            self.broadcast.chart.change(spot, |shown| {
                *shown = self.earth.plot(spot);
                shown.bomb.take_if(|bomb| *bomb != Bomb::Loose);
            });
        }
    }

    /// Gives each side a clue when the other is heard digging or squeaking.
    pub(super) fn listen(&mut self, events: &mut Vec<Event>) {
        let now = self.common.now;
        if now.0.is_multiple_of(RUMBLE_EVERY.0) {
            for listener in Kind::BOTH {
                let digger = self.body(listener.other());
                let distance = paces(digger.at, self.body(listener).at);
                if digger.is_digging() && distance <= self.common.earshot(listener) {
                    let spot =
                        self.overhear(listener, Sign::Digging, 1 + distance / PACES_PER_BLUR);
                    events.push(
                        Event::new(EventKind::Rumble).at(heard_at(spot)).only_for(listener.seat()),
                    );
                }
            }
        }
        let left = self.common.time_left();
        let wait = QUICKEST_SQUEAK + Ticks(left.0 / SQUEAK_SLOWING);
        if self.common.is_panic() && now - self.squeaked_at >= wait {
            self.squeaked_at = now;
            self.overhear(Kind::Hunter, Sign::Squeak, (left.0 / TIME_PER_BLUR.0) as i32);
            events.push(Event::new(EventKind::Squeak));
        }
    }

    /// Gives `listener` a clue that is up to `blur` plots out, and says where it points.
    pub(super) fn overhear(&mut self, listener: Kind, sign: Sign, blur: i32) -> Spot {
        let (truth, when) = (self.body(listener.other()).at, self.common.now);
        let error = |axis| {
            let chance = noise(self.salt, when.0 as i32, 2 * listener as i32 + axis);
            (chance % (2 * blur as u32 + 1)) as i32 - blur
        };
        let rough = truth + IVec3::new(error(0), error(1), 0);
        let spot = if self.earth.ground(rough) == Ground::Rock { truth } else { rough };
        self.players[listener as usize].clue = Some(Clue { sign, spot, when });
        spot
    }
}

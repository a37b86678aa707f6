//! Picking bombs up, dropping them, and what they do.

use tuicade_engine::{Event, Ticks};

use super::body::PLOT;
use super::common::Occurrence;
use super::earth::{Bomb, Spot, heard_at};
use super::kind::Kind;
use super::state::Burrow;
use crate::games::burrow::events::EventKind;

pub const MOST_CARRIED: usize = 3;
/// How far a blast stuns, in steps.
pub const BLAST_REACH: i32 = PLOT * 3 / 2;
const STUN: Ticks = Ticks::secs(4);
/// For an animal that was near, but did not set the bomb off.
const DAZE: Ticks = Ticks::millis(800);

impl Burrow {
    /// Leaves an armed bomb in the plot that the animal is in or has just left.
    pub(super) fn drop_bomb(&mut self, kind: Kind, events: &mut Vec<Event>) {
        let (now, animal) = (self.common.now, &mut self.players[kind as usize].animal);
        let spot = animal.body.at;
        let is_taken = self.earth.plot(spot).bomb.is_some() || self.common.prizes().contains(&spot);
        if animal.bombs > 0 && !animal.has_just_dropped(now) && !is_taken {
            animal.bombs -= 1;
            animal.dropped_at = Some(now);
            self.earth.change(spot, |plot| plot.bomb = Some(Bomb::Armed { by: kind }));
            events.push(Event::new(EventKind::Arm).only_for(kind.seat()));
        }
    }

    /// Picks up or sets off any bomb in the plot that the animal has come to.
    pub(super) fn meet_bomb(&mut self, kind: Kind, events: &mut Vec<Event>) {
        let (now, animal) = (self.common.now, &mut self.players[kind as usize].animal);
        let spot = animal.body.at;
        match self.earth.plot(spot).bomb {
            Some(Bomb::Loose) if animal.bombs < MOST_CARRIED => {
                animal.bombs += 1;
                self.earth.change(spot, |plot| plot.bomb = None);
                events.push(Event::new(EventKind::Pickup).only_for(kind.seat()));
            }
            Some(Bomb::Armed { by }) if by != kind || !animal.has_just_dropped(now) => {
                self.explode(spot, kind, events);
            }
            _ => {}
        }
    }

    fn explode(&mut self, spot: Spot, victim: Kind, events: &mut Vec<Event>) {
        let now = self.common.now;
        let mut occupied = Vec::new();
        for player in &mut self.players {
            let animal = &mut player.animal;
            if animal.body.is_within(BLAST_REACH, spot.truncate() * PLOT, spot.z) {
                let stun = if animal.body.kind == victim { STUN } else { DAZE };
                animal.stun(now + stun, &self.earth);
            }
            occupied.push(animal.body.at);
            occupied.extend(animal.body.stride.map(|stride| animal.body.at + stride.way.offset()));
            // The blast is heard everywhere, so both know what has become of the place.
            player.chart.cave_in(spot, &[]);
        }
        self.earth.cave_in(spot, &occupied);
        self.broadcast.show_blast(spot, now);
        self.common.blast = Some(Occurrence { spot, when: now });
        events.push(Event::new(EventKind::Blast).at(heard_at(spot)).key_moment());
    }
}

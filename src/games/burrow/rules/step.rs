//! One tick of a match: both animals move, and then eat, listen and look.

use tuicade_engine::{Button, COUNTDOWN, Event, Input, Ticks};

use super::animal::{MEAL, Progress};
use super::body::{Gait, PLOT, Stride};
use super::common::Occurrence;
use super::earth::{Ground, Way};
use super::ending::{Ending, Plight};
use super::kind::Kind;
use super::player::{Player, Sign};
use super::state::Burrow;
use crate::games::burrow::events::EventKind;

/// From one nibble's sound to the next.
const BITE: Ticks = Ticks::millis(500);
/// How long the mouse digs quickly after a meal.
const RUSH: Ticks = Ticks::secs(4);
/// The hunter's share of its digging speed when the clock starts.
const FED_PERCENT: i32 = 110;
/// The hunter catches the mouse from this many steps away.
const REACH: i32 = PLOT * 6 / 10;
/// The clock is counted aloud from here down.
const LAST_SECONDS: Ticks = Ticks::secs(10);

impl Burrow {
    pub fn advance(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        if self.common.is_counting_down() {
            self.count_down(inputs, events);
        } else if self.common.ending.is_none() {
            self.hunt(inputs, events);
        }
        self.common.now += Ticks::ONE;
        if self.common.ending.is_none() {
            self.players.iter_mut().for_each(Player::remember);
        }
    }

    /// A key pressed now is the first move.
    fn count_down(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        for (player, &input) in self.players.iter_mut().zip(inputs) {
            player.animal.steer(input, &self.earth);
        }
        if self.common.now.is_whole_seconds() {
            events.push(Event::new(EventKind::Count));
        }
        if self.common.now + Ticks::ONE == COUNTDOWN {
            events.push(Event::new(EventKind::Go));
        }
    }

    fn hunt(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        let mut ending = None;
        for (kind, &input) in Kind::BOTH.into_iter().zip(inputs) {
            let input = self.tutor.as_ref().map_or(input, |tutor| tutor.allow(kind, input));
            self.act(kind, input, events);
            // After each animal's move, so that they cannot swap places in a shaft.
            ending = ending.or_else(|| self.judge());
        }
        self.eat(events);
        match self.tutor {
            Some(_) => ending = self.teach(ending, events),
            None => self.tend_portal(events),
        }
        self.listen(events);
        self.look(events);
        self.update_guides();
        self.broadcast.advance(self.common.now);
        let left = self.common.time_left();
        if let Some(ending) = ending {
            self.common.ending = Some((ending, self.common.now));
            events.push(Event::new(ending.event()).key_moment());
        } else if left <= LAST_SECONDS && left.is_whole_seconds() {
            events.push(Event::new(EventKind::Count));
        }
    }

    fn act(&mut self, kind: Kind, input: Input, events: &mut Vec<Event>) {
        let now = self.common.now;
        self.players[kind as usize].animal.steer(input, &self.earth);
        if self.body(kind).is_held(now) {
            return;
        }
        if input == Input::Press(Button::Action) {
            self.drop_bomb(kind, events);
        }
        let (vigour, player) = (self.vigour_percent(kind), &mut self.players[kind as usize]);
        let shunned = player.way_into_jaws(now);
        let event = match player.animal.advance(&self.earth, now, vigour, shunned) {
            None => None,
            Some(Progress::SetOff(Gait::Walk)) => Some(EventKind::Step),
            Some(Progress::SetOff(_)) => Some(EventKind::Dig),
            Some(Progress::Blocked) => Some(EventKind::Clink),
            Some(Progress::Arrived(stride)) => self.arrive(kind, stride, events),
        };
        events.extend(event.map(|event| Event::new(event).only_for(kind.seat())));
    }

    /// The ending that the hunt has now come to, if any.
    fn judge(&self) -> Option<Ending> {
        let ([mouse, hunter], now) = (Kind::BOTH.map(|kind| self.body(kind)), self.common.now);
        if self.common.portal.is_some_and(|portal| portal.spot == mouse.at) {
            Some(Ending::Escaped)
        } else if !hunter.is_held(now) && hunter.is_within(REACH, mouse.place(), mouse.at.z) {
            Some(Ending::Caught(Plight::of(&self.player(Kind::Mouse).animal, now)))
        } else {
            (self.common.time_left() == Ticks::ZERO).then_some(Ending::TimeUp)
        }
    }

    /// The share of its usual speed that an animal digs at. The hunter's grows with its hunger.
    fn vigour_percent(&self, kind: Kind) -> i32 {
        let (fed, starving) = (FED_PERCENT, self.common.preset.appetite);
        match kind {
            Kind::Mouse => 100,
            Kind::Hunter => fed + (starving - fed) * self.common.hunger() / 100,
        }
    }

    /// Digs out the plot that a stride ended in, and says what its animal hears.
    fn arrive(&mut self, kind: Kind, stride: Stride, events: &mut Vec<Event>) -> Option<EventKind> {
        let player = &mut self.players[kind as usize];
        let (spot, animal) = (player.animal.body.at, &mut player.animal);
        let falls = stride.way.is_flat() && self.earth.ground(spot) == Ground::Crust;
        if !stride.retreating {
            let from = spot - stride.way.offset();
            self.earth.bore(from, stride.way, kind.bore());
            self.journey.extend((kind == Kind::Mouse).then_some((from, stride.way)));
        }
        player.trail.add(spot);
        if falls {
            animal.body.stride = Some(Stride::new(Way::Lower, Gait::Fall));
        }
        if falls || (kind == Kind::Mouse && self.common.prizes().contains(&spot)) {
            animal.order = None;
        }
        self.meet_bomb(kind, events);
        let climbed = !stride.way.is_flat() && !stride.retreating && stride.gait != Gait::Fall;
        falls.then_some(EventKind::Fall).or(climbed.then_some(EventKind::Climb))
    }

    /// The mouse eats for as long as it keeps still on cheese.
    fn eat(&mut self, events: &mut Vec<Event>) {
        let (common, mouse) = (&mut self.common, &mut self.players[Kind::Mouse as usize].animal);
        let (spot, now) = (mouse.body.at, common.now);
        let is_still = mouse.body.stride.is_none() && !mouse.body.is_stunned(now);
        if !is_still || common.portal.is_some() || !common.cheese.contains(&spot) {
            mouse.meal = Ticks::ZERO;
            return;
        }
        if mouse.meal.0.is_multiple_of(BITE.0) {
            events.push(Event::new(EventKind::Nibble).only_for(Kind::Mouse.seat()));
        }
        mouse.meal += Ticks::ONE;
        if mouse.meal == MEAL {
            mouse.meal = Ticks::ZERO;
            mouse.rush(now + RUSH);
            common.cheese.retain(|&cheese| cheese != spot);
            common.eaten.push(Occurrence { spot, when: now });
            common.scent.clone_from(&self.players[Kind::Mouse as usize].trail);
            self.broadcast.show_meal(spot, std::mem::take(&mut self.journey), now);
            self.overhear(Kind::Hunter, Sign::Cheese, 0);
            events.push(Event::new(EventKind::Cheese).key_moment());
        }
    }
}

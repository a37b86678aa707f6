//! The whole truth of a match, and how it moves on by one tick.

pub mod animal;
pub mod bombs;
pub mod earth;
pub mod ending;
pub mod knowledge;
mod layout;
mod portal;
pub mod senses;
pub mod stand;

use glam::Vec2;
use tuicade_engine::{Button, COUNTDOWN, Event, Input, Occupant, Setup, Ticks};

pub use self::animal::Kind;
use self::animal::{Animal, Body, Gait, Progress, Stride};
use self::earth::{Earth, Ground, Spot, Way};
use self::knowledge::{Common, Mark, Player, Sign};
use self::layout::Layout;
use self::stand::{Journey, Stand};
use super::events::EventKind;
use super::map::Preset;

/// How long a piece of cheese takes to eat.
pub const MEAL: Ticks = Ticks::secs(4);
const BITE: Ticks = Ticks::millis(500);
/// How long the mouse digs quickly after a meal.
const RUSH: Ticks = Ticks::secs(5);
/// The hunter's share of its digging speed, when it is fed and when it is starving.
const HUNTER_VIGOUR_PERCENT: (i32, i32) = (80, 150);
/// The clock is counted aloud from here down.
const LAST_SECONDS: Ticks = Ticks::secs(10);
/// The computer's share of its animal's speed, by difficulty.
const COMPUTER_PACE_PERCENT: [i32; 3] = [80, 100, 106];

#[derive(Clone, Debug, Hash)]
pub struct Burrow {
    pub(super) common: Common,
    pub(super) players: [Player; 2],
    pub(super) stand: Stand,
    /// The only side with a person in it, if there is just one. A spectator can tell that person
    /// nothing new by seeing what they see.
    pub(super) lone_person: Option<Kind>,
    pub(super) earth: Earth,
    /// The middles of the chambers, where the portal may open.
    chambers: Vec<Spot>,
    /// The mouse's moves since it last ate.
    journey: Journey,
    /// How long the hunter has spent near the portal since it last opened.
    guarded_for: Ticks,
    last_encounter: Option<Ticks>,
    squeaked_at: Ticks,
    /// Makes the errors of hearing differ from seed to seed.
    salt: i32,
}

/// Where a plot is to a listener, in plots.
pub fn heard_at(spot: Spot) -> Vec2 {
    spot.truncate().as_vec2()
}

fn event_at(kind: EventKind, spot: Spot) -> Event {
    Event::new(kind).at(heard_at(spot))
}

impl Burrow {
    pub(super) fn new(preset: Preset, setup: &Setup) -> Self {
        let Layout { earth, chambers } = Layout::new(&preset, setup.seed);
        let players = Kind::BOTH.map(|kind| {
            let pace = match setup.seat(kind.seat()).occupant {
                Occupant::Person => 100,
                Occupant::Computer => setup.difficulty.pick(COMPUTER_PACE_PERCENT),
            };
            Player::new(Animal::new(kind, chambers[kind as usize], pace), earth.geology())
        });
        let known = &chambers[..Kind::BOTH.len() + preset.cheese];
        let cheese = known[Kind::BOTH.len()..].to_vec();
        let bodies = players.each_ref().map(|player| player.animal.body);
        let mut people = setup.people().map(Kind::of);
        let mut burrow = Self {
            common: Common::new(preset, cheese),
            players,
            stand: Stand::new(earth.geology(), known, bodies),
            lone_person: people.next().filter(|_| people.next().is_none()),
            earth,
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
        burrow
    }

    pub(super) fn player(&self, kind: Kind) -> &Player {
        &self.players[kind as usize]
    }

    pub(super) fn body(&self, kind: Kind) -> Body {
        self.player(kind).animal.body
    }

    pub(super) fn advance(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        if self.common.is_counting_down() {
            self.count_down(inputs, events);
        } else if self.common.ending.is_none() {
            self.hunt(inputs, events);
        }
        self.common.now += Ticks::ONE;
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
            self.act(kind, input, events);
            // After each animal's move, so that they cannot swap places in a shaft.
            ending = ending.or_else(|| self.judge());
        }
        self.eat(events);
        self.tend_portal(events);
        self.listen(events);
        self.look(events);
        self.stand.advance(self.common.now);
        let left = self.common.time_left();
        if let Some(ending) = ending {
            self.common.ending = Some((ending, self.common.now));
            events.push(Event::new(ending.kind()).key_moment());
        } else if left <= LAST_SECONDS && left.is_whole_seconds() {
            events.push(Event::new(EventKind::Count));
        }
    }

    fn act(&mut self, kind: Kind, input: Input, events: &mut Vec<Event>) {
        let now = self.common.now;
        self.players[kind as usize].animal.steer(input, &self.earth);
        if self.body(kind).is_stunned(now) {
            return;
        }
        if input == Input::Press(Button::Action) {
            self.drop_bomb(kind, events);
        }
        let vigour = self.vigour_percent(kind);
        let event = match self.players[kind as usize].animal.advance(&self.earth, now, vigour) {
            None => None,
            Some(Progress::SetOff(Gait::Walk)) => Some(EventKind::Step),
            Some(Progress::SetOff(_)) => Some(EventKind::Dig),
            Some(Progress::Blocked) => Some(EventKind::Clink),
            Some(Progress::Arrived(stride)) => self.arrive(kind, stride, events),
        };
        events.extend(event.map(|event| Event::new(event).only_for(kind.seat())));
    }

    fn vigour_percent(&self, kind: Kind) -> i32 {
        let (fed, starving) = HUNTER_VIGOUR_PERCENT;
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
            common.eaten.push(Mark { spot, when: now });
            common.scent.clone_from(&self.players[Kind::Mouse as usize].trail);
            self.stand.show_meal(spot, std::mem::take(&mut self.journey), now);
            self.overhear(Kind::Hunter, Sign::Cheese, 0);
            events.push(Event::new(EventKind::Cheese).key_moment());
        }
    }
}

//! Eel, a sixth game for the arcade, made from public names alone: `cargo run --example own_game`.
//!
//! docs/adding-a-game.md walks through it.

use std::collections::VecDeque;
use std::sync::Arc;

use pathfinding::prelude::bfs;
use rand::seq::IteratorRandom;
use tuicade_engine::Difficulty::{Easy, Normal};
use tuicade_engine::draw::{Ansi, Banner, Burst, Canvas, Hud, Role, Sprite, theme};
use tuicade_engine::editing::{Editing, Tool};
use tuicade_engine::{
    Autopilot, Briefing, COUNTDOWN, Control, Direction, Event, Game, GameEntry, GameInfo, Goal,
    IVec2, Input, Map, MapError, MapFile, MapSource, Outcome, Phase, Results, Seat, Setup, Stat,
    Status, Stream, Target, Ticks, View, built_in_sounds, noise,
};

fn main() -> std::process::ExitCode {
    tuicade_shell::run(tuicade::GAMES.with(ENTRY))
}

const ENTRY: GameEntry = GameEntry::of::<Eel>(&INFO);

static MAPS: [MapFile; 1] = [MapFile::built_in("pond", include_str!("own_game/pond.txt"))];

static INFO: GameInfo = GameInfo {
    name: "eel",
    title: "Eel",
    tagline: "Every shrimp makes you longer",
    accent: SKIN[0],
    rules: &["You never stop swimming.", "Rocks hurt, and so does your own tail."],
    briefing: |_, _| Briefing {
        goal: "Eat fifteen shrimps before the tide goes out.",
        controls: &[Control(Control::ARROWS, "swim that way")],
    },
    maps: &MAPS,
    goals: &[Goal {
        name: "pond",
        title: "The pond",
        map: Some("pond"),
        targets: [Target(80, Easy), Target(150, Normal), Target(190, Normal)],
        ..Goal::DEFAULT
    }],
    editing: Some(&Editing {
        tools: &[
            Tool::paint('#', "Rock", ROCK[0], "It hurts."),
            Tool { key: '1', ..Tool::paint('E', "Eel", SKIN[0], "Where the eel starts.") },
            Tool::paint('.', "Water", WATER[0], "Room to swim."),
        ],
        largest: LARGEST,
        blank: '#',
        ..Editing::DEFAULT
    }),
    events: &["eat", "crash"],
    sounds: built_in_sounds!("$CARGO_MANIFEST_DIR/examples/own_game/sounds"),
    ..GameInfo::DEFAULT
};

/// The largest pond that an 80x24 window shows whole.
const LARGEST: IVec2 = IVec2::new(20, 11);
const SHRIMPS_TO_WIN: u32 = 15;
const TIDE: Ticks = Ticks::secs(90);

#[derive(Hash)]
struct Pond {
    size: IVec2,
    start: IVec2,
    water: Vec<IVec2>,
}

impl Map for Pond {
    fn read(source: &MapSource) -> Result<Self, MapError> {
        source.allow_only(&[])?;
        let size = source.picture_size(LARGEST)?;
        for (place, _) in source.marks().filter(|&(_, mark)| !"#.E".contains(mark)) {
            source.report(source.error_at(place, "use '#' for rock, '.' for water or 'E'"));
        }
        let marked = |wanted| source.marks().filter(move |&(_, mark)| mark == wanted);
        let (start, _) = marked('E').next().ok_or_else(|| source.error("mark the eel with 'E'"))?;
        let water = marked('.').chain(marked('E')).map(|(place, _)| place).collect();
        Ok(Self { size, start, water })
    }
}

#[derive(Clone, Hash)]
struct Eel {
    pond: Arc<Pond>,
    seed: u64,
    now: Ticks,
    /// The time from one move to the next.
    pace: Ticks,
    /// Head first.
    body: VecDeque<IVec2>,
    heading: Direction,
    /// Up to two that are still to come, so that quick taps both count.
    turns: VecDeque<Direction>,
    shrimp: IVec2,
    eaten: u32,
    last_meal: Option<(IVec2, Ticks)>,
    ending: Option<(Outcome, &'static str)>,
}

impl Eel {
    fn is_free(&self, place: IVec2) -> bool {
        self.pond.water.contains(&place) && !self.body.contains(&place)
    }

    fn release_shrimp(&mut self) {
        let free = self.pond.water.iter().filter(|place| !self.body.contains(place));
        let mut random = Stream::Layout(self.eaten).seeded(self.seed);
        self.shrimp = free.choose(&mut random).copied().unwrap_or(self.pond.start);
    }

    fn steer(&mut self, way: Direction) {
        let last = self.turns.back().unwrap_or(&self.heading);
        if self.body.len() == 1 {
            self.heading = way;
        } else if self.turns.len() < 2 && way.is_horizontal() != last.is_horizontal() {
            self.turns.push_back(way);
        }
    }

    fn swim(&mut self, events: &mut Vec<Event>) {
        self.heading = self.turns.pop_front().unwrap_or(self.heading);
        let head = self.body[0] + self.heading.offset();
        if !self.is_free(head) {
            events.push(Event::new("crash").key_moment());
            let why = if self.body.contains(&head) { "You bit yourself." } else { "You hit rock." };
            self.ending = Some((Outcome::Lost, why));
            return;
        }
        self.body.push_front(head);
        if head == self.shrimp {
            events.push(Event::new("eat"));
            (self.eaten, self.last_meal) = (self.eaten + 1, Some((head, self.now)));
            self.ending = (self.eaten == SHRIMPS_TO_WIN).then_some((Outcome::Won, "What a feast!"));
            self.release_shrimp();
        }
        self.body.truncate(3 + self.eaten as usize);
    }
}

impl Game for Eel {
    type Autopilot = Pilot;

    fn start(setup: &Setup) -> Result<Self, MapError> {
        let pond = setup.map_or(&MAPS[0]).load::<Pond>()?;
        let (body, shrimp, heading) = ([pond.start].into(), pond.start, Direction::Right);
        let (seed, pace) = (setup.seed, Ticks(setup.difficulty.pick([20, 15, 10])));
        let (now, turns, eaten, last_meal, ending) = Default::default();
        let mut eel =
            Self { pond, seed, now, pace, body, heading, turns, shrimp, eaten, last_meal, ending };
        eel.release_shrimp();
        Ok(eel)
    }

    fn step(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        if let Some(way) = inputs[0].direction() {
            self.steer(way);
        }
        self.now += Ticks::ONE;
        if self.now >= COUNTDOWN + TIDE {
            self.ending = Some((Outcome::Lost, "The tide went out."));
        } else if self.now > COUNTDOWN && self.now.0.is_multiple_of(self.pace.0) {
            self.swim(events);
        }
    }

    fn status(&self, _: Seat) -> Status {
        let running = if self.now < COUNTDOWN { Phase::Countdown } else { Phase::Playing };
        let phase = self.ending.map_or(running, |(outcome, _)| Phase::Over(outcome));
        let seconds_left = (COUNTDOWN + TIDE - self.now).secs_left();
        let bonus = if self.eaten == SHRIMPS_TO_WIN { seconds_left } else { 0 };
        Status { phase, score: Some(10 * self.eaten + bonus), level: 1 }
    }

    fn results(&self, seat: Seat) -> Results {
        let verdict = self.ending.map_or("", |(_, why)| why).into();
        let shrimps = ("Shrimps", Stat::OutOf(self.eaten, SHRIMPS_TO_WIN));
        let time = ("Time", Stat::Clock(self.now - COUNTDOWN));
        Results::solo(self.status(seat).phase, verdict, vec![shrimps, time])
    }

    fn draw(&self, view: &View, _: &[Option<Pilot>], canvas: &mut Canvas) -> Hud {
        canvas.scale_to_fit(self.pond.size * TILE);
        canvas.follow(self.body[0] * TILE, self.pond.size * TILE);
        canvas.backdrop(|left, row| {
            for (x, pixel) in (left.x..).zip(row) {
                *pixel = ROCK[usize::from(noise(x >> 1, left.y >> 1, 0).is_multiple_of(5))];
            }
        });
        for &place in &self.pond.water {
            canvas.rect(place * TILE, IVec2::splat(TILE), WATER[place.element_sum() as usize % 2]);
        }
        canvas.sprite(self.shrimp * TILE, SHRIMP, &[('s', SHELL)]);
        // A pixel narrower than a tile, so that coils stay apart.
        for (nth, (&a, &b)) in self.body.iter().zip(self.body.iter().skip(1)).enumerate() {
            canvas.rect(a.min(b) * TILE, (a - b).abs() * TILE + TILE - 1, SKIN[1 + nth % 2]);
        }
        let head = HEAD.facing(self.heading);
        canvas.sprite_around(self.body[0] * TILE + 1, head, &[('h', SKIN[0]), ('e', EYE)]);
        if let Some((place, at)) = self.last_meal.filter(|_| !view.reduced_motion) {
            canvas.burst(&BUBBLES, (place * TILE + 1).as_vec2(), self.now - at, at.0 as i32);
        }
        if view.has_signs() && self.now < COUNTDOWN {
            Banner::countdown(COUNTDOWN - self.now).draw(canvas);
        }
        let mut hud = Hud::default();
        hud.score(self.status(view.seat).score.unwrap_or(0));
        hud.pips("SHRIMPS", '■', self.eaten as usize, SHRIMPS_TO_WIN as usize, SHELL);
        hud.meter("TIDE", 1.0 - (self.now - COUNTDOWN).fraction_of(TIDE), theme::COOL);
        hud
    }
}

/// The pixels along the side of one square of the pond.
const TILE: i32 = 4;
const HEAD: Sprite = Sprite::new(&["hhhh.", "hhehh", "hhhhh", "hhehh", "hhhh."]);
const SHRIMP: Sprite = Sprite::new(&[".sss", "ss..", "ss.s", ".ss."]);

// Each role has a form for 256 colours, for 16, and for none.
const ROCK: [Role; 2] = [Role::ground(95, Ansi::Black, '#'), Role::ground(101, Ansi::Black, '#')];
const WATER: [Role; 2] = [Role::ground(25, Ansi::Blue, ' '), Role::ground(26, Ansi::Blue, ' ')];
const SKIN: [Role; 3] = [Role::figure(155, Ansi::BrightGreen, '@'), STRIPE, STRIPE.shaded(35)];
const STRIPE: Role = Role::figure(77, Ansi::Green, 'o');
const EYE: Role = Role::detail(232, Ansi::Black, ':');
const SHELL: Role = Role::figure(216, Ansi::BrightRed, '*');
const BUBBLES: Burst =
    Burst { count: 10, reach: 9.0, fall: -4.0, life: Ticks::millis(500), fade: &[theme::COOL] };

/// Takes the shortest free way to the shrimp, with the same keys as a person.
#[derive(Clone)]
struct Pilot;

impl Autopilot<Eel> for Pilot {
    fn take_over(_: &Eel, _: &Setup, _: Seat) -> Self {
        Self
    }

    fn input(&mut self, eel: &Eel) -> Input {
        if !(eel.now.0 + 1).is_multiple_of(eel.pace.0) {
            return Input::Idle;
        }
        let exits = |from: IVec2| {
            let steps = Direction::ALL.map(|way| (way, from + way.offset()));
            steps.into_iter().filter(|&(_, to)| eel.is_free(to))
        };
        let path = |from| bfs(&from, |&at| exits(at).map(|(_, to)| to), |&at| at == eel.shrimp);
        let best =
            exits(eel.body[0]).min_by_key(|&(_, to)| path(to).map_or(usize::MAX, |it| it.len()));
        best.map_or(Input::Idle, |(way, _)| Input::Press(way.into()))
    }
}

#[cfg(test)]
mod tests {
    use tuicade_engine::testing::{
        Play, autopilot_plays, check_challenges, check_game, check_goals,
    };

    use super::*;

    #[test]
    fn passes_the_checks_that_every_game_must() {
        check_game(&ENTRY);
        check_challenges(&ENTRY, 5);
        check_goals(&ENTRY, |setup| autopilot_plays(&ENTRY, setup, Ticks::ZERO));
    }

    #[test]
    fn two_taps_between_moves_make_a_u_turn() {
        let mut eel = Eel::start(&Setup::new(&INFO)).unwrap();
        eel.wait_until(|eel| eel.body.len() == 3);
        let neck = eel.body[1];
        eel.press(Direction::Up);
        eel.press(Direction::Left);
        eel.wait(eel.pace * 2);
        assert_eq!(eel.body[0], neck + Direction::Up.offset());
    }
}

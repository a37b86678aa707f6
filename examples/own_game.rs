//! Eel, a sixth game for the arcade, made from public names alone: `cargo run --example own_game`.
//!
//! docs/adding-a-game.md walks through it.

use std::collections::VecDeque;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use rand::Rng;
use rand::seq::IteratorRandom;
use tuicade_engine::draw::{Ansi, Banner, Burst, Canvas, Hud, Role, theme};
use tuicade_engine::editing::{Editing, Tool};
use tuicade_engine::{
    Autopilot, Briefing, COUNTDOWN, Control, Direction, DistanceField, Event, Game, GameEntry,
    GameInfo, IVec2, Input, Map, MapError, MapFile, MapSource, Outcome, Phase, Random, Results,
    Seat, Setup, Stat, Status, Stream, Ticks, View, built_in_sounds,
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
    editing: Some(&Editing {
        tools: &[
            Tool::paint('#', "Rock", ROCK, "It hurts."),
            Tool { key: '1', ..Tool::paint('E', "Eel", SKIN[0], "Where the eel starts.") },
            Tool::paint('.', "Water", WATER[0], "Room to swim."),
        ],
        blank: '#',
        ..Editing::DEFAULT
    }),
    events: &["eat", "crash"],
    sounds: built_in_sounds!("$CARGO_MANIFEST_DIR/examples/own_game/sounds"),
    ..GameInfo::DEFAULT
};

const SHRIMPS_TO_WIN: u32 = 15;
const TIDE: Ticks = Ticks::secs(90);

struct Pond {
    size: IVec2,
    start: IVec2,
    water: Vec<IVec2>,
}

impl Map for Pond {
    fn read(source: &MapSource) -> Result<Self, MapError> {
        source.allow_only(&[])?;
        let size = source.picture_size(IVec2::new(40, 20))?;
        if let Some((place, _)) = source.marks().find(|&(_, mark)| !"#.E".contains(mark)) {
            return Err(
                source.error_at(place, "use '#' for rock, '.' for water and 'E' for the eel")
            );
        }
        let marked = |wanted| source.marks().filter(move |&(_, mark)| mark == wanted);
        let (start, _) = marked('E').next().ok_or_else(|| source.error("mark the eel with 'E'"))?;
        Ok(Self {
            size,
            start,
            water: marked('.').map(|(place, _)| place).chain([start]).collect(),
        })
    }
}

#[derive(Clone)]
struct Eel {
    pond: Arc<Pond>,
    random: Random,
    now: Ticks,
    /// The time from one move to the next.
    pace: Ticks,
    /// Head first.
    body: VecDeque<IVec2>,
    /// Latched, since most terminals never say that a key was let go.
    heading: Direction,
    shrimp: IVec2,
    eaten: u32,
    last_meal: Option<(IVec2, Ticks)>,
    ending: Option<(Outcome, &'static str)>,
}

/// The checksum, which covers whatever decides the rest of the match.
impl Hash for Eel {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.now, &self.body, self.heading, self.shrimp, self.random.clone().next_u64())
            .hash(state);
    }
}

impl Eel {
    fn is_free(&self, place: IVec2) -> bool {
        self.pond.water.contains(&place) && !self.body.contains(&place)
    }

    fn release_shrimp(&mut self) {
        let free = self.pond.water.iter().filter(|place| !self.body.contains(place));
        self.shrimp = free.choose(&mut self.random).copied().unwrap_or(self.pond.start);
    }

    fn swim(&mut self, events: &mut Vec<Event>) {
        let head = self.body[0] + self.heading.offset();
        if !self.is_free(head) {
            events.push(Event::new("crash").key_moment());
            self.ending = Some((Outcome::Lost, "You swam into something."));
            return;
        }
        self.body.push_front(head);
        if head == self.shrimp {
            events.push(Event::new("eat"));
            (self.eaten, self.last_meal) = (self.eaten + 1, Some((head, self.now)));
            self.ending = (self.eaten == SHRIMPS_TO_WIN).then_some((Outcome::Won, "What a feast!"));
            self.release_shrimp();
        }
        self.body.truncate(3 + 2 * self.eaten as usize);
    }
}

impl Game for Eel {
    type Autopilot = Pilot;

    fn start(setup: &Setup) -> Result<Self, MapError> {
        let pond = setup.map_or(&MAPS[0]).load::<Pond>()?;
        let (body, shrimp, heading) = ([pond.start].into(), pond.start, Direction::Right);
        let (random, pace) = (Stream::Rules.seeded(setup.seed), setup.difficulty.pick([16, 12, 8]));
        let (now, eaten, last_meal, ending) = Default::default();
        let mut eel = Self {
            pond,
            random,
            now,
            pace: Ticks(pace),
            body,
            heading,
            shrimp,
            eaten,
            last_meal,
            ending,
        };
        eel.release_shrimp();
        Ok(eel)
    }

    fn step(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        let is_not_back =
            |way: &Direction| self.body.get(1) != Some(&(self.body[0] + way.offset()));
        self.heading = inputs[0].direction().filter(is_not_back).unwrap_or(self.heading);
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
        let time_bonus = if self.eaten == SHRIMPS_TO_WIN {
            (COUNTDOWN + TIDE - self.now).secs_left()
        } else {
            0
        };
        Status { phase, score: Some(10 * self.eaten + time_bonus), level: 1 }
    }

    fn results(&self, seat: Seat) -> Results {
        let verdict = self.ending.map_or("", |(_, why)| why).into();
        let shrimps = ("Shrimps", Stat::OutOf(self.eaten, SHRIMPS_TO_WIN));
        Results::solo(
            self.status(seat).phase,
            verdict,
            vec![shrimps, ("Time", Stat::Clock(self.now - COUNTDOWN))],
        )
    }

    fn draw(&self, view: &View, _: &[Option<Pilot>], canvas: &mut Canvas) -> Hud {
        canvas.set_scale(1);
        let tile = (canvas.size() / self.pond.size).min_element().max(1);
        let corner = (canvas.size() - self.pond.size * tile) / 2;
        let top_left = |place: IVec2| corner + place * tile;
        let middle = |place| top_left(place).as_vec2() + tile as f32 / 2.0;
        canvas.clear(ROCK);
        for &place in &self.pond.water {
            canvas.rect(
                top_left(place),
                IVec2::splat(tile),
                WATER[place.element_sum() as usize % 2],
            );
        }
        canvas.disc(middle(self.shrimp), tile as f32 * 0.45, SHRIMP);
        for (nth, &place) in self.body.iter().enumerate().rev() {
            canvas.disc(middle(place), tile as f32 * 0.62, SKIN[nth.min(1 + nth % 2)]);
        }
        let eye = middle(self.body[0]) + self.heading.offset().as_vec2() * tile as f32 / 4.0;
        canvas.disc(eye, (tile as f32 / 6.0).max(0.6), EYE);
        if let Some((place, at)) = self.last_meal.filter(|_| !view.reduced_motion) {
            canvas.burst(&BUBBLES, middle(place), self.now - at, at.0 as i32);
        }
        if view.has_signs() && self.now < COUNTDOWN {
            Banner::countdown(COUNTDOWN - self.now).draw(canvas);
        }
        let mut hud = Hud::default();
        hud.score(self.status(view.seat).score.unwrap_or(0));
        hud.pips("SHRIMPS", '■', self.eaten as usize, SHRIMPS_TO_WIN as usize, SHRIMP);
        hud.meter("TIDE", 1.0 - (self.now - COUNTDOWN).fraction_of(TIDE), theme::COOL);
        hud
    }
}

// Each role has a form for 256 colours, for 16, and for none.
const ROCK: Role = Role::ground(238, Ansi::Black, '#');
const WATER: [Role; 2] = [Role::ground(24, Ansi::Blue, ' '), Role::ground(25, Ansi::Blue, ' ')];
const SKIN: [Role; 3] = [
    Role::figure(155, Ansi::BrightGreen, '@'),
    Role::figure(77, Ansi::Green, 'o'),
    Role::figure(35, Ansi::Green, 'o'),
];
const EYE: Role = Role::detail(232, Ansi::Black, '@');
const SHRIMP: Role = Role::figure(210, Ansi::BrightRed, '*');
const BUBBLES: Burst = Burst {
    count: 10,
    reach: 7.0,
    fall: -4.0,
    life: Ticks::millis(500),
    fade: &[theme::TEXT, theme::COOL],
};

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
        let width = eel.pond.size.x;
        let node = move |place: IVec2| (place.y * width + place.x) as usize;
        let exits = |from: IVec2| {
            Direction::ALL
                .into_iter()
                .map(move |way| (way, from + way.offset()))
                .filter(|&(_, to)| eel.is_free(to))
        };
        let mut field = DistanceField::new(eel.pond.size.element_product() as usize);
        field.fill([node(eel.shrimp)], DistanceField::UNBOUNDED, |at| {
            exits(IVec2::new(at as i32 % width, at as i32 / width)).map(|(_, to)| node(to))
        });
        let best =
            exits(eel.body[0]).min_by_key(|&(_, to)| field.get(node(to)).unwrap_or(u32::MAX));
        best.map_or(Input::Idle, |(way, _)| Input::Press(way.into()))
    }
}

#[test]
fn passes_the_checks_that_every_game_must() {
    tuicade_engine::testing::check_game(&ENTRY);
    assert!(tuicade_engine::testing::autopilot_wins::<Eel>(&Setup::new(&INFO)));
}

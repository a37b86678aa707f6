//! What every game must hold to, under the autopilot and under random keys.
//!
//! `TUICADE_RANDOM_TICKS=10000000 cargo test --release random_play` is the long version.

use rand::RngExt;
use rand::seq::IndexedRandom;
use ratatui::layout::Size;
use strum::VariantArray;
use unicode_width::UnicodeWidthStr;

use crate::draw::Canvas;
use crate::games::{
    CABINETS, Cabinet, Difficulty, Feed, Length, Levels, Match, Phase, Setup, View, Viewer,
};
use crate::sim::{Button, Input, MapChoice, Random, Seat, Stream, Ticks};

const QUICK_TICKS: u32 = 30_000;
/// Far longer than any match may be held open for.
const TOO_LONG: Ticks = Ticks::secs(30 * 60);

pub fn random_ticks() -> u32 {
    std::env::var("TUICADE_RANDOM_TICKS").map_or(QUICK_TICKS, |ticks| ticks.parse().unwrap())
}

fn random_setup(cabinet: &Cabinet, random: &mut Random) -> Setup {
    let about = cabinet.about;
    let mut setup = Setup { seed: random.random(), ..Setup::new(about) };
    setup.difficulty = *Difficulty::VARIANTS.choose(random).unwrap();
    setup.map = about.maps.choose(random).filter(|_| random.random()).map(MapChoice::BuiltIn);
    if about.levels == Levels::Campaign {
        let designed = about.maps.len() as u32;
        let last = if random.random_ratio(1, 5) { Setup::LAST_LEVEL } else { designed + 2 };
        setup.level = random.random_range(1..=last);
    }
    let people: Vec<_> = Seat::all(about.seats.len()).filter(|_| random.random()).collect();
    setup.seat_people(&people);
    for (seat, choice) in
        people.iter().flat_map(|seat| about.choices.iter().map(move |c| (seat, c)))
    {
        setup.seats[seat.index()].pick(choice, random.random_range(0..choice.options.len()));
    }
    setup
}

/// Each seat goes through spells of the autopilot, of mashing keys and of doing nothing.
struct Monkey {
    random: Random,
    /// The chance of a key on each tick, or none for the autopilot.
    spells: [Option<f64>; Seat::MOST],
}

impl Monkey {
    fn feed(&mut self, seat: Seat) -> Feed {
        let (random, spell) = (&mut self.random, &mut self.spells[seat.index()]);
        if random.random_ratio(1, 300) {
            *spell = *[None, None, Some(0.0), Some(0.08), Some(0.9)].choose(random).unwrap();
        }
        let Some(chance) = *spell else { return Feed::Autopilot };
        let stroke =
            [Input::Press, Input::Press, Input::Repeat, Input::Release].choose(random).unwrap();
        let input = stroke(*Button::VARIANTS.choose(random).unwrap());
        Feed::Given(if random.random_bool(chance) { input } else { Input::Idle })
    }
}

fn check_tick(game: &Match, before: Phase) {
    let about = game.about();
    for event in game.events() {
        assert!(about.events.contains(&event.name), "{event:?} is not listed");
        assert!(event.place.is_none_or(glam::Vec2::is_finite), "{event:?}");
    }
    let phase = game.status(Seat::FIRST).phase;
    assert!(before == Phase::Countdown || phase != Phase::Countdown, "the countdown came back");
    for seat in Seat::all(about.seats.len()) {
        let status = game.status(seat);
        assert_eq!(std::mem::discriminant(&status.phase), std::mem::discriminant(&phase));
        assert!(status.level >= game.setup().level.min(1));
        assert!(
            game.pose(seat).is_none_or(|pose| pose.place.is_finite() && pose.heading.is_finite())
        );
        let scape = game.soundscape(seat);
        assert!(scape.listener.place.is_finite() && scape.listener.right.is_normalized());
        for drone in scape.drones {
            assert!(about.drones.contains(&drone.name), "{drone:?} is not listed");
            assert!(drone.pitch > 0.0 && (0.0..=1.0).contains(&drone.volume), "{drone:?}");
        }
    }
}

fn draw_somehow(game: &Match, random: &mut Random, canvas: &mut Canvas) {
    let most = *[3, 30, 100, 100, 250].choose(random).unwrap();
    canvas.reset(Size::new(random.random_range(0..most), random.random_range(0..=most / 3)));
    let view = View {
        viewer: *[Viewer::Player, Viewer::Spectator, Viewer::Demo].choose(random).unwrap(),
        overlay: random.random(),
        reduced_motion: random.random(),
        ..View::of(Seat(random.random_range(0..game.about().seats.len() as u8)))
    };
    game.draw(&view, canvas);
}

/// Says which match it was, if the test fails inside it.
struct Blame(String);

impl Drop for Blame {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("in {}", self.0);
        }
    }
}

#[test]
fn random_play_keeps_every_invariant_and_a_copy_plays_on_alike() {
    let mut canvas = Canvas::default();
    for cabinet in CABINETS {
        let (mut played, mut round) = (0, 0);
        while played < random_ticks() {
            let _blame = Blame(format!("{cabinet:?}, round {round}"));
            let mut random = Stream::Rules.seeded(round);
            let mut game = cabinet.start(random_setup(cabinet, &mut random)).unwrap();
            let mut monkey = Monkey { random: random.clone(), spells: [None; Seat::MOST] };
            while !game.is_over() && played < random_ticks() {
                let before = game.status(Seat::FIRST).phase;
                let copy = random.random_ratio(1, 150).then(|| game.clone());
                let feeds: Vec<_> = Seat::all(Seat::MOST).map(|seat| monkey.feed(seat)).collect();
                if let Some(mut copy) = copy {
                    draw_somehow(&game, &mut random, &mut canvas);
                    copy.step(|seat| feeds[seat.index()]);
                    game.step(|seat| feeds[seat.index()]);
                    assert_eq!(copy.checksum(), game.checksum());
                } else {
                    game.step(|seat| feeds[seat.index()]);
                }
                check_tick(&game, before);
                assert!(game.now() < TOO_LONG, "the match is being held open");
                played += 1;
            }
            round += 1;
        }
    }
}

#[test]
fn a_match_ends_though_nobody_presses_a_key_and_its_report_fits() {
    for cabinet in CABINETS {
        let mut game = cabinet.start(Setup::new(cabinet.about)).unwrap();
        while !game.is_over() {
            game.step(|_| Feed::Given(Input::Idle));
            assert!(game.now() < TOO_LONG, "{cabinet:?} can be held open");
        }
        let report = game.report(Seat::FIRST);
        assert!(
            (1..=56).contains(&report.verdict.width()) && report.table.len() <= 5,
            "{report:?}"
        );
    }
}

#[test]
fn one_seed_always_plays_the_same_and_another_does_not() {
    for cabinet in CABINETS {
        let checksum = |seed| {
            let setup = Setup { seed, length: Length::OneLevel, ..Setup::new(cabinet.about) };
            let mut game = cabinet.start(setup).unwrap();
            (0..1500).for_each(|_| game.step(|_| Feed::Autopilot));
            game.checksum()
        };
        assert!(checksum(1) == checksum(1) && checksum(1) != checksum(2), "{cabinet:?}");
    }
}

#[test]
fn what_a_game_says_of_itself_fits_the_smallest_window() {
    for about in CABINETS.iter().map(|cabinet| cabinet.about) {
        let briefing = |seat| (about.briefing)(&Setup::new(about), seat).goal.to_owned();
        let options = about.choices.iter().flat_map(|choice| choice.options);
        let lines = (Seat::all(about.seats.len()).map(briefing))
            .chain(options.map(|&(_, blurb)| blurb.into()))
            .chain(about.maps.iter().map(|map| map.describe("about").expect("an about line")))
            .chain([about.tagline.into()]);
        lines.for_each(|line| assert!(line.width() <= 60, "{line}"));
    }
}

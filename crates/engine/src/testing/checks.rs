//! What every game must hold to, under the autopilot and under random keys.
//!
//! `TUICADE_RANDOM_TICKS` sets how long each game is played for.

use rand::RngExt;
use rand::seq::IndexedRandom;
use ratatui::layout::Size;
use strum::VariantArray;
use unicode_width::UnicodeWidthStr;

use crate::draw::{Canvas, ColorMode, GlyphMode, Palette, Zoom};
use crate::{
    Button, Date, Difficulty, Feed, GameEntry, GameInfo, Goal, Input, Length, Levels, MapChoice,
    Match, Mode, Phase, Random, Results, Rival, Seat, Setup, Stream, Ticks, View, Viewer,
};

const QUICK_TICKS: u32 = 30_000;
/// Far longer than any match may be held open for.
const TOO_LONG: Ticks = Ticks::secs(30 * 60);

/// How many ticks of random play a check gives a game.
#[expect(clippy::disallowed_methods, reason = "it sizes a test, not a match")]
pub fn random_ticks() -> u32 {
    std::env::var("TUICADE_RANDOM_TICKS").map_or(QUICK_TICKS, |ticks| ticks.parse().unwrap())
}

fn random_setup(entry: &GameEntry, random: &mut Random) -> Setup {
    let info = entry.info;
    if random.random_ratio(1, 8) {
        return Setup::daily(info, Date::EPOCH.plus_days(random.random_range(0..40_000))).0;
    }
    let mut setup = Setup { seed: random.random(), ..Setup::new(info) };
    setup.difficulty = *Difficulty::VARIANTS.choose(random).unwrap();
    if let Some(&(mode, _)) = info.modes.choose(random).filter(|_| random.random_ratio(1, 3)) {
        let cup = info.cups.choose(random).filter(|_| mode == Mode::Cup);
        return Setup { mode, cup, ..setup };
    }
    setup.map = info.maps.choose(random).filter(|_| random.random()).map(MapChoice::BuiltIn);
    if info.levels == Levels::Campaign {
        let designed = info.maps.len() as u32;
        let last = if random.random_ratio(1, 5) { Setup::LAST_LEVEL } else { designed + 2 };
        setup.level = random.random_range(1..=last);
    }
    let people: Vec<_> = Seat::all(info.seats.len()).filter(|_| random.random()).collect();
    setup.seat_people(&people);
    for seat in people {
        for choice in info.choices {
            setup.seats[seat.index()].pick(choice, random.random_range(0..choice.options.len()));
        }
    }
    setup
}

/// Each seat goes through spells of the autopilot, of mashing keys and of doing nothing.
struct RandomPlayer {
    random: Random,
    /// The chance of a key on each tick, or none for the autopilot.
    spells: [Option<f64>; Seat::MOST],
}

impl RandomPlayer {
    fn feed(&mut self, seat: Seat) -> Feed {
        let (random, spell) = (&mut self.random, &mut self.spells[seat.index()]);
        if random.random_ratio(1, 300) {
            *spell = *[None, None, Some(0.0), Some(0.08), Some(0.9)].choose(random).unwrap();
        }
        let Some(chance) = *spell else { return Feed::Autopilot };
        let action =
            [Input::Press, Input::Press, Input::Repeat, Input::Release].choose(random).unwrap();
        let input = action(*Button::VARIANTS.choose(random).unwrap());
        Feed::Given(if random.random_bool(chance) { input } else { Input::Idle })
    }
}

fn check_tick(game: &Match, before: Phase) {
    let info = game.info();
    for event in game.events() {
        assert!(info.events.contains(&event.name), "{event:?} is not listed");
        assert!(event.place.is_none_or(glam::Vec2::is_finite), "{event:?}");
    }
    let phase = game.status(Seat::FIRST).phase;
    assert!(before == Phase::Countdown || phase != Phase::Countdown, "the countdown came back");
    for seat in Seat::all(info.seats.len()) {
        let status = game.status(seat);
        assert_eq!(std::mem::discriminant(&status.phase), std::mem::discriminant(&phase));
        assert!(game.setup().levels().contains(&status.level), "{status:?}");
        assert!(
            game.pose(seat).is_none_or(|pose| pose.place.is_finite() && pose.heading.is_finite())
        );
        let scape = game.soundscape(seat);
        assert!(scape.listener.place.is_finite() && scape.listener.right.is_normalized());
        for sound_loop in scape.loops {
            assert!(info.loops.contains(&sound_loop.name), "{sound_loop:?} is not listed");
            assert!(
                sound_loop.pitch > 0.0 && (0.0..=1.0).contains(&sound_loop.volume),
                "{sound_loop:?}"
            );
        }
    }
}

fn draw_at_random(game: &Match, random: &mut Random) {
    let most = *[3, 30, 100, 100, 250].choose(random).unwrap();
    let cells = Size::new(random.random_range(0..most), random.random_range(0..=most / 3));
    let palette = Palette {
        color: *ColorMode::VARIANTS.choose(random).unwrap(),
        glyphs: *GlyphMode::VARIANTS.choose(random).unwrap(),
    };
    let view = View {
        viewer: *[Viewer::Player, Viewer::Spectator, Viewer::Demo].choose(random).unwrap(),
        zoom: *Zoom::VARIANTS.choose(random).unwrap(),
        camera: game.info().cameras.choose(random).map_or("", |&(name, _)| name),
        looks_back: random.random(),
        overlay: random.random(),
        reduced_motion: random.random(),
        ..View::of(Seat(random.random_range(0..game.info().seats.len() as u8)))
    };
    game.draw(&view, &mut Canvas::new(cells, palette, view.zoom));
}

/// Says which match it was, if the test fails inside it.
struct PanicContext(String);

impl Drop for PanicContext {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("in {}", self.0);
        }
    }
}

/// Checks what the shell relies on in any game, under the autopilot and under random keys.
///
/// # Panics
/// At the first thing that does not hold.
pub fn check_game(entry: &'static GameEntry) {
    descriptions_fit_the_smallest_window(entry.info);
    goals_and_cups_name_what_the_game_has(entry.info);
    one_seed_always_plays_the_same_and_another_does_not(entry);
    for mode in entry.info.modes.iter().map(|&(mode, _)| mode).chain([Mode::Classic]) {
        a_match_ends_though_nobody_presses_a_key(entry, mode);
    }
    random_play_keeps_every_invariant_and_a_copy_plays_on_alike(entry);
}

fn random_play_keeps_every_invariant_and_a_copy_plays_on_alike(entry: &'static GameEntry) {
    let (mut ticks_done, mut round, ticks) = (0, 0, random_ticks());
    while ticks_done < ticks {
        let _context = PanicContext(format!("{entry:?}, round {round}"));
        let mut random = Stream::Rules.seeded(round);
        let mut game = entry.start(random_setup(entry, &mut random)).unwrap();
        let mut player = RandomPlayer { random: random.clone(), spells: [None; Seat::MOST] };
        while !game.is_over() && ticks_done < ticks {
            let before = game.status(Seat::FIRST).phase;
            let copy = random.random_ratio(1, 150).then(|| game.clone());
            let feeds: Vec<_> = Seat::all(Seat::MOST).map(|seat| player.feed(seat)).collect();
            if copy.is_some() {
                draw_at_random(&game, &mut random);
            }
            game.step(|seat| feeds[seat.index()]);
            if let Some(mut copy) = copy {
                copy.step(|seat| feeds[seat.index()]);
                assert_eq!(copy.checksum(), game.checksum(), "a clone plays differently");
            }
            check_tick(&game, before);
            assert!(game.now() < TOO_LONG, "the match is being held open");
            ticks_done += 1;
        }
        if game.is_over() {
            check_results(&game);
        }
        round += 1;
    }
}

fn a_match_ends_though_nobody_presses_a_key(entry: &'static GameEntry, mode: Mode) {
    let cup = entry.info.cups.first().filter(|_| mode == Mode::Cup);
    let mut game = entry.start(Setup { mode, cup, ..Setup::new(entry.info) }).unwrap();
    while !game.is_over() {
        game.step(|_| Feed::Given(Input::Idle));
        assert!(game.now() < TOO_LONG, "{entry:?} can be held open in {mode}");
    }
    if mode == Mode::Lesson {
        assert!(game.status(Seat::FIRST).phase.is_won(), "{entry:?} has a lesson that can be lost");
        let results = game.results(Seat::FIRST);
        assert!(!results.has_placed(Seat::FIRST), "see `Lesson::amend`: {results:?}");
    }
    check_results(&game);
}

fn check_results(game: &Match) {
    let seats = Seat::all(game.info().seats.len());
    for results in seats.clone().map(|seat| game.results(seat)) {
        let Results { verdict, standings, headings, .. } = &results;
        assert!((1..=Results::COLUMNS).contains(&verdict.width()), "{results:?}");
        let mut listed: Vec<_> = standings.iter().map(|standing| standing.seat).collect();
        listed.sort();
        assert!(seats.clone().eq(listed), "each seat has one standing: {results:?}");
        assert!(standings.is_sorted_by_key(|it| it.place.unwrap_or(u8::MAX)), "{results:?}");
        assert!(standings.iter().all(|it| it.stats.len() == headings.len()), "{results:?}");
    }
}

fn one_seed_always_plays_the_same_and_another_does_not(entry: &'static GameEntry) {
    let checksum = |seed| {
        let setup = Setup { seed, length: Length::OneLevel, ..Setup::new(entry.info) };
        let mut game = entry.start(setup).unwrap();
        (0..1500).for_each(|_| game.step(|_| Feed::Autopilot));
        game.checksum()
    };
    assert!(checksum(1) == checksum(1) && checksum(1) != checksum(2), "{entry:?}");
}

fn goals_and_cups_name_what_the_game_has(info: &GameInfo) {
    for (index, goal) in info.goals.iter().enumerate() {
        let found = Goal::find(info, &goal.setup(info), goal.seat, goal.level);
        assert_eq!(found, Some(goal), "a goal's own match plays for it");
        assert!(info.goals[..index].iter().all(|other| other.name != goal.name), "{goal:?} twice");
    }
    for cup in info.cups {
        assert!(cup.maps.iter().all(|name| info.map(name).is_some()), "{cup:?} has an unknown map");
        assert_eq!(cup.rivals.len(), info.seats.len(), "{cup:?} has a rival for each seat");
    }
}

fn descriptions_fit_the_smallest_window(info: &GameInfo) {
    let fits = |line: &str, columns| assert!(line.width() <= columns, "over {columns}: {line}");
    fits(info.tagline, GameInfo::TAGLINE_COLUMNS);
    for seat in Seat::all(info.seats.len()) {
        fits((info.briefing)(&Setup::new(info), seat).goal, GameInfo::LINE_COLUMNS);
    }
    let options = info.choices.iter().flat_map(|choice| choice.options);
    for &(_, description) in options.chain(info.cameras) {
        fits(description, GameInfo::LINE_COLUMNS);
    }
    for goal in info.goals {
        fits(goal.title, Goal::TITLE_COLUMNS);
    }
    for rival in info.cups.iter().flat_map(|cup| cup.rivals) {
        fits(rival.about, Rival::ABOUT_COLUMNS);
    }
    for &(_, description) in info.modes {
        fits(description, GameInfo::LINE_COLUMNS);
    }
    for map in info.maps {
        fits(&map.describe("about").expect("a map has an about line"), GameInfo::LINE_COLUMNS);
    }
}

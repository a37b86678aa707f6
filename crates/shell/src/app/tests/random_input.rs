//! The whole arcade under random keys, clicks and window sizes, in every display mode.

use rand::RngExt;
use rand::seq::IndexedRandom;
use ratatui::buffer::{Cell, CellWidth};
use ratatui::layout::{Position, Size};
use ratatui::style::Color;
use strum::VariantArray;
use tuicade::GAMES;
use tuicade_engine::draw::{ColorMode, GlyphMode, Palette};
use tuicade_engine::testing::random_ticks;
use tuicade_engine::{KeyAction, Random, Stream};

use crate::app::{App, AppConfig, InputEvent, Key};

const EDGES: [(u16, u16); 10] =
    [(0, 0), (1, 1), (0, 24), (80, 0), (59, 20), (60, 19), (60, 20), (61, 21), (80, 23), (160, 50)];
const LARGEST: [(u16, u16); 3] = [(1000, 400), (60, 400), (1000, 20)];
const KEYS: &str = "up up down down down left right enter enter enter esc space backspace tab \
                    p h m o W z x ß 名 ctrl-l";

fn random_signal(random: &mut Random, size: Size) -> InputEvent {
    let place =
        Position::new(random.random_range(0..=size.width), random.random_range(0..=size.height));
    match random.random_range(0..40) {
        0 => InputEvent::Resized((*EDGES.choose(random).unwrap()).into()),
        1..4 => InputEvent::Resized(Size::new(
            random.random_range(55..130),
            random.random_range(19..45),
        )),
        4 => InputEvent::FocusLost,
        5..7 => InputEvent::PointerMoved(place),
        7..9 => InputEvent::Clicked(place),
        _ => {
            let names: Vec<_> = KEYS.split_whitespace().collect();
            let actions = [
                KeyAction::Typed,
                KeyAction::Typed,
                KeyAction::Pressed,
                KeyAction::Repeated,
                KeyAction::Released,
            ];
            InputEvent::Key(
                names.choose(random).unwrap().parse().unwrap(),
                *actions.choose(random).unwrap(),
            )
        }
    }
}

pub fn check_frame(app: &App) {
    let Palette { color, glyphs } = app.palette();
    let fits = |paint: Color| match paint {
        Color::Reset => true,
        Color::Rgb(..) => color == ColorMode::TrueColor,
        Color::Indexed(_) => color == ColorMode::Xterm256,
        _ => color == ColorMode::Ansi16,
    };
    let mut follows_wide = false;
    for cell in &app.buffer().content {
        let symbol = cell.symbol();
        assert!(!symbol.contains(char::is_control), "{cell:?}");
        assert!(glyphs != GlyphMode::Ascii || symbol.is_ascii(), "{cell:?}");
        assert!(
            color == ColorMode::None
                || cell.bg != Color::Reset
                || cell == &Cell::EMPTY && follows_wide,
            "undrawn"
        );
        follows_wide = cell.cell_width() > 1;
        assert!(fits(cell.fg) && fits(cell.bg), "{cell:?} in {color}");
    }
}

#[test]
fn random_play_of_the_menus_always_draws_a_whole_frame_that_the_terminal_can_show() {
    for seed in 0..u64::from(random_ticks() / 2000) {
        println!("seed {seed}");
        let mut random = Stream::Rules.seeded(seed);
        let color = *ColorMode::VARIANTS.choose(&mut random).unwrap();
        let detected = Palette { color, glyphs: *GlyphMode::VARIANTS.choose(&mut random).unwrap() };
        let mut app = App::new(AppConfig { detected, seed, ..AppConfig::new(GAMES) }).unwrap();
        for _ in 0..120 {
            app.handle(random_signal(&mut random, app.size()));
            let ticks = if random.random_ratio(1, 60) { 3000 } else { 3 };
            (0..ticks).for_each(|_| app.tick());
            check_frame(&app);
        }
    }
}

#[test]
fn every_screen_draws_at_every_boundary_size() {
    let games = (0..GAMES.iter().len()).map(|game| "down ".repeat(game) + "enter . enter . esc");
    let others = [
        "h .",
        "up up enter .",
        "up up up enter . up up enter .",
        "up up up up enter .",
        "up up up up up enter . down .",
        "up up up up up up enter .",
        "up up up up up up up enter .",
    ];
    for (route, keys) in games.chain(others.map(String::from)).enumerate() {
        let mut app = App::new(AppConfig::new(GAMES)).unwrap();
        for (step, word) in keys.split(' ').chain(["."]).enumerate() {
            if word != "." {
                app.handle(InputEvent::Key(word.parse::<Key>().unwrap(), KeyAction::Typed));
                continue;
            }
            // Too small a window pauses play, so those sizes come last.
            let sizes = EDGES.into_iter().chain([LARGEST[(route + step) % LARGEST.len()]]).rev();
            for size in sizes.chain([(80, 24)]) {
                app.handle(InputEvent::Resized(size.into()));
                check_frame(&app);
            }
        }
    }
}

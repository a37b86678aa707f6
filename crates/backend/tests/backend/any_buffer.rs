//! Arbitrary buffers, which scroll in arbitrary ways, under every setting.

use proptest::option::weighted;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use ratatui::Frame;
use ratatui::buffer::{Buffer, CellDiffOption, CellWidth};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Modifier, Style};
use ratatui::symbols::pixel::OCTANTS;
use tuicade_backend::{Economy, ScrollHint, draw_direct};

use crate::emulators::{Emulators, NAMED};
use crate::{Compact, sent, terminal};

/// A symbol and its style.
type Tile = (String, Style);

#[derive(Clone, Debug)]
struct Settings {
    economy: Economy,
    is_exclusive: bool,
    is_direct: bool,
    may_lack_octants: bool,
    /// How much larger the window is than the backend is told.
    spare: Option<(u16, u16)>,
    /// What the scenery is made of.
    tiles: Vec<Tile>,
}

/// What changes from one frame to the next.
#[derive(Clone, Debug)]
struct Change {
    size: Option<Size>,
    layout: Option<(Rect, Option<Rect>)>,
    camera: (i32, i32),
    /// How far out the hint is, if there is one.
    hint_error: Option<(i32, i32)>,
    marks: Vec<(u16, u16, Tile, CellDiffOption)>,
    cursor: Option<(u16, u16)>,
    /// Whether the screen is spoilt before the frame, and the backend told so.
    is_spoilt: bool,
}

fn colors() -> impl Strategy<Value = Color> {
    prop_oneof![
        3 => Just(Color::Reset),
        2 => select(&NAMED[..]),
        3 => (16..20u8).prop_map(Color::Indexed),
        1 => any::<u8>().prop_map(Color::Indexed),
        1 => any::<[u8; 3]>().prop_map(Color::from),
    ]
}

fn tiles() -> impl Strategy<Value = Tile> {
    let symbol = prop_oneof![
        3 => Just(" ".to_owned()),
        4 => "[a-c▀▄█▌▚▂│⣿é→]",
        2 => select(&OCTANTS[..]).prop_map(String::from),
        1 => "船|名|🦀|e\u{301}|船\u{301}",
    ];
    // The emulators lack the others, which have tests of their own.
    let known = Modifier::all() - Modifier::DIM - Modifier::RAPID_BLINK - Modifier::HIDDEN;
    let modifiers = weighted(0.25, any::<u16>())
        .prop_map(move |bits| Modifier::from_bits_truncate(bits.unwrap_or(0)) & known);
    (symbol, colors(), colors(), modifiers).prop_map(|(symbol, ink, paper, modifiers)| {
        (symbol, Style::reset().fg(ink).bg(paper).add_modifier(modifiers))
    })
}

fn settings() -> impl Strategy<Value = Settings> {
    use Economy::{Bytes, CompressedBytes, TerminalWork};
    let economy = select(&[Bytes, Bytes, CompressedBytes, TerminalWork][..]);
    let tile = prop_oneof![4 => tiles(), 1 => Just((" ".to_owned(), Style::reset()))];
    let tiles = prop::collection::vec(tile, 2..7);
    (economy, any::<[bool; 3]>(), weighted(0.3, (0..5u16, 0..3u16)), tiles).prop_map(
        |(economy, [is_exclusive, is_direct, may_lack_octants], spare, tiles)| Settings {
            economy,
            is_exclusive,
            is_direct,
            may_lack_octants,
            spare,
            tiles,
        },
    )
}

fn changes() -> impl Strategy<Value = Change> {
    let rect =
        || (0..30u16, 0..9u16, 0..50u16, 0..16u16).prop_map(|r| Rect::new(r.0, r.1, r.2, r.3));
    let place = || (0..44u16, 0..14u16);
    let size = weighted(0.08, (2..44u16, 1..14u16).prop_map(Size::from));
    let layout = weighted(0.1, (rect(), weighted(0.5, rect())));
    let error = prop_oneof![6 => Just((0, 0)), 1 => (-3..3, -3..3), 1 => any::<(i32, i32)>()];
    let option = prop_oneof![
        18 => Just(CellDiffOption::None),
        1 => Just(CellDiffOption::Skip),
        1 => Just(CellDiffOption::AlwaysUpdate),
    ];
    let mark = (place(), tiles(), option).prop_map(|((x, y), tile, option)| (x, y, tile, option));
    let marks = prop::collection::vec(mark, 0..6);
    let others = (weighted(0.3, place()), prop::bool::weighted(0.05));
    (size, layout, (-3..4, -2..3), weighted(0.5, error), marks, others).prop_map(
        |(size, layout, camera, hint_error, marks, (cursor, is_spoilt))| Change {
            size,
            layout,
            camera,
            hint_error,
            marks,
            cursor,
            is_spoilt,
        },
    )
}

/// Patches of tiles that are fixed to the world, seen from the hint's origin. Outside its area, and
/// in its panel, is scenery that stays put.
fn scenery(buffer: &mut Buffer, view: ScrollHint, tiles: &[Tile]) {
    for place in buffer.area.positions() {
        let is_pinned = view.pinned.is_some_and(|panel| panel.contains(place));
        let origin = if view.area.contains(place) && !is_pinned { view.origin } else { (500, 500) };
        let (x, y) = (origin.0 + i32::from(place.x), origin.1 + i32::from(place.y));
        let hash = (x.div_euclid(2) * 7919 + y * 104_729).unsigned_abs().wrapping_mul(0x9e37_79b9);
        let (symbol, style) = &tiles[(hash.wrapping_mul(hash | 1) >> 20) as usize % tiles.len()];
        let is_right_half = symbol.cell_width() == 2 && x.rem_euclid(2) == 1;
        buffer[place].set_symbol(if is_right_half { " " } else { symbol }).set_style(*style);
    }
}

/// Resets the cells that wide symbols hide, as widgets do, and drops a symbol that has no room.
fn mend_wide(buffer: &mut Buffer, before: &Buffer) {
    for place in buffer.area.positions() {
        let right = Position::new(place.x + 1, place.y);
        if buffer[place].cell_width() == 2 {
            let has_room =
                buffer.cell(right).is_some_and(|it| it.diff_option != CellDiffOption::Skip);
            let is_skipped = buffer[place].diff_option == CellDiffOption::Skip;
            buffer[if has_room && !is_skipped { right } else { place }].reset();
        }
    }
    // ratatui does not always report a cell that comes out from behind a wide symbol.
    for place in before.area.positions().filter(|&it| before[it].cell_width() == 2) {
        if let Some(cell) = buffer.cell_mut((place.x + 1, place.y)) {
            cell.diff_option = CellDiffOption::AlwaysUpdate;
        }
    }
}

fn show(
    terminal: &mut Compact,
    is_direct: bool,
    hint: Option<ScrollHint>,
    render: impl FnOnce(&mut Frame),
) -> String {
    if is_direct {
        draw_direct(terminal, |frame| {
            render(frame);
            hint
        })
        .unwrap();
    } else {
        if let Some(hint) = hint {
            terminal.backend_mut().hint_scroll(hint);
        }
        terminal.draw(render).unwrap();
    }
    sent(terminal)
}

fn check(settings: &Settings, changes: &[Change]) {
    let (mut size, spare) = (Size::new(40, 12), settings.spare.unwrap_or_default());
    let window = |size: Size| Size::new(size.width + spare.0, size.height + spare.1);
    let pinned = Some(Rect::new(30, 7, 9, 4));
    let mut view = ScrollHint { area: Rect::new(0, 1, 40, 10), origin: (0, 0), pinned };
    let (mut terminal, mut emulators) = (terminal(size), Emulators::new(window(size)));
    terminal.backend_mut().set_economy(settings.economy);
    terminal.backend_mut().set_exclusive(settings.is_exclusive);
    terminal.backend_mut().set_window_larger(settings.spare.is_some());
    terminal.backend_mut().set_may_lack_octants(settings.may_lack_octants);
    let mut before = Buffer::default();
    for (count, change) in changes.iter().enumerate() {
        size = change.size.unwrap_or(size);
        terminal.backend_mut().set_size(size);
        emulators.resize(window(size));
        (view.area, view.pinned) = change.layout.unwrap_or((view.area, view.pinned));
        view.origin = (view.origin.0 + change.camera.0, view.origin.1 + change.camera.1);
        let mut buffer = Buffer::empty(size.into());
        scenery(&mut buffer, view, &settings.tiles);
        for (x, y, (symbol, style), option) in &change.marks {
            let cell = &mut buffer[(x % size.width, y % size.height)];
            cell.set_symbol(symbol).set_style(*style).set_diff_option(*option);
        }
        mend_wide(&mut buffer, &before);
        if change.is_spoilt && count > 0 {
            emulators.feed("\x1b[H\x1b[1;45mx");
            terminal.backend_mut().invalidate();
        }

        let cursor = change.cursor.map(|(x, y)| Position::new(x % size.width, y % size.height));
        let mistaken =
            |(x, y): (i32, i32)| (view.origin.0.wrapping_add(x), view.origin.1.wrapping_add(y));
        let hint = change.hint_error.map(|error| ScrollHint { origin: mistaken(error), ..view });
        let render = |frame: &mut Frame| {
            frame.buffer_mut().clone_from(&buffer);
            if let Some(cursor) = cursor {
                frame.set_cursor_position(cursor);
            }
        };
        let bytes = show(&mut terminal, settings.is_direct, hint, render);
        // Outside raw mode, a line feed brings a carriage return with it.
        emulators.feed(&if settings.is_exclusive { bytes } else { bytes.replace('\n', "\r\n") });
        let mut whole = Buffer::empty(window(size).into());
        whole.merge(&buffer);
        emulators.assert_shows(&whole);
        assert_eq!(emulators.cursor(), cursor);
        if buffer.content.iter().all(|cell| cell.diff_option != CellDiffOption::AlwaysUpdate) {
            assert_eq!(show(&mut terminal, settings.is_direct, hint, render), "");
        }
        before = buffer;
    }
}

fn config() -> Config {
    let cases = std::env::var("TUICADE_SEEDS").ok().and_then(|it| it.parse().ok()).unwrap_or(300);
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn terminals_show_every_frame(
        settings in settings(),
        changes in prop::collection::vec(changes(), 1..10),
    ) {
        check(&settings, &changes);
    }
}

use glam::IVec2;
use proptest::prelude::*;
use proptest::sample::select;
use ratatui::layout::{Position, Rect};
use strum::VariantArray;
use tuicade_engine::draw::{Ansi, ColorMode, GlyphMode, Role, theme};
use unicode_width::UnicodeWidthStr;

use super::judges::Judges;
use super::*;

const ROLES: [Role; 6] =
    [theme::NIGHT, theme::EDGE, theme::TEXT, theme::QUIET, theme::DANGER, theme::SHADOW];

/// Patches of colour that are fixed to the world.
fn scenery(pixel: IVec2) -> Role {
    let patch = pixel.div_euclid(IVec2::new(4, 3));
    let hash = (patch.x * 7919 + patch.y * 104_729).unsigned_abs().wrapping_mul(0x9e37_79b9);
    ROLES[(hash >> 20) as usize % ROLES.len()]
}

/// A view of the scenery from `hint.origin`, with other scenery outside the area and in the panel.
fn view(size: Size, hint: Scroll, palette: Palette) -> Frame {
    let mut frame = Frame::default();
    frame.reset(size, palette);
    for place in frame.area().positions() {
        let is_pinned = hint.pinned.is_some_and(|panel| panel.contains(place));
        let moves = hint.area.contains(place) && !is_pinned;
        let origin = if moves { hint.origin } else { IVec2::splat(500) };
        let top = (origin + IVec2::new(place.x.into(), place.y.into())) * IVec2::new(1, 2);
        let cell = frame.span_mut(place, place.x + 1);
        palette.paint(cell, &[scenery(top)], &[scenery(top + IVec2::Y)]);
    }
    frame.scroll = Some(hint);
    frame
}

fn write(frame: &mut Frame, x: u16, y: u16, text: &str, [ink, paper]: [Role; 2]) {
    frame.write(Position::new(x, y), u16::MAX, text, frame.palette().colors(ink, paper));
    frame.finish();
}

/// One row of text, in two of the sixteen colours.
fn line(text: &str, ink: Ansi, paper: Ansi) -> Frame {
    let mut frame = Frame::default();
    let size = Size::new(text.width() as u16, 1);
    frame.reset(size, Palette { color: ColorMode::Ansi16, ..Palette::default() });
    write(&mut frame, 0, 0, text, [ink, paper].map(|ansi| Role::ground(232, ansi, ' ')));
    frame
}

fn encode(encoder: &mut Encoder, frame: &Frame) -> Vec<u8> {
    let mut bytes = Vec::new();
    encoder.encode(frame, &mut bytes);
    bytes
}

/// What changes from one frame to the next.
#[derive(Clone, Debug)]
struct Change {
    size: Option<Size>,
    palette: Option<Palette>,
    layout: Option<(Rect, Option<Rect>)>,
    camera: (i32, i32),
    /// How far out the hint is, if there is one.
    hint_error: Option<(i32, i32)>,
    texts: Vec<(u16, u16, String, usize)>,
}

fn palettes() -> impl Strategy<Value = Palette> {
    (select(ColorMode::VARIANTS), select(GlyphMode::VARIANTS))
        .prop_map(|(color, glyphs)| Palette { color, glyphs })
}

fn changes() -> impl Strategy<Value = Change> {
    use prop::option::weighted;
    let rect =
        || (0..30u16, 0..9u16, 0..50u16, 0..16u16).prop_map(|r| Rect::new(r.0, r.1, r.2, r.3));
    let size = (2..44u16, 1..14u16).prop_map(Size::from);
    let hint_error = prop_oneof![6 => Just((0, 0)), 1 => (-3..3, -3..3), 1 => (-60..60, -20..20)];
    let text = (0..44u16, 0..14u16, "[a-c é▄█→船名]{1,6}", 0..36usize);
    let layout = weighted(0.1, (rect(), weighted(0.5, rect())));
    let texts = prop::collection::vec(text, 0..4);
    (weighted(0.1, size), weighted(0.05, palettes()), layout, (-3..4, -2..3))
        .prop_flat_map(move |start| (Just(start), weighted(0.9, hint_error.clone()), texts.clone()))
        .prop_map(|((size, palette, layout, camera), hint_error, texts)| Change {
            size,
            palette,
            layout,
            camera,
            hint_error,
            texts,
        })
}

proptest! {
    #![proptest_config(tuicade_engine::seeded!(200))]

    #[test]
    fn terminals_show_every_frame(
        mut palette in palettes(),
        changes in prop::collection::vec(changes(), 1..10),
    ) {
        let mut size = Size::new(40, 12);
        let pinned = Some(Rect::new(30, 7, 9, 4));
        let mut hint = Scroll { area: Rect::new(0, 1, 40, 10), origin: IVec2::ZERO, pinned };
        let (mut encoder, mut judges) = (Encoder::default(), Judges::new(size));
        for change in changes {
            size = change.size.unwrap_or(size);
            palette = change.palette.unwrap_or(palette);
            (hint.area, hint.pinned) = change.layout.unwrap_or((hint.area, hint.pinned));
            hint.origin += IVec2::from(change.camera);
            let mut frame = view(size, hint, palette);
            let mistaken = |error| Scroll { origin: hint.origin + IVec2::from(error), ..hint };
            frame.scroll = change.hint_error.map(mistaken);
            for (x, y, text, roles) in change.texts {
                let roles = [ROLES[roles % 6], ROLES[roles / 6]];
                write(&mut frame, x % size.width, y % size.height, &text, roles);
            }

            let bytes = encode(&mut encoder, &frame);
            judges.resize(size);
            judges.feed(&bytes);
            judges.assert_shows(&frame.to_buffer());
            prop_assert!(bytes.is_ascii() || palette.glyphs == GlyphMode::Unicode);
            prop_assert_eq!(encode(&mut encoder, &frame), b"");
        }
    }
}

#[test]
fn a_moving_camera_costs_a_fraction_of_a_repaint_even_with_a_panel() {
    let size = Size::new(80, 24);
    for camera in [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y, IVec2::new(2, -1)] {
        let cost = |is_hinted: bool| {
            let pinned = Some(Rect::new(62, 17, 17, 5));
            let hint = Scroll { area: Rect::new(0, 1, 80, 22), origin: IVec2::ZERO, pinned };
            let mut encoder = Encoder::default();
            encode(&mut encoder, &view(size, hint, Palette::default()));
            let mut moved = view(size, Scroll { origin: camera, ..hint }, Palette::default());
            moved.scroll = moved.scroll.filter(|_| is_hinted);
            encode(&mut encoder, &moved).len()
        };
        assert!(cost(true) * 3 < cost(false), "{camera}: {} and {}", cost(true), cost(false));
    }
}

/// Sends the frames in turn, and checks that terminals show each.
#[track_caller]
fn assert_shown(frames: &[Frame]) {
    let mut encoder = Encoder::default();
    let mut judges = Judges::new(frames[0].area().as_size());
    for frame in frames {
        judges.feed(&encode(&mut encoder, frame));
        judges.assert_shows(&frame.to_buffer());
    }
}

#[test]
fn a_wide_character_stays_whole_as_it_slides_past_a_panel_or_an_edge() {
    let (area, pinned) = (Rect::new(0, 0, 60, 1), Some(Rect::new(50, 0, 10, 1)));
    for x in 1..58 {
        let frames = [0, 1, 0].map(|camera: u16| {
            let hint = Scroll { area, origin: IVec2::X * i32::from(camera), pinned };
            let mut frame = view(area.as_size(), hint, Palette::default());
            write(&mut frame, x - camera, 0, "船", [theme::TEXT, theme::NIGHT]);
            frame
        });
        assert_shown(&frames);
    }
}

#[test]
fn one_rare_symbol_in_the_place_of_another_is_sent() {
    assert_shown(&["船名", "名船", "名.."].map(|text| line(text, Ansi::Red, Ansi::Blue)));
}

#[test]
fn the_display_is_held_for_a_long_frame_or_a_scroll_and_not_for_a_small_change() {
    let hint = Scroll { area: Rect::new(0, 0, 80, 12), origin: IVec2::ZERO, pinned: None };
    let first = view(hint.area.as_size(), hint, Palette::default());
    let moved = view(hint.area.as_size(), Scroll { origin: IVec2::Y, ..hint }, Palette::default());
    let mut marked = moved.clone();
    write(&mut marked, 0, 0, "x", [theme::TEXT, theme::NIGHT]);
    let mut encoder = Encoder::default();
    let held = [first, moved, marked].map(|frame| {
        let bytes = encode(&mut encoder, &frame);
        bytes.starts_with(HOLD_DISPLAY) && bytes.ends_with(RELEASE_DISPLAY)
    });
    assert_eq!(held, [true, true, false]);
}

#[test]
fn a_bright_basic_colour_is_sent_as_ink_for_the_linux_console() {
    let frame = line("▀ ", Ansi::Blue, Ansi::White);
    let bytes = encode(&mut Encoder::default(), &frame);
    assert_eq!(str::from_utf8(&bytes), Ok("\x1b[m\x1b[H\x1b[97;44m▄\x1b[107m█"));
}

#[test]
fn the_column_is_named_again_after_a_symbol_whose_width_terminals_differ_on() {
    let bytes = encode(&mut Encoder::default(), &line("e\u{301}x", Ansi::Red, Ansi::Blue));
    assert_eq!(str::from_utf8(&bytes), Ok("\x1b[m\x1b[H\x1b[31;44me\u{301}\x1b[2Gx"));
}

#[test]
fn every_colour_of_the_table_keeps_its_24_bit_code() {
    let mut frame = Frame::default();
    frame.reset(Size::new(240, 1), Palette { color: ColorMode::TrueColor, ..Palette::default() });
    for (x, xterm) in (0..).zip(22..=255) {
        frame.fill(Rect::new(x, 0, 1, 1), Role::ground(xterm, Ansi::Black, ' '));
    }
    assert_shown(&[frame]);
}

#[test]
fn plain_cells_are_spaces_since_a_full_block_may_not_fill_its_cell() {
    let hint = Scroll { area: Rect::new(0, 0, 80, 24), origin: IVec2::ZERO, pinned: None };
    let frame = view(hint.area.as_size(), hint, Palette::default());
    let text = String::from_utf8(encode(&mut Encoder::default(), &frame)).unwrap();
    assert!(text.contains(' ') && !text.contains('█'));
}

//! How few bytes are sent, and which.

use ratatui::backend::TestBackend;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Stylize};
use ratatui::symbols::pixel::OCTANTS;
use ratatui::text::Line;
use ratatui::{Frame, Terminal};
use tuicade_backend::{Economy, ScrollHint};

use crate::apps::APPS;
use crate::emulators::Emulators;
use crate::{draw, terminal};

const SIZE: Size = Size::new(80, 24);
const FRAMES: usize = 30;

#[test]
fn ordinary_apps_are_shown_rightly_and_no_frame_costs_more_than_on_the_stock_backend() {
    for app in APPS {
        let stock = app.on_stock(SIZE, FRAMES);
        for economy in [Economy::Bytes, Economy::CompressedBytes, Economy::TerminalWork] {
            let mut emulators = Emulators::new(SIZE);
            for (n, bytes) in app.on_compact(SIZE, FRAMES, economy).iter().enumerate() {
                assert!(bytes.len() <= stock[n].len(), "{}, frame {n}, {economy:?}", app.name);
                emulators.feed(str::from_utf8(bytes).unwrap());
            }
            let mut plain = Terminal::new(TestBackend::new(SIZE.width, SIZE.height)).unwrap();
            emulators.assert_shows(plain.draw(|it| (app.render)(it, FRAMES - 1)).unwrap().buffer);
        }
    }
}

#[test]
fn text_that_scrolls_costs_a_fifth_or_less() {
    let total = |frames: Vec<Vec<u8>>| frames[1..].iter().map(Vec::len).sum::<usize>();
    for app in APPS.iter().filter(|app| app.scrolls_text) {
        let stock = total(app.on_stock(SIZE, 101));
        let ours = total(app.on_compact(SIZE, 101, Economy::Bytes));
        assert!(5 * ours <= stock, "{}: {ours} against {stock}", app.name);
    }
}

/// Patches of colour in half blocks, seen from the hint's origin.
fn world(frame: &mut Frame, view: ScrollHint) {
    let color = |x: i32, y: i32| {
        let hash = (x.div_euclid(4) * 7919 + y.div_euclid(3) * 104_729).unsigned_abs();
        Color::Indexed(
            100 + (hash.wrapping_mul(hash | 1).wrapping_mul(0x9e37_79b9) >> 20) as u8 % 6,
        )
    };
    for place in frame.area().positions() {
        let moves = view.area.contains(place) && !view.pinned.is_some_and(|it| it.contains(place));
        let (x, y) = if moves { view.origin } else { (500, 500) };
        let (x, y) = (x + i32::from(place.x), 2 * (y + i32::from(place.y)));
        frame.buffer_mut()[place].set_char('▀').set_fg(color(x, y)).set_bg(color(x, y + 1));
    }
}

const VIEW: ScrollHint = ScrollHint {
    area: Rect::new(0, 1, 80, 22),
    origin: (0, 0),
    pinned: Some(Rect::new(62, 17, 17, 5)),
};

/// The bytes of a frame in which the camera has moved.
fn pan(camera: (i32, i32), economy: Economy, is_hinted: bool) -> String {
    let mut terminal = terminal(SIZE);
    terminal.backend_mut().set_economy(economy);
    let [_, moved] = [VIEW, ScrollHint { origin: camera, ..VIEW }].map(|view| {
        if is_hinted {
            terminal.backend_mut().hint_scroll(view);
        }
        draw(&mut terminal, |frame| world(frame, view))
    });
    moved
}

#[test]
fn a_camera_that_moves_any_way_costs_a_fraction_of_a_repaint_with_or_without_a_hint() {
    for camera in [(1, 0), (-1, 0), (0, 1), (0, -1), (2, -1)] {
        let repaint = pan(camera, Economy::TerminalWork, false).len();
        for is_hinted in [true, false] {
            let bytes = pan(camera, Economy::Bytes, is_hinted).len();
            assert!(3 * bytes < repaint, "{camera:?}, {is_hinted}: {bytes} against {repaint}");
        }
    }
}

#[test]
fn saving_the_terminals_work_moves_nothing_and_feeds_no_line() {
    assert!(!pan((2, -1), Economy::TerminalWork, true).contains(['P', '@', 'L', 'M', 'r', '\n']));
}

#[test]
fn the_display_is_held_for_a_long_frame_or_a_scroll_and_not_for_a_small_change() {
    let is_held =
        |bytes: String| bytes.starts_with("\x1b[?2026h") && bytes.ends_with("\x1b[?2026l");
    assert!(is_held(pan((0, 1), Economy::Bytes, true)));
    assert!(is_held(pan((0, 1), Economy::TerminalWork, true)));
    assert!(!draw(&mut terminal(SIZE), |it| it.render_widget("x", it.area())).contains("2026"));
}

#[test]
fn plain_cells_are_spaces_since_a_full_block_may_not_fill_its_cell() {
    let bytes = draw(&mut terminal(SIZE), |frame| world(frame, VIEW));
    assert!(bytes.contains(' ') && !bytes.contains('█'));
}

#[test]
fn a_bright_named_ink_is_never_made_paper_for_the_linux_console() {
    let line =
        Line::from(vec!["▄".white().on_blue(), "▀".blue().on_white(), "█".white().on_blue()]);
    let bytes = draw(&mut terminal((4, 1)), |frame| frame.render_widget(line, frame.area()));
    assert_eq!(bytes, "\x1b[97;44m\x1b[H▄▄█\x1b[m\x1b[?25l");
}

#[test]
fn a_block_and_its_inverse_in_swapped_colours_are_the_same_picture() {
    let rare = ['▂', '▆', OCTANTS[0x03], OCTANTS[0x3f]];
    let cell = |mask: u8, ink, paper| {
        let mut cell = Cell::from(OCTANTS[usize::from(mask)]);
        (cell.fg, cell.bg) = (Color::Indexed(ink), Color::Indexed(paper));
        Buffer::filled(Rect::new(0, 0, 1, 1), cell)
    };
    for mask in 1..u8::MAX {
        let mut terminal = terminal((1, 1));
        let first = draw(&mut terminal, |frame| *frame.buffer_mut() = cell(mask, 30, 20));
        let second = draw(&mut terminal, |frame| *frame.buffer_mut() = cell(!mask, 20, 30));
        let letter = OCTANTS[usize::from(mask)];
        // A font that has a quarter block may well lack its inverse.
        if rare.contains(&letter) {
            assert!(first.contains(letter));
        } else {
            assert_eq!(second, "", "{letter}");
        }
    }
}

/// The bytes of the second of two frames, each one row in the same two colours.
fn change(economy: Economy, rows: [&str; 2]) -> String {
    let mut terminal = terminal((30, 1));
    terminal.backend_mut().set_economy(economy);
    terminal.backend_mut().set_exclusive(true);
    let [_, second] = rows.map(|row| {
        let row = row.fg(Color::Indexed(30)).bg(Color::Indexed(40));
        draw(&mut terminal, |frame| frame.render_widget(row, frame.area()))
    });
    second
}

#[test]
fn a_local_terminal_gets_one_run_for_changes_that_are_close_and_two_for_those_that_are_not() {
    let close = change(Economy::TerminalWork, ["a▀▀a", "b▀▀b"]);
    assert!(close.contains("b▀▀b"), "{close:?}");
    let apart = change(Economy::TerminalWork, ["a▀▀▀a", "b▀▀▀b"]);
    assert!(!apart.contains('▀'), "{apart:?}");
}

#[test]
fn an_octant_that_a_terminal_may_drop_has_a_blank_under_it_and_its_place_named_after_it() {
    for octant in [OCTANTS[0x05 | 0x80], OCTANTS[0x03]] {
        let mut terminal = terminal((6, 1));
        terminal.backend_mut().set_may_lack_octants(true);
        let mut emulators = Emulators::new((6, 1));
        for text in ["abcdef".to_owned(), format!("A{octant}CDEF")] {
            let bytes = draw(&mut terminal, |frame| frame.render_widget(text, frame.area()));
            emulators.feed(&bytes.replace(octant, ""));
        }
        emulators.assert_shows(&Buffer::with_lines(["A CDEF"]));
    }
}

#[test]
fn text_between_two_blocks_keeps_its_colours_when_they_could_swap_theirs() {
    let (mut terminal, mut emulators) = (terminal((12, 1)), Emulators::new((12, 1)));
    terminal.backend_mut().set_economy(Economy::TerminalWork);
    let (one, other) = (Color::Indexed(40), Color::Indexed(30));
    for [text, blocks] in [["a-------", "▀x▀"], ["b-------", "▄x▄"]] {
        let row = Line::from(vec![text.fg(one).bg(other), blocks.fg(other).bg(one)]);
        emulators.feed(&draw(&mut terminal, |frame| frame.render_widget(&row, frame.area())));
        emulators.assert_shows(&Buffer::with_lines([row]));
    }
}

#[test]
fn a_long_stretch_of_text_is_erased_and_not_printed_over() {
    let mut terminal = terminal((40, 1));
    draw(&mut terminal, |frame| frame.render_widget("x".repeat(30), frame.area()));
    assert_eq!(draw(&mut terminal, |_| {}), "\x1b[H\x1b[30X");
}

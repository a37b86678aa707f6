//! What apps that were written for `CrosstermBackend` count on.

use std::io::Write;
use std::num::NonZeroU16;
use std::panic::{AssertUnwindSafe, catch_unwind};

use ratatui::buffer::CellDiffOption;
use ratatui::prelude::*;
use ratatui::widgets::Paragraph;
use ratatui::{TerminalOptions, Viewport};
use tuicade_backend::{CompactBackend, Economy, draw_direct};

use crate::emulators::Emulators;
use crate::{Compact, draw, sent, terminal};

fn with_viewport(size: Size, viewport: Viewport) -> Compact {
    let backend = CompactBackend::with_size(Vec::new(), size);
    Terminal::with_options(backend, TerminalOptions { viewport }).unwrap()
}

/// The bytes that paint a line on a blank screen, without those that hide the cursor.
fn line<'a>(spans: impl IntoIterator<Item = Span<'a>>) -> String {
    let bytes =
        draw(&mut terminal((20, 1)), |it| it.render_widget(Line::from_iter(spans), it.area()));
    bytes.replace("\x1b[?25l", "").replace("\x1b[H", "").replace('\x1b', "^")
}

/// Text that differs in every row and column, seen from a place in it.
fn page(frame: &mut Frame, area: Rect, (x, y): (u16, u16)) {
    let letter = |x: u32, y: u32| char::from(b'a' + ((x * x + 7 * x * y + 3 * y * y) % 23) as u8);
    let lines = (0..40).map(|y| (0..90).map(|x| letter(x, y)).collect::<String>());
    frame.render_widget(Paragraph::new(lines.collect::<Text>()).scroll((y, x)), area);
}

const PANS: [(u16, u16); 7] = [(5, 5), (5, 6), (5, 7), (5, 6), (7, 6), (4, 6), (5, 8)];

#[test]
fn every_modifier_is_turned_on_and_off() {
    for (modifier, code) in Modifier::all().iter().zip(1..) {
        assert_eq!(line(["a".add_modifier(modifier)]), format!("^[{code}ma^[m"));
    }
}

#[test]
fn a_modifier_is_set_again_if_the_code_that_ends_another_ends_it_too() {
    let mut terminal = terminal((5, 1));
    terminal.backend_mut().set_economy(Economy::TerminalWork);
    let line = Line::from_iter(["a".bold().dim(), "b".dim()]).fg(Color::Indexed(200));
    let bytes = draw(&mut terminal, |frame| frame.render_widget(line, Rect::new(0, 0, 2, 1)));
    assert!(bytes.contains("a\x1b[22;2mb"), "{bytes:?}");
}

#[cfg(feature = "underline-color")]
#[test]
fn an_underline_has_its_colour() {
    let underlined = |color| Span::styled("a", Style::new().underlined().underline_color(color));
    assert_eq!(line([underlined(Color::Red)]), "^[4;58;5;1ma^[m");
    assert_eq!(line([underlined(Color::Rgb(1, 2, 3))]), "^[4;58;2;1;2;3ma^[m");
    assert_eq!(line([Span::styled("a", Style::new().underline_color(Color::Red))]), "a");
}

#[test]
fn the_column_is_named_again_after_a_symbol_whose_width_terminals_differ_on() {
    assert_eq!(line(["船名x".into()]), "船名x");
    assert_eq!(line(["🦀x".into()]), "🦀^[3Gx");
    assert_eq!(line(["❤\u{fe0f}x".into()]), "  \r❤\u{fe0f}^[3Gx");
}

#[test]
fn a_fixed_viewport_leaves_the_rest_of_the_window_alone() {
    let size = Size::new(60, 14);
    for area in [Rect::new(0, 2, 40, 9), Rect::new(9, 0, 51, 14), Rect::new(0, 3, 60, 8)] {
        let mut whole = Buffer::filled(size.into(), '#'.into());
        let (mut terminal, mut emulators) =
            (with_viewport(size, Viewport::Fixed(area)), Emulators::new(size));
        emulators.feed(&"#".repeat(whole.content.len()));
        for place in PANS {
            whole.merge(terminal.draw(|frame| page(frame, area, place)).unwrap().buffer);
            emulators.feed(&sent(&mut terminal));
            emulators.assert_shows(&whole);
        }
    }
}

#[cfg(feature = "crossterm")]
#[test]
fn a_fixed_viewport_needs_no_terminal_and_may_be_larger_than_this_one() {
    let area = Rect::new(0, 0, 70, 40);
    let options = TerminalOptions { viewport: Viewport::Fixed(area) };
    let mut terminal = Terminal::with_options(CompactBackend::new(Vec::new()), options).unwrap();
    let mut emulators = Emulators::new(area);
    for place in PANS {
        let buffer = terminal.draw(|frame| page(frame, area, place)).unwrap().buffer.clone();
        emulators.feed(&sent(&mut terminal));
        emulators.assert_shows(&buffer);
    }
}

#[test]
fn an_inline_viewport_moves_down_as_lines_are_put_before_it() {
    let size = Size::new(40, 9);
    let (mut terminal, mut emulators) =
        (with_viewport(size, Viewport::Inline(5)), Emulators::new(size));
    for count in 1..8 {
        terminal.insert_before(1, |it| format!("船 {count}").render(it.area, it)).unwrap();
        for place in PANS {
            let viewport = terminal.draw(|it| page(it, it.area(), place)).unwrap().buffer.clone();
            let mut whole = Buffer::empty(size.into());
            for (y, count) in (0..viewport.area.y).rev().zip((1..=count).rev()) {
                whole.set_string(0, y, format!("船 {count}"), Style::new());
            }
            whole.merge(&viewport);
            emulators.feed(&sent(&mut terminal));
            emulators.assert_shows(&whole);
        }
    }
}

#[test]
fn what_others_draw_in_skipped_cells_is_neither_moved_nor_painted_over() {
    let (size, hole) = (Size::new(60, 12), Position::new(30, 5));
    let render = |frame: &mut Frame, place| {
        page(frame, frame.area(), place);
        frame.buffer_mut()[hole].set_symbol("#").set_diff_option(CellDiffOption::Skip);
    };
    for is_direct in [false, true] {
        let (mut terminal, mut emulators) = (terminal(size), Emulators::new(size));
        for (count, place) in PANS.into_iter().enumerate() {
            if is_direct {
                draw_direct(&mut terminal, |frame| {
                    render(frame, place);
                    None
                })
                .unwrap();
            } else {
                terminal.draw(|frame| render(frame, place)).unwrap();
            }
            // Reading the buffer itself, the backend need not even see the bytes go by.
            match (count, is_direct) {
                (0, true) => terminal.backend_mut().writer_mut().extend(b"\x1b[6;31H#"),
                (0, false) => terminal.backend_mut().write_all(b"\x1b[6;31H#").unwrap(),
                _ => {}
            }
            emulators.feed(&sent(&mut terminal));
            emulators.assert_shows(&Buffer::filled(Rect::new(hole.x, hole.y, 1, 1), '#'.into()));
        }
    }
}

#[test]
fn an_image_in_one_cell_is_sent_as_it_is_and_stays_where_it_is() {
    const IMAGE: &str = "\x1b[45m##\x1b[B\x1b[2D##\x1b[m";
    let (size, area) = (Size::new(60, 12), Rect::new(30, 5, 2, 2));
    let (mut terminal, mut emulators) = (terminal(size), Emulators::new(size));
    let mut image = Buffer::filled(area, '#'.into());
    image.set_style(area, Style::new().on_magenta());
    for place in PANS {
        let bytes = draw(&mut terminal, |frame| {
            page(frame, frame.area(), place);
            let buffer = frame.buffer_mut();
            area.positions().for_each(|it| buffer[it].diff_option = CellDiffOption::Skip);
            let option = CellDiffOption::ForcedWidth(NonZeroU16::MIN);
            buffer[area.as_position()].set_symbol(IMAGE).set_diff_option(option);
        });
        assert_eq!(bytes.contains(IMAGE), place == PANS[0]);
        emulators.feed(&bytes);
        emulators.assert_shows(&image);
    }
}

#[test]
fn others_may_move_the_cursor_between_frames_and_find_the_default_pen() {
    let (mut terminal, mut emulators) = (terminal((9, 2)), Emulators::new((9, 2)));
    for text in ["a", "ab"] {
        emulators
            .feed(&draw(&mut terminal, |frame| frame.render_widget(text.on_red(), frame.area())));
        emulators.feed("\x1b[2Hx");
    }
    emulators.assert_shows(&Buffer::with_lines(["ab".on_red(), "x".into()]));
}

#[test]
fn symbols_that_have_left_the_screen_are_dropped_and_the_rest_still_show() {
    let (mut terminal, mut emulators) = (terminal((3, 1)), Emulators::new((3, 1)));
    let mark = |n: u32| char::from_u32(0x300 + n % 64).unwrap();
    for n in 0..4096 {
        let text = format!("a\u{301}e{}{}", mark(n), mark(n / 64));
        let bytes = draw(&mut terminal, |frame| frame.render_widget(&*text, frame.area()));
        assert_eq!(bytes.contains('a'), n == 0);
        emulators.feed(&bytes);
        emulators.assert_shows(&Buffer::with_lines([text]));
    }
}

#[test]
fn a_panic_in_a_direct_draw_leaves_a_backend_that_works() {
    let mut terminal = terminal((5, 1));
    let broken = AssertUnwindSafe(|| draw_direct(&mut terminal, |_| panic!("in a widget")));
    assert!(catch_unwind(broken).is_err());
    assert!(draw(&mut terminal, |frame| frame.render_widget("hi", frame.area())).contains("hi"));
}

#[test]
fn a_window_with_no_cells_gets_none() {
    for size in [(0, 0), (0, 5), (5, 0)] {
        let mut terminal = terminal(size);
        terminal.backend_mut().set_exclusive(true);
        draw_direct(&mut terminal, |_| None).unwrap();
        terminal.clear().unwrap();
        assert!(
            !draw(&mut terminal, |it| it.render_widget(Line::from("x"), it.area())).contains('x')
        );
    }
}

#[test]
fn a_cell_that_another_has_drawn_in_is_not_printed_again_to_save_a_move() {
    for economy in [Economy::Bytes, Economy::CompressedBytes, Economy::TerminalWork] {
        let (mut terminal, mut emulators) = (terminal((5, 1)), Emulators::new((5, 1)));
        terminal.backend_mut().set_economy(economy);
        emulators.feed(&draw(&mut terminal, |frame| frame.render_widget("a-a", frame.area())));
        terminal.backend_mut().write_all(b"\x1b[1;2H#").unwrap();
        emulators.feed(&draw(&mut terminal, |frame| frame.render_widget("b-b", frame.area())));
        emulators.assert_shows(&Buffer::with_lines(["b#b"]));
    }
}

#[test]
fn the_frame_after_one_that_could_not_be_written_is_painted_whole() {
    let (mut full, mut roomy) = ([0; 0], [0; 100]);
    let backend = CompactBackend::with_size(&mut full[..], Size::new(5, 1));
    let mut terminal = Terminal::new(backend).unwrap();
    terminal.draw(|frame| frame.render_widget("Hello", frame.area())).unwrap_err();
    *terminal.backend_mut().writer_mut() = &mut roomy;
    terminal.draw(|frame| frame.render_widget("Hello", frame.area())).unwrap();
    drop(terminal);
    assert!(String::from_utf8_lossy(&roomy).contains("Hello"));
}

//! SVG and coloured lines.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Stylize};
use ratatui::symbols::pixel::OCTANTS;
use tuicade_snapshot::{Animation, ansi, svg, text};

use crate::{octants, sample};

#[test]
fn pixels_are_shapes_and_markup_in_text_stays_text() {
    let svg = svg(&sample());
    assert!(svg.contains(r##"<path stroke="#ffd700" d="m2 2h2m1 0h1m-2 1h2"/>"##), "{svg}");
    assert!(svg.contains(">&lt;</text>") && svg.contains(">a|&amp;</text>"), "{svg}");
    assert!(svg.contains(r##"x="20" text-anchor="middle" y="15" fill="#ffffff">名<"##), "{svg}");
}

#[test]
fn octants_and_bars_need_no_font() {
    let drawn = svg(&octants());
    assert!(drawn.contains("scale(5)"), "{drawn}");
    assert!(drawn.contains(r##"stroke="#ffd700" d="m0 0h1m1 0h2m-2 1h2m-3 2h1""##), "{drawn}");
    let blocks = String::from_iter(&OCTANTS[1..]) + "▁▃▅▇▏▍▋▉";
    assert!(!svg(&Buffer::with_lines([blocks.clone().red(), blocks.dim()])).contains("<text"));
}

#[test]
fn modifiers_show_in_svg() {
    let of = |modifier| svg(&Buffer::with_lines(["word".add_modifier(modifier)]));
    let still = Modifier::all() - Modifier::SLOW_BLINK - Modifier::RAPID_BLINK;
    for modifier in still {
        assert_ne!(of(modifier), of(Modifier::empty()), "{modifier:?}");
    }
}

#[test]
fn a_later_frame_adds_only_what_changed() {
    let (mut animation, mut buffer) = (Animation::default(), sample());
    animation.add(Duration::ZERO, &buffer);
    buffer[(0, 1)].bg = Color::Indexed(196);
    animation.add(Duration::from_millis(250), &buffer);
    let svg = animation.to_svg(Duration::from_secs(1));

    let later = svg.split("<g display=").find(|layer| layer.starts_with("\"none\"")).unwrap();
    assert!(later.contains(r#""discrete" keyTimes="0;0.2500;1.0000" dur="1.00s""#), "{later}");
    assert!(later.contains(r##"<path stroke="#ff0000" d="m0 2h1m-1 1h1"/>"##), "{later}");
    assert_eq!(later.matches("<path").count(), 1);
    assert_eq!(svg.matches("&amp;").count(), 1);
}

#[test]
fn a_terminal_of_the_same_size_shows_the_picture() {
    let mut buffer = sample();
    buffer[(0, 1)].set_fg(Color::LightRed).set_bg(Color::Blue).modifier = Modifier::REVERSED;
    buffer[(1, 1)].set_fg(Color::Rgb(1, 2, 3)).set_bg(Color::Reset);
    let mut terminal = vt100::Parser::new(2.try_into().unwrap(), 8.try_into().unwrap(), 0);
    terminal.process(ansi(&buffer).replace('\n', "\r\n").as_bytes());

    let look = |row, column| {
        let cell = terminal.screen().cell(row, column).unwrap();
        (cell.contents(), cell.fgcolor(), cell.bgcolor(), cell.bold(), cell.inverse())
    };
    let (index, rgb) = (vt100::Color::Idx, vt100::Color::Rgb);
    assert_eq!(look(0, 1), ("名", index(231), index(233), false, false));
    assert_eq!(look(0, 7), ("&", index(220), index(233), true, false));
    assert_eq!(look(1, 0), (" ", index(9), index(4), false, true));
    assert_eq!(look(1, 1), (" ", rgb(1, 2, 3), vt100::Color::Default, false, false));
}

#[test]
fn a_control_character_in_a_cell_is_never_printed() {
    let mut buffer = Buffer::with_lines(["abc"]);
    buffer[(1, 0)].set_symbol("\x07");
    assert_eq!((text(&buffer), ansi(&buffer)), ("a�c\n".into(), "a�c".into()));
    assert!(!svg(&buffer).contains('\x07'));
}

//! Writing and reading snapshots.

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style, Stylize};
use ratatui::widgets::{Block, List, ListState, Sparkline};
use tuicade_snapshot::{Difference, read, sections, snap};

use crate::{octants, sample};

#[track_caller]
fn assert_reads_as(snapshot: &str, buffer: &Buffer) {
    let difference = Difference::between(&read(snapshot).unwrap(), buffer);
    assert_eq!(difference.map(|difference| difference.to_string()), None);
}

#[test]
fn a_text_screen_is_its_text_and_a_list_of_styles() {
    let mut terminal = Terminal::new(TestBackend::new(14, 5)).unwrap();
    let draw = |frame: &mut ratatui::Frame| {
        let list = List::new(["Buy milk".into(), "Call Ada".crossed_out()])
            .block(Block::bordered().title("To do".bold()))
            .highlight_style(Style::new().yellow().on_blue());
        let mut state = ListState::default().with_selected(Some(0));
        frame.render_stateful_widget(list, Rect::new(0, 0, 14, 4), &mut state);
        frame.render_widget(Sparkline::default().data(1..=8), Rect::new(0, 4, 14, 1));
    };
    terminal.draw(draw).unwrap();
    insta::assert_snapshot!(snap(&terminal), @r"
    tuicade snap 2 14x5

    text
      1 |┌To do───────┐|
      2 |│Buy milk    │|
      3 |│Call Ada    │|
      4 |└────────────┘|
      5 |▁▂▃▄▅▆▇█      |

    ink
      1 2-6     ink+bold  To do
      2 2-9     yellow  Buy milk
      3 2-9     ink+crossed_out  Call Ada

    pixels
      2 | ............ | .=blue
    ");
}

#[test]
fn half_blocks_are_two_lines_of_pixels() {
    insta::assert_snapshot!(snap(&sample()), @r"
    tuicade snap 2 8x2

    text
      1 |<名> a|&|

    ink
      1 1-4     231  <名>
      1 6-8     220+bold  a|&

    pixels
      1 |........| .=233
        |........| .=233
      2 |--YY-Y--| -=24 Y=220
        |----YY--| -=24 Y=220
    ");
}

#[test]
fn octants_are_four_lines_of_pixels() {
    insta::assert_snapshot!(snap(&octants()), @r"
    tuicade snap 2 2x1

    pixels
      1 |Y-YY| Y=220 -=24
        |--YY| -=24 Y=220
        |----| -=24
        |-Y--| -=24 Y=220
    ");
}

#[test]
fn a_symbol_that_cannot_stand_in_text_is_listed() {
    let mut buffer = Buffer::with_lines(["a b"]);
    buffer[(1, 0)].set_symbol("\x1b");
    insta::assert_snapshot!(snap(&buffer), @r#"
    tuicade snap 2 3x1

    text
      1 |a�b|

    symbols
      1 2       "\u{1b}"
    "#);
}

#[test]
fn a_pixel_changed_to_any_colour_is_a_one_line_diff() {
    let before = snap(&sample());
    for index in (16..=255).filter(|&index| index != 220) {
        let mut buffer = sample();
        buffer[(2, 1)].fg = Color::Indexed(index);
        let after = snap(&buffer);
        assert_eq!(after.lines().count(), before.lines().count());
        assert_eq!(before.lines().zip(after.lines()).filter(|(a, b)| a != b).count(), 1);
    }
}

#[test]
fn cells_that_look_alike_are_written_alike() {
    let mut buffer = sample();
    buffer[(2, 1)].set_char('▄').modifier = Modifier::REVERSED;
    buffer[(0, 1)].set_fg(Color::Red).modifier = Modifier::BOLD;
    assert_eq!(snap(&buffer), snap(&sample()));
}

#[test]
fn how_a_file_was_saved_makes_no_difference() {
    let clean = snap(&sample());
    assert_reads_as(&format!("\u{feff}{}\r\n\r\n", clean.replace('\n', " \r\n")), &sample());
    assert_reads_as(&format!("---\nsource: tests/a.rs\n---\n{clean}"), &sample());
}

#[test]
fn format_1_reads_as_the_picture_that_it_was_made_from() {
    let stored = "\
tuicade snap 1 8x2

text
  1 |<名> a|&|

pixels
  1 |........| .=233
    |........| .=233
  2 |--YY-Y--| -=24 Y=220
    |----YY--| -=24 Y=220

ink
  1 |@@@@ YYY| @=231 Y=220+bold
";
    assert_reads_as(stored, &sample());
}

#[test]
fn the_files_of_the_first_release_read() {
    let pause = sections(include_str!("../release-0.1/pause.snap"));
    assert_eq!(pause.iter().map(|frame| frame.name).collect::<Vec<_>>(), ["hopping", "paused"]);
    let paused = pause[1].read().unwrap();
    assert!(tuicade_snapshot::text(&paused).contains("► Resume"));
    assert_eq!((paused[(1, 0)].symbol(), paused[(1, 0)].fg), ("S", Color::Indexed(247)));
    for frame in pause.iter().chain(&sections(include_str!("../release-0.1/race-16.snap"))) {
        let buffer = frame.read().unwrap();
        assert_reads_as(&snap(&buffer), &buffer);
    }
}

#[test]
fn damage_is_reported_with_its_line_and_cause() {
    let error = |text: &str| sections(text).last().unwrap().read().unwrap_err().to_string();
    assert_eq!(error("hello"), "line 1: a snapshot starts with a line like 'tuicade snap 2 80x24'");
    assert_eq!(
        error("tuicade snap 3 1x1"),
        "line 1: this is format 3, and this release reads 1 to 2"
    );
    assert_eq!(
        error("tuicade snap 2 9999x9999"),
        "line 1: 9999x9999 is over the limit of 4000000 cells"
    );
    let second = |rest| error(&format!("=== a\n\n=== b\ntuicade snap 2 2x1\n{rest}"));
    assert_eq!(second("text\n1 |abc|"), "line 6: expected 2 columns, found 3");
    assert_eq!(second("ink\n1 1-2 rouge"), "line 6: \"rouge\" is not a colour or a style");
    assert_eq!(second("pixels\n1 |..| .=1\n|.x| .=1"), "line 7: 'x' is not in the legend");
}

//! What a failure says and shows.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style, Stylize};
use tuicade_snapshot::{Difference, Report};

use crate::{indexed, sample};

fn summary(expected: &Buffer, found: &Buffer) -> String {
    Difference::between(expected, found).unwrap().to_string()
}

#[test]
fn text_comes_before_style_and_pixels() {
    let mut changed = sample();
    changed[(3, 1)].bg = Color::Indexed(25);
    changed[(0, 0)].fg = Color::Indexed(196);
    changed[(5, 0)].set_char('x');
    insta::assert_snapshot!(summary(&sample(), &changed), @r#"
    row 1, column 6, text: expected "a", found "x"
    row 1, column 1, style of "<": expected 231, found 196
    row 2, column 4, pixels: expected 24, found 25
    "#);
}

#[test]
fn whole_words_are_quoted() {
    let [old, new] =
        ["Score 1280 of 名前", "Score 1380 of 名字"].map(|line| Buffer::with_lines([line]));
    insta::assert_snapshot!(summary(&old, &new), @r#"
    row 1, columns 7 to 10, text: expected "1280", found "1380"
    row 1, columns 15 to 18, text: expected "名前", found "名字"
    "#);
}

#[test]
fn a_rewritten_row_is_reported_once() {
    let lines = ["The longest rally".red(), "Press any key now".green()];
    let [old, new] = lines.map(|span| Buffer::with_lines([span]));
    assert_eq!(summary(&old, &new).lines().count(), 1);
}

#[test]
fn an_underlined_space_is_a_change_of_style() {
    let [old, new] = [" ".into(), " ".underlined()].map(|span| Buffer::with_lines([span]));
    assert_eq!(
        summary(&old, &new),
        r#"row 1, column 1, style of " ": expected none, found ink+underlined"#
    );
}

#[test]
fn pixels_are_summed_up_by_region() {
    let mut old = Buffer::empty(Rect::new(0, 0, 80, 24));
    old.set_style(old.area, indexed(1, 24));
    let mut new = old.clone();
    new.set_style(Rect::new(70, 0, 2, 1), indexed(1, 30));
    new.set_style(Rect::new(0, 4, 60, 20), indexed(1, 25));
    new[(5, 5)].set_char('▀');
    insta::assert_snapshot!(summary(&old, &new), @r"
    rows 5 to 24, columns 1 to 60, pixels of 1200 cells: most often expected 24, found 25
    row 1, columns 71 to 72, background of 2 cells: expected 24, found 30
    ");
}

#[test]
fn much_changed_text_does_not_crowd_out_the_rest() {
    let (old, mut new) = (Buffer::with_lines(["old"; 30]), Buffer::with_lines(["new"; 30]));
    new.set_style(new.area, Style::new().on_red());
    let summary = summary(&old, &new);
    let last: Vec<_> = summary.lines().skip(8).collect();
    let background =
        "rows 1 to 30, columns 1 to 3, background of 90 cells: expected paper, found red";
    assert_eq!(last, ["and 22 more changes of text", background]);
}

#[test]
fn another_size_is_one_line() {
    let wider = Buffer::empty(Rect::new(0, 0, 9, 2));
    assert_eq!(summary(&sample(), &wider), "size: expected 8x2, found 9x2");
}

#[test]
fn side_by_side_shows_the_change_within_the_terminal() {
    let old = Buffer::empty(Rect::new(0, 0, 80, 24));
    let mut new = old.clone();
    new.set_string(60, 10, "here", Style::new().red());
    let drawn = Difference::between(&old, &new).unwrap().side_by_side(40);
    let mut terminal = vt100::Parser::new(8.try_into().unwrap(), 40.try_into().unwrap(), 0);
    terminal.process(drawn.replace('\n', "\r\n").as_bytes());
    let rows: Vec<_> = terminal.screen().rows(0, 40).map(|row| row.trim_end().to_owned()).collect();
    assert_eq!(rows[0], "     expected          found");
    assert_eq!(rows[3], "> 11                         here");
    assert_eq!(rows[6], "     columns 55 to 70 of 80");
    assert_eq!(terminal.screen().cell(3, 29).unwrap().fgcolor(), vt100::Color::Idx(1));
}

#[test]
fn a_report_keeps_markup_as_text_and_boxes_the_change() {
    let [old, new] = ["<script> a", "<script> b"].map(|line| Buffer::with_lines([line]));
    let mut report = Report::new("<script>");
    report.add_difference("<script>", &Difference::between(&old, &new).unwrap());
    report.add_picture("<script>", "<script>", &new);
    report.add_message("<script>", "<script>");
    let page = report.to_string();
    assert!(!page.contains("<script") && !page.contains("http"), "{page}");
    assert!(page.contains(r#"<rect class="region" x="9" y="0" width="1" height="1"/>"#), "{page}");
    assert_eq!(page.matches("<svg").count(), 4);
}

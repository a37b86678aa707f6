//! What the pictures and the words tell a player.

use ratatui::layout::Size;
use strum::VariantArray;
use tuicade_engine::draw::{ColorMode, GlyphMode, Palette};
use tuicade_engine::testing::{PLAIN_TEXT, Picture, SMALLEST, STANDARD};
use tuicade_engine::{Difficulty, Game, Seat, Setup, View};

use super::shot;
use crate::games::paddles::INFO;
use crate::games::paddles::rules::terms::Terms;
use crate::games::paddles::rules::{BALL_RADIUS, Paddles, Stage, face_of};
use crate::games::paddles::view::{BALL, RUBBER};

#[test]
fn only_easy_marks_where_the_ball_will_come_and_only_for_its_receiver() {
    let is_marked = |difficulty, seat| {
        let mut game = shot(9.0, 40.0);
        game.terms = Terms::of(&Setup { difficulty, ..Setup::new(&INFO) });
        Picture::of(&game, &View::of(Seat(seat)), STANDARD).text().contains('◄')
    };
    assert!(is_marked(Difficulty::Easy, 0));
    assert!(!is_marked(Difficulty::Easy, 1) && !is_marked(Difficulty::Normal, 0));
}

#[test]
fn players_go_by_their_names_and_the_winner_is_you_unless_two_share_the_screen() {
    let verdict = |setup: &Setup, seat| {
        let mut game = Paddles::new(setup);
        (game.sides[0].points, game.stage) = (7, Stage::Over { winner: Seat(0) });
        game.results(Seat(seat)).verdict.split(" 7").next().unwrap().to_owned()
    };
    let mut setup = Setup::new(&INFO);
    setup.seats[0].name = Some("Ada".into());
    assert_eq!([verdict(&setup, 0), verdict(&setup, 1)], ["You win", "Ada wins"]);
    let text = Picture::of(&Paddles::new(&setup), &View::of(Seat(0)), STANDARD).text();
    assert!(text.contains("Ada") && text.contains("Spinner"), "{text}");

    setup.seats[0].name = None;
    setup.seat_people(&[Seat(0), Seat(1)]);
    assert_eq!(verdict(&setup, 0), "Red wins");
}

#[test]
fn a_name_with_no_room_is_left_out_and_not_cut() {
    let text = Picture::of(&shot(0.0, 40.0), &View::of(Seat(0)), Size::new(31, 20)).text();
    assert!(!text.contains("Spin"), "{text}");
}

#[test]
fn without_colour_a_short_window_has_the_score_in_plain_text() {
    let mut game = shot(0.0, 40.0);
    (game.sides[0].points, game.sides[1].points) = (3, 5);
    let text = Picture::in_palette(&game, &View::of(Seat(0)), Size::new(60, 17), PLAIN_TEXT).text();
    assert!(text.contains("  3  ") && text.contains("  5  "), "{text}");
}

#[test]
fn the_scoreboard_shows_whole_numerals_at_every_scale() {
    let game = shot(0.0, 40.0);
    for (width, height) in [(80, 24), (120, 35), (160, 37), (160, 50), (240, 70)] {
        let palette = Palette { color: ColorMode::Xterm256, glyphs: GlyphMode::Octants };
        let cells = Size::new(width, height);
        let picture = Picture::in_palette(&game, &View::of(Seat::FIRST), cells, palette);
        let top = picture.places_of(RUBBER[0]).iter().map(|place| place.y).min();
        assert!(top > Some(0), "{cells}");
    }
}

#[test]
fn at_every_size_a_ball_that_will_miss_is_drawn_clear_of_the_paddle_and_one_that_will_hit_is_not() {
    let sizes = [SMALLEST, STANDARD, Size::new(61, 60), Size::new(133, 37), Size::new(300, 30)];
    for (cells, &glyphs) in sizes
        .iter()
        .flat_map(|&cells| GlyphMode::VARIANTS.iter().map(move |glyphs| (cells, glyphs)))
    {
        for (offset, should_meet) in [(4.0, true), (-4.0, true), (6.5, false), (-6.5, false)] {
            let mut game = shot(offset, 40.0);
            game.ball.place.x = face_of(Seat::FIRST) + 3.0 * BALL_RADIUS;
            let palette = Palette { color: ColorMode::Xterm256, glyphs };
            let picture = Picture::in_palette(&game, &View::of(Seat::FIRST), cells, palette);
            let (ball, paddle) = (picture.places_of(BALL), picture.places_of(RUBBER[0]));
            assert!(!ball.is_empty() && !paddle.is_empty(), "{cells} {glyphs}");
            let meets = ball.iter().any(|a| paddle.iter().any(|b| a.y == b.y));
            assert_eq!(meets, should_meet, "{cells} {glyphs} {offset}");
        }
    }
}

//! What players and spectators are shown and told.

use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use ratatui::widgets::Widget;
use tuicade_engine::Button::{Left, Right};
use tuicade_engine::draw::Palette;
use tuicade_engine::testing::{Picture, Play, SMALLEST, STANDARD};
use tuicade_engine::{Game, Stat, Ticks, View};

use super::{EAST, HOME, between_people, from_home, plain_soil, spectator, view_of};
use crate::games::burrow::EventKind;
use crate::games::burrow::rules::Kind::{Hunter, Mouse};
use crate::games::burrow::rules::earth::{Ground, Spot};
use crate::games::burrow::rules::{Burrow, Kind};

fn picture(game: &Burrow, kind: Kind) -> Picture {
    Picture::of(game, &view_of(kind, "above"), STANDARD)
}

fn broadcast(game: &Burrow) -> String {
    Picture::of(game, &spectator(Mouse), STANDARD).text()
}

/// The mouse is setting off for a piece of cheese nine plots away.
fn foraging() -> Burrow {
    let mut game = plain_soil();
    game.common.cheese[0] = from_home(9, 0);
    game.press(Right);
    game
}

#[test]
fn from_the_first_tick_each_side_is_pointed_to_its_goal_in_any_window() {
    for game in (0..20).map(|seed| Burrow::start(&between_people(seed)).unwrap()) {
        for (kind, goal) in [(Mouse, " CHEESE: "), (Hunter, " SEARCH: ")] {
            for cells in [STANDARD, SMALLEST] {
                assert!(Picture::of(&game, &View::of(kind.seat()), cells).text().contains(goal));
            }
        }
    }
}

#[test]
fn the_bottom_row_says_where_the_goal_is_on_the_screen() {
    let mut game = plain_soil();
    game.common.cheese = vec![HOME + Spot::new(-7, 1, 2)];
    game.wait(Ticks::ONE);
    for (camera, row) in [("above", "8 paces ←, below"), ("tunnel", "8 paces ↓, below")] {
        let (_, hud) = game.frame(&view_of(Mouse, camera), &[]);
        assert!(hud.contains(row), "{hud}");
    }
}

#[test]
fn danger_rises_as_the_hunter_comes_and_is_full_at_the_catch() {
    let danger = |game: &Burrow| {
        let mut row = Buffer::empty(Size::new(80, 1).into());
        picture(game, Mouse).hud.gauges(Palette::default()).render(row.area, &mut row);
        row.content.iter().filter(|cell| cell.symbol() == "■").count()
    };
    let mut game = plain_soil();
    game.common.now += Ticks::secs(200);
    game.common.cheese[0] = from_home(4, 0);
    assert_eq!(danger(&game), 0, "however hungry a far hunter is");
    game.tunnel(HOME, &[EAST; 6], Ground::Tunnel);
    game.put(Hunter, from_home(6, 0));
    game.press_as(Hunter, Left);
    let at_first_sight = danger(&game);
    game.wait_for(EventKind::Caught);
    assert!((4..8).contains(&at_first_sight) && danger(&game) == 8);
}

#[test]
fn the_results_show_both_trails_in_what_room_is_left() {
    let mut game = foraging();
    game.press_as(Hunter, Left);
    game.wait_until(Play::has_ended);
    let picture = Picture::of(&game, &View::of(Mouse.seat()), Size::new(80, 12));
    for trail in [b'+', b'='] {
        // More than the four pixels of its key.
        assert!(picture.pixels().filter(|(_, role)| role.ascii == trail).count() > 4);
    }
}

#[test]
fn a_hunter_that_is_heard_is_named() {
    let mut game = plain_soil();
    game.put(Hunter, from_home(10, 0));
    assert!(!picture(&game, Mouse).text().contains("HUNTER"));
    game.press_as(Hunter, Left);
    game.wait_for(EventKind::Rumble);
    assert!(picture(&game, Mouse).text().contains("HUNTER"));
}

#[test]
fn a_meal_puts_the_mouses_trail_so_far_on_the_hunters_radar() {
    let mut game = foraging();
    let pink = |game: &Burrow| {
        picture(game, Hunter).pixels().filter(|(_, role)| role.ascii == b'+').count()
    };
    game.wait_for(EventKind::Nibble);
    assert_eq!(pink(&game), 0);
    game.wait_for(EventKind::Cheese);
    let after_the_meal = pink(&game);
    game.press(Right);
    game.wait(Ticks::secs(9));
    assert!(after_the_meal >= 3 && pink(&game) == after_the_meal);
}

#[test]
fn spectators_see_a_journey_only_once_its_cheese_is_eaten() {
    let mut game = foraging();
    let shown = |game: &Burrow| game.broadcast.chart.ground(from_home(5, 0));
    game.wait_for(EventKind::Nibble);
    assert!(broadcast(&game).contains("at the start") && shown(&game) == Ground::Soil);
    game.wait_for(EventKind::Cheese);
    game.wait(Ticks::secs(4));
    assert!(broadcast(&game).contains("REPLAY") && shown(&game) == Ground::Run);
    game.wait(Ticks::secs(6));
    assert!(!broadcast(&game).contains("REPLAY"));
    game.wait_until(|game| broadcast(game).contains("MOUSE, last seen"));
    game.put(Hunter, from_home(11, 0));
    game.wait(Ticks::ONE);
    assert!(broadcast(&game).contains("LIVE"));
}

#[test]
fn the_loser_is_told_how_near_it_was() {
    let mut game = plain_soil();
    game.common.cheese[0] = from_home(4, 0);
    game.put(Hunter, HOME);
    game.wait_until(Play::has_ended);
    assert_eq!(game.results(Mouse.seat()).details[2], ("Paces from cheese", Stat::Count(4)));
    let points = Stat::Count(game.status(Hunter.seat()).score.unwrap());
    assert_eq!(game.results(Hunter.seat()).details[3], ("Score", points));
}

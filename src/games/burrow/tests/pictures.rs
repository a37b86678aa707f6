//! What players and spectators are shown and told.

use tuicade_engine::Button::{Left, Right};
use tuicade_engine::testing::{Picture, Play, SMALLEST, STANDARD};
use tuicade_engine::{Game, Stat, Ticks, View};

use super::{HOME, between_people, from_home, sanitized, spectator};
use crate::games::burrow::EventKind;
use crate::games::burrow::rules::Kind::{Hunter, Mouse};
use crate::games::burrow::rules::earth::{Ground, Spot};
use crate::games::burrow::rules::{Burrow, Kind};

fn picture(game: &Burrow, kind: Kind) -> Picture {
    Picture::of(game, &View::of(kind.seat()), STANDARD)
}

fn broadcast(game: &Burrow) -> String {
    Picture::of(game, &spectator(Mouse), STANDARD).text()
}

/// The mouse is setting off for a piece of cheese nine plots away.
fn foraging() -> Burrow {
    let mut game = sanitized();
    game.common.cheese[0] = from_home(9, 0);
    game.press(Right);
    game
}

#[test]
fn from_the_first_tick_each_side_is_pointed_to_its_goal_in_any_window() {
    for game in (0..20).map(|seed| Burrow::start(&between_people(seed)).unwrap()) {
        for (kind, goal) in [(Mouse, " CHEESE "), (Hunter, " MOUSE ")] {
            for cells in [STANDARD, SMALLEST] {
                assert!(Picture::of(&game, &View::of(kind.seat()), cells).text().contains(goal));
            }
        }
    }
}

#[test]
fn directions_count_the_paces_for_each_key() {
    let mut game = sanitized();
    game.common.cheese = vec![HOME + Spot::new(-7, 2, 2)];
    let (_, hud) = game.frame(&View::of(Mouse.seat()), &[]);
    assert!(hud.contains("Nearest cheese: ←7 ↓2, Z down twice"), "{hud}");
    game.press(Left);
    game.wait(Ticks::millis(300));
    let (_, hud) = game.frame(&View::of(Mouse.seat()), &[]);
    assert!(hud.contains("←6"), "it is too late to turn at the plot just left: {hud}");
}

#[test]
fn a_hunter_that_is_heard_is_named() {
    let mut game = sanitized();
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
    let shown = |game: &Burrow| game.stand.chart.ground(from_home(5, 0));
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
    let mut game = sanitized();
    game.common.cheese[0] = from_home(4, 0);
    game.put(Hunter, HOME);
    game.wait_until(Play::has_ended);
    assert_eq!(game.results(Mouse.seat()).details[2], ("Paces from cheese", Stat::Count(4)));
    let points = Stat::Count(game.status(Hunter.seat()).score.unwrap());
    assert_eq!(game.results(Hunter.seat()).details[3], ("Score", points));
}

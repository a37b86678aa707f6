//! What the player sees.

use glam::IVec2;
use ratatui::layout::Size;
use ratatui::widgets::Widget;
use tuicade_engine::Direction::{self, Down, Left, Right};
use tuicade_engine::draw::{Palette, Role, Zoom};
use tuicade_engine::testing::{
    HALF_BLOCKS, IN_TMUX, OCTANTS, PLAIN_TEXT, Picture, Play, SMALLEST, STANDARD, one_level,
    setup_on,
};
use tuicade_engine::{Seat, Setup, Ticks, View, Viewer};

use super::{playing, quiet_yard};
use crate::games::tube::map::Breed;
use crate::games::tube::rules::monster::Mood;
use crate::games::tube::rules::track::{BLOCK, Track};
use crate::games::tube::view::art::{HULL, POINTER, skin_of};
use crate::games::tube::{INFO, Tube};

/// Shows the yard at 7 pixels from block to block.
const SNUG: Size = Size::new(42, 14);
const RED: Role = skin_of(Breed::Red).body;

fn player() -> View {
    View::of(Seat::FIRST)
}

/// A level after its opening banner.
fn level(number: u32) -> Tube {
    let mut game = playing(&one_level(&INFO, number, 0));
    game.wait(Ticks::millis(500));
    game
}

/// The yard's crossing and cover, with each pixel as its ASCII form.
fn close_up(game: &Tube) -> String {
    let view = View { viewer: Viewer::Demo, ..player() };
    let canvas = Picture::in_palette(game, &view, SNUG, PLAIN_TEXT).canvas;
    let letter = |x, y| char::from(canvas.get(IVec2::new(x, y)).unwrap().ascii);
    let row = |y| format!("[{}]\n", (12..40).map(|x| letter(x, y)).collect::<String>());
    (13..22).map(row).collect::<String>()
}

fn with_monster(place: [i32; 2], heading: Direction, progress: u32) -> String {
    let mut game = quiet_yard();
    game.put_monster(0, place, heading, progress);
    close_up(&game)
}

fn message(game: &Tube) -> String {
    let mut row = ratatui::buffer::Buffer::empty(Size::new(60, 1).into());
    Picture::of(game, &player(), STANDARD).hud.message(HALF_BLOCKS, "").render(row.area, &mut row);
    row.content.iter().map(ratatui::buffer::Cell::symbol).collect::<String>().trim().to_owned()
}

fn scrolls(game: &Tube, cells: Size, palette: Palette, zoom: Zoom) -> bool {
    Picture::in_palette(game, &View { zoom, ..player() }, cells, palette).canvas.scroll().is_some()
}

#[test]
fn a_monster_half_under_a_crossing_is_clipped_at_the_bridge() {
    insta::assert_snapshot!(with_monster([2, 2], Right, BLOCK * 4 / 7), @r"
    [.         |||||         ....]
    [.         |||||         ....]
    [...... R  |||||.#######.....]
    [....** RRR|**||.##   ##..ooo]
    [....** RoR|**||.##   ##..o o]
    [...... RRR|||||.#######..ooo]
    [....... R |||||.#######.....]
    [.         |||||         ....]
    [.         .....         ....]
    ");
}

#[test]
fn a_monster_on_a_bridge_is_seen_whole() {
    insta::assert_snapshot!(with_monster([3, 2], Down, 0), @r"
    [.         |||||         ....]
    [.          |||          ....]
    [......... R   R #######.....]
    [....**... RRRRR ##   ##..ooo]
    [....**... RoRoR ##   ##..o o]
    [......... RRRRR #######..ooo]
    [.......... R R .#######.....]
    [.         | | |         ....]
    [.         .....         ....]
    ");
}

#[test]
fn the_robot_half_into_a_cover_is_clipped_at_its_mouth() {
    let mut game = quiet_yard();
    game.put_robot([5, 2], Left, BLOCK * 3 / 7);
    insta::assert_snapshot!(close_up(&game), @r"
    [.         |||||         ....]
    [.         |||||          ...]
    [..........|||||.#######@@ ..]
    [....**....|**||.##   ##oo@ o]
    [....**....|**||.##   ##@@@ o]
    [..........|||||.#######@@ oo]
    [..........|||||.####### @@ .]
    [.         |||||           ..]
    [.         .....         ....]
    ");
}

#[test]
fn a_monster_inside_a_cover_lights_its_lamp() {
    insta::assert_snapshot!(with_monster([4, 2], Left, 0), @r"
    [.         |||||         ....]
    [.         |||||         ....]
    [..........|||||.#######.....]
    [....**....|**||.##RRR##..ooo]
    [....**....|**||.##RRR##..o o]
    [..........|||||.#######..ooo]
    [..........|||||.#######.....]
    [.         |||||         ....]
    [.         .....         ....]
    ");
}

#[test]
fn a_robot_that_waits_at_a_fork_points_out_the_ways_on() {
    let mut game = quiet_yard();
    let pointers = |game: &Tube| Picture::of(game, &player(), SNUG).places_of(POINTER.body).len();
    game.wait(Ticks::millis(500));
    assert_eq!(pointers(&game), 0);
    game.wait_until(|game| game.round.robot.is_stuck(&game.round.maze));
    assert_eq!((game.robot_place(), pointers(&game)), ([5, 2], 8));
}

#[test]
fn at_80x24_every_level_shows_whole_unless_the_player_asks_to_be_near() {
    for number in (1..=12).chain([24, Setup::LAST_LEVEL]) {
        let game = level(number);
        for palette in [HALF_BLOCKS, OCTANTS] {
            assert!(!scrolls(&game, STANDARD, palette, Zoom::Auto), "level {number}");
            assert_eq!(scrolls(&game, STANDARD, palette, Zoom::Near), number > 3, "level {number}");
        }
        assert_eq!(
            scrolls(&game, IN_TMUX, HALF_BLOCKS, Zoom::Auto),
            number >= 24,
            "level {number}"
        );
        assert_eq!(
            scrolls(&game, STANDARD, PLAIN_TEXT, Zoom::Auto),
            number >= 12,
            "level {number}"
        );
        assert!(!scrolls(&game, STANDARD, PLAIN_TEXT, Zoom::Far), "level {number}");
    }
}

#[test]
fn in_a_maze_that_shows_whole_a_monster_is_never_cut_by_the_edge() {
    for (number, cells) in [(1, IN_TMUX), (1, SMALLEST), (5, STANDARD), (8, IN_TMUX)] {
        let mut game = level(number);
        let maze = game.round.maze.clone();
        let mut pixels_at = |block| {
            let monster = &mut game.round.monsters[0];
            (monster.mood, monster.track) = (Mood::Prowling, Track::at(&maze, block));
            Picture::of(&game, &player(), cells).places_of(RED).len()
        };
        let whole = pixels_at(maze.drain);
        let is_corner = |&block: &_| maze[block].ways().count() == 2 && !maze[block].is_straight();
        for corner in maze.ids().filter(is_corner) {
            assert_eq!(pixels_at(corner), whole, "level {number}, {}", maze[corner].place);
        }
    }
}

#[test]
fn the_mini_map_never_covers_the_robot_and_shows_a_monster_that_is_far_away() {
    let mut game = level(24);
    let maze = game.round.maze.clone();
    game.round.monsters[0].mood = Mood::Prowling;
    for block in maze.ids().filter(|&block| maze[block].is_junction() && block != maze.drain) {
        game.round.robot.track = Track::at(&maze, block);
        let picture = Picture::of(&game, &player(), IN_TMUX);
        let panel = i32::from(picture.canvas.scroll().unwrap().pinned.unwrap().x);
        let sides = |role| picture.places_of(role).into_iter().map(|pixel| pixel.x >= panel);
        assert!(sides(HULL.body).any(|is_in_panel| !is_in_panel), "{}", maze[block].place);
        assert!(sides(HULL.body).any(|is_in_panel| is_in_panel), "{}", maze[block].place);
        assert!(sides(RED).any(|is_in_panel| is_in_panel), "{}", maze[block].place);
    }
}

#[test]
fn a_monster_that_is_near_but_out_of_view_shows_at_the_edge() {
    let mut game = playing(&one_level(&INFO, 8, 0));
    game.put_monster(0, [8, 2], Down, 1);
    let picture = Picture::of(&game, &View { zoom: Zoom::Near, ..player() }, IN_TMUX);
    assert!(picture.places_of(RED).iter().any(|pixel| pixel.y == 0));
}

#[test]
fn the_first_level_names_the_keys_and_never_speaks_of_monsters_that_are_not_there() {
    let mut game = level(1);
    assert_eq!(message(&game), "The robot waits at a fork: tap ↑ or ↓");
    let mut turned_back = game.clone();
    turned_back.press(Left);
    assert_eq!(message(&turned_back), "That way is a dead end: tap →");
    game.press(Down);
    assert_eq!(message(&game), "Tap → just before a junction to turn off");
    while !game.round.monsters[0].is_out() {
        assert!(!message(&game).starts_with("They"), "{}", message(&game));
        game.wait(Ticks::millis(250));
    }
}

#[test]
fn the_overlay_numbers_blocks_from_the_robot_and_from_the_drain() {
    let game = playing(&setup_on(&INFO, "---\nR---o---o---M"));
    let text = Picture::of(&game, &View { overlay: true, ..player() }, IN_TMUX).text();
    assert_eq!(text.replace([' ', '▀'], ""), "01233210");
}

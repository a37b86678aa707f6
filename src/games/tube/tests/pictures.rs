//! What the player sees. A picture here has one letter for each pixel: its role's ASCII form.

use glam::IVec2;
use insta::assert_snapshot;
use ratatui::layout::Size;
use tuicade_engine::Direction::{self, Down, Left, Right};
use tuicade_engine::testing::{IN_TMUX, Picture, Play, setup_on};
use tuicade_engine::{Seat, Setup, Ticks, View, Viewer};

use super::{playing, quiet_yard};
use crate::games::tube::map::Breed;
use crate::games::tube::rules::track::BLOCK;
use crate::games::tube::{INFO, Tube, view};

/// Too small for any but the smallest pipes, which are 7 pixels from block to block.
const SNUG: Size = Size::new(42, 14);

/// The yard's crossing and cover, without banners or the wall's dots.
fn close_up(game: &Tube) -> String {
    let canvas =
        Picture::of(game, &View { viewer: Viewer::Demo, ..View::of(Seat::FIRST) }, SNUG).canvas;
    let letter = |x, y| char::from(canvas.get(IVec2::new(x, y)).unwrap().ascii);
    let row = |y| format!(":{}:\n", (12..40).map(|x| letter(x, y)).collect::<String>());
    (11..22).map(row).collect::<String>().replace('.', " ")
}

/// The text laid over the picture.
fn labels(game: &Tube, view: &View) -> String {
    Picture::of(game, view, IN_TMUX).text().replace([' ', '▀'], "")
}

fn with_monster(place: [i32; 2], heading: Direction, progress: u32) -> String {
    let mut game = quiet_yard();
    game.put_monster(0, place, heading, progress);
    close_up(&game)
}

#[test]
fn a_monster_half_under_a_crossing_is_clipped_at_the_bridge() {
    assert_snapshot!(with_monster([2, 2], Right, BLOCK * 4 / 7), @r"
    :|         H * H         | * :
    :|         H   H         |   :
    :|         H   H         |   :
    :|         H   H %%%%%%% |   :
    :|----- R  H   H-%%%%%%%-|   :
    :       RRRH * H %%%%%%%   o :
    :    ** RoRH * H %%   %%  o o:
    :       RRRH * H %%%%%%%   o :
    :------- R H   H-%%%%%%%-|   :
    :|        H     H%%%%%%% |   :
    :|         |   |         |   :
    ");
}

#[test]
fn a_monster_on_a_bridge_is_seen_whole() {
    assert_snapshot!(with_monster([3, 2], Down, 0), @r"
    :|         H * H         | * :
    :|         H   H         |   :
    :|         H   H         |   :
    :|               %%%%%%% |   :
    :|-------- R   R %%%%%%%-|   :
    :          RRRRR %%%%%%%   o :
    :    ***   RoRoR %%   %%  o o:
    :          RRRRR %%%%%%%   o :
    :---------- R R -%%%%%%%-|   :
    :|        H     H%%%%%%% |   :
    :|         |   |         |   :
    ");
}

#[test]
fn the_robot_half_into_a_cover_is_clipped_at_its_mouth() {
    let mut game = quiet_yard();
    game.put_robot([5, 2], Left, BLOCK * 3 / 7);
    assert_snapshot!(close_up(&game), @r"
    :|         H * H         | * :
    :|         H   H         |   :
    :|         H   H         |   :
    :|         H   H %%%%%%%     :
    :|---------H   H-%%%%%%%@@   :
    :          H * H %%%%%%%==@  :
    :    ***   H * H %%   %%@@@ o:
    :          H * H %%%%%%%@@ o :
    :----------H   H-%%%%%%%@o@  :
    :|        H     H%%%%%%%     :
    :|         |   |         |   :
    ");
}

#[test]
fn a_monster_inside_a_cover_lights_its_lamp() {
    assert_snapshot!(with_monster([4, 2], Left, 0), @r"
    :|         H * H         | * :
    :|         H   H         |   :
    :|         H   H         |   :
    :|         H   H %%%%%%% |   :
    :|---------H   H-%%%%%%%-|   :
    :          H * H %%%%%%%   o :
    :    ***   H * H %%RRR%%  o o:
    :          H * H %%%%%%%   o :
    :----------H   H-%%%%%%%-|   :
    :|        H     H%%%%%%% |   :
    :|         |   |         |   :
    ");
}

#[test]
fn a_robot_that_waits_at_a_fork_points_out_the_ways_on() {
    let mut game = quiet_yard();
    let pointers = |game: &Tube| {
        Picture::of(game, &View::of(Seat::FIRST), SNUG).places_of(view::POINTER).len()
    };
    game.wait(Ticks::millis(500));
    assert_eq!(pointers(&game), 0);
    game.wait_until(|game| game.round.robot.is_stuck(&game.round.maze));
    assert_eq!((game.robot_place(), pointers(&game)), ([5, 2], 8));
}

#[test]
fn early_mazes_fit_and_larger_ones_point_to_what_is_left() {
    let signs =
        |level| labels(&playing(&Setup { level, ..Setup::new(&INFO) }), &View::of(Seat::FIRST));
    assert_eq!([1, 2, 3, 4, 8].map(signs), ["", "", "", "◄►", "▲◄►"]);
}

#[test]
fn a_monster_that_is_near_but_out_of_view_shows_at_the_edge() {
    let mut game = playing(&Setup { level: 8, ..Setup::new(&INFO) });
    game.put_monster(0, [8, 2], Down, 1);
    let canvas = Picture::of(&game, &View::of(Seat::FIRST), IN_TMUX).canvas;
    let mut top_row = (0..80).filter_map(|x| canvas.get(canvas.origin() + IVec2::X * x));
    assert!(top_row.any(|role| role == view::colour_of(Breed::Red)));
}

#[test]
fn a_maze_that_only_just_fits_does_not_scroll() {
    let origin_from = |place| {
        let mut game = playing(&Setup::new(&INFO));
        game.put_robot(place, Down, 0);
        Picture::of(&game, &View::of(Seat::FIRST), Size::new(120, 38)).canvas.origin()
    };
    assert_eq!(origin_from([2, 0]), origin_from([10, 2]));
}

#[test]
fn the_overlay_numbers_blocks_from_the_robot_and_from_the_drain() {
    let game = playing(&setup_on(&INFO, "---\nR---o---o---M"));
    assert_eq!(labels(&game, &View { overlay: true, ..View::of(Seat::FIRST) }), "01233210");
}

//! The crowd, and the scoreboard that hangs among it.

use std::ops::Range;

use glam::IVec2;
use tuicade_engine::draw::{Ansi, Canvas, Role, Sprite, theme};
use tuicade_engine::{Seat, Ticks, View, noise};
use unicode_width::UnicodeWidthStr;

use super::art;
use super::layout::{BARRIER_HEIGHT, Layout, ROW_HEIGHT};
use crate::games::paddles::rules::{Paddles, TABLE};

const SEAT_WIDTH: i32 = 5;
/// How long a cheering fan's arms stay up, and then down.
const WAVE: Ticks = Ticks::millis(250);
const BOARD: IVec2 = IVec2::new(18, 7);

pub fn draw(game: &Paddles, view: &View, layout: &Layout, canvas: &mut Canvas) {
    let [far, near] = layout.stands.clone();
    if !near.is_empty() {
        draw_crowd(game, view, near.start + BARRIER_HEIGHT..near.end, canvas);
        draw_barrier(near.start, canvas);
    }
    if !far.is_empty() {
        let barrier = far.end - BARRIER_HEIGHT;
        draw_crowd(game, view, far.start..barrier, canvas);
        draw_barrier(barrier, canvas);
        draw_names(game, view, barrier, canvas);
    }
    if has_scoreboard(layout) {
        draw_scoreboard(game, far.end, canvas);
    }
}

pub fn has_scoreboard(layout: &Layout) -> bool {
    layout.stands[0].end >= BOARD.y - 1
}

/// Each side's fans sit on its half.
fn draw_crowd(game: &Paddles, view: &View, rows: Range<i32>, canvas: &mut Canvas) {
    let width = canvas.size().x;
    canvas.rect(IVec2::new(0, rows.start), IVec2::new(width, rows.end - rows.start), art::STAND);
    // All heads turn as the ball crosses the net.
    let watched_end = if game.ball.place.x > TABLE.x / 2.0 { width } else { i32::MIN };
    let cheered = game.last_point().filter(|_| !view.reduced_motion);
    let count = (rows.end - rows.start) / ROW_HEIGHT;
    // A row of the stand stays clear between the bunting and the heads.
    match (rows.end - rows.start) % ROW_HEIGHT {
        2 => draw_bunting(rows.start, art::RIBBON, canvas),
        3 => draw_bunting(rows.start, art::PENNANT, canvas),
        _ => {}
    }
    for row in 0..count {
        let bottom = rows.end - row * ROW_HEIGHT;
        for x in (-(row % 2) * 3..width).step_by(SEAT_WIDTH as usize) {
            let side = Seat((2 * x + SEAT_WIDTH > width).into());
            let fan = noise(x, bottom, 0);
            let is_cheering = cheered.is_some_and(|(winner, since)| {
                winner == side && !(since.0 / WAVE.0).wrapping_add(fan >> 20).is_multiple_of(3)
            });
            let watched = if view.reduced_motion { width / 2 } else { watched_end };
            let sprite =
                if is_cheering { art::CHEERING } else { art::SEATED[usize::from(watched > x)] };
            canvas.sprite(IVec2::new(x, bottom - ROW_HEIGHT), sprite, &legend(fan, side));
        }
    }
}

/// Without colour, a fan is drawn in the sprite's own punctuation.
fn legend(fan: u32, side: Seat) -> [(char, Role); 11] {
    let pick = |shift: u32, count: usize| (fan >> shift) as usize % count;
    let (cloth, ansi) = art::FANS_SHIRTS[side.index()][pick(0, art::FANS_SHIRTS[0].len())];
    let (hair, skin) = (
        art::FANS_HAIR[pick(4, art::FANS_HAIR.len())],
        art::FANS_SKIN[pick(8, art::FANS_SKIN.len())],
    );
    let hair = |ascii| Role::ground(hair, Ansi::DarkGrey, ascii);
    let skin = |ascii| Role::ground(skin, Ansi::Grey, ascii);
    let shirt = |ascii| Role::ground(cloth, ansi, ascii);
    [
        ('h', hair(' ')),
        ('[', hair('(')),
        (']', hair(')')),
        ('(', skin('(')),
        (')', skin(')')),
        ('\'', skin(' ')),
        ('<', shirt('\\')),
        ('>', shirt('/')),
        ('/', shirt('/')),
        ('\\', shirt('\\')),
        ('s', shirt('_')),
    ]
}

fn draw_bunting(top: i32, flag: Sprite, canvas: &mut Canvas) {
    let lefts = (0..canvas.size().x).step_by(flag.size().x as usize + 1);
    for (x, &role) in lefts.zip(art::BUNTING.iter().cycle()) {
        canvas.sprite(IVec2::new(x, top), flag, &[('p', role)]);
    }
}

fn draw_barrier(top: i32, canvas: &mut Canvas) {
    let half = IVec2::new((canvas.size().x + 1) / 2, BARRIER_HEIGHT);
    for (side, role) in (0..).zip(art::BARRIER) {
        canvas.rect(IVec2::new(side * half.x, top), half, role);
    }
}

fn draw_names(game: &Paddles, view: &View, barrier: i32, canvas: &mut Canvas) {
    let room = (canvas.size().x - BOARD.x) / 2;
    let columns = canvas.cell_at(IVec2::X * room).x.max(0) as usize;
    let name = |seat| {
        let is_you = view.is_player_in(seat) && !game.shares_keyboard && !game.has_name(seat);
        if is_you { "You" } else { game.name(seat) }
    };
    if Seat::all(2).any(|seat| name(seat).width() > columns) {
        return;
    }
    for (seat, x) in Seat::all(2).zip([room / 2, canvas.size().x - room / 2]) {
        let paper = Some(art::BARRIER[seat.index()]);
        canvas.label(IVec2::new(x, barrier + BARRIER_HEIGHT / 2), name(seat), theme::TEXT, paper);
    }
}

fn draw_scoreboard(game: &Paddles, bottom: i32, canvas: &mut Canvas) {
    let corner = IVec2::new((canvas.size().x - BOARD.x) / 2, bottom - BOARD.y - 1);
    canvas.rect(corner - IVec2::X, BOARD + IVec2::new(2, 1), art::BOARD_FRAME);
    canvas.rect(corner + IVec2::Y, BOARD, art::BOARD);
    let middle = corner + BOARD / 2 + IVec2::Y;
    // The countdown's numeral hangs in the same place.
    if game.is_counting_down() {
        return;
    }
    canvas.rect(middle - IVec2::X, IVec2::new(2, 1), art::DASH);
    for (seat, x) in Seat::all(2).zip([-5, 4]) {
        let points = game.paddle(seat).points.to_string();
        let (place, ink) = (middle + IVec2::X * x, art::RUBBER[seat.index()]);
        // Three rows of characters are too few to shape a numeral.
        if canvas.palette().is_ascii() && canvas.scale() == 1 {
            canvas.label(place, &format!("[ {points} ]"), ink, Some(art::BOARD));
        } else {
            canvas.lettering(place, &points, 1, ink);
        }
    }
}

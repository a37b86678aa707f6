//! How Paddles looks: a table seen from above, between two players and under a crowd.

mod actors;
mod art;
mod hud;
mod layout;
mod stands;
mod table;

use glam::Vec2;
use tuicade_engine::draw::{Banner, Canvas, Hud, pixel_at, theme};
use tuicade_engine::{COUNTDOWN, Seat, View};

pub use self::art::{ACCENT, BALL, RUBBER};
use self::layout::{Layout, inward};
use super::ai::Pilot;
use super::rules::{Paddles, Stage, face_of};

/// In table units, from a paddle to the middle of its tag.
const TAG_GAP: f32 = 9.0;

pub fn draw(game: &Paddles, view: &View, autopilots: &[Option<Pilot>], canvas: &mut Canvas) -> Hud {
    let layout = Layout::fit(canvas);
    canvas.keep_still();
    table::draw_floor(canvas);
    table::draw_table(&layout, canvas);
    stands::draw(game, view, &layout, canvas);
    if !stands::has_scoreboard(&layout) {
        draw_numerals(game, &layout, canvas);
    }
    table::draw_net(&layout, canvas);
    for seat in Seat::all(2) {
        actors::draw_player(game, seat, &layout, canvas);
        actors::draw_paddle(game, seat, view, &layout, canvas);
        if let Some(Some(pilot)) = autopilots.get(seat.index()).filter(|_| view.overlay) {
            let aim = layout.pixel(Vec2::new(face_of(seat), pilot.target));
            canvas.label(aim, "aim", BALL, Some(theme::PANEL));
        }
    }
    draw_play(game, view, &layout, canvas);
    if game.terms.has_fog {
        table::draw_fog(&layout, canvas);
    }
    if view.has_signs() {
        draw_tags(game, view, &layout, canvas);
        banner(game).inspect(|banner| banner.draw(canvas));
    }
    hud::fill(game, view)
}

/// The score on the table itself, for a canvas with no room for a scoreboard.
fn draw_numerals(game: &Paddles, layout: &Layout, canvas: &mut Canvas) {
    let size = (layout.unit() * 4.0).round().max(1.0) as i32;
    for seat in Seat::all(2) {
        let points = game.paddle(seat).points.to_string();
        // Without colour, numerals would be either too faint to read or solid enough to hide the
        // ball, so the score is plain text on the far side's line.
        if canvas.palette().is_monochrome() {
            let place = layout.middle_of_half(seat).with_y(layout.table().0.y - 1);
            canvas.tag(place, &format!(" {points} "), RUBBER[seat.index()]);
        } else {
            canvas.lettering(layout.middle_of_half(seat), &points, size, art::NUMERAL);
        }
    }
}

fn draw_play(game: &Paddles, view: &View, layout: &Layout, canvas: &mut Canvas) {
    match game.stage {
        Stage::Serve { .. } => actors::draw_ball(game.ball.place, BALL, layout, canvas),
        Stage::Rally => {
            actors::draw_shadow(game, layout, canvas);
            actors::draw_trail(game, view, layout, canvas);
            actors::draw_ball(game.ball.place, BALL, layout, canvas);
        }
        Stage::Point { winner, at } => {
            actors::draw_ball(game.ball.place, art::LOST_BALL, layout, canvas);
            if !view.reduced_motion {
                let centre = layout.middle_of_half(winner).as_vec2();
                canvas.burst(&art::CONFETTI[winner.index()], centre, game.now - at, at.0 as i32);
            }
        }
        Stage::Over { .. } => {}
    }
}

/// Who is who during the countdown, and then the mark of where to go.
fn draw_tags(game: &Paddles, view: &View, layout: &Layout, canvas: &mut Canvas) {
    for seat in Seat::all(2) {
        let is_own = view.is_player_in(seat) && !game.shares_keyboard;
        if game.is_counting_down() {
            let place = Vec2::new(face_of(seat) + TAG_GAP * inward(seat), game.paddle(seat).y);
            if is_own {
                canvas.tag_player(layout.pixel(place), RUBBER[seat.index()]);
            } else if game.shares_keyboard {
                canvas.tag(
                    layout.pixel(place),
                    ["letters", "arrows"][seat.index()],
                    RUBBER[seat.index()],
                );
            }
        }
        let is_helped = is_own || (view.is_player() && game.shares_keyboard);
        if let Some(place) = game.mark(seat).filter(|_| is_helped) {
            draw_mark(layout.point(place), seat, canvas);
            if game.asked_of(seat).is_some() {
                let beside = place + Vec2::X * TAG_GAP * inward(seat);
                canvas.tag(pixel_at(layout.point(beside)), "HERE", ACCENT);
            }
        }
    }
}

/// An arrow at a seat's end: a character, until the art is larger than that.
fn draw_mark(place: Vec2, seat: Seat, canvas: &mut Canvas) {
    if canvas.scale() > canvas.cell_size().x {
        let along = Vec2::X * inward(seat);
        let (tip, base, half) = (place - along, place + 1.5 * along, Vec2::Y * 1.5);
        canvas.polygon(&[tip, base - half, base + half], ACCENT);
    } else {
        let arrow = ["◄", "►"][seat.index()];
        canvas.label(pixel_at(place), arrow, theme::SHADOW, Some(ACCENT));
    }
}

fn banner(game: &Paddles) -> Option<Banner> {
    match game.stage {
        _ if game.is_counting_down() => Some(Banner::countdown(COUNTDOWN - game.now)),
        Stage::Point { winner, .. } if game.has_won(winner) => {
            Some(Banner::cheer("GAME!", RUBBER[winner.index()]))
        }
        _ => Banner::go(game.now - COUNTDOWN),
    }
}

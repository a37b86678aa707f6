//! How Paddles looks. The table stretches to fill any window, since all of it must be in view.

use glam::{IVec2, Vec2};
use tuicade_engine::draw::{Ansi, Banner, Burst, Canvas, Role, theme};
use tuicade_engine::{COUNTDOWN, Difficulty, Seat, Ticks, View};

use super::ai::Pilot;
use super::rules::{Motion, Paddles, Stage, TABLE, face_of, opponent};

pub const ACCENT: Role = Role::figure(85, Ansi::BrightGreen, '#');
const FLOOR: Role = Role::ground(234, Ansi::Black, ' ');
const HALVES: [Role; 2] = [Role::ground(23, Ansi::Blue, ' '), Role::ground(24, Ansi::Blue, ' ')];
const NUMERALS: [Role; 2] =
    [Role::ground(30, Ansi::Black, '.'), Role::ground(31, Ansi::Black, '.')];
const SIDE_LINE: Role = Role::ground(252, Ansi::Grey, '=');
const CENTRE_LINE: [Role; 2] =
    [Role::ground(29, Ansi::Blue, ' '), Role::ground(25, Ansi::Blue, ' ')];
const NET: Role = Role::ground(250, Ansi::Grey, '|');
const SHADE: Role = Role::ground(235, Ansi::Black, ' ');
pub const RUBBER: [Role; 2] =
    [Role::figure(203, Ansi::BrightRed, '#'), Role::figure(220, Ansi::BrightYellow, '#')];
const WOOD: [Role; 2] = [Role::figure(124, Ansi::Red, '#'), Role::figure(172, Ansi::Yellow, '#')];
const BALL: Role = Role::figure(231, Ansi::White, 'O');
const LOST_BALL: Role = Role::figure(196, Ansi::BrightRed, 'X');
const LEADING_END: Role = Role::figure(224, Ansi::White, '+');
const TRAIL: [Role; 3] = [
    Role::ground(152, Ansi::Cyan, 'o'),
    Role::ground(73, Ansi::Cyan, 'o'),
    Role::ground(67, Ansi::Cyan, ' '),
];
/// For a rally long enough to wear the paddles.
const HOT_TRAIL: [Role; 3] = [
    Role::ground(227, Ansi::Yellow, '*'),
    Role::ground(208, Ansi::Red, '*'),
    Role::ground(160, Ansi::Red, '*'),
];

const SPARKS: Burst =
    Burst { count: 10, reach: 7.0, fall: 0.0, life: Ticks::millis(300), fade: &TRAIL };
const CONFETTI: Burst = Burst {
    count: 40,
    reach: 18.0,
    fall: 8.0,
    life: Ticks::secs(1),
    fade: &[ACCENT, ACCENT, TRAIL[1]],
};
const FLASH: Ticks = Ticks::millis(100);
/// Between one dot of the ball's trail and the next.
const TRAIL_GAP: Ticks = Ticks(2);
const MARGIN: IVec2 = IVec2::new(2, 2);
const NUMERAL_SCALE: i32 = 4;
/// From a paddle to the middle of its name, and to the mark of where the ball will come.
const NAME_GAP: i32 = 7;
const MARK_GAP: f32 = 1.0;

/// Where the table is on the canvas.
#[derive(Clone, Copy)]
struct Table {
    size: IVec2,
}

impl Table {
    fn pixel(self, place: Vec2) -> IVec2 {
        MARGIN + (place / TABLE * self.size.as_vec2()).round().as_ivec2()
    }

    fn middle_of(self, seat: Seat) -> IVec2 {
        self.pixel(TABLE * Vec2::new(0.5 - 0.25 * inward(seat) as f32, 0.5))
    }
}

/// The way from a seat's end to the net.
fn inward(seat: Seat) -> i32 {
    if seat == Seat::FIRST { 1 } else { -1 }
}

pub fn draw(game: &Paddles, view: &View, autopilots: &[Option<Pilot>], canvas: &mut Canvas) {
    let table = Table { size: (canvas.size() - 2 * MARGIN).max(IVec2::ZERO) };
    draw_table(game, table, canvas);
    match game.stage {
        Stage::Serve { .. } => draw_ball(game, BALL, table, canvas),
        Stage::Rally => draw_flight(game, view, table, canvas),
        Stage::Point { winner, at } => {
            draw_ball(game, LOST_BALL, table, canvas);
            if !view.reduced_motion {
                let numeral = table.middle_of(winner).as_vec2();
                canvas.burst(&CONFETTI, numeral, game.now - at, at.0 as i32);
            }
        }
        Stage::Over { .. } => {}
    }
    for seat in Seat::all(2) {
        draw_paddle(game, seat, view, table, canvas);
        if let Some(Some(pilot)) = autopilots.get(seat.index()).filter(|_| view.overlay) {
            let aim = table.pixel(Vec2::new(face_of(seat), pilot.target));
            canvas.label(aim, "aim", BALL, Some(SHADE));
        }
    }
    if view.has_signs() {
        draw_signs(game, view, table, canvas);
    }
}

fn draw_table(game: &Paddles, table: Table, canvas: &mut Canvas) {
    let (size, middle) = (table.size, table.pixel(TABLE / 2.0));
    canvas.clear(FLOOR);
    let edges = [MARGIN.x, middle.x, MARGIN.x + size.x];
    for seat in Seat::all(2) {
        let half = seat.index();
        let (left, width) = (edges[half], edges[half + 1] - edges[half]);
        canvas.rect(MARGIN.with_x(left), size.with_x(width), HALVES[half]);
        canvas.rect(middle.with_x(left), IVec2::new(width, 1), CENTRE_LINE[half]);
        let points = game.paddle(seat).points.to_string();
        canvas.lettering(table.middle_of(seat), &points, NUMERAL_SCALE, NUMERALS[half]);
    }
    for y in [MARGIN.y - 1, MARGIN.y + size.y] {
        canvas.rect(MARGIN.with_y(y), size.with_y(1), SIDE_LINE);
    }
    canvas.rect(middle.with_y(MARGIN.y), size.with_x(1), SHADE);
    for y in (0..canvas.size().y).step_by(4) {
        canvas.rect(IVec2::new(middle.x - 1, y), IVec2::new(1, 3), NET);
    }
}

fn draw_ball(game: &Paddles, role: Role, table: Table, canvas: &mut Canvas) {
    canvas.rect(table.pixel(game.ball.place) - 1, IVec2::splat(2), role);
}

/// The trail and the sparks are worked out by flying the ball backwards, so nothing is stored.
fn draw_flight(game: &Paddles, view: &View, table: Table, canvas: &mut Canvas) {
    let (flown, receiver) = (game.now - game.struck, game.ball.receiver());
    let earlier = |by: Ticks| table.pixel(game.ball.after(-by.as_secs()).place);
    let trail = if game.is_wearing() { &HOT_TRAIL } else { &TRAIL };
    for (dot, &role) in (1..).zip(trail).filter(|&(dot, _)| TRAIL_GAP * dot <= flown) {
        canvas.rect(earlier(TRAIL_GAP * dot) - 1, IVec2::splat(if dot == 1 { 2 } else { 1 }), role);
    }
    if !view.reduced_motion {
        let sparks = Burst { fade: trail, ..SPARKS };
        canvas.burst(&sparks, earlier(flown).as_vec2(), flown, game.struck.0 as i32);
    }
    let is_helped = view.is_player() && (receiver == view.seat || game.shares_keyboard);
    if game.difficulty == Difficulty::Easy && is_helped {
        let mark = game.ball.arrival() + Vec2::X * MARK_GAP * inward(receiver) as f32;
        let arrow = ["◄", "►"][receiver.index()];
        canvas.label(table.pixel(mark), arrow, theme::SHADOW, Some(ACCENT));
    }
    draw_ball(game, BALL, table, canvas);
}

fn draw_paddle(game: &Paddles, seat: Seat, view: &View, table: Table, canvas: &mut Canvas) {
    let paddle = game.paddle(seat);
    let top = table.pixel(Vec2::new(face_of(seat), paddle.y - game.reach()));
    let length = (2.0 * game.reach() / TABLE.y * table.size.y as f32).round() as i32;
    let face = top.x - inward(seat).max(0);
    let (back, left) = (face - inward(seat), face.min(face - inward(seat)));
    let has_just_hit = game.stage == Stage::Rally
        && opponent(game.ball.receiver()) == seat
        && game.now - game.struck < FLASH;
    let rubber = if has_just_hit && !view.reduced_motion { BALL } else { RUBBER[seat.index()] };
    canvas.rect(top.with_x(back), IVec2::new(1, length), WOOD[seat.index()]);
    canvas.rect(top.with_x(face), IVec2::new(1, length), rubber);
    // The leading end lights up, so that a latched key shows at once and for as long as it holds.
    if paddle.motion != Motion::Still {
        let end = if paddle.motion == Motion::Up { top.y } else { top.y + length - 1 };
        canvas.rect(IVec2::new(left, end), IVec2::new(2, 1), LEADING_END);
    }
}

fn draw_signs(game: &Paddles, view: &View, table: Table, canvas: &mut Canvas) {
    for seat in Seat::all(2).filter(|_| game.is_counting_down()) {
        let paddle = table.pixel(Vec2::new(face_of(seat), game.paddle(seat).y));
        let (beside, rubber) = (paddle + IVec2::X * NAME_GAP * inward(seat), RUBBER[seat.index()]);
        if view.is_player_in(seat) && !game.shares_keyboard {
            canvas.tag_player(beside, rubber);
        } else {
            canvas.label(beside, game.name(seat), rubber, Some(theme::NIGHT));
        }
    }
    let banner = match game.stage {
        _ if game.is_counting_down() => Some(Banner::countdown(COUNTDOWN - game.now)),
        Stage::Point { winner, .. } if game.has_won(winner) => {
            Some(Banner::cheer("GAME!", RUBBER[winner.index()]))
        }
        _ => Banner::go(game.now - COUNTDOWN),
    };
    if let Some(banner) = banner {
        banner.draw(canvas);
    }
}

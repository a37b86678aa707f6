//! How Paddles looks. The table stretches to fill any window, since all of it must be in view.

use glam::{IVec2, Vec2};

use super::ai::Pilot;
use super::rules::{COUNTDOWN, Motion, Paddles, Stage, TABLE, WINNING_POINTS, face_of, opponent};
use crate::draw::{Ansi, Banner, Burst, Canvas, Hud, Role, theme};
use crate::games::{Report, View};
use crate::sim::{Seat, Ticks};

pub const ACCENT: Role = Role::figure(85, Ansi::BrightGreen, '#');
const FLOOR: Role = Role::ground(234, Ansi::Black, ' ');
const HALVES: [Role; 2] = [Role::ground(23, Ansi::Blue, ' '), Role::ground(24, Ansi::Blue, ' ')];
const NUMERALS: [Role; 2] = [Role::ground(30, Ansi::Cyan, ':'), Role::ground(31, Ansi::Cyan, ':')];
const SIDE_LINE: Role = Role::ground(252, Ansi::Grey, '=');
const CENTRE_LINE: [Role; 2] =
    [Role::ground(29, Ansi::Blue, ' '), Role::ground(25, Ansi::Blue, ' ')];
const NET: Role = Role::ground(250, Ansi::Grey, '|');
const SHADE: Role = Role::ground(235, Ansi::Black, ' ');
const RUBBER: [Role; 2] =
    [Role::figure(203, Ansi::BrightRed, '#'), Role::figure(220, Ansi::BrightYellow, '#')];
const WOOD: [Role; 2] = [Role::figure(124, Ansi::Red, '#'), Role::figure(172, Ansi::Yellow, '#')];
const BALL: Role = Role::figure(231, Ansi::White, 'O');
const LEADING_END: Role = Role::figure(224, Ansi::White, '+');
const TRAIL: [Role; 3] = [
    Role::ground(152, Ansi::Grey, '.'),
    Role::ground(73, Ansi::Cyan, '.'),
    Role::ground(67, Ansi::Cyan, ' '),
];

const SPARKS: Burst =
    Burst { count: 10, reach: 7.0, fall: 0.0, life: Ticks::millis(300), fade: &TRAIL };
const CONFETTI: Burst = Burst {
    count: 70,
    reach: 26.0,
    fall: 8.0,
    life: Ticks::millis(1100),
    fade: &[BALL, RUBBER[1], RUBBER[0], WOOD[0]],
};
const FLASH: Ticks = Ticks::millis(100);
/// Between one dot of the ball's trail and the next.
const TRAIL_GAP: Ticks = Ticks(2);
const MARGIN: IVec2 = IVec2::new(2, 2);

/// Where the table is on the canvas.
#[derive(Clone, Copy)]
struct Table {
    size: IVec2,
}

impl Table {
    fn pixel(self, place: Vec2) -> IVec2 {
        MARGIN + (place / TABLE * self.size.as_vec2()).round().as_ivec2()
    }
}

pub fn draw(game: &Paddles, view: &View, autopilots: &[Option<Pilot>], canvas: &mut Canvas) -> Hud {
    let table = Table { size: (canvas.size() - 2 * MARGIN).max(IVec2::ZERO) };
    draw_table(game, table, canvas);
    draw_ball(game, view, table, canvas);
    Seat::all(2).for_each(|seat| draw_paddle(game, seat, view, table, canvas));
    for (seat, pilot) in Seat::all(2).zip(autopilots).filter(|_| view.overlay) {
        if let Some(pilot) = pilot {
            canvas.label(
                table.pixel(Vec2::new(face_of(seat), pilot.target)),
                "aim",
                BALL,
                Some(SHADE),
            );
        }
    }
    if let Some(banner) = banner(game).filter(|_| view.has_signs()) {
        banner.draw(canvas);
    }
    hud(game, view.seat)
}

fn draw_table(game: &Paddles, table: Table, canvas: &mut Canvas) {
    let (size, middle) = (table.size, table.pixel(TABLE / 2.0));
    canvas.clear(FLOOR);
    for (half, (left, right)) in
        [(MARGIN.x, middle.x), (middle.x, MARGIN.x + size.x)].into_iter().enumerate()
    {
        canvas.rect(MARGIN.with_x(left), size.with_x(right - left), HALVES[half]);
        canvas.rect(middle.with_x(left), IVec2::new(right - left, 1), CENTRE_LINE[half]);
        let points = game.sides[half].points.to_string();
        canvas.lettering(middle.with_x(i32::midpoint(left, right)), &points, 4, NUMERALS[half]);
    }
    for y in [MARGIN.y - 1, MARGIN.y + size.y] {
        canvas.rect(MARGIN.with_y(y), size.with_y(1), SIDE_LINE);
    }
    canvas.rect(middle.with_y(MARGIN.y), size.with_x(1), SHADE);
    for y in (0..canvas.size().y).step_by(4) {
        canvas.rect(IVec2::new(middle.x - 1, y), IVec2::new(1, 3), NET);
    }
}

fn draw_ball(game: &Paddles, view: &View, table: Table, canvas: &mut Canvas) {
    let ball = table.pixel(game.ball.place);
    if let Stage::Point { at, .. } = game.stage {
        let burst = if view.reduced_motion { &SPARKS } else { &CONFETTI };
        return canvas.burst(burst, ball.as_vec2(), game.now - at, at.0 as i32);
    }
    if let Stage::Over { .. } = game.stage {
        return;
    }
    if game.stage == Stage::Countdown {
        // The ball waits on the net, which is nearly as white.
        canvas.rect(ball - 2, IVec2::splat(4), SHADE);
    }
    let struck = game.sides.iter().filter_map(|paddle| paddle.last_hit).max().unwrap_or_default();
    for (dot, &role) in (1..).zip(&TRAIL).filter(|&(dot, _)| TRAIL_GAP * dot <= game.now - struck) {
        let earlier = game.ball.after(-(TRAIL_GAP * dot).as_secs());
        let size = IVec2::splat(if dot == 1 { 2 } else { 1 });
        canvas.rect(table.pixel(earlier.place) - 1, size, role);
    }
    if game.rally > 0 && !view.reduced_motion {
        let hit = game.ball.after(-(game.now - struck).as_secs()).place;
        canvas.burst(&SPARKS, table.pixel(hit).as_vec2(), game.now - struck, struck.0 as i32);
    }
    canvas.rect(ball - 1, IVec2::splat(2), BALL);
}

fn draw_paddle(game: &Paddles, seat: Seat, view: &View, table: Table, canvas: &mut Canvas) {
    let paddle = game.paddle(seat);
    let top = table.pixel(Vec2::new(face_of(seat), paddle.y - game.reach()));
    let length = (2.0 * game.reach() / TABLE.y * table.size.y as f32).round() as i32;
    let (face, back) =
        if seat == Seat::FIRST { (top.x - 1, top.x - 2) } else { (top.x, top.x + 1) };
    let just_hit = paddle.last_hit.is_some_and(|at| game.now - at < FLASH) && !view.reduced_motion;
    let shadow = IVec2::new(face.min(back) + 1, top.y + 1);
    let room = MARGIN.y + table.size.y - shadow.y;
    canvas.rect(shadow, IVec2::new(2, length.min(room)), SHADE);
    canvas.rect(top.with_x(back), IVec2::new(1, length), WOOD[seat.index()]);
    canvas.rect(
        top.with_x(face),
        IVec2::new(1, length),
        if just_hit { BALL } else { RUBBER[seat.index()] },
    );
    // The leading end lights up, so that a latched key shows at once and for as long as it holds.
    if paddle.motion != Motion::Still {
        let end = if paddle.motion == Motion::Up { top.y } else { top.y + length - 1 };
        canvas.rect(IVec2::new(face.min(back), end), IVec2::new(2, 1), LEADING_END);
    }
    if game.stage == Stage::Countdown && seat == view.seat && view.is_player() {
        let beside = if seat == Seat::FIRST { 5 } else { -5 };
        canvas.tag_player(top + IVec2::new(beside, length / 2), RUBBER[seat.index()]);
    }
}

fn banner(game: &Paddles) -> Option<Banner> {
    match game.stage {
        Stage::Countdown => Some(Banner::countdown(COUNTDOWN - game.now)),
        Stage::Rally => Banner::go(game.now - COUNTDOWN),
        Stage::Point { winner, .. } if game.has_won(winner) => {
            Some(Banner::cheer("GAME!", RUBBER[winner.index()]))
        }
        Stage::Point { .. } | Stage::Over { .. } => None,
    }
}

fn hud(game: &Paddles, seat: Seat) -> Hud {
    let mut hud = Hud::default();
    hud.score(game.score(seat));
    for (label, side) in [("LEFT", 0), ("RIGHT", 1)] {
        hud.pips(
            label,
            '●',
            game.sides[side].points as usize,
            WINNING_POINTS as usize,
            RUBBER[side],
        );
    }
    hud.stat("RALLY", game.rally.to_string(), theme::TEXT);
    if let Stage::Point { winner, .. } = game.stage {
        let news = match game.paddle(winner).points {
            WINNING_POINTS => "wins the game!",
            points if points + 1 == WINNING_POINTS => "has game point",
            _ => "takes the point",
        };
        hud.say(format!("{} {news}", game.names[winner.index()]), RUBBER[winner.index()]);
    }
    hud
}

pub fn report(game: &Paddles, seat: Seat) -> Report {
    let winner = if game.has_won(seat) { seat } else { opponent(seat) };
    let (name, conceded) = (&game.names[winner.index()], game.paddle(opponent(winner)).points);
    let row = |seat: Seat| {
        let figures = [game.paddle(seat).points, game.paddle(seat).returns, game.score(seat)];
        [game.names[seat.index()].clone()]
            .into_iter()
            .chain(figures.map(|n| n.to_string()))
            .collect()
    };
    let heading = ["", "Points", "Returns", "Score"].map(String::from).to_vec();
    Report {
        verdict: format!(
            "{name} wins {WINNING_POINTS}-{conceded}. The longest rally was {}.",
            game.longest_rally
        ),
        table: vec![heading, row(Seat(0)), row(Seat(1))],
        own_row: Some(1 + seat.index()),
    }
}

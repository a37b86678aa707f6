//! The two cameras, and how each reads the arrow keys.

use tuicade_engine::{Button, Direction, Input, Ticks};

use super::rules::earth::Way;
use super::rules::player::{MEMORY, Player};

/// Where there is a side tunnel, the same turn again is ignored for only this long.
const DOUBLE_TURN: Ticks = Ticks::millis(300);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Camera {
    /// Behind the animal. Up goes on, Left and Right turn, and Down turns back.
    Tunnel,
    /// Over its stratum. Each arrow goes that way on the screen.
    Above,
}

impl Camera {
    /// Each one's name and a line on it, with the default first.
    pub const ALL: [(&str, &str); 2] = [
        ("tunnel", "Behind the animal: ← and → turn, ↓ turns back"),
        ("above", "Over the earth: each arrow goes that way"),
    ];

    pub fn named(name: &str) -> Self {
        if name == "above" { Self::Above } else { Self::Tunnel }
    }

    /// The key that sends an animal `way`.
    pub fn key_for(self, way: Way, facing: Direction) -> Button {
        match (self, way) {
            (Self::Tunnel, Way::Flat(toward)) => {
                Direction::Up.turned(facing.quarters_to(toward)).into()
            }
            _ => way.button(),
        }
    }

    /// Turns a key into what the rules take, which is always as seen from above.
    pub fn interpret(self, player: &Player, input: Input) -> Input {
        let (Self::Tunnel, Some(arrow)) = (self, input.direction()) else { return input };
        let (facing, quarters) = (player.animal.body.facing, Direction::Up.quarters_to(arrow));
        match input {
            Input::Press(_) if quarters != 0 && !has_just_turned(player, quarters) => {
                Input::Press(facing.turned(quarters).into())
            }
            Input::Press(_) if quarters == 0 => Input::Press(facing.into()),
            Input::Repeat(_) if quarters == 0 => Input::Repeat(facing.into()),
            // A held key must not spin the animal round.
            _ => Input::Idle,
        }
    }
}

/// Whether a turn is one that the animal has already made: it was pressed late for a bend that
/// the animal took by itself, or it is a held key's first repeat, which looks like a press.
fn has_just_turned(player: &Player, quarters: i32) -> bool {
    let body = player.animal.body;
    let way = Way::Flat(body.facing.turned(quarters));
    let is_side_tunnel = quarters != 2 && player.chart.plot(body.next_stop()).opens(way);
    let span = if is_side_tunnel { DOUBLE_TURN } else { MEMORY };
    let mut earlier = (0..=span.0).map(|ago| player.moment(Ticks(ago)).own.facing);
    earlier.find(|&facing| facing != body.facing).is_some_and(|f| f.turned(quarters) == body.facing)
}

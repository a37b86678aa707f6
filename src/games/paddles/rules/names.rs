//! What the two players are called.

use tuicade_engine::{Occupant, Seat, Setup};

use super::Paddles;
use super::terms::difficulty_of;

/// The computer's, by difficulty.
const OPPONENTS: [&str; 3] = ["Dawdle", "Spinner", "Lightning"];

/// People who met in a lobby have names, and a keyboard each.
pub fn shares_keyboard(setup: &Setup) -> bool {
    setup.people().filter(|&seat| setup.seat(seat).name.is_none()).count() > 1
}

pub fn name_of(setup: &Setup, seat: Seat) -> Option<String> {
    let seat = setup.seat(seat);
    let is_computer = seat.occupant == Occupant::Computer;
    seat.name.clone().or_else(|| is_computer.then(|| difficulty_of(setup).pick(OPPONENTS).into()))
}

impl Paddles {
    pub fn has_name(&self, seat: Seat) -> bool {
        self.names[seat.index()].is_some()
    }

    /// A person with no name goes by the colour of their shirt.
    pub fn name(&self, seat: Seat) -> &str {
        self.names[seat.index()].as_deref().unwrap_or(["Red", "Gold"][seat.index()])
    }

    /// "You win" or "Red wins", where `you` is the reader's seat.
    pub fn subject_and_verb(&self, subject: Seat, you: Option<Seat>, verb: &str) -> String {
        if you == Some(subject) {
            format!("You {verb}")
        } else {
            format!("{} {verb}s", self.name(subject))
        }
    }
}

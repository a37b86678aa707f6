//! Who takes part in a race, and what they are called.

use tuicade_engine::text::symbols;
use tuicade_engine::{Mode, Occupant, Rival, Seat, Setup};

use super::choices::{models, steering};
use super::{Boat, Helm, Supplies, Terms};
use crate::games::race::map::Course;

/// The most letters of a name that are shown.
const NAME_LETTERS: usize = 10;

/// The boats at the dock.
pub fn launch(course: &Course, terms: &Terms, setup: &Setup) -> Vec<Boat> {
    let models = models(setup);
    let boat = |seat: Seat| {
        let helm = Helm::new(steering(setup, seat), course.route.direction(0.0));
        let lane = (seat.index() + 1 + (terms.seed % Seat::MOST as u64) as usize) % Seat::MOST;
        let supplies = Supplies::new(course, terms.floats);
        Boat::new(seat, models[seat.index()], helm, course.berth(lane), supplies)
    };
    let first = setup.first_person();
    let takes_part = |&seat: &Seat| match terms.mode {
        Mode::Lesson => seat == first,
        Mode::Trial => seat == first || setup.seat(seat).occupant == Occupant::Person,
        _ => true,
    };
    Seat::all(Seat::MOST).filter(takes_part).map(boat).collect()
}

/// Who drives for the computer in a seat, in a cup.
pub fn cup_rival(setup: &Setup, seat: Seat) -> Option<&'static Rival> {
    setup.cup?.rivals.get(seat.index()).filter(|_| setup.seat(seat).occupant == Occupant::Computer)
}

pub fn name(setup: &Setup, seat: Seat) -> Option<String> {
    let rival = cup_rival(setup, seat).map(|rival| rival.name);
    let name = setup.seat(seat).name.as_deref().or(rival)?;
    Some(symbols(name).take(NAME_LETTERS).collect())
}

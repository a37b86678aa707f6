//! Nothing that a seat sees, hears or chooses may depend on what it cannot perceive.
//!
//! Each test takes moments from real matches, makes a twin whose secrets differ, and plays both on.

use tuicade_engine::testing::{Picture, Play, STANDARD, own_map};
use tuicade_engine::{Event, Game, Seats, Setup, Ticks, View};

use super::{
    EAST, HOME, SOUTH, between_people, from_home, pilots, plain_soil, setup, spectator, view_of,
};
use crate::games::burrow::ai::Pilot;
use crate::games::burrow::observation::Observation;
use crate::games::burrow::rules::earth::{Bomb, Ground, STRATA, Spot};
use crate::games::burrow::rules::{Burrow, Kind};

const TWIN_TICKS: u32 = 40;
/// Further than an animal and its light get in that time, in plots.
const OUT_OF_SIGHT: i32 = 10;

/// Moments when the animals are well apart and nothing is about to give the mouse away.
fn moments() -> Vec<(Burrow, [Option<Pilot>; 2])> {
    let mut moments = Vec::new();
    for setup in (0..3).map(between_people) {
        // The largest earth, which has room to hide out of earshot.
        let setup = Setup { map: Some(own_map("")), ..setup };
        let (mut game, mut pilots) = (Burrow::start(&setup).unwrap(), pilots(&setup));
        while game.common.ending.is_none() && game.common.now < Ticks::secs(150) {
            (0..400).for_each(|_| drop(game.fly(&mut pilots)));
            let gap = (game.body(Kind::Mouse).at - game.body(Kind::Hunter).at).abs().max_element();
            if gap > OUT_OF_SIGHT && game.common.ending.is_none() {
                moments.push((game.clone(), pilots.clone()));
            }
        }
    }
    assert!(moments.len() >= 10);
    moments
}

/// Every way that a player can look.
fn views(kind: Kind) -> [View; 3] {
    let inside = view_of(kind, "tunnel");
    [view_of(kind, "above"), View { looks_back: true, ..inside.clone() }, inside]
}

/// Moves an animal to `spot`, still, with other bombs and no memory.
fn hide(game: &mut Burrow, kind: Kind, spot: Spot) {
    game.put(kind, spot);
    game.animal(kind).bombs = spot.z as usize;
}

/// Riddles the earth with mined tunnels, but for the part around `spared`.
fn riddle(game: &mut Burrow, by: Kind, spared: Spot) {
    for spot in
        (0..game.earth.plot_count()).step_by(7).map(|i| game.earth.spot(i)).collect::<Vec<_>>()
    {
        let is_soft = |way: Spot| game.earth.ground(spot + way) != Ground::Rock;
        let is_far = (spot - spared).abs().max_element() > OUT_OF_SIGHT;
        if is_far && [Spot::ZERO, Spot::X, Spot::X + Spot::Y].into_iter().all(is_soft) {
            game.tunnel(spot, &[EAST, SOUTH], by.bore());
            game.earth.change(spot, |plot| plot.bomb = Some(Bomb::Armed { by }));
        }
    }
}

/// Open ground in a stratum, as far as can be from `spot`.
fn far_from(game: &Burrow, spot: Spot, stratum: i32) -> Spot {
    let spots = (0..game.earth.plot_count()).map(|index| game.earth.spot(index));
    let soil = spots.filter(|&s| s.z == stratum && game.earth.ground(s) == Ground::Soil);
    soil.max_by_key(|&far| far.distance_squared(spot)).unwrap()
}

#[test]
fn a_seats_frames_sounds_observations_and_autopilot_ignore_what_it_cannot_perceive() {
    for (game, pilots) in moments() {
        for kind in Kind::BOTH {
            let (seat, other, at) = (kind.seat(), kind.other(), game.body(kind).at);
            let mut twins = [0, STRATA - 1].map(|stratum| {
                let (mut twin, mut pilots) = (game.clone(), pilots.clone());
                hide(&mut twin, other, far_from(&game, at, stratum));
                pilots[other as usize] = None;
                (twin, pilots)
            });
            riddle(&mut twins[1].0, other, at);
            for tick in 0..TWIN_TICKS {
                let [one, two] = twins.each_mut().map(|(twin, pilots)| {
                    let mut events = twin.fly(pilots);
                    events.retain(|event| event.audience.contains(seat));
                    let frames = (tick % 13 == 0).then(|| {
                        (
                            views(kind).map(|view| twin.frame(&view, pilots)),
                            Observation::of(twin, kind),
                        )
                    });
                    (frames, events, twin.soundscape(seat), twin.status(seat), pilots.clone())
                });
                assert!(one == two, "the {kind:?} can tell at {:?}", game.common.now);
            }
        }
    }
}

#[test]
fn the_same_changes_do_show_when_they_are_close() {
    let (game, mut pilots) = moments().swap_remove(0);
    pilots[Kind::Hunter as usize] = None;
    let at = game.body(Kind::Mouse).at;
    let [far, near] = [far_from(&game, at, 0), at + 2 * Spot::X].map(|spot| {
        let (mut twin, mut pilots) = (game.clone(), pilots.clone());
        hide(&mut twin, Kind::Hunter, spot);
        (0..TWIN_TICKS).for_each(|_| drop(twin.fly(&mut pilots)));
        (views(Kind::Mouse).map(|view| twin.frame(&view, &pilots).0), pilots)
    });
    assert!(far.0.iter().zip(&near.0).all(|(far, near)| far != near) && far.1 != near.1);
}

#[test]
fn a_spectator_of_two_people_learns_nothing_of_either_side_even_with_the_overlay() {
    for (mut game, mut pilots) in moments() {
        let mut twin = game.clone();
        for kind in Kind::BOTH {
            let spot = far_from(&game, game.body(kind).at, kind as i32);
            hide(&mut twin, kind, spot);
            riddle(&mut twin, kind, spot);
        }
        let public = |events: Vec<Event>| {
            events.into_iter().filter(|event| event.audience == Seats::EVERYONE).collect::<Vec<_>>()
        };
        assert_eq!(public(game.fly(&mut pilots)), public(twin.fly(&mut [None, None])));
        for (kind, camera) in
            [(Kind::Mouse, "tunnel"), (Kind::Hunter, "tunnel"), (Kind::Hunter, "above")]
        {
            let view = View { camera, ..spectator(kind) };
            assert!(game.frame(&view, &pilots) == twin.frame(&view, &[None, None]));
        }
    }
}

#[test]
fn a_spectator_of_one_person_sees_that_persons_picture_and_never_the_computers() {
    for person in Kind::BOTH {
        let mut setup = setup(0);
        setup.seat_people(&[person.seat()]);
        let (mut game, mut pilots) = (Burrow::start(&setup).unwrap(), pilots(&setup));
        (0..600).for_each(|_| drop(game.fly(&mut pilots)));
        for (own, followed) in views(person).iter().flat_map(|view| Kind::BOTH.map(|it| (view, it)))
        {
            let view =
                View { camera: own.camera, looks_back: own.looks_back, ..spectator(followed) };
            let seen = Picture::with_pilots(&game, &view, &pilots, STANDARD);
            assert!(seen.pixels().eq(Picture::of(&game, own, STANDARD).pixels()), "{view:?}");
        }
    }
}

#[test]
fn a_look_down_a_tunnel_shows_no_bomb_or_animal_beyond_what_shows_from_above() {
    let mut game = plain_soil();
    game.tunnel(HOME, &[EAST; 12], Ground::Tunnel);
    let mut twin = game.clone();
    let armed = Some(Bomb::Armed { by: Kind::Hunter });
    twin.earth.change(from_home(2, 0), |plot| plot.bomb = armed);
    twin.earth.change(from_home(7, 0), |plot| plot.bomb = Some(Bomb::Loose));
    twin.put(Kind::Hunter, from_home(7, 0));
    let [plain, mined] = [game, twin].map(|mut game| {
        game.wait(Ticks::secs(1));
        views(Kind::Mouse).map(|view| game.frame(&view, &[]))
    });
    assert!(plain == mined);
}

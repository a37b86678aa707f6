//! Burrow, played late and with nothing but presses.

use tuicade_engine::testing::late_player::{self, LATE};
use tuicade_engine::testing::seeds;
use tuicade_engine::{Difficulty, Outcome, Phase, Seat, Setup};

use crate::games::burrow::late_player::Tapper;
use crate::games::burrow::{Burrow, INFO};

#[test]
fn a_late_player_wins_most_matches_on_easy_on_either_side() {
    let seeds = seeds(9).end;
    for seat in Seat::all(2) {
        let wins = |&seed: &u64| {
            let mut setup = Setup { seed, difficulty: Difficulty::Easy, ..Setup::new(&INFO) };
            setup.seat_people(&[seat]);
            let mut player = Tapper::new(&setup, seat);
            let game =
                late_player::play::<Burrow>(&crate::games::burrow::ENTRY, setup, LATE, &mut player);
            game.status(seat).phase == Phase::Over(Outcome::Won)
        };
        let won = (0..seeds).filter(wins).count() as u64;
        println!("the {} won {won} of {seeds}", INFO.seats[seat.index()]);
        assert!(2 * won > seeds);
    }
}

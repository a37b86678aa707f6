//! Who is in a cup, how each round went, and so who leads.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use tuicade_engine::{
    Cup, Difficulty, GameInfo, MapChoice, MapFile, Medal, Mode, Results, Seat, Setup,
};

use crate::app::widgets::ordinal;

/// For each place in a round, from the first.
pub const POINTS: [u32; Seat::MOST] = [10, 6, 3, 1];
const TROPHIES: [Medal; 3] = [Medal::Gold, Medal::Silver, Medal::Bronze];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CupState {
    pub title: String,
    pub difficulty: String,
    /// The title of each round's map, played or not.
    pub maps: Vec<String>,
    /// By seat.
    pub entrants: Vec<Entrant>,
    /// The first round's. Each later round has the next.
    seed: u64,
    /// For each round that has been played, how each seat did.
    rounds: Vec<Vec<Option<Finish>>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub name: String,
    /// A rival's character. A person has none.
    pub about: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finish {
    /// From 1.
    pub place: u8,
    pub points: u32,
}

/// Where one seat stands in the cup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank {
    pub seat: Seat,
    /// From 1.
    pub place: u8,
    pub points: u32,
}

impl Rank {
    /// What this place is worth at the end. Nobody wins a trophy without finishing a round.
    pub fn trophy(self) -> Option<Medal> {
        TROPHIES.get(usize::from(self.place) - 1).copied().filter(|_| self.points > 0)
    }
}

fn map_of(info: &GameInfo, cup: &Cup, round: usize) -> Option<&'static MapFile> {
    info.map(cup.maps.get(round)?)
}

impl CupState {
    /// A cup that has not begun, with the people, difficulty and seed of `setup`.
    pub fn new(info: &GameInfo, cup: &Cup, setup: &Setup) -> Self {
        let mut state = Self {
            title: String::new(),
            difficulty: setup.difficulty.to_string(),
            maps: Vec::new(),
            entrants: Vec::new(),
            seed: setup.seed,
            rounds: Vec::new(),
        };
        state.update(info, cup, setup);
        state
    }

    /// Takes up the cup as this release has it, and the people as `setup` names them. The rounds
    /// that have been played stand.
    pub fn update(&mut self, info: &GameInfo, cup: &Cup, setup: &Setup) {
        cup.title.clone_into(&mut self.title);
        self.difficulty = self.played_on().to_string();
        self.maps.resize(self.played(), String::new());
        let to_come = (self.played()..).map_while(|round| map_of(info, cup, round));
        self.maps.extend(to_come.map(MapFile::title));
        let entrant = |seat: Seat| match cup.rivals.get(seat.index()) {
            Some(rival) if setup.people().all(|person| person != seat) => {
                Entrant { name: rival.name.into(), about: Some(rival.about.into()) }
            }
            _ => {
                Entrant { name: setup.seat(seat).name.clone().unwrap_or("You".into()), about: None }
            }
        };
        self.entrants = Seat::all(setup.seats.len()).map(entrant).collect();
    }

    /// A difficulty that this release does not know counts as the usual one.
    fn played_on(&self) -> Difficulty {
        self.difficulty.parse().unwrap_or_default()
    }

    pub fn played(&self) -> usize {
        self.rounds.len()
    }

    pub fn is_over(&self) -> bool {
        self.played() >= self.maps.len()
    }

    /// Whether the two are the same go at a cup, however far each has got.
    pub fn is(&self, other: &Self) -> bool {
        self.seed == other.seed
    }

    /// Which round a match is, counted from 0, if it is one of this cup's.
    pub fn round_of(&self, setup: &Setup) -> Option<usize> {
        usize::try_from(setup.seed.wrapping_sub(self.seed)).ok().filter(|&it| it < self.maps.len())
    }

    /// The next round, for the people of `setup` with their choices.
    pub fn next_round(&self, info: &GameInfo, cup: &'static Cup, mut setup: Setup) -> Setup {
        (setup.mode, setup.cup) = (Mode::Cup, Some(cup));
        setup.map = map_of(info, cup, self.played()).map(MapChoice::BuiltIn);
        setup.seed = self.seed.wrapping_add(self.played() as u64);
        setup.difficulty = self.played_on();
        setup
    }

    /// Gives the next round's points. Those for whom it does not `count` are passed over.
    pub fn score(&mut self, results: &Results, counts: impl Fn(Seat) -> bool) {
        let finishers = results.standings.iter().filter(|it| it.place.is_some() && counts(it.seat));
        let mut round = vec![None; Seat::MOST];
        for standing in finishers.clone() {
            // Those who tie share the better place.
            let ahead = finishers.clone().filter(|other| other.place < standing.place).count();
            round[standing.seat.index()] =
                Some(Finish { place: ahead as u8 + 1, points: POINTS[ahead] });
        }
        self.rounds.push(round);
    }

    /// How a seat did in each round so far: `None` where it did not finish.
    pub fn finishes(&self, seat: Seat) -> impl DoubleEndedIterator<Item = Option<Finish>> {
        self.rounds.iter().map(move |round| *round.get(seat.index())?)
    }

    /// Best first. Equal points go to more wins, and then to whoever was ahead last.
    pub fn standings(&self) -> Vec<Rank> {
        let points =
            |seat| self.finishes(seat).flatten().map(|it| it.points).fold(0, u32::saturating_add);
        let mut seats: Vec<_> = Seat::all(self.entrants.len().min(Seat::MOST)).collect();
        seats.sort_by_cached_key(|&seat| {
            let places = self.finishes(seat).rev().map(|it| it.map_or(u8::MAX, |it| it.place));
            let places: Vec<_> = places.collect();
            let wins: usize = places.iter().map(|&place| usize::from(place == 1)).sum();
            (Reverse((points(seat), wins)), places)
        });
        (1..).zip(seats).map(|(place, seat)| Rank { seat, place, points: points(seat) }).collect()
    }

    pub fn rank(&self, seat: Seat) -> Option<Rank> {
        self.standings().into_iter().find(|rank| rank.seat == seat)
    }

    /// What a seat has won, once the cup is over.
    pub fn trophy(&self, seat: Seat) -> Option<Medal> {
        self.rank(seat).filter(|_| self.is_over())?.trophy()
    }

    pub fn name(&self, seat: Seat) -> &str {
        self.entrants.get(seat.index()).map_or("", |entrant| &entrant.name)
    }

    /// `round 3 of 4`, or `finished`.
    pub fn stage(&self) -> String {
        if self.is_over() {
            "finished".into()
        } else {
            format!("round {} of {}", self.played() + 1, self.maps.len())
        }
    }

    /// The first person's seat.
    pub fn person(&self) -> Seat {
        Seat(self.entrants.iter().position(|it| it.about.is_none()).unwrap_or(0) as u8)
    }

    /// How far a lone player has got: `round 3 of 4, 2nd`.
    pub fn caption(&self) -> String {
        match self.rank(self.person()).filter(|_| self.played() > 0) {
            Some(rank) => format!("{}, {}", self.stage(), ordinal(Some(rank.place))),
            None => self.stage(),
        }
    }
}

#[cfg(test)]
pub(super) mod tests {
    use tuicade::GAMES;
    use tuicade_engine::{Rival, Standing};

    use super::*;

    const RIVAL: Rival = Rival { name: "Rival", about: "Quick" };

    fn cup_on(maps: &[usize]) -> &'static Cup {
        let maps: Vec<_> = maps.iter().map(|&map| GAMES.first().info.maps[map].name()).collect();
        Box::leak(Box::new(Cup {
            name: "tin",
            title: "Tin",
            maps: maps.leak(),
            rivals: &[RIVAL; 4],
        }))
    }

    /// Seats in the order in which they finished. Any others did not.
    fn results(order: &str) -> Results {
        let standing = |(place, digit): (u8, u8)| Standing {
            seat: Seat(digit - b'0'),
            place: Some(place),
            ..Standing::default()
        };
        Results {
            standings: (1..).zip(order.bytes()).map(standing).collect(),
            ..Results::default()
        }
    }

    /// A cup of four rounds, after these.
    pub fn after(rounds: &[&str]) -> CupState {
        let info = GAMES.first().info;
        let setup = Setup { difficulty: Difficulty::Hard, ..Setup::new(info) };
        let mut state = CupState::new(info, cup_on(&[0, 1, 2, 3]), &setup);
        for order in rounds {
            state.score(&results(order), |_| true);
        }
        state
    }

    fn table(state: &CupState) -> Vec<(u8, u32)> {
        state.standings().iter().map(|rank| (rank.seat.0, rank.points)).collect()
    }

    #[test]
    fn equal_points_go_to_more_wins_and_then_to_the_latest_round() {
        assert_eq!(table(&after(&["0123", "1032"])), [(1, 16), (0, 16), (3, 4), (2, 4)]);
        let one_win = after(&["0213", "2310", "2310", "231"]);
        assert_eq!(table(&one_win), [(2, 36), (3, 19), (0, 12), (1, 12)]);
    }

    #[test]
    fn a_seat_that_does_not_count_is_passed_over_and_a_dead_heat_shares_the_better_place() {
        let (mut state, mut results) = (after(&[]), results("0123"));
        results.standings[2].place = Some(2);
        state.score(&results, |seat| seat != Seat::FIRST);
        assert_eq!(table(&state), [(1, 10), (2, 10), (3, 3), (0, 0)]);
    }

    #[test]
    fn third_place_without_a_finish_has_no_trophy() {
        let trophies = after(&["12"; 4]).standings().into_iter().map(Rank::trophy);
        assert!(trophies.eq([Some(Medal::Gold), Some(Medal::Silver), None, None]));
    }

    #[test]
    fn a_stored_cup_goes_on_with_the_maps_that_it_has_now() {
        let info = GAMES.first().info;
        let stored = serde_json::to_string(&after(&["1023", "1023"])).unwrap();
        let mut state: CupState = serde_json::from_str(&stored).unwrap();
        let (cup, setup) = (cup_on(&[3, 2, 0]), Setup::new(info));
        state.update(info, cup, &setup);
        assert_eq!(state.maps, [0, 1, 0].map(|map| info.maps[map].title()));
        assert_eq!(state.caption(), "round 3 of 3, 2nd");
        let next = state.next_round(info, cup, setup.clone());
        assert_eq!((next.difficulty, state.round_of(&next)), (Difficulty::Hard, Some(2)));
        assert_eq!(next.map.unwrap().name(), info.maps[0].name());

        state.update(info, cup_on(&[3]), &setup);
        assert!(state.is_over() && state.played() == 2);
    }
}

//! All that one viewer may know, gathered for drawing. No other part of the view sees the match.

use glam::IVec2;
use tuicade_engine::{Ticks, View, Viewer};

use super::pixel_at;
use crate::games::burrow::rules::animal::{Animal, Body};
use crate::games::burrow::rules::earth::{Earth, Spot};
use crate::games::burrow::rules::knowledge::{Common, Player, Trail};
use crate::games::burrow::rules::stand::Stand;
use crate::games::burrow::rules::{Burrow, Kind};

/// How long spectators stay at a meeting or a blast that is over.
const LINGER: Ticks = Ticks::millis(1500);
/// With nothing else to show, they see each animal's last known place for this long in turn.
const TURN: Ticks = Ticks::secs(4);

/// What spectators of two people are looking at.
#[derive(Clone, Copy)]
pub enum Footage {
    Live,
    /// The mouse's way to this piece of cheese.
    Replay(Spot),
    /// An animal as it was at this time.
    LastSeen(Kind, Ticks),
}

pub struct Scene<'a> {
    pub view: &'a View,
    pub common: &'a Common,
    /// The side whose gauges show.
    pub side: Option<&'a Animal>,
    /// The same side's senses, while the hunt is on.
    pub player: Option<&'a Player>,
    pub broadcast: Option<(&'a Stand, Footage)>,
    pub chart: &'a Earth,
    /// The mouse's and the hunter's, where they may be shown.
    pub trails: [Option<&'a Trail>; 2],
    pub animals: [Option<Body>; 2],
    pub stratum: i32,
    /// The middle of the light and of the view.
    pub lamp: IVec2,
    row_step: i32,
}

impl<'a> Scene<'a> {
    pub fn new(game: &'a Burrow, view: &'a View, row_step: i32) -> Self {
        let followed = match view.viewer {
            Viewer::Spectator => game.lone_person,
            Viewer::Player | Viewer::Demo => Some(Kind::of(view.seat)),
        };
        let player = followed.map(|kind| game.player(kind));
        let public = Self {
            view,
            common: &game.common,
            side: player.map(|player| &player.animal),
            player: None,
            broadcast: None,
            chart: &game.stand.chart,
            trails: [Some(&game.common.scent), None],
            animals: [None; 2],
            stratum: 0,
            lamp: IVec2::ZERO,
            row_step,
        };
        match player {
            _ if game.common.ending.is_some() => public.laid_bare(game),
            Some(player) => public.known_to(player),
            None => public.seen_from(&game.stand),
        }
    }

    /// There are no secrets left, and the loser should see where the other went.
    fn laid_bare(self, game: &'a Burrow) -> Self {
        let trails = Kind::BOTH.map(|kind| Some(&game.player(kind).trail));
        let animals = Kind::BOTH.map(|kind| Some(game.body(kind)));
        Self { chart: &game.earth, trails, animals, ..self.lit_by(&game.body(Kind::Mouse)) }
    }

    fn known_to(mut self, player: &'a Player) -> Self {
        let own = player.animal.body;
        self.trails[own.kind as usize] = Some(&player.trail);
        self.animals[own.kind.other() as usize] = player.glimpse;
        Self { player: Some(player), chart: &player.chart, ..self.following(own) }
    }

    fn seen_from(self, stand: &'a Stand) -> Self {
        let now = self.common.now;
        let incident = stand.incident.filter(|incident| now - incident.when < LINGER);
        let (scene, footage) = if let Some(incident) = incident {
            let animals = stand.encounter.map_or([None; 2], |both| both.map(Some));
            let lamp = pixel_at(incident.place, self.row_step);
            (Self { animals, stratum: incident.stratum, lamp, ..self }, Footage::Live)
        } else if let Some(replay) = &stand.replay {
            (self.following(replay.mouse.body), Footage::Replay(replay.cheese))
        } else {
            let (body, when) = stand.last_seen[now.cycle(TURN, Kind::BOTH.len())];
            (self.following(body), Footage::LastSeen(body.kind, when))
        };
        Self { broadcast: Some((stand, footage)), ..scene }
    }

    fn following(mut self, body: Body) -> Self {
        self.animals[body.kind as usize] = Some(body);
        self.lit_by(&body)
    }

    fn lit_by(self, body: &Body) -> Self {
        Self { stratum: body.at.z, lamp: self.pixel_of(body), ..self }
    }

    /// The animals in the cut-away.
    pub fn bodies(&self) -> impl Iterator<Item = Body> {
        self.animals.into_iter().flatten().filter(|body| body.at.z == self.stratum)
    }

    /// The cheese that is left, and any that a replay has yet to eat.
    pub fn cheese(&self) -> impl Iterator<Item = Spot> {
        let replayed = match self.broadcast {
            Some((_, Footage::Replay(cheese))) => Some(cheese),
            _ => None,
        };
        self.common.cheese.iter().copied().chain(replayed)
    }

    /// The mouse, if the viewer may see that it is eating.
    pub fn eater(&self) -> Option<&Animal> {
        let animal = match self.broadcast {
            Some((stand, Footage::Replay(_))) => stand.replay.as_ref().map(|replay| &replay.mouse),
            _ => self.player.map(|player| &player.animal),
        };
        animal.filter(|animal| animal.meal > Ticks::ZERO)
    }

    pub fn pixel_of(&self, body: &Body) -> IVec2 {
        pixel_at(body.place(), self.row_step)
    }

    /// The clock of movement that is only for show.
    pub fn show_time(&self) -> Ticks {
        if self.view.reduced_motion { Ticks::ZERO } else { self.common.now }
    }
}

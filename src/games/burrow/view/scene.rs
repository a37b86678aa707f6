//! All that one viewer may know, gathered for drawing. Both views are drawn from this alone.

use glam::{IVec2, Vec2};
use tuicade_engine::{Direction, Ticks, View, Viewer};

use crate::games::burrow::controls::Camera;
use crate::games::burrow::rules::animal::Animal;
use crate::games::burrow::rules::body::Body;
use crate::games::burrow::rules::broadcast::Broadcast;
use crate::games::burrow::rules::common::Common;
use crate::games::burrow::rules::earth::{Bomb, Earth, Spot, Way};
use crate::games::burrow::rules::ending::Ending;
use crate::games::burrow::rules::guide::{Cue, Guide, Objective};
use crate::games::burrow::rules::player::Player;
use crate::games::burrow::rules::senses::{beams, is_lit};
use crate::games::burrow::rules::trail::Trail;
use crate::games::burrow::rules::tutor::Tutor;
use crate::games::burrow::rules::{Burrow, Kind};

/// How long a sign of the other animal is still pointed out.
pub const STALE: Ticks = Ticks::secs(20);
/// How long a piece of news stays.
pub const NEWS: Ticks = Ticks::secs(3);
/// How long spectators stay at a meeting or a blast that is over.
const LINGER: Ticks = Ticks::millis(1500);
/// With nothing else to show, they see each animal's last known place for this long in turn.
const DWELL: Ticks = Ticks::secs(4);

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
    /// The side that the viewer is on or following.
    pub side: Option<&'a Player>,
    /// The same side while the hunt is on, when it limits what shows.
    pub player: Option<&'a Player>,
    pub guide: Option<&'a Guide>,
    pub tutor: Option<&'a Tutor>,
    pub broadcast: Option<(&'a Broadcast, Footage)>,
    pub chart: &'a Earth,
    /// The mouse's and the hunter's, where they may be shown.
    pub trails: [Option<&'a Trail>; 2],
    pub animals: [Option<Body>; 2],
    pub stratum: i32,
    /// The middle of the light, in steps.
    pub lamp: IVec2,
    /// The animal that carries the light.
    pub lamp_bearer: Option<Body>,
}

impl<'a> Scene<'a> {
    pub fn new(game: &'a Burrow, view: &'a View) -> Self {
        let followed = match view.viewer {
            Viewer::Spectator => game.lone_person,
            Viewer::Player | Viewer::Demo => Some(Kind::of(view.seat)),
        };
        let public = Self {
            view,
            common: &game.common,
            side: followed.map(|kind| game.player(kind)),
            player: None,
            guide: None,
            tutor: game.tutor.as_ref(),
            broadcast: None,
            chart: &game.broadcast.chart,
            trails: [Some(&game.common.scent), None],
            animals: [None; 2],
            stratum: 0,
            lamp: IVec2::ZERO,
            lamp_bearer: None,
        };
        match followed {
            _ if game.common.ending.is_some() => public.laid_bare(game),
            Some(kind) => public.known_to(game.player(kind), game.guides[kind as usize].as_ref()),
            None => public.seen_in(&game.broadcast),
        }
    }

    /// There are no secrets left, and the loser should see where the other went.
    pub fn laid_bare(self, game: &'a Burrow) -> Self {
        let trails = Kind::BOTH.map(|kind| Some(&game.player(kind).trail));
        let animals = Kind::BOTH.map(|kind| Some(game.body(kind)));
        Self { chart: &game.earth, trails, animals, ..self }.following(game.body(Kind::Mouse))
    }

    fn known_to(mut self, player: &'a Player, guide: Option<&'a Guide>) -> Self {
        let own = player.animal.body;
        self.trails[own.kind as usize] = Some(&player.trail);
        self.animals[own.kind.other() as usize] = player.glimpse;
        let guide = guide.filter(|_| self.view.has_signs());
        Self { player: Some(player), guide, chart: &player.chart, ..self.following(own) }
    }

    fn seen_in(self, broadcast: &'a Broadcast) -> Self {
        let now = self.common.now;
        let incident = broadcast.incident.filter(|incident| now - incident.when < LINGER);
        let (scene, footage) = if let Some(incident) = incident {
            let animals = broadcast.encounter.map_or([None; 2], |both| both.map(Some));
            let (stratum, lamp) = (incident.stratum, incident.place);
            (Self { animals, stratum, lamp, ..self }, Footage::Live)
        } else if let Some(replay) = &broadcast.replay {
            (self.following(replay.mouse.body), Footage::Replay(replay.cheese))
        } else {
            let (body, when) = broadcast.last_seen[now.cycle(DWELL, Kind::BOTH.len())];
            (self.following(body), Footage::LastSeen(body.kind, when))
        };
        Self { broadcast: Some((broadcast, footage)), ..scene }
    }

    fn following(mut self, body: Body) -> Self {
        self.animals[body.kind as usize] = Some(body);
        Self { stratum: body.at.z, lamp: body.place(), lamp_bearer: Some(body), ..self }
    }

    /// The side to follow from inside the tunnel, if that is the view. An ending that happened
    /// out of its sight is shown from above.
    pub fn inside(&self) -> Option<&'a Player> {
        let side = self.side.filter(|_| Camera::named(self.view.camera) == Camera::Tunnel)?;
        let was_there = match self.common.ending {
            None | Some((Ending::Caught(_), _)) => true,
            Some((Ending::Escaped, _)) => side.animal.body.kind == Kind::Mouse,
            Some((Ending::TimeUp | Ending::LessonTimedOut(_), _)) => false,
        };
        was_there.then_some(side)
    }

    /// The time for movement that is only for show.
    pub fn show_time(&self) -> Ticks {
        self.view.animation_time(self.common.now)
    }

    /// The animals in the lamp's stratum.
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

    /// An armed bomb shows wherever it is known to be, and a loose one only in the light.
    pub fn bomb_at(&self, spot: Spot) -> Option<Bomb> {
        let is_lit = || self.lamp_bearer.is_some_and(|body| is_lit(self.chart, &body, spot));
        self.chart.plot(spot).bomb.filter(|&bomb| bomb != Bomb::Loose || is_lit())
    }

    /// Whether a straight, open tunnel leads from the lamp to `spot`.
    pub fn is_lit_by_beam(&self, spot: Spot) -> bool {
        self.lamp_bearer.is_some_and(|body| beams(self.chart, &body).any(|lit| lit == spot))
    }

    /// The mouse, if the viewer may see that it is eating.
    pub fn eater(&self) -> Option<&Animal> {
        let animal = match self.broadcast {
            Some((broadcast, Footage::Replay(_))) => broadcast.replay.as_ref().map(|it| &it.mouse),
            _ => self.player.map(|player| &player.animal),
        };
        animal.filter(|animal| animal.meal > Ticks::ZERO)
    }

    /// What the player is being led to, and the next key for it.
    pub fn cue(&self) -> Option<(Objective, Cue)> {
        let guide = self.guide?;
        Some((guide.objective?.0, guide.cue(self.player?)?))
    }

    /// The direction that is up the screen.
    pub fn heading(&self) -> Direction {
        self.inside().map_or(Direction::Up, |player| player.animal.body.facing)
    }

    /// A step across the stratum, turned so that the heading is up.
    pub fn on_screen(&self, step: IVec2) -> Vec2 {
        let ahead = self.heading().offset();
        IVec2::new(step.dot(ahead.perp()), -step.dot(ahead)).as_vec2()
    }

    /// The key that goes `way`, as `←` or `Z down`.
    pub fn key_for(&self, way: Way) -> String {
        let key = self.view.key(Camera::Tunnel.key_for(way, self.heading()));
        match way {
            Way::Flat(_) => key.into(),
            Way::Lower => format!("{key} down"),
            Way::Raise => format!("{key} up"),
        }
    }
}

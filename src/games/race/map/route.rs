//! The way round: linked waypoints, and the race as one walk along their links.
//!
//! Anything's progress is one number, its distance *along* that walk.

use std::ops::Range;

use glam::Vec2;

/// A straight run between two waypoints, by their indices.
pub type Link = (usize, usize);

#[derive(Clone, Debug)]
pub struct Waypoint {
    pub name: char,
    /// On the driving line.
    pub place: Vec2,
    /// On the overtaking line.
    pub wide: Vec2,
    /// The share of its top speed at which a boat should get here.
    pub speed: f32,
    pub next: Option<usize>,
    /// Taken instead of `next` on the last lap.
    pub exit: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Driving,
    Overtaking,
}

/// One visit to a waypoint.
#[derive(Clone, Copy, Debug)]
struct Visit {
    waypoint: usize,
    along: f32,
    lap: u32,
}

#[derive(Debug)]
pub struct Route {
    pub waypoints: Vec<Waypoint>,
    pub laps: u32,
    /// The indices of the lap's waypoints.
    lap: Range<usize>,
    visits: Vec<Visit>,
}

impl Waypoint {
    pub fn new(name: char, place: Vec2) -> Self {
        Self { name, place, wide: place, speed: 1.0, next: None, exit: None }
    }

    pub fn on(&self, line: Line) -> Vec2 {
        match line {
            Line::Driving => self.place,
            Line::Overtaking => self.wide,
        }
    }
}

impl Route {
    /// Follows the links from the first waypoint. A lap begins at each visit to the first of `lap`.
    pub fn walk(waypoints: Vec<Waypoint>, lap: Range<usize>, laps: u32) -> Self {
        let onward = |visit: &Visit| {
            let here = &waypoints[visit.waypoint];
            let waypoint = here.exit.filter(|_| visit.lap == laps).or(here.next)?;
            let along = visit.along + here.place.distance(waypoints[waypoint].place);
            Some(Visit { waypoint, along, lap: visit.lap + u32::from(waypoint == lap.start) })
        };
        let dock = Visit { waypoint: 0, along: 0.0, lap: 0 };
        let visits = std::iter::successors(Some(dock), onward).collect();
        Self { waypoints, laps, lap, visits }
    }

    /// In pixels, from the dock to the finish.
    pub fn length(&self) -> f32 {
        self.visits[self.visits.len() - 1].along
    }

    /// The index of the visit that begins the run that `along` is on.
    fn run_at(&self, along: f32) -> usize {
        self.visits.partition_point(|visit| visit.along <= along).clamp(1, self.visits.len() - 1)
            - 1
    }

    /// The lap from 1, which counts the rivers as parts of the first and the last.
    pub fn lap_at(&self, along: f32) -> u32 {
        self.visits[self.run_at(along)].lap.max(1)
    }

    /// The place at a distance along a line, which runs straight on past both ends.
    pub fn point(&self, along: f32, line: Line) -> Vec2 {
        let run = self.run_at(along);
        let (from, to) = (self.visits[run], self.visits[run + 1]);
        let share = (along - from.along) / (to.along - from.along);
        self.waypoints[from.waypoint].on(line).lerp(self.waypoints[to.waypoint].on(line), share)
    }

    /// The direction of travel, eased through the corners.
    pub fn direction(&self, along: f32) -> Vec2 {
        const EASING: f32 = 14.0;
        let point = |offset| self.point(along + offset, Line::Driving);
        (point(EASING) - point(-EASING)).normalize_or(Vec2::X)
    }

    /// The waypoints from the last one passed at `along`, each with its own distance along.
    pub fn onward(&self, along: f32) -> impl Iterator<Item = (f32, &Waypoint)> {
        let visits = &self.visits[self.run_at(along)..];
        visits.iter().map(|visit| (visit.along, &self.waypoints[visit.waypoint]))
    }

    /// How far along `place` is, given that it is between `from` and `to`. If the race goes by it
    /// twice in that stretch, as on a lap with one pylon, the answer is the one nearer to `hint`.
    pub fn locate(&self, place: Vec2, from: f32, to: f32, hint: f32) -> f32 {
        let runs = self.run_at(from)..=self.run_at(to);
        let gaps = runs.clone().map(|run| (self.link(run), self.foot(run, place).1));
        let Some((link, _)) = gaps.min_by(|a, b| a.1.total_cmp(&b.1)) else { return from };
        let passes = runs.filter(|&run| self.link(run) == link);
        let alongs = passes.map(|run| self.foot(run, place).0.clamp(from, to));
        alongs.min_by(|a, b| (a - hint).abs().total_cmp(&(b - hint).abs())).unwrap_or(from)
    }

    /// Whether `place` is nearer to the lap than to either river.
    pub fn is_by_the_lap(&self, place: Vec2) -> bool {
        self.is_on_the_lap(self.nearest_link(place).0)
    }

    /// How far along the middle of each of the lap's runs is, on every lap.
    pub fn lap_midpoints(&self) -> impl Iterator<Item = f32> {
        let runs = self.visits.array_windows();
        runs.filter(|[from, to]| self.is_on_the_lap((from.waypoint, to.waypoint)))
            .map(|[from, to]| from.along.midpoint(to.along))
    }

    fn is_on_the_lap(&self, (from, to): Link) -> bool {
        self.lap.contains(&from) && self.lap.contains(&to)
    }

    /// The link that is nearest to `place`, and how far off it is.
    pub fn nearest_link(&self, place: Vec2) -> (Link, f32) {
        let gaps = (0..self.visits.len() - 1).map(|run| (self.link(run), self.foot(run, place).1));
        gaps.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or(((0, 0), f32::MAX))
    }

    /// How far along it is each time that the race goes by `place`.
    pub fn passes(&self, place: Vec2) -> impl Iterator<Item = f32> {
        let (link, _) = self.nearest_link(place);
        let runs = (0..self.visits.len() - 1).filter(move |&run| self.link(run) == link);
        runs.map(move |run| self.foot(run, place).0)
    }

    /// The direction of travel where the race first goes by `place`.
    pub fn direction_by(&self, place: Vec2) -> Vec2 {
        self.direction(self.passes(place).next().unwrap_or_default())
    }

    /// The waypoints that a boat may make for after `from`: two where the way out forks off.
    pub fn successors(&self, from: &Waypoint) -> impl Iterator<Item = &Waypoint> {
        from.next.into_iter().chain(from.exit).map(|index| &self.waypoints[index])
    }

    /// Every run of the race, in order.
    pub fn links(&self) -> impl Iterator<Item = Link> {
        (0..self.visits.len() - 1).map(|run| self.link(run))
    }

    fn link(&self, run: usize) -> Link {
        (self.visits[run].waypoint, self.visits[run + 1].waypoint)
    }

    /// The distance along of a run's nearest point to `place`, and the gap between the two.
    fn foot(&self, run: usize, place: Vec2) -> (f32, f32) {
        let (from, to) = self.link(run);
        let (from, to) = (self.waypoints[from].place, self.waypoints[to].place);
        let (way, length) = (to - from).normalize_and_length();
        let gone = (place - from).dot(way).clamp(0.0, length);
        (self.visits[run].along + gone, place.distance(from + way * gone))
    }
}

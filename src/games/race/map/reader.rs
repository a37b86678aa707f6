//! Reads a course from its file, and refuses one that can't be raced.

use std::collections::BTreeSet;

use glam::{IVec2, Vec2};
use tuicade_engine::{Field, Map, MapError, MapSource, Seat};

use super::keys::KEYS;
use super::route::Waypoint;
use super::water::CHARACTER;
use super::{Course, Current, Feature, Gate, NAVIGABLE, Pickup, Route, Site, Water, survey};

pub const LARGEST: IVec2 = IVec2::new(500, 200);
/// Of everything but land, water and ice.
const MOST_MARKS: usize = 500;
// In pixels a second. A boat with an empty tank can still make way against either.
const STRONGEST_WIND: f32 = 5.0;
const STRONGEST_CURRENT: f32 = 7.0;
pub const ICE: char = '_';
/// In pixels: about twenty-five minutes.
const LONGEST_RACE: f32 = 40_000.0;
/// The least distance along the route between two gates, so that their lines can't tangle.
const GATE_SPACING: f32 = 12.0;
const PITS: usize = 2;
/// How far a pit may lie from the driving line, in pixels.
const PIT_REACH: f32 = 40.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mark {
    Waypoint(char),
    Pylon,
    Pickup(Pickup),
    Feature(Feature),
}

impl Mark {
    fn of(character: char) -> Option<Self> {
        Some(match character {
            'a'..='z' | 'A'..='Z' | '0'..='9' => Self::Waypoint(character),
            '!' => Self::Pylon,
            '$' => Self::Pickup(Pickup::Flag),
            '+' => Self::Pickup(Pickup::Boost),
            '%' => Self::Pickup(Pickup::FuelCan),
            '@' => Self::Feature(Feature::Pit),
            '~' => Self::Feature(Feature::Surf),
            ')' => Self::Feature(Feature::BigWave),
            '/' => Self::Feature(Feature::Ramp),
            '|' => Self::Feature(Feature::Marshal),
            '?' => Self::Feature(Feature::FishingBoat),
            '*' => Self::Feature(Feature::Whale),
            '\'' => Self::Feature(Feature::Ducks),
            '"' => Self::Feature(Feature::Geese),
            '&' => Self::Feature(Feature::Crowd),
            '^' => Self::Feature(Feature::House),
            _ => return None,
        })
    }

    fn is_ashore(self) -> bool {
        matches!(self, Self::Feature(Feature::Crowd | Feature::House))
    }

    fn noun(self) -> String {
        match self {
            Self::Waypoint(name) => format!("waypoint {name}"),
            Self::Pylon => "this pylon".into(),
            Self::Pickup(_) => "this pickup".into(),
            Self::Feature(Feature::Pit) => "this pit".into(),
            Self::Feature(_) => "this mark".into(),
        }
    }
}

struct Reader<'a> {
    source: &'a MapSource<'a>,
    marks: Vec<(Mark, Vec2)>,
}

impl Map for Course {
    fn read(source: &MapSource) -> Result<Self, MapError> {
        source.or_report(source.allow_only(&KEYS.each_ref().map(|key| key.name)));
        let given = |key| source.or_report(source.one(key)).flatten();
        let scenery = given("scenery").and_then(|it| source.or_report(it.variant(it.value)));
        let wind = given("wind").and_then(|field| source.or_report(wind(field)));
        let size = source.picture_size(LARGEST)?;
        let reader = Reader::new(source)?;
        let water = Water::new(size, |cell| is_land(source.at(cell)));
        reader.check_marks(&water);
        let mut route = reader.route()?;
        reader.check_route(&water, &route);
        let (pylons, gates) = survey::gates(&route, reader.places_of(Mark::Pylon));
        survey::lay_overtaking_line(&mut route, &water, &pylons);
        let course = Self {
            title: source.title(),
            scenery: scenery.unwrap_or_default(),
            wind: wind.unwrap_or_default(),
            ice: ice(size, |cell| source.at(cell)),
            currents: source.or_report(reader.currents(&route)).unwrap_or_default(),
            pit_visits: survey::pit_visits(&route, &water, &gates, reader.pits()),
            pickups: reader.pick(|mark| if let Mark::Pickup(it) = mark { Some(it) } else { None }),
            sites: reader.sites(&route),
            water,
            route,
            pylons,
            gates,
        };
        reader.check_raceable(&course);
        Ok(course)
    }
}

pub fn is_land(character: char) -> bool {
    character == '#' || Mark::of(character).is_some_and(Mark::is_ashore)
}

/// The ice of a picture whose characters `at` gives. A mark that is drawn beside ice lies on it.
pub fn ice(size: IVec2, at: impl Fn(IVec2) -> char) -> Option<Water> {
    let is_ice = |cell: IVec2| match at(cell) {
        ICE => true,
        '#' | '.' | ' ' => false,
        _ => [IVec2::X, IVec2::NEG_X].iter().any(|&side| at(cell + side) == ICE),
    };
    let has_ice = (0..size.y).any(|y| (0..size.x).any(|x| at(IVec2::new(x, y)) == ICE));
    has_ice.then(|| Water::new(size, |cell| !is_ice(cell)))
}

fn wind(field: Field) -> Result<Vec2, MapError> {
    let speed = |word| field.number(word, -STRONGEST_WIND..=STRONGEST_WIND);
    match field.decimals()?[..] {
        [right, down] => Ok(Vec2::new(speed(right)?, speed(down)?)),
        _ => Err(field.error("wind needs two numbers: its speed to the right, then downward")),
    }
}

fn slow_down(field: Field, waypoints: &mut [Waypoint]) -> Result<(), MapError> {
    let [name, percent] = field.decimals()?[..] else {
        return Err(field.error("slow needs a waypoint and a percent, such as 'd 80'"));
    };
    let slowed = waypoints.iter_mut().find(|waypoint| name.parse() == Ok(waypoint.name));
    let slowed = slowed.ok_or_else(|| field.error(format!("no waypoint is '{name}'")))?;
    slowed.speed = field.number(percent, 40.0..=100.0)? / 100.0;
    Ok(())
}

impl<'a> Reader<'a> {
    fn new(source: &'a MapSource<'a>) -> Result<Self, MapError> {
        let mut marks: Vec<(Mark, Vec2)> = Vec::new();
        for (cell, character) in
            source.marks().filter(|&(_, mark)| !matches!(mark, '#' | '.' | ICE))
        {
            let fault = |cause| source.error_at(cell, cause);
            let Some(mark) = Mark::of(character) else {
                source.report(fault(format!("'{character}' means nothing on a course: erase it")));
                continue;
            };
            if matches!(mark, Mark::Waypoint(_)) && marks.iter().any(|&(seen, _)| seen == mark) {
                source.report(fault(format!("waypoint {character} is drawn twice: erase one")));
                continue;
            }
            if marks.len() == MOST_MARKS {
                return Err(fault(format!("a course may have {MOST_MARKS} marks at most")));
            }
            marks.push((mark, (cell.as_vec2() + 0.5) * CHARACTER.as_vec2()));
        }
        Ok(Self { source, marks })
    }

    fn places_of(&self, wanted: Mark) -> impl Iterator<Item = Vec2> {
        self.marks.iter().filter(move |&&(mark, _)| mark == wanted).map(|&(_, place)| place)
    }

    fn pick<T>(&self, kind: impl Fn(Mark) -> Option<T>) -> Vec<(T, Vec2)> {
        self.marks.iter().filter_map(|&(mark, place)| Some((kind(mark)?, place))).collect()
    }

    fn pits(&self) -> impl Iterator<Item = Vec2> {
        self.places_of(Mark::Feature(Feature::Pit))
    }

    fn sites(&self, route: &Route) -> Vec<Site> {
        let features = self.pick(|mark| if let Mark::Feature(it) = mark { Some(it) } else { None });
        let site = |(feature, place)| Site { feature, place, ahead: route.direction_by(place) };
        features.into_iter().map(site).collect()
    }

    fn report(&self, place: Vec2, cause: impl std::fmt::Display) {
        self.source.report(self.source.error_at(place.as_ivec2() / CHARACTER, cause));
    }

    /// The waypoints that a key lists, of which there must be `least`.
    fn listed(&self, key: &str, least: usize) -> Result<(Field<'a>, Vec<Waypoint>), MapError> {
        let missing = || self.source.error(format!("there is no '{key}:' line of waypoints"));
        let field = self.source.one(key)?.ok_or_else(missing)?;
        let find = |name: char| {
            let drawn = self.places_of(Mark::Waypoint(name)).next();
            let absent = || field.error(format!("waypoint {name} is not in the picture"));
            drawn.map(|place| Waypoint::new(name, place)).ok_or_else(absent)
        };
        let names = field.words().into_iter().flat_map(str::chars);
        let waypoints = names.take(MOST_MARKS).map(find).collect::<Result<Vec<_>, _>>()?;
        if waypoints.len() < least {
            return Err(field.error(format!("{key} needs {least} or more waypoints")));
        }
        Ok((field, waypoints))
    }

    fn route(&self) -> Result<Route, MapError> {
        let lists = [("river-in", 1), ("lap", 3), ("river-out", 2)];
        let [(in_field, river_in), (lap_field, lap), (out_field, mut river_out)] =
            match lists.map(|(key, least)| self.listed(key, least)) {
                [Ok(river_in), Ok(lap), Ok(river_out)] => [river_in, lap, river_out],
                lists => {
                    let faults = lists.into_iter().filter_map(Result::err);
                    let report_earlier = |earlier, later| {
                        self.source.report(earlier);
                        later
                    };
                    return Err(faults.reduce(report_earlier).expect("one list is at fault"));
                }
            };
        let fork = river_out.remove(0).name;
        let Some(fork) = lap.iter().position(|waypoint| waypoint.name == fork) else {
            return Err(out_field.error("river-out must begin with a waypoint of the lap"));
        };
        let (lap_start, out_start) = (river_in.len(), river_in.len() + lap.len());
        let mut waypoints: Vec<Waypoint> = Vec::new();
        for (field, part) in [(in_field, river_in), (lap_field, lap), (out_field, river_out)] {
            for waypoint in part {
                if waypoints.iter().any(|earlier| earlier.name == waypoint.name) {
                    return Err(field.error(format!("waypoint {} is listed twice", waypoint.name)));
                }
                let index = waypoints.len();
                waypoints.last_mut().into_iter().for_each(|last| last.next = Some(index));
                waypoints.push(waypoint);
            }
        }
        waypoints[out_start - 1].next = Some(lap_start);
        waypoints[lap_start + fork].exit = Some(out_start);
        for field in self.source.all("slow") {
            self.source.or_report(slow_down(field, &mut waypoints));
        }
        let laps = self.source.or_report(self.source.number("laps", 1..=9, 3));
        let route = Route::walk(waypoints, lap_start, laps.unwrap_or(1));
        if route.length() > LONGEST_RACE {
            let columns = LONGEST_RACE / CHARACTER.x as f32;
            return Err(lap_field.error(format!("a race may be {columns} columns long at most")));
        }
        Ok(route)
    }

    /// Each `current:` line runs along the route, from one waypoint to another.
    fn currents(&self, route: &Route) -> Result<Vec<Current>, MapError> {
        let mut currents = Vec::new();
        for field in self.source.all("current") {
            let [first, last, speed] = field.words()[..] else {
                return Err(field.error("current needs two waypoints, then a speed"));
            };
            let speed = field.number(speed, -STRONGEST_CURRENT..=STRONGEST_CURRENT)?;
            let is = |name: &str, waypoint: &Waypoint| name.parse() == Ok(waypoint.name);
            let onward = route.onward(0.0).map(|(_, waypoint)| waypoint);
            let stretch: Vec<_> = onward.skip_while(|waypoint| !is(first, waypoint)).collect();
            let Some(end) = stretch.iter().skip(1).position(|waypoint| is(last, waypoint)) else {
                return Err(field.error(format!("the race does not go from '{first}' to '{last}'")));
            };
            let links = stretch[..end + 2].array_windows();
            currents.extend(links.map(|[from, to]| Current::new(from.place, to.place, speed)));
            if currents.len() > MOST_MARKS {
                return Err(field.error("there are too many currents"));
            }
        }
        Ok(currents)
    }

    /// The checks that need no route.
    fn check_marks(&self, water: &Water) {
        for &(mark, place) in self.marks.iter().filter(|(mark, _)| !mark.is_ashore()) {
            if water.depth(place) < NAVIGABLE {
                let noun = mark.noun();
                self.report(place, format!("{noun} is on land, or too near it: move it out"));
            }
        }
        let count = self.pits().count();
        if count != PITS {
            let cause = format!("a course needs {PITS} pits (@), and this has {count}");
            self.source.report(self.source.error(cause));
        }
        if self.places_of(Mark::Pylon).next().is_none() {
            let cause = "a course needs pylons (!), or boats could skip the laps";
            self.source.report(self.source.error(cause));
        }
    }

    fn check_route(&self, water: &Water, route: &Route) {
        let is_afloat = |place| water.depth(place) >= NAVIGABLE;
        for (from, to) in route.links().collect::<BTreeSet<_>>() {
            let (from, to) = (&route.waypoints[from], &route.waypoints[to]);
            let (a, b) = (from.name, to.name);
            if is_afloat(from.place)
                && is_afloat(to.place)
                && !water.is_clear(from.place, to.place, NAVIGABLE)
            {
                self.report(
                    from.place,
                    format!("land is in the way from {a} to {b}: clear it, or add a waypoint"),
                );
            }
        }
        let dock = route.waypoints[0].place;
        let is_reachable = water.reachable_from(dock);
        let is_cut_off = |place| is_afloat(dock) && is_afloat(place) && !is_reachable(place);
        for &(mark, place) in &self.marks {
            let cause = match mark {
                Mark::Waypoint(name) if route.waypoints.iter().all(|it| it.name != name) => {
                    format!("waypoint {name} is not listed on any line: list it, or erase it")
                }
                Mark::Pickup(_) | Mark::Feature(Feature::Pit) if is_cut_off(place) => {
                    format!("no boat can reach {}: open a channel to it", mark.noun())
                }
                Mark::Feature(Feature::Pit) if route.nearest_link(place).1 > PIT_REACH => {
                    "this pit is too far from the line between waypoints: move it nearer".into()
                }
                _ => continue,
            };
            self.report(place, cause);
        }
    }

    fn check_raceable(&self, course: &Course) {
        if (0..Seat::MOST).any(|lane| course.water.depth(course.berth(lane)) < NAVIGABLE) {
            let dock = course.route.waypoints[0].place;
            self.report(dock, "the start is too narrow for four boats abreast: widen it");
        }
        let is_crowded = |[first, second]: &&[Gate; 2]| second.along - first.along < GATE_SPACING;
        let crowded = course.gates.array_windows().filter(is_crowded).map(|[first, second]| {
            match second.pylon {
                Some(_) => {
                    (second.place, "this pylon is too close after the one before: move it on")
                }
                None => (first.place, "this pylon is too close to the finish: move it back"),
            }
        });
        let off_the_line = survey::gates_off_the_line(course).map(|gate| {
            (
                gate.place,
                "the line between waypoints must pass this cleanly, 1 to 4 rows to one side",
            )
        });
        // A pylon is met on every lap, and one fault of it is enough.
        let mut reported = Vec::new();
        for (place, cause) in crowded.chain(off_the_line) {
            if !reported.contains(&place) {
                reported.push(place);
                self.report(place, cause);
            }
        }
    }
}

//! Reads a course from its file, and refuses one that can't be raced.

use glam::{IVec2, Vec2};
use tuicade_engine::{Field, Map, MapError, MapSource, Seat};

use super::route::Waypoint;
use super::water::CHARACTER;
use super::{Course, Current, Feature, Gate, NAVIGABLE, Pickup, Route, Site, Water, survey};

const KEYS: [&str; 8] =
    ["scenery", "wind", "current", "laps", "river-in", "lap", "river-out", "slow"];
const LARGEST: IVec2 = IVec2::new(500, 200);
/// Of everything but land, water and ice.
const MOST_MARKS: usize = 500;
// In pixels a second. A boat with an empty tank can still make way against either.
const STRONGEST_WIND: f32 = 5.0;
const STRONGEST_CURRENT: f32 = 7.0;
const ICE: char = '_';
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
        source.allow_only(&KEYS)?;
        let size = source.picture_size(LARGEST)?;
        let reader = Reader::new(source)?;
        let water = Water::new(size, |cell| matches!(source.at(cell), '#' | '&' | '^'));
        let mut route = reader.route()?;
        reader.check_afloat(&water, &route)?;
        reader.check_pits(&route)?;
        let (pylons, gates) = survey::gates(&route, reader.places_of(Mark::Pylon));
        survey::lay_overtaking_line(&mut route, &water, &pylons);
        let scenery = source.one("scenery")?.map(|field| field.variant(field.value)).transpose()?;
        let course = Self {
            title: source.title(),
            scenery: scenery.unwrap_or_default(),
            wind: source.one("wind")?.map_or(Ok(Vec2::ZERO), wind)?,
            ice: ice(source, size),
            currents: reader.currents(&route)?,
            pit_visits: survey::pit_visits(&route, &water, &gates, reader.pits()),
            pickups: reader.pick(|mark| if let Mark::Pickup(it) = mark { Some(it) } else { None }),
            sites: reader.sites(&route),
            water,
            route,
            pylons,
            gates,
        };
        reader.check_raceable(&course)?;
        Ok(course)
    }
}

/// A mark that is drawn beside ice lies on it.
fn ice(source: &MapSource, size: IVec2) -> Option<Water> {
    let is_ice = |cell: IVec2| match source.at(cell) {
        ICE => true,
        '#' | '.' | ' ' => false,
        _ => [IVec2::X, IVec2::NEG_X].iter().any(|&side| source.at(cell + side) == ICE),
    };
    source.marks().any(|(_, mark)| mark == ICE).then(|| Water::new(size, |cell| !is_ice(cell)))
}

fn wind(field: Field) -> Result<Vec2, MapError> {
    let speed = |word| field.number(word, -STRONGEST_WIND..=STRONGEST_WIND);
    match field.decimals()?[..] {
        [right, down] => Ok(Vec2::new(speed(right)?, speed(down)?)),
        _ => Err(field.error("wind needs two numbers: its speed to the right, then downward")),
    }
}

impl<'a> Reader<'a> {
    fn new(source: &'a MapSource<'a>) -> Result<Self, MapError> {
        let mut marks: Vec<(Mark, Vec2)> = Vec::new();
        for (cell, character) in
            source.marks().filter(|&(_, mark)| !matches!(mark, '#' | '.' | ICE))
        {
            let fault = |cause| Err(source.error_at(cell, cause));
            let Some(mark) = Mark::of(character) else {
                return fault(format!("'{character}' means nothing on a course"));
            };
            if matches!(mark, Mark::Waypoint(_)) && marks.iter().any(|&(seen, _)| seen == mark) {
                return fault(format!("waypoint {character} is drawn twice"));
            }
            if marks.len() == MOST_MARKS {
                return fault(format!("a course may have {MOST_MARKS} marks at most"));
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

    fn fault<T>(&self, place: Vec2, cause: impl std::fmt::Display) -> Result<T, MapError> {
        Err(self.source.error_at(place.as_ivec2() / CHARACTER, cause))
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
        let (in_field, river_in) = self.listed("river-in", 1)?;
        let (lap_field, lap) = self.listed("lap", 3)?;
        let (out_field, mut river_out) = self.listed("river-out", 2)?;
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
        self.slow_down(&mut waypoints)?;
        let route = Route::walk(waypoints, lap_start, self.source.number("laps", 1..=9, 3)?);
        if route.length() > LONGEST_RACE {
            let columns = LONGEST_RACE / CHARACTER.x as f32;
            return Err(lap_field.error(format!("a race may be {columns} columns long at most")));
        }
        Ok(route)
    }

    fn slow_down(&self, waypoints: &mut [Waypoint]) -> Result<(), MapError> {
        for field in self.source.all("slow") {
            let [name, percent] = field.decimals()?[..] else {
                return Err(field.error("slow needs a waypoint and a percent, such as 'd 80'"));
            };
            let slowed = waypoints.iter_mut().find(|waypoint| name.parse() == Ok(waypoint.name));
            let slowed = slowed.ok_or_else(|| field.error(format!("no waypoint is '{name}'")))?;
            slowed.speed = field.number(percent, 40.0..=100.0)? / 100.0;
        }
        Ok(())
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

    fn check_afloat(&self, water: &Water, route: &Route) -> Result<(), MapError> {
        let afloat = || self.marks.iter().filter(|(mark, _)| !mark.is_ashore());
        for &(mark, place) in afloat() {
            if water.depth(place) < NAVIGABLE {
                return self.fault(place, format!("{} is on land, or too near it", mark.noun()));
            }
            if let Mark::Waypoint(name) = mark
                && route.waypoints.iter().all(|waypoint| waypoint.name != name)
            {
                return self.fault(place, format!("waypoint {name} is not listed on any line"));
            }
        }
        for (from, to) in route.links() {
            let (from, to) = (&route.waypoints[from], &route.waypoints[to]);
            if !water.is_clear(from.place, to.place, NAVIGABLE) {
                let cause = format!("land is in the way from {} to {}", from.name, to.name);
                return self.fault(from.place, cause);
            }
        }
        let is_reachable = water.reachable_from(route.waypoints[0].place);
        let is_needed = |mark| matches!(mark, Mark::Pickup(_) | Mark::Feature(Feature::Pit));
        match afloat().find(|&&(mark, place)| is_needed(mark) && !is_reachable(place)) {
            Some(&(mark, place)) => self.fault(place, format!("no boat can reach {}", mark.noun())),
            None => Ok(()),
        }
    }

    fn check_pits(&self, route: &Route) -> Result<(), MapError> {
        let count = self.pits().count();
        if count != PITS {
            let cause = format!("a course needs {PITS} pits (@), and this has {count}");
            return Err(self.source.error(cause));
        }
        match self.pits().find(|&pit| route.nearest_link(pit).1 > PIT_REACH) {
            Some(pit) => self.fault(pit, "this pit is too far from the line between waypoints"),
            None => Ok(()),
        }
    }

    fn check_raceable(&self, course: &Course) -> Result<(), MapError> {
        if (0..Seat::MOST).any(|lane| course.water.depth(course.berth(lane)) < NAVIGABLE) {
            let dock = course.route.waypoints[0].place;
            return self.fault(dock, "the start is too narrow for four boats abreast");
        }
        if course.pylons.is_empty() {
            return Err(self
                .source
                .error("a course needs pylons (!), or boats could skip the laps"));
        }
        let is_crowded = |[first, second]: &&[Gate; 2]| second.along - first.along < GATE_SPACING;
        if let Some([first, second]) = course.gates.array_windows().find(is_crowded) {
            return match second.pylon {
                Some(_) => self.fault(second.place, "this pylon is too close after the one before"),
                None => self.fault(first.place, "this pylon is too close to the finish"),
            };
        }
        match survey::first_gate_off_the_line(course) {
            Some(gate) => self.fault(
                gate.place,
                "the line between waypoints must pass this cleanly, 1 to 4 rows to one side",
            ),
            None => Ok(()),
        }
    }
}

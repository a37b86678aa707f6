//! Reads a course from its file.

use glam::{IVec2, Vec2};
use tuicade_engine::{Field, Map, MapError, MapSource};

use super::keys::KEYS;
use super::mark::{ICE, Mark, ice, is_land};
use super::route::Waypoint;
use super::water::CHARACTER;
use super::{Course, Current, Feature, Route, Site, Water, survey};

pub const LARGEST: IVec2 = IVec2::new(500, 200);
/// Of everything but land, water and ice.
const MOST_MARKS: usize = 500;
// In pixels a second. A boat with an empty tank can still make way against either.
const STRONGEST_WIND: f32 = 5.0;
const STRONGEST_CURRENT: f32 = 7.0;
/// In pixels: about twenty-five minutes.
const LONGEST_RACE: f32 = 40_000.0;
pub struct Reader<'a> {
    pub source: &'a MapSource<'a>,
    /// Each with its place in pixels.
    pub marks: Vec<(Mark, Vec2)>,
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
        let mut course = Self {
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
        // After the checks, since a map is never at fault for where these fall.
        survey::add_checkpoints(&mut course);
        Ok(course)
    }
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

    pub fn places_of(&self, wanted: Mark) -> impl Iterator<Item = Vec2> {
        self.marks.iter().filter(move |&&(mark, _)| mark == wanted).map(|&(_, place)| place)
    }

    fn pick<T>(&self, kind: impl Fn(Mark) -> Option<T>) -> Vec<(T, Vec2)> {
        self.marks.iter().filter_map(|&(mark, place)| Some((kind(mark)?, place))).collect()
    }

    pub fn pits(&self) -> impl Iterator<Item = Vec2> {
        self.places_of(Mark::Feature(Feature::Pit))
    }

    fn sites(&self, route: &Route) -> Vec<Site> {
        let features = self.pick(|mark| if let Mark::Feature(it) = mark { Some(it) } else { None });
        let site = |(feature, place)| Site { feature, place, ahead: route.direction_by(place) };
        features.into_iter().map(site).collect()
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

    /// The way in, the lap and the way out. Every list's fault is reported, not only the first's.
    fn lists(&self) -> Result<[(Field<'a>, Vec<Waypoint>); 3], MapError> {
        let keys = [("river-in", 1), ("lap", 3), ("river-out", 2)];
        match keys.map(|(key, least)| self.listed(key, least)) {
            [Ok(river_in), Ok(lap), Ok(river_out)] => Ok([river_in, lap, river_out]),
            lists => {
                let mut faults: Vec<_> = lists.into_iter().filter_map(Result::err).collect();
                let last = faults.pop().expect("one list is at fault");
                for fault in faults {
                    self.source.report(fault);
                }
                Err(last)
            }
        }
    }

    fn route(&self) -> Result<Route, MapError> {
        let [(in_field, river_in), (lap_field, lap), (out_field, mut river_out)] = self.lists()?;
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
        let route = Route::walk(waypoints, lap_start..out_start, laps.unwrap_or(1));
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
}

//! Keeps the header's lists of waypoints in step with the letters in the picture.

use std::collections::BTreeMap;

use glam::{IVec2, Vec2};
use tuicade_engine::draw::{Role, theme};
use tuicade_engine::editing::MapText;
use tuicade_engine::parse::words;

use super::ground::{is_terrain, move_mark};
use crate::games::race::map::CHARACTER;

/// A waypoint that is dropped within this many pixels of a line becomes a bend in it.
const ON_THE_LINE: f32 = 6.0;

/// One of the route's three lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    WayIn,
    Lap,
    WayOut,
}

impl Part {
    pub const ALL: [Self; 3] = [Self::WayIn, Self::Lap, Self::WayOut];

    const fn key(self) -> &'static str {
        match self {
            Self::WayIn => "river-in",
            Self::Lap => "lap",
            Self::WayOut => "river-out",
        }
    }

    pub const fn color(self) -> Role {
        match self {
            Self::WayIn => theme::COOL,
            Self::Lap => theme::TEXT,
            Self::WayOut => theme::QUIET,
        }
    }

    pub fn names(self, map: &MapText) -> Vec<char> {
        words(&map.value(self.key()).unwrap_or_default()).into_iter().flat_map(str::chars).collect()
    }

    fn write(self, names: &[char], map: &mut MapText) {
        if names != self.names(map) {
            map.set_value(
                self.key(),
                &names.iter().map(char::to_string).collect::<Vec<_>>().join(" "),
            );
        }
    }

    /// The ends of each of its lines, with the place in its list that the line leads to.
    pub fn lines(self, map: &MapText) -> Vec<(usize, [IVec2; 2])> {
        let (mut names, places) = (self.names(map), drawn(map));
        if self != Self::WayOut {
            names.extend(Self::Lap.names(map).first());
        }
        let ends = |&[from, to]: &[char; 2]| Some([*places.get(&from)?, *places.get(&to)?]);
        (1..).zip(names.array_windows()).filter_map(|(at, pair)| Some((at, ends(pair)?))).collect()
    }
}

/// Where each waypoint is in the picture.
fn drawn(map: &MapText) -> BTreeMap<char, IVec2> {
    map.marks()
        .filter(|(_, mark)| mark.is_ascii_alphanumeric())
        .map(|(at, name)| (name, at))
        .collect()
}

fn pixels(square: IVec2) -> Vec2 {
    (square * CHARACTER).as_vec2()
}

fn is_on_line(square: IVec2, ends: [IVec2; 2]) -> bool {
    let (from, run) = (pixels(square - ends[0]), pixels(ends[1] - ends[0]));
    let share = from.dot(run) / run.length_squared();
    (0.0..1.0).contains(&share) && from.distance(run * share) < ON_THE_LINE
}

/// Adds a waypoint to a list, or moves the mark that the stroke began on.
pub fn place(map: &mut MapText, part: Part, ends: &[IVec2]) {
    let (mut names, lap, picked) = (part.names(map), Part::Lap.names(map), map.at(ends[0]));
    if part == Part::WayOut && ends[0] == ends[1] && lap.contains(&picked) {
        names.retain(|name| !lap.contains(name));
        names.insert(0, picked);
    } else if !move_mark(map, ends) && is_terrain(map.at(ends[1])) {
        let (places, listed) = (drawn(map), Part::ALL.map(|part| part.names(map)).concat());
        let mut unused = ('a'..='z').chain('A'..='Z').chain('0'..='9');
        let Some(name) = unused.find(|it| !places.contains_key(it) && !listed.contains(it)) else {
            return;
        };
        let bent = part.lines(map).into_iter().find(|&(_, line)| is_on_line(ends[0], line));
        names.insert(bent.map_or(names.len(), |(at, _)| at), name);
        map.set(ends[1], name);
    }
    part.write(&names, map);
    mend_fork(map);
}

/// Takes an erased waypoint off every line of the header that names it.
pub fn forget(map: &mut MapText, name: char) {
    if !name.is_ascii_alphanumeric() || map.find(name).is_some() {
        return;
    }
    for part in Part::ALL {
        let mut names = part.names(map);
        names.retain(|&listed| listed != name);
        part.write(&names, map);
    }
    for line in map.header().collect::<Vec<_>>().iter().rev() {
        let waypoints = match line.key.to_lowercase().as_str() {
            "slow" => 1,
            "current" => 2,
            _ => 0,
        };
        if words(&line.value).iter().take(waypoints).any(|word| word.parse() == Ok(name)) {
            map.remove_line(line);
        }
    }
    mend_fork(map);
}

/// A way out that does not begin on the lap is joined to the lap's nearest waypoint.
fn mend_fork(map: &mut MapText) {
    let (mut way_out, lap, places) = (Part::WayOut.names(map), Part::Lap.names(map), drawn(map));
    let stray = way_out.first().filter(|first| !lap.contains(first));
    let Some(&first) = stray.and_then(|name| places.get(name)) else { return };
    let gap =
        |name: &char| places.get(name).map_or(u32::MAX, |&it| pixels(it - first).length() as u32);
    if let Some(nearest) = lap.into_iter().min_by_key(gap) {
        way_out.insert(0, nearest);
        Part::WayOut.write(&way_out, map);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::race::editing::{erase, starters};

    #[test]
    fn the_lists_follow_waypoints_as_they_are_dropped_moved_and_erased() {
        let map = &mut starters::bare_land();
        let mut click = |part, x, y| place(map, part, &[IVec2::new(x, y); 2]);
        click(Part::WayIn, 2, 2);
        for (x, y) in [(10, 2), (40, 2), (40, 12), (10, 12), (25, 2)] {
            click(Part::Lap, x, y);
        }
        click(Part::WayOut, 2, 12);
        let lists = |map: &MapText| Part::ALL.map(|part| String::from_iter(part.names(map)));
        assert_eq!(lists(map), ["a", "bfcde", "eg"]);

        place(map, Part::Lap, &[IVec2::new(40, 2), IVec2::new(44, 3)]);
        assert_eq!(map.find('c'), Some(IVec2::new(44, 3)));
        map.add_line("slow", "e 80");
        erase(map, IVec2::new(10, 12));
        assert_eq!(lists(map), ["a", "bfcd", "bg"]);
        assert_eq!(map.value("slow"), None);
    }
}

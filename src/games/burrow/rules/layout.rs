//! Lays out an earth from a preset and a seed, so that everything in it can be reached.

use glam::IVec3;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use tuicade_engine::{Direction, DistanceField, Random, Stream};

use super::earth::{Bomb, Earth, Ground, Plot, STRATA, Spot, Way, around, is_in_cross, paces};
use crate::games::burrow::map::Preset;

/// Each chamber goes to whichever of this many places is furthest from the others.
const CHAMBER_TRIES: usize = 24;
/// A chamber has one in this many of its corners.
const CORNER_RARITY: u32 = 4;
/// Rock is laid in reefs of this length.
const PLOTS_PER_REEF: usize = 9;
const MOST_GALLERY_PLOTS: i32 = 22;
/// A gallery heads for one of this many nearest chambers.
const GALLERY_GOALS: usize = 3;
/// The plots from one bend to the next. Long legs let the animals see each other coming.
const GALLERY_LEG: std::ops::Range<i32> = 4..10;
/// Old shafts are more than this many paces apart.
const SHAFT_SPACING: i32 = 6;

pub struct Layout {
    pub earth: Earth,
    /// The middle of every chamber: the mouse's, the hunter's, those with cheese, and the rest.
    pub chambers: Vec<Spot>,
}

impl Layout {
    pub fn new(preset: &Preset, seed: u64) -> Self {
        let random = &mut Stream::Layout(1).seeded(seed);
        let mut layout = Self { earth: Earth::of_soil(preset.size), chambers: Vec::new() };
        layout.place_chambers(preset.all_chambers(), random);
        for chamber in layout.chambers.clone().into_iter().rev().cycle().take(preset.galleries) {
            layout.wind_gallery(chamber, random);
        }
        layout.sink_shafts(random);
        layout.lay_rock(preset.rock_percent, random);
        layout.join_chambers();
        layout.scatter_bombs(preset.bombs, random);
        layout
    }

    /// A spot with a plot to spare on every side.
    fn inner_spot(&self, stratum: i32, random: &mut Random) -> Spot {
        let size = self.earth.size();
        Spot::new(random.random_range(1..size.x - 1), random.random_range(1..size.y - 1), stratum)
    }

    fn place_chambers(&mut self, count: usize, random: &mut Random) {
        while self.chambers.len() < count {
            // Top, bottom, middle and round again, so the two starts are two strata apart.
            let stratum = (2 * self.chambers.len() as i32) % STRATA;
            let room = |spot: &Spot| self.chambers.iter().map(|&other| paces(*spot, other)).min();
            let tries = (0..CHAMBER_TRIES).map(|_| self.inner_spot(stratum, random));
            if let Some(middle) = tries.max_by_key(room).filter(|spot| room(spot) != Some(0)) {
                self.chambers.push(middle);
                self.hollow_chamber(middle, random);
            }
        }
    }

    /// A cross of five plots, and some of the corners between its arms.
    fn hollow_chamber(&mut self, middle: Spot, random: &mut Random) {
        for spot in around(middle, 1) {
            if is_in_cross(middle, spot) || random.random_ratio(1, CORNER_RARITY) {
                self.earth.vault(spot);
            }
        }
    }

    /// Digs in long, straight legs toward a nearby chamber of the same stratum.
    fn wind_gallery(&mut self, mut spot: Spot, random: &mut Random) {
        let mut others: Vec<_> =
            self.chambers.iter().filter(|&&other| other.z == spot.z && other != spot).collect();
        others.sort_by_key(|&&other| paces(other, spot));
        let nearby = others[..others.len().min(GALLERY_GOALS)].choose(random);
        let goal = nearby.map_or_else(|| self.inner_spot(spot.z, random), |&&goal| goal);
        let (mut axis, mut leg) = (random.random_range(0..2), 0);
        for _ in 0..MOST_GALLERY_PLOTS.min(paces(spot, goal)) {
            if leg == 0 || spot[axis] == goal[axis] {
                axis = if spot[1 - axis] == goal[1 - axis] { axis } else { 1 - axis };
                leg = random.random_range(GALLERY_LEG);
            }
            let toward = |way: &Way| way.offset()[axis] == (goal - spot)[axis].signum();
            let Some(way) = Way::ALL.into_iter().find(toward) else { break };
            self.earth.bore(spot, way, Ground::Tunnel);
            (spot, leg) = (spot + way.offset(), leg - 1);
        }
    }

    /// Joins the strata at some of the places where one gallery passes over another.
    fn sink_shafts(&mut self, random: &mut Random) {
        let mut shafts: Vec<Spot> = Vec::new();
        for spot in self.earth.spots() {
            let ends = [spot, spot + Way::Lower.offset()];
            if ends.iter().all(|&end| self.earth.ground(end) == Ground::Tunnel)
                && shafts.iter().all(|&shaft| paces(shaft, spot) > SHAFT_SPACING)
                && random.random()
            {
                self.earth.bore(spot, Way::Lower, Ground::Tunnel);
                shafts.push(spot);
            }
        }
    }

    fn lay_rock(&mut self, percent: i32, random: &mut Random) {
        for _ in 0..self.earth.plot_count() * percent as usize / 100 / PLOTS_PER_REEF {
            let mut spot = self.earth.spot(random.random_range(0..self.earth.plot_count()));
            let grain = any_direction(random);
            for _ in 0..PLOTS_PER_REEF {
                if !self.earth.ground(spot).is_hollow() {
                    self.earth.change(spot, |plot| plot.ground = Ground::Rock);
                }
                spot += Way::Flat(grain.turned(random.random_range(0..2))).offset();
            }
        }
    }

    /// Breaks through to any chamber that rock shuts off, and turns other pockets to rock.
    fn join_chambers(&mut self) {
        let home = self.chambers[0];
        let reached = self.reach_from(home);
        for mut spot in self.chambers.clone() {
            while self.earth.index(spot).is_some_and(|index| reached.get(index).is_none()) {
                let gap = home - spot;
                spot += IVec3::AXES[gap.abs().max_position()] * gap.signum();
                let soft =
                    if self.earth.is_undermined(spot) { Ground::Crust } else { Ground::Soil };
                self.earth.change(spot, |plot| plot.ground = plot.ground.max(soft));
            }
        }
        let reached = self.reach_from(home);
        for index in (0..self.earth.plot_count()).filter(|&index| reached.get(index).is_none()) {
            self.earth.change(self.earth.spot(index), |plot| *plot = Plot::solid(Ground::Rock));
        }
    }

    fn reach_from(&self, spot: Spot) -> DistanceField {
        let earth = &self.earth;
        let mut field = DistanceField::new(earth.plot_count());
        field.fill(earth.index(spot), DistanceField::UNBOUNDED, |index| {
            let from = earth.spot(index);
            let nexts = Way::ALL.into_iter().map(move |way| from + way.offset());
            nexts
                .filter(|&next| earth.ground(next) != Ground::Rock)
                .filter_map(|next| earth.index(next))
        });
        field
    }

    /// One beside each start, half of the rest in the open, and the others buried.
    fn scatter_bombs(&mut self, count: usize, random: &mut Random) {
        let beside = [0, 1].map(|start| self.chambers[start] + IVec3::X);
        let (mut open, mut buried): (Vec<_>, Vec<_>) = self
            .earth
            .spots()
            .filter(|spot| self.earth.ground(*spot) != Ground::Rock && !beside.contains(spot))
            .partition(|&spot| self.earth.ground(spot).is_hollow());
        let open = open.partial_shuffle(random, count / 2).0.iter();
        let buried = buried.partial_shuffle(random, count).0.iter();
        let spots = beside.iter().chain(open).chain(buried);
        for &spot in spots.filter(|spot| !self.chambers.contains(spot)).take(count) {
            self.earth.change(spot, |plot| plot.bomb = Some(Bomb::Loose));
        }
    }
}

fn any_direction(random: &mut Random) -> Direction {
    Direction::Up.turned(random.random_range(0..4))
}

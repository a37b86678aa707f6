//! The earth: three strata of plots, and the tunnels that join them.

use std::hash::{Hash, Hasher};

use glam::{IVec2, IVec3, Vec2, Vec3};
use tuicade_engine::{Button, Direction};

use super::kind::Kind;

pub const STRATA: i32 = 3;

/// A plot's column, row and stratum, counted from the top.
pub type Spot = IVec3;

/// How far apart two spots are for a digger, to whom a stratum is about two plots.
pub fn paces(a: Spot, b: Spot) -> i32 {
    (a - b).abs().dot(IVec3::new(1, 1, 2))
}

/// Where a plot is to a listener, in plots.
pub fn heard_at(spot: Spot) -> Vec2 {
    spot.truncate().as_vec2()
}

/// The spots of one stratum within `reach` plots of `centre` on both axes.
pub fn around(centre: Spot, reach: i32) -> impl Iterator<Item = Spot> {
    (-reach..=reach).flat_map(move |y| (-reach..=reach).map(move |x| centre + IVec3::new(x, y, 0)))
}

/// Whether `spot` is in the cross of five plots that every chamber has.
pub fn is_in_cross(middle: Spot, spot: Spot) -> bool {
    paces(middle, spot) <= 1
}

/// The five plots of a chamber's cross.
pub fn cross(middle: Spot) -> impl Iterator<Item = Spot> {
    around(middle, 1).filter(move |&spot| is_in_cross(middle, spot))
}

/// One of the six ways out of a plot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Way {
    Flat(Direction),
    Raise,
    Lower,
}

impl Way {
    pub const ALL: [Self; 6] = [
        Self::Flat(Direction::Up),
        Self::Flat(Direction::Right),
        Self::Flat(Direction::Down),
        Self::Flat(Direction::Left),
        Self::Raise,
        Self::Lower,
    ];

    pub fn of(button: Button) -> Option<Self> {
        Self::ALL.into_iter().find(|way| way.button() == button)
    }

    pub fn button(self) -> Button {
        match self {
            Self::Flat(direction) => direction.into(),
            Self::Raise => Button::Raise,
            Self::Lower => Button::Lower,
        }
    }

    pub const fn is_flat(self) -> bool {
        matches!(self, Self::Flat(_))
    }

    pub const fn direction(self) -> Option<Direction> {
        match self {
            Self::Flat(direction) => Some(direction),
            Self::Raise | Self::Lower => None,
        }
    }

    /// Whether both are flat, and at right angles.
    pub fn crosses(self, other: Self) -> bool {
        self.is_flat() && other.is_flat() && self.offset().dot(other.offset()) == 0
    }

    pub const fn opposite(self) -> Self {
        match self {
            Self::Flat(direction) => Self::Flat(direction.opposite()),
            Self::Raise => Self::Lower,
            Self::Lower => Self::Raise,
        }
    }

    pub const fn offset(self) -> IVec3 {
        match self {
            Self::Flat(direction) => direction.offset().extend(0),
            Self::Raise => IVec3::NEG_Z,
            Self::Lower => IVec3::Z,
        }
    }

    /// 1 on the axis that it runs along, and 0 on the others.
    pub fn axis(self) -> Vec3 {
        self.offset().abs().as_vec3()
    }

    /// Its place in [`Self::ALL`].
    pub const fn index(self) -> usize {
        match self {
            Self::Flat(direction) => direction.index(),
            Self::Raise => 4,
            Self::Lower => 5,
        }
    }

    const fn bit(self) -> u8 {
        1 << self.index()
    }
}

/// What a plot is made of, from the most solid to the most open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Ground {
    /// Nothing digs through it.
    Rock,
    /// Undug earth.
    Soil,
    /// Soil that a bomb brought down.
    Rubble,
    /// Soil over a hollow, which drops whoever digs across it.
    Crust,
    /// The mouse's narrow tunnel, which the hunter has to widen.
    Run,
    /// An old gallery, or the hunter's wide tunnel.
    Tunnel,
    /// Part of a cave, which no bomb brings down.
    Chamber,
}

impl Ground {
    /// Whether an animal can stand in it.
    pub fn is_hollow(self) -> bool {
        self >= Self::Run
    }
}

/// A bomb in a plot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bomb {
    /// There for the taking.
    Loose,
    /// It goes off under whoever comes next.
    Armed {
        /// Who dropped it.
        by: Kind,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plot {
    pub ground: Ground,
    /// The way its digger was going, which its rings show to whoever comes after.
    pub heading: Way,
    pub bomb: Option<Bomb>,
    /// A bit for each way that is open, by [`Way::index`].
    exits: u8,
}

/// As two bytes, since a checksum goes through four charts of thousands of plots.
impl Hash for Plot {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let bomb = match self.bomb {
            None => 0,
            Some(Bomb::Loose) => 1,
            Some(Bomb::Armed { by }) => 2 + by as u8,
        };
        hasher.write(&[
            self.exits | bomb << 6,
            self.ground as u8 | (self.heading.index() as u8) << 4,
        ]);
    }
}

impl Plot {
    pub const fn solid(ground: Ground) -> Self {
        Self { ground, heading: Way::Lower, bomb: None, exits: 0 }
    }

    pub const fn opens(self, way: Way) -> bool {
        self.exits & way.bit() != 0
    }

    pub fn exits(self) -> impl Iterator<Item = Way> {
        Way::ALL.into_iter().filter(move |&way| self.opens(way))
    }
}

/// The earth as it is, or as one animal last saw it. Beyond its edges all is rock.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Earth {
    size: IVec2,
    plots: Vec<Plot>,
}

impl Earth {
    /// A blast brings down the tunnels this many plots around it.
    pub const CAVE_IN_REACH: i32 = 1;

    pub fn of_soil(size: IVec2) -> Self {
        let count = (size.element_product() * STRATA) as usize;
        Self { size, plots: vec![Plot::solid(Ground::Soil); count] }
    }

    /// The same earth with nothing in it but its rock, which everyone knows from the start.
    pub fn geology(&self) -> Self {
        let bare = |plot: &Plot| Plot::solid(plot.ground.min(Ground::Soil));
        Self { size: self.size, plots: self.plots.iter().map(bare).collect() }
    }

    pub fn size(&self) -> IVec2 {
        self.size
    }

    pub fn plot_count(&self) -> usize {
        self.plots.len()
    }

    pub fn index(&self, spot: Spot) -> Option<usize> {
        let inside = spot.cmpge(Spot::ZERO).all() && spot.cmplt(self.size.extend(STRATA)).all();
        inside.then(|| ((spot.z * self.size.y + spot.y) * self.size.x + spot.x) as usize)
    }

    pub fn spot(&self, index: usize) -> Spot {
        let (row, column) = (index as i32 / self.size.x, index as i32 % self.size.x);
        Spot::new(column, row % self.size.y, row / self.size.y)
    }

    /// Every spot, in the order of their indices.
    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let size = self.size;
        let rows = (0..STRATA).flat_map(move |z| (0..size.y).map(move |y| (y, z)));
        rows.flat_map(move |(y, z)| (0..size.x).map(move |x| Spot::new(x, y, z)))
    }

    pub fn plot(&self, spot: Spot) -> Plot {
        self.index(spot).map_or(Plot::solid(Ground::Rock), |index| self.plots[index])
    }

    /// The plots across one row of a stratum.
    pub fn row(&self, y: i32, stratum: i32) -> &[Plot] {
        let start = self.index(Spot::new(0, y, stratum));
        start.map_or(&[], |start| &self.plots[start..][..self.size.x as usize])
    }

    pub fn ground(&self, spot: Spot) -> Ground {
        self.plot(spot).ground
    }

    /// Whether the plot below is hollow, so that any earth here is crust.
    pub fn is_undermined(&self, spot: Spot) -> bool {
        self.ground(spot + Way::Lower.offset()).is_hollow()
    }

    /// Where a move ends, which is a stratum lower if it crosses crust.
    pub fn landing(&self, from: Spot, way: Way) -> Spot {
        let to = from + way.offset();
        let falls = way.is_flat() && self.ground(to) == Ground::Crust;
        if falls { to + Way::Lower.offset() } else { to }
    }

    /// The plots of the straight, open tunnel that leads from `spot`, nearest first.
    pub fn straight_on(&self, spot: Spot, direction: Direction) -> impl Iterator<Item = Spot> {
        let way = Way::Flat(direction);
        let next = move |&spot: &Spot| self.plot(spot).opens(way).then(|| spot + way.offset());
        std::iter::successors(next(&spot), next)
    }

    /// Changes a plot, if there is one at `spot`.
    pub fn change(&mut self, spot: Spot, change: impl FnOnce(&mut Plot)) {
        if let Some(index) = self.index(spot) {
            change(&mut self.plots[index]);
        }
    }

    /// Makes a plot at least as open as `ground`, which cracks any soil above it.
    pub fn hollow(&mut self, spot: Spot, ground: Ground) {
        self.change(spot, |plot| plot.ground = plot.ground.max(ground));
        self.change(spot + Way::Raise.offset(), |roof| {
            if roof.ground != Ground::Rock {
                roof.ground = roof.ground.max(Ground::Crust);
            }
        });
    }

    /// Makes a plot part of a chamber, open to the rest of it.
    pub fn vault(&mut self, spot: Spot) {
        self.hollow(spot, Ground::Chamber);
        for way in Direction::ALL.map(Way::Flat) {
            if self.ground(spot + way.offset()) == Ground::Chamber {
                self.bore(spot, way, Ground::Chamber);
            }
        }
    }

    /// Opens the way from one plot into the next, and hollows that one out.
    pub fn bore(&mut self, from: Spot, way: Way, ground: Ground) {
        let to = from + way.offset();
        self.change(from, |plot| plot.exits |= way.bit());
        self.change(to, |plot| {
            plot.exits |= way.opposite().bit();
            if plot.ground < ground {
                plot.heading = way;
            }
        });
        self.hollow(to, ground);
    }

    /// Fills in the tunnels around a blast, but for the `spared` plots. Chambers hold, and other
    /// bombs are shaken safe.
    pub fn cave_in(&mut self, centre: Spot, spared: &[Spot]) {
        for spot in around(centre, Self::CAVE_IN_REACH) {
            self.change(spot, |plot| plot.bomb = plot.bomb.and(Some(Bomb::Loose)));
            if matches!(self.ground(spot), Ground::Run | Ground::Tunnel) && !spared.contains(&spot)
            {
                self.fill(spot);
            }
        }
        self.change(centre, |plot| plot.bomb = None);
    }

    fn fill(&mut self, spot: Spot) {
        for way in Way::ALL {
            self.change(spot + way.offset(), |next| next.exits &= !way.opposite().bit());
        }
        let ground = if self.is_undermined(spot) { Ground::Crust } else { Ground::Rubble };
        self.change(spot, |plot| *plot = Plot { bomb: plot.bomb, ..Plot::solid(ground) });
        self.change(spot + Way::Raise.offset(), |roof| {
            if roof.ground == Ground::Crust {
                roof.ground = Ground::Soil;
            }
        });
    }
}

//! Earth presets: how much of everything there is. The seed decides where it goes.

use std::ops::RangeInclusive;

use glam::IVec2;
use tuicade_engine::editing::{HeaderKey, Value};
use tuicade_engine::{Map, MapError, MapSource, Ticks};

/// The widest earth whose rows the radar can keep as one number each.
pub const MOST_WIDTH: i32 = u128::BITS as i32;
const MOST_LENGTH: i32 = 96;
const LEAST_SIDE: i32 = 12;
/// The plots of one stratum that each chamber needs, so that chambers stay apart.
const PLOTS_PER_CHAMBER: i32 = 16;
const PLOTS_PER_BOMB: i32 = 4;

/// A preset's keys, for reading one and for the editor's form.
pub static KEYS: [HeaderKey; 10] = [
    key("width", LEAST_SIDE..=MOST_WIDTH, 80, "Plots across each stratum."),
    key("length", LEAST_SIDE..=MOST_LENGTH, 45, "Plots down each stratum."),
    key("rock", 0..=40, 12, "The percent of the earth that is rock."),
    key("chambers", 0..=100, 20, "Empty chambers, besides those for the starts and the cheese."),
    key("galleries", 0..=400, 36, "Old tunnels between chambers."),
    key("cheese", 1..=40, 10, "Pieces of cheese in the earth."),
    key("needed", 1..=12, 5, "The pieces that open the portal."),
    key("bombs", 0..=500, 30, "Bombs buried in the soil."),
    key("clock", 30..=900, 240, "Seconds until the clock ends."),
    key(
        "appetite",
        110..=250,
        150,
        "The hunter's digging speed by then, in percent of the mouse's.",
    ),
];

const fn key(
    name: &'static str,
    range: RangeInclusive<i32>,
    usual: i32,
    about: &'static str,
) -> HeaderKey {
    HeaderKey { name, about, value: Value::Number(range, usual) }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Preset {
    /// The plots across and down each stratum.
    pub size: IVec2,
    pub rock_percent: i32,
    /// Empty chambers, besides those around the starts and the cheese.
    pub chambers: usize,
    /// Old tunnels that lead from one chamber toward another.
    pub galleries: usize,
    pub cheese: usize,
    /// The pieces of cheese that open the portal.
    pub needed: usize,
    pub bombs: usize,
    pub clock: Ticks,
    /// The hunter's digging speed when the clock ends, in percent of the mouse's usual one.
    pub appetite: i32,
}

impl Map for Preset {
    fn read(source: &MapSource) -> Result<Self, MapError> {
        source.or_report(source.allow_only(&KEYS.each_ref().map(|key| key.name)));
        if let Some((place, _)) = source.marks().next() {
            source.report(source.error_at(place, "a preset has no picture: the seed lays it out"));
        }
        let [width, length, rock, chambers, galleries, cheese, needed, bombs, clock, appetite] =
            KEYS.each_ref().map(|key| number(source, key));
        let preset = Self {
            size: IVec2::new(width, length),
            rock_percent: rock,
            chambers: chambers as usize,
            galleries: galleries as usize,
            cheese: cheese as usize,
            needed: needed as usize,
            bombs: bombs as usize,
            clock: Ticks::secs(clock as u32),
            appetite,
        };
        preset.check_room(source)?;
        Ok(preset)
    }
}

/// A key's number, or its usual one in place of a faulty one.
fn number(source: &MapSource, key: &HeaderKey) -> i32 {
    let Value::Number(range, usual) = key.value.clone() else { unreachable!("all are numbers") };
    source.or_report(source.number(key.name, range, usual)).unwrap_or(usual)
}

impl Preset {
    /// Every chamber: one for each start and each piece of cheese, and the empty ones.
    pub fn all_chambers(&self) -> usize {
        2 + self.cheese + self.chambers
    }

    fn check_room(&self, source: &MapSource) -> Result<(), MapError> {
        let Self { size, cheese, needed, bombs, .. } = *self;
        let blame = |keys: &[&str], cause: String| {
            let field = keys.iter().find_map(|key| source.all(key).next());
            Err(field.map_or_else(|| source.error(&cause), |field| field.error(&cause)))
        };
        let room = |plots_each: i32| (size.element_product() / plots_each) as usize;
        let earth = format!("an earth of {}x{} has room for", size.x, size.y);
        if needed > cheese {
            let cause = format!("the mouse needs {needed} pieces of cheese, but has only {cheese}");
            return blame(&["needed", "cheese"], cause);
        }
        let (chambers, most) = (self.all_chambers(), room(PLOTS_PER_CHAMBER));
        if chambers > most {
            let cause = format!(
                "{earth} {most} chambers, not {chambers} (each start and each cheese takes one)"
            );
            return blame(&["chambers", "cheese", "width", "length"], cause);
        }
        if bombs > room(PLOTS_PER_BOMB) {
            let cause = format!("{earth} {} bombs, not {bombs}", room(PLOTS_PER_BOMB));
            return blame(&["bombs"], cause);
        }
        Ok(())
    }
}

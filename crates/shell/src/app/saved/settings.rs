//! A player's settings, and the one table that the settings screen and the file both work from.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use tuicade_engine::draw::{ColorMode, GlyphMode, Zoom};

use super::GhostChoice;
use crate::app::bindings::Bindings;

/// A setting that can be left to what the terminal seems to support.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Auto<T> {
    Detect,
    Fixed(T),
}

impl<T> Auto<T> {
    pub fn or(self, detected: T) -> T {
        match self {
            Self::Detect => detected,
            Self::Fixed(value) => value,
        }
    }
}

impl<T: fmt::Display> fmt::Display for Auto<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Detect => f.write_str("auto"),
            Self::Fixed(value) => value.fmt(f),
        }
    }
}

impl<T: FromStr> FromStr for Auto<T> {
    type Err = T::Err;

    fn from_str(text: &str) -> Result<Self, T::Err> {
        if text.eq_ignore_ascii_case("auto") {
            Ok(Self::Detect)
        } else {
            text.parse().map(Self::Fixed)
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own on the screen")]
pub struct Settings {
    pub color: Auto<ColorMode>,
    pub glyphs: Auto<GlyphMode>,
    pub zoom: Zoom,
    /// The name of the camera to use in any game that has one of that name.
    pub camera: Auto<String>,
    /// Frames a second, within [`Self::FPS`].
    pub fps: u8,
    pub reduced_motion: bool,
    /// Percent of full speed. Anything less is unranked.
    pub speed: u8,
    /// Whose ghost a time trial shows.
    pub ghost: GhostChoice,
    /// On a server, show what other people say.
    pub chat: bool,
    /// Percent.
    pub volume: u8,
    pub mute: bool,
    /// Speak the announcer's lines aloud.
    pub announcer: bool,
    /// Ring the terminal's bell at key moments.
    pub bell: bool,
    /// Play through this machine's speakers even when logged in to it over SSH.
    pub sound_over_ssh: bool,
    pub bindings: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            color: Auto::Detect,
            glyphs: Auto::Detect,
            zoom: Zoom::Auto,
            camera: Auto::Detect,
            fps: 30,
            reduced_motion: false,
            speed: Self::FULL_SPEED,
            ghost: GhostChoice::Own,
            chat: true,
            volume: 70,
            mute: false,
            announcer: true,
            bell: false,
            sound_over_ssh: false,
            bindings: Bindings::default(),
        }
    }
}

/// One line of the settings file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredSetting {
    pub section: &'static str,
    pub key: String,
    pub value: StoredValue,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoredValue {
    One(String),
    List(Vec<String>),
}

impl Settings {
    pub const FPS: RangeInclusive<u8> = 1..=60;
    pub const FULL_SPEED: u8 = 100;
    /// The section of the file that holds the bindings.
    pub const KEYS_SECTION: &str = "keys";

    /// Every setting as the file holds it.
    pub fn stored(&self) -> Vec<StoredSetting> {
        let values = SETTINGS.iter().map(|spec| StoredSetting {
            section: spec.section,
            key: spec.key.to_owned(),
            value: StoredValue::One((spec.get)(self)),
        });
        let keys = Bindings::commands().map(|command| StoredSetting {
            section: Self::KEYS_SECTION,
            key: command.to_string(),
            value: StoredValue::List(self.bindings.keys(command).map(|k| k.to_string()).collect()),
        });
        values.chain(keys).collect()
    }
}

/// One setting with a single value.
pub struct SettingSpec {
    pub section: &'static str,
    pub key: &'static str,
    pub label: &'static str,
    pub blurb: &'static str,
    /// The values that the screen steps through. A number may lie between them in the file.
    /// With none, the setting is made elsewhere than on the settings screen.
    pub stops: &'static [&'static str],
    pub get: fn(&Settings) -> String,
    /// Gives `None` for a value that the setting can't take.
    pub set: fn(&mut Settings, &str) -> Option<()>,
}

macro_rules! setting {
    ($section:ident . $key:ident = $field:ident $(in $range:expr)?, $label:literal, $stops:expr, $blurb:literal) => {
        SettingSpec {
            section: stringify!($section),
            key: stringify!($key),
            label: $label,
            blurb: $blurb,
            stops: &$stops,
            get: |settings| settings.$field.to_string(),
            set: |settings, text| {
                settings.$field = text.parse().ok()$(.filter(|n| $range.contains(n)))??;
                Some(())
            },
        }
    };
}

const SWITCH: [&str; 2] = ["false", "true"];

pub static SETTINGS: [SettingSpec; 14] = [
    setting!(
        display.color = color,
        "Colours",
        ["auto", "truecolor", "256", "16", "none"],
        "Auto goes by what the terminal says it is."
    ),
    setting!(
        display.glyphs = glyphs,
        "Characters",
        ["auto", "unicode", "octants", "ascii"],
        "Choose the finest sample that looks whole."
    ),
    setting!(
        display.zoom = zoom,
        "Zoom",
        ["auto", "near", "far"],
        "How much of the world a large window shows."
    ),
    setting!(display.camera = camera, "Camera", [], ""),
    setting!(display.fps = fps in Settings::FPS, "Frame rate", ["10", "15", "20", "30", "60"],
        "Fewer frames send fewer bytes. Play keeps its speed."),
    setting!(
        display.reduced_motion = reduced_motion,
        "Reduced motion",
        SWITCH,
        "No shaking, flashing or decorative movement."
    ),
    setting!(play.speed = speed in (25..=Settings::FULL_SPEED), "Speed %", ["50", "75", "100"],
        "A slowed game is not ranked."),
    setting!(play.ghost = ghost, "Ghost", [], ""),
    setting!(play.chat = chat, "Chat", [], ""),
    setting!(sound.volume = volume in (0..=100), "Volume %",
        ["0", "10", "20", "30", "40", "50", "60", "70", "80", "90", "100"],
        "How loud the sound is."),
    setting!(sound.mute = mute, "Mute", SWITCH, "No sound and no bell."),
    setting!(sound.announcer = announcer, "Announcer", SWITCH, "Calls a race's big moments aloud."),
    setting!(sound.bell = bell, "Terminal bell", SWITCH, "Rings at key moments, over SSH too."),
    setting!(
        sound.over_ssh = sound_over_ssh,
        "Sound under ssh",
        SWITCH,
        "Use the speakers of the machine you logged in to."
    ),
];

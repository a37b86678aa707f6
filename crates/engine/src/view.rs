//! Who is looking at a match, and how they like it drawn.

use std::sync::{Arc, LazyLock, OnceLock};

use glam::Vec2;
use strum::EnumCount;

use crate::draw::Zoom;
use crate::{Button, Pose, Seat, Ticks};

/// Who is looking at a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Viewer {
    /// The person in the seat, or someone replaying their match.
    #[default]
    Player,
    /// Someone watching a live match, who must learn nothing that a player could use.
    Spectator,
    /// The menu's small window: just the action, with no mini-map, banners or prompts.
    Demo,
}

/// What each button's key is called, in the order of [`Button`]. Shared, since every frame makes
/// a view.
pub type KeyNames = Arc<[String; Button::COUNT]>;

static USUAL_KEY_NAMES: LazyLock<KeyNames> =
    LazyLock::new(|| Arc::new(["↑", "→", "↓", "←", "Space", "Z", "X"].map(String::from)));

/// The places that the player's best run on this map went through. It is for one match.
#[derive(Clone, Debug)]
pub struct BestRun {
    /// From the first tick that has a [`Pose`].
    pub places: Vec<Vec2>,
    /// The time from each place to the next.
    pub every: Ticks,
    splits: OnceLock<Vec<f32>>,
}

impl BestRun {
    /// A run that was at each of `places` in turn, `every` so many ticks.
    pub fn new(places: Vec<Vec2>, every: Ticks) -> Self {
        Self { places, every, splits: OnceLock::new() }
    }

    /// The run's seconds at each checkpoint. `judge` works them out on the first call only, so that
    /// a view need not go over the whole run for every frame.
    pub fn splits(&self, judge: impl FnOnce(&Self) -> Vec<f32>) -> &[f32] {
        self.splits.get_or_init(|| judge(self))
    }
}

/// All that a picture depends on, apart from the match and the canvas.
#[derive(Clone, Debug)]
pub struct View {
    /// Whose point of view.
    pub seat: Seat,
    /// Who is looking.
    pub viewer: Viewer,
    /// How much of the world they want. The canvas already has the usual scale for it.
    pub zoom: Zoom,
    /// One of the game's [cameras](crate::GameInfo::cameras), or empty if it has none.
    pub camera: &'static str,
    /// The player has just asked for a look behind.
    pub looks_back: bool,
    /// Show what the AI is thinking.
    pub overlay: bool,
    /// No shaking, flashing or purely decorative movement.
    pub reduced_motion: bool,
    /// Where the best run was at this moment.
    pub ghost: Option<Pose>,
    /// The whole of that run, for comparing with.
    pub best_run: Option<Arc<BestRun>>,
    /// See [`Self::key`].
    pub key_names: KeyNames,
}

impl View {
    /// A player's view with nothing special, and the default keys.
    pub fn of(seat: Seat) -> Self {
        Self {
            seat,
            viewer: Viewer::Player,
            zoom: Zoom::Auto,
            camera: "",
            looks_back: false,
            overlay: false,
            reduced_motion: false,
            ghost: None,
            best_run: None,
            key_names: USUAL_KEY_NAMES.clone(),
        }
    }

    /// Whether to draw banners, pointers and a mini-map, which the demo has no room for.
    pub fn has_signs(&self) -> bool {
        self.viewer != Viewer::Demo
    }

    /// Whether the viewer is the one in the seat, and so may be called "you".
    pub fn is_player(&self) -> bool {
        self.viewer == Viewer::Player
    }

    /// Whether the viewer plays this seat.
    pub fn is_player_in(&self, seat: Seat) -> bool {
        self.is_player() && self.seat == seat
    }

    /// `time` for movement that is only for show. With reduced motion it stays at zero.
    pub fn animation_time(&self, time: Ticks) -> Ticks {
        if self.reduced_motion { Ticks::ZERO } else { time }
    }

    /// The key to name in a prompt, since players can rebind them.
    pub fn key(&self, button: Button) -> &str {
        &self.key_names[button as usize]
    }
}

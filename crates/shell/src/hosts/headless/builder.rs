//! How a library user says what a headless arcade should open on.

use std::fmt::Display;
use std::marker::PhantomData;
use std::ops::ControlFlow;

use ratatui::layout::Size;
use tuicade_engine::draw::{ColorMode, GlyphMode, Palette, Zoom};
use tuicade_engine::{Games, MapChoice};

use super::playback::Moment;
use super::{Error, Headless, Simulation};
use crate::app::script::Script;
use crate::app::{AppConfig, MatchConfig};

/// Names a list of games as a type, so that `Headless::<MyGames>::game("mine")` knows them.
pub trait GameList {
    /// The games, in the menu's order.
    const GAMES: Games;
}

/// The options of a [`Headless`] arcade that is about to start. Unless changed, the seed is 0 and
/// the window is 80x24, in 256 colours and Unicode.
#[derive(Clone, Debug)]
#[must_use = "nothing happens until `start`"]
pub struct Builder<L> {
    /// The first mistake waits here until `start`, so that calls can be chained.
    script: Result<Script, Error>,
    palette: Palette,
    list: PhantomData<L>,
}

impl<L: GameList> Headless<L> {
    /// An arcade that opens on its menu.
    ///
    /// ```
    /// let mut arcade = tuicade::Headless::menu().size(100, 30).start()?;
    /// assert!(arcade.text().contains("Settings"));
    /// # Ok::<(), tuicade::Error>(())
    /// ```
    pub fn menu() -> Builder<L> {
        Builder::new(Ok(Script::empty(L::GAMES)))
    }

    /// An arcade that opens on the countdown of the game with this command-line name.
    pub fn game(name: &str) -> Builder<L> {
        let script =
            |match_config| Script { match_config: Some(match_config), ..Script::empty(L::GAMES) };
        Builder::new(MatchConfig::named(L::GAMES, name).map(script).map_err(Error))
    }

    /// An arcade that opens on what a script's header names, and has played the script by the time
    /// [`start`](Builder::start) returns.
    ///
    /// ```
    /// let script = "game: paddles \n wait 4s \n key p \n checkpoint paused";
    /// let arcade = tuicade::Headless::script(script).start()?;
    /// let (name, snapshot) = arcade.checkpoints().next().unwrap();
    /// assert!(name == "paused" && snapshot.contains("Resume"));
    /// # Ok::<(), tuicade::Error>(())
    /// ```
    pub fn script(text: &str) -> Builder<L> {
        Builder::new(Script::read(L::GAMES, "script", text).map_err(Error::from))
    }
}

impl<L> Builder<L> {
    fn new(script: Result<Script, Error>) -> Self {
        Self { script, palette: Palette::default(), list: PhantomData }
    }

    /// Sets what all chance follows from, in the match or else in the menu.
    pub fn seed(self, seed: u64) -> Self {
        let has_match = self.script.as_ref().is_ok_and(|script| script.match_config.is_some());
        if has_match {
            self.option("seed", seed)
        } else {
            self.with_script(|script| script.menu_seed = seed)
        }
    }

    /// Sets one of the match's options by its command-line name: `map`, `level`, `difficulty`,
    /// `seat`, `mode`, `cup`, `round`, `daily`, or a game's own, such as `boat`.
    pub fn option(self, name: &str, value: impl Display) -> Self {
        self.with_match(|games, match_config| match_config.set(games, name, &value.to_string()))
    }

    /// Sets the way of playing: `classic`, `lesson`, or one that only some games have.
    pub fn mode(self, name: &str) -> Self {
        self.option("mode", name)
    }

    /// Plays the challenge of a day, written `2027-01-31`.
    ///
    /// ```
    /// let start = || tuicade::Headless::game("paddles").daily("2027-01-31");
    /// assert_eq!(start().start()?.status(), start().start()?.status());
    /// assert!(start().seed(7).start().is_err());
    /// # Ok::<(), tuicade::Error>(())
    /// ```
    pub fn daily(self, date: impl Display) -> Self {
        self.option("daily", date)
    }

    /// Plays on a map of your own, given as the text of its file.
    pub fn own_map(self, text: &str) -> Self {
        self.with_match(|_, match_config| {
            match_config.set_own_map(MapChoice::own("map".to_owned(), text.to_owned()))
        })
    }

    /// Lets the autopilot play in place of the keys.
    pub fn autopilot(self) -> Self {
        self.with_match(|_, match_config| {
            match_config.autopilot = true;
            Ok(())
        })
    }

    /// Sets the size of the window.
    pub fn size(self, columns: u16, rows: u16) -> Self {
        self.with_script(|script| script.size = Some(Size::new(columns, rows)))
    }

    /// Sets the colours that frames use.
    pub fn color(self, color: ColorMode) -> Self {
        Self { palette: Palette { color, ..self.palette }, ..self }
            .with_script(|script| script.overrides.color = None)
    }

    /// Sets the characters that frames use.
    pub fn glyphs(self, glyphs: GlyphMode) -> Self {
        Self { palette: Palette { glyphs, ..self.palette }, ..self }
            .with_script(|script| script.overrides.glyphs = None)
    }

    /// Sets how much of the world shows.
    pub fn zoom(self, zoom: Zoom) -> Self {
        self.with_script(|script| script.overrides.zoom = Some(zoom))
    }

    /// Sets where to look from, in a game with several cameras.
    pub fn camera(self, name: &str) -> Self {
        let set = |mut script: Script| script.set_camera(name).map(|()| script).map_err(Error);
        Self { script: self.script.and_then(set), ..self }
    }

    /// Opens the arcade.
    ///
    /// # Errors
    /// If a name is unknown, a map or a script has a mistake, a script's `expect` is not met, or
    /// an option would change the match of a recording.
    pub fn start(self) -> Result<Headless<L>, Error> {
        let script = self.script?;
        let config = AppConfig { detected: self.palette, ..script.config() };
        let mut headless = Headless::open(&script, config)?;
        headless
            .perform(&script, &mut |headless, moment| {
                if let Moment::Checkpoint(name) = moment {
                    let snapshot = headless.snapshot();
                    headless.checkpoints.push((name.to_owned(), snapshot));
                }
                Ok(ControlFlow::Continue(()))
            })
            .map_err(|error| Error(error.to_string()))?;
        Ok(headless.with_list())
    }

    /// Starts the match for a bot to play, after any steps of a script.
    ///
    /// # Errors
    /// As for [`start`](Self::start), or if no match has been started.
    pub fn simulate(self) -> Result<Simulation, Error> {
        self.start()?.run().map(Simulation::of).map_err(Error)
    }

    fn with_script(mut self, change: impl FnOnce(&mut Script)) -> Self {
        if let Ok(script) = &mut self.script {
            change(script);
        }
        self
    }

    fn with_match(
        self,
        change: impl FnOnce(Games, &mut MatchConfig) -> Result<(), String>,
    ) -> Self {
        let script = self.script.and_then(|mut script| {
            let no_match = || Error("the menu has no match to take options".to_owned());
            let mut match_config = script.match_config.clone().ok_or_else(no_match)?;
            change(script.games, &mut match_config)
                .and_then(|()| script.change_match(match_config))
                .map_err(Error)?;
            Ok(script)
        });
        Self { script, ..self }
    }
}

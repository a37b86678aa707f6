//! Works an app as a player would, and says what is on its screen.

use ratatui::layout::Position;
use tuicade::GAMES;
use tuicade_engine::{KeyAction, Seat, Ticks};

use crate::app::saved::{HighScore, Scoreboard, TableKey};
use crate::app::shared::Shared;
use crate::app::{App, AppConfig, InputEvent, MatchConfig, Request, StoreReply, StoreRequest};

pub struct Driver {
    pub app: App,
    pub scores: Shared<Scoreboard>,
}

impl Driver {
    pub fn open(match_config: Option<MatchConfig>) -> Self {
        Self::of(AppConfig { match_config, has_files: true, ..AppConfig::new(GAMES) })
    }

    pub fn of(config: AppConfig) -> Self {
        Self { scores: config.scores.clone(), app: App::new(config).unwrap() }
    }

    pub fn playing(game: &str, adjust: impl FnOnce(&mut MatchConfig)) -> Self {
        let mut match_config = MatchConfig::of(GAMES.find(game).unwrap());
        adjust(&mut match_config);
        Self::open(Some(match_config))
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.split(' ') {
            self.app.handle(InputEvent::Key(key.parse().unwrap(), KeyAction::Typed));
        }
        self
    }

    pub fn wait(&mut self, time: Ticks) -> &mut Self {
        (0..time.0).for_each(|_| self.app.tick());
        self
    }

    pub fn finish(&mut self) -> &mut Self {
        while !self.app.run().unwrap().live_match.lock().game().is_over() {
            assert!(self.app.is_moving());
            self.app.tick();
        }
        self
    }

    pub fn played(&self) -> Ticks {
        self.app.run().unwrap().live_match.lock().game().now()
    }

    pub fn rows(&self) -> Vec<String> {
        self.app.rows()
    }

    #[track_caller]
    pub fn find(&self, text: &str) -> Position {
        self.app.find(text)
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.find(text);
        self
    }

    #[track_caller]
    pub fn does_not_see(&mut self, text: &str) -> &mut Self {
        let screen = self.rows().join("\n");
        assert!(!screen.contains(text), "'{text}' in\n{screen}");
        self
    }

    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        let place = self.find(text);
        self.app.handle(InputEvent::Clicked(place));
        self
    }

    pub fn requests(&mut self) -> Vec<StoreRequest> {
        let request =
            |request| if let Request::Store(request) = request { Some(request) } else { None };
        self.app.take_requests().into_iter().filter_map(request).collect()
    }

    /// Lets the autopilot play on, in a run that stays ranked.
    pub fn hands_off(&mut self) -> &mut Self {
        self.app.run().unwrap().live_match.lock().hand_to_autopilot(Seat::FIRST);
        self
    }

    pub fn receive(&mut self, reply: StoreReply) -> &mut Self {
        self.app.receive(reply);
        self
    }

    /// Fills a table with scores that no run beats.
    pub fn fill_table(&self, table_key: &TableKey, count: u32) {
        let score = if table_key.scoring == tuicade_engine::Scoring::Time { 1 } else { 9_999_999 };
        for n in 1..=count {
            self.scores
                .lock()
                .enter(table_key, HighScore::new(n.to_string(), &format!("No{n}"), score, 1));
        }
    }

    pub fn names(&self) -> Vec<String> {
        let scores = self.scores.lock();
        scores.tables.iter().flat_map(|table| &table.entries).map(|e| e.name.clone()).collect()
    }
}

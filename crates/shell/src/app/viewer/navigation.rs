//! Going from screen to screen, and into and out of matches.

use tuicade_engine::MapChoice;

use super::App;
use crate::app::cup::whole_cup;
use crate::app::editor::{Editor, Exit, OpenedMap};
use crate::app::lobby::{Member, TableId};
use crate::app::run::{Run, Unranked};
use crate::app::screens::{self, Navigation, ScreenKind};
use crate::app::{InputEvent, MatchConfig, Request, StoreRequest};

impl App {
    pub(super) fn apply(&mut self, next: Navigation) {
        match next {
            Navigation::Stay => {}
            Navigation::Open(screen) => {
                self.context.run.iter().for_each(Run::release_keys);
                self.screens.push(screen);
            }
            Navigation::Back => self.close_screens_from((self.screens.len() - 1).max(1)),
            Navigation::Leave => {
                self.close();
                self.context.player.member.iter().for_each(Member::browse);
                self.return_to_menus();
            }
            Navigation::Start(match_config) => self.reload_map_and_start(match_config),
            Navigation::Select(match_config) => {
                self.context.note_lesson_offered(match_config.entry.info);
                self.apply(Navigation::Leave);
                self.context.selection.select(match_config.clone());
                self.apply(Navigation::Start(match_config));
            }
            Navigation::SitDown(table, chosen) => self.sit_down(table, chosen),
            Navigation::Join(run) => {
                self.return_to_menus();
                self.context.selection.select(whole_cup(run.match_config.clone()));
                self.context.join_run(*run);
                self.screens.push(Box::new(screens::Play::default()));
                // A match that is under way counts down before it goes on.
                self.close_screens_from(self.screens.len());
            }
            Navigation::Quit => {
                self.close();
                self.context.outbox.ask(Request::Quit);
            }
        }
    }

    /// The player may have edited a map of their own since it was read. A challenge's has no file.
    fn reload_map_and_start(&mut self, config: MatchConfig) {
        self.apply(Navigation::Leave);
        let has_file =
            self.context.host.has_files && !self.is_editing() && !config.has_fixed_options();
        match &config.setup.map {
            Some(MapChoice::Own(map)) if has_file => {
                let path = map.name().to_owned();
                self.context.outbox.ask_store(StoreRequest::ReloadMap { path });
                self.awaiting_map = Some(config);
            }
            _ => self.start(config),
        }
    }

    fn sit_down(&mut self, table: Option<TableId>, chosen: MatchConfig) {
        self.apply(Navigation::Leave);
        let page = self.screens.iter().rposition(|it| it.kind().fills_window());
        self.close_screens_from(page.unwrap_or(0) + 1);
        let Some(member) = &self.context.player.member else { return };
        match member.sit_down(table, chosen) {
            Ok(()) => {
                let screen = screens::TableScreen::new(member.id, &mut self.context);
                self.screens.push(Box::new(screen));
            }
            Err(why) => self.context.outbox.notify(why),
        }
    }

    pub(super) fn open_editor(&mut self, map: OpenedMap, exit: Exit) {
        if !self.is_editing()
            && !self.is_in_a_match()
            && let Some(editor) = Editor::new(map, exit, &mut self.context)
        {
            self.screens.push(Box::new(editor));
        }
    }

    fn is_editing(&self) -> bool {
        self.screens.iter().any(|screen| screen.kind() == ScreenKind::Editor)
    }

    fn return_to_menus(&mut self) {
        let is_seat = |kind| matches!(kind, ScreenKind::Play | ScreenKind::Table);
        let seat = self.screens.iter().position(|screen| is_seat(screen.kind()));
        self.close_screens_from(seat.unwrap_or(self.screens.len()));
        if let Some(palette) = self.deferred_palette {
            self.detect(palette);
        }
    }

    fn close_screens_from(&mut self, index: usize) {
        self.screens.truncate(index);
        self.screens[index - 1].uncovered(&mut self.context);
    }

    /// Goes into a new match, or says what is wrong with its map.
    pub(super) fn start(&mut self, config: MatchConfig) {
        if let Some(screen) = screens::CupScreen::open(&config, &mut self.context) {
            return self.screens.push(Box::new(screen));
        }
        match self.context.start_run(config) {
            Ok(()) => self.screens.push(Box::new(screens::Play::default())),
            Err(fault) => self.context.outbox.notify(&fault.to_string()),
        }
    }

    /// Whether the viewer's match is on screen, or under a dialog.
    pub fn is_in_a_match(&self) -> bool {
        self.screens.iter().any(|screen| screen.kind() == ScreenKind::Play)
    }

    /// Keeps what a match in play has earned. A host calls this however the session ends, and then
    /// carries out the last requests.
    pub fn close(&mut self) {
        if self.is_in_a_match() {
            self.context.save_results();
        }
    }
}

/// Being cut off and coming back, which happens only on a server.
impl App {
    /// For a player who has been cut off: leaves any match or table, and gives back a run that is
    /// worth coming back to.
    #[cfg(any(test, feature = "serve"))]
    pub fn step_away(&mut self) -> Option<Run> {
        let was_playing = self.is_in_a_match();
        self.apply(Navigation::Leave);
        let run =
            self.context.run.take_if(|run| was_playing && !run.live_match.lock().game().is_over());
        run.inspect(Run::release_keys)
    }

    /// Whether the viewer is watching a match in play, and so is not idle.
    #[cfg(feature = "serve")]
    pub fn is_spectating(&self) -> bool {
        self.fits() && self.top().is_spectating()
    }

    /// Takes up a run that the same player stepped away from, here or in another session.
    pub fn resume(&mut self, mut run: Run) {
        if run.table.is_some() {
            run.unranked.get_or_insert(Unranked::Autopilot);
        }
        self.apply(Navigation::Leave);
        self.apply(Navigation::Join(Box::new(run)));
        // A solo game waits behind its pause menu.
        self.handle(InputEvent::FocusLost);
    }
}

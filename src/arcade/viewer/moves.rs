//! Going from screen to screen, and into and out of matches.

use super::Arcade;
use crate::arcade::hall::Visitor;
use crate::arcade::run::{Run, Unranked};
use crate::arcade::screens::{self, Kind, Move};
use crate::arcade::{Request, Signal};

impl Arcade {
    pub(super) fn apply(&mut self, next: Move) {
        match next {
            Move::Stay => {}
            Move::Open(screen) => {
                self.booth.run.iter().for_each(Run::release_keys);
                self.screens.push(screen);
            }
            Move::Back => self.screens.truncate((self.screens.len() - 1).max(1)),
            Move::Leave => {
                self.close();
                self.booth.visitor.iter().for_each(Visitor::browse);
                self.return_to_menus();
            }
            Move::Launch(launch) => {
                self.apply(Move::Leave);
                match self.booth.launch_afresh(launch) {
                    Ok(()) => self.screens.push(Box::new(screens::Play::default())),
                    Err(fault) => self.booth.notify(&fault.to_string()),
                }
            }
            Move::SitDown(table, wish) => {
                self.apply(Move::Leave);
                match self.booth.visitor.as_ref().filter(|visitor| visitor.sit_down(table, wish)) {
                    Some(&Visitor { id, .. }) => {
                        self.screens.push(Box::new(screens::TableScreen::new(id, &mut self.booth)));
                    }
                    None => self.booth.notify("That table has just filled up."),
                }
            }
            Move::Join(run) => {
                self.return_to_menus();
                self.booth.show_demo(run.launch.clone());
                self.booth.take_up(*run);
                self.screens.push(Box::new(screens::Play::default()));
            }
            Move::Quit => {
                self.close();
                self.booth.requests.push(Request::Quit);
            }
        }
    }

    fn return_to_menus(&mut self) {
        let is_seat = |kind| matches!(kind, Kind::Play | Kind::Table);
        let seat = self.screens.iter().position(|screen| is_seat(screen.kind()));
        self.screens.truncate(seat.unwrap_or(self.screens.len()));
    }

    /// Whether the viewer's match is on screen, or under a dialog.
    pub fn is_in_a_match(&self) -> bool {
        self.screens.iter().any(|screen| screen.kind() == Kind::Play)
    }

    /// Keeps what a match in play has earned. A host calls this however the visit ends, and then
    /// carries out the last requests.
    pub fn close(&mut self) {
        if self.is_in_a_match() {
            self.booth.bank();
        }
    }
}

/// Being cut off and coming back, which happens only on a server.
impl Arcade {
    /// For a player who has been cut off: leaves any match or table, and gives back a run that is
    /// worth coming back to.
    #[cfg(any(test, feature = "serve"))]
    pub fn step_away(&mut self) -> Option<Run> {
        let was_playing = self.is_in_a_match();
        self.apply(Move::Leave);
        let run = self.booth.run.take_if(|run| was_playing && !run.sitting.lock().game().is_over());
        run.inspect(Run::release_keys)
    }

    /// Takes up a run that the same player stepped away from, here or in another arcade.
    pub fn resume(&mut self, mut run: Run) {
        if run.table.is_some() {
            run.unranked.get_or_insert(Unranked::Autopilot);
        }
        self.apply(Move::Leave);
        self.apply(Move::Join(Box::new(run)));
        // A solo game waits behind its pause menu.
        self.handle(Signal::FocusLost);
    }
}

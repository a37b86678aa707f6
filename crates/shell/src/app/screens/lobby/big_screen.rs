//! For a screen on the wall: shows whichever match is liveliest, with nobody at the keys.

use std::collections::BTreeMap;

use tuicade_engine::draw::theme;
use tuicade_engine::{Ticks, View, Viewer};

use super::watch::Watch;
use crate::app::context::Context;
use crate::app::lobby::MemberId;
use crate::app::screens::{Navigation, Screen, ScreenKind};
use crate::app::widgets::{MatchPicture, MatchView, ScreenInput, Ui};
use crate::app::{Key, MatchConfig};

const LOOK_EVERY: Ticks = Ticks::secs(2);
/// A match in play is shown for at least this long, and its standings for this long.
const LEAST_STAY: Ticks = Ticks::secs(15);
const STANDINGS_STAY: Ticks = Ticks::secs(8);
/// With no match to show, each game plays itself for this long.
const DEMO_STAY: Ticks = Ticks::secs(40);
/// Key presses count towards liveliness for this long.
const LATELY: Ticks = Ticks::secs(5);

#[derive(Default)]
pub struct BigScreen {
    watch: Option<Watch>,
    now: Ticks,
    /// When another match may take the place of this one.
    stays_until: Ticks,
    /// How far each match had got at the last look, to tell which are paused.
    progress: BTreeMap<MemberId, Ticks>,
}

impl BigScreen {
    /// A player in the moving match with most people in it, or else the busiest keys.
    fn liveliest(&mut self, context: &Context) -> Option<MemberId> {
        let member = context.player.member.as_ref()?;
        let before = std::mem::take(&mut self.progress);
        let rate = |(_, players): (_, Vec<MemberId>)| {
            let match_seat = member.match_seat_of(players[0])?;
            let live_match = match_seat.live_match.lock();
            let now = live_match.game().now();
            self.progress.insert(players[0], now);
            let presses = live_match.input_log().changes_since(now - LATELY);
            (before.get(&players[0]) != Some(&now)).then_some((players.len(), presses, players[0]))
        };
        member.view().matches().into_iter().filter_map(rate).max().map(|(.., player)| player)
    }

    fn play_demo(&self, context: &mut Context) {
        let index = self.now.cycle(DEMO_STAY, context.games.iter().len());
        if let Some(entry) = context.games.iter().nth(index) {
            context.selection.select_game(entry);
        }
        context.selection.demo.wake();
        context.tick_demo();
    }
}

impl Screen for BigScreen {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Page
    }

    fn handle(&mut self, input: ScreenInput, _context: &mut Context) -> Navigation {
        if input.pressed() == Some(Key::Esc) { Navigation::Back } else { Navigation::Stay }
    }

    fn subject(&self) -> Option<MatchConfig> {
        self.watch.as_ref()?.subject()
    }

    fn is_moving(&self, _context: &Context) -> bool {
        true
    }

    fn is_spectating(&self) -> bool {
        true
    }

    fn tick(&mut self, context: &mut Context) -> Navigation {
        if let Some(watch) = &mut self.watch {
            let was_over = watch.is_over();
            watch.tick(context);
            if watch.is_over() && !was_over {
                self.stays_until = self.now + STANDINGS_STAY;
            } else if !watch.is_over() && !watch.is_spectating() {
                self.stays_until = self.now;
            }
        }
        if self.now.0.is_multiple_of(LOOK_EVERY.0) {
            let best = self.liveliest(context);
            if self.now >= self.stays_until && best != self.watch.as_ref().map(Watch::player) {
                self.watch = best.and_then(|player| Watch::new(player, context));
                self.stays_until =
                    self.now + if self.watch.is_some() { LEAST_STAY } else { Ticks::ZERO };
            }
        }
        if self.watch.is_none() {
            self.play_demo(context);
        }
        self.now += Ticks::ONE;
        Navigation::Stay
    }

    fn render(&self, context: &Context, ui: &mut Ui) {
        match (&self.watch, context.selection.demo.game()) {
            (Some(watch), _) => watch.render(context, ui),
            (None, Ok(game)) => {
                let view = context.player.view(game.info(), context.selection.config().seat());
                let view = &View { viewer: Viewer::Demo, ..view };
                let picture = MatchPicture { game, view, palette: ui.palette };
                ui.render_noting(
                    MatchView { picture, hint: "Waiting for a match", banner: None },
                    ui.area,
                );
            }
            (None, Err(_)) => ui.fill(ui.area, theme::NIGHT),
        }
    }
}

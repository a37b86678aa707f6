//! The viewer's match, running.

use std::sync::Arc;

use tuicade_engine::draw::Banner;
use tuicade_engine::{BestRun, KeyAction, Phase, Ticks, View};

use super::lobby::MatchChat;
use super::pause::Pause;
use super::results::ResultsScreen;
use super::{Navigation, Screen, ScreenKind, target};
use crate::app::bindings::Command;
use crate::app::context::Context;
use crate::app::run::{Run, Unranked};
use crate::app::saved::Ghost;
use crate::app::widgets::{
    MatchPicture, MatchView, ScreenInput, TextStrip, Ui, WithTarget, control_hints, key_hints,
};
use crate::app::{InputEvent, Key, Request, Settings, UiSound};

/// After a pause, a solo match counts three of these down before it goes on.
const RESUME_BEAT: Ticks = Ticks::millis(500);
const RESUME_BEATS: u32 = 3;
/// Longer than a keyboard's first repeat takes, so that holding the key keeps the look.
const LOOK_BACK_FOR: Ticks = Ticks::millis(800);

#[derive(Default)]
pub struct Play {
    /// Percent of a tick that a slowed game has gathered towards its next step.
    gathered: u8,
    resumes_in: Ticks,
    looks_back_for: Ticks,
    chat: MatchChat,
    has_ended: bool,
    /// The ghost's finishing time, and its run as the game's view takes it.
    best_run: Option<(u32, Arc<BestRun>)>,
}

impl Play {
    /// The ghost can change in a match: in the pause menu, or when a server has read it.
    fn follow_ghost(&mut self, ghost: Option<&Ghost>) {
        if self.best_run.as_ref().map(|&(time, _)| time) != ghost.map(Ghost::time) {
            self.best_run = ghost.map(|ghost| (ghost.time(), Arc::new(ghost.best_run())));
        }
    }
}

fn pause(context: &mut Context) -> Navigation {
    context.outbox.play_sound(UiSound::Pause);
    Navigation::open(Pause::default())
}

/// The first of these that the player has not bound to something else restarts a trial.
fn restart_key(context: &Context) -> Option<Key> {
    let is_free = |&key: &Key| context.player.command(key).is_none();
    let key = [Key::Char('r'), Key::Backspace].into_iter().find(is_free);
    key.filter(|_| context.run.as_ref().is_some_and(Run::restarts_at_once))
}

pub(super) fn asks_for_restart(input: ScreenInput, context: &Context) -> bool {
    input.pressed().is_some_and(|key| Some(key.unshifted()) == restart_key(context))
}

fn lose_focus(context: &mut Context) -> Navigation {
    context.run.iter().for_each(Run::release_keys);
    if context.is_shared_match() { Navigation::Stay } else { pause(context) }
}

/// Steps the match, and passes on what the viewer's seat perceives of it.
fn step(context: &mut Context) {
    let rings = context.player.settings().bell && !context.player.settings().mute;
    let Some(run) = &mut context.run else { return };
    let mut live_match = run.live_match.lock();
    let events: Vec<_> = if run.table.is_some() {
        live_match.step_shared(&mut run.count).collect()
    } else {
        live_match.step();
        live_match.game().events().to_vec()
    };
    for event in events.into_iter().filter(|event| event.audience.contains(run.seat)) {
        context.outbox.audio.event(run.match_config.entry.info, event);
        if rings && event.key_moment {
            context.outbox.ask(Request::Bell);
        }
    }
}

impl Screen for Play {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Play
    }

    fn handle(&mut self, input: ScreenInput, context: &mut Context) -> Navigation {
        let InputEvent::Key(key, action) = input.event else {
            return if input.event == InputEvent::FocusLost {
                lose_focus(context)
            } else {
                Navigation::Stay
            };
        };
        if asks_for_restart(input, context) {
            return Navigation::again(context);
        }
        match (context.player.command(key), &mut context.run) {
            (Some(Command::Button(button)), Some(run)) => {
                let camera = context.player.view(run.match_config.entry.info, run.seat).camera;
                run.handle_key(key, button, action, camera);
            }
            (Some(Command::LookBack), _) => {
                let is_down = action != KeyAction::Released;
                self.looks_back_for = if is_down { LOOK_BACK_FOR } else { Ticks::ZERO };
            }
            _ if input.pressed().is_none() => {}
            (Some(Command::Camera), Some(run)) => {
                context.player.next_camera(run.match_config.entry.info, &mut context.outbox);
            }
            // It would show one player what the others can't see.
            (Some(Command::Overlay), Some(run)) if run.table.is_none() => {
                run.match_config.overlay ^= true;
                // Its key is beside the one for pause, so this must not pass unseen.
                if run.unranked.is_none() {
                    context
                        .outbox
                        .notify("With the AI overlay, the rest of this game is not ranked.");
                }
                context.unrank(Unranked::Overlay);
            }
            (command, _) if key == Key::Esc || command == Some(Command::Pause) => {
                return pause(context);
            }
            (None, &mut Some(Run { table: Some(table), .. })) => {
                MatchChat::handle(key, table, context);
            }
            _ => {}
        }
        Navigation::Stay
    }

    fn is_moving(&self, _context: &Context) -> bool {
        true
    }

    fn ticks_when_covered(&self, context: &Context) -> bool {
        context.is_shared_match() && !self.has_ended
    }

    fn uncovered(&mut self, context: &mut Context) {
        let needs_warning = |run: &Run| {
            run.table.is_none()
                && !run.match_config.autopilot
                && run.status().phase == Phase::Playing
        };
        if context.run.as_ref().is_some_and(needs_warning) {
            self.resumes_in = RESUME_BEAT * RESUME_BEATS;
        }
    }

    fn tick(&mut self, context: &mut Context) -> Navigation {
        self.looks_back_for = self.looks_back_for - Ticks::ONE;
        self.follow_ghost(context.shown_ghost());
        self.chat.tick(context.run.as_ref().and_then(|run| run.table), context);
        if self.resumes_in > Ticks::ZERO {
            self.resumes_in = self.resumes_in - Ticks::ONE;
            return Navigation::Stay;
        }
        let speed = if context.is_shared_match() {
            Settings::FULL_SPEED
        } else {
            context.player.settings().speed
        };
        if speed < Settings::FULL_SPEED {
            context.unrank(Unranked::Slowed);
        }
        self.gathered += speed;
        if self.gathered >= Settings::FULL_SPEED {
            self.gathered -= Settings::FULL_SPEED;
            step(context);
            context.follow_run();
        }
        let Some(run) = &context.run else { return Navigation::Leave };
        self.has_ended = run.live_match.lock().game().is_over();
        if self.has_ended {
            Navigation::open(ResultsScreen::new(context))
        } else {
            Navigation::Stay
        }
    }

    fn render(&self, context: &Context, ui: &mut Ui) {
        let (Some(run), player, palette) = (&context.run, &context.player, ui.palette) else {
            return;
        };
        let target = target::gauge(context, run, palette).filter(|_| !self.has_ended);
        let live_match = run.live_match.lock();
        let (game, info) = (live_match.game(), run.match_config.entry.info);
        let ghost = context.shown_ghost();
        let view = &View {
            overlay: run.match_config.overlay,
            best_run: self.best_run.as_ref().map(|(_, run)| Arc::clone(run)),
            ghost: ghost.and_then(|ghost| ghost.abreast_of(live_match.trail(run.seat))),
            looks_back: self.looks_back_for > Ticks::ZERO,
            ..player.view(info, run.seat)
        };
        let hint = &if game.is_over() { String::new() } else { key_reminder(context) };
        let beats_left = self.resumes_in.0.div_ceil(RESUME_BEAT.0);
        let banner =
            (beats_left > 0 && !ui.is_backdrop).then(|| Banner::countdown(Ticks::secs(beats_left)));
        ui.render_noting(
            WithTarget(
                MatchView { picture: MatchPicture { game, view, palette }, hint, banner },
                target,
            ),
            ui.area,
        );
        let mut lines: Vec<_> = self.chat.line(palette).into_iter().collect();
        if game.status(run.seat).phase == Phase::Countdown {
            let briefing = (info.briefing)(game.setup(), run.seat);
            let hints = |hints| key_hints(hints, info.accent, palette, ui.area.width);
            lines.extend(target::countdown_line(context, run, palette));
            lines.extend(context.ghost_line().map(Into::into));
            lines.push(briefing.goal.into());
            lines.extend(hints(control_hints(info, briefing.controls, player)));
            lines.extend(run.table.iter().flat_map(|_| hints(MatchChat::hints().collect())));
        }
        ui.render_noting(TextStrip { lines, palette }, MatchView::picture_area(ui.area));
    }
}

fn key_reminder(context: &Context) -> String {
    let muted = if context.player.settings().mute { "muted  " } else { "" };
    let [pause, help] = [Command::Pause, Command::Help].map(|it| context.player.key_label(it));
    let pauses = if context.is_shared_match() { "menu" } else { "pause" };
    match restart_key(context) {
        Some(key) => format!("{muted}{} restart  {pause} {pauses}", key.key_label()),
        None => format!("{muted}{pause} {pauses}  {help} help"),
    }
}

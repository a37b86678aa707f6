//! The viewer's match, running.

use super::pause::Pause;
use super::results::Results;
use super::{Navigation, Screen, ScreenKind};
use crate::app::bindings::Command;
use crate::app::context::Context;
use crate::app::run::{Run, Unranked};
use crate::app::widgets::Ui;
use crate::app::{InputEvent, Key, Request, Settings, UiSound};

#[derive(Default)]
pub struct Play {
    /// Percent of a tick that a slowed game has gathered towards its next step.
    gathered: u8,
    has_ended: bool,
}

fn pause(context: &mut Context) -> Navigation {
    context.play_sound(UiSound::Pause);
    Navigation::open(Pause::default())
}

fn look_away(context: &mut Context) -> Navigation {
    context.run.iter().for_each(Run::release_keys);
    if context.has_company() { Navigation::Stay } else { pause(context) }
}

/// Steps the match, and passes on what the viewer's seat perceives of it.
fn step(context: &mut Context) {
    let rings = context.settings().bell && !context.settings().mute;
    let Some(run) = &mut context.run else { return };
    let mut live_match = run.live_match.lock();
    let events: Vec<_> = if run.table.is_some() {
        live_match.step_shared(&mut run.count).collect()
    } else {
        live_match.step();
        live_match.game().pose(run.seat).into_iter().for_each(|pose| run.trail.note(pose));
        live_match.game().events().to_vec()
    };
    for event in events.into_iter().filter(|event| event.audience.contains(run.seat)) {
        context.audio.event(run.launch.entry.info, event);
        if rings && event.key_moment {
            context.requests.push(Request::Bell);
        }
    }
}

impl Screen for Play {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Play
    }

    fn handle(&mut self, event: InputEvent, context: &mut Context) -> Navigation {
        let InputEvent::Key(key, action) = event else {
            return if event == InputEvent::FocusLost {
                look_away(context)
            } else {
                Navigation::Stay
            };
        };
        match (context.command(key), &mut context.run) {
            (Some(Command::Button(button)), Some(run)) => run.handle_key(key, button, action),
            _ if event.pressed().is_none() => {}
            // It would show one player what the others can't see.
            (Some(Command::Overlay), Some(run)) if run.table.is_none() => {
                run.launch.overlay ^= true;
                // Its key is beside the one for pause, so this must not pass unseen.
                if run.unranked.is_none() {
                    context.notify("With the AI overlay, the rest of this game is not ranked.");
                }
                context.unrank(Unranked::Overlay);
            }
            (command, _) if key == Key::Esc || command == Some(Command::Pause) => {
                return pause(context);
            }
            _ => {}
        }
        Navigation::Stay
    }

    fn is_moving(&self, _booth: &Context) -> bool {
        true
    }

    fn never_waits(&self, context: &Context) -> bool {
        context.has_company() && !self.has_ended
    }

    fn tick(&mut self, context: &mut Context) -> Navigation {
        let speed =
            if context.has_company() { Settings::FULL_SPEED } else { context.settings().speed };
        if speed < Settings::FULL_SPEED {
            context.unrank(Unranked::Slowed);
        }
        self.gathered += speed;
        if self.gathered >= Settings::FULL_SPEED {
            self.gathered -= Settings::FULL_SPEED;
            step(context);
        }
        let Some(run) = &context.run else { return Navigation::Leave };
        self.has_ended = run.live_match.lock().game().is_over();
        if self.has_ended { Navigation::open(Results::new(context)) } else { Navigation::Stay }
    }

    fn draw(&mut self, ui: &mut Ui, context: &mut Context) {
        ui.run(context);
    }
}

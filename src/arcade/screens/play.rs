//! The viewer's match, running.

use super::pause::Pause;
use super::results::Results;
use super::{Kind, Move, Screen};
use crate::arcade::bindings::Command;
use crate::arcade::booth::Booth;
use crate::arcade::run::{Run, Unranked};
use crate::arcade::widgets::Stage;
use crate::arcade::{Cue, Key, Request, Settings, Signal};

#[derive(Default)]
pub struct Play {
    /// Percent of a tick that a slowed game has gathered towards its next step.
    gathered: u8,
    has_ended: bool,
}

fn pause(booth: &mut Booth) -> Move {
    booth.cue(Cue::Pause);
    Move::open(Pause::default())
}

fn look_away(booth: &mut Booth) -> Move {
    booth.run.iter().for_each(Run::release_keys);
    if booth.has_company() { Move::Stay } else { pause(booth) }
}

/// Steps the match, and passes on what the viewer's seat perceives of it.
fn step(booth: &mut Booth) {
    let rings = booth.settings().bell && !booth.settings().mute;
    let Some(run) = &mut booth.run else { return };
    let mut sitting = run.sitting.lock();
    let events: Vec<_> = if run.table.is_some() {
        sitting.keep_time(&mut run.count).collect()
    } else {
        sitting.step();
        sitting.game().pose(run.seat).into_iter().for_each(|pose| run.trail.note(pose));
        sitting.game().events().to_vec()
    };
    for event in events.into_iter().filter(|event| event.audience.contains(run.seat)) {
        booth.audio.event(run.launch.cabinet.about.name, event);
        if rings && event.key_moment {
            booth.requests.push(Request::Bell);
        }
    }
}

impl Screen for Play {
    fn kind(&self) -> Kind {
        Kind::Play
    }

    fn handle(&mut self, signal: Signal, booth: &mut Booth) -> Move {
        let Signal::Key(key, stroke) = signal else {
            return if signal == Signal::FocusLost { look_away(booth) } else { Move::Stay };
        };
        match (booth.command(key), &mut booth.run) {
            (Some(Command::Button(button)), Some(run)) => run.stroke(key, button, stroke),
            _ if signal.pressed().is_none() => {}
            // It would show one player what the others can't see.
            (Some(Command::Overlay), Some(run)) if run.table.is_none() => {
                run.launch.overlay ^= true;
                // Its key is beside the one for pause, so this must not pass unseen.
                if run.unranked.is_none() {
                    booth.notify("With the AI overlay, the rest of this game is not ranked.");
                }
                booth.unrank(Unranked::Overlay);
            }
            (command, _) if key == Key::Esc || command == Some(Command::Pause) => {
                return pause(booth);
            }
            _ => {}
        }
        Move::Stay
    }

    fn is_moving(&self, _booth: &Booth) -> bool {
        true
    }

    fn never_waits(&self, booth: &Booth) -> bool {
        booth.has_company() && !self.has_ended
    }

    fn tick(&mut self, booth: &mut Booth) -> Move {
        let speed = if booth.has_company() { Settings::FULL_SPEED } else { booth.settings().speed };
        if speed < Settings::FULL_SPEED {
            booth.unrank(Unranked::Slowed);
        }
        self.gathered += speed;
        if self.gathered >= Settings::FULL_SPEED {
            self.gathered -= Settings::FULL_SPEED;
            step(booth);
        }
        let Some(run) = &booth.run else { return Move::Leave };
        self.has_ended = run.sitting.lock().game().is_over();
        if self.has_ended { Move::open(Results::new(booth)) } else { Move::Stay }
    }

    fn draw(&mut self, stage: &mut Stage, booth: &mut Booth) {
        stage.run(booth);
    }
}

//! The viewer's match, running.

use super::pause::Pause;
use super::results::Results;
use super::{Kind, Move, Screen};
use crate::arcade::bindings::Command;
use crate::arcade::booth::Booth;
use crate::arcade::run::Unranked;
use crate::arcade::widgets::Stage;
use crate::arcade::{Cue, Key, Request, Settings, Signal};

#[derive(Default)]
pub struct Play {
    /// Percent of a tick that a slowed game has gathered towards its next step.
    gathered: u8,
}

fn pause(booth: &mut Booth) -> Move {
    booth.cue(Cue::Pause);
    Move::open(Pause::default())
}

/// Steps the match, and passes on what the viewer's seat perceives of it.
fn step(booth: &mut Booth) {
    let rings = booth.settings().bell && !booth.settings().mute;
    let Some(run) = &mut booth.run else { return };
    let mut sitting = run.sitting.lock();
    sitting.step();
    let game = sitting.game();
    for &event in game.events().iter().filter(|event| event.audience.contains(run.seat)) {
        booth.audio.event(game.about().name, event);
        if rings && event.key_moment {
            booth.requests.push(Request::Bell);
        }
    }
    if let Some(pose) = game.pose(run.seat) {
        run.trail.note(pose);
    }
}

impl Screen for Play {
    fn kind(&self) -> Kind {
        Kind::Play
    }

    fn handle(&mut self, signal: Signal, booth: &mut Booth) -> Move {
        let Signal::Key(key, stroke) = signal else {
            return if signal == Signal::FocusLost { pause(booth) } else { Move::Stay };
        };
        match (booth.command(key), &mut booth.run) {
            (Some(Command::Button(button)), Some(run)) => run.stroke(key, button, stroke),
            _ if signal.pressed().is_none() => {}
            (Some(Command::Overlay), Some(run)) => {
                run.launch.overlay ^= true;
                run.unranked.get_or_insert(Unranked::Overlay);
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

    fn tick(&mut self, booth: &mut Booth) -> Move {
        let speed = booth.settings().speed;
        self.gathered += speed;
        if self.gathered >= Settings::FULL_SPEED {
            self.gathered -= Settings::FULL_SPEED;
            step(booth);
        }
        let Some(run) = &mut booth.run else { return Move::Leave };
        if speed < Settings::FULL_SPEED {
            run.unranked.get_or_insert(Unranked::Slowed);
        }
        let is_over = run.sitting.lock().game().is_over();
        if is_over { Move::open(Results::new(booth)) } else { Move::Stay }
    }

    fn draw(&mut self, stage: &mut Stage, booth: &mut Booth) {
        stage.run(booth);
    }
}

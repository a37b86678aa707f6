//! Watching a match again: pause, step, speed, seek, and save.

use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::text::Line;

use super::{Kind, Move, Screen};
use crate::arcade::bindings::Command;
use crate::arcade::booth::Booth;
use crate::arcade::projector::Projector;
use crate::arcade::recording::Recording;
use crate::arcade::widgets::{Stage, keys_lines};
use crate::arcade::{Cue, Key, Request, Signal};
use crate::draw::theme;
use crate::games::{Match, View};
use crate::sim::time::clock;
use crate::sim::{Button, MapError, Seat, Ticks};

const SEEK: Ticks = Ticks::secs(5);
/// The keys show at first, and then whenever the replay is paused.
const KEYS_SHOW_FOR: Ticks = Ticks::secs(3);
/// Each speed's name, and the quarters of a tick that it plays in one.
const SPEEDS: [(&str, u32); 6] =
    [("1/4", 1), ("1/2", 2), ("1x", 4), ("2x", 8), ("4x", 16), ("8x", 32)];
const USUAL_SPEED: usize = 2;
const QUARTERS: u32 = 4;

pub struct Replay {
    projector: Projector,
    /// Whether the replay is all that the viewer came for.
    leaving_quits: bool,
    is_paused: bool,
    speed: usize,
    quarters_gathered: u32,
    watched_for: Ticks,
    seat: Seat,
    overlay: bool,
    /// Where things were last drawn, for clicks and for the size of a cast.
    timeline: Rect,
    window: Rect,
}

impl Replay {
    pub fn new(recording: Recording, leaving_quits: bool) -> Result<Self, MapError> {
        Ok(Self {
            seat: recording.seat,
            overlay: recording.launch.overlay,
            projector: Projector::new(recording)?,
            leaving_quits,
            is_paused: false,
            speed: USUAL_SPEED,
            quarters_gathered: 0,
            watched_for: Ticks::ZERO,
            timeline: Rect::ZERO,
            window: Rect::ZERO,
        })
    }

    fn is_playing(&self) -> bool {
        !self.is_paused && !self.projector.has_ended()
    }

    /// The keys that act again while held.
    fn wind(&mut self, key: Key, command: Option<Command>) {
        let now = self.projector.game().now();
        let target = match (key, command) {
            (_, Some(Command::Button(Button::Left))) => now - SEEK,
            (_, Some(Command::Button(Button::Right))) => now + SEEK,
            (Key::Char(',' | '<'), _) => now - Ticks::ONE,
            (Key::Char('.' | '>'), _) => now + Ticks::ONE,
            _ => return,
        };
        self.is_paused |= command.is_none();
        self.projector.seek(target);
    }

    fn press(&mut self, key: Key, booth: &mut Booth) -> Move {
        match (key.unshifted(), booth.command(key)) {
            (Key::Esc, _) if self.leaving_quits => return Move::Quit,
            (Key::Esc, _) => {
                booth.cue(Cue::Back);
                return Move::Back;
            }
            (_, Some(Command::Button(Button::Action) | Command::Pause)) => {
                self.is_paused = self.is_playing();
                if self.projector.has_ended() {
                    self.projector.seek(Ticks::ZERO);
                }
            }
            (_, Some(Command::Button(Button::Up))) => {
                self.speed = (self.speed + 1).min(SPEEDS.len() - 1);
            }
            (_, Some(Command::Button(Button::Down))) => self.speed = self.speed.saturating_sub(1),
            (_, Some(Command::Overlay)) => self.overlay ^= true,
            (Key::Tab, _) => self.seat = Seat((self.seat.0 + 1) % self.seat_count() as u8),
            (Key::Char(digit @ '0'..='9'), None) => self.jump(digit as u32 - u32::from('0'), 10),
            (Key::Char('c'), None) if booth.saves_replays => self.save(booth),
            _ => return Move::Stay,
        }
        booth.cue(Cue::Move);
        Move::Stay
    }

    /// Saves the match as it is being shown.
    fn save(&mut self, booth: &mut Booth) {
        self.is_paused = true;
        let mut recording = Box::new(self.projector.recording().clone());
        recording.launch.overlay = self.overlay;
        booth.requests.push(Request::SaveReplay(recording, self.window.as_size(), booth.palette()));
    }

    fn seat_count(&self) -> usize {
        self.projector.game().setup().seats.len()
    }

    fn jump(&mut self, part: u32, whole: u32) {
        let length = self.projector.recording().length();
        self.projector.seek(Ticks((length * part).0 / whole.max(1)));
    }

    fn click(&mut self, place: Position) {
        if self.timeline.contains(place) {
            self.jump((place.x - self.timeline.x).into(), (self.timeline.width - 1).into());
        }
    }

    fn draw_timeline(&mut self, stage: &mut Stage, row: Rect, action_key: &str) {
        let (now, length) = (self.projector.game().now(), self.projector.recording().length());
        let accent = self.projector.game().about().accent;
        let (motion, hint) = match (self.is_playing(), self.projector.has_ended()) {
            (true, _) => (format!("► {}", SPEEDS[self.speed].0), "pause"),
            (false, true) => ("End".to_owned(), "again"),
            (false, false) => (format!("■ {}", SPEEDS[self.speed].0), "play"),
        };
        let [at, of] = [now, length].map(|time| clock(time.0 / Ticks::PER_SECOND));
        let left = stage.text(format!(" Replay {motion:5} {at:>5} "), theme::TEXT);
        let right = stage.text(format!(" {of}  {action_key} {hint:5} "), theme::QUIET);
        let width = row.width - (left.width() + right.width()) as u16;
        self.timeline = Rect { x: row.x + left.width() as u16, width, ..row };
        let behind = (now.fraction_of(length) * f32::from(width - 1)) as usize;
        let played = stage.text("─".repeat(behind) + "●", accent);
        let ahead = stage.text("·".repeat(usize::from(width) - 1 - behind), theme::EDGE);
        stage.put(Line::from(vec![left, played, ahead, right]), row);
    }

    fn keys(&self, booth: &Booth) -> Vec<(String, &'static str)> {
        let keys = [
            ("← →", "seek", true),
            (", .", "step", true),
            ("↑ ↓", "speed", true),
            ("0-9", "jump", true),
            ("Tab", "seat", self.seat_count() > 1),
            ("C", "save", booth.saves_replays),
            ("Esc", "leave", true),
        ];
        let offered = keys.into_iter().filter(|&(.., is_offered)| is_offered);
        offered.map(|(keys, does, _)| (keys.to_owned(), does)).collect()
    }
}

impl Screen for Replay {
    fn kind(&self) -> Kind {
        Kind::Page
    }

    fn handle(&mut self, signal: Signal, booth: &mut Booth) -> Move {
        if let Signal::Clicked(place) = signal {
            self.click(place);
        }
        if let Some(key) = signal.typed() {
            self.wind(key, booth.command(key));
        }
        signal.pressed().map_or(Move::Stay, |key| self.press(key, booth))
    }

    fn is_moving(&self, _booth: &Booth) -> bool {
        self.is_playing()
    }

    fn tick(&mut self, booth: &mut Booth) -> Move {
        self.watched_for += Ticks::ONE;
        self.quarters_gathered += SPEEDS[self.speed].1;
        let steps = Ticks(self.quarters_gathered / QUARTERS);
        self.quarters_gathered %= QUARTERS;
        self.projector.seek(self.projector.game().now() + steps);
        if steps == Ticks::ONE {
            let game = self.projector.game();
            let heard = game.events().iter().filter(|event| event.audience.contains(self.seat));
            heard.for_each(|&event| booth.audio.event(game.about().name, event));
        }
        Move::Stay
    }

    fn on_air(&self) -> Option<(&Match, Seat)> {
        (self.is_playing() && self.speed <= USUAL_SPEED).then(|| (self.projector.game(), self.seat))
    }

    fn draw(&mut self, stage: &mut Stage, booth: &mut Booth) {
        self.window = stage.area();
        let rows = [Constraint::Fill(1), Constraint::Length(1)];
        let [area, timeline] = Layout::vertical(rows).areas(self.window);
        let (game, view) = (self.projector.game(), booth.view(self.seat));
        let picture = stage.game(area, game, &View { overlay: self.overlay, ..view }, "");
        if !self.is_playing() || self.watched_for < KEYS_SHOW_FOR {
            let keys = keys_lines(self.keys(booth), game.about().accent, stage.palette, area.width);
            stage.strip(picture, keys);
        }
        self.draw_timeline(stage, timeline, booth.legend(Command::Button(Button::Action)));
    }
}

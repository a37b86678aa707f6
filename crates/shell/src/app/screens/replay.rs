//! Watching a match again: pause, step, speed, seek, and save.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::LineGauge;
use tuicade_engine::draw::theme;
use tuicade_engine::time::clock;
use tuicade_engine::{Button, MapError, Match, Seat, Ticks, View};

use super::{Navigation, Screen, ScreenKind};
use crate::app::bindings::Command;
use crate::app::context::Context;
use crate::app::recording::Recording;
use crate::app::replay_player::ReplayPlayer;
use crate::app::widgets::{MatchPicture, MatchView, ScreenInput, Target, TextStrip, Ui, key_hints};
use crate::app::{InputEvent, Key, MatchConfig, Request, UiSound};

const SEEK: Ticks = Ticks::secs(5);
/// The keys show at first, and then whenever the replay is paused.
const KEYS_SHOW_FOR: Ticks = Ticks::secs(3);
/// Each speed's name, and the quarters of a tick that it plays in one.
const SPEEDS: [(&str, u32); 6] =
    [("1/4", 1), ("1/2", 2), ("1x", 4), ("2x", 8), ("4x", 16), ("8x", 32)];
const USUAL_SPEED: usize = 2;
const QUARTERS: u32 = 4;

pub struct Replay {
    playback: ReplayPlayer,
    /// Whether the replay is all that the viewer came for.
    leaving_quits: bool,
    is_paused: bool,
    speed: usize,
    quarters_gathered: u32,
    watched_for: Ticks,
    seat: Seat,
    overlay: bool,
}

impl Replay {
    pub fn new(recording: Recording, leaving_quits: bool) -> Result<Self, MapError> {
        Ok(Self {
            seat: recording.seat,
            overlay: recording.match_config.overlay,
            playback: ReplayPlayer::new(recording)?,
            leaving_quits,
            is_paused: false,
            speed: USUAL_SPEED,
            quarters_gathered: 0,
            watched_for: Ticks::ZERO,
        })
    }

    fn is_playing(&self) -> bool {
        !self.is_paused && !self.playback.has_ended()
    }

    /// The keys that act again while held.
    fn wind(&mut self, key: Key, command: Option<Command>) {
        let now = self.playback.game().now();
        let target = match (key, command) {
            (_, Some(Command::Button(Button::Left))) => now - SEEK,
            (_, Some(Command::Button(Button::Right))) => now + SEEK,
            (Key::Char(',' | '<'), _) => now - Ticks::ONE,
            (Key::Char('.' | '>'), _) => now + Ticks::ONE,
            _ => return,
        };
        self.is_paused |= command.is_none();
        self.playback.seek(target);
    }

    fn press(&mut self, key: Key, context: &mut Context) -> Navigation {
        match (key.unshifted(), context.player.command(key)) {
            (Key::Esc, _) if self.leaving_quits => return Navigation::Quit,
            (Key::Esc, _) => {
                context.outbox.play_sound(UiSound::Back);
                return Navigation::Back;
            }
            (_, Some(Command::Button(Button::Action) | Command::Pause)) => {
                self.is_paused = self.is_playing();
                if self.playback.has_ended() {
                    self.playback.seek(Ticks::ZERO);
                }
            }
            (_, Some(Command::Button(Button::Up))) => {
                self.speed = (self.speed + 1).min(SPEEDS.len() - 1);
            }
            (_, Some(Command::Button(Button::Down))) => self.speed = self.speed.saturating_sub(1),
            (_, Some(Command::Overlay)) => self.overlay ^= true,
            (_, Some(Command::Camera)) => {
                context.player.next_camera(self.playback.game().info(), &mut context.outbox);
            }
            (Key::Tab, _) => self.seat = Seat((self.seat.0 + 1) % self.seat_count() as u8),
            (Key::Char(digit @ '0'..='9'), None) => self.jump(digit as u32 - u32::from('0'), 10),
            (Key::Char('c'), None) if context.host.has_files => self.save(context),
            _ => return Navigation::Stay,
        }
        context.outbox.play_sound(UiSound::Move);
        Navigation::Stay
    }

    /// Saves the match as it is being shown.
    fn save(&mut self, context: &mut Context) {
        self.is_paused = true;
        let mut recording = Box::new(self.playback.recording().clone());
        recording.match_config.overlay = self.overlay;
        let (size, palette) = (context.host.size, context.palette());
        context.outbox.ask(Request::SaveReplay(recording, size, palette));
    }

    fn seat_count(&self) -> usize {
        self.playback.game().setup().seats.len()
    }

    fn jump(&mut self, part: u32, whole: u32) {
        let length = self.playback.recording().length();
        self.playback.seek(Ticks((length * part).0 / whole.max(1)));
    }

    fn render_timeline(&self, ui: &mut Ui, row: Rect, action_key: &str) {
        let (now, length) = (self.playback.game().now(), self.playback.recording().length());
        let accent = self.playback.game().info().accent;
        let (motion, hint) = match (self.is_playing(), self.playback.has_ended()) {
            (true, _) => (format!("► {}", SPEEDS[self.speed].0), "pause"),
            (false, true) => ("End".to_owned(), "again"),
            (false, false) => (format!("■ {}", SPEEDS[self.speed].0), "play"),
        };
        let [at, of] = [now, length].map(|time| clock(time.0 / Ticks::PER_SECOND));
        let left = ui.text(format!(" Replay {motion:5} {at:>5}"), theme::TEXT);
        let right = ui.text(format!(" {of}  {action_key} {hint:5} "), theme::QUIET);
        let [left_width, right_width] =
            [left.width() + 1, right.width()].map(|width| Constraint::Length(width as u16));
        let [_, timeline, end] =
            row.layout(&Layout::horizontal([left_width, Constraint::Fill(1), right_width]));
        let gauge = LineGauge::default()
            .label(left)
            .ratio(now.fraction_of(length).into())
            .filled_symbol("■")
            .filled_style(ui.style(accent))
            .unfilled_symbol("·")
            .unfilled_style(ui.style(theme::EDGE));
        ui.fill(row, theme::PANEL);
        ui.render(gauge, Rect { width: end.x - row.x, ..row });
        ui.render(right, end);
        ui.add_target(timeline, Target::Timeline(timeline));
    }

    fn keys(&self, context: &Context) -> Vec<(String, &'static str)> {
        let camera = context.player.key_label(Command::Camera);
        let keys = [
            ("← →", "seek", true),
            (", .", "step", true),
            ("↑ ↓", "speed", true),
            ("0-9", "jump", true),
            ("Tab", "seat", self.seat_count() > 1),
            (camera, "camera", !self.playback.game().info().cameras.is_empty()),
            ("C", "save", context.host.has_files),
            ("Esc", "leave", true),
        ];
        let offered = keys.into_iter().filter(|&(.., is_offered)| is_offered);
        offered.map(|(keys, does, _)| (keys.to_owned(), does)).collect()
    }
}

impl Screen for Replay {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Page
    }

    fn handle(&mut self, input: ScreenInput, context: &mut Context) -> Navigation {
        if let (InputEvent::Clicked(place), Some(Target::Timeline(area))) =
            (input.event, input.target)
        {
            self.jump((place.x - area.x).into(), (area.width - 1).into());
        }
        if let Some(key) = input.typed() {
            self.wind(key, context.player.command(key));
        }
        input.pressed().map_or(Navigation::Stay, |key| self.press(key, context))
    }

    fn subject(&self) -> Option<MatchConfig> {
        Some(self.playback.recording().match_config.clone())
    }

    fn is_moving(&self, _context: &Context) -> bool {
        self.is_playing()
    }

    fn tick(&mut self, context: &mut Context) -> Navigation {
        self.watched_for += Ticks::ONE;
        self.quarters_gathered += SPEEDS[self.speed].1;
        let steps = Ticks(self.quarters_gathered / QUARTERS);
        self.quarters_gathered %= QUARTERS;
        self.playback.seek(self.playback.game().now() + steps);
        if steps == Ticks::ONE {
            let game = self.playback.game();
            let heard = game.events().iter().filter(|event| event.audience.contains(self.seat));
            heard.for_each(|&event| context.outbox.audio.event(game.info(), event));
        }
        Navigation::Stay
    }

    fn audible_match(&self) -> Option<(&Match, Seat)> {
        (self.is_playing() && self.speed <= USUAL_SPEED).then(|| (self.playback.game(), self.seat))
    }

    fn render(&self, context: &Context, ui: &mut Ui) {
        let [area, timeline] =
            ui.area.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]));
        let (game, palette) = (self.playback.game(), ui.palette);
        let view = &View { overlay: self.overlay, ..context.player.view(game.info(), self.seat) };
        let picture = MatchPicture { game, view, palette };
        ui.render_noting(MatchView { picture, hint: "", banner: None }, area);
        if !self.is_playing() || self.watched_for < KEYS_SHOW_FOR {
            let lines = key_hints(self.keys(context), game.info().accent, palette, area.width);
            ui.render_noting(TextStrip { lines, palette }, MatchView::picture_area(area));
        }
        self.render_timeline(
            ui,
            timeline,
            context.player.key_label(Command::Button(Button::Action)),
        );
    }
}

//! One line of a script's body, to and from text.

use std::fmt;
use std::str::FromStr;

use ratatui::layout::{Position, Size};
use strum::VariantArray;
use tuicade_engine::checksum::Checksum;
use tuicade_engine::parse::{number, position, unknown_name};
use tuicade_engine::text::sanitized;
use tuicade_engine::{Button, Input, Match, Outcome, Phase, Seat, Ticks};

use super::TAP;
use super::header::switch;
use crate::app::Key;

const LARGEST_SIZE: Size = Size::new(1000, 400);
const LONGEST_NAME: usize = 60;

/// Each step's first word, and an example of it.
const VERBS: [(&str, &str); 12] = [
    ("wait", "wait 2s"),
    ("until", "until over"),
    ("key", "key down enter"),
    ("type", "type Ada"),
    ("hold", "hold left 1s"),
    ("click", "click Settings"),
    ("player", "player Ada"),
    ("seat", "seat 0 press left"),
    ("resize", "resize 120x40"),
    ("checkpoint", "checkpoint first-lap"),
    ("camera", "camera off"),
    ("expect", "expect outcome won"),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Wait(Ticks),
    Until(String),
    UntilText(String),
    /// Taps each key in turn.
    Keys(Vec<Key>),
    Hold(Key, Ticks),
    Click(Click),
    /// Hands the steps that follow to this one of the lobby's players, named in lower case.
    Player(String),
    Seat(Seat, SeatCommand),
    Resize(Size),
    Checkpoint(String),
    /// Whether what follows goes into a cast, a movie or a wav.
    Camera(bool),
    Expect(Expectation),
    ExpectText(String),
    ExpectNoText(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Click {
    /// Counted from 0, though a script counts from 1.
    Cell(Position),
    Text(String),
}

/// What a script tells one seat, without going through keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatCommand {
    /// The seat's input for the next tick. From then on the autopilot leaves the seat alone.
    Input(Input),
    Autopilot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expectation {
    Checksum(Checksum),
    /// `None` is a match that is not over.
    Outcome(Option<Outcome>),
    Score(u32),
}

impl Step {
    /// How long it takes, unless it waits for something.
    pub fn length(&self) -> Option<Ticks> {
        match self {
            Self::Wait(time) | Self::Hold(_, time) => Some(*time),
            Self::Keys(keys) => Some(TAP * keys.len() as u32),
            Self::Click(_) => Some(TAP),
            Self::Until(_) | Self::UntilText(_) => None,
            _ => Some(Ticks::ZERO),
        }
    }
}

impl FromStr for Step {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let (verb, example) = VERBS[position("step", verb, VERBS.map(|(verb, _)| verb))?];
        let is = |word: &str, keyword| word.eq_ignore_ascii_case(keyword);
        let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
        Ok(match (verb, &rest.split_whitespace().collect::<Vec<_>>()[..]) {
            ("wait", words @ ([_] | [_, "s" | "ms"])) => Self::Wait(duration(&words.concat())?),
            ("until", [text, words @ ..]) if is(text, "text") => Self::UntilText(phrase(words)?),
            ("until", [event]) => Self::Until(event.to_lowercase()),
            ("key", [_, ..]) => Self::Keys(Key::list(rest.trim())?),
            ("type", [_, ..]) => {
                Self::Keys(sanitized(rest.trim()).chars().map(Key::Char).collect())
            }
            ("hold", [key, time]) => Self::Hold(key.parse()?, duration(time)?),
            ("seat", [seat, seat_command @ ..]) if matches!(seat_command.len(), 1 | 2) => {
                Self::Seat(
                    Seat(number("seat", seat, 0..=Seat::MOST as u8 - 1)?),
                    SeatCommand::read(seat_command)?,
                )
            }
            ("click", [column, row]) if is_number(column) && is_number(row) => {
                Self::Click(Click::Cell(Position::new(
                    number("the column", column, 1..=LARGEST_SIZE.width)? - 1,
                    number("the row", row, 1..=LARGEST_SIZE.height)? - 1,
                )))
            }
            ("click", [text, words @ ..]) if is(text, "text") => {
                Self::Click(Click::Text(phrase(words)?))
            }
            ("click", words @ [_, ..]) => Self::Click(Click::Text(phrase(words)?)),
            ("player", [name]) => Self::Player(name.to_lowercase()),
            ("resize", [word]) => Self::Resize(size(word)?),
            ("checkpoint", [name]) => Self::Checkpoint(checkpoint_name(name)?),
            ("camera", [word]) => Self::Camera(switch(word)?),
            ("expect", [text, words @ ..]) if is(text, "text") => Self::ExpectText(phrase(words)?),
            ("expect", [no, text, words @ ..]) if is(no, "no") && is(text, "text") => {
                Self::ExpectNoText(phrase(words)?)
            }
            ("expect", [what, value]) => Self::Expect(Expectation::read(what, value)?),
            _ => return Err(format!("write this step like '{example}'")),
        })
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wait(time) => write!(f, "wait {}", time.0),
            Self::Until(event) => write!(f, "until {event}"),
            Self::Keys(keys) => {
                f.write_str("key")?;
                keys.iter().try_for_each(|key| write!(f, " {key}"))
            }
            Self::Hold(key, time) => write!(f, "hold {key} {}", time.0),
            Self::Seat(seat, seat_command) => write!(f, "seat {} {seat_command}", seat.0),
            Self::Resize(size) => write!(f, "resize {size}"),
            Self::Checkpoint(name) => write!(f, "checkpoint {name}"),
            Self::Camera(is_on) => write!(f, "camera {}", if *is_on { "on" } else { "off" }),
            Self::UntilText(words) => write!(f, "until text {words}"),
            Self::Click(Click::Cell(place)) => write!(f, "click {} {}", place.x + 1, place.y + 1),
            Self::Click(Click::Text(words)) => write!(f, "click text {words}"),
            Self::Player(name) => write!(f, "player {name}"),
            Self::ExpectText(words) => write!(f, "expect text {words}"),
            Self::ExpectNoText(words) => write!(f, "expect no text {words}"),
            Self::Expect(expectation) => write!(f, "expect {expectation}"),
        }
    }
}

impl SeatCommand {
    fn read(words: &[&str]) -> Result<Self, String> {
        const ORDERS: [&str; 5] = ["press", "repeat", "release", "idle", "autopilot"];
        Ok(match (ORDERS[position("order", words[0], ORDERS)?], &words[1..]) {
            ("press", [name]) => Self::Input(Input::Press(button(name)?)),
            ("repeat", [name]) => Self::Input(Input::Repeat(button(name)?)),
            ("release", [name]) => Self::Input(Input::Release(button(name)?)),
            ("idle", []) => Self::Input(Input::Idle),
            ("autopilot", []) => Self::Autopilot,
            (seat_command, []) => {
                return Err(format!("{seat_command} needs a button, as in '{seat_command} left'"));
            }
            (seat_command, _) => return Err(format!("nothing may follow {seat_command}")),
        })
    }
}

impl fmt::Display for SeatCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(Input::Press(button)) => write!(f, "press {button}"),
            Self::Input(Input::Repeat(button)) => write!(f, "repeat {button}"),
            Self::Input(Input::Release(button)) => write!(f, "release {button}"),
            Self::Input(Input::Idle) => f.write_str("idle"),
            Self::Autopilot => f.write_str("autopilot"),
        }
    }
}

impl Expectation {
    const OUTCOMES: [(&str, Option<Outcome>); 3] =
        [("won", Some(Outcome::Won)), ("lost", Some(Outcome::Lost)), ("unfinished", None)];

    /// Everything that can be expected of a match, as it stands for a seat.
    pub fn all(game: &Match, seat: Seat) -> [Self; 3] {
        let status = game.status(seat);
        let outcome = if let Phase::Over(outcome) = status.phase { Some(outcome) } else { None };
        let score = status.score.unwrap_or_default();
        [Self::Outcome(outcome), Self::Score(score), Self::Checksum(game.checksum())]
    }

    /// What a match has in place of this.
    pub fn found_in(self, game: &Match, seat: Seat) -> Self {
        let [outcome, score, checksum] = Self::all(game, seat);
        match self {
            Self::Outcome(_) => outcome,
            Self::Score(_) => score,
            Self::Checksum(_) => checksum,
        }
    }

    fn read(what: &str, value: &str) -> Result<Self, String> {
        const KINDS: [&str; 3] = ["checksum", "outcome", "score"];
        Ok(match KINDS[position("expectation", what, KINDS)?] {
            "checksum" => {
                Self::Checksum(value.parse().map_err(|_| "a checksum is 16 hexadecimal digits")?)
            }
            "score" => Self::Score(number("score", value, 0..=u32::MAX)?),
            outcome => {
                let names = Self::OUTCOMES.map(|(name, _)| name);
                Self::Outcome(Self::OUTCOMES[position(outcome, value, names)?].1)
            }
        })
    }
}

impl fmt::Display for Expectation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Checksum(checksum) => write!(f, "checksum {checksum}"),
            Self::Outcome(Some(outcome)) => write!(f, "outcome {outcome}"),
            Self::Outcome(None) => f.write_str("outcome unfinished"),
            Self::Score(score) => write!(f, "score {score}"),
        }
    }
}

fn button(name: &str) -> Result<Button, String> {
    name.parse().map_err(|_| {
        let known: Vec<_> = Button::VARIANTS.iter().map(Button::to_string).collect();
        unknown_name("button", name, known.iter().map(String::as_str))
    })
}

/// Words to look for on the screen. Quotes around them are not part of them.
fn phrase(words: &[&str]) -> Result<String, String> {
    let joined = words.join(" ");
    let unquoted = joined.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let phrase = unquoted.unwrap_or(&joined).trim();
    if phrase.is_empty() {
        Err("say which words, as in 'text Paused'".into())
    } else {
        Ok(phrase.into())
    }
}

fn checkpoint_name(name: &str) -> Result<String, String> {
    let fits = |letter: char| letter.is_alphanumeric() || "-_.".contains(letter);
    let is_fine = name.chars().all(fits) && name.chars().count() <= LONGEST_NAME;
    is_fine.then(|| name.to_lowercase()).ok_or_else(|| {
        format!("a checkpoint's name is up to {LONGEST_NAME} letters, digits, '-', '_' and '.'")
    })
}

/// A time in ticks (`90`), seconds (`1.5s`) or milliseconds (`1500ms`).
pub fn duration(word: &str) -> Result<Ticks, String> {
    let lower = word.to_lowercase();
    let scaled = |amount: &str, per_second: f64| {
        let amount = amount.parse().ok().filter(|amount: &f64| *amount >= 0.0)?;
        Some((amount * f64::from(Ticks::PER_SECOND) / per_second).round() as u32)
    };
    let ticks = match (lower.strip_suffix("ms"), lower.strip_suffix('s')) {
        (Some(millis), _) => scaled(millis, 1000.0),
        (None, Some(seconds)) => scaled(seconds, 1.0),
        (None, None) => lower.parse().ok(),
    };
    let not_a_time = || format!("'{word}' is not a time: give ticks (90), or 1.5s, or 1500ms");
    ticks.map(Ticks).ok_or_else(not_a_time)
}

/// Columns and rows, as in `80x24`.
pub fn size(word: &str) -> Result<Size, String> {
    let (columns, rows) = word.split_once(['x', 'X', '×']).ok_or("give a size like 80x24")?;
    Ok(Size::new(
        number("the width", columns.trim(), 0..=LARGEST_SIZE.width)?,
        number("the height", rows.trim(), 0..=LARGEST_SIZE.height)?,
    ))
}

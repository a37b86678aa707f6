//! Reads a key in any form that xterm, rxvt or the kitty keyboard protocol gives it.

use std::borrow::Cow;

use termina::event::{KeyCode, KeyEvent, KeyEventKind, KeyEventState, Modifiers};
use tuicade_engine::KeyAction;

use super::Received;
use super::layouts::LayoutGuess;
use crate::app::{InputEvent, Key};

/// The sequence in a form that termina reads, if it is a key in one that it does not.
pub fn canonical(sequence: &[u8]) -> Cow<'_, [u8]> {
    let arrow = |letter: u8| vec![0x1b, b'[', letter.to_ascii_uppercase()];
    Cow::Owned(match *sequence {
        // rxvt's arrows with Shift or Ctrl, and xterm's under each `modifyCursorKeys`.
        [0x1b, b'[' | b'O', letter @ b'a'..=b'd']
        | [0x1b, b'O', .., letter @ b'A'..=b'D']
        | [0x1b, b'[', b'>', .., letter @ b'A'..=b'D'] => arrow(letter),
        // The keypad in application mode sends each character plus 64.
        [0x1b, b'O', .., key @ (b'I' | b'M' | b'j'..=b'y')] => vec![key - 64],
        [0x1b, b'O', .., b'X'] => vec![b'='],
        [0x1b, b'O', b' '] => vec![b' '],
        _ => match modify_other_keys(sequence) {
            Some(rewritten) => rewritten.into_bytes(),
            None => return sequence.into(),
        },
    })
}

/// xterm's `CSI 27 ; modifiers ; code ~`, as `CSI code ; modifiers u`.
fn modify_other_keys(sequence: &[u8]) -> Option<String> {
    let fields = sequence.strip_prefix(b"\x1b[27;")?.strip_suffix(b"~")?;
    let (modifiers, code) = str::from_utf8(fields).ok()?.split_once(';')?;
    Some(format!("\x1b[{code};{modifiers}u"))
}

/// What termina drops from `CSI code : shifted : base ; modifiers : kind ; text u`.
#[derive(Debug, Default)]
struct KittyFields {
    /// The key's character in the present layout. Text from an input method has none.
    code: Option<char>,
    /// Its character on a US keyboard, if that differs.
    base: Option<char>,
    text: Vec<char>,
}

impl KittyFields {
    fn read(sequence: &[u8]) -> Option<Self> {
        let fields = str::from_utf8(sequence.strip_prefix(b"\x1b[")?.strip_suffix(b"u")?).ok()?;
        let characters = |field: usize| {
            let codes = fields.split(';').nth(field).unwrap_or_default().split(':');
            codes.map(|code| char::from_u32(code.parse().ok()?).filter(|it| !it.is_control()))
        };
        Some(Self {
            code: characters(0).next().flatten(),
            base: characters(0).nth(2).flatten(),
            text: characters(2).flatten().collect(),
        })
    }
}

/// What is remembered from one key to the next.
#[derive(Debug, Default)]
pub struct Keyboard {
    /// We ask every terminal for releases, and believe in them once one has come.
    reports_releases: bool,
    layout: LayoutGuess,
}

impl Keyboard {
    /// What `event`, which termina made of `sequence`, means. Composed text may be several keys.
    pub fn read(&mut self, event: KeyEvent, sequence: &[u8]) -> Vec<Received> {
        let action = self.action(event.kind);
        let KeyCode::Char(letter) = event.code else {
            return Vec::from_iter(named_key(event.code).map(|key| received(key, action)));
        };
        let KittyFields { code, base, text } = KittyFields::read(sequence).unwrap_or_default();
        // Shift alone makes no other layout, but a dead key or AltGr may type what no binding has.
        let is_composed = text.iter().any(|typed| !typed.is_ascii());
        let base = base.or(code.filter(|code| code.is_ascii() && is_composed));
        match text[..] {
            [] => {
                let has_ctrl = event.modifiers.contains(Modifiers::CONTROL);
                Vec::from_iter(self.character(in_its_case(letter, event), base, has_ctrl, action))
            }
            [typed] if code.is_some() => Vec::from_iter(self.character(typed, base, false, action)),
            // No release will follow these.
            _ => text.iter().map(|&typed| received(Key::Char(typed), KeyAction::Typed)).collect(),
        }
    }

    /// A key that types `typed`, and `base` on a US keyboard if the terminal has said so.
    pub fn character(
        &mut self,
        typed: char,
        base: Option<char>,
        has_ctrl: bool,
        action: KeyAction,
    ) -> Option<Received> {
        let base = base.or_else(|| self.layout.base_key(typed)).filter(|&base| base != typed);
        let key = match (typed, base) {
            ('\x08', _) => Key::Backspace,
            ('\n', _) => Key::Enter,
            _ if typed.is_control() => return None,
            _ if has_ctrl => with_ctrl(typed).or_else(|| with_ctrl(base?))?,
            (_, Some(base)) => return Some(Received::Remapped { typed, base, action }),
            (_, None) => Key::Char(typed),
        };
        Some(received(key, action))
    }

    fn action(&mut self, kind: KeyEventKind) -> KeyAction {
        self.reports_releases |= kind != KeyEventKind::Press;
        match kind {
            KeyEventKind::Press if self.reports_releases => KeyAction::Pressed,
            KeyEventKind::Press => KeyAction::Typed,
            KeyEventKind::Repeat => KeyAction::Repeated,
            KeyEventKind::Release => KeyAction::Released,
        }
    }
}

fn received(key: Key, action: KeyAction) -> Received {
    Received::Event(InputEvent::Key(key, action))
}

fn named_key(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Enter => Key::Enter,
        KeyCode::Escape => Key::Esc,
        KeyCode::Tab | KeyCode::BackTab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        _ => return None,
    })
}

/// Five of these are the same byte as a named key in most terminals, so they are that key in all.
fn with_ctrl(letter: char) -> Option<Key> {
    match letter.to_ascii_lowercase() {
        'h' => Some(Key::Backspace),
        'i' => Some(Key::Tab),
        'j' | 'm' => Some(Key::Enter),
        '[' => Some(Key::Esc),
        letter => letter.is_ascii_lowercase().then_some(Key::Ctrl(letter)),
    }
}

/// Without the text, the kitty protocol names the key and leaves its case to us.
fn in_its_case(letter: char, event: KeyEvent) -> char {
    let is_capital = event.modifiers.contains(Modifiers::SHIFT)
        || event.state.contains(KeyEventState::CAPS_LOCK);
    if is_capital { letter.to_uppercase().next().unwrap_or(letter) } else { letter }
}

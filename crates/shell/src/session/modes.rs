//! The modes that play puts a terminal in. Terminals that lack a mode ignore it.

use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture, KeyboardEnhancementFlags, PopKeyboardEnhancementFlags,
    PushKeyboardEnhancementFlags,
};
use crossterm::style::ResetColor;
use crossterm::terminal::{
    Clear, ClearType, DisableLineWrap, EnableLineWrap, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{Command, cursor};

use super::InputForm;

pub const BELL: u8 = 0x07;
const RESET_SCROLL_REGION: &str = "\x1b[r";

/// All of the kitty protocol: releases, base-layout keys and typed text. crossterm has no name
/// for the last of the five flags.
const KITTY_FLAGS: KeyboardEnhancementFlags = KeyboardEnhancementFlags::from_bits_retain(0b1_1111);

/// Appends crossterm's commands as ANSI text, which `queue!` would not do on every Windows console.
macro_rules! write_commands {
    ($text:expr, $($command:expr),+) => {{
        $($command.write_ansi(&mut $text).expect("a String takes any text");)+
    }};
}

/// Sets a terminal up for play.
pub fn enter(input: InputForm) -> String {
    let mut text = String::new();
    // Without wrapping, a window that has just shrunk does not scroll.
    write_commands!(text, EnterAlternateScreen, cursor::Hide, DisableLineWrap);
    if input == InputForm::Bytes {
        write_commands!(text, EnableMouseCapture, EnableFocusChange, EnableBracketedPaste);
        write_commands!(text, PushKeyboardEnhancementFlags(KITTY_FLAGS));
    }
    text
}

/// Undoes [`enter`], even in the middle of a frame.
pub fn leave(input: InputForm) -> String {
    let mut text = String::new();
    write_commands!(text, EndSynchronizedUpdate, ResetColor);
    text += RESET_SCROLL_REGION;
    if input == InputForm::Bytes {
        write_commands!(text, PopKeyboardEnhancementFlags, DisableBracketedPaste);
        write_commands!(text, DisableFocusChange, DisableMouseCapture);
    }
    // Where there is no alternate screen, the shell gets an empty one.
    write_commands!(text, cursor::MoveTo(0, 0), Clear(ClearType::FromCursorDown));
    write_commands!(text, EnableLineWrap, cursor::Show, LeaveAlternateScreen);
    text
}

/// Blanks the whole window in the terminal's own colours.
pub fn clear() -> String {
    let mut text = String::new();
    write_commands!(text, ResetColor, Clear(ClearType::All));
    text
}

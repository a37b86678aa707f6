//! The modes that play puts a terminal in, and the probe of how wide it draws our glyphs.

use ratatui::layout::Position;

/// Sets a terminal up for play. Those that lack a mode ignore it.
pub const ENTER: &str = concat!(
    "\x1b[?1049h",            // The alternate screen.
    "\x1b[?25l",              // No cursor.
    "\x1b[?7l",               // No wrapping, so a window that has just shrunk does not scroll.
    "\x1b[?1000h\x1b[?1003h", // Clicks, and pointer moves.
    "\x1b[?1006h",            // Mouse reports that reach past column 223.
    "\x1b[?1004h",            // Focus reports.
    "\x1b[?2004h",            // Marks around pastes.
    "\x1b[>15u",              // The kitty keyboard protocol, with releases and shifted keys.
);

/// Undoes [`ENTER`], even in the middle of a frame.
pub const LEAVE: &str = concat!(
    "\x1b[?2026l\x1b[r\x1b[m",
    "\x1b[<u\x1b[?2004l\x1b[?1004l\x1b[?1006l\x1b[?1003l\x1b[?1000l",
    "\x1b[H\x1b[J", // Where there is no alternate screen, the shell gets an empty one.
    "\x1b[?7h\x1b[?25h\x1b[?1049l",
);

pub const CLEAR: &str = "\x1b[m\x1b[2J";
pub const BELL: &str = "\x07";

/// Prints two glyphs of ambiguous width, for the first frame to paint over. It uses the second
/// row because a cursor report from the first looks just like Shift-F3.
pub const WIDTH_PROBE: &str = "\x1b[2H▀→";

/// Whether the cursor went too far over the [`WIDTH_PROBE`]: the terminal draws such glyphs
/// double, or does not read UTF-8.
pub fn overshoots_probe(cursor: Position) -> bool {
    cursor.y == 1 && cursor.x > 2
}

//! Escape sequences, each in its shortest spelling given where the cursor is and what the pen holds.

use tuicade_engine::draw::ColorMode;
use tuicade_engine::draw::palette::{Tint, xterm_rgb};

/// The colours that the terminal gives the next character. A stroke's pen leaves open any that it
/// has no use for, and the wire's any that are still the terminal's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pen {
    pub ink: Option<Tint>,
    pub paper: Option<Tint>,
    pub is_reversed: bool,
}

impl Pen {
    /// This pen, with the ink of `held` if it leaves that open.
    pub fn or(self, held: Self) -> Self {
        Self { ink: self.ink.or(held.ink), ..self }
    }

    /// Whether this pen holds all that is `needed`.
    pub fn covers(self, needed: Self) -> bool {
        needed.or(self) == self
    }
}

/// The first digit of the codes that set the ink, and the paper.
const INK: usize = 30;
const PAPER: usize = 40;

/// Up to this many line feeds or backspaces are no longer than a sequence.
const SHORT_STEP: usize = 3;

/// Bytes on their way to a terminal, and the state that they leave it in.
#[derive(Debug, Default)]
pub struct Wire {
    pub bytes: Vec<u8>,
    mode: ColorMode,
    pen: Pen,
    row: usize,
    /// Unknown after the last column and after a complex symbol, where terminals disagree.
    column: Option<usize>,
}

impl Wire {
    /// Brings a terminal in any state to a known one.
    pub fn reset(&mut self, mode: ColorMode) {
        self.bytes.extend_from_slice(b"\x1b[m\x1b[H");
        (self.mode, self.pen, self.row, self.column) = (mode, Pen::default(), 0, Some(0));
    }

    pub fn pen(&self) -> Pen {
        self.pen
    }

    /// The cursor's column, if it is known to be in `row`.
    pub fn column_in(&self, row: usize) -> Option<usize> {
        self.column.filter(|_| self.row == row)
    }

    /// Prints a symbol that takes the cursor one cell on.
    #[inline]
    pub fn print(&mut self, symbol: &str) {
        self.bytes.extend_from_slice(symbol.as_bytes());
        self.column = self.column.map(|column| column + 1);
    }

    pub fn lose_column(&mut self) {
        self.column = None;
    }

    #[inline]
    pub fn move_to(&mut self, column: usize, row: usize) {
        if self.column_in(row) != Some(column) {
            self.travel(column, row);
        }
    }

    /// The bytes that it would take to move the cursor.
    #[inline]
    pub fn fare(&self, column: usize, row: usize) -> usize {
        let [across, down] = self.steps(column, row);
        (across.len() + down.len()).min(jump_fare(column, row))
    }

    #[inline]
    fn steps(&self, column: usize, row: usize) -> [Step; 2] {
        let across = match self.column {
            Some(from) if from == column => Step::Repeat(b'\r', 0),
            _ if column == 0 => Step::Repeat(b'\r', 1),
            Some(from) if from < column => Step::Sequence(b'C', column - from),
            Some(from) if from - column <= SHORT_STEP => Step::Repeat(b'\x08', from - column),
            Some(from) if from - column < column => Step::Sequence(b'D', from - column),
            _ => Step::Sequence(b'G', column + 1),
        };
        let down = match row.checked_sub(self.row) {
            Some(rows @ ..=SHORT_STEP) => Step::Repeat(b'\n', rows),
            Some(rows) => Step::Sequence(b'B', rows),
            None => Step::Sequence(b'A', self.row - row),
        };
        [across, down]
    }

    fn travel(&mut self, column: usize, row: usize) {
        let [across, down] = self.steps(column, row);
        if across.len() + down.len() < jump_fare(column, row) {
            self.step(across);
            self.step(down);
        } else if column == 0 {
            self.step(Step::Sequence(b'H', row + 1));
        } else {
            self.pair(row + 1, column + 1, b'H');
        }
        (self.row, self.column) = (row, Some(column));
    }

    /// Moves the rows from `top` up to `bottom` upwards by `rows`, or downwards if negative.
    pub fn scroll(&mut self, top: usize, bottom: usize, rows: isize) {
        self.pair(top + 1, bottom, b'r');
        // Setting the margins sends the cursor home, which on some terminals is the region's top.
        self.step(Step::Sequence(b'H', top + 1));
        self.step(Step::Sequence(if rows > 0 { b'M' } else { b'L' }, rows.unsigned_abs()));
        self.bytes.extend_from_slice(b"\x1b[r");
        (self.row, self.column) = (0, Some(0));
    }

    /// Removes cells at the cursor, and the rest of the row closes up.
    pub fn delete_cells(&mut self, count: usize) {
        self.step(Step::Sequence(b'P', count));
    }

    /// Opens a gap at the cursor, and the end of the row falls off.
    pub fn insert_cells(&mut self, count: usize) {
        self.step(Step::Sequence(b'@', count));
    }

    #[inline]
    pub fn take_pen(&mut self, pen: Pen) {
        if pen != self.pen {
            self.change_pen(pen);
        }
    }

    fn change_pen(&mut self, pen: Pen) {
        self.bytes.extend_from_slice(b"\x1b[");
        if pen.is_reversed != self.pen.is_reversed {
            self.bytes.extend_from_slice(if pen.is_reversed { b"7;" } else { b"27;" });
        }
        if let Some(ink) = pen.ink.filter(|_| pen.ink != self.pen.ink) {
            self.color(INK, ink);
        }
        if let Some(paper) = pen.paper.filter(|_| pen.paper != self.pen.paper) {
            self.color(PAPER, paper);
        }
        // This takes back the last separator, or the whole opening if nothing followed it.
        if self.bytes.pop() == Some(b';') {
            self.bytes.push(b'm');
        } else {
            self.bytes.pop();
        }
        self.pen = pen;
    }

    fn color(&mut self, base: usize, tint: Tint) {
        match (self.mode, usize::from(tint.0)) {
            (ColorMode::Xterm256, index) => self.parameters([base + 8, 5, index]),
            (ColorMode::TrueColor, _) => {
                let [red, green, blue] = xterm_rgb(tint.0).map(usize::from);
                self.parameters([base + 8, 2, red, green, blue]);
            }
            (ColorMode::Ansi16, dark @ ..8) => self.parameters([base + dark]),
            (ColorMode::Ansi16, bright) => self.parameters([base + 60 + bright - 8]),
            (ColorMode::None, _) => {}
        }
    }

    fn parameters<const N: usize>(&mut self, numbers: [usize; N]) {
        for number in numbers {
            self.number(number);
            self.bytes.push(b';');
        }
    }

    fn pair(&mut self, first: usize, second: usize, command: u8) {
        self.bytes.extend_from_slice(b"\x1b[");
        self.parameters([first]);
        self.number(second);
        self.bytes.push(command);
    }

    fn step(&mut self, step: Step) {
        match step {
            Step::Repeat(byte, count) => (0..count).for_each(|_| self.bytes.push(byte)),
            Step::Sequence(command, count) => {
                self.bytes.extend_from_slice(b"\x1b[");
                if count != 1 {
                    self.number(count);
                }
                self.bytes.push(command);
            }
        }
    }

    #[inline]
    fn number(&mut self, number: usize) {
        let digit = |place: usize| b'0' + (number / place % 10) as u8;
        match number {
            ..10 => self.bytes.push(digit(1)),
            10..100 => self.bytes.extend_from_slice(&[digit(10), digit(1)]),
            100..1000 => self.bytes.extend_from_slice(&[digit(100), digit(10), digit(1)]),
            _ => self.bytes.extend_from_slice(number.to_string().as_bytes()),
        }
    }
}

/// A command with a count.
#[derive(Clone, Copy)]
enum Step {
    /// A control character, so many times.
    Repeat(u8, usize),
    /// A sequence with this final byte. A count of one goes without saying.
    Sequence(u8, usize),
}

impl Step {
    fn len(self) -> usize {
        match self {
            Self::Repeat(_, count) => count,
            Self::Sequence(_, 1) => 3,
            Self::Sequence(_, count) => 3 + digits(count),
        }
    }
}

/// The bytes that it takes to name a place outright.
fn jump_fare(column: usize, row: usize) -> usize {
    "\x1b[H".len() + digits(row + 1) + if column == 0 { 0 } else { 1 + digits(column + 1) }
}

fn digits(number: usize) -> usize {
    1 + usize::from(number >= 10) + usize::from(number >= 100)
}

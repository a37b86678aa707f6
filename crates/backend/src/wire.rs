//! Escape sequences, each in its shortest spelling given where the cursor is and what the pen
//! holds.

use std::ops::Range;

use ratatui_core::style::Modifier;

use crate::pen::{ColorCode, PackedColor, Pen};

/// The codes for colours start at these.
const INK: usize = 30;
const PAPER: usize = 40;
const UNDERLINE: usize = 50;

/// Each modifier, with the codes that turn it on and off. Some share the second.
const MODIFIERS: [(Modifier, usize, usize); 9] = [
    (Modifier::BOLD, 1, 22),
    (Modifier::DIM, 2, 22),
    (Modifier::ITALIC, 3, 23),
    (Modifier::UNDERLINED, 4, 24),
    (Modifier::SLOW_BLINK, 5, 25),
    (Modifier::RAPID_BLINK, 6, 25),
    (Modifier::REVERSED, 7, 27),
    (Modifier::HIDDEN, 8, 28),
    (Modifier::CROSSED_OUT, 9, 29),
];

/// Up to this many line feeds or backspaces are no longer than a sequence.
const SHORT_STEP: usize = 3;

/// How much is known of where the cursor is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Known {
    Nothing,
    /// After the last column, or a symbol whose width terminals disagree on.
    Row,
    /// Printing may go on from here, but an error must not be carried into a move.
    ProbablyColumn,
    Everything,
}

/// Bytes on their way to a terminal, and the state that they leave it in.
#[derive(Debug)]
pub struct Wire {
    pub bytes: Vec<u8>,
    /// Whether a line feed is sure to keep its column.
    pub is_raw: bool,
    /// xterm stops to talk to its display at each line feed, which costs it more than a long move.
    pub avoids_line_feeds: bool,
    /// Whether the terminal may drop an octant, and leave the cursor where it was.
    pub may_lack_octants: bool,
    pen: Pen,
    column: usize,
    row: usize,
    pub known: Known,
}

impl Default for Wire {
    fn default() -> Self {
        Self {
            bytes: Vec::new(),
            is_raw: false,
            avoids_line_feeds: false,
            may_lack_octants: false,
            pen: Pen::DEFAULT,
            column: 0,
            row: 0,
            known: Known::Nothing,
        }
    }
}

impl Wire {
    #[inline]
    pub fn pen(&self) -> Pen {
        self.pen
    }

    /// The column and row where the cursor is thought to be.
    pub fn cursor(&self) -> (usize, usize) {
        (self.column, self.row)
    }

    /// The cursor's column, if printing can go on from there in `row`.
    #[inline]
    pub fn column_in(&self, row: usize) -> Option<usize> {
        (self.row == row && self.known >= Known::ProbablyColumn).then_some(self.column)
    }

    /// Lowers what is known of the cursor to `known`.
    #[inline]
    pub fn doubt(&mut self, known: Known) {
        self.known = self.known.min(known);
    }

    /// Notes where the terminal says that the cursor is.
    pub fn assume_cursor(&mut self, column: usize, row: usize) {
        (self.column, self.row, self.known) = (column, row, Known::Everything);
    }

    /// Sends a sequence that neither moves the cursor nor changes the pen.
    pub fn send(&mut self, sequence: &str) {
        self.bytes.extend_from_slice(sequence.as_bytes());
    }

    pub fn print(&mut self, symbol: &str, width: usize) {
        self.send(symbol);
        self.column += width;
    }

    #[inline]
    pub fn print_char(&mut self, letter: char, width: usize) {
        // Copying a fixed four bytes is much quicker than copying a number that varies.
        let mut utf8 = [0; 4];
        let end = self.bytes.len() + letter.encode_utf8(&mut utf8).len();
        self.bytes.extend_from_slice(&utf8);
        self.bytes.truncate(end);
        self.column += width;
    }

    #[inline]
    pub fn move_to(&mut self, column: usize, row: usize) {
        if self.column_in(row) != Some(column) {
            self.travel(column, row);
        }
    }

    /// The cursor for [`rough_move_cost`], far from everything in whichever way it is unknown.
    #[inline]
    pub fn rough_cursor(&self) -> (u16, u16) {
        let far = |is_known: bool| if is_known { 0 } else { 100 };
        let column = self.column + far(self.known >= Known::ProbablyColumn);
        (column as u16, (self.row + far(self.known >= Known::Row)) as u16)
    }

    #[inline]
    fn steps(&self, column: usize, row: usize) -> [Step; 2] {
        let across = match (self.known == Known::Everything).then_some(self.column) {
            Some(from) if from == column => Step::Repeat(b'\r', 0),
            _ if column == 0 => Step::Repeat(b'\r', 1),
            Some(from) if from < column => Step::Sequence(b'C', column - from),
            Some(from) if from - column <= SHORT_STEP => Step::Repeat(b'\x08', from - column),
            Some(from) if from - column < column => Step::Sequence(b'D', from - column),
            _ => Step::Sequence(b'G', column + 1),
        };
        let can_feed = self.is_raw || column == 0 || row == self.row;
        match row.checked_sub(self.row) {
            Some(rows @ 1..) if self.avoids_line_feeds => [across, Step::Sequence(b'B', rows)],
            Some(rows @ ..=SHORT_STEP) if can_feed => [across, Step::Repeat(b'\n', rows)],
            // Outside raw mode a line feed may lose the column, which must then be named.
            Some(rows @ ..=SHORT_STEP) if across.len() > SHORT_STEP => {
                [Step::Repeat(b'\n', rows), Step::Sequence(b'G', column + 1)]
            }
            Some(rows) => [across, Step::Sequence(b'B', rows)],
            None => [across, Step::Sequence(b'A', self.row - row)],
        }
    }

    fn travel(&mut self, column: usize, row: usize) {
        let [first, second] = self.steps(column, row);
        if self.known >= Known::Row && first.len() + second.len() < jump_cost(column, row) {
            self.step(first);
            self.step(second);
        } else if column == 0 {
            self.command(b'H', row + 1);
        } else {
            self.pair(row + 1, column + 1, b'H');
        }
        self.assume_cursor(column, row);
    }

    /// Scrolls `rows` up by `distance`, or down if negative, so that what leaves the top of the window
    /// goes into the terminal's history.
    #[cfg(feature = "scrolling-regions")]
    pub fn scroll_region(&mut self, rows: &Range<usize>, distance: isize) {
        self.pair(rows.start + 1, rows.end, b'r');
        self.command(if distance > 0 { b'S' } else { b'T' }, distance.unsigned_abs());
        self.send("\x1b[r");
        self.assume_cursor(0, 0);
    }

    /// Removes rows from `top` on, and those below close up.
    pub fn delete_rows(&mut self, top: usize, count: usize) {
        self.move_to(0, top);
        self.command(b'M', count);
    }

    /// Opens a gap at `top`, and the bottom of the window falls off.
    pub fn insert_rows(&mut self, top: usize, count: usize) {
        self.move_to(0, top);
        self.command(b'L', count);
    }

    /// Removes cells at the cursor, and the rest of the row closes up.
    pub fn delete_cells(&mut self, count: usize) {
        self.command(b'P', count);
    }

    /// Opens a gap at the cursor, and the end of the row falls off.
    pub fn insert_cells(&mut self, count: usize) {
        self.command(b'@', count);
    }

    /// Blanks cells from the cursor on, which stays where it is.
    pub fn erase_cells(&mut self, count: usize) {
        self.command(b'X', count);
    }

    /// Takes the default pen, whatever the terminal holds.
    pub fn reset_pen(&mut self) {
        self.send("\x1b[m");
        self.pen = Pen::DEFAULT;
    }

    #[inline]
    pub fn take_pen(&mut self, pen: Pen) {
        if pen != self.pen {
            self.change_pen(pen);
        }
    }

    fn change_pen(&mut self, pen: Pen) {
        if pen == Pen::DEFAULT {
            return self.reset_pen();
        }
        self.send("\x1b[");
        let start = self.bytes.len();
        self.pen_codes(self.pen, pen);
        if pen.effects != self.pen.effects {
            // Starting again from the default pen may be shorter.
            let middle = self.bytes.len();
            self.parameters([0]);
            self.pen_codes(Pen::DEFAULT, pen);
            if self.bytes.len() - middle < middle - start {
                self.bytes.drain(start..middle);
            } else {
                self.bytes.truncate(middle);
            }
        }
        self.bytes.pop();
        self.bytes.push(b'm');
        self.pen = pen;
    }

    /// The codes that turn one pen into another, each with a separator after it.
    #[inline]
    fn pen_codes(&mut self, from: Pen, to: Pen) {
        if from.effects != to.effects {
            self.modifier_codes(from.effects.modifiers(), to.effects.modifiers());
        }
        if from.ink != to.ink {
            self.color(INK, to.ink);
        }
        if from.paper != to.paper {
            self.color(PAPER, to.paper);
        }
        if from.effects.underline() != to.effects.underline() {
            self.color(UNDERLINE, to.effects.underline());
        }
    }

    fn modifier_codes(&mut self, mut held: Modifier, wanted: Modifier) {
        for (modifier, _, off) in MODIFIERS {
            if (held - wanted).contains(modifier) {
                self.parameters([off]);
                MODIFIERS.iter().filter(|it| it.2 == off).for_each(|it| held -= it.0);
            }
        }
        for (modifier, on, _) in MODIFIERS {
            if (wanted - held).contains(modifier) {
                self.parameters([on]);
            }
        }
    }

    fn color(&mut self, base: usize, color: PackedColor) {
        match color.code() {
            ColorCode::Default => self.parameters([base + 9]),
            ColorCode::Named(dark @ ..8) if base != UNDERLINE => {
                self.parameters([base + usize::from(dark)]);
            }
            ColorCode::Named(bright) if base != UNDERLINE => {
                self.parameters([base + 60 + usize::from(bright - 8)]);
            }
            ColorCode::Named(index) | ColorCode::Indexed(index) => {
                self.bytes.extend_from_slice(&[b'0' + (base / 10) as u8, b'8', b';', b'5', b';']);
                self.parameters([index.into()]);
            }
            ColorCode::Rgb(levels) => {
                self.bytes.extend_from_slice(&[b'0' + (base / 10) as u8, b'8', b';', b'2', b';']);
                self.parameters(levels.map(usize::from));
            }
        }
    }

    #[inline]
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

    /// A sequence with one number. A count of one goes without saying.
    fn command(&mut self, command: u8, count: usize) {
        self.bytes.extend_from_slice(b"\x1b[");
        if count != 1 {
            self.number(count);
        }
        self.bytes.push(command);
    }

    #[inline]
    fn step(&mut self, step: Step) {
        match step {
            Step::Repeat(byte, count) => (0..count).for_each(|_| self.bytes.push(byte)),
            Step::Sequence(command, count) => self.command(command, count),
        }
    }

    #[inline]
    fn number(&mut self, number: usize) {
        let digit = |place: usize| b'0' + (number / place % 10) as u8;
        match number {
            ..10 => self.bytes.push(digit(1)),
            10..100 => self.bytes.extend_from_slice(&[digit(10), digit(1)]),
            100..1000 => self.bytes.extend_from_slice(&[digit(100), digit(10), digit(1)]),
            _ => self.send(&number.to_string()),
        }
    }
}

/// A move of the cursor in one direction.
#[derive(Clone, Copy)]
enum Step {
    /// A control character, so many times.
    Repeat(u8, usize),
    /// A sequence with this final byte and count.
    Sequence(u8, usize),
}

impl Step {
    #[inline]
    fn len(self) -> usize {
        match self {
            Self::Repeat(_, count) => count,
            Self::Sequence(_, 1) => 3,
            Self::Sequence(_, count) => 3 + digits(count),
        }
    }
}

/// Roughly the bytes of a move. It is quick, and wrong for one of over 127 cells.
#[inline]
pub fn rough_move_cost(from: (u16, u16), to: (u16, u16)) -> u8 {
    /// By the distance as a byte: the cost of a sequence, or of the short steps in `steps`.
    const fn costs(steps: Range<i8>) -> [u8; 256] {
        let (mut costs, mut byte) = ([0; 256], 0);
        while byte < costs.len() {
            let distance = byte as i8;
            costs[byte] = match distance.unsigned_abs() {
                count if steps.start <= distance && distance < steps.end => count,
                1 => 3,
                ..10 => 4,
                _ => 5,
            };
            byte += 1;
        }
        costs
    }
    const ACROSS: &[u8; 256] = &costs(-(SHORT_STEP as i8)..1);
    const DOWN: &[u8; 256] = &costs(0..SHORT_STEP as i8 + 1);
    const JUMP: u8 = 8;
    let distance = |from: u16, to: u16| usize::from(to.wrapping_sub(from) as u8);
    (ACROSS[distance(from.0, to.0)] + DOWN[distance(from.1, to.1)]).min(JUMP)
}

/// The bytes that it takes to name a place outright.
#[inline]
fn jump_cost(column: usize, row: usize) -> usize {
    "\x1b[H".len() + digits(row + 1) + if column == 0 { 0 } else { 1 + digits(column + 1) }
}

#[inline]
fn digits(number: usize) -> usize {
    1 + usize::from(number >= 10) + usize::from(number >= 100)
}

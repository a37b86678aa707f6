//! Colours by what they are for, with a designed form for every kind of terminal.

/// The sixteen colours that every colour terminal has.
///
/// The Linux console shows only the first eight as backgrounds, so ground should keep to those.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named for its colour")]
pub enum Ansi {
    Black,
    Red,
    Green,
    Yellow,
    Blue,
    Magenta,
    Cyan,
    Grey,
    DarkGrey,
    BrightRed,
    BrightGreen,
    BrightYellow,
    BrightBlue,
    BrightMagenta,
    BrightCyan,
    White,
}

/// How a pixel shows when colour or half blocks are missing. Where one character must stand for
/// two pixels, the later layer wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// Scenery. Without colour it is a texture of its character.
    Ground,
    /// What the player watches. Without colour it is a solid shape; in ASCII, its character.
    Figure,
    /// A mark on a figure, such as an eye. Without colour it is a hole in the shape.
    Detail,
}

/// One named colour of a game's art.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(4))] // Copied and compared as one word.
pub struct Role {
    /// An index from 22 up in the 256-colour table. The first sixteen differ between terminals,
    /// and base16 themes redefine the next six.
    pub xterm: u8,
    /// Its colour where there are only sixteen.
    pub ansi: Ansi,
    /// Its character where there is no colour, or only ASCII.
    pub ascii: u8,
    /// What it is, for when a cell can't show all of its pixels.
    pub layer: Layer,
}

impl Role {
    /// A colour of scenery. See [`Layer::Ground`].
    #[inline]
    pub const fn ground(xterm: u8, ansi: Ansi, ascii: char) -> Self {
        Self::new(xterm, ansi, ascii, Layer::Ground)
    }

    /// A colour of something that the player watches. See [`Layer::Figure`].
    #[inline]
    pub const fn figure(xterm: u8, ansi: Ansi, ascii: char) -> Self {
        Self::new(xterm, ansi, ascii, Layer::Figure)
    }

    /// A colour of a mark on a figure. See [`Layer::Detail`].
    #[inline]
    pub const fn detail(xterm: u8, ansi: Ansi, ascii: char) -> Self {
        Self::new(xterm, ansi, ascii, Layer::Detail)
    }

    /// A lighter or darker shade, which looks the same where there are fewer than 256 colours.
    #[inline]
    pub const fn shaded(self, xterm: u8) -> Self {
        Self::new(xterm, self.ansi, self.ascii as char, self.layer)
    }

    #[inline]
    const fn new(xterm: u8, ansi: Ansi, ascii: char, layer: Layer) -> Self {
        assert!(xterm >= 22, "themes redefine colours 0 to 21; for black, use 232");
        assert!(matches!(ascii, ' '..='~'), "the character must be printable ASCII");
        Self { xterm, ansi, ascii: ascii as u8, layer }
    }
}

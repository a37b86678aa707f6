//! The pictures of boats, and their colours.
//!
//! The letters are `p`aint, `t`rim, `g`leam, and `k` for the cockpit.

use tuicade_engine::Seat;
use tuicade_engine::draw::Ansi::{
    BrightBlue, BrightCyan, BrightMagenta, BrightRed, BrightYellow, Cyan, Grey, Magenta, Red,
    White, Yellow,
};
use tuicade_engine::draw::{Role, Sprite};

use super::art::{FAINT_INK, INK, OWN_INK, SOOT};
use crate::games::race::rules::Model;

/// The colours of one boat.
#[derive(Clone, Copy, Debug)]
pub struct Livery {
    pub paint: Role,
    pub trim: Role,
    pub gleam: Role,
    pub cockpit: Role,
}

impl Livery {
    pub const fn plain(role: Role) -> Self {
        Self { paint: role, trim: role, gleam: role, cockpit: role }
    }

    /// In its paint alone, round a dark cockpit. Scorched trim is left dark too.
    pub fn bold(self) -> Self {
        let unless_dark = |role| if role == SOOT { FAINT_INK } else { self.paint };
        let cockpit = if [INK, OWN_INK].contains(&self.cockpit) { FAINT_INK } else { self.cockpit };
        Self { trim: unless_dark(self.trim), gleam: self.paint, cockpit, ..self }
    }

    #[inline]
    pub const fn role_of(self, letter: u8) -> Option<Role> {
        match letter {
            b'p' => Some(self.paint),
            b't' => Some(self.trim),
            b'g' => Some(self.gleam),
            b'k' => Some(self.cockpit),
            _ => None,
        }
    }
}

pub const fn livery(seat: Seat) -> Livery {
    let (paint, trim, gleam, bright, dim, letter) = match seat.0 {
        0 => (220, 172, 230, BrightYellow, Yellow, '#'),
        1 => (202, 124, 223, BrightRed, Red, '%'),
        2 => (207, 127, 225, BrightMagenta, Magenta, '&'),
        _ => (50, 30, 195, BrightCyan, Cyan, '8'),
    };
    Livery {
        paint: Role::figure(paint, bright, letter),
        trim: Role::figure(trim, dim, letter),
        gleam: Role::figure(gleam, White, letter),
        cockpit: INK,
    }
}

/// A kind of boat, as it is drawn large and small.
pub struct Deck {
    /// Half the hull at two letters to the pixel, bow to the right, from the keel line outward.
    pub plan: [&'static str; 6],
    /// The whole hull, heading right and then one and two steps of the rudder towards the bottom.
    /// A plan that is turned at one screen pixel to the pixel loses its bow.
    pub sprites: Option<[Sprite; 3]>,
}

pub const fn deck(model: Model) -> &'static Deck {
    match model {
        Model::Otter => &OTTER,
        Model::Marlin => &MARLIN,
        Model::Wasp => &WASP,
        Model::Manta => &MANTA,
    }
}

#[rustfmt::skip]
pub const OTTER: Deck = Deck {
    plan: [
        "ttppkkkkggpppppppppp..",
        "ttppkkkkggpppppppp....",
        "ttppkkkkggpppppp......",
        "ttpppppppppppp........",
        "ttpppppppppp..........",
        "......................",
    ],
    sprites: Some([
        Sprite::new(&[
            "tpppppt....",
            "tpkkgppppt.",
            "tpkkgpppppp",
            "tpkkgppppt.",
            "tpppppt....",
        ]),
        Sprite::new(&[
            "..tp.......",
            ".ttpppp....",
            ".tpkkppp...",
            "ttpkkgppp..",
            "tpppgppppp.",
            "....ppppppp",
            "...........",
        ]),
        Sprite::new(&[
            "...t.....",
            "..tpp....",
            ".tpppp...",
            "tppkkpp..",
            ".ppkkgp..",
            "..ppgpp..",
            "...ppppp.",
            "......pp.",
            "........p",
        ]),
    ]),
};

#[rustfmt::skip]
const MARLIN: Deck = Deck {
    plan: [
        "ttkkkkggpppppppppppppp",
        "ttkkkkggpppppppppppp..",
        "ttkkkkggpppppppppp....",
        "ttpppppppppppp........",
        "tttttttt..............",
        "tttt..................",
    ],
    sprites: Some([
        Sprite::new(&[
            "tttppt.......",
            ".tpkkgppppt..",
            ".tpkkgppppppp",
            ".tpkkgppppt..",
            "tttppt.......",
        ]),
        Sprite::new(&[
            "..tt.........",
            "..ttpp.......",
            "..tkkppp.....",
            "tttkkgpppp...",
            ".ttppgppppp..",
            "......pppppp.",
            "..........ppp",
        ]),
        Sprite::new(&[
            "...t.......",
            "...tt......",
            "...tp......",
            "tttkkp.....",
            ".tpkkgp....",
            "...pgpp....",
            "....pppp...",
            "......ppp..",
            ".......pp..",
            ".........p.",
            "...........",
        ]),
    ]),
};

#[rustfmt::skip]
const WASP: Deck = Deck {
    plan: [
        "ttppttkkkkggpppppppp..",
        "ttppttkkkkggpppppp....",
        "ttppttkkkkggpppp......",
        "ttppttppppppp.........",
        "ttppttpppp............",
        "......................",
    ],
    sprites: Some([
        Sprite::new(&[
            "tptpppp....",
            "tptkkgppp..",
            "tptkkgpppp.",
            "tptkkgppp..",
            "tptpppp....",
        ]),
        Sprite::new(&[
            "..tp.......",
            ".tpptpp....",
            ".tptkkpp...",
            "tpptkkgpp..",
            "tptpppgppp.",
            "....pppppp.",
            "...........",
        ]),
        Sprite::new(&[
            "...t.....",
            "..tpt....",
            ".tptpp...",
            "tptkkp...",
            ".tpkkgp..",
            "..ppgpp..",
            "....pppp.",
            "......pp.",
            ".........",
        ]),
    ]),
};

#[rustfmt::skip]
const MANTA: Deck = Deck {
    plan: [
        "..ttkkkkggpppppppppp..",
        "..ttkkkkggpppppppp....",
        "..ttkkkkggpppppp......",
        "ttpppppppppppp........",
        "ttpppppppp............",
        "ttttppp...............",
    ],
    sprites: Some([
        Sprite::new(&[
            "ttp........",
            ".tppppp....",
            "..tkkgpppp.",
            "..tkkgppppp",
            "..tkkgpppp.",
            ".tppppp....",
            "ttp........",
        ]),
        Sprite::new(&[
            "..ttp......",
            "...tpp.....",
            "...tpppp...",
            "..tkkgppp..",
            "..tkkgpppp.",
            "ttpppgpppp.",
            "ttpppp..ppp",
            "...........",
            "...........",
        ]),
        Sprite::new(&[
            "....tt...",
            "....tp...",
            "...tpp...",
            "..tkkpp..",
            "ttpkkgp..",
            "tpppgpp..",
            "...ppppp.",
            "......pp.",
            "........p",
        ]),
    ]),
};

pub const FISHING_BOAT: Deck = Deck {
    plan: [
        "ttttggggkkggttttttppp.",
        "ttttggggkkggttttttppp.",
        "ttttggggkkggttttpppp..",
        "ppttttttttttttppppp...",
        "pppppppppppppppp......",
        "......................",
    ],
    sprites: None,
};
pub const FISHING_LIVERY: Livery = Livery {
    paint: Role::figure(94, Red, 'F'),
    trim: Role::figure(180, Yellow, 'F'),
    gleam: Role::figure(255, Grey, 'F'),
    cockpit: INK,
};
pub const WHALE_BODY: Deck = Deck {
    plan: [
        "..pppppptttttttgtttpp.",
        ".ppp.pppptttttttttppp.",
        "ppp....pppppppppppppp.",
        "pp.......ppppppppppp..",
        "p...........ppp.......",
        "...........pp.........",
    ],
    sprites: None,
};

pub const MARSHAL_LIVERY: Livery = Livery {
    paint: Role::figure(255, White, 'M'),
    trim: Role::figure(160, BrightRed, 'M'),
    gleam: Role::figure(160, BrightRed, 'M'),
    cockpit: Role::detail(27, BrightBlue, '*'),
};

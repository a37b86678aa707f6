//! The pictures that the cut-away is stamped from. [`Material::of`] gives the letters' meanings.

use std::sync::LazyLock;

use glam::IVec2;
use tuicade_engine::Direction;
use tuicade_engine::draw::Sprite;

use super::materials::Material;

/// A sprite's materials row by row, so that laying it down is a few slice operations.
pub struct Stamp {
    pub size: IVec2,
    pub materials: Vec<Material>,
}

impl From<Sprite> for Stamp {
    fn from(sprite: Sprite) -> Self {
        let size = sprite.size();
        let mut materials = vec![Material::Soil; size.element_product() as usize];
        for (offset, letter) in sprite.letters() {
            materials[(offset.y * size.x + offset.x) as usize] = Material::of(letter);
        }
        Self { size, materials }
    }
}

/// The stamps of one width of tunnel.
pub struct Bore {
    /// By heading.
    pub rings: [Stamp; 4],
    /// For bends, forks and ends.
    pub knot: Stamp,
}

impl Bore {
    fn new(ring: Sprite, knot: Sprite) -> Self {
        Self { rings: Direction::ALL.map(|heading| ring.facing(heading).into()), knot: knot.into() }
    }
}

pub struct Stamps {
    pub run: Bore,
    pub tunnel: Bore,
    pub caves: [Stamp; 2],
    pub litter: [Stamp; 4],
    pub pit: Stamp,
    pub ladder: Stamp,
    pub rubble: Stamp,
    pub cracks: [Stamp; 4],
    pub void: Stamp,
    pub boulders: [Stamp; 3],
}

pub static STAMPS: LazyLock<Stamps> = LazyLock::new(|| Stamps {
    run: Bore::new(RUN_RING, RUN_KNOT),
    tunnel: Bore::new(TUNNEL_RING, TUNNEL_KNOT),
    caves: CAVES.map(Stamp::from),
    litter: LITTER.map(Stamp::from),
    pit: PIT.into(),
    ladder: LADDER.into(),
    rubble: RUBBLE.into(),
    cracks: Direction::ALL.map(|direction| CRACKS.facing(direction).into()),
    void: Sprite::new(&["########"; 8]).into(),
    boulders: BOULDERS.map(Stamp::from),
});

/// A rib bulges the way its digger was going.
#[rustfmt::skip]
const RUN_RING: Sprite = Sprite::new(&[
    ".ww.",
    "wOOw",
    "_t__",
    "__t_",
    "__t_",
    "__t_",
    "_t__",
    "wOOw",
    ".ww.",
]);

#[rustfmt::skip]
const TUNNEL_RING: Sprite = Sprite::new(&[
    ".ww.",
    "wOOw",
    "r___",
    "_r__",
    "__r_",
    "__r_",
    "__r_",
    "_r__",
    "r___",
    "wOOw",
    ".ww.",
]);

#[rustfmt::skip]
const RUN_KNOT: Sprite = Sprite::new(&[
    "...ww....",
    "..wOOww..",
    ".wO___Ow.",
    ".w_____Ow",
    "wO_____Ow",
    "wO_____w.",
    ".wO___Ow.",
    "..wwOOw..",
    "....ww...",
]);

const TUNNEL_KNOT: Sprite = Sprite::new(&[
    "...ww..ww..",
    ".wwOOwwOOw.",
    "wOO_____Ow.",
    "wO_______Ow",
    ".w_______Ow",
    ".w_______w.",
    "wO_______w.",
    "wO_______Ow",
    ".wO_____OOw",
    ".wOOwwOOww.",
    "..ww..ww...",
]);

const CAVES: [Sprite; 2] = [
    Sprite::new(&[
        ".....wwww......",
        "...wwOOOOww....",
        "..wOO::::OOww..",
        ".wO::::::::OOw.",
        ".wO:::::::::Ow.",
        "wO:::::::::::w.",
        "wO:::::::::::Ow",
        "w::::::::::::Ow",
        "wO:::::::::::Ow",
        ".wO::::::::::w.",
        ".wO:::::::::Ow.",
        "..w:::::::::Ow.",
        "..wOO:::::OOw..",
        "...wwOOwOOww...",
        ".....ww.ww.....",
    ]),
    Sprite::new(&[
        "...............",
        "....www.ww.....",
        "..wwOOOwOOww...",
        ".wOO::::::OOw..",
        ".wO::::::::Ow..",
        "..w:::::::::Ow.",
        ".wO:::::::::Ow.",
        ".wO:::::::::w..",
        ".wO:::::::::Ow.",
        "..w:::::::::Ow.",
        "..wO:::::::Ow..",
        "..wOO:::::OOw..",
        "...wwwOOOwww...",
        "......www......",
        "...............",
    ]),
];

/// What lies on a chamber's floor.
const LITTER: [Sprite; 4] = [
    Sprite::new(&[","]),
    Sprite::new(&[",.....", "......", "....,,"]),
    Sprite::new(&[",,....", "......", "....,.", ".,...."]),
    Sprite::new(&["...,,", ".....", ".....", ",...."]),
];

const PIT: Sprite = Sprite::new(&[".HHH.", "H@@@H", "H@@@H", "H@@@H", ".HHH."]);
const LADDER: Sprite = Sprite::new(&["H...H", "HHHHH", "H...H", "HHHHH", "H...H"]);

const RUBBLE: Sprite =
    Sprite::new(&[".OO..w.", "wOw.OO.", ".w..Oww", "..OO.w.", "O.Oww.O", "w..w.OO", ".OO..ww"]);

#[rustfmt::skip]
const CRACKS: Sprite = Sprite::new(&[
    ".xcccx.",
    "ccxcxcc",
    "cccxccc",
    "xxxxccc",
    "cccxxxc",
    "ccxcccx",
    ".cxccc.",
]);

const BOULDERS: [Sprite; 3] = [
    Sprite::new(&[
        "..-----...",
        ".-++++=--.",
        "-+++=====-",
        "-++======-",
        "-+=======-",
        "-=====-==-",
        "-====-==--",
        "--======--",
        ".--------.",
    ]),
    Sprite::new(&[
        "...-----..",
        ".--+++==-.",
        "-+++=====-",
        "-+==-====-",
        "-+===-===-",
        "-========-",
        "-=======--",
        ".--====--.",
        "..------..",
    ]),
    Sprite::new(&[
        ".----.....",
        "-+++=----.",
        "-++==-++=-",
        "-+===-+==-",
        "-====-===-",
        "--------=-",
        "-++====---",
        "-=======-.",
        ".-------..",
    ]),
];

//! Tube's colours and sprites.

use tuicade_engine::Ticks;
use tuicade_engine::draw::{Ansi, Burst, Role, Sprite};

use crate::games::tube::map::Breed;

pub const ACCENT: Role = Role::figure(44, Ansi::BrightCyan, '#');

/// In a cell's upper and lower pixel. Without colour the wall is dotted, so that an emptied pipe
/// stands out from it; only below, where a pipe's rim wins the cell.
pub const BRICK: [Role; 2] =
    [Role::ground(234, Ansi::Black, ' '), Role::ground(234, Ansi::Black, '.')];
pub const MORTAR: Role = Role::ground(233, Ansi::Black, ' ');

/// What a pipe is made of.
#[derive(Clone, Copy, Debug)]
pub struct Metal {
    /// In the 256-colour table, from where the light falls to the darkest edge.
    pub tones: [u8; 5],
    /// With few colours a pipe is drawn as an outline and a filling.
    pub rim: Ansi,
    pub core: Ansi,
    /// With none, these draw a level, an upright, a rising and a falling rim, and the filling.
    pub ascii: [u8; 5],
}

const fn painted(tones: [u8; 5]) -> Metal {
    Metal { tones, rim: Ansi::Cyan, core: Ansi::Blue, ascii: *br"-|/\ " }
}

/// The paint of each level's pipes, in turn.
pub const PAINTS: [Metal; 4] = [
    painted([37, 30, 30, 23, 236]),
    painted([104, 61, 60, 60, 237]),
    painted([139, 96, 96, 53, 236]),
    painted([72, 29, 29, 22, 235]),
];
pub const COPPER: Metal =
    Metal { tones: [173, 130, 130, 94, 52], rim: Ansi::Yellow, core: Ansi::Blue, ascii: *b"=H++ " };
pub const STEEL: Metal =
    Metal { tones: [252, 248, 245, 241, 238], rim: Ansi::Grey, core: Ansi::Grey, ascii: [b'%'; 5] };
/// The wave that runs through a cleared maze.
pub const GLEAM: Metal = Metal {
    tones: [231, 230, 229, 221, 178],
    rim: Ansi::Grey,
    core: Ansi::Cyan,
    ascii: *br"-|/\:",
};

pub const HULL: Role = Role::figure(231, Ansi::White, '@');
pub const CLAW: Role = Role::figure(226, Ansi::BrightYellow, 'C');
pub const POINTER: Role = Role::figure(87, Ansi::BrightCyan, '+');
pub const GOLD: Role = Role::figure(220, Ansi::BrightYellow, 'o');
pub const POWER: Role = Role::figure(207, Ansi::BrightMagenta, 'P');
pub const POWER_GLOW: Role = Role { xterm: 213, ..POWER };
pub const SCARED: Role = Role::figure(213, Ansi::BrightMagenta, 's');
pub const FLASH: Role = Role::figure(231, Ansi::White, '!');
pub const OIL: Role = Role::figure(208, Ansi::BrightYellow, '$');
/// Sets an actor off from a pipe of any colour.
pub const OUTLINE: Role = Role::ground(232, Ansi::Black, ' ');
pub const LAMP_OFF: Role = Role::ground(235, Ansi::Black, ' ');
const RED: Role = Role::figure(196, Ansi::BrightRed, 'R');
const GREEN: Role = Role::figure(118, Ansi::BrightGreen, 'G');
const BLUE: Role = Role::figure(39, Ansi::BrightCyan, 'B');
const SILVER: Role = Role::figure(231, Ansi::White, '*');

pub const fn colour_of(breed: Breed) -> Role {
    match breed {
        Breed::Red => RED,
        Breed::Green => GREEN,
        Breed::Blue => BLUE,
    }
}

pub fn is_monster(role: Role) -> bool {
    [RED, GREEN, BLUE].contains(&role)
}

/// What each letter of a sprite stands for, when `#` is `body`.
pub const fn legend(body: Role) -> [(char, Role); 11] {
    [
        ('#', body),
        ('e', Role::detail(231, Ansi::Black, 'o')),
        ('k', Role::detail(232, Ansi::Black, 'o')),
        ('v', Role::detail(24, Ansi::Blue, '=')),
        ('i', Role::detail(51, Ansi::BrightCyan, 'o')),
        ('t', Role::figure(244, Ansi::Grey, '@')),
        ('w', Role::detail(231, Ansi::White, body.ascii as char)),
        ('s', SILVER),
        ('h', Role::ground(250, Ansi::Grey, ' ')),
        ('g', Role::ground(245, Ansi::Grey, '#')),
        ('d', OUTLINE),
    ]
}

pub const SPARKS: Burst = Burst {
    count: 14,
    reach: 9.0,
    fall: 0.0,
    life: Ticks::millis(450),
    fade: &[FLASH, CLAW, POWER],
};
pub const SCRAP: Burst = Burst {
    count: 26,
    reach: 13.0,
    fall: 12.0,
    life: Ticks::millis(1100),
    fade: &[FLASH, CLAW, HULL, Role::figure(244, Ansi::Grey, ',')],
};

/// Every sprite at one size. A pair is two frames of a walk, and sides are odd so that each has a
/// middle pixel.
pub struct Cast {
    pub robot: [Sprite; 2],
    /// Open, then shut.
    pub claw: [Sprite; 2],
    pub red: [Sprite; 2],
    pub green: [Sprite; 2],
    pub blue: [Sprite; 2],
    pub scared: [Sprite; 2],
    pub zapped: [Sprite; 2],
    pub nut: Sprite,
    pub bolt: Sprite,
    pub power_cell: Sprite,
    pub oil_can: Sprite,
    pub drain: Sprite,
    pub lamp: Sprite,
    pub pointer: Sprite,
}

const fn pair(first: &'static [&str], second: &'static [&str]) -> [Sprite; 2] {
    [Sprite::new(first), Sprite::new(second)]
}

#[rustfmt::skip]
pub static SMALL: Cast = Cast {
    robot: pair(
        &[".###.", "#vvi#", "#####", ".###.", "tktkt"],
        &[".###.", "#vvi#", "#####", ".###.", "ktktk"],
    ),
    claw: pair(
        &[".##", "#..", "#..", "#..", ".##"],
        &["...", "##.", "#s#", "##.", "..."],
    ),
    red: pair(
        &["#...#", "#####", "#e#e#", "#####", ".#.#."],
        &["#...#", "#####", "#e#e#", "#####", "#...#"],
    ),
    green: pair(
        &[".###.", "#eek#", "#eek#", "#####", "####."],
        &[".....", ".###.", "#eek#", "#####", "#####"],
    ),
    blue: pair(
        &["..#..", ".###.", "#e#e#", "#####", ".###."],
        &[".#...", ".###.", "#e#e#", "#####", ".###."],
    ),
    scared: pair(
        &["#.#.#", "#####", "#k#k#", "#####", ".#k#."],
        &[".#.#.", "#####", "#k#k#", "#####", "#kkk#"],
    ),
    zapped: pair(&["#.#", ".w.", "#.#"], &[".#.", "#w#", ".#."]),
    nut: Sprite::new(&[".#.", "#d#", ".#."]),
    bolt: Sprite::new(&["h..", "sss", "h.."]),
    power_cell: Sprite::new(&[".s.", "###", "#w#", "#w#", "###"]),
    oil_can: Sprite::new(&["....#", ".#.#.", "####.", "#w##.", "####."]),
    drain: Sprite::new(&[".ggg.", "g#d#g", "g#d#g", "g#d#g", ".ggg."]),
    lamp: Sprite::new(&["###"]),
    pointer: Sprite::new(&["#..", "##.", "#.."]),
};

#[rustfmt::skip]
pub static LARGE: Cast = Cast {
    robot: pair(
        &["....i....", ".#######.", "#vvvvvvv#", "#vvivviv#", "#########", "..t###t..",
          ".#######.", "tktktktkt", ".ttttttt."],
        &["....i....", ".#######.", "#vvvvvvv#", "#vvivviv#", "#########", "..t###t..",
          ".#######.", "ttktktktt", ".ttttttt."],
    ),
    claw: pair(
        &[".###.", ".#.##", ".#...", "##...", "##...", "##...", ".#...", ".#.##", ".###."],
        &[".....", ".....", ".###.", "##.##", "##ss#", "##.##", ".###.", ".....", "....."],
    ),
    red: pair(
        &["#.......#", "##.....##", ".#######.", "##k###k##", "#eek#kee#", "#########",
          "#kekekek#", ".#######.", ".##...##."],
        &["#.......#", "##.....##", ".#######.", "##k###k##", "#eek#kee#", "#########",
          "#ekekeke#", ".#######.", "##.....##"],
    ),
    green: pair(
        &["...###...", "..#####..", ".##eeee#.", ".##eekk#.", "###eekk##", "#########",
          "###kkkk##", "#########", "########."],
        &[".........", "...####..", ".###eee#.", "###eekk##", "###eekk##", "#########",
          "##kkkkk##", "#########", ".########"],
    ),
    blue: pair(
        &["....#....", "...###...", "..#w###..", ".#######.", "##ee#ee##", "##ek#ek##",
          "#########", ".###k###.", "..#####.."],
        &["..#......", "..####...", "..#w###..", ".#######.", "##ee#ee##", "##ek#ek##",
          "#########", ".###k###.", "..#####.."],
    ),
    scared: pair(
        &["#...#...#", ".#######.", ".ee###ee.", "#ek###ke#", ".#######.", "##k#k#k##",
          ".k#k#k#k.", ".#######.", "#..#.#..#"],
        &["..#...#..", ".#######.", "#ee###ee#", ".ek###ke.", "#########", ".#k#k#k#.",
          "#k#k#k#k#", ".#######.", "..#...#.."],
    ),
    zapped: pair(
        &["#...#", ".#w#.", ".www.", ".#w#.", "#...#"],
        &["..#..", "..w..", "#www#", "..w..", "..#.."],
    ),
    nut: Sprite::new(&[".###.", "#w###", "##d##", "#####", ".###."]),
    bolt: Sprite::new(&["s....", "sssss", "s...."]),
    power_cell: Sprite::new(
        &["..sss..", "#######", "####w##", "###w###", "##www##", "###w###", "##w####", "#######",
          "#######"],
    ),
    oil_can: Sprite::new(
        &["........#", "...#...#.", "..###.#..", "#######..", "#.####...", "#.#w###..",
          "###w###..", "..#####..", "..#####.."],
    ),
    drain: Sprite::new(
        &["..ggggg..", ".gdddddg.", "gd#d#d#dg", "gd#d#d#dg", "gd#d#d#dg", "gd#d#d#dg",
          "gd#d#d#dg", ".gdddddg.", "..ggggg.."],
    ),
    lamp: Sprite::new(&["#####", "#####", "#####"]),
    pointer: Sprite::new(&["#....", "##...", "###..", "##...", "#...."]),
};

//! Figures for blocks from 9 to 13 pixels wide.

use tuicade_engine::draw::Sprite;

use super::{Sprites, Views};

#[rustfmt::skip]
pub static MEDIUM: Sprites = Sprites {
    headroom: 7,
    wick: Views([
        Sprite::new(&[
            "wwwww",
            "wkwkw",
            "wkwkw",
            "pwwwp",
            "swwws",
        ]),
        Sprite::new(&[
            ".swwww.",
            ".swwkw.",
            ".swwkwp",
            ".swwww.",
            ".sswww.",
        ]),
        Sprite::new(&[
            "wwwww",
            "wsdws",
            "wsdss",
            "ssdss",
            "sssss",
        ]),
    ]),
    bending: Sprite::new(&[".wwwww.", "wwwwwww", "wwkwkww"]),
    melted: Sprite::new(&["..www..", ".wkwkw.", "wwwwwww"]),
    flames: [
        Sprite::new(&["f..", "ff.", "fFf", ".F."]),
        Sprite::new(&[".f.", ".ff", "fFf", ".F."]),
    ],
    feet: [
        Sprite::new(&["p.p"]),
        Sprite::new(&["p...p"]),
        Sprite::new(&[".pp.."]),
    ],
    arm: Sprite::new(&["www"]),
    snuffer: Views([
        Sprite::new(&[
            "...b...",
            "..bbb..",
            ".bwwwb.",
            ".bwkwb.",
            "bbbbbbb",
            "ddddddd",
        ]),
        Sprite::new(&[
            "bb.....",
            ".bbbb..",
            ".dbbwww",
            ".dbbwkw",
            "dbbbbbb",
            "ddddddd",
        ]),
        Sprite::new(&[
            "...b...",
            "..bhb..",
            ".bdhdb.",
            ".bdhdb.",
            "bbdhdbb",
            "ddddddd",
        ]),
    ]),
    stalker: Views([
        Sprite::new(&[
            "b.....b",
            "bb...bb",
            ".bbbbb.",
            "bwwbwwb",
            "bwkbkwb",
            "bbbbbbb",
            ".bdddb.",
            "..ddd..",
        ]),
        Sprite::new(&[
            "b..b...",
            "bb.bb..",
            ".bbbbb.",
            "dbbbwww",
            "dbbbwkw",
            "dbbbbbb",
            ".dbddd.",
            "..ddd..",
        ]),
        Sprite::new(&[
            "b.....b",
            "bb...bb",
            ".bbhbb.",
            "bbdhdbb",
            "bbdhdbb",
            "bbdhdbb",
            ".bdhdb.",
            "..ddd..",
        ]),
    ]),
    enemy_feet: [
        Sprite::new(&[".d...d."]),
        Sprite::new(&["d.....d"]),
        Sprite::new(&["..d.d.."]),
    ],
    ice_case: Sprite::new(&[
        "wwb.bbw",
        "wb...bb",
        "b.....b",
        "b.....b",
        ".......",
        ".......",
    ]),
    alarm: Sprite::new(&["b", "b", ".", "b"]),
    query: Sprite::new(&[
        "bb.",
        "..b",
        ".b.",
        "...",
        ".b.",
    ]),
    moth: [
        Sprite::new(&[
            "mm...mm",
            "mmmMmmm",
            ".mmMmm.",
            ".m...m.",
        ]),
        Sprite::new(&[
            ".......",
            "..mMm..",
            "mmmMmmm",
            "mm...mm",
        ]),
    ],
    rocks: [
        Sprite::new(&[".rr.", "rrrR", "rRRR"]),
        Sprite::new(&["rrr.", "rrRR", ".RR."]),
    ],
    bomb: Sprite::new(&[
        "...F.",
        "..r..",
        ".nnn.",
        "nwnnn",
        "nnnnn",
        ".nnn.",
    ]),
    crystal: Sprite::new(&[
        "..i..",
        ".iiI.",
        "iiiII",
        ".iII.",
        "..I..",
    ]),
    arrow: Views([
        Sprite::new(&["bbbbb", ".bbb.", "..b.."]),
        Sprite::new(&["bbb..", ".bbbb", "bbb.."]),
        Sprite::new(&["..b..", ".bbb.", "bbbbb"]),
    ]),
    ring: Sprite::new(&[".bbbbb.", "bb...bb", ".bbbbb."]),
    dot: Sprite::new(&["bbb"]),
    drop: Sprite::new(&[".I.", ".I.", "IiI", "III"]),
};

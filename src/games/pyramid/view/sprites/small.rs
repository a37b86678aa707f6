//! Figures for blocks up to 8 pixels wide.

use tuicade_engine::draw::Sprite;

use super::{Sprites, Views};

#[rustfmt::skip]
pub static SMALL: Sprites = Sprites {
    headroom: 4,
    wick: Views([
        Sprite::new(&["wwwww", "wkwkw", "swwws"]),
        Sprite::new(&["swwww", "swwkw", "sswww"]),
        Sprite::new(&["wwdww", "wsdss", "sssss"]),
    ]),
    bending: Sprite::new(&["wwwww", "wkwkw"]),
    melted: Sprite::new(&[".www.", "wkwkw"]),
    flames: [
        Sprite::new(&["f..", "fF.", ".F."]),
        Sprite::new(&[".f.", "fFf", ".F."]),
    ],
    feet: [
        Sprite::new(&["p.p"]),
        Sprite::new(&["p...p"]),
        Sprite::new(&[".pp.."]),
    ],
    arm: Sprite::new(&["ww"]),
    snuffer: Views([
        Sprite::new(&[
            "..b..",
            ".bbb.",
            "bwkwb",
            "ddddd",
        ]),
        Sprite::new(&[
            "bb...",
            ".bbb.",
            "dbbwk",
            "ddddd",
        ]),
        Sprite::new(&[
            "..b..",
            ".bhb.",
            "bbhbb",
            "ddddd",
        ]),
    ]),
    stalker: Views([
        Sprite::new(&[
            ".b.b.",
            ".bbb.",
            "bwbwb",
            "bbbbb",
            ".ddd.",
        ]),
        Sprite::new(&[
            "b.b..",
            ".bbb.",
            "dbbww",
            "dbbbb",
            ".ddd.",
        ]),
        Sprite::new(&[
            ".b.b.",
            ".bhb.",
            "bbhbb",
            "bbhbb",
            ".ddd.",
        ]),
    ]),
    enemy_feet: [
        Sprite::new(&[".d.d."]),
        Sprite::new(&["d...d"]),
        Sprite::new(&["..dd."]),
    ],
    ice_case: Sprite::new(&[
        "wb.bw",
        "b...b",
        ".....",
        ".....",
    ]),
    alarm: Sprite::new(&["b", "b", ".", "b"]),
    query: Sprite::new(&["bb", ".b", "..", "b."]),
    moth: [
        Sprite::new(&["mm.mm", "mmMmm", ".m.m."]),
        Sprite::new(&[".m.m.", "mmMmm", "mm.mm"]),
    ],
    rocks: [
        Sprite::new(&[".rr", "rrR"]),
        Sprite::new(&["rr.", "rRR"]),
    ],
    bomb: Sprite::new(&["...F", ".nr.", "nwnn", "nnnn", ".nn."]),
    crystal: Sprite::new(&[".i.", "iiI", ".I."]),
    arrow: Views([
        Sprite::new(&["bbb", ".b."]),
        Sprite::new(&["b.", "bb", "b."]),
        Sprite::new(&[".b.", "bbb"]),
    ]),
    ring: Sprite::new(&[".bbb.", "b...b", ".bbb."]),
    dot: Sprite::new(&["bb"]),
    drop: Sprite::new(&["I..", "i.I", "..i"]),
};

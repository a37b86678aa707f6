//! Tube's sprites, from 3 to 13 pixels a side. [`Skin::role`](super::art::Skin::role) says
//! what the letters mean. An actor's sides are odd, so that it has a middle pixel.

use tuicade_engine::draw::Sprite;

/// The actors at one size. A pair is two frames of a walk.
pub struct Cast {
    pub robot: [Sprite; 2],
    /// Open, then shut.
    pub claw: [Sprite; 2],
    pub red: [Sprite; 2],
    pub green: [Sprite; 2],
    pub blue: [Sprite; 2],
    pub scared: [Sprite; 2],
    pub zapped: [Sprite; 2],
    pub pointer: Sprite,
}

/// What lies in the pipes, at one size.
#[derive(Clone, Copy)]
pub struct Props {
    pub nut: Sprite,
    pub bolt: Sprite,
    pub power_cell: Sprite,
    pub oil_can: Sprite,
    pub drain: Sprite,
    pub lamp: Sprite,
}

const fn pair(first: &'static [&str], second: &'static [&str]) -> [Sprite; 2] {
    [Sprite::new(first), Sprite::new(second)]
}

pub static CAST_3: Cast = Cast {
    robot: pair(&["###", "#v#", "###"], &["###", "#v#", "###"]),
    claw: pair(&["#", ".", "#"], &[".", "#", "."]),
    red: pair(&["#.#", "###", "###"], &["#.#", "###", "#.#"]),
    green: pair(&["###", "#e#", "###"], &[".#.", "#e#", "###"]),
    blue: pair(&[".#.", "###", "###"], &[".#.", "###", ".#."]),
    scared: pair(&["#.#", ".#.", "#.#"], &[".#.", "###", ".#."]),
    zapped: pair(&["#"], &["w"]),
    pointer: Sprite::new(&["#"]),
};

#[rustfmt::skip]
pub static CAST_5: Cast = Cast {
    robot: pair(
        &[".lll.", "#vvi#", "#####", ".ddd.", "tt.tt"],
        &[".lll.", "#vvi#", "#####", ".ddd.", ".ttt."],
    ),
    claw: pair(&["##", "#.", "..", "#.", "##"], &["..", "#.", "##", "#.", ".."]),
    red: pair(
        &["l...l", "#####", "#e#e#", "#####", ".d.d."],
        &["l...l", "#####", "#e#e#", "#####", "d...d"],
    ),
    green: pair(
        &[".ll#.", "##ek#", "##ee#", "#####", "dddd."],
        &[".....", ".ll#.", "##ek#", "##ee#", "ddddd"],
    ),
    blue: pair(
        &["..l..", ".l##.", "#e#e#", "#####", ".ddd."],
        &[".l...", ".l##.", "#e#e#", "#####", ".ddd."],
    ),
    scared: pair(
        &["l.l.l", "#####", "#k#k#", "#####", ".dkd."],
        &[".l.l.", "#####", "#k#k#", "#####", "dkkkd"],
    ),
    zapped: pair(&["#.#", ".w.", "#.#"], &[".#.", "#w#", ".#."]),
    pointer: Sprite::new(&["#..", "##.", "#.."]),
};

#[rustfmt::skip]
pub static CAST_9: Cast = Cast {
    robot: pair(
        &["....t....", ".lllllll.", "#vvvvvvv#", "#vvivviv#", "#vvivviv#", "d#######d",
          "..ddddd..", "ttttttttt", ".t.t.t.t."],
        &["....t....", ".lllllll.", "#vvvvvvv#", "#vvivviv#", "#vvivviv#", "d#######d",
          "..ddddd..", "ttttttttt", "t.t.t.t.t"],
    ),
    claw: pair(
        &[".ll#", "l#..", "#...", "#...", "#...", "d#..", ".dd#"],
        &["....", ".ll.", "l###", "##..", "d###", ".dd.", "...."],
    ),
    red: pair(
        &["l.......l", "ll.....ll", ".#######.", "#kk###kk#", "#eek#eek#", "#########",
          "#kekekek#", ".ddddddd.", ".dd...dd."],
        &["l.......l", "ll.....ll", ".#######.", "#kk###kk#", "#eek#eek#", "#########",
          "#ekekeke#", ".ddddddd.", "dd.....dd"],
    ),
    green: pair(
        &["...lll...", "..l####..", ".l#eeee#.", ".##eekk#.", "###eekk##", "#########",
          "###kkkk##", "d#######d", "dddddddd."],
        &[".........", "...llll..", ".l##eee#.", "l##eekk##", "###eekk##", "#########",
          "##kkkkk##", "d#######d", ".dddddddd"],
    ),
    blue: pair(
        &["....l....", "...l##...", "..l####..", ".l######.", "##ee#ee##", "##ek#ek##",
          "########d", ".###k##d.", "..ddddd.."],
        &["..l......", "..ll##...", "..l####..", ".l######.", "##ee#ee##", "##ek#ek##",
          "########d", ".###k##d.", "..ddddd.."],
    ),
    scared: pair(
        &["l...l...l", ".lllllll.", ".ee###ee.", "#ek###ke#", ".#######.", "###kkk###",
          ".##kkk##.", ".ddddddd.", "d...d...d"],
        &["..l...l..", ".lllllll.", "#ee###ee#", ".ek###ke.", "#########", ".###k###.",
          "###kkk###", ".ddddddd.", "..d...d.."],
    ),
    zapped: pair(
        &["#...#", ".#w#.", ".www.", ".#w#.", "#...#"],
        &["..#..", "..w..", "#www#", "..w..", "..#.."],
    ),
    pointer: Sprite::new(&["#....", "##...", "###..", "##...", "#...."]),
};

#[rustfmt::skip]
pub static CAST_13: Cast = Cast {
    robot: pair(
        &["......w......", "......t......", "..lllllllll..", ".l#########d.", ".#vvvvvvvvv#.",
          "t#vviivviiv#t", "t#vviivviiv#t", ".#vvvvvvvvv#.", ".d#########d.", "...ddddddd...",
          ".ttttttttttt.", "ttkttkttkttkt", ".ttttttttttt."],
        &["......w......", "......t......", "..lllllllll..", ".l#########d.", ".#vvvvvvvvv#.",
          "t#vviivviiv#t", "t#vviivviiv#t", ".#vvvvvvvvv#.", ".d#########d.", "...ddddddd...",
          ".ttttttttttt.", "tkttkttkttktt", ".ttttttttttt."],
    ),
    claw: pair(
        &["..lll#", ".l####", "l##...", "##....", "##....", "##....", "d##...", ".d####", "..ddd#"],
        &["......", "..ll..", ".l###.", "l#####", "##....", "d#####", ".d###.", "..dd..", "......"],
    ),
    red: pair(
        &["l...........l", "ll.........ll", ".ll.#####.ll.", ".###########.", "##kk#####kk##",
          "##eekk#kkee##", "##eeek#eeek##", "#############", "##kkkkkkkkk##", "d#keekeekek#d",
          ".d#########d.", "..ddddddddd..", "..ddd...ddd.."],
        &["l...........l", "ll.........ll", ".ll.#####.ll.", ".###########.", "##kk#####kk##",
          "##eekk#kkee##", "##eeek#eeek##", "#############", "##keekeekek##", "d#kkkkkkkkk#d",
          ".d#########d.", "..ddddddddd..", ".ddd.....ddd."],
    ),
    green: pair(
        &[".....lll.....", "...lll####...", "..ll#eeee##..", "..l#eeeeee#..", ".l##eeekke##.",
          ".###eeekke##.", ".####eeee###.", "#############", "###kk####kk##", "####kkkkkk###",
          "d###########d", "ddddddddddddd", ".dd..ddd..dd."],
        &[".............", "....lllll....", "..lll#eee##..", ".ll#eeeeee##.", ".l##eeekke##.",
          "####eeekke###", "#####eeee####", "#############", "###kkkkkkkk##", "####kkkkkk###",
          "d###########d", "ddddddddddddd", "dd..ddd..dd.."],
    ),
    blue: pair(
        &["......l......", ".....l##.....", "....ll###....", "...ll#####...", "..ll#######..",
          ".l##########.", ".#eee##eee##.", "##eekk#eekk##", "##eekk#eekk##", "############d",
          ".####kkk###d.", "..d######dd..", "....ddddd...."],
        &["....l........", "....ll##.....", "....ll###....", "...ll#####...", "..ll#######..",
          ".l##########.", ".#eee##eee##.", "##eekk#eekk##", "##eekk#eekk##", "############d",
          ".####kkk###d.", "..d######dd..", "....ddddd...."],
    ),
    scared: pair(
        &["......l......", ".l..lllll..l.", "..lll######..", "..#eee#eee#..", ".##eke#eke##.",
          ".##eee#eee##.", "#############", ".####kkk####.", ".###kkkkk###.", "..d#kkkkk#d..",
          "..ddd###ddd..", ".d..ddddd..d.", "......d......"],
        &["...l.....l...", "....lllll....", "..lll######..", "l.#eee#eee#.#", ".##eke#eke##.",
          ".##eee#eee##.", ".###########.", ".###########.", ".####kkk####.", "d.d##kkk##d.d",
          "..ddd###ddd..", "....ddddd....", "...d.....d..."],
    ),
    zapped: pair(
        &["#.....#", ".#...#.", "..www..", "..www..", "..www..", ".#...#.", "#.....#"],
        &["...#...", "...#...", "..www..", "##www##", "..www..", "...#...", "...#..."],
    ),
    pointer: Sprite::new(&["#....", "##...", "###..", "####.", "###..", "##...", "#...."]),
};

/// For pipes three pixels across.
pub static PROPS_3: Props = Props {
    nut: Sprite::new(&["#"]),
    bolt: Sprite::new(&["#"]),
    power_cell: Sprite::new(&["lll", "###", "###"]),
    oil_can: Sprite::new(&["#.l", "###", "dd."]),
    drain: Sprite::new(&["ggg", "g#g", "ggg"]),
    lamp: Sprite::new(&["##"]),
};

/// For pipes that are wider, but have too few colours for shapes.
pub static STUDS: Props = Props {
    nut: Sprite::new(&["##", "##"]),
    bolt: Sprite::new(&["##", "##"]),
    power_cell: Sprite::new(&[".##.", "####", "####", "####", "####", "####"]),
    ..PROPS_5
};

pub static PROPS_5: Props = Props {
    nut: Sprite::new(&["lll", "#x#", "###"]),
    bolt: Sprite::new(&["l#", "#d"]),
    power_cell: Sprite::new(&[".w.", "lll", "#z#", "#z#", "###"]),
    oil_can: Sprite::new(&["....l", ".#.#.", "l###.", "l##d.", "dddd."]),
    drain: Sprite::new(&[".ggg.", "g#x#g", "g#x#g", "g#x#g", ".ggg."]),
    lamp: Sprite::new(&["###", "###"]),
};

#[rustfmt::skip]
pub static PROPS_7: Props = Props {
    nut: Sprite::new(&[".lll.", "l###d", "##x#d", "####d", ".ddd."]),
    bolt: Sprite::new(&["llll", "####", ".dd.", ".l#.", ".dd."]),
    power_cell: Sprite::new(&[".www.", "l###d", "l##zd", "l#z#d", "lzz#d", "l#z#d", "l###d"]),
    oil_can: Sprite::new(
        &["......l", "..#..l.", ".l####.", "#l###..", "#l##d..", ".l##d..", ".dddd.."],
    ),
    drain: Sprite::new(
        &["..ggggg..", ".gxxxxxg.", "gx#g#g#xg", "gx#g#g#xg", "gx#g#g#xg", "gx#g#g#xg",
          "gx#g#g#xg", ".gxxxxxg.", "..ggggg.."],
    ),
    lamp: Sprite::new(&["#####", "#####", "#####"]),
};

#[rustfmt::skip]
pub static PROPS_9: Props = Props {
    nut: Sprite::new(
        &[".llll.", "l####d", "l#..#d", "l#..#d", "#####d", ".dddd."],
    ),
    bolt: Sprite::new(&["lllll", "####d", ".ddd.", "..#..", ".l#d.", "..#..", ".l#d."]),
    power_cell: Sprite::new(
        &["..www..", "lllllll", "l###z#d", "l##z##d", "l#zzz#d", "l##z##d", "l#z###d", "l#####d",
          "ddddddd"],
    ),
    oil_can: Sprite::new(
        &["........l", "...#...l.", "..l##.#..", "##l####..", "#.l###d..", "#.l###d..",
          "##l###d..", "..l###d..", "..ddddd.."],
    ),
    drain: Sprite::new(
        &["...ggggg...", "..gxxxxxg..", ".gx#g#g#xg.", "gx##g#g##xg", "gx##g#g##xg", "gx##g#g##xg",
          "gx##g#g##xg", "gx##g#g##xg", ".gx#g#g#xg.", "..gxxxxxg..", "...ggggg..."],
    ),
    lamp: Sprite::new(&[".lllll.", "l######", "######d", "######d", ".ddddd."]),
};

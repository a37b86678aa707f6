//! Capital letters five pixels high, for countdowns and banners.

use glam::IVec2;

use super::{Canvas, Role, Sprite, theme};

const HEIGHT: i32 = 5;

impl Canvas {
    /// Writes `text` centred on a world pixel, with each of its dots `scale` pixels square.
    pub fn lettering(&mut self, centre: IVec2, text: &str, scale: i32, role: Role) {
        self.dots_of(centre, text, scale, 0, role);
    }

    /// Writes outlined `text` across the upper part of the leftmost `width` world pixels, as large
    /// as fits up to `scale`.
    pub(super) fn headline(&mut self, width: i32, text: &str, scale: i32, role: Role) {
        let scale = scale.min((width - 2) / width_of(text).max(1)).max(1);
        let centre = self.origin() + self.size().with_x(width) / IVec2::new(2, 4);
        self.dots_of(centre, text, scale, 1, theme::SHADOW);
        self.lettering(centre, text, scale, role);
    }

    fn dots_of(&mut self, centre: IVec2, text: &str, scale: i32, bleed: i32, role: Role) {
        let mut pen = centre - IVec2::new(width_of(text), HEIGHT) * scale / 2;
        // On a cell's top edge, small letters keep their shape in ASCII. Magnified ones need no
        // help, and the nearest such edge may be several cells away.
        if self.scale() * self.scroll_step().y == self.cell_size().y {
            pen.y -= (pen.y - self.origin().y).rem_euclid(self.scroll_step().y);
        }
        for letter in text.chars().map(glyph) {
            for (dot, _) in letter.letters() {
                self.rect(pen + dot * scale - bleed, IVec2::splat(scale + 2 * bleed), role);
            }
            pen.x += (letter.size().x + 1) * scale;
        }
    }
}

fn width_of(text: &str) -> i32 {
    text.chars().map(|letter| glyph(letter).size().x + 1).sum::<i32>() - 1
}

fn glyph(letter: char) -> Sprite {
    Sprite::new(match letter.to_ascii_uppercase() {
        'A' => &[".##.", "#..#", "####", "#..#", "#..#"],
        'B' => &["###.", "#..#", "###.", "#..#", "###."],
        'C' => &[".###", "#...", "#...", "#...", ".###"],
        'D' => &["###.", "#..#", "#..#", "#..#", "###."],
        'E' => &["####", "#...", "###.", "#...", "####"],
        'F' => &["####", "#...", "###.", "#...", "#..."],
        'G' => &[".###", "#...", "#.##", "#..#", ".###"],
        'H' => &["#..#", "#..#", "####", "#..#", "#..#"],
        'I' => &["###", ".#.", ".#.", ".#.", "###"],
        'J' => &["..##", "...#", "...#", "#..#", ".##."],
        'K' => &["#..#", "#.#.", "##..", "#.#.", "#..#"],
        'L' => &["#...", "#...", "#...", "#...", "####"],
        'M' => &["#...#", "##.##", "#.#.#", "#...#", "#...#"],
        'N' => &["#..#", "##.#", "#.##", "#..#", "#..#"],
        'O' => &[".##.", "#..#", "#..#", "#..#", ".##."],
        'P' => &["###.", "#..#", "###.", "#...", "#..."],
        'Q' => &[".##.", "#..#", "#..#", "#.#.", ".#.#"],
        'R' => &["###.", "#..#", "###.", "#.#.", "#..#"],
        'S' => &[".###", "#...", ".##.", "...#", "###."],
        'T' => &["#####", "..#..", "..#..", "..#..", "..#.."],
        'U' => &["#..#", "#..#", "#..#", "#..#", ".##."],
        'V' => &["#...#", "#...#", "#...#", ".#.#.", "..#.."],
        'W' => &["#...#", "#...#", "#.#.#", "##.##", "#...#"],
        'X' => &["#..#", "#..#", ".##.", "#..#", "#..#"],
        'Y' => &["#...#", ".#.#.", "..#..", "..#..", "..#.."],
        'Z' => &["####", "...#", ".##.", "#...", "####"],
        '0' => &["###", "#.#", "#.#", "#.#", "###"],
        '1' => &[".#.", "##.", ".#.", ".#.", "###"],
        '2' => &["###", "..#", "###", "#..", "###"],
        '3' => &["###", "..#", ".##", "..#", "###"],
        '4' => &["#.#", "#.#", "###", "..#", "..#"],
        '5' => &["###", "#..", "###", "..#", "###"],
        '6' => &["###", "#..", "###", "#.#", "###"],
        '7' => &["###", "..#", ".#.", ".#.", ".#."],
        '8' => &["###", "#.#", "###", "#.#", "###"],
        '9' => &["###", "#.#", "###", "..#", "###"],
        '!' => &["#", "#", "#", ".", "#"],
        '?' => &["###", "..#", ".#.", "...", ".#."],
        '-' => &["...", "...", "###", "...", "..."],
        '+' => &["...", ".#.", "###", ".#.", "..."],
        ':' => &[".", "#", ".", "#", "."],
        '.' => &[".", ".", ".", ".", "#"],
        _ => &[".."],
    })
}

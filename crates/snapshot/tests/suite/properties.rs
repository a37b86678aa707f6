//! Snapshots lose nothing that can be seen, judged by a model that shares no code with the crate.

use std::num::NonZeroU16;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use ratatui::buffer::{Buffer, Cell, CellDiffOption, CellWidth};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use ratatui::symbols::pixel::OCTANTS;
use tuicade_snapshot::{Difference, Report, read, snap};

/// Wide, combined, joining, invisible and control symbols, and those that the format itself uses.
#[rustfmt::skip]
const AWKWARD: [&str; 27] = [
    "|", "=", "\"", "\\", "-", "─", "名", "e\u{301}", "\u{301}", "👩‍👩‍👧", "👩\u{200d}", "👩", "❤️", "🇳", "🇳🇴",
    "\u{1100}", "\u{1161}", "\u{600}", "ｶﾞ", "\u{a0}", "\u{fffd}", "\u{202e}", "", "\n", "\r", "ab",
    "\x1b]8;;x\x07",
];

/// Stands in for the method of `Style` in a build of ratatui that has no underline colours.
#[allow(dead_code)]
trait NoUnderlineColor: Sized {
    fn underline_color(self, _: Color) -> Self {
        self
    }
}

impl NoUnderlineColor for Style {}

/// What a person sees in one cell.
#[derive(Clone, Debug, PartialEq)]
struct Look {
    pixels: Vec<String>,
    /// The symbol, its columns, its colour, its modifiers and the colour of its underline.
    glyph: Option<(String, usize, String, Modifier, Option<Style>)>,
}

fn look(cell: &Cell, width: usize) -> Look {
    let name = |color, default: &str| match color {
        Color::Reset => default.to_owned(),
        _ => format!("{color:?}"),
    };
    let (mut fg, mut bg) = (name(cell.fg, "default fg"), name(cell.bg, "default bg"));
    let mut modifiers = cell.modifier;
    if modifiers.contains(Modifier::REVERSED) {
        std::mem::swap(&mut fg, &mut bg);
        modifiers.set(Modifier::REVERSED, modifiers.contains(Modifier::DIM));
    }
    let shapes_only = Modifier::BOLD | Modifier::DIM | Modifier::ITALIC | Modifier::HIDDEN;
    let is_bare = modifiers.is_empty() || cell.symbol() == " " && shapes_only.contains(modifiers);
    let mask = OCTANTS.iter().position(|block| cell.symbol().chars().eq([*block]));
    if let Some(mask) = mask.filter(|_| is_bare && width == 1) {
        let pixel = |bit: usize| if mask >> bit & 1 == 1 { fg.clone() } else { bg.clone() };
        return Look { pixels: (0..8).map(pixel).collect(), glyph: None };
    }
    let underline = modifiers
        .contains(Modifier::UNDERLINED)
        .then(|| cell.style().fg(Color::Reset).bg(Color::Reset).remove_modifier(Modifier::all()));
    Look { pixels: vec![bg], glyph: Some((cell.symbol().into(), width, fg, modifiers, underline)) }
}

fn looks(buffer: &Buffer) -> Vec<Look> {
    let mut looks = Vec::new();
    for row in buffer.content.chunks(buffer.area.width.into()) {
        let mut x = 0;
        while let Some(cell) = row.get(x) {
            let is_control = cell.symbol().len() == 1 && cell.diff_option == CellDiffOption::None;
            let width = if is_control { 1 } else { cell.cell_width() };
            let width = usize::from(width).clamp(1, row.len() - x);
            looks.push(look(cell, width));
            x += width;
        }
    }
    looks
}

fn color() -> impl Strategy<Value = Color> {
    prop_oneof![
        select(&[Color::Reset, Color::Reset, Color::Gray, Color::DarkGray, Color::White][..]),
        any::<u8>().prop_map(Color::Indexed),
        any::<[u8; 3]>().prop_map(Color::from),
    ]
}

/// Half of the buffers have no octants, and some no half blocks, to reach every resolution.
fn cell(blocks: &'static [char]) -> impl Strategy<Value = Cell> {
    let symbol = prop_oneof![
        Just(" ".to_owned()),
        select(blocks).prop_map(String::from),
        select(&AWKWARD[..]).prop_map(String::from),
        any::<char>().prop_map(String::from),
    ];
    let modifier = prop_oneof![
        3 => select(vec![Modifier::empty(), Modifier::REVERSED]),
        1 => any::<u16>().prop_map(Modifier::from_bits_truncate),
    ];
    let forced_width = prop_oneof![30 => Just(0), 1 => 1..4_u16];
    (symbol, [color(), color(), color()], modifier, forced_width).prop_map(
        |(symbol, colors, modifier, width)| {
            let mut cell = Cell::EMPTY;
            cell.set_symbol(&symbol).set_fg(colors[0]).set_bg(colors[1]).modifier = modifier;
            cell.set_style(Style::new().underline_color(colors[2]));
            if let Some(width) = NonZeroU16::new(width) {
                cell.set_diff_option(CellDiffOption::ForcedWidth(width));
            }
            cell
        },
    )
}

fn buffer(width: impl Strategy<Value = u16>) -> impl Strategy<Value = Buffer> {
    let blocks = select(vec![&OCTANTS[..], &['▀', '▄', '█', '▌'], &['▂', '▄', '█', '▚']]);
    (width, 1..4_u16, blocks).prop_flat_map(|(width, height, blocks)| {
        // Cells come in runs, as they do in real pictures.
        let runs = prop::collection::vec((cell(blocks), 1..3_usize), usize::from(width * height));
        runs.prop_map(move |runs| {
            let cells = runs.into_iter().flat_map(|(cell, count)| vec![cell; count]);
            let content = cells.take(usize::from(width * height)).collect();
            Buffer { area: Rect::new(3, 5, width, height), content }
        })
    })
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn is_safe_to_print(text: &str) -> bool {
    !text.contains(|c: char| c.is_control() && c != '\n' || c == '\u{202e}')
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_snapshot_reads_back_as_the_same_picture(buffer in buffer(1..24_u16)) {
        let snapshot = snap(&buffer);
        prop_assert!(is_safe_to_print(&snapshot));
        let trimmed: Vec<_> = snapshot.lines().map(str::trim_end).collect();
        prop_assert_eq!(looks(&read(&trimmed.join("\r\n")).unwrap()), looks(&buffer));
    }

    #[test]
    fn a_change_is_noticed_exactly_when_it_can_be_seen(
        old in buffer(1..8_u16),
        place: Index,
        other in cell(&OCTANTS),
        aspect in 0..4,
    ) {
        let mut new = old.clone();
        let cell = place.get_mut(&mut new.content);
        match aspect {
            0 => cell.fg = other.fg,
            1 => cell.bg = other.bg,
            2 => cell.modifier = other.modifier,
            _ => drop(cell.set_symbol(other.symbol())),
        }
        let difference = Difference::between(&old, &new);
        prop_assert_eq!(difference.is_some(), looks(&old) != looks(&new));
        if let Some(difference) = difference {
            prop_assert_ne!(snap(&old), snap(&new));
            let summary = difference.to_string();
            prop_assert!(summary.starts_with("row") && is_safe_to_print(&summary), "{}", summary);
        }
    }

    #[test]
    fn any_two_pictures_can_be_shown(old in buffer(1..20_u16), new in buffer(1..20_u16), columns in 0..60_u16) {
        let difference = Difference::between(&old, &new);
        prop_assume!(difference.is_some());
        let (difference, mut report) = (difference.unwrap(), Report::new(""));
        report.add_difference("", &difference);
        prop_assert!(is_safe_to_print(&report.to_string()));
        prop_assert!(is_safe_to_print(&difference.side_by_side(columns).replace("\x1b[0", "")));
    }

    #[test]
    fn damage_gives_a_picture_or_a_printable_error(
        buffer in buffer(1..8_u16),
        place: Index,
        damage in "[-|=+0-9a-z名 \n\x1b\u{202e}]{1,3}",
    ) {
        let mut snapshot = snap(&buffer);
        let starts: Vec<_> = snapshot.char_indices().map(|(start, _)| start).collect();
        snapshot.insert_str(*place.get(&starts), &damage);
        let text = read(&snapshot).map_or_else(|error| error.to_string(), |read| snap(&read));
        prop_assert!(is_safe_to_print(&text));
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn hundreds_of_colours_on_a_line_read_back(buffer in buffer(600..1500_u16)) {
        prop_assert_eq!(looks(&read(&snap(&buffer)).unwrap()), looks(&buffer));
    }
}

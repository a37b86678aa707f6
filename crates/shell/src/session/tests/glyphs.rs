//! Which glyphs `auto` settles on.

use super::*;

const CURSOR: &str = "\x1b[2;3R";
const KITTY: &str = "\x1bP>|kitty(0.42.1)\x1b\\";
const ATTRIBUTES: &str = "\x1b[?62;c";

/// The terminal answers after `round_trip`, and reads the first frame at this many bytes a second.
fn answered(
    match_config: Option<MatchConfig>,
    first: &str,
    round_trip: Duration,
    rate: u32,
) -> Host {
    let mut host = Host::new(match_config);
    let carrying = SECOND * host.session.output().len() as u32 / rate;
    host.run(round_trip);
    host.press(first);
    host.run(carrying);
    host.press(ATTRIBUTES);
    host
}

fn glyphs(host: &Host) -> GlyphMode {
    host.session.app.palette().glyphs
}

#[test]
fn octants_need_a_known_terminal_and_a_fast_link_however_far_away() {
    let kitty = [CURSOR, KITTY].concat();
    for (first, millis, rate, expected) in [
        (kitty.as_str(), 1, 10_000_000, GlyphMode::Octants),
        (&kitty, 400, 250_000, GlyphMode::Octants),
        (&kitty, 1, 8000, GlyphMode::Unicode),
        (&kitty, 150, 32_000, GlyphMode::Unicode),
        (CURSOR, 1, 10_000_000, GlyphMode::Unicode),
        (&[CURSOR, "\x1bP>|tmux 3.3a\x1b\\"].concat(), 1, 10_000_000, GlyphMode::Unicode),
        (&["\x1b[2;5R", KITTY].concat(), 1, 10_000_000, GlyphMode::Ascii),
    ] {
        for match_config in [None, Some(autopilot_race())] {
            let host = answered(match_config, first, Duration::from_millis(millis), rate);
            assert_eq!(glyphs(&host), expected, "{first:?} {millis} {rate}");
        }
    }
}

#[test]
fn an_answer_that_comes_during_play_waits_for_the_menu() {
    let mut host =
        answered(Some(autopilot_race()), &[CURSOR, KITTY].concat(), SECOND * 8, 10_000_000);
    host.run(SECOND);
    assert_eq!(glyphs(&host), GlyphMode::Unicode);
    host.press("p\x1b[A\r");
    assert_eq!(glyphs(&host), GlyphMode::Octants);
}

#[test]
fn a_link_that_proves_too_slow_gets_half_blocks_after_the_match() {
    let mut host = answered(Some(autopilot_race()), &[CURSOR, KITTY].concat(), TICK, 10_000_000);
    for _ in 0..55 {
        host.session.sent(host.session.output().len());
        for _ in 0..12 {
            host.now += TICK;
            host.session.advance(host.now);
        }
    }
    assert_eq!(glyphs(&host), GlyphMode::Octants);
    host.press("p\x1b[A\r");
    assert!(!host.session.app.is_in_a_match());
    assert_eq!(glyphs(&host), GlyphMode::Unicode);
}

#[test]
fn the_linux_console_is_sent_only_symbols_that_it_has() {
    let console = Capabilities::detect(|name| (name == "TERM").then(|| "linux".into())).unwrap();
    for game in GAMES.iter() {
        let mut host =
            Host::with(console, Some(MatchConfig { autopilot: true, ..MatchConfig::of(game) }));
        host.run(SECOND * 6);
        host.press("h");
        host.run(SECOND);
        let written = String::from_utf8_lossy(&host.written);
        assert!(written.contains('▀') && !written.contains(['●', '↗', '↙', '↖', '↘']), "{game:?}");
    }
}

#[test]
fn the_sample_of_octants_spoils_nothing_in_a_terminal_that_drops_them() {
    let is_octant = |letter: char| letter >= '\u{1cd00}';
    let shows =
        |host: &Host, text: &str| tuicade_snapshot::text(&host.session.app.buffer()).contains(text);
    let mut host = Host::new(None);
    for (key, text) in [("\x1b[A", "► Settings"), ("\r", "Characters"), ("\x1b[B", "Samples")] {
        let has_reached = (0..20).any(|_| {
            host.press(key);
            host.run(TICK * 3);
            shows(&host, text)
        });
        assert!(has_reached, "{text}");
    }
    let (written, mut screen) = (String::from_utf8_lossy(&host.written), Screen::new(USUAL_SIZE));
    assert!(written.contains(is_octant));
    screen.feed(written.replace(is_octant, "").as_bytes());
    let mut wanted = host.session.app.buffer().clone();
    for (place, cell) in wanted.area.positions().zip(&mut wanted.content) {
        if cell.symbol().contains(is_octant) {
            // Either of its colours may be the one that is left.
            cell.set_symbol(" ").set_bg(screen.paper_at(place));
        }
    }
    screen.assert_shows(&wanted);
}

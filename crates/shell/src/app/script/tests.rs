use proptest::prelude::*;
use strum::VariantArray;
use tuicade::GAMES;
use tuicade_engine::{Button, Difficulty, Input, Seat, Ticks};

use super::*;
use crate::app::Key;

fn steps(text: &str) -> Vec<Step> {
    Script::read(GAMES, "a.script", text).unwrap().steps.into_iter().map(|(_, step)| step).collect()
}

fn fault(text: &str) -> String {
    Script::read(GAMES, "a.script", text).unwrap_err().to_string()
}

#[test]
fn times_are_ticks_seconds_or_milliseconds() {
    assert_eq!(
        steps("wait 90\nwait 1.5s\nwait 1500ms\nwait 1.5 s"),
        vec![Step::Wait(Ticks(90)); 4]
    );
}

#[test]
fn a_colon_can_be_typed() {
    let colon = Key::Char(':');
    assert_eq!(
        steps("key :\ntype : a"),
        [Step::Keys(vec![colon]), Step::Keys(vec![colon, Key::Char(' '), Key::Char('a')])]
    );
}

#[test]
fn a_script_saved_on_windows_reads_like_a_clean_one() {
    let text =
        "\u{feff}Seed : 7 \r\nGAME: Paddles\r\nDifficulty: HARD\r\n\r\n\tKey\tUP  # go\r\nWait 2S";
    let setup = Script::read(GAMES, "a.script", text).unwrap().match_config.unwrap().setup;
    assert_eq!((setup.seed, setup.difficulty), (7, Difficulty::Hard));
    assert_eq!(steps(text), [Step::Keys(vec![Key::Up]), Step::Wait(Ticks(120))]);
}

#[test]
fn a_map_at_the_end_keeps_its_own_rule_and_comment_marks() {
    let script =
        Script::read(GAMES, "a.script", "game: paddles\nmap: mine\n---\na: b\n---\n##\n").unwrap();
    let map = script.match_config.unwrap().setup.map.unwrap();
    assert_eq!((map.name(), map.text()), ("mine", "a: b\n---\n##\n"));
}

#[test]
fn mistakes_name_the_file_the_line_and_the_cause() {
    for (text, expected) in [
        ("\n\nwiat 3", "3: unknown step 'wiat': did you mean 'wait'?"),
        ("# Nothing yet.", "1: the script is empty"),
        ("wait", "1: write this step like 'wait 2s'"),
        ("wait -1s", "1: '-1s' is not a time: give ticks (90), or 1.5s, or 1500ms"),
        ("key lefft", "1: unknown key 'lefft': did you mean 'left'?"),
        ("seat 4 idle", "1: seat needs a number from 0 to 3, not '4'"),
        ("seat 0 press", "1: press needs a button, as in 'press left'"),
        ("resize 1001x9", "1: the width needs a number from 0 to 1000, not '1001'"),
        ("checkpoint a\ncheckpoint A", "2: there is already a checkpoint 'a'"),
        ("wait 1\nseed: 2", "2: 'seed:' belongs in the header, above the steps"),
        ("game: paddles\nseed: 1\nseed: 2", "3: seed is given twice"),
        ("game: paddles\nseeed: 1", "2: unknown paddles option 'seeed': did you mean 'seed'?"),
        ("wait 9000s\nuntil over\nhold up 5401s", "3: a script may last four hours at most"),
        ("color: 8", "1: unknown color '8': choose from auto, truecolor, 256, 16, none"),
        ("game: tube\ncolour: 16", "2: unknown option 'colour': did you mean 'color'?"),
        ("zoom: 2", "1: unknown zoom '2': choose from auto, near, far"),
        ("click 0 5", "1: the column needs a number from 1 to 1000, not '0'"),
        ("expect text", "1: say which words, as in 'text Paused'"),
        ("lobby: Ada\nplayer Bob", "2: unknown player 'bob': choose from Ada"),
        ("version: 2\nteleport", "1: this script has format 2, which needs a newer tuicade"),
    ] {
        assert_eq!(fault(text), format!("a.script:{expected}"));
    }
}

fn any_step() -> impl Strategy<Value = Step> {
    let key = || "up|space|esc|ctrl-l|[a-zé:]".prop_map(|name| name.parse::<Key>().unwrap());
    let words = || "(text|no|Ada:|名|[0-9])( (text|[0-9]))?";
    let button = || prop::sample::select(Button::VARIANTS);
    let input = prop_oneof![
        Just(Input::Idle),
        button().prop_map(Input::Press),
        button().prop_map(Input::Repeat),
        button().prop_map(Input::Release),
    ];
    let seat_command =
        prop_oneof![Just(SeatCommand::Autopilot), input.prop_map(SeatCommand::Input)];
    prop_oneof![
        (0..70_000_u32).prop_map(|ticks| Step::Wait(Ticks(ticks))),
        "[a-s-]{1,9}".prop_map(Step::Until),
        words().prop_map(Step::UntilText),
        words().prop_map(Step::ExpectText),
        words().prop_map(Step::ExpectNoText),
        words().prop_map(|words| Step::Click(Click::Text(words))),
        (0..1000_u16, 0..400_u16).prop_map(|place| Step::Click(Click::Cell(place.into()))),
        prop::collection::vec(key(), 1..4).prop_map(Step::Keys),
        (key(), 0..70_000_u32).prop_map(|(key, ticks)| Step::Hold(key, Ticks(ticks))),
        (0..4_u8, seat_command)
            .prop_map(|(seat, seat_command)| Step::Seat(Seat(seat), seat_command)),
        (0..=1000_u16, 0..=400_u16).prop_map(|size| Step::Resize(size.into())),
        "[0-9a-f]{16}".prop_map(|sum| Step::Expect(Expectation::Checksum(sum.parse().unwrap()))),
        any::<bool>().prop_map(Step::Camera),
        any::<u32>().prop_map(|score| Step::Expect(Expectation::Score(score))),
    ]
}

proptest! {
    #![proptest_config(tuicade_engine::seeded!(256))]

    #[test]
    fn written_steps_read_back_the_same(written in prop::collection::vec(any_step(), 1..12)) {
        let lines: Vec<_> = written.iter().map(Step::to_string).collect();
        prop_assert_eq!(steps(&lines.join("\n")), written);
    }

    #[test]
    fn any_text_reads_or_fails_plainly_on_one_of_its_lines(
        text in "((game: paddles|version:|seat|map:|size:|wait|hold|key|type|expect|---|press|\
                 -?[0-9]{1,11}(s|ms|x9)?|nans|[\x1b\u{9b}\u{202e}名:#,])[ \n]){0,12}",
    ) {
        if let Err(error) = Script::read(GAMES, "a.script", &text) {
            prop_assert!((1..=text.lines().count().max(1)).contains(&error.line));
            prop_assert_eq!(sanitized(&error.cause), error.cause);
        }
    }
}

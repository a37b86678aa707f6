use proptest::prelude::*;

use super::*;
use crate::app::Key;

const MS: Duration = Duration::from_millis(1);

fn read(bytes: impl AsRef<[u8]>) -> Vec<Received> {
    Reader::default().read(bytes.as_ref(), Duration::ZERO)
}

fn typed(key: Key) -> Received {
    Received::Event(InputEvent::Key(key, KeyAction::Typed))
}

#[test]
fn keys_read_the_same_in_every_spelling_and_however_they_are_split() {
    for (bytes, key) in [
        ("\x1b[A", Key::Up),
        ("\x1bOB", Key::Down),
        ("\x1b[1;2D", Key::Left),
        ("\x1b[1;65C", Key::Right),
        ("\r", Key::Enter),
        ("\n", Key::Enter),
        ("\x7f", Key::Backspace),
        ("\x08", Key::Backspace),
        ("\x03", Key::Ctrl('c')),
        ("\x1b[99;69u", Key::Ctrl('c')),
        ("\x1b[27u", Key::Esc),
        ("\x1b[47:63;2u", Key::Char('?')),
        ("\x1b[97;65u", Key::Char('A')),
        ("\x1b[97:65;66;97u", Key::Char('a')),
        ("\x1b[1089::99;5u", Key::Ctrl('c')),
        ("\x1b[1089:1057:99;6u", Key::Ctrl('c')),
        ("\x1b[1089;5u", Key::Ctrl('c')),
        ("\x1b[99::105;5u", Key::Ctrl('c')),
        ("\x1b[27;5;99~", Key::Ctrl('c')),
        ("\x1b[27;5;1103~", Key::Ctrl('z')),
        ("\x1b[27;2;13~", Key::Enter),
        ("\x1b[27;2;63~", Key::Char('?')),
        ("\x1b[27;2;8~", Key::Backspace),
        ("\x1b[91;5u", Key::Esc),
        ("\x1b[127;1u", Key::Backspace),
        ("\x1b[Z", Key::Tab),
        ("\x1bOM", Key::Enter),
        ("\x1bOu", Key::Char('5')),
        ("\x1bO2A", Key::Up),
        ("\x1bO1;5C", Key::Right),
        ("\x1b[2B", Key::Down),
        ("\x1b[>1;2D", Key::Left),
        ("\x1b[a", Key::Up),
        ("\x1bOd", Key::Left),
        ("\x1b[57414u", Key::Enter),
        ("\x1b[57419u", Key::Up),
        ("\x1b[57404;129;53u", Key::Char('5')),
        ("\x1b[32;;32u", Key::Char(' ')),
        ("\x1b[0;;229u", Key::Char('å')),
        ("é", Key::Char('é')),
        ("船", Key::Char('船')),
    ] {
        assert_eq!(read(bytes), [typed(key)], "{bytes:?}");
        let mut reader = Reader::default();
        let dribbled = (0..).zip(bytes.bytes()).flat_map(|(nth, byte)| {
            let now = MS * 20 * nth;
            reader.expire(now).into_iter().chain(reader.read(&[byte], now))
        });
        assert_eq!(dribbled.collect::<Vec<_>>(), [typed(key)], "{bytes:?}");
    }
}

#[test]
fn a_key_of_another_layout_says_what_it_typed_and_where_it_is() {
    for (bytes, typed, base, action) in [
        ("\x1b[1094::119;;1094u", 'ц', 'w', KeyAction::Typed),
        ("\x1b[1094:1062:119;2:3u", 'Ц', 'w', KeyAction::Released),
        ("\x1b[44::119u", ',', 'w', KeyAction::Typed),
        ("\x1b[101;;235u", 'ë', 'e', KeyAction::Typed),
        ("\x1b[1094u", 'ц', 'w', KeyAction::Typed),
        ("ц", 'ц', 'w', KeyAction::Typed),
    ] {
        assert_eq!(read(bytes), [Received::Remapped { typed, base, action }], "{bytes:?}");
    }
    assert_eq!(read("\x1b[0;;21517:21069u"), ['名', '前'].map(Key::Char).map(typed));
}

#[test]
fn eight_bit_controls_are_read_but_not_inside_a_character() {
    assert_eq!(read(b"\x9bA\x8fB\xc3\x9b"), [Key::Up, Key::Down, Key::Char('Û')].map(typed));
}

#[test]
fn a_version_is_read_with_either_terminator() {
    for end in ["\x1b\\", "\x07"] {
        let version = Received::Answer(Answer::Version("foot(1.20.0)".into()));
        assert_eq!(read(format!("\x1bP>|foot(1.20.0){end}x")), [version, typed(Key::Char('x'))]);
    }
}

#[test]
fn a_lone_esc_is_the_key_once_nothing_follows() {
    let mut reader = Reader::default();
    assert_eq!(reader.read(b"\x1b", Duration::ZERO), []);
    assert_eq!(reader.deadline(), Some(MS * 50));
    assert_eq!(reader.expire(MS * 49), None);
    assert_eq!(reader.expire(MS * 50), Some(typed(Key::Esc)));
    assert_eq!(reader.read(b"[?62;22c", MS * 90), [Received::Answer(Answer::Attributes)]);
    assert_eq!(reader.deadline(), None);
}

#[test]
fn esc_takes_nothing_from_the_key_after_it() {
    assert_eq!(read("\x1b\x1b[A\x1bp"), [Key::Esc, Key::Up, Key::Esc, Key::Char('p')].map(typed));
}

#[test]
fn presses_promise_a_release_once_one_has_come() {
    let strokes = [KeyAction::Typed, KeyAction::Released, KeyAction::Pressed, KeyAction::Repeated];
    assert_eq!(
        read("\x1b[D\x1b[1;1:3D\x1b[D\x1b[1;1:2D"),
        strokes.map(|action| Received::Event(InputEvent::Key(Key::Left, action)))
    );
}

#[test]
fn the_pointer_and_focus_are_reported() {
    let place = Position::new(299, 4);
    assert_eq!(
        read("\x1b[<35;300;5M\x1b[<0;300;5M\x1b[<32;300;5M\x1b[<0;300;5m\x1b[O\x1b[I\x1b[M !!"),
        [
            InputEvent::PointerMoved(place),
            InputEvent::Clicked(place),
            InputEvent::Dragged(place),
            InputEvent::Dropped,
            InputEvent::FocusLost,
            InputEvent::Clicked(Position::ORIGIN)
        ]
        .map(Received::Event)
    );
}

#[test]
fn pastes_and_other_programs_answers_are_never_keys() {
    let long = format!("\x1b[{}u", "1;".repeat(1000));
    for stray in [
        "\x1b[200~wasd\r\x1b[A\x1b\x1b[201~",
        "\x1b]11;rgb:0000/0000/0000\x07",
        "\x1b]11;rgb:0000/0000/0000\x1b\\",
        "\x1bP1$r0m\x1b\\",
        "\x1b_Gi=1;OK\x1b\\",
        "\x1b[>41;390;0c",
        "\x1b[=1;2c",
        "\x1b[?1;2;3S",
        "\x1b[?2026;2$y",
        "\x1b[8;24;80t",
        "\x1bO1;2P",
        "\x1b[57441;2u",
        "\x1b[[A",
        &long,
    ] {
        assert_eq!(read(format!("{stray}x")), [typed(Key::Char('x'))], "{stray:?}");
    }
}

#[test]
fn an_unfinished_sequence_gives_way_to_ctrl_c_and_arrows() {
    for stray in ["\x1b[", "\x1b[1;", "\x1bO", "\x1b]0;title", "\x1bP", "\x1b[M"] {
        assert_eq!(read(format!("{stray}\x03")), [typed(Key::Ctrl('c'))], "{stray:?}");
        assert_eq!(read(format!("{stray}\x1b[A")), [typed(Key::Up)], "{stray:?}");
    }
}

proptest! {
    #![proptest_config(tuicade_engine::seeded!(500))]

    #[test]
    fn no_input_jams_the_keyboard(
        pieces in prop::collection::vec(
            prop_oneof![
                any::<u8>().prop_map(|byte| vec![byte]),
                "\x1b[\\[\\]OP_]?|\x1b\\[200~|[0-9;:?<]{1,4}|[uMmRc~$y]".prop_map(String::into_bytes),
            ],
            0..40,
        )
    ) {
        let mut reader = Reader::default();
        reader.read(&pieces.concat(), Duration::ZERO);
        reader.expire(MS * 500);
        prop_assert_eq!(reader.deadline(), None);
        let reports = reader.read(b"x", MS * 500);
        prop_assert!(matches!(reports[..], [Received::Event(InputEvent::Key(Key::Char('x'), _))]));
    }
}

//! What the screens do, seen as a player sees it.

use ratatui::layout::{Position, Size};

use crate::arcade::saved::Scoreboard;
use crate::arcade::shared::Shared;
use crate::arcade::{Arcade, Errand, Launch, Opening, Reply, Request, Signal, Stroke};
use crate::draw::Frame;
use crate::games::{self, Difficulty};
use crate::sim::{MapChoice, Ticks};

struct Visit {
    arcade: Arcade,
    scores: Shared<Scoreboard>,
}

impl Visit {
    fn open(launch: Option<Launch>) -> Self {
        let opening = Opening { launch, ..Opening::default() };
        Self { scores: opening.scores.clone(), arcade: Arcade::new(opening).unwrap() }
    }

    fn playing(game: &str, adjust: impl FnOnce(&mut Launch)) -> Self {
        let mut launch = Launch::of(games::find(game).unwrap());
        adjust(&mut launch);
        Self::open(Some(launch))
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.split(' ') {
            self.arcade.handle(Signal::Key(key.parse().unwrap(), Stroke::Typed));
        }
        self
    }

    fn wait(&mut self, time: Ticks) -> &mut Self {
        (0..time.0).for_each(|_| self.arcade.tick());
        self
    }

    fn finish(&mut self) -> &mut Self {
        while !self.arcade.run().unwrap().sitting.lock().game().is_over() {
            assert!(self.arcade.is_moving());
            self.arcade.tick();
        }
        self
    }

    fn played(&self) -> Ticks {
        self.arcade.run().unwrap().sitting.lock().game().now()
    }

    fn rows(&mut self) -> Vec<String> {
        let mut frame = Frame::new(Size::ZERO);
        self.arcade.draw(&mut frame);
        let rows = frame.buffer.content.chunks(frame.buffer.area.width.into());
        rows.map(|row| row.iter().map(ratatui::buffer::Cell::symbol).collect()).collect()
    }

    #[track_caller]
    fn find(&mut self, text: &str) -> Position {
        let rows = self.rows();
        let place = (0..).zip(&rows).find_map(|(y, row)| {
            Some(Position::new(row[..row.find(text)?].chars().count() as u16, y))
        });
        place.unwrap_or_else(|| panic!("no '{text}' in\n{}", rows.join("\n")))
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        self.find(text);
        self
    }

    #[track_caller]
    fn click(&mut self, text: &str) -> &mut Self {
        let place = self.find(text);
        self.arcade.handle(Signal::Clicked(place));
        self
    }

    fn errands(&mut self) -> Vec<Errand> {
        let errand =
            |request| if let Request::Store(errand) = request { Some(errand) } else { None };
        self.arcade.take_requests().into_iter().filter_map(errand).collect()
    }

    fn names(&self) -> Vec<String> {
        let scores = self.scores.lock();
        scores.tables.iter().flat_map(|table| &table.entries).map(|e| e.name.clone()).collect()
    }
}

#[test]
fn the_demo_goes_still_after_thirty_seconds_and_a_key_wakes_it() {
    let mut visit = Visit::open(None);
    assert!(visit.wait(Ticks::secs(29)).arcade.is_moving());
    assert!(!visit.wait(Ticks::secs(1)).arcade.is_moving());
    assert!(visit.press("tab").arcade.is_moving());
}

#[test]
fn the_mouse_alone_gets_into_a_match() {
    let mut visit = Visit::open(None);
    let paddles = visit.find("Paddles");
    visit.arcade.handle(Signal::PointerMoved(paddles));
    visit.sees("► Paddles").click("Paddles").click("Normal").sees("◄ Hard ►");
    visit.click("◄ Hard").click("◄ Normal").click("Play Paddles").sees("RALLY");
    assert_eq!(visit.arcade.run().unwrap().launch.setup.difficulty, Difficulty::Easy);
}

#[test]
fn pause_help_lost_focus_and_a_small_window_each_stop_the_match() {
    let key = |name: &str| Signal::Key(name.parse().unwrap(), Stroke::Typed);
    let small = Signal::Resized(Size::new(59, 30));
    for (signal, text) in [
        (key("P"), "Paused"),
        (key("esc"), "Paused"),
        (key("H"), "How to play Paddles"),
        (Signal::FocusLost, "Paused"),
        (small, "Needs 60x20, has 59x30."),
    ] {
        let mut visit = Visit::playing("paddles", |_| {});
        visit.wait(Ticks(5)).arcade.handle(signal);
        assert_eq!(visit.wait(Ticks(60)).sees(text).played(), Ticks(5));
        assert!(!visit.arcade.is_moving());
        visit.arcade.handle(Signal::Resized(Size::new(80, 24)));
        assert_eq!(visit.press("esc").wait(Ticks(5)).played(), Ticks(10));
    }
}

#[test]
fn results_ignore_a_held_key_take_a_name_once_and_retry_on_one_key() {
    let mut visit = Visit::playing("tube", |_| {});
    visit.wait(Ticks::secs(4)).press("left").finish();
    assert_eq!(visit.names(), ["Player"], "the score is kept before any name is typed");
    (0..100).for_each(|_| _ = visit.press("space").wait(Ticks(2)));
    visit.wait(Ticks(10)).sees("Your name: █").press("M p h 名 x backspace enter");
    assert_eq!(visit.names(), ["Mph名"]);
    assert!(!visit.arcade.settings().mute);

    assert_eq!(visit.press("enter").played(), Ticks::ZERO);
    visit.wait(Ticks::secs(4)).press("left").finish().wait(Ticks(60)).sees("► Play again");
    assert_eq!(visit.names(), ["Mph名", "Mph名"]);
}

#[test]
fn a_score_is_kept_however_the_game_is_left() {
    for keys in ["ctrl-c", "esc up enter", "esc down enter"] {
        let mut visit = Visit::playing("tube", |_| {});
        visit.wait(Ticks::secs(4)).press("left").wait(Ticks::secs(2)).press(keys);
        assert!(visit.errands().iter().any(|e| matches!(e, Errand::SaveScore(..))), "{keys}");
    }
}

#[test]
fn help_from_the_machine_or_a_chosen_seed_is_unranked() {
    let slow_down = "esc up up enter down down down down left esc esc";
    for (autopilot, keeps_seed, keys, reason) in [
        (true, false, "tab", "the autopilot played"),
        (false, true, "tab", "the seed was chosen"),
        (false, false, "o o", "the AI overlay was on"),
        (false, false, slow_down, "the game was slowed"),
    ] {
        let mut visit = Visit::playing("paddles", |launch| {
            (launch.autopilot, launch.keeps_seed) = (autopilot, keeps_seed);
        });
        visit.press(keys).finish().sees(&format!("Not ranked: {reason}."));
        assert!(visit.names().is_empty());
    }
}

#[test]
fn a_key_is_rebound_to_a_greek_letter_after_a_clash_is_refused() {
    let mut visit = Visit::playing("paddles", |_| {});
    visit.press("esc").click("Settings").click("Keys").click("Pause ").press("m");
    visit.sees("M is already the key for mute").press("Π esc esc esc").sees("Π pause");
    visit.press("π").sees("Paused");
    let saves = visit.errands().into_iter().filter(|e| matches!(e, Errand::SaveSetting(_)));
    assert_eq!(saves.count(), 1);
}

#[test]
fn on_a_shared_keyboard_letters_and_arrows_move_different_paddles() {
    let after = |keys: &str| {
        let mut visit = Visit::open(None);
        visit
            .click("Paddles")
            .click("Left")
            .click("Right")
            .sees("Two players")
            .click("Play Paddles");
        let rows = visit.press(keys).wait(Ticks(20)).rows();
        let half =
            |skip| rows.iter().flat_map(|row| row.chars().skip(skip).take(20)).collect::<String>();
        (half(0), half(60))
    };
    let (still, letter, arrow) = (after("tab"), after("w"), after("up"));
    assert!(letter.0 != still.0 && letter.1 == still.1);
    assert!(arrow.0 == still.0 && arrow.1 != still.1);
}

#[test]
fn restarting_reloads_a_map_and_a_broken_edit_keeps_the_old_one() {
    let maps = games::find("pyramid").unwrap().about.maps;
    let own = |text: &str| MapChoice::own("mine.txt".into(), text.into());
    let mut visit =
        Visit::playing("pyramid", |launch| launch.setup.map = Some(own(maps[0].text())));
    let text_in_play = |visit: &Visit| {
        visit.arcade.run().unwrap().launch.setup.map.as_ref().unwrap().text().to_owned()
    };
    let errands = visit.press("esc down enter").errands();
    assert!(errands.iter().any(|e| matches!(e, Errand::ReloadMap { path } if path == "mine.txt")));
    visit.arcade.receive(Reply::Reloaded(own(maps[1].text())));
    assert_eq!(text_in_play(&visit), maps[1].text());

    visit.press("esc down enter").arcade.receive(Reply::Reloaded(own("game: pyramid\n\x1b[2J")));
    visit.sees("Kept the old map. mine.txt:2: expected 'key: value'");
    assert_eq!(text_in_play(&visit), maps[1].text());
}

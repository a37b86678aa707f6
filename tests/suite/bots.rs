//! Programs that play through the library.

use tuicade::{Button, Ending, Headless, Input, Seat};

#[test]
fn what_a_bot_played_replays_from_its_recording() {
    for name in tuicade::games() {
        let mut game = Headless::game(name).seed(3).simulate().unwrap();
        for tick in 0..400 {
            let held = [Input::Press(Button::Up), Input::Idle, Input::Release(Button::Up)];
            game.step(held[tick / 20 % 3]);
        }
        let replayed = Headless::script(&game.recording()).start().unwrap();
        assert_eq!(replayed.status(), Some(game.status()), "{name}");
    }
}

#[test]
fn every_way_of_playing_replays_from_its_recording() {
    let lessons = tuicade::games().map(|name| Headless::game(name).mode("lesson"));
    let dailies = tuicade::games().map(|name| Headless::game(name).daily("2027-01-04"));
    let others = [
        Headless::game("race").option("boat", "wasp").daily("2027-01-05"),
        Headless::game("race").option("round", 3).option("cup", "storm"),
        Headless::game("race").mode("trial"),
        Headless::game("tube").mode("rush"),
    ];
    for builder in lessons.chain(dailies).chain(others) {
        let mut game = builder.simulate().unwrap();
        (0..400).for_each(|_| game.step_seats(|_| None));
        let replayed = Headless::script(&game.recording()).start().unwrap();
        assert_eq!(replayed.status(), Some(game.status()), "{}", game.recording());
    }
}

#[test]
fn a_clone_goes_its_own_way_and_leaves_the_match_alone() {
    let mut game = Headless::script("game: paddles\nuntil serve").simulate().unwrap();
    let (before, mut trial) = (game.status(), game.clone());
    while !trial.is_over() {
        trial.step(Input::Idle);
    }
    assert_eq!((trial.status().outcome, game.status()), (Ending::Lost, before));
    game.step_seats(|seat| (seat == Seat(1)).then_some(Input::Press(Button::Down)));
    assert!(game.recording().contains("seat 1 press down"));
}

#[test]
fn a_bot_and_the_arcade_get_the_same_events() {
    let builder = Headless::game("tube").autopilot();
    let (mut arcade, mut game) = (builder.clone().start().unwrap(), builder.simulate().unwrap());
    let mut count = 0;
    for _ in 0..600 {
        arcade.advance(1);
        game.step_seats(|_| None);
        assert!(arcade.events().eq(game.events()));
        count += game.events().count();
    }
    assert!(count > 0);
}

#[test]
fn a_recordings_match_cannot_be_changed() {
    let recording = Headless::game("race").seed(3).simulate().unwrap().recording();
    let script = || Headless::script(&recording);
    let other_map = crate::shell::Shell::in_repository().read("maps/race/fjord.txt");
    for changed in
        [script().seed(4), script().option("difficulty", "hard"), script().own_map(&other_map)]
    {
        let error = changed.start().err().unwrap().to_string();
        assert_eq!(error, "script is a recording, whose options can't change");
    }
    assert!(script().seed(3).size(100, 30).start().is_ok());
}

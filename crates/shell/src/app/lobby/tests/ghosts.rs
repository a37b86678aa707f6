//! Choosing whose ghost a time trial is run against.

use tuicade_engine::Medal;
use tuicade_engine::time::stopwatch;

use super::*;
use crate::app::saved::{Ghost, HighScore, Scoreboard};
use crate::app::{Request, ServerRequest, StoreReply};

fn trial(map: &str) -> MatchConfig {
    let mut config = MatchConfig::of(GAMES.first());
    config.set(GAMES, "mode", "trial").unwrap();
    config.set(GAMES, "map", map).unwrap();
    config
}

fn choose_next_ghost(person: &mut Person) {
    person.press(Key::Char('p'));
    person.click("Ghost");
    person.press(Key::Esc);
}

#[test]
fn the_gold_ghost_of_every_course_sets_a_gold_time() {
    let entry = GAMES.first();
    for goal in entry.info.goals {
        let ghost = Ghost::of_autopilot(entry, &trial(goal.map.unwrap()).setup);
        let medal = goal.medal(entry.info.scoring, ghost.time(), Difficulty::Hard);
        assert_eq!((ghost.is_empty(), medal), (false, Some(Medal::Gold)), "{}", goal.name);
    }
}

#[test]
fn a_trial_on_a_server_can_be_run_against_your_own_ghost_the_gold_one_or_the_best_that_is_kept() {
    let (config, scores) = (trial("lagoon"), Shared::<Scoreboard>::default());
    let gold = Ghost::of_autopilot(config.entry, &config.setup);
    let app =
        AppConfig { match_config: Some(config), scores: scores.clone(), ..AppConfig::new(GAMES) };
    let mut ada = Person::arriving(&Shared::default(), Some("ada"), app);
    let bob = PlayerId("bob".into());
    for (name, score, player) in [("~Cy", 9000, None), ("Bob", 9500, Some(bob.clone()))] {
        let high_score = HighScore { player, ..HighScore::new(name.into(), name, score, 1) };
        scores.lock().enter(&ada.run().table_key(), high_score);
    }
    ada.find("Against the gold ghost");
    ada.0.receive(StoreReply::Ghost(ada.run().ghost_key(), gold.clone().scoring(18000)));
    ada.find("Against your own best: 3:00.00");
    choose_next_ghost(&mut ada);
    ada.find(&format!("Against the gold ghost: {}", stopwatch(gold.time())));

    choose_next_ghost(&mut ada);
    let Some(Request::Server(ServerRequest::LoadGhost { player, key })) =
        ada.0.take_requests().pop()
    else {
        panic!("the record's ghost was not asked for");
    };
    assert_eq!(player, bob);
    ada.0.receive(StoreReply::RecordGhost(key, gold.scoring(9500)));
    ada.press(Key::Char('p'));
    ada.click("Restart");
    ada.find("Against Bob's record: 1:35.00");

    choose_next_ghost(&mut ada);
    assert!(!ada.sees("Against") && !ada.sees("ghost"));
}

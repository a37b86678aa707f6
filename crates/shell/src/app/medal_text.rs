//! Medals in words: what one takes, and how far off it was.

use strum::VariantArray;
use tuicade_engine::text::capitalised;
use tuicade_engine::{Attempt, Difficulty, GameInfo, Goal, Medal, Scoring, Target};

/// The medal above the one held, if there is one.
pub fn next_medal(held: Option<Medal>) -> Option<Medal> {
    Medal::VARIANTS.iter().copied().find(|&medal| Some(medal) > held)
}

/// The medal to aim at on a difficulty: the one above `held`, or else the best to be had there.
pub fn medal_in_reach(goal: &Goal, held: Option<Medal>, difficulty: Difficulty) -> Option<Medal> {
    let mut open = Medal::VARIANTS.iter().copied().filter(|&it| goal.target(it).1 <= difficulty);
    open.clone().find(|&medal| Some(medal) > held).or(open.next_back())
}

/// `Bronze`.
pub fn name(medal: Medal) -> String {
    capitalised(&medal.to_string())
}

/// `1:45.00`, or `1500 on hard`.
pub fn requirement(info: &GameInfo, goal: &Goal, medal: Medal) -> String {
    match goal.target(medal) {
        Target(score, Difficulty::Easy) => info.scoring.format(score),
        Target(score, difficulty) => format!("{} on {difficulty}", info.scoring.format(score)),
    }
}

/// `Silver: finish in 1:45.00`, and the difficulty that it takes if that is above `played_on`.
pub fn target_sentence(
    info: &GameInfo,
    goal: &Goal,
    medal: Medal,
    played_on: Difficulty,
) -> String {
    format!("{}: {}", name(medal), feat(info, goal, medal, played_on))
}

/// `finish in 1:45.00`, or `score 1500 on hard`.
pub fn feat(info: &GameInfo, goal: &Goal, medal: Medal, played_on: Difficulty) -> String {
    let Target(score, easiest) = goal.target(medal);
    let feat = match (info.scoring, goal.is_a_level(info)) {
        (Scoring::Time, _) => format!("finish in {}", info.scoring.format(score)),
        (Scoring::Points, true) if score == 0 => format!("clear level {}", goal.level),
        (Scoring::Points, true) => format!("clear level {} with {score} points", goal.level),
        (Scoring::Points, false) => format!("score {score}"),
    };
    let harder = if played_on < easiest { format!(" on {easiest}") } else { String::new() };
    feat + &harder
}

/// `Silver was 2.31 s away`, for a medal that an attempt did not earn.
pub fn shortfall(info: &GameInfo, attempt: Attempt, medal: Medal, played_on: Difficulty) -> String {
    let Target(needed, easiest) = attempt.goal.target(medal);
    let (gap, name) = (needed.abs_diff(attempt.score), name(medal));
    let gap = match info.scoring {
        Scoring::Time if attempt.score > needed => format!("{}.{:02} s", gap / 100, gap % 100),
        Scoring::Points if attempt.score + 1 == needed => "1 point".into(),
        Scoring::Points if attempt.score < needed => format!("{gap} points"),
        _ => return format!("{name} takes that on {easiest}"),
    };
    let harder = if played_on < easiest { format!(", on {easiest}") } else { String::new() };
    format!("{name} was {gap} away{harder}")
}

#[cfg(test)]
mod tests {
    use tuicade_engine::Difficulty::{Easy, Hard, Normal};

    use super::*;

    const GOAL: Goal = Goal {
        targets: [Target(900, Easy), Target(800, Easy), Target(700, Hard)],
        ..Goal::DEFAULT
    };

    #[test]
    fn a_miss_is_told_as_a_gap_or_a_difficulty_or_both() {
        let info = GameInfo { scoring: Scoring::Time, ..GameInfo::DEFAULT };
        let told = |score, medal| {
            shortfall(&info, Attempt { goal: &GOAL, score, medal: None }, medal, Normal)
        };
        assert_eq!(told(1005, Medal::Bronze), "Bronze was 1.05 s away");
        assert_eq!(told(750, Medal::Gold), "Gold was 0.50 s away, on hard");
        assert_eq!(told(700, Medal::Gold), "Gold takes that on hard");
    }

    #[test]
    fn the_aim_is_never_a_medal_that_the_difficulty_rules_out() {
        let aims = [Normal, Hard].map(|it| medal_in_reach(&GOAL, Some(Medal::Silver), it));
        assert_eq!(aims, [Some(Medal::Silver), Some(Medal::Gold)]);
    }
}

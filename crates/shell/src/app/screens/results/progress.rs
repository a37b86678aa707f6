//! What the results say of progress: the medal won, the one missed, and what to try next.

use ratatui::text::{Line, Span};
use tuicade_engine::draw::{Palette, theme};

use crate::app::context::Context;
use crate::app::medal_text::{feat, name, next_medal, shortfall};
use crate::app::run::{FinishedGoal, Run};
use crate::app::widgets::medal_span;

/// Where the run leaves the player, and what comes next, in lines of at most `width`.
pub fn lines(context: &Context, run: &Run, palette: Palette, width: u16) -> Vec<Line<'static>> {
    let line = |text, role| Line::styled(text, palette.style(role, theme::PANEL));
    let streak = run.match_config.setup.daily.filter(|_| run.unranked.is_none()).map(|date| {
        let streak = context.player.progress().dailies.streak(date);
        line(format!("Streak {streak}. Quit for a line to share."), theme::GOOD)
    });
    let next = super::next(context).map(|next| match next.entry() {
        entry if entry == run.match_config.entry => format!("Next: {}", next.caption()),
        entry => format!("Next: {}, {}", entry.info.title, next.caption()),
    });
    let mut lines: Vec<Line> = Vec::new();
    for phrase in medal_phrases(context, run, palette) {
        match lines.last_mut().filter(|last| last.width() + phrase.width() < width.into()) {
            Some(last) => last.extend([Span::raw(" ")].into_iter().chain(phrase)),
            None => lines.push(phrase),
        }
    }
    lines.into_iter().chain(streak).chain(next.map(|text| line(text, theme::QUIET))).collect()
}

/// Any medals from earlier levels, and then the last goal finished, or else the one that was not.
fn medal_phrases(context: &Context, run: &Run, palette: Palette) -> Vec<Line<'static>> {
    let (info, difficulty) = (run.match_config.entry.info, run.match_config.setup.difficulty);
    let held = |goal| context.player.progress().medal(info, goal);
    let Some((last @ &FinishedGoal { attempt, .. }, earlier)) = run.finished_goals.split_last()
    else {
        let target = run.goal().and_then(|goal| Some((goal, next_medal(held(goal))?)));
        let phrase = |(goal, medal)| {
            // Plain, because a medal's mark and colour in the results mean that it was won.
            format!("For {medal}, {}", feat(info, goal, medal, difficulty)).into()
        };
        return target.map(phrase).into_iter().collect();
    };
    let earlier = earlier.iter().filter_map(|finish| {
        let level = format!("Level {}.", finish.attempt.goal.level);
        Some(medal_span(finish.new_medal?, &level, palette).into())
    });
    let goal = attempt.goal;
    let level = goal.is_a_level(info).then(|| Span::raw(format!("Level {}: ", goal.level)));
    let won: Line = level.into_iter().chain(won(run, last, palette)).collect();
    let next = next_medal(held(goal).max(attempt.medal));
    let missed = next.map(|medal| shortfall(info, attempt, medal, difficulty).into());
    earlier.chain((won.width() > 0).then_some(won)).chain(missed).collect()
}

/// The medal that a goal's end earned, in words.
fn won(run: &Run, finish: &FinishedGoal, palette: Palette) -> Option<Span<'static>> {
    let medal = finish.attempt.medal?;
    let words = match (finish.new_medal, run.unranked) {
        (Some(_), _) => format!("{} medal!", name(medal)),
        (None, None) => format!("{} again.", name(medal)),
        (None, Some(_)) => format!("Worth {medal}."),
    };
    Some(medal_span(medal, &words, palette))
}

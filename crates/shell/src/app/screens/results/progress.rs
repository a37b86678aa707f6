//! What the results say of progress: the medal won, the one missed, and what to try next.

use ratatui::text::{Line, Span};
use tuicade_engine::draw::{Palette, theme};

use crate::app::context::Context;
use crate::app::medal_text::{name, next_medal, shortfall, target_sentence};
use crate::app::run::{Finish, Run};
use crate::app::widgets::medal_span;

/// Up to two lines: where the run leaves the player, and what comes next.
pub fn lines(context: &Context, run: &Run, palette: Palette) -> Vec<Line<'static>> {
    let style = |role| palette.style(role, theme::PANEL);
    let streak = run.match_config.setup.daily.filter(|_| run.unranked.is_none()).map(|date| {
        let streak = context.player.progress().dailies.streak(date);
        let text = format!("Streak {streak}. Quit for a line to share.");
        Line::styled(text, style(theme::GOOD))
    });
    let next = super::next(context).map(|next| match next.entry() {
        entry if entry == run.match_config.entry => format!("Next: {}", next.caption()),
        entry => format!("Next: {}, {}", entry.info.title, next.caption()),
    });
    let next = next.map(|text| Line::styled(text, style(theme::QUIET)));
    streak.or_else(|| medal_line(context, run, palette)).into_iter().chain(next).collect()
}

/// On the last goal that the run finished, or else on the one that it did not.
fn medal_line(context: &Context, run: &Run, palette: Palette) -> Option<Line<'static>> {
    let (info, difficulty) = (run.match_config.entry.info, run.match_config.setup.difficulty);
    let held = |goal| context.player.progress().medal(info, goal);
    let Some(finish @ &Finish { attempt, .. }) = run.finishes.last() else {
        let goal = run.goal()?;
        let medal = next_medal(held(goal))?;
        return Some(
            medal_span(medal, &target_sentence(info, goal, medal, difficulty), palette).into(),
        );
    };
    let goal = attempt.goal;
    let level = goal.is_a_level(info).then(|| Span::raw(format!("Level {}:", goal.level)));
    let next = next_medal(held(goal).max(attempt.medal));
    let missed = next.map(|medal| Span::raw(shortfall(info, attempt, medal, difficulty)));
    let spans = [level, won(run, finish, palette), missed].into_iter().flatten();
    Some(spans.flat_map(|span| [Span::raw(" "), span]).skip(1).collect())
}

/// The medal that a goal's end earned, in words.
fn won(run: &Run, finish: &Finish, palette: Palette) -> Option<Span<'static>> {
    let medal = finish.attempt.medal?;
    let words = match (finish.new_medal, run.unranked) {
        (Some(_), _) => format!("{} medal!", name(medal)),
        (None, None) => format!("{} again.", name(medal)),
        (None, Some(_)) => format!("Worth {medal}."),
    };
    Some(medal_span(medal, &words, palette))
}

//! The medal that a run is playing for, as the countdown and the HUD show it.

use ratatui::text::{Line, Span};
use tuicade_engine::draw::{Palette, theme};
use tuicade_engine::{Scoring, Setup};

use crate::app::context::Context;
use crate::app::medal_text::{medal_in_reach, name, next_medal, target_sentence};
use crate::app::run::Run;
use crate::app::widgets::{medal_role, medal_span};

/// For the countdown: the next medal, even if it takes a harder match than this.
pub fn countdown_line(context: &Context, run: &Run, palette: Palette) -> Option<Line<'static>> {
    let (info, setup) = (run.match_config.entry.info, &run.match_config.setup);
    if let Some(about) = &run.match_config.challenge {
        return Some(Line::styled(about.clone(), palette.style(theme::COOL, theme::PANEL)));
    }
    let goal = run.goal()?;
    let medal = next_medal(context.player.progress().medal(info, goal))?;
    Some(medal_span(medal, &target_sentence(info, goal, medal, setup.difficulty), palette).into())
}

/// For the HUD: the next medal that this match can earn. Points move it on as they reach it.
pub fn gauge(context: &Context, run: &Run, palette: Palette) -> Option<Span<'static>> {
    let (info, &Setup { difficulty, .. }) = (run.match_config.entry.info, &run.match_config.setup);
    let goal = run.goal()?;
    let points = run.tracker.score(run.status()).filter(|_| info.scoring == Scoring::Points);
    let reached = points.and_then(|points| goal.medal(info.scoring, points, difficulty));
    let held = context.player.progress().medal(info, goal);
    let medal = medal_in_reach(goal, held.max(reached), difficulty)?;
    let needed = goal.target(medal).0;
    // In a campaign the gauge shows the total, so the target is given as a total too.
    let earlier = run.status().score.zip(points).map_or(0, |(total, points)| total - points);
    let text = format!("{} {}", name(medal).to_uppercase(), info.scoring.format(earlier + needed));
    Some(Span::styled(text, palette.style(medal_role(Some(medal)), theme::NIGHT)))
}

//! What the results say: the verdict, the game's figures, and where the score ranks.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;
use tuicade_engine::draw::{Palette, theme};

use super::progress;
use crate::app::context::Context;
use crate::app::run::{Run, Unranked};
use crate::app::saved::{HighScore, TableKey};
use crate::app::widgets::{
    DIALOG_MARGIN, ScoreList, SizedTable, details_table, short_name, shortened, standings_table,
};

const HIGH_SCORE_ROWS: usize = 3;
/// Between the game's figures and the high scores beside them.
const TABLE_GAP: u16 = 4;
/// Blank rows go between the parts if they leave the game this many.
const PICTURE_ROWS: u16 = 16;
/// The rows of the verdict, and those of the panel around the summary.
const VERDICT_ROWS: u16 = 1;
const PANEL_ROWS: u16 = 3;
const GAPS: u16 = 3;

pub struct Summary {
    verdict: Line<'static>,
    /// The standings and the details, of which either may be empty.
    figures: [SizedTable; 2],
    /// Shown beside the figures, where there is room.
    high_scores: Option<SizedTable>,
    /// The ranking, any medal, and what to try next.
    standing: Text<'static>,
    spacing: u16,
}

impl Summary {
    pub fn new(context: &Context, run: &Run, palette: Palette) -> Self {
        let style = |role| palette.style(role, theme::PANEL);
        let width = Rect::from(context.host.size).inner(DIALOG_MARGIN).width;
        let results = run.live_match.lock().game().results(run.seat);
        let is_alone = run.match_config.setup.people().count() == 1;
        let name = is_alone
            .then(|| context.player.chosen_name().as_deref().map_or("You".into(), short_name));
        let standings = || standings_table(&results, run.seat, name.as_deref(), palette);
        let figures = [
            if results.headings.is_empty() { SizedTable::default() } else { standings() },
            details_table(&results, palette),
        ];

        let progress = progress::lines(context, run, palette, width);
        let (key, scores) = (run.table_key(), context.player.scores.lock());
        let (entries, own) = (scores.entries(&key), run.high_score(""));
        let own = own.and_then(|own| entries.iter().position(|entry| entry.run == own.run));
        let list =
            ScoreList { key: &key, entries, own, places: 0..HIGH_SCORE_ROWS, is_detailed: false };
        let list = list.table(palette).headed(Line::styled("High scores", style(theme::QUIET)));
        let fits_beside =
            |table: &SizedTable| table.size().width + TABLE_GAP + list.size().width <= width;
        let has_list =
            run.unranked.is_none() && !entries.is_empty() && figures.iter().all(fits_beside);
        let role = if run.unranked.is_some() { theme::QUIET } else { theme::COOL };
        let ranking = ranking(run, &key, entries, own)
            .map(|text| Line::styled(shortened(&text, width).into_owned(), style(role)));
        let summary = Self {
            verdict: Line::styled(
                shortened(&results.verdict, width).into_owned(),
                style(theme::TEXT),
            ),
            figures,
            high_scores: has_list.then_some(list),
            standing: ranking.into_iter().chain(progress).collect(),
            spacing: 1,
        };
        let left = context.host.size.height.saturating_sub(summary.height() + PANEL_ROWS);
        Self { spacing: u16::from(left >= PICTURE_ROWS), ..summary }
    }

    /// The rows that it takes, with any blank one below.
    pub fn height(&self) -> u16 {
        VERDICT_ROWS + self.tables_height() + self.standing.height() as u16 + GAPS * self.spacing
    }

    fn tables_height(&self) -> u16 {
        let figures = self.figures.iter().map(|table| table.size().height).sum::<u16>();
        figures.max(self.high_scores.as_ref().map_or(0, |list| list.size().height))
    }
}

/// Where a run stands in its table, of which it is the entry at `own`.
fn ranking(run: &Run, key: &TableKey, entries: &[HighScore], own: Option<usize>) -> Option<String> {
    match run.unranked {
        Some(Unranked::Lesson) => return None,
        Some(reason) => return Some(format!("Not ranked: {reason}.")),
        None => {}
    }
    let (caption, best) = (key.caption(), key.scoring.format(entries.first()?.score));
    Some(match own {
        Some(0) if entries.len() == 1 => format!("The first score ({caption})"),
        Some(0) if run.is_won() => format!("A new best ({caption})"),
        Some(0) => format!("No. 1 of {} ({caption})", entries.len()),
        Some(index) => format!("No. {}; the best is {best} ({caption})", index + 1),
        None => format!("The best is {best} ({caption})"),
    })
}

impl Widget for Summary {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let rows = Layout::vertical(
            [VERDICT_ROWS, self.tables_height(), self.standing.height() as u16]
                .map(Constraint::Length),
        );
        let [verdict, tables, standing] = area.layout(&rows.spacing(self.spacing));
        self.verdict.centered().render(verdict, buf);
        self.standing.centered().render(standing, buf);

        let [standings, details] = self.figures;
        let mut figures = tables;
        if let Some(list) = self.high_scores {
            let widths = [standings.size().width.max(details.size().width), list.size().width];
            let columns =
                Layout::horizontal(widths.map(Constraint::Length)).flex(Flex::SpaceAround);
            let [left, right] = tables.layout(&columns);
            list.render(right, buf);
            figures = left;
        }
        let heights = [&standings, &details].map(|table| Constraint::Length(table.size().height));
        let [top, bottom] = figures.layout(&Layout::vertical(heights));
        standings.render(top, buf);
        details.render(bottom, buf);
    }
}

//! Each game's challenge for one day. Today's are ranked, and earlier ones are there to practise.

use ratatui::text::Line;
use tuicade_engine::draw::theme;
use tuicade_engine::{Date, GameEntry, Scoring};

use super::{Navigation, Screen, ScreenKind};
use crate::app::context::Context;
use crate::app::saved::{DAYS_KEPT, DailyResult, TableKey};
use crate::app::widgets::{
    Menu, MenuAction, MenuPage, MenuRow, ScreenInput, Ui, cycled, short_name,
};

#[derive(Clone, Copy)]
enum Item {
    Game(&'static GameEntry),
    Day,
    Back,
}

/// The challenge that it shows is the selection.
pub struct DailyScreen {
    menu: Menu,
    days_ago: usize,
    /// The selected challenge's.
    table: Option<TableKey>,
}

/// The streak in a sentence.
pub fn streak_sentence(context: &Context) -> String {
    let (dailies, today) = (&context.player.progress().dailies, context.host.today);
    match (dailies.streak(today), dailies.played_on(today)) {
        (0, _) => "Finish any of today's challenges to start a streak.".into(),
        (streak, 0) => format!("Streak {streak}. Finish a challenge today to keep it."),
        (streak, _) => format!("Streak {streak}, and your longest is {}.", dailies.longest_streak),
    }
}

/// `You won in 1:23.45`, or `You lost, scoring 340`.
fn result_sentence(result: DailyResult) -> String {
    let outcome = if result.is_won { "You won" } else { "You lost" };
    match (result.score.map(|score| result.scoring.format(score)), result.scoring) {
        (Some(time), Scoring::Time) => format!("{outcome} in {time}"),
        (Some(points), Scoring::Points) => format!("{outcome}, scoring {points}"),
        (None, _) => outcome.into(),
    }
}

impl DailyScreen {
    pub fn new(context: &mut Context) -> Self {
        let mut screen = Self { menu: Menu::default(), days_ago: 0, table: None };
        screen.show(context.games.first(), context);
        screen
    }

    fn date(&self, context: &Context) -> Date {
        context.host.today.plus_days(-(self.days_ago as i32))
    }

    fn show(&mut self, entry: &'static GameEntry, context: &mut Context) {
        let date = self.date(context);
        let config = context.selection.fresh(entry).daily(date);
        self.table = Some(TableKey::of(entry.info, &config.setup, config.seat()));
        context.selection.select(config);
    }

    fn rows(&self, context: &Context) -> Vec<MenuRow<Item>> {
        let date = self.date(context);
        let games = context.games.iter().map(|entry| {
            let result = context.player.progress().dailies.result(entry.info.name, date);
            let word = result.map_or("", |result| if result.is_won { "won" } else { "tried" });
            MenuRow::detailed(Item::Game(entry), entry.info.title, word.into())
        });
        let day = if self.days_ago == 0 { "Today".into() } else { date.to_string() };
        let rest = [
            MenuRow::selector(Item::Day, "Day", day).starting_group(),
            MenuRow::button(Item::Back, "Back"),
        ];
        games.chain(rest).collect()
    }

    fn card(&self, context: &Context, ui: &Ui) -> Vec<Line<'static>> {
        let (date, dailies) = (self.date(context), &context.player.progress().dailies);
        let standing = match self.days_ago {
            0 => format!("streak {}", dailies.streak(date)),
            _ => "unranked".into(),
        };
        let own = dailies.result(context.selection.info().name, date);
        let best = self.table.as_ref().and_then(|table| {
            let scores = context.player.scores.lock();
            let best = scores.entries(table).first()?;
            Some(format!("Best: {} {}", short_name(&best.name), table.scoring.format(best.score)))
        });
        let heading = ui.text(format!("Daily {date}, {standing}"), theme::COOL).into();
        let own = own.map_or("Not played yet".into(), result_sentence);
        [heading, own.into()].into_iter().chain(best.map(Line::from)).collect()
    }
}

impl Screen for DailyScreen {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Menu
    }

    fn handle(&mut self, input: ScreenInput, context: &mut Context) -> Navigation {
        match self.menu.handle(input, &self.rows(context), context) {
            Some(MenuAction::Selected(Item::Game(entry))) => self.show(entry, context),
            Some(MenuAction::Pressed(Item::Game(entry))) => {
                self.show(entry, context);
                return Navigation::Start(context.selection.config().clone());
            }
            Some(MenuAction::Turned(_, step)) => {
                self.days_ago = cycled(self.days_ago, -step, DAYS_KEPT);
                self.show(context.selection.config().entry, context);
            }
            Some(MenuAction::Pressed(Item::Back) | MenuAction::Back) => return Navigation::Back,
            _ => {}
        }
        Navigation::Stay
    }

    /// The results may have led on to another game.
    fn uncovered(&mut self, context: &mut Context) {
        let entry = context.selection.config().entry;
        self.menu = Menu::on_row(context.games.iter().position(|it| it == entry).unwrap_or(0));
        self.show(entry, context);
    }

    fn render(&self, context: &Context, ui: &mut Ui) {
        let rows = self.rows(context);
        let caption = match self.menu.selected(&rows) {
            Item::Game(_) => context.selection.config().challenge.clone().unwrap_or_default(),
            Item::Day => "Today's are ranked. Earlier days are for practice.".into(),
            Item::Back => streak_sentence(context),
        };
        let card = self.card(context, ui);
        MenuPage { caption: &caption, back: "Esc back", card }
            .render(&self.menu, &rows, context, ui);
    }
}

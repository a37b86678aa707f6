//! The club's records: ratings, each player's wins and losses, and matches to watch again.

use std::cmp::Reverse;

use ratatui::layout::{Constraint, Layout, Size};
use ratatui::text::Line;
use tuicade_engine::Games;
use tuicade_engine::draw::theme;
use tuicade_engine::text::{capitalised, sanitized};

use crate::app::context::Context;
use crate::app::lobby::{Lobby, PlayerId};
use crate::app::recording::Recording;
use crate::app::saved::{Finisher, MatchRecord};
use crate::app::screens::{Navigation, Replay, Screen};
use crate::app::widgets::{
    Menu, MenuAction, MenuRow, ScreenInput, Ui, cycled, group, short_name, shortened,
};
use crate::app::{Request, ServerRequest, StoreReply};

const SIZE: Size = Size::new(56, 17);
/// The ratings that are listed, beside the viewer's own and those of the people they have played.
const TOP_RATINGS: usize = 100;

#[derive(Clone, Copy)]
enum Item {
    Page,
    Player,
    /// By its index in the page's matches.
    Match(usize),
    Back,
}

/// One list, as it stood when the screen opened.
struct Page {
    title: String,
    /// Each row's label and detail.
    rows: Vec<(String, String)>,
    /// One for each row, on a page of matches.
    matches: Vec<MatchRecord>,
    /// How to get on the list, for while it is empty.
    hint: &'static str,
}

pub struct ClubScreen {
    menu: Menu,
    pages: Vec<Page>,
    shown: usize,
    /// The match whose recording has been asked for.
    asked_for: Option<MatchRecord>,
}

fn ratings_page(lobby: &Lobby, game: &str, me: Option<&PlayerId>) -> Page {
    let mut ratings: Vec<_> = lobby.club.ratings[game].iter().collect();
    ratings.sort_by_key(|&(_, &rating)| Reverse(rating));
    let row = |(rank, (player, rating)): (usize, (&PlayerId, &i32))| {
        let rivalry = match me
            .map(|me| (me == player, lobby.club.wins(me, player), lobby.club.wins(player, me)))
        {
            Some((true, ..)) => "you".into(),
            None | Some((_, 0, 0)) => String::new(),
            Some((_, won, lost)) => format!("you won {won}, lost {lost}"),
        };
        (
            format!("{rank}. {}", short_name(&lobby.name_of(player))),
            format!("{rivalry}  {rating:>4}"),
        )
    };
    let has_met = |me, player| lobby.club.wins(me, player) > 0 || lobby.club.wins(player, me) > 0;
    let listed = (1..).zip(ratings).filter(|&(rank, (player, _))| {
        rank <= TOP_RATINGS || me.is_some_and(|me| me == player || has_met(me, player))
    });
    let title = format!("{} ratings", capitalised(&sanitized(game)));
    Page { title, rows: listed.map(row).collect(), ..no_ratings_page() }
}

fn no_ratings_page() -> Page {
    let hint = "Two players with SSH keys must meet.";
    Page { title: "Ratings".into(), rows: Vec::new(), matches: Vec::new(), hint }
}

fn matches_page(
    lobby: &Lobby,
    title: &str,
    hint: &'static str,
    is_listed: impl Fn(&MatchRecord) -> bool,
) -> Page {
    let mut matches: Vec<_> =
        lobby.club.matches.iter().rev().filter(|it| is_listed(it)).cloned().collect();
    for Finisher { player, name, .. } in matches.iter_mut().flat_map(|it| &mut it.finishers) {
        *name = player.as_ref().map_or_else(|| sanitized(name), |player| lobby.name_of(player));
    }
    let row = |record: &MatchRecord| {
        let names: Vec<_> = record.finishers.iter().map(|it| it.name.as_str()).collect();
        (capitalised(&sanitized(&record.table.game)), names.join(", "))
    };
    Page { title: title.into(), rows: matches.iter().map(row).collect(), matches, hint }
}

/// A stored match's recording, with its people under the names that they have now.
fn replay_of(record: MatchRecord, text: &str, games: Games) -> Result<Replay, String> {
    let mut recording = Recording::read(games, text)?;
    let seats = &mut recording.match_config.setup.seats;
    for Finisher { seat, name, .. } in record.finishers {
        seats.get_mut(usize::from(seat)).ok_or("a seat is gone")?.name = Some(name);
    }
    Replay::new(recording, false).map_err(|fault| fault.to_string())
}

impl ClubScreen {
    pub fn new(context: &Context) -> Option<Self> {
        let pages = context.player.member.as_ref()?.with_lobby(|lobby| {
            let ratings = lobby
                .club
                .ratings
                .keys()
                .map(|game| ratings_page(lobby, game, context.player.id()));
            let recent = matches_page(
                lobby,
                "Recent matches",
                "Play someone at a table.",
                MatchRecord::is_between_people,
            );
            let records =
                matches_page(lobby, "Record runs", "Top a score table.", |it| it.is_record);
            let no_ratings = lobby.club.ratings.is_empty().then(no_ratings_page);
            ratings.chain([recent, records]).chain(no_ratings).collect()
        });
        Some(Self { menu: Menu::default(), pages, shown: 0, asked_for: None })
    }

    fn page(&self) -> &Page {
        &self.pages[self.shown]
    }

    fn rows(&self) -> Vec<MenuRow<Item>> {
        let page = self.page();
        let listed = page.rows.iter().enumerate().map(|(index, (label, detail))| {
            let item = if page.matches.is_empty() { Item::Player } else { Item::Match(index) };
            MenuRow::detailed(item, label, detail.clone())
        });
        let show = MenuRow::selector(Item::Page, "Show", &page.title);
        let back = MenuRow::button(Item::Back, "Back").starting_group();
        [show].into_iter().chain(group(listed)).chain([back]).collect()
    }

    fn caption(&self, item: Item) -> String {
        match item {
            Item::Match(index) => {
                format!("Watch again: {}", self.page().matches[index].table.caption())
            }
            _ if self.page().rows.is_empty() => format!("None yet. {}", self.page().hint),
            _ if self.page().matches.is_empty() => {
                "Wins and losses count all games together.".into()
            }
            _ => "The winner is named first.".into(),
        }
    }
}

impl Screen for ClubScreen {
    fn handle(&mut self, input: ScreenInput, context: &mut Context) -> Navigation {
        match self.menu.handle(input, &self.rows(), context) {
            Some(MenuAction::Turned(_, step)) => {
                self.shown = cycled(self.shown, step, self.pages.len());
            }
            Some(MenuAction::Pressed(Item::Match(index))) if context.may_send() => {
                let record = self.page().matches[index].clone();
                context
                    .outbox
                    .ask(Request::Server(ServerRequest::LoadMatch { id: record.id.clone() }));
                self.asked_for = Some(record);
            }
            Some(MenuAction::Pressed(Item::Back) | MenuAction::Back) => return Navigation::Back,
            _ => {}
        }
        Navigation::Stay
    }

    fn receive(&mut self, reply: StoreReply, context: &mut Context) -> Navigation {
        let (StoreReply::Match(text), Some(record)) = (reply, self.asked_for.take()) else {
            return Navigation::Stay;
        };
        let Some(text) = text else {
            context.outbox.notify("That match was not recorded: it was private, or very long.");
            return Navigation::Stay;
        };
        match replay_of(record, &text, context.games) {
            Ok(screen) => return Navigation::open(screen),
            Err(why) => context
                .outbox
                .notify(&format!("This release can't play that match, which is kept: {why}.")),
        }
        Navigation::Stay
    }

    fn render(&self, _context: &Context, ui: &mut Ui) {
        let inside = ui.dialog("The club", theme::COOL, SIZE);
        let rows = [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)];
        let [_, list, foot] = inside.layout(&Layout::vertical(rows));
        let rows = self.rows();
        self.menu.render(ui, list, &rows, theme::COOL);
        let caption = self.caption(self.menu.selected(&rows));
        ui.render(
            Line::styled(shortened(&caption, foot.width), ui.style(theme::QUIET)).centered(),
            foot,
        );
    }
}

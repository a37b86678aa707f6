//! A lone player's cup between its rounds: the rivals, the standings, and at last the trophy.

mod board;
mod podium;
mod standings;

use tuicade_engine::{Cup, Setup};

pub use self::board::CupBoard;
pub use self::podium::Ceremony;
pub use self::standings::{cup_card, points_table};
use super::{Navigation, Screen, ScreenKind};
use crate::app::MatchConfig;
use crate::app::context::Context;
use crate::app::cup::{SoloCup, is_whole_cup, whole_cup};
use crate::app::run::Run;
use crate::app::widgets::{Menu, MenuAction, MenuRow, ScreenInput, Ui};

#[derive(Clone, Copy)]
enum Item {
    Play,
    StartOver,
    GiveUp,
    KeepGoing,
    Another,
    Leave,
}

enum Stage {
    BetweenRounds,
    /// Starting over loses rounds, so it is asked about first.
    Asking,
    Over(Ceremony),
}

pub struct CupScreen {
    /// What the player asked for. A cup that is under way keeps its own difficulty.
    config: MatchConfig,
    cup: &'static Cup,
    solo: SoloCup,
    stage: Stage,
    menu: Menu,
}

impl CupScreen {
    /// Takes the player's cup up where they left it, or else begins it. Gives none for a match that
    /// is not a whole cup.
    pub fn open(config: &MatchConfig, context: &mut Context) -> Option<Self> {
        let cup = config.setup.cup.filter(|_| is_whole_cup(config))?;
        let info = config.entry.info;
        let fresh = SoloCup::new(config, cup, context.selection.next_seed());
        let stored = context.player.progress().cups.under_way(info.name, cup.name);
        let mut solo = stored.unwrap_or(&fresh).clone();
        let mut round = solo.next_round(config, cup);
        let seat = round.seat();
        round.setup.seats[seat.index()].name = context.player.chosen_name();
        solo.update(info, cup, &round.setup);
        // Rounds are counted against the stored cup, so that must be up to date too.
        if solo.state.is_over() || stored.is_some_and(|stored| *stored != solo) {
            context.player.save_cup(solo.clone(), &mut context.outbox);
        }

        let stage = if solo.state.is_over() {
            context.player.save_cup(fresh, &mut context.outbox);
            Stage::Over(Ceremony::begin(&solo.state, seat, context))
        } else {
            context.selection.select(whole_cup(round.clone()));
            context.selection.demo.show(Setup { seed: round.setup.seed ^ u64::MAX, ..round.setup });
            Stage::BetweenRounds
        };
        Some(Self { config: config.clone(), cup, solo, stage, menu: Menu::default() })
    }

    fn rows(&self) -> Vec<MenuRow<Item>> {
        let (button, state) = (MenuRow::button, &self.solo.state);
        let leave = button(Item::Leave, "Leave".to_owned());
        match self.stage {
            Stage::Over(_) => vec![button(Item::Another, "Play again".into()), leave],
            Stage::Asking => vec![
                button(Item::KeepGoing, "Keep this cup".into()),
                button(Item::GiveUp, "Start over".into()),
            ],
            Stage::BetweenRounds => {
                let verb = if self.solo.is_interrupted() { "Resume" } else { "Start" };
                let play = button(Item::Play, format!("{verb} round {}", state.played() + 1));
                let over =
                    self.solo.has_begun().then(|| button(Item::StartOver, "Start over".into()));
                [play].into_iter().chain(over).chain([leave]).collect()
            }
        }
    }

    fn note(&self, context: &Context) -> String {
        let SoloCup { game, cup, state, .. } = &self.solo;
        let best = context.player.progress().cups.trophy_on(game, cup, &state.difficulty);
        let asked = self.config.setup.difficulty.to_string();
        match (&self.stage, best) {
            (Stage::Asking, _) => "Give up this cup's points, and begin again?".into(),
            (Stage::BetweenRounds, _) if state.difficulty != asked => {
                format!("This cup began on {}. Start over for {asked}.", state.difficulty)
            }
            (Stage::BetweenRounds, _) if self.solo.is_interrupted() => {
                "The round goes on from where you left it.".into()
            }
            (Stage::BetweenRounds, _) if self.solo.has_begun() => {
                "Leave when you like: the cup will wait.".into()
            }
            (_, Some(best)) => format!("Your best on {} is the {best} trophy.", state.difficulty),
            (_, None) => "The first three win a trophy.".into(),
        }
    }

    fn play(&self, context: &mut Context) -> Result<Run, String> {
        let name = context.player.chosen_name();
        match self.solo.resume(context.games, name.clone()) {
            Some(Ok(run)) => return Ok(run),
            Some(Err(why)) => context.outbox.notify(&format!("This round starts again: {why}.")),
            None => {}
        }
        let run = Run::start(self.solo.next_round(&self.config, self.cup), name);
        let run = run.map_err(|fault| fault.to_string())?;
        // Only a cup that is stored is told how its rounds end.
        if let Some(begun) = self.solo.after(&run).filter(|_| !self.solo.has_begun()) {
            context.player.save_cup(begun, &mut context.outbox);
        }
        Ok(run)
    }

    fn enter(&mut self, stage: Stage) {
        (self.stage, self.menu) = (stage, Menu::default());
    }
}

impl Screen for CupScreen {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Table
    }

    fn handle(&mut self, input: ScreenInput, context: &mut Context) -> Navigation {
        let item = match (self.menu.handle(input, &self.rows(), context), &self.stage) {
            (Some(MenuAction::Pressed(item)), _) => item,
            (Some(MenuAction::Back), Stage::Asking) => Item::KeepGoing,
            (Some(MenuAction::Back), _) => Item::Leave,
            _ => return Navigation::Stay,
        };
        match item {
            Item::Play => match self.play(context) {
                Ok(run) => return Navigation::Join(Box::new(run)),
                Err(fault) => context.outbox.notify(&fault),
            },
            Item::StartOver => self.enter(Stage::Asking),
            Item::KeepGoing => self.enter(Stage::BetweenRounds),
            Item::GiveUp | Item::Another => {
                let fresh = SoloCup::new(&self.config, self.cup, context.selection.next_seed());
                context.player.save_cup(fresh, &mut context.outbox);
                return Navigation::Start(self.config.clone());
            }
            Item::Leave => {
                context.selection.select(self.config.clone());
                return Navigation::Leave;
            }
        }
        Navigation::Stay
    }

    fn is_moving(&self, context: &Context) -> bool {
        match &self.stage {
            Stage::Over(ceremony) => ceremony.is_moving(),
            Stage::BetweenRounds | Stage::Asking => context.demo_is_moving(),
        }
    }

    fn tick(&mut self, context: &mut Context) -> Navigation {
        match &mut self.stage {
            Stage::Over(ceremony) => ceremony.tick(),
            Stage::BetweenRounds | Stage::Asking => context.tick_demo(),
        }
        Navigation::Stay
    }

    fn render(&self, context: &Context, ui: &mut Ui) {
        let (state, accent) = (&self.solo.state, self.config.entry.info.accent);
        let ceremony = if let Stage::Over(ceremony) = self.stage { Some(ceremony) } else { None };
        let (own, note) = (state.person(), &self.note(context));
        let buttons =
            CupBoard { state, own, accent, ceremony, note, marks: &[] }.render(context, ui);
        self.menu.render_across(ui, buttons, &self.rows(), accent);
    }
}

//! Rebinding keys, one at a time or a layout at a time.

use ratatui::layout::{Constraint, Layout, Size};
use ratatui::text::{Line, Text};
use strum::VariantArray;
use tuicade_engine::draw::{Role, theme};
use tuicade_engine::text::capitalised;
use tuicade_engine::{Button, Games};

use super::{Navigation, Screen};
use crate::app::bindings::{Bindings, Clash, Command, KeyLayout};
use crate::app::context::Context;
use crate::app::widgets::{Menu, MenuAction, MenuRow, ScreenInput, Ui, turned};
use crate::app::{Key, UiSound};

#[derive(Clone, Copy)]
enum Item {
    Command(Command),
    Layout,
    Reset,
    Back,
}

#[derive(Clone, Copy, Default)]
enum State {
    #[default]
    Browsing,
    /// Waiting for a command's new key. If the last one was taken, Enter swaps for it.
    Listening(Command, Option<Clash>),
}

#[derive(Default)]
pub struct Keys {
    menu: Menu,
    state: State,
    /// The player's own keys, which stay among the choices while they try the layouts.
    own: Option<Bindings>,
}

fn layout_of(bindings: &Bindings) -> Option<KeyLayout> {
    KeyLayout::VARIANTS.iter().copied().find(|&layout| Bindings::from(layout) == *bindings)
}

fn rows(bindings: &Bindings) -> Vec<MenuRow<Item>> {
    let commands = Bindings::commands().map(|command| {
        let keys: Vec<_> = bindings.keys(command).map(Key::key_label).collect();
        MenuRow::detailed(Item::Command(command), capitalised(&command.to_string()), keys.join(" "))
    });
    let layout = layout_of(bindings).map_or_else(|| "your own".into(), |layout| layout.to_string());
    let rest = [
        MenuRow::selector(Item::Layout, "Layout", layout).starting_group(),
        MenuRow::button(Item::Reset, "Reset all"),
        MenuRow::button(Item::Back, "Back"),
    ];
    commands.chain(rest).collect()
}

fn change<T>(context: &mut Context, change: impl FnOnce(&mut Bindings) -> T) -> T {
    context.player.change_settings(&mut context.outbox, |settings| change(&mut settings.bindings))
}

/// What Lower (0) or Raise (1) does, in each game that uses it.
fn uses(games: Games, which: usize) -> Vec<String> {
    let infos = games.iter().map(|entry| entry.info);
    infos
        .filter_map(|info| Some(format!("{}: {}", info.title, info.lower_and_raise?[which])))
        .collect()
}

impl Keys {
    fn listen(&mut self, command: Command, clash: Option<Clash>, key: Key, context: &mut Context) {
        let outcome = match (key, clash) {
            (Key::Esc, _) => {
                self.state = State::Browsing;
                return context.outbox.play_sound(UiSound::Back);
            }
            (Key::Enter, Some(Clash::Taken(taken, _))) => {
                change(context, |bindings| bindings.swap(command, taken))
            }
            _ if Bindings::is_reserved(key) => Err(Clash::Reserved(key)),
            _ => change(context, |bindings| bindings.rebind(command, &[key])),
        };
        let (state, sound) = match outcome {
            Ok(()) => (State::Browsing, UiSound::Choose),
            Err(clash) => (State::Listening(command, Some(clash)), UiSound::Refuse),
        };
        self.state = state;
        context.outbox.play_sound(sound);
    }

    fn turn_layout(&mut self, step: isize, bindings: &mut Bindings) {
        if layout_of(bindings).is_none() {
            self.own = Some(bindings.clone());
        }
        let ready_made = KeyLayout::VARIANTS.iter().map(|&layout| layout.into());
        let stops: Vec<Bindings> = ready_made.chain(self.own.clone()).collect();
        *bindings = turned(&stops, step, |stop| stop == bindings);
    }

    /// The lines under the list.
    fn notes(&self, selected: Item, bindings: &Bindings, games: Games) -> (Vec<String>, Role) {
        let one = |line: &str| vec![line.to_owned()];
        match self.state {
            State::Browsing => {
                let lines = match selected {
                    Item::Command(Command::Button(Button::Lower)) => uses(games, 0),
                    Item::Command(Command::Button(Button::Raise)) => uses(games, 1),
                    Item::Command(Command::Overlay) => one("Shows what the AI is thinking."),
                    Item::Command(Command::Camera) => {
                        one("Changes the view, in a game with several.")
                    }
                    Item::Command(Command::LookBack) => {
                        one("Looks behind you, in a view from inside.")
                    }
                    Item::Layout => one("Ready-made keys: WASD, vi or AZERTY."),
                    _ => one("The arrows, Enter and Esc always work."),
                };
                (lines, theme::TEXT)
            }
            State::Listening(command, None) => {
                (vec![format!("Press the new key for {command}, or Esc.")], theme::ACCENT)
            }
            State::Listening(command, Some(clash @ Clash::Taken(_, owner))) => {
                let offer = match bindings.keys(command).next() {
                    Some(old) => format!("Enter swaps them: {owner} gets {}.", old.key_label()),
                    None => format!("Enter takes it from {owner}."),
                };
                (
                    vec![format!("{clash}."), offer, "Or press another key, or Esc.".into()],
                    theme::ACCENT,
                )
            }
            State::Listening(_, Some(clash)) => {
                (vec![format!("{clash}. Try another.")], theme::DANGER)
            }
        }
    }
}

impl Screen for Keys {
    fn handle(&mut self, input: ScreenInput, context: &mut Context) -> Navigation {
        if let State::Listening(command, clash) = self.state {
            if let Some(key) = input.pressed() {
                self.listen(command, clash, key, context);
            }
            return Navigation::Stay;
        }
        match self.menu.handle(input, &rows(&context.player.settings().bindings), context) {
            Some(MenuAction::Pressed(Item::Command(command))) => {
                self.state = State::Listening(command, None);
            }
            Some(MenuAction::Turned(Item::Layout, step)) => {
                change(context, |bindings| self.turn_layout(step, bindings));
            }
            Some(MenuAction::Pressed(Item::Reset)) => {
                change(context, |bindings| *bindings = Bindings::default());
            }
            Some(MenuAction::Pressed(Item::Back) | MenuAction::Back) => return Navigation::Back,
            _ => {}
        }
        Navigation::Stay
    }

    fn takes_every_key(&self) -> bool {
        matches!(self.state, State::Listening(..))
    }

    fn render(&self, context: &Context, ui: &mut Ui) {
        let (bindings, games) = (&context.player.settings().bindings, context.games);
        let rows = rows(bindings);
        let (notes, ink) = self.notes(self.menu.selected(&rows), bindings, games);
        // Room for the longest note, so that the list keeps still.
        let notes_height = uses(games, 0).len().max(3) as u16;
        let size = Size::new(54, Menu::height(&rows) + 1 + notes_height);
        let inside = ui.dialog("Keys", theme::COOL, size);
        let heights = [Constraint::Fill(1), Constraint::Length(notes_height)];
        let [menu, foot] = Layout::vertical(heights).spacing(1).areas(inside);
        self.menu.render(
            ui,
            menu.centered_horizontally(Constraint::Length(30)),
            &rows,
            theme::COOL,
        );
        let lines = notes.into_iter().map(|note| Line::from(ui.text(note, ink)).centered());
        ui.render(lines.collect::<Text>(), foot);
    }
}

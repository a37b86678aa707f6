//! What the editor asks before anything could be lost.

use ratatui::layout::{Constraint, Layout, Size};
use ratatui::text::Text;
use tuicade_engine::draw::theme;
use tuicade_engine::editing::MapText;

use super::{Editor, Exit};
use crate::app::context::Context;
use crate::app::screens::Navigation;
use crate::app::widgets::{Menu, MenuAction, MenuRow, ScreenInput, Ui, wrapped};

const WIDTH: u16 = 44;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    RestoreDraft,
    SaveFirst(Exit),
    /// With where the save was to lead.
    Overwrite(Option<Exit>),
}

#[derive(Clone, Copy)]
enum Answer {
    Restore,
    DropDraft,
    Save(Exit),
    Leave(Exit),
    Discard(Exit),
    Overwrite(Option<Exit>),
    LoadTheirs,
    Stay,
}

impl Question {
    fn wording(self) -> (&'static str, &'static str) {
        match self {
            Self::RestoreDraft => ("A draft", "This map has changes that were never saved."),
            Self::SaveFirst(_) => ("Not saved", "The map has changes that are not in its file."),
            Self::Overwrite(_) => (
                "The file has changed",
                "Something else has written to the file since it was opened here.",
            ),
        }
    }

    fn rows(self) -> Vec<MenuRow<Answer>> {
        let stay = (Answer::Stay, "Keep editing");
        let answers = match self {
            Self::RestoreDraft => {
                vec![
                    (Answer::Restore, "Carry on from the draft"),
                    (Answer::DropDraft, "Discard it"),
                ]
            }
            Self::SaveFirst(exit) => vec![
                (Answer::Save(exit), "Save and leave"),
                (Answer::Leave(exit), "Leave, and keep them as a draft"),
                (Answer::Discard(exit), "Leave, and discard them"),
                stay,
            ],
            Self::Overwrite(then) => vec![
                stay,
                (Answer::LoadTheirs, "Load the file (Undo brings mine back)"),
                (Answer::Overwrite(then), "Overwrite it with mine"),
            ],
        };
        answers.into_iter().map(|(answer, label)| MenuRow::button(answer, label)).collect()
    }

    pub fn render(self, menu: &Menu, ui: &mut Ui) {
        let ((title, text), rows) = (self.wording(), self.rows());
        let text = Text::from(wrapped(text, WIDTH, ui.style(theme::TEXT)));
        let heights = [text.height() as u16 + 1, Menu::height(&rows)];
        let inside = ui.dialog(title, theme::ACCENT, Size::new(WIDTH, heights.iter().sum()));
        let [above, below] = inside.layout(&Layout::vertical(heights.map(Constraint::Length)));
        ui.render(text, above);
        menu.render(ui, below, &rows, theme::ACCENT);
    }
}

impl Editor {
    pub(super) fn handle_question(
        &mut self,
        question: Question,
        input: ScreenInput,
        context: &mut Context,
    ) -> Navigation {
        let answer = match self.menu.handle(input, &question.rows(), context) {
            Some(MenuAction::Pressed(answer)) => answer,
            Some(MenuAction::Back) if question == Question::RestoreDraft => {
                Answer::Leave(self.exit)
            }
            Some(MenuAction::Back) => Answer::Stay,
            _ => return Navigation::Stay,
        };
        self.close_panel();
        match answer {
            Answer::Restore | Answer::DropDraft => {
                let draft = self.file.offered_draft.take();
                if let (Answer::Restore, Some(draft)) = (answer, draft) {
                    self.file.base = draft.base;
                    self.document.edit(|map| *map = MapText::new(&draft.text));
                }
                self.renew_draft(context);
                self.begin(context);
            }
            Answer::Save(exit) => self.save(Some(exit), context),
            Answer::Leave(exit) => return self.leave(exit, context),
            Answer::Discard(exit) => {
                self.send_draft(None, context);
                return self.leave(exit, context);
            }
            Answer::Overwrite(then) => {
                self.accept_changed_file();
                self.save(then, context);
            }
            Answer::LoadTheirs => {
                let theirs = self.accept_changed_file();
                self.document.edit(|map| *map = theirs);
            }
            Answer::Stay => {}
        }
        Navigation::Stay
    }

    fn accept_changed_file(&mut self) -> MapText {
        let text = self.file.changed_on_disk.take().unwrap_or_default();
        self.file.accept(text)
    }
}

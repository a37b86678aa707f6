//! Several people on one real server.

use std::thread;
use std::time::Duration;

use crate::server::{GUEST, Server};
use crate::window::{ENTER, Window};

pub const ADA: usize = 0;
pub const BOB: usize = 1;
pub const SPECTATOR: usize = 2;

/// Several people's windows. All are kept running, or the server would take some for dead.
pub struct Party(pub Vec<Window>);

impl Party {
    pub fn in_lobby(server: &Server, people: &[&str]) -> Self {
        let mut party = Self(Vec::new());
        for (index, &person) in people.iter().enumerate() {
            party.0.push(server.ssh(person, "HOST").open());
            party.click(index, "Lobby");
            party.click(index, "Name");
            party.wait_for(index, "Your name");
            party.0[index].press(format!("{person}{ENTER}"));
            party.wait_until(index, "the name taken", |screen| !screen.contains("Your name"));
        }
        party
    }

    /// Ada and Bob in one match, and a guest watching.
    pub fn in_a_match(server: &Server, game: &str) -> Self {
        let mut party = Self::in_lobby(server, &["Ada", "Bob", GUEST]);
        party.click(ADA, &format!("New {game} table"));
        party.start(game);
        party
    }

    /// Has Bob join Ada's table, and the spectator watch their match.
    pub fn start(&mut self, game: &str) {
        self.click(BOB, &format!("Join {game}"));
        self.click(BOB, "I am ready");
        self.wait_for(ADA, " ok");
        self.click(ADA, "Start  ");
        self.click(SPECTATOR, &format!("Watch {game}"));
        self.wait_for(SPECTATOR, "Watching Ada");
    }

    /// Runs `tuicade admin`, while everyone's terminal goes on answering.
    pub fn admin(&mut self, server: &Server, arguments: &str) -> String {
        thread::scope(|scope| {
            let admin = scope.spawn(|| server.admin(arguments));
            while !admin.is_finished() {
                self.0.iter_mut().for_each(|window| window.watch(Duration::from_millis(1)));
            }
            admin.join().unwrap()
        })
    }

    #[track_caller]
    pub fn wait_until(&mut self, person: usize, what: &str, is_so: impl Fn(&str) -> bool) {
        let mut window = self.0.remove(person);
        window.wait_until(what, |window| {
            self.0.iter_mut().for_each(|other| other.watch(Duration::from_millis(1)));
            is_so(&window.text())
        });
        self.0.insert(person, window);
    }

    #[track_caller]
    pub fn wait_for(&mut self, person: usize, text: &str) {
        self.wait_until(person, text, |screen| screen.contains(text));
    }

    #[track_caller]
    pub fn click(&mut self, person: usize, text: &str) {
        self.wait_for(person, text);
        self.0[person].click(text);
    }
}

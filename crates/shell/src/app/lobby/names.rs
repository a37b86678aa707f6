//! Who players are, and which names they may take.

use std::collections::BTreeMap;

use tuicade_engine::text::sanitized;
use unicode_security::skeleton;

/// Begins every guest's name, and nobody else's.
pub const GUEST_MARK: char = '~';
/// Begins the name of a known player who has not chosen one.
const UNNAMED: &str = "player-";
/// Characters that pass for the guests' mark, though Unicode does not list them as confusable.
const WAVES: &str = "\u{ff5e}\u{301c}\u{3030}\u{223d}\u{223f}\u{2248}\u{2e1b}\u{2f7}";
/// Characters that take room and show nothing, though they are not white space.
const EMPTY_GLYPHS: &str = "\u{2800}\u{1d159}\u{115f}\u{1160}\u{3164}\u{ffa0}";

/// The fingerprint of a player's key, in a form that can name a folder.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub struct PlayerId(pub String);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Identity {
    Known(PlayerId),
    /// The number is never given to another guest.
    Guest(u64),
}

impl Identity {
    pub fn player(&self) -> Option<&PlayerId> {
        match self {
            Self::Known(player) => Some(player),
            Self::Guest(_) => None,
        }
    }
}

/// What a name looks like: its Unicode skeleton (UTS 39), as typed and in lower case. Both are
/// needed, since a capital and its small letter can resemble different things.
struct Appearance([String; 2]);

impl Appearance {
    fn of(name: &str) -> Self {
        let name = single_spaced(name);
        Self([&name, &name.to_lowercase()].map(|form| skeleton(form).collect()))
    }

    fn resembles(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).any(|(ours, theirs)| ours == theirs)
    }

    fn starts_like(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).any(|(ours, theirs)| ours.starts_with(theirs))
    }
}

/// The names that known players have chosen. A new one never looks like another player's.
#[derive(Default)]
pub struct Names(BTreeMap<PlayerId, (String, Appearance)>);

impl Names {
    /// Sets a name unchecked, so that stored profiles keep theirs even if they clash.
    pub fn give(&mut self, player: PlayerId, name: &str) {
        self.0.insert(player, (sanitized(name), Appearance::of(name)));
    }

    pub fn forget(&mut self, player: &PlayerId) {
        self.0.remove(player);
    }

    /// What a player is called on arrival.
    pub fn of(&self, identity: &Identity) -> String {
        match identity {
            Identity::Known(player) => match self.0.get(player) {
                Some((name, _)) => name.clone(),
                None => format!("{UNNAMED}{:.4}", sanitized(&player.0)),
            },
            Identity::Guest(number) => format!("{GUEST_MARK}guest{number}"),
        }
    }

    /// Takes a name, and returns it as others will see it.
    pub fn choose(&mut self, identity: &Identity, name: &str) -> Result<String, String> {
        let name = name.trim_start_matches(|c| is_blank(c) || looks_like_guest_mark(c));
        let name = sanitized(&single_spaced(name));
        if name.is_empty() {
            return Err(format!(
                "A name needs more than spaces or {GUEST_MARK}, which marks guests."
            ));
        }
        let Identity::Known(player) = identity else { return Ok(format!("{GUEST_MARK}{name}")) };
        if name != self.of(identity) && self.is_taken(&Appearance::of(&name), player) {
            return Err(format!("The name {name} is taken."));
        }
        self.give(player.clone(), &name);
        Ok(name)
    }

    fn is_taken(&self, name: &Appearance, asker: &PlayerId) -> bool {
        let mut others = self.0.iter().filter(|&(owner, _)| owner != asker);
        name.starts_like(&Appearance::of(UNNAMED))
            || others.any(|(_, (_, theirs))| name.resembles(theirs))
    }
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || EMPTY_GLYPHS.contains(c)
}

fn looks_like_guest_mark(c: char) -> bool {
    WAVES.contains(c) || skeleton(&c.to_string()).next() == Some(GUEST_MARK)
}

fn single_spaced(name: &str) -> String {
    name.split(is_blank).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn known(id: &str) -> Identity {
        Identity::Known(PlayerId(id.into()))
    }

    /// What a player gets who asks for `name` when another has `taken`.
    fn choose(taken: &str, name: &str) -> Result<String, String> {
        let mut names = Names::default();
        names.choose(&known("first"), taken).unwrap();
        names.choose(&known("second"), name)
    }

    #[test]
    fn a_name_that_looks_like_a_taken_one_is_refused() {
        for (taken, name) in [
            ("Zo\u{eb}", "Zoe\u{308}"),
            ("Ada L", "Ada\u{a0}L"),
            ("Ada L", "Ada  L\u{2800}"),
            ("Ada", "\u{410}da"),
            ("Ada", "\u{430}DA"),
            ("Bob", "\u{412}ob"),
            ("Bill", "BiII"),
            ("Ada", "\u{440}layer-Ab12"),
        ] {
            assert!(choose(taken, name).unwrap_err().ends_with("is taken."), "{name}");
        }
    }

    #[test]
    fn names_that_look_different_are_accepted_as_typed() {
        for (taken, name) in [("Zoe", "Zo\u{eb}"), ("Ian", "Lan"), ("Ada", "Ада"), ("名", "名前")]
        {
            assert_eq!(choose(taken, name).unwrap(), name);
        }
    }

    #[test]
    fn a_name_is_never_blank_and_only_a_guests_begins_with_the_mark() {
        for name in ["\u{a0}", "\u{2800}\u{2800}", "\u{3164}", "\u{3000}", "~ \u{223c}"] {
            assert!(choose("Ada", name).unwrap_err().starts_with("A name needs"), "{name:?}");
        }
        for mark in ["~", "\u{223c}", "\u{2dc}", "\u{2053}", "\u{ff5e}", "\u{2800}~"] {
            assert_eq!(choose("Ada", &format!("{mark}guest1")).unwrap(), "guest1");
        }
    }

    #[test]
    fn stored_names_that_already_clash_stay_with_their_owners() {
        let mut names = Names::default();
        let stored = [("latin", "Ada"), ("cyrillic", "\u{410}da")];
        for (id, name) in stored {
            names.give(PlayerId(id.into()), name);
        }
        for (id, name) in stored {
            assert_eq!(names.of(&known(id)), name);
            assert_eq!(names.choose(&known(id), name).unwrap(), name);
        }
        names.choose(&known("third"), "Ada").unwrap_err();
    }
}

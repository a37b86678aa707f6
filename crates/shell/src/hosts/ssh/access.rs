//! Who is banned, and which keys share a profile. Both are kept in `access.json`.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::admission::network;
use crate::app::lobby::{Code, PlayerId};
use crate::app::shared::Shared;
use crate::hosts::store::document;

const LINK_CODE_LIFE: Duration = Duration::from_mins(10);
/// Keys cost nothing to make, so this is what bounds the file.
const LINKS_PER_PLAYER: usize = 8;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Rules {
    pub bans: Vec<Ban>,
    /// Each added key, and the player whose profile it uses.
    pub links: BTreeMap<PlayerId, PlayerId>,
}

impl document::Document for Rules {}

impl Rules {
    pub fn bans_player(&self, player: &PlayerId) -> bool {
        self.bans.iter().any(|ban| ban.player.as_ref() == Some(player))
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Ban {
    /// What they were called, so that they can be unbanned by it.
    pub name: String,
    pub player: Option<PlayerId>,
    /// Guests, and keys with no profile, are kept out from here.
    pub network: Option<IpAddr>,
}

pub struct Access {
    path: PathBuf,
    rules: Shared<Rules>,
    /// Held through a change, so that the rules in memory are the last that were written. Logins
    /// read `rules` meanwhile, and never wait for the disk.
    changing: Shared<()>,
    /// Each player's latest link code, and when it was made.
    codes: Shared<BTreeMap<PlayerId, (Code, Instant)>>,
}

impl Access {
    pub fn open(data: &Path) -> Result<Self> {
        let path = data.join("access.json");
        let rules = Shared::new(document::load(&path)?);
        Ok(Self { path, rules, changing: Shared::default(), codes: Shared::default() })
    }

    pub fn rules(&self) -> Rules {
        self.rules.lock().clone()
    }

    /// Takes effect only once it is on disk.
    pub fn change(&self, change: impl FnOnce(&mut Rules)) -> Result<()> {
        let _one_at_a_time = self.changing.lock();
        let mut changed = Rules::default();
        document::update(&self.path, |rules: &mut Rules| {
            change(rules);
            changed.clone_from(rules);
        })?;
        *self.rules.lock() = changed;
        Ok(())
    }

    /// Whose profile a key uses.
    pub fn player_of(&self, key: PlayerId) -> PlayerId {
        self.rules.lock().links.get(&key).cloned().unwrap_or(key)
    }

    pub fn is_banned(&self, player: Option<&PlayerId>, address: IpAddr, is_known: bool) -> bool {
        let rules = self.rules.lock();
        player.is_some_and(|player| rules.bans_player(player))
            || !is_known && rules.bans.iter().any(|ban| ban.network == Some(network(address)))
    }

    pub fn make_link_code(&self, player: PlayerId, now: Instant) -> Code {
        let (code, mut codes) = (Code::new(rand::random(), Code::LINK_LETTERS), self.codes.lock());
        codes.retain(|_, (_, made)| now < *made + LINK_CODE_LIFE);
        codes.insert(player, (code.clone(), now));
        code
    }

    /// Uses a code up, and gives the player who made it, or says why `key` can't join them.
    pub fn redeem(
        &self,
        code: &Code,
        key: &PlayerId,
        now: Instant,
    ) -> Result<PlayerId, &'static str> {
        let mut codes = self.codes.lock();
        let is_it = |(_, (known, made)): &(_, &(Code, Instant))| {
            known == code && now < *made + LINK_CODE_LIFE
        };
        let player = codes.iter().find(is_it).ok_or("That code is wrong, or too old.")?.0.clone();
        let rules = self.rules.lock();
        if rules.links.get(key).unwrap_or(key) == &player {
            return Err("That code is for this very profile. Enter it with your other key.");
        } else if rules.links.values().any(|owner| owner == key) {
            return Err("Other keys use this key's profile, so make the code here instead.");
        } else if rules.links.values().filter(|&owner| *owner == player).count() >= LINKS_PER_PLAYER
        {
            return Err("That profile has as many keys as it may.");
        }
        codes.remove(&player);
        Ok(player)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn changes_made_at_once_all_take_effect() {
        let folder = tempfile::tempdir().unwrap();
        let access = &Access::open(folder.path()).unwrap();
        std::thread::scope(|scope| {
            for key in (0..8).map(|number| PlayerId(number.to_string())) {
                let link = |rules: &mut Rules| _ = rules.links.insert(key, PlayerId("ada".into()));
                scope.spawn(move || access.change(link).unwrap());
            }
        });
        assert_eq!(access.rules().links.len(), 8);
    }

    #[test]
    fn a_link_code_works_once_for_another_key_and_not_for_long() {
        let folder = tempfile::tempdir().unwrap();
        let (access, now) = (Access::open(folder.path()).unwrap(), Instant::now());
        let [ada, laptop] = ["ada", "laptop"].map(|id| PlayerId(id.into()));
        let code = access.make_link_code(ada.clone(), now);
        assert!(access.redeem(&Code::typed("wrong"), &laptop, now).is_err());
        assert!(access.redeem(&code, &ada, now).is_err());
        assert!(access.redeem(&code, &laptop, now + LINK_CODE_LIFE).is_err());
        let as_typed = Code::typed(&code.to_string().to_lowercase());
        assert_eq!(access.redeem(&as_typed, &laptop, now), Ok(ada));
        assert!(access.redeem(&code, &laptop, now).is_err());
    }
}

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

impl document::Document for Rules {}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Rules {
    pub bans: Vec<Ban>,
    /// Each added key, and the player whose profile it uses.
    pub links: BTreeMap<PlayerId, PlayerId>,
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
    /// Each player's latest link code, and when it was made.
    codes: Shared<BTreeMap<PlayerId, (Code, Instant)>>,
}

impl Access {
    pub fn open(data: &Path) -> Result<Self> {
        let path = data.join("access.json");
        Ok(Self { rules: Shared::new(document::load(&path)?), path, codes: Shared::default() })
    }

    pub fn rules(&self) -> Rules {
        self.rules.lock().clone()
    }

    /// Takes effect only once it is on disk.
    pub fn change(&self, change: impl FnOnce(&mut Rules)) -> Result<()> {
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
        self.rules.lock().bans.iter().any(|ban| {
            player.is_some() && ban.player.as_ref() == player
                || !is_known && ban.network == Some(network(address))
        })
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

//! Several players in one lobby, as on a server, for a script with a `lobby:` line.

use std::mem;

use super::Error;
use crate::app::lobby::{Member, PlayerId};
use crate::app::script::Script;
use crate::app::shared::Shared;
use crate::app::{App, AppConfig};

/// Everyone but the player whose screen is showing. Names are in lower case.
#[derive(Default)]
pub struct Players {
    current: String,
    others: Vec<(String, App)>,
}

impl Players {
    /// Gives the first player's app, which opens on `config`. The others open on the menu.
    pub fn log_in(script: &Script, config: AppConfig) -> Result<(App, Self), Error> {
        let Some((first, rest)) = script.players.split_first() else {
            return Ok((App::new(config)?, Self::default()));
        };
        let lobby = Shared::default();
        let arrive = |name: &String| {
            let member = Member::arrive(&lobby, Some(PlayerId(name.as_str().into())));
            let refused = |cause| Error(format!("{}: lobby: {name}: {cause}", script.file));
            member.rename(name).map(|()| Some(member)).map_err(refused)
        };
        let (scores, detected) = (config.scores.clone(), config.detected);
        let app = App::new(AppConfig { member: arrive(first)?, ..config })?;
        let mut others = Vec::new();
        for name in rest {
            let (member, scores) = (arrive(name)?, scores.clone());
            let config =
                AppConfig { member, scores, detected, match_config: None, ..script.config() };
            others.push((name.to_lowercase(), App::new(config)?));
        }
        Ok((app, Self { current: first.to_lowercase(), others }))
    }

    /// Puts this player's app in `showing`.
    pub fn switch_to(&mut self, wanted: &str, showing: &mut App) {
        if let Some((name, app)) = self.others.iter_mut().find(|(name, _)| name == wanted) {
            mem::swap(name, &mut self.current);
            mem::swap(app, showing);
        }
    }

    pub fn any_moving(&self) -> bool {
        self.others.iter().any(|(_, app)| app.is_moving())
    }

    pub fn tick_others(&mut self) {
        for (_, app) in &mut self.others {
            app.tick();
            app.take_requests();
        }
    }
}

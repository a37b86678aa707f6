//! The loop that drives one client's terminal.

mod requests;
mod usage;

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use russh::keys::ssh_key::Fingerprint;
use tokio::sync::mpsc;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::task::block_in_place;
use tokio::time::sleep_until;
use tuicade_engine::GameEntry;

use self::usage::UsageMeter;
use super::channel::{ClientChannel, CloseReason};
use super::handler::{Input, PlayRequest};
use super::limits::{
    AWAY_AFTER, DRAIN_PAUSE, DRAIN_RESULTS, GONE_AFTER, INPUT, LARGEST, LINGER, WORK_PER_BYTE,
};
use super::profiles::PlayerStore;
use super::rate_limit::RateLimiter;
use super::roster::Control;
use super::state::{ServerState, Shutdown};
use crate::app::live_match::LiveMatch;
use crate::app::lobby::{Identity, Lobby, Member, MemberId};
use crate::app::shared::Shared;
use crate::app::{AppConfig, Request, StoreReply};
use crate::hosts::calendar;
use crate::session::Session;

/// How often to check on the player and the store.
const CHECK_EVERY: Duration = Duration::from_secs(1);
/// A terminal that has been quiet this long in a match is sent a query, to see if it is there.
const ASK_AFTER: Duration = Duration::from_millis(1500);
/// Input is charged for in pieces this small, so that a flood is stopped early.
const PIECE_BYTES: usize = 64;
/// What a resize counts as.
const RESIZE_BYTES: usize = 32;

const NO_SOUND: &str = "SSH carries none. Try the terminal bell.";
const DEMOTED_TO_GUEST: &str = "This server has no room for more profiles, so you are a guest.";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Contact {
    Good,
    /// The terminal has stopped answering, and its game is held.
    Lost,
    /// It is answering again, but keys from the outage may still be arriving.
    Regained,
}

pub struct RemoteSession {
    state: Arc<ServerState>,
    client: ClientChannel,
    inputs: mpsc::Receiver<Input>,
    limiter: RateLimiter,
    member: MemberId,
    identity: Identity,
    store: PlayerStore,
    session: Session,
    started: Instant,
    heard_at: Duration,
    /// When the player was last seen watching a match in play.
    watched_at: Duration,
    contact: Contact,
    key: Option<Fingerprint>,
    usage: UsageMeter,
    /// While the server drains: the match that may be finished, and when it last moved.
    last_match: Option<(Shared<LiveMatch>, Duration)>,
}

impl RemoteSession {
    /// Plays until there is a reason to stop, and leaves the terminal as it was found.
    pub async fn run(
        state: Arc<ServerState>,
        client: ClientChannel,
        (shutdown, controls): (Shutdown, UnboundedReceiver<Control>),
        request: PlayRequest,
        member: Member,
        store: PlayerStore,
    ) -> CloseReason {
        let (started, id, identity) = (Instant::now(), member.id, member.identity.clone());
        let game = request.match_config.as_ref().map(|match_config| match_config.entry);
        let held = state.held.lock().claim(&identity, game, started);
        let is_demoted = request.key.is_some() && matches!(identity, Identity::Guest(_));
        let config = AppConfig {
            size: request.size,
            profile: block_in_place(|| store.profile()),
            scores: state.profiles.scores.clone(),
            seed: rand::random(),
            match_config: request.match_config.filter(|_| held.is_none()),
            notice: is_demoted.then(|| DEMOTED_TO_GUEST.into()),
            member: Some(member),
            resumed: held,
            welcome: state.content().welcome.clone(),
            big_screen: request.big_screen,
            is_first_start: store.is_new(),
            today: calendar::today(),
            ..AppConfig::new(state.games)
        };
        let mut session = Session::new(config, request.capabilities, LARGEST, Duration::ZERO)
            .expect("built-in maps load");
        session.set_economy(request.economy);
        session.app.explain_silence(Some(NO_SOUND.into()));
        let mut remote = Self {
            state,
            client,
            inputs: request.inputs,
            limiter: RateLimiter::new(INPUT, started),
            member: id,
            identity,
            store,
            session,
            started,
            heard_at: Duration::ZERO,
            watched_at: Duration::ZERO,
            contact: Contact::Good,
            key: request.key,
            usage: UsageMeter::default(),
            last_match: None,
        };
        let Err(reason) = remote.play(game, shutdown, controls).await;
        remote.leave(&reason).await;
        reason
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    async fn play(
        &mut self,
        game: Option<&GameEntry>,
        mut shutdown: Shutdown,
        mut controls: UnboundedReceiver<Control>,
    ) -> Result<Infallible, CloseReason> {
        let (mut next_check, mut due) = (Duration::ZERO, None);
        loop {
            if self.now() >= next_check {
                next_check = self.now() + CHECK_EVERY;
                self.check_on_player(game)?;
            }
            let lobby_change = Lobby::next_change(&self.state.lobby, self.member);
            let began = self.now();
            self.advance()?;
            self.usage.add_work(self.now().saturating_sub(began));
            if let Some(delay) = due.and_then(|due| self.now().checked_sub(due)) {
                self.state.frame_stats.record(delay);
            }
            due = self.session.next_wake();
            let wake = due.map_or(next_check, |wake| wake.min(next_check));
            tokio::select! {
                biased;
                _ = shutdown.changed() => return Err(CloseReason::Closing),
                Some(control) = controls.recv() => self.obey(control)?,
                input = self.exchange(wake) => input?.map_or(Ok(()), |input| self.take(input))?,
                () = lobby_change, if due.is_none() => {}
            }
        }
    }

    /// Runs the ticks that are due, and carries out what the app asks for.
    fn advance(&mut self) -> Result<(), CloseReason> {
        let mut outcome = Ok(());
        for request in self.session.advance(self.now()) {
            match request {
                Request::Quit => outcome = Err(CloseReason::Quit),
                Request::Store(request) => self.use_store(request),
                Request::Server(request) => outcome = outcome.and(self.use_server(request)),
                _ => {}
            }
        }
        outcome
    }

    fn obey(&mut self, control: Control) -> Result<(), CloseReason> {
        match control {
            Control::Notify(text) => self.reply(Some(StoreReply::News(text))),
            Control::Close(reason) => return Err(reason),
        }
        Ok(())
    }

    /// Whether the player is in the match that they were in when draining began, or is watching one.
    fn has_match_to_finish(&mut self, now: Duration) -> bool {
        let app = &self.session.app;
        let Some(run) = app.run().filter(|_| app.is_in_a_match()) else {
            return self.last_match.is_none()
                && app.is_spectating()
                && !self.state.lobby.lock().view().matches().is_empty();
        };
        let (last, moved_at) = self.last_match.get_or_insert_with(|| (run.live_match.clone(), now));
        let is_over = last.lock().game().is_over();
        if !is_over && app.is_moving() {
            *moved_at = now;
        }
        last.is(&run.live_match)
            && now < *moved_at + if is_over { DRAIN_RESULTS } else { DRAIN_PAUSE }
    }

    fn reply(&mut self, reply: Option<StoreReply>) {
        if let Some(reply) = reply {
            self.session.app.receive(reply);
            self.session.refresh();
        }
    }

    /// Waits for one thing: the output to go, some input to come, or the time.
    async fn exchange(&mut self, until: Duration) -> Result<Option<Input>, CloseReason> {
        let output = self.session.output();
        tokio::select! {
            biased;
            sent = self.client.send(output), if !output.is_empty() => {
                sent?;
                self.usage.add_frame(output.len());
                self.session.sent(output.len());
                Ok(None)
            }
            input = self.inputs.recv() => input.map(Some).ok_or(CloseReason::Dropped),
            () = sleep_until(self.state.beat.next_from(self.started + until).into()) => Ok(None),
        }
    }

    fn take(&mut self, input: Input) -> Result<(), CloseReason> {
        self.heard_at = self.now();
        let receive = match self.contact {
            Contact::Good => Session::receive,
            Contact::Lost | Contact::Regained => Session::receive_only_answers,
        };
        match input {
            Input::Resized(size) => self.charge(RESIZE_BYTES, |it, now| it.resize(size, now)),
            Input::Bytes(bytes) => (bytes.chunks(PIECE_BYTES))
                .try_for_each(|piece| self.charge(piece.len(), |it, now| receive(it, piece, now))),
        }
    }

    /// Acts on input, and charges for its length or for the work that it made.
    fn charge(
        &mut self,
        bytes: usize,
        act: impl FnOnce(&mut Session, Duration),
    ) -> Result<(), CloseReason> {
        let before = self.now();
        act(&mut self.session, before);
        let work = self.now().saturating_sub(before).div_duration_f32(WORK_PER_BYTE) as usize;
        // One long stall is more likely the machine's doing than the player's.
        let cost = bytes.max(work.min(INPUT.per_second as usize));
        self.limiter.spend(cost, Instant::now()).then_some(()).ok_or(CloseReason::Flooded)
    }

    fn check_on_player(&mut self, game: Option<&GameEntry>) -> Result<(), CloseReason> {
        self.reply(self.store.warning(|| self.state.roster.who(self.member)));
        let now = self.now();
        self.check_date();
        self.state.roster.set_usage(self.member, self.usage.take(now));
        if self.state.is_draining.load(Ordering::Relaxed) && !self.has_match_to_finish(now) {
            return Err(CloseReason::Closing);
        }
        if self.session.app.is_spectating() {
            self.watched_at = now;
        }
        let active_at = self.session.last_key_at().unwrap_or_default().max(self.watched_at);
        if now >= active_at + self.state.limits.idle_time() {
            return Err(CloseReason::Idle);
        }
        let is_playing = self.session.app.is_in_a_match();
        if is_playing || self.contact != Contact::Good {
            return self.check_link(now);
        }
        self.heard_at = now;
        // Someone may be back on a new connection before their old one is known to be dead.
        if now < AWAY_AFTER * 2 {
            self.resume(game);
        }
        Ok(())
    }

    /// A link that dies says nothing, so the only sign is a terminal that stops answering.
    fn check_link(&mut self, now: Duration) -> Result<(), CloseReason> {
        let quiet_for = now.saturating_sub(self.heard_at);
        let is_silent = quiet_for > ASK_AFTER && self.session.ping(now);
        match (self.contact, is_silent) {
            (_, true) if quiet_for >= GONE_AFTER => return Err(CloseReason::Dropped),
            (Contact::Good, true) if quiet_for >= AWAY_AFTER => {
                self.hold();
                self.contact = Contact::Lost;
            }
            (Contact::Lost, false) => self.contact = Contact::Regained,
            (Contact::Regained, _) => {
                self.resume(None);
                self.contact = Contact::Good;
            }
            _ => {}
        }
        Ok(())
    }

    fn hold(&mut self) {
        if let Some(run) = self.session.app.step_away() {
            self.state.held.lock().hold(self.identity.clone(), run, Instant::now());
        }
        self.session.refresh();
    }

    fn resume(&mut self, game: Option<&GameEntry>) {
        let held = self.state.held.lock().claim(&self.identity, game, Instant::now());
        if let Some(run) = held {
            self.session.app.resume(run);
            self.session.refresh();
        }
    }

    /// Keeps what was earned, and puts the terminal back once it has answered all it was asked.
    async fn leave(&mut self, reason: &CloseReason) {
        if matches!(
            (reason, &self.identity),
            (CloseReason::Dropped | CloseReason::Idle, Identity::Known(_))
        ) {
            self.hold();
        } else {
            self.session.app.step_away();
        }
        let began = self.now();
        self.session.leave(began);
        _ = self.advance();
        loop {
            let unsent = (!self.session.output().is_empty()).then_some(began + LINGER);
            let until = unsent.or(self.session.next_wake()).filter(|&until| self.now() < until);
            let Some(until) = until else { break };
            match self.exchange(until).await {
                Ok(Some(Input::Bytes(bytes))) => self.session.receive(&bytes, self.now()),
                Ok(_) => {}
                Err(_) => break,
            }
        }
        self.send_share_line().await;
    }
}

//! Counts who is logging in and who is playing, and says when there is no room.

use std::net::{IpAddr, Ipv6Addr};
use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::channel::CloseReason;
use super::limits::{BEING_REFUSED, LOGGING_IN, LOGGING_IN_PER_ADDRESS, LOGINS_PER_KEY, Limits};
use crate::app::lobby::PlayerId;
use crate::app::shared::Shared;

pub struct Admission {
    limits: Limits,
    /// The network of each connection that is logging in.
    logins: Shared<Vec<IpAddr>>,
    players: Shared<Vec<Occupant>>,
    refusals: Arc<Semaphore>,
}

/// Whose share of the seats a player takes up.
#[derive(Clone, PartialEq, Eq)]
pub enum Occupant {
    Known(PlayerId),
    Guest { network: IpAddr },
}

/// An entry in one of the lists, which is taken out when this is dropped.
pub struct Slot<T: PartialEq> {
    list: Shared<Vec<T>>,
    entry: T,
}

impl Admission {
    pub fn new(limits: &Limits) -> Self {
        Self {
            limits: limits.clone(),
            logins: Shared::default(),
            players: Shared::default(),
            refusals: Arc::new(Semaphore::new(BEING_REFUSED)),
        }
    }

    pub fn start_login(&self, address: IpAddr) -> Option<Slot<IpAddr>> {
        let (network, mut logins) = (network(address), self.logins.lock());
        (logins.len() < LOGGING_IN && count(&logins, &network) < LOGGING_IN_PER_ADDRESS).then(
            || {
                logins.push(network);
                Slot { list: self.logins.clone(), entry: network }
            },
        )
    }

    /// Takes a seat for a `known` player, or else for a guest. A known player who is already
    /// logged in many times counts as a guest.
    pub fn admit(
        &self,
        address: IpAddr,
        known: Option<PlayerId>,
    ) -> Result<Slot<Occupant>, CloseReason> {
        let mut players = self.players.lock();
        if players.len() >= self.limits.max_players {
            return Err(CloseReason::Full);
        }
        let known = known.map(Occupant::Known).filter(|it| count(&players, it) < LOGINS_PER_KEY);
        let entry = known.map_or_else(|| self.admit_guest(&players, address), Ok)?;
        players.push(entry.clone());
        Ok(Slot { list: self.players.clone(), entry })
    }

    fn admit_guest(&self, players: &[Occupant], address: IpAddr) -> Result<Occupant, CloseReason> {
        let guest = Occupant::Guest { network: network(address) };
        let guests = players.iter().filter(|it| matches!(it, Occupant::Guest { .. })).count();
        if guests >= self.limits.guest_seats() {
            Err(CloseReason::GuestsFull)
        } else if count(players, &guest) >= self.limits.max_guests_per_address {
            Err(CloseReason::AddressFull)
        } else {
            Ok(guest)
        }
    }

    /// A permit to spend a moment telling a connection why it can't log in.
    pub fn start_refusal(&self) -> Option<OwnedSemaphorePermit> {
        Arc::clone(&self.refusals).try_acquire_owned().ok()
    }

    pub fn players(&self) -> usize {
        self.players.lock().len()
    }

    pub fn logging_in(&self) -> usize {
        self.logins.lock().len()
    }
}

impl<T: PartialEq> Drop for Slot<T> {
    fn drop(&mut self) {
        let mut list = self.list.lock();
        if let Some(index) = list.iter().position(|entry| *entry == self.entry) {
            list.swap_remove(index);
        }
    }
}

fn count<T: PartialEq>(list: &[T], entry: &T) -> usize {
    list.iter().filter(|&other| other == entry).count()
}

/// An IPv4 address, or the /64 of an IPv6 one, since one subscriber has all of that.
pub fn network(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address @ IpAddr::V4(_) => address,
    }
}

#[cfg(test)]
mod tests {
    use std::iter;

    use super::*;

    fn address(text: &str) -> IpAddr {
        text.parse().unwrap()
    }

    /// Seats the same person until that is refused.
    fn fill(admission: &Admission, from: &str, player: Option<&str>) -> Vec<Slot<Occupant>> {
        let known = player.map(|player| PlayerId(player.into()));
        iter::from_fn(|| admission.admit(address(from), known.clone()).ok()).collect()
    }

    #[test]
    fn one_network_cannot_take_every_login_slot_but_a_crowd_can() {
        let admission = Admission::new(&Limits::DEFAULT);
        let log_in = |from: String| admission.start_login(address(&from));
        let network: Vec<_> = (0..999).filter_map(|n| log_in(format!("2001:db8::{n}"))).collect();
        assert_eq!(network.len(), LOGGING_IN_PER_ADDRESS);
        let crowd: Vec<_> = (0..=255).filter_map(|n| log_in(format!("192.0.2.{n}"))).collect();
        assert_eq!(network.len() + crowd.len(), LOGGING_IN);
        drop((network, crowd));
        assert_eq!(admission.logging_in(), 0);
    }

    #[test]
    fn ipv4_clients_of_an_ipv6_socket_keep_their_own_networks() {
        assert_eq!(network(address("::ffff:192.0.2.1")), address("192.0.2.1"));
    }

    #[test]
    fn by_default_an_address_seats_a_classroom_and_guests_leave_room_for_known_players() {
        let admission = Admission::new(&Limits::DEFAULT);
        let refusal = |from| admission.admit(address(from), None).err();
        let mut guests = vec![fill(&admission, "192.0.2.0", None)];
        assert_eq!(refusal("192.0.2.0"), Some(CloseReason::AddressFull));
        guests.extend((1..5).map(|n| fill(&admission, &format!("192.0.2.{n}"), None)));
        assert_eq!(guests.iter().map(Vec::len).collect::<Vec<_>>(), [50, 50, 50, 30, 0]);
        assert_eq!(refusal("192.0.2.9"), Some(CloseReason::GuestsFull));

        let known = ["ada", "bob", "cy"].map(|it| fill(&admission, "192.0.2.0", Some(it)));
        assert_eq!(known.each_ref().map(Vec::len), [8, 8, 4]);
        assert_eq!(refusal("192.0.2.9"), Some(CloseReason::Full));
        drop((guests, known));
        assert_eq!(admission.players(), 0);
    }

    #[test]
    fn one_key_cannot_take_every_seat() {
        let admission = Admission::new(&Limits { max_guests_per_address: 3, ..Limits::DEFAULT });
        assert_eq!(fill(&admission, "192.0.2.0", Some("ada")).len(), LOGINS_PER_KEY + 3);
    }
}

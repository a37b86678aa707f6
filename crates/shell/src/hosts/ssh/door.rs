//! Counts who is logging in and who is playing, and says when there is no room.

use std::net::{IpAddr, Ipv6Addr};
use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::limits::{BEING_TURNED_AWAY, LOGGING_IN, LOGGING_IN_PER_ADDRESS};
use crate::app::shared::Shared;

pub struct Door {
    /// The address of each connection that is logging in.
    queue: Shared<Vec<IpAddr>>,
    players: Arc<Semaphore>,
    most_players: usize,
    turning_away: Arc<Semaphore>,
}

/// A place among those logging in, until it is dropped.
pub struct Queueing {
    queue: Shared<Vec<IpAddr>>,
    address: IpAddr,
}

impl Door {
    pub fn new(most_players: usize) -> Self {
        Self {
            queue: Shared::default(),
            players: Arc::new(Semaphore::new(most_players)),
            most_players,
            turning_away: Arc::new(Semaphore::new(BEING_TURNED_AWAY)),
        }
    }

    pub fn queue(&self, address: IpAddr) -> Option<Queueing> {
        let (address, mut queue) = (household(address), self.queue.lock());
        let neighbours = queue.iter().filter(|&&other| other == address).count();
        (queue.len() < LOGGING_IN && neighbours < LOGGING_IN_PER_ADDRESS).then(|| {
            queue.push(address);
            Queueing { queue: self.queue.clone(), address }
        })
    }

    pub fn admit(&self) -> Option<OwnedSemaphorePermit> {
        Arc::clone(&self.players).try_acquire_owned().ok()
    }

    /// Leave to spend a moment on telling a connection why it can't queue.
    pub fn turn_away(&self) -> Option<OwnedSemaphorePermit> {
        Arc::clone(&self.turning_away).try_acquire_owned().ok()
    }

    pub fn players(&self) -> usize {
        self.most_players - self.players.available_permits()
    }

    pub fn logging_in(&self) -> usize {
        self.queue.lock().len()
    }
}

impl Drop for Queueing {
    fn drop(&mut self) {
        let mut queue = self.queue.lock();
        if let Some(index) = queue.iter().position(|&address| address == self.address) {
            queue.swap_remove(index);
        }
    }
}

/// One IPv6 subscriber has a whole /64 of addresses.
fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address @ IpAddr::V4(_) => address,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_household_cannot_fill_the_queue_but_a_crowd_can() {
        let door = Door::new(1);
        let queue = |address: String| door.queue(address.parse().unwrap());
        let household: Vec<_> = (0..999).filter_map(|n| queue(format!("2001:db8::{n}"))).collect();
        assert_eq!(household.len(), LOGGING_IN_PER_ADDRESS);
        let crowd: Vec<_> = (0..=255).filter_map(|n| queue(format!("192.0.2.{n}"))).collect();
        assert_eq!(household.len() + crowd.len(), LOGGING_IN);
        drop((household, crowd));
        assert_eq!(door.logging_in(), 0);
    }

    #[test]
    fn ipv4_callers_at_an_ipv6_socket_keep_their_own_households() {
        let of = |address: &str| household(address.parse().unwrap());
        assert_eq!(of("::ffff:192.0.2.1"), of("192.0.2.1"));
    }
}

//! The signals that a server acts on.

use std::io;

#[cfg(unix)]
use tokio::signal::unix::{self, SignalKind, signal};

pub enum Signal {
    Stop,
    #[cfg_attr(windows, expect(dead_code, reason = "Windows has no signal to spare"))]
    Status,
}

#[cfg(unix)]
pub struct Signals([unix::Signal; 3]);

#[cfg(unix)]
impl Signals {
    pub fn new() -> io::Result<Self> {
        let (terminate, interrupt) = (SignalKind::terminate(), SignalKind::interrupt());
        Ok(Self([signal(terminate)?, signal(interrupt)?, signal(SignalKind::user_defined1())?]))
    }

    pub async fn next(&mut self) -> Signal {
        let [terminate, interrupt, user] = &mut self.0;
        tokio::select! {
            _ = terminate.recv() => Signal::Stop,
            _ = interrupt.recv() => Signal::Stop,
            _ = user.recv() => Signal::Status,
        }
    }
}

#[cfg(windows)]
pub struct Signals(tokio::signal::windows::CtrlC);

#[cfg(windows)]
impl Signals {
    pub fn new() -> io::Result<Self> {
        tokio::signal::windows::ctrl_c().map(Self)
    }

    pub async fn next(&mut self) -> Signal {
        self.0.recv().await;
        Signal::Stop
    }
}

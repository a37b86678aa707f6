//! The signals that a server acts on.

use std::future::poll_fn;
use std::io;
use std::task::{Context, Poll};

#[derive(Clone, Copy)]
pub enum Signal {
    Stop,
    #[cfg_attr(windows, expect(dead_code, reason = "Windows has no signal to spare"))]
    Status,
}

/// Polls for one of the system's signals. On Windows, each has a type of its own.
type Listener = Box<dyn FnMut(&mut Context) -> Poll<Option<()>>>;

pub struct Signals(Vec<(Listener, Signal)>);

impl Signals {
    #[cfg(unix)]
    pub fn new() -> io::Result<Self> {
        use libc::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1};

        // `nohup` ignores SIGHUP so that the server outlives its terminal.
        let hang_up = Some(SIGHUP).filter(|&number| !is_ignored(number));
        let stops = [SIGTERM, SIGINT, SIGQUIT].into_iter().chain(hang_up);
        let meanings =
            stops.map(|number| (number, Signal::Stop)).chain([(SIGUSR1, Signal::Status)]);
        let listeners = meanings.map(|(number, meaning)| {
            let mut stream = tokio::signal::unix::signal(i32::into(number))?;
            let listener: Listener = Box::new(move |context| stream.poll_recv(context));
            Ok((listener, meaning))
        });
        listeners.collect::<io::Result<_>>().map(Self)
    }

    #[cfg(windows)]
    pub fn new() -> io::Result<Self> {
        use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};

        let (mut interrupt, mut quit, mut close) = (ctrl_c()?, ctrl_break()?, ctrl_close()?);
        let listeners: [Listener; 3] = [
            Box::new(move |context| interrupt.poll_recv(context)),
            Box::new(move |context| quit.poll_recv(context)),
            Box::new(move |context| close.poll_recv(context)),
        ];
        Ok(Self(listeners.map(|listener| (listener, Signal::Stop)).into()))
    }

    pub async fn next(&mut self) -> Signal {
        poll_fn(|context| {
            let mut listeners = self.0.iter_mut();
            let ready =
                listeners.find_map(|(poll, signal)| poll(context).is_ready().then_some(*signal));
            ready.map_or(Poll::Pending, Poll::Ready)
        })
        .await
    }
}

#[cfg(unix)]
#[expect(unsafe_code, reason = "no safe wrapper reads a signal's action without changing it")]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: all zeroes is a valid `sigaction`, and with a null new action the call only fills it.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &raw mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

//! The audio thread: it feeds a device while there is sound, and sleeps while there is none.

use std::sync::mpsc::{self, Receiver, SyncSender, TryRecvError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use super::Silence;
use super::device::{BUFFER, Device, Lost, WRITE};
use super::mixer::Mixer;
use super::order::Order;

/// Writes of silence after the last sound, since a device plays nothing until its buffer is full.
const TRAILING_WRITES: u32 = 6;
/// A device that has stopped taking samples makes orders pile up. Past this many, they are dropped.
const MOST_ORDERS: usize = 32;
/// How often to look for a device that has gone, while there are sounds to play.
const RETRY: Duration = Duration::from_secs(2);

/// The game loop's end of the audio thread. Nothing here waits, not even dropping it.
pub struct Playback {
    orders: SyncSender<Order>,
    warning: Arc<Warning>,
    /// The last order that was sent.
    last: Order,
}

impl Playback {
    /// Calls `open` on the new thread, since opening a device may take long.
    pub fn start<D: Device>(open: impl FnMut() -> Result<D, Silence> + Send + 'static) -> Self {
        let (orders, inbox) = mpsc::sync_channel(MOST_ORDERS);
        let warning = Arc::new(Warning::default());
        let reported = Arc::clone(&warning);
        thread::spawn(move || run(open, &inbox, &reported));
        Self { orders, warning, last: Order::default() }
    }

    /// Leaves the thread asleep when the order would change nothing.
    pub fn send(&mut self, order: Order) {
        let is_news = order != self.last || order.makes_sound();
        if is_news && self.orders.try_send(order.clone()).is_ok() {
            self.last = order;
        }
    }

    pub fn silence(&self) -> Option<Silence> {
        *self.warning.0.lock().expect("the lock is only held to copy")
    }
}

#[derive(Default)]
struct Warning(Mutex<Option<Silence>>);

impl Warning {
    fn report(&self, silence: Option<Silence>) {
        *self.0.lock().expect("the lock is only held to copy") = silence;
    }
}

/// Ends when the [`Playback`] is dropped, or at once if the device never opens.
fn run<D: Device>(
    mut open: impl FnMut() -> Result<D, Silence>,
    inbox: &Receiver<Order>,
    warning: &Warning,
) {
    let mut device = match open() {
        Ok(device) => device,
        Err(silence) => return warning.report(Some(silence)),
    };
    while let Err(Lost) = feed(device, inbox) {
        warning.report(Some(Silence::Lost));
        let Some(again) = reopen(&mut open, inbox) else { return };
        device = again;
        warning.report(None);
    }
}

fn reopen<D>(mut open: impl FnMut() -> Result<D, Silence>, inbox: &Receiver<Order>) -> Option<D> {
    loop {
        let due = Instant::now() + RETRY;
        inbox.iter().find(|_| Instant::now() >= due)?;
        if let Ok(device) = open() {
            return Some(device);
        }
    }
}

fn feed(mut device: impl Device, inbox: &Receiver<Order>) -> Result<(), Lost> {
    let mut mixer = Mixer::default();
    let mut samples = Vec::new();
    while let Ok(order) = inbox.recv() {
        mixer.follow(&order);
        let mut pace = Pace(Instant::now());
        let mut silent_writes = 0;
        while silent_writes < TRAILING_WRITES {
            catch_up(&mut mixer, inbox);
            silent_writes = if mixer.is_silent() { silent_writes + 1 } else { 0 };
            samples.clear();
            mixer.mix(&mut samples);
            device.write(&samples)?;
            pace.wait();
        }
    }
    Ok(())
}

fn catch_up(mixer: &mut Mixer, inbox: &Receiver<Order>) {
    loop {
        match inbox.try_recv() {
            Ok(order) => mixer.follow(&order),
            Err(TryRecvError::Empty) => return,
            Err(TryRecvError::Disconnected) => return mixer.follow(&Order::hush()),
        }
    }
}

/// When all that has been written will have been played. A real device sets the pace by making
/// writes wait, and this holds back those that never do, such as ALSA's `null` and `file`.
struct Pace(Instant);

impl Pace {
    /// A little short, so that a device whose clock runs fast is never starved.
    const STEP: Duration = WRITE.saturating_sub(Duration::from_micros(40));
    const MOST_AHEAD: Duration = BUFFER.saturating_mul(2);

    fn wait(&mut self) {
        let now = Instant::now();
        self.0 = now.max(self.0 + Self::STEP);
        thread::sleep((self.0 - now).saturating_sub(Self::MOST_AHEAD));
    }
}

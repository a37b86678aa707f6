//! A full server, on which half have paused a race and half are in the lobby that lists them.

use std::time::Duration;

use russh::client::Msg;
use russh::{Channel, ChannelMsg};
use tokio::sync::watch;
use tokio::time::{interval, sleep};

use super::client::{answers, log_in};
use super::{COMMAND, MEASURED_FOR, server_for};
use crate::headings;
use crate::processes::KEY_EVERY;
use crate::usage::CpuMeter;
use crate::window::{DOWN, ENTER, UP};

const OF_EACH: usize = 100;
const SETTLING: Duration = Duration::from_secs(5);

pub fn lobby() {
    headings("100 in a lobby that lists 100 matches | Server CPU, % of a core");
    let server = server_for(2 * OF_EACH);
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    runtime.block_on(async {
        let ((_resting, at_rest), (browsing, is_browsing)) =
            (watch::channel(false), watch::channel(false));
        for _ in 0..OF_EACH {
            tokio::spawn(browse(log_in(server.address, COMMAND).await, "p", at_rest.clone()));
            tokio::spawn(browse(log_in(server.address, "").await, ENTER, is_browsing.clone()));
        }
        for (name, is_busy) in [("Still", false), ("Each pressing four keys a second", true)] {
            browsing.send_replace(is_busy);
            sleep(SETTLING).await;
            let cpu = CpuMeter::start(server.pid());
            sleep(MEASURED_FOR).await;
            println!("| {name} | {:.1} |", cpu.percent());
        }
    });
}

/// Types `first`, and then goes up and down the list while it `is_browsing`.
async fn browse(
    mut channel: Channel<Msg>,
    first: &'static str,
    is_browsing: watch::Receiver<bool>,
) {
    let (mut keys, mut moves) = (interval(KEY_EVERY), [DOWN, UP].into_iter().cycle());
    let mut typed = first.to_owned();
    loop {
        channel.data_bytes(typed).await.unwrap();
        typed = tokio::select! {
            _ = keys.tick() => moves.next().filter(|_| *is_browsing.borrow()).unwrap_or_default().into(),
            message = channel.wait() => match message.expect("cut off") {
                ChannelMsg::Data { data } => answers(&data),
                _ => String::new(),
            },
        };
    }
}

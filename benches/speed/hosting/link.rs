//! The race through a throttling relay, with the real OpenSSH client.

use std::time::{Duration, Instant};

use super::relay::{self, Delivery, Throttle};
use super::{COMMAND, MEASURED_FOR, WARM_UP};
use crate::processes::{KEY_EVERY, STEERING};
use crate::server::{GUEST, Server, race_clock};
use crate::window::PLAYING;
use crate::{headings, percentile};

const ROUND_TRIP: Duration = Duration::from_millis(150);
/// The server writes each frame in one piece. A write as short as this is a query or SSH's own.
const NO_FRAME_BYTES: usize = 80;

pub fn link() {
    headings(
        "Link, 150 ms round trip | Frames a second | Age, median, ms | Age, 95th percentile, ms \
         | The same in the first and last third | Race clock, s",
    );
    for kilobits in [256, 64] {
        for flags in ["", " -C"] {
            print_row(Throttle { kilobits, round_trip: ROUND_TRIP }, flags);
        }
    }
}

fn print_row(throttle: Throttle, flags: &str) {
    let server = Server::start("");
    let (port, deliveries) = relay::open(server.address, throttle);
    let mut window = server.ssh_through(port, GUEST, &format!("-t{flags} HOST {COMMAND}")).open();
    window.wait_for(PLAYING);
    window.watch(WARM_UP);
    let (started, clock) = (Instant::now(), race_clock(&window.text()).unwrap());
    for key in STEERING.iter().cycle().take_while(|_| started.elapsed() < MEASURED_FOR) {
        window.press(key);
        window.watch(KEY_EVERY);
    }
    let is_frame = |delivery: &Delivery| delivery.at > started && delivery.bytes > NO_FRAME_BYTES;
    let ages: Vec<_> = deliveries.try_iter().filter(is_frame).map(|frame| frame.age).collect();
    let millis = |ages: &[Duration], percent| percentile(&mut ages.to_vec(), percent).as_millis();
    let third = ages.len() / 3;
    println!(
        "| {} kbit/s{flags} | {:.1} | {} | {} | {}, {} | {} in {:.0} |",
        throttle.kilobits,
        ages.len() as f64 / started.elapsed().as_secs_f64(),
        millis(&ages, 50),
        millis(&ages, 95),
        millis(&ages[..third], 95),
        millis(&ages[2 * third..], 95),
        race_clock(&window.text()).unwrap() - clock,
        started.elapsed().as_secs_f64(),
    );
}

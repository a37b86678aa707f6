//! Many racers at once, on a server that has one core to itself.

use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};
use std::{fs, thread};

use russh::client::Msg;
use russh::{Channel, ChannelMsg};
use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};
use tokio::task::JoinSet;
use tokio::time::{interval, sleep, sleep_until};

use super::client::{answers, log_in};
use super::{COMMAND, MEASURED_FOR, WARM_UP, server_for};
use crate::frames::FRAME;
use crate::headings;
use crate::processes::{KEY_EVERY, STEERING};
use crate::server::Server;
use crate::usage::{CpuMeter, folder_of, peak_mebibytes};

/// A client has missed a frame if none comes for this long. It can't tell a late frame from one
/// that changed nothing and was not sent, so the server's own count decides what is on time.
const LONGEST_GAP: Duration = Duration::from_millis(50);
const RACERS: [usize; 4] = [200, 300, 400, 500];
/// Logging out gets this long for each racer.
const LOGOUT_TIME: Duration = Duration::from_millis(10);

#[derive(Default)]
struct Tally {
    bytes: usize,
    missed_frames: u32,
}

impl Tally {
    fn note_gap(&mut self, gap: Duration) {
        self.missed_frames += gap.saturating_sub(LONGEST_GAP).div_duration_f32(FRAME).ceil() as u32;
    }
}

pub fn load() {
    headings(
        "Racers | Server CPU, % of a core | Memory each, MiB | kB/s each | Frames on time, % \
         | Frames seen without a gap, % | Descriptors before, after | Tasks before, after",
    );
    let allowed = sched_getaffinity(None).unwrap();
    let cores: Vec<_> = (0..CpuSet::MAX_CPU).filter(|&core| allowed.is_set(core)).collect();
    for racers in RACERS {
        // A child keeps the cores of the thread that starts it.
        keep_to(cores[cores.len() - 1]);
        let server = server_for(racers);
        keep_to(cores[0]);
        print_row(&server, racers);
    }
    sched_setaffinity(None, &allowed).unwrap();
}

fn keep_to(core: usize) {
    let mut cores = CpuSet::new();
    cores.set(core);
    sched_setaffinity(None, &cores).unwrap();
}

fn print_row(server: &Server, racers: usize) {
    let (idle, before) = (peak_mebibytes(server.pid()), descriptors_and_tasks(server));
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let (cpu, early, late, tallies) = runtime.block_on(async {
        let (start, mut tasks) = (Arc::new(OnceLock::new()), JoinSet::new());
        for _ in 0..racers {
            tasks.spawn(race(log_in(server.address, COMMAND).await, Arc::clone(&start)));
        }
        // A busy server is slow to log people in, so the start can't be set before now.
        sleep_until((*start.get_or_init(|| Instant::now() + WARM_UP)).into()).await;
        let (early, cpu) = (frames_on_time_and_late(server), CpuMeter::start(server.pid()));
        sleep(MEASURED_FOR).await;
        (cpu.percent(), early, frames_on_time_and_late(server), tasks.join_all().await)
    });
    drop(runtime);
    thread::sleep(LOGOUT_TIME * racers as u32);
    let after = descriptors_and_tasks(server);

    let (seconds, count) = (MEASURED_FOR.as_secs_f64(), racers as f64);
    let missed_frames: u32 = tallies.iter().map(|tally| tally.missed_frames).sum();
    let [prompt, tardy] = [0, 1].map(|count| late[count] - early[count]);
    let on_time = 100.0 * prompt / (prompt + tardy);
    let seen =
        100.0 * (1.0 - f64::from(missed_frames) / MEASURED_FOR.div_duration_f64(FRAME) / count);
    println!(
        "| {racers} | {cpu:.0} | {:.2} | {:.0} | {on_time:.2} | {seen:.2} | {}, {} | {}, {} |",
        (peak_mebibytes(server.pid()) - idle) / count,
        tallies.iter().map(|tally| tally.bytes).sum::<usize>() as f64 / 1000.0 / seconds / count,
        before.0,
        after.0,
        before.1,
        after.1,
    );
}

fn descriptors_and_tasks(server: &Server) -> (usize, String) {
    let tasks = server.status().rsplit('=').next().unwrap().to_owned();
    (fs::read_dir(folder_of(server.pid()).join("fd")).unwrap().count(), tasks)
}

fn frames_on_time_and_late(server: &Server) -> [f64; 2] {
    let status = server.status();
    let value = |name| status.split(' ').find_map(|field| field.strip_prefix(name));
    ["on_time=", "late="].map(|name| value(name).unwrap().parse().unwrap())
}

/// Steers and answers queries as a terminal would, and counts from `start` once that is set.
async fn race(mut channel: Channel<Msg>, start: Arc<OnceLock<Instant>>) -> Tally {
    let (mut keys, mut steering) = (interval(KEY_EVERY), STEERING.into_iter().cycle());
    let (mut tally, mut last_frame) = (Tally::default(), None);
    while start.get().is_none_or(|start| start.elapsed() < MEASURED_FOR) {
        let typed: String = tokio::select! {
            _ = keys.tick() => steering.next().unwrap().into(),
            message = channel.wait() => {
                let ChannelMsg::Data { data } = message.expect("cut off") else { continue };
                if let Some(&start) = start.get().filter(|&&start| Instant::now() > start) {
                    tally.bytes += data.len();
                    tally.note_gap(last_frame.replace(Instant::now()).unwrap_or(start).elapsed());
                }
                answers(&data)
            }
        };
        channel.data_bytes(typed).await.unwrap();
    }
    tally.note_gap(last_frame.map_or(MEASURED_FOR, |at| at.elapsed()));
    tally
}

//! What a running process uses, by the kernel's count.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use nix::time::{ClockId, clock_getcpuclockid};
use rustix::process::Pid;

/// Times a whole process. A sum over its threads in `/proc` would lose those that have ended.
pub struct CpuMeter {
    clock: ClockId,
    used_at_start: Duration,
    started: Instant,
}

impl CpuMeter {
    pub fn start(process: Pid) -> Self {
        let clock = clock_getcpuclockid(nix::unistd::Pid::from_raw(process.as_raw_pid())).unwrap();
        Self { clock, used_at_start: clock.now().unwrap().into(), started: Instant::now() }
    }

    /// The share of one core since the start.
    pub fn percent(&self) -> f64 {
        let used = Duration::from(self.clock.now().unwrap()).checked_sub(self.used_at_start);
        100.0 * used.unwrap().div_duration_f64(self.started.elapsed())
    }
}

pub fn peak_mebibytes(process: Pid) -> f64 {
    status(&folder_of(process), "VmHWM:") as f64 / 1024.0
}

/// The memory that no other process can share.
pub fn private_mebibytes(process: Pid) -> f64 {
    status(&folder_of(process), "RssAnon:") as f64 / 1024.0
}

/// How often the threads that are still running have woken.
pub fn wakes(process: Pid) -> u64 {
    let threads = fs::read_dir(folder_of(process).join("task")).unwrap();
    threads.map(|thread| status(&thread.unwrap().path(), "voluntary_ctxt_switches:")).sum()
}

pub fn folder_of(process: Pid) -> PathBuf {
    format!("/proc/{}", process.as_raw_pid()).into()
}

/// The number after `label` in the status of a process or a thread.
pub fn status(folder: &Path, label: &str) -> u64 {
    let text = fs::read_to_string(folder.join("status")).unwrap();
    let line = text.lines().find_map(|line| line.strip_prefix(label)).unwrap();
    line.split_whitespace().next().unwrap().parse().unwrap()
}

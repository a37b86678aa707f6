//! `tuicade test`: every script under a folder against its snapshot.

mod discovery;

use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, mpsc};
use std::thread;

use anyhow::{Result, anyhow, ensure};
use clap::Args;
use tuicade_engine::Games;
use tuicade_engine::text::sanitized;

use self::discovery::{Suite, is_ours, snapshot_of};
use super::compare::{self, Failures};
use super::progress::Progress;
use super::render::Job;
use super::{files, print};

const EXAMPLES: &str = "\
Examples:
  tuicade test frames --update
  tuicade test frames
  tuicade test frames --report frames.html";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Test {
    /// Folders that hold NAME.script and NAME.snap at any depth, or single scripts
    #[arg(value_name = "DIR", required = true)]
    paths: Vec<PathBuf>,
    /// Write the snapshots that are missing or different. Nothing is deleted
    #[arg(long)]
    update: bool,
    /// Write an HTML page with expected, found and the difference for each frame that differs
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
enum Verdict {
    Passed,
    Updated,
    /// The frames are not those stored, which `--update` would mend.
    Different,
    Missing,
    /// The script could not be run to its end, or its snapshot could not be read or written.
    Broken,
    Orphaned,
}

impl Verdict {
    fn fails(self) -> bool {
        !matches!(self, Self::Passed | Self::Updated)
    }
}

impl Test {
    pub fn run(self, games: Games) -> Result<()> {
        let suite = Suite::find(&self.paths)?;
        let orphans: Vec<_> = suite.orphans().collect();
        ensure!(
            suite.scripts.len() + orphans.len() > 0,
            "there is no NAME.script under {}",
            self.paths[0].display()
        );
        if let Some(report) = &self.report {
            let inputs = suite.scripts.iter().chain(&suite.snapshots);
            compare::check_report_file(report, inputs.map(PathBuf::as_path))?;
        }

        let mut failures = Failures::new(self.report.is_some());
        let (mut counts, mut updated) = (BTreeMap::new(), String::new());
        self.run_scripts(games, &suite, &failures.clone(), |script, verdict, found| {
            *counts.entry(verdict).or_insert(0) += 1;
            if verdict == Verdict::Updated {
                updated += &sanitized(&format!("updated {}", snapshot_of(script).display()));
                updated.push('\n');
                failures.append(found.for_report_only());
            } else {
                failures.append(found);
            }
        });
        for file in orphans {
            *counts.entry(Verdict::Orphaned).or_insert(0) += 1;
            let title = format!("{} has no script", file.display());
            failures.add_message(&title, "delete it, or put its script beside it");
        }

        let summary = summarize(&counts);
        failures.finish(&summary, self.report.as_deref())?;
        if !counts.keys().any(|verdict| verdict.fails()) {
            return print(format!("{updated}{summary}\n"));
        }
        // A reader that has left must not turn a failure into a success.
        let _ = print(updated);
        let can_mend =
            [Verdict::Different, Verdict::Missing].iter().any(|it| counts.contains_key(it));
        Err(if can_mend { anyhow!("{summary}\n{}", compare::ADVICE) } else { anyhow!(summary) })
    }

    /// Runs the scripts on every core, and hands on their results in order.
    fn run_scripts(
        &self,
        games: Games,
        suite: &Suite,
        no_failures: &Failures,
        mut collect: impl FnMut(&Path, Verdict, Failures),
    ) {
        let progress = Progress::new("scripts", Some(suite.scripts.len() as u64));
        let queue = Mutex::new(suite.scripts.iter());
        let next = || queue.lock().ok()?.next();
        let (sender, results) = mpsc::channel();
        thread::scope(|scope| {
            for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
                let sender = sender.clone();
                scope.spawn(move || {
                    while let Some(script) = next() {
                        let mut failures = no_failures.clone();
                        let verdict = self.run_script(games, script, &mut failures);
                        let _ = sender.send((script, (verdict, failures)));
                    }
                });
            }
            drop(sender);
            let (mut early, mut order) = (BTreeMap::new(), suite.scripts.iter().peekable());
            for (done, (script, result)) in (1..).zip(results) {
                progress.reach(done);
                early.insert(script, result);
                while let Some((script, (verdict, failures))) =
                    order.peek().and_then(|script| early.remove_entry(script))
                {
                    collect(script, verdict, failures);
                    order.next();
                }
            }
        });
    }

    /// A game that panics breaks its own script and no other.
    fn run_script(&self, games: Games, script: &Path, failures: &mut Failures) -> Verdict {
        let attempt = AssertUnwindSafe(|| self.try_script(games, script, failures));
        let outcome =
            panic::catch_unwind(attempt).unwrap_or_else(|_| Err(anyhow!("the game panicked")));
        outcome.unwrap_or_else(|error| {
            failures.add_message(&format!("{} failed", script.display()), &format!("{error:#}"));
            Verdict::Broken
        })
    }

    fn try_script(&self, games: Games, script: &Path, failures: &mut Failures) -> Result<Verdict> {
        let (job, file) = (Job::snapshots(files::read_script(games, script)?), snapshot_of(script));
        let stored = file.exists().then(|| compare::read_text(&file)).transpose()?;
        let stored = stored.filter(|text| !text.trim().is_empty());
        ensure!(
            stored.as_deref().is_none_or(is_ours),
            "{} is not a snapshot of tuicade's, and is left as it is",
            file.display()
        );

        let mut headless = job.open()?;
        let checked =
            compare::check_snapshots(&job, &mut headless, &file, stored.as_deref(), failures);
        if let Err(error) = checked {
            let title = format!("{} failed", script.display());
            failures.add_picture(&title, &format!("{error:#}"), headless.buffer());
            return Ok(Verdict::Broken);
        }
        Ok(match (failures.is_empty(), self.update, stored) {
            (true, _, _) => Verdict::Passed,
            (false, true, _) => {
                files::ensure_not_input(&file, [script])?;
                compare::update(&job, &file)?;
                Verdict::Updated
            }
            (false, false, Some(_)) => Verdict::Different,
            (false, false, None) => Verdict::Missing,
        })
    }
}

/// Such as `3 passed`, or `1 of 3 failed: 2 passed, 1 different`.
fn summarize(counts: &BTreeMap<Verdict, usize>) -> String {
    let parts: Vec<_> =
        counts.iter().map(|(verdict, count)| format!("{count} {verdict}")).collect();
    let failed = counts.iter().filter(|(verdict, _)| verdict.fails()).map(|(_, count)| count);
    match failed.sum() {
        0_usize => parts.join(", "),
        failed => {
            format!("{failed} of {} failed: {}", counts.values().sum::<usize>(), parts.join(", "))
        }
    }
}

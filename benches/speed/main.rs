//! What tuicade costs in bytes, time and memory, as the tables of docs/performance.md.
//!
//! `cargo bench --bench speed` prints them all, and with `-- NAME...` those whose name starts so.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "this is a host")]

mod commands;
#[cfg(target_os = "linux")]
mod editor;
mod frames;
#[cfg(all(target_os = "linux", feature = "serve"))]
mod hosting;
#[cfg(target_os = "linux")]
mod machine;
mod maps;
#[cfg(target_os = "linux")]
mod processes;
#[cfg(target_os = "linux")]
#[path = "../../tests/suite/pulse.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod pulse;
#[cfg(target_os = "linux")]
mod response;
mod routes;
mod scores;
#[cfg(all(target_os = "linux", feature = "serve"))]
#[path = "../../tests/suite/server.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod server;
#[cfg(target_os = "linux")]
mod usage;
#[cfg(target_os = "linux")]
#[path = "../../tests/suite/window.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod window;

use std::env;

const TABLES: &[(&str, fn())] = &[
    ("wire", frames::wire),
    ("sizes", frames::sizes),
    ("modes", frames::modes),
    ("views", frames::views),
    ("screens", frames::screens),
    ("maps", maps::maps),
    ("rules", frames::rules),
    #[cfg(target_os = "linux")]
    ("hour", frames::hour),
    ("commands", commands::commands),
    ("snapshots", commands::snapshots),
    #[cfg(target_os = "linux")]
    ("editor", editor::editor),
    #[cfg(target_os = "linux")]
    ("machine", machine::machine),
    #[cfg(target_os = "linux")]
    ("processes", processes::in_play),
    #[cfg(target_os = "linux")]
    ("response", response::response),
    #[cfg(all(target_os = "linux", feature = "serve"))]
    ("serve-admin", hosting::admin),
    #[cfg(all(target_os = "linux", feature = "serve"))]
    ("serve-link", hosting::link),
    #[cfg(all(target_os = "linux", feature = "serve"))]
    ("serve-load", hosting::load),
    #[cfg(all(target_os = "linux", feature = "serve"))]
    ("serve-lobby", hosting::lobby),
];

fn main() {
    let arguments: Vec<_> = env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        #[cfg(target_os = "linux")]
        [processes::EMPTY_LOOP] => processes::every_frame(|| {}),
        #[cfg(target_os = "linux")]
        [processes::BLANK_LOOP] => processes::blank_loop(),
        #[cfg(target_os = "linux")]
        [machine::INSIDE, output, x_server, report] => {
            machine::inside(output, x_server, report.as_ref());
        }
        [] => print_tables(""),
        ref names => names.iter().copied().for_each(print_tables),
    }
}

fn print_tables(wanted: &str) {
    let tables: Vec<_> = TABLES.iter().filter(|(name, _)| name.starts_with(wanted)).collect();
    if tables.is_empty() {
        let names: Vec<_> = TABLES.iter().map(|&(name, _)| name).collect();
        eprintln!("no table is called '{wanted}'; there are {}", names.join(", "));
    }
    for (name, print) in tables {
        println!("\n## {name}\n");
        print();
    }
}

/// Starts a Markdown table, given its headings with ` | ` between them.
fn headings(headings: &str) {
    println!("| {headings} |\n|{}", "---|".repeat(headings.split('|').count()));
}

/// The value that `percent` of `samples` do not exceed.
fn percentile<T: Ord + Copy>(samples: &mut [T], percent: usize) -> T {
    samples.sort_unstable();
    samples[(samples.len() - 1) * percent / 100]
}

//! `tuicade admin`, on a new server and on one with a long history and a crowd.

use std::fs;
use std::time::Instant;

use serde_json::json;
use tokio::runtime::Runtime;

use super::client::log_in;
use super::room_for;
use crate::frames::timed;
use crate::server::{Folder, Server};
use crate::{headings, percentile};

pub fn admin() {
    headings("Profiles, players on | Start, ms | `who` | `say` | `ban` | `forget` | `reload`");
    for (profiles, players) in [(10, 1), (10_000, 200)] {
        let (folder, started) = (folder_with(profiles), Instant::now());
        let server = Server::start_in(folder, &room_for(players));
        let start = started.elapsed().as_millis();
        let runtime = Runtime::new().unwrap();
        for _ in 0..players {
            let mut channel = runtime.block_on(log_in(server.address, ""));
            runtime.spawn(async move { while channel.wait().await.is_some() {} });
        }
        let times = ["who", "say Hello", "ban NAME", "forget NAME", "reload"].map(|command| {
            let run = |n| timed(|| _ = server.admin(&command.replace("NAME", &name(n))));
            percentile(&mut [0, 1, 2, 3, 4].map(run), 50).as_millis().to_string()
        });
        println!("| {profiles}, {players} | {start} | {} |", times.join(" | "));
    }
}

fn name(number: usize) -> String {
    format!("Player{number}")
}

fn folder_with(profiles: usize) -> Folder {
    let folder = Folder::new();
    for number in 0..profiles {
        let profile = folder.path(&format!("data/players/{number:A>42}A"));
        fs::create_dir_all(&profile).unwrap();
        fs::write(profile.join("settings.toml"), "version = 1\n[display]\nfps = 20\n").unwrap();
        let progress = json!({"version": 1, "name": name(number), "levels": {}});
        fs::write(profile.join("progress.json"), progress.to_string()).unwrap();
    }
    folder
}

//! A real `tuicade serve` on a free loopback port, and OpenSSH clients for it.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, PipeReader, Write};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use crate::window::{Launch, TUICADE, eventually};

/// The name for someone who has no key.
pub const GUEST: &str = "guest";

/// The server is killed when this is dropped.
pub struct Server {
    child: Child,
    pub address: SocketAddr,
    /// What it printed on starting.
    pub greeting: String,
    folder: Folder,
}

/// Where a server and its clients keep their files.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    /// Makes the files `PERSON` and `PERSON.pub`.
    pub fn make_key(&self, person: &str, kind: &str) {
        let mut keygen = Command::new("ssh-keygen");
        keygen.args(["-q", "-N", "", "-t"]).args(kind.split(' ')).arg("-f").arg(self.path(person));
        assert!(keygen.status().unwrap().success());
    }

    /// A command whose standard error goes to the log in this folder.
    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.stderr(File::create(self.path("log")).unwrap());
        command
    }

    fn spawn(&self, mut command: Command, flags: &str) -> (Child, SocketAddr, String) {
        command.args(["serve", "--listen", "127.0.0.1:0", "--data", "data"]);
        command.args(flags.split_whitespace()).env_clear().current_dir(self.0.path());
        let mut child = command.stdin(Stdio::null()).stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().take(3);
        let greeting = lines.map(Result::unwrap).collect::<Vec<_>>().join("\n");
        let address = greeting.split([' ', ',']).nth(2).expect("the server did not start");
        (child, address.parse().unwrap(), greeting)
    }
}

impl Server {
    pub fn start(flags: &str) -> Self {
        Self::start_in(Folder::new(), flags)
    }

    pub fn start_in(folder: Folder, flags: &str) -> Self {
        let command = folder.command(TUICADE);
        Self::start_by(command, folder, flags)
    }

    /// A server that is started by another command, such as `nohup`.
    pub fn start_under(wrapper: &str, flags: &[&str]) -> Self {
        let folder = Folder::new();
        let mut command = folder.command(wrapper);
        command.args(flags).arg(TUICADE);
        Self::start_by(command, folder, "")
    }

    /// A server whose log goes to a full pipe, and the other end of that pipe.
    pub fn start_with_blocked_log() -> (Self, PipeReader) {
        let (reader, mut writer) = io::pipe().unwrap();
        rustix::io::ioctl_fionbio(&writer, true).unwrap();
        while writer.write(b"\n").is_ok() {}
        rustix::io::ioctl_fionbio(&writer, false).unwrap();
        let mut command = Command::new(TUICADE);
        command.stderr(writer);
        (Self::start_by(command, Folder::new(), ""), reader)
    }

    fn start_by(command: Command, folder: Folder, flags: &str) -> Self {
        let (child, address, greeting) = folder.spawn(command, flags);
        Self { child, address, greeting, folder }
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.folder.path(file)
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.child)
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(self.pid(), signal).unwrap();
    }

    /// Stops the server, if it is not stopping already, and starts it again on the same files.
    pub fn restart(&mut self) {
        self.signal(Signal::TERM);
        self.wait_for_clean_exit();
        self.start_again();
    }

    pub fn kill(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }

    pub fn start_again(&mut self) {
        let command = self.folder.command(TUICADE);
        (self.child, self.address, self.greeting) = self.folder.spawn(command, "");
    }

    #[track_caller]
    pub fn wait_for_clean_exit(&mut self) {
        let status =
            eventually(|| "the server never stopped".into(), || self.child.try_wait().unwrap());
        assert!(status.success());
    }

    /// `tuicade` with these arguments and this server's `--data`.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(TUICADE);
        command.args(arguments.split(' ')).arg("--data").arg(self.path("data")).env_clear();
        command
    }

    /// What `tuicade admin` prints, or its error.
    pub fn try_admin(&self, arguments: &str) -> Result<String, String> {
        let output = self.command(&format!("admin {arguments}")).output().unwrap();
        let [out, error] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        if output.status.success() { Ok(out) } else { Err(error) }
    }

    #[track_caller]
    pub fn admin(&self, arguments: &str) -> String {
        self.try_admin(arguments).unwrap()
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.path("log")).unwrap()
    }

    /// Waits until `text` is in the log this many times, and gives the last line that has it.
    #[track_caller]
    pub fn wait_for_log(&self, text: &str, times: usize) -> String {
        eventually(
            || format!("never logged {text}:\n{}", self.log()),
            || {
                self.log()
                    .lines()
                    .filter(|line| line.contains(text))
                    .nth(times - 1)
                    .map(str::to_owned)
            },
        )
    }

    /// The line of counts that the server logs when asked.
    pub fn status(&self) -> String {
        let before = self.log().matches("status").count();
        self.signal(Signal::USR1);
        self.wait_for_log("status", before + 1)
    }

    /// `ssh` with these arguments, among which `HOST` stands for this server. Anyone but a
    /// [`GUEST`] has a key, which is made if need be.
    pub fn ssh(&self, person: &str, arguments: &str) -> Launch {
        self.ssh_through(self.address.port(), person, arguments)
    }

    pub fn ssh_through(&self, port: u16, person: &str, arguments: &str) -> Launch {
        if person != GUEST && !self.path(person).exists() {
            self.folder.make_key(person, "ed25519");
        }
        let key = if person == GUEST { "none".into() } else { self.path(person) };
        let known_hosts = self.path("known_hosts");
        let options = [
            format!("Port={port}"),
            format!("IdentityFile={}", key.display()),
            format!("UserKnownHostsFile={}", known_hosts.display()),
            "HostKeyAlias=arcade".into(),
            "StrictHostKeyChecking=accept-new".into(),
            "SendEnv=LANG".into(),
        ];
        let options = options.into_iter().map(|option| format!("-o{option}"));
        let arguments = arguments.split(' ').map(|word| word.replace("HOST", "127.0.0.1"));
        Launch::new("ssh", ["-Fnone".into()].into_iter().chain(options).chain(arguments))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The seconds on the race's clock, if the screen shows it.
pub fn race_clock(screen: &str) -> Option<u32> {
    let (minutes, seconds) = screen.split_whitespace().find_map(|word| word.split_once(':'))?;
    Some(minutes.parse::<u32>().ok()? * 60 + seconds.parse::<u32>().ok()?)
}

//! Sound servers of a test's own, which play into nothing.

use std::ffi::OsString;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::{env, fs, io};

use tempfile::TempDir;

use crate::window::{Launch, eventually};

/// The programs that make up a server, in the order in which they start.
pub type Programs = &'static [&'static str];

pub const PULSEAUDIO: Programs =
    &["pulseaudio -n --exit-idle-time=-1 -L module-native-protocol-unix"];
pub const PIPEWIRE: Programs =
    &["dbus-daemon --session", "pipewire", "wireplumber", "pipewire-pulse"];

/// Killed when dropped.
pub struct Daemon(Child);

impl Drop for Daemon {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct SoundServer {
    programs: Programs,
    daemons: Vec<Daemon>,
    folder: TempDir,
}

impl SoundServer {
    /// Its sinks are `first`, which is the default, and `second`.
    pub fn start(programs: Programs) -> io::Result<Self> {
        let mut server = Self { programs, daemons: Vec::new(), folder: TempDir::new()? };
        server.restart()?;
        Ok(server)
    }

    pub fn stop(&mut self) {
        self.daemons.clear();
    }

    pub fn restart(&mut self) -> io::Result<()> {
        for &program in self.programs {
            let mut command = self.command(program);
            // The programs that come after these two give up unless they are listening.
            let socket = match program {
                "dbus-daemon --session" => Some("bus"),
                "pipewire" => Some("pipewire-0"),
                _ => None,
            };
            if socket == Some("bus") {
                command.arg("--address").arg(self.address("unix:path=", "bus"));
            }
            let socket = socket.map(|name| self.folder().join(name));
            if let Some(stale) = &socket {
                _ = fs::remove_file(stale);
            }
            self.daemons.push(Daemon(command.stdout(Stdio::null()).spawn()?));
            eventually(
                || format!("{program} never listened"),
                || socket.iter().all(|socket| socket.exists()).then_some(()),
            );
        }
        self.pactl("load-module module-null-sink sink_name=first");
        self.pactl("load-module module-null-sink sink_name=second");
        self.pactl("set-default-sink first");
        Ok(())
    }

    /// `tuicade` with these arguments, playing through this server.
    pub fn launch(&self, arguments: &str) -> Launch {
        let launch = Launch::tuicade(arguments).env("XDG_RUNTIME_DIR", self.folder());
        if !cfg!(feature = "rodio-device") {
            return launch;
        }
        let config = self.folder().join("alsa.conf");
        fs::write(&config, "pcm.default { type pulse }").unwrap();
        launch.env("ALSA_CONFIG_PATH", config).env("PULSE_SERVER", self.pulse_address())
    }

    /// Writes raw samples of all that a sink plays.
    pub fn record(&self, sink: &str, file: &Path) -> Daemon {
        let mut parec = self.command(&format!("parec --device={sink}.monitor --latency-msec=20"));
        Daemon(parec.stdout(fs::File::create(file).unwrap()).spawn().unwrap())
    }

    /// What `pactl` prints. It is run until it succeeds, since the server may still be starting.
    pub fn pactl(&self, arguments: &str) -> String {
        eventually(
            || format!("pactl {arguments} never worked"),
            || {
                let output = self.command(&format!("pactl {arguments}")).output().unwrap();
                output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into())
            },
        )
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    fn pulse_address(&self) -> OsString {
        self.address("unix:", "pulse/native")
    }

    fn address(&self, scheme: &str, socket: &str) -> OsString {
        [scheme.as_ref(), self.folder().join(socket).as_os_str()].into_iter().collect()
    }

    /// Its environment keeps it away from the machine's own servers.
    fn command(&self, line: &str) -> Command {
        let mut words = line.split(' ');
        let mut command = Command::new(words.next().unwrap());
        command.args(words).env_clear().stderr(Stdio::null());
        command.env("PATH", env::var_os("PATH").unwrap_or_default());
        command.envs(["HOME", "XDG_RUNTIME_DIR"].map(|name| (name, self.folder())));
        command.env("PULSE_SERVER", self.pulse_address());
        for bus in ["DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"] {
            command.env(bus, self.address("unix:path=", "bus"));
        }
        command
    }
}

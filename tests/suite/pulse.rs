//! PulseAudio's programs, on a server of their own that plays into nothing.

use std::process::{Child, Command, Stdio};
use std::{env, io};

use tempfile::TempDir;

/// Killed when dropped.
pub struct Daemon(Child);

impl Daemon {
    /// Its socket will be `pulse/native` in `folder`.
    pub fn server(folder: &TempDir) -> io::Result<Self> {
        let modules = ["-n", "-L", "module-null-sink", "-L", "module-native-protocol-unix"];
        Self::start("pulseaudio", folder, &modules, Stdio::null())
    }

    /// Writes raw samples of all that is played.
    pub fn recorder(folder: &TempDir, output: Stdio) -> io::Result<Self> {
        Self::start("parec", folder, &["--device=null.monitor", "--latency-msec=20"], output)
    }

    fn start(
        program: &str,
        folder: &TempDir,
        arguments: &[&str],
        output: Stdio,
    ) -> io::Result<Self> {
        let mut command = Command::new(program);
        command.args(arguments).env_clear().stdout(output).stderr(Stdio::null());
        command.envs(["HOME", "XDG_RUNTIME_DIR"].map(|name| (name, folder.path())));
        command.env("PATH", env::var_os("PATH").unwrap_or_default());
        command.spawn().map(Self)
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

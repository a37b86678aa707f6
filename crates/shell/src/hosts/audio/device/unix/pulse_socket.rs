//! Finds a PulseAudio server and connects to it. PipeWire listens in the same place.

use std::env;
use std::io::{self, Read, Write};
use std::net::{TcpStream, ToSocketAddrs};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::path::PathBuf;

use super::under;

const DEFAULT_PORT: u16 = 4713;

pub trait Socket: Read + Write + AsFd {}

impl<T: Read + Write + AsFd> Socket for T {}

#[derive(Debug, PartialEq, Eq)]
pub enum Address {
    Unix(PathBuf),
    /// A host, with or without a port.
    Tcp(String),
}

/// The servers to try, in order.
pub fn addresses() -> Vec<Address> {
    match env::var("PULSE_SERVER") {
        Ok(list) if !list.trim().is_empty() => list.split_whitespace().map(Address::new).collect(),
        _ => [under("PULSE_RUNTIME_PATH", "native"), under("XDG_RUNTIME_DIR", "pulse/native")]
            .into_iter()
            .flatten()
            .filter(|socket| socket.exists())
            .map(Address::Unix)
            .collect(),
    }
}

impl Address {
    /// Reads one entry of `PULSE_SERVER`, which may begin with a machine's id in braces.
    fn new(entry: &str) -> Self {
        let entry = entry.split_once('}').map_or(entry, |(_, rest)| rest);
        match entry.split_once(':') {
            _ if entry.starts_with('/') => Self::Unix(entry.into()),
            Some(("unix", path)) => Self::Unix(path.into()),
            Some(("tcp" | "tcp4" | "tcp6", host)) => Self::Tcp(host.into()),
            _ => Self::Tcp(entry.into()),
        }
    }

    pub fn connect(&self) -> io::Result<Box<dyn Socket>> {
        match self {
            Self::Unix(path) => Ok(Box::new(UnixStream::connect(path)?)),
            Self::Tcp(host) => {
                let on_default_port =
                    |_| (host.trim_matches(['[', ']']), DEFAULT_PORT).to_socket_addrs();
                let found = host.to_socket_addrs().or_else(on_default_port)?;
                let socket = TcpStream::connect(found.as_slice())?;
                socket.set_nodelay(true)?;
                Ok(Box::new(socket))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_a_servers_name_is_read() {
        for entry in ["/run/a:b", "unix:/run/a:b", "{0f3c}unix:/run/a:b"] {
            assert_eq!(Address::new(entry), Address::Unix("/run/a:b".into()));
        }
        for (entry, host) in [("box", "box"), ("tcp:box:9", "box:9"), ("tcp6:[::1]", "[::1]")] {
            assert_eq!(Address::new(entry), Address::Tcp(host.into()));
        }
    }
}

//! A slow link on loopback. Its queue is endless, so only the server's own pacing keeps lag down.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

/// Each TCP segment's payload, and its headers, which also take time on the wire.
const SEGMENT_BYTES: usize = 1448;
const HEADER_BYTES: usize = 52;

#[derive(Clone, Copy)]
pub struct Throttle {
    pub kilobits: u32,
    pub round_trip: Duration,
}

/// One write by the server, as it reached the client.
pub struct Delivery {
    pub bytes: usize,
    pub at: Instant,
    pub age: Duration,
}

/// Relays one connection. Gives the port to connect to, and a record of what the server sends.
pub fn open(server: SocketAddr, throttle: Throttle) -> (u16, Receiver<Delivery>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (port, (record, deliveries)) = (listener.local_addr().unwrap().port(), mpsc::channel());
    thread::spawn(move || {
        let (client, server) = (listener.accept().unwrap().0, TcpStream::connect(server).unwrap());
        carry(client.try_clone().unwrap(), server.try_clone().unwrap(), throttle, None);
        carry(server, client, throttle, Some(record));
    });
    (port, deliveries)
}

fn carry(mut from: TcpStream, mut to: TcpStream, link: Throttle, record: Option<Sender<Delivery>>) {
    let (queue, queued) = mpsc::channel();
    thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(count @ 1..) = from.read(&mut buffer) {
            _ = queue.send((Instant::now(), buffer[..count].to_vec()));
        }
    });
    to.set_nodelay(true).unwrap();
    thread::spawn(move || {
        let mut wire_free_at = Instant::now();
        for (written, bytes) in queued {
            let bits = 8 * (bytes.len() + bytes.len().div_ceil(SEGMENT_BYTES) * HEADER_BYTES);
            wire_free_at =
                wire_free_at.max(written) + Duration::from_millis(bits as u64) / link.kilobits;
            thread::sleep((wire_free_at + link.round_trip / 2).duration_since(Instant::now()));
            _ = to.write_all(&bytes);
            let delivery =
                Delivery { bytes: bytes.len(), at: Instant::now(), age: written.elapsed() };
            _ = record.as_ref().map(|record| record.send(delivery));
        }
    });
}

//! Plays through a PulseAudio or PipeWire server, with the `pulseaudio` crate's protocol.
//!
//! The server asks for samples, and one wake-up of this thread mixes and sends them. The crate's
//! own client would add a thread, and wake several times as often.

use std::fs;
use std::io::{self, BufReader, Read, Write};
use std::time::Duration;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandReply, CreatePlaybackStreamReply,
    PlaybackStreamParams, Prop, Props, ProtocolError, SampleFormat, SampleSpec, SetClientNameReply,
};
use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::pulse_socket::{Address, Socket};
use crate::hosts::audio::mixer::MixerOutput;
use crate::hosts::audio::thread::MixControl;
use crate::hosts::audio::{RATE, STEREO, to_16_bits};

const FRAME_BYTES: u32 = STEREO.get() as u32 * i16::BITS / 8;
/// The frames that the server asks for at a time. Fewer would cost more wake-ups.
const REQUEST_FRAMES: u32 = 300;
/// The frames that it holds. More would lag, and fewer would crackle on a busy machine.
const BUFFER_FRAMES: u32 = 3 * REQUEST_FRAMES;
/// A server that says nothing for this long has hung. Waking a wireless headset takes seconds.
const TIMEOUT: Duration = Duration::from_secs(10);

type Result<T> = std::result::Result<T, ProtocolError>;

pub struct Stream {
    connection: Connection,
    channel: u32,
    first_request: u32,
}

impl Stream {
    /// Names no sink, so the server moves the stream whenever the default changes.
    pub fn open(address: &Address) -> Result<Self> {
        let mut connection = Connection::open(address)?;
        let mut props = Props::new();
        props.set(Prop::MediaName, c"tuicade");
        props.set(Prop::MediaRole, c"game");
        let parameters = PlaybackStreamParams {
            sample_spec: SampleSpec {
                format: SampleFormat::S16Le,
                channels: STEREO.get() as u8,
                sample_rate: RATE.get(),
            },
            channel_map: ChannelMap::stereo(),
            buffer_attr: BufferAttr {
                target_length: BUFFER_FRAMES * FRAME_BYTES,
                minimum_request_length: REQUEST_FRAMES * FRAME_BYTES,
                ..BufferAttr::default()
            },
            // The device then runs at the pace of our requests, and no faster.
            flags: StreamFlags { early_requests: true, ..StreamFlags::default() },
            props,
            ..PlaybackStreamParams::default()
        };
        let stream: CreatePlaybackStreamReply =
            connection.call(&Command::CreatePlaybackStream(parameters))?;
        Ok(Self { connection, channel: stream.channel, first_request: stream.requested_bytes })
    }

    pub fn play(mut self, mut output: MixerOutput, control: &mut MixControl) -> Result<()> {
        let (mut samples, mut packet) = (Vec::new(), Vec::new());
        let mut bytes_wanted = self.first_request;
        while control.keep_playing() {
            // No more than a second at a time, whatever the server says.
            let frames = (bytes_wanted / FRAME_BYTES).min(RATE.get());
            let mixed = output.by_ref().take((frames * u32::from(STEREO.get())) as usize);
            samples.clear();
            samples.extend(mixed.map(|sample| to_16_bits(sample).to_le_bytes()));
            if !samples.is_empty() {
                // Written in one piece, so that the server too wakes only once.
                packet.clear();
                protocol::write_memblock(&mut packet, self.channel, samples.as_flattened(), 0)?;
                self.connection.socket.get_mut().write_all(&packet)?;
            }
            bytes_wanted = self.next_request()?;
        }
        Ok(())
    }

    fn next_request(&mut self) -> Result<u32> {
        loop {
            let message = self.connection.receive()?;
            match protocol::read_command_message(&mut &*message, self.connection.version) {
                Ok((_, Command::Request(request))) => return Ok(request.length),
                Ok((_, Command::PlaybackStreamKilled(_))) => {
                    return Err(io::Error::from(io::ErrorKind::ConnectionAborted).into());
                }
                // Other news, such as a move to another sink, needs no answer.
                _ => {}
            }
        }
    }
}

struct Connection {
    socket: BufReader<Box<dyn Socket>>,
    /// Of the protocol, as agreed with the server.
    version: u16,
}

impl Connection {
    fn open(address: &Address) -> Result<Self> {
        /// PulseAudio insists on a cookie of this size, even where it trusts the user without.
        const COOKIE_BYTES: usize = 256;
        let version = protocol::MAX_VERSION;
        let mut connection = Self { socket: BufReader::new(address.connect()?), version };

        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
        let cookie = cookie.unwrap_or_else(|| vec![0; COOKIE_BYTES]);
        let auth = AuthParams { version, supports_shm: false, supports_memfd: false, cookie };
        let server: AuthReply = connection.call(&Command::Auth(auth))?;
        connection.version = version.min(server.version);

        let mut props = Props::new();
        props.set(Prop::ApplicationName, c"tuicade");
        connection.call::<SetClientNameReply>(&Command::SetClientName(props))?;
        Ok(connection)
    }

    fn call<Reply: CommandReply>(&mut self, command: &Command) -> Result<Reply> {
        let mut packet = Vec::new();
        protocol::write_command_message(&mut packet, 0, command, self.version)?;
        self.socket.get_mut().write_all(&packet)?;
        loop {
            match protocol::read_reply_message(&mut &*self.receive()?, self.version) {
                Err(ProtocolError::UnexpectedCommand(_)) => {}
                reply => return Ok(reply?.1),
            }
        }
    }

    /// One whole message, so that one which the crate cannot parse does not spoil the next.
    fn receive(&mut self) -> Result<Vec<u8>> {
        if self.socket.buffer().is_empty() {
            self.wait()?;
        }
        let descriptor = protocol::read_descriptor(&mut self.socket)?;
        let mut message = Vec::new();
        protocol::write_descriptor(&mut message, &descriptor)?;
        self.socket.by_ref().take(descriptor.length.into()).read_to_end(&mut message)?;
        Ok(message)
    }

    /// A blocking read would also be woken each time that the server takes what we sent.
    fn wait(&self) -> io::Result<()> {
        let timeout = Timespec::try_from(TIMEOUT).ok();
        let mut watched = [PollFd::new(self.socket.get_ref(), PollFlags::IN)];
        match rustix::io::retry_on_intr(|| poll(&mut watched, timeout.as_ref()))? {
            0 => Err(io::ErrorKind::TimedOut.into()),
            _ => Ok(()),
        }
    }
}

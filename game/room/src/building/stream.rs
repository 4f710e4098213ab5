//! Frames of any size between a host and one guest, in the netcode's reliable messages.
//!
//! Only a few pieces are on the way at a time. So a guest who has fallen silent does not fill the host's queue, small
//! frames are packed together on a slow link, and a reader who waits holds the writer back.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use hairpin_netcode::limits::MAX_HOST_MESSAGE_BYTES;
use hairpin_netcode::{Node, Recipient, Time};
use serde::Serialize;

use super::message::{BuildMessage, Packet};
use crate::game::Hairpin;

/// A piece and its header fit in one reliable message.
const PIECE_BYTES: usize = 8000;
/// Pieces that may be unread, and after how many the reader says how far it has got.
const WINDOW: u64 = 16;
const REPORT_AFTER: u64 = 4;
/// The least time before a piece that is not full.
const PIECE_INTERVAL: Duration = Duration::from_millis(40);
pub(super) const MOST_FRAME_BYTES: usize = MAX_HOST_MESSAGE_BYTES;
/// A frame begins with its length, in little-endian order.
const HEADER: usize = size_of::<u32>();

/// The other end has broken the protocol, or a piece is missing.
#[derive(Debug)]
pub(super) struct Broken;

/// Encoded once, for any number of streams.
#[derive(Clone)]
pub(super) struct Frame(Arc<[u8]>);

impl Frame {
    pub(super) fn new(value: &impl Serialize) -> Self {
        Self::of_bytes(&hairpin_netcode::to_bytes(value))
    }

    pub(super) fn of_bytes(bytes: &[u8]) -> Self {
        Self([&(bytes.len() as u32).to_le_bytes(), bytes].concat().into())
    }
}

#[derive(Default)]
pub(super) struct Stream {
    /// Random. Messages with another are left over from an earlier stream.
    pub(super) id: u64,
    outgoing: VecDeque<Frame>,
    /// Bytes of the first frame that have been sent, and of all frames that have not.
    offset: usize,
    backlog: usize,
    pieces_sent: u64,
    pieces_read: u64,
    next_piece: Time,
    incoming: VecDeque<u8>,
    pieces_received: u64,
    pieces_reported: u64,
}

impl Stream {
    pub(super) fn new(id: u64) -> Self {
        Self { id, ..Self::default() }
    }

    pub(super) fn push(&mut self, frame: Frame) {
        self.backlog += frame.0.len();
        self.outgoing.push_back(frame);
    }

    /// Bytes that wait to be sent.
    pub(super) fn backlog(&self) -> usize {
        self.backlog
    }

    pub(super) fn pieces_received(&self) -> u64 {
        self.pieces_received
    }

    pub(super) fn receive(&mut self, packet: Packet) -> Result<(), Broken> {
        match packet {
            Packet::Piece(number, bytes)
                if number == self.pieces_received && number < self.pieces_reported + WINDOW =>
            {
                self.pieces_received += 1;
                self.incoming.extend(bytes);
            }
            Packet::Read(pieces) if (self.pieces_read..=self.pieces_sent).contains(&pieces) => {
                self.pieces_read = pieces
            }
            _ => return Err(Broken),
        }
        Ok(())
    }

    /// What the next frame says of its length.
    fn next_length(&self) -> Option<usize> {
        let header = |at| self.incoming.get(at).copied();
        Some(u32::from_le_bytes([header(0)?, header(1)?, header(2)?, header(3)?]) as usize)
    }

    /// Whether [`next_frame`](Self::next_frame) has a frame or an error.
    pub(super) fn has_frame(&self) -> bool {
        self.next_length()
            .is_some_and(|length| length > MOST_FRAME_BYTES || HEADER + length <= self.incoming.len())
    }

    pub(super) fn next_frame(&mut self) -> Result<Option<Vec<u8>>, Broken> {
        match self.next_length().filter(|_| self.has_frame()) {
            Some(length) if length > MOST_FRAME_BYTES => Err(Broken),
            length => Ok(length.map(|length| self.incoming.drain(..HEADER + length).skip(HEADER).collect())),
        }
    }

    pub(super) fn flush(&mut self, node: &mut Node<Hairpin>, to: Recipient, now: Time) {
        if self.pieces_received >= self.pieces_reported + REPORT_AFTER
            && !self.has_frame()
            && BuildMessage::Stream(self.id, Packet::Read(self.pieces_received)).send(node, to)
        {
            self.pieces_reported = self.pieces_received;
        }
        while self.pieces_sent < self.pieces_read + WINDOW
            && (self.backlog >= PIECE_BYTES || self.backlog > 0 && now >= self.next_piece)
        {
            let bytes = self.next_bytes();
            let length = bytes.len();
            if !BuildMessage::Stream(self.id, Packet::Piece(self.pieces_sent, bytes)).send(node, to) {
                break;
            }
            (self.pieces_sent, self.next_piece) = (self.pieces_sent + 1, now + PIECE_INTERVAL);
            (self.backlog, self.offset) = (self.backlog - length, self.offset + length);
            while let Some(frame) = self.outgoing.pop_front_if(|frame| frame.0.len() <= self.offset) {
                self.offset -= frame.0.len();
            }
        }
    }

    fn next_bytes(&self) -> Vec<u8> {
        let (mut bytes, mut offset) = (Vec::new(), self.offset);
        for Frame(frame) in &self.outgoing {
            let rest = &frame[std::mem::take(&mut offset)..];
            bytes.extend_from_slice(&rest[..rest.len().min(PIECE_BYTES - bytes.len())]);
            if bytes.len() == PIECE_BYTES {
                break;
            }
        }
        bytes
    }
}

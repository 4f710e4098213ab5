//! A socket that QUIC shares with the links' datagrams. It takes those out before quinn sees them.

use std::io::{self, IoSliceMut};
use std::net::{IpAddr, SocketAddr};
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::task::{Context, Poll, ready};
use std::time::Instant;

use quinn::udp::{RecvMeta, Transmit};
use quinn::{AsyncUdpSocket, UdpPoller};
use tokio::sync::mpsc;

use super::arrival::ArrivalClock;
use super::cipher::LinkName;
use super::connection::LinkReport;
use super::tolerant_socket::TolerantSocket;
use crate::limits::MAX_DATAGRAM_BYTES;

/// Read in one go, before other tasks get their turn.
const MOST_READS: usize = 128;
/// With room for the encryption.
const MAX_PACKET_BYTES: usize = MAX_DATAGRAM_BYTES + 32;

#[derive(Debug)]
pub(super) struct SharedSocket {
    pub(super) socket: TolerantSocket,
    pub(super) arrivals: Option<ArrivalClock>,
    /// Weak, because the channel's end tells the network that its links' tasks have finished.
    pub(super) reports: mpsc::WeakSender<LinkReport>,
    /// Counts what the runtime's tasks have read and written.
    pub(super) packets: Arc<AtomicUsize>,
}

impl SharedSocket {
    /// A packet that cannot go now is lost.
    pub(super) fn send(&self, contents: &[u8], destination: SocketAddr, src_ip: Option<IpAddr>) {
        let _ =
            self.socket.try_send(&Transmit { destination, ecn: None, contents, segment_size: None, src_ip });
    }

    /// Reports the datagrams among `packets`, and moves the rest to the front. Returns the length of those.
    fn take_datagrams(&self, packets: &mut [u8], stride: usize) -> usize {
        let mut kept = 0;
        for start in (0..packets.len()).step_by(stride.max(1)) {
            let range = start..packets.len().min(start + stride);
            let packet = &packets[range.clone()];
            if LinkName::of(packet).is_none() {
                packets.copy_within(range.clone(), kept);
                kept += range.len();
            } else if let Some(reports) = self.reports.upgrade().filter(|_| packet.len() <= MAX_PACKET_BYTES)
            {
                let arrived =
                    self.arrivals.as_ref().and_then(ArrivalClock::read).unwrap_or_else(Instant::now);
                let _ =
                    reports.try_send(LinkReport::Packet { bytes: packet.to_vec(), arrived, in_quic: false });
            }
        }
        kept
    }
}

impl AsyncUdpSocket for SharedSocket {
    fn create_io_poller(self: Arc<Self>) -> Pin<Box<dyn UdpPoller>> {
        self.socket.0.clone().create_io_poller()
    }

    fn try_send(&self, transmit: &Transmit<'_>) -> io::Result<()> {
        self.packets.fetch_add(1, Ordering::Relaxed);
        self.socket.try_send(transmit)
    }

    fn poll_recv(
        &self,
        cx: &mut Context<'_>,
        buffers: &mut [IoSliceMut<'_>],
        meta: &mut [RecvMeta],
    ) -> Poll<io::Result<usize>> {
        // One at a time, since the system knows the arrival of the last one only.
        let (Some(buffer), Some(meta)) = (buffers.first_chunk_mut::<1>(), meta.first_chunk_mut::<1>()) else {
            return Poll::Ready(Ok(0));
        };
        for _ in 0..MOST_READS {
            if ready!(self.socket.poll_recv(cx, buffer, meta))? == 0 {
                continue;
            }
            self.packets.fetch_add(1, Ordering::Relaxed);
            meta[0].len = self.take_datagrams(&mut buffer[0][..meta[0].len], meta[0].stride);
            if meta[0].len > 0 {
                return Poll::Ready(Ok(1));
            }
        }
        cx.waker().wake_by_ref();
        Poll::Pending
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.socket.local_addr()
    }

    fn max_transmit_segments(&self) -> usize {
        self.socket.max_transmit_segments()
    }

    fn max_receive_segments(&self) -> usize {
        self.socket.max_receive_segments()
    }

    fn may_fragment(&self) -> bool {
        self.socket.may_fragment()
    }
}

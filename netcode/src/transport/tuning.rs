//! QUIC's settings. Its defaults suit downloads: on a bad link they hold messages back for seconds.

use std::any::Any;
use std::sync::Arc;
use std::time::{Duration, Instant};

use quinn::congestion::{Controller, ControllerFactory};
use quinn::{EndpointConfig, TransportConfig, VarInt};
use quinn_proto::RandomConnectionIdGenerator;

use crate::limits::MAX_DATAGRAM_BYTES;

/// So large that no backlog of unacknowledged packets, even after a blackout, ever blocks the next.
pub(super) const WINDOW_BYTES: u64 = 1 << 20;
/// What a stream may have on the way. With a fixed congestion window, this is what paces a large message.
pub(super) const STREAM_WINDOW_BYTES: u32 = 64 << 10;
/// QUIC does not see a link's datagrams, so the end that dialled has to show it that the link is in use.
pub(super) const KEEP_ALIVE: Duration = Duration::from_secs(15);
/// Longer than that and the protocol's own patience together, so the protocol decides when a peer is gone.
pub(super) const IDLE_TIMEOUT_MS: u32 = 65_000;
pub(super) const INITIAL_RTT: Duration = Duration::from_millis(100);
const CONNECTION_ID_BYTES: usize = 4;

pub(super) fn endpoint() -> EndpointConfig {
    let mut config = EndpointConfig::default();
    config.cid_generator(|| Box::new(RandomConnectionIdGenerator::new(CONNECTION_ID_BYTES)));
    // That bit tells QUIC's packets from the datagrams beside them.
    config.grease_quic_bit(false);
    config
}

pub(super) fn transport(keep_alive: Option<Duration>) -> Arc<TransportConfig> {
    let mut config = TransportConfig::default();
    config
        .congestion_controller_factory(Arc::new(FixedWindow))
        .keep_alive_interval(keep_alive)
        .mtu_discovery_config(None)
        // It would keep a buffer of ten packets for each link, and streams carry little.
        .enable_segmentation_offload(false)
        .initial_rtt(INITIAL_RTT)
        .max_idle_timeout(Some(VarInt::from_u32(IDLE_TIMEOUT_MS).into()))
        // A datagram that has waited is worthless, so there is room for little more than one tick's.
        .datagram_send_buffer_size(4 * MAX_DATAGRAM_BYTES)
        .datagram_receive_buffer_size(Some(64 * MAX_DATAGRAM_BYTES))
        .max_concurrent_uni_streams(VarInt::from_u32(1))
        .max_concurrent_bidi_streams(VarInt::from_u32(0))
        .stream_receive_window(VarInt::from_u32(STREAM_WINDOW_BYTES));
    Arc::new(config)
}

/// Loss on a game's link is rarely the game's doing, and the protocol slows down by itself when it is.
#[derive(Clone, Copy, Debug)]
pub(super) struct FixedWindow;

impl ControllerFactory for FixedWindow {
    fn build(self: Arc<Self>, _: Instant, _: u16) -> Box<dyn Controller> {
        Box::new(Self)
    }
}

impl Controller for FixedWindow {
    fn on_congestion_event(&mut self, _: Instant, _: Instant, _: bool, _: u64) {}

    fn on_mtu_update(&mut self, _: u16) {}

    fn window(&self) -> u64 {
        WINDOW_BYTES
    }

    fn initial_window(&self) -> u64 {
        WINDOW_BYTES
    }

    fn clone_box(&self) -> Box<dyn Controller> {
        Box::new(*self)
    }

    fn into_any(self: Box<Self>) -> Box<dyn Any> {
        self
    }
}

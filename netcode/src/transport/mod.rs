//! Links between machines: the interface that the protocol sees, QUIC behind it, and finding addresses.

pub(crate) mod adapters;
pub(crate) mod address;
mod arrival;
#[cfg_attr(not(feature = "invitations"), path = "no_relay.rs")]
pub(crate) mod by_key;
mod cipher;
mod connection;
pub(crate) mod discovery;
pub(crate) mod link;
pub(crate) mod listener;
pub(crate) mod machine;
pub(crate) mod network;
mod plain_socket;
mod shared_socket;
mod stream;
pub(crate) mod tls;
mod tolerant_socket;
mod tuning;

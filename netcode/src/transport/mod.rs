//! Links between machines: the interface that the protocol sees, QUIC behind it, and finding addresses.

pub(crate) mod adapters;
pub(crate) mod address;
mod arrival;
mod cipher;
mod connection;
pub(crate) mod discovery;
pub(crate) mod link;
pub(crate) mod listener;
pub(crate) mod machine;
pub(crate) mod network;
mod plain_socket;
mod shared_socket;
pub(crate) mod tls;
mod tolerant_socket;
mod tuning;

//! Finding rooms, and being found: on the LAN, through a master, through the router, and through a relay.

pub(crate) mod advertiser;
pub(crate) mod lan;
pub(crate) mod online;
pub(crate) mod relay;
pub(crate) mod router;

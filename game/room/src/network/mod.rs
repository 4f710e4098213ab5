//! Finding rooms, and being found: on the LAN, through a master, and through the router.

pub(crate) mod advertiser;
pub(crate) mod lan;
pub(crate) mod online;
pub(crate) mod router;

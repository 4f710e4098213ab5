//! Host-authoritative rollback netcode over QUIC, for any deterministic game.

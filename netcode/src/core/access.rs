//! Who may come into a room. Every member holds it, so that it outlives the host.

use std::net::IpAddr;
use std::num::NonZeroU32;

use ring::pbkdf2;
use serde::{Deserialize, Serialize};

use crate::core::invitation::Issued;
use crate::limits::{MAX_BANS, MAX_FORMER_MEMBERS};
use crate::{MatchId, PlayerId, PublicKey, RoomId};

/// A check costs about as much as the TLS handshake before it, so guessing is no cheaper a way to overload a host.
const HASH_ROUNDS: NonZeroU32 = NonZeroU32::new(2048).expect("it is not zero");

/// Lets a member who takes over check a password that they were never told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PasswordHash([u8; 32]);

impl PasswordHash {
    /// None for no password.
    pub(crate) fn of(password: &str, room: RoomId) -> Option<Self> {
        (!password.is_empty()).then(|| {
            let (salt, mut hash) = (room.0.to_le_bytes(), [0; 32]);
            pbkdf2::derive(pbkdf2::PBKDF2_HMAC_SHA256, HASH_ROUNDS, &salt, password.as_bytes(), &mut hash);
            Self(hash)
        })
    }
}

/// Someone who left or fell silent, and was not thrown out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct FormerMember {
    key: PublicKey,
    /// They get this id back if they return, so the game can keep their points under it.
    pub(crate) id: PlayerId,
    /// The password has changed since they went.
    pub(crate) needs_password: bool,
    /// The match that was on when they went.
    pub(crate) left_during: Option<MatchId>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Access {
    /// Each banned key, with its address unless another player shared that.
    bans: Vec<(PublicKey, Option<IpAddr>)>,
    /// In the order in which they left.
    former: Vec<FormerMember>,
    password: Option<PasswordHash>,
    pub(crate) refuses_late_joins: bool,
    /// None until a host has made one.
    pub(crate) invitations: Option<Issued>,
}

impl Access {
    pub(crate) fn password(&self) -> Option<PasswordHash> {
        self.password
    }

    pub(crate) fn set_password(&mut self, password: Option<PasswordHash>) {
        if std::mem::replace(&mut self.password, password) != password {
            self.former.iter_mut().for_each(|former| former.needs_password = true);
        }
    }

    pub(crate) fn ban(&mut self, key: PublicKey, ip: Option<IpAddr>) {
        push_within(&mut self.bans, (key, ip), MAX_BANS);
    }

    pub(crate) fn is_banned(&self, key: PublicKey, ip: IpAddr) -> bool {
        self.bans.iter().any(|ban| ban.0 == key || ban.1 == Some(ip.to_canonical()))
    }

    pub(crate) fn former(&self, key: PublicKey) -> Option<FormerMember> {
        self.former.iter().find(|former| former.key == key).copied()
    }

    pub(crate) fn remember(&mut self, key: PublicKey, id: PlayerId, left_during: Option<MatchId>) {
        self.forget(key);
        push_within(
            &mut self.former,
            FormerMember { key, id, needs_password: false, left_during },
            MAX_FORMER_MEMBERS,
        );
    }

    pub(crate) fn forget(&mut self, key: PublicKey) {
        self.former.retain(|former| former.key != key);
    }

    pub(crate) fn is_within_limits(&self) -> bool {
        self.bans.len() <= MAX_BANS
            && self.former.len() <= MAX_FORMER_MEMBERS
            && self.invitations.as_ref().is_none_or(Issued::is_within_limits)
    }
}

/// Drops the oldest items if the list is full.
fn push_within<T>(list: &mut Vec<T>, item: T, limit: usize) {
    list.drain(..(list.len() + 1).saturating_sub(limit));
    list.push(item);
}

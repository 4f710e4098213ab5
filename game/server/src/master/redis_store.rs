//! The store that several masters share: Redis or Valkey.

use std::io;
use std::time::Duration;

use anyhow::Context;
use hairpin_netcode::master::{Exchange, Revision, Store, Write};
use hairpin_room::PublicKey;
use redis::{Client, Connection, RedisResult, Script};

/// The master does nothing else while it waits, and its servers give up on it after 1.5 s.
const TIMEOUT: Duration = Duration::from_millis(500);

pub struct RedisStore {
    client: Client,
    connection: Option<Connection>,
    script: Script,
    keys: [String; 3],
}

impl RedisStore {
    /// Connects. The records are shared only with masters of this identity and this release, since another release
    /// may encode them differently. Other services can use the same database.
    pub fn open(url: &str, master: PublicKey) -> anyhow::Result<Self> {
        // The URL may hold a password, so no message repeats it.
        let client = Client::open(url)
            .ok()
            .context("--store is not a Redis address; give one such as redis://127.0.0.1:6379")?;
        let keys = ["revision", "records", "log"].map(|name| {
            format!("hairpin:{}:{{{}}}:{name}", env!("CARGO_PKG_VERSION"), &master.to_string()[..16])
        });
        let mut store =
            Self { client, connection: None, script: Script::new(include_str!("exchange.lua")), keys };
        store
            .exchange(Revision(u64::MAX), &[])
            .context("cannot use the store; check --store, and that it runs")?;
        Ok(store)
    }

    fn call(&mut self, seen: Revision, writes: &[Write]) -> RedisResult<(u8, u64, Vec<Vec<u8>>)> {
        let mut connection = match self.connection.take() {
            Some(connection) => connection,
            None => self.client.get_connection_with_timeout(TIMEOUT)?,
        };
        connection.set_read_timeout(Some(TIMEOUT))?;
        connection.set_write_timeout(Some(TIMEOUT))?;
        let mut call = self.script.key(&self.keys);
        call.arg(seen.0);
        for (key, value) in writes {
            call.arg(key).arg(value.as_deref().unwrap_or_default());
        }
        let answer = call.invoke(&mut connection)?;
        self.connection = Some(connection);
        Ok(answer)
    }
}

impl Store for RedisStore {
    fn exchange(&mut self, seen: Revision, writes: &[Write]) -> io::Result<Exchange> {
        let (kind, revision, pairs) =
            self.call(seen, writes).map_err(|error| io::Error::other(error.to_string()))?;
        let mut pairs = pairs.into_iter();
        let writes = std::iter::from_fn(|| {
            Some((pairs.next()?, Some(pairs.next()?).filter(|value| !value.is_empty())))
        });
        Ok(match kind {
            0 => Exchange::Written(Revision(revision)),
            1 => Exchange::Behind(Revision(revision), writes.collect()),
            _ => Exchange::Lost(Revision(revision), writes.collect()),
        })
    }
}

//! Leaderboards in Redis or Valkey, which several masters share.
//!
//! | Key, after `hairpin:leaderboards:{MASTER}:` | Holds |
//! |---|---|
//! | `format` | The format's number |
//! | `revision` | A count of the writes, by which a master notices that another was first |
//! | `players`, `boards` | JSON, by key |
//! | `entries:TABLE` | `VALUE AT_MS`, by player |
//! | `order:TABLE` | A sorted set of `AT_MS` in 13 digits and the player's key, whose score is the value |
//! | `ghosts`, `ghost-laps` | By board: the bytes, and `TIME_MS PLAYER` |
//! | `races` | The ids of those that have been rated |

use std::collections::BTreeMap;
use std::sync::Once;
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use hairpin_room::PublicKey;
use hairpin_room::leaderboard::{ListedBoard, RATINGS, Report, TOP_ROWS};
use redis::{Client, Connection, InfoDict, Pipeline, cmd, pipe};

use super::changes::{Changes, Current, entry_keys};
use super::{Entry, FORMAT, Head, Listed, Player, Tables, check_format};

const TIMEOUT: Duration = Duration::from_secs(3);
/// How often a report is decided again because another master wrote first.
const TRIES: usize = 64;
/// Entries that an export reads at once. Redis does nothing else meanwhile.
const SCAN_BATCH: usize = 1000;
const DATE_DIGITS: usize = 13;
const DAMAGED: &str = "the store's leaderboards are damaged";

pub(super) struct RedisTables {
    connection: Connection,
    prefix: String,
}

fn member(key: PublicKey, entry: Entry) -> String {
    format!("{:0DATE_DIGITS$}{key}", entry.at_ms)
}

fn read_member((member, score): &(String, f64)) -> Option<(PublicKey, Entry)> {
    let (at_ms, key) = member.split_at_checked(DATE_DIGITS)?;
    Some((key.parse().ok()?, Entry { value: *score as u32, at_ms: at_ms.parse().ok()? }))
}

fn read_pair<A: std::str::FromStr, B: std::str::FromStr>(text: &str) -> anyhow::Result<(A, B)> {
    text.split_once(' ').and_then(|(a, b)| a.parse().ok().zip(b.parse().ok())).context(DAMAGED)
}

fn read_entry(text: &str) -> anyhow::Result<Entry> {
    read_pair(text).map(|(value, at_ms)| Entry { value, at_ms })
}

impl RedisTables {
    pub(super) fn open(url: &str, master: PublicKey) -> anyhow::Result<Self> {
        // The URL may hold a password, so no message repeats it.
        let client = Client::open(url)
            .ok()
            .context("--store is not a Redis address; give one such as redis://127.0.0.1:6379")?;
        let connection = client
            .get_connection_with_timeout(TIMEOUT)
            .map_err(|error| anyhow::anyhow!("cannot reach the store: {error}"))?;
        connection.set_read_timeout(Some(TIMEOUT))?;
        connection.set_write_timeout(Some(TIMEOUT))?;
        let mut tables =
            Self { connection, prefix: format!("hairpin:leaderboards:{{{}}}:", &master.to_string()[..16]) };
        let format: Option<u32> = cmd("GET").arg(tables.key("format")).query(&mut tables.connection)?;
        check_format(format.unwrap_or(FORMAT)).context("cannot use the store's leaderboards")?;
        Ok(tables)
    }

    fn key(&self, name: &str) -> String {
        format!("{}{name}", self.prefix)
    }

    fn table_key(&self, kind: &str, table: &str) -> String {
        format!("{}{kind}:{table}", self.prefix)
    }

    /// Those of `keys` whom the store knows.
    fn players(&mut self, keys: &[PublicKey]) -> anyhow::Result<BTreeMap<PublicKey, Player>> {
        if keys.is_empty() {
            return Ok(BTreeMap::new());
        }
        let names = Vec::from_iter(keys.iter().map(PublicKey::to_string));
        let found: Vec<Option<String>> =
            cmd("HMGET").arg(self.key("players")).arg(names).query(&mut self.connection)?;
        let found = keys.iter().zip(found).filter_map(|(key, json)| Some((*key, json?)));
        found.map(|(key, json)| Ok((key, serde_json::from_str(&json).context(DAMAGED)?))).collect()
    }

    fn with_players(&mut self, entries: &[(PublicKey, Entry)]) -> anyhow::Result<Vec<Listed>> {
        let players = self.players(&Vec::from_iter(entries.iter().map(|(key, _)| *key)))?;
        let listed =
            |&(key, entry)| Listed { key, player: players.get(&key).cloned().unwrap_or_default(), entry };
        Ok(entries.iter().map(listed).collect())
    }

    /// Has `decide` read, and say what to write. If another master writes meanwhile, it decides again.
    fn transact<T>(
        &mut self,
        decide: impl Fn(&mut Self, &mut Pipeline) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        for _ in 0..TRIES {
            let (format,): (Option<u32>,) = (pipe().cmd("WATCH").arg(self.key("revision")).ignore())
                .get(self.key("format"))
                .query(&mut self.connection)?;
            check_format(format.unwrap_or(FORMAT))?;
            let mut writes = pipe();
            writes.atomic().incr(self.key("revision"), 1).set(self.key("format"), FORMAT);
            let outcome = decide(self, &mut writes)?;
            if writes.query::<Option<redis::Value>>(&mut self.connection)?.is_some() {
                return self.wait_until_written().map(|()| outcome);
            }
        }
        bail!("other masters keep writing first")
    }

    fn read<'a>(&mut self, report: &'a Report) -> anyhow::Result<Current<'a>> {
        let has_race = match &report.race {
            Some(race) => {
                cmd("SISMEMBER").arg(self.key("races")).arg(&race.id).query(&mut self.connection)?
            }
            None => false,
        };
        let players = self.players(&Vec::from_iter(report.drivers().map(|driver| driver.key)))?;
        let mut current = Current { has_race, players, ..Current::default() };

        let (mut reads, boards) = (pipe(), report.boards.iter().map(|laps| laps.board.key.as_str()));
        entry_keys(report)
            .for_each(|(table, key)| _ = reads.hget(self.table_key("entries", table), key.to_string()));
        boards.clone().for_each(|board| _ = reads.hget(self.key("ghost-laps"), board));
        let found: Vec<Option<String>> =
            if reads.is_empty() { Vec::new() } else { reads.query(&mut self.connection)? };
        let mut found = found.into_iter();
        for (key, text) in entry_keys(report).zip(&mut found).filter_map(|(key, text)| Some((key, text?))) {
            current.entries.insert(key, read_entry(&text)?);
        }
        for (board, text) in boards.zip(found).filter_map(|(board, text)| Some((board, text?))) {
            current.ghost_times.insert(board, read_pair::<u32, PublicKey>(&text)?.0);
        }
        Ok(current)
    }

    fn add_writes(&self, writes: &mut Pipeline, changes: &Changes, current: &Current) -> anyhow::Result<()> {
        if let Some(race) = changes.race {
            writes.sadd(self.key("races"), race);
        }
        for (key, player) in &changes.players {
            writes.hset(self.key("players"), key.to_string(), serde_json::to_string(player)?);
        }
        for board in &changes.boards {
            writes.hset(self.key("boards"), &board.key, serde_json::to_string(board)?);
        }
        for (&(table, key), &entry) in &changes.entries {
            if let Some(old) = current.entries.get(&(table, key)) {
                writes.zrem(self.table_key("order", table), member(key, *old));
            }
            writes.zadd(self.table_key("order", table), member(key, entry), entry.value);
            writes.hset(
                self.table_key("entries", table),
                key.to_string(),
                format!("{} {}", entry.value, entry.at_ms),
            );
        }
        for (board, lap) in &changes.ghosts {
            writes.hset(self.key("ghosts"), board, &lap.ghost[..]);
            writes.hset(self.key("ghost-laps"), board, format!("{} {}", lap.time_ms, lap.driver.key));
        }
        Ok(())
    }

    /// The bytes that Redis has yet to write to its append-only file.
    fn unwritten_bytes(&mut self) -> anyhow::Result<u64> {
        let info: InfoDict = cmd("INFO").arg("persistence").query(&mut self.connection)?;
        ensure!(
            info.get("aof_enabled") == Some(1),
            "the store's append-only file is off, so a restart of it would lose the leaderboards; start it with \
             --appendonly yes"
        );
        Ok(info.get("aof_buffer_length").unwrap_or(0))
    }

    /// With `appendfsync everysec` and a slow disk, Redis answers up to two seconds before it writes.
    fn wait_until_written(&mut self) -> anyhow::Result<()> {
        let since = Instant::now();
        while self.unwritten_bytes()? > 0 {
            ensure!(since.elapsed() < TIMEOUT, "the store does not write its append-only file");
            std::thread::sleep(Duration::from_millis(1));
        }
        Ok(())
    }
}

impl Tables for RedisTables {
    fn check_durability(&mut self) -> anyhow::Result<()> {
        static WARNING: Once = Once::new();
        self.unwritten_bytes()?;
        let info: InfoDict = cmd("INFO").arg("memory").query(&mut self.connection)?;
        if info.get::<String>("maxmemory_policy").is_some_and(|policy| policy.starts_with("allkeys")) {
            WARNING.call_once(|| {
                tracing::warn!("the store may evict the leaderboards; set maxmemory-policy noeviction")
            });
        }
        Ok(())
    }

    fn store(&mut self, report: &Report) -> anyhow::Result<()> {
        self.transact(|tables, writes| {
            let current = tables.read(report)?;
            tables.add_writes(writes, &Changes::of(report, &current), &current)
        })
    }

    fn remove(&mut self, player: PublicKey) -> anyhow::Result<bool> {
        self.transact(|tables, writes| {
            let boards: Vec<String> = cmd("HKEYS").arg(tables.key("boards")).query(&mut tables.connection)?;
            let (names, mut reads) =
                (Vec::from_iter(boards.iter().map(String::as_str).chain([RATINGS])), pipe());
            for table in &names {
                reads
                    .hget(tables.table_key("entries", table), player.to_string())
                    .hget(tables.key("ghost-laps"), table);
            }
            let found: Vec<Option<String>> = reads.query(&mut tables.connection)?;
            for (table, [entry, ghost]) in names.into_iter().zip(found.as_chunks().0) {
                if let Some(entry) = entry {
                    writes.zrem(tables.table_key("order", table), member(player, read_entry(entry)?));
                    writes.hdel(tables.table_key("entries", table), player.to_string());
                }
                if ghost.as_ref().is_some_and(|lap| lap.ends_with(&player.to_string())) {
                    writes.hdel(tables.key("ghosts"), table).hdel(tables.key("ghost-laps"), table);
                }
            }
            writes.hdel(tables.key("players"), player.to_string());
            Ok(!tables.players(&[player])?.is_empty())
        })
    }

    fn boards(&mut self) -> anyhow::Result<Vec<ListedBoard>> {
        let about: Vec<String> = cmd("HVALS").arg(self.key("boards")).query(&mut self.connection)?;
        let (mut boards, mut sizes) = (Vec::new(), pipe());
        for json in about {
            let listed = boards
                .push_mut(ListedBoard { board: serde_json::from_str(&json).context(DAMAGED)?, drivers: 0 });
            sizes.zcard(self.table_key("order", &listed.board.key));
        }
        let sizes: Vec<u64> =
            if boards.is_empty() { Vec::new() } else { sizes.query(&mut self.connection)? };
        boards.iter_mut().zip(sizes).for_each(|(listed, drivers)| listed.drivers = drivers);
        Ok(boards)
    }

    fn head(&mut self, table: &str, player: PublicKey) -> anyhow::Result<Head> {
        let order = self.table_key("order", table);
        let (drivers, top, own, ghost): (_, Vec<_>, Option<String>, Option<String>) = pipe()
            .atomic()
            .zcard(&order)
            .zrange_withscores(&order, 0, TOP_ROWS as isize - 1)
            .hget(self.table_key("entries", table), player.to_string())
            .hget(self.key("ghost-laps"), table)
            .query(&mut self.connection)?;
        let top = top.iter().map(read_member).collect::<Option<Vec<_>>>().context(DAMAGED)?;
        let mut head = Head { drivers, top: self.with_players(&top)?, ..Head::default() };
        if let Some(entry) = own.as_deref().map(read_entry).transpose()? {
            let ahead = cmd("ZCOUNT")
                .arg(order)
                .arg("-inf")
                .arg(format!("({}", entry.value))
                .query(&mut self.connection)?;
            head.own = self.with_players(&[(player, entry)])?.pop().map(|own| (ahead, own));
        }
        if let Some((time, key)) = ghost.as_deref().map(read_pair).transpose()? {
            head.ghost = self.players(&[key])?.remove(&key).map(|player| (player.name, time));
        }
        Ok(head)
    }

    fn all(&mut self, table: &str) -> anyhow::Result<Vec<Listed>> {
        // A scan may give an entry twice.
        let (mut all, mut cursor) = (BTreeMap::new(), 0);
        loop {
            let mut scan = cmd("HSCAN");
            scan.arg(self.table_key("entries", table)).arg(cursor).arg("COUNT").arg(SCAN_BATCH);
            let (next, found): (u64, Vec<(String, String)>) = scan.query(&mut self.connection)?;
            let entries =
                found.iter().map(|(key, entry)| Ok((key.parse().context(DAMAGED)?, read_entry(entry)?)));
            let listed = self.with_players(&entries.collect::<anyhow::Result<Vec<_>>>()?)?;
            all.extend(listed.into_iter().map(|listed| (listed.key, listed)));
            cursor = next;
            if cursor == 0 {
                return Ok(all.into_values().collect());
            }
        }
    }

    fn ghost(&mut self, board: &str) -> anyhow::Result<Option<Vec<u8>>> {
        Ok(cmd("HGET").arg(self.key("ghosts")).arg(board).query(&mut self.connection)?)
    }
}

//! Times the real master as it places simulated players on simulated servers.

use std::time::Instant;

use anyhow::ensure;
use clap::Parser;
use hairpin_netcode::master::MemoryStore;
use hairpin_netcode::testing::Fleet;
use hairpin_room::Identity;
use hairpin_server::RedisStore;

/// Players who ask in one round of 0.4 s, which is 5,000 a second.
const ARRIVALS: usize = 2000;
/// Rounds after which the loads are read.
const SETTLING_ROUNDS: usize = 30;

#[derive(clap::Parser)]
struct Args {
    #[arg(long, value_name = "N", default_value_t = 100_000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    players: u32,
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    servers: u32,
    /// Masters that share the store. They take turns on one core
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=8))]
    masters: u8,
    /// A Redis or Valkey to use instead of memory. The run leaves three keys in it
    #[arg(long, value_name = "URL")]
    store: Option<String>,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let (players, servers) = (args.players as usize, args.servers as usize);
    let (mut fleet, memory, namespace) =
        (Fleet::default(), MemoryStore::default(), Identity::generate().public_key());
    for _ in 0..args.masters {
        match &args.store {
            Some(url) => fleet.add_master(RedisStore::open(url, namespace)?),
            None => fleet.add_master(memory.clone()),
        }
    }
    let max_players = 256.max(2 * args.players / args.servers);
    fleet.add_servers(servers, max_players, false);
    fleet.round();

    // The servers' reports, and the simulation of both sides, are in this time too.
    let started = Instant::now();
    for first in (0..players).step_by(ARRIVALS) {
        fleet.add_players(ARRIVALS.min(players - first));
        fleet.round();
    }
    let rate = (players - fleet.homeless()) as f64 / started.elapsed().as_secs_f64();
    let placed = spread(&fleet);

    fleet.kill_servers(servers / 10);
    fleet.add_servers(servers / 10, max_players, false);
    (0..SETTLING_ROUNDS).for_each(|_| fleet.round());
    ensure!(fleet.homeless() == 0, "{} players were left without a room", fleet.homeless());
    let (after, moves) = (spread(&fleet), fleet.moves());
    println!(
        "{rate:.0} players placed a second. Loads of {} to {}; after a tenth of the servers were replaced, {} to {}, with {moves} rooms moved",
        placed[0], placed[1], after[0], after[1]
    );
    Ok(())
}

/// The players of the emptiest server and of the fullest.
fn spread(fleet: &Fleet) -> [usize; 2] {
    let loads = Vec::from_iter(fleet.rooms().iter().map(|rooms| rooms.iter().sum::<usize>()));
    [loads.iter().min(), loads.iter().max()].map(|load| load.copied().unwrap_or(0))
}

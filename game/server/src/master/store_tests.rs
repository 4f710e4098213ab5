//! One suite for both stores. Redis is a real `redis-server`, which each test starts on a socket of its own.

use hairpin_netcode::master::{Exchange, MemoryStore, Revision, Store};
use hairpin_netcode::testing::Fleet;
use hairpin_room::PublicKey;

use super::redis_store::RedisStore;
use crate::test_redis::Redis;

fn store_at(redis: &Redis) -> RedisStore {
    RedisStore::open(&redis.url(), PublicKey([0; 32])).unwrap()
}

macro_rules! on_both_stores {
    ($($test:ident),*) => {
        mod memory {
            $(#[test] fn $test() {
                let store = super::MemoryStore::default();
                super::$test(|| store.clone());
            })*
        }
        mod redis {
            $(#[test] fn $test() {
                let redis = super::Redis::start(&[]);
                super::$test(|| super::store_at(&redis));
            })*
        }
    };
}

on_both_stores!(
    only_the_first_of_two_writers_writes,
    two_masters_give_no_place_twice,
    either_master_can_be_lost,
    loads_even_out_after_servers_are_replaced,
    under_an_autoscaler_the_fullest_server_is_filled
);

fn fleet<S: Store + 'static>(masters: usize, store: impl Fn() -> S) -> Fleet {
    let mut fleet = Fleet::default();
    (0..masters).for_each(|_| fleet.add_master(store()));
    fleet
}

fn rounds(fleet: &mut Fleet, count: usize) {
    (0..count).for_each(|_| fleet.round());
}

fn loads(fleet: &Fleet) -> Vec<usize> {
    fleet.rooms().iter().map(|rooms| rooms.iter().sum()).collect()
}

/// Each master must count on each server what that server does.
#[track_caller]
fn assert_counts_agree(fleet: &Fleet) {
    for status in fleet.statuses() {
        assert_eq!(
            Vec::from_iter(status.servers.iter().map(|(_, server)| server.players as usize)),
            loads(fleet)
        );
    }
}

fn only_the_first_of_two_writers_writes<S: Store>(store: impl Fn() -> S) {
    let (mut first, mut second) = (store(), store());
    let put = |key: u8, value: Option<u8>| (vec![key, 0], value.map(|value| vec![value, 255]));
    let Exchange::Lost(start, nothing) = first.exchange(Revision(u64::MAX), &[put(9, Some(9))]).unwrap()
    else {
        panic!()
    };
    let after = |writes| Revision(start.0 + writes);
    assert_eq!((nothing, first.exchange(start, &[]).unwrap()), (vec![], Exchange::Written(start)));

    assert_eq!(
        first.exchange(start, &[put(1, Some(1)), put(2, Some(2))]).unwrap(),
        Exchange::Written(after(1))
    );
    assert_eq!(first.exchange(after(1), &[put(2, None)]).unwrap(), Exchange::Written(after(2)));
    let Exchange::Behind(revision, mut missed) = second.exchange(start, &[put(1, Some(7))]).unwrap() else {
        panic!()
    };
    missed.sort();
    assert_eq!((revision, missed), (after(2), vec![put(1, Some(1)), put(2, None)]));

    (2..1100).for_each(|writes| _ = first.exchange(after(writes), &[put(3, None)]).unwrap());
    assert_eq!(second.exchange(after(2), &[]).unwrap(), Exchange::Lost(after(1100), vec![put(1, Some(1))]));
}

fn two_masters_give_no_place_twice<S: Store + 'static>(store: impl Fn() -> S) {
    let mut fleet = fleet(2, store);
    fleet.add_servers(3, 20, false);
    fleet.add_players(70);
    rounds(&mut fleet, 3);
    assert_eq!(
        (fleet.rooms().concat().into_iter().max(), loads(&fleet), fleet.homeless()),
        (Some(8), vec![20; 3], 10)
    );
    assert!(fleet.statuses().iter().all(|status| status.waiting == 10));

    fleet.add_servers(1, 20, false);
    rounds(&mut fleet, 3);
    assert_eq!(fleet.homeless(), 0);
    assert_counts_agree(&fleet);
}

fn either_master_can_be_lost<S: Store + 'static>(store: impl Fn() -> S) {
    let mut fleet = fleet(2, &store);
    fleet.add_servers(4, 100, false);
    for _ in 0..2 {
        fleet.add_players(48);
        rounds(&mut fleet, 2);
        fleet.kill_master();
        fleet.kill_servers(1);
        fleet.add_master(store());
        rounds(&mut fleet, 10);
        assert!(fleet.homeless() == 0 && fleet.rooms().concat().iter().all(|players| *players == 8));
        assert_counts_agree(&fleet);
    }
}

fn loads_even_out_after_servers_are_replaced<S: Store + 'static>(store: impl Fn() -> S) {
    let mut fleet = fleet(2, store);
    fleet.add_servers(10, 256, false);
    fleet.add_players(1000);
    rounds(&mut fleet, 2);
    fleet.kill_servers(1);
    rounds(&mut fleet, 8);
    fleet.add_servers(2, 256, false);
    rounds(&mut fleet, 10);
    let (loads, moves) = (loads(&fleet), fleet.moves());
    assert!(loads.iter().max().unwrap() * 10 <= loads.iter().min().unwrap() * 12, "{loads:?}");
    assert!(loads.iter().sum::<usize>() == 1000 && (20..30).contains(&moves), "{moves} moves");
    rounds(&mut fleet, 5);
    assert_eq!(fleet.moves(), moves);
    assert_counts_agree(&fleet);
}

fn under_an_autoscaler_the_fullest_server_is_filled<S: Store + 'static>(store: impl Fn() -> S) {
    let mut fleet = fleet(2, store);
    fleet.add_servers(4, 32, true);
    fleet.add_players(44);
    rounds(&mut fleet, 10);
    let mut loads = loads(&fleet);
    loads.sort_unstable();
    assert_eq!((loads, fleet.moves()), (vec![0, 0, 12, 32], 0));
}

#[test]
fn masters_outlive_their_store_and_fill_an_empty_one_again() {
    let mut redis = Redis::start(&[]);
    let mut fleet = fleet(2, || store_at(&redis));
    fleet.add_servers(4, 100, false);
    fleet.round();
    redis.kill();
    fleet.add_players(40);
    rounds(&mut fleet, 2);
    assert_eq!(fleet.homeless(), 0);

    redis.restart();
    rounds(&mut fleet, 12);
    assert_counts_agree(&fleet);
}

//! Invitations from the command line, through relays on loopback.

use hairpin_tests::{Program, Service};
use serde_json::Value;

fn text(line: &Value, field: &str) -> String {
    line[field].as_str().unwrap_or_else(|| panic!("no {field} in {line}")).to_owned()
}

#[test]
fn a_relay_keeps_its_text_through_a_restart_and_a_guest_joins_through_it() {
    let home = tempfile::tempdir().unwrap();
    let run = |arguments: &str| Program::headless(home.path(), arguments);
    let mut relay = run("relay --address 127.0.0.1 --port 0");
    let first = relay.wait_for("listening");
    relay.terminate().succeed();
    let mut relay = run(&format!("relay --address 127.0.0.1 --port {}", first["port"]));
    assert_eq!(relay.wait_for("listening"), first);
    assert!(
        run(&format!("relay --address 127.0.0.1 --port {}", first["port"])).failure().contains("is in use")
    );
    assert!(run("relay --address 127.0.0.1:1").failure().contains("no IP address or name"));

    let hosting = "bot --host --bind 127.0.0.1 --port 0 --min-players 9 --name Ann --invite";
    let mut host = run(&format!("{hosting} --relay {}", text(&first, "relay")));
    let invitation = text(&host.wait_for("invite"), "invitation");
    let mut guest = run(&format!("bot {invitation}"));
    assert_eq!(guest.wait_for("joined")["server"], Value::Null);
    assert!(["direct", "relayed"].contains(&text(&guest.terminate().wait_for("summary"), "path").as_str()));
    assert!(run(&format!("bot {}", &invitation[..40])).failure().contains("mistyped"));
    assert!(run("bot 127.0.0.1 --invite").failure().contains("only a host invites"));
}

#[test]
fn a_master_has_a_relay_unless_it_is_told_not_to() {
    let service = Service::start("--servers 0");
    let relay = text(&service.master.events("listening")[0], "relay");
    let mut host = service.run(&format!("bot --host --bind 127.0.0.1 --port 0 --invite --relay {relay}"));
    let invitation = text(&host.wait_for("invite"), "invitation");
    service.run(&format!("bot {invitation} --name Ben")).wait_for("joined");
    assert_eq!(Service::start("--servers 0 --no-relay").master.events("listening")[0]["relay"], Value::Null);
}

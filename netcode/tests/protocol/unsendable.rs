//! A value that the other end could not read is an error that names its cause.

use hairpin_netcode::{
    CloseReason, Delivery, Game, Node, ObjectId, Player, Pose, Recipient, RoomConfig, Seat, SendError, Start,
    State, Step, Time, Wire, game_types,
};
use serde::{Deserialize, Serialize};

use crate::bare::{Bare, closed, config};
use crate::room::{clean, seconds};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Inner {
    value: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Untagged {
    Number(u8),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind")]
enum Tagged {
    One { value: u8 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Flattened {
    #[serde(flatten)]
    inner: Inner,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
enum Value {
    #[default]
    Fine,
    Sparse {
        #[serde(skip_serializing_if = "Option::is_none")]
        note: Option<u8>,
    },
    Lopsided {
        #[serde(skip_serializing)]
        count: u8,
    },
    Local(f32, #[serde(skip)] u8),
    Nested(Vec<Value>),
    Flattened(Flattened),
    Untagged(Untagged),
    Tagged(Tagged),
}

/// Each with what its error must say.
fn faults() -> [(Value, &'static str); 5] {
    [
        (
            Value::Nested(vec![Value::Sparse { note: None }]),
            "`skip_serializing_if` leaves out the field `note`",
        ),
        (Value::Lopsided { count: 1 }, "`skip_serializing`"),
        (Value::Flattened(Flattened { inner: Inner::default() }), "`flatten`"),
        (Value::Untagged(Untagged::Number(1)), "`untagged`"),
        (Value::Tagged(Tagged::One { value: 1 }), "`tag`"),
    ]
}

/// Its input is an `I`. On tick 30 its state becomes `later`, and an object with no owner gets `driven` from then on.
#[derive(Default)]
struct Carrier<I> {
    later: Value,
    driven: I,
}

impl<I: Wire + Copy + Default> Game for Carrier<I> {
    game_types! {
        type Input = I;
        type Shared = Value;
        type Object = Value;
        type Event = Value;
        type Setup = Value;
        type Profile = Value;
        type Lobby = Value;
        type Message = Value;
    }

    fn start(&mut self) -> Start<Self> {
        (Value::Fine, vec![(None, Value::Fine)])
    }

    fn step(&mut self, step: Step<'_, Self>) {
        if step.tick.0 == 30 {
            *step.shared = self.later.clone();
        }
    }

    fn pose(_: &Value) -> Pose {
        Pose::at([0.0; 3])
    }

    fn drive(&mut self, state: &State<Self>, _: ObjectId) -> I {
        if state.tick().0 >= 30 { self.driven } else { I::default() }
    }

    fn seat(&mut self, _: &State<Self>, _: &Player<Value>, _: Seat<'_, Value>) -> Option<Value> {
        Some(Value::Fine)
    }
}

type Wide = Option<[u32; 5]>;

fn open() -> Bare<Carrier<Wide>> {
    Bare::open(1, config(0), |_| Carrier::default())
}

#[track_caller]
fn assert_closed<G: Game>(node: &mut Node<G>, expected: &str, words: &str) {
    let reason = closed(node).expect("the node closes");
    assert!(matches!(reason, CloseReason::Unsendable { what, .. } if what == expected), "{reason}");
    assert!(reason.to_string().contains(words), "{reason}");
}

#[test]
fn each_call_that_takes_a_value_names_what_is_wrong_with_it_and_the_room_goes_on() {
    let mut room = open();
    let guest = room.admit(config(1), clean());
    for (value, words) in faults() {
        let (host, guest) = (room.host, &mut room.world[guest]);
        let mut results = vec![
            guest.send(Recipient::All, Delivery::Reliable, value.clone()),
            guest.send(Recipient::All, Delivery::Unreliable, value.clone()),
            guest.set_profile("Player", value.clone()),
        ];
        let mut host = room.world[host].as_host().unwrap();
        results.extend([host.set_lobby(value.clone()), host.start(value)]);
        for error in results.into_iter().map(Result::unwrap_err) {
            assert!(matches!(error, SendError::Unencodable { .. }));
            assert!(error.to_string().contains(words) && error.to_string().contains("::Value`"), "{error}");
        }
    }
    for fine in [Value::Sparse { note: Some(1) }, Value::Local(f32::NAN, 7)] {
        room.world[guest].send(Recipient::All, Delivery::Reliable, fine).unwrap();
    }
    room.until(1.0, "they arrive", |world| world[guest].pending_messages() == 0);
    assert_eq!(closed(&mut room.world[guest]), None);
}

#[test]
fn a_call_that_returns_no_result_closes_the_node_with_the_cause() {
    for (value, words) in faults() {
        let mut joining = config::<Carrier<u8>>(1);
        joining.profile = value.clone();
        assert_closed(&mut Node::join(joining, vec![], Time::default()), "profile", words);
        let mut host = Node::host(config::<Carrier<u8>>(0), RoomConfig::new(value.clone()), Time::default());
        assert_closed(&mut host, "lobby", words);

        for what in ["event", "object"] {
            let mut room = open();
            room.start(Value::Fine);
            room.world.run_for(seconds(0.1));
            let mut host = room.world[room.host].as_host().unwrap();
            if what == "event" {
                host.emit(value.clone())
            } else {
                host.spawn(None, value.clone())
            }
            assert_closed(&mut room.world[room.host], what, words);
        }
    }
}

#[test]
fn a_state_that_goes_bad_is_named_when_it_is_first_sent() {
    let load = |_: &Value| Carrier::<u8> { later: Value::Sparse { note: None }, ..Carrier::default() };
    let mut room = Bare::open(1, config(0), load);
    room.start(Value::Fine);
    room.world.run_for(seconds(1.0));
    room.admit(config(1), clean());
    room.world.run_for(seconds(1.0));
    assert_closed(&mut room.world[room.host], "state", "`note`");
}

#[test]
fn an_input_that_is_too_long_is_named_whoever_gives_it() {
    let mut always = Node::join(config::<Carrier<[u32; 5]>>(1), vec![], Time::default());
    assert_closed(&mut always, "input", "20 bytes are too many to send; the limit is 16");

    let mut room = open();
    let guest = room.admit(config(1), clean());
    room.world[guest].set_pilot(|state, _| (state.tick().0 > 30).then_some([1; 5]));
    room.start(Value::Fine);
    room.world.run_for(seconds(2.0));
    assert_closed(&mut room.world[guest], "input", "21 bytes");
    assert_eq!(closed(&mut room.world[room.host]), None);

    let mut room =
        Bare::open(1, config(0), |_| Carrier::<Wide> { driven: Some([1; 5]), ..Carrier::default() });
    room.admit(config(1), clean());
    room.start(Value::Fine);
    room.world.run_for(seconds(3.0));
    assert_closed(&mut room.world[room.host], "input", "21 bytes");
}

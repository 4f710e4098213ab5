//! Everyone ends with the same bytes, after any mix of edits, undos, joins and changes of host on a bad link.
//!
//! Builders fight over the points. Each also has pads of their own, which nobody else touches. Those must at every
//! frame be as their owner last left them: an edit that was lost or made twice would show there.

use std::collections::BTreeMap;

use super::*;

const FRAMES: u32 = 500;
/// Comments, a list without a last comma and tables under headers, so that an edit's place shows in the bytes.
const TRACK: &str = "format = 2 # kept\nname = 'a'\nlandscape = 'coast'\npoints = [\n  { x = 0, z = 0 }, # start\n  # bend\n  \
    { x = 1e2, z = 0 },\n  { x = 100, z = 90 },\n  { x = 50, z = 120 },\n  { x = 0, z = 90 }\n]\n[[pads]]\nx = 1\nz = 1";

struct Run {
    crew: Crew,
    random: fastrand::Rng,
    /// For each builder's machine, their pads as they last left them.
    own_pads: BTreeMap<MachineId, BTreeMap<ItemId, Item>>,
    owners: BTreeMap<ItemId, MachineId>,
    next_number: u8,
    /// Of those who have gone, and may return.
    gone: Vec<u8>,
    /// A machine that is cut off, and until when.
    outage: Option<(MachineId, Time)>,
    counts: Counts,
}

#[derive(Debug, Default)]
struct Counts {
    edits: u32,
    undos: u32,
    refusals: u32,
    joins: u32,
    rejoins: u32,
    outages: u32,
    /// Killed, left, handed over.
    hosts: [u32; 3],
}

impl Run {
    fn pads_of(&self, builder: &Builder) -> BTreeMap<ItemId, Item> {
        let items = builder.draft.iter().flat_map(|draft| draft.document().items());
        let is_own = |id: &ItemId| self.owners.get(id) == Some(&builder.machine);
        items.filter(|(id, _)| is_own(id)).map(|(id, item)| (id, item.clone())).collect()
    }

    fn edit(&mut self, index: usize) {
        let (machine, own) = (self.crew.builders[index].machine, self.pads_of(&self.crew.builders[index]));
        let (Some(draft), random) = (&mut self.crew.builders[index].draft, &mut self.random) else { return };
        let points = Vec::from_iter(draft.document().points().map(|(id, _)| id));
        let (point, own_pad) = (points[random.usize(..points.len())], random.choice(own.into_keys()));
        let (new_id, [x, z]) = (random.u64(1000..), [(); 2].map(|()| random.i16(-999..999).into()));
        let keys = PointKeys { position: Vec2::new(x, z), ..PointKeys::default() };
        let insert = |id, after| Edit::InsertPoint { id: PointId(id), after, keys };
        let choice = random.u8(..14);
        let done = match (choice, own_pad) {
            (0..=1, _) => draft.undo(),
            (2, _) => draft.redo(),
            (3, _) => draft.apply(vec![insert(new_id, Some(point)), insert(new_id ^ 1, None)]),
            (4..=5, _) => draft.apply(vec![Edit::RemovePoint(point)]),
            (6, _) => draft.apply(vec![move_point(point.0, x, z)]),
            (7, _) => {
                let change = PointChange::Height(random.bool().then_some(x.abs()));
                draft.amend(vec![Edit::ChangePoint { id: point, change }])
            }
            (8, _) => {
                draft.apply(vec![Edit::Name(format!("Track {x}")), Edit::Water(random.bool().then_some(1.0))])
            }
            // A step on one's own pads is never joined to one on the points, which others can have refused.
            (9..=10, Some(id)) => (0..3).try_for_each(|frame| {
                let edits = vec![Edit::ChangeItem { id, item: pad(x, z + frame as f32) }];
                if frame == 0 { draft.apply(edits) } else { draft.amend(edits) }
            }),
            (11, Some(id)) => draft.apply(vec![Edit::RemoveItem(id)]),
            _ => {
                self.owners.insert(ItemId(new_id), machine);
                draft.apply(vec![Edit::AddItem { id: ItemId(new_id), item: pad(x, z) }])
            }
        };
        if choice > 8 {
            draft.apply(Vec::new()).unwrap();
        }
        *if choice < 3 { &mut self.counts.undos } else { &mut self.counts.edits } += u32::from(done.is_ok());
        self.own_pads.insert(machine, self.pads_of(&self.crew.builders[index]));
    }

    /// Someone comes or goes. A room that has lost its host must find one before it can lose another player.
    fn upset(&mut self) {
        let (count, crew) = (self.crew.builders.len(), &mut self.crew);
        let Some(host) = crew.host().filter(|_| crew.is_united() && self.outage.is_none()) else { return };
        let guest = (host + self.random.usize(1..count.max(2))) % count;
        // Guests elect a host only if most of those whom the last one heard are there, and one of them has the track.
        let can_lose_host = count > 2
            && crew
                .session(host)
                .node
                .players()
                .filter(|it| it.presence == hairpin_netcode::Presence::Here)
                .count()
                == count
            && crew.builders.iter().filter(|builder| builder.draft.is_some()).count() > 1;
        match self.random.u8(..8) {
            0 | 1 if crew.session(host).node.players().count() < MAX_BUILDERS => {
                let number = self.gone.pop().inspect(|_| self.counts.rejoins += 1).unwrap_or_else(|| {
                    (self.next_number, self.counts.joins) = (self.next_number + 1, self.counts.joins + 1);
                    self.next_number
                });
                crew.admit(number, awful());
            }
            2 if can_lose_host => {
                self.gone.push(crew.kill(host).number);
                self.counts.hosts[0] += 1;
            }
            3 if can_lose_host => {
                let builder = crew.builders.remove(host);
                crew.world[builder.machine].node.leave();
                self.gone.push(builder.number);
                self.counts.hosts[1] += 1;
            }
            4 if count > 1 => {
                crew.tell(host, Command::HandOver(crew.id(guest)));
                self.counts.hosts[2] += 1;
            }
            5 if count > 3 => self.gone.push(crew.kill(guest).number),
            6 if count > 1 => {
                let index = self.random.usize(..count);
                let until = crew.world.now() + Duration::from_millis(self.random.u64(500..5000));
                (crew.link(index).loss, self.outage) = (1.0, Some((crew.builders[index].machine, until)));
                self.counts.outages += 1;
            }
            _ => {}
        }
    }

    fn end_outage(&mut self, is_due: impl Fn(Time) -> bool) {
        if let Some((machine, _)) = self.outage.take_if(|(_, until)| is_due(*until)) {
            *self.crew.world.conditions(machine) = awful();
        }
    }

    /// Each guest's link to the host is the bad one, whoever the host is.
    fn place_host(&mut self) {
        let host = self.crew.host().filter(|_| self.crew.is_united());
        for index in (0..self.crew.builders.len()).filter(|_| host.is_some() && self.outage.is_none()) {
            *self.crew.link(index) = if Some(index) == host { Conditions::default() } else { awful() };
        }
    }

    #[track_caller]
    fn check_own_pads(&self, seed: u64) {
        for builder in &self.crew.builders {
            let expected = self.own_pads.get(&builder.machine).cloned().unwrap_or_default();
            assert_eq!(self.pads_of(builder), expected, "seed {seed}, builder {}", builder.number);
        }
    }

    /// For a failure's message.
    fn states(&self) -> Vec<String> {
        let state = |index| {
            let Session { node, stage, .. } = self.crew.session(index);
            let view = self.crew.session(index).building_view();
            let work = view.map(|view| (view.document().is_some(), view.is_in_step, view.has_unconfirmed()));
            format!("{:?} under {:?}: {:?}, {stage:?}, {work:?}", node.me(), node.host_id(), node.status())
        };
        (0..self.crew.builders.len()).map(state).collect()
    }

    /// A call that is not answered in time is made again, as a person would.
    fn call_again(&mut self) {
        let has_failed =
            |builder: &Builder| builder.draft.is_none() && self.crew.world[builder.machine].is_closed();
        if let Some(index) =
            self.crew.builders.iter().position(has_failed).filter(|_| self.crew.host().is_some())
        {
            let number = self.crew.kill(index).number;
            self.crew.admit(number, awful());
        }
    }
}

fn run(seed: u64, counts: Counts) -> Counts {
    let mut crew = Crew::new(seed, Draft::new(TrackDocument::parse(TRACK).unwrap()));
    let mut random = fastrand::Rng::with_seed(seed);
    let guests = random.u8(2..MAX_BUILDERS as u8);
    (1..=guests).for_each(|number| crew.admit(number, awful()));
    let (own_pads, owners) = Default::default();
    let mut run =
        Run { crew, random, own_pads, owners, next_number: guests, gone: Vec::new(), outage: None, counts };

    for _ in 0..FRAMES {
        for index in 0..run.crew.builders.len() {
            if run.random.u8(..12) == 0 {
                run.edit(index);
            }
        }
        if run.random.u8(..20) == 0 {
            run.upset();
        }
        let now = run.crew.world.now();
        run.end_outage(|until| until < now);
        run.place_host();
        run.call_again();
        run.crew.frame();
        run.check_own_pads(seed);
    }
    run.end_outage(|_| true);
    let end = run.crew.world.now() + Duration::from_secs(180);
    while !run.crew.run_until(1, Crew::is_agreed) {
        assert!(run.crew.world.now() < end, "seed {seed}: they do not agree: {:#?}", run.states());
        run.place_host();
        run.call_again();
    }

    run.check_own_pads(seed);
    let text = run.crew.draft(0).document().text();
    assert_eq!(hairpin_sim::TrackSpec::parse(&text), Ok(run.crew.draft(0).document().spec()));
    for index in 0..run.crew.builders.len() {
        assert_eq!(run.crew.draft(index).document().text(), text, "seed {seed}");
        run.counts.refusals += run.crew.view(index).lost;
    }
    run.counts
}

/// `BUILDING_SEEDS=0..1000` runs other seeds. In 36 and 46 a room is handed over just after a change of host, and in 377
/// the successor has only just come back.
#[test]
fn everyone_ends_with_the_same_bytes_and_their_own_edits() {
    let seeds = std::env::var("BUILDING_SEEDS").unwrap_or_else(|_| "36..47,377..378".to_owned());
    let range =
        |range: &str| range.split_once("..").map(|(first, end)| first.parse().unwrap()..end.parse().unwrap());
    let seeds = seeds.split(',').flat_map(|text| range(text).unwrap());
    let counts = seeds.fold(Counts::default(), |counts, seed| run(seed, counts));
    println!("{counts:?}");
    let Counts { edits, undos, refusals, joins, rejoins, outages, hosts } = counts;
    assert!(
        [edits, undos, refusals, joins, rejoins, outages].into_iter().chain(hosts).all(|count| count > 0)
    );
}

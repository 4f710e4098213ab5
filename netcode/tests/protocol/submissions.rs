//! Results on their way from a server to its master's archive, with kills at every step.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, Mutex};

use hairpin_netcode::limits::MAX_SUBMISSION_BYTES;
use hairpin_netcode::master::{Archive, JobEnd, JobId};
use hairpin_netcode::online::{Answer, Enquiry, MasterError};
use hairpin_netcode::server::{Spool, SpoolEvent, SubmissionId};
use hairpin_netcode::testing::{Conditions, MachineId};

use crate::room::{clean, seconds};
use crate::service::{QUICK, ROOM_SIZE, Service};

/// Polls for which a job or a write is under way, so that a kill can fall into it.
const SLOWNESS: u32 = 4;

#[derive(Default)]
struct Kept {
    archived: Vec<Vec<u8>>,
    spooled: BTreeMap<SubmissionId, Arc<[u8]>>,
    is_archive_down: bool,
}

/// What survives a kill.
type Disks = Arc<Mutex<Kept>>;

/// It stores halfway through a job, so a kill can come before that or between that and the answer.
struct SlowArchive(Disks, VecDeque<(JobId, Option<Vec<u8>>, u32)>);

impl Archive for SlowArchive {
    fn store(&mut self, job: JobId, submission: Vec<u8>) {
        self.1.push_back((job, Some(submission), 0));
    }

    fn query(&mut self, job: JobId, _: Vec<u8>) {
        self.1.push_back((job, None, 0));
    }

    fn poll(&mut self) -> Option<(JobId, JobEnd)> {
        let ((job, submission, polls), mut kept) = (self.1.front_mut()?, self.0.lock().unwrap());
        *polls += 1;
        let end = match submission {
            _ if kept.is_archive_down => JobEnd::Failed,
            None => JobEnd::Answer(kept.archived.concat()),
            Some(_) if *polls == 2 * SLOWNESS => JobEnd::Stored,
            Some(bytes) => {
                kept.archived.extend((*polls == SLOWNESS).then(|| bytes.clone()));
                return None;
            }
        };
        let job = *job;
        self.1.pop_front().map(|_| (job, end))
    }
}

struct SlowSpool {
    disks: Disks,
    found: Vec<Arc<[u8]>>,
    writing: VecDeque<(SubmissionId, Arc<[u8]>, u32)>,
}

impl Spool for SlowSpool {
    fn keep(&mut self, id: SubmissionId, bytes: Arc<[u8]>) {
        self.writing.push_back((id, bytes, 0));
    }

    fn forget(&mut self, id: SubmissionId) {
        self.writing.retain(|(other, ..)| *other != id);
        self.disks.lock().unwrap().spooled.remove(&id);
    }

    fn poll(&mut self) -> Option<SpoolEvent> {
        if let Some(bytes) = self.found.pop() {
            return Some(SpoolEvent::Found(bytes));
        }
        self.writing.front_mut()?.2 += 1;
        let (id, bytes, _) = self.writing.pop_front_if(|(.., polls)| *polls >= SLOWNESS)?;
        self.disks.lock().unwrap().spooled.insert(id, bytes);
        Some(SpoolEvent::Kept(id))
    }
}

struct Scene {
    service: Service,
    disks: Disks,
    server: MachineId,
    players: Vec<MachineId>,
}

impl Scene {
    /// A room in a match of two seconds, whose result takes `result_bytes`.
    fn new(result_bytes: usize) -> Self {
        let mut service = Service::new(1);
        (service.length_s, service.result_bytes) = (2, result_bytes);
        let mut scene =
            Self { server: service.master, service, disks: Disks::default(), players: Vec::new() };
        scene.restart_master(0.0);
        scene.start_server();
        scene.players = scene.service.players(ROOM_SIZE, QUICK, clean());
        scene
    }

    fn restart_master(&mut self, down_s: f64) {
        self.service.restart_master(down_s);
        let (master, archive) = (self.service.master, SlowArchive(self.disks.clone(), VecDeque::new()));
        self.service.world[master].master_mut().set_archive(archive);
        *self.service.world.conditions(master) = Conditions::new(20, 0, 0);
    }

    fn start_server(&mut self) {
        self.server = self.service.start_server(|_, _| {});
        let found = self.disks.lock().unwrap().spooled.values().cloned().collect();
        let spool = SlowSpool { disks: self.disks.clone(), found, writing: VecDeque::new() };
        self.service.world[self.server].server_mut().set_spool(spool);
    }

    fn until_submitted(&mut self) {
        let server = self.server;
        self.service.until(20.0, "the match ends", |world| world[server].server().unsent() > 0);
    }

    fn is_shown(&self) -> bool {
        self.players.iter().any(|id| self.service.world[*id].player().result().is_some())
    }

    fn archived(&self) -> Vec<Vec<u8>> {
        self.disks.lock().unwrap().archived.clone()
    }

    fn until_delivered(&mut self, limit_s: f64) {
        let (server, disks) = (self.server, self.disks.clone());
        self.service.until(limit_s, "the result is stored", |world| {
            let kept = disks.lock().unwrap();
            !kept.archived.is_empty() && kept.spooled.is_empty() && world[server].server().unsent() == 0
        });
    }
}

#[test]
fn no_player_sees_a_result_that_a_kill_of_the_server_and_its_disk_would_lose() {
    let mut shown = Vec::new();
    for delay_ms in (0..90).step_by(6) {
        let mut scene = Scene::new(100);
        scene.until_submitted();
        scene.service.world.run_for(seconds(f64::from(delay_ms) / 1000.0));
        let was_archived = !scene.archived().is_empty();
        scene.service.world.kill(scene.server);
        scene.service.world.run_for(seconds(0.5));
        assert!(was_archived || !scene.is_shown(), "{delay_ms} ms");
        shown.push(scene.is_shown());

        // Where they saw nothing, another server ends the match, under the same name.
        scene.disks.lock().unwrap().spooled.clear();
        scene.start_server();
        scene.service.finish(&scene.players);
        scene.until_delivered(10.0);
        assert!(scene.archived().iter().all(|result| *result == scene.archived()[0]), "{delay_ms} ms");
    }
    assert!(shown.is_sorted() && !shown[0] && shown[shown.len() - 1], "{shown:?}");
}

#[test]
fn a_result_outlives_a_kill_of_the_master_at_any_step_and_then_of_the_server() {
    let mut deliveries = Vec::new();
    for delay_ms in (0..50).step_by(4) {
        let mut scene = Scene::new(100);
        scene.until_submitted();
        scene.service.world.run_for(seconds(f64::from(delay_ms) / 1000.0));
        scene.service.world.kill(scene.service.master);
        let players = scene.players.clone();
        let wait_s =
            scene.service.until(1.0, "the results", |world| world[players[0]].player().result().is_some());
        assert!(wait_s < 0.8);
        scene.service.world.kill(scene.server);

        let fresh = Service::fresh_master(7, scene.service.world.now());
        scene.service.world.restart(
            scene.service.master,
            crate::service::master_identity().public_key(),
            fresh,
        );
        scene.restart_master(0.0);
        scene.start_server();
        scene.until_delivered(10.0);
        deliveries.push(scene.archived().len());
    }
    assert!(
        deliveries.contains(&1) && deliveries.contains(&2),
        "kills fell before and after the write: {deliveries:?}"
    );
}

#[test]
fn a_failing_archive_keeps_no_player_waiting_and_gets_the_result_later() {
    let mut scene = Scene::new(100);
    scene.disks.lock().unwrap().is_archive_down = true;
    scene.until_submitted();
    scene.service.world.run_for(seconds(0.2));
    assert!(scene.is_shown() && scene.disks.lock().unwrap().spooled.len() == 1);
    let ask = |scene: &mut Scene| {
        scene.service.enquire(scene.service.master.address(), |at| Enquiry::query(at, vec![1]))
    };
    assert_eq!(ask(&mut scene), Err(MasterError::NoArchive));

    scene.service.world.run_for(seconds(5.0));
    scene.disks.lock().unwrap().is_archive_down = false;
    scene.until_delivered(3.0);
    assert_eq!(ask(&mut scene), Ok(Answer::Reply(scene.archived().concat())));
    let counts = scene.service.world[scene.service.master].master_mut().counts().clone();
    assert_eq!((counts.servers_come, counts.servers_gone, counts.refusals["no_archive"]), (1, 0, 1));
}

#[test]
fn the_largest_submission_arrives_whole_over_a_bad_link_and_the_server_stays_listed() {
    let mut scene = Scene::new(MAX_SUBMISSION_BYTES);
    *scene.service.world.conditions(scene.service.master) = Conditions::new(60, 10, 2);
    scene.until_submitted();
    scene.until_delivered(40.0);
    assert_eq!(Vec::from_iter(scene.archived().iter().map(Vec::len)), [MAX_SUBMISSION_BYTES]);
    assert_eq!(scene.service.world[scene.service.master].master_mut().counts().servers_gone, 0);
}

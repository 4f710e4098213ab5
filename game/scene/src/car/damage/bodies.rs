//! A dented car's own meshes. They are made on another thread, so that a hit holds up no frame, and kept only while
//! they are drawn.

use std::panic::resume_unwind;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use hairpin_render::{Mesh, MeshData, Renderer};
use hairpin_sim::Damage;

use super::Battered;
use crate::car::model::Model;
use crate::car::shape::Detail;
use crate::car::tier::Tier;

/// A mesh that has not been wanted for this many seconds is dropped.
const KEPT_SECONDS: f64 = 2.0;

/// Which of a car's bodies a mesh is.
#[derive(Clone, Copy)]
pub(in crate::car) enum Version {
    Whole(Detail),
    FromSeat,
}

impl Version {
    fn index(self) -> usize {
        match self {
            Self::Whole(detail) => detail as usize,
            Self::FromSeat => Detail::ALL.len(),
        }
    }
}

#[derive(Default)]
pub(in crate::car) struct DentedBody {
    /// By version.
    meshes: [Option<Kept>; Detail::ALL.len() + 1],
    making: Option<(Version, Damage, JoinHandle<Battered<MeshData>>)>,
}

struct Kept {
    shows: Damage,
    wanted_at: f64,
    meshes: Battered<Mesh>,
}

impl DentedBody {
    pub(in crate::car) fn get(&self, detail: Detail) -> Option<&Battered<Mesh>> {
        self.meshes[Version::Whole(detail).index()].as_ref().map(|kept| &kept.meshes)
    }

    pub(in crate::car) fn seen_from_seat(&self) -> Option<&Mesh> {
        self.meshes[Version::FromSeat.index()].as_ref().map(|kept| &kept.meshes.body)
    }

    pub(super) fn is_being_made(&self) -> bool {
        self.making.is_some()
    }

    /// Keeps its mesh of that version for a while longer. False if that does not show this damage.
    pub(super) fn want(&mut self, version: Version, damage: Damage, seconds: f64) -> bool {
        self.meshes[version.index()].as_mut().is_some_and(|kept| {
            kept.wanted_at = seconds;
            kept.shows == damage
        })
    }

    pub(super) fn begin(&mut self, model: &Arc<Model>, number: u8, version: Version, damage: Damage) {
        let model = model.clone();
        // Without a thread the car stays as it is, and the next frame tries again.
        let maker = thread::Builder::new()
            .name("dents".into())
            .spawn(move || model.battered(number, version, damage));
        self.making = maker.ok().map(|maker| (version, damage, maker));
    }

    /// Takes the mesh that is being made, if it is ready or if this may `wait`.
    pub(super) fn collect(&mut self, renderer: &Renderer, seconds: f64, wait: bool) {
        if let Some((version, shows, maker)) = self.making.take_if(|(.., maker)| wait || maker.is_finished())
        {
            let made = maker.join().unwrap_or_else(|panic| resume_unwind(panic));
            let [glazing, shadow] = [made.glazing, made.shadow].map(|mesh| Some(renderer.upload(&mesh?)));
            let meshes = Battered { body: renderer.upload(&made.body), glazing, shadow };
            self.meshes[version.index()] = Some(Kept { shows, wanted_at: seconds, meshes });
        }
    }

    /// `since` is when the last frame was. So a jump of the clock drops only what that frame did not draw.
    pub(super) fn drop_unwanted(&mut self, since: f64) {
        for kept in &mut self.meshes {
            kept.take_if(|kept| (since - kept.wanted_at).abs() > KEPT_SECONDS);
        }
    }

    pub(super) fn clear(&mut self) {
        self.meshes = Default::default();
    }

    /// The nearest tier that it has a mesh for, if it has any.
    pub(super) fn tier_for(&self, wanted: Tier) -> Tier {
        let others = [Tier::Middling, Tier::Showpiece, Tier::Distant].map(|tier| match (wanted, tier) {
            (Tier::Showpiece, Tier::Middling) => Tier::Close,
            _ => tier,
        });
        [wanted].into_iter().chain(others).find(|tier| self.get(tier.body()).is_some()).unwrap_or(wanted)
    }
}

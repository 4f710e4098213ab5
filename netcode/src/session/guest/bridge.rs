//! Fills the gap between a guest's confirmed ticks and the state that a new link begins with, so that a recording stays
//! whole. It only reports ticks: the match goes on from that state either way.

use std::sync::Arc;

use super::timeline::Stepper;
use crate::core::frame::TickResult;
use crate::wire::messages::TickRun;
use crate::{Confirmed, Game, State};

/// Reports the ticks of `run` that lead from one of the states that the guest `held` to `state`, if any do.
pub(super) fn report<G: Game>(
    stepper: &mut Stepper<'_, G>,
    held: [&State<G>; 2],
    run: &TickRun,
    state: &State<G>,
) {
    for from in held.into_iter().filter(|from| (run.after()..=run.last).contains(&from.tick())) {
        let Some(ticks) = replay(stepper.game, from, run) else { continue };
        if ticks.last().map_or(from, Confirmed::state).hash() == state.hash() {
            stepper.report(|| Confirmed::whole(from));
            return ticks.into_iter().for_each(|tick| stepper.report(|| tick));
        }
    }
}

fn replay<G: Game>(game: &mut G, from: &State<G>, run: &TickRun) -> Option<Vec<Confirmed<G>>> {
    let mut ticks: Vec<Confirmed<G>> = Vec::new();
    for record in &run.records[from.tick().since(run.after()) as usize..] {
        let mut state = ticks.last().map_or(from, Confirmed::state).clone();
        let (events, _) = record.prepare(game, &mut state).ok()?;
        let output = Some(Arc::new(state.step(game, &events)));
        ticks.push(Confirmed { result: Arc::new(TickResult { state, output }), events });
    }
    Some(ticks)
}

//! egui takes all of a frame's events as if they came at once. On a slow frame that loses what is typed
//! just after a click, or the second of two keys, so such a frame is run in several passes.

use egui::{Event, Key, RawInput};

/// After one of these the focus or the screen may be another.
fn is_decisive(event: &Event) -> bool {
    match event {
        Event::PointerButton { pressed, .. } => !pressed,
        Event::Key { key, pressed: true, .. } => matches!(
            key,
            Key::Enter
                | Key::Escape
                | Key::Tab
                | Key::ArrowUp
                | Key::ArrowDown
                | Key::ArrowLeft
                | Key::ArrowRight
        ),
        _ => false,
    }
}

fn is_a_release_or_a_move(event: &Event) -> bool {
    matches!(event, Event::Key { pressed: false, .. } | Event::PointerMoved(_) | Event::MouseMoved(_))
}

/// The input of each pass, in order. There is always at least one.
pub(super) fn split(mut input: RawInput) -> Vec<RawInput> {
    /// More than anyone presses in a frame, unless the window has been stalled.
    const MOST_PASSES: usize = 9;
    let mut rest = std::mem::take(&mut input.events);
    let mut passes = Vec::new();
    while passes.len() + 2 < MOST_PASSES
        && let Some(end) = rest.iter().position(is_decisive)
        && !rest[end + 1..].iter().all(is_a_release_or_a_move)
    {
        passes.push(RawInput { events: rest.drain(..=end).collect(), ..input.clone() });
        // A new screen takes a pass to lay itself out and to place the focus.
        passes.push(input.clone());
    }
    passes.push(RawInput { events: rest, ..input });
    passes
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(key: Key, pressed: bool) -> Event {
        Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: egui::Modifiers::NONE }
    }

    fn passes(events: &[Event]) -> Vec<Vec<Event>> {
        split(RawInput { events: events.to_vec(), ..RawInput::default() })
            .into_iter()
            .map(|pass| pass.events)
            .collect()
    }

    #[test]
    fn what_follows_enter_waits_for_the_next_screen() {
        let [enter, typed] = [key(Key::Enter, true), Event::Text("1".into())];
        assert_eq!(
            passes(&[enter.clone(), typed.clone()]),
            [vec![enter.clone()], vec![], vec![typed.clone()]]
        );
        assert_eq!(passes(&[typed, enter.clone(), key(Key::Enter, false)]).len(), 1);
        assert_eq!(passes(&[]).len(), 1);

        let flood = vec![enter; 1000];
        assert_eq!((passes(&flood).len(), passes(&flood).concat()), (9, flood));
    }
}

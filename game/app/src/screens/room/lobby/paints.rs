//! What a room makes of a driver's wishes for their paint and their number.

use hairpin_room::{Colour, Paintwork, RoomView, Seat};

use crate::settings::Driver;

/// The paints that others have. Once every paint is in use, they have to be shared.
pub(crate) fn paints_taken(view: &RoomView, seat: Seat) -> Vec<Colour> {
    let others = view.people().filter(|person| !(person.is_me && person.seat == seat));
    let taken: Vec<_> = others.map(|other| other.colour).collect();
    if Colour::PALETTE.iter().all(|paint| taken.contains(paint)) { Vec::new() } else { taken }
}

/// The paint of a seat that wants `wanted`. A free one shows at once, before the room has heard of it.
pub(super) fn paint_given(view: &RoomView, seat: Seat, wanted: [u8; 3]) -> Colour {
    let own = view.people().find(|person| person.is_me && person.seat == seat);
    own.filter(|_| paints_taken(view, seat).contains(&Colour(wanted)))
        .map_or(Colour(wanted), |own| own.colour)
}

/// The same for all of a car. With no room it is what the driver wants.
pub(crate) fn paintwork_given(view: Option<&RoomView>, seat: Seat, driver: &Driver) -> Paintwork {
    let wanted = driver.profile().paintwork();
    let Some(view) = view else { return wanted };
    let own = view.people().find(|person| person.is_me && person.seat == seat);
    let has_heard = own.filter(|own| own.livery.wanted_number() == driver.livery.wanted_number());
    let number = has_heard.map_or(wanted.number, |own| own.number);
    Paintwork { colour: paint_given(view, seat, driver.colour), number, ..wanted }
}

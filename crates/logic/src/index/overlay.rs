//! Which places of a digit belong to some complete arrangement of that digit.

use std::cell::Cell as Slot;

use kitewing_grid::{CellSet, Digit, HouseSet, Layout, Position};

/// The last answer for each digit. Most steps leave most digits as they were.
#[derive(Clone, Debug, Default)]
pub(crate) struct OverlayCache([Slot<Entry>; 9]);

#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    places: CellSet,
    unplaceable: CellSet,
}

impl OverlayCache {
    pub fn unplaceable(&self, position: &Position, digit: Digit) -> CellSet {
        let (layout, places) = (position.layout(), position.places(digit));
        let slot = &self.0[digit.index()];
        if slot.get().places != places {
            let houses = layout.houses().filter(|house| places.intersects(house.cells()));
            slot.set(Entry { places, unplaceable: unplaceable(layout, places, houses) });
        }
        slot.get().unplaceable
    }
}

fn unplaceable(layout: Layout, places: CellSet, houses: HouseSet) -> CellSet {
    let (mut doubtful, mut dead) = (places, CellSet::EMPTY);
    while let Some(cell) = doubtful.first() {
        let free = places.without(cell) - dead - layout.peers(cell);
        match arrangement(layout, free, houses - layout.houses_of(cell), doubtful) {
            Some(cells) => doubtful -= cells,
            None => dead.insert(cell),
        }
        doubtful.remove(cell);
    }
    dead
}

/// One place in each house, no two of them peers. Doubtful places come first, to settle many at once.
fn arrangement(
    layout: Layout,
    free: CellSet,
    houses: HouseSet,
    doubtful: CellSet,
) -> Option<CellSet> {
    let Some(house) = houses.first() else { return Some(CellSet::EMPTY) };
    let options = free & house.cells();
    (options & doubtful).iter().chain(options - doubtful).find_map(|cell| {
        let rest = arrangement(
            layout,
            free.without(cell) - layout.peers(cell),
            houses - layout.houses_of(cell),
            doubtful,
        )?;
        Some(rest.with(cell))
    })
}

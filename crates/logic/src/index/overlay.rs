//! Which places of a digit belong to some complete arrangement of that digit.

use std::cell::Cell as Slot;

use kitewing_grid::{CellSet, Digit, HouseSet, Position, Rules};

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
        let (rules, places) = (position.rules(), position.places(digit));
        let slot = &self.0[digit.index()];
        if slot.get().places != places {
            let houses = rules.houses().filter(|house| places.intersects(rules.cells(house)));
            slot.set(Entry { places, unplaceable: unplaceable(rules, places, houses) });
        }
        slot.get().unplaceable
    }
}

fn unplaceable(rules: &Rules, places: CellSet, houses: HouseSet) -> CellSet {
    let (mut doubtful, mut dead) = (places, CellSet::EMPTY);
    while let Some(cell) = doubtful.first() {
        let free = places.without(cell) - dead - rules.peers(cell);
        match arrangement(rules, free, houses - rules.houses_of(cell), doubtful) {
            Some(cells) => doubtful -= cells,
            None => dead.insert(cell),
        }
        doubtful.remove(cell);
    }
    dead
}

/// One place in each house, no two of them peers. Doubtful places come first, to settle many at once.
fn arrangement(
    rules: &Rules,
    free: CellSet,
    houses: HouseSet,
    doubtful: CellSet,
) -> Option<CellSet> {
    // With further rules an arrangement often fails late, unless the tightest house goes first.
    let tightest = || houses.iter().min_by_key(|&house| (free & rules.cells(house)).len());
    let house = if rules.is_classic() { houses.first() } else { tightest() };
    let Some(house) = house else { return Some(CellSet::EMPTY) };
    let options = free & rules.cells(house);
    (options & doubtful).iter().chain(options - doubtful).find_map(|cell| {
        let rest = arrangement(
            rules,
            free.without(cell) - rules.peers(cell),
            houses - rules.houses_of(cell),
            doubtful,
        )?;
        Some(rest.with(cell))
    })
}

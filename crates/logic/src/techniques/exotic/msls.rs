//! Multi-sector locked sets: the open cells where some rows cross some columns.
//!
//! The rows supply two to four *home* digits, and the columns supply the rest. Given the home digits
//! and the rows, each column pays for itself or not, so only those two need searching. The rows and
//! columns that are left over form a second set, with the digits exchanged, and the same victims.

use super::locked_set::{LockedSet, fewest_houses};
use crate::techniques::prelude::*;
use crate::words::{houses, joined};

pub(crate) const MSLS: Technique =
    Technique::new("msls", "Multi-Sector Locked Set", Family::Exotic, Level::Extreme, find)
        .summary("Where three to six rows cross as many columns, the houses have just enough digits to fill the cells.")
        .aliases(&["multi-fish"]);

const SIDE: std::ops::RangeInclusive<usize> = 3..=6;
const MOST_HOME_DIGITS: usize = 4;
/// How far the rows and columns may oversupply a set. Boxes, and candidates already gone, can make
/// up for that.
const LEEWAY: u8 = 1;

/// A number for each of the 512 sets of rows. The compiler works on many at once.
type ByRows = [u8; 512];

/// For each set of rows, how many of them pass a test.
fn tally(passes: impl Fn(House) -> bool) -> ByRows {
    let mut counts = [0; 512];
    for row in HouseSet::ROWS {
        let (without, with) = counts.split_at_mut(1 << row.index());
        let more = u8::from(passes(row));
        with.iter_mut().zip(without).for_each(|(with, without)| *with = *without + more);
    }
    counts
}

struct Search<'a, 'b> {
    cx: &'a Context<'a>,
    sink: &'a mut Sink<'b>,
    /// By column, its open cells in the rows, and the digits that it lacks.
    columns: [(ByRows, DigitSet); 9],
    /// By digit, the rows that lack it.
    lacking: [ByRows; 9],
}

fn find(cx: &Context<'_>, sink: &mut Sink<'_>) -> Flow {
    let position = cx.position;
    let columns = std::array::from_fn(|index| {
        let open = position.open() & House::column(index).cells();
        (tally(|row| open.intersects(row.cells())), position.candidates_in(open))
    });
    let lacking = std::array::from_fn(|index| {
        tally(|row| !position.places_in(Digit::from_index(index), row).is_empty())
    });
    // Sets of rows that are out of the question start with more links than they could have cells.
    let full = tally(|row| (position.open() & row.cells()).len() < 2);
    let sizes = tally(|_| true);
    let handicap = std::array::from_fn(|rows| {
        if full[rows] == 0 && SIDE.contains(&sizes[rows].into()) { 0 } else { 100 }
    });
    Search { cx, sink, columns, lacking }.add_digit(DigitSet::EMPTY, position.marks().digits(), &handicap)
}

impl Search<'_, '_> {
    fn add_digit(&mut self, home: DigitSet, others: DigitSet, row_links: &ByRows) -> Flow {
        for digit in others {
            self.cx.spend(8)?;
            let (home, mut row_links) = (home.with(digit), *row_links);
            row_links.iter_mut().zip(&self.lacking[digit.index()]).for_each(|(links, more)| *links += more);
            if home.len() > 1 {
                self.try_rows(home, &row_links)?;
            }
            if home.len() < MOST_HOME_DIGITS {
                self.add_digit(home, others.after(digit), &row_links)?;
            }
        }
        Continue(())
    }

    fn try_rows(&mut self, home: DigitSet, row_links: &ByRows) -> Flow {
        let mut spare = *row_links;
        for (cells, digits) in &self.columns {
            let links = (*digits - home).len() as u8;
            for (spare, cells) in spare.iter_mut().zip(cells) {
                *spare = spare.saturating_sub(cells.saturating_sub(links));
            }
        }
        if spare.iter().fold(u8::MAX, |least, &spare| least.min(spare)) > LEEWAY {
            return Continue(());
        }
        for rows in (0..512).filter(|&rows| spare[rows] <= LEEWAY) {
            self.cx.spend(20)?;
            // A column with as many cells as links may be in the set or out of it.
            let [needed, allowed] = [1, 0].map(|gain| {
                HouseSet::COLUMNS.filter(|column| {
                    let (cells, digits) = &self.columns[column.number() - 1];
                    usize::from(cells[rows]) >= (*digits - home).len() + gain
                })
            });
            let rows = HouseSet::from_bits(rows as u64);
            for columns in std::iter::once(needed).chain((allowed != needed).then_some(allowed)) {
                self.try_set(rows | columns, home);
                self.try_set(HouseSet::LINES - rows - columns, !home);
            }
        }
        Continue(())
    }

    fn try_set(&mut self, lines: HouseSet, in_rows: DigitSet) {
        let position = self.cx.position;
        let (rows, columns) = (lines & HouseSet::ROWS, lines & HouseSet::COLUMNS);
        let cells = rows.cells() & columns.cells() & position.open();
        if !SIDE.contains(&columns.len()) || lines.iter().any(|line| (cells & line.cells()).len() < 2) {
            return;
        }
        let links = std::array::from_fn(|index| {
            let digit = Digit::from_index(index);
            let places = position.places(digit) & cells;
            let side = if in_rows.contains(digit) { rows } else { columns };
            let side = side.filter(|line| places.intersects(line.cells()));
            fewest_houses(position, places, side.len().saturating_sub(1), side).unwrap_or(side)
        });
        let set = LockedSet { cells, links };
        if set.is_locked() {
            self.sink.offer(cells.len() as u32, set.conclusions(), || Msls { rows, columns, set });
        }
    }
}

#[derive(Debug)]
struct Msls {
    rows: HouseSet,
    columns: HouseSet,
    set: LockedSet,
}

impl Pattern for Msls {
    fn argument(&self, _: &Position) -> Argument {
        self.set.argument()
    }

    fn describe(&self, position: &Position, conclusions: &Conclusions) -> Description {
        let Self { rows, columns, set } = self;
        let links = set.houses().iter().map(|house| format!("({}){house}", set.digits_in(house)));
        Description {
            notation: format!("{} / {}", set.cells, joined(links, " ")),
            look: format!("Count the digits that could fill the open cells of {}.", houses(*rows)),
            pattern: format!(
                "There are {} open cells where {} cross {}. A house can give them each digit only once.",
                set.cells.len(),
                houses(*rows),
                houses(*columns)
            ),
            details: set.houses().iter().map(|house| set.supply(house)).collect(),
            reason: set.reason(conclusions),
            view: set.view(position),
        }
    }
}

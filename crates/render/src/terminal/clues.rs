//! What a terminal shows of a variant's clues: signs in and between the cells, and a list.

use kitewing_grid::{Cell, CellSet, Clue, Drawing, HouseKind, HouseSet, Ink, Rules, Shape};
use kitewing_logic::words::joined;

/// Whether a line must part every two cells, as regions, cages or dots lie between them.
pub(super) fn needs_lattice(rules: &Rules) -> bool {
    let is_on_edges = |it: &Clue| {
        matches!(it.rule.drawing, Drawing::Cage | Drawing::Dot { .. } | Drawing::Numeral)
    };
    rules.is_jigsaw() || rules.clues().iter().any(is_on_edges)
}

fn cages(rules: &Rules) -> impl Iterator<Item = &Clue> {
    rules.clues().iter().filter(|clue| clue.rule.drawing == Drawing::Cage)
}

/// What parts two neighbours, either of which may lie off the grid.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Edge {
    Open,
    Cage,
    Wall,
}

impl Edge {
    pub fn between(rules: &Rules, cells: [Option<Cell>; 2]) -> Self {
        let [Some(a), Some(b)] = cells else {
            return if cells == [None; 2] { Self::Open } else { Self::Wall };
        };
        match cages(rules).any(|cage| cage.area().contains(a) != cage.area().contains(b)) {
            _ if (rules.houses_of(a) ^ rules.houses_of(b)).intersects(HouseSet::BLOCKS) => {
                Self::Wall
            }
            true => Self::Cage,
            false => Self::Open,
        }
    }

    /// A cage that runs through a wall leaves a gap in it.
    pub fn sign(rules: &Rules, cells: [Option<Cell>; 2], is_upright: bool) -> char {
        let is_shared =
            |cage: &Clue| cells.iter().all(|it| it.is_some_and(|it| cage.area().contains(it)));
        let signs = match Self::between(rules, cells) {
            Self::Wall if cages(rules).any(is_shared) => ['╍', '╏'],
            Self::Wall => ['━', '┃'],
            Self::Cage => ['─', '│'],
            Self::Open => [' ', ' '],
        };
        signs[usize::from(is_upright)]
    }
}

/// The dot or the numeral between two cells.
pub(super) fn mark(rules: &Rules, cells: [Option<Cell>; 2]) -> Option<char> {
    let pair: CellSet = cells.into_iter().flatten().collect();
    rules.clues().iter().filter(|clue| clue.area() == pair).find_map(|clue| {
        match clue.rule.drawing {
            Drawing::Dot { is_filled } => Some(if is_filled { '●' } else { '○' }),
            Drawing::Numeral => clue.numeral().chars().next(),
            _ => None,
        }
    })
}

/// The sum of a cage that starts in this cell.
pub(super) fn sum(rules: &Rules, cell: Cell) -> Option<u16> {
    cages(rules).filter(|cage| cage.area().first() == Some(cell)).find_map(|cage| cage.value)
}

/// The character before a cell, which shows the clue or the extra house that it lies in.
pub(super) fn gutter(rules: &Rules, cell: Cell) -> char {
    let diagonals = rules.houses_of(cell) & HouseKind::Diagonal.houses();
    let on_diagonal = diagonals
        .first()
        .map(|it| if diagonals.len() == 2 { '╳' } else { ['╲', '╱'][it.number() - 1] });
    let book = rules.rulebook();
    let mut clues = book.clues.iter().rev().filter(|clue| clue.area().contains(cell));
    match (clues.find_map(|clue| sign(clue, cell)), on_diagonal) {
        (None | Some('░'), Some(diagonal)) => diagonal,
        (sign, _) => sign.unwrap_or(' '),
    }
}

/// A cell of a line points at the next.
fn sign(clue: &Clue, cell: Cell) -> Option<char> {
    let place = clue.cells.iter().position(|&it| it == cell);
    let next = place.and_then(|place| clue.cells.get(place + 1));
    let is_end = place == Some(0) || next.is_none();
    Some(match clue.rule.drawing {
        Drawing::Shade(ink) => {
            if ink == Ink::Gray {
                '░'
            } else {
                '▒'
            }
        }
        Drawing::Plate { is_round } => {
            if is_round {
                '◍'
            } else {
                '▨'
            }
        }
        Drawing::Chevrons { outward } => {
            if outward {
                '▲'
            } else {
                '▼'
            }
        }
        Drawing::Bulb(_) if place == Some(0) => '◉',
        Drawing::Arrow if clue.others.contains(&cell) => '◯',
        Drawing::Circles(_) if is_end => '◯',
        Drawing::Diamonds(_) if is_end => '◇',
        _ if !matches!(clue.rule.shape, Shape::Line | Shape::Arrow) => return None,
        _ => next.map_or('•', |next| {
            let [down, across] = [Cell::row_index, Cell::column_index]
                .map(|at| (at(*next).cmp(&at(cell)) as i8 + 1) as usize);
            [['↖', '↑', '↗'], ['←', '•', '→'], ['↙', '↓', '↘']][down][across]
        }),
    })
}

/// The clues that the grid does not show in full.
pub(super) fn listed(rules: &Rules) -> Vec<String> {
    let entry = |clue: &Clue| {
        let (name, number) =
            (clue.rule.name, clue.value.map_or(String::new(), |it| format!(" {it}")));
        let overlaps = || cages(rules).filter(|it| it.area().intersects(clue.area())).count() > 1;
        match (clue.rule.shape, clue.rule.drawing) {
            (_, Drawing::Diagonal { .. } | Drawing::Numeral) => None,
            (_, Drawing::Dot { .. }) if clue.value.is_none() => None,
            (_, Drawing::Cage) if !overlaps() => None,
            (Shape::Grid, _) => Some(format!("rule: {}", clue.rule.id.replace("all-", "all "))),
            (Shape::Outside | Shape::Diagonal | Shape::Pair, _) => {
                Some(clue.name().replacen("the ", "", 1))
            }
            (Shape::Line | Shape::Arrow, _) => {
                Some(format!("{name}{number}: {}", joined(&clue.cells, "-")))
            }
            _ if !clue.digits.is_empty() => {
                Some(format!("{name} {}: {}", joined(&clue.digits, ""), clue.area()))
            }
            _ => Some(format!("{name}{number}: {}", clue.area())),
        }
    };
    rules.clues().iter().filter_map(entry).collect()
}

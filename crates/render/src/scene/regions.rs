//! Marked houses and cells, and the labels on them.

use kitewing_grid::{Candidate, Cell, CellSet, Digit, Position, Rules};
use kitewing_logic::view::{Marking, Role};

use super::geometry::{CELL, Path, Point, centre, corner, outline, point, rectangle, spot};
use super::{Item, Scene, part};
use crate::marks::{Marks, is_set};
use crate::palette;

/// How far a cell's outline lies inside it.
const INSET: f32 = 2.0;

/// A label, and the place found for it.
pub(super) struct Tag<'a> {
    pub at: Point,
    text: &'a str,
    cell: Cell,
    role: Option<Marking>,
}

impl Scene {
    pub(super) fn houses(&mut self, rules: &Rules, marks: &Marks) {
        for &(role, houses) in &marks.houses {
            // Covers lie further in, so that both edges show where they run beside a base.
            let inset = if role == Role::Cover { 5.0 } else { 2.5 };
            for house in houses {
                self.house(role, outline(rules.cells(house), inset, 7.0)).subject.house =
                    Some(house);
            }
        }
    }

    pub(super) fn house(&mut self, role: Marking, path: Path) -> &mut Item {
        self.path(if role == Role::Cover { &part::COVER } else { &part::HOUSE }, path).role(role)
    }

    /// A cell of several sets is tinted in stripes, one for each. Conclusions tint cells that have no role.
    pub(super) fn cells(&mut self, marks: &Marks) {
        let mut tinted: CellSet = marks.cells.iter().map(|(_, cells)| *cells).collect();
        for conclusion in [Role::Placement, Role::Elimination] {
            let cells = marks.with_role(conclusion).cells() - tinted;
            tinted |= cells;
            for cell in cells {
                self.path(&part::TARGET, outline(cell.into(), 0.0, 0.0))
                    .role(conclusion)
                    .cells(cell);
            }
        }
        for &(role, cells) in &marks.cells {
            for cell in cells {
                let roles: Vec<Marking> = marks.roles_of_cell(cell).collect();
                let width = CELL / roles.len() as f32;
                let before = roles.iter().take_while(|&&other| other != role).count();
                let left = corner(cell) + point(width * before as f32, 0.0);
                self.path(&part::CELL, rectangle(left, point(width, CELL), 0.0))
                    .role(role)
                    .cells(cell);
            }
        }
    }

    /// A set has one outline, inside those of the sets that it overlaps. Other cells each have their own.
    pub(super) fn outlines(&mut self, marks: &Marks) {
        let mut levels: Vec<CellSet> = Vec::new();
        for &(role, cells) in &marks.cells {
            let free = levels.iter().position(|taken| !taken.intersects(cells));
            let level = free.unwrap_or(levels.len());
            levels.resize(levels.len().max(level + 1), CellSet::EMPTY);
            levels[level] |= cells;
            let inset = INSET + 2.5 * level.min(4) as f32;
            let path = match is_set(role) {
                true => outline(cells, inset, 4.0),
                false => cells.iter().flat_map(|cell| outline(cell.into(), inset, 4.0)).collect(),
            };
            self.path(&part::OUTLINE, path).role(role).cells(cells);
        }
    }

    /// The ground of a label, which is grey if its cell has no role.
    pub(super) fn tag(&mut self, at: Point, text: &str, role: Option<Marking>) -> &mut Item {
        let half = point([10.0, 11.5, 15.0][text.chars().count().clamp(1, 3) - 1], 10.0);
        let item = self.path(&part::TAG, rectangle(at - half, half * 2.0, 3.0));
        (item.tone, item.role, item.painted_as) = (Some(palette::GREY), role, role);
        item
    }

    pub(super) fn labels(&mut self, tags: &[Tag<'_>]) {
        for tag in tags {
            self.tag(tag.at, tag.text, tag.role).cells(tag.cell);
        }
        for tag in tags {
            self.text(&part::LABEL, tag.at, tag.text).cells(tag.cell);
        }
    }
}

/// Puts each label where its cell has no candidate, in a corner if it can.
pub(super) fn tags<'a>(position: &Position, marks: &'a Marks) -> Vec<Tag<'a>> {
    let mut tags = Vec::new();
    for (&cell, labels) in &marks.labels {
        let is_free = |&slot: &Candidate| !position.has(slot) && marks.role_of(slot).is_none();
        let slots =
            [0, 2, 6, 8, 1, 3, 5, 7, 4].map(|at| Candidate::new(cell, Digit::from_index(at)));
        let inside = slots.into_iter().filter(is_free).map(|slot| {
            // Flush with the cell's edge, so that it is not taken for a candidate.
            spot(slot) + (spot(slot) - centre(cell)) * 0.09
        });
        let on_the_edge = (0..).map(|index| corner(cell) + point(index as f32 * 24.0, 0.0));
        for (text, at) in labels.iter().zip(inside.chain(on_the_edge)) {
            let named = marks.labelled(text);
            let own = marks.cells.iter().find(|(_, cells)| *cells == named).map(|(role, _)| *role);
            tags.push(Tag { at, text, cell, role: own.or(marks.roles_of_cell(cell).last()) });
        }
    }
    tags
}

//! The position itself: rules, extra houses, digits and candidates.

use kitewing_grid::{Candidate, HouseKind, Layout, Position};

use super::geometry::{CELL, GRID, centre, outline, point, polyline, spot};
use super::{Scene, part};
use crate::marks::Marks;

impl Scene {
    /// The five houses that the windows imply are drawn only when a step uses one.
    pub(super) fn extra_houses(&mut self, layout: Layout) {
        let in_play = |kind: HouseKind| layout.extra_houses() & kind.houses();
        for window in in_play(HouseKind::Window).iter().take(4) {
            self.path(&part::WINDOW, outline(window.cells(), 0.0, 0.0)).subject.house =
                Some(window);
        }
        for (diagonal, x) in in_play(HouseKind::Diagonal).iter().zip([0.0, GRID]) {
            let line = polyline(&[point(x, 0.0), point(GRID - x, GRID)]);
            self.path(&part::DIAGONAL, line).subject.house = Some(diagonal);
        }
    }

    pub(super) fn rules(&mut self) {
        for (part, is_box) in [(&part::GRID, false), (&part::BOX, true)] {
            let offsets = (0..=9).filter(|line| (line % 3 == 0) == is_box);
            let lines = offsets.map(|line| line as f32 * CELL).flat_map(|at| {
                [[point(at, 0.0), point(at, GRID)], [point(0.0, at), point(GRID, at)]]
            });
            self.path(part, lines.flat_map(|ends| polyline(&ends)).collect());
        }
    }

    pub(super) fn coordinates(&mut self) {
        let middles = (1..=9).map(|number| (number, (number as f32 - 0.5) * CELL));
        for (number, x) in middles.clone() {
            self.text(&part::COORDINATE, point(x, -13.0), format!("c{number}"));
        }
        for (number, y) in middles {
            self.text(&part::COORDINATE, point(-14.0, y), format!("r{number}"));
        }
    }

    pub(super) fn digits(&mut self, position: &Position) {
        for (part, given) in [(&part::GIVEN, true), (&part::PLACED, false)] {
            for value in position.values().clues() {
                if position.givens().contains(value.cell) == given {
                    self.text(part, centre(value.cell), value.digit).candidate(value);
                }
            }
        }
    }

    /// The candidates without a mark. Under a step they recede, except for the digit it is about.
    pub(super) fn candidates(&mut self, position: &Position, marks: &Marks) {
        let plain = position.marks().iter().filter(|&it| marks.role_of(it).is_none());
        let mut plain: Vec<Candidate> = plain.collect();
        let only_digit = marks.only_digit();
        let in_focus = |candidate: Candidate| Some(candidate.digit) == only_digit;
        let in_pattern =
            |candidate: Candidate| marks.roles_of_cell(candidate.cell).next().is_some();
        // Line by line, so that compact SVG can write each line as one element.
        plain.sort_by_key(|&it| {
            (in_focus(it), in_pattern(it), spot(it).y as u32, spot(it).x as u32)
        });
        for candidate in plain {
            let part = if in_focus(candidate) {
                &part::FOCUS
            } else if marks.is_empty() || in_pattern(candidate) {
                &part::CANDIDATE
            } else {
                &part::BYSTANDER
            };
            self.text(part, spot(candidate), candidate.digit).candidate(candidate);
        }
    }
}

//! The marks round candidates. Roles differ in shape or fill, and not in color alone.

use kitewing_grid::Position;
use kitewing_logic::view::{Marking, Role};

use super::geometry::{MARK, Point, centre, point, polygon, polyline, spot, square};
use super::part::{self, Part};
use super::{Item, Scene, Shape};
use crate::marks::Marks;

/// The radius of a mark round a digit that fills its cell.
const LARGE: f32 = 26.0;

#[derive(Clone, Copy)]
enum Figure {
    Circle,
    Square,
    Diamond,
    Hexagon,
}

fn symbol(role: Marking) -> (Figure, &'static Part) {
    use Figure::{Circle, Diamond, Hexagon, Square};
    match role.role {
        Role::Pincer | Role::Target | Role::Base | Role::On => (Circle, &part::SOLID),
        Role::Off => (Circle, &part::HOLLOW),
        Role::Pivot | Role::Cover => (Square, &part::RING),
        Role::Fin | Role::Guardian => (Diamond, &part::SOLID),
        Role::Placement => (Square, &part::SOLID),
        Role::Set => {
            let index = role.index();
            let part = if (index / 4).is_multiple_of(2) { &part::RING } else { &part::HOLLOW };
            ([Circle, Square, Hexagon, Diamond][index % 4], part)
        }
        _ => (Circle, &part::RING),
    }
}

impl Figure {
    fn at(self, centre: Point, radius: f32) -> Shape {
        let through = |corners: &[(f32, f32)]| {
            let corners = corners.iter().map(|&(x, y)| centre + point(x, y) * radius);
            Shape::Path(polygon(&corners.collect::<Vec<_>>(), 0.0))
        };
        match self {
            Self::Circle => Shape::Circle(centre, radius),
            Self::Square => Shape::Path(square(centre, radius - 0.5, 3.0)),
            Self::Diamond => through(&[(0.0, -1.25), (1.2, 0.0), (0.0, 1.25), (-1.2, 0.0)]),
            Self::Hexagon => through(&[
                (0.0, -1.15),
                (1.0, -0.6),
                (1.0, 0.6),
                (0.0, 1.15),
                (-1.0, 0.6),
                (-1.0, -0.6),
            ]),
        }
    }
}

impl Scene {
    /// The marks on candidates, with their digits. Like follows like, so that SVG states each style once.
    /// With no candidates beside it, a placed digit is drawn at full size.
    pub(super) fn symbols(&mut self, position: &Position, marks: &Marks, is_bare: bool) {
        for role in marks.candidate_roles() {
            let holders = marks.with_role(role).iter_by_cell();
            let holders = holders.filter(|&it| !position.values().contains(it));
            let (figure, part) = symbol(role);
            if is_bare && role == Role::Placement {
                for at in holders {
                    self.add(part, figure.at(centre(at.cell), LARGE)).role(role).candidate(at);
                    self.text(&part::ANSWER, centre(at.cell), at.digit).role(role).candidate(at);
                }
                continue;
            }
            for at in holders.clone() {
                self.add(part, figure.at(spot(at), MARK)).role(role).candidate(at);
            }
            for at in holders.clone().filter(|_| role == Role::Elimination) {
                self.strike(spot(at), MARK).candidate(at);
            }
            let digit = if *part == part::SOLID { &part::REVERSED } else { &part::MARKED };
            for at in holders {
                self.text(digit, spot(at), at.digit).role(role).candidate(at);
            }
        }
    }

    /// The marks on digits that already fill their cells, such as a player's mistakes.
    pub(super) fn large_symbols(&mut self, position: &Position, marks: &Marks) {
        for (value, role) in marks.candidates().filter(|&(it, _)| position.values().contains(it)) {
            let at = centre(value.cell);
            self.add(&part::RING, symbol(role).0.at(at, LARGE)).role(role).candidate(value);
            if role == Role::Elimination {
                self.strike(at, LARGE).candidate(value);
            }
        }
    }

    pub(super) fn symbol(&mut self, at: Point, role: Marking) {
        let (figure, part) = symbol(role);
        self.add(part, figure.at(at, MARK)).role(role);
        if role == Role::Elimination {
            self.strike(at, MARK);
        }
    }

    fn strike(&mut self, at: Point, radius: f32) -> &mut Item {
        let reach = point(radius, -radius);
        self.path(&part::STRIKE, polyline(&[at - reach, at + reach])).role(Role::Elimination)
    }
}

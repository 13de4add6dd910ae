//! The marks round candidates. Roles differ in shape or fill, and not in colour alone.

use kitewing_logic::view::Role;

use super::geometry::{MARK, Point, point, polygon, polyline, spot, square};
use super::part::{self, Part};
use super::{Scene, Shape};
use crate::marks::Marks;

#[derive(Clone, Copy)]
enum Figure {
    Circle,
    Square,
    Diamond,
    Hexagon,
}

fn symbol(role: Role) -> (Figure, &'static Part) {
    use Figure::{Circle, Diamond, Hexagon, Square};
    match role {
        Role::Pattern | Role::Elimination => (Circle, &part::RING),
        Role::Pincer | Role::Base | Role::On => (Circle, &part::SOLID),
        Role::Off => (Circle, &part::HOLLOW),
        Role::Pivot | Role::Cover => (Square, &part::RING),
        Role::Fin => (Diamond, &part::SOLID),
        Role::Placement => (Square, &part::SOLID),
        Role::Set(number) => {
            let index = usize::from(number.saturating_sub(1));
            let part = if index / 4 % 2 == 0 { &part::RING } else { &part::HOLLOW };
            ([Circle, Square, Hexagon, Diamond][index % 4], part)
        }
    }
}

impl Figure {
    fn at(self, centre: Point) -> Shape {
        let through = |corners: &[(f32, f32)]| {
            let corners = corners.iter().map(|&(x, y)| centre + point(x, y) * MARK);
            Shape::Path(polygon(&corners.collect::<Vec<_>>(), 0.0))
        };
        match self {
            Self::Circle => Shape::Circle(centre, MARK),
            Self::Square => Shape::Path(square(centre, MARK - 0.5, 3.0)),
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
    pub(super) fn symbols(&mut self, marks: &Marks) {
        for role in marks.candidate_roles() {
            let first = self.items.len();
            for candidate in marks.with_role(role).iter_by_cell() {
                let start = self.items.len();
                self.symbol(spot(candidate), role);
                let is_solid = *symbol(role).1 == part::SOLID;
                let part = if is_solid { &part::REVERSED } else { &part::MARKED };
                self.text(part, spot(candidate), candidate.digit).role(role);
                for item in &mut self.items[start..] {
                    item.candidate(candidate);
                }
            }
            // Like with like, digits on top, so that SVG can state each style once.
            self.items[first..]
                .sort_by_key(|item| (item.part.size > 0.0, item.part.fill.is_none()));
        }
    }

    pub(super) fn symbol(&mut self, at: Point, role: Role) {
        let (figure, part) = symbol(role);
        self.add(part, figure.at(at)).role(role);
        if role == Role::Elimination {
            let reach = point(MARK, -MARK);
            self.path(&part::STRIKE, polyline(&[at - reach, at + reach])).role(role);
        }
    }
}

//! The clues of a variant, as setters draw them.

use kitewing_grid::{Cell, CellSet, Clue, Drawing, Ink, Position, Rules};

use super::geometry::{
    CELL, Point, centre, corner, outline, point, polygon, polyline, rectangle, square,
};
use super::{Item, Scene, Shape, part};
use crate::palette::{self, Tone};

/// How far the middle of an outside clue is from the grid, and the room that such clues take.
const OUTSIDE: f32 = 27.0;
const MARGIN: f32 = 50.0;
const CIRCLE: f32 = 30.0;

fn tone(ink: Ink) -> Tone {
    use palette::{AMBER, BLUE, CYAN, GREEN, GREY, OLIVE, PINK, PURPLE, RED};
    [GREY, RED, AMBER, OLIVE, GREEN, CYAN, BLUE, PURPLE, PINK][ink as usize]
}

/// The name of a clue's color, unless that is gray.
pub(crate) fn color_of(clue: &Clue) -> Option<&'static str> {
    const NAMES: [&str; 9] =
        ["gray", "red", "orange", "yellow", "green", "teal", "blue", "violet", "pink"];
    use Drawing::{Bulb, Circles, Diamonds, Line, Shade};
    let (Bulb(ink) | Circles(ink) | Diamonds(ink) | Line(ink) | Shade(ink)) = clue.rule.drawing
    else {
        return None;
    };
    (ink != Ink::Gray).then_some(NAMES[ink as usize])
}

fn middle(cells: &[Cell]) -> Point {
    cells.iter().fold(Point::default(), |sum, &cell| sum + centre(cell))
        * (1.0 / cells.len() as f32)
}

/// Where an outside clue stands, and which way it looks.
fn stand(clue: &Clue, size: usize) -> Option<(Point, Point)> {
    let (from, [down, across]) = clue.origin(size)?;
    let [y, x] =
        from.map(|at| ((at as f32 + 0.5) * CELL).clamp(-OUTSIDE, size as f32 * CELL + OUTSIDE));
    Some((point(x, y), point(across as f32, down as f32)))
}

/// The room that outside clues take before the grid, and after it.
pub(super) fn margins(rules: &Rules) -> [Point; 2] {
    let is_outside = |clue: &&Clue| {
        matches!(clue.rule.shape, kitewing_grid::Shape::Outside | kitewing_grid::Shape::Diagonal)
    };
    let places: Vec<Point> = rules
        .clues()
        .iter()
        .filter(is_outside)
        .filter_map(|it| Some(stand(it, rules.size())?.0))
        .collect();
    let room = |test: &dyn Fn(&Point) -> bool| if places.iter().any(test) { MARGIN } else { 0.0 };
    let side = rules.size() as f32 * CELL;
    [
        point(room(&|it| it.x < 0.0), room(&|it| it.y < 0.0)),
        point(room(&|it| it.x > side), room(&|it| it.y > side)),
    ]
}

impl Item {
    fn inked(&mut self, ink: Ink) {
        self.tone = Some(tone(ink));
    }
}

/// The cages, each with its depth: those that overlap lie one inside the other.
fn cages(rules: &Rules) -> impl Iterator<Item = (&Clue, usize)> {
    let mut caged = [CellSet::EMPTY; 3];
    rules.clues().iter().filter(|it| matches!(it.rule.drawing, Drawing::Cage)).map(move |clue| {
        let level = caged.iter().position(|it| !it.intersects(clue.area())).unwrap_or(2);
        caged[level] |= clue.area();
        (clue, level)
    })
}

impl Scene {
    /// What lies under a step's tints.
    pub(super) fn shading(&mut self, rules: &Rules) {
        for clue in &rules.rulebook().clues {
            match clue.rule.drawing {
                Drawing::Shade(Ink::Gray) | Drawing::Chevrons { .. } => {
                    let house =
                        rules.extra_houses().iter().find(|&it| rules.cells(it) == clue.area());
                    self.path(&part::WINDOW, outline(clue.area(), 0.0, 0.0)).subject.house = house;
                }
                Drawing::Shade(ink) => {
                    for cells in [&clue.cells, &clue.others]
                        .map(|it| it.iter().copied().collect::<CellSet>())
                    {
                        self.path(&part::SHADE, outline(cells, 3.0, 5.0)).inked(ink);
                    }
                }
                _ => {}
            }
        }
    }

    /// What lies under the grid's lines.
    pub(super) fn clue_lines(&mut self, rules: &Rules) {
        for clue in rules.clues().iter().filter(|clue| !clue.cells.is_empty()) {
            let points: Vec<Point> = clue.cells.iter().map(|&cell| centre(cell)).collect();
            let (first, last) = (points[0], points[points.len() - 1]);
            match clue.rule.drawing {
                Drawing::Plate { is_round: true } => {
                    self.add(&part::PLATE, Shape::Circle(first, 28.0)).inked(Ink::Gray);
                }
                Drawing::Plate { .. } => {
                    self.path(&part::PLATE, square(first, 27.0, 0.0)).inked(Ink::Gray);
                }
                Drawing::Line(ink) => self.path(&part::STRIPE, polyline(&points)).inked(ink),
                Drawing::Bulb(ink) => {
                    self.path(&part::TUBE, polyline(&points)).inked(ink);
                    self.add(&part::BULB, Shape::Circle(first, CIRCLE)).inked(ink);
                }
                Drawing::Circles(ink) | Drawing::Diamonds(ink) => {
                    self.path(&part::WIRE, polyline(&points)).inked(ink);
                    for end in [first, last] {
                        let tips = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)]
                            .map(|(x, y)| end + point(x, y) * 35.0);
                        let is_round = matches!(clue.rule.drawing, Drawing::Circles(_));
                        self.add(
                            &part::END,
                            if is_round {
                                Shape::Circle(end, CIRCLE)
                            } else {
                                Shape::Path(polygon(&tips, 0.0))
                            },
                        )
                        .inked(ink);
                    }
                }
                Drawing::Arrow => self.arrow(clue, points),
                Drawing::Chevrons { outward } => self.chevrons(rules, clue, outward),
                _ => {}
            }
        }
    }

    fn arrow(&mut self, clue: &Clue, mut points: Vec<Point>) {
        let (before, last) = (points[points.len() - 2], points.len() - 1);
        points[last] = points[last].towards(before, -14.0);
        let mut path = polyline(&points);
        path.extend(head(points[last], points[last] - before, 13.0));
        self.path(&part::WIRE, path).inked(Ink::Gray);
        let pill = outline(clue.others.iter().copied().collect(), CELL / 2.0 - CIRCLE, CIRCLE);
        self.path(&part::END, pill).inked(Ink::Gray);
    }

    fn chevrons(&mut self, rules: &Rules, clue: &Clue, outward: bool) {
        let own = clue.cells[0];
        let alike: CellSet =
            rules.clues().iter().filter(|it| it.rule == clue.rule).map(Clue::area).collect();
        let chevron = |other: Cell| {
            let way = (centre(other) - centre(own)).unit();
            head(
                centre(own) + way * if outward { 35.0 } else { 29.5 },
                way * if outward { 1.0 } else { -1.0 },
                6.5,
            )
        };
        self.path(
            &part::POINTER,
            (own.neighbours(rules.size()) - alike).iter().flat_map(chevron).collect(),
        );
    }

    /// What lies on the grid's lines, and beside the grid.
    pub(super) fn clue_marks(&mut self, position: &Position, candidates: bool) {
        let rules = position.rules();
        for (clue, level) in cages(rules) {
            self.path(&part::CAGE, outline(clue.area(), 4.5 + 3.0 * level as f32, 0.0));
        }
        for clue in rules.clues() {
            let (at, number) = (middle(&clue.cells), clue.value.map(|it| it.to_string()));
            match clue.rule.drawing {
                Drawing::Dot { is_filled } => {
                    self.add(
                        if is_filled { &part::BLACK_DOT } else { &part::DOT },
                        Shape::Circle(at, if number.is_some() { 8.0 } else { 6.5 }),
                    );
                    number.map(|it| {
                        self.text(if is_filled { &part::ON_DOT } else { &part::SUM }, at, it)
                    });
                }
                Drawing::Numeral => {
                    self.path(&part::PAPER, square(at, 7.5, 4.0));
                    self.text(&part::LARGE_SUM, at, clue.numeral());
                }
                Drawing::Quadruple => {
                    self.add(&part::DOT, Shape::Circle(at, 14.5));
                    let top = if clue.digits.len() > 2 { -5.5 } else { 0.0 };
                    for (digits, y) in clue.digits.chunks(2).zip([top, 5.5]) {
                        self.text(
                            &part::SUM,
                            at + point(0.0, y),
                            kitewing_logic::words::joined(digits, " "),
                        );
                    }
                }
                Drawing::Digits if !candidates && position.open().contains(clue.cells[0]) => {
                    self.text(&part::SUM, at, kitewing_logic::words::joined(&clue.digits, ""));
                }
                Drawing::Slant
                | Drawing::Number
                | Drawing::CircledNumber
                | Drawing::BoxedNumber => {
                    self.outside(clue, rules.size(), &number.unwrap_or_default());
                }
                _ => {}
            }
        }
    }

    /// Numbers the pairs of clones, and for black ink gives the initial of a clue's color at its ends.
    pub(super) fn clue_tags(&mut self, rules: &Rules, is_gray: bool) {
        let is_twin = |clue: &&Clue| clue.rule.shape == kitewing_grid::Shape::Twins;
        let has_several = rules.clues().iter().filter(is_twin).count() > 1;
        let (mut twins, (part, radius)) =
            (1.., if is_gray { (&part::LARGE_SUM, 12.0) } else { (&part::SUM, 9.0) });
        for clue in rules.clues() {
            let number = if has_several && is_twin(&clue) { twins.next() } else { None };
            let initial = color_of(clue).filter(|_| is_gray).map(|name| name[..1].to_uppercase());
            let text =
                initial.unwrap_or_default() + &number.map(|it| it.to_string()).unwrap_or_default();
            let last = if is_twin(&clue) { clue.others.first() } else { clue.cells.last() };
            let ends: CellSet = clue.cells.first().into_iter().chain(last).copied().collect();
            for at in ends
                .filter(|_| !text.is_empty())
                .iter()
                .map(|it| centre(it) + point(1.0, 1.0) * (34.5 - radius))
            {
                self.add(&part::DOT, Shape::Circle(at, radius));
                self.text(part, at, &text);
            }
        }
    }

    /// They come last, so that no mark on a candidate hides one.
    pub(super) fn cage_sums(&mut self, rules: &Rules, candidates: bool) {
        for (clue, level) in cages(rules) {
            let Some(sum) = clue.value else { continue };
            self.cage_sum(clue, level, &sum.to_string(), candidates);
        }
    }

    /// Beside candidates it is small, and keeps to the cell's edge.
    fn cage_sum(&mut self, clue: &Clue, level: usize, sum: &str, candidates: bool) {
        let part = if candidates { &part::SUM } else { &part::LARGE_SUM };
        let zoom = if candidates { 1.0 } else { self.sum_zoom };
        let size = point(part.size * 0.62 * sum.len() as f32 + 3.0, part.size * 0.8 + 1.0) * zoom;
        let first = corner(clue.area().first().unwrap_or(clue.cells[0]));
        let from = first + point(1.5 + 22.0 * level as f32, if candidates { -2.5 } else { 2.0 });
        self.path(&part::PAPER, rectangle(from, size, 2.0));
        self.zoomed_text(part, from + size * 0.5, sum, zoom).cells(clue.area());
    }

    fn outside(&mut self, clue: &Clue, size: usize, number: &str) {
        let Some((mut at, way)) = stand(clue, size) else { return };
        match clue.rule.drawing {
            Drawing::CircledNumber => _ = self.add(&part::DOT, Shape::Circle(at, 18.0)),
            Drawing::BoxedNumber => _ = self.path(&part::DOT, square(at, 16.0, 2.0)),
            Drawing::Slant => {
                let entry = centre(clue.cells[0]) - way * (CELL / 2.0);
                let mut path = polyline(&[entry - way * 15.0, entry - way * 3.0]);
                path.extend(head(entry - way * 3.0, way, 7.0));
                self.path(&part::POINTER, path);
                at = entry - way * 28.0;
            }
            _ => {}
        }
        self.text(&part::OUTSIDE, at, number);
    }
}

/// The two strokes of an arrow's head.
fn head(tip: Point, way: Point, length: f32) -> super::geometry::Path {
    let back = way.unit() * (-0.75 * length);
    polyline(&[tip + back + back.turned(), tip, tip + back - back.turned()])
}

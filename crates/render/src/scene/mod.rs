//! A picture as a list of shapes, from back to front: the one geometry behind SVG, PNG and PDF.

mod board;
mod clues;
pub(crate) mod geometry;
mod legend;
mod links;
pub(crate) mod part;
mod regions;
mod route;
mod symbols;

use kitewing_grid::{Candidate, CellSet, Digit, House};
use kitewing_logic::view::Marking;

#[cfg(feature = "pdf")]
pub(crate) use self::clues::color_of;
use self::geometry::{CELL, Path, Point, point, rectangle};
use self::part::Part;
use crate::Picture;
use crate::marks::Marks;
use crate::palette::Tone;

#[derive(Debug, Default)]
pub(crate) struct Scene {
    /// The top left corner of the picture.
    pub corner: Point,
    pub size: Point,
    pub items: Vec<Item>,
    /// The room before the grid, and the side of the square that holds it with its outside clues.
    pub extent: (Point, f32),
    /// The side of the grid.
    side: f32,
    zoom: f32,
    /// Paper is coarser than a screen, so there the sums are larger in any case.
    sum_zoom: f32,
}

#[derive(Debug)]
pub(crate) struct Item {
    pub part: &'static Part,
    pub shape: Shape,
    pub tone: Option<Tone>,
    /// The role whose tone it takes.
    painted_as: Option<Marking>,
    pub role: Option<Marking>,
    pub subject: Subject,
    /// For text, its size. Only in print does it differ from its part's.
    pub size: f32,
}

#[derive(Debug)]
pub(crate) enum Shape {
    Path(Path),
    Circle(Point, f32),
    /// The point is on the baseline.
    Text(Point, String),
}

/// What an item stands for.
#[derive(Debug, Default)]
pub(crate) struct Subject {
    pub cells: CellSet,
    pub digit: Option<Digit>,
    pub house: Option<House>,
    /// An index into the view's links.
    pub link: Option<usize>,
}

impl Scene {
    pub fn of(picture: &Picture<'_>) -> Self {
        let (position, marks) = (picture.position, Marks::of(picture.view));
        let tags = regions::tags(position, &marks);
        let (rules, [lead, trail]) = (position.rules(), clues::margins(position.rules()));
        let mut scene =
            Self { side: rules.size() as f32 * CELL, zoom: picture.zoom, ..Self::default() };
        scene.sum_zoom = if picture.is_gray { picture.zoom.max(1.2) } else { 1.0 };
        scene.extent = (lead, scene.side + (lead.x + trail.x).max(lead.y + trail.y));
        scene.shading(rules);
        scene.houses(position.rules(), &marks);
        scene.cells(&marks);
        scene.clue_lines(rules);
        scene.diagonals(position, picture.candidates);
        scene.lines(position.rules());
        scene.outlines(&marks);
        scene.clue_marks(position, picture.candidates);
        scene.clue_tags(rules, picture.is_gray);
        scene.blocks(&marks);
        scene.groups(&marks);
        scene.links(position, &marks, &tags);
        scene.large_symbols(position, &marks);
        scene.digits(position, &marks);
        if picture.candidates {
            scene.candidates(position, &marks);
        }
        let is_bare = !picture.candidates && picture.view.is_some_and(|view| view.bare);
        scene.symbols(position, &marks, is_bare);
        scene.cage_sums(rules, picture.candidates);
        scene.labels(&tags);
        if picture.coordinates {
            scene.coordinates(&marks, rules.size(), lead);
        }
        let below =
            if picture.legend { scene.legend(&marks, rules, scene.side + trail.y) } else { 0.0 };
        let (before, after) = if picture.coordinates { (26.0, 10.0) } else { (0.0, 0.0) };
        scene.corner = point(0.0 - before, 0.0 - before) - lead;
        scene.size =
            point(scene.side + before + after, scene.side + before + after + below) + lead + trail;
        scene.path(&part::PAPER, rectangle(scene.corner, scene.size, 0.0));
        scene.items.rotate_right(1);
        for item in &mut scene.items {
            item.tone = item.painted_as.map(|role| marks.tone(role)).or(item.tone);
        }
        scene
    }

    fn add(&mut self, part: &'static Part, shape: Shape) -> &mut Item {
        self.items.push_mut(Item {
            part,
            shape,
            tone: None,
            painted_as: None,
            role: None,
            subject: Subject::default(),
            size: part.size,
        })
    }

    fn path(&mut self, part: &'static Part, path: Path) -> &mut Item {
        self.add(part, Shape::Path(path))
    }

    /// Text whose digits and capitals have their middle at this height.
    fn text(&mut self, part: &'static Part, at: Point, text: impl ToString) -> &mut Item {
        self.zoomed_text(part, at, text, 1.0)
    }

    fn zoomed_text(
        &mut self,
        part: &'static Part,
        at: Point,
        text: impl ToString,
        zoom: f32,
    ) -> &mut Item {
        let size = part.size * zoom;
        let item = self.add(part, Shape::Text(at + point(0.0, size * 0.36), text.to_string()));
        item.size = size;
        item
    }
}

impl Item {
    fn role(&mut self, role: impl Into<Marking>) -> &mut Self {
        let role = role.into();
        (self.role, self.painted_as) = (Some(role), Some(role));
        self
    }

    fn cells(&mut self, cells: impl Into<CellSet>) -> &mut Self {
        self.subject.cells = cells.into();
        self
    }

    fn candidate(&mut self, candidate: Candidate) -> &mut Self {
        self.subject.digit = Some(candidate.digit);
        self.cells(candidate.cell)
    }
}

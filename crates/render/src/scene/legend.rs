//! The key under the grid, which lists only what the picture uses.

use kitewing_logic::view::Role;

use super::geometry::{GRID, Point, point, polyline, rectangle};
use super::links::link_part;
use super::{Scene, part};
use crate::marks::{Marks, is_set, meaning, rank};

const LINE: f32 = 30.0;
const SWATCH: f32 = 26.0;
/// The reader's font is not known, so this errs on the wide side.
const LETTER: f32 = 8.0;

#[derive(Clone, Copy)]
enum Swatch<'a> {
    House(Role),
    Cell(Role, Option<&'a str>),
    Candidate(Role),
    Link { strong: bool },
}

impl Scene {
    /// Returns the height that the legend takes.
    pub(super) fn legend(&mut self, marks: &Marks) -> f32 {
        let first = self.items.len();
        let (mut x, mut lines) = (GRID, 0.0);
        for (swatches, text) in entries(marks) {
            let indent = swatches.len() as f32 * SWATCH + 5.0;
            let width = indent + text.chars().count() as f32 * LETTER;
            if x + width > GRID {
                (x, lines) = (0.0, lines + 1.0);
            }
            let y = GRID + lines * LINE - 4.0;
            for (index, swatch) in swatches.into_iter().enumerate() {
                self.swatch(point(x + (index as f32 + 0.5) * SWATCH, y), swatch, marks);
            }
            self.text(&part::LEGEND, point(x + indent, y), text);
            x += width + 16.0;
        }
        // A swatch looks like a mark, but is none.
        self.items[first..].iter_mut().for_each(|item| item.role = None);
        if lines > 0.0 { lines * LINE + 8.0 } else { 0.0 }
    }

    fn swatch(&mut self, at: Point, swatch: Swatch<'_>, marks: &Marks) {
        let half = point(12.0, 8.0);
        match swatch {
            Swatch::House(role) => _ = self.house(role, rectangle(at - half, half * 2.0, 4.0)),
            Swatch::Cell(role, label) => self.cell_swatch(at, role, label),
            Swatch::Candidate(role) => self.symbol(at, role),
            Swatch::Link { strong } => {
                let reach = point(half.x, 0.0);
                self.path(link_part(strong, marks), polyline(&[at - reach, at + reach]));
            }
        }
    }
}

fn entries(marks: &Marks) -> Vec<(Vec<Swatch<'_>>, String)> {
    let houses = marks.houses.iter().map(|&(role, _)| (role, Swatch::House(role)));
    let cells = marks.cells.iter().map(|&(role, it)| (role, Swatch::Cell(role, marks.name_of(it))));
    let candidates =
        marks.candidate_roles().into_iter().map(|role| (role, Swatch::Candidate(role)));
    let mut swatches: Vec<(Role, Swatch<'_>)> = houses.chain(cells).chain(candidates).collect();
    swatches.sort_by_key(|&(role, _)| rank(role));
    let roles = swatches.chunk_by(|a, b| a.0 == b.0).map(|same| {
        let text = match same[0] {
            (role, Swatch::Cell(_, Some(label))) if is_set(role) => format!("set {label}"),
            (role, _) => meaning(role),
        };
        (same.iter().map(|&(_, swatch)| swatch).collect(), text)
    });
    let links = [(true, "strong link"), (false, "weak link")].into_iter();
    let links = links.filter(|&(strong, _)| marks.links.iter().any(|link| link.strong == strong));
    roles
        .chain(links.map(|(strong, text)| (vec![Swatch::Link { strong }], text.to_owned())))
        .collect()
}

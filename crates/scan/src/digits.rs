//! Reads the large digits.

use kitewing_grid::{Cell, CellSet, Digit};

use crate::geometry::Mesh;
use crate::network::{DIGITS, likelihoods};
use crate::patch::Patches;
use crate::picture::Picture;
use crate::small_print;

/// A reading is sure from this likelihood on. No rule of Sudoku may then change it.
pub const SURE: f32 = 0.985;

/// What the network makes of one cell.
pub struct Glimpse {
    /// The likelihood of no large digit, and of each from 1. What is left is something unknown.
    pub odds: [f32; 10],
    /// The likelihood of pencil marks.
    pub marks: f32,
    /// The logarithm of the odds that it is written by hand.
    pub hand: f32,
    pub is_caged: bool,
}

impl Glimpse {
    fn new(scores: &[f32]) -> Self {
        let classes = likelihoods::<12>(std::array::from_fn(|class| scores[class]));
        let mut odds: [f32; 10] = std::array::from_fn(|class| classes[class]);
        odds[0] += classes[10];
        Self { odds, marks: classes[10], hand: scores[12], is_caged: scores[13] > 0.0 }
    }

    pub fn digit(&self) -> Option<Digit> {
        let best = (0..10).max_by(|&a, &b| self.odds[a].total_cmp(&self.odds[b]));
        Digit::new(best? as u8)
    }

    /// The likelihood of the best reading.
    pub fn certainty(&self) -> f32 {
        self.odds.into_iter().fold(0.0, f32::max)
    }
}

/// A grid's cells, as seen one way up.
pub struct View {
    pub mesh: Mesh,
    pub patches: Patches,
    glimpses: Vec<Glimpse>,
    /// How many times the mesh was turned.
    pub turns: usize,
    /// In small print, the cells where a lone mark may as well be a digit.
    pub close_calls: CellSet,
}

impl View {
    /// Looks at a grid the way up in which its digits are clearest.
    pub fn upright(picture: &Picture, mesh: &Mesh) -> Self {
        let mut best = Self::new(picture, mesh.clone(), 0);
        let mut mesh = mesh.clone();
        for turns in 1..4 {
            let unknown: f32 =
                best.glimpses.iter().map(|it| 1.0 - it.odds.iter().sum::<f32>()).sum();
            if unknown < 0.08 * best.cells(|it| it.odds[0] < 0.5).len() as f32 + 0.3 {
                break;
            }
            mesh = mesh.turned();
            let other = Self::new(picture, mesh.clone(), turns);
            if other.unease() < best.unease() {
                best = other;
            }
        }
        best
    }

    fn new(picture: &Picture, mesh: Mesh, turns: usize) -> Self {
        let patches = Patches::cut(picture, &mesh);
        let mut view =
            Self { mesh, patches, glimpses: Vec::new(), turns, close_calls: CellSet::EMPTY };
        view.glimpses = view.glimpse(CellSet::ALL).collect();
        let (large, inked) =
            (view.cells(|it| it.odds[0] < 0.5), view.cells(|it| it.odds[0] - it.marks < 0.5));
        let enlarged = small_print::enlarge(picture, &view.mesh, &mut view.patches, large, inked);
        for (cell, glimpse) in enlarged.cells.iter().zip(view.glimpse(enlarged.cells)) {
            view.glimpses[cell.index()] = glimpse;
        }
        Self { close_calls: enlarged.doubts, ..view }
    }

    fn glimpse(&self, cells: CellSet) -> impl Iterator<Item = Glimpse> + use<> {
        DIGITS.run(&self.patches, cells).into_iter().map(|it| Glimpse::new(&it))
    }

    pub fn get(&self, cell: Cell) -> &Glimpse {
        &self.glimpses[cell.index()]
    }

    pub fn cells(&self, is_wanted: impl Fn(&Glimpse) -> bool) -> CellSet {
        CellSet::ALL.filter(|cell| is_wanted(self.get(cell)))
    }

    /// How many cells are likely to be misread.
    pub fn unease(&self) -> f32 {
        self.glimpses.iter().map(|it| 1.0 - it.certainty()).sum()
    }
}

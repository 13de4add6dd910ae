use kitewing_grid::Position;
use kitewing_logic::view::View;
use kitewing_logic::{Step, renamed};

use crate::scene::Scene;
use crate::{svg, terminal};

/// A position to draw, with the marks of a step if there is one.
#[derive(Clone, Debug)]
#[must_use]
pub struct Picture<'a> {
    pub(crate) position: &'a Position,
    pub(crate) view: Option<&'a View>,
    pub(crate) title: Option<String>,
    pub(crate) candidates: bool,
    pub(crate) coordinates: bool,
    pub(crate) legend: bool,
    /// Whether it is for black ink, so that letters must stand for the colors of clues.
    pub(crate) is_gray: bool,
    /// How many times their usual size the digits and the sums are.
    pub(crate) zoom: f32,
}

impl<'a> Picture<'a> {
    /// A position with its candidates, and its rows and columns numbered.
    pub fn new(position: &'a Position) -> Self {
        Self {
            position,
            view: None,
            title: None,
            candidates: true,
            coordinates: true,
            legend: true,
            is_gray: false,
            zoom: 1.0,
        }
    }

    /// A step, on the position before it.
    pub fn of_step(position: &'a Position, step: &'a Step) -> Self {
        let title = renamed(format!("{}: {}", step.title, step.conclusions), step.view.cell_names);
        Self::new(position).view(&step.view).title(&title)
    }

    /// Draws these marks and links, and leaves out the other candidates if the view needs none.
    pub fn view(self, view: &'a View) -> Self {
        Self { view: Some(view), candidates: self.candidates && !view.bare, ..self }
    }

    /// Names the picture for screen readers and browser tabs.
    pub fn title(self, title: &str) -> Self {
        Self { title: Some(title.to_owned()), ..self }
    }

    /// Whether to show the candidates that the view does not mark.
    pub fn candidates(self, candidates: bool) -> Self {
        Self { candidates, ..self }
    }

    /// Whether to number the rows and columns. A terminal grid always does.
    pub fn coordinates(self, coordinates: bool) -> Self {
        Self { coordinates, ..self }
    }

    /// Whether to say, under the grid, what the marks mean.
    pub fn legend(self, legend: bool) -> Self {
        Self { legend, ..self }
    }

    /// The grid as lines of text. ANSI styles, if asked for, add no information.
    pub fn terminal(&self, styled: bool) -> String {
        terminal::draw(self, styled)
    }

    /// An SVG document in light colors, which the [`stylesheet`](crate::stylesheet) can change.
    pub fn svg(&self) -> String {
        self.svg_as(svg::Form::Full)
    }

    pub(crate) fn svg_as(&self, form: svg::Form) -> String {
        svg::write(&Scene::of(self), self.title.as_deref().unwrap_or("Sudoku grid"), form)
    }
}

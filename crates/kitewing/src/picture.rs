use kitewing_logic::view::{self, View};
use kitewing_render as render;

use crate::{Depth, Hint, Path, Position, Step};

/// A position, with or without a step's marks, to write as text, SVG or PNG.
///
/// ```
/// use kitewing::{Depth, Options, Picture};
///
/// let path = kitewing::solve(&kitewing::EXAMPLE.parse()?, &Options::new());
/// let hardest = path.steps().nth(path.hardest().unwrap()).unwrap();
/// let picture = Picture::of_step(&hardest, Depth::Step);
/// println!("{}", picture.text(false));
/// assert!(picture.svg().contains(r#"data-role="pivot""#));
/// # Ok::<(), kitewing::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Picture {
    position: kitewing_grid::Position,
    subject: Subject,
    title: Option<String>,
    candidates: Option<bool>,
    coordinates: bool,
    legend: bool,
}

#[derive(Clone, Debug)]
enum Subject {
    Bare,
    Marks(Box<View>),
    Step(Box<kitewing_logic::Step>),
}

impl Picture {
    /// A position with its candidates.
    pub fn of_position(position: &Position) -> Self {
        Self {
            position: position.inner(),
            subject: Subject::Bare,
            title: None,
            candidates: None,
            coordinates: true,
            legend: true,
        }
    }

    /// A step, on the position before it, as far as the depth gives it away.
    pub fn of_step(step: &Step, depth: Depth) -> Self {
        let subject = match depth {
            Depth::Technique => {
                let mut view = view::look_only(step.view());
                (view.houses, view.cells) = Default::default();
                Subject::Marks(Box::new(view))
            }
            Depth::Where => Subject::Marks(Box::new(view::look_only(step.view()))),
            Depth::Pattern => Subject::Marks(Box::new(view::pattern_only(step.view()))),
            Depth::Step => Subject::Step(Box::new(step.whole().clone())),
        };
        Self { subject, ..Self::of_position(&step.before()) }
    }

    /// A hint's step or mistakes, as far as the depth gives them away.
    pub fn of_hint(hint: &Hint, depth: Depth) -> Self {
        if let Some(step) = hint.step() {
            return Self::of_step(step, depth);
        }
        let shown = if depth == Depth::Technique { &[] } else { hint.mistakes() };
        let mut view = view::of_mistakes(shown, depth != Depth::Step);
        view.cell_names = hint.names;
        Self { subject: Subject::Marks(Box::new(view)), ..Self::of_position(hint.position()) }
    }

    /// Names the picture for screen readers and browser tabs.
    pub fn title(self, title: &str) -> Self {
        Self { title: Some(title.to_owned()), ..self }
    }

    /// Whether to show the candidates that are not marked. By default they are shown, except under a
    /// single that needs no pencil marks.
    pub fn candidates(self, candidates: bool) -> Self {
        Self { candidates: Some(candidates), ..self }
    }

    /// Whether to number the rows and columns, as by default. Text always does.
    pub fn coordinates(self, coordinates: bool) -> Self {
        Self { coordinates, ..self }
    }

    /// Whether to say under the grid what the marks mean, as by default.
    pub fn legend(self, legend: bool) -> Self {
        Self { legend, ..self }
    }

    /// The grid as lines of text for a terminal. Color codes add no information.
    pub fn text(&self, colored: bool) -> String {
        self.inner().terminal(colored)
    }

    /// An SVG document in light colors, which the [`stylesheet`](Self::stylesheet) can change.
    pub fn svg(&self) -> String {
        self.inner().svg()
    }

    /// A PNG file, this many pixels wide. It needs the feature `png`.
    ///
    /// # Errors
    ///
    /// If the width is too small or too large to draw.
    #[cfg(feature = "png")]
    pub fn png(&self, width: u32) -> Result<Vec<u8>, crate::Error> {
        self.inner().png(width)
    }

    /// CSS that gives the SVG pictures within a page light and dark themes.
    pub fn stylesheet() -> String {
        render::stylesheet()
    }

    pub(crate) fn inner(&self) -> render::Picture<'_> {
        let picture = match &self.subject {
            Subject::Bare => render::Picture::new(&self.position),
            Subject::Marks(view) => render::Picture::new(&self.position).view(view),
            Subject::Step(step) => render::Picture::of_step(&self.position, step),
        };
        let picture = self.title.as_deref().into_iter().fold(picture, render::Picture::title);
        let picture = self.candidates.into_iter().fold(picture, render::Picture::candidates);
        picture.coordinates(self.coordinates).legend(self.legend)
    }
}

impl Path {
    /// The whole path as one self-contained HTML page, under a title if one is given.
    ///
    /// ```
    /// let path = kitewing::solve(&kitewing::EXAMPLE.parse()?, &kitewing::Options::new());
    /// assert!(path.html(None).contains("XY-Wing"));
    /// # Ok::<(), kitewing::Error>(())
    /// ```
    pub fn html(&self, title: Option<&str>) -> String {
        render::path_page(&self.0, title, self.1)
    }
}

/// Some steps as one self-contained HTML page, each with its picture.
///
/// ```
/// let options = kitewing::Options::new().techniques("singles".parse()?);
/// let found = kitewing::steps(&kitewing::EXAMPLE.parse()?, &options);
/// assert!(kitewing::steps_html("A < B", found.as_slice()).contains("A &lt; B"));
/// # Ok::<(), kitewing::Error>(())
/// ```
pub fn steps_html(title: &str, steps: &[Step]) -> String {
    let steps: Vec<_> =
        steps.iter().map(|step| (step.position.clone(), step.whole().clone())).collect();
    render::steps_page(title, &steps)
}

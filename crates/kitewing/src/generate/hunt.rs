use kitewing_formats::Format;
use kitewing_generate::{self as generate, Reach};
use serde::Serialize;

use crate::defect::{advice, layout_with_one_solution};
use crate::rules::Under;
use crate::{Error, ErrorKind, Grid, Layout, Options, Position, Step, Technique};

/// What a hunt looks for: techniques, then conditions, as in `aligned-pair-exclusion cells>=6`.
///
/// The techniques are a list with commas, of ids, `ID:VARIANT`, families and sets. With none, the
/// query is about the step that the solver takes; if its conditions are all on the puzzle, one that
/// the basics finish matches with its hardest step. A condition compares a [`Measure`] with a value.
#[derive(Clone, Debug)]
pub struct Query(pub(super) generate::Query);

text_of_inner!(Query, "Techniques, then conditions, as in `aligned-pair-exclusion cells>=6`.");

/// A number that a step has (`size`, `cells`, `length`, `eliminations`) or that its puzzle has
/// (`clues`, `level`, `se`, `difficulty`). It reads and displays as that name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Measure(generate::Measure);

text_of_inner!(Measure, "The name of a measure, such as cells.");

/// A search for the positions that show a pattern.
///
/// ```
/// let hunt = kitewing::Hunt::new("two-string-kite eliminations>=1".parse()?).along_path(true);
/// let catch = hunt.search(&kitewing::EXAMPLE.parse()?)?;
/// assert_eq!(catch.hits()[0].step().technique().id(), "two-string-kite");
/// # Ok::<(), kitewing::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Hunt {
    query: generate::Query,
    measure: generate::Measure,
    reach: Reach,
    options: Options,
}

impl Hunt {
    /// A search of the first position where the basics stall. For a basic technique, it is where
    /// the earlier ones do.
    pub fn new(query: Query) -> Self {
        let Query(query) = query;
        Self {
            measure: query.main_measure(),
            query,
            reach: Reach::FirstStall,
            options: Options::new(),
        }
    }

    /// A search that every step of the default path matches, for counting them.
    pub fn every_step() -> Self {
        Self { reach: Reach::EveryStep, ..Self::new(Query(generate::Query::default())) }
    }

    /// Whether to search every position of the default path where the basics stall.
    pub fn along_path(self, along_path: bool) -> Self {
        Self { reach: if along_path { Reach::EveryStall } else { Reach::FirstStall }, ..self }
    }

    /// What hits are measured by. The default is the query's first measure of a step, or `cells`.
    pub fn by(self, measure: Measure) -> Self {
        Self { measure: measure.0, ..self }
    }

    /// What the solver may use, besides the query's techniques. A budget is for each puzzle.
    pub fn options(self, options: Options) -> Self {
        Self { options, ..self }
    }

    /// What hits are measured by.
    pub fn measure(&self) -> Measure {
        Measure(self.measure)
    }

    /// Refuses a layout in which the hunt makes no sense.
    pub fn check_layout(&self, layout: Layout) -> Result<(), Error> {
        self.inner().check_layout(layout)
    }

    /// Searches a puzzle from this position on. It must have exactly one solution.
    pub fn search(&self, position: &Position) -> Result<Catch, Error> {
        self.search_all([position]).remove(0)
    }

    /// [`search`](Self::search) for each position, in order. A few hundred at once are faster.
    pub fn search_all<'a>(
        &self,
        positions: impl IntoIterator<Item = &'a Position>,
    ) -> Vec<Result<Catch, Error>> {
        let starts: Vec<_> = positions.into_iter().map(Position::inner).collect();
        let wrap = |generate::Catch { hits, steps }| {
            let hit = |generate::Hit { position, finding, value }| Hit {
                step: Step::new(position, finding),
                measure: self.measure,
                value,
            };
            Catch { hits: hits.into_iter().map(hit).collect(), steps }
        };
        let results = self.inner().search(&starts).into_iter().zip(&starts);
        results.map(|(result, start)| result.map(wrap).map_err(|it| advised(it, start))).collect()
    }

    fn inner(&self) -> generate::Hunt {
        generate::Hunt::new(self.query.clone(), self.measure, self.reach, self.options.inner())
    }
}

/// Many solutions may mean that the layout was left out.
fn advised(error: Error, start: &kitewing_grid::Position) -> Error {
    let has_many = error.kind() == ErrorKind::MultipleSolutions;
    let layout = has_many.then(|| layout_with_one_solution(start)).flatten();
    Error::new(error.kind(), format!("{error}{}", layout.map(advice).unwrap_or_default()))
}

/// What a hunt found in one puzzle.
#[derive(Clone, Debug)]
pub struct Catch {
    pub(super) hits: Vec<Hit>,
    steps: Vec<(&'static kitewing_logic::Technique, Option<&'static str>)>,
}

impl Catch {
    /// One for each position that shows the pattern, in the order of the path.
    pub fn hits(&self) -> &[Hit] {
        &self.hits
    }

    /// The technique and variant of every step that matches, not only the best of each position.
    pub fn matches(&self) -> impl Iterator<Item = (Technique, Option<&'static str>)> {
        self.steps.iter().map(|&(technique, variant)| (Technique(technique), variant))
    }
}

/// A position that shows a pattern, with the matching step there that measures most.
#[derive(Clone, Debug)]
pub struct Hit {
    step: Step,
    measure: generate::Measure,
    value: usize,
}

json_as!(Hit, Shape<'_>);

impl Hit {
    /// The step. The position is the one [`before`](Step::before) it.
    pub fn step(&self) -> &Step {
        &self.step
    }

    /// How much it has of the hunt's measure, as a query would write it: `6`, `7.1` or `hard`.
    pub fn value(&self) -> String {
        self.measure.show(self.value)
    }

    /// A number that is greater for a hit with more of the same measure.
    pub fn rank(&self) -> u64 {
        self.value as u64
    }

    /// The position as Kitewing's short code, which keeps its givens, marks and layout.
    pub fn code(&self) -> String {
        let written = kitewing_formats::write(Format::Kitewing, &self.step.position, None);
        written.map(|written| written.text).unwrap_or_default()
    }
}

/// A position that shows a pattern.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Shape<'a> {
    puzzle: Grid,
    #[serde(flatten)]
    under: Under,
    /// The givens and the placed digits.
    values: Grid,
    /// 729 characters, nine for each cell. A filled cell lists just its digit.
    position: String,
    /// The position as Kitewing's short code.
    code: String,
    measure: Measure,
    /// How much the hit has of the measure. Levels count from 0, which is easy.
    value: serde_json::Number,
    measures: Measures,
    step: &'a Step,
}

/// How big a step is.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Measures {
    size: usize,
    cells: usize,
    length: usize,
    eliminations: usize,
}

impl<'a> From<&'a Hit> for Shape<'a> {
    fn from(hit: &'a Hit) -> Self {
        let (step, before) = (&hit.step, hit.step.before());
        let kitewing_logic::Measures { size, cells, length } =
            step.finding.measures(&step.position);
        Self {
            puzzle: before.givens(),
            under: Under::of(step.position.rules()),
            values: before.values(),
            position: step.position.to_line(),
            code: hit.code(),
            measure: Measure(hit.measure),
            value: hit.value().parse().unwrap_or_else(|_| hit.rank().into()),
            measures: Measures { size, cells, length, eliminations: step.eliminations().count() },
            step,
        }
    }
}

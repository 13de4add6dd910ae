use kitewing_grid as grid;
use kitewing_logic::{self as logic, Outcome, words};
use serde::Serialize;

use crate::{CellNames, Defect, Depth, Level, Mistake, Options, Position, Step};

/// What a player should hear next.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Hint {
    status: HintStatus,
    /// The position that the hint speaks of: the player's, with fresh candidates if the marks are partial.
    position: Position,
    mistakes: Vec<Mistake>,
    #[serde(skip_serializing_if = "Option::is_none")]
    defect: Option<Defect>,
    step: Option<Step>,
    #[serde(skip)]
    pub(crate) names: CellNames,
}

/// What kind of answer a hint is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum HintStatus {
    /// There is a next step.
    Hint,
    /// Something must be put right first.
    Mistake,
    /// The grid is full and right.
    Solved,
    /// None of the techniques allowed applies.
    Stuck,
    /// The puzzle has no solution.
    NoSolution,
    /// The puzzle has more than one solution.
    MultipleSolutions,
    /// The budget ran out.
    OutOfBudget,
}

impl HintStatus {
    /// The name in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Hint => "hint",
            Self::Mistake => "mistake",
            Self::Solved => "solved",
            Self::Stuck => "stuck",
            Self::NoSolution => "no-solution",
            Self::MultipleSolutions => "multiple-solutions",
            Self::OutOfBudget => "out-of-budget",
        }
    }
}

/// Names the player's mistakes if there are any, and otherwise finds the step that a teacher would give.
///
/// That is a basic step while there is one. Then it is the first step of the cheapest way to the end,
/// unless [`Options::easiest`] is set.
///
/// ```
/// use kitewing::{Claim, Depth, MistakeKind, Options, Position};
///
/// let mut position: Position = kitewing::EXAMPLE.parse()?;
/// let step = kitewing::hint(&position, &Options::new()).step().unwrap().clone();
/// println!("{}", step.hint(Depth::Where));
///
/// // The player rubs out the very candidate that belongs there.
/// position.apply(Claim::new(step.placements().next().unwrap(), false));
/// let hint = kitewing::hint(&position, &Options::new());
/// assert_eq!(hint.mistakes()[0].kind(), MistakeKind::MissingCandidate);
/// # Ok::<(), kitewing::Error>(())
/// ```
pub fn hint(position: &Position, options: &Options) -> Hint {
    let (inner, written_rules) = (position.inner(), position.written_rules());
    let bare = |status| Hint {
        status,
        position: position.clone(),
        mistakes: Vec::new(),
        defect: None,
        step: None,
        names: options.cell_names,
    };
    let wishes = logic::Wishes { partial_marks: options.partial_marks, easiest: options.easiest };
    match logic::hint(&inner, &options.inner(), wishes) {
        logic::Hint::Next { position, finding } => {
            let mut step = Step::named(*position, *finding, options.cell_names).on_offer();
            if options.easier {
                crate::steps::find_easier(std::slice::from_mut(&mut step), options);
            }
            let position = step.before().with_written_rules(written_rules);
            Hint { position, step: Some(step), ..bare(HintStatus::Hint) }
        }
        logic::Hint::Mistakes(mistakes) => Hint { mistakes, ..bare(HintStatus::Mistake) },
        logic::Hint::Nothing(outcome) => {
            let judged = match inner.givens_known() {
                true => grid::Position::from(inner.puzzle()),
                false => inner,
            };
            let status = match outcome {
                Outcome::Solved => HintStatus::Solved,
                Outcome::Stuck => HintStatus::Stuck,
                Outcome::OutOfBudget => HintStatus::OutOfBudget,
                Outcome::NoSolution => HintStatus::NoSolution,
                Outcome::MultipleSolutions(_) => HintStatus::MultipleSolutions,
            };
            Hint { defect: Defect::of_outcome(&judged, &outcome), ..bare(status) }
        }
    }
}

impl Hint {
    /// What kind of answer this is.
    pub fn status(&self) -> HintStatus {
        self.status
    }

    /// The position that the hint speaks of: the player's, with fresh candidates if the marks are
    /// partial and there is a step.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// What to tell a player who wants only so much. It may have several lines.
    pub fn text(&self, depth: Depth) -> String {
        match (self.status, &self.step) {
            (_, Some(step)) if depth == Depth::Step && step.technique().level() > Level::Medium => {
                format!("{} {}", step.hint(depth), step.opens())
            }
            (_, Some(step)) => step.hint(depth),
            (HintStatus::Mistake, _) => logic::renamed(self.mistakes_text(depth), self.names),
            (HintStatus::Solved, _) => "The puzzle is solved.".into(),
            (HintStatus::NoSolution, _) => "The puzzle has no solution.".into(),
            (HintStatus::MultipleSolutions, _) => "The puzzle has more than one solution.".into(),
            (HintStatus::OutOfBudget, _) => "The budget ran out before a step was found.".into(),
            (HintStatus::Stuck | HintStatus::Hint, _) => "None of these techniques applies.".into(),
        }
    }

    fn mistakes_text(&self, depth: Depth) -> String {
        let count = self.mistakes.len();
        let summary = match count {
            1 => "There is a mistake to put right first".to_owned(),
            _ => format!("There are {} mistakes to put right first", words::number(count)),
        };
        let cells = self.mistakes.iter().map(|mistake| mistake.candidate().cell());
        match depth {
            Depth::Technique => format!("{summary}."),
            Depth::Where | Depth::Pattern => format!("{summary}, in {}.", words::and(cells)),
            Depth::Step => format!("{summary}.\n  {}", words::joined(&self.mistakes, "\n  ")),
        }
    }

    /// The step to take, if there is one and the player has made no mistake.
    pub fn step(&self) -> Option<&Step> {
        self.step.as_ref()
    }

    /// What must be put right first, in reading order.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// What is wrong, if the puzzle has no solution or many.
    pub fn defect(&self) -> Option<&Defect> {
        self.defect.as_ref()
    }
}

use std::fmt;
use std::sync::OnceLock;

use kitewing_grid as grid;
use kitewing_logic::{self as logic, Finding};
use serde::{Deserialize, Serialize};

use crate::view::View;
use crate::{Candidate, CellNames, Claim, Level, Opening, Position, Technique};

/// One deduction, with the position in which it is made. It displays as its title and notation.
///
/// The words, the view and the proof are worked out when one of them is first asked for.
///
/// ```
/// use kitewing::Options;
///
/// let path = kitewing::solve(&kitewing::EXAMPLE.parse()?, &Options::new());
/// let wing = path.steps().find(|step| step.technique().id() == "xy-wing").unwrap();
/// for gone in wing.eliminations() {
///     assert!(wing.before().has(gone) && !wing.after().has(gone));
/// }
/// assert_eq!(wing.view().labels.len(), 3);
/// # Ok::<(), kitewing::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Step {
    pub(crate) position: grid::Position,
    pub(crate) finding: Finding,
    pub(crate) easier: Option<Box<Step>>,
    /// It is there for the steps that a player could take now, and not for those of a path.
    pub(crate) opens: Option<Box<Opening>>,
    names: CellNames,
    whole: OnceLock<Box<logic::Step>>,
}

json_as!(Step, Shape<'_>);

/// How much of a step a hint gives away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Depth {
    /// The name of the technique.
    Technique,
    /// Also where to look.
    Where,
    /// The pattern, but not what follows from it.
    Pattern,
    /// The whole step.
    #[default]
    Step,
}

impl Step {
    pub(crate) fn new(position: grid::Position, finding: Finding) -> Self {
        Self {
            position,
            finding,
            easier: None,
            opens: None,
            names: CellNames::Rc,
            whole: OnceLock::new(),
        }
    }

    pub(crate) fn named(position: grid::Position, finding: Finding, names: CellNames) -> Self {
        Self { names, ..Self::new(position, finding) }
    }

    /// The same step, to be written with what it opens.
    pub(crate) fn on_offer(self) -> Self {
        Self { opens: Some(Box::new(self.opens())), ..self }
    }

    fn told(&self) -> logic::Step {
        self.finding.step(&self.position).renamed(self.names)
    }

    pub(crate) fn whole(&self) -> &logic::Step {
        self.whole.get_or_init(|| Box::new(self.told()))
    }

    /// The technique used.
    pub fn technique(&self) -> Technique {
        Technique(self.finding.technique)
    }

    /// The form that the pattern takes, where the technique has several.
    pub fn variant(&self) -> Option<&'static str> {
        self.finding.variant()
    }

    /// The step's name as people say it, such as `Grouped 2-String Kite` or `Sashimi X-Wing`.
    pub fn title(&self) -> String {
        self.finding.title(&self.position)
    }

    /// What the step takes to see and to follow. A single costs about 12, an XY-Wing 64, and a chain
    /// about 10 more for each link. The numbers may be tuned from one release to the next.
    pub fn cost(&self) -> u32 {
        self.finding.cost(&self.position)
    }

    /// The digits placed. Their removal from their peers is not among the eliminations.
    pub fn placements(&self) -> impl Iterator<Item = Candidate> + use<> {
        self.finding.conclusions.placed.iter_by_cell().map(Candidate::from)
    }

    /// The candidates removed.
    pub fn eliminations(&self) -> impl Iterator<Item = Candidate> + use<> {
        self.finding.conclusions.eliminated.iter_by_cell().map(Candidate::from)
    }

    /// The placements, then the eliminations.
    pub fn conclusions(&self) -> impl Iterator<Item = Claim> + use<> {
        self.finding.conclusions.claims().map(Claim)
    }

    /// The short form that forums use.
    pub fn notation(&self) -> String {
        match self.whole.get() {
            Some(whole) => whole.notation.clone(),
            None => logic::renamed(self.finding.notation(&self.position), self.names),
        }
    }

    /// The step in plain words: what to see, why it holds, what goes. It may have several lines.
    pub fn explanation(&self) -> String {
        self.whole().explanation.to_string()
    }

    /// What to tell a player who wants only so much.
    pub fn hint(&self, depth: Depth) -> String {
        let (name, words) = (self.title(), || &self.whole().explanation);
        match depth {
            Depth::Technique => format!("The next step is: {name}."),
            Depth::Where => format!("{name}. {}", words().look),
            Depth::Pattern => format!("{name}. {}", words().pattern),
            Depth::Step => format!("{name}. {}", words()),
        }
    }

    /// What to draw.
    pub fn view(&self) -> View {
        self.whole().view.clone()
    }

    /// What the proof rests on: cells (`r1c2`) and digits in houses (`5r1`), of which each must
    /// have a true candidate.
    pub fn truths(&self) -> Vec<String> {
        self.whole().proof.truths.iter().map(ToString::to_string).collect()
    }

    /// Whether the proof relies on the puzzle having one solution.
    pub fn assumes_unique(&self) -> bool {
        self.whole().proof.assumes_unique()
    }

    /// The cheapest step of another technique that reaches one of this step's conclusions for less. It
    /// is looked for only under [`Options::easier`](crate::Options::easier).
    pub fn easier(&self) -> Option<&Step> {
        self.easier.as_deref()
    }

    /// What the step achieves.
    pub fn opens(&self) -> Opening {
        let worked_out = || Opening(logic::Opening::of(&self.position, &self.finding), self.names);
        self.opens.as_deref().cloned().unwrap_or_else(worked_out)
    }

    /// The position in which the step is taken.
    pub fn before(&self) -> Position {
        Position::wrap(self.position.clone())
    }

    /// The position that the step leaves.
    pub fn after(&self) -> Position {
        Position::wrap(self.finding.after(&self.position))
    }
}

/// Writes steps one at a time, as those of nested nets are large, and slow to tell.
pub(crate) fn serialize_each<S: serde::Serializer>(
    steps: impl IntoIterator<Item: Serialize>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(steps.into_iter().take_while(|_| !kitewing_search::is_cancelled()))
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.title(), self.notation())
    }
}

/// One deduction.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Shape<'a> {
    /// The technique's id.
    technique: &'static str,
    variant: Option<&'static str>,
    /// The step's name as people say it.
    title: String,
    level: Level,
    /// What it takes to see and to follow.
    cost: u32,
    placements: Vec<Candidate>,
    eliminations: Vec<Candidate>,
    notation: String,
    explanation: String,
    words: Words,
    view: View,
    proof: Proof,
    /// An easier step that reaches one of the conclusions, if the option `easier` is set.
    #[serde(skip_serializing_if = "Option::is_none")]
    easier: Option<&'a Step>,
    /// What the step achieves. Only `hint` and `steps` give it.
    #[serde(skip_serializing_if = "Option::is_none")]
    opens: Option<&'a Opening>,
}

/// The explanation in the parts that a hint reveals one by one.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Words {
    /// Where to look. It is no part of the explanation.
    look: String,
    /// What to see.
    pattern: String,
    /// Lines of working: the decisive rows of the view's table, or the moves of its walk.
    details: Vec<String>,
    /// Why it holds.
    reason: String,
    /// What goes, or is placed.
    result: String,
}

/// A derivation that a checker can replay.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Proof {
    version: u32,
    truths: Vec<String>,
    assumes_unique: bool,
    derivation: Vec<String>,
}

impl<'a> From<&'a Step> for Shape<'a> {
    fn from(step: &'a Step) -> Self {
        // Not kept: the steps of a long list would otherwise all be whole at once.
        let whole = match step.whole.get() {
            Some(whole) => (**whole).clone(),
            None => step.told(),
        };
        let explanation = whole.explanation.to_string();
        let logic::Explanation { look, pattern, details, reason, result } = whole.explanation;
        Self {
            technique: step.technique().id(),
            variant: whole.variant,
            title: whole.title,
            level: step.technique().level(),
            cost: step.cost(),
            placements: step.placements().collect(),
            eliminations: step.eliminations().collect(),
            notation: whole.notation,
            explanation,
            words: Words { look, pattern, details, reason, result },
            view: whole.view,
            proof: Proof {
                version: kitewing_proof::version(step.position.rules()),
                truths: whole.proof.truths.iter().map(ToString::to_string).collect(),
                assumes_unique: whole.proof.assumes_unique(),
                derivation: whole.proof.derivation.iter().map(ToString::to_string).collect(),
            },
            easier: step.easier(),
            opens: step.opens.as_deref(),
        }
    }
}

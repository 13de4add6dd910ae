use std::fmt::{self, Write};

use kitewing_grid::{CandidateSet, Position, Rules};
use kitewing_proof::Proof;

use crate::view::{Role, View};
use crate::words::{agreeing, and, joined};
use crate::{CellNames, Conclusions, Finding, Technique, prover, renamed};

/// One deduction, proved, worded and drawn.
#[derive(Clone, Debug)]
pub struct Step {
    /// The technique used.
    pub technique: &'static Technique,
    /// Its name as people say it.
    pub title: String,
    /// The form that the pattern takes, where the technique has several.
    pub variant: Option<&'static str>,
    /// What the step places and removes.
    pub conclusions: Conclusions,
    /// The short form that forums use.
    pub notation: String,
    /// The step in plain words.
    pub explanation: Explanation,
    /// What to draw. The conclusions are its last candidate marks.
    pub view: View,
    /// The derivation that a checker can replay.
    pub proof: Proof,
}

/// A step in plain words, in the parts that a hint reveals one by one. It displays as the whole.
#[derive(Clone, Debug)]
pub struct Explanation {
    /// Where to look. It is a hint only, and no part of the whole.
    pub look: String,
    /// What to see.
    pub pattern: String,
    /// Lines of working: the decisive rows of the view's table, or the moves of its walk.
    pub details: Vec<String>,
    /// Why it holds.
    pub reason: String,
    /// What goes, or is placed.
    pub result: String,
}

impl Step {
    pub(crate) fn new(finding: &Finding, position: &Position) -> Self {
        let Finding { technique, conclusions, ref pattern } = *finding;
        let description = pattern.describe(position, &conclusions);
        let view = description
            .view
            .candidates(conclusions.placed, Role::Placement)
            .candidates(conclusions.eliminated, Role::Elimination)
            .locate(position.rules(), &description.look);
        let mut step = Self {
            technique,
            title: finding.title(position),
            variant: pattern.variant(),
            conclusions,
            notation: notation(description.notation, &conclusions),
            explanation: Explanation {
                look: description.look,
                pattern: description.pattern,
                details: description.details,
                reason: description.reason,
                result: result(&conclusions, position.rules()),
            },
            view,
            proof: prover::prove(position, pattern.argument(position), &conclusions),
        };
        if position.rules().is_jigsaw() {
            step.reword(|text| crate::naming::in_regions(&text));
            step.view
                .legend
                .iter_mut()
                .for_each(|key| key.text = crate::naming::in_regions(&key.text));
        }
        step
    }

    /// The same step, with its cells named in this way.
    #[must_use]
    pub fn renamed(mut self, names: CellNames) -> Self {
        self.reword(|text| renamed(text, names));
        self.view.cell_names = names;
        self
    }

    fn reword(&mut self, change: impl Fn(String) -> String) {
        let Explanation { look, pattern, details, reason, result } = &mut self.explanation;
        let moves = self.view.walk.iter_mut().map(|told| &mut told.text);
        for text in [&mut self.notation, look, pattern, reason, result]
            .into_iter()
            .chain(details)
            .chain(moves)
        {
            *text = change(std::mem::take(text));
        }
    }
}

pub(crate) fn notation(mut pattern: String, conclusions: &Conclusions) -> String {
    let _ = write!(pattern, " => {conclusions}");
    pattern
}

fn result(conclusions: &Conclusions, rules: &Rules) -> String {
    let Conclusions { placed, eliminated } = *conclusions;
    let placements =
        placed.iter_by_cell().map(|placed| format!("{} is {}", placed.cell, placed.digit));
    let rivals: CandidateSet = placed.iter().map(|placed| rules.rivals(placed)).collect();
    if !eliminated.is_empty() && eliminated.is_subset(&rivals) {
        let gone =
            eliminated.iter_by_cell().map(|it| format!("{} cannot be {}", it.cell, it.digit));
        return format!("So {}, which means that {}.", and(placements), and(gone));
    }
    let removals = conclusions.elimination_groups().map(|(digits, cells)| {
        format!("{} {} from {}", and(digits), agreeing(digits.len(), "goes", "go"), and(cells))
    });
    format!("So {}.", joined(placements.chain(removals), "; "))
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.pattern)?;
        self.details.iter().try_for_each(|line| write!(f, "\n  {line}"))?;
        f.write_char(if self.details.is_empty() { ' ' } else { '\n' })?;
        write!(f, "{} {}", self.reason, self.result)
    }
}

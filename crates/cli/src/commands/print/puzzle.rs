use kitewing::{Book, Level, Options, Position, Status, Step, Technique};

use super::Design;

/// A puzzle, with all that its page needs to know.
pub struct Puzzle {
    pub position: Position,
    name: Option<String>,
    level: Option<Level>,
    /// For a worksheet.
    step: Option<Step>,
    pub warning: Option<String>,
    pub is_faulty: bool,
    pub is_left_out: bool,
}

impl Puzzle {
    pub fn new(
        position: &Position,
        name: Option<&str>,
        design: &Design,
        technique: Option<Technique>,
    ) -> Self {
        let defect = kitewing::check(position, 2).defect();
        let needs_path = defect.is_none() && (technique.is_some() || !design.no_levels);
        let path = needs_path.then(|| kitewing::solve(position, &Options::new()));
        let step = path
            .iter()
            .flat_map(kitewing::Path::steps)
            .find(|it| Some(it.technique()) == technique);
        let level = path.filter(|it| it.status() == Status::Solved).and_then(|it| it.level());
        let warning = match (&defect, technique) {
            (Some(defect), None) => Some(format!("printed without an answer, as it has {defect}")),
            (Some(defect), Some(_)) => Some(format!("left out, as it has {defect}")),
            (None, Some(technique)) => {
                step.is_none().then(|| format!("left out, as its path has no {}", technique.name()))
            }
            (None, None) => {
                (needs_path && level.is_none() && position.values().digits().contains(&0))
                    .then(|| "printed without a level, as no technique finishes it".to_owned())
            }
        };
        let (name, is_left_out) = (
            name.filter(|_| !design.no_names).map(str::to_owned),
            technique.is_some() && step.is_none(),
        );
        Self {
            position: position.clone(),
            name,
            level,
            step,
            warning,
            is_faulty: is_left_out || defect.is_some(),
            is_left_out,
        }
    }

    pub fn add_to(&self, book: &mut Book) {
        match &self.step {
            Some(step) => book.add_exercise(step, self.name.as_deref()),
            None if self.is_left_out => {}
            None => book.add(&self.position, self.name.as_deref(), self.level),
        }
    }
}

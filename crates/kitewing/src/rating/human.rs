use std::fmt;

use kitewing_rating::human::{self, FITTED, minutes};
use serde::Serialize;

use crate::{Level, Step, Technique};

/// A puzzle's place on the human scale. It displays as
/// `difficulty=7.52 level=hard needs=pointing,xy-wing bottleneck=xy-wing@23`.
#[derive(Clone, Debug)]
pub struct HumanRating(pub(super) human::Report);

json_as!(HumanRating, Shape);

impl HumanRating {
    /// The time that a practised player is predicted to take, in minutes.
    pub fn difficulty(&self) -> f64 {
        self.0.difficulty
    }

    /// The minutes of the difficulty that go on searching for singles.
    pub fn searching(&self) -> f64 {
        minutes(FITTED.searching * self.0.features.searching)
    }

    /// The minutes of the difficulty that go on all other steps.
    pub fn reasoning(&self) -> f64 {
        minutes(FITTED.reasoning * self.0.features.reasoning)
    }

    /// The level of the hardest step.
    pub fn level(&self) -> Level {
        self.0.level
    }

    /// False if the path does not fill the grid, so that difficulty and level are lower bounds.
    pub fn is_exact(&self) -> bool {
        self.0.complete
    }

    /// The techniques on the path, easiest first, with how often each is used.
    pub fn techniques(&self) -> impl Iterator<Item = (Technique, usize)> {
        self.0.techniques.iter().map(|&(technique, count)| (Technique(technique), count))
    }

    /// Where a player is most likely to be stuck: the costliest step of the hardest level, after
    /// its index in the path that [`solve`](crate::solve) gives. A full grid has none.
    pub fn bottleneck(&self) -> Option<(usize, Step)> {
        let worst = self.0.bottleneck.as_ref()?;
        Some((worst.index, Step::new(worst.position.clone(), worst.finding.clone())))
    }
}

impl fmt::Display for HumanRating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is = if self.is_exact() { "=" } else { ">=" };
        write!(f, "difficulty{is}{:.2} level{is}{}", self.difficulty(), self.level())?;
        let mut separator = " needs=";
        for (technique, _) in self.techniques().filter(|(used, _)| used.level() > Level::Easy) {
            write!(f, "{}{}", std::mem::replace(&mut separator, ","), technique.id())?;
        }
        self.0.bottleneck.iter().try_for_each(|worst| {
            write!(f, " bottleneck={}@{}", worst.finding.technique.id, worst.index + 1)
        })
    }
}

/// What a puzzle's difficulty and level are made of.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Shape {
    /// Always `kitewing-human`.
    scale: &'static str,
    /// Difficulties of different versions are not to be compared.
    version: &'static str,
    /// False if difficulty and level are lower bounds.
    exact: bool,
    /// The minutes that go on searching for singles.
    searching: f64,
    /// The minutes that go on all other steps.
    reasoning: f64,
    /// Easiest first.
    techniques: Vec<TechniqueCount>,
    bottleneck: Option<Bottleneck>,
}

/// How often a path uses a technique.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct TechniqueCount {
    technique: &'static str,
    count: usize,
}

/// The step at which a player is most likely to be stuck.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Bottleneck {
    /// Its index in the `steps` of `solve`.
    index: usize,
    technique: &'static str,
    notation: String,
}

impl From<&HumanRating> for Shape {
    fn from(rating: &HumanRating) -> Self {
        let counts = rating.techniques();
        Self {
            scale: "kitewing-human",
            version: human::VERSION,
            exact: rating.is_exact(),
            searching: rating.searching(),
            reasoning: rating.reasoning(),
            techniques: counts
                .map(|(used, count)| TechniqueCount { technique: used.id(), count })
                .collect(),
            bottleneck: rating.bottleneck().map(|(index, step)| Bottleneck {
                index,
                technique: step.technique().id(),
                notation: step.notation(),
            }),
        }
    }
}

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use kitewing_logic as logic;
use serde::Serialize;

use crate::{Error, Level};

/// One entry of the catalogue. It parses from its id, name or an alias, and displays as its name.
///
/// ```
/// use kitewing::{Level, Technique};
///
/// let wing: Technique = "XY Wing".parse()?;
/// assert_eq!((wing.id(), wing.level()), ("xy-wing", Level::Hard));
/// let typo = "xy-wnig".parse::<Technique>().unwrap_err();
/// assert!(typo.message().ends_with("did you mean xy-wing?"));
/// # Ok::<(), kitewing::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Technique(pub(crate) &'static logic::Technique);

json_as!(Technique, Entry);

impl Technique {
    /// The catalogue, in the order that the solver tries it.
    pub fn all() -> impl ExactSizeIterator<Item = Self> {
        logic::CATALOGUE.iter().map(Self)
    }

    /// The name on the command line and in JSON.
    pub fn id(self) -> &'static str {
        self.0.id
    }

    /// The name as people write it.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// Other names, accepted wherever the id is. In a [`TechniqueSet`] or a search for puzzles, the
    /// name of one form, such as `Sashimi X-Wing`, means just that form.
    pub fn aliases(self) -> &'static [&'static str] {
        static ALIASES: LazyLock<Vec<Vec<&str>>> =
            LazyLock::new(|| Technique::all().map(|it| it.0.other_names().collect()).collect());
        &ALIASES[self.0.rank()]
    }

    /// The ids of the forms that a step can report.
    pub fn variants(self) -> &'static [&'static str] {
        self.0.variants
    }

    /// The idea in one sentence.
    pub fn summary(self) -> &'static str {
        self.0.summary
    }

    /// The id of the family of techniques that share the idea, such as `wings`.
    pub fn family(self) -> &'static str {
        self.0.family.id()
    }

    /// How hard it is.
    pub fn level(self) -> Level {
        self.0.level
    }
}

impl std::hash::Hash for Technique {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.id().hash(state);
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Technique {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        logic::Technique::named(name).map(Self)
    }
}

/// One entry of the catalogue.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Entry {
    id: &'static str,
    name: &'static str,
    aliases: &'static [&'static str],
    family: &'static str,
    /// The family's name as a heading.
    family_name: &'static str,
    level: Level,
    variants: &'static [&'static str],
    summary: &'static str,
    /// Present for a technique that only variants have.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    for_variants: bool,
}

impl From<&Technique> for Entry {
    fn from(technique: &Technique) -> Self {
        Self {
            id: technique.id(),
            name: technique.name(),
            aliases: technique.aliases(),
            family: technique.family(),
            family_name: technique.0.family.title(),
            level: technique.level(),
            variants: technique.variants(),
            summary: technique.summary(),
            for_variants: technique.0.has(logic::Trait::OtherRules),
        }
    }
}

/// A set of techniques.
///
/// It parses from a list such as `basics,wings,x-chain` or `all,-uniqueness`. An item is a
/// technique, a family, a level with all below it, `basics`, `ssts` or `all`. A leading `-` takes
/// the item away.
///
/// ```
/// let set: kitewing::TechniqueSet = "singles,wings,-w-wing".parse()?;
/// assert!(set.contains("xy-wing".parse()?) && !set.contains("w-wing".parse()?));
/// # Ok::<(), kitewing::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TechniqueSet(pub(crate) logic::TechniqueSet);

json_as_text!(
    TechniqueSet,
    "Techniques, families, levels or named sets, joined by commas. A leading - takes one away."
);

impl TechniqueSet {
    /// The whole catalogue.
    pub const ALL: Self = Self(logic::TechniqueSet::ALL);

    /// The names of the families, levels and other sets that a list may use.
    pub fn names() -> impl Iterator<Item = &'static str> {
        logic::TechniqueSet::named_sets().map(|(name, _)| name)
    }

    /// Whether a technique is a member.
    pub fn contains(self, technique: Technique) -> bool {
        self.0.contains(technique.0)
    }

    /// The members, in the order that the solver tries them.
    pub fn iter(self) -> impl Iterator<Item = Technique> {
        self.0.iter().map(Technique)
    }
}

impl FromIterator<Technique> for TechniqueSet {
    fn from_iter<I: IntoIterator<Item = Technique>>(techniques: I) -> Self {
        Self(techniques.into_iter().map(|technique| technique.0).collect())
    }
}

impl fmt::Display for TechniqueSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for TechniqueSet {
    type Err = Error;

    fn from_str(list: &str) -> Result<Self, Error> {
        list.parse().map(Self)
    }
}

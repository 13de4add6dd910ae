use std::fmt;

use kitewing_grid::Error;

use super::{CATALOGUE, Family, Form, Level, Trait, names};
use crate::context::Context;
use crate::sink::{Flow, Sink};

/// Searches a position for one technique's patterns.
pub(crate) type Finder = fn(&Context<'_>, &mut Sink<'_>) -> Flow;

/// One row of the [`CATALOGUE`].
pub struct Technique {
    /// The name on the command line and in JSON.
    pub id: &'static str,
    /// The name as people write it.
    pub name: &'static str,
    aliases: &'static [&'static str],
    /// The forms that have names of their own. The first that fits a step gives its title.
    pub forms: &'static [Form],
    /// The ids of the forms that a step can report.
    pub variants: &'static [&'static str],
    /// The idea in one sentence.
    pub summary: &'static str,
    /// The techniques that share this one's idea.
    pub family: Family,
    /// How hard it is.
    pub level: Level,
    /// What the solver and the practice judge need to know of it.
    pub traits: &'static [Trait],
    /// What any step of it costs, before its own pattern is counted.
    pub base_cost: u32,
    /// The least price of a pattern of its own, that no earlier technique has too.
    least_price: u32,
    find: Finder,
}

impl Technique {
    pub(crate) const fn new(
        id: &'static str,
        name: &'static str,
        family: Family,
        level: Level,
        find: Finder,
    ) -> Self {
        Self {
            id,
            name,
            aliases: &[],
            forms: &[],
            variants: &[],
            summary: "",
            family,
            level,
            traits: &[],
            base_cost: 0,
            least_price: 0,
            find,
        }
    }

    pub(crate) const fn summary(self, summary: &'static str) -> Self {
        Self { summary, ..self }
    }

    pub(crate) const fn aliases(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    pub(crate) const fn variants(self, variants: &'static [&'static str]) -> Self {
        Self { variants, ..self }
    }

    pub(crate) const fn traits(self, traits: &'static [Trait]) -> Self {
        Self { traits, ..self }
    }

    pub(crate) const fn forms(self, forms: &'static [Form]) -> Self {
        Self { forms, ..self }
    }

    pub(super) const fn costs(self, base_cost: u32, least_price: u32) -> Self {
        Self { base_cost, least_price, ..self }
    }

    /// Once a step this cheap is known, the finder need not run.
    pub(crate) fn least_cost(&self) -> u32 {
        self.base_cost + self.least_price
    }

    /// The other names that are accepted wherever the id is: its own, then those of its forms.
    pub fn other_names(&self) -> impl Iterator<Item = &'static str> {
        self.aliases.iter().copied().chain(self.forms.iter().map(|form| form.name))
    }

    /// The form with this name, if it is one of this technique's.
    pub fn form_named(&self, name: &str) -> Option<&'static Form> {
        self.forms.iter().find(|form| names::same(form.name, name))
    }

    /// Whether its row lists this trait.
    pub fn has(&self, wanted: Trait) -> bool {
        self.traits.contains(&wanted)
    }

    /// The technique with this id, name or alias. Case, spaces and punctuation do not matter.
    pub fn named(name: &str) -> Result<&'static Self, Error> {
        let technique = CATALOGUE
            .iter()
            .find(|technique| technique.spellings().any(|known| names::same(known, name)));
        technique.ok_or_else(|| names::unknown("technique", name, Self::all_spellings()))
    }

    /// The place in the [`CATALOGUE`]: a solver tries lower ranks first, and prefers them at equal cost.
    pub fn rank(&'static self) -> usize {
        CATALOGUE.element_offset(self).expect("only catalogue rows are handed out")
    }

    /// Runs the finder and settles its offers, also those made before the budget ran out.
    pub(crate) fn run(&self, cx: &Context<'_>, sink: &mut Sink<'_>) {
        let _ = (self.find)(cx, sink);
        let _ = sink.settle();
    }

    pub(super) fn all_spellings() -> impl Iterator<Item = (&'static str, &'static str)> {
        CATALOGUE
            .iter()
            .flat_map(|technique| technique.spellings().map(|spelling| (spelling, technique.id)))
    }

    fn spellings(&self) -> impl Iterator<Item = &'static str> {
        [self.id, self.name].into_iter().chain(self.other_names())
    }
}

impl PartialEq for Technique {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Technique {}

impl fmt::Debug for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id)
    }
}

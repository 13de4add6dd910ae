use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};
use std::str::FromStr;

use kitewing_grid::Error;

use super::{CATALOGUE, Family, Level, Technique, names};

/// A set of techniques.
///
/// It reads from a list such as `basics,wings,x-chain` or `all,-uniqueness`. An item is a technique,
/// a family, a level with all below it, `basics`, `ssts` or `all`. A leading `-` takes the item away.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TechniqueSet(u128);

impl TechniqueSet {
    /// No technique.
    pub const EMPTY: Self = Self(0);
    /// The whole catalogue.
    pub const ALL: Self = Self((1 << CATALOGUE.len()) - 1);

    /// The techniques that pass a test.
    pub fn matching(test: impl Fn(&'static Technique) -> bool) -> Self {
        CATALOGUE.iter().filter(|technique| test(technique)).collect()
    }

    /// The techniques of this level and all easier ones.
    pub fn up_to(level: Level) -> Self {
        Self::matching(|technique| technique.level <= level)
    }

    /// The techniques that a solver tries before this one.
    pub fn before(technique: &'static Technique) -> Self {
        Self((1 << technique.rank()) - 1)
    }

    /// Singles, intersections and subsets.
    pub fn basics() -> Self {
        Self::up_to(Level::Medium)
    }

    /// The Simple Sudoku set.
    pub fn ssts() -> Self {
        let beyond_basics = ["x-wing", "swordfish", "xy-wing", "simple-colors", "multi-colors"];
        Self::basics() | Self::matching(|technique| beyond_basics.contains(&technique.id))
    }

    /// The sets that have a name: `all`, `basics`, `ssts`, the families and the levels.
    pub fn named_sets() -> impl Iterator<Item = (&'static str, Self)> {
        let families = Family::ALL
            .map(|family| (family.id(), Self::matching(|technique| technique.family == family)));
        let levels = Level::ALL.iter().map(|&level| (level.id(), Self::up_to(level)));
        [("all", Self::ALL), ("basics", Self::basics()), ("ssts", Self::ssts())]
            .into_iter()
            .chain(families)
            .chain(levels)
    }

    /// Whether a technique is a member.
    pub fn contains(self, technique: &'static Technique) -> bool {
        self & technique.into() != Self::EMPTY
    }

    /// The members, in the order that a solver tries them.
    pub fn iter(self) -> impl Iterator<Item = &'static Technique> + Clone {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let technique = CATALOGUE.get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(technique)
        })
    }

    fn named(name: &str) -> Result<Self, Error> {
        // The common name for both kinds of intersection belongs to neither row.
        let name =
            if names::same(name, "locked candidates") { Family::Intersections.id() } else { name };
        let set = Self::named_sets().find(|(id, _)| names::same(id, name)).map(|(_, set)| set);
        set.or_else(|| Technique::named(name).ok().map(Self::from)).ok_or_else(|| {
            let sets = Self::named_sets().map(|(id, _)| (id, id));
            names::unknown("technique, family or set", name, Technique::all_spellings().chain(sets))
        })
    }
}

impl FromStr for TechniqueSet {
    type Err = Error;

    fn from_str(list: &str) -> Result<Self, Error> {
        let start = if list.trim_start().starts_with('-') { Self::ALL } else { Self::EMPTY };
        list.split(',').map(str::trim).try_fold(start, |set, item| match item.strip_prefix('-') {
            Some(unwanted) => Ok(set - Self::named(unwanted)?),
            None => Ok(set | Self::named(item)?),
        })
    }
}

impl From<&'static Technique> for TechniqueSet {
    fn from(technique: &'static Technique) -> Self {
        Self(1 << technique.rank())
    }
}

impl FromIterator<&'static Technique> for TechniqueSet {
    fn from_iter<I: IntoIterator<Item = &'static Technique>>(techniques: I) -> Self {
        techniques.into_iter().fold(Self::EMPTY, |set, technique| set | technique.into())
    }
}

impl BitOr for TechniqueSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for TechniqueSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for TechniqueSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl fmt::Debug for TechniqueSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ids(list: &str) -> Vec<&'static str> {
        list.parse::<TechniqueSet>().unwrap().iter().map(|technique| technique.id).collect()
    }

    #[test]
    fn lists_mix_ids_aliases_families_and_sets() {
        assert_eq!(ids("Y-Wing, locked candidates"), ["pointing", "claiming", "xy-wing"]);
        assert_eq!(ids("basics,-subsets,-singles"), ["pointing", "claiming"]);
        assert_eq!(ids("easy"), ids("singles"));
        assert_eq!(ids("ssts").len(), 16);
        assert_eq!(ids("-ape").len(), CATALOGUE.len() - 1);
    }

    #[test]
    fn a_mistyped_name_gets_a_suggestion() {
        let error = "basics,xy-wnig".parse::<TechniqueSet>().unwrap_err();
        assert_eq!(
            error.to_string(),
            "there is no technique, family or set called \"xy-wnig\"; did you mean xy-wing?"
        );
        assert!(!"".parse::<TechniqueSet>().unwrap_err().message().contains("did you mean"));
    }
}

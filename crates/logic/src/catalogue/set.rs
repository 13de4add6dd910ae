use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};
use std::str::FromStr;
use std::sync::LazyLock;

use kitewing_grid::{Error, Position, Rules};

use super::{CATALOGUE, Family, Form, Level, Technique, Trait, names};
use crate::Finding;
use crate::words::joined;

/// A set of techniques.
///
/// It reads from a list such as `basics,wings,x-chain` or `all,-uniqueness`. An item is a technique,
/// one of its [forms](Form), a family, a level with all below it, `basics`, `ssts` or `all`. A leading
/// `-` takes the item away.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TechniqueSet {
    /// One bit for each row of the catalogue.
    rows: u128,
    /// One bit for each of all [`forms`]. A row with some of these is a member only in those forms.
    only: u64,
    /// The same for the forms that are left out.
    barred: u64,
}

/// Every form of the catalogue, after its bit and its row.
fn forms() -> impl Iterator<Item = (u64, &'static Technique, &'static Form)> {
    let forms = CATALOGUE.iter().flat_map(|row| row.forms.iter().map(move |form| (row, form)));
    forms.enumerate().map(|(index, (row, form))| (1 << index, row, form))
}

impl TechniqueSet {
    /// No technique.
    pub const EMPTY: Self = Self::of_rows(0);
    /// The whole catalogue.
    pub const ALL: Self = Self::of_rows((1 << CATALOGUE.len()) - 1);

    const fn of_rows(rows: u128) -> Self {
        Self { rows, only: 0, barred: 0 }
    }

    /// The techniques that pass a test.
    pub fn matching(test: impl Fn(&'static Technique) -> bool) -> Self {
        CATALOGUE.iter().filter(|technique| test(technique)).collect()
    }

    /// The techniques that apply under some rules.
    pub fn under(rules: &Rules) -> Self {
        static IN_LAYOUTS: LazyLock<TechniqueSet> =
            LazyLock::new(|| TechniqueSet::matching(|row| !row.has(Trait::OtherRules)));
        let lacks_boxes =
            |row: &Technique| row.has(Trait::SquareBoxes) && !rules.has_square_boxes();
        match rules.is_custom() {
            true => Self::matching(|row| !row.has(Trait::Layouts) && !lacks_boxes(row)),
            false => *IN_LAYOUTS,
        }
    }

    /// The techniques of this level and all easier ones.
    pub fn up_to(level: Level) -> Self {
        Self::matching(|technique| technique.level <= level)
    }

    /// The techniques that a solver tries before this one.
    pub fn before(technique: &'static Technique) -> Self {
        Self::of_rows((1 << technique.rank()) - 1)
    }

    /// Singles, intersections and subsets.
    pub fn basics() -> Self {
        Self::up_to(Level::Medium)
    }

    /// The Simple Sudoku set.
    pub fn ssts() -> Self {
        let beyond_basics = ["x-wing", "swordfish", "xy-wing", "simple-colors", "multi-colors"];
        let basics = Self::basics() & Self::under(Rules::CLASSIC);
        basics | Self::matching(|technique| beyond_basics.contains(&technique.id))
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

    /// Whether a technique is a member, in any form.
    pub fn contains(self, technique: &'static Technique) -> bool {
        self.rows >> technique.rank() & 1 == 1
    }

    /// Whether it has some technique in only some of its forms.
    pub(crate) fn has_forms(self) -> bool {
        self.only | self.barred != 0
    }

    /// Whether a finding of one of its techniques is in a form that it has.
    pub fn admits(self, finding: &Finding, position: &Position) -> bool {
        if !self.has_forms() {
            return true;
        }
        let own = || forms().filter(|(_, row, _)| *row == finding.technique);
        let fits =
            |set: u64| own().any(|(bit, _, form)| bit & set != 0 && form.fits(finding, position));
        !fits(self.barred) && (own().all(|(bit, ..)| bit & self.only == 0) || fits(self.only))
    }

    /// The forms of those members that are not confined to some.
    fn forms_of_whole_rows(self) -> u64 {
        let is_confined = |row| forms().any(|(bit, other, _)| other == row && bit & self.only != 0);
        forms().filter(|&(_, row, _)| self.contains(row) && !is_confined(row)).map(|it| it.0).sum()
    }

    /// The members, in the order that a solver tries them.
    pub fn iter(self) -> impl Iterator<Item = &'static Technique> + Clone {
        let mut left = self.rows;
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
        let form = forms().find(|(.., form)| names::same(form.name, name));
        let set = set.or(form.map(|(only, row, _)| Self { only, ..row.into() }));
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
        Self::of_rows(1 << technique.rank())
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
        let union = Self::of_rows(self.rows | other.rows);
        if !self.has_forms() && !other.has_forms() {
            return union;
        }
        let whole = [self, other].map(Self::forms_of_whole_rows);
        let allowed =
            (whole[0] & !self.barred) | (whole[1] & !other.barred) | self.only | other.only;
        let only = (self.only | other.only) & !(whole[0] | whole[1]);
        Self { only, barred: (self.barred | other.barred) & !allowed, ..union }
    }
}

impl BitAnd for TechniqueSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        let (only, barred) = (self.only | other.only, self.barred | other.barred);
        Self { rows: self.rows & other.rows, only, barred }
    }
}

impl Sub for TechniqueSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        if other.only == 0 {
            return Self { rows: self.rows & !other.rows, ..self };
        }
        let kept = forms().filter(|(bit, ..)| bit & other.only != 0).map(|(_, row, _)| row);
        let rows = self.rows & !(other - kept.collect()).rows;
        Self { rows, barred: self.barred | other.only, ..self }
    }
}

/// Displays as a list that reads back.
impl fmt::Display for TechniqueSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let chosen = |set: u64| forms().filter(move |it| it.0 & set != 0 && self.contains(it.1));
        let whole = self.iter().filter(|&row| chosen(self.only).all(|it| it.1 != row));
        let mut items: Vec<String> = match self.rows {
            0 => vec!["-all".to_owned()],
            rows if rows == Self::ALL.rows && self.only == 0 => vec!["all".to_owned()],
            _ => whole.map(|row| row.id.to_owned()).collect(),
        };
        items.extend(chosen(self.only).map(|(.., form)| form.name.to_owned()));
        items.extend(chosen(self.barred).map(|(.., form)| format!("-{}", form.name)));
        f.write_str(&joined(items, ","))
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
        let rest: TechniqueSet = "basics,-subsets,-singles".parse().unwrap();
        assert_eq!(
            rest & TechniqueSet::under(Rules::CLASSIC),
            "pointing,claiming".parse().unwrap()
        );
        assert_eq!(ids("easy"), ids("singles,last-cell"));
        assert_eq!(ids("ssts").len(), 16);
        assert_eq!(ids("-ape").len(), CATALOGUE.len() - 1);
    }

    #[test]
    fn forms_join_and_leave_a_list() {
        assert!(forms().count() <= 64);
        for (list, shown) in [
            ("sashimi x-wing,x-wing", "x-wing,Sashimi X-Wing"),
            ("sashimi x-wing,finned-x-wing", "finned-x-wing"),
            ("-nishio", "all,-Nishio"),
            ("-nishio,nishio", "all"),
            ("nishio,-forcing-net", "-all"),
        ] {
            assert_eq!(list.parse::<TechniqueSet>().unwrap().to_string(), shown);
            assert_eq!(shown.parse::<TechniqueSet>().unwrap().to_string(), shown);
        }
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

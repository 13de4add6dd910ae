use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::Arc;

use crate::{Layout, Rules};

/// How a puzzle points at its rules. Those of a layout are constants, and no reference to them is counted.
#[derive(Clone)]
pub struct RulesRef(Owner);

#[derive(Clone)]
enum Owner {
    Program(&'static Rules),
    Puzzles(Arc<Rules>),
}

impl RulesRef {
    /// Rows, columns and 3×3 boxes.
    pub const CLASSIC: Self = Self(Owner::Program(Rules::CLASSIC));

    pub(super) fn new(rules: Rules) -> Self {
        Self(Owner::Puzzles(Arc::new(rules)))
    }
}

impl Deref for RulesRef {
    type Target = Rules;

    #[inline]
    fn deref(&self) -> &Rules {
        match &self.0 {
            Owner::Program(rules) => rules,
            Owner::Puzzles(rules) => rules,
        }
    }
}

impl From<&'static Rules> for RulesRef {
    #[inline]
    fn from(rules: &'static Rules) -> Self {
        Self(Owner::Program(rules))
    }
}

impl From<Layout> for RulesRef {
    #[inline]
    fn from(layout: Layout) -> Self {
        Rules::of(layout).into()
    }
}

impl From<&Self> for RulesRef {
    #[inline]
    fn from(rules: &Self) -> Self {
        rules.clone()
    }
}

impl PartialEq for RulesRef {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for RulesRef {}

impl PartialOrd for RulesRef {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for RulesRef {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        match std::ptr::eq::<Rules>(&**self, &**other) {
            true => Ordering::Equal,
            false => self.definition().cmp(&other.definition()),
        }
    }
}

impl Hash for RulesRef {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.definition().hash(state);
    }
}

impl fmt::Debug for RulesRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.layout() {
            Layout::Custom => self.rulebook().fmt(f),
            layout => write!(f, "{layout}"),
        }
    }
}

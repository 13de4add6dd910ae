use std::fmt;
use std::str::FromStr;

use kitewing_grid::Layout;
use kitewing_logic::{Finding, Technique, Trait, words};

use crate::{Error, require};

/// A technique, or one variant of it. It reads from `ID` or `ID:VARIANT`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wanted {
    pub(crate) technique: &'static Technique,
    pub(crate) variant: Option<&'static str>,
}

impl Wanted {
    pub(crate) fn matches(&self, finding: &Finding) -> bool {
        finding.technique == self.technique
            && self.variant.is_none_or(|variant| finding.variant() == Some(variant))
    }

    /// The earlier techniques that always get there first, so that no default path has this one.
    pub(crate) fn covered_by(&self, layout: Layout) -> Option<&'static str> {
        self.technique.traits.iter().find_map(|known| match *known {
            Trait::CoveredBy(earlier) if layout == Layout::Classic => Some(earlier),
            _ => None,
        })
    }
}

impl From<&'static Technique> for Wanted {
    fn from(technique: &'static Technique) -> Self {
        Self { technique, variant: None }
    }
}

impl FromStr for Wanted {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let Some((name, typed)) = text.split_once(':') else {
            return Ok(Technique::named(text)?.into());
        };
        let technique = Technique::named(name)?;
        let Technique { id, variants, .. } = *technique;
        require!(!variants.is_empty(), "{id} has no variants");
        let variant = variants.iter().copied().find(|known| essence(known) == essence(typed));
        require!(
            variant.is_some(),
            "{id} has no variant {typed:?}; choose {}",
            words::or(variants)
        );
        Ok(Self { technique, variant })
    }
}

/// What is left of a variant's name without its spelling: `Type 2`, `type-2` and `2` are all `2`.
fn essence(variant: &str) -> String {
    variant.to_lowercase().replace("type", "").replace([' ', '-', '_'], "")
}

impl fmt::Display for Wanted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.technique.id)?;
        self.variant.map_or(Ok(()), |variant| write!(f, ":{variant}"))
    }
}

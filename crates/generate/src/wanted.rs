use std::fmt;
use std::str::FromStr;

use kitewing_grid::{Layout, Position};
use kitewing_logic::{Finding, Form, Technique, Trait, words};

use crate::{Error, require};

/// A technique, or one variant of it. It reads from `ID`, `ID:VARIANT`, or the name of a form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wanted {
    pub(crate) technique: &'static Technique,
    variant: Option<&'static str>,
    form: Option<&'static Form>,
}

impl Wanted {
    pub(crate) fn matches(&self, finding: &Finding, position: &Position) -> bool {
        finding.technique == self.technique
            && self.form.is_none_or(|form| form.fits(finding, position))
            && self.variant.is_none_or(|variant| finding.variant() == Some(variant))
    }

    /// Whether every instance of the technique will do.
    pub(crate) fn is_whole(&self) -> bool {
        self.variant.is_none() && self.form.is_none()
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
        Self { technique, variant: None, form: None }
    }
}

impl FromStr for Wanted {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (name, typed) =
            text.split_once(':').map_or((text, None), |(name, it)| (name, Some(it)));
        let technique = Technique::named(name)?;
        let form = technique.form_named(name);
        let Some(typed) = typed else { return Ok(Self { technique, variant: None, form }) };
        let Technique { id, variants, .. } = *technique;
        require!(!variants.is_empty(), "{id} has no variants");
        let variant = variants.iter().copied().find(|known| essence(known) == essence(typed));
        require!(
            variant.is_some(),
            "{id} has no variant {typed:?}; choose {}",
            words::or(variants)
        );
        Ok(Self { technique, variant, form })
    }
}

/// What is left of a variant's name without its spelling: `Type 2`, `type-2` and `2` are all `2`.
fn essence(variant: &str) -> String {
    variant.to_lowercase().replace("type", "").replace([' ', '-', '_'], "")
}

impl fmt::Display for Wanted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.form.map_or(self.technique.id, |form| form.name))?;
        self.variant.map_or(Ok(()), |variant| write!(f, ":{variant}"))
    }
}

//! Almost locked sets: n cells of a house with n + 1 digits. A set that loses one digit holds all
//! the others.

mod blossom;
mod chain;
mod crossing;
mod search;
mod sets;
mod sue_de_coq;
mod web;
mod wxyz;

pub(crate) use web::Web;

use super::prelude::*;

pub(crate) const WXYZ_WING: Technique =
    Technique::new("wxyz-wing", "WXYZ-Wing", Family::Als, Level::Expert, wxyz::wxyz_wings)
        .summary("Four cells have four digits, and only z can repeat, so one of the cells is z.")
        .aliases(&["bent quad"])
        .traits(&[Cells(4), FromCells]);

pub(crate) const ALMOST_LOCKED_CANDIDATES: Technique =
    Technique::new("almost-locked-candidates", "Almost Locked Candidates", Family::Als, Level::Expert, crossing::find)
        .summary("Where a line crosses a box, an almost locked set in one and an almost hidden set in the other share their digits.")
        .aliases(&["ALC"])
        .variants(&["pair", "triple"])
        .forms(&[Form::of_variant("Almost Locked Pair", "pair"), Form::of_variant("Almost Locked Triple", "triple")]);

pub(crate) const SUE_DE_COQ: Technique =
    Technique::new("sue-de-coq", "Sue de Coq", Family::Als, Level::Expert, sue_de_coq::sue_de_coq)
        .summary("Cells where two houses cross, with a set in each house, use up all their digits.")
        .aliases(&["two-sector disjoint subsets", "SdC"])
        .variants(&["basic", "extended"])
        .traits(&[Stretches, FromCells]);

pub(crate) const ALS_XZ: Technique =
    Technique::new("als-xz", "ALS-XZ", Family::Als, Level::Expert, search::pairs)
        .summary("Two almost locked sets cannot both hold x, so one of them holds z.")
        .variants(&["singly-linked", "doubly-linked", "vwxyz-wing"])
        .forms(&[Form::of_variant("VWXYZ-Wing", "vwxyz-wing")])
        .traits(&[Stretches, FromCells]);

pub(crate) const ALS_XY_WING: Technique =
    Technique::new("als-xy-wing", "ALS-XY-Wing", Family::Als, Level::Expert, search::wings)
        .summary("An XY-Wing whose pivot and pincers are almost locked sets.")
        .traits(&[Stretches, FromCells]);

pub(crate) const DEATH_BLOSSOM: Technique =
    Technique::new("death-blossom", "Death Blossom", Family::Als, Level::Expert, blossom::blossoms)
        .summary(
            "Each candidate of a stem cell locks an almost locked set, and each set then holds z.",
        )
        .traits(&[Stretches, FromCells]);

pub(crate) const ALS_CHAIN: Technique =
    Technique::new("als-chain", "ALS Chain", Family::Als, Level::Expert, search::chains)
        .summary("Almost locked sets lock each other in turn, so the first or the last holds z.")
        .aliases(&["ALS-XY-Chain"])
        .traits(&[Stretches, FromCells]);

/// The most that one set can add to a step that costs less than `ceiling`. No pattern of sets has a
/// lower base than ALS-XZ, or less beside the set than one more cell.
pub(crate) fn dearest_set(ceiling: u32) -> u32 {
    let base = crate::CATALOGUE.iter().find(|row| **row == ALS_XZ).map_or(0, |row| row.base_cost);
    ceiling.saturating_sub(base + cost::least(1))
}

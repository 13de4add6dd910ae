//! The registry of techniques. Each row is defined beside its finder; here is their order.

mod family;
mod level;
mod names;
mod set;
mod technique;
mod traits;

pub use family::Family;
pub use level::Level;
pub use set::TechniqueSet;
pub use technique::Technique;
pub use traits::Trait;

use crate::techniques::{
    als, chains, coloring, exclusion, exotic, fish, forcing, intersections, nets, singles, subsets,
    turbot, uniqueness, wings,
};

/// Every technique, in the order that a person would try them.
pub static CATALOGUE: [Technique; 62] = [
    singles::FULL_HOUSE,
    singles::HIDDEN_SINGLE,
    singles::NAKED_SINGLE,
    intersections::POINTING,
    intersections::CLAIMING,
    subsets::NAKED_PAIR,
    subsets::HIDDEN_PAIR,
    subsets::NAKED_TRIPLE,
    subsets::HIDDEN_TRIPLE,
    subsets::NAKED_QUAD,
    subsets::HIDDEN_QUAD,
    fish::X_WING,
    turbot::SKYSCRAPER,
    turbot::TWO_STRING_KITE,
    wings::XY_WING,
    turbot::EMPTY_RECTANGLE,
    turbot::TURBOT_FISH,
    fish::SWORDFISH,
    wings::XYZ_WING,
    chains::REMOTE_PAIR,
    wings::W_WING,
    uniqueness::BUG,
    uniqueness::UNIQUE_RECTANGLE,
    uniqueness::HIDDEN_RECTANGLE,
    uniqueness::AVOIDABLE_RECTANGLE,
    coloring::SIMPLE_COLORS,
    coloring::MULTI_COLORS,
    fish::FINNED_X_WING,
    fish::JELLYFISH,
    fish::FINNED_SWORDFISH,
    fish::FINNED_JELLYFISH,
    als::WXYZ_WING,
    chains::X_CHAIN,
    chains::XY_CHAIN,
    uniqueness::UNIQUE_LOOP,
    uniqueness::EXTENDED_RECTANGLE,
    als::SUE_DE_COQ,
    exotic::FIREWORKS,
    coloring::MEDUSA,
    exclusion::ALIGNED_PAIR_EXCLUSION,
    chains::AIC,
    chains::GROUPED_AIC,
    als::ALS_XZ,
    als::ALS_XY_WING,
    als::DEATH_BLOSSOM,
    als::ALS_CHAIN,
    chains::ALS_AIC,
    fish::FRANKEN_FISH,
    fish::MUTANT_FISH,
    exclusion::ALIGNED_TRIPLE_EXCLUSION,
    exotic::ODDAGON,
    exotic::PATTERN_OVERLAY,
    forcing::DIGIT_FORCING_CHAIN,
    forcing::CELL_FORCING_CHAIN,
    forcing::HOUSE_FORCING_CHAIN,
    fish::KRAKEN_FISH,
    // On the puzzles that have them, these four are the short way through, so they come before nets.
    exotic::SK_LOOP,
    exotic::MSLS,
    exotic::EXOCET,
    exotic::TRIDAGON,
    nets::FORCING_NET,
    nets::NESTED_FORCING_NET,
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_leads_to_its_own_row() {
        for (spelling, id) in Technique::all_spellings() {
            assert_eq!(Technique::named(spelling).unwrap().id, id);
            assert_eq!(
                spelling
                    .parse::<TechniqueSet>()
                    .unwrap()
                    .iter()
                    .map(|row| row.id)
                    .collect::<Vec<_>>(),
                [id]
            );
        }
    }
}

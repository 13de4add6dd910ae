//! The registry of techniques. Each row is defined beside its finder; here are their order and
//! their costs.

mod family;
mod form;
mod level;
mod names;
mod set;
mod technique;
mod traits;

pub use family::Family;
pub use form::Form;
pub(crate) use form::title;
pub use level::Level;
pub use set::TechniqueSet;
pub(crate) use technique::Finder;
pub use technique::Technique;
pub use traits::Trait;

use crate::techniques::{
    als, chains, clues, coloring, exclusion, exotic, fish, forcing, intersections, jigsaw, nets,
    sight, singles, subsets, turbot, uniqueness, wings,
};

/// Every technique, in the order that a person would try them, with its base cost and the least
/// price of its patterns.
pub static CATALOGUE: [Technique; 96] = [
    singles::FULL_HOUSE.costs(0, 11),
    singles::HIDDEN_SINGLE.costs(1, 11),
    singles::NAKED_SINGLE.costs(2, 11),
    clues::LAST_CELL.costs(3, 12),
    clues::RANGE.costs(4, 14),
    clues::ALTERNATION.costs(6, 16),
    clues::NO_PARTNER.costs(4, 14),
    clues::COMBINATIONS.costs(4, 12),
    clues::SINGLE_INNIE.costs(4, 19),
    clues::BOUNDS.costs(6, 18),
    clues::RUNS.costs(6, 18),
    clues::PLACED_COMBINATIONS.costs(6, 18),
    intersections::POINTING.costs(10, 11),
    intersections::CLAIMING.costs(12, 11),
    clues::LOCKED_DIGIT.costs(10, 12),
    sight::EXTENDED_POINTING.costs(14, 11),
    subsets::NAKED_PAIR.costs(6, 21),
    subsets::HIDDEN_PAIR.costs(10, 21),
    clues::SHARED_PARTNER.costs(10, 21),
    clues::FILLINGS.costs(8, 19),
    clues::INNIES.costs(8, 19),
    clues::OUTIES.costs(10, 19),
    subsets::NAKED_TRIPLE.costs(4, 31),
    subsets::HIDDEN_TRIPLE.costs(8, 31),
    subsets::NAKED_QUAD.costs(2, 41),
    subsets::HIDDEN_QUAD.costs(4, 41),
    clues::CAGE_AND_HOUSE.costs(18, 23),
    jigsaw::LEFTOVERS.costs(24, 6),
    sight::EXTENDED_SET.costs(24, 22),
    clues::HIDDEN_CAGE.costs(22, 19),
    clues::BLOCKED_COMBINATION.costs(20, 24),
    clues::DIFFERENCE.costs(24, 19),
    clues::SPLIT_CAGE.costs(20, 24),
    clues::KILLER_PAIR.costs(20, 26),
    clues::POINTING.costs(26, 24),
    jigsaw::DOUBLE_POINTING.costs(34, 21),
    jigsaw::DOUBLE_CLAIMING.costs(35, 21),
    clues::KILLER_TRIPLE.costs(24, 38),
    fish::X_WING.costs(36, 21),
    turbot::SKYSCRAPER.costs(39, 21),
    turbot::TWO_STRING_KITE.costs(40, 21),
    wings::XY_WING.costs(31, 33),
    turbot::EMPTY_RECTANGLE.costs(42, 21),
    turbot::TURBOT_FISH.costs(43, 21),
    fish::SWORDFISH.costs(31, 31),
    wings::XYZ_WING.costs(35, 35),
    chains::REMOTE_PAIR.costs(16, 42),
    wings::W_WING.costs(36, 32),
    uniqueness::BUG.costs(52, 15),
    uniqueness::UNIQUE_RECTANGLE.costs(22, 43),
    uniqueness::HIDDEN_RECTANGLE.costs(30, 55),
    uniqueness::AVOIDABLE_RECTANGLE.costs(58, 11),
    coloring::SIMPLE_COLORS.costs(44, 31),
    coloring::MULTI_COLORS.costs(45, 31),
    fish::FINNED_X_WING.costs(44, 23),
    fish::JELLYFISH.costs(30, 41),
    fish::FINNED_SWORDFISH.costs(48, 31),
    fish::FINNED_JELLYFISH.costs(40, 41),
    chains::X_CHAIN.costs(47, 31),
    chains::M_WING.costs(49, 32),
    chains::S_WING.costs(50, 32),
    chains::L_WING.costs(50, 32),
    chains::H_WING.costs(50, 33),
    chains::XY_CHAIN.costs(43, 43),
    chains::AIC.costs(53, 42),
    chains::GROUPED_AIC.costs(53, 39),
    als::ALMOST_LOCKED_CANDIDATES.costs(56, 36),
    als::WXYZ_WING.costs(55, 46),
    als::SUE_DE_COQ.costs(56, 48),
    uniqueness::UNIQUE_LOOP.costs(34, 65),
    uniqueness::EXTENDED_RECTANGLE.costs(34, 68),
    uniqueness::BUG_LITE.costs(38, 66),
    exotic::FIREWORKS.costs(36, 71),
    coloring::MEDUSA.costs(52, 42),
    als::ALS_XZ.costs(62, 52),
    als::ALS_XY_WING.costs(63, 52),
    exclusion::ALIGNED_PAIR_EXCLUSION.costs(66, 58),
    als::DEATH_BLOSSOM.costs(76, 54),
    als::ALS_CHAIN.costs(66, 63),
    chains::ALS_AIC.costs(84, 41),
    fish::FRANKEN_FISH.costs(104, 35),
    fish::MUTANT_FISH.costs(110, 35),
    exotic::ODDAGON.costs(90, 55),
    forcing::CELL_FORCING_CHAIN.costs(125, 35),
    forcing::HOUSE_FORCING_CHAIN.costs(125, 35),
    clues::FORCING_CHAIN.costs(130, 35),
    forcing::DIGIT_FORCING_CHAIN.costs(150, 31),
    fish::KRAKEN_FISH.costs(180, 45),
    exclusion::ALIGNED_TRIPLE_EXCLUSION.costs(160, 70),
    exotic::PATTERN_OVERLAY.costs(100, 121),
    exotic::SK_LOOP.costs(100, 161),
    exotic::MSLS.costs(100, 121),
    exotic::EXOCET.costs(100, 121),
    exotic::TRIDAGON.costs(100, 121),
    // On the puzzles that have them, the four above are the short way through, so a net costs more.
    nets::FORCING_NET.costs(500, 31),
    nets::NESTED_FORCING_NET.costs(1500, 31),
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

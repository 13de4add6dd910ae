//! Coloring: strong links split candidates into two colors, one all true and one all false.

mod cluster;
mod medusa;
mod pattern;
mod single_digit;

use super::prelude::*;

pub(crate) const SIMPLE_COLORS: Technique = Technique::new(
    "simple-colors",
    "Simple Colors",
    Family::Coloring,
    Level::Hard,
    single_digit::simple_colors,
)
.summary("Color a digit's conjugate pairs in turn: one color is true, and the other is false.")
.aliases(&["simple coloring", "simple colouring", "simple colours", "singles chain"])
.forms(&[
    Form::of_variant("Simple Colors Trap", "trap"),
    Form::of_variant("Simple Colors Wrap", "wrap"),
])
.variants(&["trap", "wrap"])
.traits(&[Stretches, OneDigit]);

pub(crate) const MULTI_COLORS: Technique = Technique::new(
    "multi-colors",
    "Multi-Colors",
    Family::Coloring,
    Level::Hard,
    single_digit::multi_colors,
)
.summary("Where two colored clusters of a digit touch, the colors that touch cannot both be true.")
.aliases(&["multi-coloring", "multi-colouring", "multi-colours", "color wing"])
.variants(&["trap", "wrap"])
.traits(&[Stretches, OneDigit]);

pub(crate) const MEDUSA: Technique =
    Technique::new("medusa", "3D Medusa", Family::Coloring, Level::Expert, medusa::medusa)
        .summary("Color across digits, through conjugate pairs and cells with two candidates.")
        .aliases(&["advanced coloring"])
        .variants(&[
            "twice-in-a-cell",
            "twice-in-a-house",
            "two-colors-in-a-cell",
            "two-colors-elsewhere",
            "cell-and-house",
            "emptied-cell",
        ])
        .traits(&[Stretches, StronglyLinked]);

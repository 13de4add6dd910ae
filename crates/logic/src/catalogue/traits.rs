use crate::view::Role;

/// Something true of every instance of a technique, which code outside its finder needs to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trait {
    /// Its finder counts on 3×3 boxes, and is not run without them.
    SquareBoxes,
    /// It is run only in the four layouts.
    Layouts,
    /// It is run only under other rules than those.
    OtherRules,
    /// Under classic rules these earlier techniques always get there first.
    CoveredBy(&'static str),
    /// It is too slow to try unless all else has failed.
    LastResort,
    /// It has this many cells.
    Cells(usize),
    /// Its cells have two candidates each.
    Bivalue,
    /// Some of its cells may be filled.
    FilledCells,
    /// It argues from the candidates of its cells alone.
    FromCells,
    /// Its cells lie in one house, and have as many digits as they are.
    NakedSet,
    /// Its cells lie in one house, and as many digits are confined to them.
    HiddenSet,
    /// A pivot sees two other cells, and they have three digits in all.
    Wing,
    /// It is about one digit, and each cell lies in a house whose places are all in the pattern.
    OneDigit,
    /// A row and a column cross in a box, and each has one place outside it.
    Kite,
    /// Its corners lie in two rows, two columns and two boxes.
    Rectangle,
    /// Each of its cells is on a strong link.
    StronglyLinked,
    /// It may have any number of links, colors or sets, so a larger one can hold a smaller.
    Stretches,
    /// It reaches over most of the grid, and is known by the cells that have these roles.
    KnownBy(&'static [Role]),
    /// It rests on more of the position than its own cells say.
    Sprawling,
    /// It is known by its conclusion alone, so one instance of each says all.
    Net,
}

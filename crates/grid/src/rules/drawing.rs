//! How setters draw each rule. The shapes and colors themselves belong to the renderer.

/// The way in which a clue is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drawing {
    /// It is only stated.
    Nothing,
    /// A line from corner to corner, which falls or rises to the right.
    Diagonal {
        /// Whether it starts at the top left.
        falls: bool,
    },
    /// A dashed outline, with its number in a corner.
    Cage,
    /// Shaded cells.
    Shade(Ink),
    /// A disc or a square behind the digit.
    Plate {
        /// Whether it is a disc.
        is_round: bool,
    },
    /// A shaded cell, with a chevron on each side.
    Chevrons {
        /// Whether they point away from the cell.
        outward: bool,
    },
    /// Small digits in the cell.
    Digits,
    /// A line through the middles of its cells.
    Line(Ink),
    /// A broad line from a bulb.
    Bulb(Ink),
    /// A thin line between two circles.
    Circles(Ink),
    /// A thin line between two diamonds.
    Diamonds(Ink),
    /// An arrow from a circle or a pill.
    Arrow,
    /// A dot on the edge between two cells.
    Dot {
        /// Whether it is black.
        is_filled: bool,
    },
    /// A Roman numeral on the edge between two cells.
    Numeral,
    /// A circle of digits on a corner.
    Quadruple,
    /// A number outside the grid, with an arrow along its diagonal.
    Slant,
    /// A number outside the grid.
    Number,
    /// The same, in a circle.
    CircledNumber,
    /// The same, in a square.
    BoxedNumber,
}

/// The color by which players know a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs)]
pub enum Ink {
    Gray,
    Red,
    Orange,
    Yellow,
    Green,
    Teal,
    Blue,
    Violet,
    Pink,
}

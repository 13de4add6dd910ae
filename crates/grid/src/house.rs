use std::fmt;
use std::str::FromStr;

use crate::digit::ordinal;
use crate::{Error, unexpected};

/// Cells that hold each digit once, named `r1`, `c1`, `b1`, `d1`, `w1`, `g1` or `e1`.
///
/// Which houses are in play, and their cells, are for the [`Rules`](crate::Rules) to say.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

bit_set!(
    /// A set of houses, displayed as `r25c3b9`.
    HouseSet, HouseIter, House, u64, House::COUNT
);
debug_as_display!(House);

/// The shape of a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HouseKind {
    /// A row, numbered from the top.
    Row,
    /// A column, numbered from the left.
    Column,
    /// A box, numbered in reading order.
    Block,
    /// Diagonal 1 starts at r1c1, diagonal 2 at r1c9.
    Diagonal,
    /// Windows 1 to 4 are Windoku's shaded squares; 5 to 9 are the scattered houses they imply.
    Window,
    /// A disjoint group: the cells in one place of all boxes.
    Group,
    /// An extra region, numbered as the clues come.
    Extra,
}

impl HouseKind {
    /// In the order of their houses.
    pub const ALL: [Self; 7] = [
        Self::Row,
        Self::Column,
        Self::Block,
        Self::Diagonal,
        Self::Window,
        Self::Group,
        Self::Extra,
    ];

    /// The word for this kind in an explanation.
    pub const fn name(self) -> &'static str {
        ["row", "column", "box", "diagonal", "window", "group", "extra region"][self as usize]
    }

    /// All houses of this kind.
    #[inline]
    pub const fn houses(self) -> HouseSet {
        let count = if matches!(self, Self::Diagonal) { 2 } else { 9 };
        HouseSet(((1 << count) - 1) << self.first_index())
    }

    const fn letter(self) -> char {
        self.name().as_bytes()[0] as char
    }

    #[inline]
    const fn first_index(self) -> usize {
        [0, 9, 18, 27, 29, 38, 47][self as usize]
    }
}

impl HouseSet {
    /// The nine rows.
    pub const ROWS: Self = HouseKind::Row.houses();
    /// The nine columns.
    pub const COLUMNS: Self = HouseKind::Column.houses();
    /// The nine boxes.
    pub const BLOCKS: Self = HouseKind::Block.houses();
    /// The rows and columns.
    pub const LINES: Self = Self(Self::ROWS.0 | Self::COLUMNS.0);
}

impl House {
    /// How many houses there are under all rules together.
    pub const COUNT: usize = 56;

    /// The house at this place in a table. Panics unless `index` is below [`House::COUNT`].
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        assert!(index < Self::COUNT);
        Self(index as u8)
    }

    /// A row, counted from 0.
    #[inline]
    pub const fn row(index: usize) -> Self {
        Self::nth(HouseKind::Row, index)
    }

    /// A column, counted from 0.
    #[inline]
    pub const fn column(index: usize) -> Self {
        Self::nth(HouseKind::Column, index)
    }

    /// A box, counted from 0.
    #[inline]
    pub const fn block(index: usize) -> Self {
        Self::nth(HouseKind::Block, index)
    }

    #[inline]
    pub(crate) const fn nth(kind: HouseKind, index: usize) -> Self {
        debug_assert!(index < kind.houses().len());
        Self((kind.first_index() + index) as u8)
    }

    /// The place in a table: kind by kind.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The shape.
    #[inline]
    pub const fn kind(self) -> HouseKind {
        match self.0 {
            0..9 => HouseKind::Row,
            9..18 => HouseKind::Column,
            18..27 => HouseKind::Block,
            27..29 => HouseKind::Diagonal,
            29..38 => HouseKind::Window,
            38..47 => HouseKind::Group,
            _ => HouseKind::Extra,
        }
    }

    /// The number among houses of the same kind, from 1.
    #[inline]
    pub const fn number(self) -> usize {
        self.index() - self.kind().first_index() + 1
    }

    /// Whether this is a row or a column.
    #[inline]
    pub const fn is_line(self) -> bool {
        HouseSet::LINES.contains(self)
    }

    /// The name in an explanation, such as "row 3".
    pub fn name(self) -> impl fmt::Display + Copy {
        SpelledOut(self)
    }
}

#[derive(Clone, Copy)]
struct SpelledOut(House);

impl fmt::Display for SpelledOut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.0.kind().name(), self.0.number())
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.kind().letter(), self.number())
    }
}

impl FromStr for House {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let house = match *text.as_bytes() {
            [letter, number] => HouseKind::ALL
                .into_iter()
                .find(|kind| kind.letter() == char::from(letter))
                .and_then(|kind| kind.houses().iter().nth(ordinal(number)?)),
            _ => None,
        };
        house.ok_or_else(|| unexpected(text, "a house such as r1, c1 or b1"))
    }
}

impl fmt::Display for HouseSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut kind = None;
        for house in *self {
            if kind.replace(house.kind()) == Some(house.kind()) {
                write!(f, "{}", house.number())?;
            } else {
                write!(f, "{house}")?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_house_has_a_name_that_reads_back() {
        for house in HouseSet::ALL {
            assert_eq!(house.to_string().parse(), Ok(house));
        }
        assert!("d3".parse::<House>().is_err());
    }

    #[test]
    fn sets_name_each_kind_once() {
        let houses: HouseSet =
            [House::row(1), House::row(4), House::block(8)].into_iter().collect();
        assert_eq!(houses.to_string(), "r25b9");
    }
}

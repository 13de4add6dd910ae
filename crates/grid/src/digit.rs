use std::fmt::{self, Write};
use std::str::FromStr;

use crate::{Error, unexpected};

/// One of the digits 1 to 9.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

bit_set!(
    /// A set of digits, displayed as `147`.
    DigitSet, DigitIter, Digit, u16, 9
);
debug_as_display!(Digit);

impl Digit {
    /// The digit with this face value, if it is from 1 to 9.
    #[inline]
    pub const fn new(value: u8) -> Option<Self> {
        if matches!(value, 1..=9) { Some(Self(value - 1)) } else { None }
    }

    /// The digit `index + 1`. Panics unless `index` is below 9.
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        assert!(index < 9);
        Self(index as u8)
    }

    /// The digit that a character from `1` to `9` shows.
    pub fn from_char(character: char) -> Option<Self> {
        u8::try_from(character).ok().and_then(ordinal).map(Self::from_index)
    }

    /// The digits 1 to 9.
    #[inline]
    pub fn all() -> impl ExactSizeIterator<Item = Self> + DoubleEndedIterator + Clone {
        (0..9).map(Self)
    }

    /// The face value, from 1 to 9.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0 + 1
    }

    /// The place in a table, from 0 to 8.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The character that shows this digit.
    #[inline]
    pub const fn to_char(self) -> char {
        (b'1' + self.0) as char
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.to_char())
    }
}

impl FromStr for Digit {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let digit = text.parse().ok().and_then(Self::from_char);
        digit.ok_or_else(|| unexpected(text, "a digit from 1 to 9"))
    }
}

impl DigitSet {
    /// The digits from 1 to `count`, which is 9 at most.
    #[inline]
    pub const fn first_few(count: usize) -> Self {
        Self((1 << count) - 1)
    }

    /// The highest member.
    #[inline]
    pub fn last(self) -> Option<Digit> {
        self.0.checked_ilog2().map(|index| Digit(index as u8))
    }

    /// The sum of the members.
    pub fn sum(self) -> i32 {
        self.iter().map(|digit| i32::from(digit.get())).sum()
    }

    /// As killer players write a combination: `{1,2,5}`.
    pub fn braced(self) -> String {
        format!("{{{}}}", self.iter().map(|it| it.to_string()).collect::<Vec<_>>().join(","))
    }
}

impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|digit| digit.fmt(f))
    }
}

impl FromStr for DigitSet {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let digits: Option<Self> = text.chars().map(Digit::from_char).collect();
        digits.ok_or_else(|| unexpected(text, "a run of digits such as 147"))
    }
}

/// The index, from 0, that the ASCII digit `1` to `9` stands for.
pub(crate) fn ordinal(byte: u8) -> Option<usize> {
    Digit::new(byte.wrapping_sub(b'0')).map(Digit::index)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sets_tell_singles_from_pairs() {
        let set = |text: &str| text.parse::<DigitSet>().unwrap();
        let (four, nine) = (Digit::new(4).unwrap(), Digit::new(9).unwrap());
        assert_eq!(
            (set("").single(), set("4").single(), set("49").single()),
            (None, Some(four), None)
        );
        assert_eq!(
            (set("4").pair(), set("94").pair(), set("149").pair()),
            (None, Some((four, nine)), None)
        );
        assert_eq!(set("1459").after(four), set("59"));
        assert_eq!((!set("1459")).to_string(), "23678");
        assert_eq!(set("1459").pairs().count(), 6);
    }

    #[test]
    fn zero_is_no_digit() {
        assert_eq!(Digit::new(0), None);
        assert!("10".parse::<Digit>().is_err() && "105".parse::<DigitSet>().is_err());
    }
}

use std::fmt::{self, Write};
use std::str::FromStr;
use std::sync::LazyLock;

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
        static SUMS: [u8; 512] = {
            let (mut sums, mut set) = ([0; 512], 1_usize);
            while set < 512 {
                sums[set] = sums[set & (set - 1)] + set.trailing_zeros() as u8 + 1;
                set += 1;
            }
            sums
        };
        SUMS[usize::from(self.bits()) % 512].into()
    }

    /// The sets of so many of these digits that make a total, in the order that players list them.
    pub fn combinations(self, count: usize, total: i32) -> impl Iterator<Item = Self> {
        static ALL: LazyLock<Vec<Vec<DigitSet>>> = LazyLock::new(|| {
            let mut all = vec![Vec::new(); 46 * 10];
            for set in (0..512_u16).rev().map(|bits| DigitSet::from_bits(bits.reverse_bits() >> 7))
            {
                all[set.sum() as usize * 10 + set.len()].push(set);
            }
            all
        });
        let index = usize::try_from(total)
            .ok()
            .filter(|_| count < 10)
            .and_then(|total| ALL.get(total * 10 + count));
        index.into_iter().flatten().copied().filter(move |set| set.is_subset(self))
    }

    /// Each set that comes of picking a different digit from each of these.
    pub fn pickings(choices: impl IntoIterator<Item = Self>) -> Vec<Self> {
        choices.into_iter().fold(vec![Self::EMPTY], |sets, digits| {
            let mut is_new = [true; 512];
            let longer =
                sets.iter().flat_map(|&set| (digits - set).iter().map(move |it| set.with(it)));
            longer.filter(|set| std::mem::take(&mut is_new[usize::from(set.bits())])).collect()
        })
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

//! A sum over cells that may repeat digits: by bounds, and exactly once few cells are open.

use arrayvec::ArrayVec;
use kitewing_grid::{Cell, Digit, DigitSet, Rules};

use super::Digits;

#[derive(Clone, Debug)]
pub(super) struct Sum {
    runs: Vec<Run>,
    total: i32,
}

/// Cells of one weight that all see each other.
#[derive(Clone, Debug)]
pub(super) struct Run {
    pub cells: ArrayVec<Cell, 9>,
    pub weight: i32,
}

/// An open cell, and the index of its run.
#[derive(Clone, Copy)]
struct Open {
    cell: Cell,
    run: u8,
    digits: DigitSet,
}

impl Run {
    /// Each cell joins the first run that will have it, as in a proof.
    pub fn all(rules: &Rules, terms: &[(Cell, i32)]) -> Vec<Self> {
        let mut runs: Vec<Run> = Vec::new();
        for &(cell, weight) in terms {
            let takes = |run: &&mut Run| {
                run.weight == weight
                    && !run.cells.is_full()
                    && run.cells.iter().all(|&it| rules.sees(it, cell))
            };
            match runs.iter_mut().find(takes) {
                Some(run) => run.cells.push(cell),
                None => runs.push(Run { cells: [cell].into_iter().collect(), weight }),
            }
        }
        runs
    }
}

impl Sum {
    pub fn new(rules: &Rules, terms: &[(Cell, i32)], total: i32) -> Self {
        Self { runs: Run::all(rules, terms), total }
    }

    pub fn cells(&self) -> usize {
        self.runs.iter().map(|run| run.cells.len()).sum()
    }

    pub fn sift(&self, digits: &mut impl Digits) -> Option<()> {
        let (mut open, mut left) = (ArrayVec::<Open, 81>::new(), self.total);
        for (run, Run { cells, weight }) in (0..).zip(&self.runs) {
            for &cell in cells {
                match digits.get(cell) {
                    single if single.single().is_some() => left -= weight * sum_of(single.bits()),
                    digits => open.push(Open { cell, run, digits }),
                }
            }
        }
        match open[..] {
            [] => (left == 0).then_some(()),
            [a] => self.solve([a], left, digits),
            [a, b] => self.solve([a, b], left, digits),
            [a, b, c] => self.solve([a, b, c], left, digits),
            _ => self.bound(&open, left, digits),
        }
    }

    fn weight(&self, open: Open) -> i32 {
        self.runs[usize::from(open.run)].weight
    }

    /// Tries every digit of all cells but the last, which then has no choice.
    fn solve<const N: usize>(
        &self,
        open: [Open; N],
        total: i32,
        digits: &mut impl Digits,
    ) -> Option<()> {
        let (weights, last) = (open.map(|it| self.weight(it)), N - 1);
        let mut kept = [DigitSet::EMPTY; 3];
        // A cell that is not there has one digit, of no weight.
        let choices =
            |index: usize| if index < last { open[index].digits } else { DigitSet::first_few(1) };
        let worth = |index: usize, digit: Digit| {
            if index < last { weights[index] * i32::from(digit.get()) } else { 0 }
        };
        let barred = |index: usize, other: usize, digit: Digit| match index < other
            && other < N
            && open[index].run == open[other].run
        {
            true => DigitSet::of(digit),
            false => DigitSet::EMPTY,
        };
        for x in choices(0) {
            for y in if last > 1 { choices(1) - barred(0, 1, x) } else { choices(1) } {
                let rest = total - worth(0, x) - worth(1, y);
                let z = DigitSet::from_bits(quotient(rest, weights[last])) & open[last].digits;
                let z = z - barred(0, last, x) - barred(1, last, y);
                if !z.is_empty() {
                    kept = [kept[0].with(x), kept[1].with(y), kept[2] | z];
                }
            }
        }
        kept[last] = Some(kept[2]).filter(|it| !it.is_empty())?;
        open.iter().zip(kept).for_each(|(open, kept)| digits.keep(open.cell, kept));
        Some(())
    }

    /// No digit can lie further above its least, or below its most, than the total leaves to spare.
    fn bound(&self, open: &[Open], total: i32, digits: &mut impl Digits) -> Option<()> {
        let runs = || open.chunk_by(|a, b| a.run == b.run);
        let mut extremes = ArrayVec::<[u16; 2], 81>::new();
        let (mut spare, mut spare_alone) = ([total, -total], [total, -total]);
        for run in runs() {
            let weight = self.weight(run[0]);
            let charge = |spare: &mut [i32; 2], sets: [u16; 2]| {
                let [low, high] = sets.map(|set| weight * sum_of(set));
                *spare = [spare[0] - low.min(high), spare[1] + low.max(high)];
            };
            let all = run.iter().fold(0, |all, it| all | it.digits.bits());
            let (mut low, mut high) = (0, 0);
            for [lowest, highest] in run.iter().map(|it| ends(it.digits.bits())) {
                let (above, below) = (all & !low & !(lowest - 1), all & !high & (2 * highest - 1));
                if above == 0 || below == 0 {
                    return None;
                }
                (low, high) = (low | ends(above)[0], high | ends(below)[1]);
                charge(&mut spare_alone, [lowest, highest]);
            }
            charge(&mut spare, [low, high]);
            extremes.push([low, high]);
        }
        if spare[0] < 0 || spare[1] < 0 {
            return None;
        }
        for (run, sets) in runs().zip(extremes) {
            let weight = self.weight(run[0]);
            let in_run = within(sets, spare, weight);
            for it in run {
                let kept =
                    it.digits.bits() & in_run & within(ends(it.digits.bits()), spare_alone, weight);
                digits.keep(it.cell, Some(DigitSet::from_bits(kept)).filter(|it| !it.is_empty())?);
            }
        }
        Some(())
    }
}

#[inline]
fn sum_of(set: u16) -> i32 {
    DigitSet::from_bits(set).sum()
}

/// The lowest and the highest bit of a set that is not empty.
#[inline]
fn ends(set: u16) -> [u16; 2] {
    [set & set.wrapping_neg(), 1 << (set | 1).ilog2()]
}

/// The bit of the digit that makes `total` with this weight, if one does.
#[inline]
fn quotient(total: i32, weight: i32) -> u16 {
    let digit = match weight {
        1 | -1 => total * weight,
        _ if total % weight == 0 => total / weight,
        _ => 0,
    };
    if (1..=9).contains(&digit) { 1 << (digit - 1) } else { 0 }
}

/// The digits that lie near enough above one of `low`, and below one of `high`.
#[inline]
fn within([low, high]: [u16; 2], spare: [i32; 2], weight: i32) -> u16 {
    let [rise, fall] = match weight {
        1 => spare,
        -1 => [spare[1], spare[0]],
        2.. => spare.map(|it| it / weight),
        _ => [spare[1], spare[0]].map(|it| it / -weight),
    };
    let smeared = |set: u16, by: i32| {
        let (mut set, mut reach) = (u32::from(set), 1);
        for step in [1, 2, 4, 8] {
            let step = step.min(by + 1 - reach).max(0);
            (set, reach) = (set | set << step, reach + step);
        }
        set
    };
    let fall = fall.min(8);
    (smeared(low, rise) & smeared(high, fall) >> fall) as u16
}

//! What one fact removes from its own cells.

use std::sync::Arc;

use super::fact::Fact;
use super::telling::{Telling, listed, losses};
use crate::finding::Measures;
use crate::techniques::prelude::*;
use crate::words::{agreeing, joined, number};

/// How a fact is brought to bear, the easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Means {
    /// One cell is left.
    Last,
    /// The sets of the right size and sum, whatever the candidates.
    Combinations,
    /// The least and the most of the other cells.
    Bounds,
    /// The sets that fit the candidates.
    Laying,
    /// Every way, with all that the cells say to each other.
    Fillings,
}

impl Means {
    pub const ALL: [Self; 5] =
        [Self::Last, Self::Combinations, Self::Bounds, Self::Laying, Self::Fillings];

    pub fn apply(self, cx: &Context<'_>, fact: &Fact) -> Flow<Conclusions> {
        let (position, all) = (cx.position, fact.candidates(cx.position));
        cx.spend(fact.cells.len() as u64)?;
        let kept = match (self, &fact.sets) {
            (Self::Last, _) => {
                return Continue(last(fact).map(Conclusions::place).unwrap_or_default());
            }
            (Self::Combinations, Some(sets)) => {
                CandidateSet::product(sets.iter().copied().collect(), fact.cells)
            }
            (Self::Bounds, None) if fact.is_sum() => {
                ranges(position, fact).iter().map(Range::kept).collect()
            }
            (Self::Laying, Some(_)) => fact.laid(position).iter().map(|it| it.uses).collect(),
            (Self::Fillings, _) => in_fillings(cx, fact)?,
            _ => all,
        };
        Continue(Conclusions::eliminate(all - kept))
    }
}

fn last(fact: &Fact) -> Option<Candidate> {
    let [(cell, weight)] = fact.terms[..] else { return None };
    let digit = u8::try_from(fact.total / weight).ok().filter(|_| fact.total % weight == 0);
    Some(Candidate::new(cell, Digit::new(digit?)?))
}

fn in_fillings(cx: &Context<'_>, fact: &Fact) -> Flow<CandidateSet> {
    let (position, mut kept) = (cx.position, CandidateSet::EMPTY);
    let is_related =
        |cell| cx.rules.relations_from(cell).iter().any(|it| fact.cells.contains(it.to));
    // Laying its combinations says all there is to say of a plain cage.
    let is_plain_cage = fact.sets.is_some() && !fact.cells.iter().any(is_related);
    if !is_plain_cage && fact.has_few_ways(position) {
        let note = |cells: &[Cell], digits: &[Digit]| {
            cells
                .iter()
                .zip(digits)
                .for_each(|(&cell, &digit)| kept.insert(Candidate::new(cell, digit)));
        };
        cx.spend(fact.each_way(position, note).unwrap_or(0) as u64)?;
    } else if fact.is_sum() || fact.sets.is_some() {
        kept = CandidateSet::ALL;
    } else {
        let mut digits: [DigitSet; 81] =
            std::array::from_fn(|it| position.digits(Cell::from_index(it)));
        cx.spend(200)?;
        let cells =
            if fact.sieve(cx).sift(&mut digits).is_some() { fact.cells } else { CellSet::EMPTY };
        kept = cells
            .iter()
            .map(|cell| CandidateSet::product(digits[cell.index()], cell.into()))
            .collect();
    }
    Continue(kept)
}

/// What the other cells of a sum leave for one.
struct Range {
    cell: Cell,
    weight: i32,
    /// The least and the most of the cells on its own side, and of those on the other.
    own_side: [i32; 2],
    far_side: [i32; 2],
    /// What its side exceeds the other by.
    excess: i32,
}

impl Range {
    /// The least and the most that its digit times its weight can be.
    fn limits(&self) -> [i32; 2] {
        [
            self.excess + self.far_side[0] - self.own_side[1],
            self.excess + self.far_side[1] - self.own_side[0],
        ]
    }

    fn kept(&self) -> CandidateSet {
        let [least, most] = self.limits();
        let fits =
            |digit: Digit| (least..=most).contains(&(self.weight.abs() * i32::from(digit.get())));
        CandidateSet::product(DigitSet::ALL.filter(fits), self.cell.into())
    }
}

/// Cells of one weight that see each other differ, which raises their least and lowers their most.
fn ranges(position: &Position, fact: &Fact) -> Vec<Range> {
    let mut runs: Vec<(CellSet, i32)> = Vec::new();
    for &(cell, weight) in &fact.terms {
        match runs
            .iter_mut()
            .find(|run| run.1 == weight && run.0.is_subset(position.rules().peers(cell)))
        {
            Some(run) => run.0.insert(cell),
            None => runs.push((cell.into(), weight)),
        }
    }
    let whole: Vec<[i32; 2]> = runs.iter().map(|run| extremes(position, run.0)).collect();
    let range = |&(cell, weight): &(Cell, i32)| {
        let side = |sign: i32| {
            let of_run = |(&(cells, weight), &whole): (&(CellSet, i32), _)| {
                let ends: [i32; 2] = if cells.contains(cell) {
                    extremes(position, cells.without(cell))
                } else {
                    whole
                };
                ends.map(|it| it * weight.abs())
            };
            let runs = runs.iter().zip(&whole).filter(|it| it.0.1.signum() == sign);
            runs.map(of_run).fold([0, 0], |sum, it| [sum[0] + it[0], sum[1] + it[1]])
        };
        let sign = weight.signum();
        Range {
            cell,
            weight,
            own_side: side(sign),
            far_side: side(-sign),
            excess: sign * fact.total,
        }
    };
    fact.terms.iter().map(range).collect()
}

/// The least and the most that cells with different digits can total.
fn extremes(position: &Position, cells: CellSet) -> [i32; 2] {
    let sets = DigitSet::pickings(cells.iter().map(|cell| position.candidates(cell)));
    let sums = || sets.iter().map(|set| set.sum());
    [sums().min().unwrap_or(0), sums().max().unwrap_or(0)]
}

#[derive(Debug)]
pub(super) struct Narrowing {
    pub fact: Arc<Fact>,
    pub means: Means,
}

impl Narrowing {
    /// The short form, a sentence and lines of working, and why that removes what it does.
    fn working(
        &self,
        position: &Position,
        removed: &CandidateSet,
    ) -> (String, Vec<String>, String) {
        let fact = &*self.fact;
        let sets = fact.sets.as_deref().unwrap_or_default();
        let last_cell =
            || (String::new(), Vec::new(), "No other cell of the sum is open.".to_owned());
        match self.means {
            Means::Last => last_cell(),
            Means::Combinations if fact.cells.len() == 1 => last_cell(),
            Means::Combinations => {
                let count = crate::words::capitalized(number(fact.cells.len()));
                let without = Some(fact.barred(position)).filter(|it| !it.is_empty());
                let without = without.map_or(String::new(), |it| format!(" with no {}", or(it)));
                let none = if sets.len() == 1 { "That has no" } else { "None of those has" };
                let (total, sets, gone) = (fact.total, sets.iter().copied(), or(removed.digits()));
                let reason = format!(
                    "{count} different digits{without} make {total} only as {}. {none} {gone}.",
                    or(sets.clone().map(DigitSet::braced))
                );
                (listed(sets), Vec::new(), reason)
            }
            Means::Bounds => {
                let ranges = ranges(position, fact);
                let lines = ranges
                    .iter()
                    .flat_map(|range| self.range_in_words(range, removed.digits_in(range.cell)));
                let do_differ = fact.cells.pairs().any(|(a, b)| position.rules().sees(a, b));
                let remark = if do_differ {
                    ", and from the rule that cells which see each other differ"
                } else {
                    ""
                };
                (
                    "bounds".to_owned(),
                    lines.collect(),
                    format!("These limits come from the candidates{remark}."),
                )
            }
            Means::Laying => {
                let laid = fact.laid(position);
                let line = |it: &super::fact::Laid| {
                    let in_cell = |cell| format!("{cell} is {}", or(it.uses.digits_in(cell)));
                    let telling = removed
                        .cells()
                        .filter(|cell| !(removed.digits_in(cell) & it.set).is_empty());
                    let ways = if telling.is_empty() {
                        String::new()
                    } else {
                        format!(", where {}", joined(telling.iter().map(in_cell), "; "))
                    };
                    format!("{}{ways}", it.set.braced())
                };
                let lead = format!(
                    "Only {} can be laid into the candidates:",
                    agreeing(laid.len(), "this combination", "these combinations")
                );
                let lines = [lead].into_iter().chain(laid.iter().map(line)).collect();
                (
                    listed(laid.iter().map(|it| it.set)),
                    lines,
                    format!(
                        "No way to lay {} has {}.",
                        agreeing(laid.len(), "it", "them"),
                        losses(removed)
                    ),
                )
            }
            Means::Fillings => {
                let (lead, ways) = fact.ways_in_words(position);
                (
                    "fillings".to_owned(),
                    [lead].into_iter().chain(ways).collect(),
                    format!("No way has {}.", losses(removed)),
                )
            }
        }
    }

    fn range_in_words(&self, range: &Range, removed: DigitSet) -> Vec<String> {
        let Range { cell, weight, own_side, far_side, .. } = *range;
        let side = |sign: i32| {
            self.fact.terms.iter().filter(move |it| it.1.signum() == sign && it.0 != cell)
        };
        let own = super::telling::terms([(cell, weight.abs())].iter());
        let worth = |digit: Digit| weight.abs() * i32::from(digit.get());
        let [least, most] = range.limits();
        let bound = |is_upper: bool| {
            let (words, end) = (["at least", "at most"], usize::from(is_upper));
            let claim = |sign: i32, ends: [i32; 2], end: usize| {
                side(sign).next().map(|_| {
                    format!("{} is {} {}", super::telling::terms(side(sign)), words[end], ends[end])
                })
            };
            let causes =
                [claim(-weight.signum(), far_side, end), claim(weight.signum(), own_side, 1 - end)];
            let causes: Vec<String> = causes.into_iter().flatten().collect();
            let result = format!("{own} is {} {}", words[end], [least, most][end]);
            if causes.is_empty() {
                format!("{result}.")
            } else {
                format!("{}, so {result}.", and(causes))
            }
        };
        let is_used =
            [removed.iter().any(|it| worth(it) < least), removed.iter().any(|it| worth(it) > most)];
        [false, true].into_iter().filter(|&it| is_used[usize::from(it)]).map(bound).collect()
    }
}

impl Pattern for Narrowing {
    fn argument(&self, position: &Position) -> Argument {
        let cells = match self.means {
            Means::Last => self.fact.cells,
            Means::Fillings if self.fact.has_few_ways(position) => {
                let own = self.fact.source(position.rules()).filter(|_| !self.fact.is_sum());
                own.map_or(self.fact.cells, |it| it.1.cells.iter().copied().collect())
            }
            _ => CellSet::EMPTY,
        };
        let mut argument = Argument::from_cells(cells).using(self.fact.line());
        argument.opening.push(self.fact.line());
        argument.opening.extend(
            cells
                .single()
                .filter(|_| self.means == Means::Last)
                .map(|it| kitewing_proof::Inference::Force(Truth::Cell(it))),
        );
        argument
    }

    fn price(&self, position: &Position) -> Price {
        let work = match self.means {
            Means::Last => 0,
            Means::Combinations => self.fact.sets.as_ref().map_or(0, Vec::len) as u32,
            Means::Bounds => cost::BUNDLE,
            Means::Laying => {
                cost::BUNDLE + cost::FURTHER_CANDIDATE * self.fact.laid(position).len() as u32
            }
            Means::Fillings => cost::BUNDLE + self.fact.candidates(position).len() as u32,
        };
        self.fact.price() + Price::flat(work)
    }

    fn describe(&self, position: &Position, conclusions: &Conclusions) -> Description {
        let Telling { notation, look, pattern, mut details } = self.fact.told(position);
        let (short, lines, reason) = self.working(position, &conclusions.eliminated);
        details.extend(lines);
        let view = self.fact.draw(View::default(), position, Role::Pattern.into());
        Description {
            notation: format!("{notation} {short}").trim_end().to_owned(),
            look,
            pattern,
            details,
            reason,
            view,
        }
    }

    fn measures(&self, _: &Position) -> Measures {
        Measures { size: self.fact.houses().len().max(1), cells: self.fact.cells.len(), length: 0 }
    }
}

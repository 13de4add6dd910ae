//! Forcing chains: every case leads, by a chain of its own, to the same conclusion.

use kitewing_grid::Claim;

use super::chains::{Against, Branch};
use super::prelude::*;
use crate::finding::Measures;
use crate::words::{capitalized, joined};

pub(crate) const DIGIT_FORCING_CHAIN: Technique = Technique::new(
    "digit-forcing-chain",
    "Digit Forcing Chain",
    Family::Forcing,
    Level::Master,
    |cx, sink| find(cx, sink, either_way),
)
.summary("A candidate leads to the same conclusion whether it is true or false.")
.aliases(&["double forcing chain"]);

pub(crate) const CELL_FORCING_CHAIN: Technique = Technique::new(
    "cell-forcing-chain",
    "Cell Forcing Chain",
    Family::Forcing,
    Level::Master,
    |cx, sink| find(cx, sink, every_digit),
)
.summary("Each of three or more candidates of a cell leads to the same conclusion.")
.aliases(&["kraken cell"]);

pub(crate) const HOUSE_FORCING_CHAIN: Technique = Technique::new(
    "house-forcing-chain",
    "House Forcing Chain",
    Family::Forcing,
    Level::Master,
    |cx, sink| find(cx, sink, every_place),
)
.summary("Each of three or more places of a digit in a house leads to the same conclusion.")
.aliases(&["unit forcing chain", "region forcing chain", "kraken house"]);

/// Visits the sets of cases of which every one switches a target off.
type CaseFinder = fn(&Context<'_>, &Against<'_>, &mut dyn FnMut(Cases));

fn find(cx: &Context<'_>, sink: &mut Sink<'_>, find_cases: CaseFinder) -> Flow {
    let position = cx.position;
    cx.implications().for_each_target(cx, &{ *sink.wanted() }, |against| {
        let mut is_safe = true;
        find_cases(cx, against, &mut |cases| {
            is_safe = false;
            let cost = cases.claims(position).map(|case| against.length(case) + 1).sum();
            if cost < sink.bound_for(against.target())
                && cases.is_proper(position, against.target())
            {
                let branches: Vec<Branch> =
                    cases.claims(position).map(|case| against.branch(case)).collect();
                let victims = branches
                    .iter()
                    .fold(CandidateSet::ALL, |victims, branch| victims & branch.victims(position));
                sink.offer(cost, Conclusions::eliminate(victims), || ForcingChain {
                    cases,
                    branches,
                });
            }
        });
        is_safe
    })
}

fn either_way(_: &Context<'_>, against: &Against<'_>, visit: &mut dyn FnMut(Cases)) {
    against
        .switched_off()
        .iter()
        .filter(|&candidate| against.is_needed(candidate))
        .for_each(|candidate| visit(Cases::EitherWay(candidate)));
}

fn every_digit(cx: &Context<'_>, against: &Against<'_>, visit: &mut dyn FnMut(Cases)) {
    let emptied = cx.position.open() - (*cx.position.marks() - against.switched_off()).cells();
    (emptied - cx.bivalue()).iter().for_each(|cell| visit(Cases::Members(Truth::Cell(cell))));
}

fn every_place(cx: &Context<'_>, against: &Against<'_>, visit: &mut dyn FnMut(Cases)) {
    let off = against.switched_off();
    for digit in Digit::all().filter(|&digit| off[digit].len() >= Cases::FEWEST) {
        let left = cx.position.places(digit) - off[digit];
        for house in cx.layout.houses() {
            if !left.intersects(house.cells())
                && (off[digit] & house.cells()).len() >= Cases::FEWEST
            {
                visit(Cases::Members(Truth::House(digit, house)));
            }
        }
    }
}

/// Claims of which one must hold.
#[derive(Clone, Copy, Debug)]
enum Cases {
    EitherWay(Candidate),
    Members(Truth),
}

impl Cases {
    /// With two members, the branches would join into one alternating chain.
    const FEWEST: usize = 3;

    fn claims(self, position: &Position) -> impl Iterator<Item = Claim> + use<> {
        let claims: arrayvec::ArrayVec<Claim, 9> = match self {
            Self::EitherWay(candidate) => [candidate.on(), candidate.off()].into_iter().collect(),
            Self::Members(truth) => truth.members_in(position.marks()).map(Candidate::on).collect(),
        };
        claims.into_iter()
    }

    fn is_proper(self, position: &Position, target: Candidate) -> bool {
        match self {
            Self::EitherWay(_) => true,
            Self::Members(truth) => {
                !truth.contains(target) && truth.members_in(position.marks()).len() >= Self::FEWEST
            }
        }
    }
}

#[derive(Debug)]
struct ForcingChain {
    cases: Cases,
    branches: Vec<Branch>,
}

impl Pattern for ForcingChain {
    fn argument(&self, _: &Position) -> Argument {
        let start = match self.cases {
            Cases::EitherWay(_) => Argument::default(),
            Cases::Members(truth) => Argument::from_truths([truth]),
        };
        self.branches.iter().map(Branch::argument).fold(start, Argument::and)
    }

    fn describe(&self, position: &Position, conclusions: &Conclusions) -> Description {
        let starts: CandidateSet =
            self.branches.iter().map(|branch| branch.case.candidate).collect();
        let mut view = View::default().cells(starts.cells(), Role::Pivot);
        for (index, branch) in self.branches.iter().enumerate() {
            view = branch.draw(view, position, index, &conclusions.eliminated);
        }
        let (look, cases) = match self.cases {
            Cases::EitherWay(Candidate { cell, digit }) => {
                (format!("the {digit} in {cell}"), format!("{cell} is {digit}, or it is not"))
            }
            Cases::Members(Truth::Cell(cell)) => {
                (format!("the candidates of {cell}"), format!("{cell} is {}", or(starts.digits())))
            }
            Cases::Members(Truth::House(digit, house)) => {
                view = view.houses(house, Role::Base);
                (
                    format!("the {digit}s in {}", house.name()),
                    format!(
                        "{} has its {digit} in {}",
                        capitalized(house.name()),
                        or(starts.cells())
                    ),
                )
            }
        };
        let told = |index| {
            joined(view.walk.iter().filter(|step| step.branch == index).map(|step| &step.text), " ")
        };
        Description {
            notation: joined(self.branches.iter().map(Branch::notation), " || "),
            look: format!("Look at {look}."),
            pattern: format!("{cases}, and a chain leads on from each case."),
            details: (0..self.branches.len()).map(told).collect(),
            reason: "One of these cases must hold, and they all end the same way.".to_owned(),
            view: view.candidates(starts, Role::Pivot),
        }
    }

    fn measures(&self, _: &Position) -> Measures {
        Measures {
            size: self.branches.len(),
            cells: self.branches.iter().map(Branch::cells).collect::<CellSet>().len(),
            length: self
                .branches
                .iter()
                .map(|branch| 2 * branch.links.len() + usize::from(branch.case.holds))
                .sum(),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{confined, marks, steps, wording};

    #[test]
    fn every_candidate_of_a_cell_leads_to_one_removal() {
        let position = marks(&[
            ("r1c1", "123"),
            ("r1c5", "19"),
            ("r5c1", "29"),
            ("r1c8", "34"),
            ("r5c8", "49"),
        ]);
        let [step] = &steps("cell-forcing-chain", &position)[..] else { panic!() };
        insta::assert_snapshot!(wording(step), @r"
        (1)r1c1 - (1=9)r1c5 || (2)r1c1 - (2=9)r5c1 || (3)r1c1 - (3=4)r1c8 - (4=9)r5c8 => r5c5<>9
        Look at the candidates of r1c1.
        r1c1 is 1, 2 or 3, and a chain leads on from each case.
          Suppose r1c1 is 1. Then r1c5 is not 1, so it is 9. Then r5c5 is not 9.
          Suppose r1c1 is 2. Then r5c1 is not 2, so it is 9. Then r5c5 is not 9.
          Suppose r1c1 is 3. Then r1c8 is not 3, so it is 4. Then r5c8 is not 4, so it is 9. Then r5c5 is not 9.
        One of these cases must hold, and they all end the same way. So 9 goes from r5c5.
        ");
    }

    #[test]
    fn a_case_that_leads_nowhere_spoils_it() {
        let position = marks(&[
            ("r1c1", "1237"),
            ("r1c5", "19"),
            ("r5c1", "29"),
            ("r1c8", "34"),
            ("r5c8", "49"),
        ]);
        assert!(steps("cell-forcing-chain", &position).is_empty());
    }

    #[test]
    fn every_place_of_a_digit_leads_to_one_removal() {
        let position = confined(marks(&[("r5c147", "19")]), &[("1r1", "r1c147")]);
        let found = steps("house-forcing-chain", &position);
        insta::assert_snapshot!(wording(&found[0]), @r"
        (1)r1c1 - (1=9)r5c1 || (1)r1c4 - (1=9)r5c4 || (1)r1c7 - (1=9)r5c7 => r5c235689<>9
        Look at the 1s in row 1.
        Row 1 has its 1 in r1c1, r1c4 or r1c7, and a chain leads on from each case.
          Suppose r1c1 is 1. Then r5c1 is not 1, so it is 9. Then r5c2 is not 9, r5c3 is not 9, r5c5 is not 9, r5c6 is not 9, r5c8 is not 9 and r5c9 is not 9.
          Suppose r1c4 is 1. Then r5c4 is not 1, so it is 9. Then r5c2 is not 9, r5c3 is not 9, r5c5 is not 9, r5c6 is not 9, r5c8 is not 9 and r5c9 is not 9.
          Suppose r1c7 is 1. Then r5c7 is not 1, so it is 9. Then r5c2 is not 9, r5c3 is not 9, r5c5 is not 9, r5c6 is not 9, r5c8 is not 9 and r5c9 is not 9.
        One of these cases must hold, and they all end the same way. So 9 goes from r5c2, r5c3, r5c5, r5c6, r5c8 and r5c9.
        ");
    }

    #[test]
    fn a_candidate_leads_to_one_removal_either_way() {
        let position = marks(&[("r1c1", "12"), ("r1c5", "13"), ("r5c1", "23")]);
        let [step] = &steps("digit-forcing-chain", &position)[..] else { panic!() };
        insta::assert_snapshot!(wording(step), @r"
        (1)r1c1 - (1=3)r1c5 || (1=2)r1c1 - (2=3)r5c1 => r5c5<>3
        Look at the 1 in r1c1.
        r1c1 is 1, or it is not, and a chain leads on from each case.
          Suppose r1c1 is 1. Then r1c5 is not 1, so it is 3. Then r5c5 is not 3.
          Suppose r1c1 is not 1. Then it is 2. Then r5c1 is not 2, so it is 3. Then r5c5 is not 3.
        One of these cases must hold, and they all end the same way. So 3 goes from r5c5.
        ");
    }
}

use kitewing_grid::Layout;

use crate::techniques::prelude::*;
use crate::testing::{eliminations, marks, marks_in, samples, steps, wording};
use crate::{Options, Solver};

const PAIR: &str = "aligned-pair-exclusion";

/// Every set of up to three open cells of a house with no more than one spare digit.
fn small_sets(position: &Position) -> Vec<(CellSet, DigitSet)> {
    let mut sets = Vec::new();
    for open in position
        .rules()
        .houses()
        .iter()
        .map(|house| position.rules().cells(house) & position.open())
    {
        for (a, b, c) in open
            .iter()
            .flat_map(|a| open.iter().flat_map(move |b| open.iter().map(move |c| (a, b, c))))
        {
            sets.push(CellSet::of(a).with(b).with(c));
        }
    }
    sets.sort();
    sets.dedup();
    sets.into_iter()
        .map(|cells| (cells, position.candidates_in(cells)))
        .filter(|(cells, digits)| digits.len() <= cells.len() + 1)
        .collect()
}

/// Straight from the definition: whether these sets strike out every combination of `a` with a cell.
fn all_struck(
    position: &Position,
    sets: &[(CellSet, DigitSet)],
    a: Candidate,
    other: Cell,
) -> bool {
    let peers = |cell| position.rules().peers(cell);
    position.candidates(other).iter().all(|b| {
        let mut usable = sets.iter().filter(|(cells, digits)| {
            !cells.contains(a.cell)
                && !cells.contains(other)
                && digits.contains(a.digit)
                && digits.contains(b)
        });
        let sees =
            |seen: CellSet, cells: CellSet, digit| (cells & position.places(digit)).is_subset(seen);
        if a.digit == b {
            peers(a.cell).contains(other)
                || usable.any(|&(cells, digits)| {
                    digits.len() == cells.len() && sees(peers(a.cell) | peers(other), cells, b)
                })
        } else {
            usable.any(|&(cells, digits)| {
                digits.len() > cells.len()
                    && sees(peers(a.cell), cells, a.digit)
                    && sees(peers(other), cells, b)
            })
        }
    })
}

#[test]
fn pair_exclusions_match_their_definition() {
    for position in samples().iter().step_by(3) {
        let sets = small_sets(position);
        let falls = |a: &Candidate| {
            position
                .open()
                .without(a.cell)
                .iter()
                .any(|other| all_struck(position, &sets, *a, other))
        };
        assert_eq!(eliminations(PAIR, position), position.marks().iter().filter(falls).collect());
    }
}

#[test]
fn no_excluding_cell_can_be_spared() {
    for position in samples().iter().step_by(5) {
        let sets = small_sets(position);
        for step in steps(PAIR, position) {
            let base: CellSet = step.view.table.as_ref().unwrap().cells.iter().copied().collect();
            let excluding =
                step.view.cells.iter().map(|mark| mark.cell).collect::<CellSet>() - base;
            let needs_all = |a: Candidate| {
                excluding.iter().all(|spared| {
                    let rest: Vec<_> = sets
                        .iter()
                        .copied()
                        .filter(|(cells, _)| cells.is_subset(excluding.without(spared)))
                        .collect();
                    !all_struck(position, &rest, a, base.without(a.cell).single().unwrap())
                })
            };
            assert!(step.conclusions.eliminated.iter().any(needs_all), "{}", step.notation);
        }
    }
}

#[test]
fn the_table_names_the_set_behind_each_struck_row() {
    let position = marks(&[("r1c1", "13"), ("r1c2", "345"), ("r1c7", "34"), ("r23c3", "356")]);
    let found = steps(PAIR, &position);
    let step = found.iter().find(|step| step.conclusions.to_string() == "r1c1<>3").unwrap();
    assert_eq!(step.variant, Some("type-1"));
    insta::assert_snapshot!(wording(step), @r"
    (3)r1c2 || (4)r1c2 - (4=3)r1c7 || (5)r1c2 - (5=63)r23c3 => r1c1<>3
    Try the combinations of r1c1 and r1c2.
    In the base pair, A, r1c1, is 1 or 3; B, r1c2, is 3, 4 or 5. They see each other, so they differ. Set 1, r1c7, needs one of the digits 3 and 4. Set 2, r2c3 and r3c3, needs two of the digits 3, 5 and 6. Try the combinations of the base cells.
      A=3 B=3: the same digit twice in a house.
      A=3 B=4: set 1 would have no candidate.
      A=3 B=5: set 2 would have only 6 for its two cells.
    Those are all the combinations with A=3, and none is possible. So 3 goes from r1c1.
    ");
}

#[test]
fn equal_digits_stand_in_cells_that_do_not_see_each_other() {
    let cells = [("r1c1", "13"), ("r5c5", "12"), ("r1c5", "12")];
    let claim = "r1c1=1".parse::<kitewing_grid::Claim>().unwrap().candidate;
    assert!(!eliminations(PAIR, &marks(&cells)).contains(claim));
    // A diagonal aligns the pair.
    let aligned = steps(PAIR, &marks_in(Layout::X, &cells));
    assert!(
        aligned
            .iter()
            .any(|step| step.conclusions.eliminated.contains(claim)
                && step.variant == Some("type-1"))
    );
}

#[test]
fn a_locked_set_keeps_equal_digits_out_of_a_type_2_pair() {
    let position = marks(&[("r9c15", "17"), ("r1c1", "13"), ("r4c5", "12"), ("r1c5", "12")]);
    let found = steps(PAIR, &position);
    assert!(found.iter().any(|step| step.variant == Some("type-2")));
}

#[test]
fn the_size_of_the_sets_is_an_option() {
    let largest_set = |exclusion_set_size| {
        let options = Options { exclusion_set_size, ..Options::default() };
        let sizes = samples().iter().take(60).flat_map(|position| {
            let findings =
                Solver::new(position, &options).all_among(PAIR.parse().unwrap()).findings;
            let cells = findings.into_iter().map(|finding| finding.step(position).view.cells);
            cells.map(|cells| {
                (1..9)
                    .map(|set| cells.iter().filter(|mark| mark.set == Some(set)).count())
                    .max()
                    .unwrap()
            })
        });
        sizes.max().unwrap()
    };
    assert_eq!([1, 3, 4].map(largest_set), [1, 3, 4]);
}

#[test]
fn three_candidate_cells_exclude_only_from_a_triple() {
    let cells = [
        ("r1c1", "19"),
        ("r1c2", "23"),
        ("r1c3", "45"),
        ("r1c7", "124"),
        ("r1c8", "125"),
        ("r2c1", "134"),
        ("r2c2", "135"),
    ];
    let found = |id: &str, cells| {
        let (position, options) =
            (marks(cells), Options { exclusion_set_size: 1, ..Options::default() });
        let findings = Solver::new(&position, &options).all_among(id.parse().unwrap()).findings;
        findings
            .iter()
            .map(|finding| finding.notation(&position))
            .filter(|notation| notation.ends_with("r1c1<>1"))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        found("ate", &cells),
        [
            "(2)r1c2+(4)r1c3 - (24=1)r1c7 || (2)r1c2+(5)r1c3 - (25=1)r1c8 || (3)r1c2+(4)r1c3 - (34=1)r2c1 || (3)r1c2+(5)r1c3 - (35=1)r2c2 => r1c1<>1"
        ]
    );
    assert!(found("ate", &cells[..6]).is_empty() && found(PAIR, &cells).is_empty());
}

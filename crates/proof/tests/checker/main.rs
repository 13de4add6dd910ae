//! Good proofs are accepted; most of these are bad ones, each wrong in one way.

mod clues;

use kitewing_grid::{CellSet, Claim, Layout, Position, Puzzle, RulesRef};
use kitewing_proof::{Assumption, MAX_DEPTH, Proof};

/// An empty grid in which some cells keep only some candidates.
fn marks(rules: impl Into<RulesRef>, cells: &[(&str, &str)]) -> Position {
    let mut position = Position::from(Puzzle::empty(rules.into()));
    for (cells, digits) in cells {
        for cell in cells.parse::<CellSet>().unwrap() {
            position.restrict(cell, digits.parse().unwrap());
        }
    }
    position
}

fn check(
    position: &Position,
    truths: &str,
    derivation: &str,
    conclusions: &str,
) -> Result<Assumption, String> {
    let proof = Proof {
        truths: truths.split_whitespace().map(|truth| truth.parse().unwrap()).collect(),
        derivation: derivation.split_terminator("; ").map(|line| line.parse().unwrap()).collect(),
    };
    let claims = conclusions.split_whitespace().map(|claim| claim.parse::<Claim>().unwrap());
    proof.check(position, claims).map_err(|refusal| refusal.to_string())
}

#[track_caller]
fn assert_refused(outcome: Result<Assumption, String>, reason: &str) {
    let message = outcome.expect_err("the proof was accepted");
    assert!(message.contains(reason), "{message}");
}

fn wing() -> Position {
    marks(Layout::Classic, &[("r1c1", "12"), ("r1c5", "13"), ("r5c1", "23")])
}

const WING: &str = "r1c1 r1c5 r5c1";
const BY_REFUTING: &str = "assume r5c5=3; force r1c5; force r5c1; force r1c1; end";
const BY_CASES: &str = "split r1c1; case r1c1=1; force r1c5; case r1c1=2; force r5c1; end";

#[test]
fn a_wing_is_proved_by_refuting_or_by_cases() {
    for derivation in [BY_REFUTING, BY_CASES] {
        assert_eq!(check(&wing(), WING, derivation, "r5c5<>3"), Ok(Assumption::Nothing));
    }
}

#[test]
fn conclusions_must_be_shown() {
    assert_refused(check(&wing(), WING, BY_CASES, "r5c5<>3 r5c6<>3"), "r5c6<>3 does not follow");
    assert_refused(check(&wing(), WING, BY_CASES, "r1c5=3"), "does not follow");
    assert_refused(check(&wing(), WING, BY_CASES, "r1c1<>9"), "the position lacks");
    assert_refused(check(&wing(), WING, BY_CASES, ""), "concludes nothing");
    assert_refused(check(&wing(), WING, "", "r5c5<>3"), "does not follow");
}

#[test]
fn broken_derivations_are_refused() {
    let cases = [
        ("force r1c1", "line 1 of the derivation: r1c1 still has several"),
        ("assume r5c5=3; force r1c5; force r5c1; end", "no contradiction"),
        ("assume r5c5=3; force r1c5; force r5c1; force r1c1", "never ended"),
        ("assume r5c5<>3", "never ended"),
        ("split r1c1; case r1c1=1; force r1c5; end", "leaves out the case r1c1=2"),
        ("split r1c1; end", "leaves out"),
        ("split r1c1; force r1c5; end", "must go on with a case"),
        ("split r1c1; case r5c5=1; end", "belongs to no split"),
        ("split r1c1; case r1c1=1; assume r9c9=1; case r1c1=2", "belongs to no split"),
        ("case r5c5=1", "belongs to no split"),
        ("end", "no block to end"),
        ("assume r5c5=3; force 3r9; end", "not among the truths"),
    ];
    for (derivation, reason) in cases {
        assert_refused(check(&wing(), WING, derivation, "r5c5<>3"), reason);
    }
}

#[test]
fn what_one_case_or_assumption_yields_stays_inside_it() {
    assert_refused(check(&wing(), WING, BY_CASES, "r5c2<>3"), "does not follow");
    assert_refused(check(&wing(), WING, BY_REFUTING, "r1c5<>3"), "does not follow");
}

#[test]
fn nesting_is_bounded() {
    let derivation = "assume r9c9=1; ".repeat(MAX_DEPTH + 1);
    assert_refused(check(&wing(), WING, &derivation, "r5c5<>3"), "nest more than");
}

#[test]
fn counting_clears_the_links_of_a_locked_set() {
    let pair = marks(Layout::Classic, &[("r1c12", "12")]);
    let count = |line, claim| check(&pair, "r1c1 r1c2", line, claim);
    assert_eq!(count("count r1c1 r1c2 / 1r1 2b1", "r1c9<>1 r3c3<>2"), Ok(Assumption::Nothing));
    assert_refused(count("count r1c1 r1c2 / 1r1 2b1", "r1c9<>2"), "does not follow");
    assert_refused(count("count r1c1 r1c2 / 1r1", "r1c9<>1"), "2r1c1 lies in more truths");
    assert_refused(count("count r1c1 r1c2 / 1r1 2r1 3r1", "r1c9<>1"), "does not follow");
    assert_refused(count("count r1c1 r1c1 / 1r1 2r1", "r1c9<>1"), "lies in more truths");
}

#[test]
fn a_candidate_in_two_truths_needs_two_links() {
    // 5r1 and 5c1 meet in r1c1, which can serve both: two truths in one box are no contradiction.
    let position = marks(Layout::Classic, &[("r1c456789,r456789c1", "12346789")]);
    assert_refused(
        check(&position, "5r1 5c1", "count 5r1 5c1 / 5b1", "r9c9<>1"),
        "5r1c1 lies in more truths",
    );
    assert!(check(&position, "5r1 5c1", "count 5r1 5c1 / 5b1 5b1", "r1c2<>5 r2c2<>5").is_ok());
}

#[test]
fn houses_outside_the_layout_are_no_truths_and_no_links() {
    let pair = |layout| marks(layout, &[("r1c1,r5c5", "12")]);
    let line = "count r1c1 r5c5 / 1d1 2d1";
    assert!(check(&pair(Layout::X), "r1c1 r5c5", line, "r9c9<>1").is_ok());
    assert_refused(
        check(&pair(Layout::Classic), "r1c1 r5c5", line, "r9c9<>1"),
        "this layout lacks",
    );
    assert_refused(check(&pair(Layout::Classic), "1d1", "", "r9c9<>1"), "this layout lacks");
}

const RECTANGLE: &str = "assume r2c4=1; unique r1c1=12 r1c4=12 r2c1=12 r2c4=12; end";

#[test]
fn a_rectangle_says_which_uniqueness_it_assumes() {
    let whole = marks(Layout::Classic, &[("r1c14,r2c1", "12")]);
    assert_eq!(check(&whole, "", RECTANGLE, "r2c4<>1"), Ok(Assumption::UniquePosition));
    let incomplete = marks(Layout::Classic, &[("r1c14,r2c1", "12"), ("r2c4", "1789")]);
    assert_eq!(check(&incomplete, "", RECTANGLE, "r2c4<>1"), Ok(Assumption::UniqueGivens));
}

#[test]
fn patterns_that_are_not_deadly_are_refused() {
    let rectangle = |layout| marks(layout, &[("r1c14,r2c1", "12")]);
    let classic = rectangle(Layout::Classic);
    assert_refused(check(&rectangle(Layout::X), "", RECTANGLE, "r2c4<>1"), "in or out of d1");
    assert_refused(
        check(&marks(Layout::Classic, &[("r1c14", "12")]), "", RECTANGLE, "r2c4<>1"),
        "r2c1 can still hold",
    );
    for pattern in
        ["unique", "unique r1c1=12 r1c1=12", "unique r1c1=123 r1c4=123 r2c1=123 r2c4=123"]
    {
        assert_refused(check(&classic, "", pattern, "r2c4<>1"), "needs cells");
    }
    let four_boxes = marks(Layout::Classic, &[("r1c14,r4c1", "12")]);
    let derivation = "assume r4c4=1; unique r1c1=12 r1c4=12 r4c1=12 r4c4=12; end";
    assert_refused(check(&four_boxes, "", derivation, "r4c4<>1"), "in or out of b1");

    let given = Position::from(format!("1..2.....2{}", ".".repeat(71)).parse::<Puzzle>().unwrap());
    assert_refused(check(&given, "", RECTANGLE, "r2c4<>1"), "r1c1 is a given");
}

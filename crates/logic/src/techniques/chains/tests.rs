use kitewing_grid::Layout;

use crate::Uniqueness;
use crate::techniques::prelude::*;
use crate::testing::{
    confined, marks, marks_in, notations, samples, steps, steps_assuming, wording,
};

/// The candidates that some chain of at most `most_links` strong links removes, by trying every
/// chain that repeats no candidate. The fewest links are noted for each.
fn naive(
    position: &Position,
    cells: bool,
    houses: bool,
    fewest_links: usize,
    most_links: usize,
) -> Vec<Option<usize>> {
    let layout = position.rules();
    let strong = |from: Candidate| -> Vec<Candidate> {
        let allowed = Truth::containing(from, layout)
            .filter(|truth| if matches!(truth, Truth::Cell(_)) { cells } else { houses });
        let pairs = allowed
            .map(|truth| truth.members_in(position.rules(), position.marks()))
            .filter(|members| members.len() == 2);
        pairs.flatten().filter(|&to| to != from).collect()
    };
    let weak = |from: Candidate| {
        let rivals = layout.rivals(from) & *position.marks();
        if cells && houses {
            rivals
        } else {
            CandidateSet::of_digit(from.digit, rivals[from.digit])
        }
    };
    let mut shortest = vec![None; Candidate::COUNT];
    let mut paths: Vec<Vec<Candidate>> = position
        .marks()
        .iter()
        .flat_map(|a| strong(a).into_iter().map(move |b| vec![a, b]))
        .collect();
    for links in 1..=most_links {
        let mut longer = Vec::new();
        for path in &paths {
            let (first, last) = (path[0], path[path.len() - 1]);
            for victim in (weak(first) & weak(last))
                .iter()
                .filter(|victim| links >= fewest_links && !path.contains(victim))
            {
                shortest[victim.index()].get_or_insert(links);
            }
            for a in weak(last).iter().filter(|a| links < most_links && !path.contains(a)) {
                longer.extend(
                    strong(a)
                        .into_iter()
                        .filter(|b| !path.contains(b))
                        .map(|b| [&path[..], &[a, b]].concat()),
                );
            }
        }
        paths = longer;
    }
    shortest
}

#[test]
fn no_short_chain_is_missed() {
    for (id, cells, houses, fewest, most) in
        [("x-chain", false, true, 2, 4), ("xy-chain", true, false, 3, 5), ("aic", true, true, 2, 3)]
    {
        let (mut expected, mut missed) = (0, Vec::new());
        // Where a shorter pattern removes the same candidate, a chain through it is only a detour.
        for position in samples().iter().filter(|position| {
            ["pointing", "claiming", "naked-pair"].iter().all(|id| steps(id, position).is_empty())
        }) {
            let found = steps(id, position);
            for (index, links) in
                naive(position, cells, houses, fewest, most).into_iter().enumerate()
            {
                let (victim, Some(links)) = (Candidate::from_index(index), links) else { continue };
                let removes = |step: &&crate::Step| {
                    let mut after = position.clone();
                    step.conclusions.apply_to(&mut after);
                    !after.has(victim)
                };
                expected += 1;
                if !found.iter().filter(removes).any(|step| step.proof.truths.len() <= links) {
                    missed.push((victim, position.possible().to_line()));
                }
            }
        }
        assert!(expected > 50, "{id}: {expected}");
        assert_eq!(missed, [], "{id}");
    }
}

#[test]
fn an_x_chain_is_told_link_by_link() {
    let position = confined(marks(&[]), &[("5r1", "r1c15"), ("5r4", "r4c58"), ("5r8", "r8c28")]);
    let [step] = &steps("x-chain", &position)[..] else { panic!() };
    insta::assert_snapshot!(wording(step), @r"
    (5): r1c1 = r1c5 - r4c5 = r4c8 - r8c8 = r8c2 => r23c2,r79c1<>5
    Look at the houses with two places for 5.
    A chain of three conjugate pairs of 5 runs from 5 in r1c1 to 5 in r8c2.
      Suppose r1c1 is not 5. Then the 5 of row 1 is in r1c5.
      Then r4c5 is not 5, so the 5 of row 4 is in r4c8.
      Then r8c8 is not 5, so the 5 of row 8 is in r8c2.
    Either r1c1 is 5, or r8c2 is 5, and a cell that sees both cannot be 5. So 5 goes from r2c2, r3c2, r7c1 and r9c1.
    ");
    assert_eq!(
        step.view.links.iter().map(|link| link.strong).collect::<Vec<_>>(),
        [true, false, true, false, true]
    );
}

#[test]
fn an_xy_loop_clears_every_weak_link() {
    let position = marks(&[("r1c1", "12"), ("r1c5", "23"), ("r5c5", "34"), ("r5c1", "14")]);
    let [step] = &steps("xy-chain", &position)[..] else { panic!() };
    assert_eq!((step.variant, step.conclusions.eliminated.len()), (Some("continuous-loop"), 28));
    insta::assert_snapshot!(step.notation, @r"
    (1=2)r1c1 - (2=3)r1c5 - (3=4)r5c5 - (4=1)r5c1 - loop => r2346789c1<>1, r1c2346789<>2, r2346789c5<>3, r5c2346789<>4
    ");
}

#[test]
fn a_remote_pair_needs_an_even_chain() {
    let found = notations("remote-pair", &marks(&[("r1c15,r5c58", "27")]));
    assert_eq!(found.len(), 1);
    assert!(found[0].ends_with("=> r1c8,r5c1<>27"), "{found:?}");
    assert!(steps("remote-pair", &marks(&[("r1c15,r5c5", "27")])).is_empty());
}

#[test]
fn grouped_chains_use_a_group_and_plain_ones_do_not() {
    let position = confined(marks(&[]), &[("5c1", "r237c1"), ("5r1", "r1c237")]);
    assert!(steps("aic", &position).is_empty());
    assert_eq!(
        notations("grouped-aic", &position),
        ["(5): r1c7 = r1c23 - r23c1 = r7c1 => r7c7<>5"]
    );
    for position in samples() {
        for step in steps("grouped-aic", position) {
            assert!(
                step.view.links.iter().any(|link| link.from.cells.len() + link.to.cells.len() > 2),
                "{}",
                step.notation
            );
        }
    }
}

#[test]
fn a_group_links_only_to_cells_that_see_all_of_it() {
    // r2c2 sees r5c5 along the diagonal, but r2c3 does not.
    let position = confined(marks_in(Layout::X, &[]), &[("5r2", "r2c238"), ("5r5", "r5c59")]);
    assert!(
        steps("grouped-aic", &position).iter().all(|step| !step.notation.contains("r2c23 - r5c5"))
    );
    let single = confined(position, &[("5r2", "r2c28")]);
    assert!(
        notations("x-chain", &single)
            .iter()
            .any(|notation| notation.contains("r2c2 - r5c5") || notation.contains("r5c5 - r2c2"))
    );
}

#[test]
fn a_chain_passes_through_an_almost_locked_set() {
    let position =
        confined(marks(&[("r1c1", "12"), ("r1c4", "123"), ("r2c9", "13")]), &[("3r8", "r8c49")]);
    let found = steps("als-aic", &position);
    insta::assert_snapshot!(wording(&found[0]), @r"
    (1=23)r1c14 - (3)r8c4 = r8c9 - (3=1)r2c9 => r1c789<>1
    Follow the links from the 1 in r1c1 and r1c4.
    A chain of three strong links runs from 1 in r1c1 and r1c4 to 1 in r2c9.
      Suppose 1 is not in r1c1 or r1c4. Then r1c1 and r1c4 must hold all of 2 and 3, and r1c4 is 3.
      Then r8c4 is not 3, so the 3 of row 8 is in r8c9.
      Then r2c9 is not 3, so it is 1.
    Either 1 is in r1c1 or r1c4, or r2c9 is 1, and a cell that sees them all cannot be 1. So 1 goes from r1c7, r1c8 and r1c9.
    ");
}

#[test]
fn a_chain_passes_through_a_rectangle_only_if_the_solution_is_unique() {
    let position = marks(&[("r1c14", "12"), ("r2c1", "123"), ("r2c4", "124"), ("r7c4", "34")]);
    let through_rectangle = |uniqueness| {
        steps_assuming("als-aic", &position, uniqueness)
            .into_iter()
            .find(|step| step.variant == Some("rectangle"))
    };
    assert!(through_rectangle(Uniqueness::Unknown).is_none());
    let step = through_rectangle(Uniqueness::Position).unwrap();
    assert!(step.proof.assumes_unique());
    insta::assert_snapshot!(wording(&step), @r"
    (3)r2c1 =[UR(12)r12c14]= (4)r2c4 - (4=3)r7c4 => r7c1<>3
    Follow the links from the 3 in r2c1.
    A chain of two strong links runs from 3 in r2c1 to 3 in r7c4.
      Suppose r2c1 is not 3. Then r2c4 is 4, as otherwise r1c1, r1c4, r2c1 and r2c4 could swap their 1 and 2.
      Then r7c4 is not 4, so it is 3.
    Either r2c1 is 3, or r7c4 is 3, and a cell that sees both cannot be 3. So 3 goes from r7c1.
    ");
}

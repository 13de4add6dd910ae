use kitewing_grid::{Position, Truth};
use kitewing_logic::{
    Finding, Hint, Level, Opening, Options, Path, Solver, TechniqueSet, Wishes, hint, solve,
    solve_shortest, why,
};

use super::{STALLS, after, all, puzzles};

fn advanced(path: &Path) -> Vec<(Level, u32)> {
    let steps =
        path.positions().map(|(position, step)| (step.technique.level, step.cost(&position)));
    steps.filter(|&(level, _)| level > Level::Medium).collect()
}

fn total(steps: &[(Level, u32)]) -> u32 {
    steps.iter().map(|(_, cost)| cost).sum()
}

#[test]
fn the_easiest_step_costs_no_more_than_any_that_is_listed() {
    for position in STALLS.iter() {
        let easiest = Solver::new(position, &Options::default()).easiest().unwrap().unwrap();
        let listed = all(position, "expert").into_iter().min_by_key(|step| step.cost(position));
        if let Some(cheapest) = listed {
            let [taken, best] =
                [&easiest, &cheapest].map(|it| (it.cost(position), it.notation(position)));
            assert!(
                taken.0 <= best.0,
                "{taken:?} before {best:?} in {}",
                position.possible().to_line()
            );
        }
    }
}

#[test]
fn a_plain_pattern_costs_what_the_manual_says() {
    let mut checked = 0;
    for position in STALLS.iter().step_by(4) {
        for finding in all(
            position,
            "fish,-franken-fish,-mutant-fish,-kraken-fish,xy-wing,xyz-wing,wxyz-wing,aic,ape",
        ) {
            let truths = finding.step(position).proof.truths;
            let members = |truth: &Truth| truth.members_in(position.rules(), position.marks());
            let digits: std::collections::BTreeSet<_> =
                truths.iter().flat_map(members).map(|it| it.digit).collect();
            let parts: usize = truths.iter().map(|truth| 10 + 2 * (members(truth).len() - 2)).sum();
            assert_eq!(
                finding.cost(position) as usize,
                finding.technique.base_cost as usize + parts + digits.len()
            );
            checked += 1;
        }
    }
    assert!(checked > 200);
}

/// The steps of a player who does the basics alone, and asks at each stall.
fn followed(puzzle: &Position, wishes: Wishes) -> Vec<(Level, u32)> {
    let (mut position, mut taken) = (after(puzzle, TechniqueSet::basics()), Vec::new());
    while let Hint::Next { finding, .. } = hint(&position, &Options::default(), wishes) {
        let step = finding.step(&position);
        assert!(step.proof.check(&position, step.conclusions.claims()).is_ok());
        taken.push((finding.technique.level, finding.cost(&position)));
        position = after(&finding.after(&position), TechniqueSet::basics());
    }
    assert!(position.is_full());
    taken
}

#[test]
fn hints_halve_the_work_and_keep_to_the_level_of_the_puzzle() {
    let (mut planned, mut easiest) = (Vec::new(), Vec::new());
    for puzzle in puzzles().take(40) {
        let default = advanced(&solve(&puzzle, &Options::default()));
        assert_eq!(followed(&puzzle, Wishes { easiest: true, ..Wishes::default() }), default);
        let hints = followed(&puzzle, Wishes::default());
        assert!(hints.first().map(|it| it.0) <= default.iter().map(|it| it.0).max());
        planned.extend(hints);
        easiest.extend(default);
    }
    assert!(2 * planned.len() <= easiest.len() && 5 * total(&planned) <= 3 * total(&easiest));
}

#[test]
fn the_shortest_path_has_one_step_where_one_will_do_and_otherwise_costs_less() {
    let (mut one_step, mut longer) = (0, 0);
    for puzzle in puzzles().take(60) {
        let default = advanced(&solve(&puzzle, &Options::default()));
        if default.len() < 2 {
            continue;
        }
        let (stall, options) = (after(&puzzle, TechniqueSet::basics()), Options::default());
        let path = solve_shortest(&puzzle, &Options { budget: Some(3_000_000), ..options });
        assert!(path.end().is_full());
        assert!(
            path.steps().all(|(at, step)| step.proof.check(&at, step.conclusions.claims()).is_ok())
        );
        let finishes =
            |step: &Finding| after(&step.after(&stall), TechniqueSet::basics()).is_full();
        if all(&stall, "all,-forcing-net,-nested-forcing-net").iter().any(finishes) {
            assert_eq!(advanced(&path).len(), 1);
            one_step += 1;
        } else {
            assert!(total(&advanced(&path)) <= total(&default));
            longer += 1;
        }
    }
    assert!(one_step > 3 && longer > 3, "{one_step} and {longer}");
}

#[test]
fn an_opening_says_what_a_player_would_find() {
    let mut kinds = [0; 3];
    for position in STALLS.iter().step_by(6) {
        for step in all(position, "hard,aic") {
            let (opening, next) = (Opening::of(position, &step), step.after(position));
            let words = opening.to_string();
            let singles_finish = after(&next, "singles".parse().unwrap()).is_full();
            assert_eq!(words.contains("singles from here"), singles_finish);
            let lone =
                Truth::all(next.rules()).map(|truth| truth.members_in(next.rules(), next.marks()));
            let singles: Vec<_> = lone.filter(|members| members.len() == 1).flatten().collect();
            let is_named =
                singles.iter().any(|it| words.contains(&format!("leaves a single in {}", it.cell)));
            assert_eq!(is_named, !singles.is_empty(), "{words}");
            kinds[usize::from(is_named) + usize::from(singles_finish)] += 1;
        }
    }
    assert!(kinds.iter().all(|&count| count > 3), "{kinds:?}");
}

#[test]
fn an_argument_ends_on_the_candidate_that_was_asked_about() {
    let mut by_a_placement = 0;
    for puzzle in puzzles().take(6) {
        for candidate in puzzle.marks().iter().step_by(17) {
            let answer = why(&puzzle, candidate.off(), &Options::default());
            let (position, last) = answer.path.steps().last().unwrap();
            let claim = if answer.holds.unwrap() { candidate.off() } else { candidate.on() };
            assert!(
                last.conclusions.contains(claim) && last.proof.check(&position, [claim]).is_ok()
            );
            assert!(last.explanation.result.contains(&candidate.cell.to_string()));
            by_a_placement += usize::from(!claim.holds && !last.conclusions.placed.is_empty());
        }
    }
    assert!(by_a_placement > 5);
}

use std::collections::BTreeSet;

use kitewing_grid::{Candidate, CandidateSet, House, Position, Truth};
use kitewing_logic::view::{Move, Role};
use kitewing_logic::{Family, Options, Step, Trait, solve};

use super::{STALLS, all, examples, puzzles};

/// The moves whose marks stand after each move of a walk.
fn standing(walk: &[Move]) -> impl Iterator<Item = Vec<&Move>> {
    walk.iter().scan(Vec::new(), |moves: &mut Vec<&Move>, next| {
        moves.retain(|it| it.branch == next.branch && it.depth <= next.depth);
        moves.push(next);
        Some(moves.clone())
    })
}

/// The truth that a move's sentence says is down to one member or none.
fn spoken_of(text: &str, position: &Position) -> Option<Truth> {
    let words: Vec<&str> = text.trim_end_matches('.').split(' ').collect();
    let house = |kind, number| {
        position
            .rules()
            .houses()
            .iter()
            .find(|it: &House| it.name().to_string() == format!("{kind} {number}"))
    };
    match words[..] {
        ["Then", cell, "has", "only", _, "left"] | ["Now", cell, "has", "lost", ..] => {
            Some(Truth::Cell(cell.parse().ok()?))
        }
        ["Then", kind, number, "has", "only", _, "left", "for", digit]
        | ["Now", digit, .., kind, number] => {
            Some(Truth::House(digit.parse().ok()?, house(kind, number)?))
        }
        _ => None,
    }
}

fn nets() -> impl Iterator<Item = (Position, Step)> {
    let plain = STALLS
        .iter()
        .step_by(30)
        .flat_map(|it| all(it, "forcing-net").into_iter().map(|net| (it.clone(), net.step(it))));
    plain.chain(examples().filter(|(_, step)| step.technique.has(Trait::Net)))
}

#[test]
fn the_marks_of_a_net_bear_out_each_of_its_sentences() {
    let (mut checked, mut deepest) = (0, 0);
    for (position, step) in nets() {
        for moves in standing(&step.view.walk) {
            let (now, earlier) = moves.split_last().unwrap();
            let marked = |moves: &[&Move], on: bool| -> CandidateSet {
                moves
                    .iter()
                    .flat_map(|it| if on { &it.on } else { &it.off })
                    .map(|&it| Candidate::from(it))
                    .collect()
            };
            assert!(
                step.conclusions.eliminated.is_subset(&marked(&moves, true)),
                "the supposition has gone"
            );
            assert!(!marked(&moves, true).intersects(&marked(&moves, false)), "{}", now.text);
            if let Some(truth) = spoken_of(&now.text, &position) {
                let members: CandidateSet =
                    truth.members_in(position.rules(), position.marks()).collect();
                assert_eq!(members - marked(earlier, false), marked(&[now], true), "{}", now.text);
                (checked, deepest) = (checked + 1, deepest.max(now.depth));
            }
        }
    }
    assert!(checked > 500 && deepest > 0);
}

#[test]
fn a_picture_of_a_net_numbers_its_moves_and_shows_its_patterns() {
    let mut patterns = 0;
    for (_, Step { view, explanation, .. }) in nets() {
        let numbers: BTreeSet<&str> = view.labels.iter().map(|label| &*label.text).collect();
        let outer = explanation.details.iter().filter(|line| !line.starts_with(' '));
        let told: Vec<(&str, &str)> = outer.map(|line| line.split_once(". ").unwrap()).collect();
        assert_eq!(numbers, told[..told.len() - 1].iter().map(|it| it.0).collect());
        for name in
            told.iter().filter_map(|it| it.1.strip_prefix("A pattern appears: ")?.split('.').next())
        {
            assert!(view.legend.iter().any(|key| key.role == Role::Set && key.text == name));
            patterns += 1;
        }
    }
    assert!(patterns > 0);
}

#[test]
fn a_single_is_drawn_bare_just_when_the_digits_alone_show_it() {
    let mut kinds = BTreeSet::new();
    for puzzle in puzzles().take(25) {
        let path = solve(&puzzle, &Options::default());
        for (position, step) in
            path.steps().filter(|(_, step)| step.technique.family == Family::Singles)
        {
            let fresh = Position::from(position.values().clone());
            let is_plain = step.proof.truths[0].members_in(fresh.rules(), fresh.marks()).len() == 1;
            assert_eq!(step.view.bare, is_plain, "{}", step.explanation);
            assert_eq!(step.explanation.reason.contains("earlier removals"), !is_plain);
            kinds.insert((step.technique.id, is_plain));
        }
    }
    assert_eq!(kinds.len(), 5);
}

#[test]
fn an_exclusion_explains_only_the_combinations_that_go() {
    let exclusions = examples().filter(|(_, step)| step.technique.family == Family::Exclusion);
    assert!(
        exclusions
            .map(|(position, step)| {
                let table = step.view.table.unwrap();
                let goes = |row: &&kitewing_logic::view::Row| {
                    let named = |it: Candidate| {
                        table.cells.iter().zip(&row.digits).any(|(&cell, &digit)| {
                            cell == it.cell.into() && digit == it.digit.get()
                        })
                    };
                    step.conclusions.eliminated.iter().any(named)
                };
                let all: usize = table
                    .cells
                    .iter()
                    .map(|&cell| position.candidates(cell.into()).len())
                    .product();
                assert_eq!(
                    (step.explanation.details.len(), table.rows.len()),
                    (table.rows.iter().filter(goes).count(), all)
                );
            })
            .count()
            > 4
    );
}

#[test]
fn words_and_pictures_agree() {
    for (_, step) in examples() {
        let words = format!("{} {}", step.explanation.look, step.explanation);
        assert!(
            !words.split(" a ").skip(1).any(|rest| rest.starts_with(char::is_numeric)),
            "{words}"
        );
        for mark in &step.view.look.houses {
            let house: House = mark.house.parse().unwrap();
            assert!(step.explanation.look.contains(house.kind().name()) && mark.cells.len() == 9);
        }
        if let Some(name) =
            step.explanation.look.strip_prefix("Look at ").and_then(|it| it.strip_suffix('.'))
            && let Some(house) = kitewing_grid::Rules::CLASSIC
                .houses()
                .iter()
                .find(|it| it.name().to_string() == name)
        {
            assert_eq!(step.view.look.houses[0].house, house.to_string());
        }
    }
}

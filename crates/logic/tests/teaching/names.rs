use std::collections::BTreeMap;

use kitewing_grid::{Candidate, CandidateSet, DigitSet, Position, Truth};
use kitewing_logic::{Options, solve};

use super::{STALLS, all, examples, puzzles};

/// Each strong link between two candidates, both ways round, with its letter in the table of names.
fn links(position: &Position) -> Vec<(Candidate, Candidate, char)> {
    let ends = |truth: Truth| {
        let kind = if matches!(truth, Truth::Cell(_)) { 'V' } else { 'L' };
        match Vec::from_iter(truth.members_in(position.rules(), position.marks()))[..] {
            [a, b] => vec![(a, b, kind), (b, a, kind)],
            _ => Vec::new(),
        }
    };
    Truth::all(position.rules()).flat_map(ends).collect()
}

/// By name, what the open chains of three links remove: beside their own nodes, and in all.
fn naive(position: &Position) -> BTreeMap<&'static str, [CandidateSet; 2]> {
    let (links, rivals) = (links(position), |it| position.rules().rivals(it) & *position.marks());
    let next = |end| links.iter().filter(move |link| rivals(end).contains(link.0));
    let mut found = BTreeMap::<_, [CandidateSet; 2]>::new();
    for &(a, b, first) in &links {
        for &(c, d, second) in next(b) {
            for &(e, f, third) in next(d) {
                let nodes = CandidateSet::from_iter([a, b, c, d, e, f]);
                let digits: DigitSet = nodes.digits();
                let name = match (&*String::from_iter([first, second, third]), digits.len()) {
                    _ if nodes.len() < 6 || rivals(a).contains(f) => continue,
                    ("VLL", 2) => "m-wing",
                    ("LVL", 2) => "s-wing",
                    ("LLL", 2 | 3) => "l-wing",
                    ("VVL" | "VLL", 3) => "h-wing",
                    _ => continue,
                };
                let [beside, in_all] = found.entry(name).or_default();
                *beside |= (rivals(a) & rivals(f)) - nodes;
                *in_all |= rivals(a) & rivals(f);
            }
        }
    }
    found
}

#[test]
fn the_named_wings_match_their_table() {
    let mut total = BTreeMap::<_, usize>::new();
    for position in STALLS.iter().step_by(2) {
        for (id, [expected, at_most]) in naive(position) {
            let found = all(position, id);
            let removed = |plain_only: bool| -> CandidateSet {
                let steps = found.iter().filter(|it| !plain_only || it.variant() == Some("plain"));
                steps.map(|step| step.conclusions.eliminated).collect()
            };
            assert!(expected.is_subset(&removed(false)), "{id}: {}", position.possible().to_line());
            assert!(removed(true).is_subset(&at_most), "{id}: {}", position.possible().to_line());
            *total.entry(id).or_default() += expected.len();
        }
    }
    assert!(total.len() == 4 && total.values().all(|&count| count > 10), "{total:?}");
}

#[test]
fn a_path_never_gives_a_named_chain_under_a_general_name() {
    for puzzle in puzzles().take(150) {
        for (position, step) in solve(&puzzle, &Options::default()).steps() {
            let is_pair =
                |truth: &Truth| truth.members_in(position.rules(), position.marks()).len() == 2;
            let is_chain = step.proof.truths.iter().all(is_pair);
            match step.technique.id {
                "aic" => assert!(step.proof.truths.len() > 3, "{}", step.notation),
                "wxyz-wing" => assert!(!is_chain, "{}", step.notation),
                _ => {}
            }
        }
    }
}

#[test]
fn the_name_of_a_form_means_that_form() {
    let count = |list: &str, title: &str| {
        let titles =
            STALLS.iter().flat_map(|it| all(it, list).into_iter().map(|step| step.title(it)));
        titles.fold(
            [0, 0],
            |[with, without], it| {
                if it == title { [with + 1, without] } else { [with, without + 1] }
            },
        )
    };
    let [sashimi, others] = count("finned-x-wing", "Sashimi X-Wing");
    assert!(sashimi > 0 && others > 0);
    assert_eq!(count("sashimi x-wing", "Sashimi X-Wing"), [sashimi, 0]);
    assert_eq!(count("finned-x-wing,-sashimi x-wing", "Sashimi X-Wing"), [0, others]);
}

#[test]
fn a_nishio_follows_one_digit_and_removes_what_no_arrangement_of_it_uses() {
    let mut found = 0;
    for position in STALLS.iter().step_by(5) {
        let unused: CandidateSet =
            all(position, "pattern-overlay").iter().map(|it| it.conclusions.eliminated).collect();
        for net in all(position, "nishio") {
            assert!(
                net.conclusions.eliminated.is_subset(&unused) && net.title(position) == "Nishio"
            );
            found += 1;
        }
    }
    assert!(found > 5);
}

#[test]
fn titles_read_as_people_say_them() {
    for (_, step) in examples() {
        let title = &step.title;
        assert!(
            !["(plain", "(open", "(type", "(grouped", "(sashimi"]
                .iter()
                .any(|it| title.contains(it)),
            "{title}"
        );
    }
}

//! Reads chains back as a forum would, and checks each link against the board.

use kitewing_grid::{Candidate, CandidateSet, CellSet, Digit, DigitSet, Position, Truth};

use super::{STALLS, all, examples};

/// Some digit of these is in one of these cells. In a set, all of them are.
#[derive(Clone, Copy, Debug)]
struct Node(DigitSet, CellSet);

impl Node {
    fn last(self, position: &Position, digit: Digit) -> CandidateSet {
        CandidateSet::of_digit(digit, self.1) & *position.marks()
    }
}

/// Each node with its last digit, after the sign that leads to it.
fn read(chain: &str, mut digit: Option<Digit>) -> Vec<(char, Node, Digit)> {
    let (mut nodes, mut sign) = (Vec::new(), ' ');
    for word in chain.split(' ').filter(|&word| word != "loop") {
        if word == "-" || word == "=" {
            sign = word.parse().unwrap();
            continue;
        }
        let carried = digit.map(|it| it.to_string()).unwrap_or_default();
        let (inside, cells) =
            word.strip_prefix('(').map_or((&*carried, word), |it| it.split_once(')').unwrap());
        for part in inside.split_inclusive(['-', '=']) {
            let digits = part.trim_end_matches(['-', '=']);
            digit = digits[digits.len() - 1..].parse().ok();
            nodes.push((
                sign,
                Node(digits.parse().unwrap(), cells.parse().unwrap()),
                digit.unwrap(),
            ));
            sign = part.chars().last().unwrap();
        }
    }
    nodes
}

fn is_strong(position: &Position, Node(lost, from): Node, Node(kept, to): Node) -> bool {
    let rules = position.rules();
    let is_set = from == to
        && !rules.common_houses(from).is_empty()
        && position.candidates_in(from) == lost | kept
        && kept.len() == from.len();
    let both = CandidateSet::product(lost, from) | CandidateSet::product(kept, to);
    let is_spent = |truth: Truth| {
        let members: CandidateSet = truth.members_in(rules, position.marks()).collect();
        !members.is_empty() && members.is_subset(&both)
    };
    is_set || Truth::all(rules).any(is_spent)
}

fn clash(position: &Position, a: CandidateSet, b: CandidateSet) -> bool {
    a.iter().all(|it: Candidate| b.is_subset(&position.rules().rivals(it)))
}

/// Checks the links of each chain, and that the chains remove what the step does.
fn check(position: &Position, notation: &str, removed: &CandidateSet) {
    let (pattern, _) = notation.split_once(" => ").unwrap();
    let (digit, pattern) = pattern
        .split_once("): ")
        .map_or((None, pattern), |(digit, rest)| (digit[1..].parse().ok(), rest));
    let mut explained = CandidateSet::EMPTY;
    for argument in pattern.split("; ") {
        let mut ends = Vec::new();
        for branch in argument.split(" || ") {
            let nodes = read(branch, digit);
            for pair in nodes.windows(2) {
                let ((_, a, passed), (sign, b, taken)) = (pair[0], pair[1]);
                let holds = match sign {
                    '=' => is_strong(position, a, b),
                    _ => clash(position, a.last(position, passed), b.last(position, taken)),
                };
                assert!(holds, "{a:?} {sign} {b:?} in {notation}");
            }
            let open = if argument.contains("||") {
                vec![nodes[nodes.len() - 1]]
            } else {
                vec![nodes[0], nodes[nodes.len() - 1]]
            };
            ends.extend(open.into_iter().map(|(_, node, digit)| node.last(position, digit)));
        }
        explained |= removed
            .iter()
            .filter(|&it| ends.iter().all(|&end| clash(position, end, it.into())))
            .collect();
    }
    assert!(
        pattern.ends_with("loop") || explained.intersects(removed) || removed.is_empty(),
        "{notation}"
    );
}

#[test]
fn every_link_is_what_its_sign_says() {
    let chains = "single-digit,wings,chains,-remote-pair,-AIC with UR,wxyz-wing,ape,als-xz,als-xy-wing,als-chain,death-blossom,cell-forcing-chain,house-forcing-chain";
    let mut checked = 0;
    for position in STALLS.iter().step_by(3) {
        for finding in all(position, chains) {
            check(position, &finding.notation(position), &finding.conclusions.eliminated);
            checked += 1;
        }
    }
    assert!(checked > 2000);
}

#[test]
fn three_guardians_are_no_strong_link() {
    let mut with_three = 0;
    let rectangles = STALLS
        .iter()
        .flat_map(|it| all(it, "uniqueness,oddagon").into_iter().map(|step| step.step(it)));
    for step in rectangles
        .chain(examples().map(|(_, step)| step))
        .filter(|it| it.proof.assumes_unique() || it.technique.id == "oddagon")
    {
        let Some((_, guardians)) = step.notation.split_once(": ") else { continue };
        let guardians = guardians.split(", ").next().unwrap().split(" => ").next().unwrap();
        assert!(guardians.matches(" = ").count() < 2, "{}", step.notation);
        with_three += usize::from(guardians.contains("||"));
    }
    assert!(with_three > 0);
}

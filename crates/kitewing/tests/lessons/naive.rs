//! Answers found by following each lesson's own search steps, with no help from the engine.

use std::collections::BTreeSet;

use kitewing::Position;
use serde_json::{Value, json};

use crate::{bank, judge};

/// A cell's index, and a digit.
type Mark = (usize, u8);
/// The cells of a pattern, and the candidates that it removes.
type Answer = (BTreeSet<usize>, BTreeSet<Mark>);

fn houses() -> Vec<Vec<usize>> {
    let of = |number: fn(usize) -> usize| {
        (0..9).map(move |house| (0..81).filter(|&cell| number(cell) == house).collect())
    };
    let boxes = of(|cell| cell / 27 * 3 + cell % 9 / 3);
    of(|cell| cell / 9).chain(of(|cell| cell % 9)).chain(boxes).collect()
}

fn sees(a: usize, b: usize) -> bool {
    a != b && (a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3))
}

fn clash(a: Mark, b: Mark) -> bool {
    if a.0 == b.0 { a.1 != b.1 } else { a.1 == b.1 && sees(a.0, b.0) }
}

fn choose<T: Copy>(items: &[T], count: usize) -> Vec<Vec<T>> {
    if count == 0 {
        return vec![Vec::new()];
    }
    let with = |first| {
        let rests = choose(&items[first + 1..], count - 1).into_iter();
        rests.map(move |rest| [vec![items[first]], rest].concat())
    };
    (0..items.len()).flat_map(with).collect()
}

struct Board(Vec<Mark>);

impl Board {
    fn of(code: &Value) -> Self {
        let position = json!(code.as_str().unwrap().parse::<Position>().unwrap());
        let [values, marks] =
            ["values", "candidates"].map(|it| position[it].as_str().unwrap().as_bytes());
        let open = (0..729).filter(|&at| values[at / 9] == b'.' && marks[at] != b'.');
        Self(open.map(|at| (at / 9, (at % 9 + 1) as u8)).collect())
    }

    fn marks(&self, test: impl Fn(Mark) -> bool) -> Vec<Mark> {
        self.0.iter().copied().filter(|&mark| test(mark)).collect()
    }

    fn digits(&self, cells: &[usize]) -> BTreeSet<u8> {
        self.marks(|(cell, _)| cells.contains(&cell)).iter().map(|mark| mark.1).collect()
    }

    /// Both ways round: those in cells, and those in houses.
    fn strong_links(&self, in_cells: bool, in_houses: bool) -> Vec<[Mark; 2]> {
        let cells = (0..81).filter(|_| in_cells).map(|cell| self.marks(|it| it.0 == cell));
        let places = houses().into_iter().filter(|_| in_houses).flat_map(|house| {
            (1..=9).map(move |digit| self.marks(|it| it.1 == digit && house.contains(&it.0)))
        });
        let pairs = cells.chain(places).filter(|marks| marks.len() == 2);
        pairs.flat_map(|it| [[it[0], it[1]], [it[1], it[0]]]).collect()
    }

    fn answer(&self, pattern: &[Mark], goes: impl Fn(Mark) -> bool) -> Answer {
        let victims = self.marks(|mark| !pattern.contains(&mark) && goes(mark));
        (pattern.iter().map(|mark| mark.0).collect(), victims.into_iter().collect())
    }

    /// Every open chain of so many of these links that passes no candidate twice.
    fn chains(&self, links: &[[Mark; 2]], lengths: [usize; 2], one_digit: bool) -> Vec<Answer> {
        let (mut chains, mut answers) =
            (Vec::from_iter(links.iter().map(|it| it.to_vec())), vec![]);
        for length in 2..=lengths[1] {
            let longer = |chain: &Vec<Mark>| -> Vec<Vec<Mark>> {
                let last = chain[chain.len() - 1];
                let fits = |link: &&[Mark; 2]| {
                    clash(last, link[0])
                        && (!one_digit || last.1 == link[0].1)
                        && !link.iter().any(|it| chain.contains(it))
                };
                links.iter().filter(fits).map(|link| [&chain[..], link].concat()).collect()
            };
            chains = chains.iter().flat_map(longer).collect();
            let ends = |chain: &Vec<Mark>| {
                self.answer(chain, |it| clash(it, chain[0]) && clash(it, chain[chain.len() - 1]))
            };
            answers.extend(chains.iter().filter(|_| length >= lengths[0]).map(ends));
        }
        answers
    }

    /// Each whole cluster, as its two colors.
    fn clusters(links: &[[Mark; 2]]) -> Vec<[Vec<Mark>; 2]> {
        let mut clusters: Vec<[Vec<Mark>; 2]> = Vec::new();
        for &[start, _] in links {
            if clusters.iter().flatten().any(|color| color.contains(&start)) {
                continue;
            }
            let (mut colors, mut pending) = ([Vec::new(), Vec::new()], vec![(start, 0)]);
            while let Some((mark, color)) = pending.pop() {
                if !colors[color].contains(&mark) {
                    colors[color].push(mark);
                    pending.extend(
                        links.iter().filter(|it| it[0] == mark).map(|it| (it[1], 1 - color)),
                    );
                }
            }
            clusters.push(colors);
        }
        clusters
    }

    fn traps(&self, links: &[[Mark; 2]]) -> Vec<Answer> {
        let trap = |colors: &[Vec<Mark>; 2]| {
            self.answer(&colors.concat(), |mark| colors.iter().all(|it| touches(mark, it)))
        };
        Self::clusters(links).iter().map(trap).collect()
    }

    fn multi_colors(&self) -> Vec<Answer> {
        let (clusters, mut answers) = (Self::clusters(&self.strong_links(false, true)), Vec::new());
        for pair in choose(&Vec::from_iter(&clusters), 2) {
            for (a, b) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                let digit = pair[0][0][0].1;
                if digit == pair[1][0][0].1 && pair[0][a].iter().any(|&it| touches(it, &pair[1][b]))
                {
                    let goes = |it: Mark| {
                        it.1 == digit
                            && touches(it, &pair[0][1 - a])
                            && touches(it, &pair[1][1 - b])
                    };
                    answers.push(self.answer(&[pair[0].concat(), pair[1].concat()].concat(), goes));
                }
            }
        }
        answers
    }

    fn subsets(&self, size: usize, is_hidden: bool) -> Vec<Answer> {
        let mut answers = Vec::new();
        for house in houses() {
            let open =
                Vec::from_iter(house.iter().copied().filter(|&it| !self.digits(&[it]).is_empty()));
            for cells in choose(&open, size) {
                let rest = Vec::from_iter(open.iter().copied().filter(|it| !cells.contains(it)));
                let (inside, outside) = (self.digits(&cells), self.digits(&rest));
                let (digits, losers) =
                    if is_hidden { (&inside - &outside, &cells) } else { (inside, &rest) };
                let pattern = self.marks(|it| cells.contains(&it.0) && digits.contains(&it.1));
                let goes = |it: Mark| losers.contains(&it.0) && digits.contains(&it.1) != is_hidden;
                answers.extend((digits.len() == size).then(|| self.answer(&pattern, goes)));
            }
        }
        answers
    }

    fn fish(&self, size: usize) -> Vec<Answer> {
        let lines: [fn(usize) -> usize; 2] = [|cell| cell / 9, |cell| cell % 9];
        let mut answers = Vec::new();
        for (digit, side) in (1..=9).flat_map(|digit| [(digit, 0), (digit, 1)]) {
            let (base, cover) = (lines[side], lines[1 - side]);
            let has_places =
                |&line: &usize| self.marks(|it| it.1 == digit && base(it.0) == line).len() > 1;
            for bases in choose(&Vec::from_iter((0..9).filter(has_places)), size) {
                let body = self.marks(|it| it.1 == digit && bases.contains(&base(it.0)));
                let covers: BTreeSet<usize> = body.iter().map(|it| cover(it.0)).collect();
                let goes = |it: Mark| it.1 == digit && covers.contains(&cover(it.0));
                answers.extend((covers.len() == size).then(|| self.answer(&body, goes)));
            }
        }
        answers
    }

    /// A pivot and the cells that it sees, with as many digits as cells, of which just one can repeat.
    fn wings(&self, size: usize, fits: impl Fn(&[usize]) -> bool) -> Vec<Answer> {
        let small =
            Vec::from_iter((0..81).filter(|&it| (2..=size).contains(&self.digits(&[it]).len())));
        let mut answers = Vec::new();
        for &pivot in &small {
            let seen = Vec::from_iter(small.iter().copied().filter(|&it| sees(pivot, it)));
            for cells in choose(&seen, size - 1).into_iter().map(|it| [vec![pivot], it].concat()) {
                let pattern = self.marks(|it| cells.contains(&it.0));
                let repeats =
                    |a: &&Mark| pattern.iter().any(|b| a.1 == b.1 && a.0 != b.0 && !sees(a.0, b.0));
                let loose: BTreeSet<u8> = pattern.iter().filter(repeats).map(|it| it.1).collect();
                let counts = Vec::from_iter(cells.iter().map(|&it| self.digits(&[it]).len()));
                if self.digits(&cells).len() == size && loose.len() == 1 && fits(&counts) {
                    let holders = Vec::from_iter(pattern.iter().filter(|it| loose.contains(&it.1)));
                    answers.push(self.answer(&pattern, |it| {
                        holders.iter().all(|&&z| it.1 == z.1 && clash(it, z))
                    }));
                }
            }
        }
        answers
    }

    fn answers(&self, technique: &str) -> Vec<Answer> {
        let links = |in_cells, in_houses| self.strong_links(in_cells, in_houses);
        match technique {
            "naked-pair" | "hidden-pair" => self.subsets(2, technique.starts_with('h')),
            "naked-triple" | "hidden-triple" => self.subsets(3, technique.starts_with('h')),
            "x-wing" => self.fish(2),
            "swordfish" => self.fish(3),
            "xy-wing" => self.wings(3, |counts| counts == [2, 2, 2]),
            "xyz-wing" => self.wings(3, |counts| counts == [3, 2, 2]),
            "wxyz-wing" => self.wings(4, |counts| counts != [2; 4]),
            "simple-colors" => self.traps(&links(false, true)),
            "multi-colors" => self.multi_colors(),
            "medusa" => self.traps(&links(true, true)),
            "x-chain" => self.chains(&links(false, true), [2, 5], true),
            "xy-chain" => self.chains(&links(true, false), [3, 6], false),
            _ => self.chains(&links(true, true), [3, 4], false),
        }
    }
}

fn touches(mark: Mark, color: &[Mark]) -> bool {
    color.iter().any(|&other| clash(mark, other))
}

#[test]
fn whatever_a_lesson_leads_to_is_accepted() {
    const MOST_ANSWERS: usize = 12;
    let name = |cell: usize| format!("r{}c{}", cell / 9 + 1, cell % 9 + 1);
    let techniques = "naked-pair hidden-pair naked-triple hidden-triple x-wing swordfish xy-wing xyz-wing \
        wxyz-wing simple-colors multi-colors medusa x-chain xy-chain aic";
    let (bank, mut refused) = (bank(), Vec::new());
    for technique in techniques.split_whitespace() {
        let mut tried = 0;
        for stored in bank[technique].as_array().unwrap() {
            let answers = Board::of(&stored["code"]).answers(technique).into_iter();
            let answers: BTreeSet<Answer> = answers.filter(|it| !it.1.is_empty()).collect();
            assert!(technique != "wxyz-wing" || !answers.is_empty(), "{stored}");
            for (cells, victims) in answers.iter().step_by(answers.len() / MOST_ANSWERS + 1) {
                let pattern = json!(Vec::from_iter(cells.iter().map(|&cell| name(cell))));
                let claims =
                    victims.iter().map(|&(cell, digit)| format!("{}<>{digit}", name(cell)));
                let claims = json!(Vec::from_iter(claims));
                let judged = judge(&stored["code"], technique, pattern.clone(), claims.clone());
                if judged["outcome"] != "right" {
                    refused.push(format!(
                        "{technique} {} {pattern} {claims} {}",
                        stored["number"], judged["remarks"]
                    ));
                }
                tried += 1;
            }
        }
        assert!(tried >= 3, "{technique}");
    }
    assert!(refused.is_empty(), "{}", refused.join("\n"));
}

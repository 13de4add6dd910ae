//! What a player is told of a puzzle's rules.

use super::{Rule, Rules};
use crate::{HouseSet, Layout};

/// A puzzle with more kinds of rule is just called a variant.
const MOST_NAMED: usize = 3;

impl Rules {
    /// The rules, each once: one sentence for the houses, and one for each kind of clue.
    pub fn sentences(&self) -> Vec<String> {
        let houses = match self.houses.intersects(HouseSet::BLOCKS) {
            true if self.is_jigsaw() => "row, column and outlined region",
            true => "row, column and box",
            false => "row and column",
        };
        let first = format!("Each {houses} holds 1 to {} once.", self.size());
        let book = self.rulebook();
        once_each(
            [first].into_iter().chain(book.clues.iter().map(|clue| clue.sentence(self.size()))),
        )
    }

    /// What players call such a puzzle: "Sudoku", "Killer", or "6×6 Jigsaw Thermo".
    pub fn title(&self) -> String {
        match self.layout {
            Layout::X => return "X-Sudoku".to_owned(),
            Layout::Windoku => return "Windoku".to_owned(),
            Layout::XWindoku => return "X-Windoku".to_owned(),
            Layout::Classic | Layout::Custom => {}
        }
        let jigsaw = self.is_jigsaw().then(|| "Jigsaw".to_owned());
        let kinds =
            once_each(jigsaw.into_iter().chain(self.clues().iter().map(|it| kind(it.rule))));
        let name = match kinds.len() {
            0 => "Sudoku".to_owned(),
            1..=MOST_NAMED => kinds.join(" "),
            _ => "Variant".to_owned(),
        };
        if self.size() == 9 { name } else { format!("{0}×{0} {name}", self.size()) }
    }
}

/// Most rules lend their id to their puzzles.
fn kind(rule: Rule) -> String {
    let id = match rule.id {
        "cage" => "killer",
        "thermometer" => "thermo",
        "xv" | "all-xv" => "XV",
        "odd" | "even" => "odd-even",
        id if id.contains("-dot") => "kropki",
        id if id.ends_with("-diagonal") => "diagonal",
        id => id.strip_suffix("-line").unwrap_or(id),
    };
    let words = id.split_inclusive('-').map(|word| word[..1].to_uppercase() + &word[1..]);
    words.collect()
}

fn once_each(texts: impl Iterator<Item = String>) -> Vec<String> {
    texts.fold(Vec::new(), |mut kept, text| {
        kept.extend((!kept.contains(&text)).then_some(text));
        kept
    })
}

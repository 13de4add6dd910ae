use crate::{Candidate, CandidateSet, Error, ErrorKind, Layout, Position, Puzzle};

/// What a file, a request or a player's sheet says of a position, before anything is checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The houses in play, if they are named. Those of the grids below do not count.
    pub layout: Option<Layout>,
    /// Absent where the candidates alone are the puzzle.
    pub givens: Option<Puzzle>,
    /// False where the givens are only the digits that once stood in pencil marks.
    pub givens_known: bool,
    /// The player's digits. It may repeat the givens.
    pub placed: Option<Puzzle>,
    /// What is still possible. Absent means all that the digits allow.
    pub candidates: Option<CandidateSet>,
}

impl Setup {
    /// A puzzle that nobody has started.
    pub const fn new(givens: Puzzle) -> Self {
        Self {
            layout: None,
            givens: Some(givens),
            givens_known: true,
            placed: None,
            candidates: None,
        }
    }

    /// The houses in play.
    pub fn layout(&self) -> Layout {
        self.layout.unwrap_or_default()
    }

    /// Takes the layout that was asked for, if one was, unless the setup names another. Classic
    /// gives way, since some formats say it where others say nothing.
    pub fn settle(&mut self, asked: Option<Layout>) -> Result<(), Error> {
        let own = self.layout();
        let asked = asked.unwrap_or(own);
        if own != Layout::Classic && own != asked {
            let message =
                format!("the puzzle says that its layout is {own}, but {asked} was asked for");
            return Err(Error::new(ErrorKind::LayoutConflict, message));
        }
        self.layout = Some(asked);
        Ok(())
    }

    /// The puzzle, if the givens are all that there is to say.
    pub fn untouched(&self) -> Option<Puzzle> {
        let is_plain = self.givens_known && self.placed.is_none() && self.candidates.is_none();
        self.givens.filter(|_| is_plain).map(|givens| givens.with_rules(self.layout()))
    }

    /// The position. Candidates in filled cells, and those that a digit rules out, are dropped.
    pub fn position(&self) -> Result<Position, Error> {
        let candidates = self.candidates.unwrap_or(CandidateSet::ALL);
        let mut position = match self.givens.map(|givens| givens.with_rules(self.layout())) {
            Some(givens) if self.givens_known => Position::from(givens),
            Some(givens) => Position::from_marks(self.layout(), &Position::from(givens).possible()),
            None => Position::from_marks(self.layout(), &candidates),
        };
        for placed @ Candidate { cell, digit } in self.placed.iter().flat_map(Puzzle::clues) {
            if let Some(given) = position.value(cell).filter(|&given| given != digit) {
                let message = format!("{cell} is given as {given}, but holds {digit}");
                return Err(Error::new(ErrorKind::Malformed, message));
            }
            position.place(placed);
        }
        position.eliminate_all(&(CandidateSet::ALL - candidates));
        Ok(position)
    }
}

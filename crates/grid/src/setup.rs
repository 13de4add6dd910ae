use crate::{Candidate, CandidateSet, Error, ErrorKind, Layout, Position, Puzzle, RulesRef};

/// What a file, a request or a player's sheet says of a position, before anything is checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The rules, if they are named. Those of the grids below do not count.
    pub rules: Option<RulesRef>,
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
            rules: None,
            givens: Some(givens),
            givens_known: true,
            placed: None,
            candidates: None,
        }
    }

    /// The rules.
    pub fn rules(&self) -> RulesRef {
        self.rules.clone().unwrap_or(RulesRef::CLASSIC)
    }

    /// Takes the layout that was asked for, if one was, unless the setup names another. Classic
    /// gives way, since some formats say it where others say nothing.
    pub fn settle(&mut self, asked: Option<Layout>) -> Result<(), Error> {
        let own = self.rules().layout();
        let asked = asked.unwrap_or(own);
        if own != asked && (own != Layout::Classic || asked == Layout::Custom) {
            let message =
                format!("the puzzle says that its layout is {own}, but {asked} was asked for");
            return Err(Error::new(ErrorKind::LayoutConflict, message));
        }
        if own != Layout::Custom {
            self.rules = Some(asked.into());
        }
        Ok(())
    }

    /// The puzzle, if the givens are all that there is to say.
    pub fn untouched(&self) -> Option<Puzzle> {
        let is_plain = self.givens_known && self.placed.is_none() && self.candidates.is_none();
        let givens = self.givens.as_ref().filter(|_| is_plain && self.stray().is_none());
        givens.map(|givens| givens.with_rules(self.rules()))
    }

    /// The position. Candidates in filled cells, and those that a digit rules out, are dropped.
    pub fn position(&self) -> Result<Position, Error> {
        let (rules, candidates) = (self.rules(), self.candidates.unwrap_or(CandidateSet::ALL));
        if let Some(Candidate { cell, digit }) = self.stray() {
            let message = format!("a {0}×{0} grid has no {digit} in {cell}", rules.size());
            return Err(Error::new(ErrorKind::Malformed, message));
        }
        let mut position = match self.givens.as_ref().map(|givens| givens.with_rules(&rules)) {
            Some(givens) if self.givens_known => Position::from(givens),
            Some(givens) => Position::from_marks(rules, &Position::from(givens).possible()),
            None => Position::from_marks(rules, &candidates),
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

    /// A digit that lies off a small grid, or is too high for it.
    fn stray(&self) -> Option<Candidate> {
        let rules = self.rules.as_ref().filter(|rules| rules.size() < 9)?;
        let mut digits = self.givens.iter().chain(&self.placed).flat_map(Puzzle::clues);
        digits.find(|it| !rules.grid().contains(it.cell) || !rules.digits().contains(it.digit))
    }
}

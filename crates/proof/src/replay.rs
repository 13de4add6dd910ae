use kitewing_grid::{Candidate, CandidateSet, Claim, Position, Truth};

use crate::{Assumption, Fault, Inference, Knowledge, MAX_DEPTH, count, fit, unique};

/// A derivation being checked, one line at a time. A refused line changes nothing.
#[derive(Debug)]
pub struct Replay<'a> {
    position: &'a Position,
    cited: [bool; Truth::COUNT],
    known: Knowledge,
    blocks: Vec<Block>,
    assumption: Assumption,
}

#[derive(Debug)]
struct Block {
    outside: Knowledge,
    kind: BlockKind,
}

#[derive(Debug)]
enum BlockKind {
    Refutation(Claim),
    Split(Box<Split>),
}

#[derive(Debug)]
struct Split {
    truth: Truth,
    cases: CandidateSet,
    /// What all finished cases agree on.
    shared: Knowledge,
}

impl<'a> Replay<'a> {
    /// Starts a derivation that may use only these truths.
    pub fn new(position: &'a Position, truths: &[Truth]) -> Result<Self, Fault> {
        let mut cited = [false; Truth::COUNT];
        truths.iter().for_each(|truth| cited[truth.index()] = true);
        let replay = Self {
            position,
            cited,
            known: Knowledge::of(position),
            blocks: Vec::new(),
            assumption: Assumption::Nothing,
        };
        replay.check_in_layout(truths)?;
        Ok(replay)
    }

    /// What has been established so far.
    pub fn known(&self) -> &Knowledge {
        &self.known
    }

    /// Checks one line and takes in what it shows.
    pub fn apply(&mut self, inference: &Inference) -> Result<(), Fault> {
        if let Some(&truth) = inference.truths().iter().find(|truth| !self.cited[truth.index()]) {
            return Err(Fault::Uncited(truth));
        }
        if self.awaits_first_case() && !matches!(inference, Inference::Case(_) | Inference::End) {
            return Err(Fault::CaseExpected);
        }
        let rules = self.position.rules();
        match inference {
            Inference::Force(truth) => self.force(*truth)?,
            Inference::Count { truths, links } => {
                self.check_in_layout(links)?;
                count::apply(&mut self.known, truths, links, rules)?;
            }
            Inference::Assume(claim) => {
                self.open(BlockKind::Refutation(*claim))?;
                self.known.learn(*claim, rules);
            }
            &Inference::Split(truth) => {
                let split =
                    Split { truth, cases: CandidateSet::EMPTY, shared: Knowledge::CONTRADICTION };
                self.open(BlockKind::Split(Box::new(split)))?;
                self.known = Knowledge::CONTRADICTION;
            }
            Inference::Case(candidate) => self.start_case(*candidate)?,
            Inference::End => self.close()?,
            Inference::Unique(pairs) => {
                self.assumption =
                    self.assumption.max(unique::check(&self.known, pairs, self.position)?);
                self.known = Knowledge::CONTRADICTION;
            }
            Inference::Fit(part) => fit::clue(&mut self.known, *part, self.position)?,
            Inference::Sum(terms) => fit::sum(&mut self.known, terms, self.position)?,
        }
        Ok(())
    }

    /// Checks that the derivation is complete and shows each conclusion.
    pub fn conclude(
        &self,
        conclusions: impl IntoIterator<Item = Claim>,
    ) -> Result<Assumption, Fault> {
        if !self.blocks.is_empty() {
            return Err(Fault::OpenBlock);
        }
        let mut outcome = Err(Fault::NoConclusion);
        for claim in conclusions {
            if !self.position.has(claim.candidate) {
                return Err(Fault::NotACandidate(claim));
            }
            if !self.known.shows(claim) {
                return Err(Fault::Unproved(claim));
            }
            outcome = Ok(self.assumption);
        }
        outcome
    }

    fn check_in_layout(&self, sets: &[Truth]) -> Result<(), Fault> {
        let foreign = sets.iter().find(|set| !set.holds_in(self.position.rules()));
        foreign.map_or(Ok(()), |&set| Err(Fault::NoSuchHouse(set)))
    }

    fn awaits_first_case(&self) -> bool {
        matches!(self.blocks.last(), Some(Block { kind: BlockKind::Split(split), .. }) if split.cases.is_empty())
    }

    fn force(&mut self, truth: Truth) -> Result<(), Fault> {
        let mut left = truth.members_in(self.position.rules(), self.known.possible());
        match (left.next(), left.next()) {
            (None, _) => self.known = Knowledge::CONTRADICTION,
            (Some(last), None) => self.known.learn(last.on(), self.position.rules()),
            _ => return Err(Fault::NotForced(truth)),
        }
        Ok(())
    }

    fn open(&mut self, kind: BlockKind) -> Result<(), Fault> {
        if self.blocks.len() == MAX_DEPTH {
            return Err(Fault::TooDeep);
        }
        self.blocks.push(Block { outside: self.known, kind });
        Ok(())
    }

    fn start_case(&mut self, candidate: Candidate) -> Result<(), Fault> {
        match self.blocks.last_mut() {
            Some(Block { outside, kind: BlockKind::Split(split) })
                if split.truth.contains(self.position.rules(), candidate) =>
            {
                split.shared.merge(&self.known);
                split.cases.insert(candidate);
                self.known = *outside;
                self.known.learn(candidate.on(), self.position.rules());
                Ok(())
            }
            _ => Err(Fault::StrayCase),
        }
    }

    fn close(&mut self) -> Result<(), Fault> {
        let Block { outside, kind } = self.blocks.last().ok_or(Fault::StrayEnd)?;
        match kind {
            BlockKind::Refutation(claim) if self.known.is_contradictory() => {
                self.known = *outside;
                self.known.learn(!*claim, self.position.rules());
            }
            BlockKind::Refutation(claim) => return Err(Fault::NotRefuted(*claim)),
            BlockKind::Split(split) => {
                if let Some(missing) = split
                    .truth
                    .members_in(self.position.rules(), &(*outside.possible() - split.cases))
                    .next()
                {
                    return Err(Fault::MissingCase(missing.on()));
                }
                self.known.merge(&split.shared);
            }
        }
        self.blocks.pop();
        Ok(())
    }
}

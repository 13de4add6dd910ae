//! How far a draft is from a request. The distance is 0 exactly when the request is met; otherwise
//! it only has to shrink as a climb gets warmer.

use std::cmp::Reverse;
use std::fmt;
use std::ops::RangeInclusive;

use kitewing_grid::{Position, Puzzle};
use kitewing_logic::{CATALOGUE, Finding, Level, Options, Solver, TechniqueSet, Uniqueness};
use kitewing_rating::se::{self, Filter, Score};

use crate::draft::{Draft, spare_clues};
use crate::{Prominence, Request, Wanted};

/// The units of a solver's work that take about as long as making a draft.
const SOLVER_WORK: u64 = 400;
/// The same for solutions counted.
const SOLUTIONS: u64 = 50;
/// The solver's work after which a draft is given up.
const PATH_BUDGET: u64 = 100_000_000;
/// How many positions of a path are searched for a step that the path did not take.
const POSITIONS_PROBED: usize = 4;
/// The distance of a position where the needed step is not available at all.
const ABSENT: usize = CATALOGUE.len() + 81;

/// The first test that a draft fails. The tests run from the last to the first, so less is nearer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fault {
    Rating,
    Path,
    SpareClues,
    ClueCount,
    Solutions,
}

/// A test that was failed, and by how much.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Miss {
    pub(crate) fault: Fault,
    pub(crate) distance: usize,
}

impl fmt::Display for Miss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { fault, distance } = *self;
        let clues = if distance == 1 { "clue" } else { "clues" };
        match fault {
            Fault::Solutions => write!(f, "had at least {} solutions", distance + 1),
            Fault::ClueCount => write!(f, "was {distance} {clues} outside the range"),
            Fault::SpareClues => write!(f, "had {distance} {clues} to spare"),
            Fault::Path => write!(f, "did not have the steps or the level asked for"),
            Fault::Rating => {
                write!(f, "was {}.{} outside the SE range", distance / 10, distance % 10)
            }
        }
    }
}

fn fails(fault: Fault, distance: usize) -> Result<(), Miss> {
    if distance == 0 { Ok(()) } else { Err(Miss { fault, distance }) }
}

fn outside<T: Copy + Into<usize>>(range: &RangeInclusive<T>, value: T) -> usize {
    let (start, end, value) = ((*range.start()).into(), (*range.end()).into(), value.into());
    start.saturating_sub(value) + value.saturating_sub(end)
}

fn se_distance(puzzle: &Puzzle, range: &RangeInclusive<u8>, work: &mut u64) -> usize {
    let filter = Filter { max: Some(Score::from_tenths(*range.end())), ..Filter::default() };
    let report = se::rate(&Position::from(*puzzle), &se::Options { filter, ..Default::default() });
    // Above the range this is a lower bound, which is enough to say that it is outside.
    let tenths = report.map_or(0, |report| report.rating.er.tenths());
    // The rater counts no work, but its time follows the kind of chain that it had to try.
    *work += match tenths.min(*range.end()) {
        ..62 => 4,
        62..82 => 25,
        82..90 => 150,
        90..96 => 1000,
        96.. => 30_000,
    };
    outside(range, tenths)
}

#[derive(Debug)]
pub(crate) struct Judge {
    request: Request,
    levels: RangeInclusive<Level>,
    /// Always a first part of the catalogue, so that as far as a path goes it is the default path.
    options: Options,
    /// Whether a path is of no use unless these techniques finish it.
    must_finish: bool,
}

impl Judge {
    pub(crate) fn new(request: &Request) -> Self {
        let levels = request.levels.clone().unwrap_or(Level::Easy..=Level::Extreme);
        let last_of = |level| CATALOGUE.iter().rfind(|technique| technique.level <= level);
        let last = match (request.needs, request.prominence) {
            // A harder step would not spoil such a path, but it would spoil the lesson.
            (Some(needs), Prominence::Used) if request.levels.is_none() => {
                last_of(needs.technique.level)
            }
            (Some(needs), Prominence::Hardest | Prominence::Only) => CATALOGUE
                .iter()
                .rfind(|&it| it == needs.technique || it.level < needs.technique.level),
            _ => last_of(*levels.end()),
        };
        let techniques =
            last.map_or(TechniqueSet::EMPTY, |last| TechniqueSet::before(last) | last.into());
        Self {
            request: request.clone(),
            must_finish: *levels.end() < Level::Extreme || request.prominence != Prominence::Used,
            levels,
            options: Options { techniques, budget: Some(PATH_BUDGET), ..Options::default() },
        }
    }

    fn walks(&self) -> bool {
        self.request.needs.is_some() || self.request.levels.is_some()
    }

    /// Where the path of each draft can be taken up, if paths matter.
    pub(crate) fn starts(&self, drafts: &[Draft]) -> Vec<Position> {
        let walked = if self.walks() { drafts } else { &[] };
        let starts: Vec<_> = walked.iter().map(|draft| Position::from(draft.puzzle)).collect();
        let needed = self.request.needs.map(|needs| needs.technique.level);
        let basics_matter = needed.unwrap_or(*self.levels.start()) < Level::Hard;
        if basics_matter { starts } else { kitewing_search::simplify(&starts) }
    }

    /// Tests a draft, and adds what that took to `work`.
    pub(crate) fn test(
        &self,
        draft: &Draft,
        start: Option<&Position>,
        work: &mut u64,
    ) -> Result<(), Miss> {
        let Draft { puzzle, solutions } = draft;
        *work += 1 + *solutions as u64 / SOLUTIONS;
        fails(Fault::Solutions, solutions - 1)?;
        if let Some(clues) = &self.request.clues {
            fails(Fault::ClueCount, outside(clues, puzzle.filled().len()))?;
        }
        if self.request.minimal {
            *work += 1;
            fails(Fault::SpareClues, spare_clues(puzzle))?;
        }
        if let Some(start) = start {
            let mut solver = Solver::knowing(start, &self.options, Uniqueness::Givens);
            let distance = self.path_distance(&mut solver);
            *work += solver.work() / SOLVER_WORK;
            fails(Fault::Path, distance)?;
        }
        if let Some(range) = &self.request.se {
            fails(Fault::Rating, se_distance(puzzle, range, work))?;
        }
        Ok(())
    }

    fn path_distance(&self, solver: &mut Solver) -> usize {
        let mut path: Vec<(Position, Finding)> = Vec::new();
        let (mut level, mut needs) = (Level::Easy, self.request.needs);
        while (self.must_finish || needs.is_some() || level < *self.levels.start())
            && let Ok(Some(finding)) = solver.easiest()
        {
            level = level.max(finding.technique.level);
            needs = needs.filter(|needs| !needs.matches(&finding));
            let position = *solver.position();
            solver.apply(&finding);
            if finding.technique.level > Level::Easy
                || self.request.needs.is_some_and(|it| it.technique.level == Level::Easy)
            {
                path.push((position, finding));
            }
        }
        let open = solver.position().open().len();
        let hardest = path.iter().map(|(_, finding)| finding.technique.rank()).max().unwrap_or(0);
        let mut distance = if self.must_finish && open > 0 { 10 + open / 4 } else { 0 };
        if level < *self.levels.start() {
            let at_level = CATALOGUE.iter().position(|it| it.level >= *self.levels.start());
            distance += 1 + 4 * at_level.unwrap_or(0).saturating_sub(hardest);
        }
        distance += 10 * usize::from(level > *self.levels.end());
        if let Some(wanted) = self.request.needs {
            distance += 2 * self.rivals(wanted, &path);
        }
        distance + needs.map_or(0, |needs| 100 + 8 * need_distance(needs, solver, path))
    }

    /// How many steps keep the needed one from standing out as asked.
    fn rivals(&self, wanted: Wanted, path: &[(Position, Finding)]) -> usize {
        let Wanted { technique, .. } = wanted;
        let steps = path.iter().map(|(_, finding)| finding.technique);
        let harder =
            steps.clone().filter(|it| (it.level, it.rank()) > (technique.level, technique.rank()));
        match self.request.prominence {
            Prominence::Used => 0,
            Prominence::Only if technique.level > Level::Easy => steps
                .filter(|it| it.level >= technique.level.min(Level::Hard))
                .count()
                .saturating_sub(1),
            Prominence::Hardest | Prominence::Only => harder.count(),
        }
    }
}

/// For a path that lacks the needed step: how near it came, at the most promising positions.
fn need_distance(needs: Wanted, solver: &mut Solver, mut path: Vec<(Position, Finding)>) -> usize {
    let Wanted { technique, .. } = needs;
    path.retain(|(_, taken)| {
        taken.technique.rank() <= technique.rank()
            && (taken.technique.level >= Level::Hard || technique.level < Level::Hard)
    });
    path.sort_by_key(|(_, taken)| Reverse(taken.technique.rank()));
    let distance = |(position, taken): &(Position, Finding)| {
        solver.jump_to(position);
        let easier = TechniqueSet::before(technique) - TechniqueSet::before(taken.technique);
        distance_here(needs, solver, easier)
    };
    path.iter().take(POSITIONS_PROBED).map(distance).min().unwrap_or(ABSENT + 1)
}

/// Best is a step that does something which the easier techniques cannot, with few of them in its
/// way. Next is one that they cover, where a larger pattern is likelier to outgrow them.
fn distance_here(needs: Wanted, solver: &mut Solver, easier: TechniqueSet) -> usize {
    let only = TechniqueSet::from(needs.technique);
    // To list every instance of an expert technique would cost more than it tells.
    let mut steps = if needs.technique.level < Level::Expert || needs.variant.is_some() {
        solver.all_among(only).findings
    } else {
        solver.easiest_among(only).into_iter().flatten().collect()
    };
    steps.retain(|step| needs.matches(step));
    let position = *solver.position();
    let Some(largest) = steps.iter().map(|step| step.measures(&position).cells).max() else {
        return ABSENT;
    };
    let is_new = |step: &Finding| {
        matches!(solver.easiest_deciding(easier, &step.conclusions.decided()), Ok(None))
    };
    if needs.technique.level < Level::Expert && !steps.iter().any(is_new) {
        return ABSENT - largest;
    }
    easier.iter().filter(|&it| !matches!(solver.easiest_among(it.into()), Ok(None))).count()
}

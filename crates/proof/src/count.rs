//! The counting rule: truths must fit into links.

use kitewing_grid::{Candidate, CandidateSet, Rules, Truth};

use crate::{Fault, Knowledge};

/// A candidate weighs the number of links that hold it, less the number of truths. Each link has at
/// most one true candidate and each truth at least one, so the true candidates weigh at most
/// `links - truths` together. If no weight is negative, a heavier candidate is false.
pub(crate) fn apply(
    known: &mut Knowledge,
    truths: &[Truth],
    links: &[Truth],
    rules: &Rules,
) -> Result<(), Fault> {
    let mut weights = [0_i64; Candidate::COUNT];
    let mut weighed = CandidateSet::EMPTY;
    for (sets, weight) in [(links, 1), (truths, -1)] {
        for candidate in sets.iter().flat_map(|set| set.members_in(rules, known.possible())) {
            weights[candidate.index()] += weight;
            weighed.insert(candidate);
        }
    }
    if let Some(uncovered) = weighed.iter().find(|candidate| weights[candidate.index()] < 0) {
        return Err(Fault::Uncovered(uncovered));
    }
    let slack = links.len() as i64 - truths.len() as i64;
    if slack < 0 {
        *known = Knowledge::CONTRADICTION;
    }
    for candidate in weighed.iter().filter(|candidate| weights[candidate.index()] > slack) {
        known.learn(candidate.off(), rules);
    }
    Ok(())
}

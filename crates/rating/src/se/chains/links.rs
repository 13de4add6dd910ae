//! The strong links of a fixed grid, and which starts they make worth a search.
//!
//! One bit-set closure follows every candidate's assumption at once. Most grids that nested chains
//! meet have no simple chain at all, and this is all that they cost.

use kitewing_grid::Candidate;

use crate::se::index::{Family, Mark, TruthId, bits};
use crate::se::marks::{Marks, pair};

pub struct Links<'a> {
    pub marks: &'a Marks,
    /// The candidates that have a strong link. No other can be inside a chain.
    pub linked: Marks,
    /// For each candidate, the lanes in which it has a strong link, as bits.
    strong_lanes: [u8; Candidate::COUNT],
    /// The two ends of each strong link.
    pairs: Vec<[Mark; 2]>,
}

/// A candidate, and the searches from it that may succeed.
#[derive(Clone, Copy)]
pub struct Start {
    pub mark: Mark,
    pub cycles: bool,
    pub from_on: bool,
    pub from_off: bool,
}

impl<'a> Links<'a> {
    pub fn new(marks: &'a Marks) -> Self {
        let (linked, pairs) = (Marks::default(), Vec::with_capacity(128));
        let mut links = Self { marks, linked, strong_lanes: [0; Candidate::COUNT], pairs };
        let families = [Family::Cells, Family::Boxes, Family::Rows, Family::Columns];
        for (lane, family) in families.into_iter().enumerate() {
            for truth in family.truths(marks.select(family, pair)) {
                let seats = marks[truth];
                let ends = [truth.first_member(seats), truth.first_member(seats & (seats - 1))];
                for end in ends {
                    links.linked.insert(end);
                    links.strong_lanes[end.index()] |= 1 << lane;
                }
                links.pairs.push(ends);
            }
        }
        links
    }

    /// The candidates that are on if `mark` is off, by the strong links in some lanes.
    #[inline]
    pub fn partners(&self, mark: Mark, lanes: u8) -> impl Iterator<Item = Mark> + Clone {
        let at = mark.lanes();
        bits(self.strong_lanes[mark.index()] & lanes).map(move |lane| {
            let truth = at.truths[lane % 4];
            truth.first_member(self.marks[truth] ^ at.seats[lane % 4])
        })
    }

    /// The starts, in order, outside of which no pass finds anything.
    pub fn starts(&self) -> Vec<Start> {
        let mut all = Vec::with_capacity(256);
        self.marks.undecided().for_each(|mark| all.push(mark));
        match all.len() {
            0..=128 => Closure::<2>::new(self, &all).starts(self, &all),
            129..=256 => Closure::<4>::new(self, &all).starts(self, &all),
            _ => Closure::<12>::new(self, &all).starts(self, &all),
        }
    }
}

/// A set of assumptions, each a candidate taken as on, by its place in the list of all.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Assumptions<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Assumptions<WORDS> {
    const NONE: Self = Self([0; WORDS]);

    #[inline]
    fn contains(&self, place: usize) -> bool {
        self.0[place / 64] >> (place % 64) & 1 == 1
    }

    #[inline]
    fn toggle(&mut self, place: usize) {
        self.0[place / 64] ^= 1 << (place % 64);
    }

    #[inline]
    fn or(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    #[inline]
    fn and(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

/// For each linked candidate, by its place, the assumptions that turn it on and off.
struct Closure<const WORDS: usize> {
    places: [u16; Candidate::COUNT],
    on: Vec<Assumptions<WORDS>>,
    off: Vec<Assumptions<WORDS>>,
    /// The assumptions that turn themselves off.
    refuted: Assumptions<WORDS>,
}

impl<const WORDS: usize> Closure<WORDS> {
    fn new(links: &Links, all: &[Mark]) -> Self {
        let mut places = [0; Candidate::COUNT];
        let mut members = vec![Assumptions::<WORDS>::NONE; TruthId::COUNT];
        for (place, mark) in all.iter().enumerate() {
            places[mark.index()] = place as u16;
            mark.lanes().truths.iter().for_each(|truth| members[truth.index()].toggle(place));
        }
        let mut off = vec![Assumptions::NONE; all.len()];
        let (mut ends, mut weak) = (Vec::with_capacity(all.len()), Vec::with_capacity(1024));
        for (place, &mark) in all.iter().enumerate() {
            if links.strong_lanes[mark.index()] != 0 {
                let truths = mark.lanes().truths.iter();
                off[place] = truths.fold(Assumptions::NONE, |set, t| set.or(members[t.index()]));
                off[place].toggle(place);
                ends.push((place, off[place]));
                let rivals = links.linked.rivals(mark);
                rivals.for_each(|rival| weak.push([place as u16, places[rival.index()]]));
            }
        }
        let strong: Vec<_> =
            links.pairs.iter().map(|pair| pair.map(|m| places[m.index()])).collect();
        let on = vec![Assumptions::NONE; all.len()];
        let mut closure = Self { places, on, off, refuted: Assumptions::NONE };
        while closure.follow_strong(&strong) {
            closure.follow_weak(&weak);
        }
        for (place, rivals) in ends {
            closure.refuted = closure.refuted.or(closure.on[place].and(rivals));
        }
        closure
    }

    /// Returns whether anything new is on.
    fn follow_strong(&mut self, links: &[[u16; 2]]) -> bool {
        let mut grown = false;
        for link in links {
            let [a, b] = link.map(usize::from);
            let (on_a, on_b) = (self.on[a].or(self.off[b]), self.on[b].or(self.off[a]));
            grown |= (on_a != self.on[a]) | (on_b != self.on[b]);
            (self.on[a], self.on[b]) = (on_a, on_b);
        }
        grown
    }

    fn follow_weak(&mut self, links: &[[u16; 2]]) {
        for link in links {
            let [a, b] = link.map(usize::from);
            self.off[b] = self.off[b].or(self.on[a]);
        }
    }

    fn starts(&self, links: &Links, all: &[Mark]) -> Vec<Start> {
        // Whatever a chain or cycle proves, it refutes some assumption.
        if self.refuted == Assumptions::NONE {
            return Vec::new();
        }
        let place_of = |mark: Mark| usize::from(self.places[mark.index()]);
        let starts = all.iter().enumerate().map(|(place, &mark)| {
            let mut partners = links.partners(mark, 0b1111);
            // A cycle's victim turns each of its nodes both on and off.
            let cycles = self.on[place].and(self.off[place]) != Assumptions::NONE
                && partners
                    .clone()
                    .flat_map(|partner| links.linked.rivals(partner))
                    .any(|last| last != mark && self.on[place_of(last)].contains(place));
            let from_off = partners.any(|partner| self.on[place].contains(place_of(partner)));
            Start { mark, cycles, from_on: self.refuted.contains(place), from_off }
        });
        starts.filter(|start| start.cycles | start.from_on | start.from_off).collect()
    }
}

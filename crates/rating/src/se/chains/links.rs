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
            0..=128 => Closure::<2>::new(self, &all).starts(&all),
            129..=256 => Closure::<4>::new(self, &all).starts(&all),
            _ => Closure::<12>::new(self, &all).starts(&all),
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
    fn iter(self) -> impl Iterator<Item = usize> {
        (0..WORDS).flat_map(move |word| bits(self.0[word]).map(move |bit| 64 * word + bit))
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
    /// The places of the linked candidates.
    ends: Vec<usize>,
    /// The strong links, by the places of their ends.
    strong: Vec<[usize; 2]>,
    /// The assumptions that turn a candidate off directly.
    rivals: Vec<Assumptions<WORDS>>,
    on: Vec<Assumptions<WORDS>>,
    off: Vec<Assumptions<WORDS>>,
}

impl<const WORDS: usize> Closure<WORDS> {
    fn new(links: &Links, all: &[Mark]) -> Self {
        let mut places = [0; Candidate::COUNT];
        let mut members = [Assumptions::<WORDS>::NONE; TruthId::COUNT];
        for (place, mark) in all.iter().enumerate() {
            places[mark.index()] = place as u16;
            mark.lanes().truths.iter().for_each(|truth| members[truth.index()].toggle(place));
        }
        let place_of = |mark: Mark| usize::from(places[mark.index()]);
        let mut ends = Vec::with_capacity(all.len());
        ends.extend((0..all.len()).filter(|&place| links.strong_lanes[all[place].index()] != 0));
        let none = vec![Assumptions::NONE; all.len()];
        let (mut rivals, mut weak) = (none.clone(), Vec::with_capacity(8 * ends.len()));
        for &end in &ends {
            let truths = all[end].lanes().truths.iter();
            rivals[end] = truths.fold(Assumptions::NONE, |set, t| set.or(members[t.index()]));
            rivals[end].toggle(end);
            links.linked.rivals(all[end]).for_each(|rival| weak.push([end, place_of(rival)]));
        }
        let strong = links.pairs.iter().map(|pair| pair.map(place_of)).collect();
        let mut closure = Self { ends, strong, off: rivals.clone(), rivals, on: none };
        while closure.follow_strong() {
            weak.iter().for_each(|&[a, b]| closure.off[b] = closure.off[b].or(closure.on[a]));
        }
        closure
    }

    /// Returns whether anything new is on.
    fn follow_strong(&mut self) -> bool {
        let mut grown = false;
        for &[a, b] in &self.strong {
            let (on_a, on_b) = (self.on[a].or(self.off[b]), self.on[b].or(self.off[a]));
            grown |= (on_a != self.on[a]) | (on_b != self.on[b]);
            (self.on[a], self.on[b]) = (on_a, on_b);
        }
        grown
    }

    /// Each strong link, both ways round.
    fn partners(&self) -> impl Iterator<Item = (usize, usize)> {
        self.strong.iter().flat_map(|&[a, b]| [(a, b), (b, a)])
    }

    fn starts(&self, all: &[Mark]) -> Vec<Start> {
        let refuted_by = |&end: &usize| self.on[end].and(self.rivals[end]);
        let refuted = self.ends.iter().map(refuted_by).fold(Assumptions::NONE, Assumptions::or);
        // Whatever a chain or a cycle proves, some assumption turns itself off.
        if refuted == Assumptions::NONE {
            return Vec::new();
        }
        let start = |(place, &mark)| Start {
            mark,
            cycles: false,
            from_on: refuted.contains(place),
            from_off: false,
        };
        let mut starts: Vec<Start> = all.iter().enumerate().map(start).collect();
        self.partners().for_each(|(a, b)| starts[a].from_off |= self.on[a].contains(b));
        self.on_fruitful_cycles().for_each(|end| starts[end].cycles = true);
        starts.retain(|start| start.cycles | start.from_on | start.from_off);
        starts
    }

    /// The on nodes of a cycle all imply each other, and its off nodes are their partners. So a
    /// class of such nodes is worth a search only if something is a rival of both sorts.
    fn on_fruitful_cycles(&self) -> impl Iterator<Item = usize> {
        let mut leaders = vec![0; self.on.len()];
        let mut rivals = vec![[Assumptions::NONE; 2]; self.on.len()];
        for &end in &self.ends {
            let leader = self.on[end].iter().find(|&other| self.on[other].contains(end));
            leaders[end] = leader.unwrap_or(end);
        }
        for (on, off) in self.partners() {
            let [of_on, of_off] = &mut rivals[leaders[on]];
            (*of_on, *of_off) = (of_on.or(self.rivals[on]), of_off.or(self.rivals[off]));
        }
        self.ends.iter().copied().filter(move |&end| {
            let [of_on, of_off] = rivals[leaders[end]];
            of_on.and(of_off) != Assumptions::NONE
        })
    }
}

//! A coloring step: the part of the clusters that it needs, in words and as a picture.

use std::collections::BTreeMap;

use kitewing_grid::Rules;
use kitewing_proof::Inference;

use super::cluster::{Cluster, Part, StrongLink, cell_links, house_links};
use crate::techniques::prelude::*;
use crate::words::{agreeing, joined};

const NAMES: [char; 4] = ['A', 'B', 'C', 'D'];

/// Which strong links carry the colors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scope {
    Digit(Digit),
    AllDigits,
}

impl Scope {
    pub fn links(self, cx: &Context<'_>) -> impl Iterator<Item = StrongLink> {
        let (digits, cells) = match self {
            Self::Digit(digit) => (digit.into(), None),
            Self::AllDigits => (DigitSet::ALL, Some(cell_links(cx))),
        };
        cells.into_iter().flatten().chain(digits.iter().flat_map(|digit| house_links(cx, digit)))
    }
}

/// What the colors show. The first cluster has colors A and B, and a second has C and D.
#[derive(Clone, Debug)]
pub(super) enum Rule {
    /// A is false, as one cell has it twice.
    TwiceInCell,
    /// A is false, as one digit has it twice in a house.
    TwiceInHouse,
    /// A is false, as it would leave this cell with no candidate.
    Empties(Cell),
    /// A is false, as it sees both C and D.
    SeesBothOf(Box<Cluster>),
    /// The victims share a cell with A and B.
    BothInCell,
    /// The victims see A and B.
    BothElsewhere,
    /// The victims share a cell with one color and see the other.
    CellAndHouse,
    /// A sees C, and the victims see B and D.
    Touches(Box<Cluster>),
}

#[derive(Debug)]
pub(super) struct Coloring {
    scope: Scope,
    cluster: Cluster,
    rule: Rule,
    links: Vec<StrongLink>,
    conclusions: Conclusions,
}

/// The least that shows a step.
struct Shown {
    parts: Vec<Part>,
    /// The members of the parts by color, A to D.
    colors: Vec<CandidateSet>,
    /// Candidates that cannot both be true, on which the rule turns.
    clashes: Vec<[Candidate; 2]>,
}

impl Coloring {
    pub fn new(
        cx: &Context<'_>,
        scope: Scope,
        cluster: Cluster,
        rule: Rule,
        conclusions: Conclusions,
    ) -> Self {
        Self { scope, cluster, rule, links: scope.links(cx).collect(), conclusions }
    }

    /// For a candidate, the rivals among which the rule finds its witnesses.
    fn rivals(&self, rules: &Rules, candidate: Candidate) -> CandidateSet {
        let in_cell = Truth::Cell(candidate.cell).members(rules);
        match self.rule {
            Rule::TwiceInCell | Rule::BothInCell => rules.rivals(candidate) & in_cell,
            Rule::CellAndHouse => rules.rivals(candidate),
            _ => rules.rivals(candidate) - in_cell,
        }
    }

    /// Candidates, each with the colors that it must be seen to clash with.
    fn witnesses(&self, position: &Position) -> Vec<(Candidate, CandidateSet)> {
        let [a, b] = self.cluster.colors;
        let rivals =
            |candidate, color| (candidate, self.rivals(position.rules(), candidate) & color);
        let touching =
            |color| a.iter().map(|member| rivals(member, color)).find(|(_, seen)| !seen.is_empty());
        let trapped = |colors: [CandidateSet; 2]| {
            let victims = self.conclusions.eliminated.iter_by_cell();
            victims.flat_map(move |victim| colors.map(|color| rivals(victim, color)))
        };
        match &self.rule {
            Rule::TwiceInCell | Rule::TwiceInHouse => touching(a).into_iter().collect(),
            &Rule::Empties(cell) => Truth::Cell(cell)
                .members_in(position.rules(), position.marks())
                .map(|own| rivals(own, a))
                .collect(),
            Rule::SeesBothOf(other) => other.colors.into_iter().filter_map(touching).collect(),
            Rule::BothInCell | Rule::BothElsewhere | Rule::CellAndHouse => {
                trapped([a, b]).collect()
            }
            Rule::Touches(other) => {
                touching(other.colors[0]).into_iter().chain(trapped([b, other.colors[1]])).collect()
            }
        }
    }

    /// How many of the first witnesses start from the pattern. The rest start from a victim.
    fn bridges(&self) -> usize {
        match self.rule {
            Rule::BothInCell | Rule::BothElsewhere | Rule::CellAndHouse => 0,
            Rule::Touches(_) => 1,
            _ => usize::MAX,
        }
    }

    fn shown(&self, position: &Position) -> Shown {
        let witnesses = self.witnesses(position);
        let (second, settled) = match &self.rule {
            Rule::Touches(other) => (Some(&**other), CandidateSet::EMPTY),
            Rule::SeesBothOf(other) => (Some(&**other), self.conclusions.decided()),
            _ => (None, self.conclusions.decided()),
        };
        let (mut parts, mut colors) = (Vec::new(), Vec::new());
        for cluster in std::iter::once(&self.cluster).chain(second) {
            let own = witnesses.iter().take(self.bridges()).map(|&(member, _)| member.into());
            let needs: Vec<CandidateSet> = own
                .chain(witnesses.iter().map(|&(_, rivals)| rivals))
                .chain(settled.iter().map(CandidateSet::from))
                .filter(|need| need.intersects(&cluster.members()))
                .collect();
            let part = cluster.part(&self.links, &needs);
            colors.extend(cluster.colors.map(|color| color & part.members));
            parts.push(part);
        }
        let members: CandidateSet = colors.iter().copied().collect();
        let clashes = witnesses
            .into_iter()
            .filter_map(|(candidate, rivals)| Some([candidate, (rivals & members).iter().next()?]))
            .collect();
        Shown { parts, colors, clashes }
    }

    /// The truths that put a true candidate in sight of each victim.
    fn trap_truths(&self, shown: &Shown) -> Vec<Truth> {
        let (bridges, traps) = shown.clashes.split_at(self.bridges());
        let between = |&[[_, a], [_, b]]: &[[Candidate; 2]; 2]| match bridges {
            &[[near, far]] => {
                [shown.parts[0].truths_between(a, near), shown.parts[1].truths_between(far, b)]
                    .concat()
            }
            _ => shown.parts[0].truths_between(a, b),
        };
        traps.as_chunks().0.iter().flat_map(between).collect()
    }

    /// A candidate in a sentence: its cell alone, where there is only one digit.
    fn name(&self, candidate: Candidate) -> String {
        match self.scope {
            Scope::Digit(_) => candidate.cell.to_string(),
            Scope::AllDigits => format!("{} in {}", candidate.digit, candidate.cell),
        }
    }

    fn introduction(&self, shown: &Shown) -> String {
        let lists = shown.colors.iter().zip(NAMES).filter(|(color, _)| !color.is_empty()).map(
            |(color, name)| {
                format!("Color {name} has {}.", and(color.iter_by_cell().map(|c| self.name(c))))
            },
        );
        let lists = joined(lists, " ");
        match self.scope {
            Scope::Digit(digit) if shown.parts.len() == 1 => format!(
                "Where a house has just two places for {digit}, give them opposite colors. {lists} Either every A is {digit} and no B is, or the other way round."
            ),
            Scope::Digit(digit) => format!(
                "Where a house has just two places for {digit}, give them opposite colors. That makes two clusters: A against B, and C against D. {lists} In each cluster, just one color holds {digit}."
            ),
            Scope::AllDigits => format!(
                "Where a cell has just two candidates, or a house just two places for a digit, give them opposite colors. {lists} One color is all true and the other all false."
            ),
        }
    }

    fn reason(&self, rules: &Rules, shown: &Shown) -> String {
        let color = |candidate| {
            shown
                .colors
                .iter()
                .position(|color| color.contains(candidate))
                .map_or('A', |i| NAMES[i])
        };
        let colored = |candidate| format!("{} ({})", self.name(candidate), color(candidate));
        let sees = |&[a, b]: &[Candidate; 2]| format!("{} sees {}", colored(a), colored(b));
        let caught = |clashes: &[[Candidate; 2]], verbs: [&str; 2]| {
            let mut victims: BTreeMap<[Candidate; 2], Vec<String>> = BTreeMap::new();
            for &[[victim, a], [_, b]] in clashes.as_chunks().0 {
                victims.entry([a, b]).or_default().push(self.name(victim));
            }
            let sentence = |(&[a, b], names): (&[Candidate; 2], &Vec<String>)| {
                let verb = agreeing(names.len(), verbs[0], verbs[1]);
                format!("{} {verb} {} and {}", and(names), colored(a), colored(b))
            };
            joined(victims.iter().map(sentence), "; ")
        };
        let Some(first @ &[a, b]) = shown.clashes.first() else { return String::new() };
        let falls =
            if self.scope == Scope::AllDigits { "A is false and B is true" } else { "A is false" };
        match self.rule {
            Rule::TwiceInCell => {
                format!("A would put both {} and {} in {}, so {falls}.", a.digit, b.digit, a.cell)
            }
            Rule::TwiceInHouse => {
                let houses = rules.houses_of(a.cell) & rules.houses_of(b.cell);
                let house = and(houses.first().map(House::name));
                format!(
                    "A would put {} in both {} and {}, twice in {house}, so {falls}.",
                    a.digit, a.cell, b.cell
                )
            }
            Rule::Empties(cell) => format!(
                "A would leave {cell} with no candidate, as it sees {}. That means {falls}.",
                and(shown.clashes.iter().map(|&[_, rival]| self.name(rival)))
            ),
            Rule::SeesBothOf(_) => format!(
                "Now {}. Either C or D is true, so {falls}.",
                and(shown.clashes.iter().map(sees))
            ),
            Rule::Touches(_) => format!(
                "As {}, A and C are not both true, so B or D is. A place that sees both B and D is false: {}.",
                sees(first),
                caught(&shown.clashes[1..], ["sees", "see"])
            ),
            Rule::BothInCell => format!(
                "A cell with both colors holds one of them and nothing else, as with {}.",
                and(self.conclusions.eliminated.cells())
            ),
            Rule::BothElsewhere => format!(
                "A candidate that sees both colors of its digit is false either way: {}.",
                caught(&shown.clashes, ["sees", "see"])
            ),
            Rule::CellAndHouse => format!(
                "A candidate with one color in its cell, and the other on its digit nearby, is false either way: {}.",
                caught(&shown.clashes, ["clashes with", "clash with"])
            ),
        }
    }

    fn view(&self, shown: &Shown) -> View {
        let mut view = View::default();
        for ((color, name), number) in shown.colors.iter().zip(NAMES).zip(1..) {
            view = view
                .candidates(*color, Marking::set(number))
                .called(Marking::set(number), format_args!("color {name}"));
            if self.scope != Scope::AllDigits {
                view = view.cells(color.cells(), Marking::set(number)).label(color.cells(), name);
            }
        }
        if let Rule::Empties(cell) = self.rule {
            view = view.cells(cell, Role::Pivot).called(Role::Pivot, "left empty");
        }
        for link in shown.parts.iter().flat_map(|part| &part.links) {
            view = view.strong(link.ends[0], link.ends[1]);
        }
        // A line to a victim would give the result away in a hint.
        shown.clashes.iter().take(self.bridges()).fold(view, |view, &[a, b]| view.weak(a, b))
    }
}

impl Pattern for Coloring {
    fn variant(&self) -> Option<&'static str> {
        Some(match (&self.rule, self.scope) {
            (Rule::TwiceInCell, _) => "twice-in-a-cell",
            (Rule::TwiceInHouse, Scope::AllDigits) => "twice-in-a-house",
            (Rule::BothInCell, _) => "two-colors-in-a-cell",
            (Rule::BothElsewhere, Scope::AllDigits) => "two-colors-elsewhere",
            (Rule::CellAndHouse, _) => "cell-and-house",
            (Rule::Empties(_), _) => "emptied-cell",
            (Rule::TwiceInHouse | Rule::SeesBothOf(_), _) => "wrap",
            (Rule::BothElsewhere | Rule::Touches(_), _) => "trap",
        })
    }

    fn argument(&self, position: &Position) -> Argument {
        let shown = self.shown(position);
        let links = || shown.parts.iter().flat_map(|part| &part.links);
        let emptied = match self.rule {
            Rule::Empties(cell) => Some(Inference::Force(Truth::Cell(cell))),
            Rule::TwiceInCell | Rule::TwiceInHouse => None,
            Rule::SeesBothOf(_) => return Argument::from_truths(links().map(|link| link.truth)),
            _ => return Argument::from_truths(self.trap_truths(&shown)),
        };
        // Refute A once and let B spread, where the prover would refute each member anew.
        let spread = |false_color: usize| {
            let from_false =
                links().filter(move |link| self.cluster.colors[false_color].contains(link.ends[0]));
            from_false.map(|link| Inference::Force(link.truth))
        };
        let root = links().next().map(|link| link.ends[0]);
        let assumption = root.map(|root| Inference::Assume(root.on()));
        Argument::derived(
            assumption
                .into_iter()
                .chain(spread(1))
                .chain(emptied)
                .chain([Inference::End])
                .chain(spread(0)),
        )
    }

    fn describe(&self, position: &Position, _: &Conclusions) -> Description {
        let shown = self.shown(position);
        let nodes = |color: &CandidateSet| {
            joined(color.digits().iter().map(|digit| Node::new(digit, color[digit])), " ")
        };
        let named = shown.colors.iter().zip(NAMES).filter(|(color, _)| !color.is_empty());
        let start = shown.colors.iter().find_map(|color| color.cells().first());
        Description {
            notation: joined(named.map(|(color, name)| format!("{name}: {}", nodes(color))), "; "),
            look: match self.scope {
                Scope::Digit(digit) => format!("Color the conjugate pairs of {digit}."),
                Scope::AllDigits => format!("Color the strong links, starting in {}.", and(start)),
            },
            pattern: self.introduction(&shown),
            reason: self.reason(position.rules(), &shown),
            view: self.view(&shown),
            ..Description::default()
        }
    }
}

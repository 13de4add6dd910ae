//! An alternating chain as a step: what it proves, and how it is told.

use kitewing_grid::Rules;

use super::eureka;
use super::link::{self, Reason, Strong, is_true, rivals};
use crate::finding::Measures;
use crate::techniques::prelude::*;
use crate::words::joined;

/// The technique that a chain is told as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    RemotePair,
    OneDigit,
    Bivalue,
    Mixed,
    /// One of the named chains of three links.
    Wing,
}

impl Style {
    /// Anything shorter is an intersection or a naked pair.
    pub fn fewest_links(self) -> u32 {
        match self {
            Self::OneDigit | Self::Mixed => 2,
            Self::Bivalue | Self::Wing => 3,
            Self::RemotePair => 4,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shape {
    /// One of the two ends is true.
    Open,
    /// The ends are weakly linked, so that one node of every weak link is true.
    Loop,
    /// Both ends are the same node, which is true.
    Returning,
}

#[derive(Debug)]
pub(super) struct Chain {
    /// Never empty. The end of each link is weakly linked to the start of the next.
    links: Vec<Strong>,
    style: Style,
    shape: Shape,
}

impl Chain {
    pub fn new(links: Vec<Strong>, style: Style, rules: &Rules) -> Self {
        let mut chain = Self { links, style, shape: Shape::Open };
        let (first, last) = chain.ends();
        if first == last {
            chain.shape = Shape::Returning;
        } else if style != Style::RemotePair && Self::closes(&chain.links, rules) {
            chain.shape = Shape::Loop;
        }
        chain
    }

    /// Whether the ends of some links are weakly linked.
    pub fn closes(links: &[Strong], rules: &Rules) -> bool {
        links[links.len() - 1].to.candidates().is_subset(&rivals(links[0].from, rules))
    }

    fn ends(&self) -> (Node, Node) {
        (self.links[0].from, self.links[self.links.len() - 1].to)
    }

    pub fn conclusions(&self, position: &Position) -> Conclusions {
        let rules = position.rules();
        let (first, last) = self.ends();
        let between = |a, b| rivals(a, rules) & rivals(b, rules);
        match (self.shape, first.cells.single()) {
            (Shape::Returning, Some(cell)) => Conclusions::place(Candidate::new(cell, first.digit)),
            (Shape::Loop, _) => {
                let weak_links =
                    self.links.windows(2).map(|pair| between(pair[0].to, pair[1].from));
                let locked_sets =
                    self.links.iter().map(|link| Self::locked_by_loop(link, position));
                Conclusions::eliminate(
                    between(first, last) | weak_links.chain(locked_sets).collect(),
                )
            }
            _ if self.style == Style::RemotePair => Conclusions::eliminate_digits(
                position.candidates_in(first.cells),
                rules.common_peers(first.cells | last.cells),
            ),
            _ => Conclusions::eliminate(between(first, last)),
        }
    }

    /// In a loop a set loses exactly one of its two linking digits, and so keeps all the others.
    fn locked_by_loop(link: &Strong, position: &Position) -> CandidateSet {
        let Reason::Set(cells) = link.reason else { return CandidateSet::EMPTY };
        let kept = position.candidates_in(cells).without(link.from.digit).without(link.to.digit);
        kept.iter()
            .map(|digit| {
                CandidateSet::of_digit(
                    digit,
                    position.rules().common_peers(cells & position.places(digit)),
                )
            })
            .collect()
    }

    /// Two sets, not both single cells, joined through the places of a digit in a house.
    fn is_w_wing_of_sets(&self) -> bool {
        let [a, middle, b] = self.links[..] else { return false };
        let is_set = |link: Strong| matches!(link.reason, Reason::Set(_) | Reason::Cell);
        matches!(middle.reason, Reason::House(_))
            && [a, b].into_iter().all(is_set)
            && (a.cells() | b.cells()).len() > 2
            && [a.to.digit, a.from.digit, b.from.digit]
                == [middle.from.digit, b.to.digit, a.to.digit]
    }

    fn cells(&self) -> CellSet {
        self.links.iter().map(|link| link.cells()).collect()
    }

    /// The two-candidate cell in the middle of a wing.
    fn pivot(&self) -> Option<Cell> {
        let middle = self.links.get(1).filter(|_| self.style == Style::Wing)?;
        middle.cells().single().filter(|_| self.links[0].reason != Reason::Cell)
    }

    fn look(&self, position: &Position) -> String {
        let first = self.ends().0;
        match self.style {
            Style::RemotePair => {
                format!("Look at the cells that are {}.", or(position.candidates_in(first.cells)))
            }
            Style::OneDigit => format!("Look at the houses with two places for {}.", first.digit),
            Style::Bivalue => {
                format!("Follow the two-candidate cells, starting at {}.", first.cells)
            }
            Style::Wing if let Some(cell) = self.pivot() => {
                format!("Look at {cell}, and at the houses with two places for its digits.")
            }
            Style::Mixed | Style::Wing => {
                format!("Follow the links from the {} in {}.", first.digit, and(first.cells))
            }
        }
    }

    fn pattern(&self) -> String {
        let (first, last) = self.ends();
        let count = crate::words::number(self.links.len());
        let parts = match self.style {
            Style::RemotePair => {
                format!("{count} cells with the same two candidates, each seeing the next,")
            }
            Style::OneDigit => format!("{count} conjugate pairs of {}", first.digit),
            Style::Bivalue => format!("{count} two-candidate cells"),
            Style::Mixed => format!("{count} strong links"),
            Style::Wing => {
                let named = |link: &Strong| match link.reason {
                    Reason::House(house) => format!("the {}s of {}", link.from.digit, house.name()),
                    _ => format!("the two candidates of {}", link.cells()),
                };
                format!("three strong links ({})", joined(self.links.iter().map(named), "; "))
            }
        };
        let at = |node: Node| format!("{} in {}", node.digit, and(node.cells));
        match self.shape {
            Shape::Open => format!("A chain of {parts} runs from {} to {}.", at(first), at(last)),
            Shape::Loop => format!(
                "A chain of {parts} runs from {} to {}, and closes into a loop.",
                at(first),
                at(last)
            ),
            Shape::Returning => format!("A chain of {parts} starts and ends at {}.", at(first)),
        }
    }

    fn reason(&self, position: &Position, removed: &CandidateSet) -> String {
        let (first, last) = self.ends();
        let seen = |node: Node| {
            node.candidates()
                .iter()
                .fold(CandidateSet::ALL, |all, it| all & position.rules().rivals(it))
        };
        let is_plain = removed.is_subset(&(seen(first) & seen(last)));
        let either = format!("Either {}, or {}", is_true(first), is_true(last));
        match self.shape {
            Shape::Open if self.style == Style::RemotePair => format!(
                "The digits alternate along the chain, so {} and {} hold {} between them, and a cell that sees both can be neither.",
                first.cells,
                last.cells,
                and(position.candidates_in(first.cells))
            ),
            Shape::Open if first.digit == last.digit && is_plain => {
                let all = if (first.cells | last.cells).len() == 2 { "both" } else { "them all" };
                format!("{either}, and a cell that sees {all} cannot be {}.", first.digit)
            }
            Shape::Open if first.cells == last.cells && is_plain => {
                format!("{either}, which leaves no room for any other digit there.")
            }
            Shape::Open => {
                let sentence = |Candidate { cell, digit }| {
                    let victim = Candidate::new(cell, digit).into();
                    let mut causes = [first, last]
                        .map(|end| link::by_clue(position.rules(), victim, end))
                        .to_vec();
                    causes.dedup();
                    let causes = causes.concat().replace(",, by", " and");
                    format!(
                        " If {cell} were {digit},{} neither could be so.",
                        if causes.is_empty() { causes } else { format!(" then{causes}") }
                    )
                };
                format!("{either}.{}", joined(removed.iter_by_cell().map(sentence), ""))
            }
            Shape::Returning => {
                format!("Denying that {} leads straight back to it, so it holds.", is_true(first))
            }
            Shape::Loop => {
                let has_sets = self.links.iter().any(|link| matches!(link.reason, Reason::Set(_)));
                let sets =
                    if has_sets { " Each set also keeps all of its other digits." } else { "" };
                format!(
                    "{either}, but not both. The loop can only be filled one way round or the other, so one end of every weak link is true, and a candidate that clashes with both ends cannot be.{sets}"
                )
            }
        }
    }
}

impl Pattern for Chain {
    fn variant(&self) -> Option<&'static str> {
        let has_rectangle =
            self.links.iter().any(|link| matches!(link.reason, Reason::Rectangle(..)));
        let is_bilocation = self
            .links
            .iter()
            .all(|link| matches!(link.reason, Reason::House(_)) && link.cells().len() == 2);
        let is_grouped = self.links.iter().any(|link| link.cells().len() > 2);
        match (self.style, self.shape) {
            (Style::RemotePair, _) => None,
            (Style::Wing, Shape::Loop) => Some(if is_grouped { "grouped-ring" } else { "ring" }),
            (Style::Wing, _) => Some(if is_grouped { "grouped" } else { "plain" }),
            _ if has_rectangle => Some("rectangle"),
            (_, Shape::Loop) => Some("continuous-loop"),
            (_, Shape::Returning) => Some("discontinuous-loop"),
            (Style::Mixed, Shape::Open) if self.is_w_wing_of_sets() => Some("w-wing"),
            (Style::Mixed, Shape::Open) if is_bilocation => Some("bilocation"),
            (_, Shape::Open) => Some("open"),
        }
    }

    fn argument(&self, _: &Position) -> Argument {
        link::argument(&self.links)
    }

    fn price(&self, position: &Position) -> Price {
        // A Remote Pair that removes only one of its digits is a smaller pattern in disguise.
        let is_half_idle = self.style == Style::RemotePair
            && (self.conclusions(position).eliminated & *position.marks()).digits().len() == 1;
        let price = link::price(&self.links, position);
        if is_half_idle { price.bundle(self.cells()) } else { price }
    }

    fn notation(&self, position: &Position, _: &Conclusions) -> String {
        let digit = self.ends().0.digit;
        let is_of_one_digit = self
            .links
            .iter()
            .all(|link| link.from.digit == digit && matches!(link.reason, Reason::House(_)));
        let links = if is_of_one_digit {
            format!("({digit}): {}", eureka::of_one_digit(&self.links))
        } else {
            eureka::chain(position, None, &self.links)
        };
        if self.shape == Shape::Loop { links + " - loop" } else { links }
    }

    fn describe(&self, position: &Position, conclusions: &Conclusions) -> Description {
        let (first, last) = self.ends();
        let mut view = link::draw(View::default(), position, 0, None, &self.links);
        view = view.cells(self.pivot().into_iter().collect::<CellSet>(), Role::Pivot);
        view = if self.shape == Shape::Loop {
            view.weak(last, first)
        } else {
            view.cells(first.cells | last.cells, Role::Pincer).called(Role::Pincer, "end")
        };
        Description {
            notation: self.notation(position, conclusions),
            look: self.look(position),
            pattern: self.pattern(),
            details: view.walk.iter().map(|step| step.text.clone()).collect(),
            reason: self.reason(position, &conclusions.eliminated),
            view,
        }
    }

    fn measures(&self, _: &Position) -> Measures {
        let length = 2 * self.links.len() - usize::from(self.shape != Shape::Loop);
        Measures { size: self.links.len(), cells: self.cells().len(), length }
    }
}

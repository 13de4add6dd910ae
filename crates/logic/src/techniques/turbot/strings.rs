//! The pattern that the whole family shares, with its dual and extended forms.

use arrayvec::ArrayVec;

use super::{empty_rectangle_at, kite_at, wording};
use crate::finding::Measures;
use crate::techniques::chains::link::{self, Strong};
use crate::techniques::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Skyscraper,
    Kite { crossing: Cell },
    EmptyRectangle { hinge: Cell },
    Turbot,
}

/// Outer end = inner end - inner end = outer end.
#[derive(Clone, Copy, Debug)]
pub(super) struct Strings {
    pub shape: Shape,
    pub links: [Strong; 2],
    /// The house that holds both inner ends.
    pub meeting: House,
}

/// A further conjugate pair, whose start sees one outer end.
#[derive(Clone, Copy, Debug)]
pub(super) struct Extension {
    /// The strings, turned so that they lead up to the pair.
    pub strings: Strings,
    pub pair: Strong,
}

#[derive(Debug)]
pub(super) struct Turbot {
    pub strings: Strings,
    pub dual: Option<Strings>,
    pub extensions: ArrayVec<Extension, 2>,
}

impl Strings {
    pub fn new(shape: Shape, links: [Strong; 2], meeting: House) -> Self {
        Self { shape, links, meeting }
    }

    pub fn digit(&self) -> Digit {
        self.links[0].from.digit
    }

    pub fn ends(&self) -> [CellSet; 2] {
        [self.links[0].from.cells, self.links[1].to.cells]
    }

    pub fn cells(&self) -> CellSet {
        self.links[0].cells() | self.links[1].cells()
    }

    fn reversed(self) -> Self {
        Self { links: [self.links[1].reversed(), self.links[0].reversed()], ..self }
    }

    fn victims(&self, position: &Position) -> CellSet {
        seeing(position, self.digit(), self.ends()[0] | self.ends()[1])
    }

    pub fn report(self, cx: &Context<'_>, sink: &mut Sink<'_>) -> Flow {
        Turbot { strings: self, dual: None, extensions: ArrayVec::new() }.report(cx, sink)
    }

    /// Reports the strings, together with their dual where both remove something.
    pub fn report_with_dual(self, cx: &Context<'_>, sink: &mut Sink<'_>) -> Flow {
        let own = self.victims(cx.position);
        match self.dual(cx).map(|dual| (dual, dual.victims(cx.position))) {
            _ if own.is_empty() => Continue(()),
            // Each is the other's dual, and only one of them reports the two.
            Some((dual, other)) if other > own => {
                Turbot { strings: self, dual: Some(dual), extensions: ArrayVec::new() }
                    .report(cx, sink)
            }
            Some((_, other)) if !other.is_empty() && other < own => Continue(()),
            _ => self.report(cx, sink),
        }
    }

    /// The same shape on the same cells of the box, with rows and columns exchanged.
    fn dual(&self, cx: &Context<'_>) -> Option<Self> {
        let [first, second] = self.links;
        match self.shape {
            Shape::Kite { .. } => {
                let (in_column, in_row) = (first.to.cells.single()?, second.from.cells.single()?);
                let dual = kite_at(
                    cx.position,
                    self.digit(),
                    Cell::at(in_column.row_index(), in_row.column_index()),
                )?;
                (dual.cells().len() == 4).then_some(dual)
            }
            Shape::EmptyRectangle { hinge } => {
                let pairs = cx
                    .conjugate_pairs(self.digit())
                    .iter()
                    .filter(|pair| pair.house.is_line())
                    .flat_map(|pair| pair.both_ways());
                pairs
                    .map(|pair| Strong::in_house(self.digit(), pair.house, pair.a, pair.b))
                    .filter(|pair| pair.to == second.to && pair.from != second.from)
                    .find_map(|pair| empty_rectangle_at(cx.position, hinge, pair))
            }
            Shape::Skyscraper | Shape::Turbot => None,
        }
    }

    /// Reports the strings with the further pairs that remove something more, two pairs to a step.
    pub fn report_extended(self, cx: &Context<'_>, sink: &mut Sink<'_>) -> Flow {
        let (digit, mut removed) = (self.digit(), self.victims(cx.position));
        let mut extensions = ArrayVec::new();
        // A pair that runs back into the pattern is harder to see, so it counts only as a last resort.
        for overlapping in [false, true] {
            for strings in [self, self.reversed()] {
                let seen = cx.rules.common_peers(strings.ends()[1]);
                for pair in cx.conjugate_pairs(digit).iter().flat_map(|pair| pair.both_ways()) {
                    if !seen.contains(pair.a)
                        || pair.cells().intersects(self.cells()) != overlapping
                    {
                        continue;
                    }
                    let extension = Extension {
                        strings,
                        pair: Strong::in_house(digit, pair.house, pair.a, pair.b),
                    };
                    if !extension.victims(cx.position).is_subset(removed) {
                        removed |= extension.victims(cx.position);
                        extensions.push(extension);
                    }
                    if extensions.is_full() {
                        Turbot { strings: self, dual: None, extensions: extensions.take() }
                            .report(cx, sink)?;
                    }
                }
            }
        }
        if extensions.is_empty() {
            Continue(())
        } else {
            Turbot { strings: self, dual: None, extensions }.report(cx, sink)
        }
    }
}

impl Extension {
    pub fn links(&self) -> [Strong; 3] {
        [self.strings.links[0], self.strings.links[1], self.pair]
    }

    fn victims(&self, position: &Position) -> CellSet {
        seeing(position, self.strings.digit(), self.strings.ends()[0] | self.pair.to.cells)
    }
}

fn seeing(position: &Position, digit: Digit, cells: CellSet) -> CellSet {
    position.rules().common_peers(cells) & position.places(digit)
}

impl Turbot {
    fn report(self, cx: &Context<'_>, sink: &mut Sink<'_>) -> Flow {
        let of_strings = self.all_strings().map(|strings| strings.victims(cx.position));
        let victims = of_strings
            .chain(self.extensions.iter().map(|extension| extension.victims(cx.position)))
            .collect();
        sink.report(Conclusions::eliminate_digit(self.strings.digit(), victims), self)
    }

    pub fn all_strings(&self) -> impl Iterator<Item = Strings> + use<> {
        std::iter::once(self.strings).chain(self.dual)
    }

    fn links(&self) -> Vec<Strong> {
        self.all_strings()
            .flat_map(|strings| strings.links)
            .chain(self.extensions.iter().map(|extension| extension.pair))
            .collect()
    }
}

impl Pattern for Turbot {
    fn variant(&self) -> Option<&'static str> {
        Some(match (self.strings.shape, self.strings.cells().len()) {
            (Shape::Skyscraper | Shape::Turbot, _) => return None,
            _ if self.dual.is_some() => "dual",
            _ if !self.extensions.is_empty() => "extended",
            (Shape::Kite { .. }, 5..) => "grouped",
            (Shape::EmptyRectangle { .. }, 4) => "two-candidate",
            _ => "plain",
        })
    }

    fn argument(&self, _: &Position) -> Argument {
        link::argument(&self.links())
    }

    /// A dual is a second step for nothing, and the hinge of an empty rectangle is no group to take in.
    /// A further pair must be kept in mind beside the pattern, as a group must.
    fn price(&self, position: &Position) -> Price {
        let [first, second] = self.strings.links;
        let first = match self.strings.shape {
            Shape::EmptyRectangle { .. } => Price::of_truths(position, first.argument().truths),
            _ => first.price(position),
        };
        let further = self
            .extensions
            .iter()
            .map(|extension| extension.pair.price(position).bundle(extension.pair.cells()));
        first + second.price(position) + further.sum()
    }

    fn notation(&self, _: &Position, _: &Conclusions) -> String {
        wording::notation(self)
    }

    fn describe(&self, _: &Position, _: &Conclusions) -> Description {
        wording::describe(self)
    }

    fn measures(&self, _: &Position) -> Measures {
        let links = self.links();
        let length = if self.extensions.is_empty() { 3 } else { 5 };
        Measures {
            size: links.len(),
            cells: links.iter().map(|link| link.cells()).collect::<CellSet>().len(),
            length,
        }
    }
}

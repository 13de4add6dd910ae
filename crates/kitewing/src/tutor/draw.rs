//! Draws marks that the page chooses: part of a step, a diagram, or a learner's answer.

use kitewing_grid::{self as grid, CellSet, Digit};
use kitewing_logic::view as logic;
use kitewing_render::Picture;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::handler::{Input, Request};
use crate::{Candidate, Cell, Error, ErrorKind, Handler};

/// More than the largest net has.
const MOST_MARKS: usize = 10_000;

/// Draws the 81 cells of a position, with any part of a view.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct DiagramRequest {
    position: Input,
    #[serde(default)]
    view: Sketch,
    /// Whether to show the candidates that are not marked.
    candidates: bool,
    /// Whether to add the coordinates and a legend.
    #[serde(default)]
    framed: bool,
}

/// A picture.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Diagram {
    svg: String,
}

/// A view in which any list may be absent.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
struct Sketch {
    houses: Vec<Mark<InHouse>>,
    cells: Vec<Mark<InCell>>,
    labels: Vec<SketchLabel>,
    candidates: Vec<Mark<Candidate>>,
    links: Vec<SketchLink>,
    /// If there is a walk, links have arrows.
    #[cfg_attr(feature = "schema", schemars(with = "Vec<serde_json::Value>"))]
    walk: Vec<IgnoredAny>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Mark{T}"))]
struct Mark<T> {
    #[serde(flatten)]
    place: T,
    role: String,
    set: Option<u8>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct InHouse {
    house: String,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct InCell {
    cell: Cell,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct SketchLabel {
    cell: Cell,
    text: String,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct SketchLink {
    from: SketchNode,
    to: SketchNode,
    strong: bool,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct SketchNode {
    digit: u8,
    cells: Vec<Cell>,
}

impl Request for DiagramRequest {
    type Response = Diagram;

    fn answer(self, _: &Handler) -> Result<Diagram, Error> {
        let (position, view) = (self.position.read(None)?.inner(), self.view.read()?);
        let picture = Picture::new(&position).view(&view).candidates(self.candidates);
        Ok(Diagram { svg: picture.coordinates(self.framed).legend(self.framed).svg() })
    }
}

impl Sketch {
    fn read(&self) -> Result<logic::View, Error> {
        let Self { houses, cells, labels, candidates, links, walk } = self;
        if houses.len() + cells.len() + labels.len() + candidates.len() + links.len() > MOST_MARKS {
            let message = format!("a view has at most {MOST_MARKS} marks");
            return Err(Error::new(ErrorKind::TooLarge, message));
        }
        let link = |link: &SketchLink| {
            Ok(logic::Link { from: link.from.read()?, to: link.to.read()?, strong: link.strong })
        };
        Ok(logic::View {
            houses: marks(houses, |it| it.house.parse::<grid::House>().map_err(Error::invalid))?,
            cells: marks(cells, |it| Ok(it.cell.0))?,
            labels: labels.iter().map(|label| (label.cell.0, label.text.clone())).collect(),
            candidates: marks(candidates, |it| Ok(it.inner()))?,
            links: links.iter().map(link).collect::<Result<_, Error>>()?,
            table: None,
            walk: vec![logic::Move::default(); walk.len().min(1)],
        })
    }
}

fn marks<T, U>(
    marks: &[Mark<T>],
    place: impl Fn(&T) -> Result<U, Error>,
) -> Result<Vec<(U, logic::Role)>, Error> {
    marks.iter().map(|mark| Ok((place(&mark.place)?, mark.role()?))).collect()
}

impl<T> Mark<T> {
    fn role(&self) -> Result<logic::Role, Error> {
        use logic::Role::*;
        let set = Set(self.set.unwrap_or(1).max(1));
        [Pattern, Pivot, Pincer, Base, Cover, Fin, set, On, Off, Placement, Elimination]
            .into_iter()
            .find(|role| role.id() == self.role)
            .ok_or_else(|| Error::invalid(format!("there is no role {:?}", self.role)))
    }
}

impl SketchNode {
    fn read(&self) -> Result<logic::Node, Error> {
        let cells: CellSet = self.cells.iter().map(|cell| cell.0).collect();
        match Digit::new(self.digit) {
            Some(digit) if !cells.is_empty() => Ok(logic::Node::new(digit, cells)),
            _ => Err(Error::invalid("the end of a link is a digit in one or more cells")),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn draw(position: Value, view: Value) -> Result<String, Error> {
        let request = json!({"position": position, "view": view, "candidates": true});
        let request: DiagramRequest = serde_json::from_value(request).unwrap();
        Ok(request.answer(&Handler::new())?.svg)
    }

    #[test]
    fn a_view_that_went_through_json_is_drawn_as_the_step_is() {
        let path = crate::solve(&crate::EXAMPLE.parse().unwrap(), &crate::Options::new());
        for step in path.steps() {
            let direct = Picture::new(&step.position).view(&step.whole().view);
            assert_eq!(
                draw(json!(step.before()), json!(step.view())).unwrap(),
                direct.coordinates(false).legend(false).svg()
            );
        }
    }

    #[test]
    fn bad_views_are_refused() {
        let (node, empty) =
            (json!({"digit": 1, "cells": ["r1c1"]}), json!({"digit": 1, "cells": []}));
        for view in [
            json!({"cells": [{"cell": "r1c1", "role": "hero"}]}),
            json!({"houses": [{"house": "r0", "role": "base"}]}),
            json!({"links": [{"from": node, "to": empty, "strong": true}]}),
            json!({"cells": vec![json!({"cell": "r1c1", "role": "fin"}); MOST_MARKS + 1]}),
        ] {
            assert!(draw(json!(crate::EXAMPLE), view).is_err());
        }
    }
}

//! The JSON handler's requests for pictures.

use kitewing_render::{self as render, Picture};
use serde::{Deserialize, Serialize};

use super::view::ViewInput;
use crate::handler::{Call, Command, Input, Request};
use crate::{Error, Layout, Options};

pub(crate) const COMMANDS: &[Command] = &[
    Command::new::<DrawRequest>("draw"),
    Command::new::<PageRequest>("page"),
    Command::new::<StylesheetRequest>("stylesheet"),
];

/// Draws a position, with a step's marks if there is a view.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct DrawRequest {
    /// For a step, the position before it.
    position: Input,
    layout: Option<Layout>,
    #[serde(default)]
    view: ViewInput,

    /// Names the picture for screen readers.
    title: Option<String>,
    /// Whether to show the candidates that have no mark. Absent means true.
    candidates: Option<bool>,
    /// Whether to number the rows and columns. Absent means true.
    coordinates: Option<bool>,
    /// Whether to say what the marks mean. Absent means true.
    legend: Option<bool>,
}

/// A position or a step, drawn in two ways.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Drawing {
    /// An SVG document.
    svg: String,
    /// The grid as plain text.
    text: String,
}

impl Request for DrawRequest {
    type Response = Drawing;

    fn answer(self, call: &Call) -> Result<Drawing, Error> {
        let (position, view) = (call.read(self.position, self.layout)?.inner(), self.view.read()?);
        let picture = Picture::new(&position)
            .view(&view)
            .candidates(self.candidates.unwrap_or(true))
            .coordinates(self.coordinates.unwrap_or(true))
            .legend(self.legend.unwrap_or(true));
        let picture = self.title.iter().fold(picture, |picture, title| picture.title(title));
        Ok(Drawing { svg: picture.svg(), text: picture.terminal(false) })
    }
}

/// Solves a position, and shows the whole path as one HTML page.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct PageRequest {
    position: Input,
    layout: Option<Layout>,
    #[serde(default)]
    options: Options,
    /// The heading of the page.
    title: Option<String>,
}

/// A page that needs no script and no other file.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Page {
    html: String,
}

impl Request for PageRequest {
    type Response = Page;

    fn answer(self, call: &Call) -> Result<Page, Error> {
        let path = crate::solve(&call.read(self.position, self.layout)?, &call.cap(self.options));
        Ok(Page { html: render::path_page(&path.0, self.title.as_deref()) })
    }
}

/// Gives the CSS that themes inline pictures.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct StylesheetRequest {}

/// The light and dark themes of pictures.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Stylesheet {
    css: String,
}

impl Request for StylesheetRequest {
    type Response = Stylesheet;

    fn answer(self, _: &Call) -> Result<Stylesheet, Error> {
        Ok(Stylesheet { css: render::stylesheet() })
    }
}

//! The JSON handler's requests for pictures.

use kitewing_grid::{Digit, House};
use kitewing_render::{self as render, Picture};
use serde::{Deserialize, Serialize};

use crate::handler::{Call, Command, Input};
use crate::view::View;
use crate::{Error, ErrorKind, Layout, Options, invalid};

pub(crate) fn commands() -> Vec<Command> {
    vec![
        Command::new("draw", draw),
        Command::new("page", page),
        Command::new("stylesheet", stylesheet),
    ]
}

/// Draws a position, with a step's marks if there is a view.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct DrawRequest {
    /// For a step, the position before it.
    position: Input,
    layout: Option<Layout>,
    #[serde(default)]
    view: View,
    /// Names the picture for screen readers.
    title: Option<String>,
    /// Whether to show the candidates that have no mark. Absent means true, unless the view is `bare`.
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

fn draw(request: DrawRequest, call: &Call) -> Result<Drawing, Error> {
    let position = call.read(request.position, request.layout)?.inner();
    check(&request.view)?;
    let picture = Picture::new(&position)
        .view(&request.view)
        .candidates(request.candidates.unwrap_or(!request.view.bare))
        .coordinates(request.coordinates.unwrap_or(true))
        .legend(request.legend.unwrap_or(true));
    let picture = request.title.iter().fold(picture, |picture, title| picture.title(title));
    Ok(Drawing { svg: picture.svg(), text: picture.terminal(false) })
}

/// Refuses a view that no step could have.
fn check(view: &View) -> Result<(), Error> {
    const MOST_LINKS: usize = 20_000;
    const MOST_LABELS: usize = 729;
    const MOST_CELLS: usize = 27;
    if view.links.len() + view.blocks.len() > MOST_LINKS
        || view.labels.len().max(view.legend.len()) > MOST_LABELS
    {
        let message = format!("a view has at most {MOST_LINKS} links and {MOST_LABELS} labels");
        return Err(Error::new(ErrorKind::TooLarge, message));
    }
    view.houses.iter().try_for_each(|mark| mark.house.parse::<House>().map(drop))?;
    let ends = || view.links.iter().chain(&view.blocks).flat_map(|link| [&link.from, &link.to]);
    let mut digits = view.candidates.iter().map(|it| it.digit).chain(ends().map(|it| it.digit));
    let fits =
        |text: &str| (1..=3).contains(&text.chars().count()) && !text.contains(char::is_control);
    if let Some(digit) = digits.find(|&digit| Digit::new(digit).is_none()) {
        Err(invalid(format!("view: a digit is 1 to 9, not {digit}")))
    } else if !view.labels.iter().all(|label| fits(&label.text)) {
        Err(invalid("view: a label is 1 to 3 printable characters"))
    } else if view
        .legend
        .iter()
        .any(|key| key.text.len() > 60 || key.text.contains(char::is_control))
    {
        Err(invalid("view: a legend's text is up to 60 printable characters"))
    } else if !ends().all(|end| (1..=MOST_CELLS).contains(&end.cells.len())) {
        Err(invalid(format!("view: the end of a link has 1 to {MOST_CELLS} cells")))
    } else {
        Ok(())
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

fn page(request: PageRequest, call: &Call) -> Result<Page, Error> {
    let path =
        crate::solve(&call.read(request.position, request.layout)?, &call.cap(request.options));
    Ok(Page { html: path.html(request.title.as_deref()) })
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

fn stylesheet(_: StylesheetRequest, _: &Call) -> Result<Stylesheet, Error> {
    Ok(Stylesheet { css: render::stylesheet() })
}

//! Positions from screenshots and photos.

use kitewing_formats::magic;
use kitewing_grid as grid;
use kitewing_scan::{Picture, Point, Quad, Reading};
use serde::{Deserialize, Serialize};

use crate::{Cell, Error, ErrorKind, Layout, Position};

/// What is known of a picture beforehand.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[must_use]
pub struct ScanOptions {
    layout: Option<Layout>,
    corners: Option<[[f32; 2]; 4]>,
}

impl ScanOptions {
    /// A classic puzzle, anywhere in the picture.
    pub fn new() -> Self {
        Self::default()
    }

    /// The houses in play, which are not read from the picture.
    pub fn layout(self, layout: Layout) -> Self {
        Self { layout: Some(layout), ..self }
    }

    /// Where the grid is, if it is not found: its corners clockwise, each as shares of the
    /// picture's width and height.
    pub fn corners(self, corners: [[f32; 2]; 4]) -> Self {
        Self { corners: Some(corners), ..self }
    }
}

/// Reads the position in a PNG, JPEG or WebP file.
///
/// ```
/// # #[cfg(feature = "png")] {
/// use kitewing::{Picture, Position, ScanOptions};
///
/// let position: Position = kitewing::EXAMPLE.parse()?;
/// let file = Picture::of_position(&position).png(600)?;
/// let scan = kitewing::scan(&file, &ScanOptions::new())?;
/// assert_eq!(scan.position(), &position);
/// assert_eq!(scan.doubts().count(), 0);
/// # }
/// # Ok::<(), kitewing::Error>(())
/// ```
pub fn scan(file: &[u8], options: &ScanOptions) -> Result<Scan, Error> {
    magic::check_kind(file)?;
    if !magic::is_picture(file) {
        return Err(Error::new(ErrorKind::Unsupported, "this is no PNG, JPEG or WebP picture"));
    }
    let (picture, layout) = (Picture::decode(file)?, options.layout.unwrap_or_default());
    let reading = match options.corners {
        Some(corners) => picture.read_within(Quad(corners.map(|[x, y]| Point::new(x, y))), layout),
        None => picture.read(layout),
    }?;
    Ok(Scan { position: Position::wrap(reading.position()), reading })
}

/// What was read from a picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Scan {
    position: Position,
    reading: Reading,
}

// Its only numbers with fractions are the places of a grid that was read, and so are finite.
impl Eq for Scan {}

impl Scan {
    /// Every large digit as it is shown, a player's mistakes too.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The pencil marks seen in a cell, right or wrong, in order.
    pub fn marks(&self, cell: Cell) -> impl Iterator<Item = u8> + use<> {
        self.reading.marks[cell.index()].iter().map(grid::Digit::get)
    }

    /// Whether the marks look complete, and so are the position's candidates.
    pub fn marks_applied(&self) -> bool {
        self.reading.candidates.is_some()
    }

    /// The cells that the user should compare with the picture.
    pub fn doubts(&self) -> impl Iterator<Item = Cell> + use<> {
        self.reading.doubts.iter().map(Cell::from)
    }

    /// What the user should be told, as sentence fragments.
    pub fn warnings(&self) -> impl Iterator<Item = String> + use<> {
        let Reading { values, givens, marks, other_grids, .. } = &self.reading;
        let doubts: Vec<String> = self.doubts().map(|cell| cell.to_string()).collect();
        let solutions = kitewing_search::count_puzzle(&values.only(*givens), 2);
        let has_marks = marks.iter().any(|it| !it.is_empty());
        let unread =
            "a digit may be misread, or the puzzle may have rules that are not read from a picture";
        [
            (*other_grids > 0).then(|| format!("the picture holds {} grids, and the largest was read; crop it to choose another", other_grids + 1)),
            (!doubts.is_empty()).then(|| format!("the reading is unsure in {}", doubts.join(", "))),
            solutions.first().is_none().then(|| format!("the givens as read have no solution: a player's mistake may look like a given, {unread}")),
            solutions.second().is_some().then(|| format!("the givens as read have more than one solution: {unread}")),
            (has_marks && !self.marks_applied()).then(|| "the pencil marks look like only some of the candidates, so they are set aside".to_owned()),
        ]
        .into_iter()
        .flatten()
    }
}

json_as!(Scan, ScanShape);

/// What was read from a picture.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct ScanShape {
    /// Every large digit as it is shown, a player's mistakes too.
    position: Position,
    #[serde(flatten)]
    remarks: Remarks,
    /// The 100 crossings of the grid's lines, row by row, as shares of the picture's width and height.
    mesh: Vec<(f32, f32)>,
}

/// What a picture says besides its position.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Remarks {
    /// For each of the 81 cells, the pencil marks seen there, right or wrong.
    marks: Vec<String>,
    /// Whether the marks look complete, and so are the position's candidates.
    marks_applied: bool,
    /// The cells that the user should compare with the picture.
    doubts: Vec<Cell>,
    /// What the user should be told.
    warnings: Vec<String>,
}

impl Remarks {
    /// Those of a scan.
    pub fn of(scan: &Scan) -> Self {
        Self {
            marks: scan.reading.marks.iter().map(ToString::to_string).collect(),
            marks_applied: scan.marks_applied(),
            doubts: scan.doubts().collect(),
            warnings: scan.warnings().collect(),
        }
    }
}

impl From<&Scan> for ScanShape {
    fn from(scan: &Scan) -> Self {
        let rounded = |share: f32| (share * 1e4).round() / 1e4;
        Self {
            position: scan.position.clone(),
            remarks: Remarks::of(scan),
            mesh: scan
                .reading
                .mesh
                .0
                .as_flattened()
                .iter()
                .map(|it| (rounded(it.x), rounded(it.y)))
                .collect(),
        }
    }
}

/// The JSON of a scan or of its error, for options in JSON. The tutor and the npm package call it.
#[doc(hidden)]
impl Scan {
    pub fn answer(file: &[u8], options: &str) -> String {
        let options = crate::handler::read_fields(&mut serde_json::Deserializer::from_str(options));
        match options.and_then(|options| scan(file, &options)) {
            Ok(scan) => serde_json::to_string(&scan).unwrap_or_default(),
            Err(error) => serde_json::json!({ "error": error }).to_string(),
        }
    }
}

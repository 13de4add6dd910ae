use kitewing::{Error, ErrorKind, Format, Position, Reader};
use pyo3::prelude::*;

use crate::error::{Result, from_json, parse_optional, to_json};

/// The engine's side of a `Position`.
#[pyclass(frozen, from_py_object, eq, hash, module = "kitewing._native")]
#[derive(Clone, PartialEq, Hash)]
pub struct Board(pub Position);

#[pymethods]
impl Board {
    /// The one puzzle in a text, and its name.
    #[staticmethod]
    fn parse(text: &str, layout: Option<&str>) -> Result<(Self, Option<String>)> {
        let mut reader = Reader::with(text.as_bytes(), None, parse_optional(layout)?);
        let record =
            reader.next().ok_or_else(|| Error::new(ErrorKind::NoPuzzle, "no puzzle"))??;
        if let Some(second) = reader.next().transpose()? {
            let message = "a second puzzle, where one is wanted: `kitewing.parse` reads many";
            return Err(Error::new(ErrorKind::Ambiguous, message).at_line(second.line()).into());
        }
        Ok((Self(record.position().clone()), record.name().map(str::to_owned)))
    }

    #[staticmethod]
    fn from_json(json: &str) -> Result<Self> {
        from_json(json).map(Self)
    }

    fn to_json(&self) -> String {
        to_json(&self.0)
    }

    fn givens(&self) -> String {
        self.0.givens().to_string()
    }

    fn values(&self) -> String {
        self.0.values().to_string()
    }

    fn layout(&self) -> &'static str {
        self.0.layout().id()
    }

    fn written_rules(&self) -> Option<&str> {
        self.0.written_rules()
    }

    fn warning(&self) -> Option<String> {
        self.0.warning()
    }

    fn candidates(&self, cell: &str) -> Result<Vec<u8>> {
        Ok(self.0.candidates(cell.parse()?).collect())
    }

    fn apply(&self, claims: Vec<String>) -> Result<Self> {
        let mut position = self.0.clone();
        for claim in claims {
            position.apply(claim.parse()?);
        }
        Ok(Self(position))
    }

    fn canonical(&self) -> Self {
        Self(self.0.canonical())
    }

    /// The text, under its header if the format has one, and what it leaves out.
    fn write(&self, format: &str, name: Option<&str>) -> Result<(String, Vec<String>)> {
        let format: Format = format.parse()?;
        let written = self.0.write(format, name)?;
        let lines: Vec<&str> = format.header().into_iter().chain([written.text()]).collect();
        Ok((lines.join("\n"), written.losses().map(|loss| loss.to_string()).collect()))
    }
}

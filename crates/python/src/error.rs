//! The engine's errors as Python's exceptions.

use std::str::FromStr;

use kitewing::{Error, ErrorKind};
use pyo3::prelude::*;

pub type Result<T> = std::result::Result<T, Failure>;

/// An error on its way to Python: raised, or standing in for one result of many.
pub struct Failure(Error);

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl<'py> IntoPyObject<'py> for Failure {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        py.import("kitewing._errors")?.call_method1("from_json", (to_json(&self.0),))
    }
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> Self {
        Python::attach(|py| failure.into_pyobject(py).map_or_else(|cause| cause, Self::from_value))
    }
}

pub fn invalid(message: impl std::fmt::Display) -> Failure {
    Failure(Error::new(ErrorKind::InvalidArgument, message))
}

pub fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("the engine's results have only text as keys")
}

/// Reads keyword arguments, and names the one at fault.
pub fn from_json<T: serde::de::DeserializeOwned>(json: &str) -> Result<T> {
    // By way of a value, so that no message points into a text that the caller never saw.
    let value: serde_json::Value = json.parse().map_err(invalid)?;
    serde_path_to_error::deserialize(value).map_err(invalid)
}

pub fn parse_optional<T: FromStr<Err = Error>>(text: Option<&str>) -> Result<Option<T>> {
    Ok(text.map(str::parse).transpose()?)
}

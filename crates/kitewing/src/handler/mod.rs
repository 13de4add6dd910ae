//! The one JSON entry point, for the tutor and for programs in other languages.

mod input;
mod requests;
#[cfg(feature = "schema")]
mod schema;

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde::de::value::MapDeserializer;
use serde_json::value::RawValue;

pub(crate) use input::Input;

use crate::error::json_cause;
use crate::{Error, ErrorKind, MAX_PATH_BYTES, Options};

/// Answers requests written in JSON. `docs/json.md` lists them.
///
/// ```
/// use serde_json::{Value, json};
///
/// let request = json!({"command": "hint", "position": kitewing::EXAMPLE});
/// let response: Value = kitewing::Handler::new().handle(&request.to_string()).parse()?;
/// assert_eq!(response["status"], "hint");
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Handler {
    max_work: Option<u64>,
}

impl Default for Handler {
    fn default() -> Self {
        Self { max_work: Some(Self::DEFAULT_MAX_WORK) }
    }
}

impl Handler {
    const DEFAULT_MAX_WORK: u64 = 500_000_000;

    /// A handler that spends at most some tens of seconds on a request.
    pub fn new() -> Self {
        Self::default()
    }

    /// The most work for one request, in the units of [`Options::budget`], or `None` for no limit.
    pub fn max_work(self, max_work: Option<u64>) -> Self {
        Self { max_work }
    }

    /// The response to a request, on one line. A failure is `{"error": {"code", "message", "line"}}`.
    pub fn handle(&self, request: &str) -> String {
        self.try_handle(request)
            .unwrap_or_else(|error| serde_json::json!({ "error": error }).to_string())
    }

    /// The response to a request, on one line, or else the error.
    pub fn try_handle(&self, request: &str) -> Result<String, Error> {
        if request.len() > MAX_PATH_BYTES {
            let message = format!("the request is over the limit of {} MiB", MAX_PATH_BYTES >> 20);
            return Err(Error::new(ErrorKind::TooLarge, message));
        }
        let mut fields: Fields<'_> = serde_json::from_str(request).map_err(|error| {
            Error::invalid(format!("a request is a JSON object: {}", json_cause(&error)))
        })?;
        let name = fields.remove("command").map(|name| serde_json::from_str::<String>(name.get()));
        let name = name.and_then(Result::ok);
        let command = commands().find(|command| Some(command.name) == name.as_deref());
        let command = command.ok_or_else(|| {
            let names: Vec<_> = commands().map(|command| command.name).collect();
            Error::invalid(format!("`command` must be one of {}", names.join(", ")))
        })?;
        (command.run)(fields, self)
    }

    pub(crate) fn is_limited(&self) -> bool {
        self.max_work.is_some()
    }

    /// A request's options, with the budget brought within this handler's limit.
    pub(crate) fn cap(&self, options: Options) -> Options {
        self.max_work.into_iter().fold(options, Options::capped)
    }

    /// How many items of this much work each a request may ask for.
    pub(crate) fn most_items(&self, work_each: u64) -> u64 {
        self.max_work.map_or(u64::MAX, |work| (work / work_each).max(1))
    }
}

type Fields<'a> = BTreeMap<String, &'a RawValue>;

#[cfg(feature = "schema")]
pub(crate) use schemars::JsonSchema as Schema;

/// Stands in for `JsonSchema` where the feature `schema` is off.
#[cfg(not(feature = "schema"))]
pub(crate) trait Schema {}

#[cfg(not(feature = "schema"))]
impl<T> Schema for T {}

/// The fields of a request, but for `command`.
pub(crate) trait Request: DeserializeOwned + Schema {
    type Response: Serialize + Schema;

    fn answer(self, handler: &Handler) -> Result<Self::Response, Error>;
}

/// One row of the table of requests.
pub(crate) struct Command {
    name: &'static str,
    run: fn(Fields<'_>, &Handler) -> Result<String, Error>,
    /// Of the request, then of the response.
    #[cfg(feature = "schema")]
    schemas: [fn(&mut schemars::SchemaGenerator) -> schemars::Schema; 2],
}

impl Command {
    pub const fn new<R: Request>(name: &'static str) -> Self {
        Self {
            name,
            run: run::<R>,
            #[cfg(feature = "schema")]
            schemas: [
                schemars::SchemaGenerator::subschema_for::<R>,
                schemars::SchemaGenerator::subschema_for::<R::Response>,
            ],
        }
    }
}

fn commands() -> impl Iterator<Item = &'static Command> {
    use crate::{draw, formats, generate, rating, tutor};
    let tables = [
        requests::COMMANDS,
        formats::COMMANDS,
        rating::COMMANDS,
        generate::COMMANDS,
        draw::COMMANDS,
        tutor::COMMANDS,
    ];
    tables.into_iter().flatten()
}

fn run<R: Request>(fields: Fields<'_>, handler: &Handler) -> Result<String, Error> {
    let fields = MapDeserializer::<_, serde_json::Error>::new(fields.into_iter());
    let request: R = serde_path_to_error::deserialize(fields).map_err(|error| {
        let (place, cause) = (error.path().to_string(), json_cause(error.inner()));
        let is_named = place == "." || cause.starts_with("unknown field");
        Error::invalid(if is_named { cause } else { format!("{place}: {cause}") })
    })?;
    serde_json::to_string(&request.answer(handler)?)
        .map_err(|error| Error::new(ErrorKind::Io, error))
}

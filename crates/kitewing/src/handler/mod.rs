//! The one JSON entry point, for the tutor and for programs in other languages.

mod call;
mod input;
mod requests;
#[cfg(feature = "schema")]
mod schema;

use std::collections::BTreeMap;

pub(crate) use call::Call;
pub(crate) use input::Input;
use kitewing_formats::json_text;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde::de::value::MapDeserializer;
use serde_json::value::RawValue;

use crate::wire::json_cause;
use crate::{Error, ErrorKind, MAX_PATH_BYTES, invalid};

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
            .unwrap_or_else(|error| json_text(serde_json::json!({ "error": error }).to_string()))
    }

    /// The response to a request, on one line, or else the error.
    pub fn try_handle(&self, request: &str) -> Result<String, Error> {
        if request.len() > MAX_PATH_BYTES {
            let message = format!("the request is over the limit of {} MiB", MAX_PATH_BYTES >> 20);
            return Err(Error::new(ErrorKind::TooLarge, message));
        }
        let mut fields: Fields<'_> = serde_json::from_str(request).map_err(|error| {
            invalid(format!("a request is a JSON object: {}", json_cause(&error)))
        })?;
        let name = fields.remove("command").map(|name| serde_json::from_str::<String>(name.get()));
        let name = name.and_then(Result::ok);
        let command = commands().find(|command| Some(command.name) == name.as_deref());
        let command = command.ok_or_else(|| {
            let names: Vec<_> = commands().map(|command| command.name).collect();
            invalid(format!("`command` must be one of {}", names.join(", ")))
        })?;
        (command.run)(fields, &Call::new(self.max_work)).map(json_text)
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

type Run = dyn Fn(Fields<'_>, &Call) -> Result<String, Error>;

/// One row of the table of requests.
pub(crate) struct Command {
    name: &'static str,
    run: Box<Run>,
    /// Of the request, then of the response.
    #[cfg(feature = "schema")]
    schemas: [fn(&mut schemars::SchemaGenerator) -> schemars::Schema; 2],
}

impl Command {
    /// The request is a struct of all fields but `command`.
    pub fn new<
        Request: DeserializeOwned + Schema + 'static,
        Response: Serialize + Schema + 'static,
    >(
        name: &'static str,
        answer: fn(Request, &Call) -> Result<Response, Error>,
    ) -> Self {
        Self {
            name,
            run: Box::new(move |fields, call| {
                let response =
                    answer(read_fields(MapDeserializer::new(fields.into_iter()))?, call)?;
                serde_json::to_string(&Warned { warning: call.take_warning(), response })
                    .map_err(|error| Error::new(ErrorKind::Io, error))
            }),
            #[cfg(feature = "schema")]
            schemas: [|it| it.subschema_for::<Request>(), |it| it.subschema_for::<Response>()],
        }
    }
}

fn commands() -> impl Iterator<Item = Command> {
    use crate::{draw, formats, generate, rating, tutor};
    let tables = [
        requests::commands,
        formats::commands,
        rating::commands,
        generate::commands,
        draw::commands,
        tutor::commands,
    ];
    tables.into_iter().flat_map(|table| table())
}

/// A response, after what the user should be told of the request's position.
#[derive(Serialize)]
struct Warned<T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    warning: Option<String>,
    #[serde(flatten)]
    response: T,
}

/// Reads the fields of a request, and names the one at fault.
pub(crate) fn read_fields<'de, T: DeserializeOwned>(
    fields: impl serde::Deserializer<'de, Error = serde_json::Error>,
) -> Result<T, Error> {
    serde_path_to_error::deserialize(fields).map_err(|error| {
        let (place, cause) = (error.path().to_string(), json_cause(error.inner()));
        let is_named = place == "." || cause.starts_with("unknown field");
        invalid(if is_named { cause } else { format!("{place}: {cause}") })
    })
}

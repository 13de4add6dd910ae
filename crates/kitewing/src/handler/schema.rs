use schemars::generate::SchemaSettings;
use serde_json::{Map, Value, json};

use super::{Handler, commands};
use crate::Error;

impl Handler {
    /// JSON Schemas of everything that a handler reads and writes.
    ///
    /// The result is `{"requests": …, "responses": …}`. Each of the two is a schema with one
    /// property for each command, and `responses` has `error` too, and `scan` with that feature. A request's schema leaves out
    /// its field `command`.
    ///
    /// ```
    /// let schema: serde_json::Value = kitewing::Handler::schema().parse()?;
    /// assert_eq!(schema["responses"]["properties"]["solve"]["$ref"], "#/$defs/Path");
    /// # Ok::<(), serde_json::Error>(())
    /// ```
    pub fn schema() -> String {
        let settings = SchemaSettings::draft2020_12();
        let mut generators = [settings.clone().for_deserialize(), settings.for_serialize()]
            .map(SchemaSettings::into_generator);
        let error = generators[1].subschema_for::<Error>();
        #[cfg(feature = "scan")]
        let scan = generators[1].subschema_for::<crate::Scan>();
        let [mut requests, mut responses] = [0, 1].map(|side| {
            let generator = &mut generators[side];
            let properties: Map<String, Value> = commands()
                .map(|command| (command.name.to_owned(), command.schemas[side](generator).into()))
                .collect();
            json!({
                "$schema": "https://json-schema.org/draft/2020-12/schema",
                "type": "object",
                "properties": properties,
                "$defs": generator.take_definitions(true),
            })
        });
        keep_released_names(&mut requests);
        responses["properties"]["error"] = error.into();
        #[cfg(feature = "scan")]
        {
            responses["properties"]["scan"] = scan.into();
        }
        format!("{:#}", json!({ "requests": requests, "responses": responses }))
    }
}

/// A view is one type both ways, but released requests gave its parts names of their own, which
/// programs' types may use. They also took any text for a role, and any object for what is not drawn.
fn keep_released_names(requests: &mut Value) {
    const NAMES: [(&str, &str); 10] = [
        ("View", "ViewInput"),
        ("HouseMark", "HouseInput"),
        ("CellMark", "CellInput"),
        ("CandidateMark", "CandidateInput"),
        ("Label", "LabelInput"),
        ("Link", "LinkInput"),
        ("Node", "NodeInput"),
        ("Table", "Undrawn"),
        ("Move", "Undrawn"),
        ("Role", "RoleInput"),
    ];
    let rename = |text: String, (own, released)| {
        text.replace(&format!("\"{own}\":"), &format!("\"{released}\":"))
            .replace(&format!("/{own}\""), &format!("/{released}\""))
    };
    *requests = NAMES.into_iter().fold(requests.to_string(), rename).parse().unwrap_or_default();
    requests["$defs"]["Undrawn"] = json!({ "type": "object" });
    requests["$defs"]["RoleInput"] = json!({ "type": "string" });
}

use schemars::generate::SchemaSettings;
use serde_json::{Map, Value, json};

use super::{Handler, commands};
use crate::Error;

impl Handler {
    /// JSON Schemas of everything that a handler reads and writes.
    ///
    /// The result is `{"requests": …, "responses": …}`. Each of the two is a schema with one
    /// property for each command, and `responses` has `error` too. A request's schema leaves out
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
        let [requests, mut responses] = [0, 1].map(|side| {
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
        responses["properties"]["error"] = error.into();
        format!("{:#}", json!({ "requests": requests, "responses": responses }))
    }
}

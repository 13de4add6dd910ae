//! The JSON shapes of the public types. `docs/json.md` describes them.

use crate::Layout;

/// Gives a type the JSON of a private struct, which is made `From` a reference to it.
macro_rules! json_as {
    ($type:ident, $shape:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                <$shape>::from(self).serialize(serializer)
            }
        }

        #[cfg(feature = "schema")]
        impl schemars::JsonSchema for $type {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                <$shape>::json_schema(generator)
            }
        }
    };
}

/// Gives a wrapper the text and the JSON of the type inside it.
macro_rules! text_of_inner {
    ($type:ident, $description:literal) => {
        json_as_text!($type, $description);

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::Error;

            fn from_str(text: &str) -> Result<Self, $crate::Error> {
                text.parse().map(Self)
            }
        }
    };
}

/// JSON leaves the classic layout out.
pub(crate) fn is_classic(layout: &Layout) -> bool {
    *layout == Layout::Classic
}

/// What a JSON reader found wrong: short, as it may quote the input, and without the place, which
/// is counted from the start of a part.
pub(crate) fn json_cause(error: &serde_json::Error) -> String {
    const LONGEST: usize = 400;
    let text = error.to_string();
    let cause = text.rsplit_once(" at line ").map_or(text.as_str(), |(cause, _)| cause);
    kitewing_formats::terminal_text(&cause.chars().take(LONGEST).collect::<String>()).into_owned()
}

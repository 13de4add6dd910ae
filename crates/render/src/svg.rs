//! A scene as SVG, and the stylesheet that themes it.

use std::fmt;

use kitewing_logic::view::Marking;

use crate::markup::{Escaped, put};
use crate::palette::{Color, NEUTRALS, Rgb, TONES};
use crate::scene::geometry::{Point, Segment};
use crate::scene::part::{self, Paint, Part};
use crate::scene::{Item, Scene, Shape, Subject};

const FONTS: &str = "Inter,system-ui,'Segoe UI',Roboto,Helvetica,Arial,sans-serif";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    /// Stands alone, and every element says what it is.
    Full,
    /// For a page that has the stylesheet and many pictures. Only groups have classes.
    Compact,
}

pub(crate) fn write(scene: &Scene, title: &str, form: Form) -> String {
    let (corner, size, mut out) = (scene.corner, scene.size, String::new());
    put!(out, r#"<svg xmlns="http://www.w3.org/2000/svg" class="kw-picture" role="img" "#);
    put!(out, r#"viewBox="{corner} {size}" width="{}" height="{}" "#, size.x, size.y);
    if form == Form::Full {
        out.push_str(r#"style="max-width:100%;height:auto" "#);
    }
    put!(out, r#"font-family="{FONTS}" stroke-linecap="round" stroke-linejoin="round""#);
    put!(out, "><title>{}</title>", Escaped(title));
    for run in scene.items.chunk_by(|a, b| a.part == b.part && a.tone == b.tone) {
        out.push_str("\n<g");
        match form {
            Form::Full => presentation(&mut out, &run[0]),
            Form::Compact => classes(&mut out, &run[0]),
        }
        out.push('>');
        for line in run.chunk_by(|a, b| form == Form::Compact && share_a_line(a, b)) {
            element(&mut out, line, form);
        }
        out.push_str("</g>");
    }
    out + "\n</svg>\n"
}

/// Whether two items are single characters that one `<text>` can hold.
fn share_a_line(a: &Item, b: &Item) -> bool {
    matches!((&a.shape, &b.shape), (Shape::Text(p, s), Shape::Text(q, t)) if p.y == q.y && s.len() == 1 && t.len() == 1)
}

/// One item, or several that share a line.
fn element(out: &mut String, items: &[Item], form: Form) {
    let item = &items[0];
    let mut content = String::new();
    match &item.shape {
        Shape::Path(path) => {
            out.push_str(r#"<path d=""#);
            path.iter().for_each(|segment| put!(out, "{segment}"));
            out.push('"');
        }
        Shape::Circle(at, radius) => {
            put!(out, r#"<circle cx="{}" cy="{}" r="{radius}""#, Short(at.x), Short(at.y));
        }
        Shape::Text(at, _) => {
            let mut xs = Vec::new();
            for item in items {
                if let Shape::Text(at, text) = &item.shape {
                    xs.push(Short(at.x).to_string());
                    put!(content, "{}", Escaped(text));
                }
            }
            put!(out, r#"<text x="{}" y="{}""#, xs.join(" "), Short(at.y));
        }
    }
    if form == Form::Full {
        classes(out, item);
        data(out, item);
    }
    if let Some(link) = item.subject.link {
        put!(out, r#" data-link="{link}""#);
    }
    match item.shape {
        Shape::Text(..) => put!(out, ">{content}</text>"),
        _ => out.push_str("/>"),
    }
}

fn classes(out: &mut String, item: &Item) {
    match item.tone {
        Some(tone) => put!(out, r#" class="{} kw-{}""#, item.part.class, tone.line.name),
        None => put!(out, r#" class="{}""#, item.part.class),
    }
}

fn data(out: &mut String, item: &Item) {
    let Subject { cells, digit, house, .. } = item.subject;
    let mut attribute = |name: &str, value: Option<String>| {
        value.inspect(|value| put!(out, r#" data-{name}="{value}""#));
    };
    let cells: Vec<String> = cells.iter().map(|cell| cell.to_string()).collect();
    attribute("role", item.role.map(Marking::id));
    attribute("set", item.role.and_then(|role| role.set).map(|set| set.to_string()));
    attribute("house", house.map(|house| house.to_string()));
    attribute("cell", (!cells.is_empty()).then(|| cells.join(" ")));
    attribute("digit", digit.map(|digit| digit.to_string()));
}

/// Unlike styles, attributes pass any content security policy and work in any viewer.
fn presentation(out: &mut String, item: &Item) {
    for (name, value) in properties(item.part, |paint| paint.color(item.tone).light.to_string()) {
        put!(out, r#" {name}="{value}""#);
    }
}

fn properties(part: &Part, color: impl Fn(Paint) -> String) -> Vec<(&'static str, String)> {
    let is_text = part.size > 0.0;
    let properties = [
        ("fill", Some(part.fill.map_or("none".to_owned(), &color))),
        ("fill-opacity", (part.opacity < 1.0).then(|| part.opacity.to_string())),
        ("stroke", part.stroke.map(&color)),
        ("stroke-width", part.stroke.map(|_| part.width.to_string())),
        ("stroke-dasharray", part.dash.map(|[dash, gap]| format!("{dash} {gap}"))),
        ("font-size", is_text.then(|| format!("{}px", part.size))),
        ("font-weight", part.bold.then(|| "600".to_owned())),
        ("text-anchor", (is_text && part.centred).then(|| "middle".to_owned())),
    ];
    properties.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}

/// CSS that paints inline pictures from `--kw-*` custom properties, and sets those for light and dark.
///
/// The theme follows the system, unless the root element has `data-theme="light"` or `"dark"`.
pub fn stylesheet() -> String {
    let theme = |pick: fn(&Color) -> Rgb| -> String {
        let colors = NEUTRALS
            .iter()
            .chain(TONES.iter().flat_map(|tone| [&tone.line, &tone.tint, &tone.wash]));
        colors.map(|color| format!("--kw-{}:{};", color.name, pick(color))).collect()
    };
    let (light, dark) = (theme(|color| color.light), theme(|color| color.dark));
    let mut css = format!(
        ":where(:root){{{light}}}\n\
         @media screen{{:where(:root[data-theme=dark]){{{dark}}}}}\n\
         @media screen and (prefers-color-scheme:dark){{:where(:root:not([data-theme=light])){{{dark}}}}}\n\
         .kw-picture{{overflow:visible;max-width:100%;height:auto}}\n"
    );
    for name in TONES.map(|tone| tone.line.name) {
        put!(
            css,
            ".kw-{name}{{--kw-line:var(--kw-{name});--kw-tint:var(--kw-{name}-tint);--kw-wash:var(--kw-{name}-wash)}}\n"
        );
    }
    for part in &part::ALL {
        put!(css, ".{}{{", part.class.replace(' ', "."));
        let variable = |paint| match paint {
            Paint::Fixed(color) => format!("var(--kw-{})", color.name),
            Paint::Line => "var(--kw-line)".to_owned(),
            Paint::Tint => "var(--kw-tint)".to_owned(),
            Paint::Wash => "var(--kw-wash)".to_owned(),
        };
        properties(part, variable).iter().for_each(|(name, value)| put!(css, "{name}:{value};"));
        css.push_str("}\n");
    }
    css
}

/// A coordinate to one decimal place.
struct Short(f32);

impl fmt::Display for Short {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Adding zero turns -0 into 0.
        write!(f, "{}", (self.0 * 10.0).round() / 10.0 + 0.0)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", Short(self.x), Short(self.y))
    }
}

impl fmt::Display for Segment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(to) => write!(f, "M{to}"),
            Self::Line(to) => write!(f, "L{to}"),
            Self::Curve(first, second, to) => write!(f, "C{first} {second} {to}"),
            Self::Close => f.write_str("Z"),
        }
    }
}

//! Everything that the crate promises, read from its sources.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use quote::ToTokens;
use syn::{Attribute, Fields, ImplItem, Item, Type, UseTree, Visibility};

fn sources(directory: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(directory).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|ending| ending == "rs")).collect()
}

fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

/// Tokens as text, spaced much as a person would.
fn show(tokens: impl ToTokens) -> String {
    let text = tokens.to_token_stream().to_string().replace(" :: ", "::").replace(", )", ")");
    let text = ["<", ">", "(", ",", ":", ";", ")"]
        .iter()
        .fold(text, |text, mark| text.replace(&format!(" {mark}"), mark));
    ["<", "&", "#"]
        .iter()
        .fold(text, |text, mark| text.replace(&format!("{mark} "), mark))
        .replace(",)", ")")
}

/// The attributes that are part of the promise.
fn marks(attributes: &[Attribute]) -> String {
    let is_promise = |it: &&Attribute| {
        ["derive", "non_exhaustive", "cfg"].iter().any(|name| it.path().is_ident(name))
    };
    attributes.iter().filter(is_promise).map(|attribute| format!(" {}", show(attribute))).collect()
}

fn type_name(of: &Type) -> String {
    show(of).split('<').next().unwrap().to_owned()
}

/// The names alone, since the private module that they come from is no part of the promise.
fn exports(tree: &UseTree) -> Vec<String> {
    match tree {
        UseTree::Path(path) => exports(&path.tree),
        UseTree::Group(group) => group.items.iter().flat_map(exports).collect(),
        UseTree::Name(_) | UseTree::Rename(_) => vec![format!("use {}", show(tree))],
        UseTree::Glob(_) => Vec::new(),
    }
}

fn describe(item: &Item, public_types: &BTreeSet<String>) -> Vec<String> {
    match item {
        Item::Fn(it) if is_public(&it.vis) => vec![show(&it.sig) + &marks(&it.attrs)],
        Item::Const(it) if is_public(&it.vis) => {
            vec![format!("const {}: {}", it.ident, show(&it.ty))]
        }
        Item::Use(it) if is_public(&it.vis) => exports(&it.tree),
        Item::Mod(it) if is_public(&it.vis) => vec![format!("mod {}", it.ident)],
        Item::Type(it) if is_public(&it.vis) => {
            vec![format!("type {} = {}", it.ident, show(&it.ty))]
        }
        Item::Trait(it) if is_public(&it.vis) => vec![show(it)],
        Item::Macro(it) if it.ident.is_none() => {
            let subject = show(&it.mac.tokens).split(',').next().unwrap().to_owned();
            let mut lines = vec![format!("{}!", show(&it.mac.path))];
            if it.mac.path.is_ident("text_of_inner") {
                lines.extend(
                    ["json_as_text!", "impl fmt::Display", "impl FromStr"].map(str::to_owned),
                );
            }
            lines.retain(|_| public_types.contains(&subject));
            lines.iter().map(|line| format!("{subject}: {line}")).collect()
        }
        Item::Struct(it) if is_public(&it.vis) => {
            let fields = it.fields.iter().filter(|field| is_public(&field.vis));
            let fields = fields
                .map(|field| format!("{}.{}: {}", it.ident, show(&field.ident), show(&field.ty)));
            fields.chain([format!("{}: struct{}", it.ident, marks(&it.attrs))]).collect()
        }
        Item::Enum(it) if is_public(&it.vis) => {
            let payload = |fields: &Fields| {
                fields.iter().map(|field| format!(" {}", show(&field.ty))).collect::<String>()
            };
            let variants = it
                .variants
                .iter()
                .map(|one| format!("{}::{}{}", it.ident, one.ident, payload(&one.fields)));
            variants.chain([format!("{}: enum{}", it.ident, marks(&it.attrs))]).collect()
        }
        Item::Impl(it) if public_types.contains(&type_name(&it.self_ty)) => describe_impl(it),
        _ => Vec::new(),
    }
}

fn describe_impl(block: &syn::ItemImpl) -> Vec<String> {
    let name = type_name(&block.self_ty);
    if let Some((_, implemented, _)) = &block.trait_ {
        return vec![format!("{name}: impl {}", show(implemented))];
    }
    let member = |item: &ImplItem| match item {
        ImplItem::Fn(it) if is_public(&it.vis) => Some(show(&it.sig) + &marks(&it.attrs)),
        ImplItem::Const(it) if is_public(&it.vis) => {
            Some(format!("const {}: {}", it.ident, show(&it.ty)))
        }
        _ => None,
    };
    block.items.iter().filter_map(member).map(|member| format!("{name}: {member}")).collect()
}

/// The files of inner crates that define types which the crate exports.
const BORROWED: [&str; 7] = [
    "generate/src/request.rs",
    "grid/src/error.rs",
    "grid/src/layout.rs",
    "grid/src/public.rs",
    "logic/src/catalogue/level.rs",
    "logic/src/mistake.rs",
    "logic/src/view/mod.rs",
];

fn exported(item: &Item) -> Vec<String> {
    match item {
        Item::Use(it) if is_public(&it.vis) => {
            exports(&it.tree).iter().map(|line| line.replace("use ", "")).collect()
        }
        Item::Mod(it) => {
            it.content.iter().flat_map(|(_, items)| items).flat_map(exported).collect()
        }
        _ => Vec::new(),
    }
}

fn public_api() -> BTreeSet<String> {
    let read =
        |path: PathBuf| syn::parse_file(&std::fs::read_to_string(path).unwrap()).unwrap().items;
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let own = sources(&root.join("src")).into_iter().filter(|path| !path.ends_with("cli.rs"));
    let own: Vec<Item> = own.flat_map(read).collect();
    let borrowed: Vec<Item> =
        BORROWED.iter().map(|it| root.join("..").join(it)).flat_map(read).collect();
    let exported: BTreeSet<_> = read(root.join("src/lib.rs")).iter().flat_map(exported).collect();
    let name = |item: &Item| match item {
        Item::Struct(it) => Some(it.ident.to_string()),
        Item::Enum(it) => Some(it.ident.to_string()),
        _ => None,
    };
    let is_unexported = |item: &Item| name(item).is_some_and(|name| !exported.contains(&name));
    let borrowed = borrowed.iter().filter(|item| !matches!(item, Item::Fn(_) | Item::Use(_)));
    let items = own.iter().chain(borrowed).filter(|item| !is_unexported(item));
    // Nobody outside can name an inner crate's type, and so use a conversion from one.
    let lines = items.flat_map(|item| describe(item, &exported));
    lines.filter(|line| !line.contains("<crate::") && line != "mod cli").collect()
}

#[test]
fn the_public_api_is_as_promised() {
    let today = public_api();
    let derived = |line: &str| -> BTreeSet<String> {
        line.split([' ', ',', '(', ')']).map(str::to_owned).collect()
    };
    let derives_more = |old: &str| {
        old.contains("#[derive") && today.iter().any(|new| derived(old).is_subset(&derived(new)))
    };
    super::assert_snapshot("api.txt", &today, derives_more);
}

#[test]
fn no_inner_crate_shows_and_every_enum_can_grow() {
    let inner = ["kitewing_", "grid::", "logic::", "render::"];
    for line in public_api() {
        assert!(!inner.iter().any(|path| line.contains(path)), "{line}");
        assert!(!line.contains(": enum") || line.contains("non_exhaustive"), "{line}");
    }
}

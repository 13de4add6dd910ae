//! The command is a thin shell, built in layers.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn text_under(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| text_under(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn it_uses_no_inner_crate() {
    let manifest = text_under(&Path::new(ROOT).join("Cargo.toml"));
    let names = manifest.lines().filter_map(|line| line.split([' ', '.']).next());
    let own: Vec<_> = names.filter(|name| name.starts_with("kitewing")).collect();
    assert_eq!(own, ["kitewing", "kitewing-runner", "kitewing-tutor"]);
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let mut imports: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for path in fs::read_dir(Path::new(ROOT).join("src")).unwrap().map(|it| it.unwrap().path()) {
        let (name, text) = (path.file_stem().unwrap().to_str().unwrap(), text_under(&path));
        let first_word = |rest: &str| rest.split([':', ';']).next().unwrap().to_owned();
        let mut used: BTreeSet<_> = text.split("crate::").skip(1).map(first_word).collect();
        used.remove(name);
        imports.insert(name.to_owned(), used);
    }
    assert!(imports["commands"].contains("input"));
    let mut sound = BTreeSet::new();
    while let Some((name, _)) = imports.iter().find(|(_, used)| used.is_subset(&sound)) {
        let name = name.clone();
        imports.remove(&name);
        sound.insert(name);
    }
    assert!(imports.is_empty(), "these are in a circle, or import from main: {imports:?}");
}

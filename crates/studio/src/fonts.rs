//! The fonts and the handwriting that digits are drawn with.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path as FilePath, PathBuf};

use anyhow::{Context, Result};
use tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::{Face, OutlineBuilder};

use crate::Dice;

/// The side of a picture in the MNIST collection.
pub const SPECIMEN_SIDE: usize = 28;

/// Digits and letters, as high as 1 and centered on the origin.
pub struct Font {
    glyphs: BTreeMap<char, Glyph>,
    weight: u16,
    is_italic: bool,
}

pub struct Glyph {
    pub outline: Path,
    pub advance: f32,
}

/// Everything that a picture may be written with.
pub struct Fonts {
    print: Vec<Vec<Font>>,
    pub(crate) handwriting: Vec<Font>,
    /// Scans of handwriting, for each digit from 0.
    pub(crate) specimens: [Vec<Vec<u8>>; 10],
}

impl Fonts {
    /// What `gather.py` put in a folder, with the training half of the handwriting.
    pub fn for_training(folder: &FilePath) -> Result<Self> {
        let families = |section: &str| -> Result<Vec<Vec<Font>>> {
            let family = |path: &PathBuf| -> Result<Vec<Font>> {
                let files: Result<Vec<_>, _> = entries(path)?.iter().map(fs::read).collect();
                Ok(files?.iter().filter_map(|bytes| Font::parse(bytes)).collect())
            };
            entries(&folder.join(section))?.iter().map(family).collect()
        };
        let handwriting =
            families("handwriting")?.into_iter().filter_map(|it| it.into_iter().next());
        let (print, handwriting) = (families("print")?, handwriting.collect());
        Self { print, handwriting, specimens: Default::default() }.with_specimens(folder, "train")
    }

    /// Fonts that training never sees.
    pub fn for_testing() -> Self {
        let mut families = BTreeMap::<_, Vec<Font>>::new();
        let others = [epaint_default_fonts::UBUNTU_LIGHT, epaint_default_fonts::HACK_REGULAR];
        for bytes in typst_assets::fonts().chain(others) {
            let face = Face::parse(bytes, 0).expect("these fonts are sound");
            let mut names = face.names().into_iter().filter(|name| name.name_id == 1);
            let name = names.find_map(|name| name.to_string()).unwrap_or_default();
            families
                .entry(name.chars().take(4).collect::<String>())
                .or_default()
                .extend(Font::parse(bytes));
        }
        let print = families.into_values().collect();
        Self { print, handwriting: Vec::new(), specimens: Default::default() }
    }

    /// Adds a half of the MNIST collection: `train` or `t10k`.
    pub fn with_specimens(mut self, folder: &FilePath, half: &str) -> Result<Self> {
        let read = |kind: &str| fs::read(folder.join(format!("mnist/{half}-{kind}-ubyte")));
        let (pictures, labels) = (read("images-idx3")?, read("labels-idx1")?);
        for (pixels, &label) in pictures[16..].chunks(SPECIMEN_SIDE.pow(2)).zip(&labels[8..]) {
            self.specimens[usize::from(label)].push(pixels.to_vec());
        }
        Ok(self)
    }

    /// The fonts of some printing family.
    pub(crate) fn family(&self, dice: &mut Dice) -> &[Font] {
        dice.pick(&self.print).as_slice()
    }
}

/// The font of a family that is nearest to a weight, upright unless it is asked for in italics.
pub fn nearest(family: &[Font], weight: u16, is_italic: bool) -> &Font {
    let distance = |font: &&Font| (font.is_italic != is_italic, font.weight.abs_diff(weight));
    family.iter().min_by_key(distance).expect("a family has a font")
}

fn entries(folder: &FilePath) -> Result<Vec<PathBuf>> {
    let listing =
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut paths = listing.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

impl Font {
    fn parse(bytes: &[u8]) -> Option<Self> {
        let face = Face::parse(bytes, 0).ok()?;
        let eight = face.glyph_bounding_box(face.glyph_index('8')?)?;
        let scale = 1.0 / f32::from(eight.height());
        let middle = f32::from(eight.y_min + eight.y_max) / 2.0;
        let glyph = |character: char| {
            let id = face.glyph_index(character)?;
            let mut outline = Outline(PathBuilder::new());
            face.outline_glyph(id, &mut outline)?;
            let advance = f32::from(face.glyph_hor_advance(id)?);
            let centered =
                Transform::from_translate(-advance / 2.0, -middle).post_scale(scale, -scale);
            let outline = outline.0.finish()?.transform(centered)?;
            Some((character, Glyph { outline, advance: advance * scale }))
        };
        let glyphs =
            ('0'..='9').chain('A'..='Z').chain('a'..='z').map(glyph).collect::<Option<_>>()?;
        Some(Self { glyphs, weight: face.weight().to_number(), is_italic: face.is_italic() })
    }

    pub fn glyph(&self, character: char) -> &Glyph {
        &self.glyphs[&character]
    }
}

struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

//! How a program or a newspaper draws its grids.

use kitewing_scan::Point;

use crate::color::Color;
use crate::fonts::{Fonts, nearest};
use crate::pen::Pen;
use crate::{Dice, Medium};

/// Lengths are in cells.
pub struct Theme<'a> {
    pub page: Color,
    pub paper: Color,
    pub lines: Lines,
    /// The paper of every other box.
    pub checker: Option<Color>,
    /// The color and corner radius of a plate behind each given.
    pub plate: Option<(Color, f32)>,
    pub given: Writing<'a>,
    pub entry: Writing<'a>,
    pub mark: Writing<'a>,
    pub places: Places,
    /// How far the digits sit from the middle of their cells.
    pub offset: Point,
}

pub struct Lines {
    /// The color and width of the lines between cells, and of those between boxes.
    pub thin: Option<(Color, f32)>,
    pub thick: Option<(Color, f32)>,
    pub has_border: bool,
    pub dash: Option<f32>,
    /// How far the thin lines stop short of each crossing.
    pub shortfall: f32,
    /// The gap between cells that are separate tiles, and the radius of their corners.
    pub tiles: Option<(f32, f32)>,
    pub box_gap: f32,
}

#[derive(Clone, Copy)]
pub struct Writing<'a> {
    pub pen: Pen<'a>,
    pub ink: Color,
    pub height: f32,
}

/// Where the pencil marks go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Places {
    /// Three by three, from the top left.
    Phone,
    /// Three by three, from the bottom left.
    Numpad,
    /// Side by side in the middle.
    Center,
    /// In the corners, and then along the edges.
    Corners,
    /// Some in the middle and some in the corners.
    Both,
    /// Line by line from the top left.
    Flow,
}

impl<'a> Theme<'a> {
    pub fn new(medium: Medium, fonts: &'a Fonts, dice: &mut Dice) -> Self {
        let is_print = medium == Medium::Paper;
        let paper = match dice.below(10) {
            _ if is_print => Color::gray(245.0).toward(Color::vivid(dice), dice.around(0.2).abs()),
            0..3 => Color::WHITE,
            3..6 => Color::gray(dice.between(215.0, 255.0))
                .toward(Color::vivid(dice), dice.around(0.3).abs()),
            6..9 => Color::gray(dice.between(0.0, 65.0))
                .toward(Color::vivid(dice), dice.around(0.25).abs()),
            _ => Color::gray(dice.between(60.0, 200.0))
                .toward(Color::vivid(dice), dice.between(0.0, 0.5)),
        };
        let tint = |dice: &mut Dice| {
            let other = if dice.chance(0.6) { paper.opposite() } else { Color::vivid(dice) };
            paper.toward(other, dice.between(0.06, 0.28))
        };
        let lines = if is_print { Lines::printed(paper, dice) } else { Lines::shown(paper, dice) };
        let page = match lines.tiles {
            Some(_) => paper.toward(paper.opposite(), dice.around(0.9).abs().max(0.07)),
            None if dice.chance(0.7) => paper,
            None => tint(dice),
        };
        let [given, entry, mark] = writings(medium, paper, fonts, dice);
        use Places::{Both, Center, Corners, Flow, Numpad, Phone};
        Self {
            page,
            paper,
            lines,
            checker: dice.maybe(0.18, tint),
            plate: dice.maybe(0.16, |dice| (tint(dice), *dice.pick(&[0.0, 0.0, 0.15, 0.5]))),
            given,
            entry,
            mark,
            places: *dice
                .pick(&[Phone, Phone, Phone, Phone, Phone, Numpad, Center, Corners, Both, Flow]),
            offset: Point::new(dice.around(0.04), dice.around(0.08)),
        }
    }
}

/// How the givens, the player's digits and the pencil marks are written.
fn writings<'a>(
    medium: Medium,
    paper: Color,
    fonts: &'a Fonts,
    dice: &mut Dice,
) -> [Writing<'a>; 3] {
    let family = fonts.family(dice);
    let weight = *dice.pick(&[300, 400, 400, 400, 500, 600, 700, 700, 800]);
    let stretch = 1.0 + dice.around(0.15);
    let print = |weight, is_italic| Pen::Type(nearest(family, weight, is_italic), stretch);
    let dark = paper.opposite().toward(paper, dice.between(0.0, 0.25));
    let height = dice.between(0.38, 0.62) + dice.around(0.22).max(0.0);
    let ink = dark.toward(Color::vivid(dice), if dice.chance(0.15) { 0.5 } else { 0.0 });
    let given = Writing { pen: print(weight, dice.chance(0.02)), ink, height };
    if medium == Medium::Paper {
        let pen =
            Pen::Hand { fonts, lean: dice.around(0.3) - 0.08, width: dice.between(0.05, 0.13) };
        let inks = [
            [30.0, 40.0, 150.0],
            [40.0, 40.0, 50.0],
            [110.0; 3],
            [180.0, 40.0, 50.0],
            [60.0, 70.0, 160.0],
        ];
        let ink = Color(*dice.pick(&inks)).toward(paper, dice.between(0.0, 0.3));
        let entry = Writing { pen, ink, height: dice.between(0.48, 0.74) };
        return [given, entry, Writing { height: dice.between(0.19, 0.27), ..entry }];
    }
    let entry = match dice.below(10) {
        0 => Writing { pen: print(weight.saturating_sub(300), dice.chance(0.2)), ..given },
        1 => Writing { ink: ink.toward(paper, dice.between(0.3, 0.5)), ..given },
        2 => Writing {
            pen: Pen::Type(nearest(fonts.family(dice), 400, false), 1.0),
            ink: Color::vivid(dice),
            height,
        },
        _ => Writing {
            pen: print(weight.min(*dice.pick(&[400, 900])), false),
            ink: Color::vivid(dice),
            height,
        },
    };
    let ink = if dice.chance(0.7) { dark.toward(paper, dice.between(0.0, 0.6)) } else { entry.ink };
    let pen = print(*dice.pick(&[400, 400, 400, 500, 700]), dice.chance(0.03));
    [given, entry, Writing { pen, ink, height: dice.between(0.14, 0.29).min(height * 0.58) }]
}

impl Lines {
    fn printed(paper: Color, dice: &mut Dice) -> Self {
        let ink = Color::gray(25.0).toward(Color::vivid(dice), dice.around(0.5).max(0.0));
        let thin = dice.between(0.008, 0.035);
        Self {
            thin: Some((ink.toward(paper, dice.around(0.7).abs()), thin)),
            thick: Some((ink, thin + dice.between(0.01, 0.09))),
            has_border: dice.chance(0.97),
            dash: dice.maybe(0.03, |dice| dice.between(0.02, 0.06)),
            shortfall: 0.0,
            tiles: None,
            box_gap: 0.0,
        }
    }

    fn shown(paper: Color, dice: &mut Dice) -> Self {
        let ink = if dice.chance(0.75) {
            paper.opposite()
        } else {
            Color::vivid(dice).legible_on(paper, 90.0)
        };
        let (faint, thin) = (dice.between(0.3, 1.0).powi(2), dice.between(0.008, 0.03));
        let thick = (
            paper.toward(ink, dice.between(faint.max(0.25), 1.0)),
            thin + dice.between(0.005, 0.06),
        );
        let tiles = dice.maybe(0.2, |dice| (dice.between(0.03, 0.12), dice.around(0.3).max(0.0)));
        let is_ruled = tiles.is_none();
        Self {
            thin: (is_ruled && dice.chance(0.96)).then_some((paper.toward(ink, faint), thin)),
            thick: (is_ruled || dice.chance(0.2)).then_some(thick),
            has_border: dice.chance(0.75),
            dash: dice.maybe(0.04, |dice| dice.between(0.03, 0.08)),
            shortfall: if dice.chance(0.07) { dice.between(0.08, 0.2) } else { 0.0 },
            tiles,
            box_gap: if is_ruled && dice.chance(0.7) { 0.0 } else { dice.between(0.03, 0.14) },
        }
    }
}

use image::{DynamicImage, GenericImage, ImageFormat, Rgb, RgbImage};
use kitewing_grid::{Error, ErrorKind};
use kitewing_scan::Reading;
use kitewing_studio::{Dice, Order};

use crate::{PLAIN, draw, encode, read, read_file};

#[track_caller]
fn assert_refused(result: Result<Reading, Error>, kind: ErrorKind, words: &str) {
    let error = result.map(|it| it.values.to_string()).unwrap_err();
    assert!(error.kind() == kind && error.message().contains(words), "{error}");
}

/// Black lines on white, with a heavy one after every `heavy` cells.
fn ruled(cells: u32, heavy: u32) -> DynamicImage {
    let is_line = |at: u32| (at - 40).is_multiple_of(40) || (at - 40) % (40 * heavy) < 3;
    let inside = 40..43 + 40 * cells;
    let pixel = |x, y| {
        Rgb([if inside.contains(&x) && inside.contains(&y) && (is_line(x) || is_line(y)) {
            0
        } else {
            255
        }; 3])
    };
    RgbImage::from_fn(inside.end + 40, inside.end + 40, pixel).into()
}

#[test]
fn a_grid_that_is_cut_off_or_covered_is_refused() {
    for seed in 0..6 {
        let (shot, mut image) = draw(PLAIN, seed);
        for row in [6, 8] {
            let height = shot.mesh.0[row][0].y as u32 + 15;
            let error =
                read(&image.crop_imm(0, 0, image.width(), height)).map(|it| it.values).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::NoPuzzle, "{seed}: {error}");
        }
        let dialog = DynamicImage::from(RgbImage::from_pixel(330, 170, Rgb([200; 3])));
        image.copy_from(&dialog, 70, 150).unwrap();
        assert_eq!(read(&image).unwrap_err().kind(), ErrorKind::NoPuzzle, "{seed}");
    }
}

#[test]
fn other_sizes_and_cages_are_named() {
    for (cells, heavy) in [(4, 2), (6, 3), (12, 4), (16, 4)] {
        assert_refused(
            read(&ruled(cells, heavy)),
            ErrorKind::Unsupported,
            &format!("{cells} by {cells}"),
        );
    }
    for seed in 0..6 {
        let (shot, _) = draw(Order { has_cages: true, ..PLAIN }, seed);
        assert_refused(read_file(&shot.file), ErrorKind::Unsupported, "cages");
    }
}

#[test]
fn a_picture_of_nothing_is_refused_whatever_its_shape() {
    assert_refused(read(&ruled(9, 3)), ErrorKind::NoPuzzle, "empty");
    let dice = &mut Dice::new(1);
    for (width, height) in [(1, 1), (1, 3000), (3000, 1), (2, 2), (97, 96), (400, 300)] {
        let noise = RgbImage::from_fn(width, height, |_, _| Rgb([dice.below(256) as u8; 3]));
        assert_refused(read(&noise.into()), ErrorKind::NoPuzzle, "no Sudoku grid");
    }
}

#[test]
fn a_damaged_file_is_refused() {
    let (_, image) = draw(PLAIN, 0);
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let file = encode(&image, format);
        for length in [12, 40, file.len() / 3, file.len() * 4 / 5] {
            assert_refused(read_file(&file[..length]), ErrorKind::Malformed, "damaged");
        }
    }
}

#[test]
fn a_huge_picture_is_refused_from_its_header() {
    let mut file = encode(&ruled(4, 2), ImageFormat::Jpeg);
    let frame = file.windows(2).position(|it| it == [0xff, 0xc0]).unwrap();
    file[frame + 5..frame + 9]
        .copy_from_slice(&[8000_u16.to_be_bytes(), 6251_u16.to_be_bytes()].concat());
    assert_refused(read_file(&file), ErrorKind::TooLarge, "6251 by 8000");
}

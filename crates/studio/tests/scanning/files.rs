use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, GenericImage, ImageEncoder, ImageFormat, Rgba, RgbaImage, imageops};
use kitewing_grid::Layout;
use kitewing_scan::{Picture, Point, Quad, Reading};

use crate::{PLAIN, draw, encode, read, read_file};

#[test]
fn every_kind_of_file_reads_alike() {
    let (shot, image) = draw(PLAIN, 0);
    let files = [
        encode(&image, ImageFormat::WebP),
        encode(&image, ImageFormat::Jpeg),
        encode(&image.to_rgba8().into(), ImageFormat::Png),
        encode(&image.to_rgb16().into(), ImageFormat::Png),
        encode(&image.to_luma8().into(), ImageFormat::Png),
    ];
    for (kind, file) in files.iter().enumerate() {
        assert_eq!(read_file(file).unwrap().values, shot.game.values, "kind {kind}");
    }
}

#[test]
fn a_picture_is_read_whichever_way_up_it_lies() {
    let (shot, image) = draw(PLAIN, 1);
    for turned in [image.rotate90(), image.rotate180(), image.rotate270()] {
        let Reading { values, doubts, .. } = read(&turned).unwrap();
        assert!(
            doubts.len() < 5 && values.only(!doubts) == shot.game.values.only(!doubts),
            "{values}"
        );
    }
}

/// No turning of the grid would undo a mirror.
#[test]
fn the_orientation_in_exif_is_obeyed() {
    let (shot, image) = draw(PLAIN, 1);
    let mirrored = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x02\0\0\0\0\0\0\0";
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut file, 90);
    encoder.set_exif_metadata(mirrored.to_vec()).unwrap();
    image.fliph().write_with_encoder(encoder).unwrap();
    assert_eq!(read_file(&file).unwrap().values, shot.game.values);
}

#[test]
fn a_small_grid_is_found_on_a_large_screen_and_a_rival_is_counted() {
    let ((shot, image), (_, other)) = (draw(PLAIN, 2), draw(PLAIN, 3));
    let mut screen = RgbaImage::from_pixel(2560, 1440, Rgba([90, 110, 140, 255]));
    screen.copy_from(&image, 1000, 400).unwrap();
    let reading = read(&screen.clone().into()).unwrap();
    assert_eq!((reading.values, reading.other_grids), (shot.game.values.clone(), 0));
    screen.copy_from(&other, 40, 40).unwrap();
    let reading = read(&screen.into()).unwrap();
    assert_eq!((reading.values, reading.other_grids), (shot.game.values, 1));
}

#[test]
fn corners_that_are_roughly_right_choose_the_grid() {
    let ((_, large), (shot, small)) =
        (draw(kitewing_studio::Order { cell: 64.0, ..PLAIN }, 2), draw(PLAIN, 3));
    let mut screen = DynamicImage::new_rgb8(1400, 800);
    imageops::replace(&mut screen, &large, 0, 0);
    imageops::replace(&mut screen, &small, 800, 100);
    let picture = Picture::decode(&encode(&screen, ImageFormat::Png)).unwrap();
    let mut corners = shot.mesh.outline().0;
    corners[0] = corners[0] + Point::new(7.0, -6.0);
    let mut corners = corners.map(|it| Point::new((it.x + 800.0) / 1400.0, (it.y + 100.0) / 800.0));
    assert_eq!(
        picture.read_within(Quad(corners), Layout::Classic).unwrap().values,
        shot.game.values
    );
    corners.swap(0, 1);
    assert!(
        picture
            .read_within(Quad(corners), Layout::Classic)
            .unwrap_err()
            .message()
            .contains("clockwise")
    );
}

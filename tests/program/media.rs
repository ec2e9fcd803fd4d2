//! An image or a sound is what a viewer or a player makes of it, or its message names the cause.

use crate::media_file;
use image::{ImageEncoder, Rgb, RgbImage};
use quintet_content::{File, Image, Media, Problems, SoundReader};

fn beep(kind: &str) -> Vec<u8> {
    std::fs::read(media_file(&format!("beep.{kind}"))).unwrap()
}

fn frames(bytes: Vec<u8>) -> Result<Vec<[f32; 2]>, String> {
    SoundReader::decode_whole(&File::new("a", bytes), |frame| frame).map(|(frames, _)| frames)
}

/// A WAV file of 16-bit samples, whose header says that it has `stated` bytes of them.
pub fn wav(channels: u16, samples: &[i16], stated: u32) -> Vec<u8> {
    let format = [1, channels, 8000, 0, 16_000_u16.wrapping_mul(channels), 0, 2 * channels, 16].map(u16::to_le_bytes);
    let data: Vec<_> = samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
    [
        b"RIFF",
        &(stated + 36).to_le_bytes()[..],
        b"WAVEfmt \x10\0\0\0",
        format.as_flattened(),
        b"data",
        &stated.to_le_bytes(),
        &data,
    ]
    .concat()
}

#[test]
fn a_photo_is_turned_as_its_camera_noted() {
    let pixels = RgbImage::from_fn(32, 16, |x, _| Rgb(if x < 16 { [255, 0, 0] } else { [0, 0, 255] }));
    let mut bytes = Vec::new();
    let mut encoder = image::codecs::jpeg::JpegEncoder::new(&mut bytes);
    // One tag, Orientation, which is 6: a quarter turn clockwise.
    encoder.set_exif_metadata(b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0".into()).unwrap();
    encoder.encode_image(&pixels).unwrap();
    let image = Image::new(File::new("a", bytes), false).unwrap();
    let shown = image.decode().unwrap();
    assert!(
        image.size == [16, 32] && shown.dimensions() == (16, 32) && shown[(8, 4)][0] > 200 && shown[(8, 28)][2] > 200
    );
}

#[test]
fn a_file_of_another_type_is_called_by_its_name() {
    let image = |bytes: &[u8]| Image::new(File::new("a.png", bytes.into()), false).unwrap_err();
    assert_eq!(image(b"RIFF\0\0\0\0WEBPVP8 "), "is a WebP image: save it as PNG");
    assert!(image(b"").contains("an empty file") && image(b"\x89PNG\r\n\x1a\n").contains("damaged or cut short"));
    for (bytes, name) in
        [(&b"fLaC\0"[..], "FLAC"), (b"MThd\0", "MIDI"), (b"\0\0\0\x20ftypM4A ", "AAC"), (b"hello", "not a sound")]
    {
        assert!(frames(bytes.into()).is_err_and(|why| why.contains(name)), "{name}");
    }
}

#[test]
fn a_sound_plays_as_far_as_its_data_goes_whatever_its_header_says() {
    assert_eq!(frames(wav(1, &[8192; 5000], 1 << 20)).unwrap(), [[0.25; 2]; 5000]);
    assert_eq!(frames(wav(1, &[8192; 5000], 0)).unwrap().len(), 5000);
    let whole = frames(beep("ogg")).unwrap().len();
    assert_eq!(frames([beep("ogg"), beep("ogg")].concat()).unwrap().len(), whole * 2);
}

#[test]
fn surround_sound_is_mixed_down() {
    let heard = frames(wav(4, &[8192, 0, 8192, 0], 8)).unwrap();
    assert!(matches!(heard[..], [[left, right]] if left > 0.25 && right > 0.0 && right < left), "{heard:?}");
}

#[test]
fn an_mp3_plays_behind_a_large_tag() {
    // An ID3 tag of 2 MiB, as cover art makes. Its length has seven bits to the byte.
    let tagged = [&b"ID3\x03\0\0\x01\0\0\0"[..], &vec![0; 1 << 21], &beep("mp3")].concat();
    assert_eq!(frames(tagged), frames(beep("mp3")));
}

#[test]
fn the_counted_length_of_each_tune_is_its_decoded_one_so_that_it_loops_cleanly() {
    let media = Media::load(&quintet::cartridges()[1].files, &mut Problems::default()).0;
    let beeps = ["ogg", "wav", "mp3"].map(|kind| File::new(kind, beep(kind)));
    for file in media.music.values().flatten().chain(&beeps) {
        let decoded = SoundReader::decode_whole(file, drop).unwrap().0.len();
        assert_eq!(SoundReader::new(file).unwrap().count_frames(), decoded, "{}", file.name);
    }
}

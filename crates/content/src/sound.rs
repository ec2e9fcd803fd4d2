//! Sound files.

use crate::file_type::FileType;
use crate::{Bytes, File};
use std::io::Cursor;
use symphonia::core::codecs::CodecParameters;
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::errors::Error;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::MediaSourceStream;
use symphonia::core::packet::Packet;

/// The longest sound that is decoded in one piece, in seconds.
const MAX_DECODED_SECONDS: usize = 600;

/// The bytes before the contents of a WAV file's chunk: four for its name and four for its length.
const CHUNK_HEADER: usize = 8;

/// The left and the right sample of one moment.
pub type Stereo = [f32; 2];

/// Decodes an Ogg Vorbis, WAV or MP3 file as a player does: it skips a damaged packet, and ends where the data does.
pub struct SoundReader {
    /// Frames a second.
    pub rate: u32,
    /// Whether a part of it has been found that cannot be played.
    pub is_damaged: bool,
    packets: Box<dyn FormatReader>,
    track: u32,
    decoder: Box<dyn AudioDecoder>,
}

impl SoundReader {
    /// Reads a sound's header.
    ///
    /// # Errors
    /// Says why the file is not a sound that can be played.
    pub fn new(file: &File) -> Result<Self, String> {
        const ADVICE: &str = "save it as Ogg Vorbis, MP3 or PCM WAV";
        let found = FileType::of(file);
        // Other types are not even tried, since any bytes may hold what looks like the start of an MP3.
        if let Some(found) = found.filter(|found| !found.is_usable_sound()) {
            return Err(format!("is {found}: {ADVICE}"));
        }
        Self::open(file).map_err(|error| match found {
            Some(found) => format!("is {found} that is damaged or of an unusual kind ({error}): {ADVICE}"),
            None => format!("is not a sound: {ADVICE}"),
        })
    }

    fn open(file: &File) -> Result<Self, Error> {
        let bytes = repair_wav_lengths(file).unwrap_or(file.bytes.clone());
        let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
        let probe = symphonia::default::get_probe();
        let packets = probe.probe(&Default::default(), stream, Default::default(), Default::default())?;
        let (track, rate, decoder) = audio_track(&*packets)?;
        Ok(Self { rate, is_damaged: false, packets, track, decoder })
    }

    fn next_packet(&mut self) -> Option<Packet> {
        loop {
            match self.packets.next_packet() {
                Ok(Some(packet)) if packet.track_id == self.track => return Some(packet),
                Ok(Some(_)) => {}
                // Ogg files that were joined end to end begin a new stream here.
                Err(Error::ResetRequired) => match audio_track(&*self.packets) {
                    Ok((track, rate, decoder)) if rate == self.rate => {
                        self.track = track;
                        self.decoder = decoder;
                    }
                    _ => {
                        self.is_damaged = true;
                        return None;
                    }
                },
                Ok(None) | Err(_) => return None,
            }
        }
    }

    /// How many frames are left. They are counted, since a header may be wrong or missing.
    pub fn count_frames(&mut self) -> usize {
        std::iter::from_fn(|| self.next_packet()).map(|packet| packet.dur.get() as usize).sum()
    }

    /// The next few frames, or none at the end.
    pub fn next_frames(&mut self) -> Option<Vec<Stereo>> {
        loop {
            let packet = self.next_packet()?;
            let Ok(decoded) = self.decoder.decode(&packet) else {
                self.is_damaged = true;
                continue;
            };
            let mut samples = Vec::new();
            decoded.copy_to_vec_interleaved::<f32>(&mut samples);
            if !samples.is_empty() {
                return Some(samples.chunks_exact(decoded.num_planes()).map(to_stereo).collect());
            }
        }
    }

    /// All of a file's frames, each as `convert` makes it, and its rate.
    ///
    /// # Errors
    /// If it cannot be read, holds no sound, or is past the limit.
    pub fn decode_whole<T>(file: &File, convert: impl Fn(Stereo) -> T) -> Result<(Vec<T>, u32), String> {
        let mut reader = Self::new(file)?;
        let max_frames = MAX_DECODED_SECONDS * reader.rate.min(48_000) as usize;
        let mut frames = Vec::new();
        while let Some(more) = reader.next_frames() {
            if frames.len() + more.len() > max_frames {
                return Err("is longer than the limit of ten minutes at 48 kHz".into());
            }
            frames.extend(more.into_iter().map(&convert));
        }
        if frames.is_empty() {
            return Err("holds no sound: it is empty, or cut short".into());
        }
        Ok((frames, reader.rate))
    }
}

/// A recorder that is interrupted leaves wrong lengths in a WAV file's header. Returns a corrected copy of such a file.
fn repair_wav_lengths(file: &File) -> Option<Bytes> {
    let bytes = file.bytes.as_ref();
    let length_at = |at: usize| Some(u32::from_le_bytes(*bytes.get(at + 4..)?.first_chunk()?) as usize);
    if !bytes.starts_with(b"RIFF") {
        return None;
    }
    // The offset of the chunk that holds the samples. Chunks are padded to an even length.
    let mut data = b"RIFF....WAVE".len();
    while !bytes.get(data..)?.starts_with(b"data") {
        data = data.checked_add(length_at(data)?.checked_next_multiple_of(2)?.checked_add(CHUNK_HEADER)?)?;
    }
    let stated = length_at(data)?;
    let rest = bytes.len() - data - CHUNK_HEADER;
    let samples = if stated == 0 { rest } else { stated.min(rest) };
    if samples == stated && length_at(0)? >= data + samples {
        return None;
    }
    let mut repaired = bytes[..data + CHUNK_HEADER + samples].to_vec();
    repaired[4..CHUNK_HEADER].copy_from_slice(&((data + samples) as u32).to_le_bytes());
    repaired[data + 4..data + CHUNK_HEADER].copy_from_slice(&(samples as u32).to_le_bytes());
    Some(File::new("", repaired).bytes)
}

/// The id, rate and decoder of a file's sound.
fn audio_track(packets: &dyn FormatReader) -> Result<(u32, u32, Box<dyn AudioDecoder>), Error> {
    let track = packets.default_track(TrackType::Audio).ok_or(Error::Unsupported("it has no sound track"))?;
    let Some(CodecParameters::Audio(parameters)) = &track.codec_params else {
        return Err(Error::Unsupported("its codec is unknown"));
    };
    let rate = parameters.sample_rate.filter(|rate| *rate > 0).ok_or(Error::Unsupported("it has no rate"))?;
    let decoder = symphonia::default::get_codecs().make_audio_decoder(parameters, &Default::default())?;
    Ok((track.id, rate, decoder))
}

/// Mono goes to both sides, and so do the further channels of surround sound, at half power.
fn to_stereo(channels: &[f32]) -> Stereo {
    match *channels {
        [] => [0.0; 2],
        [mono] => [mono; 2],
        [left, right, ref others @ ..] => {
            let shared = others.iter().sum::<f32>() * std::f32::consts::FRAC_1_SQRT_2;
            [left + shared, right + shared]
        }
    }
}

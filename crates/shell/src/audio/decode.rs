//! Sound files in the forms that the mixer plays.

use kira::Frame;
use kira::sound::static_sound::StaticSoundData;
use quintet_content::{File, SoundReader, Stereo};

fn frame([left, right]: Stereo) -> Frame {
    Frame::new(left, right)
}

pub fn whole(file: &File) -> Result<StaticSoundData, String> {
    let (frames, sample_rate) = SoundReader::decode_whole(file, frame)?;
    Ok(StaticSoundData { sample_rate, frames: frames.into(), settings: Default::default(), slice: None })
}

/// A page has no thread to decode on.
#[cfg(target_family = "wasm")]
pub use whole as music;

#[cfg(not(target_family = "wasm"))]
pub use streaming::music;

#[cfg(not(target_family = "wasm"))]
mod streaming {
    use super::{File, Frame, SoundReader, frame};
    use kira::sound::streaming::{Decoder, StreamingSoundData};

    const SILENT_FRAMES: usize = 1024;

    /// A file that is decoded as it plays.
    pub fn music(file: &File) -> Result<StreamingSoundData<String>, String> {
        let length = SoundReader::new(file)?.count_frames();
        if length == 0 {
            return Err("holds no sound: it is empty, or cut short".into());
        }
        Ok(StreamingSoundData::from_decoder(Stream { file: file.clone(), reader: SoundReader::new(file)?, length }))
    }

    struct Stream {
        file: File,
        reader: SoundReader,
        /// In frames.
        length: usize,
    }

    impl Decoder for Stream {
        type Error = String;

        fn sample_rate(&self) -> u32 {
            self.reader.rate
        }

        fn num_frames(&self) -> usize {
            self.length
        }

        /// Kira asks again at once, and for ever, if it is given no frames. So silence takes the place of damaged packets.
        fn decode(&mut self) -> Result<Vec<Frame>, String> {
            let frames = self.reader.next_frames().unwrap_or_else(|| vec![[0.0; 2]; SILENT_FRAMES]);
            Ok(frames.into_iter().map(frame).collect())
        }

        /// Music only ever seeks to its start.
        fn seek(&mut self, _frame: usize) -> Result<usize, String> {
            self.reader = SoundReader::new(&self.file)?;
            Ok(0)
        }
    }
}

//! Synthesises a game's sounds and plays them. With no sound device there is silence, not an error.

use std::f32::consts::TAU;
use std::sync::atomic::{AtomicUsize, Ordering};

use gridgame_api::{Rng, Sound, Wave};

const RATE: u32 = 22_050;
const LONGEST_SECONDS: usize = 5;
/// More sounds than this at once are noise, and are dropped.
const MOST_AT_ONCE: usize = 4;

static PLAYING: AtomicUsize = AtomicUsize::new(0);

/// Starts the sound, and returns at once.
pub fn play(sound: &Sound) {
    if PLAYING
        .fetch_update(Ordering::Relaxed, Ordering::Relaxed, |count| {
            (count < MOST_AT_ONCE).then_some(count + 1)
        })
        .is_ok()
    {
        let sound = sound.clone();
        std::thread::spawn(move || {
            output(samples(&sound)).ok();
            PLAYING.fetch_sub(1, Ordering::Relaxed);
        });
    }
}

fn samples(sound: &Sound) -> Vec<f32> {
    let notes = sound.0.iter().flat_map(|note| {
        let length = u32::from(note.millis) * RATE / 1_000;
        let (mut phase, mut hiss, mut rng) = (0.0_f32, 0.0, Rng::new(0));
        (0..length).map(move |index| {
            let share = index as f32 / length as f32;
            phase += (f32::from(note.hertz.0) * (1.0 - share) + f32::from(note.hertz.1) * share)
                / RATE as f32;
            if phase >= 1.0 {
                (phase, hiss) = (phase.fract(), rng.below(2_001) as f32 / 1_000.0 - 1.0);
            }
            let wave = match note.wave {
                Wave::Sine => (phase * TAU).sin(),
                Wave::Square => 0.4_f32.copysign(0.5 - phase),
                Wave::Noise => hiss * 0.7,
            };
            // A few milliseconds of attack keep a note from clicking.
            let envelope = (index as f32 / 64.0).min(1.0) * (1.0 - share).powf(1.5);
            wave * envelope * f32::from(note.volume.min(100)) / 200.0
        })
    });
    notes.take(LONGEST_SECONDS * RATE as usize).collect()
}

/// Speaks the PulseAudio protocol, which PipeWire serves too, so the build needs no system library.
#[cfg(target_os = "linux")]
fn output(samples: Vec<f32>) -> Result<(), Box<dyn std::error::Error>> {
    use iced::futures::{executor, io};
    use pulseaudio::protocol::{
        ChannelMap, DEFAULT_SINK, PlaybackStreamParams, SampleFormat, SampleSpec,
    };

    static CLIENT: std::sync::LazyLock<Option<pulseaudio::Client>> =
        std::sync::LazyLock::new(|| pulseaudio::Client::from_env(c"gridgame").ok());
    let client = CLIENT.as_ref().ok_or("no sound server")?;
    let parameters = PlaybackStreamParams {
        sample_spec: SampleSpec {
            format: SampleFormat::Float32Le,
            channels: 1,
            sample_rate: RATE,
        },
        channel_map: ChannelMap::mono(),
        sink_name: Some(DEFAULT_SINK.to_owned()),
        // The server's own choice is a buffer of two seconds, which would make sounds late.
        buffer_attr: pulseaudio::protocol::stream::BufferAttr {
            target_length: RATE / 20 * 4,
            ..Default::default()
        },
        flags: pulseaudio::protocol::stream::StreamFlags {
            adjust_latency: true,
            ..Default::default()
        },
        ..PlaybackStreamParams::default()
    };
    let bytes: Vec<u8> = samples.into_iter().flat_map(f32::to_le_bytes).collect();
    executor::block_on(async {
        let stream = client
            .create_playback_stream(parameters, io::Cursor::new(bytes))
            .await?;
        stream.play_all().await?;
        Ok(stream.delete().await?)
    })
}

#[cfg(any(windows, target_os = "macos"))]
fn output(samples: Vec<f32>) -> Result<(), Box<dyn std::error::Error>> {
    let length = std::time::Duration::from_secs_f32(samples.len() as f32 / RATE as f32 + 0.2);
    let parameters = tinyaudio::OutputDeviceParameters {
        sample_rate: RATE as usize,
        channels_count: 1,
        channel_sample_count: 1_024,
    };
    let mut samples = samples.into_iter();
    let _device = tinyaudio::run_output_device(parameters, move |buffer| {
        buffer.fill_with(|| samples.next().unwrap_or(0.0))
    })?;
    std::thread::sleep(length);
    Ok(())
}

#[cfg(not(any(target_os = "linux", windows, target_os = "macos")))]
fn output(_samples: Vec<f32>) -> Result<(), Box<dyn std::error::Error>> {
    Err("no sound on this system".into())
}

#[cfg(test)]
mod tests {
    use gridgame_api::Note;

    use super::*;

    #[test]
    fn a_note_has_its_pitch_and_length() {
        let wave = samples(&Sound::melody(&[440], 1_000));
        let rises = wave
            .windows(2)
            .filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0)
            .count();
        assert_eq!(wave.len(), RATE as usize);
        assert!((439..=440).contains(&rises), "{rises}");
    }

    #[test]
    fn no_sound_is_too_loud_or_too_long() {
        let wave = samples(&Sound(
            [Wave::Noise, Wave::Square, Wave::Sine]
                .map(|wave| Note::new(wave, (60_000, 0), 2_000, 255))
                .into(),
        ));
        assert_eq!(wave.len(), LONGEST_SECONDS * RATE as usize);
        assert!(wave.iter().all(|sample| sample.abs() <= 0.5));
    }
}

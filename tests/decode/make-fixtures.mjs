// Makes tests/decode/fixtures again, with ffmpeg: node tests/decode/make-fixtures.mjs
// Faults that are a matter of a few bytes, such as damage and false lengths, are put in by the tests themselves.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

import * as modules from './modules.mjs';

const folder = new URL('fixtures/', import.meta.url);
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);

// Channel `c` of the signal that fixtures.cpp knows: a rising tone, struck four times a second.
const channel = (c) => `0.4*exp(-8*mod(t,0.25))*sin(2*PI*(${200 + 150 * c}*t+300*t*t))`;

/** Encodes the signal. `inputs` are more of ffmpeg's, which come before it. */
function encode(name, options, { rate = 22050, channels = 2, frames = 11000, layout = '', inputs = '' } = {}) {
  const signal = Array.from({ length: channels }, (_, c) => channel(c)).join('|');
  const source = `aevalsrc='${signal}':s=${rate}${layout && `:c=${layout}`},atrim=end_sample=${frames}`;
  const command = `-v error ${inputs} -f lavfi -i ${source} ${options} -fflags +bitexact -flags +bitexact`;
  execFileSync('ffmpeg', [...command.split(/ +/), `file:${name}`], { cwd: folder, stdio: 'inherit' });
}

const save = (name, ...parts) => writeFileSync(new URL(name, folder), Buffer.concat(parts.map((p) => Buffer.from(p))));
const load = (name) => readFileSync(new URL(name, folder));

const loop = '-metadata LOOPSTART=1000 -metadata LOOPLENGTH=5000';
const picture = '-f lavfi -i color=red:s=16x16:d=0.04';
const vorbis = '-c:a libvorbis -q:a 3 -page_duration 50000';
const long = { frames: 33000 };
const short = { frames: 2000 };
const surround = { channels: 6, layout: '5.1', frames: 2000 };

encode('stereo.ogg', `${vorbis} ${loop}`, long);
encode('mono_6k.ogg', '-c:a libvorbis', { rate: 6000, channels: 1, frames: 3000 });
encode('stereo_192k.ogg', '-c:a libvorbis', { rate: 192000 });
encode('one_page.ogg', '-c:a libvorbis', { frames: 700 });
encode('surround.ogg', vorbis, { ...surround, rate: 44100, frames: 4000 });
encode('theora_first.ogg', `-c:v libtheora ${vorbis}`, { inputs: picture });
encode('large_comment.ogg', `${vorbis} -metadata COMMENT=${'art'.repeat(23000)} ${loop}`);
encode('backward_loop.ogg', '-c:a libvorbis -metadata LOOP_START=900 -metadata LOOP_END=100', short);

const opus = '-c:a libopus -page_duration 50000';
const opusLoop = '-metadata LOOPSTART=30000 -metadata LOOPLENGTH=24000';
const speech = '-b:a 16k -application voip -frame_duration 60';
encode('stereo.opus', `${opus} -b:a 96k ${opusLoop}`, { rate: 48000, frames: 96100 });
encode('speech.opus', `${opus} ${speech}`, { rate: 48000, channels: 1, frames: 48000 });
encode('one_page.opus', '-c:a libopus -b:a 128k -frame_duration 2.5', { rate: 48000, frames: 700 });
encode('surround.opus', `${opus} -b:a 384k`, { ...surround, rate: 48000, frames: 6000 });

for (const kind of ['mod', 'xm', 's3m', 'it']) save(`tune.${kind}`, modules[kind]());
save('six_channels.mod', modules.mod({ channels: 6, mark: '6CHN' }));

encode('stereo.flac', `-sample_fmt s16 -frame_size 1024 -metadata_header_padding 0 ${loop}`, long);
encode('mono_24bit.flac', '-sample_fmt s32 -metadata_header_padding 0', { channels: 1, rate: 11025, frames: 5000 });
encode('surround.flac', '-sample_fmt s16 -metadata_header_padding 0', surround);
encode('cover_art.flac', '-map 0 -map 1 -c:v png -disposition:v attached_pic', { ...short, inputs: picture });

// ffmpeg writes the encoder's delay and padding only if it may name the encoder, which bitexact cuts to "Lavf lame".
encode('stereo.mp3', `-b:a 96k ${loop}`, { rate: 44100, frames: 44000 });
encode('variable.mp3', `-q:a 6 -id3v2_version 3 -write_id3v1 1 -metadata title=Chirp ${loop}`, { ...long, rate: 32000 });
encode('mpeg2.mp3', '-b:a 32k', long);
encode('mono_8k.mp3', '-b:a 16k', { rate: 8000, channels: 1 });
encode('untagged.mp3', '-b:a 96k -write_xing 0 -id3v2_version 0', { rate: 44100, frames: 44000 });
encode('cover_art.mp3', '-map 0 -map 1 -c:v mjpeg -b:a 64k', { inputs: picture });
encode('layer2.mp2', '-b:a 96k', { rate: 44100 });
encode('mp3_inside.wav', '-c:a libmp3lame -b:a 64k');

for (const codec of ['u8', 's16le', 's24le', 's32le', 'f32le', 'f64le', 'alaw', 'mulaw']) {
  encode(`${codec}.wav`, `-c:a pcm_${codec}`, { frames: 600 });
}
encode('rf64.wav', '-rf64 always', { frames: 600 });
encode('surround.wav', '', surround);
encode('ms_adpcm.wav', '-c:a adpcm_ms -block_size 256', short);
encode('ima_adpcm.wav', '-c:a adpcm_ima_wav -block_size 256', short);
encode('ima_adpcm_mono.wav', '-c:a adpcm_ima_wav -block_size 256', { ...short, channels: 1 });

// Every one of these has the serial number 0, as files joined with cat often do.
save('chain.ogg', load('one_page.ogg'), load('stereo.ogg'), load('one_page.ogg'));
save('chain.opus', load('one_page.opus'), load('stereo.opus'), load('one_page.opus'));
save('chain_of_formats.ogg', load('mono_6k.ogg'), load('stereo.ogg'));
save('chain_of_formats.mp3', load('mono_8k.mp3'), load('mpeg2.mp3'));

const tiny = { frames: 500, rate: 8000, channels: 1 };
encode('refused_speex.ogg', '-c:a libspeex', tiny);
encode('refused_flac.ogg', '-c:a flac', tiny);
encode('refused_video.ogg', '-an -c:v libtheora', { ...tiny, inputs: picture });
encode('refused_aac.m4a', '', tiny);
encode('refused_aac.aac', '', tiny);
encode('refused_aiff.aiff', '', tiny);
encode('refused_yamaha.wav', '-c:a adpcm_yamaha', tiny);
encode('refused_16_channels.wav', '', { frames: 10, channels: 16, layout: 'hexadecagonal' });
save('refused_lfs.ogg', `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 4096\n`);
save('refused_html.mp3', '\uFEFF\r\n<!DOCTYPE HTML>\r\n<title>404 Not Found</title>\r\n');

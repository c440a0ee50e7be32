import { open } from 'segue-audio';

// In a function, since neither a classic script nor Vite 6's default build may wait at the top level.
async function start() {
  const audio = await open({ bank: 'audio/audio.json', game: 'segue-web-page' });
  audio.onScreenChanged('menu');

  const [paused, volume] = document.querySelectorAll('input');
  paused.onchange = () => (paused.checked ? audio.onGamePaused() : audio.onGameResumed());
  volume.oninput = () => audio.previewSettings({ musicVolume: volume.valueAsNumber });
  volume.onchange = () => audio.applySettings();

  function draw() {
    const { track, positionSeconds } = audio.nowPlaying();
    const text = {
      loading: 'Loading',
      waitingForGesture: 'Click anywhere to start the music',
      playing: `${track} ${positionSeconds.toFixed(1)} s`,
      noDevice: 'There is no sound device',
    }[audio.status()];
    document.getElementById('status')?.replaceChildren(text);
    volume.valueAsNumber = audio.settings().musicVolume;
    requestAnimationFrame(draw);
  }
  draw();
}

start();

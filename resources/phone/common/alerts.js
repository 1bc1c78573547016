// Says that a turn has come, to somebody who is looking elsewhere. Browsers allow it only after a first tap.

const NOTES_HZ = [659, 880];
const NOTE_SECONDS = 0.13;

export class Alerts {
  constructor() {
    /** @type {AudioContext | null} */
    this.audio = null;
    this.allowed = false;
    document.addEventListener("click", () => this.allow(), true);
  }

  allow() {
    this.allowed = true;
    if (!window.AudioContext) return;
    this.audio ??= new AudioContext();
    // It is suspended again whenever an iPhone sleeps. Without a sound device it refuses, and we stay silent.
    if (this.audio.state !== "running") this.audio.resume().catch(() => {});
  }

  ring() {
    if (this.allowed) navigator.vibrate?.([70, 60, 70]);
    const audio = this.audio;
    if (audio?.state !== "running") return;
    NOTES_HZ.forEach((frequency, index) => {
      const start = audio.currentTime + index * NOTE_SECONDS;
      const tone = new OscillatorNode(audio, { frequency });
      const volume = new GainNode(audio, { gain: 0 });
      volume.gain.setValueAtTime(0, start);
      volume.gain.linearRampToValueAtTime(0.16, start + 0.01);
      volume.gain.exponentialRampToValueAtTime(0.001, start + 0.45);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + 0.5);
    });
  }
}

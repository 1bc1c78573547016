import json
import subprocess
import sys

import numpy as np
import pytest

import boardgames
from boardgames.assets import resource_path
from boardgames.sound import Cue
from boardgames.sound.mixer import RATE, Mixer, takes

NAMES = sorted({path.stem.rpartition("-")[0] for path in resource_path("sounds").glob("*.wav")})


@pytest.mark.parametrize("name", NAMES)
def test_a_sound_is_short_and_soft_and_starts_and_ends_without_a_click(name):
    for take in takes(name):
        assert len(take) < 2.5 * RATE
        assert 0.01 < np.abs(take).max() < 0.5
        assert max(abs(take[0]), abs(take[-1])) < 0.005


def test_a_cue_waits_for_its_delay_and_is_followed_by_silence():
    mixer = Mixer()
    mixer.add(Cue("click", delay_ms=500))
    assert not mixer.take(RATE // 2).any()
    assert mixer.take(RATE).any()
    assert not mixer.take(RATE).any()


def test_every_sound_at_once_at_full_volume_does_not_clip():
    mixer = Mixer()
    for name in NAMES:
        for semitones in range(4):
            mixer.add(Cue(name, semitones=semitones, gain=2))
    assert 0.5 < np.abs(mixer.take(3 * RATE)).max() <= 0.951


def test_no_two_cards_sound_exactly_alike():
    mixer, heard = Mixer(), set()
    for _ in range(20):
        mixer.add(Cue("card_land"))
        heard.add(mixer.take(RATE).tobytes())
    assert len(heard) == 20


def test_an_octave_higher_doubles_the_pitch():
    def pitch(semitones):
        mixer = Mixer()
        mixer.add(Cue("bonus", semitones=semitones))
        return np.abs(np.fft.rfft(mixer.take(RATE))).argmax()

    assert pitch(12) == pytest.approx(2 * pitch(0), rel=0.01)


def test_the_process_goes_on_without_a_device_and_ends_with_its_input(monkeypatch):
    script = """
import miniaudio, os
def missing(*args, **options):
    os.write(1, b"tried\\n")
    raise miniaudio.MiniaudioError("no device")
miniaudio.PlaybackDevice = missing
from boardgames.cli.main import main
main()
"""
    monkeypatch.setenv(boardgames.WORKER_VARIABLE, "sound")
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", script], text=True, **pipes) as process:
        for _ in range(2):
            print(json.dumps(Cue("click")), file=process.stdin, flush=True)
            assert process.stdout.readline() == "tried\n"
        assert process.communicate(timeout=60) == ("", "")
    assert process.returncode == 0

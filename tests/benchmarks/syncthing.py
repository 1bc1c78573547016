"""Two data folders kept in step through real Syncthing: `python -m tests.benchmarks.syncthing`.

It needs Debian's syncthing. Each copy listens on 127.0.0.1 and knows only the other. Discovery, relays, NAT
traversal, reports, upgrades and the web page are off before it first starts.
"""

import argparse
import os
import socket
import statistics
import subprocess
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from boardgames.household.transfer.restore import restore
from boardgames.household.transfer.shared_folder import exchange
from tests.household.computers import Computer
from tests.storage.samples import fill_history, finished_examples, play_on, play_otherwise
from tests.storage.test_formats import FORMATS

CONFIG = """<configuration version="36">
 <folder id="boardgames" path="{path}" type="sendreceive" rescanIntervalS="2" fsWatcherEnabled="false">
  <device id="{ids[0]}"/><device id="{ids[1]}"/>
 </folder>
 <device id="{ids[0]}"><address>tcp://127.0.0.1:{ports[0]}</address></device>
 <device id="{ids[1]}"><address>tcp://127.0.0.1:{ports[1]}</address></device>
 <gui enabled="false"><address>127.0.0.1:0</address></gui>
 <options>
  <listenAddress>tcp://127.0.0.1:{port}</listenAddress>
  <globalAnnounceEnabled>false</globalAnnounceEnabled><localAnnounceEnabled>false</localAnnounceEnabled>
  <relaysEnabled>false</relaysEnabled><natEnabled>false</natEnabled><stunKeepaliveStartS>0</stunKeepaliveStartS>
  <urAccepted>-1</urAccepted><crashReportingEnabled>false</crashReportingEnabled>
  <autoUpgradeIntervalH>0</autoUpgradeIntervalH><startBrowser>false</startBrowser>
  <announceLANAddresses>false</announceLANAddresses><reconnectionIntervalS>5</reconnectionIntervalS>
 </options>
</configuration>
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def start_syncthing(folder, shared, stack):
    homes, ports, ids = [folder / f"syncthing {n}" for n in range(2)], [free_port(), free_port()], []
    environment = {**os.environ, "STNOUPGRADE": "1", "STMONITORED": "1"}  # One process, which we can end.
    for home in homes:
        words = ["syncthing", "generate", f"--home={home}", "--no-default-folder", "--skip-port-probing"]
        subprocess.run(words, check=True, capture_output=True, env=environment)
        ids.append(subprocess.check_output(["syncthing", f"--home={home}", "--device-id"], text=True).strip())
    for home, path, port in zip(homes, shared, ports, strict=True):
        (path / ".stfolder").mkdir(parents=True)
        (home / "config.xml").write_text(CONFIG.format(path=path, ids=ids, ports=ports, port=port))
        words = ["syncthing", "serve", f"--home={home}", "--no-browser", "--no-restart"]
        log = stack.enter_context((home / "log").open("w"))
        process = stack.enter_context(subprocess.Popen(words, stdout=log, stderr=log, env=environment))
        stack.callback(process.terminate)
    return homes


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary, ExitStack() as stack:
        folder = Path(temporary)
        desk, laptop = computers = Computer(folder / "desk"), Computer(folder / "laptop")
        shared = [folder / f"shared {n}" for n in range(2)]
        homes, times = start_syncthing(folder, shared, stack), []

        def agree(what):
            """They exchange again and again while Syncthing is at work."""
            began = time.monotonic()
            while True:
                for computer, path in zip(computers, shared, strict=True):
                    exchange(computer.library, path)
                if desk.shows() == laptop.shows():
                    break
                assert time.monotonic() - began < 300, (homes[0] / "log").read_text()
                time.sleep(0.3)
            times.append(time.monotonic() - began)
            counts = [len(each) for each in desk.shows()["games"]]
            print(f"{what:48} agree after {times[-1]:4.1f} s; finished, unfinished, deleted: {counts}")
            return counts

        fill_history(desk.folders, args.games, finished_examples(), reviewed=0)
        restore(laptop.library, FORMATS / "33f6168")
        assert agree("They first meet") == [args.games + 10, 1, 1]
        game_id = desk.play("Mina", 9)
        assert agree("The desk begins a game")[1] == 2
        laptop.change(game_id, lambda session: play_on(session, 99))
        assert agree("The laptop finishes it") == [args.games + 11, 1, 1]
        desk.people.rename(desk.people.called("Mina").id, "민아")
        laptop.people.merge(laptop.people.called("Grandma"), laptop.people.called("할머니"))
        laptop.library.delete(game_id)
        desk.enter(next(entry.id for entry in desk.library.history() if entry.at_table), 94, 12)
        assert agree("Both rename, merge, delete and correct at once") == [args.games + 10, 1, 2]
        [entry] = desk.library.unfinished()
        desk.change(entry.id, play_on), laptop.change(entry.id, play_otherwise)
        assert agree("Both play on in one game")[1] == 2
        assert not list(folder.rglob("*sync-conflict*"))
        print(f"No conflict file. Median {statistics.median(times[1:]):.1f} s after the first meeting.")
        print(
            *(line for line in (homes[0] / "log").read_text().splitlines() if "tcp" in line.lower()), sep="\n"
        )


if __name__ == "__main__":
    main()

"""How to let phones through a firewall that has already been told no."""

import sys

from boardgames.language import Text


def firewall_steps(port: int, platform: str = sys.platform) -> Text:
    if platform == "win32":  # Cancel, or an account without rights, leaves a rule that blocks for good.
        return Text(
            "If Windows asked and got no for an answer, it won't ask again. As an administrator, press "
            "Win+R and enter wf.msc. Under Inbound Rules, delete those named Boardgames (or Python). "
            "Then restart Boardgames, and allow it when Windows asks."
        )
    if platform == "darwin":
        return Text(
            "Open System Settings > Network > Firewall > Options, and set Boardgames (or Python) to "
            "allow incoming connections. Turn off “Block all incoming connections” there, too."
        )
    return Text(
        "Allow incoming TCP connections to port {port}. With ufw, that is “sudo ufw allow {port}/tcp”.",
        port=port,
    )

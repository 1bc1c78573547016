"""This computer's addresses, the likeliest for a phone first. Finding them sends nothing."""

import os
import re
import socket
from dataclasses import dataclass
from enum import IntEnum
from ipaddress import IPv4Address, IPv4Network, ip_address

import ifaddr

from boardgames.engine.game import GameError, excerpt
from boardgames.language import Text
from boardgames.storage.settings import Settings

ADDRESS_VARIABLE = "BOARDGAMES_ADDRESS"  # Names the only address that may be used.
_PICKED = "phone_address"  # Its key in the settings.

# In the order in which home routers use them. The last is Tailscale's.
_PRIVATE = tuple(
    map(IPv4Network, ("192.168.0.0/16", "172.16.0.0/12", "10.0.0.0/8", "169.254.0.0/16", "100.64.0.0/10"))
)
_SELF_ASSIGNED, _SHARED = _PRIVATE[3:]
_VIRTUALBOX = IPv4Network("192.168.56.0/24")
_VPN = re.compile(
    r"^(u?tun|tap|wg|zt|ppp|ipsec|feth)|vpn|tailscale|wireguard|zerotier|hamachi|wintun|nordlynx|anyconnect",
    re.I,
)
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|virbr|veth|vmnet|vboxnet|vnic|lx[cd]|cni|podman|awdl|llw)|virtual|vmware|hyper-v|wsl|bluetooth",
    re.I,
)
_WIFI = re.compile(r"^wl|wi-?fi|wireless|802\.11|무선", re.I)


class Kind(IntEnum):
    """The likeliest first."""

    WIFI = 0
    NETWORK = 1
    VPN = 2
    VIRTUAL = 3
    THIS_COMPUTER = 4
    NO_ROUTER = 5  # An adapter that got no address has made one up. Mostly it is idle.


_TITLES = {
    Kind.WIFI: Text("Wi-Fi"),
    Kind.NETWORK: Text("Home network"),
    Kind.VPN: Text("VPN, for faraway friends"),
    Kind.VIRTUAL: Text("Virtual adapter"),
    Kind.THIS_COMPUTER: Text("This computer only"),
    Kind.NO_ROUTER: Text("No router"),
}


@dataclass(frozen=True)
class Address:
    ip: str
    kind: Kind

    @property
    def title(self) -> str:
        return f"{self.ip} · {_TITLES[self.kind]}"

    @property
    def is_home(self) -> bool:
        return self.kind <= Kind.NETWORK


def addresses() -> list[Address]:
    """Never a public one, and never empty."""
    if only := os.environ.get(ADDRESS_VARIABLE):
        return [Address(allowed(only), _kind(IPv4Address(allowed(only)), ""))]
    found = {IPv4Address("127.0.0.1"): Kind.THIS_COMPUTER}
    for adapter in ifaddr.get_adapters():
        for ip in (IPv4Address(each.ip) for each in adapter.ips if isinstance(each.ip, str)):
            if any(ip in network for network in _PRIVATE) and can_bind(str(ip)):
                found[ip] = _kind(ip, adapter.nice_name)
    ranked = sorted(found, key=lambda ip: (found[ip], [ip not in network for network in _PRIVATE], ip))
    return [Address(str(ip), found[ip]) for ip in ranked]


def can_bind(ip: str) -> bool:
    """The system also lists adapters that are unplugged. Nothing listens here, so no firewall asks."""
    with socket.socket() as trial:
        try:
            trial.bind((ip, 0))
        except OSError:
            return False
    return True


def likeliest(choices: list[Address], picked: str) -> Address:
    return next((each for each in choices if each.ip == picked), choices[0])


def picked_address(settings: Settings) -> str:
    """Only what somebody chose is remembered. What merely came first one evening never is."""
    return settings.get(_PICKED, "")


def remember_pick(settings: Settings, ip: str) -> None:
    """Loopback serves no phone, so choosing it only forgets the earlier choice."""
    if (kept := "" if IPv4Address(ip).is_loopback else ip) != picked_address(settings):
        settings.set(_PICKED, kept)


def why_unreachable(address: Address, picked: str) -> Text | None:
    """For an address that is used only because there is no home network."""
    if address.is_home or (address.ip == picked and address.kind != Kind.THIS_COMPUTER):
        return None
    if address.kind == Kind.THIS_COMPUTER:
        return (
            Text("With this address, the links work only on this computer.")
            if address.ip == picked
            else Text("No home network was found, so the links work only on this computer.")
        )
    return Text("No home network was found, so phones may not reach this computer. Connect it to your Wi-Fi.")


def allowed(text: str) -> str:
    """The address in its normal spelling. Raises a GameError for one that sharing must not use."""
    try:
        ip = ip_address("127.0.0.1" if text.strip().lower() == "localhost" else text.strip())
    except ValueError:
        ip = None
    if not isinstance(ip, IPv4Address):
        raise GameError(Text("“{address}” isn't an address such as 192.168.0.12.", address=excerpt(text)))
    if not (ip.is_loopback or any(ip in network for network in _PRIVATE)):
        raise GameError(
            Text(
                "{address} isn't one address on a private network, so a game can't be shared on it.",
                address=str(ip),
            )
        )
    return str(ip)


def _kind(ip: IPv4Address, adapter: str) -> Kind:
    if ip.is_loopback:
        return Kind.THIS_COMPUTER
    if ip in _SELF_ASSIGNED:
        return Kind.NO_ROUTER
    if _VPN.search(adapter) or ip in _SHARED:
        return Kind.VPN
    if _VIRTUAL.search(adapter) or ip in _VIRTUALBOX:
        return Kind.VIRTUAL
    return Kind.WIFI if _WIFI.search(adapter) else Kind.NETWORK

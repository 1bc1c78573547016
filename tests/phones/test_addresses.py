"""On made-up adapters. No socket is bound to any of their addresses."""

import socket

import ifaddr
import pytest

from boardgames.engine.game import GameError
from boardgames.phones.addresses import (
    ADDRESS_VARIABLE,
    Kind,
    addresses,
    allowed,
    can_bind,
    likeliest,
    why_unreachable,
)


@pytest.fixture
def ranked(monkeypatch):
    def rank(adapters, unplugged=()):
        found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in adapters.items()]
        monkeypatch.delenv(ADDRESS_VARIABLE, raising=False)
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
        monkeypatch.setattr("boardgames.phones.addresses.can_bind", lambda ip: ip not in unplugged)
        return addresses()

    return rank


@pytest.mark.parametrize(
    "adapters",
    [
        {"docker0": "172.17.0.1", "virbr0": "192.168.122.1", "tun0": "10.8.0.2", "wlp3s0": "192.168.219.104"},
        {"utun3": "100.101.5.9", "bridge100": "192.168.64.1", "en5": "169.254.3.3", "en0": "172.30.1.25"},
        {
            "Hyper-V Virtual Ethernet Adapter": "172.22.96.1",
            "VMware Virtual Ethernet Adapter for VMnet8": "192.168.80.1",
            "TAP-Windows Adapter V9": "192.168.5.6",
            "Microsoft Wi-Fi Direct Virtual Adapter": "192.168.137.1",
            "Realtek PCIe GbE Family Controller": "10.0.0.7",
        },
    ],
    ids=["Linux", "macOS", "Windows"],
)
def test_the_home_network_comes_first_and_the_others_can_be_picked(ranked, adapters):
    found = ranked(adapters)
    assert found[0].ip == list(adapters.values())[-1] and found[1].kind == Kind.VPN
    assert {address.ip for address in found} == {*adapters.values(), "127.0.0.1"}


def test_a_public_address_is_never_offered(ranked):
    found = ranked({"eth0": "203.0.113.5", "eth1": ("2001:db8::1", 0, 0)})
    assert [address.kind for address in found] == [Kind.THIS_COMPUTER]


def test_an_address_that_was_picked_is_kept_while_the_computer_has_it(ranked):
    found = ranked({"wlan0": "192.168.0.2", "tailscale0": "100.64.0.9"})
    chosen = [likeliest(found, picked).ip for picked in ("100.64.0.9", "192.168.7.7", "")]
    assert chosen == ["100.64.0.9", *["192.168.0.2"] * 2]
    assert why_unreachable(found[1], "100.64.0.9") is None


def test_an_unplugged_adapter_is_passed_over(ranked):
    found = ranked({"Wi-Fi": "192.168.0.2", "Ethernet": "192.168.0.3"}, unplugged=["192.168.0.2"])
    assert [address.ip for address in found] == ["192.168.0.3", "127.0.0.1"]


def test_whether_an_address_can_be_bound_is_the_systems_answer(monkeypatch):
    def refuse(self, address):
        raise OSError

    assert can_bind("127.0.0.1")
    monkeypatch.setattr(socket.socket, "bind", refuse)
    assert not can_bind("127.0.0.1")


@pytest.mark.parametrize(
    "adapters",
    [{}, {"Wi-Fi": "169.254.3.3", "tun0": "169.254.8.1"}, {"docker0": "172.17.0.1"}, {"tun0": "10.8.0.2"}],
)
def test_nothing_hides_that_there_is_no_home_network(ranked, adapters):
    best = likeliest(ranked(adapters), "")
    assert "No home network was found" in str(why_unreachable(best, "")) and best.kind != Kind.NO_ROUTER


@pytest.mark.parametrize("address", ["0.0.0.0", "203.0.113.5", "224.0.0.1", "::", "", "my pc", "192.168.0"])
def test_an_address_that_is_not_one_private_address_is_refused(address):
    with pytest.raises(GameError):
        allowed(address)


def test_the_variable_leaves_one_choice():
    assert [address.ip for address in addresses()] == [allowed(" localhost")] == ["127.0.0.1"]

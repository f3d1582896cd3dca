import pytest

from branchwise.common.outbound import is_public

NOT_PUBLIC = ["0.0.0.0", "10.1.2.3", "100.64.0.1", "127.0.0.1", "169.254.1.1", "172.16.0.1"]
NOT_PUBLIC += ["192.0.0.100", "192.168.0.1", "224.0.0.1", "255.255.255.255"]


def forms(address):
    digits = bytes(map(int, address.split("."))).hex(":", 2)
    return [address, f"::ffff:{address}", f"64:ff9b::{address}", f"2002:{digits}::1"]


@pytest.mark.parametrize("address", NOT_PUBLIC)
def test_a_private_address_is_private_in_every_form(address):
    assert not any(map(is_public, forms(address)))


def test_a_public_address_is_public_in_every_form():
    assert all(map(is_public, [*forms("93.184.216.34"), "2606:2800:220:1::1"]))


@pytest.mark.parametrize(
    "address",
    [
        *("::", "::1", "fe80::1%eth0", "fec0::1", "fd00::1", "ff0e::1", "2001:db8::1"),
        *("::10.1.2.3", "::ffff:0:10.1.2.3", "64:ff9b:1::10.1.2.3", "2001::1"),
    ],
)
def test_special_ipv6_addresses_are_not_public(address):
    assert not is_public(address)

"""Exact whole numbers from float arithmetic, which is fast but holds them only up to 2^53."""

from collections.abc import Callable
from functools import partial
from math import gcd, isqrt, prod
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]
Wholes: TypeAlias = NDArray[np.object_]  # Python integers, of any size.
Reduce: TypeAlias = Callable[[Floats], Floats]

FLOAT_LIMIT = 2**53

# Residues lie within half of this of zero, so a sum of 64 products of two stays within the limit.
_LARGEST_MODULUS = 2 * isqrt(FLOAT_LIMIT // 65)


def moduli(bound: int) -> list[int]:
    """Coprime numbers that pin down any whole number to `bound`; none if a float can hold it."""
    found: list[int] = []
    candidate = _LARGEST_MODULUS
    while bound >= FLOAT_LIMIT and (product := prod(found)) <= bound:
        if gcd(candidate, product) == 1:
            found.append(candidate)
        candidate -= 1
    return found


def exactly(compute: Callable[[Floats, Reduce], Floats], numbers: Wholes, bound: int) -> Wholes:
    """The result of `compute` on whole `numbers`, by the Chinese remainder theorem if need be.

    Args:
        compute: Adds and multiplies, and passes each product or sum of them through its `Reduce`.
        numbers: Its input, none negative.
        bound: No value that it reaches is larger.
    """
    divisors = moduli(bound)
    if not divisors:
        return _wholes(compute(numbers.astype(float), lambda x: x))
    product = prod(divisors)
    total = np.zeros((), object)
    for modulus in divisors:
        residues = (numbers % modulus).astype(float)
        rest = product // modulus
        found = _wholes(compute(residues, partial(_reduce, modulus)))
        total = total + found * (rest * pow(rest, -1, modulus))
    return total % product


def _reduce(modulus: int, x: Floats) -> Floats:
    """`x` less the nearest multiple of `modulus`, in place."""
    multiple = x * (1 / modulus)
    np.rint(multiple, out=multiple)
    multiple *= modulus
    x -= multiple
    return x


def _wholes(x: Floats) -> Wholes:
    return x.astype(np.int64).astype(object)

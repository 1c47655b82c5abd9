"""A constant-product market maker for a yes-or-no question, in whole numbers.

Each coin paid in makes one YES and one NO share, of which exactly one will pay the coin back. So
the vault always covers the winners. Shares count in hundredths, and all rounding favours the pool.
"""

from dataclasses import dataclass
from math import isqrt
from typing import Self

SHARE = 100


@dataclass(slots=True)
class Pool:
    yes: int = SHARE
    no: int = SHARE
    vault: int = 1  # coins

    @classmethod
    def opened(cls, coins: int, probability: float) -> Self:
        scale = coins * SHARE / max(probability, 1 - probability)
        return cls(round(scale * (1 - probability)), round(scale * probability), coins)

    @property
    def price(self) -> float:
        """Of YES: the market's probability."""
        return self.no / (self.yes + self.no)

    def buy(self, yes: bool, coins: int) -> int:
        """The shares that those coins buy."""
        wanted, other = (self.yes, self.no) if yes else (self.no, self.yes)
        left = -(-wanted * other // (other + coins * SHARE))  # rounded up
        self._settle(yes, left, other + coins * SHARE, coins)
        return wanted + coins * SHARE - left

    def proceeds(self, yes: bool, shares: int) -> int:
        """The most coins that can leave for those shares without lowering the product."""
        sold, other = (self.yes, self.no) if yes else (self.no, self.yes)
        # The smaller root of (sold + shares - x)(other - x) = sold * other.
        total = sold + shares + other
        root = isqrt(total**2 - 4 * shares * other - 1) + 1
        return (total - root) // (2 * SHARE)

    def sell(self, yes: bool, shares: int) -> int:
        sold, other = (self.yes, self.no) if yes else (self.no, self.yes)
        coins = self.proceeds(yes, shares)
        self._settle(yes, sold + shares - coins * SHARE, other - coins * SHARE, -coins)
        return coins

    def _settle(self, yes: bool, traded: int, other: int, coins: int) -> None:
        self.yes, self.no = (traded, other) if yes else (other, traded)
        self.vault += coins

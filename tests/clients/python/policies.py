"""Ways to play from planes and a mask."""

import random


def at_random(seed, seen=None):
    """`seen` gains a hash of each observation and mask that the policy is given."""
    dice = random.Random(seed)

    def policy(planes, mask):
        if seen is not None:
            seen.append(hash((planes.tobytes(), mask.tobytes())))
        return dice.choice(mask.nonzero()[0])

    return policy

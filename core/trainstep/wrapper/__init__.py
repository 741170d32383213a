"""What runs before the command in a training pod. It may use only the standard library of Python 3.8.

The builder puts `relay.py`'s text into the pod's command, so the image needs nothing of trainstep's.
"""

from functools import cache
from pathlib import Path


@cache
def relay_source() -> str:
    return Path(__file__).with_name("relay.py").read_text("utf-8")

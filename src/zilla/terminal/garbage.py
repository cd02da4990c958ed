"""Imports make many objects and no garbage, so looking for some meanwhile only costs time."""

import gc


def pause_collecting() -> None:
    gc.disable()


def resume_collecting() -> None:
    """What was made meanwhile is never searched again."""
    if not gc.isenabled():
        gc.freeze()
        gc.enable()
